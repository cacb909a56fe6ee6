title: An Auto Scaling group detaches the load balancers that it does not list
check: two-owners
resources: aws_autoscaling_group
other:
  resources: aws_autoscaling_attachment
  same:
    other.autoscaling_group_name: ref.name
effect: update
message: >-
  The attachment will be removed and added again on alternate applies: ${argument} of ${address} is taken
  as the whole list, and leaves out what ${other_address} adds. Attach all of them in one way.
when: isset(attached) && lacks(value, attached)
columns: [argument, let]
cases:
  - fixes:
      - title: Move ${other_address} into ${argument}
        unsafe: >-
          It takes the other resource out of the state with a removed block, which needs Terraform or OpenTofu 1.7.
        steps:
          - append: value
            item: attached
          - forget: other
      - ignore
    rows: &lists
      - [target_group_arns, { attached: 'coalesce(other.lb_target_group_arn, other.alb_target_group_arn)' }]
      - [load_balancers, { attached: other.elb }]
  - presence: absent
    versions:
      fixed: 5.1.0
    message: >-
      ${other_address} will be detached and attached again on alternate applies: in ${version}, a group
      without ${argument} asks for none. Upgrade to 5.1.0, or ignore the argument.
    fixes: [upgrade, ignore]
    rows: *lists
explanation: >-
  A group that lists its target groups or classic load balancers detaches all others, and aws_autoscaling_attachment
  then attaches its own again. Before 5.1.0 it did so even with the argument left out.
evidence:
  - basis: reproduced
    server: moto
    note: The group and the attachment undo each other in turn.
  - basis: docs
    url: https://github.com/hashicorp/terraform-provider-aws/blob/1a5174b137bbdefdebd6e5c2fc033f829057e283/website/docs/r/autoscaling_attachment.html.markdown
    note: Warns that the lists of the group and attachments conflict.
  - basis: changelog
    url: https://github.com/hashicorp/terraform-provider-aws/blob/1a5174b137bbdefdebd6e5c2fc033f829057e283/CHANGELOG.md
    note: 5.1.0 makes both lists computed, so that leaving them out keeps the attachments.
examples:
  bad:
    - |
      resource "aws_vpc" "main" {
        cidr_block = "10.0.0.0/16"
      }

      resource "aws_lb_target_group" "blue" {
        name     = "blue"
        port     = 80
        protocol = "HTTP"
        vpc_id   = aws_vpc.main.id
      }

      resource "aws_lb_target_group" "green" {
        name     = "green"
        port     = 80
        protocol = "HTTP"
        vpc_id   = aws_vpc.main.id
      }

      resource "aws_launch_template" "web" {
        name          = "web"
        image_id      = "ami-12c6146b"
        instance_type = "t3.micro"
      }

      resource "aws_autoscaling_group" "web" {
        name               = "web"
        availability_zones = ["us-east-1a"]
        min_size           = 0
        max_size           = 4
        target_group_arns  = [aws_lb_target_group.blue.arn]

        launch_template {
          id = aws_launch_template.web.id
        }
      }

      resource "aws_autoscaling_attachment" "green" {
        autoscaling_group_name = aws_autoscaling_group.web.name
        lb_target_group_arn    = aws_lb_target_group.green.arn
      }
    - |
      resource "aws_launch_template" "web" {
        name          = "web"
        image_id      = "ami-12c6146b"
        instance_type = "t3.micro"
      }

      resource "aws_autoscaling_group" "web" {
        name               = "web"
        availability_zones = ["us-east-1a"]
        min_size           = 0
        max_size           = 4
        load_balancers     = ["blue"]

        launch_template {
          id = aws_launch_template.web.id
        }
      }

      resource "aws_autoscaling_attachment" "green" {
        autoscaling_group_name = aws_autoscaling_group.web.name
        elb                    = "green"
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

      resource "aws_vpc" "main" {
        cidr_block = "10.0.0.0/16"
      }

      resource "aws_lb_target_group" "green" {
        name     = "green"
        port     = 80
        protocol = "HTTP"
        vpc_id   = aws_vpc.main.id
      }

      resource "aws_launch_template" "web" {
        name          = "web"
        image_id      = "ami-12c6146b"
        instance_type = "t3.micro"
      }

      resource "aws_autoscaling_group" "web" {
        name               = "web"
        availability_zones = ["us-east-1a"]
        min_size           = 0
        max_size           = 4

        launch_template {
          id = aws_launch_template.web.id
        }
      }

      resource "aws_autoscaling_attachment" "green" {
        autoscaling_group_name = aws_autoscaling_group.web.name
        lb_target_group_arn    = aws_lb_target_group.green.arn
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

      resource "aws_launch_template" "web" {
        name          = "web"
        image_id      = "ami-12c6146b"
        instance_type = "t3.micro"
      }

      resource "aws_autoscaling_group" "web" {
        name               = "web"
        availability_zones = ["us-east-1a"]
        min_size           = 0
        max_size           = 4

        launch_template {
          id = aws_launch_template.web.id
        }
      }

      resource "aws_autoscaling_attachment" "green" {
        autoscaling_group_name = aws_autoscaling_group.web.name
        elb                    = "green"
      }
  good:
    - |
      resource "aws_vpc" "main" {
        cidr_block = "10.0.0.0/16"
      }

      resource "aws_lb_target_group" "blue" {
        name     = "blue"
        port     = 80
        protocol = "HTTP"
        vpc_id   = aws_vpc.main.id
      }

      resource "aws_lb_target_group" "green" {
        name     = "green"
        port     = 80
        protocol = "HTTP"
        vpc_id   = aws_vpc.main.id
      }

      resource "aws_launch_template" "web" {
        name          = "web"
        image_id      = "ami-12c6146b"
        instance_type = "t3.micro"
      }

      resource "aws_autoscaling_group" "web" {
        name               = "web"
        availability_zones = ["us-east-1a"]
        min_size           = 0
        max_size           = 4
        target_group_arns  = [aws_lb_target_group.blue.arn, aws_lb_target_group.green.arn]

        launch_template {
          id = aws_launch_template.web.id
        }
      }
    - |
      resource "aws_vpc" "main" {
        cidr_block = "10.0.0.0/16"
      }

      resource "aws_lb_target_group" "green" {
        name     = "green"
        port     = 80
        protocol = "HTTP"
        vpc_id   = aws_vpc.main.id
      }

      resource "aws_launch_template" "web" {
        name          = "web"
        image_id      = "ami-12c6146b"
        instance_type = "t3.micro"
      }

      resource "aws_autoscaling_group" "web" {
        name               = "web"
        availability_zones = ["us-east-1a"]
        min_size           = 0
        max_size           = 4

        launch_template {
          id = aws_launch_template.web.id
        }
      }

      resource "aws_autoscaling_attachment" "green" {
        autoscaling_group_name = aws_autoscaling_group.web.name
        lb_target_group_arn    = aws_lb_target_group.green.arn
      }
    - |
      resource "aws_vpc" "main" {
        cidr_block = "10.0.0.0/16"
      }

      resource "aws_lb_target_group" "green" {
        name     = "green"
        port     = 80
        protocol = "HTTP"
        vpc_id   = aws_vpc.main.id
      }

      resource "aws_launch_template" "web" {
        name          = "web"
        image_id      = "ami-12c6146b"
        instance_type = "t3.micro"
      }

      resource "aws_autoscaling_group" "web" {
        name               = "web"
        availability_zones = ["us-east-1a"]
        min_size           = 0
        max_size           = 4
        load_balancers     = ["blue"]

        launch_template {
          id = aws_launch_template.web.id
        }
      }

      resource "aws_autoscaling_attachment" "green" {
        autoscaling_group_name = aws_autoscaling_group.web.name
        lb_target_group_arn    = aws_lb_target_group.green.arn
      }
