title: A snap_start block that is off is not read back
check: write-only
resources: aws_lambda_function
argument: snap_start
when: value.apply_on == "None"
effect: update
message: >-
  The function will be updated at every apply: the provider does not read back a snap_start block with apply_on = "None".
  Remove the block.
explanation: >-
  SnapStart is off when the block is left out, and the provider stores it that way.
fixes:
  - title: Remove snap_start
    unsafe: Other inputs can no longer turn SnapStart on.
    steps:
      - remove: value
evidence:
  - basis: source
    url: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c42759323d69500964ed1d284e5f4dea97/index/internal/service/lambda/func.flattenSnapStart.goindex
    note: >-
      In this copy of 6.58.0, None is read as no block.
  - basis: source
    url: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c42759323d69500964ed1d284e5f4dea97/index/internal/service/lambda/func.resourceFunction.goindex
    note: >-
      In this copy of 6.58.0, snap_start has no diff suppression.
examples:
  bad:
    - |
      resource "aws_lambda_function" "main" {
        function_name = "api"
        role          = "arn:aws:iam::111122223333:role/app"
        runtime       = "java21"
        handler       = "api.Handler"
        filename      = "api.zip"

        snap_start {
          apply_on = "None"
        }
      }
  good:
    - |
      resource "aws_lambda_function" "main" {
        function_name = "api"
        role          = "arn:aws:iam::111122223333:role/app"
        runtime       = "java21"
        handler       = "api.Handler"
        filename      = "api.zip"

        snap_start {
          apply_on = "PublishedVersions"
        }
      }
