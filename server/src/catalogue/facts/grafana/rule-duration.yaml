title: Grafana returns the pending time of an alert rule in larger units
check: version-bug
resources: grafana_rule_group
argument: rule.for
versions: { fixed: 1.41.0 }
matches: ^([6-9][0-9]|[1-9][0-9]{2,})[sm]$
effect: update
fixes: [upgrade]
message: >-
  Every plan will change a rule of ${address}: Grafana reads ${quote(value)} back in larger units, as "1h" for
  "60m". Write it that way. Fixed in 1.41.0.
explanation: >-
  Older releases of the provider compare the duration as text.
evidence:
  - basis: report
    url: https://github.com/grafana/terraform-provider-grafana/issues/861
    note: >-
      A rule with "60m" drifts.
  - basis: source
    url: https://github.com/grafana/terraform-provider-grafana/commit/9e6d1f5ec453edcca7989151d5d05d73c753331b
    note: >-
      Suppresses the diff between equal durations.
examples:
  bad:
    - |
      terraform {
        required_providers {
          grafana = {
            source  = "grafana/grafana"
            version = "1.36.1"
          }
        }
      }

      resource "grafana_rule_group" "main" {
        name             = "shop"
        folder_uid       = "shop"
        interval_seconds = 60
        org_id           = 1

        rule {
          name      = "errors"
          condition = "A"
          for       = "60m"

          data {
            ref_id         = "A"
            datasource_uid = "__expr__"
            model          = jsonencode({ type = "math", expression = "1 > 0", intervalMs = 1000, maxDataPoints = 43200 })

            relative_time_range {
              from = 0
              to   = 0
            }
          }
        }
      }
  good:
    - |
      terraform {
        required_providers {
          grafana = {
            source  = "grafana/grafana"
            version = "1.36.1"
          }
        }
      }

      resource "grafana_rule_group" "main" {
        name             = "shop"
        folder_uid       = "shop"
        interval_seconds = 60
        org_id           = 1

        rule {
          name      = "errors"
          condition = "A"
          for       = "1h"

          data {
            ref_id         = "A"
            datasource_uid = "__expr__"
            model          = jsonencode({ type = "math", expression = "1 > 0", intervalMs = 1000, maxDataPoints = 43200 })

            relative_time_range {
              from = 0
              to   = 0
            }
          }
        }
      }
    - |
      terraform {
        required_providers {
          grafana = {
            source  = "grafana/grafana"
            version = "1.41.0"
          }
        }
      }

      resource "grafana_rule_group" "main" {
        name             = "shop"
        folder_uid       = "shop"
        interval_seconds = 60
        org_id           = 1

        rule {
          name      = "errors"
          condition = "A"
          for       = "60m"

          data {
            ref_id         = "A"
            datasource_uid = "__expr__"
            model          = jsonencode({ type = "math", expression = "1 > 0", intervalMs = 1000, maxDataPoints = 43200 })

            relative_time_range {
              from = 0
              to   = 0
            }
          }
        }
      }
