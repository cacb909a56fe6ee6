title: ECS sets the user of a FireLens container
check: default-echo
resources: aws_ecs_task_definition
argument: container_definitions.json().user
when: isset(block.firelensConfiguration.type)
stored: '"0"'
effect: replace
message: >-
  A new revision will be registered at every apply: ECS adds user = "0" to a container with firelensConfiguration. Write it
  out.
explanation: >-
  A FireLens log router must run as user 0, and ECS stores that where the definition names none. The provider does not
  count it among the defaults that it overlooks.
fixes: [write]
evidence:
  - basis: report
    url: https://github.com/hashicorp/terraform-provider-aws/pull/41394
    note: >-
      An open fix for the replacement that user = "0" causes in every plan.
  - basis: report
    url: https://github.com/cloudposse/terraform-aws-ecs-container-definition/pull/97
    note: >-
      ECS stores "0" for a missing user, and refuses any other.
  - basis: source
    url: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c42759323d69500964ed1d284e5f4dea97/index/internal/service/ecs/method.containerDefinitions.reduce.goindex
    note: >-
      In this copy of 6.58.0, user is not among the defaults that are evened out.
examples:
  bad:
    - |
      resource "aws_ecs_task_definition" "main" {
        family = "api"

        container_definitions = jsonencode([{
          name                  = "log-router"
          image                 = "amazon/aws-for-fluent-bit:stable"
          memory                = 64
          firelensConfiguration = { type = "fluentbit" }
        }])
      }
  good:
    - |
      resource "aws_ecs_task_definition" "main" {
        family = "api"

        container_definitions = jsonencode([{
          name                  = "log-router"
          image                 = "amazon/aws-for-fluent-bit:stable"
          memory                = 64
          firelensConfiguration = { type = "fluentbit" }
          user                  = "0"
        }])
      }
