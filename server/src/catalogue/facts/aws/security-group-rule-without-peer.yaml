title: A security group rule that names nobody is not stored
check: write-only
resources: [aws_security_group, aws_default_security_group]
let:
  names_nobody(rule): >-
    rule.self != true && alltrue([for peers in [rule.cidr_blocks, rule.ipv6_cidr_blocks, rule.prefix_list_ids,
    rule.security_groups] : length(peers) == 0])
  alone_on_its_ports: >-
    alltrue([for sibling_rule in self[direction] : names_nobody(sibling_rule) || sibling_rule.from_port != value.from_port
    || sibling_rule.to_port != value.to_port])
# Without its protocol and ports, the rule is still being typed.
when: isset(value.protocol) && isset(value.to_port) && names_nobody(value) && alone_on_its_ports
columns: [argument, direction]
rows:
  - ['ingress[]', ingress]
  - ['egress[]', egress]
changes: []
effect: update
message: >-
  The group will be updated at every apply: this rule names no address range, prefix list or group, so EC2 stores nothing
  for it. Name one, or leave the rule out while its lists are empty.
explanation: >-
  EC2 keeps one rule for each source or destination. With none, the request succeeds and adds nothing. In a module, make
  the block dynamic on the length of its list. The provider hides the difference where another rule has the same ports.
fixes:
  - title: Remove the rule
    unsafe: Other inputs no longer add the rule, and without any block of its kind Terraform stops managing those rules.
    steps:
      - remove: value
evidence:
  - basis: report
    url: https://github.com/hashicorp/terraform-provider-aws/issues/301
    note: >-
      A rule with an empty list of ranges is added again in every plan.
  - basis: report
    url: https://github.com/hashicorp/terraform-provider-aws/issues/27196
    note: >-
      The same with cidr_blocks left out, on 4.34.0.
  - basis: source
    url: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c42759323d69500964ed1d284e5f4dea97/index/internal/service/ec2/func.expandIPPerms.goindex
    note: >-
      In this copy of 6.58.0, such a rule is sent with no peers.
  - basis: source
    url: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c42759323d69500964ed1d284e5f4dea97/index/internal/service/ec2/func.matchRules.goindex
    note: In this copy of 6.58.0, a rule without peers matches any stored rule with its protocol and ports.
examples:
  bad:
    - |
      resource "aws_security_group" "main" {
        vpc_id = "vpc-12345678"

        ingress {
          from_port   = 443
          to_port     = 443
          protocol    = "tcp"
          cidr_blocks = []
        }
      }
    - |
      resource "aws_security_group" "main" {
        vpc_id = "vpc-12345678"

        egress {
          from_port = 443
          to_port   = 443
          protocol  = "tcp"
        }
      }
  good:
    - |
      resource "aws_security_group" "main" {
        vpc_id = "vpc-12345678"

        ingress {
          from_port   = 443
          to_port     = 443
          protocol    = "tcp"
          cidr_blocks = []
        }

        ingress {
          from_port       = 443
          to_port         = 443
          protocol        = "tcp"
          security_groups = ["sg-12345678"]
        }
      }
    - |
      resource "aws_security_group" "main" {
        vpc_id = "vpc-12345678"

        ingress {
          from_port   = 443
          to_port     = 443
          protocol    = "tcp"
          cidr_blocks = ["10.0.0.0/8"]
        }
      }
    - |
      resource "aws_security_group" "main" {
        vpc_id = "vpc-12345678"

        ingress {
          from_port = 443
          to_port   = 443
          protocol  = "tcp"
          self      = true
        }
      }
    - |
      variable "groups" {
        type = list(string)
      }

      resource "aws_security_group" "main" {
        vpc_id = "vpc-12345678"

        ingress {
          from_port       = 443
          to_port         = 443
          protocol        = "tcp"
          security_groups = var.groups
        }
      }
