title: RDS fills the zones of a cluster up to three
check: platform
resources: [aws_rds_cluster, aws_docdb_cluster]
argument: availability_zones
let:
  in_two_zone_region: >-
    same(self.region, "us-west-1") || same(provider.region, "us-west-1") ||
    anytrue([for zone in value : same(startswith(zone, "us-west-1"), true)])
when: length(value) > 0 && length(value) < 3 && !in_two_zone_region
effect: replace
message: >-
  The cluster will be replaced at every apply: AWS spreads its storage over three zones, and availability_zones
  lists ${length(value)}. Leave the argument out.
explanation: >-
  RDS and DocumentDB add zones until there are three, and a change to the list forces a new cluster. The subnet group,
  not this argument, decides where instances can run.
fixes:
  - title: Remove availability_zones
    safe: true
    steps:
      - remove: value
  - ignore
evidence:
  - basis: docs
    url: https://github.com/hashicorp/terraform-provider-aws/blob/1a5174b137bbdefdebd6e5c2fc033f829057e283/website/docs/r/rds_cluster.html.markdown
    note: Says that fewer than three zones show as a difference that recreates the cluster.
  - basis: report
    url: https://github.com/terraform-aws-modules/terraform-aws-rds-aurora/issues/371
    note: The third zone forces replacement.
  - basis: report
    url: https://github.com/hashicorp/terraform-provider-aws/pull/44265
    note: Documents the same lasting difference for DocumentDB.
examples:
  bad:
    - |
      resource "aws_rds_cluster" "main" {
        cluster_identifier          = "main"
        engine                      = "aurora-postgresql"
        master_username             = "app"
        manage_master_user_password = true
        availability_zones          = ["us-east-1a", "us-east-1b"]
      }
    - |
      resource "aws_docdb_cluster" "main" {
        cluster_identifier          = "main"
        master_username             = "app"
        manage_master_user_password = true
        availability_zones          = ["us-east-1a", "us-east-1b"]
      }
  good:
    - |
      resource "aws_rds_cluster" "main" {
        cluster_identifier          = "main"
        engine                      = "aurora-postgresql"
        master_username             = "app"
        manage_master_user_password = true
      }
    - |
      resource "aws_rds_cluster" "main" {
        cluster_identifier          = "main"
        engine                      = "aurora-postgresql"
        master_username             = "app"
        manage_master_user_password = true
        availability_zones          = ["us-east-1a", "us-east-1b", "us-east-1c"]
      }
    - |
      data "aws_availability_zones" "west" {
        region = "us-west-1"
      }

      resource "aws_rds_cluster" "main" {
        region                      = "us-west-1"
        cluster_identifier          = "main"
        engine                      = "aurora-postgresql"
        master_username             = "app"
        manage_master_user_password = true
        availability_zones          = [data.aws_availability_zones.west.names[0], data.aws_availability_zones.west.names[1]]
      }
