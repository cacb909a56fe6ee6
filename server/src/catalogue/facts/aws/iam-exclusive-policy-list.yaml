title: An exclusive list of IAM policies leaves one out
check: two-owners
effect: update
message: >-
  The policy of ${other_address} will be removed and added again on alternate applies: ${argument} is
  the whole list, and leaves it out. Add it to the list.
when: lacks(value, policy)
fixes:
  - title: Add the policy to the list
    unsafe: The policy stays in force, though the list may have been meant to forbid it.
    steps:
      - append: value
        item: policy
columns: [resources, other]
cases:
  - argument: policy_arns
    let:
      policy: other.policy_arn
    rows:
      - - aws_iam_role_policy_attachments_exclusive
        - { resources: aws_iam_role_policy_attachment, same: { other.role: self.role_name } }
      - - aws_iam_user_policy_attachments_exclusive
        - { resources: aws_iam_user_policy_attachment, same: { other.user: self.user_name } }
      - - aws_iam_group_policy_attachments_exclusive
        - { resources: aws_iam_group_policy_attachment, same: { other.group: self.group_name } }
  - argument: policy_names
    let:
      policy: other_ref.name
    rows:
      - - aws_iam_role_policies_exclusive
        - { resources: aws_iam_role_policy, same: { other.role: self.role_name } }
      - - aws_iam_user_policies_exclusive
        - { resources: aws_iam_user_policy, same: { other.user: self.user_name } }
      - - aws_iam_group_policies_exclusive
        - { resources: aws_iam_group_policy, same: { other.group: self.group_name } }
explanation: >-
  The exclusive resources remove every managed or inline policy of a role, user or group that they do
  not list. Each policy that another resource adds must be in the list too.
evidence:
  - basis: reproduced
    server: moto
    note: One plan detaches the policy and the next attaches it.
  - basis: docs
    url: https://github.com/hashicorp/terraform-provider-aws/blob/0ac6a8e1d84d7dc48f49354deca23f694d2a6431/website/docs/r/iam_role_policy_attachments_exclusive.html.markdown
    note: Says that every attachment must be listed to prevent lasting drift.
  - basis: docs
    url: https://github.com/hashicorp/terraform-provider-aws/blob/54551aa7726611e6ceade7158497ca191a2ab8f6/website/docs/r/iam_role_policies_exclusive.html.markdown
    note: Says the same of inline policies.
examples:
  bad:
    - |
      resource "aws_iam_policy" "read" {
        name = "read"
        policy = jsonencode({
          Version   = "2012-10-17"
          Statement = [{ Effect = "Allow", Action = "s3:GetObject", Resource = "*" }]
        })
      }

      resource "aws_iam_policy" "write" {
        name = "write"
        policy = jsonencode({
          Version   = "2012-10-17"
          Statement = [{ Effect = "Allow", Action = "s3:PutObject", Resource = "*" }]
        })
      }

      resource "aws_iam_role" "app" {
        name = "app"
        assume_role_policy = jsonencode({
          Version   = "2012-10-17"
          Statement = [{ Effect = "Allow", Action = "sts:AssumeRole", Principal = { Service = "ec2.amazonaws.com" } }]
        })
      }

      resource "aws_iam_role_policy_attachment" "write" {
        role       = aws_iam_role.app.name
        policy_arn = aws_iam_policy.write.arn
      }

      resource "aws_iam_role_policy_attachments_exclusive" "app" {
        role_name   = aws_iam_role.app.name
        policy_arns = [aws_iam_policy.read.arn]
      }
    - |
      resource "aws_iam_policy" "read" {
        name = "read"
        policy = jsonencode({
          Version   = "2012-10-17"
          Statement = [{ Effect = "Allow", Action = "s3:GetObject", Resource = "*" }]
        })
      }

      resource "aws_iam_policy" "write" {
        name = "write"
        policy = jsonencode({
          Version   = "2012-10-17"
          Statement = [{ Effect = "Allow", Action = "s3:PutObject", Resource = "*" }]
        })
      }

      resource "aws_iam_user" "app" {
        name = "app"
      }

      resource "aws_iam_user_policy_attachment" "write" {
        user       = aws_iam_user.app.name
        policy_arn = aws_iam_policy.write.arn
      }

      resource "aws_iam_user_policy_attachments_exclusive" "app" {
        user_name   = aws_iam_user.app.name
        policy_arns = [aws_iam_policy.read.arn]
      }
    - |
      resource "aws_iam_policy" "read" {
        name = "read"
        policy = jsonencode({
          Version   = "2012-10-17"
          Statement = [{ Effect = "Allow", Action = "s3:GetObject", Resource = "*" }]
        })
      }

      resource "aws_iam_policy" "write" {
        name = "write"
        policy = jsonencode({
          Version   = "2012-10-17"
          Statement = [{ Effect = "Allow", Action = "s3:PutObject", Resource = "*" }]
        })
      }

      resource "aws_iam_group" "app" {
        name = "app"
      }

      resource "aws_iam_group_policy_attachment" "write" {
        group      = aws_iam_group.app.name
        policy_arn = aws_iam_policy.write.arn
      }

      resource "aws_iam_group_policy_attachments_exclusive" "app" {
        group_name  = aws_iam_group.app.name
        policy_arns = [aws_iam_policy.read.arn]
      }
    - |
      resource "aws_iam_role" "app" {
        name = "app"
        assume_role_policy = jsonencode({
          Version   = "2012-10-17"
          Statement = [{ Effect = "Allow", Action = "sts:AssumeRole", Principal = { Service = "ec2.amazonaws.com" } }]
        })
      }

      resource "aws_iam_role_policy" "write" {
        name = "write"
        role = aws_iam_role.app.name
        policy = jsonencode({
          Version   = "2012-10-17"
          Statement = [{ Effect = "Allow", Action = "s3:PutObject", Resource = "*" }]
        })
      }

      resource "aws_iam_role_policies_exclusive" "app" {
        role_name    = aws_iam_role.app.name
        policy_names = []
      }
    - |
      resource "aws_iam_user" "app" {
        name = "app"
      }

      resource "aws_iam_user_policy" "write" {
        name = "write"
        user = aws_iam_user.app.name
        policy = jsonencode({
          Version   = "2012-10-17"
          Statement = [{ Effect = "Allow", Action = "s3:PutObject", Resource = "*" }]
        })
      }

      resource "aws_iam_user_policies_exclusive" "app" {
        user_name    = aws_iam_user.app.name
        policy_names = []
      }
    - |
      resource "aws_iam_group" "app" {
        name = "app"
      }

      resource "aws_iam_group_policy" "write" {
        name  = "write"
        group = aws_iam_group.app.name
        policy = jsonencode({
          Version   = "2012-10-17"
          Statement = [{ Effect = "Allow", Action = "s3:PutObject", Resource = "*" }]
        })
      }

      resource "aws_iam_group_policies_exclusive" "app" {
        group_name   = aws_iam_group.app.name
        policy_names = []
      }
  good:
    - |
      resource "aws_iam_policy" "read" {
        name = "read"
        policy = jsonencode({
          Version   = "2012-10-17"
          Statement = [{ Effect = "Allow", Action = "s3:GetObject", Resource = "*" }]
        })
      }

      resource "aws_iam_policy" "write" {
        name = "write"
        policy = jsonencode({
          Version   = "2012-10-17"
          Statement = [{ Effect = "Allow", Action = "s3:PutObject", Resource = "*" }]
        })
      }

      resource "aws_iam_role" "app" {
        name = "app"
        assume_role_policy = jsonencode({
          Version   = "2012-10-17"
          Statement = [{ Effect = "Allow", Action = "sts:AssumeRole", Principal = { Service = "ec2.amazonaws.com" } }]
        })
      }

      resource "aws_iam_role_policy_attachment" "write" {
        role       = aws_iam_role.app.name
        policy_arn = aws_iam_policy.write.arn
      }

      resource "aws_iam_role_policy_attachments_exclusive" "app" {
        role_name   = aws_iam_role.app.name
        policy_arns = [aws_iam_policy.read.arn, aws_iam_policy.write.arn]
      }
    - |
      resource "aws_iam_role" "app" {
        name = "app"
        assume_role_policy = jsonencode({
          Version   = "2012-10-17"
          Statement = [{ Effect = "Allow", Action = "sts:AssumeRole", Principal = { Service = "ec2.amazonaws.com" } }]
        })
      }

      resource "aws_iam_role_policy" "write" {
        name = "write"
        role = aws_iam_role.app.name
        policy = jsonencode({
          Version   = "2012-10-17"
          Statement = [{ Effect = "Allow", Action = "s3:PutObject", Resource = "*" }]
        })
      }

      resource "aws_iam_role_policies_exclusive" "app" {
        role_name    = aws_iam_role.app.name
        policy_names = [aws_iam_role_policy.write.name]
      }
