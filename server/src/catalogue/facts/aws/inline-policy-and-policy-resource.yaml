title: An inline policy and a policy resource disagree
check: two-owners
effect: update
message: >-
  ${address} and ${other_address} will overwrite each other at every apply: both set the whole ${argument},
  and they disagree. Keep one, with all statements in it.
when: '!same(value, "") && differs(value, other[key]) && !same(jsondecode(value), jsondecode(other[key]))'
columns: [resources, argument, other]
rows:
  - [aws_sns_topic, policy, { resources: aws_sns_topic_policy, same: { other.arn: ref.arn } }]
  - [aws_s3_bucket, policy, { resources: aws_s3_bucket_policy, same: { other.bucket: ref.bucket } }]
  - [aws_sqs_queue, policy, { resources: aws_sqs_queue_policy, same: { other.queue_url: ref.id } }]
  - [aws_kms_key, policy, { resources: aws_kms_key_policy, same: { other.key_id: [ref.id, ref.arn] } }]
  - - aws_secretsmanager_secret
    - policy
    - { resources: aws_secretsmanager_secret_policy, same: { other.secret_arn: ref.arn } }
  - - aws_api_gateway_rest_api
    - policy
    - { resources: aws_api_gateway_rest_api_policy, same: { other.rest_api_id: ref.id } }
  - [aws_vpc_endpoint, policy, { resources: aws_vpc_endpoint_policy, same: { other.vpc_endpoint_id: ref.id } }]
  - - aws_opensearch_domain
    - access_policies
    - { resources: aws_opensearch_domain_policy, same: { other.domain_name: ref.domain_name } }
  - - aws_elasticsearch_domain
    - access_policies
    - { resources: aws_elasticsearch_domain_policy, same: { other.domain_name: ref.domain_name } }
  - - aws_s3_access_point
    - policy
    - { resources: aws_s3control_access_point_policy, same: { other.access_point_arn: ref.arn } }
  - [aws_sqs_queue, redrive_policy, { resources: aws_sqs_queue_redrive_policy, same: { other.queue_url: ref.id } }]
explanation: >-
  The inline argument and the standalone resource write the same document, and neither adds to the other.
  With the argument left out, the standalone resource alone decides.
fixes:
  - title: Remove the inline ${argument}
    unsafe: >-
      What only the inline document allows or denies is lost, unless you copy it to the standalone resource.
    steps:
      - remove: value
  - ignore
evidence:
  - basis: reproduced
    server: moto
    note: The topic and its policy resource update in turn.
  - basis: docs
    url: https://github.com/hashicorp/terraform-provider-aws/blob/1a5174b137bbdefdebd6e5c2fc033f829057e283/website/docs/r/kms_key.html.markdown
    note: Warns that the argument and aws_kms_key_policy overwrite each other.
  - basis: docs
    url: https://github.com/hashicorp/terraform-provider-aws/blob/1a5174b137bbdefdebd6e5c2fc033f829057e283/website/docs/r/s3_access_point.html.markdown
    note: Gives the same warning.
  - basis: source
    url: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c42759323d69500964ed1d284e5f4dea97/index/internal/service/sqs/var.queueSchema.goindex
    note: In this copy of 6.58.0, policy and redrive_policy are optional and computed.
examples:
  bad:
    - |
      resource "aws_sns_topic" "alerts" {
        name = "alerts"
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

      resource "aws_s3_bucket" "main" {
        bucket = "example-assets"
        policy = data.aws_iam_policy_document.read.json
      }

      resource "aws_s3_bucket_policy" "main" {
        bucket = aws_s3_bucket.main.bucket
        policy = data.aws_iam_policy_document.write.json
      }
    - |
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

      resource "aws_sqs_queue" "main" {
        name   = "events"
        policy = data.aws_iam_policy_document.read.json
      }

      resource "aws_sqs_queue_policy" "main" {
        queue_url = aws_sqs_queue.main.id
        policy    = data.aws_iam_policy_document.write.json
      }
    - |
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

      resource "aws_kms_key" "main" {
        policy = data.aws_iam_policy_document.read.json
      }

      resource "aws_kms_key_policy" "main" {
        key_id = aws_kms_key.main.id
        policy = data.aws_iam_policy_document.write.json
      }
    - |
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

      resource "aws_secretsmanager_secret" "main" {
        name   = "token"
        policy = data.aws_iam_policy_document.read.json
      }

      resource "aws_secretsmanager_secret_policy" "main" {
        secret_arn = aws_secretsmanager_secret.main.arn
        policy     = data.aws_iam_policy_document.write.json
      }
    - |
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

      resource "aws_api_gateway_rest_api" "main" {
        name   = "main"
        policy = data.aws_iam_policy_document.read.json
      }

      resource "aws_api_gateway_rest_api_policy" "main" {
        rest_api_id = aws_api_gateway_rest_api.main.id
        policy      = data.aws_iam_policy_document.write.json
      }
    - |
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

      resource "aws_vpc_endpoint" "main" {
        vpc_id       = "vpc-0123456789abcdef0"
        service_name = "com.amazonaws.us-east-1.s3"
        policy       = data.aws_iam_policy_document.read.json
      }

      resource "aws_vpc_endpoint_policy" "main" {
        vpc_endpoint_id = aws_vpc_endpoint.main.id
        policy          = data.aws_iam_policy_document.write.json
      }
    - |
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

      resource "aws_opensearch_domain" "main" {
        domain_name     = "search"
        access_policies = data.aws_iam_policy_document.read.json
      }

      resource "aws_opensearch_domain_policy" "main" {
        domain_name     = aws_opensearch_domain.main.domain_name
        access_policies = data.aws_iam_policy_document.write.json
      }
    - |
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

      resource "aws_elasticsearch_domain" "main" {
        domain_name     = "search"
        access_policies = data.aws_iam_policy_document.read.json
      }

      resource "aws_elasticsearch_domain_policy" "main" {
        domain_name     = aws_elasticsearch_domain.main.domain_name
        access_policies = data.aws_iam_policy_document.write.json
      }
    - |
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

      resource "aws_s3_access_point" "main" {
        name   = "assets"
        bucket = "example-assets"
        policy = data.aws_iam_policy_document.read.json
      }

      resource "aws_s3control_access_point_policy" "main" {
        access_point_arn = aws_s3_access_point.main.arn
        policy           = data.aws_iam_policy_document.write.json
      }
    - |
      resource "aws_sqs_queue" "events" {
        name           = "events"
        redrive_policy = jsonencode({ deadLetterTargetArn = "arn:aws:sqs:us-east-1:111122223333:failed", maxReceiveCount = 3 })
      }

      resource "aws_sqs_queue_redrive_policy" "events" {
        queue_url      = aws_sqs_queue.events.url
        redrive_policy = jsonencode({ deadLetterTargetArn = "arn:aws:sqs:us-east-1:111122223333:failed", maxReceiveCount = 5 })
      }
  good:
    - |
      resource "aws_sns_topic" "alerts" {
        name = "alerts"
      }

      resource "aws_sns_topic_policy" "subscribe" {
        arn = aws_sns_topic.alerts.arn
        policy = jsonencode({
          Version   = "2012-10-17"
          Statement = [{ Effect = "Allow", Action = "sns:Subscribe", Principal = { AWS = "arn:aws:iam::111122223333:root" }, Resource = "*" }]
        })
      }
    - |
      resource "aws_sns_topic" "alerts" {
        name = "alerts"
        policy = jsonencode({
          Version   = "2012-10-17"
          Statement = [{ Effect = "Allow", Action = "sns:Publish", Principal = { AWS = "arn:aws:iam::111122223333:root" }, Resource = "*" }]
        })
      }

      resource "aws_sns_topic_policy" "publish" {
        arn = aws_sns_topic.alerts.arn
        policy = jsonencode({
          Version   = "2012-10-17"
          Statement = [{ Effect = "Allow", Action = "sns:Publish", Principal = { AWS = "arn:aws:iam::111122223333:root" }, Resource = "*" }]
        })
      }
