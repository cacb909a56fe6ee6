title: Lambda fills in the log levels of JSON logs
check: default-echo
resources: aws_lambda_function
argument: [logging_config.application_log_level, logging_config.system_log_level]
default: INFO
effect: update
cases:
  - versions:
      fixed: 5.36.0
    when: block.log_format == "JSON"
    message: >-
      The function will be updated at every apply: Lambda sets ${key} to INFO for JSON logs, and ${version} takes that for
      a change. Write it out.
  - versions:
      from: 5.36.0
      fixed: 6.1.0
    when: block.log_format == "JSON" && self.publish == true
    message: >-
      The function will be updated at every apply: Lambda sets ${key} to INFO for JSON logs, and with publish ${version}
      plans a new version for that. Write it out.
explanation: >-
  JSON logs are filtered at INFO unless a level is given. From 5.36.0 the provider hides that change, but until 6.1.0 it
  still planned a new version for it where publish is on.
fixes:
  - title: Add ${key} = "INFO"
    unsafe: Levels go with the JSON format only, so this does not suit an input that chooses Text.
    steps:
      - set: value
        to: stored
evidence:
  - basis: report
    url: https://github.com/hashicorp/terraform-provider-aws/issues/35301
    note: >-
      With 5.32.1 every plan removes both levels. The changelog lists a fix under 5.36.0.
  - basis: report
    url: https://github.com/terraform-aws-modules/terraform-aws-lambda/pull/551
    note: >-
      After that release, JSON logs without levels still mark the version as unknown.
  - basis: report
    url: https://github.com/hashicorp/terraform-provider-aws/issues/42181
    note: >-
      The same diff in April 2025.
  - basis: source
    url: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/081a8c15a91d55c401900cb261af8f0da7cb700f/index/internal/service/lambda/func.needsFunctionConfigUpdate.goindex
    note: >-
      In this copy of 6.1.0, levels that are left out no longer count as a change.
examples:
  bad:
    - |
      terraform {
        required_providers {
          aws = {
            source  = "hashicorp/aws"
            version = "5.33.0"
          }
        }
      }

      resource "aws_lambda_function" "main" {
        function_name = "api"
        role          = "arn:aws:iam::111122223333:role/app"
        runtime       = "java21"
        handler       = "api.Handler"
        filename      = "api.zip"

        logging_config {
          log_format = "JSON"
        }
      }
    - |
      terraform {
        required_providers {
          aws = {
            source  = "hashicorp/aws"
            version = "5.41.0"
          }
        }
      }

      resource "aws_lambda_function" "main" {
        function_name = "api"
        role          = "arn:aws:iam::111122223333:role/app"
        runtime       = "java21"
        handler       = "api.Handler"
        filename      = "api.zip"
        publish       = true

        logging_config {
          log_format = "JSON"
        }
      }
  good:
    - |
      terraform {
        required_providers {
          aws = {
            source  = "hashicorp/aws"
            version = "5.41.0"
          }
        }
      }

      resource "aws_lambda_function" "main" {
        function_name = "api"
        role          = "arn:aws:iam::111122223333:role/app"
        runtime       = "java21"
        handler       = "api.Handler"
        filename      = "api.zip"

        logging_config {
          log_format = "JSON"
        }
      }
    - |
      terraform {
        required_providers {
          aws = {
            source  = "hashicorp/aws"
            version = "5.33.0"
          }
        }
      }

      resource "aws_lambda_function" "main" {
        function_name = "api"
        role          = "arn:aws:iam::111122223333:role/app"
        runtime       = "java21"
        handler       = "api.Handler"
        filename      = "api.zip"

        logging_config {
          log_format = "Text"
        }
      }
