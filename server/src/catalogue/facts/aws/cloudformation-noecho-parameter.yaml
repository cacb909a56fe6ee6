title: CloudFormation returns a NoEcho parameter as asterisks
check: write-only
resources: [aws_cloudformation_stack, aws_cloudformation_stack_set]
argument: parameters.*
let:
  template: sketch(self.template_body)
  hidden_in_json: >-
    matches(template, "\"${key}\"\\s*:\\s*\\{[^{}]*\"NoEcho\"\\s*:\\s*\"?[tT]rue")
  hidden_in_yaml: >-
    matches(template, "(?m)^ {2}${key}:\\s*\\n( {3,}.*\\n)*? {3,}NoEcho: *[\"']?[tT]rue")
when: hidden_in_json || hidden_in_yaml
effect: update
message: >-
  The stack will be updated at every apply: the template marks ${key} as NoEcho, so it reads back as ****.
  Pass the secret as a dynamic reference to Secrets Manager, in a parameter without NoEcho.
explanation: >-
  CloudFormation never returns the value of a NoEcho parameter. Ignoring the parameter is dangerous: the
  next update of the stack then sends the asterisks as its value.
evidence:
  - basis: report
    url: https://github.com/hashicorp/terraform-provider-aws/issues/29405
    note: >-
      Every plan changes the parameter, and with ignore_changes an update overwrites it with asterisks.
  - basis: source
    url: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c42759323d69500964ed1d284e5f4dea97/index/internal/service/cloudformation/func.flattenParameters.goindex
    note: In this copy of 6.58.0, the read stores the value that CloudFormation returns.
examples:
  bad:
    - |
      variable "token" {
        type = string
      }

      resource "aws_cloudformation_stack" "agent" {
        name       = "agent"
        parameters = { Token = var.token }
        template_body = jsonencode({
          Parameters = { Token = { Type = "String", NoEcho = true } }
          Resources  = { Wait = { Type = "AWS::CloudFormation::WaitConditionHandle" } }
        })
      }
    - |
      variable "token" {
        type = string
      }

      resource "aws_cloudformation_stack" "agent" {
        name          = "agent"
        parameters    = { Token = var.token }
        template_body = <<-EOT
          Parameters:
            Token:
              Type: String
              NoEcho: true
          Resources:
            Secret:
              Type: AWS::SecretsManager::Secret
              Properties:
                SecretString: !Ref Token
        EOT
      }
  good: |
    variable "token" {
      type = string
    }

    resource "aws_cloudformation_stack" "agent" {
      name       = "agent"
      parameters = { Token = var.token }
      template_body = jsonencode({
        Parameters = { Token = { Type = "String" } }
        Resources  = { Wait = { Type = "AWS::CloudFormation::WaitConditionHandle" } }
      })
    }
