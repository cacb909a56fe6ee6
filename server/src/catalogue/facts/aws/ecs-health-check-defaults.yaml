title: ECS fills in the defaults of a container health check
check: default-echo
resources: aws_ecs_task_definition
versions:
  fixed: 5.63.0
effect: replace
when: isset(block.command)
message: >-
  A new revision will be registered at every apply: ECS adds ${key} = ${stored} to the health check, and
  ${version} takes that for a change. Write it out, or upgrade to 5.63.0.
fixes: [write, upgrade]
columns: [argument, default]
rows:
  - [container_definitions.json().healthCheck.interval, 30]
  - [container_definitions.json().healthCheck.retries, 3]
  - [container_definitions.json().healthCheck.timeout, 5]
explanation: >-
  ECS stores an interval of 30, 3 retries and a timeout of 5 where the health check leaves them out. Older
  providers compare the JSON without these defaults, and each new revision redeploys the service.
evidence:
  - basis: report
    url: https://github.com/hashicorp/terraform-provider-aws/pull/38872
    note: The fix, which the changelog lists under 5.63.0.
  - basis: report
    url: https://github.com/terraform-aws-modules/terraform-aws-ecs/issues/148
    note: Shows the three keys forcing a new revision; writing them out ends it.
examples:
  bad: |
    terraform {
      required_providers {
        aws = {
          source  = "hashicorp/aws"
          version = "5.62.0"
        }
      }
    }

    resource "aws_ecs_task_definition" "api" {
      family = "api"
      container_definitions = jsonencode([{
        name   = "api"
        image  = "example/api:1.0"
        memory = 512
        healthCheck = {
          command = ["CMD", "/probe"]
        }
      }])
    }
  good:
    - |
      terraform {
        required_providers {
          aws = {
            source  = "hashicorp/aws"
            version = "5.62.0"
          }
        }
      }

      resource "aws_ecs_task_definition" "api" {
        family = "api"
        container_definitions = jsonencode([{
          name   = "api"
          image  = "example/api:1.0"
          memory = 512
          healthCheck = {
            command  = ["CMD", "/probe"]
            interval = 30
            retries  = 3
            timeout  = 5
          }
        }])
      }
    - |
      terraform {
        required_providers {
          aws = {
            source  = "hashicorp/aws"
            version = "5.63.0"
          }
        }
      }

      resource "aws_ecs_task_definition" "api" {
        family = "api"
        container_definitions = jsonencode([{
          name   = "api"
          image  = "example/api:1.0"
          memory = 512
          healthCheck = {
            command = ["CMD", "/probe"]
          }
        }])
      }
