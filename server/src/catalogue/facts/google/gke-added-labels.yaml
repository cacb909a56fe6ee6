title: GKE adds its own resource labels to node pools
check: version-bug
resources: google_container_node_pool
argument: node_config.resource_labels
presence: any
when: 'alltrue([for name in keys(value) : !startswith(name, "goog-gke")])'
effect: update
explanation: >-
  GKE puts labels that start with `goog-gke` on node pools, and older providers plan to remove them, also from a
  `node_config` that sets no labels. 5.45.1 and 6.18.1 leave them alone.
fixes: [upgrade, ignore]
cases:
  - versions: { from: 6.0.0, fixed: 6.18.1 }
    message: >-
      The node pool will change in every plan: GKE adds goog-gke labels, and ${version} plans to remove them. Upgrade
      to 6.18.1.
  - versions: { from: 4.45.0, fixed: 5.45.1 }
    message: >-
      The node pool will change in every plan: GKE adds goog-gke labels, and ${version} plans to remove them. Upgrade
      to 5.45.1.
evidence:
  - basis: changelog
    url: https://github.com/hashicorp/terraform-provider-google/blob/e03b7622a26cf4e878f90bdccaca6aa3d03a7999/CHANGELOG_v5.md
    note: '5.45.1 and 6.18.1 answer a new GKE label that gave node pools unwanted diffs.'
  - basis: source
    url: https://github.com/hashicorp/terraform-provider-google/blob/e03b7622a26cf4e878f90bdccaca6aa3d03a7999/google/services/container/node_config.go
    note: Labels that start with goog-gke are now left out of the comparison.
  - basis: source
    url: https://github.com/hashicorp/terraform-provider-google/blob/44d5c8be6188588e712074fe7249faf33855e98a/google/services/container/node_config.go
    note: In 6.18.0 resource_labels is not computed, so leaving it out means none.
examples:
  bad:
    - |
      terraform {
        required_providers {
          google = {
            source  = "hashicorp/google"
            version = "6.18.0"
          }
        }
      }

      resource "google_container_node_pool" "work" {
        name    = "work"
        cluster = "main"

        node_config {
          resource_labels = {
            team = "shop"
          }
        }
      }
    - |
      terraform {
        required_providers {
          google = {
            source  = "hashicorp/google"
            version = "5.45.0"
          }
        }
      }

      resource "google_container_node_pool" "work" {
        name    = "work"
        cluster = "main"

        node_config {
          resource_labels = {
            team = "shop"
          }
        }
      }
    - |
      terraform {
        required_providers {
          google = {
            source  = "hashicorp/google"
            version = "6.18.0"
          }
        }
      }

      resource "google_container_node_pool" "work" {
        name    = "work"
        cluster = "main"

        node_config {
          machine_type = "e2-medium"
        }
      }
  good:
    - |
      terraform {
        required_providers {
          google = {
            source  = "hashicorp/google"
            version = "6.18.1"
          }
        }
      }

      resource "google_container_node_pool" "work" {
        name    = "work"
        cluster = "main"

        node_config {
          resource_labels = {
            team = "shop"
          }
        }
      }
    - |
      terraform {
        required_providers {
          google = {
            source  = "hashicorp/google"
            version = "5.45.1"
          }
        }
      }

      resource "google_container_node_pool" "work" {
        name    = "work"
        cluster = "main"

        node_config {
          resource_labels = {
            team = "shop"
          }
        }
      }
    - |
      terraform {
        required_providers {
          google = {
            source  = "hashicorp/google"
            version = "6.18.0"
          }
        }
      }

      resource "google_container_node_pool" "work" {
        name    = "work"
        cluster = "main"
      }
