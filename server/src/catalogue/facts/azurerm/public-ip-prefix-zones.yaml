title: A public IP takes the zones of its prefix
check: default-echo
resources: azurerm_public_ip
argument: zones
presence: any
versions: { from: 3.0.0 }
other:
  resources: azurerm_public_ip_prefix
  same:
    other_ref.id: self.public_ip_prefix_id
# A prefix that lists two zones may really lie in all three.
when: >-
  length(other.zones) > 0 && differs(concat(value, []), other.zones) && !(length(other.zones) == 2 && length(value)
  == 3)
effect: replace
message: >-
  ${address} will be replaced at every apply: Azure gives it the zones of ${other_address}, and Terraform plans to
  change them. Set the same zones here.
explanation: >-
  An address from a prefix lies in the zones of that prefix. The provider takes a missing `zones` to mean none, and any
  change of zones forces a new address.
fixes:
  - title: Set the zones of the prefix
    when: length(other.zones) != 2
    safe: true
    steps:
      - { set: value, to: other.zones }
evidence:
  - basis: report
    url: https://github.com/hashicorp/terraform-provider-azurerm/issues/29027
    note: With 4.22.0, an address whose zones differ from those of its prefix drifts.
  - basis: report
    url: https://github.com/Azure/azure-powershell/issues/13656
    note: An address made from a prefix is held to zones 1, 2 and 3, which its request does not name.
  - basis: source
    url: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/internal/services/network/public_ip_resource.go
    note: The read stores the zones, which are not computed and force replacement.
examples:
  bad:
    - |
      resource "azurerm_public_ip_prefix" "egress" {
        name                = "egress"
        location            = "westeurope"
        resource_group_name = "network"
        prefix_length       = 30
        zones               = ["1", "2", "3"]
      }

      resource "azurerm_public_ip" "egress" {
        name                = "egress"
        location            = "westeurope"
        resource_group_name = "network"
        allocation_method   = "Static"
        sku                 = "Standard"
        public_ip_prefix_id = azurerm_public_ip_prefix.egress.id
      }
    - |
      resource "azurerm_public_ip_prefix" "egress" {
        name                = "egress"
        location            = "westeurope"
        resource_group_name = "network"
        prefix_length       = 30
        zones               = ["1", "2", "3"]
      }

      resource "azurerm_public_ip" "egress" {
        name                = "egress"
        location            = "westeurope"
        resource_group_name = "network"
        allocation_method   = "Static"
        sku                 = "Standard"
        public_ip_prefix_id = azurerm_public_ip_prefix.egress.id
        zones               = ["1"]
      }
    - |
      resource "azurerm_public_ip_prefix" "egress" {
        name                = "egress"
        location            = "westeurope"
        resource_group_name = "network"
        prefix_length       = 30
        zones               = ["1", "2", "3"]
      }

      resource "azurerm_public_ip" "egress" {
        name                = "egress"
        location            = "westeurope"
        resource_group_name = "network"
        allocation_method   = "Static"
        sku                 = "Standard"
        public_ip_prefix_id = azurerm_public_ip_prefix.egress.id
        zones               = []
      }
  good:
    - |
      resource "azurerm_public_ip_prefix" "egress" {
        name                = "egress"
        location            = "westeurope"
        resource_group_name = "network"
        prefix_length       = 30
        zones               = ["1", "2", "3"]
      }

      resource "azurerm_public_ip" "egress" {
        name                = "egress"
        location            = "westeurope"
        resource_group_name = "network"
        allocation_method   = "Static"
        sku                 = "Standard"
        public_ip_prefix_id = azurerm_public_ip_prefix.egress.id
        zones               = ["1", "2", "3"]
      }
    - |
      resource "azurerm_public_ip_prefix" "egress" {
        name                = "egress"
        location            = "westeurope"
        resource_group_name = "network"
        prefix_length       = 30
      }

      resource "azurerm_public_ip" "egress" {
        name                = "egress"
        location            = "westeurope"
        resource_group_name = "network"
        allocation_method   = "Static"
        sku                 = "Standard"
        public_ip_prefix_id = azurerm_public_ip_prefix.egress.id
      }
    - |
      resource "azurerm_public_ip_prefix" "egress" {
        name                = "egress"
        location            = "westeurope"
        resource_group_name = "network"
        prefix_length       = 30
        zones               = ["1", "2", "3"]
      }

      resource "azurerm_public_ip" "egress" {
        name                = "egress"
        location            = "westeurope"
        resource_group_name = "network"
        allocation_method   = "Static"
        sku                 = "Standard"
        public_ip_prefix_id = azurerm_public_ip_prefix.egress.id
        zones               = [3, 2, 1]
      }
