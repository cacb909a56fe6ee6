title: The provider reads the _id index of a Mongo collection as unique
check: platform
resources: azurerm_cosmosdb_mongo_collection
argument: index.unique
presence: any
other:
  resources: azurerm_cosmosdb_account
  same:
    other.name: self.account_name
when: >-
  value != true && length(block.keys) == 1 && contains(block.keys, "_id") &&
  anytrue([for capability in other.capabilities : capability.name == "EnableMongo"])
changes: [index]
effect: update
fixes:
  - title: Set unique = true
    safe: true
    steps: [{ set: value, to: 'true' }]
  - ignore
message: >-
  Every plan will change the _id index of ${address}: the provider always reads it back as unique. Set unique =
  true.
explanation: >-
  The index on `_id` is unique whatever the configuration says. On an account with the `EnableMongo` capability the
  provider stores it that way.
evidence:
  - basis: source
    url: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/internal/services/cosmos/cosmosdb_mongo_collection_resource.go
    note: >-
      `flattenCosmosMongoCollectionIndex` sets `unique` for `_id`, while the argument defaults to false.
examples:
  bad:
    - |
      resource "azurerm_cosmosdb_account" "main" {
        name                = "shop"
        resource_group_name = "shop"
        location            = "westeurope"
        offer_type          = "Standard"
        kind                = "MongoDB"

        capabilities {
          name = "EnableMongo"
        }

        consistency_policy {
          consistency_level = "Session"
        }

        geo_location {
          location          = "westeurope"
          failover_priority = 0
        }
      }

      resource "azurerm_cosmosdb_mongo_collection" "orders" {
        name                = "orders"
        resource_group_name = "shop"
        account_name        = azurerm_cosmosdb_account.main.name
        database_name       = "shop"

        index {
          keys = ["_id"]
        }
      }
  good:
    - |
      resource "azurerm_cosmosdb_account" "main" {
        name                = "shop"
        resource_group_name = "shop"
        location            = "westeurope"
        offer_type          = "Standard"
        kind                = "MongoDB"

        capabilities {
          name = "EnableMongo"
        }

        consistency_policy {
          consistency_level = "Session"
        }

        geo_location {
          location          = "westeurope"
          failover_priority = 0
        }
      }

      resource "azurerm_cosmosdb_mongo_collection" "orders" {
        name                = "orders"
        resource_group_name = "shop"
        account_name        = azurerm_cosmosdb_account.main.name
        database_name       = "shop"

        index {
          keys   = ["_id"]
          unique = true
        }
      }
