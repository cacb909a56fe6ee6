title: Application Auto Scaling replaces a role with its service-linked one
check: platform
resources: aws_appautoscaling_target
argument: role_arn
let:
  written_role: matches(sketch(value), ":role/[^…]") && !matches(sketch(value), "aws-service-role|AWSServiceRole")
  own_role: sketch(value) == "…" && references(value) == ["aws_iam_role.arn"]
when: contains(["ecs", "ec2", "dynamodb"], self.service_namespace) && (written_role || own_role)
effect: update
message: >-
  The target will be updated at every apply: Application Auto Scaling ignores role_arn and returns its service-linked role.
  Remove the argument.
explanation: >-
  Services that have a service-linked role always scale with it. A role of your own is accepted and never used.
fixes:
  - title: Remove role_arn
    safe: true
    steps:
      - remove: value
evidence:
  - basis: report
    url: https://github.com/hashicorp/terraform-provider-aws/issues/5023
    note: >-
      Quotes the AWS documentation: a legacy service role is ignored for the service-linked one.
  - basis: report
    url: https://github.com/bradford-hamilton/terraform-ecs-fargate/issues/13
    note: >-
      The role of an ECS target is replaced at every apply.
  - basis: source
    url: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c42759323d69500964ed1d284e5f4dea97/index/internal/service/appautoscaling/func.resourceTarget.goindex
    note: >-
      In this copy of 6.58.0, role_arn is computed when left out, and has no diff suppression.
examples:
  bad:
    - |
      resource "aws_appautoscaling_target" "main" {
        service_namespace  = "ecs"
        resource_id        = "service/main/api"
        scalable_dimension = "ecs:service:DesiredCount"
        min_capacity       = 1
        max_capacity       = 4
        role_arn           = "arn:aws:iam::111122223333:role/app"
      }
  good:
    - |
      resource "aws_appautoscaling_target" "main" {
        service_namespace  = "ecs"
        resource_id        = "service/main/api"
        scalable_dimension = "ecs:service:DesiredCount"
        min_capacity       = 1
        max_capacity       = 4
      }
    - |
      resource "aws_appautoscaling_target" "main" {
        service_namespace  = "elasticmapreduce"
        resource_id        = "instancegroup/j-2EEZNYKUA1NTV/ig-1791Y4E1L8YI0"
        scalable_dimension = "elasticmapreduce:instancegroup:InstanceCount"
        min_capacity       = 1
        max_capacity       = 4
        role_arn           = "arn:aws:iam::111122223333:role/app"
      }
    - |
      resource "aws_appautoscaling_target" "main" {
        service_namespace  = "ecs"
        resource_id        = "service/main/api"
        scalable_dimension = "ecs:service:DesiredCount"
        min_capacity       = 1
        max_capacity       = 4
        role_arn           = "arn:aws:iam::111122223333:role/aws-service-role/ecs.application-autoscaling.amazonaws.com/AWSServiceRoleForApplicationAutoScaling_ECSService"
      }
