title: The provider stores a distribution metric as a gauge
check: version-bug
resources: datadog_metric_metadata
argument: type
equals: distribution
versions: { from: 3.35.0, fixed: 4.16.0 }
effect: update
fixes: [upgrade, ignore]
message: >-
  Every plan will change the type of ${address} from gauge to distribution: ${version} keeps the wrong type that an
  update returns. Fixed in 4.16.0.
explanation: >-
  Datadog answers a write with the type `gauge`, and the read did not correct it.
evidence:
  - basis: source
    url: https://github.com/DataDog/terraform-provider-datadog/commit/c1a9fd6b0a0ad0ba36bd6636a9cb678fc7528910
    note: >-
      Describes the perpetual diff, and removes the guard that kept the wrong type.
  - basis: source
    url: https://github.com/DataDog/terraform-provider-datadog/commit/61712645c9bc8532150a44e9db5fd1dc5c9a7af8
    note: >-
      Adds that guard, in 3.35.0.
examples:
  bad:
    - |
      terraform {
        required_providers {
          datadog = {
            source  = "DataDog/datadog"
            version = "3.60.0"
          }
        }
      }

      resource "datadog_metric_metadata" "main" {
        metric = "shop.latency"
        type   = "distribution"
      }
  good:
    - |
      terraform {
        required_providers {
          datadog = {
            source  = "DataDog/datadog"
            version = "4.16.0"
          }
        }
      }

      resource "datadog_metric_metadata" "main" {
        metric = "shop.latency"
        type   = "distribution"
      }
