title: A virtual network reads back the range that its address pool gave it
check: version-bug
resources: azurerm_virtual_network
argument: address_space
presence: absent
versions: { from: 4.32.0, fixed: 4.37.0 }
when: length(self.ip_address_pool) > 0
effect: update
fixes: [upgrade, ignore]
message: >-
  Every plan will remove the address_space of ${address}: its pool assigns one, and ${version} takes that for a
  change. Fixed in 4.37.0.
explanation: >-
  A network with `ip_address_pool` sets no range of its own, but Azure returns the one that it assigned.
evidence:
  - basis: source
    url: https://github.com/hashicorp/terraform-provider-azurerm/commit/e7638707697aa7865469e4422cfee54e5e698162
    note: >-
      Suppresses the diff of `address_space` when a pool is used.
examples:
  bad:
    - |
      terraform {
        required_providers {
          azurerm = {
            source  = "hashicorp/azurerm"
            version = "4.35.0"
          }
        }
      }

      variable "pool_id" {}

      resource "azurerm_virtual_network" "main" {
        name                = "shop"
        resource_group_name = "shop"
        location            = "westeurope"

        ip_address_pool {
          id                     = var.pool_id
          number_of_ip_addresses = "256"
        }
      }
  good:
    - |
      terraform {
        required_providers {
          azurerm = {
            source  = "hashicorp/azurerm"
            version = "4.37.0"
          }
        }
      }

      variable "pool_id" {}

      resource "azurerm_virtual_network" "main" {
        name                = "shop"
        resource_group_name = "shop"
        location            = "westeurope"

        ip_address_pool {
          id                     = var.pool_id
          number_of_ip_addresses = "256"
        }
      }
