title: Older releases compare a value with Google's spelling of it
check: normal-form
effect: update
message: >-
  Every plan will show a change: Google returns ${how}, and ${version} compares it as text. Write it that way, or
  upgrade the provider.
explanation: >-
  Google accepts more than one spelling of these values, and returns its own. Later releases of the provider take the
  spellings to be the same. A heredoc ends in a line break, so a log exclusion that is written as one always differs.
cases:
  - resources:
      - google_logging_project_sink
      - google_logging_folder_sink
      - google_logging_organization_sink
      - google_logging_billing_account_sink
    argument: exclusions.filter
    versions: { fixed: 6.7.0 }
    stored: trimspace(value)
    let: { how: '"the filter without the white space around it"' }
    fixes:
      - title: Trim the filter
        safe: true
        steps: [{ set: value, to: stored, wrap: trimspace(value) }]
      - upgrade
  - resources: google_compute_resource_policy
    argument:
      - snapshot_schedule_policy.schedule.daily_schedule.start_time
      - snapshot_schedule_policy.schedule.hourly_schedule.start_time
    versions: { fixed: 6.2.0 }
    matches: '^[0-9]:00$'
    stored: '"0${value}"'
    sample: '4:00'
    let: { how: 'quote(stored)' }
    fixes: [write, upgrade]
  - resources: google_storage_bucket
    argument: custom_placement_config.data_locations[]
    versions: { from: 4.40.0, fixed: 5.35.0 }
    stored: upper(value)
    sample: europe-west1
    effect: replace
    let: { how: 'quote(stored)' }
    fixes:
      - title: Write ${quote(stored)}
        safe: true
        steps: [{ set: value, to: stored, wrap: upper(value) }]
  - resources: google_monitoring_uptime_check_config
    argument: http_check.path
    versions: { fixed: 4.16.0 }
    matches: '^[^/]'
    stored: '"/${value}"'
    sample: health
    let: { how: 'quote(stored)' }
    fixes: [write, upgrade]
evidence:
  - basis: source
    url: https://github.com/hashicorp/terraform-provider-google/commit/10800424306e7afd6acdaedb6e672ac69bb7f4f0
    note: 6.7.0 overlooks the white space around an exclusion filter.
  - basis: source
    url: https://github.com/hashicorp/terraform-provider-google/commit/47f22b5faac2d5130e9c52e16803e7d6c0b6f55b
    note: The API turns 1:00 into 01:00, which 6.2.0 overlooks.
  - basis: source
    url: https://github.com/hashicorp/terraform-provider-google/commit/71813de00c83ea0371befc317127f45e06ae67d1
    note: Data locations in lower case replaced the bucket until 5.35.0.
  - basis: source
    url: https://github.com/hashicorp/terraform-provider-google/commit/f6b662eeb2cb519dbbded29ef6e152bfd5fd5707
    note: 4.16.0 overlooks the slash that the API puts before an uptime check's path.
examples:
  bad:
    - |
      terraform {
        required_providers {
          google = {
            source  = "hashicorp/google"
            version = "5.45.0"
          }
        }
      }

      resource "google_logging_project_sink" "main" {
        name        = "audit"
        destination = "storage.googleapis.com/audit"

        exclusions {
          name   = "debug"
          filter = "severity < INFO\n"
        }
      }
  good:
    - |
      terraform {
        required_providers {
          google = {
            source  = "hashicorp/google"
            version = "5.45.0"
          }
        }
      }

      resource "google_logging_project_sink" "main" {
        name        = "audit"
        destination = "storage.googleapis.com/audit"

        exclusions {
          name   = "debug"
          filter = "severity < INFO"
        }
      }
    - |
      terraform {
        required_providers {
          google = {
            source  = "hashicorp/google"
            version = "6.7.0"
          }
        }
      }

      resource "google_logging_project_sink" "main" {
        name        = "audit"
        destination = "storage.googleapis.com/audit"

        exclusions {
          name   = "debug"
          filter = "severity < INFO\n"
        }
      }
