title: BigQuery does not keep capitals in the addresses of access blocks
check: normal-form
resources: google_bigquery_dataset
argument: [access.user_by_email, access.group_by_email]
versions: { fixed: 7.13.0 }
when: '!endswith(lower(value), ".gserviceaccount.com")'
stored: lower(value)
changes: [access]
effect: update
message: >-
  The dataset's access will change in every plan: BigQuery reads ${quote(value)} back as ${quote(stored)}, and
  ${version} compares them as text. Write it in lower case, or upgrade to 7.13.0.
explanation: >-
  An address with capitals names the same account, but the provider sees another access entry. It ignores case from
  7.13.0. BigQuery returns the address of a service account as it was written, so leave that one alone.
fixes:
  - title: Write ${quote(stored)}
    safe: true
    steps:
      - set: value
        to: stored
        wrap: 'can(regex("(?i)[.]gserviceaccount[.]com$", value)) ? value : lower(value)'
  - upgrade
evidence:
  - basis: changelog
    url: https://github.com/hashicorp/terraform-provider-google/blob/e03b7622a26cf4e878f90bdccaca6aa3d03a7999/CHANGELOG.md
    note: '7.13.0 ends the permanent diff for addresses with capitals in access blocks.'
  - basis: source
    url: https://github.com/hashicorp/terraform-provider-google/blob/e03b7622a26cf4e878f90bdccaca6aa3d03a7999/google/services/bigquery/resource_bigquery_dataset.go
    note: The hash of an access entry now lowers both addresses.
  - basis: report
    url: https://github.com/GoogleCloudPlatform/magic-modules/pull/11875
    note: The API lowers addresses, except those of service accounts.
examples:
  bad:
    - |
      terraform {
        required_providers {
          google = {
            source  = "hashicorp/google"
            version = "7.12.0"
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
          group_by_email = "Data@example.com"
        }
      }
    - |
      terraform {
        required_providers {
          google = {
            source  = "hashicorp/google"
            version = "7.12.0"
          }
        }
      }

      variable "team" {
        default = "Data"
      }

      resource "google_bigquery_dataset" "sales" {
        dataset_id = "sales"

        access {
          role          = "OWNER"
          special_group = "projectOwners"
        }

        access {
          role          = "READER"
          user_by_email = "${var.team}@example.com"
        }
      }
  good:
    - |
      terraform {
        required_providers {
          google = {
            source  = "hashicorp/google"
            version = "7.12.0"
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
            version = "7.13.0"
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
          group_by_email = "Data@example.com"
        }
      }
    - |
      terraform {
        required_providers {
          google = {
            source  = "hashicorp/google"
            version = "7.12.0"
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
          role          = "READER"
          user_by_email = "Loader@shop.iam.gserviceaccount.com"
        }
      }
