title: API Management and its custom domain resource set different host names
check: two-owners
resources: azurerm_api_management
argument: hostname_configuration
other:
  resources: azurerm_api_management_custom_domain
  same:
    other.api_management_id: ref.id
let:
  hosts(endpoints, gateway): >-
    concat(gateway, endpoints.management, endpoints.portal, endpoints.developer_portal, endpoints.scm)
  inline_names: >-
    [for i in hosts(self.hostname_configuration, self.hostname_configuration.proxy) : i.host_name]
when: >-
  anytrue([for h in hosts(other, other.gateway) : lacks(inline_names, h.host_name)])
effect: update
message: >-
  The host names of ${address} will flip at every apply: hostname_configuration and ${other_address} each
  write all of them. Keep them in one place.
explanation: >-
  A service has one list of host names for all of its endpoints. Each of the two owners replaces the whole
  list.
fixes:
  - title: Leave the host names to ${other_address}
    unsafe: Host names that only the inline block lists stop being served.
    steps:
      - remove: value
  - ignore
evidence:
  - basis: docs
    url: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/website/docs/r/api_management_custom_domain.html.markdown
    note: Says that the two ways of managing custom domains conflict.
  - basis: source
    url: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/internal/services/apimanagement/api_management_resource.go
    note: The read stores the host names of the service in `hostname_configuration`.
examples:
  bad: |
    variable "certificate_id" {}

    resource "azurerm_api_management" "main" {
      name                = "shop"
      resource_group_name = "shop"
      location            = "westeurope"
      publisher_name      = "Shop"
      publisher_email     = "api@example.com"
      sku_name            = "Developer_1"

      hostname_configuration {
        developer_portal {
          host_name                = "docs.example.com"
          key_vault_certificate_id = var.certificate_id
        }
      }
    }

    resource "azurerm_api_management_custom_domain" "main" {
      api_management_id = azurerm_api_management.main.id

      gateway {
        host_name                = "api.example.com"
        key_vault_certificate_id = var.certificate_id
      }
    }
  good: |
    variable "certificate_id" {}

    resource "azurerm_api_management" "main" {
      name                = "shop"
      resource_group_name = "shop"
      location            = "westeurope"
      publisher_name      = "Shop"
      publisher_email     = "api@example.com"
      sku_name            = "Developer_1"
    }

    resource "azurerm_api_management_custom_domain" "main" {
      api_management_id = azurerm_api_management.main.id

      gateway {
        host_name                = "api.example.com"
        key_vault_certificate_id = var.certificate_id
      }
    }
