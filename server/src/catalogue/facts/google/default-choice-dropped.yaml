title: Google leaves the default choice out of its answer
check: write-only
effect: update
message: >-
  Every plan will set ${key} again: Google leaves it out of its answer when it is ${quote(value)}, the default. Remove
  it.
explanation: >-
  Google's APIs do not tell the first value of a choice from no value. The provider reads back nothing, and compares
  that with the configured word. Leaving the argument out means the same.
fixes:
  - title: Remove ${key}
    safe: true
    steps:
      - { remove: value }
cases:
  - resources: google_monitoring_alert_policy
    argument:
      - conditions.condition_threshold.aggregations.per_series_aligner
      - conditions.condition_threshold.denominator_aggregations.per_series_aligner
      - conditions.condition_absent.aggregations.per_series_aligner
    equals: ALIGN_NONE
  - resources: google_monitoring_alert_policy
    argument: conditions.condition_threshold.aggregations.cross_series_reducer
    equals: REDUCE_NONE
    versions: { fixed: 4.41.0 }
  - resources: google_certificate_manager_certificate
    argument: scope
    equals: DEFAULT
    versions: { fixed: 4.25.0 }
    effect: replace
evidence:
  - basis: report
    url: https://github.com/hashicorp/terraform-provider-google/issues/12721
    note: An alert policy with REDUCE_NONE always shows changes.
  - basis: source
    url: https://github.com/hashicorp/terraform-provider-google/commit/88f8265af1b7d617b6589a9b161d02f16ee36dd9
    note: The API returns no value for REDUCE_NONE, which 4.41.0 overlooks.
  - basis: source
    url: https://github.com/googleapis/googleapis/blob/f8291d2b89f0017ab078a4c7378069bae5686f6f/google/monitoring/v3/common.proto
    note: ALIGN_NONE is the zero value of a plain field too.
  - basis: source
    url: https://github.com/hashicorp/terraform-provider-google/blob/e03b7622a26cf4e878f90bdccaca6aa3d03a7999/google/services/monitoring/resource_monitoring_alert_policy.go
    note: The aligner is read as it comes, and no diff is suppressed.
  - basis: source
    url: https://github.com/hashicorp/terraform-provider-google/commit/f293f5cab0d85c1a68b283fa11a513a0ea991eb0
    note: 4.25.0 overlooks a certificate's DEFAULT scope.
examples:
  bad:
    - |
      resource "google_monitoring_alert_policy" "main" {
        display_name = "Load"
        combiner     = "OR"

        conditions {
          display_name = "Load"

          condition_threshold {
            comparison = "COMPARISON_GT"
            duration   = "60s"

            aggregations {
              per_series_aligner = "ALIGN_NONE"
            }
          }
        }
      }
  good:
    - |
      resource "google_monitoring_alert_policy" "main" {
        display_name = "Load"
        combiner     = "OR"

        conditions {
          display_name = "Load"

          condition_threshold {
            comparison = "COMPARISON_GT"
            duration   = "60s"

            aggregations {
              per_series_aligner = "ALIGN_MEAN"
            }
          }
        }
      }
