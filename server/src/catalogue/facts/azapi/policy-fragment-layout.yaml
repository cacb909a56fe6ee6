title: API Management lays a policy fragment out again
check: platform
resources: azapi_resource
argument: [body.properties.value, 'body.json().properties.value']
when: >-
  matches(sketch(self.type), "(?i)^Microsoft[.]ApiManagement/service/policyFragments@") &&
  matches(sketch(value), "<fragment>\n")
effect: update
fixes: []
message: >-
  Every plan will change the policy of ${address}: API Management returns it with CRLF line ends and tabs. Write it
  that way, or use azurerm_api_management_policy_fragment.
explanation: >-
  azapi compares the XML as text, while the azurerm resource overlooks white space. Azure also escapes the
  expressions in a `rawxml` fragment.
evidence:
  - basis: report
    url: https://github.com/Azure/terraform-provider-azapi/issues/334
    note: >-
      A fragment changes in every plan.
  - basis: report
    url: https://github.com/Azure/azure-rest-api-specs/issues/21835
    note: >-
      Shows a fragment that is sent with LF and returned with CRLF.
examples:
  bad:
    - |
      terraform {
        required_providers {
          azapi = {
            source  = "Azure/azapi"
            version = "~> 2.5"
          }
        }
      }

      variable "service_id" {}

      resource "azapi_resource" "main" {
        type      = "Microsoft.ApiManagement/service/policyFragments@2022-08-01"
        name      = "shop"
        parent_id = var.service_id

        body = {
          properties = {
            value = "<fragment>\n\t<base />\n</fragment>"
          }
        }
      }
  good:
    - |
      terraform {
        required_providers {
          azapi = {
            source  = "Azure/azapi"
            version = "~> 2.5"
          }
        }
      }

      variable "service_id" {}

      resource "azapi_resource" "main" {
        type      = "Microsoft.ApiManagement/service/policyFragments@2022-08-01"
        name      = "shop"
        parent_id = var.service_id

        body = {
          properties = {
            value = "<fragment>\r\n\t<base />\r\n</fragment>"
          }
        }
      }
