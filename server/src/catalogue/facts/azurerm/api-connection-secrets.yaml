title: Azure never returns the secret parameters of an API connection
check: write-only
resources: azurerm_api_connection
argument: parameter_values.*
when: >-
  matches(key, "(?i)(password|secret|connectionstring|accesskey|sharedkey|api_?key|privatekey|passphrase)$")
effect: update
message: >-
  Every plan will set the parameter ${key} of ${address} again: Azure returns only the parameters that
  are not secret. Add parameter_values to ignore_changes.
explanation: >-
  The provider fills `parameter_values` from the non-secret parameters that Azure returns. Before 4.22.0
  the difference also replaced the connection. Ignore the whole map, not the one key: a change to another parameter
  would be sent without the secret. Changing a parameter then takes `terraform apply -replace`.
fixes:
  - title: Add parameter_values to ignore_changes
    unsafe: Later changes to any parameter are applied only when the connection is replaced.
    steps:
      - ignore: [self.parameter_values]
cases:
  - versions: { fixed: 4.22.0 }
    effect: replace
    message: >-
      ${address} will be replaced at every apply: Azure does not return its secret parameter ${key}, and ${version}
      cannot change parameters in place. Add parameter_values to ignore_changes.
  - {}
evidence:
  - basis: docs
    url: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/website/docs/r/api_connection.html.markdown
    note: Says that sensitive parameters are not returned, and ignores them in the example.
  - basis: source
    url: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/internal/services/connections/api_connection_resource.go
    note: The read uses the non-secret parameter values alone, and the update sends the planned map as a whole.
  - basis: changelog
    url: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/CHANGELOG-v4.md
    note: >-
      From 4.22.0, `parameter_values` no longer forces a new connection.
examples:
  bad:
    - |
      variable "managed_api_id" {}
      variable "connection_string" {}

      resource "azurerm_api_connection" "orders" {
        name                = "orders"
        resource_group_name = "shop"
        managed_api_id      = var.managed_api_id

        parameter_values = {
          connectionString = var.connection_string
        }
      }
    - |
      terraform {
        required_providers {
          azurerm = {
            source  = "hashicorp/azurerm"
            version = "4.21.0"
          }
        }
      }

      variable "managed_api_id" {}
      variable "connection_string" {}

      resource "azurerm_api_connection" "orders" {
        name                = "orders"
        resource_group_name = "shop"
        managed_api_id      = var.managed_api_id

        parameter_values = {
          connectionString = var.connection_string
        }
      }
  good:
    - |
      variable "managed_api_id" {}
      variable "connection_string" {}

      resource "azurerm_api_connection" "orders" {
        name                = "orders"
        resource_group_name = "shop"
        managed_api_id      = var.managed_api_id

        parameter_values = {
          connectionString = var.connection_string
        }

        lifecycle {
          ignore_changes = [parameter_values]
        }
      }
    - |
      variable "managed_api_id" {}

      resource "azurerm_api_connection" "orders" {
        name                = "orders"
        resource_group_name = "shop"
        managed_api_id      = var.managed_api_id

        parameter_values = {
          accountName = "shopfiles"
        }
      }
