title: A virtual network and a DNS servers resource set different servers
check: two-owners
resources: azurerm_virtual_network
argument: dns_servers
other:
  resources: azurerm_virtual_network_dns_servers
  same:
    other.virtual_network_id: ref.id
# The order counts, which `differs` overlooks.
when: differs(value, concat(other.dns_servers, [])) || value != concat(other.dns_servers, [])
effect: update
message: >-
  The DNS servers will flip at every apply: ${address} and ${other_address} each write the whole list.
  Keep it in one of them.
explanation: >-
  A network has one ordered list of DNS servers. When `dns_servers` is left out of the network, the network leaves
  that list alone; an empty list clears it.
fixes:
  - title: Leave the DNS servers to ${other_address}
    unsafe: The servers that only the network lists are no longer used.
    steps:
      - remove: value
  - ignore
evidence:
  - basis: docs
    url: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/website/docs/r/virtual_network_dns_servers.html.markdown
    note: Says that inline DNS servers and this resource overwrite each other.
  - basis: source
    url: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/internal/services/network/virtual_network_resource.go
    note: '`dns_servers` is optional and computed, and is read from the network.'
examples:
  bad:
    - |
      resource "azurerm_virtual_network" "main" {
        name                = "main"
        resource_group_name = "shop"
        location            = "westeurope"
        address_space       = ["10.0.0.0/16"]
        dns_servers         = ["10.0.0.4"]
      }

      resource "azurerm_virtual_network_dns_servers" "main" {
        virtual_network_id = azurerm_virtual_network.main.id
        dns_servers        = ["10.0.0.5"]
      }
    - |
      resource "azurerm_virtual_network" "main" {
        name                = "main"
        resource_group_name = "shop"
        location            = "westeurope"
        address_space       = ["10.0.0.0/16"]
        dns_servers         = ["10.0.0.4", "10.0.0.5"]
      }

      resource "azurerm_virtual_network_dns_servers" "main" {
        virtual_network_id = azurerm_virtual_network.main.id
        dns_servers        = ["10.0.0.5", "10.0.0.4"]
      }
  good:
    - |
      resource "azurerm_virtual_network" "main" {
        name                = "main"
        resource_group_name = "shop"
        location            = "westeurope"
        address_space       = ["10.0.0.0/16"]
      }

      resource "azurerm_virtual_network_dns_servers" "main" {
        virtual_network_id = azurerm_virtual_network.main.id
        dns_servers        = ["10.0.0.5"]
      }
    - |
      resource "azurerm_virtual_network" "main" {
        name                = "main"
        resource_group_name = "shop"
        location            = "westeurope"
        address_space       = ["10.0.0.0/16"]
        dns_servers         = ["10.0.0.5"]
      }

      resource "azurerm_virtual_network_dns_servers" "main" {
        virtual_network_id = azurerm_virtual_network.main.id
        dns_servers        = ["10.0.0.5"]
      }
    - |
      resource "azurerm_virtual_network" "main" {
        name                = "main"
        resource_group_name = "shop"
        location            = "westeurope"
        address_space       = ["10.0.0.0/16"]
        dns_servers         = []
      }

      resource "azurerm_virtual_network_dns_servers" "main" {
        virtual_network_id = azurerm_virtual_network.main.id
      }
