title: GKE reports the local SSDs that come with a machine type
check: default-echo
resources: google_container_node_pool
argument: node_config.ephemeral_storage_local_ssd_config
versions: { from: 4.61.0 }
when: >-
  matches(block.machine_type, "^(a3-(high|mega|ultra)|a4-high)gpu-") && !isset(block.local_nvme_ssd_block_config) &&
  coalesce(block.local_ssd_count, 0) == 0
effect: replace
message: >-
  Every plan will replace the node pool: ${block.machine_type} comes with local SSDs, which GKE reports as ephemeral
  storage. Add ephemeral_storage_local_ssd_config with their number, or add it to ignore_changes.
explanation: >-
  These GPU machines always have local SSDs. The provider takes the missing block to mean that there should be none,
  and that change needs a new pool.
fixes: [ignore]
evidence:
  - basis: report
    url: https://github.com/GoogleCloudPlatform/cluster-toolkit/pull/2968
    note: A3 pools were recreated at each deployment until the block was set.
  - basis: source
    url: https://github.com/GoogleCloudPlatform/cluster-toolkit/blob/1047080375afbb44da4b596be314634e7486af4a/modules/compute/gke-node-pool/disk_definitions.tf
    note: The machine types for which that module sets the block.
  - basis: report
    url: https://github.com/mozilla/terraform-modules/commit/d0a54b8261a010c20333cb1d8de1749398331cf7
    note: Every plan replaced a pool of a3-highgpu-2g.
  - basis: source
    url: https://github.com/hashicorp/terraform-provider-google/blob/e03b7622a26cf4e878f90bdccaca6aa3d03a7999/google/services/container/node_config.go
    note: The block is not computed, and forces a replacement.
examples:
  bad:
    - |
      resource "google_container_node_pool" "main" {
        name    = "gpu"
        cluster = "main"

        node_config {
          machine_type = "a3-highgpu-8g"
        }
      }
  good:
    - |
      resource "google_container_node_pool" "main" {
        name    = "gpu"
        cluster = "main"

        node_config {
          machine_type = "a3-highgpu-8g"

          ephemeral_storage_local_ssd_config {
            local_ssd_count = 16
          }
        }
      }
    - |
      resource "google_container_node_pool" "main" {
        name    = "gpu"
        cluster = "main"

        node_config {
          machine_type = "n2-standard-4"
        }
      }
