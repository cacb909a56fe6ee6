title: Azure puts a public IP with two zones in all three
check: platform
resources: azurerm_public_ip
argument: zones
versions: { from: 3.0.0 }
# An address from a prefix takes the zones of that prefix, which may be one.
when: >-
  length(distinct(value)) == 2 && alltrue([for zone in value : contains(["1", "2", "3"], tostring(zone))]) &&
  (self.public_ip_prefix_id == null || length(target(self.public_ip_prefix_id).zones) > 1)
effect: replace
message: >-
  ${address} will be replaced at every apply: Azure makes an address with two zones zone-redundant, and returns all
  three. List zones 1, 2 and 3.
explanation: >-
  A public IP lies in one zone or in all of them. The provider compares the list, and a change of zones forces a new
  address.
fixes:
  - title: List all three zones
    safe: true
    steps:
      - { set: value, to: '["1", "2", "3"]' }
evidence:
  - basis: report
    url: https://github.com/hashicorp/terraform-provider-azurerm/issues/16470
    note: Zones 1 and 2 become three zones, and the next apply replaces the address.
  - basis: report
    url: https://github.com/hashicorp/terraform-provider-azurerm/pull/19305
    note: The provider's own tests list all three zones to end the replacement.
  - basis: source
    url: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/internal/services/network/public_ip_resource.go
    note: The read stores the zones as Azure returns them, and they force replacement.
examples:
  bad:
    - |
      resource "azurerm_public_ip" "gateway" {
        name                = "gateway"
        location            = "northeurope"
        resource_group_name = "network"
        allocation_method   = "Static"
        sku                 = "Standard"
        zones               = ["1", "2"]
      }
    - |
      resource "azurerm_public_ip" "gateway" {
        name                = "gateway"
        location            = "northeurope"
        resource_group_name = "network"
        allocation_method   = "Static"
        sku                 = "Standard"
        zones               = [2, 3]
      }
  good:
    - |
      resource "azurerm_public_ip" "gateway" {
        name                = "gateway"
        location            = "northeurope"
        resource_group_name = "network"
        allocation_method   = "Static"
        sku                 = "Standard"
        zones               = ["1", "2", "3"]
      }
    - |
      resource "azurerm_public_ip" "gateway" {
        name                = "gateway"
        location            = "northeurope"
        resource_group_name = "network"
        allocation_method   = "Static"
        sku                 = "Standard"
        zones               = ["1"]
      }
    - |
      resource "azurerm_public_ip_prefix" "egress" {
        name                = "egress"
        resource_group_name = "shop"
        location            = "westeurope"
        zones               = ["1"]
      }

      # azurerm/public-ip-prefix-zones reports this address, which gets one zone and not three.
      resource "azurerm_public_ip" "egress" {
        name                = "egress"
        resource_group_name = "shop"
        location            = "westeurope"
        allocation_method   = "Static"
        public_ip_prefix_id = azurerm_public_ip_prefix.egress.id
        zones               = ["1", "2"]
      }
