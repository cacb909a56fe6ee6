title: A PostgreSQL flexible server adds a storage endpoint to its subnet
check: outside-owner
resources: azurerm_subnet
argument: service_endpoints
presence: any
versions: { fixed: 5.0.0 }
other:
  resources: azurerm_postgresql_flexible_server
  same:
    other.delegated_subnet_id: ref.id
when: '!anytrue([for endpoint in value : startswith(endpoint, "Microsoft.Storage")])'
once: true
severity: info
effect: update
fixes:
  - title: Add the Microsoft.Storage endpoint
    unsafe: If the subnet has lost the endpoint, this adds it again.
    steps: [{ set: value, to: 'concat(value, ["Microsoft.Storage"])' }]
  - ignore
message: >-
  While ${address} has the Microsoft.Storage endpoint that Azure adds for ${other_address}, every plan will remove
  it, though the server archives its log through it. List it in service_endpoints.
explanation: >-
  Azure adds the endpoint when the first server is made in a delegated subnet. The argument is not computed, and the
  files do not show whether an earlier apply has removed it.
evidence:
  - basis: report
    url: https://github.com/langchain-ai/terraform/commit/b8c5e2a4514c6c5d65576fed483e1a026a50282f
    note: >-
      Azure adds the endpoint minutes after it makes the server, and every plan offers to remove it.
  - basis: docs
    url: https://github.com/MicrosoftDocs/azure-databases-docs/blob/1299c6fbaaedb6bfb2ed2deb5eb4022396b8a079/articles/postgresql/network/concepts-networking-private.md
    note: >-
      Says that the endpoint routes the upload of the write-ahead log.
  - basis: source
    url: https://github.com/hashicorp/terraform-provider-azurerm/blob/755a67b898762816e079331dee03aa800c19abde/internal/services/network/subnet_resource.go
    note: >-
      `service_endpoints` is read back and not computed.
examples:
  bad:
    - |
      terraform {
        required_providers {
          azurerm = {
            source  = "hashicorp/azurerm"
            version = "~> 4.0"
          }
        }
      }

      resource "azurerm_subnet" "database" {
        name                 = "database"
        resource_group_name  = "shop"
        virtual_network_name = "shop"
        address_prefixes     = ["10.0.2.0/24"]
      }

      resource "azurerm_postgresql_flexible_server" "main" {
        name                = "shop"
        resource_group_name = "shop"
        location            = "westeurope"
        zone                = "1"
        delegated_subnet_id = azurerm_subnet.database.id
      }
  good:
    - |
      terraform {
        required_providers {
          azurerm = {
            source  = "hashicorp/azurerm"
            version = "~> 4.0"
          }
        }
      }

      resource "azurerm_subnet" "database" {
        name                 = "database"
        resource_group_name  = "shop"
        virtual_network_name = "shop"
        address_prefixes     = ["10.0.2.0/24"]
        service_endpoints    = ["Microsoft.Storage"]
      }

      resource "azurerm_postgresql_flexible_server" "main" {
        name                = "shop"
        resource_group_name = "shop"
        location            = "westeurope"
        zone                = "1"
        delegated_subnet_id = azurerm_subnet.database.id
      }
