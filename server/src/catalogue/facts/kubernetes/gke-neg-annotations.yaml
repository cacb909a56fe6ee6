title: GKE annotates a service with its network endpoint groups
check: outside-owner
resources: [kubernetes_service, kubernetes_service_v1]
argument: metadata.annotations
changes: ['metadata[0].annotations["cloud.google.com/neg-status"]']
let:
  request: jsondecode(value["cloud.google.com/neg"])
  removes(annotation): >-
    lacks(keys(value), annotation) &&
    !anytrue([for pattern in provider.ignore_annotations : matches(annotation, pattern)])
  on_gke: 'anytrue([for name in references(provider.host) : endswith(name, "google_container_cluster.endpoint")])'
effect: update
cases:
  - when: provider != null && isset(request.exposed_ports) && removes("cloud.google.com/neg-status")
    message: >-
      The service will change in every plan: GKE records its endpoint groups in the annotation
      cloud.google.com/neg-status, and the provider plans to remove it. Ignore that annotation.
  - when: (request.ingress == true || isset(request.exposed_ports)) && removes("cloud.google.com/neg-status")
    severity: info
    message: >-
      Once a load balancer uses the service, every plan will remove the annotation cloud.google.com/neg-status and GKE
      will add it again. Ignore it here, or in ignore_annotations of the provider.
  - presence: any
    when: >-
      on_gke && contains(["ClusterIP", "NodePort"], coalesce(self.spec.type, "ClusterIP")) &&
      removes("cloud.google.com/neg")
    changes: ['metadata[0].annotations["cloud.google.com/neg"]']
    severity: info
    message: >-
      If the cluster uses container-native load balancing by default, GKE will add the annotation cloud.google.com/neg
      to this service and the next plan will remove it. Set or ignore that annotation.
    fixes:
      - title: Ignore the cloud.google.com/neg annotations
        unsafe: Terraform no longer manages these two annotations.
        steps:
          - ignore:
              - self.metadata.annotations["cloud.google.com/neg"]
              - self.metadata.annotations["cloud.google.com/neg-status"]
explanation: >-
  The provider spares most annotations under `kubernetes.io`, but not Google's. `ignore_annotations` in the provider
  block covers all services at once.
fixes: [ignore]
evidence:
  - basis: report
    url: https://github.com/hashicorp/terraform-provider-kubernetes/issues/445
    note: Each plan removes neg-status from a service that asks for endpoint groups.
  - basis: report
    url: https://github.com/hashicorp/terraform-provider-kubernetes/pull/930
    note: GKE sets the neg annotation by default from 1.17.6-gke.7.
  - basis: report
    url: https://github.com/GoogleCloudPlatform/gke-autoneg-controller/pull/121
    note: Every plan removes neg-status from a service with exposed ports.
  - basis: docs
    url: https://github.com/terraform-google-modules/terraform-docs-samples/blob/af1424098abdba20363131fd8585d2ae20327249/gke/autopilot/iap/main.tf
    note: Google's own sample ignores neg-status.
examples:
  bad:
    - |
      resource "google_container_cluster" "main" {
        name               = "main"
        location           = "europe-west1"
        initial_node_count = 1
      }

      provider "kubernetes" {
        host = "https://${google_container_cluster.main.endpoint}"
      }

      resource "kubernetes_service_v1" "app" {
        metadata {
          name        = "app"
          annotations = { "cloud.google.com/neg" = jsonencode({ exposed_ports = { "80" = {} } }) }
        }

        spec {
          port {
            port = 80
          }
        }
      }
    - |
      resource "kubernetes_service_v1" "app" {
        metadata {
          name        = "app"
          annotations = { "cloud.google.com/neg" = jsonencode({ ingress = true }) }
        }

        spec {
          port {
            port = 80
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

      resource "kubernetes_service_v1" "app" {
        metadata {
          name = "app"
        }

        spec {
          port {
            port = 80
          }
        }
      }
  good:
    - |
      resource "google_container_cluster" "main" {
        name               = "main"
        location           = "europe-west1"
        initial_node_count = 1
      }

      provider "kubernetes" {
        host = "https://${google_container_cluster.main.endpoint}"
      }

      resource "kubernetes_service_v1" "app" {
        metadata {
          name        = "app"
          annotations = { "cloud.google.com/neg" = jsonencode({ exposed_ports = { "80" = {} } }) }
        }

        spec {
          port {
            port = 80
          }
        }

        lifecycle {
          ignore_changes = [metadata[0].annotations["cloud.google.com/neg-status"]]
        }
      }
    - |
      resource "google_container_cluster" "main" {
        name               = "main"
        location           = "europe-west1"
        initial_node_count = 1
      }

      provider "kubernetes" {
        host               = "https://${google_container_cluster.main.endpoint}"
        ignore_annotations = ["^cloud[.]google[.]com/neg"]
      }

      resource "kubernetes_service_v1" "app" {
        metadata {
          name        = "app"
          annotations = { "cloud.google.com/neg" = jsonencode({ exposed_ports = { "80" = {} } }) }
        }

        spec {
          port {
            port = 80
          }
        }
      }
    - |
      resource "kubernetes_service_v1" "app" {
        metadata {
          name        = "app"
          annotations = { "cloud.google.com/neg" = jsonencode({ ingress = false }) }
        }

        spec {
          port {
            port = 80
          }
        }
      }
    - |
      resource "kubernetes_service_v1" "app" {
        metadata {
          name = "app"
        }

        spec {
          port {
            port = 80
          }
        }
      }
