title: ECS tags the Auto Scaling group of a capacity provider
check: outside-owner
resources: aws_autoscaling_group
argument: tag
presence: any
other:
  resources: aws_ecs_capacity_provider
  same:
    other.auto_scaling_group_provider.auto_scaling_group_arn: ref.arn
let:
  provider_manages(name): >-
    lacks(provider.ignore_tags.keys, name) &&
    !anytrue([for prefix in provider.ignore_tags.key_prefixes : startswith(name, prefix)])
  undeclared(name): 'self.tags == null && lacks([for tag in self.tag : tag.key], name)'
when: undeclared("AmazonECSManaged") && provider_manages("AmazonECSManaged")
once: true
severity: info
effect: update
message: >-
  Whenever ECS has tagged the group for ${other_address}, the next apply will remove the AmazonECSManaged
  tag, which managed scaling needs. Declare the tag.
explanation: >-
  ECS adds AmazonECSManaged to the group of a capacity provider, and the group removes every tag that
  it does not declare.
fixes:
  - title: Declare the AmazonECSManaged tag
    unsafe: New instances get the tag too.
    steps:
      - addBlock: self.tag
        with:
          key: '"AmazonECSManaged"'
          value: '""'
          propagate_at_launch: 'true'
  - ignore
evidence:
  - basis: docs
    url: https://github.com/hashicorp/terraform-provider-aws/blob/1a5174b137bbdefdebd6e5c2fc033f829057e283/website/docs/r/ecs_capacity_provider.html.markdown
    note: Says to declare the tag, or Terraform removes it in later runs.
  - basis: report
    url: https://github.com/hashicorp/terraform-provider-aws/issues/12582
    note: Users find that scaling depends on the tag.
examples:
  bad: |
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

    resource "aws_ecs_capacity_provider" "web" {
      name = "web"

      auto_scaling_group_provider {
        auto_scaling_group_arn = aws_autoscaling_group.web.arn
      }
    }
  good:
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

        launch_template {
          id = aws_launch_template.web.id
        }

        tag {
          key                 = "AmazonECSManaged"
          value               = ""
          propagate_at_launch = true
        }
      }

      resource "aws_ecs_capacity_provider" "web" {
        name = "web"

        auto_scaling_group_provider {
          auto_scaling_group_arn = aws_autoscaling_group.web.arn
        }
      }
    - |
      provider "aws" {
        ignore_tags {
          keys = ["AmazonECSManaged"]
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

      resource "aws_ecs_capacity_provider" "web" {
        name = "web"

        auto_scaling_group_provider {
          auto_scaling_group_arn = aws_autoscaling_group.web.arn
        }
      }
