title: RDS upgrades past a pinned minor version
check: outside-owner
resources: aws_db_instance
argument: engine_version
severity: info
effect: failed-apply
message: >-
  Once RDS has upgraded the minor version, every apply will try to go back to ${quote(value)} and fail.
  Name only the major version, or turn auto_minor_version_upgrade off.
cases:
  - when: >-
      self.auto_minor_version_upgrade != false && self.engine == "postgres" && matches(value, "^\\d\\d\\.\\d+$")
    fixes:
      - title: Name only the major version
        unsafe: The state holds the full version, so read the next plan before applying it.
        steps:
          - set: value
            to: split(".", value)[0]
      - ignore
  - when: >-
      self.auto_minor_version_upgrade != false && contains(["mysql", "mariadb"], self.engine) && matches(value,
      "^\\d+\\.\\d+\\.\\d+$")
    fixes:
      - title: Name only the major version
        unsafe: The state holds the full version, so read the next plan before applying it.
        steps:
          - set: value
            to: join(".", slice(split(".", value), 0, 2))
      - ignore
  - resources: aws_rds_cluster
    other:
      resources: aws_rds_cluster_instance
      same:
        other.cluster_identifier: [ref.id, ref.cluster_identifier]
    once: true
    when: >-
      other.auto_minor_version_upgrade != false && self.auto_minor_version_upgrade != false && self.engine ==
      "aurora-postgresql" && matches(value, "^\\d\\d\\.\\d+$")
    fixes:
      - title: Name only the major version
        unsafe: The state holds the full version, so read the next plan before applying it.
        steps:
          - set: value
            to: split(".", value)[0]
      - ignore
explanation: >-
  Automatic minor upgrades are on unless they are turned off. RDS then moves the version in a maintenance window and
  refuses a downgrade. The provider accepts any version that starts with the configured prefix.
evidence:
  - basis: report
    url: https://github.com/LeanerCloud/CUDly/pull/1375
    note: Applies fail after an upgrade from 16.6; the prefix 16 ends it.
  - basis: report
    url: https://github.com/terraform-aws-modules/terraform-aws-rds-aurora/issues/228
    note: Applies fail once RDS has moved an Aurora PostgreSQL cluster from 10.13 to 10.14.
  - basis: source
    url: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c42759323d69500964ed1d284e5f4dea97/index/internal/service/rds/func.compareActualEngineVersion.goindex
    note: >-
      In this copy of 6.58.0, the configured version is kept only if it is a prefix of the real one.
  - basis: source
    url: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c42759323d69500964ed1d284e5f4dea97/index/internal/service/rds/func.resourceInstance.goindex
    note: In this copy of 6.58.0, auto_minor_version_upgrade defaults to true, as it does for a cluster instance.
examples:
  bad:
    - |
      resource "aws_db_instance" "main" {
        identifier                  = "main"
        engine                      = "postgres"
        instance_class              = "db.m5.large"
        allocated_storage           = 20
        username                    = "app"
        manage_master_user_password = true
        engine_version              = "16.6"
        auto_minor_version_upgrade  = true
      }
    - |
      resource "aws_db_instance" "main" {
        identifier                  = "main"
        engine                      = "mysql"
        instance_class              = "db.m5.large"
        allocated_storage           = 20
        username                    = "app"
        manage_master_user_password = true
        engine_version              = "8.0.35"
        auto_minor_version_upgrade  = true
      }
    - |
      resource "aws_rds_cluster" "main" {
        cluster_identifier          = "main"
        engine                      = "aurora-postgresql"
        engine_version              = "16.6"
        master_username             = "app"
        manage_master_user_password = true
      }

      resource "aws_rds_cluster_instance" "main" {
        count                      = 2
        cluster_identifier         = aws_rds_cluster.main.id
        engine                     = "aurora-postgresql"
        instance_class             = "db.r6g.large"
        auto_minor_version_upgrade = true
      }
    - |
      resource "aws_db_instance" "main" {
        identifier                  = "main"
        engine                      = "postgres"
        instance_class              = "db.m5.large"
        allocated_storage           = 20
        username                    = "app"
        manage_master_user_password = true
        engine_version              = "16.6"
      }
    - |
      resource "aws_db_instance" "main" {
        identifier                  = "main"
        engine                      = "mysql"
        instance_class              = "db.m5.large"
        allocated_storage           = 20
        username                    = "app"
        manage_master_user_password = true
        engine_version              = "8.0.35"
      }
    - |
      resource "aws_rds_cluster" "main" {
        cluster_identifier          = "main"
        engine                      = "aurora-postgresql"
        engine_version              = "16.6"
        master_username             = "app"
        manage_master_user_password = true
      }

      resource "aws_rds_cluster_instance" "main" {
        count              = 2
        cluster_identifier = aws_rds_cluster.main.id
        engine             = "aurora-postgresql"
        instance_class     = "db.r6g.large"
      }
  good:
    - |
      resource "aws_db_instance" "main" {
        identifier                  = "main"
        engine                      = "postgres"
        instance_class              = "db.m5.large"
        allocated_storage           = 20
        username                    = "app"
        manage_master_user_password = true
        engine_version              = "16"
        auto_minor_version_upgrade  = true
      }
    - |
      resource "aws_db_instance" "main" {
        identifier                  = "main"
        engine                      = "postgres"
        instance_class              = "db.m5.large"
        allocated_storage           = 20
        username                    = "app"
        manage_master_user_password = true
        engine_version              = "16.6"
        auto_minor_version_upgrade  = false
      }
    - |
      resource "aws_rds_cluster" "main" {
        cluster_identifier          = "main"
        engine                      = "aurora-postgresql"
        engine_version              = "16"
        master_username             = "app"
        manage_master_user_password = true
      }

      resource "aws_rds_cluster_instance" "main" {
        count                      = 2
        cluster_identifier         = aws_rds_cluster.main.id
        engine                     = "aurora-postgresql"
        instance_class             = "db.r6g.large"
        auto_minor_version_upgrade = true
      }
    - |
      resource "aws_rds_cluster" "main" {
        cluster_identifier          = "main"
        engine                      = "aurora-postgresql"
        engine_version              = "16.6"
        master_username             = "app"
        manage_master_user_password = true
      }

      resource "aws_rds_cluster_instance" "main" {
        count                      = 2
        cluster_identifier         = aws_rds_cluster.main.id
        engine                     = "aurora-postgresql"
        instance_class             = "db.r6g.large"
        auto_minor_version_upgrade = false
      }
