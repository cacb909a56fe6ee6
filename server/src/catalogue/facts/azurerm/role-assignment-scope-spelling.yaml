title: The scope of a role assignment comes back in its standard spelling
check: platform
resources: azurerm_role_assignment
argument: scope
effect: replace
cases:
  - when: startswith(sketch(value), "subscriptions/")
    message: >-
      ${address} will be replaced at every apply: Azure returns its scope with a leading slash. Start the scope with
      "/".
    fixes:
      - title: Start the scope with a slash
        safe: true
        steps: [{ set: value, to: '"/${value}"' }]
      - ignore
  - versions: { from: 3.81.0 }
    when: matches(sketch(value), "^(/subscriptions/[^/]+|…)/resourcegroups/[^/]+$")
    message: >-
      ${address} will be replaced at every apply: the provider reads "resourcegroups" in its scope back as
      "resourceGroups". Write it that way.
    fixes:
      - title: Write resourceGroups
        safe: true
        steps: [{ set: value, to: 'replace(value, "/[/]resourcegroups[/]/", "/resourceGroups/")' }]
      - ignore
explanation: >-
  Azure accepts a scope in several spellings. The provider stores the standard one, compares it as text, and
  replaces the assignment when it differs.
evidence:
  - basis: source
    url: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/internal/services/authorization/role_assignment_resource.go
    note: >-
      The scope forces a new resource, has no diff suppression, and is stored as Azure returns it. Since 3.81.0 the
      ID of a resource group is rewritten first.
  - basis: report
    url: https://github.com/jenkins-infra/azure/commit/f24c1a0a7b4b529de95b4d6b4031db11cc3a87dc
    note: >-
      Adds the leading slash to assignments that each apply made again.
examples:
  bad:
    - |
      variable "principal_id" {}

      resource "azurerm_role_assignment" "main" {
        scope                = "subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/shop"
        role_definition_name = "Reader"
        principal_id         = var.principal_id
      }
    - |
      variable "principal_id" {}

      resource "azurerm_role_assignment" "main" {
        scope                = "/subscriptions/00000000-0000-0000-0000-000000000000/resourcegroups/shop"
        role_definition_name = "Reader"
        principal_id         = var.principal_id
      }
    - |
      variable "principal_id" {}
      variable "subscription_id" {}

      resource "azurerm_role_assignment" "main" {
        scope                = "subscriptions/${var.subscription_id}/resourceGroups/shop"
        role_definition_name = "Reader"
        principal_id         = var.principal_id
      }
  good:
    - |
      variable "principal_id" {}

      resource "azurerm_role_assignment" "main" {
        scope                = "/subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/shop"
        role_definition_name = "Reader"
        principal_id         = var.principal_id
      }
