title: A network ACL deletes the rules that it does not list
check: two-owners
other:
  resources: aws_network_acl_rule
  same:
    other.network_acl_id: ref.id
once: true
effect: update
message: >-
  The rule of ${other_address} will be deleted and added again on alternate applies: ${address} takes
  its inline ${argument} rules as the whole list. Declare all rules of this direction in one way.
let:
  same_direction: (other.egress == true) == (key == "egress")
when: 'same_direction && lacks([for rule in value : rule.rule_no], other.rule_number)'
fixes:
  - title: Move ${other_address} into the ACL
    unsafe: >-
      It takes the other resource out of the state with a removed block, which needs Terraform or OpenTofu 1.7.
    steps:
      - addBlock: value
        with:
          rule_no: other.rule_number
          action: other.rule_action
          protocol: other.protocol
          cidr_block: other.cidr_block
          ipv6_cidr_block: other.ipv6_cidr_block
          from_port: coalesce(other.from_port, 0)
          to_port: coalesce(other.to_port, 0)
          icmp_type: other.icmp_type
          icmp_code: other.icmp_code
      - forget: other
  - ignore
columns: [argument]
cases:
  - resources: aws_network_acl
    rows: [[ingress], [egress]]
  - resources: aws_default_network_acl
    presence: any
    other:
      resources: aws_network_acl_rule
      same:
        other.network_acl_id: [ref.id, self.default_network_acl_id]
    rows: [[ingress], [egress]]
explanation: >-
  An ACL with inline rules for a direction deletes every other rule of that direction. aws_default_network_acl
  does so even when it has no inline rules.
evidence:
  - basis: reproduced
    server: moto
    note: One plan deletes the standalone rule and the next creates it.
  - basis: docs
    url: https://github.com/hashicorp/terraform-provider-aws/blob/1a5174b137bbdefdebd6e5c2fc033f829057e283/website/docs/r/network_acl.html.markdown
    note: Warns that inline rules and rule resources overwrite each other.
  - basis: source
    url: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c42759323d69500964ed1d284e5f4dea97/index/internal/service/ec2/func.resourceDefaultNetworkACL.goindex
    note: >-
      In this copy of 6.58.0, ingress and egress of the default ACL are not computed, so leaving them
      out removes the rules.
examples:
  bad:
    - |
      resource "aws_vpc" "main" {
        cidr_block = "10.0.0.0/16"
      }

      resource "aws_network_acl" "main" {
        vpc_id = aws_vpc.main.id

        ingress {
          rule_no    = 100
          action     = "allow"
          protocol   = "tcp"
          cidr_block = "10.0.0.0/16"
          from_port  = 443
          to_port    = 443
        }
      }

      resource "aws_network_acl_rule" "ssh" {
        network_acl_id = aws_network_acl.main.id
        rule_number    = 200
        rule_action    = "allow"
        protocol       = "tcp"
        cidr_block     = "10.0.0.0/16"
        from_port      = 22
        to_port        = 22
      }
    - |
      resource "aws_vpc" "main" {
        cidr_block = "10.0.0.0/16"
      }

      resource "aws_network_acl" "main" {
        vpc_id = aws_vpc.main.id

        egress {
          rule_no    = 100
          action     = "allow"
          protocol   = "tcp"
          cidr_block = "10.0.0.0/16"
          from_port  = 443
          to_port    = 443
        }
      }

      resource "aws_network_acl_rule" "ssh" {
        network_acl_id = aws_network_acl.main.id
        egress         = true
        rule_number    = 200
        rule_action    = "allow"
        protocol       = "tcp"
        cidr_block     = "10.0.0.0/16"
        from_port      = 22
        to_port        = 22
      }
    - |
      resource "aws_vpc" "main" {
        cidr_block = "10.0.0.0/16"
      }

      resource "aws_default_network_acl" "main" {
        default_network_acl_id = aws_vpc.main.default_network_acl_id
      }

      resource "aws_network_acl_rule" "ssh" {
        network_acl_id = aws_default_network_acl.main.id
        rule_number    = 200
        rule_action    = "allow"
        protocol       = "tcp"
        cidr_block     = "10.0.0.0/16"
        from_port      = 22
        to_port        = 22
      }
    - |
      resource "aws_vpc" "main" {
        cidr_block = "10.0.0.0/16"
      }

      resource "aws_default_network_acl" "main" {
        default_network_acl_id = aws_vpc.main.default_network_acl_id

        egress {
          rule_no    = 100
          action     = "allow"
          protocol   = "tcp"
          cidr_block = "10.0.0.0/16"
          from_port  = 443
          to_port    = 443
        }
      }

      resource "aws_network_acl_rule" "ssh" {
        network_acl_id = aws_default_network_acl.main.id
        egress         = true
        rule_number    = 200
        rule_action    = "allow"
        protocol       = "tcp"
        cidr_block     = "10.0.0.0/16"
        from_port      = 22
        to_port        = 22
      }
  good:
    - |
      resource "aws_vpc" "main" {
        cidr_block = "10.0.0.0/16"
      }

      resource "aws_network_acl" "main" {
        vpc_id = aws_vpc.main.id

        ingress {
          rule_no    = 100
          action     = "allow"
          protocol   = "tcp"
          cidr_block = "10.0.0.0/16"
          from_port  = 443
          to_port    = 443
        }

        ingress {
          rule_no    = 200
          action     = "allow"
          protocol   = "tcp"
          cidr_block = "10.0.0.0/16"
          from_port  = 22
          to_port    = 22
        }
      }
    - |
      resource "aws_vpc" "main" {
        cidr_block = "10.0.0.0/16"
      }

      resource "aws_network_acl" "main" {
        vpc_id = aws_vpc.main.id

        egress {
          rule_no    = 100
          action     = "allow"
          protocol   = "tcp"
          cidr_block = "10.0.0.0/16"
          from_port  = 443
          to_port    = 443
        }
      }

      resource "aws_network_acl_rule" "ssh" {
        network_acl_id = aws_network_acl.main.id
        rule_number    = 200
        rule_action    = "allow"
        protocol       = "tcp"
        cidr_block     = "10.0.0.0/16"
        from_port      = 22
        to_port        = 22
      }
    - |
      resource "aws_vpc" "main" {
        cidr_block = "10.0.0.0/16"
      }

      resource "aws_network_acl" "main" {
        vpc_id = aws_vpc.main.id
      }

      resource "aws_network_acl_rule" "ssh" {
        network_acl_id = aws_network_acl.main.id
        rule_number    = 200
        rule_action    = "allow"
        protocol       = "tcp"
        cidr_block     = "10.0.0.0/16"
        from_port      = 22
        to_port        = 22
      }
