title: Older releases plan to remove a key that Google adds to a map
check: version-bug
when: isset(value) && lacks(keys(value), added)
effect: update
message: >-
  Every plan will show a change: Google adds ${quote(added)} to ${key}, and ${version} plans to remove it. Upgrade the
  provider.
explanation: >-
  The provider keeps a list of the keys that each service adds, and overlooks those. A key that is newer than the
  release shows as a change in every plan.
fixes: [upgrade]
cases:
  - resources: google_workbench_instance
    argument: gce_setup.metadata
    versions: { fixed: 6.34.0 }
    let: { added: '"instance-region"' }
    changes: ['gce_setup[0].metadata["instance-region"]']
  - resources: google_cloud_run_service
    argument: metadata.annotations
    versions: { fixed: 4.67.0 }
    let: { added: '"run.googleapis.com/operation-id"' }
    changes: ['metadata[0].annotations["run.googleapis.com/operation-id"]']
  - resources: google_cloud_run_service
    argument: template.metadata.labels
    presence: any
    versions: { fixed: 4.76.0 }
    let: { added: '"run.googleapis.com/startupProbeType"' }
    when: lacks(keys(value), added) && length(self.template.spec.containers.startup_probe) == 0
    changes: ['template[0].metadata[0].labels["run.googleapis.com/startupProbeType"]']
  - resources: google_monitoring_uptime_check_config
    argument: monitored_resource.labels
    versions: { fixed: 5.31.0 }
    let: { added: '"project_id"' }
    effect: replace
    changes: ['monitored_resource[0].labels["project_id"]']
evidence:
  - basis: source
    url: https://github.com/hashicorp/terraform-provider-google/commit/6e49102b82b291ea151af5a48bdb7e5b0d4e9bb0
    note: 6.34.0 overlooks a Workbench instance's instance-region.
  - basis: report
    url: https://github.com/GoogleCloudPlatform/cloud-foundation-fabric/commit/303186e6d304abb4cce3b6912b97fdc5fd222d61
    note: A Workbench instance ignores instance-region to end the diff.
  - basis: source
    url: https://github.com/hashicorp/terraform-provider-google/commit/9c1b1d64e90345027e33347f79902859183cf1e2
    note: 4.67.0 overlooks the operation-id annotation.
  - basis: source
    url: https://github.com/hashicorp/terraform-provider-google/commit/990b63479318adf347c3ecce4cb0545866e22fb7
    note: 4.76.0 overlooks the startupProbeType label.
  - basis: report
    url: https://github.com/GoogleCloudPlatform/cloud-foundation-fabric/commit/30ae108c892bb49470eed8915006a9858be1ae2a
    note: A Cloud Run module ignores both keys to end the diff.
  - basis: source
    url: https://github.com/hashicorp/terraform-provider-google/commit/13b292f883f82cc6961cb621e6adfc6b355a482f
    note: Google adds project_id to the labels of an uptime check, which 5.31.0 overlooks.
examples:
  bad:
    - |
      terraform {
        required_providers {
          google = {
            source  = "hashicorp/google"
            version = "6.33.0"
          }
        }
      }

      resource "google_workbench_instance" "main" {
        name     = "lab"
        location = "europe-west1-b"

        gce_setup {
          metadata = {
            idle-timeout-seconds = "3600"
          }
        }
      }
    - |
      terraform {
        required_providers {
          google = {
            source  = "hashicorp/google"
            version = "4.66.0"
          }
        }
      }

      resource "google_cloud_run_service" "main" {
        name     = "api"
        location = "europe-west1"

        metadata {
          annotations = {
            "run.googleapis.com/ingress" = "internal"
          }
        }
      }
    - |
      terraform {
        required_providers {
          google = {
            source  = "hashicorp/google"
            version = "4.69.1"
          }
        }
      }

      resource "google_cloud_run_service" "main" {
        name     = "api"
        location = "europe-west1"

        template {
          metadata {
            annotations = {
              "autoscaling.knative.dev/maxScale" = "5"
            }
          }
        }
      }
    - |
      terraform {
        required_providers {
          google = {
            source  = "hashicorp/google"
            version = "5.30.0"
          }
        }
      }

      resource "google_monitoring_uptime_check_config" "main" {
        display_name = "Shop"
        timeout      = "10s"

        monitored_resource {
          type = "uptime_url"
          labels = {
            host = "example.com"
          }
        }
      }
  good:
    - |
      terraform {
        required_providers {
          google = {
            source  = "hashicorp/google"
            version = "6.34.0"
          }
        }
      }

      resource "google_workbench_instance" "main" {
        name     = "lab"
        location = "europe-west1-b"

        gce_setup {
          metadata = {
            idle-timeout-seconds = "3600"
          }
        }
      }
    - |
      terraform {
        required_providers {
          google = {
            source  = "hashicorp/google"
            version = "5.30.0"
          }
        }
      }

      resource "google_monitoring_uptime_check_config" "main" {
        display_name = "Shop"
        timeout      = "10s"

        monitored_resource {
          type = "uptime_url"
          labels = {
            host       = "example.com"
            project_id = "shop"
          }
        }
      }
