title: A job with a time to live is created again after Kubernetes deletes it
check: outside-owner
resources: [kubernetes_job, kubernetes_job_v1]
argument: spec.ttl_seconds_after_finished
changes: []
effect: replace
message: >-
  The job will run again at each apply once its time to live has passed: Kubernetes deletes the finished job, and
  Terraform finds it missing. Unless it is meant to run again, remove ttl_seconds_after_finished.
cases:
  - when: value != "" && value > 0
  - when: value == 0
    versions: { from: 2.35.1, whenOpen: true }
  - when: value == 0
    versions: { fixed: 2.34.0 }
explanation: >-
  Terraform knows that a job has run only while the job exists, and `ignore_changes` does not help with a missing
  object. To run a job again when something changes, keep it and use `replace_triggered_by`. The jobs of a cron job are
  not in state, so their time to live is harmless.
fixes:
  - title: Keep the finished job
    unsafe: The finished job and its pods stay in the cluster, and it no longer runs again by itself.
    steps: [{ remove: value }]
evidence:
  - basis: reproduced
    server: kubernetes
    note: After the job has ended, every plan creates it.
  - basis: report
    url: https://github.com/hashicorp/terraform-provider-kubernetes/issues/2531
    note: A job that should run once is created again after its time to live.
  - basis: changelog
    url: https://github.com/hashicorp/terraform-provider-kubernetes/blob/3a33fb6cc6055853584af1731b1369164c35ffc7/CHANGELOG.md
    note: 2.34.0 stopped creating the job again for a time to live of 0, and 2.35.1 took that back.
examples:
  bad:
    - |
      resource "kubernetes_job_v1" "app" {
        wait_for_completion = false

        metadata {
          name = "app"
        }

        spec {
          active_deadline_seconds    = 1
          ttl_seconds_after_finished = 1

          template {
            metadata {}

            spec {
              restart_policy = "Never"

              container {
                name  = "app"
                image = "app:1"
              }
            }
          }
        }
      }
    - |
      resource "kubernetes_job_v1" "app" {
        wait_for_completion = false

        metadata {
          name = "app"
        }

        spec {
          active_deadline_seconds    = 1
          ttl_seconds_after_finished = 0

          template {
            metadata {}

            spec {
              restart_policy = "Never"

              container {
                name  = "app"
                image = "app:1"
              }
            }
          }
        }
      }
    - |
      terraform {
        required_providers {
          kubernetes = { source = "hashicorp/kubernetes", version = "2.33.0" }
        }
      }

      resource "kubernetes_job_v1" "app" {
        wait_for_completion = false

        metadata {
          name = "app"
        }

        spec {
          active_deadline_seconds    = 1
          ttl_seconds_after_finished = 0

          template {
            metadata {}

            spec {
              restart_policy = "Never"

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
      resource "kubernetes_job_v1" "app" {
        wait_for_completion = false

        metadata {
          name = "app"
        }

        spec {
          active_deadline_seconds = 1

          template {
            metadata {}

            spec {
              restart_policy = "Never"

              container {
                name  = "app"
                image = "app:1"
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
              ttl_seconds_after_finished = 60

              template {
                metadata {}

                spec {
                  restart_policy = "Never"

                  container {
                    name  = "app"
                    image = "app:1"
                  }
                }
              }
            }
          }
        }
      }
