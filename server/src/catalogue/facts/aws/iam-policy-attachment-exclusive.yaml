title: aws_iam_policy_attachment detaches its policy from everyone else
check: two-owners
resources: aws_iam_policy_attachment
once: true
effect: update
message: >-
  The policy will be detached and attached again at every apply: ${address} owns all its attachments in
  the account, and ${other_address} attaches it elsewhere. Use aws_iam_role_policy_attachment, or its
  user or group kind.
fixes:
  - title: Use aws_iam_role_policy_attachment
    when: length(self.roles) == 1 && !isset(self.users) && !isset(self.groups)
    unsafe: Destroying the old resource detaches the policy, so remove it from the state before the next apply.
    steps:
      - retype: self
        to: aws_iam_role_policy_attachment
      - remove: self.name
      - set: self.role
        to: self.roles[0]
      - remove: self.roles
      - remove: self.users
      - remove: self.groups
  - title: Use aws_iam_user_policy_attachment
    when: length(self.users) == 1 && !isset(self.roles) && !isset(self.groups)
    unsafe: Destroying the old resource detaches the policy, so remove it from the state before the next apply.
    steps:
      - retype: self
        to: aws_iam_user_policy_attachment
      - remove: self.name
      - set: self.user
        to: self.users[0]
      - remove: self.roles
      - remove: self.users
      - remove: self.groups
  - title: Use aws_iam_group_policy_attachment
    when: length(self.groups) == 1 && !isset(self.roles) && !isset(self.users)
    unsafe: Destroying the old resource detaches the policy, so remove it from the state before the next apply.
    steps:
      - retype: self
        to: aws_iam_group_policy_attachment
      - remove: self.name
      - set: self.group
        to: self.groups[0]
      - remove: self.roles
      - remove: self.users
      - remove: self.groups
cases:
  - other:
      resources: self
      same:
        other.policy_arn: self.policy_arn
    let:
      lists_differ(kind): differs(concat(self[kind]), concat(other[kind]))
    when: lists_differ("roles") || lists_differ("users") || lists_differ("groups")
    columns: [argument]
    rows: [[roles], [users], [groups]]
  - presence: any
    when: lacks(value, other[holder])
    columns: [argument, holder, other]
    rows:
      - [roles, role, { resources: aws_iam_role_policy_attachment, same: { other.policy_arn: self.policy_arn } }]
      - [users, user, { resources: aws_iam_user_policy_attachment, same: { other.policy_arn: self.policy_arn } }]
      - [groups, group, { resources: aws_iam_group_policy_attachment, same: { other.policy_arn: self.policy_arn } }]
  - argument: roles
    presence: any
    other:
      resources: aws_iam_role
      same: {}
    when: >-
      anytrue([for arn in other.managed_policy_arns : same(arn, self.policy_arn)]) && lacks(value, other_ref.name)
explanation: >-
  aws_iam_policy_attachment lists every role, user and group that has the policy, and detaches it from
  all others. The attachment resources for one role, user or group do not.
evidence:
  - basis: docs
    url: https://github.com/hashicorp/terraform-provider-aws/blob/1a5174b137bbdefdebd6e5c2fc033f829057e283/website/docs/r/iam_policy_attachment.html.markdown
    note: Warns that the resource revokes the policy from everyone that it does not list.
  - basis: source
    url: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c42759323d69500964ed1d284e5f4dea97/index/internal/service/iam/func.resourcePolicyAttachment.goindex
    note: In this copy of 6.58.0, roles and users are not computed, so leaving one out means none.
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

      resource "aws_iam_role" "app" {
        name = "app"
        assume_role_policy = jsonencode({
          Version   = "2012-10-17"
          Statement = [{ Effect = "Allow", Action = "sts:AssumeRole", Principal = { Service = "ec2.amazonaws.com" } }]
        })
      }

      resource "aws_iam_role" "worker" {
        name = "worker"
        assume_role_policy = jsonencode({
          Version   = "2012-10-17"
          Statement = [{ Effect = "Allow", Action = "sts:AssumeRole", Principal = { Service = "ec2.amazonaws.com" } }]
        })
      }

      resource "aws_iam_policy_attachment" "app" {
        name       = "app"
        policy_arn = aws_iam_policy.read.arn
        roles      = [aws_iam_role.app.name]
      }

      resource "aws_iam_policy_attachment" "worker" {
        name       = "worker"
        policy_arn = aws_iam_policy.read.arn
        roles      = [aws_iam_role.worker.name]
      }
    - |
      resource "aws_iam_policy" "read" {
        name = "read"
        policy = jsonencode({
          Version   = "2012-10-17"
          Statement = [{ Effect = "Allow", Action = "s3:GetObject", Resource = "*" }]
        })
      }

      resource "aws_iam_policy_attachment" "first" {
        name       = "first"
        policy_arn = aws_iam_policy.read.arn
        users      = ["first"]
      }

      resource "aws_iam_policy_attachment" "second" {
        name       = "second"
        policy_arn = aws_iam_policy.read.arn
        users      = ["second"]
      }
    - |
      resource "aws_iam_policy" "read" {
        name = "read"
        policy = jsonencode({
          Version   = "2012-10-17"
          Statement = [{ Effect = "Allow", Action = "s3:GetObject", Resource = "*" }]
        })
      }

      resource "aws_iam_policy_attachment" "first" {
        name       = "first"
        policy_arn = aws_iam_policy.read.arn
        groups     = ["first"]
      }

      resource "aws_iam_policy_attachment" "second" {
        name       = "second"
        policy_arn = aws_iam_policy.read.arn
        groups     = ["second"]
      }
    - |
      resource "aws_iam_policy" "read" {
        name = "read"
        policy = jsonencode({
          Version   = "2012-10-17"
          Statement = [{ Effect = "Allow", Action = "s3:GetObject", Resource = "*" }]
        })
      }

      resource "aws_iam_role" "app" {
        name = "app"
        assume_role_policy = jsonencode({
          Version   = "2012-10-17"
          Statement = [{ Effect = "Allow", Action = "sts:AssumeRole", Principal = { Service = "ec2.amazonaws.com" } }]
        })
      }

      resource "aws_iam_policy_attachment" "worker" {
        name       = "worker"
        policy_arn = aws_iam_policy.read.arn
        roles      = ["worker"]
      }

      resource "aws_iam_role_policy_attachment" "read" {
        role       = aws_iam_role.app.name
        policy_arn = aws_iam_policy.read.arn
      }
    - |
      resource "aws_iam_policy" "read" {
        name = "read"
        policy = jsonencode({
          Version   = "2012-10-17"
          Statement = [{ Effect = "Allow", Action = "s3:GetObject", Resource = "*" }]
        })
      }

      resource "aws_iam_user" "app" {
        name = "app"
      }

      resource "aws_iam_policy_attachment" "worker" {
        name       = "worker"
        policy_arn = aws_iam_policy.read.arn
        roles      = ["worker"]
      }

      resource "aws_iam_user_policy_attachment" "read" {
        user       = aws_iam_user.app.name
        policy_arn = aws_iam_policy.read.arn
      }
    - |
      resource "aws_iam_policy" "read" {
        name = "read"
        policy = jsonencode({
          Version   = "2012-10-17"
          Statement = [{ Effect = "Allow", Action = "s3:GetObject", Resource = "*" }]
        })
      }

      resource "aws_iam_group" "app" {
        name = "app"
      }

      resource "aws_iam_policy_attachment" "worker" {
        name       = "worker"
        policy_arn = aws_iam_policy.read.arn
        roles      = ["worker"]
      }

      resource "aws_iam_group_policy_attachment" "read" {
        group      = aws_iam_group.app.name
        policy_arn = aws_iam_policy.read.arn
      }
    - |
      resource "aws_iam_policy" "read" {
        name = "read"
        policy = jsonencode({
          Version   = "2012-10-17"
          Statement = [{ Effect = "Allow", Action = "s3:GetObject", Resource = "*" }]
        })
      }

      resource "aws_iam_role" "app" {
        name = "app"
        assume_role_policy = jsonencode({
          Version   = "2012-10-17"
          Statement = [{ Effect = "Allow", Action = "sts:AssumeRole", Principal = { Service = "ec2.amazonaws.com" } }]
        })
        managed_policy_arns = [aws_iam_policy.read.arn]
      }

      resource "aws_iam_policy_attachment" "worker" {
        name       = "worker"
        policy_arn = aws_iam_policy.read.arn
        roles      = ["worker"]
      }
    - |
      resource "aws_iam_policy_attachment" "app" {
        name       = "app"
        policy_arn = "arn:aws:iam::aws:policy/ReadOnlyAccess"
        roles      = []
        users      = ["ada"]
        groups     = null
      }

      resource "aws_iam_role_policy_attachment" "worker" {
        role       = "worker"
        policy_arn = "arn:aws:iam::aws:policy/ReadOnlyAccess"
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

      resource "aws_iam_role" "app" {
        name = "app"
        assume_role_policy = jsonencode({
          Version   = "2012-10-17"
          Statement = [{ Effect = "Allow", Action = "sts:AssumeRole", Principal = { Service = "ec2.amazonaws.com" } }]
        })
      }

      resource "aws_iam_role" "worker" {
        name = "worker"
        assume_role_policy = jsonencode({
          Version   = "2012-10-17"
          Statement = [{ Effect = "Allow", Action = "sts:AssumeRole", Principal = { Service = "ec2.amazonaws.com" } }]
        })
      }

      resource "aws_iam_policy_attachment" "all" {
        name       = "all"
        policy_arn = aws_iam_policy.read.arn
        roles      = [aws_iam_role.app.name, aws_iam_role.worker.name]
      }
    - |
      resource "aws_iam_policy" "read" {
        name = "read"
        policy = jsonencode({
          Version   = "2012-10-17"
          Statement = [{ Effect = "Allow", Action = "s3:GetObject", Resource = "*" }]
        })
      }

      resource "aws_iam_role" "app" {
        name = "app"
        assume_role_policy = jsonencode({
          Version   = "2012-10-17"
          Statement = [{ Effect = "Allow", Action = "sts:AssumeRole", Principal = { Service = "ec2.amazonaws.com" } }]
        })
      }

      resource "aws_iam_policy_attachment" "app" {
        name       = "app"
        policy_arn = aws_iam_policy.read.arn
        roles      = [aws_iam_role.app.name]
      }

      resource "aws_iam_role_policy_attachment" "read" {
        role       = aws_iam_role.app.name
        policy_arn = aws_iam_policy.read.arn
      }
