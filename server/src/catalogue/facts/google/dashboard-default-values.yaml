title: Cloud Monitoring drops default values from a dashboard
check: write-only
resources: google_monitoring_dashboard
changes: [dashboard_json]
effect: update
message: >-
  The dashboard will change in every plan: Cloud Monitoring leaves ${key} out of its answer when it is
  ${quote(value)}. Remove it.
explanation: >-
  The provider overlooks keys that the API adds to the JSON, but not keys that it drops. The API drops every `null` and
  every empty list, and each field that has its default: an empty text, `false`, a position of 0, `ALIGN_NONE` or
  `REDUCE_NONE`. The dashboard is the same without them. JSON that is copied from the console often has them. An empty
  object such as `blank`, a label with an empty value and a filter's empty `stringValue` do come back.
fixes:
  - title: Remove ${key}
    safe: true
    steps:
      - { remove: value }
presence: any
# Everything but the dashboard's labels, whose keys are the user's.
argument:
  - dashboard_json.json().mosaicLayout.**.*
  - dashboard_json.json().gridLayout.**.*
  - dashboard_json.json().rowLayout.**.*
  - dashboard_json.json().columnLayout.**.*
  - dashboard_json.json().dashboardFilters.*
cases:
  - argument: dashboard_json.json().**.*
    when: same(value, [])
  - argument: dashboard_json.json().**.*
    when: value == null
    fixes: []
  - argument: dashboard_json.json().labels
    when: same(value, {})
  - argument: dashboard_json.json().**.thresholds.value
    when: value == 0
  - when: contains(["xPos", "yPos", "lowerBound"], key) && value == 0
  - when: contains(["collapsed", "dividerBelow", "outputFullDuration", "showLabels", "visible"], key) && value == false
  - let:
      texts: >-
        ["backgroundColor", "content", "filter", "id", "label", "legendTemplate", "sliceNameTemplate", "subtitle",
        "tableTemplate", "templateVariable", "textColor", "title", "unitOverride"]
    when: contains(texts, key) && value == ""
  - when: contains(["perSeriesAligner", "crossSeriesReducer"], key) && contains(["ALIGN_NONE", "REDUCE_NONE"], value)
evidence:
  - basis: source
    url: https://github.com/hashicorp/terraform-provider-google/blob/e03b7622a26cf4e878f90bdccaca6aa3d03a7999/google/services/monitoring/resource_monitoring_dashboard.go
    note: Only keys that the configuration lacks are left out of the comparison.
  - basis: report
    url: https://github.com/GoogleCloudPlatform/terraform-splunk-log-export/pull/22
    note: A dashboard settled once its zero positions and ALIGN_NONE were removed.
  - basis: report
    url: https://github.com/hashicorp/terraform-provider-google/issues/16173
    note: A dashboard with empty lists still has a permanent diff.
  - basis: report
    url: https://github.com/GoogleCloudPlatform/magic-modules/pull/17392
    note: The API omits empty lists, labels and texts. The change that would overlook them was not merged.
  - basis: source
    url: https://github.com/googleapis/googleapis/tree/f8291d2b89f0017ab078a4c7378069bae5686f6f/google/monitoring/dashboard/v1
    note: The named fields are plain proto3 scalars, for which the default and absence are one. stringValue is in a oneof, and is kept.
examples:
  bad:
    - |
      resource "google_monitoring_dashboard" "shop" {
        dashboard_json = jsonencode({
          displayName = "Shop"

          mosaicLayout = {
            columns = 12

            tiles = [{
              xPos   = 0
              width  = 6
              height = 4

              widget = {
                text = {
                  content = "Orders"
                }
              }
            }]
          }
        })
      }
    - |
      resource "google_monitoring_dashboard" "shop" {
        dashboard_json = jsonencode({
          displayName = "Shop"

          mosaicLayout = {
            columns = 12

            tiles = [{
              width  = 6
              height = 4

              widget = {
                xyChart = {
                  dataSets = [{
                    timeSeriesQuery = {
                      timeSeriesFilter = {
                        filter = "metric.type=\"run.googleapis.com/request_count\""

                        aggregation = {
                          alignmentPeriod    = "60s"
                          crossSeriesReducer = "REDUCE_NONE"
                        }
                      }
                    }
                  }]
                }
              }
            }]
          }
        })
      }
    - |
      resource "google_monitoring_dashboard" "shop" {
        dashboard_json = jsonencode({
          displayName = "Shop"

          mosaicLayout = {
            columns = 12

            tiles = [{
              width  = 6
              height = 4

              widget = {
                xyChart = {
                  thresholds = []

                  dataSets = [{
                    timeSeriesQuery = {
                      timeSeriesFilter = {
                        filter = "metric.type=\"run.googleapis.com/request_count\""

                        aggregation = {
                          alignmentPeriod = "60s"
                        }
                      }
                    }
                  }]
                }
              }
            }]
          }
        })
      }
    - |
      resource "google_monitoring_dashboard" "shop" {
        dashboard_json = <<-JSON
          {
            "displayName": "Shop",
            "dashboardFilters": [],
            "rowLayout": { "rows": [{ "widgets": [{ "text": { "content": "Orders" } }] }] }
          }
        JSON
      }
    - |
      resource "google_monitoring_dashboard" "shop" {
        dashboard_json = <<-JSON
          {
            "displayName": "Shop",
            "labels": {},
            "rowLayout": { "rows": [{ "widgets": [{ "text": { "content": "Orders" } }] }] }
          }
        JSON
      }
    - |
      resource "google_monitoring_dashboard" "shop" {
        dashboard_json = <<-JSON
          {
            "displayName": "Shop",
            "rowLayout": { "rows": [{ "widgets": [{ "title": null, "blank": {} }] }] }
          }
        JSON
      }
    - |
      resource "google_monitoring_dashboard" "shop" {
        dashboard_json = <<-JSON
          {
            "displayName": "Shop",
            "rowLayout": { "rows": [{ "widgets": [{ "title": "", "blank": {} }] }] }
          }
        JSON
      }
    - |
      resource "google_monitoring_dashboard" "shop" {
        dashboard_json = <<-JSON
          {
            "displayName": "Shop",
            "rowLayout": { "rows": [{ "widgets": [{ "sectionHeader": { "dividerBelow": false } }] }] }
          }
        JSON
      }
    - |
      resource "google_monitoring_dashboard" "shop" {
        dashboard_json = <<-JSON
          {
            "displayName": "Shop",
            "rowLayout": { "rows": [{ "widgets": [{ "scorecard": { "thresholds": [{ "value": 0, "color": "RED" }] } }] }] }
          }
        JSON
      }
  good:
    - |
      resource "google_monitoring_dashboard" "shop" {
        dashboard_json = jsonencode({
          displayName = "Shop"

          mosaicLayout = {
            columns = 12

            tiles = [{
              width  = 6
              height = 4

              widget = {
                text = {
                  content = "Orders"
                }
              }
            }]
          }
        })
      }
    - |
      resource "google_monitoring_dashboard" "shop" {
        dashboard_json = jsonencode({
          displayName = "Shop"

          mosaicLayout = {
            columns = 12

            tiles = [{
              xPos   = 6
              width  = 6
              height = 4

              widget = {
                text = {
                  content = "Orders"
                }
              }
            }]
          }
        })
      }
    - |
      resource "google_monitoring_dashboard" "shop" {
        dashboard_json = jsonencode({
          displayName = "Shop"

          mosaicLayout = {
            columns = 12

            tiles = [{
              width  = 6
              height = 4

              widget = {
                xyChart = {
                  dataSets = [{
                    timeSeriesQuery = {
                      timeSeriesFilter = {
                        filter = "metric.type=\"run.googleapis.com/request_count\""

                        aggregation = {
                          alignmentPeriod  = "60s"
                          perSeriesAligner = "ALIGN_RATE"
                        }
                      }
                    }
                  }]
                }
              }
            }]
          }
        })
      }
    - |
      resource "google_monitoring_dashboard" "shop" {
        dashboard_json = <<-JSON
          {
            "displayName": "Shop",
            "labels": { "title": "" },
            "dashboardFilters": [{ "labelKey": "zone", "stringValue": "" }],
            "rowLayout": { "rows": [{ "widgets": [{ "blank": {} }] }] }
          }
        JSON
      }
