title: The VPC module lists the subnets of the default network ACL
check: version-bug
resources: module.terraform-aws-modules/vpc/aws
argument: manage_default_network_acl
versions: { from: 3.0.0, fixed: 3.11.5 }
when: value == true && self.create_vpc != false
severity: info
effect: update
message: >-
  The default network ACL will be updated at every apply if the VPC has a subnet that this call does not make, and that
  has no ACL of its own: ${version} lists only its own subnets there. Upgrade the module to 3.11.5.
explanation: >-
  A subnet with no other network ACL belongs to the default one, and cannot be taken out of it. Before 3.11.5 the module
  set `subnet_ids` of the default ACL to its own subnets. Since then it ignores that argument.
evidence:
  - basis: source
    url: https://github.com/terraform-aws-modules/terraform-aws-vpc/commit/d247d8e44728a86d0024a2da9b0cd34ad218c33a
    note: Ends a persistent diff by ignoring subnet_ids. 3.11.5 is the first tag with it, and 3.0.0 has the list.
examples:
  bad: |
    module "vpc" {
      source  = "terraform-aws-modules/vpc/aws"
      version = "3.11.4"

      manage_default_network_acl = true
    }
  good: |
    module "vpc" {
      source  = "terraform-aws-modules/vpc/aws"
      version = "~> 3.11"

      manage_default_network_acl = true
    }
