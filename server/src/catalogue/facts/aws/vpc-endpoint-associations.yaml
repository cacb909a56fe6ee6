title: A VPC endpoint drops the associations that it does not list
check: two-owners
resources: aws_vpc_endpoint
effect: update
message: >-
  The association will be removed and added again on alternate applies: ${argument} of ${address} is taken
  as the whole list, and leaves out what ${other_address} adds. Declare these associations in one way.
fixes:
  - title: Move ${other_address} into ${argument}
    unsafe: >-
      It takes the other resource out of the state with a removed block, which needs Terraform or OpenTofu 1.7.
    steps:
      - append: value
        item: associated
      - forget: other
  - ignore
cases:
  - argument: route_table_ids
    other:
      resources: aws_vpc_endpoint_route_table_association
      same:
        other.vpc_endpoint_id: ref.id
    let:
      associated: other.route_table_id
    when: lacks(value, associated)
  - argument: subnet_ids
    other:
      resources: aws_vpc_endpoint_subnet_association
      same:
        other.vpc_endpoint_id: ref.id
    let:
      associated: other.subnet_id
    when: length(value) > 0 && lacks(value, associated)
  - argument: security_group_ids
    other:
      resources: aws_vpc_endpoint_security_group_association
      same:
        other.vpc_endpoint_id: ref.id
    let:
      associated: other.security_group_id
    when: length(value) > 0 && lacks(value, associated)
explanation: >-
  An endpoint that lists its route tables, subnets or security groups drops all others of that kind, and
  the association resource then adds its own again.
evidence:
  - basis: docs
    url: https://github.com/hashicorp/terraform-provider-aws/blob/1a5174b137bbdefdebd6e5c2fc033f829057e283/website/docs/r/vpc_endpoint.html.markdown
    note: Warns that the lists and the association resources overwrite each other.
  - basis: source
    url: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c42759323d69500964ed1d284e5f4dea97/index/internal/service/ec2/func.resourceVPCEndpoint.goindex
    note: >-
      In this copy of 6.58.0, the three lists are optional and computed, so only a list that is set conflicts.
examples:
  bad:
    - |
      resource "aws_vpc" "main" {
        cidr_block = "10.0.0.0/16"
      }

      resource "aws_route_table" "main" {
        vpc_id = aws_vpc.main.id
      }

      resource "aws_route_table" "private" {
        vpc_id = aws_vpc.main.id
      }

      resource "aws_vpc_endpoint" "main" {
        vpc_id          = aws_vpc.main.id
        service_name    = "com.amazonaws.us-east-1.s3"
        route_table_ids = [aws_route_table.main.id]
      }

      resource "aws_vpc_endpoint_route_table_association" "main" {
        vpc_endpoint_id = aws_vpc_endpoint.main.id
        route_table_id  = aws_route_table.private.id
      }
    - |
      resource "aws_vpc" "main" {
        cidr_block = "10.0.0.0/16"
      }

      resource "aws_subnet" "main" {
        vpc_id            = aws_vpc.main.id
        cidr_block        = "10.0.1.0/24"
        availability_zone = "us-east-1a"
      }

      resource "aws_subnet" "data" {
        vpc_id     = aws_vpc.main.id
        cidr_block = "10.0.2.0/24"
      }

      resource "aws_vpc_endpoint" "main" {
        vpc_id            = aws_vpc.main.id
        service_name      = "com.amazonaws.us-east-1.sqs"
        vpc_endpoint_type = "Interface"
        subnet_ids        = [aws_subnet.main.id]
      }

      resource "aws_vpc_endpoint_subnet_association" "main" {
        vpc_endpoint_id = aws_vpc_endpoint.main.id
        subnet_id       = aws_subnet.data.id
      }
    - |
      resource "aws_vpc" "main" {
        cidr_block = "10.0.0.0/16"
      }

      resource "aws_security_group" "web" {
        name   = "web"
        vpc_id = aws_vpc.main.id
      }

      resource "aws_security_group" "admin" {
        name   = "admin"
        vpc_id = aws_vpc.main.id
      }

      resource "aws_vpc_endpoint" "main" {
        vpc_id             = aws_vpc.main.id
        service_name       = "com.amazonaws.us-east-1.sqs"
        vpc_endpoint_type  = "Interface"
        security_group_ids = [aws_security_group.web.id]
      }

      resource "aws_vpc_endpoint_security_group_association" "main" {
        vpc_endpoint_id   = aws_vpc_endpoint.main.id
        security_group_id = aws_security_group.admin.id
      }
  good:
    - |
      resource "aws_vpc" "main" {
        cidr_block = "10.0.0.0/16"
      }

      resource "aws_route_table" "main" {
        vpc_id = aws_vpc.main.id
      }

      resource "aws_route_table" "private" {
        vpc_id = aws_vpc.main.id
      }

      resource "aws_vpc_endpoint" "main" {
        vpc_id          = aws_vpc.main.id
        service_name    = "com.amazonaws.us-east-1.s3"
        route_table_ids = [aws_route_table.main.id, aws_route_table.private.id]
      }
    - |
      resource "aws_vpc" "main" {
        cidr_block = "10.0.0.0/16"
      }

      resource "aws_route_table" "private" {
        vpc_id = aws_vpc.main.id
      }

      resource "aws_vpc_endpoint" "main" {
        vpc_id       = aws_vpc.main.id
        service_name = "com.amazonaws.us-east-1.s3"
      }

      resource "aws_vpc_endpoint_route_table_association" "main" {
        vpc_endpoint_id = aws_vpc_endpoint.main.id
        route_table_id  = aws_route_table.private.id
      }
