title: GKE adds a taint to GPU nodes
check: version-bug
resources: google_container_node_pool
argument: node_config.taint
versions: { fixed: 5.0.0 }
when: >-
  anytrue([for gpu in block.guest_accelerator : gpu.count > 0]) && length(value) > 0 &&
  lacks([for taint in value : taint.key], "nvidia.com/gpu")
effect: replace
severity: info
message: >-
  If GKE gave these GPU nodes its nvidia.com/gpu taint, every plan will replace the pool: ${version} expects the list
  to hold all taints. Upgrade to 5.0.0, or add the taint to ignore_changes.
explanation: >-
  Before 5.0.0, a configured `taint` list had to match all taints of the pool, those that GKE adds too. Later releases
  compare only the keys that Terraform manages.
fixes: [upgrade, ignore]
evidence:
  - basis: docs
    url: https://github.com/hashicorp/terraform-provider-google/blob/e03b7622a26cf4e878f90bdccaca6aa3d03a7999/website/docs/guides/version_5_upgrade.html.markdown
    note: Before 5.0.0 the field was authoritative, which hurt users of GPUs.
  - basis: report
    url: https://github.com/hashicorp/terraform-provider-google/issues/7928
    note: The NVIDIA taint cannot be combined with custom taints without a replacement.
  - basis: report
    url: https://github.com/2i2c-org/infrastructure/commit/4742fb42109cc6d79813bc9317d43260a597e477
    note: GPU pools were recreated until the taint was listed.
examples:
  bad:
    - |
      terraform {
        required_providers {
          google = {
            source  = "hashicorp/google"
            version = "4.84.0"
          }
        }
      }

      resource "google_container_node_pool" "main" {
        name    = "gpu"
        cluster = "main"

        node_config {
          guest_accelerator {
            type  = "nvidia-tesla-t4"
            count = 1
          }

          taint {
            key    = "dedicated"
            value  = "present"
            effect = "NO_SCHEDULE"
          }
        }
      }
  good:
    - |
      terraform {
        required_providers {
          google = {
            source  = "hashicorp/google"
            version = "5.0.0"
          }
        }
      }

      resource "google_container_node_pool" "main" {
        name    = "gpu"
        cluster = "main"

        node_config {
          guest_accelerator {
            type  = "nvidia-tesla-t4"
            count = 1
          }

          taint {
            key    = "dedicated"
            value  = "present"
            effect = "NO_SCHEDULE"
          }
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

      resource "google_container_node_pool" "main" {
        name    = "gpu"
        cluster = "main"

        node_config {
          guest_accelerator {
            type  = "nvidia-tesla-t4"
            count = 1
          }

          taint {
            key    = "nvidia.com/gpu"
            value  = "present"
            effect = "NO_SCHEDULE"
          }
        }
      }
