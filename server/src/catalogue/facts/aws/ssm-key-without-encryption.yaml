title: A parameter keeps key_id only if it is a SecureString
check: write-only
resources: aws_ssm_parameter
argument: key_id
when: contains(["String", "StringList"], self.type) && !same(value, "") && isset(value)
effect: update
message: >-
  The parameter will be updated at every apply: a ${self.type} is not encrypted, so key_id is never stored. Set it only
  where the type is SecureString.
explanation: >-
  The provider sends the key for a SecureString alone, and reads back none for the other types.
fixes:
  - title: Remove key_id
    unsafe: If another input makes this a SecureString, it is encrypted with the default key.
    steps:
      - remove: value
evidence:
  - basis: report
    url: https://github.com/hashicorp/terraform-provider-aws/issues/21095
    note: >-
      A String parameter with key_id changes at every apply.
  - basis: source
    url: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c42759323d69500964ed1d284e5f4dea97/index/internal/service/ssm/func.resourceParameterCreate.goindex
    note: >-
      In this copy of 6.58.0, the key is sent for a SecureString only.
examples:
  bad:
    - |
      resource "aws_ssm_parameter" "main" {
        name   = "/app/colour"
        type   = "String"
        value  = "blue"
        key_id = "alias/app"
      }
  good:
    - |
      resource "aws_ssm_parameter" "main" {
        name   = "/app/colour"
        type   = "SecureString"
        value  = "blue"
        key_id = "alias/app"
      }
