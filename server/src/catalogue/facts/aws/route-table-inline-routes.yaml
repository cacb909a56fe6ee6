title: A route table deletes the routes that it does not list
check: two-owners
resources: [aws_route_table, aws_default_route_table]
argument: route
other:
  resources: aws_route
  same:
    other.route_table_id: [ref.id, self.default_route_table_id]
let:
  destination_of(route): coalesce(route.cidr_block, route.ipv6_cidr_block, route.destination_prefix_list_id)
  destination: coalesce(other.destination_cidr_block, other.destination_ipv6_cidr_block, other.destination_prefix_list_id)
  listed: 'anytrue([for route in self.route : same(destination_of(route), destination)])'
when: isset(other.route_table_id) && !listed
once: true
effect: update
message: >-
  The route of ${other_address} will be deleted and added again on alternate applies: ${address} takes
  its inline routes as the whole list. Declare all routes of this table in one way.
explanation: >-
  A table with route blocks, or with route = [], deletes every other route, and aws_route then creates
  its route again. Traffic is cut on every other apply. A table with no route argument leaves routes alone.
fixes:
  - title: Move ${other_address} into the table
    unsafe: >-
      It takes the other resource out of the state with a removed block, which needs Terraform or OpenTofu
      1.7.
    steps:
      - addBlock: self.route
        with:
          cidr_block: other.destination_cidr_block
          ipv6_cidr_block: other.destination_ipv6_cidr_block
          destination_prefix_list_id: other.destination_prefix_list_id
          core_network_arn: other.core_network_arn
          egress_only_gateway_id: other.egress_only_gateway_id
          gateway_id: other.gateway_id
          nat_gateway_id: other.nat_gateway_id
          network_interface_id: other.network_interface_id
          transit_gateway_id: other.transit_gateway_id
          vpc_endpoint_id: other.vpc_endpoint_id
          vpc_peering_connection_id: other.vpc_peering_connection_id
          carrier_gateway_id: other.carrier_gateway_id
          local_gateway_id: other.local_gateway_id
      - forget: other
  - title: Turn the route blocks into aws_route resources
    unsafe: The routes exist already, so each new resource must be imported before the next apply.
    steps:
      - extract: self.route
        as: aws_route
        with:
          route_table_id: ref.id
          destination_cidr_block: item.cidr_block
          destination_ipv6_cidr_block: item.ipv6_cidr_block
          destination_prefix_list_id: item.destination_prefix_list_id
          core_network_arn: item.core_network_arn
          egress_only_gateway_id: item.egress_only_gateway_id
          gateway_id: item.gateway_id
          nat_gateway_id: item.nat_gateway_id
          network_interface_id: item.network_interface_id
          transit_gateway_id: item.transit_gateway_id
          vpc_endpoint_id: item.vpc_endpoint_id
          vpc_peering_connection_id: item.vpc_peering_connection_id
          carrier_gateway_id: item.carrier_gateway_id
          local_gateway_id: item.local_gateway_id
  - ignore
evidence:
  - basis: reproduced
    server: moto
    note: One plan deletes the standalone route and the next creates it.
  - basis: docs
    url: https://github.com/hashicorp/terraform-provider-aws/blob/1a5174b137bbdefdebd6e5c2fc033f829057e283/website/docs/r/route.html.markdown
    note: Warns that inline routes and aws_route overwrite each other.
  - basis: source
    url: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c42759323d69500964ed1d284e5f4dea97/index/internal/service/ec2/func.flattenRoutes.goindex
    note: >-
      In this copy of 6.58.0, the read returns every route but local, propagated and service-owned ones.
examples:
  bad:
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

      resource "aws_route" "partner" {
        route_table_id         = aws_route_table.main.id
        destination_cidr_block = "203.0.113.0/24"
        gateway_id             = aws_internet_gateway.main.id
      }
    - |
      resource "aws_vpc" "main" {
        cidr_block = "10.0.0.0/16"
      }

      resource "aws_internet_gateway" "main" {
        vpc_id = aws_vpc.main.id
      }

      resource "aws_default_route_table" "main" {
        default_route_table_id = aws_vpc.main.default_route_table_id
        route                  = []
      }

      resource "aws_route" "partner" {
        route_table_id         = aws_default_route_table.main.id
        destination_cidr_block = "203.0.113.0/24"
        gateway_id             = aws_internet_gateway.main.id
      }
  good:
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

        route {
          cidr_block = "203.0.113.0/24"
          gateway_id = aws_internet_gateway.main.id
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
      }

      resource "aws_route" "partner" {
        route_table_id         = aws_route_table.main.id
        destination_cidr_block = "203.0.113.0/24"
        gateway_id             = aws_internet_gateway.main.id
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
          cidr_block = "203.0.113.0/24"
          gateway_id = aws_internet_gateway.main.id
        }
      }

      resource "aws_route" "partner" {
        route_table_id         = aws_route_table.main.id
        destination_cidr_block = "203.0.113.0/24"
        gateway_id             = aws_internet_gateway.main.id
      }
