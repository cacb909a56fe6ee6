title: node_count resets a node pool that scales by itself
check: outside-owner
effect: update
explanation: >-
  With auto_scale, the provider still reads the pool's real size into node_count and plans to change it back. Left
  out, node_count follows the pool.
fixes:
  - title: Remove node_count
    unsafe: A new pool starts at min_nodes.
    steps: [{ remove: value }]
  - ignore
let:
  scales: block.auto_scale == true && value > 0
columns: [resources, argument]
cases:
  - when: scales && (value < block.min_nodes || value > block.max_nodes)
    message: >-
      The pool will be updated at every apply: node_count is ${value}, outside the range of min_nodes and max_nodes, so
      DigitalOcean uses min_nodes. Remove node_count.
    rows: &pools
      - [digitalocean_kubernetes_node_pool, node_count]
      - [digitalocean_kubernetes_cluster, node_pool.node_count]
  - when: scales && block.min_nodes != block.max_nodes
    severity: info
    message: >-
      Whenever the autoscaler has changed the pool's size, the next apply will set it back to node_count. Remove
      node_count, and let min_nodes and max_nodes set the range.
    rows: *pools
evidence:
  - basis: docs
    url: https://github.com/digitalocean/terraform-provider-digitalocean/blob/401992a1e493a0e3cfc833197820867991fc011f/docs/resources/kubernetes_node_pool.md
    note: >-
      Says to set node_count with autoscaling only in order to reset the number of nodes, and that a count outside
      the range gives min_nodes.
  - basis: source
    url: https://github.com/digitalocean/terraform-provider-digitalocean/blob/401992a1e493a0e3cfc833197820867991fc011f/digitalocean/kubernetes/kubernetes.go
    note: >-
      The diff is suppressed only when node_count equals the real size.
examples:
  bad:
    - |
      terraform {
        required_providers {
          digitalocean = {
            source = "digitalocean/digitalocean"
          }
        }
      }

      resource "digitalocean_kubernetes_node_pool" "batch" {
        cluster_id = "11111111-1111-1111-1111-111111111111"
        name       = "batch"
        size       = "s-2vcpu-4gb"
        node_count = 2
        auto_scale = true
        min_nodes  = 1
        max_nodes  = 5
      }
    - |
      terraform {
        required_providers {
          digitalocean = {
            source = "digitalocean/digitalocean"
          }
        }
      }

      resource "digitalocean_kubernetes_cluster" "main" {
        name    = "main"
        region  = "ams3"
        version = "1.33.1-do.0"

        node_pool {
          name       = "default"
          size       = "s-2vcpu-4gb"
          node_count = 2
          auto_scale = true
          min_nodes  = 1
          max_nodes  = 5
        }
      }
    - |
      terraform {
        required_providers {
          digitalocean = {
            source = "digitalocean/digitalocean"
          }
        }
      }

      resource "digitalocean_kubernetes_node_pool" "batch" {
        cluster_id = "11111111-1111-1111-1111-111111111111"
        name       = "batch"
        size       = "s-2vcpu-4gb"
        node_count = 2
        auto_scale = true
        min_nodes  = 3
        max_nodes  = 5
      }
    - |
      terraform {
        required_providers {
          digitalocean = {
            source = "digitalocean/digitalocean"
          }
        }
      }

      resource "digitalocean_kubernetes_cluster" "main" {
        name    = "main"
        region  = "ams3"
        version = "1.33.1-do.0"

        node_pool {
          name       = "default"
          size       = "s-2vcpu-4gb"
          node_count = 2
          auto_scale = true
          min_nodes  = 3
          max_nodes  = 5
        }
      }
  good:
    - |
      terraform {
        required_providers {
          digitalocean = {
            source = "digitalocean/digitalocean"
          }
        }
      }

      resource "digitalocean_kubernetes_node_pool" "batch" {
        cluster_id = "11111111-1111-1111-1111-111111111111"
        name       = "batch"
        size       = "s-2vcpu-4gb"
        auto_scale = true
        min_nodes  = 1
        max_nodes  = 5
      }
    - |
      terraform {
        required_providers {
          digitalocean = {
            source = "digitalocean/digitalocean"
          }
        }
      }

      resource "digitalocean_kubernetes_cluster" "main" {
        name    = "main"
        region  = "ams3"
        version = "1.33.1-do.0"

        node_pool {
          name       = "default"
          size       = "s-2vcpu-4gb"
          node_count = 2
        }
      }
