title: The provider sorts the replications of a container registry
check: order
resources: azurerm_container_registry
argument: georeplications
versions: { from: 3.7.0 }
sortBy: lower(replace(item.location, " ", ""))
effect: update
fixes:
  - title: Sort the replications by location
    safe: true
    steps: [{ sort: value }]
  - ignore
message: >-
  Every plan will reorder the georeplications of ${address}: the provider reads them back sorted by location. Write
  them in that order.
explanation: >-
  The blocks are a list, and the read sorts them by the short name of the region.
evidence:
  - basis: docs
    url: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/website/docs/r/container_registry.html.markdown
    note: >-
      Expects the blocks in alphabetic order of location.
  - basis: source
    url: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/internal/services/containers/container_registry_resource.go
    note: >-
      The read has sorted by the normalised location since 3.7.0.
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

      resource "azurerm_container_registry" "main" {
        name                = "shopimages"
        resource_group_name = "shop"
        location            = "westeurope"
        sku                 = "Premium"

        georeplications {
          location = "northeurope"
        }

        georeplications {
          location = "eastus"
        }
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

      resource "azurerm_container_registry" "main" {
        name                = "shopimages"
        resource_group_name = "shop"
        location            = "westeurope"
        sku                 = "Premium"

        georeplications {
          location = "East US"
        }

        georeplications {
          location = "northeurope"
        }
      }
