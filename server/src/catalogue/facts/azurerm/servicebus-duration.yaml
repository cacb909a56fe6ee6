title: Service Bus returns a duration in its shortest form
check: normal-form
resources:
  - azurerm_servicebus_queue
  - azurerm_servicebus_topic
  - azurerm_servicebus_subscription
argument:
  - lock_duration
  - default_message_ttl
  - auto_delete_on_idle
  - duplicate_detection_history_time_window
let:
  duration: '"^P(?:0Y)?(?:0M)?(?:([0-9]+)D)?(?:T(?:([0-9]+)H)?(?:([0-9]+)M)?(?:([0-9]+)S)?)?$"'
  total: 'sum([for i, n in regex(duration, value) : coalesce(n, 0) * [86400, 3600, 60, 1][i]])'
  in_full: >-
    format("P%dDT%dH%dM%dS", floor(total / 86400), floor(total % 86400 / 3600), floor(total % 3600 / 60), total % 60)
  without_zeros(text): trimsuffix(replace(text, "/([A-Z])(?:0[DHMS])+/", "$1"), "T")
when: matches(value, duration) && matches(value, "[1-9]")
stored: without_zeros(in_full)
effect: update
message: >-
  Every plan will change ${argument} of ${address}: Service Bus reads ${quote(value)} back as ${quote(stored)}.
  Write it that way.
explanation: >-
  Service Bus stores a length of time, and writes it back in days, hours, minutes and seconds without
  the zero parts. The provider compares the two spellings as text.
fixes: [write, ignore]
evidence:
  - basis: report
    url: https://github.com/hashicorp/terraform-provider-azurerm/issues/23813
    note: A full ISO 8601 duration differs from the shortened form that Azure stores.
  - basis: source
    url: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/internal/services/servicebus/servicebus_queue_resource.go
    note: The duration arguments have no diff suppression.
examples:
  bad:
    - |
      variable "namespace_id" {}

      resource "azurerm_servicebus_queue" "orders" {
        name          = "orders"
        namespace_id  = var.namespace_id
        lock_duration = "PT60S"
      }
    - |
      variable "namespace_id" {}

      resource "azurerm_servicebus_queue" "orders" {
        name                = "orders"
        namespace_id        = var.namespace_id
        default_message_ttl = "PT36H"
      }
    - |
      variable "namespace_id" {}

      resource "azurerm_servicebus_queue" "orders" {
        name          = "orders"
        namespace_id  = var.namespace_id
        lock_duration = "P0DT0H0M30S"
      }
    - |
      variable "namespace_id" {}

      resource "azurerm_servicebus_queue" "orders" {
        name                = "orders"
        namespace_id        = var.namespace_id
        default_message_ttl = "PT240H"
      }
  good:
    - |
      variable "namespace_id" {}

      resource "azurerm_servicebus_queue" "orders" {
        name          = "orders"
        namespace_id  = var.namespace_id
        lock_duration = "PT1M"
      }
    - |
      variable "namespace_id" {}

      resource "azurerm_servicebus_queue" "orders" {
        name                                    = "orders"
        namespace_id                            = var.namespace_id
        lock_duration                           = "PT1M30S"
        default_message_ttl                     = "P10D"
        auto_delete_on_idle                     = "P10675199DT2H48M5.4775807S"
        duplicate_detection_history_time_window = "PT10M"
      }
