title: AWS adds Resource to a policy statement that has none
check: platform
effect: update
message: >-
  The policy will be updated at every apply: a statement names no Resource, and AWS fills in the ARN of the ${subject}.
  Name that ARN in each statement.
let:
  written_without: >-
    anytrue([for statement in flatten([jsondecode(value).Statement]) : isset(statement.Effect) &&
    !isset(statement.Resource) && !isset(statement.NotResource)])
  built_without: >-
    anytrue([for statement in target(value).statement : !isset(statement.resources) && !isset(statement.not_resources)])
when: written_without || built_without
columns: [resources, argument, subject]
rows:
  - [aws_efs_file_system_policy, policy, file system]
  - [[aws_elasticsearch_domain, aws_elasticsearch_domain_policy], access_policies, domain]
explanation: >-
  EFS and Elasticsearch accept a statement without a resource and store it with one. The provider does not treat the two
  policies as equal.
fixes: []
evidence:
  - basis: report
    url: https://github.com/rust-lang/simpleinfra/commit/b4ceaeda7c8b6bc72aa24d4ee3063153384fee7d
    note: >-
      Adds Resource to an EFS policy that changed every time.
  - basis: report
    url: https://github.com/hashicorp/terraform-provider-aws/pull/4942
    note: >-
      Elasticsearch adds the domain as the resource, and Terraform keeps removing it.
  - basis: source
    url: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c42759323d69500964ed1d284e5f4dea97/index/internal/service/efs/func.resourceFileSystemPolicy.goindex
    note: >-
      In this copy of 6.58.0, the policy is compared like any other IAM policy.
examples:
  bad:
    - |
      resource "aws_efs_file_system_policy" "main" {
        file_system_id = "fs-12345678"

        policy = jsonencode({
          Version   = "2012-10-17"
          Statement = [{ Effect = "Deny", Principal = { AWS = "*" }, Action = "*" }]
        })
      }
    - |
      data "aws_iam_policy_document" "main" {
        statement {
          actions = ["elasticfilesystem:ClientMount"]

          principals {
            type        = "AWS"
            identifiers = ["*"]
          }
        }
      }

      resource "aws_efs_file_system_policy" "main" {
        file_system_id = "fs-12345678"

        policy = data.aws_iam_policy_document.main.json
      }
    - |
      resource "aws_elasticsearch_domain_policy" "main" {
        domain_name = "search"

        access_policies = jsonencode({
          Version   = "2012-10-17"
          Statement = [{ Effect = "Deny", Principal = { AWS = "*" }, Action = "*" }]
        })
      }
  good:
    - |
      resource "aws_efs_file_system_policy" "main" {
        file_system_id = "fs-12345678"

        policy = jsonencode({
          Version   = "2012-10-17"
          Statement = [{ Effect = "Deny", Principal = { AWS = "*" }, Action = "*", Resource = "arn:aws:elasticfilesystem:us-east-1:111122223333:file-system/fs-12345678" }]
        })
      }
    - |
      data "aws_iam_policy_document" "main" {
        statement {
          actions   = ["elasticfilesystem:ClientMount"]
          resources = ["arn:aws:elasticfilesystem:us-east-1:111122223333:file-system/fs-12345678"]

          principals {
            type        = "AWS"
            identifiers = ["*"]
          }
        }
      }

      resource "aws_efs_file_system_policy" "main" {
        file_system_id = "fs-12345678"

        policy = data.aws_iam_policy_document.main.json
      }
