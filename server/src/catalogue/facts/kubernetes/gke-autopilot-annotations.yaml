title: GKE Autopilot annotates each workload that it admits
check: outside-owner
resources:
  - kubernetes_deployment
  - kubernetes_deployment_v1
  - kubernetes_stateful_set
  - kubernetes_stateful_set_v1
  - kubernetes_cron_job
  - kubernetes_cron_job_v1
argument: metadata.annotations
presence: any
other:
  provider: google
  resources: google_container_cluster
  same:
    '"https://${other_ref.endpoint}"': [provider.host, '"https://${provider.host}"']
let:
  annotation: '"autopilot.gke.io/warden-version"'
  spared: 'anytrue([for pattern in provider.ignore_annotations : matches(annotation, pattern)])'
when: other.enable_autopilot == true && lacks(keys(value), annotation) && !spared
changes: ['metadata[0].annotations["autopilot.gke.io/warden-version"]']
effect: update
message: >-
  ${address} will change in every plan: ${other_address} is an Autopilot cluster, which adds autopilot.gke.io
  annotations that the provider plans to remove. Ignore them here, or in ignore_annotations of the provider.
explanation: >-
  Autopilot records its work in two annotations. It can also add a toleration for the architecture, security contexts
  and resource amounts to the pod template. Write those out as the plan shows them.
fixes:
  - title: Ignore the two Autopilot annotations
    unsafe: Terraform no longer manages these two annotations.
    steps:
      - ignore:
          - self.metadata.annotations["autopilot.gke.io/resource-adjustment"]
          - self.metadata.annotations["autopilot.gke.io/warden-version"]
evidence:
  - basis: docs
    url: https://github.com/terraform-google-modules/terraform-docs-samples/blob/af1424098abdba20363131fd8585d2ae20327249/gke/autopilot/iap/main.tf
    note: Google's own sample ignores both annotations, and writes out the toleration to avoid a perpetual diff.
examples:
  bad:
    - |
      resource "google_container_cluster" "main" {
        name             = "main"
        location         = "europe-west1"
        enable_autopilot = true
      }

      provider "kubernetes" {
        host = "https://${google_container_cluster.main.endpoint}"
      }

      resource "kubernetes_deployment_v1" "app" {
        wait_for_rollout = false

        metadata {
          name = "app"
        }

        spec {
          selector {
            match_labels = { app = "app" }
          }

          template {
            metadata {
              labels = { app = "app" }
            }

            spec {
              container {
                name  = "app"
                image = "app:1"
              }
            }
          }
        }
      }
  good:
    - |
      resource "google_container_cluster" "main" {
        name             = "main"
        location         = "europe-west1"
        enable_autopilot = true
      }

      provider "kubernetes" {
        host = "https://${google_container_cluster.main.endpoint}"
      }

      resource "kubernetes_deployment_v1" "app" {
        wait_for_rollout = false

        metadata {
          name = "app"
        }

        spec {
          selector {
            match_labels = { app = "app" }
          }

          template {
            metadata {
              labels = { app = "app" }
            }

            spec {
              container {
                name  = "app"
                image = "app:1"
              }
            }
          }
        }

        lifecycle {
          ignore_changes = [metadata[0].annotations["autopilot.gke.io/resource-adjustment"], metadata[0].annotations["autopilot.gke.io/warden-version"]]
        }
      }
    - |
      resource "google_container_cluster" "main" {
        name             = "main"
        location         = "europe-west1"
        enable_autopilot = true
      }

      provider "kubernetes" {
        host               = "https://${google_container_cluster.main.endpoint}"
        ignore_annotations = ["^autopilot[.]gke[.]io/"]
      }

      resource "kubernetes_deployment_v1" "app" {
        wait_for_rollout = false

        metadata {
          name = "app"
        }

        spec {
          selector {
            match_labels = { app = "app" }
          }

          template {
            metadata {
              labels = { app = "app" }
            }

            spec {
              container {
                name  = "app"
                image = "app:1"
              }
            }
          }
        }
      }
    - |
      resource "google_container_cluster" "main" {
        name               = "main"
        location           = "europe-west1"
        initial_node_count = 1
      }

      provider "kubernetes" {
        host = "https://${google_container_cluster.main.endpoint}"
      }

      resource "kubernetes_deployment_v1" "app" {
        wait_for_rollout = false

        metadata {
          name = "app"
        }

        spec {
          selector {
            match_labels = { app = "app" }
          }

          template {
            metadata {
              labels = { app = "app" }
            }

            spec {
              container {
                name  = "app"
                image = "app:1"
              }
            }
          }
        }
      }
