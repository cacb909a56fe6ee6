title: A forward block with one target group is not read back
check: version-bug
versions:
  fixed: 5.36.0
when: length(value.target_group) == 1
effect: update
message: >-
  ${address} will be updated at every apply: ${version} reads a forward block with one target group back as
  target_group_arn. Upgrade to 5.36.0, or use target_group_arn in place of the block.
cases:
  - resources: [aws_lb_listener, aws_alb_listener]
    argument: default_action.forward
  - resources: [aws_lb_listener_rule, aws_alb_listener_rule]
    argument: action.forward
explanation: >-
  The load balancer describes a single target in both ways, and older providers store only the short one.
fixes: [upgrade]
evidence:
  - basis: report
    url: https://github.com/hashicorp/terraform-provider-aws/issues/35576
    note: >-
      With 5.34.0 the forward block is missing from the state, and every plan adds it.
  - basis: report
    url: https://github.com/hashicorp/terraform-provider-aws/pull/35671
    note: >-
      Stores the block. The changelog lists it under 5.36.0.
examples:
  bad:
    - |
      terraform {
        required_providers {
          aws = {
            source  = "hashicorp/aws"
            version = "5.34.0"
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
          }
        }
      }
    - |
      terraform {
        required_providers {
          aws = {
            source  = "hashicorp/aws"
            version = "5.34.0"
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
          }
        }
      }
    - |
      terraform {
        required_providers {
          aws = {
            source  = "hashicorp/aws"
            version = "5.34.0"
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
          }
        }
      }
