title: RDS returns a boolean parameter as 1 or 0
check: normal-form
resources: [aws_db_parameter_group, aws_rds_cluster_parameter_group]
argument: parameter.value
let:
  postgres_switches: >-
    ["autovacuum", "hot_standby_feedback", "log_checkpoints", "log_disconnections", "log_duration", "log_hostname",
    "log_lock_waits", "log_replication_commands", "track_commit_timestamp", "track_io_timing",
    "auto_explain.log_nested_statements", "auto_explain.log_verbose"]
  mysql_switches: >-
    ["innodb_file_per_table", "innodb_print_all_deadlocks", "log_bin_trust_function_creators",
    "log_queries_not_using_indexes", "slow_query_log"]
when: >-
  contains(concat(postgres_switches, mysql_switches), block.name) && contains(["true", "false", "on", "off"],
  lower(value))
stored: 'contains(["true", "on"], lower(value)) ? "1" : "0"'
changes: [parameter]
effect: update
message: >-
  The parameter group will be updated at every apply: RDS reads ${quote(value)} for ${block.name} back as
  ${quote(stored)}. Write it that way.
explanation: >-
  RDS accepts several spellings of a boolean and stores a digit. The provider compares the two as text. A parameter that
  is a string or a choice keeps its words, so only parameters that are known to be booleans are reported.
fixes: [write]
evidence:
  - basis: report
    url: https://github.com/hashicorp/terraform-provider-aws/issues/45394
    note: >-
      With 6.24.0, log_duration = off is read back as 0 in every plan.
  - basis: report
    url: https://github.com/hashicorp/terraform/issues/8034
    note: >-
      log_bin_trust_function_creators = true is read back as 1.
  - basis: report
    url: https://github.com/go-to-k/cdk-real-drift/pull/514
    note: >-
      Four MySQL switches that are given as ON or OFF come back as digits, in instance and cluster groups.
  - basis: report
    url: https://github.com/CMSgov/beneficiary-fhir-data/commit/37dd90e1cadc132c2e8e6919a634bdd3407933d6
    note: >-
      Writes 1 for two auto_explain switches to end the diff.
examples:
  bad:
    - |
      resource "aws_db_parameter_group" "main" {
        name   = "main"
        family = "postgres16"

        parameter {
          name  = "log_lock_waits"
          value = "true"
        }
      }
    - |
      resource "aws_rds_cluster_parameter_group" "main" {
        name   = "main"
        family = "aurora-mysql8.0"

        parameter {
          name  = "slow_query_log"
          value = "ON"
        }
      }
  good:
    - |
      resource "aws_db_parameter_group" "main" {
        name   = "main"
        family = "postgres16"

        parameter {
          name  = "log_lock_waits"
          value = "1"
        }
      }
    - |
      resource "aws_db_parameter_group" "main" {
        name   = "main"
        family = "postgres16"

        parameter {
          name  = "huge_pages"
          value = "off"
        }
      }
