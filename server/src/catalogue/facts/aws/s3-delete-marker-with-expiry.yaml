title: S3 drops expired_object_delete_marker beside days or a date
check: write-only
equals: true
when: coalesce(block.days, 0) > 0 || !contains([null, ""], block.date)
effect: update
message: >-
  The rule will never settle: an expiration holds days, a date or expired_object_delete_marker, and the marker is dropped
  beside the others. Remove it, or give it a rule of its own.
cases:
  - resources: aws_s3_bucket_lifecycle_configuration
    argument: rule.expiration.expired_object_delete_marker
  - resources: aws_s3_bucket
    argument: lifecycle_rule.expiration.expired_object_delete_marker
explanation: >-
  S3 accepts one of the three, so the provider sends the days or the date and reads the marker back as false. Older
  providers plan the change again and again. Newer ones fail the apply of aws_s3_bucket_lifecycle_configuration.
fixes:
  - title: Remove expired_object_delete_marker
    unsafe: An input that gives neither days nor a date no longer cleans up delete markers.
    steps:
      - remove: value
evidence:
  - basis: source
    url: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c42759323d69500964ed1d284e5f4dea97/index/internal/service/s3/func.expandBucketLifecycleExpiration.goindex
    note: >-
      In this copy of 6.58.0, the marker is sent only without days and a date.
  - basis: report
    url: https://github.com/hashicorp/terraform/issues/9119
    note: >-
      A bucket with both changes at every apply.
  - basis: report
    url: https://github.com/hashicorp/terraform-provider-aws/issues/40479
    note: >-
      With 5.80.0 the marker goes from false to true in every plan.
  - basis: report
    url: https://github.com/hashicorp/terraform-provider-aws/issues/45047
    note: >-
      With 6.20 the apply fails with an inconsistent result.
examples:
  bad:
    - |
      resource "aws_s3_bucket_lifecycle_configuration" "main" {
        bucket = "logs"

        rule {
          id     = "expire"
          status = "Enabled"

          filter {}

          expiration {
            days                         = 90
            expired_object_delete_marker = true
          }
        }
      }
    - |
      resource "aws_s3_bucket" "main" {
        bucket = "logs"

        lifecycle_rule {
          enabled = true

          expiration {
            days                         = 90
            expired_object_delete_marker = true
          }
        }
      }
  good:
    - |
      resource "aws_s3_bucket_lifecycle_configuration" "main" {
        bucket = "logs"

        rule {
          id     = "expire"
          status = "Enabled"

          filter {}

          expiration {
            days = 90
          }
        }
      }
    - |
      resource "aws_s3_bucket_lifecycle_configuration" "main" {
        bucket = "logs"

        rule {
          id     = "expire"
          status = "Enabled"

          filter {}

          expiration {
            days                         = 0
            expired_object_delete_marker = true
          }
        }
      }
