title: A route names another kind of target in gateway_id
check: platform
resources: [aws_route, aws_route_table, aws_default_route_table]
argument: [gateway_id, route.gateway_id]
effect: update
when: matches(value, "^${prefix}-") || contains([["${gateway}.id"], ["data.${gateway}.id"]], references(value))
message: >-
  The route will be rewritten at every apply: AWS accepts ${kind} in gateway_id, but returns it as ${returned_as}. Use
  that argument.
columns: [prefix, gateway, kind, returned_as, fixes]
rows:
  - - nat
    - aws_nat_gateway
    - a NAT gateway
    - nat_gateway_id
    - - title: Use nat_gateway_id
        safe: true
        steps: [{ rename: value, to: nat_gateway_id }]
  - - eigw
    - aws_egress_only_internet_gateway
    - an egress-only gateway
    - egress_only_gateway_id
    - - title: Use egress_only_gateway_id
        safe: true
        steps: [{ rename: value, to: egress_only_gateway_id }]
  - - tgw
    - aws_ec2_transit_gateway
    - a transit gateway
    - transit_gateway_id
    - - title: Use transit_gateway_id
        safe: true
        steps: [{ rename: value, to: transit_gateway_id }]
  - - pcx
    - aws_vpc_peering_connection
    - a peering connection
    - vpc_peering_connection_id
    - - title: Use vpc_peering_connection_id
        safe: true
        steps: [{ rename: value, to: vpc_peering_connection_id }]
explanation: >-
  gateway_id is for internet and virtual private gateways. AWS takes other targets there too, but reports
  each under its own argument, so the route never matches.
evidence:
  - basis: docs
    url: https://github.com/hashicorp/terraform-provider-aws/blob/1a5174b137bbdefdebd6e5c2fc033f829057e283/website/docs/r/route.html.markdown
    note: Says that anything but an internet or VPN gateway in gateway_id gives a permanent diff.
  - basis: docs
    url: https://github.com/hashicorp/terraform-provider-aws/blob/1a5174b137bbdefdebd6e5c2fc033f829057e283/website/docs/r/route_table.html.markdown
    note: Says the same of a NAT gateway in an inline route.
examples:
  bad:
    - |
      resource "aws_vpc" "main" {
        cidr_block = "10.0.0.0/16"
      }

      resource "aws_subnet" "main" {
        vpc_id            = aws_vpc.main.id
        cidr_block        = "10.0.1.0/24"
        availability_zone = "us-east-1a"
      }

      resource "aws_nat_gateway" "main" {
        subnet_id         = aws_subnet.main.id
        connectivity_type = "private"
      }

      resource "aws_route_table" "main" {
        vpc_id = aws_vpc.main.id

        route {
          cidr_block = "0.0.0.0/0"
          gateway_id = aws_nat_gateway.main.id
        }
      }
    - |
      resource "aws_vpc" "main" {
        cidr_block = "10.0.0.0/16"
      }

      resource "aws_egress_only_internet_gateway" "main" {
        vpc_id = aws_vpc.main.id
      }

      resource "aws_route_table" "main" {
        vpc_id = aws_vpc.main.id
      }

      resource "aws_route" "partner" {
        route_table_id              = aws_route_table.main.id
        destination_ipv6_cidr_block = "::/0"
        gateway_id                  = aws_egress_only_internet_gateway.main.id
      }
    - |
      resource "aws_vpc" "main" {
        cidr_block = "10.0.0.0/16"
      }

      resource "aws_route_table" "main" {
        vpc_id = aws_vpc.main.id
      }

      resource "aws_route" "partner" {
        route_table_id         = aws_route_table.main.id
        destination_cidr_block = "203.0.113.0/24"
        gateway_id             = "tgw-0123456789abcdef0"
      }
    - |
      resource "aws_vpc" "main" {
        cidr_block = "10.0.0.0/16"
      }

      resource "aws_route_table" "main" {
        vpc_id = aws_vpc.main.id

        route {
          cidr_block = "10.1.0.0/16"
          gateway_id = "pcx-0123456789abcdef0"
        }
      }
  good:
    - |
      resource "aws_vpc" "main" {
        cidr_block = "10.0.0.0/16"
      }

      resource "aws_subnet" "main" {
        vpc_id            = aws_vpc.main.id
        cidr_block        = "10.0.1.0/24"
        availability_zone = "us-east-1a"
      }

      resource "aws_nat_gateway" "main" {
        subnet_id         = aws_subnet.main.id
        connectivity_type = "private"
      }

      resource "aws_route_table" "main" {
        vpc_id = aws_vpc.main.id

        route {
          cidr_block     = "0.0.0.0/0"
          nat_gateway_id = aws_nat_gateway.main.id
        }
      }
    - |
      resource "aws_vpc" "main" {
        cidr_block = "10.0.0.0/16"
      }

      resource "aws_internet_gateway" "main" {
        vpc_id = aws_vpc.main.id
      }

      resource "aws_route_table" "main" {
        vpc_id = aws_vpc.main.id

        route {
          cidr_block = "0.0.0.0/0"
          gateway_id = aws_internet_gateway.main.id
        }
      }
