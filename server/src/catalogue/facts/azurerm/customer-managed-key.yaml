title: A resource removes the customer-managed key that another one sets
check: two-owners
argument: customer_managed_key
presence: absent
effect: update
message: >-
  Every plan will take the customer-managed key off ${address}: ${other_address} sets it, and leaving
  ${argument} out means no key. Add ${argument} to ignore_changes.
explanation: >-
  The key is read back into an argument of the encrypted resource that is not computed. The provider's
  own examples pair the standalone resource with `ignore_changes`. A Service Bus namespace cannot drop
  its key, so there the plan replaces the namespace.
fixes:
  - ignore
cases:
  - resources: azurerm_storage_account
    versions:
      from: 3.0.0
    other:
      resources: azurerm_storage_account_customer_managed_key
      same:
        other.storage_account_id: ref.id
  - resources: azurerm_cognitive_account
    versions:
      from: 3.25.0
    other:
      resources: azurerm_cognitive_account_customer_managed_key
      same:
        other.cognitive_account_id: ref.id
  - resources: azurerm_servicebus_namespace
    other:
      resources: azurerm_servicebus_namespace_customer_managed_key
      same:
        other.namespace_id: ref.id
    effect: replace
    message: >-
      ${address} will be replaced at every apply: ${other_address} sets a customer-managed key, leaving
      ${argument} out means no key, and a namespace cannot drop its key. Add ${argument} to ignore_changes.
  - resources: azurerm_mssql_server
    argument: transparent_data_encryption_key_vault_key_id
    versions:
      from: 3.56.0
    other:
      resources: azurerm_mssql_server_transparent_data_encryption
      same:
        other.server_id: ref.id
    when: other.key_vault_key_id != null
evidence:
  - basis: docs
    url: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/website/docs/r/storage_account.html.markdown
    note: Asks for `ignore_changes` on the block when the standalone resource is used.
  - basis: source
    url: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/internal/services/cognitive/cognitive_account_resource.go
    note: The block is optional, not computed, and filled by the read.
  - basis: source
    url: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/internal/services/servicebus/servicebus_namespace_resource.go
    note: Removing the block forces a new namespace.
  - basis: docs
    url: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/website/docs/r/mssql_server_transparent_data_encryption.html.markdown
    note: The example ignores the server's key argument.
examples:
  bad:
    - |
      variable "key_id" {}

      resource "azurerm_storage_account" "main" {
        name                     = "shopfiles"
        resource_group_name      = "shop"
        location                 = "westeurope"
        account_tier             = "Standard"
        account_replication_type = "LRS"

        identity {
          type = "SystemAssigned"
        }
      }

      resource "azurerm_storage_account_customer_managed_key" "main" {
        storage_account_id = azurerm_storage_account.main.id
        key_vault_key_id   = var.key_id
      }
    - |
      variable "key_id" {}

      resource "azurerm_cognitive_account" "main" {
        name                  = "shop"
        resource_group_name   = "shop"
        location              = "westeurope"
        kind                  = "OpenAI"
        sku_name              = "S0"
        custom_subdomain_name = "shop"

        identity {
          type = "SystemAssigned"
        }
      }

      resource "azurerm_cognitive_account_customer_managed_key" "main" {
        cognitive_account_id = azurerm_cognitive_account.main.id
        key_vault_key_id     = var.key_id
      }
    - |
      variable "key_id" {}

      resource "azurerm_servicebus_namespace" "main" {
        name                         = "shop-orders"
        resource_group_name          = "shop"
        location                     = "westeurope"
        sku                          = "Premium"
        capacity                     = 1
        premium_messaging_partitions = 1

        identity {
          type = "SystemAssigned"
        }
      }

      resource "azurerm_servicebus_namespace_customer_managed_key" "main" {
        namespace_id     = azurerm_servicebus_namespace.main.id
        key_vault_key_id = var.key_id
      }
    - |
      variable "password" {}

      resource "azurerm_mssql_server" "main" {
        name                         = "shop"
        resource_group_name          = "shop"
        location                     = "westeurope"
        version                      = "12.0"
        administrator_login          = "shop"
        administrator_login_password = var.password

        identity {
          type = "SystemAssigned"
        }
      }

      resource "azurerm_mssql_server_transparent_data_encryption" "main" {
        server_id        = azurerm_mssql_server.main.id
        key_vault_key_id = "https://shop.vault.azure.net/keys/sql/0123456789abcdef0123456789abcdef"
      }
  good:
    - |
      variable "key_id" {}

      resource "azurerm_storage_account" "main" {
        name                     = "shopfiles"
        resource_group_name      = "shop"
        location                 = "westeurope"
        account_tier             = "Standard"
        account_replication_type = "LRS"

        identity {
          type = "SystemAssigned"
        }

        lifecycle {
          ignore_changes = [customer_managed_key]
        }
      }

      resource "azurerm_storage_account_customer_managed_key" "main" {
        storage_account_id = azurerm_storage_account.main.id
        key_vault_key_id   = var.key_id
      }
    - |
      variable "password" {}

      resource "azurerm_mssql_server" "main" {
        name                         = "shop"
        resource_group_name          = "shop"
        location                     = "westeurope"
        version                      = "12.0"
        administrator_login          = "shop"
        administrator_login_password = var.password

        identity {
          type = "SystemAssigned"
        }
      }

      resource "azurerm_mssql_server_transparent_data_encryption" "main" {
        server_id = azurerm_mssql_server.main.id
      }
