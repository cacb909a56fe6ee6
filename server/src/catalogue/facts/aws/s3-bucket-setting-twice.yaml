title: Two resources write the same setting of one bucket
check: two-owners
other:
  resources: self
  same:
    other.bucket: self.bucket
once: true
effect: update
message: >-
  ${address} and ${other_address} will overwrite each other at every apply: a bucket has only one such
  setting, and they disagree. Keep one resource for the bucket.
cases:
  - resources: aws_s3_bucket_cors_configuration
    argument: cors_rule
    let:
      allowed(resource, name): 'flatten([for rule in resource.cors_rule : rule[name]])'
      differ_in(name): differs(allowed(self, name), allowed(other, name))
    when: differ_in("allowed_methods") || differ_in("allowed_origins") || length(self.cors_rule) != length(other.cors_rule)
    fixes:
      - title: Move the rules of ${other_address} here
        unsafe: >-
          It takes the other resource out of the state with a removed block, which needs Terraform or
          OpenTofu 1.7.
        steps:
          - absorb: [cors_rule]
          - forget: other
  - resources: aws_s3_bucket_lifecycle_configuration
    argument: rule
    when: >-
      differs([for rule in self.rule : rule.id], [for rule in other.rule : rule.id]) || differs([for rule
      in self.rule : rule.expiration.days], [for rule in other.rule : rule.expiration.days])
    fixes:
      - title: Move the rules of ${other_address} here
        unsafe: >-
          It takes the other resource out of the state with a removed block, which needs Terraform or
          OpenTofu 1.7.
        steps:
          - absorb: [rule]
          - forget: other
  - resources: aws_s3_bucket_replication_configuration
    argument: rule
    when: >-
      differs([for rule in self.rule : rule.destination.bucket], [for rule in other.rule : rule.destination.bucket])
  - resources: aws_s3_bucket_server_side_encryption_configuration
    argument: rule
    let:
      mine: self.rule.apply_server_side_encryption_by_default
      theirs: other.rule.apply_server_side_encryption_by_default
    when: differs(mine.sse_algorithm, theirs.sse_algorithm) || differs(mine.kms_master_key_id, theirs.kms_master_key_id)
  - resources: aws_s3_bucket_versioning
    argument: versioning_configuration
    when: differs(self.versioning_configuration.status, other.versioning_configuration.status)
  - resources: aws_s3_bucket_logging
    argument: bucket
    when: >-
      differs(self.target_bucket, other.target_bucket) || differs(self.target_prefix, other.target_prefix)
  - resources: aws_s3_bucket_ownership_controls
    argument: rule
    when: differs(self.rule.object_ownership, other.rule.object_ownership)
  - resources: aws_s3_bucket_public_access_block
    argument: bucket
    when: >-
      anytrue([for name in ["block_public_acls", "block_public_policy", "ignore_public_acls",
      "restrict_public_buckets"] : (self[name] == true) != (other[name] == true)])
explanation: >-
  S3 keeps one document a bucket for CORS, lifecycle, replication and each other setting, and every write
  replaces it. Several rules belong in one resource.
evidence:
  - basis: reproduced
    server: moto
    note: Two CORS resources update in turn.
  - basis: docs
    url: https://github.com/hashicorp/terraform-provider-aws/blob/1a5174b137bbdefdebd6e5c2fc033f829057e283/website/docs/r/s3_bucket_cors_configuration.html.markdown
    note: Warns that several resources for one bucket give a perpetual difference.
  - basis: docs
    url: https://github.com/hashicorp/terraform-provider-aws/blob/1a5174b137bbdefdebd6e5c2fc033f829057e283/website/docs/r/s3_bucket_lifecycle_configuration.html.markdown
    note: Gives the same warning.
  - basis: docs
    url: https://github.com/hashicorp/terraform-provider-aws/blob/1a5174b137bbdefdebd6e5c2fc033f829057e283/website/docs/r/s3_bucket_replication_configuration.html.markdown
    note: Gives the same warning.
examples:
  bad:
    - |
      resource "aws_s3_bucket" "main" {
        bucket = "example-assets"
      }

      resource "aws_s3_bucket_cors_configuration" "first" {
        bucket = aws_s3_bucket.main.id

        cors_rule {
          allowed_methods = ["GET"]
          allowed_origins = ["https://example.com"]
        }
      }

      resource "aws_s3_bucket_cors_configuration" "second" {
        bucket = aws_s3_bucket.main.id

        cors_rule {
          allowed_methods = ["PUT"]
          allowed_origins = ["https://example.com"]
        }
      }
    - |
      resource "aws_s3_bucket" "main" {
        bucket = "example-assets"
      }

      resource "aws_s3_bucket_lifecycle_configuration" "first" {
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

      resource "aws_s3_bucket_lifecycle_configuration" "second" {
        bucket = aws_s3_bucket.main.id

        rule {
          id     = "tmp"
          status = "Enabled"

          filter {
            prefix = "tmp/"
          }

          expiration {
            days = 7
          }
        }
      }
    - |
      resource "aws_s3_bucket" "main" {
        bucket = "example-assets"
      }

      resource "aws_s3_bucket_replication_configuration" "first" {
        bucket = aws_s3_bucket.main.id
        role   = "arn:aws:iam::111122223333:role/replication"

        rule {
          status = "Enabled"

          destination {
            bucket = "arn:aws:s3:::example-east"
          }
        }
      }

      resource "aws_s3_bucket_replication_configuration" "second" {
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
        bucket = "example-assets"
      }

      resource "aws_s3_bucket_server_side_encryption_configuration" "first" {
        bucket = aws_s3_bucket.main.id

        rule {
          apply_server_side_encryption_by_default {
            sse_algorithm = "AES256"
          }
        }
      }

      resource "aws_s3_bucket_server_side_encryption_configuration" "second" {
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
      }

      resource "aws_s3_bucket_versioning" "first" {
        bucket = aws_s3_bucket.main.id

        versioning_configuration {
          status = "Enabled"
        }
      }

      resource "aws_s3_bucket_versioning" "second" {
        bucket = aws_s3_bucket.main.id

        versioning_configuration {
          status = "Suspended"
        }
      }
    - |
      resource "aws_s3_bucket" "main" {
        bucket = "example-assets"
      }

      resource "aws_s3_bucket_logging" "first" {
        bucket        = aws_s3_bucket.main.id
        target_bucket = "example-logs"
        target_prefix = "a/"
      }

      resource "aws_s3_bucket_logging" "second" {
        bucket        = aws_s3_bucket.main.id
        target_bucket = "example-audit"
        target_prefix = "a/"
      }
    - |
      resource "aws_s3_bucket" "main" {
        bucket = "example-assets"
      }

      resource "aws_s3_bucket_ownership_controls" "first" {
        bucket = aws_s3_bucket.main.id

        rule {
          object_ownership = "BucketOwnerEnforced"
        }
      }

      resource "aws_s3_bucket_ownership_controls" "second" {
        bucket = aws_s3_bucket.main.id

        rule {
          object_ownership = "ObjectWriter"
        }
      }
    - |
      resource "aws_s3_bucket" "main" {
        bucket = "example-assets"
      }

      resource "aws_s3_bucket_public_access_block" "first" {
        bucket                  = aws_s3_bucket.main.id
        block_public_acls       = true
        block_public_policy     = true
        ignore_public_acls      = true
        restrict_public_buckets = true
      }

      resource "aws_s3_bucket_public_access_block" "second" {
        bucket                  = aws_s3_bucket.main.id
        block_public_acls       = false
        block_public_policy     = false
        ignore_public_acls      = false
        restrict_public_buckets = false
      }
  good:
    - |
      resource "aws_s3_bucket" "main" {
        bucket = "example-assets"
      }

      resource "aws_s3_bucket_cors_configuration" "main" {
        bucket = aws_s3_bucket.main.id

        cors_rule {
          allowed_methods = ["GET"]
          allowed_origins = ["https://example.com"]
        }

        cors_rule {
          allowed_methods = ["PUT"]
          allowed_origins = ["https://example.com"]
        }
      }
    - |
      resource "aws_s3_bucket" "main" {
        bucket = "example-assets"
      }

      resource "aws_s3_bucket_versioning" "first" {
        bucket = aws_s3_bucket.main.id

        versioning_configuration {
          status = "Enabled"
        }
      }

      resource "aws_s3_bucket_versioning" "second" {
        bucket = aws_s3_bucket.main.id

        versioning_configuration {
          status = "Enabled"
        }
      }
