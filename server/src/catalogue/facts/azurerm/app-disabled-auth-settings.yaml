title: The provider drops auth settings that are switched off
check: version-bug
resources:
  - azurerm_linux_web_app
  - azurerm_linux_web_app_slot
  - azurerm_windows_web_app
  - azurerm_windows_web_app_slot
  - azurerm_linux_function_app
  - azurerm_linux_function_app_slot
  - azurerm_windows_function_app
  - azurerm_windows_function_app_slot
argument: auth_settings
versions: { from: 3.45.0, fixed: 4.49.0 }
when: self.auth_settings.enabled == false
effect: update
fixes:
  - upgrade
  - title: Remove the auth_settings block
    unsafe: If the app still has authentication on, apply the block once first.
    steps: [{ remove: value }]
  - ignore
message: >-
  Every plan will add auth_settings to ${address} again: ${version} reads a block with enabled = false as no block.
  Leave the block out when it is off. Fixed in 4.49.0.
explanation: >-
  From 3.45.0 the read stores `auth_settings` only when authentication is on. From 4.49.0 it stores the block either
  way.
evidence:
  - basis: source
    url: https://github.com/hashicorp/terraform-provider-azurerm/blob/428f6a875b330c7f2d722a46680d12aec053e186/internal/services/appservice/helpers/shared_schema.go
    note: >-
      `FlattenAuthSettings` returns no block unless it is enabled, as it has since 3.45.0.
  - basis: source
    url: https://github.com/hashicorp/terraform-provider-azurerm/commit/73c609fc6987a43d6f45223816b48b039c26a5af
    note: >-
      Stores the disabled block, in 4.49.0.
  - basis: report
    url: https://github.com/pagopa/terraform-azurerm-v3/commit/878183c8cad0f1c40e30383ce3ea3b9773ab6f21
    note: >-
      Removes the disabled block from a function app to end its drift.
examples:
  bad:
    - |
      terraform {
        required_providers {
          azurerm = {
            source  = "hashicorp/azurerm"
            version = "4.20.0"
          }
        }
      }

      variable "plan_id" {}

      resource "azurerm_linux_web_app" "main" {
        name                = "shop"
        resource_group_name = "shop"
        location            = "westeurope"
        service_plan_id     = var.plan_id

        site_config {}

        auth_settings {
          enabled = false
        }
      }
  good:
    - |
      terraform {
        required_providers {
          azurerm = {
            source  = "hashicorp/azurerm"
            version = "4.49.0"
          }
        }
      }

      variable "plan_id" {}

      resource "azurerm_linux_web_app" "main" {
        name                = "shop"
        resource_group_name = "shop"
        location            = "westeurope"
        service_plan_id     = var.plan_id

        site_config {}

        auth_settings {
          enabled = false
        }
      }
    - |
      terraform {
        required_providers {
          azurerm = {
            source  = "hashicorp/azurerm"
            version = "4.20.0"
          }
        }
      }

      variable "plan_id" {}

      resource "azurerm_linux_web_app" "main" {
        name                = "shop"
        resource_group_name = "shop"
        location            = "westeurope"
        service_plan_id     = var.plan_id

        site_config {}

        auth_settings {
          enabled = true
        }
      }
