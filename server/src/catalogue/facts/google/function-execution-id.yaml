title: Cloud Functions adds an environment variable
check: default-echo
resources: google_cloudfunctions2_function
argument: service_config.environment_variables
presence: any
versions: { fixed: 5.38.0 }
when: '!contains(keys(value), "LOG_EXECUTION_ID")'
effect: update
message: >-
  The function will be redeployed at every apply: Google adds LOG_EXECUTION_ID to its environment, and ${version}
  plans to remove it. Set the variable, or upgrade to 5.38.0.
explanation: >-
  Second-generation functions get `LOG_EXECUTION_ID` when they are deployed, also those that set no variables. The
  provider leaves it alone from 5.38.0.
fixes:
  - title: Set LOG_EXECUTION_ID
    unsafe: A function that lacks the variable is redeployed once.
    steps:
      - { set: 'block.environment_variables["LOG_EXECUTION_ID"]', to: '"true"' }
  - upgrade
evidence:
  - basis: changelog
    url: https://github.com/hashicorp/terraform-provider-google/blob/e03b7622a26cf4e878f90bdccaca6aa3d03a7999/CHANGELOG_v5.md
    note: '5.38.0 ends permanent diffs on the environment variables of the service.'
  - basis: report
    url: https://github.com/GoogleCloudPlatform/cloud-foundation-fabric/issues/2403
    note: The new variable gave a permanent diff until it was set.
  - basis: source
    url: https://github.com/hashicorp/terraform-provider-google/blob/9d7e7459a11c7063d30130d2a5cec83c5b6ce7e8/google/services/cloudfunctions2/resource_cloudfunctions2_function.go
    note: In 5.37.0 the variables of the service are not computed, so leaving them out means none.
examples:
  bad:
    - |
      terraform {
        required_providers {
          google = {
            source  = "hashicorp/google"
            version = "5.37.0"
          }
        }
      }

      resource "google_cloudfunctions2_function" "resize" {
        name     = "resize"
        location = "europe-west1"

        service_config {
          environment_variables = {
            BUCKET = "shop-assets"
          }
        }
      }
    - |
      terraform {
        required_providers {
          google = {
            source  = "hashicorp/google"
            version = "5.37.0"
          }
        }
      }

      resource "google_cloudfunctions2_function" "resize" {
        name     = "resize"
        location = "europe-west1"

        service_config {
          available_memory = "256M"
        }
      }
  good:
    - |
      terraform {
        required_providers {
          google = {
            source  = "hashicorp/google"
            version = "5.37.0"
          }
        }
      }

      resource "google_cloudfunctions2_function" "resize" {
        name     = "resize"
        location = "europe-west1"

        service_config {
          environment_variables = {
            BUCKET           = "shop-assets"
            LOG_EXECUTION_ID = "true"
          }
        }
      }
    - |
      terraform {
        required_providers {
          google = {
            source  = "hashicorp/google"
            version = "5.38.0"
          }
        }
      }

      resource "google_cloudfunctions2_function" "resize" {
        name     = "resize"
        location = "europe-west1"

        service_config {
          environment_variables = {
            BUCKET = "shop-assets"
          }
        }
      }
