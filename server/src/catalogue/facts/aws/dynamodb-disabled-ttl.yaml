title: DynamoDB returns no attribute name while TTL is off
check: version-bug
resources: aws_dynamodb_table
argument: ttl.attribute_name
versions:
  fixed: 5.55.0
when: block.enabled != true && value != ""
effect: failed-apply
message: >-
  Every plan will add attribute_name and the apply will fail: DynamoDB does not store it while TTL is off, and ${version}
  tries to turn TTL off again. Make it empty.
explanation: >-
  A table without TTL has no TTL attribute. Older providers compare the name all the same, and DynamoDB refuses to
  disable what is disabled.
fixes:
  - title: Set attribute_name = ""
    unsafe: Turning TTL on, or off where it is still on, needs the name.
    steps:
      - set: value
        to: '""'
evidence:
  - basis: report
    url: https://github.com/hashicorp/terraform-provider-aws/issues/10304
    note: >-
      The second apply adds attribute_name and fails.
  - basis: report
    url: https://github.com/hashicorp/terraform-provider-aws/pull/37991
    note: >-
      Ends that diff. The changelog lists it under 5.55.0.
examples:
  bad:
    - |
      terraform {
        required_providers {
          aws = {
            source  = "hashicorp/aws"
            version = "5.40.0"
          }
        }
      }

      resource "aws_dynamodb_table" "main" {
        name         = "sessions"
        billing_mode = "PAY_PER_REQUEST"
        hash_key     = "id"

        attribute {
          name = "id"
          type = "S"
        }

        ttl {
          attribute_name = "expires"
          enabled        = false
        }
      }
  good:
    - |
      terraform {
        required_providers {
          aws = {
            source  = "hashicorp/aws"
            version = "5.40.0"
          }
        }
      }

      resource "aws_dynamodb_table" "main" {
        name         = "sessions"
        billing_mode = "PAY_PER_REQUEST"
        hash_key     = "id"

        attribute {
          name = "id"
          type = "S"
        }

        ttl {
          attribute_name = "expires"
          enabled        = true
        }
      }
    - |
      terraform {
        required_providers {
          aws = {
            source  = "hashicorp/aws"
            version = "6.46.0"
          }
        }
      }

      resource "aws_dynamodb_table" "main" {
        name         = "sessions"
        billing_mode = "PAY_PER_REQUEST"
        hash_key     = "id"

        attribute {
          name = "id"
          type = "S"
        }

        ttl {
          attribute_name = "expires"
          enabled        = false
        }
      }
