title: Datadog returns the tags of an objective in lower case
check: normal-form
resources: datadog_service_level_objective
argument: tags[]
versions: { fixed: 3.20.0 }
stored: lower(value)
changes: [tags]
effect: update
fixes: [upgrade, ignore]
message: >-
  Every plan will change the tags of ${address}: Datadog does not keep the capital letters of ${quote(value)}. Write
  it in lower case. Fixed in 3.20.0.
explanation: >-
  Datadog normalises the tags of a service level objective. From 3.20.0 the provider does the same before it
  compares them.
evidence:
  - basis: report
    url: https://github.com/DataDog/terraform-provider-datadog/issues/1675
    note: >-
      A tag with a capital letter is not stored as written.
  - basis: source
    url: https://github.com/DataDog/terraform-provider-datadog/commit/d08126859ba7a5aad1d7a94566450f8f60a39cdf
    note: >-
      Normalises the tags in the provider.
examples:
  bad:
    - |
      terraform {
        required_providers {
          datadog = {
            source  = "DataDog/datadog"
            version = "3.18.0"
          }
        }
      }

      resource "datadog_service_level_objective" "main" {
        name        = "checkout"
        type        = "monitor"
        monitor_ids = [1]
        tags        = ["team:Shop"]

        thresholds {
          timeframe = "7d"
          target    = 99.9
        }
      }
  good:
    - |
      terraform {
        required_providers {
          datadog = {
            source  = "DataDog/datadog"
            version = "3.18.0"
          }
        }
      }

      resource "datadog_service_level_objective" "main" {
        name        = "checkout"
        type        = "monitor"
        monitor_ids = [1]
        tags        = ["team:shop"]

        thresholds {
          timeframe = "7d"
          target    = 99.9
        }
      }
    - |
      terraform {
        required_providers {
          datadog = {
            source  = "DataDog/datadog"
            version = "3.20.0"
          }
        }
      }

      resource "datadog_service_level_objective" "main" {
        name        = "checkout"
        type        = "monitor"
        monitor_ids = [1]
        tags        = ["team:Shop"]

        thresholds {
          timeframe = "7d"
          target    = 99.9
        }
      }
