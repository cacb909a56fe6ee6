title: A storage account and a network rules resource set different rules
check: two-owners
resources: azurerm_storage_account
argument: network_rules
other:
  resources: azurerm_storage_account_network_rules
  same:
    other.storage_account_id: ref.id
let:
  rules: self.network_rules
  bypass_differs: rules.bypass != null && other.bypass != null && differs(rules.bypass, other.bypass)
  # A list that is left out is computed in the block, but empty in the standalone resource.
  list_differs(name): rules[name] != null && differs(rules[name], concat(other[name], []))
when: >-
  differs(rules.default_action, other.default_action) || bypass_differs || list_differs("ip_rules") ||
  list_differs("virtual_network_subnet_ids")
effect: update
message: >-
  The firewall of ${address} will not settle: its network_rules block and ${other_address} each write
  the whole rule set, and they differ. Keep all rules in one of them.
explanation: >-
  A storage account has one set of network rules. The standalone resource does not add to the inline block:
  each replaces what the other wrote. If the inline rules are there first, creating the standalone resource
  fails until it is imported.
fixes:
  - title: Leave the network rules to ${other_address}
    unsafe: Addresses and subnets that only the inline block allows lose access.
    steps:
      - remove: value
  - ignore
evidence:
  - basis: docs
    url: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/website/docs/r/storage_account_network_rules.html.markdown
    note: Warns of spurious changes when both ways are used on one account.
examples:
  bad: |
    resource "azurerm_storage_account" "main" {
      name                     = "shopfiles"
      resource_group_name      = "shop"
      location                 = "westeurope"
      account_tier             = "Standard"
      account_replication_type = "LRS"

      network_rules {
        default_action = "Deny"
        ip_rules       = ["203.0.113.7"]
      }
    }

    resource "azurerm_storage_account_network_rules" "main" {
      storage_account_id = azurerm_storage_account.main.id
      default_action     = "Deny"
      ip_rules           = ["198.51.100.7"]
    }
  good:
    - |
      resource "azurerm_storage_account" "main" {
        name                     = "shopfiles"
        resource_group_name      = "shop"
        location                 = "westeurope"
        account_tier             = "Standard"
        account_replication_type = "LRS"
      }

      resource "azurerm_storage_account_network_rules" "main" {
        storage_account_id = azurerm_storage_account.main.id
        default_action     = "Deny"
        ip_rules           = ["198.51.100.7"]
      }
    - |
      resource "azurerm_storage_account" "main" {
        name                     = "shopfiles"
        resource_group_name      = "shop"
        location                 = "westeurope"
        account_tier             = "Standard"
        account_replication_type = "LRS"

        network_rules {
          default_action = "Deny"
          ip_rules       = ["198.51.100.7"]
        }
      }

      resource "azurerm_storage_account_network_rules" "main" {
        storage_account_id = azurerm_storage_account.main.id
        default_action     = "Deny"
        ip_rules           = ["198.51.100.7"]
      }
