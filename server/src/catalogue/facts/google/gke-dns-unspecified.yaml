title: GKE does not return unspecified DNS settings
check: platform
resources: google_container_cluster
presence: any
effect: update
explanation: >-
  `cluster_dns` defaults to `PROVIDER_UNSPECIFIED`, and before 6.25.0 `cluster_dns_scope` defaults to
  `DNS_SCOPE_UNSPECIFIED`. GKE returns neither word, so each plan sets it again. Before 5.9.0, a change of `dns_config`
  replaces the cluster. The provider overlooks the block on Autopilot clusters.
let:
  standard: self.enable_autopilot != true
cases:
  - argument: dns_config[]
    presence: set
    when: standard && (value.cluster_dns == null || value.cluster_dns == "PROVIDER_UNSPECIFIED")
    message: >-
      The cluster will change in every plan: cluster_dns is "PROVIDER_UNSPECIFIED", which GKE does not return. Name a
      DNS provider, or leave dns_config out.
  - argument: dns_config.cluster_dns_scope
    versions: { fixed: 6.25.0 }
    when: >-
      standard && contains(["CLOUD_DNS", "PLATFORM_DEFAULT"], block.cluster_dns) &&
      (value == null || value == "DNS_SCOPE_UNSPECIFIED")
    message: >-
      The cluster will change in every plan: ${version} expects the scope "DNS_SCOPE_UNSPECIFIED", which GKE does not
      return. Upgrade to 6.26.0 or later.
evidence:
  - basis: report
    url: https://github.com/GoogleCloudPlatform/magic-modules/pull/13348
    note: With 6.24, a scope that is left out or unspecified gives a diff. 6.25.0 rejects the word, and 6.26.0 accepts it again.
  - basis: source
    url: https://github.com/hashicorp/terraform-provider-google/commit/f9fb30cccfc1d3f4f3a75a72fba1e7a31948541f
    note: 6.25.0 drops the default scope.
  - basis: report
    url: https://github.com/GoogleCloudPlatform/cloud-foundation-fabric/commit/2ddce7b8fa1aa181641d95209949e807dc3757bb
    note: A cluster settled once a dns_config of unspecified values was left out.
  - basis: source
    url: https://github.com/hashicorp/terraform-provider-google/blob/e03b7622a26cf4e878f90bdccaca6aa3d03a7999/google/services/container/resource_container_cluster.go
    note: cluster_dns still has its default, and is read as it comes.
  - basis: source
    url: https://github.com/googleapis/googleapis/blob/f8291d2b89f0017ab078a4c7378069bae5686f6f/google/container/v1/cluster_service.proto
    note: Both words are the zero values of plain fields.
examples:
  bad:
    - |
      resource "google_container_cluster" "main" {
        name = "main"

        dns_config {
          cluster_dns = "PROVIDER_UNSPECIFIED"
        }
      }
    - |
      terraform {
        required_providers {
          google = {
            source  = "hashicorp/google"
            version = "6.24.0"
          }
        }
      }

      resource "google_container_cluster" "main" {
        name = "main"

        dns_config {
          cluster_dns = "CLOUD_DNS"
        }
      }
  good:
    - |
      terraform {
        required_providers {
          google = {
            source  = "hashicorp/google"
            version = "6.26.0"
          }
        }
      }

      resource "google_container_cluster" "main" {
        name = "main"

        dns_config {
          cluster_dns = "CLOUD_DNS"
        }
      }
    - |
      terraform {
        required_providers {
          google = {
            source  = "hashicorp/google"
            version = "6.24.0"
          }
        }
      }

      resource "google_container_cluster" "main" {
        name             = "main"
        enable_autopilot = true

        dns_config {
          cluster_dns = "CLOUD_DNS"
        }
      }
