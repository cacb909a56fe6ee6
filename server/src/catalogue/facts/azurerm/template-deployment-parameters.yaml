title: A template deployment does not read its parameters back as written
check: write-only
resources: azurerm_resource_group_template_deployment
effect: update
cases:
  - argument: ['template_content.json().parameters.*.type', 'template_content.json().outputs.*.type']
    when: value == "string"
    once: true
    changes: [template_content]
    message: >-
      Every plan will deploy ${address} again: Azure returns the type "string" in its template as "String". Start
      the types of parameters and outputs with a capital letter.
    fixes: [ignore]
  - argument: parameters_content.json().*.type
    changes: [parameters_content]
    message: >-
      Every plan will deploy ${address} again: the provider drops the type of each parameter value when it reads
      them. Give types in the template only.
    fixes:
      - title: Remove the type
        safe: true
        steps: [{ remove: value }]
      - ignore
  - argument: parameters_content.json().*.value
    when: >-
      anytrue([for name, declared in jsondecode(self.template_content).parameters :
      matches(declared.type, "(?i)^securestring$") && isset(jsondecode(self.parameters_content)[name].value)])
    once: true
    changes: [parameters_content]
    message: >-
      Every plan will deploy ${address} again: Azure never returns the value of a secure parameter. Pass it as a Key
      Vault reference.
    fixes: []
explanation: >-
  The provider reads the template and the parameters back from the deployment, and compares them as JSON. Azure
  respells types and withholds secure values.
evidence:
  - basis: report
    url: https://github.com/hashicorp/terraform-provider-azurerm/issues/12520
    note: >-
      The plan changes the type "String" to "string".
  - basis: report
    url: https://github.com/hashicorp/terraform-provider-azurerm/issues/14379
    note: >-
      A type in `parameters_content` changes the deployment in every plan.
  - basis: report
    url: https://github.com/hashicorp/terraform-provider-azurerm/issues/15394
    note: >-
      A maintainer explains that secure strings are not returned.
  - basis: source
    url: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/internal/services/resource/template_deployment_common.go
    note: >-
      The read removes `type` from each parameter.
examples:
  bad:
    - |
      resource "azurerm_resource_group_template_deployment" "main" {
        name                = "shop"
        resource_group_name = "shop"
        deployment_mode     = "Incremental"

        template_content = jsonencode({
          contentVersion = "1.0.0.0"
          parameters     = { size = { type = "string" } }

          resources = []
        })

        parameters_content = jsonencode({
          size = { value = "small" }
        })
      }
    - |
      resource "azurerm_resource_group_template_deployment" "main" {
        name                = "shop"
        resource_group_name = "shop"
        deployment_mode     = "Incremental"

        template_content = jsonencode({
          contentVersion = "1.0.0.0"
          parameters     = { size = { type = "String" } }

          resources = []
        })

        parameters_content = jsonencode({
          size = { type = "String", value = "small" }
        })
      }
    - |
      resource "azurerm_resource_group_template_deployment" "main" {
        name                = "shop"
        resource_group_name = "shop"
        deployment_mode     = "Incremental"

        template_content = jsonencode({
          contentVersion = "1.0.0.0"
          parameters     = { size = { type = "SecureString" } }

          resources = []
        })

        parameters_content = jsonencode({
          size = { value = "small" }
        })
      }
  good:
    - |
      resource "azurerm_resource_group_template_deployment" "main" {
        name                = "shop"
        resource_group_name = "shop"
        deployment_mode     = "Incremental"

        template_content = jsonencode({
          contentVersion = "1.0.0.0"
          parameters     = { size = { type = "String" } }

          resources = []
        })

        parameters_content = jsonencode({
          size = { value = "small" }
        })
      }
