title: GKE upgrades a node pool past its pinned version
check: outside-owner
effect: update
message: >-
  After the next automatic upgrade, every plan will downgrade the nodes: auto_upgrade, which is on by default, moves
  the version, and this pins it. Remove version, or turn auto_upgrade off.
explanation: >-
  With `auto_upgrade`, GKE keeps the nodes at the version of the control plane. A pinned `version` asks for the old
  one back each time. A pool without a `management` block is upgraded too. A block without `auto_upgrade` means on
  from 5.0.0, and off before that.
fixes:
  - title: Remove version
    unsafe: Terraform no longer chooses the version of the nodes.
    steps:
      - { remove: value }
  - ignore
let:
  upgraded: '!isset(block.management) || block.management.auto_upgrade == true'
  upgraded_by_default: block.management.auto_upgrade == null
matches: -gke[.]
cases:
  - { resources: google_container_node_pool, argument: version, when: upgraded }
  - { resources: google_container_cluster, argument: node_pool.version, when: upgraded }
  - resources: google_container_node_pool
    argument: version
    versions: { from: 5.0.0, whenOpen: true }
    when: upgraded_by_default
  - resources: google_container_cluster
    argument: node_pool.version
    versions: { from: 5.0.0, whenOpen: true }
    when: upgraded_by_default
evidence:
  - basis: docs
    url: https://github.com/hashicorp/terraform-provider-google/blob/e03b7622a26cf4e878f90bdccaca6aa3d03a7999/website/docs/r/container_node_pool.html.markdown
    note: version and auto_upgrade fight over the node version, and auto_upgrade is on by default.
  - basis: changelog
    url: https://github.com/hashicorp/terraform-provider-google/blob/e03b7622a26cf4e878f90bdccaca6aa3d03a7999/CHANGELOG_v5.md
    note: '5.0.0 changes the default of auto_upgrade in a management block to true.'
  - basis: report
    url: https://github.com/rancher/rancher/issues/31750
    note: GKE itself turns automatic upgrades on for a pool that says nothing about them.
examples:
  bad:
    - |
      resource "google_container_node_pool" "work" {
        name    = "work"
        cluster = "main"
        version = "1.33.4-gke.1036000"

        management {
          auto_upgrade = true
        }
      }
    - |
      resource "google_container_cluster" "main" {
        name     = "main"
        location = "europe-west1-b"

        node_pool {
          name    = "work"
          version = "1.33.4-gke.1036000"

          management {
            auto_upgrade = true
          }
        }
      }
    - |
      resource "google_container_node_pool" "work" {
        name    = "work"
        cluster = "main"
        version = "1.33.4-gke.1036000"
      }
    - |
      resource "google_container_node_pool" "work" {
        name    = "work"
        cluster = "main"
        version = "1.33.4-gke.1036000"

        management {
          auto_repair = true
        }
      }
    - |
      resource "google_container_cluster" "main" {
        name     = "main"
        location = "europe-west1-b"

        node_pool {
          name    = "work"
          version = "1.33.4-gke.1036000"

          management {
            auto_repair = true
          }
        }
      }
  good:
    - |
      resource "google_container_node_pool" "work" {
        name    = "work"
        cluster = "main"

        management {
          auto_upgrade = true
        }
      }
    - |
      resource "google_container_node_pool" "work" {
        name    = "work"
        cluster = "main"
        version = "1.33.4-gke.1036000"

        management {
          auto_upgrade = false
        }
      }
    - |
      terraform {
        required_providers {
          google = {
            source  = "hashicorp/google"
            version = "4.84.0"
          }
        }
      }

      resource "google_container_node_pool" "work" {
        name    = "work"
        cluster = "main"
        version = "1.33.4-gke.1036000"

        management {
          auto_repair = true
        }
      }
