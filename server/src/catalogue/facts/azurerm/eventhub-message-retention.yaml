title: One release does not read the message retention of an event hub
check: version-bug
resources: azurerm_eventhub
argument: message_retention
versions: { from: 4.37.0, fixed: 4.38.0 }
changes: [message_retention, retention_description]
effect: update
fixes: [upgrade]
message: >-
  Every plan will change the retention of ${address}: ${version} reads it back as a retention_description block.
  Fixed in 4.38.0.
explanation: >-
  Azure returns the retention in two forms. 4.37.0 added the second as a block that is not computed.
evidence:
  - basis: source
    url: https://github.com/hashicorp/terraform-provider-azurerm/commit/a6a00282f68a88844a2ea2fd75cc219e7f910b1d
    note: >-
      Ends the perpetual diff by making both forms computed.
examples:
  bad:
    - |
      terraform {
        required_providers {
          azurerm = {
            source  = "hashicorp/azurerm"
            version = "4.37.0"
          }
        }
      }

      variable "namespace_id" {}

      resource "azurerm_eventhub" "main" {
        name              = "orders"
        namespace_id      = var.namespace_id
        partition_count   = 2
        message_retention = 1
      }
  good:
    - |
      terraform {
        required_providers {
          azurerm = {
            source  = "hashicorp/azurerm"
            version = "4.38.0"
          }
        }
      }

      variable "namespace_id" {}

      resource "azurerm_eventhub" "main" {
        name              = "orders"
        namespace_id      = var.namespace_id
        partition_count   = 2
        message_retention = 1
      }
