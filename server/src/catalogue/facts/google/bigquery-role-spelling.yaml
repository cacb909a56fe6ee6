title: BigQuery returns three dataset roles under their basic names
check: normal-form
resources: google_bigquery_dataset
argument: access.role
versions: { fixed: 6.48.0 }
stored: >-
  lookup({ "roles/bigquery.dataOwner" = "OWNER", "roles/bigquery.dataEditor" = "WRITER", "roles/bigquery.dataViewer" =
  "READER" }, value, value)
changes: [access]
effect: update
message: >-
  The dataset's access will change in every plan: BigQuery reads ${quote(value)} back as ${quote(stored)}, and
  ${version} compares them as text. Write it that way, or upgrade to 6.48.0.
explanation: >-
  BigQuery accepts `roles/bigquery.dataOwner`, `dataEditor` and `dataViewer`, and stores them as `OWNER`, `WRITER` and
  `READER`. The provider treats both spellings as equal from 6.48.0.
fixes: [write, upgrade]
evidence:
  - basis: docs
    url: https://github.com/hashicorp/terraform-provider-google/blob/e03b7622a26cf4e878f90bdccaca6aa3d03a7999/website/docs/r/bigquery_dataset.html.markdown
    note: The API always returns the basic name, which gives a permanent diff.
  - basis: changelog
    url: https://github.com/hashicorp/terraform-provider-google/blob/e03b7622a26cf4e878f90bdccaca6aa3d03a7999/CHANGELOG.md
    note: '6.48.0 mends the handling of such roles in access blocks.'
examples:
  bad: |
    terraform {
      required_providers {
        google = {
          source  = "hashicorp/google"
          version = "6.40.0"
        }
      }
    }

    resource "google_bigquery_dataset" "sales" {
      dataset_id = "sales"

      access {
        role          = "OWNER"
        special_group = "projectOwners"
      }

      access {
        role           = "roles/bigquery.dataViewer"
        group_by_email = "data@example.com"
      }
    }
  good:
    - |
      terraform {
        required_providers {
          google = {
            source  = "hashicorp/google"
            version = "6.40.0"
          }
        }
      }

      resource "google_bigquery_dataset" "sales" {
        dataset_id = "sales"

        access {
          role          = "OWNER"
          special_group = "projectOwners"
        }

        access {
          role           = "READER"
          group_by_email = "data@example.com"
        }
      }
    - |
      terraform {
        required_providers {
          google = {
            source  = "hashicorp/google"
            version = "6.48.0"
          }
        }
      }

      resource "google_bigquery_dataset" "sales" {
        dataset_id = "sales"

        access {
          role          = "OWNER"
          special_group = "projectOwners"
        }

        access {
          role           = "roles/bigquery.dataViewer"
          group_by_email = "data@example.com"
        }
      }
    - |
      terraform {
        required_providers {
          google = {
            source  = "hashicorp/google"
            version = "6.40.0"
          }
        }
      }

      resource "google_bigquery_dataset" "sales" {
        dataset_id = "sales"

        access {
          role          = "OWNER"
          special_group = "projectOwners"
        }

        access {
          role           = "roles/bigquery.metadataViewer"
          group_by_email = "data@example.com"
        }
      }
