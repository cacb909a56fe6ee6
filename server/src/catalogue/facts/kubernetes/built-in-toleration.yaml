title: The provider hides tolerations of the built-in node taints
check: write-only
when: >-
  matches(value.key,
  "^node[.]kubernetes[.]io/(not-ready|unreachable|unschedulable|network-unavailable|(memory|disk|pid)-pressure)$")
effect: update
cases:
  - resources:
      - kubernetes_deployment
      - kubernetes_deployment_v1
      - kubernetes_stateful_set
      - kubernetes_stateful_set_v1
      - kubernetes_daemonset
      - kubernetes_daemon_set_v1
      - kubernetes_job
      - kubernetes_job_v1
      - kubernetes_cron_job
      - kubernetes_cron_job_v1
      - kubernetes_replication_controller
      - kubernetes_replication_controller_v1
    argument:
      - spec.template.spec.toleration[]
      - spec.job_template.spec.template.spec.toleration[]
    versions: { fixed: 2.38.0 }
    message: >-
      ${address} will change in every plan: ${version} leaves the toleration of ${value.key} out when it reads the
      workload. Upgrade to 2.38.0.
    fixes: [upgrade]
  - resources: [kubernetes_pod, kubernetes_pod_v1]
    argument: spec.toleration[]
    effect: replace
    message: >-
      The pod will be replaced at every apply: the provider leaves the toleration of ${value.key} out when it reads a
      pod. Ignore changes to the tolerations, or run the pod from a deployment.
    fixes: [ignore]
explanation: >-
  Kubernetes adds tolerations of its own node taints to pods, so the provider drops them all, also those that you wrote.
  From 2.38.0 it keeps them in pod templates, but still not in a bare pod. Do not ignore changes to the tolerations of a
  template: the next update would be sent without them.
evidence:
  - basis: reproduced
    server: kubernetes
    note: With 2.37.1 every plan adds the toleration to a deployment. With 3.1.0 only a bare pod is affected.
  - basis: changelog
    url: https://github.com/hashicorp/terraform-provider-kubernetes/blob/3a33fb6cc6055853584af1731b1369164c35ffc7/CHANGELOG.md
    note: 2.38.0 keeps well-known tolerations in pod templates.
  - basis: source
    url: https://github.com/hashicorp/terraform-provider-kubernetes/blob/3a33fb6cc6055853584af1731b1369164c35ffc7/kubernetes/structures_pod.go
    note: builtInTolerations lists the seven keys.
examples:
  bad:
    - |
      terraform {
        required_providers {
          kubernetes = { source = "hashicorp/kubernetes", version = "2.37.1" }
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

              toleration {
                key      = "node.kubernetes.io/not-ready"
                operator = "Exists"
                effect   = "NoExecute"
              }
            }
          }
        }
      }
    - |
      resource "kubernetes_pod_v1" "app" {
        target_state = ["Pending"]

        metadata {
          name = "app"
        }

        spec {
          container {
            name  = "app"
            image = "app:1"
          }

          toleration {
            key      = "node.kubernetes.io/unreachable"
            operator = "Exists"
            effect   = "NoExecute"
          }
        }
      }
  good:
    - |
      terraform {
        required_providers {
          kubernetes = { source = "hashicorp/kubernetes", version = "2.38.0" }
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

              toleration {
                key      = "node.kubernetes.io/not-ready"
                operator = "Exists"
                effect   = "NoExecute"
              }
            }
          }
        }
      }
