title: Glue stores column names in lower case
check: normal-form
resources: aws_glue_catalog_table
argument: storage_descriptor.columns.name
stored: lower(value)
effect: update
message: >-
  The table will be updated at every apply: Glue reads the column ${quote(value)} back as ${quote(stored)}. Write it that
  way.
explanation: >-
  The catalog folds column names to lower case, and the provider compares them as text. Each apply adds a table version.
fixes:
  - title: Write ${quote(stored)}
    safe: true
    steps: [{ set: value, to: stored, wrap: lower(value) }]
evidence:
  - basis: report
    url: https://github.com/nasa/cumulus/pull/3953
    note: >-
      Every deployment plans to rename the columns until they are in lower case.
  - basis: report
    url: https://github.com/apache/flink-connector-aws/pull/206
    note: >-
      A test against Glue shows that CreateTable lower-cases column names.
  - basis: source
    url: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c42759323d69500964ed1d284e5f4dea97/index/internal/service/glue/func.resourceCatalogTable.goindex
    note: >-
      In this copy of 6.58.0, the name of a column has no diff suppression.
examples:
  bad:
    - |
      resource "aws_glue_catalog_table" "main" {
        name          = "events"
        database_name = "logs"

        storage_descriptor {
          columns {
            name = "eventTime"
            type = "string"
          }
        }
      }
  good:
    - |
      resource "aws_glue_catalog_table" "main" {
        name          = "events"
        database_name = "logs"

        storage_descriptor {
          columns {
            name = "eventtime"
            type = "string"
          }
        }
      }
