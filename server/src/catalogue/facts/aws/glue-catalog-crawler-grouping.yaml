title: Glue gives a crawler of catalog tables a grouping policy
check: default-echo
resources: aws_glue_crawler
argument: configuration
when: isset(self.catalog_target)
stored: 'jsonencode({ Version = 1, Grouping = { TableGroupingPolicy = "CombineCompatibleSchemas" } })'
effect: update
message: >-
  The crawler will be updated at every apply: with a catalog_target, Glue sets a configuration that combines compatible
  schemas. Write it out.
explanation: >-
  Glue adds the grouping policy to a crawler whose source is a catalog table, and the provider plans to remove it.
fixes:
  - title: Write out the configuration
    unsafe: If another input gives the crawler other targets, their schemas are combined too.
    steps:
      - set: value
        to: stored
evidence:
  - basis: report
    url: https://github.com/hashicorp/terraform-provider-aws/issues/30212
    note: >-
      A crawler of a catalog table shows this configuration being removed at every apply.
  - basis: source
    url: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c42759323d69500964ed1d284e5f4dea97/index/internal/service/glue/func.resourceCrawler.goindex
    note: >-
      In this copy of 6.58.0, configuration is not computed.
examples:
  bad:
    - |
      resource "aws_glue_crawler" "main" {
        name          = "events"
        database_name = "logs"
        role          = "arn:aws:iam::111122223333:role/app"

        catalog_target {
          database_name = "logs"
          tables        = ["events"]
        }

        schema_change_policy {
          delete_behavior = "LOG"
        }
      }
  good:
    - |
      resource "aws_glue_crawler" "main" {
        name          = "events"
        database_name = "logs"
        role          = "arn:aws:iam::111122223333:role/app"
        configuration = jsonencode({ Version = 1, Grouping = { TableGroupingPolicy = "CombineCompatibleSchemas" } })

        catalog_target {
          database_name = "logs"
          tables        = ["events"]
        }

        schema_change_policy {
          delete_behavior = "LOG"
        }
      }
