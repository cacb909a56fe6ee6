title: The duration of disabled stickiness is not read back
check: version-bug
versions:
  fixed: 5.36.0
when: value.enabled != true
effect: update
message: >-
  ${address} will be updated at every apply: with stickiness off, ${version} does not get the duration back. Remove the
  stickiness block.
cases:
  - resources: [aws_lb_listener, aws_alb_listener]
    argument: default_action.forward.stickiness
  - resources: [aws_lb_listener_rule, aws_alb_listener_rule]
    argument: action.forward.stickiness
explanation: >-
  The load balancer reports a duration of 0 while stickiness is off, and the provider accepts no duration below 1.
  Stickiness is off when the block is left out.
fixes:
  - title: Remove stickiness
    unsafe: Older providers can fail to update a weighted action that has no stickiness block.
    steps:
      - remove: value
evidence:
  - basis: report
    url: https://github.com/hashicorp/terraform-provider-aws/issues/15144
    note: >-
      A disabled stickiness block shows a change of duration in every plan.
  - basis: report
    url: https://github.com/hashicorp/terraform-provider-aws/pull/35671
    note: >-
      Closes that report. The changelog lists it under 5.36.0.
  - basis: report
    url: https://github.com/hashicorp/terraform-provider-aws/issues/14119
    note: >-
      An update of a listener fails without the stickiness arguments.
examples:
  bad:
    - |
      terraform {
        required_providers {
          aws = {
            source  = "hashicorp/aws"
            version = "4.67.0"
          }
        }
      }

      resource "aws_lb_listener" "main" {
        load_balancer_arn = "arn:aws:elasticloadbalancing:us-east-1:111122223333:loadbalancer/app/web/50dc6c495c0c9188"
        port              = 80

        default_action {
          type = "forward"

          forward {
            target_group {
              arn = "arn:aws:elasticloadbalancing:us-east-1:111122223333:targetgroup/blue/73e2d6bc24d8a067"
            }

            target_group {
              arn = "arn:aws:elasticloadbalancing:us-east-1:111122223333:targetgroup/green/73e2d6bc24d8a067"
            }

            stickiness {
              enabled  = false
              duration = 600
            }
          }
        }
      }
    - |
      terraform {
        required_providers {
          aws = {
            source  = "hashicorp/aws"
            version = "4.67.0"
          }
        }
      }

      resource "aws_lb_listener_rule" "main" {
        listener_arn = "arn:aws:elasticloadbalancing:us-east-1:111122223333:listener/app/web/50dc6c495c0c9188/f2f7dc8efc522ab2"

        action {
          type = "forward"

          forward {
            target_group {
              arn = "arn:aws:elasticloadbalancing:us-east-1:111122223333:targetgroup/blue/73e2d6bc24d8a067"
            }

            target_group {
              arn = "arn:aws:elasticloadbalancing:us-east-1:111122223333:targetgroup/green/73e2d6bc24d8a067"
            }

            stickiness {
              enabled  = false
              duration = 600
            }
          }
        }

        condition {
          path_pattern {
            values = ["/api/*"]
          }
        }
      }
  good:
    - |
      terraform {
        required_providers {
          aws = {
            source  = "hashicorp/aws"
            version = "4.67.0"
          }
        }
      }

      resource "aws_lb_listener" "main" {
        load_balancer_arn = "arn:aws:elasticloadbalancing:us-east-1:111122223333:loadbalancer/app/web/50dc6c495c0c9188"
        port              = 80

        default_action {
          type = "forward"

          forward {
            target_group {
              arn = "arn:aws:elasticloadbalancing:us-east-1:111122223333:targetgroup/blue/73e2d6bc24d8a067"
            }

            target_group {
              arn = "arn:aws:elasticloadbalancing:us-east-1:111122223333:targetgroup/green/73e2d6bc24d8a067"
            }

            stickiness {
              enabled  = true
              duration = 600
            }
          }
        }
      }
    - |
      terraform {
        required_providers {
          aws = {
            source  = "hashicorp/aws"
            version = "5.36.0"
          }
        }
      }

      resource "aws_lb_listener" "main" {
        load_balancer_arn = "arn:aws:elasticloadbalancing:us-east-1:111122223333:loadbalancer/app/web/50dc6c495c0c9188"
        port              = 80

        default_action {
          type = "forward"

          forward {
            target_group {
              arn = "arn:aws:elasticloadbalancing:us-east-1:111122223333:targetgroup/blue/73e2d6bc24d8a067"
            }

            target_group {
              arn = "arn:aws:elasticloadbalancing:us-east-1:111122223333:targetgroup/green/73e2d6bc24d8a067"
            }

            stickiness {
              enabled  = false
              duration = 600
            }
          }
        }
      }
