title: Azure puts the subscription in front of a role definition ID
check: default-echo
resources: azurerm_role_assignment
argument: role_definition_id
presence: set
let:
  lies_in_subscription(name): >-
    matches(name, "^(data[.])?azurerm_[a-z0-9_]+[.]id$") && !matches(name, "management_group|billing|client_config")
  within_subscription: >-
    matches(sketch(self.scope), "^/subscriptions/") ||
    anytrue([for r in references(self.scope) : lies_in_subscription(r)])
effect: replace
message: >-
  ${address} will be replaced at every apply: within a subscription, Azure returns the role definition
  ID with /subscriptions/ID in front, and this one lacks it. Use role_definition_name, or an ID that starts
  with the subscription.
explanation: >-
  A role definition looked up without `scope` has an ID that starts with `/providers`. Azure accepts it,
  but returns it under the subscription of the assignment, and a changed ID forces a new assignment. The
  principal has no access in between. Assignments on a management group are not affected.
cases:
  - when: matches(sketch(value), "(?i)^/providers/Microsoft.Authorization/roleDefinitions/") && within_subscription
    fixes:
      - ignore
  - let:
      looked_up: >-
        sketch(value) == "…" && length(references(value)) == 1 &&
        matches(references(value)[0], "^data[.]azurerm_role_definition[.]id$")
    when: looked_up && target(value).scope == null && within_subscription
    fixes:
      - title: Name the role instead
        when: target(value).name != null
        safe: true
        steps:
          - set: self.role_definition_name
            to: target(value).name
          - remove: value
      - ignore
evidence:
  - basis: report
    url: https://github.com/hashicorp/terraform-provider-azurerm/issues/19847
    note: An assignment that uses the ID of a role looked up by name is replaced in every plan.
  - basis: report
    url: https://github.com/hashicorp/terraform-provider-azurerm/issues/4258
    note: Putting the subscription ID in front ends the replacement.
  - basis: source
    url: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/internal/services/authorization/role_assignment_resource.go
    note: The read stores the ID as Azure returns it; only differences of case are suppressed.
examples:
  bad:
    - |
      variable "principal_id" {}

      resource "azurerm_resource_group" "main" {
        name     = "shop"
        location = "westeurope"
      }

      data "azurerm_role_definition" "reader" {
        name = "Reader"
      }

      resource "azurerm_role_assignment" "reader" {
        scope              = azurerm_resource_group.main.id
        role_definition_id = data.azurerm_role_definition.reader.id
        principal_id       = var.principal_id
      }
    - |
      variable "principal_id" {}

      resource "azurerm_resource_group" "main" {
        name     = "shop"
        location = "westeurope"
      }

      resource "azurerm_role_assignment" "reader" {
        scope              = azurerm_resource_group.main.id
        role_definition_id = "/providers/Microsoft.Authorization/roleDefinitions/11111111-1111-1111-1111-111111111111"
        principal_id       = var.principal_id
      }
  good:
    - |
      variable "principal_id" {}

      resource "azurerm_resource_group" "main" {
        name     = "shop"
        location = "westeurope"
      }

      resource "azurerm_role_assignment" "reader" {
        scope                = azurerm_resource_group.main.id
        role_definition_name = "Reader"
        principal_id         = var.principal_id
      }
    - |
      variable "principal_id" {}

      resource "azurerm_resource_group" "main" {
        name     = "shop"
        location = "westeurope"
      }

      data "azurerm_role_definition" "reader" {
        name  = "Reader"
        scope = "/subscriptions/00000000-0000-0000-0000-000000000000"
      }

      resource "azurerm_role_assignment" "reader" {
        scope              = azurerm_resource_group.main.id
        role_definition_id = data.azurerm_role_definition.reader.id
        principal_id       = var.principal_id
      }
    - |
      variable "principal_id" {}

      resource "azurerm_management_group" "shop" {
        display_name = "Shop"
      }

      data "azurerm_role_definition" "reader" {
        name = "Reader"
      }

      resource "azurerm_role_assignment" "reader" {
        scope              = azurerm_management_group.shop.id
        role_definition_id = data.azurerm_role_definition.reader.id
        principal_id       = var.principal_id
      }
    - |
      variable "subscription_id" {}
      variable "principal_id" {}

      resource "azurerm_resource_group" "main" {
        name     = "shop"
        location = "westeurope"
      }

      data "azurerm_role_definition" "reader" {
        name = "Reader"
      }

      resource "azurerm_role_assignment" "reader" {
        scope              = azurerm_resource_group.main.id
        role_definition_id = "/subscriptions/${var.subscription_id}${data.azurerm_role_definition.reader.id}"
        principal_id       = var.principal_id
      }
