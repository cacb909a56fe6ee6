title: S3 turns a CanonicalUser principal into an ARN
check: platform
resources: [aws_s3_bucket_policy, aws_s3_bucket]
cases:
  - argument: policy
    when: >-
      anytrue([for statement in target(value).statement : anytrue([for principal in statement.principals :
      principal.type == "CanonicalUser" && isset(principal.identifiers)])])
  - argument: policy.json().Statement.Principal.CanonicalUser
    changes: [policy]
once: true
effect: update
message: >-
  The bucket policy will be updated at every apply: S3 reads a CanonicalUser principal back as an AWS principal with
  an ARN. Write it that way, with the iam_arn of the origin access identity or the ARN of the account.
explanation: >-
  S3 looks up whom a canonical user id stands for, and stores that ARN. The provider cannot tell that the two name
  the same principal.
evidence:
  - basis: docs
    url: https://github.com/hashicorp/terraform-provider-aws/blob/01f431114674c27cf790fafb67ac274bf8f765e1/website/docs/r/cloudfront_origin_access_identity.html.markdown
    note: Warns of spurious diffs from s3_canonical_user_id, and points to iam_arn.
  - basis: report
    url: https://github.com/hashicorp/terraform-provider-aws/issues/164
    note: The canonical id of an origin access identity comes back as its ARN.
  - basis: report
    url: https://github.com/hashicorp/terraform-provider-aws/issues/355
    note: The canonical id of an account comes back as the ARN of its root.
examples:
  bad:
    - |
      resource "aws_cloudfront_origin_access_identity" "site" {
        comment = "site"
      }

      data "aws_iam_policy_document" "site" {
        statement {
          actions   = ["s3:GetObject"]
          resources = ["arn:aws:s3:::example-site/*"]

          principals {
            type        = "CanonicalUser"
            identifiers = [aws_cloudfront_origin_access_identity.site.s3_canonical_user_id]
          }
        }
      }

      resource "aws_s3_bucket_policy" "site" {
        bucket = "example-site"
        policy = data.aws_iam_policy_document.site.json
      }
    - |
      resource "aws_cloudfront_origin_access_identity" "site" {
        comment = "site"
      }

      resource "aws_s3_bucket_policy" "site" {
        bucket = "example-site"
        policy = jsonencode({
          Version = "2012-10-17"
          Statement = [{
            Effect    = "Allow"
            Action    = "s3:GetObject"
            Resource  = "arn:aws:s3:::example-site/*"
            Principal = { CanonicalUser = aws_cloudfront_origin_access_identity.site.s3_canonical_user_id }
          }]
        })
      }
  good:
    - |
      resource "aws_cloudfront_origin_access_identity" "site" {
        comment = "site"
      }

      data "aws_iam_policy_document" "site" {
        statement {
          actions   = ["s3:GetObject"]
          resources = ["arn:aws:s3:::example-site/*"]

          principals {
            type        = "AWS"
            identifiers = [aws_cloudfront_origin_access_identity.site.iam_arn]
          }
        }
      }

      resource "aws_s3_bucket_policy" "site" {
        bucket = "example-site"
        policy = data.aws_iam_policy_document.site.json
      }
    - |
      resource "aws_cloudfront_origin_access_identity" "site" {
        comment = "site"
      }

      resource "aws_s3_bucket_policy" "site" {
        bucket = "example-site"
        policy = jsonencode({
          Version = "2012-10-17"
          Statement = [{
            Effect    = "Allow"
            Action    = "s3:GetObject"
            Resource  = "arn:aws:s3:::example-site/*"
            Principal = { AWS = aws_cloudfront_origin_access_identity.site.iam_arn }
          }]
        })
      }
