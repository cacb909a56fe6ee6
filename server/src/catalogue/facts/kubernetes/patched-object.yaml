title: An object removes what another resource patches into it
check: two-owners
let:
  internal: matches(key, "^[^/]*kubernetes[.]io(/|$)") && !matches(key, "^(app|service[.]beta)[.]kubernetes[.]io/")
  spared(patterns): 'internal || anytrue([for pattern in patterns : matches(key, pattern)])'
  overwritten: contains(keys(owned), key) && differs(owned[key], value)
  undone(patterns): overwritten || (lacks(keys(owned), key) && !spared(patterns))
effect: update
message: >-
  ${quote(key)} will be undone and set again on alternate applies: ${other_address} owns that whole map, even when it
  sets none of it. Give the key the same value there, or ignore it there.
fixes:
  - title: Set ${quote(key)} in ${other_address} too
    when: lacks(keys(owned), key)
    safe: true
    steps: [{ set: 'owned[key]', to: value }]
  - title: Ignore ${quote(key)} in ${other_address}
    unsafe: That resource no longer manages this key.
    steps: [{ ignore: 'owned[key]' }]
cases:
  - resources: kubernetes_labels
    argument: labels.*
    other: &object
      resources: kubernetes_*
      same:
        other_ref.metadata[0].name: self.metadata.name
        coalesce(other.metadata.namespace, "default"): coalesce(self.metadata.namespace, "default")
        'replace(replace(other_type, "/^kubernetes_(default_)?|_v\\d(beta\\d)?$/", ""), "_", "")': lower(self.kind)
    let: { owned: other.metadata.labels }
    when: '!ignored(other, "metadata", 0, "labels", key) && undone(provider.ignore_labels)'
  - resources: kubernetes_annotations
    argument: annotations.*
    other: *object
    let: { owned: other.metadata.annotations }
    when: '!ignored(other, "metadata", 0, "annotations", key) && undone(provider.ignore_annotations)'
  - resources: kubernetes_annotations
    argument: template_annotations.*
    other: *object
    let: &template
      owned: other.spec.template.metadata.annotations
      managed: >-
        contains(["Deployment", "StatefulSet", "DaemonSet"], self.kind) &&
        !ignored(other, "spec", 0, "template", 0, "metadata", 0, "annotations", key)
    versions: { from: 2.25.0, whenOpen: true }
    when: managed && differs(owned[key], value)
  - resources: kubernetes_annotations
    argument: template_annotations.*
    other: *object
    let: *template
    when: managed && undone(provider.ignore_annotations)
  - resources: kubernetes_config_map_v1_data
    argument: data.*
    other:
      resources: [kubernetes_config_map, kubernetes_config_map_v1]
      same: &name
        other_ref.metadata[0].name: self.metadata.name
        coalesce(other.metadata.namespace, "default"): coalesce(self.metadata.namespace, "default")
    let: { owned: other.data }
    when: '!ignored(other, "data", key) && differs(owned[key], value)'
  - resources: kubernetes_secret_v1_data
    argument: data.*
    other:
      resources: [kubernetes_secret, kubernetes_secret_v1]
      same: *name
    let: { owned: other.data }
    when: length(owned) > 0 && !ignored(other, "data", key) && differs(owned[key], value)
  - resources: kubernetes_env
    argument: env[]
    other: *object
    let:
      drops_it(container): 'container.name == self.container && lacks([for env in container.env : env.name], value.name)'
      ignores_env(position): ignored(other, "spec", 0, "template", 0, "spec", 0, "container", position, "env")
    when: >-
      anytrue([for index, container in other.spec.template.spec.container : drops_it(container) && !ignores_env(index)])
    fixes: []
    message: >-
      The variable ${value.name} will be removed and added again on alternate applies, restarting the pods:
      ${other_address} owns all the variables of its container. Move the env block there.
explanation: >-
  `kubernetes_labels`, `kubernetes_annotations`, `kubernetes_env` and the `_data` resources are for objects that
  Terraform does not manage otherwise. A managed object removes each key that it does not list. It spares labels and
  annotations that match `ignore_labels` or `ignore_annotations` of the provider, and most under `kubernetes.io`. A
  secret without `data` keeps whatever it holds.
evidence:
  - basis: reproduced
    server: kubernetes
    note: One plan removes the key and the next adds it.
  - basis: source
    url: https://github.com/hashicorp/terraform-provider-kubernetes/blob/3a33fb6cc6055853584af1731b1369164c35ffc7/kubernetes/structures.go
    note: flattenMetadata and isInternalKey decide which unlisted keys are spared.
  - basis: source
    url: https://github.com/hashicorp/terraform-provider-kubernetes/blob/v2.25.0/kubernetes/structures_deployment.go
    note: From this release, no annotation of a pod template is spared.
examples:
  bad:
    - |
      resource "kubernetes_config_map_v1" "app" {
        metadata {
          name   = "app"
          labels = { app = "app" }
        }
      }

      resource "kubernetes_labels" "team" {
        api_version = "v1"
        kind        = "ConfigMap"
        labels      = { team = "core" }

        metadata {
          name = kubernetes_config_map_v1.app.metadata[0].name
        }
      }
    - |
      resource "kubernetes_namespace" "app" {
        metadata {
          name = "app"
        }
      }

      resource "kubernetes_annotations" "team" {
        api_version = "v1"
        kind        = "Namespace"
        annotations = { owner = "core", "app.kubernetes.io/part-of" = "shop" }

        metadata {
          name = kubernetes_namespace.app.metadata[0].name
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
      }

      resource "kubernetes_annotations" "team" {
        api_version          = "apps/v1"
        kind                 = "Deployment"
        template_annotations = { "prometheus.io/scrape" = "true" }

        metadata {
          name = kubernetes_deployment_v1.app.metadata[0].name
        }
      }
    - |
      resource "kubernetes_config_map_v1" "app" {
        metadata {
          name = "app"
        }
      }

      resource "kubernetes_config_map_v1_data" "team" {
        data = { team = "core" }

        metadata {
          name = kubernetes_config_map_v1.app.metadata[0].name
        }
      }
    - |
      resource "kubernetes_secret_v1" "app" {
        metadata {
          name = "app"
        }

        data = { user = "app" }
      }

      resource "kubernetes_secret_v1_data" "team" {
        data = { team = "core" }

        metadata {
          name = kubernetes_secret_v1.app.metadata[0].name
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

                env {
                  name  = "CACHE"
                  value = "on"
                }
              }
            }
          }
        }
      }

      resource "kubernetes_env" "team" {
        api_version = "apps/v1"
        kind        = "Deployment"

        metadata {
          name = kubernetes_deployment_v1.app.metadata[0].name
        }

        container = "app"

        env {
          name  = "DEBUG"
          value = "on"
        }
      }
    - |
      terraform {
        required_providers {
          kubernetes = { source = "hashicorp/kubernetes", version = "2.24.0" }
        }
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

      resource "kubernetes_annotations" "team" {
        api_version          = "apps/v1"
        kind                 = "Deployment"
        template_annotations = { "prometheus.io/scrape" = "true" }

        metadata {
          name = kubernetes_deployment_v1.app.metadata[0].name
        }
      }
  good:
    - |
      resource "kubernetes_config_map_v1" "app" {
        metadata {
          name   = "app"
          labels = { app = "app", team = "core" }
        }
      }

      resource "kubernetes_labels" "team" {
        api_version = "v1"
        kind        = "ConfigMap"
        labels      = { team = "core" }

        metadata {
          name = kubernetes_config_map_v1.app.metadata[0].name
        }
      }
    - |
      resource "kubernetes_config_map_v1" "app" {
        metadata {
          name   = "app"
          labels = { app = "app" }
        }

        lifecycle {
          ignore_changes = [metadata[0].labels["team"]]
        }
      }

      resource "kubernetes_labels" "team" {
        api_version = "v1"
        kind        = "ConfigMap"
        labels      = { team = "core" }

        metadata {
          name = kubernetes_config_map_v1.app.metadata[0].name
        }
      }
    - |
      provider "kubernetes" {
        ignore_labels = ["^team$"]
      }

      resource "kubernetes_config_map_v1" "app" {
        metadata {
          name = "app"
        }
      }

      resource "kubernetes_labels" "team" {
        api_version = "v1"
        kind        = "ConfigMap"
        labels      = { team = "core" }

        metadata {
          name = kubernetes_config_map_v1.app.metadata[0].name
        }
      }
    - |
      resource "kubernetes_namespace_v1" "app" {
        metadata {
          name = "app"
        }
      }

      resource "kubernetes_labels" "team" {
        api_version = "v1"
        kind        = "Namespace"
        labels      = { "pod-security.kubernetes.io/enforce" = "baseline" }

        metadata {
          name = kubernetes_namespace_v1.app.metadata[0].name
        }
      }
    - |
      resource "kubernetes_secret_v1" "app" {
        metadata {
          name = "app"
        }
      }

      resource "kubernetes_secret_v1_data" "team" {
        data = { team = "core" }

        metadata {
          name = kubernetes_secret_v1.app.metadata[0].name
        }
      }
    - |
      resource "kubernetes_secret_v1" "app" {
        metadata {
          name = "app"
        }
      }

      resource "kubernetes_config_map_v1" "app" {
        metadata {
          name = "app"
        }

        lifecycle {
          ignore_changes = [metadata]
        }
      }

      resource "kubernetes_labels" "team" {
        api_version = "v1"
        kind        = "ConfigMap"
        labels      = { team = "core" }

        metadata {
          name = kubernetes_config_map_v1.app.metadata[0].name
        }
      }
    - |
      terraform {
        required_providers {
          kubernetes = { source = "hashicorp/kubernetes", version = "2.24.0" }
        }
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

      resource "kubernetes_annotations" "team" {
        api_version          = "apps/v1"
        kind                 = "Deployment"
        template_annotations = { "kubectl.kubernetes.io/restartedAt" = "2026-01-01T00:00:00Z" }

        metadata {
          name = kubernetes_deployment_v1.app.metadata[0].name
        }
      }
