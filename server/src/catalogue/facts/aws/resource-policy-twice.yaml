title: Two resources write the one policy of a bucket, queue, topic or key
check: two-owners
effect: update
message: >-
  ${address} and ${other_address} will overwrite each other at every apply: their target has one policy,
  and each replaces all of it. Merge the two documents into one resource.
other:
  resources: self
  same:
    other[attached_by]: self[attached_by]
when: differs(value, other[key]) && !same(jsondecode(value), jsondecode(other[key]))
columns: [resources, argument, attached_by]
rows:
  - [aws_sns_topic_policy, policy, arn]
  - [aws_s3_bucket_policy, policy, bucket]
  - [aws_sqs_queue_policy, policy, queue_url]
  - [aws_kms_key_policy, policy, key_id]
  - [aws_secretsmanager_secret_policy, policy, secret_arn]
  - [[aws_ecr_repository_policy, aws_ecr_lifecycle_policy], policy, repository]
  - [aws_efs_file_system_policy, policy, file_system_id]
  - [aws_cloudwatch_event_bus_policy, policy, event_bus_name]
  - [aws_ssoadmin_permission_set_inline_policy, inline_policy, permission_set_arn]
explanation: >-
  These resources set the whole policy rather than add to it, so only one of them is in force at a time.
  source_policy_documents of aws_iam_policy_document merges several documents.
evidence:
  - basis: reproduced
    server: moto
    note: Two policies of one SNS topic overwrite each other in turn.
  - basis: docs
    url: https://github.com/hashicorp/terraform-provider-aws/blob/1a5174b137bbdefdebd6e5c2fc033f829057e283/website/docs/r/ecr_lifecycle_policy.html.markdown
    note: Says that a repository takes one such resource, with all rules combined.
  - basis: docs
    url: https://github.com/hashicorp/terraform-provider-aws/blob/1a5174b137bbdefdebd6e5c2fc033f829057e283/website/docs/r/ssoadmin_permission_set_inline_policy.html.markdown
    note: Says that a permission set has one inline policy.
  - basis: source
    url: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c42759323d69500964ed1d284e5f4dea97/index/internal/service/events/func.resourceBusPolicyRead.goindex
    note: In this copy of 6.58.0, the read stores the whole policy of the bus.
examples:
  bad:
    - |
      resource "aws_sns_topic" "alerts" {
        name = "alerts"
      }

      resource "aws_sns_topic_policy" "publish" {
        arn = aws_sns_topic.alerts.arn
        policy = jsonencode({
          Version   = "2012-10-17"
          Statement = [{ Effect = "Allow", Action = "sns:Publish", Principal = { AWS = "arn:aws:iam::111122223333:root" }, Resource = "*" }]
        })
      }

      resource "aws_sns_topic_policy" "subscribe" {
        arn = aws_sns_topic.alerts.arn
        policy = jsonencode({
          Version   = "2012-10-17"
          Statement = [{ Effect = "Allow", Action = "sns:Subscribe", Principal = { AWS = "arn:aws:iam::111122223333:root" }, Resource = "*" }]
        })
      }
    - |
      variable "bucket" {
        type = string
      }

      data "aws_iam_policy_document" "read" {
        statement {
          actions   = ["*:Get*"]
          resources = ["*"]
        }
      }

      data "aws_iam_policy_document" "write" {
        statement {
          actions   = ["*:Put*"]
          resources = ["*"]
        }
      }

      resource "aws_s3_bucket_policy" "read" {
        bucket = var.bucket
        policy = data.aws_iam_policy_document.read.json
      }

      resource "aws_s3_bucket_policy" "write" {
        bucket = var.bucket
        policy = data.aws_iam_policy_document.write.json
      }
    - |
      variable "queue_url" {
        type = string
      }

      data "aws_iam_policy_document" "read" {
        statement {
          actions   = ["*:Get*"]
          resources = ["*"]
        }
      }

      data "aws_iam_policy_document" "write" {
        statement {
          actions   = ["*:Put*"]
          resources = ["*"]
        }
      }

      resource "aws_sqs_queue_policy" "read" {
        queue_url = var.queue_url
        policy    = data.aws_iam_policy_document.read.json
      }

      resource "aws_sqs_queue_policy" "write" {
        queue_url = var.queue_url
        policy    = data.aws_iam_policy_document.write.json
      }
    - |
      variable "key_id" {
        type = string
      }

      data "aws_iam_policy_document" "read" {
        statement {
          actions   = ["*:Get*"]
          resources = ["*"]
        }
      }

      data "aws_iam_policy_document" "write" {
        statement {
          actions   = ["*:Put*"]
          resources = ["*"]
        }
      }

      resource "aws_kms_key_policy" "read" {
        key_id = var.key_id
        policy = data.aws_iam_policy_document.read.json
      }

      resource "aws_kms_key_policy" "write" {
        key_id = var.key_id
        policy = data.aws_iam_policy_document.write.json
      }
    - |
      variable "secret_arn" {
        type = string
      }

      data "aws_iam_policy_document" "read" {
        statement {
          actions   = ["*:Get*"]
          resources = ["*"]
        }
      }

      data "aws_iam_policy_document" "write" {
        statement {
          actions   = ["*:Put*"]
          resources = ["*"]
        }
      }

      resource "aws_secretsmanager_secret_policy" "read" {
        secret_arn = var.secret_arn
        policy     = data.aws_iam_policy_document.read.json
      }

      resource "aws_secretsmanager_secret_policy" "write" {
        secret_arn = var.secret_arn
        policy     = data.aws_iam_policy_document.write.json
      }
    - |
      variable "repository" {
        type = string
      }

      data "aws_iam_policy_document" "read" {
        statement {
          actions   = ["*:Get*"]
          resources = ["*"]
        }
      }

      data "aws_iam_policy_document" "write" {
        statement {
          actions   = ["*:Put*"]
          resources = ["*"]
        }
      }

      resource "aws_ecr_repository_policy" "read" {
        repository = var.repository
        policy     = data.aws_iam_policy_document.read.json
      }

      resource "aws_ecr_repository_policy" "write" {
        repository = var.repository
        policy     = data.aws_iam_policy_document.write.json
      }
    - |
      variable "file_system_id" {
        type = string
      }

      data "aws_iam_policy_document" "read" {
        statement {
          actions   = ["*:Get*"]
          resources = ["*"]
        }
      }

      data "aws_iam_policy_document" "write" {
        statement {
          actions   = ["*:Put*"]
          resources = ["*"]
        }
      }

      resource "aws_efs_file_system_policy" "read" {
        file_system_id = var.file_system_id
        policy         = data.aws_iam_policy_document.read.json
      }

      resource "aws_efs_file_system_policy" "write" {
        file_system_id = var.file_system_id
        policy         = data.aws_iam_policy_document.write.json
      }
    - |
      variable "event_bus_name" {
        type = string
      }

      data "aws_iam_policy_document" "read" {
        statement {
          actions   = ["*:Get*"]
          resources = ["*"]
        }
      }

      data "aws_iam_policy_document" "write" {
        statement {
          actions   = ["*:Put*"]
          resources = ["*"]
        }
      }

      resource "aws_cloudwatch_event_bus_policy" "read" {
        event_bus_name = var.event_bus_name
        policy         = data.aws_iam_policy_document.read.json
      }

      resource "aws_cloudwatch_event_bus_policy" "write" {
        event_bus_name = var.event_bus_name
        policy         = data.aws_iam_policy_document.write.json
      }
    - |
      variable "permission_set_arn" {
        type = string
      }

      variable "instance_arn" {
        type = string
      }

      data "aws_iam_policy_document" "read" {
        statement {
          actions   = ["*:Get*"]
          resources = ["*"]
        }
      }

      data "aws_iam_policy_document" "write" {
        statement {
          actions   = ["*:Put*"]
          resources = ["*"]
        }
      }

      resource "aws_ssoadmin_permission_set_inline_policy" "read" {
        instance_arn       = var.instance_arn
        permission_set_arn = var.permission_set_arn
        inline_policy      = data.aws_iam_policy_document.read.json
      }

      resource "aws_ssoadmin_permission_set_inline_policy" "write" {
        instance_arn       = var.instance_arn
        permission_set_arn = var.permission_set_arn
        inline_policy      = data.aws_iam_policy_document.write.json
      }
  good:
    - |
      resource "aws_sns_topic" "alerts" {
        name = "alerts"
      }

      resource "aws_sns_topic_policy" "publish" {
        arn = aws_sns_topic.alerts.arn
        policy = jsonencode({
          Version   = "2012-10-17"
          Statement = [{ Effect = "Allow", Action = "sns:Publish", Principal = { AWS = "arn:aws:iam::111122223333:root" }, Resource = "*" }]
        })
      }
    - |
      resource "aws_sns_topic" "alerts" {
        name = "alerts"
      }

      resource "aws_sns_topic_policy" "first" {
        arn = aws_sns_topic.alerts.arn
        policy = jsonencode({
          Version   = "2012-10-17"
          Statement = [{ Effect = "Allow", Action = "sns:Publish", Principal = { AWS = "arn:aws:iam::111122223333:root" }, Resource = "*" }]
        })
      }

      resource "aws_sns_topic_policy" "second" {
        arn = aws_sns_topic.alerts.arn
        policy = jsonencode({
          Version   = "2012-10-17"
          Statement = [{ Effect = "Allow", Action = "sns:Publish", Principal = { AWS = "arn:aws:iam::111122223333:root" }, Resource = "*" }]
        })
      }
    - |
      provider "aws" {
        alias  = "replica"
        region = "us-west-2"
      }

      resource "aws_ecr_repository" "app" {
        name = "app-${random_id.app.hex}"
      }

      resource "random_id" "app" {
        byte_length = 4
      }

      resource "aws_ecr_repository_policy" "main" {
        repository = aws_ecr_repository.app.name
        policy     = jsonencode({ Statement = [{ Effect = "Allow", Action = "ecr:PutImage", Principal = { AWS = "111122223333" } }] })
      }

      resource "aws_ecr_repository_policy" "replica" {
        provider   = aws.replica
        repository = aws_ecr_repository.app.name
        policy     = jsonencode({ Statement = [{ Effect = "Allow", Action = "ecr:BatchGetImage", Principal = { AWS = "111122223333" } }] })
      }
