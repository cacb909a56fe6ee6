title: Some targets never return the destination type of a diagnostic setting
check: write-only
resources: azurerm_monitor_diagnostic_setting
argument: log_analytics_destination_type
let:
  app_services: >-
    ["linux_web_app", "windows_web_app", "linux_function_app", "windows_function_app"]
  other_services: >-
    ["key_vault", "container_registry", "automation_account", "bastion_host"]
  is_one_of(services, name): >-
    matches(name, "^(data[.])?azurerm_(${join("|", services)})[.]id$")
when: >-
  anytrue([for r in references(self.target_resource_id) :
  is_one_of(concat(app_services, other_services), r)])
effect: update
message: >-
  Every plan will set log_analytics_destination_type on ${address} again: Azure does not store it for
  this kind of target. Remove it.
explanation: >-
  Only some services let you choose between the shared and the dedicated tables. For key vaults, container
  registries, App Service apps, automation accounts and bastion hosts, Azure accepts the value and returns
  none.
fixes:
  - title: Remove log_analytics_destination_type
    unsafe: >-
      If Azure starts to offer the choice for this service, a new setting gets its default tables.
    steps:
      - remove: value
  - ignore
cases:
  - {}
  - presence: absent
    versions: { from: 3.40.0, fixed: 3.45.0 }
    message: >-
      Every plan will set log_analytics_destination_type on ${address} again: ${version} defaults it to
      "AzureDiagnostics", and Azure does not store it for this kind of target. Fixed in 3.45.0.
    fixes: [upgrade, ignore]
evidence:
  - basis: report
    url: https://github.com/hashicorp/terraform-provider-azurerm/pull/20203
    note: A key vault returns an empty type whichever value is sent, unlike a data factory.
  - basis: report
    url: https://github.com/hashicorp/terraform-provider-azurerm/issues/22406
    note: The same drift for a web app.
  - basis: report
    url: https://github.com/Azure/terraform-azurerm-avm-res-containerregistry-registry/issues/146
    note: The same for a container registry.
  - basis: report
    url: https://github.com/hashicorp/terraform-provider-azurerm/issues/8131
    note: Automation accounts and bastion hosts return null, while a firewall returns the type.
  - basis: source
    url: https://github.com/hashicorp/terraform-provider-azurerm/blob/9771a6d302c24af90bdf1c4025fc7cda6657a31c/internal/services/monitor/monitor_diagnostic_setting_resource.go
    note: >-
      In 3.44.1 the argument has a default, as it had from 3.40.0. In 3.45.0 it is computed.
examples:
  bad:
    - |
      variable "tenant_id" {}
      variable "workspace_id" {}

      resource "azurerm_key_vault" "main" {
        name                = "shop-secrets"
        resource_group_name = "shop"
        location            = "westeurope"
        tenant_id           = var.tenant_id
        sku_name            = "standard"
      }

      resource "azurerm_monitor_diagnostic_setting" "audit" {
        name                           = "audit"
        target_resource_id             = azurerm_key_vault.main.id
        log_analytics_workspace_id     = var.workspace_id
        log_analytics_destination_type = "Dedicated"

        enabled_log {
          category = "AuditEvent"
        }
      }
    - |
      terraform {
        required_providers {
          azurerm = {
            source  = "hashicorp/azurerm"
            version = "3.44.1"
          }
        }
      }

      variable "tenant_id" {}
      variable "workspace_id" {}

      resource "azurerm_key_vault" "main" {
        name                = "shop-secrets"
        resource_group_name = "shop"
        location            = "westeurope"
        tenant_id           = var.tenant_id
        sku_name            = "standard"
      }

      resource "azurerm_monitor_diagnostic_setting" "audit" {
        name                           = "audit"
        target_resource_id             = azurerm_key_vault.main.id
        log_analytics_workspace_id     = var.workspace_id

        enabled_log {
          category = "AuditEvent"
        }
      }
  good:
    - |
      variable "tenant_id" {}
      variable "workspace_id" {}

      resource "azurerm_key_vault" "main" {
        name                = "shop-secrets"
        resource_group_name = "shop"
        location            = "westeurope"
        tenant_id           = var.tenant_id
        sku_name            = "standard"
      }

      resource "azurerm_monitor_diagnostic_setting" "audit" {
        name                       = "audit"
        target_resource_id         = azurerm_key_vault.main.id
        log_analytics_workspace_id = var.workspace_id

        enabled_log {
          category = "AuditEvent"
        }
      }
    - |
      variable "workspace_id" {}

      resource "azurerm_data_factory" "main" {
        name                = "shop"
        resource_group_name = "shop"
        location            = "westeurope"
      }

      resource "azurerm_monitor_diagnostic_setting" "audit" {
        name                           = "audit"
        target_resource_id             = azurerm_data_factory.main.id
        log_analytics_workspace_id     = var.workspace_id
        log_analytics_destination_type = "Dedicated"

        enabled_log {
          category = "PipelineRuns"
        }
      }
