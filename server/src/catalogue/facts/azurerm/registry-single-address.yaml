title: The provider adds /32 to a single address of a container registry
check: normal-form
resources: azurerm_container_registry
argument: network_rule_set.ip_rule.ip_range
matches: ^[0-9.]+$
stored: '"${value}/32"'
changes: ['network_rule_set[0].ip_rule']
effect: update
fixes: [write, ignore]
message: >-
  Every plan will change an IP rule of ${address}: the provider reads ${quote(value)} back as ${quote(stored)}.
  Write it that way.
explanation: >-
  The argument accepts an address without a prefix length, but the read adds `/32` to each one.
evidence:
  - basis: source
    url: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/internal/services/containers/container_registry_resource.go
    note: >-
      `flattenNetworkRuleSet` appends /32, and `ip_range` has no diff suppression.
examples:
  bad:
    - |
      resource "azurerm_container_registry" "main" {
        name                = "shopimages"
        resource_group_name = "shop"
        location            = "westeurope"
        sku                 = "Premium"

        network_rule_set {
          default_action = "Deny"

          ip_rule {
            action   = "Allow"
            ip_range = "203.0.113.7"
          }
        }
      }
  good:
    - |
      resource "azurerm_container_registry" "main" {
        name                = "shopimages"
        resource_group_name = "shop"
        location            = "westeurope"
        sku                 = "Premium"

        network_rule_set {
          default_action = "Deny"

          ip_rule {
            action   = "Allow"
            ip_range = "203.0.113.7/32"
          }
        }
      }
