title: Processor parameters with default values are not read back
check: write-only
resources: aws_kinesis_firehose_delivery_stream
argument:
  - extended_s3_configuration.processing_configuration.processors.parameters[]
  - redshift_configuration.processing_configuration.processors.parameters[]
  - elasticsearch_configuration.processing_configuration.processors.parameters[]
  - opensearch_configuration.processing_configuration.processors.parameters[]
  - http_endpoint_configuration.processing_configuration.processors.parameters[]
  - opensearchserverless_configuration.processing_configuration.processors.parameters[]
  - snowflake_configuration.processing_configuration.processors.parameters[]
  - iceberg_configuration.processing_configuration.processors.parameters[]
  - splunk_configuration.processing_configuration.processors.parameters[]
effect: update
message: >-
  The stream will be updated at every apply: ${value.parameter_name} has its default value, which the
  provider leaves out of the state. Remove the parameter, or give it another value.
let:
  is_parameter(name): block.type == "Lambda" && value.parameter_name == name
  is_default(name, text): is_parameter(name) && value.parameter_value == text
cases:
  - let:
      search_destinations: >-
        concat(self.elasticsearch_configuration, self.opensearch_configuration, self.opensearchserverless_configuration)
      destinations: >-
        concat(self.extended_s3_configuration, self.redshift_configuration, search_destinations,
        self.http_endpoint_configuration, self.snowflake_configuration, self.iceberg_configuration)
      is_own_role: 'anytrue([for destination in destinations : same(value.parameter_value, destination.role_arn)])'
    when: is_default("NumberOfRetries", "3") || (is_parameter("RoleArn") && is_own_role)
    fixes:
      - title: Remove the parameter
        safe: true
        steps:
          - remove: value
  - when: is_default("BufferIntervalInSeconds", "60")
  - versions:
      from: 5.32.0
    when: self.splunk_configuration == null && is_default("BufferSizeInMBs", "1")
  - versions:
      from: 6.0.0
    when: isset(self.splunk_configuration) && is_default("BufferSizeInMBs", "0.25")
explanation: >-
  Firehose adds default parameters to a Lambda processor, and the provider hides them when it reads, also
  when the configuration names them.
evidence:
  - basis: docs
    url: https://github.com/hashicorp/terraform-provider-aws/blob/1a5174b137bbdefdebd6e5c2fc033f829057e283/website/docs/r/kinesis_firehose_delivery_stream.html.markdown
    note: Lists the defaults, and says that configuring them gives perpetual differences.
  - basis: source
    url: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c42759323d69500964ed1d284e5f4dea97/index/internal/service/firehose/func.flattenProcessingConfiguration.goindex
    note: In this copy of 6.58.0, a parameter that equals its default is skipped.
  - basis: source
    url: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/4f930f62fd2a2df67ed58bc15a70f23554cc0fb2/index/internal/service/firehose/func.defaultProcessorParameters.goindex
    note: In this copy of 6.0.0, the default buffer for Splunk is 0.25 MB.
examples:
  bad:
    - |
      variable "role_arn" {
        type = string
      }

      variable "bucket_arn" {
        type = string
      }

      variable "function_arn" {
        type = string
      }

      resource "aws_kinesis_firehose_delivery_stream" "logs" {
        name        = "logs"
        destination = "extended_s3"

        extended_s3_configuration {
          role_arn   = var.role_arn
          bucket_arn = var.bucket_arn

          processing_configuration {
            enabled = true

            processors {
              type = "Lambda"

              parameters {
                parameter_name  = "LambdaArn"
                parameter_value = var.function_arn
              }

              parameters {
                parameter_name  = "NumberOfRetries"
                parameter_value = "3"
              }
            }
          }
        }
      }
    - |
      variable "role_arn" {
        type = string
      }

      variable "bucket_arn" {
        type = string
      }

      variable "function_arn" {
        type = string
      }

      resource "aws_kinesis_firehose_delivery_stream" "logs" {
        name        = "logs"
        destination = "extended_s3"

        extended_s3_configuration {
          role_arn   = var.role_arn
          bucket_arn = var.bucket_arn

          processing_configuration {
            enabled = true

            processors {
              type = "Lambda"

              parameters {
                parameter_name  = "LambdaArn"
                parameter_value = var.function_arn
              }

              parameters {
                parameter_name  = "BufferIntervalInSeconds"
                parameter_value = "60"
              }
            }
          }
        }
      }
    - |
      variable "role_arn" {
        type = string
      }

      variable "bucket_arn" {
        type = string
      }

      variable "function_arn" {
        type = string
      }

      resource "aws_kinesis_firehose_delivery_stream" "logs" {
        name        = "logs"
        destination = "extended_s3"

        extended_s3_configuration {
          role_arn   = var.role_arn
          bucket_arn = var.bucket_arn

          processing_configuration {
            enabled = true

            processors {
              type = "Lambda"

              parameters {
                parameter_name  = "LambdaArn"
                parameter_value = var.function_arn
              }

              parameters {
                parameter_name  = "BufferSizeInMBs"
                parameter_value = "1"
              }
            }
          }
        }
      }
    - |
      resource "aws_kinesis_firehose_delivery_stream" "logs" {
        name        = "logs"
        destination = "http_endpoint"

        http_endpoint_configuration {
          url      = "https://logs.example.com"
          role_arn = "arn:aws:iam::111122223333:role/firehose"

          s3_configuration {
            role_arn   = "arn:aws:iam::111122223333:role/firehose"
            bucket_arn = "arn:aws:s3:::example-logs"
          }

          processing_configuration {
            enabled = true

            processors {
              type = "Lambda"

              parameters {
                parameter_name  = "LambdaArn"
                parameter_value = "arn:aws:lambda:us-east-1:111122223333:function:clean"
              }

              parameters {
                parameter_name  = "RoleArn"
                parameter_value = "arn:aws:iam::111122223333:role/firehose"
              }
            }
          }
        }
      }
    - |
      resource "aws_kinesis_firehose_delivery_stream" "logs" {
        name        = "logs"
        destination = "splunk"

        splunk_configuration {
          hec_endpoint = "https://splunk.example.com"
          hec_token    = "example"

          s3_configuration {
            role_arn   = "arn:aws:iam::111122223333:role/firehose"
            bucket_arn = "arn:aws:s3:::example-logs"
          }

          processing_configuration {
            enabled = true

            processors {
              type = "Lambda"

              parameters {
                parameter_name  = "LambdaArn"
                parameter_value = "arn:aws:lambda:us-east-1:111122223333:function:clean"
              }

              parameters {
                parameter_name  = "BufferSizeInMBs"
                parameter_value = "0.25"
              }
            }
          }
        }
      }
  good:
    - |
      variable "role_arn" {
        type = string
      }

      variable "bucket_arn" {
        type = string
      }

      variable "function_arn" {
        type = string
      }

      resource "aws_kinesis_firehose_delivery_stream" "logs" {
        name        = "logs"
        destination = "extended_s3"

        extended_s3_configuration {
          role_arn   = var.role_arn
          bucket_arn = var.bucket_arn

          processing_configuration {
            enabled = true

            processors {
              type = "Lambda"

              parameters {
                parameter_name  = "LambdaArn"
                parameter_value = var.function_arn
              }
            }
          }
        }
      }
    - |
      variable "role_arn" {
        type = string
      }

      variable "bucket_arn" {
        type = string
      }

      variable "function_arn" {
        type = string
      }

      resource "aws_kinesis_firehose_delivery_stream" "logs" {
        name        = "logs"
        destination = "extended_s3"

        extended_s3_configuration {
          role_arn   = var.role_arn
          bucket_arn = var.bucket_arn

          processing_configuration {
            enabled = true

            processors {
              type = "Lambda"

              parameters {
                parameter_name  = "LambdaArn"
                parameter_value = var.function_arn
              }

              parameters {
                parameter_name  = "NumberOfRetries"
                parameter_value = "5"
              }
            }
          }
        }
      }
