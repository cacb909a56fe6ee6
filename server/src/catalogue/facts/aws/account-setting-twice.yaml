title: Two resources write one setting of the account
check: two-owners
other:
  resources: self
  same: {}
once: true
effect: update
message: >-
  ${address} and ${other_address} will overwrite each other at every apply: the account has this setting
  once, and they disagree. Keep one of them.
cases:
  - resources: aws_api_gateway_account
    argument: cloudwatch_role_arn
    when: differs(self.cloudwatch_role_arn, other.cloudwatch_role_arn)
  - resources: [aws_ecr_registry_policy, aws_glue_resource_policy]
    argument: policy
    when: >-
      differs(self.policy, other.policy) && !same(jsondecode(self.policy), jsondecode(other.policy))
  - resources: aws_s3_account_public_access_block
    argument: block_public_policy
    presence: any
    other:
      resources: self
      same:
        other.account_id: self.account_id
    when: >-
      anytrue([for name in ["block_public_acls", "block_public_policy", "ignore_public_acls",
      "restrict_public_buckets"] : (self[name] == true) != (other[name] == true)])
  - resources: aws_iam_account_password_policy
    argument: minimum_password_length
    presence: any
    let:
      lengths_differ: differs(coalesce(value, 6), coalesce(other.minimum_password_length, 6))
      computed_rules: '["max_password_age", "password_reuse_prevention", "require_symbols"]'
      set_differently(rule): isset(self[rule]) && isset(other[rule]) && differs(self[rule], other[rule])
    when: 'lengths_differ || anytrue([for rule in computed_rules : set_differently(rule)])'
explanation: >-
  These resources stand for a setting that exists once in an account or region. A module that holds one
  conflicts with itself when it is called twice with the same provider.
evidence:
  - basis: docs
    url: https://github.com/hashicorp/terraform-provider-aws/blob/1a5174b137bbdefdebd6e5c2fc033f829057e283/website/docs/r/s3_account_public_access_block.html.markdown
    note: Warns that several resources for one account give a perpetual difference.
  - basis: docs
    url: https://github.com/hashicorp/terraform-provider-aws/blob/1a5174b137bbdefdebd6e5c2fc033f829057e283/website/docs/r/ecr_registry_policy.html.markdown
    note: Says that a region has one registry policy.
  - basis: docs
    url: https://github.com/hashicorp/terraform-provider-aws/blob/1a5174b137bbdefdebd6e5c2fc033f829057e283/website/docs/r/glue_resource_policy.html.markdown
    note: Says that a region has one policy.
  - basis: docs
    url: https://github.com/hashicorp/terraform-provider-aws/blob/1a5174b137bbdefdebd6e5c2fc033f829057e283/website/docs/r/iam_account_password_policy.html.markdown
    note: Says that an account has one policy.
  - basis: docs
    url: https://github.com/hashicorp/terraform-provider-aws/blob/1a5174b137bbdefdebd6e5c2fc033f829057e283/website/docs/r/api_gateway_account.html.markdown
    note: Describes the resource as the settings of the account.
  - basis: source
    url: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c42759323d69500964ed1d284e5f4dea97/index/internal/service/iam/func.resourceAccountPasswordPolicy.goindex
    note: In this copy of 6.58.0, the age, reuse and symbol rules are computed, so one that is left out is not compared.
examples:
  bad:
    - |
      resource "aws_api_gateway_account" "first" {
        cloudwatch_role_arn = "arn:aws:iam::111122223333:role/orders-logs"
      }

      resource "aws_api_gateway_account" "second" {
        cloudwatch_role_arn = "arn:aws:iam::111122223333:role/billing-logs"
      }
    - |
      resource "aws_ecr_registry_policy" "first" {
        policy = jsonencode({
          Version   = "2012-10-17"
          Statement = [{ Effect = "Allow", Action = "ecr:ReplicateImage", Principal = { AWS = "arn:aws:iam::111122223333:root" }, Resource = "*" }]
        })
      }

      resource "aws_ecr_registry_policy" "second" {
        policy = jsonencode({
          Version   = "2012-10-17"
          Statement = [{ Effect = "Allow", Action = "ecr:CreateRepository", Principal = { AWS = "arn:aws:iam::111122223333:root" }, Resource = "*" }]
        })
      }
    - |
      resource "aws_s3_account_public_access_block" "first" {
        block_public_acls       = true
        block_public_policy     = true
        ignore_public_acls      = true
        restrict_public_buckets = true
      }

      resource "aws_s3_account_public_access_block" "second" {
        block_public_acls       = false
        block_public_policy     = false
        ignore_public_acls      = false
        restrict_public_buckets = false
      }
    - |
      resource "aws_iam_account_password_policy" "first" {
        minimum_password_length = 12
      }

      resource "aws_iam_account_password_policy" "second" {
        minimum_password_length = 14
      }
    - |
      resource "aws_iam_account_password_policy" "first" {
        max_password_age = 90
      }

      resource "aws_iam_account_password_policy" "second" {
        max_password_age = 30
      }
  good:
    - |
      resource "aws_api_gateway_account" "main" {
        cloudwatch_role_arn = "arn:aws:iam::111122223333:role/api-logs"
      }
    - |
      provider "aws" {
        alias  = "west"
        region = "us-west-2"
      }

      resource "aws_api_gateway_account" "first" {
        cloudwatch_role_arn = "arn:aws:iam::111122223333:role/east-logs"
      }

      resource "aws_api_gateway_account" "second" {
        provider            = aws.west
        cloudwatch_role_arn = "arn:aws:iam::111122223333:role/west-logs"
      }
    - |
      resource "aws_iam_account_password_policy" "first" {
        max_password_age = 90
      }

      resource "aws_iam_account_password_policy" "second" {
        require_symbols = true
      }
