title: Lambda stores an account id as the ARN of its root
check: platform
resources: aws_lambda_permission
argument: principal
effect: replace
message: >-
  The permission will be replaced at every apply: Lambda reads an account id back as arn:aws:iam::ACCOUNT:root.
  Write that ARN.
explanation: >-
  Lambda turns an account id into the ARN of the account. The provider compares the principal as text,
  and a change forces a new permission.
cases:
  - when: matches(value, "^\\d{12}$")
    fixes:
      - title: Write the ARN of the account
        unsafe: In GovCloud and China the ARN needs another partition than aws.
        steps:
          - set: value
            to: '"arn:aws:iam::${value}:root"'
            wrap: replace(value, "/^([0-9]{12})$/", "arn:aws:iam::$1:root")
  - when: >-
      sketch(value) == "…" && contains([["data.aws_caller_identity.account_id"], ["data.aws_caller_identity.id"],
      ["aws_organizations_account.id"]], references(value))
    fixes:
      - title: Write the ARN of the account
        unsafe: In GovCloud and China the ARN needs another partition than aws.
        steps:
          - set: value
            to: '"arn:aws:iam::${value}:root"'
evidence:
  - basis: report
    url: https://github.com/hashicorp/terraform-provider-aws/issues/30722
    note: The second apply replaces a permission whose principal is an account id.
  - basis: source
    url: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c42759323d69500964ed1d284e5f4dea97/index/internal/service/lambda/func.resourcePermissionFlatten.goindex
    note: In this copy of 6.58.0, the read stores the principal as Lambda returns it.
examples:
  bad:
    - |
      resource "aws_lambda_permission" "partner" {
        function_name = "api"
        action        = "lambda:InvokeFunction"
        principal     = "111122223333"
      }
    - |
      data "aws_caller_identity" "current" {}

      resource "aws_lambda_permission" "partner" {
        function_name = "api"
        action        = "lambda:InvokeFunction"
        principal     = data.aws_caller_identity.current.account_id
      }
    - |
      resource "aws_lambda_permission" "callers" {
        for_each      = toset(["111122223333", "s3.amazonaws.com"])
        function_name = "api"
        action        = "lambda:InvokeFunction"
        principal     = each.value
      }
  good:
    - |
      resource "aws_lambda_permission" "partner" {
        function_name = "api"
        action        = "lambda:InvokeFunction"
        principal     = "arn:aws:iam::111122223333:root"
      }
    - |
      data "aws_caller_identity" "current" {}

      resource "aws_lambda_permission" "partner" {
        function_name = "api"
        action        = "lambda:InvokeFunction"
        principal     = "arn:aws:iam::${data.aws_caller_identity.current.account_id}:root"
      }
    - |
      resource "aws_lambda_permission" "partner" {
        function_name = "api"
        action        = "lambda:InvokeFunction"
        principal     = "s3.amazonaws.com"
      }
