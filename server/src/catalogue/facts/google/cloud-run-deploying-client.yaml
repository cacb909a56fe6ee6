title: A deployment outside Terraform writes its own name into Cloud Run
check: outside-owner
argument: client
presence: absent
changes: [client, client_version]
effect: update
severity: info
message: >-
  The image is ignored, so something else deploys it. If that is gcloud, the plan after each deployment will remove
  the client and client_version that it writes. Add both to ignore_changes.
explanation: >-
  gcloud, and the GitHub action that wraps it, record themselves in `client` and `client_version`. Terraform takes the
  missing arguments to mean that both should be empty.
fixes: [ignore]
cases:
  - resources: google_cloud_run_v2_service
    when: ignored(self, "template", 0, "containers", 0, "image")
  - resources: google_cloud_run_v2_job
    when: ignored(self, "template", 0, "template", 0, "containers", 0, "image")
evidence:
  - basis: report
    url: https://github.com/hashicorp/terraform-provider-google/issues/13410
    note: After gcloud run deploy, the plan removes client and client_version.
  - basis: report
    url: https://github.com/GoogleCloudPlatform/terraform-google-cloud-run/pull/414
    note: A deployment from GitHub Actions does the same.
  - basis: report
    url: https://github.com/GoogleCloudPlatform/cloud-foundation-fabric/commit/8405527a7bcdf4bd5b46e5f3f531f91e5a9eb247
    note: A Cloud Run module ignores both.
examples:
  bad:
    - |
      resource "google_cloud_run_v2_service" "main" {
        name     = "api"
        location = "europe-west1"

        lifecycle {
          ignore_changes = [template[0].containers[0].image]
        }

        template {
          containers {
            image = "example/api:1"
          }
        }
      }
    - |
      resource "google_cloud_run_v2_job" "main" {
        name     = "report"
        location = "europe-west1"

        template {
          template {
            containers {
              image = "example/report:1"
            }
          }
        }

        lifecycle {
          ignore_changes = [template[0].template[0].containers[0].image]
        }
      }
  good:
    - |
      resource "google_cloud_run_v2_service" "main" {
        name     = "api"
        location = "europe-west1"

        lifecycle {
          ignore_changes = [template[0].containers[0].image, client, client_version]
        }

        template {
          containers {
            image = "example/api:1"
          }
        }
      }
    - |
      resource "google_cloud_run_v2_service" "main" {
        name     = "api"
        location = "europe-west1"

        ingress = "INGRESS_TRAFFIC_ALL"

        template {
          containers {
            image = "example/api:1"
          }
        }
      }
