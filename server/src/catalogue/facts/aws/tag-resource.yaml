title: A resource removes the tag that a tag resource adds
check: two-owners
argument: tags
presence: any
let:
  own_tags: merge(provider.default_tags.tags, value)
  contested: lacks(keys(own_tags), other.key) || differs(own_tags[other.key], other.value)
  provider_manages(name): >-
    lacks(provider.ignore_tags.keys, name) &&
    !anytrue([for prefix in provider.ignore_tags.key_prefixes : startswith(name, prefix)])
when: >-
  contested && provider_manages(other.key) && !ignored(self, "tags", other.key) &&
  !startswith(sketch(other.key), "aws:")
effect: update
message: >-
  The tag of ${other_address} will be removed and added again on alternate applies: ${address} owns all
  its tags, even when it sets none. Set the tag there, or list its key in ignore_tags of the provider.
cases:
  - resources:
      - aws_vpc
      - aws_subnet
      - aws_instance
      - aws_security_group
      - aws_route_table
      - aws_network_acl
      - aws_network_interface
      - aws_internet_gateway
      - aws_nat_gateway
      - aws_eip
      - aws_ebs_volume
      - aws_launch_template
      - aws_vpc_endpoint
      - aws_vpc_peering_connection
      - aws_vpn_gateway
      - aws_vpn_connection
      - aws_customer_gateway
      - aws_ec2_transit_gateway
      - aws_ec2_transit_gateway_vpc_attachment
      - aws_ec2_transit_gateway_route_table
      - aws_default_vpc
      - aws_default_subnet
      - aws_default_security_group
      - aws_default_route_table
      - aws_default_network_acl
    other:
      resources: aws_ec2_tag
      sameProvider: true
      same:
        other.resource_id: ref.id
  - resources: aws_dynamodb_table
    other:
      resources: aws_dynamodb_tag
      same:
        other.resource_arn: ref.arn
  - resources:
      - aws_ecs_cluster
      - aws_ecs_service
      - aws_ecs_task_definition
      - aws_ecs_capacity_provider
    other:
      resources: aws_ecs_tag
      same:
        other.resource_arn: ref.arn
  - resources: aws_transfer_server
    other:
      resources: aws_transfer_tag
      same:
        other.resource_arn: ref.arn
  - resources: aws_autoscaling_group
    argument: tag
    once: true
    other:
      resources: aws_autoscaling_group_tag
      same:
        other.autoscaling_group_name: ref.name
    when: >-
      self.tags == null && lacks([for tag in self.tag : tag.key], other.tag.key) && provider_manages(other.tag.key)
    fixes:
      - title: Move ${other_address} into the group
        unsafe: >-
          It takes the other resource out of the state with a removed block, which needs Terraform or
          OpenTofu 1.7.
        steps:
          - absorb: [tag]
          - forget: other
      - ignore
explanation: >-
  The tag resources are for objects that Terraform does not manage otherwise. A managed resource removes
  every tag that is not in its own tags, in default_tags or in ignore_tags. It leaves keys that start
  with `aws:` alone, and each account has its own tags on a shared EC2 resource.
fixes:
  - title: Move ${other_address} into tags
    unsafe: >-
      It takes the other resource out of the state with a removed block, which needs Terraform or OpenTofu
      1.7.
    steps:
      - set: self.tags[other.key]
        to: other.value
      - forget: other
  - ignore
evidence:
  - basis: reproduced
    server: moto
    note: One plan removes the tag and the next creates it.
  - basis: docs
    url: https://github.com/hashicorp/terraform-provider-aws/blob/1a5174b137bbdefdebd6e5c2fc033f829057e283/website/docs/r/ec2_tag.html.markdown
    note: Warns of a perpetual difference with the resource that owns the object.
  - basis: docs
    url: https://github.com/hashicorp/terraform-provider-aws/blob/1a5174b137bbdefdebd6e5c2fc033f829057e283/website/docs/r/autoscaling_group_tag.html.markdown
    note: Gives the same warning, as do the DynamoDB, ECS and Transfer tag resources.
  - basis: docs
    note: The EC2 user guide says that only the account that tags a shared resource sees those tags.
  - basis: report
    url: https://github.com/hashicorp/terraform-provider-aws/issues/18077
    note: A server's own tags cannot hold keys that start with `aws:`, which is why aws_transfer_tag exists.
examples:
  bad:
    - |
      resource "aws_vpc" "main" {
        cidr_block = "10.0.0.0/16"
        tags       = { Name = "main" }
      }

      resource "aws_ec2_tag" "team" {
        resource_id = aws_vpc.main.id
        key         = "Team"
        value       = "core"
      }
    - |
      resource "aws_dynamodb_table" "sessions" {
        name         = "sessions"
        hash_key     = "id"
        billing_mode = "PAY_PER_REQUEST"

        attribute {
          name = "id"
          type = "S"
        }
      }

      resource "aws_dynamodb_tag" "team" {
        resource_arn = aws_dynamodb_table.sessions.arn
        key          = "Team"
        value        = "core"
      }
    - |
      resource "aws_ecs_cluster" "main" {
        name = "main"
      }

      resource "aws_ecs_tag" "team" {
        resource_arn = aws_ecs_cluster.main.arn
        key          = "Team"
        value        = "core"
      }
    - |
      resource "aws_transfer_server" "main" {}

      resource "aws_transfer_tag" "team" {
        resource_arn = aws_transfer_server.main.arn
        key          = "Team"
        value        = "core"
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

        launch_template {
          id = aws_launch_template.web.id
        }
      }

      resource "aws_autoscaling_group_tag" "team" {
        autoscaling_group_name = aws_autoscaling_group.web.name

        tag {
          key                 = "Team"
          value               = "core"
          propagate_at_launch = true
        }
      }
  good:
    - |
      resource "aws_vpc" "main" {
        cidr_block = "10.0.0.0/16"
        tags       = { Name = "main", Team = "core" }
      }
    - |
      resource "aws_vpc" "main" {
        cidr_block = "10.0.0.0/16"
        tags       = { Team = "core" }
      }

      resource "aws_ec2_tag" "team" {
        resource_id = aws_vpc.main.id
        key         = "Team"
        value       = "core"
      }
    - |
      provider "aws" {
        ignore_tags {
          key_prefixes = ["Te"]
        }
      }

      resource "aws_vpc" "main" {
        cidr_block = "10.0.0.0/16"
      }

      resource "aws_ec2_tag" "team" {
        resource_id = aws_vpc.main.id
        key         = "Team"
        value       = "core"
      }
    - |
      resource "aws_vpc" "main" {
        cidr_block = "10.0.0.0/16"

        lifecycle {
          ignore_changes = [tags["Team"]]
        }
      }

      resource "aws_ec2_tag" "team" {
        resource_id = aws_vpc.main.id
        key         = "Team"
        value       = "core"
      }
    - |
      provider "aws" {
        alias = "network"

        assume_role {
          role_arn = "arn:aws:iam::111122223333:role/network"
        }
      }

      resource "aws_ec2_transit_gateway_vpc_attachment" "main" {
        transit_gateway_id = "tgw-0123456789abcdef0"
        vpc_id             = "vpc-0123456789abcdef0"
        subnet_ids         = ["subnet-0123456789abcdef0"]
      }

      resource "aws_ec2_tag" "name" {
        provider    = aws.network
        resource_id = aws_ec2_transit_gateway_vpc_attachment.main.id
        key         = "Name"
        value       = "shop"
      }
    - |
      resource "aws_transfer_server" "main" {}

      resource "aws_transfer_tag" "hostname" {
        resource_arn = aws_transfer_server.main.arn
        key          = "aws:transfer:customHostname"
        value        = "files.example.com"
      }
