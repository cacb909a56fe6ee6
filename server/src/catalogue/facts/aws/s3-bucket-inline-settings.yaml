title: A bucket and a standalone resource disagree about one setting
check: two-owners
resources: aws_s3_bucket
once: true
effect: update
message: >-
  ${address} and ${other_address} will overwrite each other at every apply: both set ${argument} of the
  bucket, and they disagree. Remove the deprecated inline setting.
cases:
  - argument: cors_rule
    other:
      resources: aws_s3_bucket_cors_configuration
      same:
        other.bucket: ref.bucket
    let:
      allowed(resource, name): 'flatten([for rule in resource.cors_rule : rule[name]])'
      differ_in(name): differs(allowed(self, name), allowed(other, name))
    when: differ_in("allowed_methods") || differ_in("allowed_origins") || length(self.cors_rule) != length(other.cors_rule)
  - argument: versioning
    other:
      resources: aws_s3_bucket_versioning
      same:
        other.bucket: ref.bucket
    when: (value.enabled == true) != (other.versioning_configuration.status == "Enabled")
  - argument: server_side_encryption_configuration
    other:
      resources: aws_s3_bucket_server_side_encryption_configuration
      same:
        other.bucket: ref.bucket
    let:
      mine: value.rule.apply_server_side_encryption_by_default
      theirs: other.rule.apply_server_side_encryption_by_default
    when: differs(mine.sse_algorithm, theirs.sse_algorithm) || differs(mine.kms_master_key_id, theirs.kms_master_key_id)
  - argument: lifecycle_rule
    other:
      resources: aws_s3_bucket_lifecycle_configuration
      same:
        other.bucket: ref.bucket
    let:
      ids_differ: 'anytrue([for rule in self.lifecycle_rule : rule.id != null && lacks(other.rule[*].id, rule.id)])'
      expiries(rules): '[for rule in rules : rule.expiration.days]'
    when: >-
      length(self.lifecycle_rule) != length(other.rule) || ids_differ ||
      differs(expiries(self.lifecycle_rule), expiries(other.rule))
  - argument: logging
    other:
      resources: aws_s3_bucket_logging
      same:
        other.bucket: ref.bucket
    when: >-
      differs(value.target_bucket, other.target_bucket) || differs(compact([value.target_prefix]),
      compact([other.target_prefix]))
  - argument: website
    other:
      resources: aws_s3_bucket_website_configuration
      same:
        other.bucket: ref.bucket
    when: >-
      differs(value.index_document, other.index_document.suffix) || differs(value.error_document, other.error_document.key)
  - argument: replication_configuration
    other:
      resources: aws_s3_bucket_replication_configuration
      same:
        other.bucket: ref.bucket
    when: >-
      differs([for rule in self.replication_configuration.rules : rule.destination.bucket], [for rule
      in other.rule : rule.destination.bucket])
  - argument: acceleration_status
    other:
      resources: aws_s3_bucket_accelerate_configuration
      same:
        other.bucket: ref.bucket
    when: differs(value, other.status)
  - argument: request_payer
    other:
      resources: aws_s3_bucket_request_payment_configuration
      same:
        other.bucket: ref.bucket
    when: differs(value, other.payer)
explanation: >-
  Each deprecated setting of aws_s3_bucket has a standalone resource that writes the same document. They
  settle only while they agree. From 4.9.0, a setting that the bucket leaves out is left alone.
fixes:
  - title: Remove the inline ${argument}
    unsafe: >-
      Only what the standalone resource says stays in force. Before aws 4.0.0 the bucket also needs ignore_changes.
    steps:
      - remove: value
  - ignore
evidence:
  - basis: reproduced
    server: moto
    note: The bucket and the CORS resource update in turn.
  - basis: docs
    url: https://github.com/hashicorp/terraform-provider-aws/blob/1a5174b137bbdefdebd6e5c2fc033f829057e283/website/docs/r/s3_bucket.html.markdown
    note: Says for each inline setting that it cannot be mixed with its standalone resource.
  - basis: changelog
    url: https://github.com/hashicorp/terraform-provider-aws/blob/f11e06e05ff912cbbf1c00db12664c6365d37074/CHANGELOG.md
    note: >-
      4.9.0 makes the inline settings configurable again, and compares them only when they are set.
examples:
  bad:
    - |
      resource "aws_s3_bucket" "main" {
        bucket = "example-assets"

        cors_rule {
          allowed_methods = ["GET"]
          allowed_origins = ["https://example.com"]
        }
      }

      resource "aws_s3_bucket_cors_configuration" "main" {
        bucket = aws_s3_bucket.main.id

        cors_rule {
          allowed_methods = ["PUT"]
          allowed_origins = ["https://example.com"]
        }
      }
    - |
      resource "aws_s3_bucket" "main" {
        bucket = "example-assets"

        versioning {
          enabled = false
        }
      }

      resource "aws_s3_bucket_versioning" "main" {
        bucket = aws_s3_bucket.main.id

        versioning_configuration {
          status = "Enabled"
        }
      }
    - |
      resource "aws_s3_bucket" "main" {
        bucket = "example-assets"

        server_side_encryption_configuration {
          rule {
            apply_server_side_encryption_by_default {
              sse_algorithm = "AES256"
            }
          }
        }
      }

      resource "aws_s3_bucket_server_side_encryption_configuration" "main" {
        bucket = aws_s3_bucket.main.id

        rule {
          apply_server_side_encryption_by_default {
            sse_algorithm = "aws:kms"
          }
        }
      }
    - |
      resource "aws_s3_bucket" "main" {
        bucket = "example-assets"

        lifecycle_rule {
          id      = "tmp"
          enabled = true
          prefix  = "tmp/"

          expiration {
            days = 7
          }
        }
      }

      resource "aws_s3_bucket_lifecycle_configuration" "main" {
        bucket = aws_s3_bucket.main.id

        rule {
          id     = "logs"
          status = "Enabled"

          filter {
            prefix = "logs/"
          }

          expiration {
            days = 90
          }
        }
      }
    - |
      resource "aws_s3_bucket" "main" {
        bucket = "example-assets"

        logging {
          target_bucket = "example-logs"
          target_prefix = "assets/"
        }
      }

      resource "aws_s3_bucket_logging" "main" {
        bucket        = aws_s3_bucket.main.id
        target_bucket = "example-audit"
        target_prefix = "assets/"
      }
    - |
      resource "aws_s3_bucket" "main" {
        bucket = "example-assets"

        website {
          index_document = "index.html"
        }
      }

      resource "aws_s3_bucket_website_configuration" "main" {
        bucket = aws_s3_bucket.main.id

        index_document {
          suffix = "home.html"
        }
      }
    - |
      resource "aws_s3_bucket" "main" {
        bucket = "example-assets"

        replication_configuration {
          role = "arn:aws:iam::111122223333:role/replication"

          rules {
            status = "Enabled"

            destination {
              bucket = "arn:aws:s3:::example-east"
            }
          }
        }
      }

      resource "aws_s3_bucket_replication_configuration" "main" {
        bucket = aws_s3_bucket.main.id
        role   = "arn:aws:iam::111122223333:role/replication"

        rule {
          status = "Enabled"

          destination {
            bucket = "arn:aws:s3:::example-west"
          }
        }
      }
    - |
      resource "aws_s3_bucket" "main" {
        bucket              = "example-assets"
        acceleration_status = "Suspended"
      }

      resource "aws_s3_bucket_accelerate_configuration" "main" {
        bucket = aws_s3_bucket.main.id
        status = "Enabled"
      }
    - |
      resource "aws_s3_bucket" "main" {
        bucket        = "example-assets"
        request_payer = "BucketOwner"
      }

      resource "aws_s3_bucket_request_payment_configuration" "main" {
        bucket = aws_s3_bucket.main.id
        payer  = "Requester"
      }
  good:
    - |
      resource "aws_s3_bucket" "main" {
        bucket = "example-assets"
      }

      resource "aws_s3_bucket_cors_configuration" "main" {
        bucket = aws_s3_bucket.main.id

        cors_rule {
          allowed_methods = ["PUT"]
          allowed_origins = ["https://example.com"]
        }
      }
    - |
      resource "aws_s3_bucket" "main" {
        bucket = "example-assets"

        versioning {
          enabled = true
        }
      }

      resource "aws_s3_bucket_versioning" "main" {
        bucket = aws_s3_bucket.main.id

        versioning_configuration {
          status = "Enabled"
        }
      }
    - |
      resource "aws_s3_bucket" "main" {
        bucket = "example-assets"

        cors_rule {
          allowed_methods = ["GET"]
          allowed_origins = ["https://example.com"]
        }
      }

      resource "aws_s3_bucket_cors_configuration" "main" {
        bucket = aws_s3_bucket.main.id

        cors_rule {
          allowed_methods = ["GET"]
          allowed_origins = ["https://example.com"]
        }
      }
    - |
      resource "aws_s3_bucket" "main" {
        bucket = "example-assets"

        logging {
          target_bucket = "example-logs"
        }
      }

      resource "aws_s3_bucket_logging" "main" {
        bucket        = aws_s3_bucket.main.id
        target_bucket = "example-logs"
        target_prefix = ""
      }
