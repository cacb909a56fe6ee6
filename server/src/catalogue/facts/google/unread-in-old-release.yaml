title: Older releases do not read a setting back
check: version-bug
effect: update
message: >-
  Every plan will set ${key} again: ${version} does not read it back${unless}. Upgrade the provider.
explanation: >-
  These releases leave the setting out of the state, so each plan finds it missing. A trigger's service account was
  sent and read under the wrong name, and a cluster's limits were read only with node auto-provisioning turned on.
fixes: [upgrade]
let: { unless: '""' }
cases:
  - resources: google_container_cluster
    argument: cluster_autoscaling.resource_limits
    versions: { fixed: 7.18.0 }
    when: block.enabled == false && self.enable_autopilot != true
    let: { unless: '" while node auto-provisioning is off"' }
  - resources: google_cloudbuild_trigger
    argument: pubsub_config.service_account_email
    versions: { fixed: 7.17.0 }
    when: sketch(value) != ""
    sample: builds@shop.iam.gserviceaccount.com
evidence:
  - basis: source
    url: https://github.com/hashicorp/terraform-provider-google/commit/9e519fdaf98af3e2faedeaad13294d37d4a62f44
    note: 7.18.0 reads resource limits whether or not node auto-provisioning is on.
  - basis: source
    url: https://github.com/hashicorp/terraform-provider-google/commit/b1944948b213bb6de4e6c0206135c4267fd57c40
    note: 7.17.0 uses the name that the API has for the service account.
examples:
  bad:
    - |
      terraform {
        required_providers {
          google = {
            source  = "hashicorp/google"
            version = "7.17.0"
          }
        }
      }

      resource "google_container_cluster" "main" {
        name = "main"

        cluster_autoscaling {
          enabled = false

          resource_limits {
            resource_type = "cpu"
            maximum       = 64
          }
        }
      }
  good:
    - |
      terraform {
        required_providers {
          google = {
            source  = "hashicorp/google"
            version = "7.18.0"
          }
        }
      }

      resource "google_container_cluster" "main" {
        name = "main"

        cluster_autoscaling {
          enabled = false

          resource_limits {
            resource_type = "cpu"
            maximum       = 64
          }
        }
      }
    - |
      terraform {
        required_providers {
          google = {
            source  = "hashicorp/google"
            version = "7.17.0"
          }
        }
      }

      resource "google_container_cluster" "main" {
        name = "main"

        cluster_autoscaling {
          enabled = true

          resource_limits {
            resource_type = "cpu"
            maximum       = 64
          }
        }
      }
