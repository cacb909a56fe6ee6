title: Kubernetes rounds a quantity up to a whole thousandth
check: normal-form
resources:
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
  - kubernetes_pod
  - kubernetes_pod_v1
  - kubernetes_limit_range
  - kubernetes_limit_range_v1
argument:
  - spec.template.spec.container.resources.*.*
  - spec.template.spec.init_container.resources.*.*
  - spec.job_template.spec.template.spec.container.resources.*.*
  - spec.job_template.spec.template.spec.init_container.resources.*.*
  - spec.container.resources.*.*
  - spec.init_container.resources.*.*
  - spec.limit.default.*
  - spec.limit.default_request.*
  - spec.limit.max.*
  - spec.limit.min.*
stored: quantity("${ceil(amount(value) * 1000)}m")
when: matches(quantity(value), "[un]$")
effect: update
message: >-
  ${address} will change in every plan: Kubernetes rounds ${quote(value)} up to ${quote(stored)}. Write that, or the
  amount that you meant.
explanation: >-
  The finest amount that the API server keeps is `1m`, a thousandth of a CPU. `0.5m` is often a slip for `500m`. A pod
  or a job is replaced each time; other workloads are updated.
fixes: [write, ignore]
evidence:
  - basis: reproduced
    server: kubernetes
    note: 0.5m is read back as 1m and 0.0625 as 63m.
examples:
  bad:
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

                resources {
                  requests = { cpu = "0.5m" }
                }
              }
            }
          }
        }
      }
    - |
      resource "kubernetes_cron_job_v1" "app" {
        metadata {
          name = "app"
        }

        spec {
          schedule = "0 3 * * *"

          job_template {
            metadata {}

            spec {
              template {
                metadata {}

                spec {
                  restart_policy = "Never"

                  container {
                    name  = "app"
                    image = "app:1"

                    resources {
                      limits = { cpu = 0.0625 }
                    }
                  }
                }
              }
            }
          }
        }
      }
    - |
      resource "kubernetes_limit_range_v1" "app" {
        metadata {
          name = "app"
        }

        spec {
          limit {
            type = "Container"
            min  = { cpu = "0.5m" }
          }
        }
      }
  good:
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

                resources {
                  requests = { cpu = "0.1", memory = "0.1Gi" }
                }
              }
            }
          }
        }
      }
