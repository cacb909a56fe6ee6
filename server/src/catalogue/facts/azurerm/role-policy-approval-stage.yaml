title: Azure gives a role management policy an empty approval stage
check: version-bug
resources: azurerm_role_management_policy
argument: activation_rules.approval_stage
presence: absent
versions: { from: 3.108.0, fixed: 4.38.0 }
effect: update
fixes: [upgrade, ignore]
message: >-
  Every plan will remove an empty approval_stage from ${address}: Azure adds one, and ${version} takes it for a
  change. Fixed in 4.38.0.
explanation: >-
  Activation rules always have an approval stage, even when no approval is needed. The block became computed in
  4.38.0.
evidence:
  - basis: source
    url: https://github.com/hashicorp/terraform-provider-azurerm/commit/bb807af972d2f7ea9a1b053bab04398b28757718
    note: >-
      Makes the block computed because the API fills in an empty one.
examples:
  bad:
    - |
      terraform {
        required_providers {
          azurerm = {
            source  = "hashicorp/azurerm"
            version = "4.20.0"
          }
        }
      }

      variable "role_id" {}
      variable "scope" {}

      resource "azurerm_role_management_policy" "main" {
        scope              = var.scope
        role_definition_id = var.role_id

        activation_rules {
          maximum_duration = "PT1H"
        }
      }
  good:
    - |
      terraform {
        required_providers {
          azurerm = {
            source  = "hashicorp/azurerm"
            version = "4.38.0"
          }
        }
      }

      variable "role_id" {}
      variable "scope" {}

      resource "azurerm_role_management_policy" "main" {
        scope              = var.scope
        role_definition_id = var.role_id

        activation_rules {
          maximum_duration = "PT1H"
        }
      }
