title: Auto-inflate moves the capacity of an Event Hubs namespace
check: outside-owner
resources: azurerm_eventhub_namespace
argument: capacity
presence: any
when: self.auto_inflate_enabled == true && self.maximum_throughput_units > coalesce(value, 1)
severity: info
effect: update
message: >-
  Whenever load has made auto-inflate raise capacity of ${address}, the next apply will put it back to
  ${coalesce(value, 1)}. Add capacity to ignore_changes, unless you want applies to scale the namespace down.
explanation: >-
  Auto-inflate adds throughput units under load. `capacity` defaults to 1 and is not computed, so leaving
  it out does not help.
fixes:
  - ignore
evidence:
  - basis: report
    url: https://github.com/hashicorp/terraform-provider-azurerm/issues/32391
    note: >-
      With auto-inflate on and no `capacity`, every plan takes it back to 1 and Azure raises it again.
examples:
  bad: |
    resource "azurerm_eventhub_namespace" "main" {
      name                     = "shop-events"
      resource_group_name      = "shop"
      location                 = "westeurope"
      sku                      = "Standard"
      auto_inflate_enabled     = true
      maximum_throughput_units = 10
    }
  good:
    - |
      resource "azurerm_eventhub_namespace" "main" {
        name                     = "shop-events"
        resource_group_name      = "shop"
        location                 = "westeurope"
        sku                      = "Standard"
        auto_inflate_enabled     = true
        maximum_throughput_units = 10

        lifecycle {
          ignore_changes = [capacity]
        }
      }
    - |
      resource "azurerm_eventhub_namespace" "main" {
        name                = "shop-events"
        resource_group_name = "shop"
        location            = "westeurope"
        sku                 = "Standard"
        capacity            = 2
      }
    - |
      resource "azurerm_eventhub_namespace" "main" {
        name                     = "shop-events"
        resource_group_name      = "shop"
        location                 = "westeurope"
        sku                      = "Standard"
        capacity                 = 10
        auto_inflate_enabled     = true
        maximum_throughput_units = 10
      }
