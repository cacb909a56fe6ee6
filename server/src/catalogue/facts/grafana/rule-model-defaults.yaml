title: Grafana completes the query model of an alert rule
check: default-echo
resources: grafana_rule_group
versions: { fixed: 1.42.0 }
effect: update
fixes: [write, upgrade]
columns: [argument, default]
rows:
  - ['rule.data.model.json().intervalMs', 1000]
  - ['rule.data.model.json().maxDataPoints', 43200]
message: >-
  Every plan will remove ${key} from a query of ${address}: Grafana sets it to ${stored}. Write it out. Fixed in
  1.42.0.
explanation: >-
  Grafana adds two defaults to each model. Later releases of the provider leave them out of the comparison.
evidence:
  - basis: report
    url: https://github.com/grafana/terraform-provider-grafana/issues/948
    note: >-
      Shows the permanent diff of a model without the two fields.
  - basis: source
    url: https://github.com/grafana/terraform-provider-grafana/commit/569af5f480955d797d7ecbb9addb0306d5ce5af7
    note: >-
      Drops the two defaults from the state.
examples:
  bad:
    - |
      terraform {
        required_providers {
          grafana = {
            source  = "grafana/grafana"
            version = "1.40.1"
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
          for       = "5m"

          data {
            ref_id         = "A"
            datasource_uid = "__expr__"
            model          = jsonencode({ type = "math", expression = "1 > 0" })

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
            version = "1.40.1"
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
          for       = "5m"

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
            version = "1.42.0"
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
          for       = "5m"

          data {
            ref_id         = "A"
            datasource_uid = "__expr__"
            model          = jsonencode({ type = "math", expression = "1 > 0" })

            relative_time_range {
              from = 0
              to   = 0
            }
          }
        }
      }
