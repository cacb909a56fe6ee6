title: A backup selection keeps one condition block
check: write-only
resources: aws_backup_selection
argument: condition
when: length(self.condition) > 1 && differs(self.condition[0], self.condition[1])
once: true
effect: replace
message: >-
  The selection will be replaced at every apply: AWS Backup stores one set of conditions, and this has several condition
  blocks. Put all the tests into one block.
explanation: >-
  The provider folds the blocks into one, in which a later test of a kind overwrites an earlier one. The selection may
  therefore cover more than was meant. One condition block can hold any number of tests.
fixes: []
evidence:
  - basis: report
    url: https://github.com/hashicorp/terraform-provider-aws/issues/38114
    note: >-
      Two condition blocks replace the selection at every apply, and only one is in force.
  - basis: source
    url: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c42759323d69500964ed1d284e5f4dea97/index/internal/service/backup/func.expandConditions.goindex
    note: >-
      In this copy of 6.58.0, all blocks are written to one object.
examples:
  bad:
    - |
      resource "aws_backup_selection" "main" {
        name         = "nightly"
        plan_id      = "plan-1"
        iam_role_arn = "arn:aws:iam::111122223333:role/app"
        resources    = ["*"]

        condition {
          string_equals {
            key   = "aws:ResourceTag/Backup"
            value = "yes"
          }
        }

        condition {
          string_equals {
            key   = "aws:ResourceTag/Tier"
            value = "gold"
          }
        }
      }
  good:
    - |
      resource "aws_backup_selection" "main" {
        name         = "nightly"
        plan_id      = "plan-1"
        iam_role_arn = "arn:aws:iam::111122223333:role/app"
        resources    = ["*"]

        condition {
          string_equals {
            key   = "aws:ResourceTag/Backup"
            value = "yes"
          }

          string_equals {
            key   = "aws:ResourceTag/Tier"
            value = "gold"
          }
        }
      }
