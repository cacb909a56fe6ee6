title: An IoT hub undoes its standalone routes, endpoints and uploads
check: two-owners
resources: azurerm_iothub
once: true
effect: update
message: >-
  ${other_address} will be undone and applied again in turns: ${argument} of ${address} stands for all
  of them. Declare them all as resources of their own, or all inline.
explanation: >-
  Routes, endpoints and enrichments that are written inline are the whole list, and the hub removes the
  others. `file_upload` is not computed, so a hub removes the standalone upload settings even when it
  has no such block.
fixes:
  - ignore
cases:
  - argument: route
    other:
      resources: azurerm_iothub_route
      same: &same-hub
        other.iothub_name: self.name
        other.resource_group_name: self.resource_group_name
    when: 'lacks([for r in self.route : r.name], other.name)'
  - argument: endpoint
    other:
      resources:
        - azurerm_iothub_endpoint_eventhub
        - azurerm_iothub_endpoint_servicebus_queue
        - azurerm_iothub_endpoint_servicebus_topic
        - azurerm_iothub_endpoint_storage_container
        - azurerm_iothub_endpoint_cosmosdb_account
      same:
        other.iothub_id: ref.id
    when: 'lacks([for e in self.endpoint : e.name], other.name)'
  - argument: enrichment
    other:
      resources: azurerm_iothub_enrichment
      same: *same-hub
    when: 'lacks([for e in self.enrichment : e.key], other.key)'
  - argument: fallback_route
    other:
      resources: azurerm_iothub_fallback_route
      same: *same-hub
    let:
      disagree(inline, standalone): inline != null && differs(inline, standalone)
    when: >-
      disagree(self.fallback_route.enabled, other.enabled) ||
      disagree(self.fallback_route.endpoint_names, other.endpoint_names)
    message: >-
      The fallback route will flip at every apply: ${address} and ${other_address} both set it, and they
      differ. Keep it in one of them.
  - argument: fallback_route
    versions: { from: 4.0.0 }
    other:
      resources: azurerm_iothub_fallback_route
      same: *same-hub
    when: self.fallback_route.enabled == null && other.enabled == false
    message: >-
      The fallback route will flip at every apply: the block in ${address} turns it on by default, and
      ${other_address} turns it off. Keep it in one of them.
  - argument: file_upload
    presence: absent
    other:
      resources: azurerm_iothub_file_upload
      same:
        other.iothub_id: ref.id
    message: >-
      ${other_address} will be undone and applied again in turns: leaving file_upload out of ${address}
      means no uploads. Move the settings into the hub, or add file_upload to ignore_changes.
evidence:
  - basis: docs
    url: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/website/docs/r/iothub.html.markdown
    note: Warns of spurious changes for each of the five pairs.
  - basis: source
    url: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/internal/services/iothub/iothub_resource.go
    note: '`file_upload` is filled by the read and is not computed; the other four are computed.'
examples:
  bad:
    - |
      resource "azurerm_iothub" "main" {
        name                = "shop"
        resource_group_name = "shop"
        location            = "westeurope"

        sku {
          name     = "S1"
          capacity = 1
        }

        route {
          name           = "messages"
          source         = "DeviceMessages"
          endpoint_names = ["events"]
          enabled        = true
        }
      }

      resource "azurerm_iothub_route" "twins" {
        name                = "twins"
        resource_group_name = "shop"
        iothub_name         = azurerm_iothub.main.name
        source              = "TwinChangeEvents"
        endpoint_names      = ["events"]
        enabled             = true
      }
    - |
      variable "stream" {}
      variable "queue" {}

      resource "azurerm_iothub" "main" {
        name                = "shop"
        resource_group_name = "shop"
        location            = "westeurope"

        sku {
          name     = "S1"
          capacity = 1
        }

        endpoint {
          type              = "AzureIotHub.EventHub"
          name              = "stream"
          connection_string = var.stream
        }
      }

      resource "azurerm_iothub_endpoint_servicebus_queue" "orders" {
        name                = "orders"
        resource_group_name = "shop"
        iothub_id           = azurerm_iothub.main.id
        connection_string   = var.queue
      }
    - |
      resource "azurerm_iothub" "main" {
        name                = "shop"
        resource_group_name = "shop"
        location            = "westeurope"

        sku {
          name     = "S1"
          capacity = 1
        }

        enrichment {
          key            = "site"
          value          = "north"
          endpoint_names = ["events"]
        }
      }

      resource "azurerm_iothub_enrichment" "tier" {
        resource_group_name = "shop"
        iothub_name         = azurerm_iothub.main.name
        key                 = "tier"
        value               = "gold"
        endpoint_names      = ["events"]
      }
    - |
      resource "azurerm_iothub" "main" {
        name                = "shop"
        resource_group_name = "shop"
        location            = "westeurope"

        sku {
          name     = "S1"
          capacity = 1
        }

        fallback_route {
          enabled = false
        }
      }

      resource "azurerm_iothub_fallback_route" "main" {
        resource_group_name = "shop"
        iothub_name         = azurerm_iothub.main.name
        endpoint_names      = ["archive"]
        enabled             = true
      }
    - |
      variable "connection_string" {}

      resource "azurerm_iothub" "main" {
        name                = "shop"
        resource_group_name = "shop"
        location            = "westeurope"

        sku {
          name     = "S1"
          capacity = 1
        }
      }

      resource "azurerm_iothub_file_upload" "main" {
        iothub_id         = azurerm_iothub.main.id
        connection_string = var.connection_string
        container_name    = "uploads"
      }
    - |
      terraform {
        required_providers {
          azurerm = {
            source  = "hashicorp/azurerm"
            version = "4.0.0"
          }
        }
      }

      resource "azurerm_iothub" "main" {
        name                = "shop"
        resource_group_name = "shop"

        fallback_route {
          endpoint_names = ["events"]
        }
      }

      resource "azurerm_iothub_fallback_route" "main" {
        resource_group_name = "shop"
        iothub_name         = azurerm_iothub.main.name
        endpoint_names      = ["events"]
        enabled             = false
      }
  good:
    - |
      resource "azurerm_iothub" "main" {
        name                = "shop"
        resource_group_name = "shop"
        location            = "westeurope"

        sku {
          name     = "S1"
          capacity = 1
        }
      }

      resource "azurerm_iothub_route" "twins" {
        name                = "twins"
        resource_group_name = "shop"
        iothub_name         = azurerm_iothub.main.name
        source              = "TwinChangeEvents"
        endpoint_names      = ["events"]
        enabled             = true
      }
    - |
      variable "connection_string" {}

      resource "azurerm_iothub" "main" {
        name                = "shop"
        resource_group_name = "shop"
        location            = "westeurope"

        sku {
          name     = "S1"
          capacity = 1
        }

        lifecycle {
          ignore_changes = [file_upload]
        }
      }

      resource "azurerm_iothub_file_upload" "main" {
        iothub_id         = azurerm_iothub.main.id
        connection_string = var.connection_string
        container_name    = "uploads"
      }
