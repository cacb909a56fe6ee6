title: source_code_hash is not the base64 SHA-256 that Lambda returns
check: version-bug
resources: aws_lambda_function
argument: source_code_hash
versions:
  fixed: 5.51.0
let:
  refers_to(pattern): sketch(value) == "…" && length(references(value)) == 1 && matches(references(value)[0], pattern)
  is_hexadecimal: matches(value, "^[0-9a-f]{32,}$")
  is_other_digest: >-
    (digest(value) != null && digest(value) != "base64sha256") ||
    refers_to("^(data\\.)?archive_file\\.output_(md5|sha|sha256|sha512|base64sha512)$")
  is_object_version: refers_to("^(data\\.)?aws_s3_(bucket_)?object\\.(etag|version_id)$")
when: is_hexadecimal || is_other_digest || is_object_version
effect: update
message: >-
  The code will be uploaded at every apply: ${version} compares source_code_hash with the base64 SHA-256
  of the package, and this is another kind of value. Use filebase64sha256() or output_base64sha256, or
  upgrade to 5.51.0.
explanation: >-
  Before 5.51.0 the provider overwrote the argument with the hash that Lambda reports, so an MD5, a hexadecimal
  digest or an ETag never matched. Since then any value serves as a trigger.
fixes:
  - title: Use output_base64sha256
    when: matches(references(value)[0], "archive_file")
    safe: true
    steps:
      - set: value
        to: sibling(value, "output_base64sha256")
  - upgrade
evidence:
  - basis: report
    url: https://github.com/hashicorp/terraform-provider-aws/issues/17989
    note: Functions update at every apply when the hash is not the one that Lambda computes.
  - basis: report
    url: https://github.com/hashicorp/terraform-provider-aws/pull/45618
    note: Says that the argument tracked the hash from the API until 5.51.0.
examples:
  bad: |
    terraform {
      required_providers {
        aws = {
          source  = "hashicorp/aws"
          version = "5.50.0"
        }
      }
    }

    data "archive_file" "api" {
      type        = "zip"
      source_dir  = "api"
      output_path = "api.zip"
    }

    variable "role_arn" {
      type = string
    }

    resource "aws_lambda_function" "api" {
      function_name    = "api"
      role             = var.role_arn
      runtime          = "python3.9"
      handler          = "api.handle"
      filename         = "api.zip"
      source_code_hash = data.archive_file.api.output_md5
    }
  good:
    - |
      terraform {
        required_providers {
          aws = {
            source  = "hashicorp/aws"
            version = "5.50.0"
          }
        }
      }

      data "archive_file" "api" {
        type        = "zip"
        source_dir  = "api"
        output_path = "api.zip"
      }

      variable "role_arn" {
        type = string
      }

      resource "aws_lambda_function" "api" {
        function_name    = "api"
        role             = var.role_arn
        runtime          = "python3.9"
        handler          = "api.handle"
        filename         = "api.zip"
        source_code_hash = data.archive_file.api.output_base64sha256
      }
    - |
      terraform {
        required_providers {
          aws = {
            source  = "hashicorp/aws"
            version = "5.51.0"
          }
        }
      }

      data "archive_file" "api" {
        type        = "zip"
        source_dir  = "api"
        output_path = "api.zip"
      }

      variable "role_arn" {
        type = string
      }

      resource "aws_lambda_function" "api" {
        function_name    = "api"
        role             = var.role_arn
        runtime          = "python3.9"
        handler          = "api.handle"
        filename         = "api.zip"
        source_code_hash = data.archive_file.api.output_md5
      }
