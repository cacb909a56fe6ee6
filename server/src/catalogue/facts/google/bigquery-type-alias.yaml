title: BigQuery returns column types under their own names
check: normal-form
resources: google_bigquery_table
argument: schema.json().**.type
stored: lookup({ STRUCT = "RECORD", DECIMAL = "NUMERIC", BIGDECIMAL = "BIGNUMERIC" }, upper(value), value)
changes: [schema]
effect: replace
message: >-
  Every plan will replace the table and lose its rows: BigQuery reads the type ${quote(value)} back as
  ${quote(stored)}, and a changed column type forces a new table. Write it that way.
explanation: >-
  The provider knows that `INT64`, `FLOAT64` and `BOOL` are aliases, but not `STRUCT`, `DECIMAL` and `BIGDECIMAL`.
  With `deletion_protection` on, the apply fails instead.
fixes: [write]
evidence:
  - basis: docs
    url: https://github.com/hashicorp/terraform-provider-google/blob/e03b7622a26cf4e878f90bdccaca6aa3d03a7999/website/docs/r/bigquery_table.html.markdown
    note: The API replaces STRUCT with RECORD and DECIMAL with NUMERIC, and the diff recurs.
  - basis: source
    url: https://github.com/hashicorp/terraform-provider-google/blob/e03b7622a26cf4e878f90bdccaca6aa3d03a7999/google/services/bigquery/resource_bigquery_table.go
    note: Only three pairs of types count as equal, and any other change of type forces a new table.
  - basis: report
    url: https://github.com/hashicorp/terraform-provider-google/issues/9132
    note: A DECIMAL column gives a permanent diff.
examples:
  bad:
    - |
      resource "google_bigquery_table" "orders" {
        dataset_id = "sales"
        table_id   = "orders"

        schema = jsonencode([{
          name = "customer"
          type = "STRUCT"

          fields = [{
            name = "credit"
            type = "STRING"
          }]
        }])
      }
    - |
      resource "google_bigquery_table" "orders" {
        dataset_id = "sales"
        table_id   = "orders"

        schema = jsonencode([{
          name = "customer"
          type = "RECORD"

          fields = [{
            name = "credit"
            type = "DECIMAL"
          }]
        }])
      }
  good:
    - |
      resource "google_bigquery_table" "orders" {
        dataset_id = "sales"
        table_id   = "orders"

        schema = jsonencode([{
          name = "customer"
          type = "RECORD"

          fields = [{
            name = "credit"
            type = "STRING"
          }]
        }])
      }
    - |
      resource "google_bigquery_table" "orders" {
        dataset_id = "sales"
        table_id   = "orders"

        schema = jsonencode([{
          name = "customer"
          type = "record"

          fields = [{
            name = "credit"
            type = "INT64"
          }]
        }])
      }
