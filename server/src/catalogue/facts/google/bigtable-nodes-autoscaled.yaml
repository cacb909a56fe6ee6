title: Autoscaling decides a Bigtable cluster's size
check: outside-owner
resources: google_bigtable_instance
argument: cluster.num_nodes
effect: update
explanation: >-
  The provider leaves the size of an autoscaled cluster to Bigtable, yet compares `num_nodes` with the live number. No
  apply can end the difference.
fixes:
  - title: Remove num_nodes
    safe: true
    steps:
      - { remove: value }
cases:
  - when: >-
      isset(block.autoscaling_config) && (value < block.autoscaling_config.min_nodes || value >
      block.autoscaling_config.max_nodes)
    message: >-
      The instance will change in every plan: num_nodes is outside the range of autoscaling_config, and is read back but
      never sent. Remove num_nodes.
  - when: isset(block.autoscaling_config) && !same(block.autoscaling_config.min_nodes, block.autoscaling_config.max_nodes)
    severity: info
    message: >-
      Plans will show a change whenever the load gives the cluster another size: with autoscaling_config, num_nodes is
      read back but never sent. Remove num_nodes.
evidence:
  - basis: source
    url: https://github.com/hashicorp/terraform-provider-google/blob/e03b7622a26cf4e878f90bdccaca6aa3d03a7999/google/services/bigtable/resource_bigtable_instance.go
    note: num_nodes is sent only without an autoscaling config, and is always read from the serving nodes.
examples:
  bad:
    - |
      resource "google_bigtable_instance" "events" {
        name = "events"

        cluster {
          cluster_id = "events-b"
          zone       = "europe-west1-b"
          num_nodes  = 1

          autoscaling_config {
            min_nodes  = 3
            max_nodes  = 10
            cpu_target = 60
          }
        }
      }
    - |
      resource "google_bigtable_instance" "events" {
        name = "events"

        cluster {
          cluster_id = "events-b"
          zone       = "europe-west1-b"
          num_nodes  = 3

          autoscaling_config {
            min_nodes  = 3
            max_nodes  = 10
            cpu_target = 60
          }
        }
      }
  good:
    - |
      resource "google_bigtable_instance" "events" {
        name = "events"

        cluster {
          cluster_id = "events-b"
          zone       = "europe-west1-b"

          autoscaling_config {
            min_nodes  = 3
            max_nodes  = 10
            cpu_target = 60
          }
        }
      }
    - |
      resource "google_bigtable_instance" "events" {
        name = "events"

        cluster {
          cluster_id = "events-b"
          zone       = "europe-west1-b"
          num_nodes  = 1
        }
      }
    - |
      resource "google_bigtable_instance" "events" {
        name = "events"

        cluster {
          cluster_id = "events-b"
          zone       = "europe-west1-b"
          num_nodes  = 3

          autoscaling_config {
            min_nodes  = 3
            max_nodes  = 3
            cpu_target = 60
          }
        }
      }
