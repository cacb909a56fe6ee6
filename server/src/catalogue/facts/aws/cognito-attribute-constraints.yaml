title: Cognito adds constraints to a custom attribute that has none
check: default-echo
resources: aws_cognito_user_pool
changes: [schema]
effect: failed-apply
message: >-
  Every plan will change the attribute ${quote(block.name)}, and the apply will fail: Cognito returns
  it with an empty ${key}, and a schema cannot be changed. Add the empty block.
let:
  standard_names: '["family_name", "given_name", "middle_name", "name", "nickname", "preferred_username"]'
  standard_details: >-
    ["address", "birthdate", "email", "gender", "locale", "phone_number", "picture", "profile", "sub", "updated_at",
    "website", "zoneinfo"]
when: block.attribute_data_type == data_type && lacks(concat(standard_names, standard_details), block.name)
fixes:
  - title: Add an empty ${key}
    safe: true
    steps:
      - addBlock: value
        with: {}
  - ignore
columns: [argument, data_type]
rows:
  - [schema.string_attribute_constraints, String]
  - [schema.number_attribute_constraints, Number]
explanation: >-
  Cognito gives every String and Number attribute a constraints object. The provider hides it for standard
  String attributes from 5.9.0, but not for custom ones, whose names come back with a prefix.
evidence:
  - basis: docs
    url: https://github.com/hashicorp/terraform-provider-aws/blob/1a5174b137bbdefdebd6e5c2fc033f829057e283/website/docs/r/cognito_user_pool.html.markdown
    note: >-
      Says that the constraints block is needed for String and Number attributes, standard and custom.
  - basis: report
    url: https://github.com/lgallard/terraform-aws-cognito-user-pool/pull/129
    note: Shows the empty block in the plan and the failed update, in 2024.
  - basis: source
    url: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c42759323d69500964ed1d284e5f4dea97/index/internal/service/cognitoidp/func.skipFlatteningStringAttributeContraints.goindex
    note: >-
      In this copy of 6.58.0, the block is hidden only when the returned name equals the configured one.
examples:
  bad:
    - |
      resource "aws_cognito_user_pool" "main" {
        name = "main"

        schema {
          name                = "tenant"
          attribute_data_type = "String"
          mutable             = true
        }
      }
    - |
      resource "aws_cognito_user_pool" "main" {
        name = "main"

        schema {
          name                = "seats"
          attribute_data_type = "Number"
          mutable             = true
        }
      }
  good:
    - |
      resource "aws_cognito_user_pool" "main" {
        name = "main"

        schema {
          name                = "tenant"
          attribute_data_type = "String"
          mutable             = true

          string_attribute_constraints {}
        }
      }
    - |
      resource "aws_cognito_user_pool" "main" {
        name = "main"

        schema {
          name                = "trial"
          attribute_data_type = "Boolean"
          mutable             = true
        }
      }
