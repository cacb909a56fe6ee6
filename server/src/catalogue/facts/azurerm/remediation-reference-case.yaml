title: Azure returns the definition reference of a remediation in lower case
check: normal-form
resources:
  - azurerm_subscription_policy_remediation
  - azurerm_resource_group_policy_remediation
  - azurerm_resource_policy_remediation
  - azurerm_management_group_policy_remediation
argument: policy_definition_reference_id
versions: { fixed: 4.47.0 }
stored: lower(value)
effect: update
fixes: [upgrade, ignore]
message: >-
  Every plan will change ${argument} of ${address}: Azure reads ${quote(value)} back as ${quote(stored)}. Fixed in
  4.47.0.
explanation: >-
  The API does not keep the case of the reference. From 4.47.0 the provider compares it without case.
evidence:
  - basis: source
    url: https://github.com/hashicorp/terraform-provider-azurerm/commit/a9fc9b4b436466bc78ab6277062133d196096726
    note: >-
      Suppresses the difference on the four resources, because the API answers in lower case.
examples:
  bad:
    - |
      terraform {
        required_providers {
          azurerm = {
            source  = "hashicorp/azurerm"
            version = "4.40.0"
          }
        }
      }

      variable "assignment_id" {}
      variable "subscription_id" {}

      resource "azurerm_subscription_policy_remediation" "main" {
        name                           = "tags"
        subscription_id                = var.subscription_id
        policy_assignment_id           = var.assignment_id
        policy_definition_reference_id = "InheritTags"
      }
  good:
    - |
      terraform {
        required_providers {
          azurerm = {
            source  = "hashicorp/azurerm"
            version = "4.47.0"
          }
        }
      }

      variable "assignment_id" {}
      variable "subscription_id" {}

      resource "azurerm_subscription_policy_remediation" "main" {
        name                           = "tags"
        subscription_id                = var.subscription_id
        policy_assignment_id           = var.assignment_id
        policy_definition_reference_id = "InheritTags"
      }
    - |
      terraform {
        required_providers {
          azurerm = {
            source  = "hashicorp/azurerm"
            version = "4.40.0"
          }
        }
      }

      variable "assignment_id" {}
      variable "subscription_id" {}

      resource "azurerm_subscription_policy_remediation" "main" {
        name                           = "tags"
        subscription_id                = var.subscription_id
        policy_assignment_id           = var.assignment_id
        policy_definition_reference_id = "inherittags"
      }
