title: GKE returns maintenance times in UTC
check: normal-form
resources: google_container_cluster
argument:
  - maintenance_policy.recurring_window.start_time
  - maintenance_policy.recurring_window.end_time
  - maintenance_policy.maintenance_exclusion.start_time
  - maintenance_policy.maintenance_exclusion.end_time
matches: ^.{19}[+-][0-9]{2}:[0-9]{2}$
let:
  local_time: substr(value, 0, 19)
  opposite_sign: 'substr(value, 19, 1) == "+" ? "-" : ""'
stored: timeadd("${local_time}Z", "${opposite_sign}${substr(value, 20, 2)}h${substr(value, 23, 2)}m")
changes: [maintenance_policy]
effect: update
message: >-
  The maintenance policy will change in every plan: GKE reads ${quote(value)} back as ${quote(stored)}. Write it in
  UTC.
explanation: >-
  GKE accepts a time with an offset and stores the same moment in UTC. The provider compares the two as text.
fixes: [write]
evidence:
  - basis: docs
    url: https://github.com/hashicorp/terraform-provider-google/blob/e03b7622a26cf4e878f90bdccaca6aa3d03a7999/website/docs/r/container_cluster.html.markdown
    note: GKE returns these times in UTC, which gives a permanent diff for other forms.
  - basis: report
    url: https://github.com/hashicorp/terraform-provider-google/issues/8226
    note: A window at +09:00 shows a difference in every plan.
examples:
  bad:
    - |
      resource "google_container_cluster" "main" {
        name               = "main"
        location           = "europe-west1-b"
        initial_node_count = 1

        maintenance_policy {
          recurring_window {
            start_time = "2025-01-15T00:30:00+09:00"
            end_time   = "2025-01-15T06:30:00+09:00"
            recurrence = "FREQ=DAILY"
          }
        }
      }
    - |
      resource "google_container_cluster" "main" {
        name               = "main"
        location           = "europe-west1-b"
        initial_node_count = 1

        maintenance_policy {
          recurring_window {
            start_time = "2025-01-15T22:00:00-05:00"
            end_time   = "2025-01-16T09:00:00+00:00"
            recurrence = "FREQ=DAILY"
          }
        }
      }
  good: |
    resource "google_container_cluster" "main" {
      name               = "main"
      location           = "europe-west1-b"
      initial_node_count = 1

      maintenance_policy {
        recurring_window {
          start_time = "2025-01-14T15:30:00Z"
          end_time   = "2025-01-14T21:30:00Z"
          recurrence = "FREQ=DAILY"
        }
      }
    }
