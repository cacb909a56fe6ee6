title: The cluster autoscaler moves a node pool's size
check: outside-owner
let:
  fewest: coalesce(block.autoscaling.total_min_node_count, block.autoscaling.min_node_count, 0)
  most: coalesce(block.autoscaling.total_max_node_count, block.autoscaling.max_node_count, 0)
  compared: block.ignore_node_count_changes != true && self.ignore_node_count_changes != true
when: isset(block.autoscaling) && compared && fewest != most
effect: update
severity: info
message: >-
  An apply will resize the node pool whenever the load has changed its size: the autoscaler moves the size, and
  node_count sets it back. Remove node_count.
explanation: >-
  The provider reads the live number of nodes into `node_count`, so every apply after a scaling event adds or drains
  nodes. `initial_node_count` gives a new pool its first size, but changing it replaces an existing pool.
fixes:
  - title: Remove node_count
    unsafe: The existing pool keeps its size, but a new one starts without nodes.
    steps:
      - { remove: value }
  - ignore
cases:
  - { resources: google_container_node_pool, argument: node_count }
  - { resources: google_container_cluster, argument: node_pool.node_count }
evidence:
  - basis: docs
    url: https://github.com/hashicorp/terraform-provider-google/blob/e03b7622a26cf4e878f90bdccaca6aa3d03a7999/website/docs/r/container_node_pool.html.markdown
    note: node_count should not be used with autoscaling.
  - basis: source
    url: https://github.com/hashicorp/terraform-provider-google/blob/e03b7622a26cf4e878f90bdccaca6aa3d03a7999/google/services/container/resource_container_node_pool.go
    note: The read takes the count from the instance groups, unless ignore_node_count_changes is set.
examples:
  bad:
    - |
      resource "google_container_node_pool" "work" {
        name       = "work"
        cluster    = "main"
        node_count = 2

        autoscaling {
          min_node_count = 1
          max_node_count = 5
        }
      }
    - |
      resource "google_container_cluster" "main" {
        name     = "main"
        location = "europe-west1-b"

        node_pool {
          name       = "work"
          node_count = 2

          autoscaling {
            min_node_count = 1
            max_node_count = 5
          }
        }
      }
  good:
    - |
      resource "google_container_node_pool" "work" {
        name    = "work"
        cluster = "main"

        autoscaling {
          min_node_count = 1
          max_node_count = 5
        }
      }
    - |
      resource "google_container_node_pool" "work" {
        name               = "work"
        cluster            = "main"
        initial_node_count = 2

        autoscaling {
          min_node_count = 1
          max_node_count = 5
        }
      }
    - |
      resource "google_container_node_pool" "work" {
        name       = "work"
        cluster    = "main"
        node_count = 2
      }
    - |
      resource "google_container_node_pool" "work" {
        name       = "work"
        cluster    = "main"
        node_count = 1

        autoscaling {
          min_node_count = 1
          max_node_count = 1
        }
      }
