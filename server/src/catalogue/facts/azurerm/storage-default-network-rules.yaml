title: The provider drops storage network rules that equal the default
check: write-only
resources: azurerm_storage_account
argument: network_rules
versions:
  from: 3.113.0
let:
  rules: self.network_rules
  default_bypass: 'alltrue([for b in rules.bypass : b == "AzureServices"])'
  lists_nothing: >-
    length(rules.ip_rules) == 0 && length(rules.virtual_network_subnet_ids) == 0 &&
    length(rules.private_link_access) == 0
when: rules.default_action == "Allow" && default_bypass && lists_nothing
effect: update
message: >-
  Every plan will add network_rules to ${address} again: the provider reads rules that allow everything
  as no block at all. Remove the block once it has been applied.
explanation: >-
  An account that allows all networks, lets Azure services bypass the rules and lists nothing is in its
  default state, and the read stores no block for it. The block is computed, so leaving it out keeps the
  rules as they are.
fixes:
  - title: Remove the network_rules block
    unsafe: >-
      If the account still denies access, apply the block once first: leaving it out does not open the firewall.
    steps:
      - remove: value
  - ignore
evidence:
  - basis: source
    url: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/internal/services/storage/storage_account_helpers_network.go
    note: >-
      The read returns no block for the default action Allow with the default bypass and no rules. It has
      done so since 3.113.0.
examples:
  bad: |
    resource "azurerm_storage_account" "main" {
      name                     = "shopfiles"
      resource_group_name      = "shop"
      location                 = "westeurope"
      account_tier             = "Standard"
      account_replication_type = "LRS"

      network_rules {
        default_action = "Allow"
      }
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
    - |
      resource "azurerm_storage_account" "main" {
        name                     = "shopfiles"
        resource_group_name      = "shop"
        location                 = "westeurope"
        account_tier             = "Standard"
        account_replication_type = "LRS"

        network_rules {
          default_action = "Deny"
        }
      }
    - |
      resource "azurerm_storage_account" "main" {
        name                     = "shopfiles"
        resource_group_name      = "shop"
        location                 = "westeurope"
        account_tier             = "Standard"
        account_replication_type = "LRS"

        network_rules {
          default_action = "Allow"
          bypass         = ["Logging", "AzureServices"]
        }
      }
