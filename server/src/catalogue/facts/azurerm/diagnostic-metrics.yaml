title: Azure returns the metric categories that a diagnostic setting leaves out
check: version-bug
resources: azurerm_monitor_diagnostic_setting
argument: metric
presence: absent
versions:
  from: 2.0.0
  fixed: 4.31.0
let:
  app_services: >-
    ["linux_web_app", "windows_web_app", "linux_function_app", "windows_function_app"]
  network_services: >-
    ["virtual_network", "public_ip", "firewall", "application_gateway"]
  data_services: >-
    ["storage_account", "mssql_database", "postgresql_flexible_server", "eventhub_namespace",
    "servicebus_namespace", "data_factory"]
  other_services: >-
    ["key_vault", "kubernetes_cluster", "container_registry", "api_management"]
  is_one_of(services, name): >-
    matches(name, "^(data[.])?azurerm_(${join("|", services)})[.]id$")
when: >-
  anytrue([for r in references(self.target_resource_id) :
  is_one_of(concat(app_services, network_services, data_services, other_services), r)])
effect: update
message: >-
  Every plan will remove a disabled metric block from ${address}: Azure lists every metric category of
  the target, and ${version} treats the unused ones as a change. Fixed in 4.31.0.
explanation: >-
  A diagnostic setting always has an entry for each metric category of its target, switched on or off.
  Before 4.31.0 `metric` was not computed, so a setting with logs alone kept trying to remove them. Targets
  without metrics are not affected.
fixes:
  - upgrade
  - ignore
evidence:
  - basis: report
    url: https://github.com/hashicorp/terraform-provider-azurerm/pull/29406
    note: Describes the endless removal of `metric`, and makes it computed.
  - basis: source
    url: https://github.com/hashicorp/terraform-provider-azurerm/blob/4b6b37c8de9b9c9cb18ca89440ac9e8a93305ac3/internal/services/monitor/monitor_diagnostic_setting_resource.go
    note: Before 4.31.0 the read stores disabled categories too, in a block that is not computed.
examples:
  bad: |
    terraform {
      required_providers {
        azurerm = {
          source  = "hashicorp/azurerm"
          version = "4.20.0"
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
      name                       = "audit"
      target_resource_id         = azurerm_key_vault.main.id
      log_analytics_workspace_id = var.workspace_id

      enabled_log {
        category = "AuditEvent"
      }
    }
  good:
    - |
      terraform {
        required_providers {
          azurerm = {
            source  = "hashicorp/azurerm"
            version = "4.31.0"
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
        name                       = "audit"
        target_resource_id         = azurerm_key_vault.main.id
        log_analytics_workspace_id = var.workspace_id

        enabled_log {
          category = "AuditEvent"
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

        metric {
          category = "AllMetrics"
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

      variable "workspace_id" {}

      resource "azurerm_network_security_group" "web" {
        name                = "web"
        resource_group_name = "shop"
        location            = "westeurope"
      }

      resource "azurerm_monitor_diagnostic_setting" "audit" {
        name                       = "audit"
        target_resource_id         = azurerm_network_security_group.web.id
        log_analytics_workspace_id = var.workspace_id

        enabled_log {
          category = "NetworkSecurityGroupEvent"
        }
      }
