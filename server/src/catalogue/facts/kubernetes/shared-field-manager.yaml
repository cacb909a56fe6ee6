title: Two patches of one object share a field manager, and erase each other
check: two-owners
argument: field_manager
presence: any
changes: []
let:
  kept(name): '!ignored(self, name) && !ignored(other, name)'
  other_keys(name): differs(keys(self[name]), keys(other[name]))
effect: update
message: >-
  ${address} and ${other_address} will erase each other at every apply: they patch one object as the same field manager,
  and Kubernetes drops what a manager no longer sends. Give each a field_manager of its own.
cases:
  - resources: [kubernetes_labels, kubernetes_annotations]
    other:
      resources: self
      same: &patch
        other.kind: self.kind
        other.metadata.name: self.metadata.name
        coalesce(other.metadata.namespace, "default"): coalesce(self.metadata.namespace, "default")
        coalesce(other.field_manager, "Terraform"): coalesce(self.field_manager, "Terraform")
    when: (other_keys("labels") || other_keys("annotations")) && kept("labels") && kept("annotations")
  - resources: kubernetes_annotations
    other: { resources: kubernetes_labels, same: *patch }
    when: isset(self.annotations) && isset(other.labels) && !ignored(self, "annotations") && !ignored(other, "labels")
  - resources: [kubernetes_config_map_v1_data, kubernetes_secret_v1_data]
    other: { resources: self, same: *patch }
    when: other_keys("data") && kept("data")
  - resources: kubernetes_env
    other: { resources: self, same: *patch }
    when: 'differs([for env in self.env : env.name], [for env in other.env : env.name]) && kept("env")'
explanation: >-
  These resources use server-side apply, and all call themselves `Terraform` unless `field_manager` says otherwise. Each
  apply is taken as that manager's whole intent for the object.
fixes:
  - title: Give it a field manager of its own
    unsafe: The keys that were erased come back, and the object records a new owner for them.
    steps: [{ set: value, to: address }]
evidence:
  - basis: reproduced
    server: kubernetes
    note: The two resources are updated in turn, and settle with different managers.
examples:
  bad:
    - |
      resource "kubernetes_labels" "team" {
        api_version = "v1"
        kind        = "Namespace"
        labels      = { team = "core" }

        metadata {
          name = "default"
        }
      }

      resource "kubernetes_labels" "tier" {
        api_version = "v1"
        kind        = "Namespace"
        labels      = { tier = "web" }

        metadata {
          name = "default"
        }
      }
    - |
      resource "kubernetes_labels" "team" {
        api_version = "v1"
        kind        = "Namespace"
        labels      = { team = "core" }

        metadata {
          name = "default"
        }
      }

      resource "kubernetes_annotations" "owner" {
        api_version = "v1"
        kind        = "Namespace"
        annotations = { owner = "core" }

        metadata {
          name = "default"
        }
      }
    - |
      resource "kubernetes_config_map_v1" "app" {
        metadata {
          name = "app"
        }

        lifecycle {
          ignore_changes = [data]
        }
      }

      resource "kubernetes_config_map_v1_data" "team" {
        data = { team = "core" }

        metadata {
          name = kubernetes_config_map_v1.app.metadata[0].name
        }
      }

      resource "kubernetes_config_map_v1_data" "tier" {
        data = { tier = "web" }

        metadata {
          name = kubernetes_config_map_v1.app.metadata[0].name
        }
      }
    - |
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
          ignore_changes = [spec[0].template[0].spec[0].container[0].env]
        }
      }

      resource "kubernetes_env" "cache" {
        api_version = "apps/v1"
        kind        = "Deployment"
        container   = "app"

        metadata {
          name = kubernetes_deployment_v1.app.metadata[0].name
        }

        env {
          name  = "CACHE"
          value = "on"
        }
      }

      resource "kubernetes_env" "debug" {
        api_version = "apps/v1"
        kind        = "Deployment"
        container   = "app"

        metadata {
          name = kubernetes_deployment_v1.app.metadata[0].name
        }

        env {
          name  = "DEBUG"
          value = "on"
        }
      }
  good:
    - |
      resource "kubernetes_labels" "team" {
        api_version = "v1"
        kind        = "Namespace"
        labels      = { team = "core" }

        metadata {
          name = "default"
        }
      }

      resource "kubernetes_labels" "tier" {
        api_version   = "v1"
        kind          = "Namespace"
        labels        = { tier = "web" }
        field_manager = "tier"

        metadata {
          name = "default"
        }
      }
