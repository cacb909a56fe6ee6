title: Two resources write the same single setting
check: two-owners
effect: update
message: >-
  ${address} and ${other_address} will overwrite each other at every apply: both manage the same setting
  of the same parent, with different values. Merge them into one resource.
explanation: >-
  These resources stand for a setting that always exists once on its parent, so a second resource does
  not add to the first. The one that is applied last wins, and the other shows a change in the next plan.
cases:
  - resources: azurerm_postgresql_flexible_server_configuration
    argument: value
    other:
      resources: self
      same:
        other.server_id: self.server_id
        other.name: self.name
    when: differs(self.value, other.value)
  - resources: azurerm_mysql_flexible_server_configuration
    argument: value
    other:
      resources: self
      same:
        other.server_name: self.server_name
        other.resource_group_name: self.resource_group_name
        other.name: self.name
    when: differs(self.value, other.value)
  - resources: azurerm_virtual_network_dns_servers
    argument: dns_servers
    other:
      resources: self
      same:
        other.virtual_network_id: self.virtual_network_id
    # The order counts, which `differs` overlooks.
    when: differs(value, other.dns_servers) || value != other.dns_servers
  - resources: azurerm_storage_account_network_rules
    argument: storage_account_id
    other:
      resources: self
      same:
        other.storage_account_id: self.storage_account_id
    let:
      lists_differ(name): differs(concat(self[name], []), concat(other[name], []))
    when: >-
      differs(self.default_action, other.default_action) || lists_differ("ip_rules") ||
      lists_differ("virtual_network_subnet_ids")
    changes:
      - default_action
      - ip_rules
      - virtual_network_subnet_ids
  - resources: azurerm_storage_account_static_website
    argument: [index_document, error_404_document]
    presence: any
    once: true
    other:
      resources: self
      same:
        other.storage_account_id: self.storage_account_id
    when: differs(value, other[key])
evidence:
  - basis: docs
    url: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/website/docs/r/storage_account_network_rules.html.markdown
    note: Warns of spurious changes when an account has more than one.
  - basis: source
    url: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/internal/services/postgres/postgresql_flexible_server_configuration_resource.go
    note: Creation writes the parameter without checking whether another resource manages it.
  - basis: source
    url: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/internal/services/mysql/mysql_flexible_server_configuration_resource.go
    note: The same for MySQL.
  - basis: source
    url: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/internal/services/network/virtual_network_dns_servers_resource.go
    note: The same for the DNS servers of a network.
  - basis: source
    url: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/internal/services/storage/storage_account_static_website_resource.go
    note: The same for a static website.
examples:
  bad:
    - |
      variable "server_id" {}

      resource "azurerm_postgresql_flexible_server_configuration" "vector" {
        server_id = var.server_id
        name      = "azure.extensions"
        value     = "VECTOR"
      }

      resource "azurerm_postgresql_flexible_server_configuration" "crypto" {
        server_id = var.server_id
        name      = "azure.extensions"
        value     = "PGCRYPTO"
      }
    - |
      resource "azurerm_mysql_flexible_server_configuration" "web" {
        resource_group_name = "shop"
        server_name         = "shop"
        name                = "wait_timeout"
        value               = "60"
      }

      resource "azurerm_mysql_flexible_server_configuration" "batch" {
        resource_group_name = "shop"
        server_name         = "shop"
        name                = "wait_timeout"
        value               = "600"
      }
    - |
      resource "azurerm_virtual_network" "main" {
        name                = "main"
        resource_group_name = "shop"
        location            = "westeurope"
        address_space       = ["10.0.0.0/16"]
      }

      resource "azurerm_virtual_network_dns_servers" "first" {
        virtual_network_id = azurerm_virtual_network.main.id
        dns_servers        = ["10.0.0.4"]
      }

      resource "azurerm_virtual_network_dns_servers" "second" {
        virtual_network_id = azurerm_virtual_network.main.id
        dns_servers        = ["10.0.0.5"]
      }
    - |
      resource "azurerm_storage_account" "main" {
        name                     = "shopfiles"
        resource_group_name      = "shop"
        location                 = "westeurope"
        account_tier             = "Standard"
        account_replication_type = "LRS"
      }

      resource "azurerm_storage_account_network_rules" "office" {
        storage_account_id = azurerm_storage_account.main.id
        default_action     = "Deny"
        ip_rules           = ["203.0.113.7"]
      }

      resource "azurerm_storage_account_network_rules" "build" {
        storage_account_id = azurerm_storage_account.main.id
        default_action     = "Deny"
        ip_rules           = ["198.51.100.7"]
      }
    - |
      variable "account_id" {}

      resource "azurerm_storage_account_static_website" "shop" {
        storage_account_id = var.account_id
        index_document     = "index.html"
      }

      resource "azurerm_storage_account_static_website" "docs" {
        storage_account_id = var.account_id
        index_document     = "docs.html"
      }
    - |
      resource "azurerm_virtual_network" "main" {
        name                = "main"
        resource_group_name = "shop"
        location            = "westeurope"
        address_space       = ["10.0.0.0/16"]
      }

      resource "azurerm_virtual_network_dns_servers" "first" {
        virtual_network_id = azurerm_virtual_network.main.id
        dns_servers        = ["10.0.0.4", "10.0.0.5"]
      }

      resource "azurerm_virtual_network_dns_servers" "second" {
        virtual_network_id = azurerm_virtual_network.main.id
        dns_servers        = ["10.0.0.5", "10.0.0.4"]
      }
    - |
      variable "account_id" {}

      resource "azurerm_storage_account_static_website" "shop" {
        storage_account_id = var.account_id
        index_document     = "index.html"
      }

      resource "azurerm_storage_account_static_website" "docs" {
        storage_account_id = var.account_id
        index_document     = "index.html"
        error_404_document = "404.html"
      }
  good:
    - |
      variable "server_id" {}

      resource "azurerm_postgresql_flexible_server_configuration" "extensions" {
        server_id = var.server_id
        name      = "azure.extensions"
        value     = "VECTOR,PGCRYPTO"
      }
    - |
      variable "server_id" {}

      resource "azurerm_postgresql_flexible_server_configuration" "extensions" {
        server_id = var.server_id
        name      = "azure.extensions"
        value     = "VECTOR"
      }

      resource "azurerm_postgresql_flexible_server_configuration" "connections" {
        server_id = var.server_id
        name      = "max_connections"
        value     = "200"
      }
