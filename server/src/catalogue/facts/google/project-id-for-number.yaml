title: Google returns the project number for a project ID
check: platform
effect: update
message: >-
  Every plan will show a change: Google accepts a project ID here, but returns the project number. Use the number,
  such as the number attribute of google_project.
explanation: >-
  Budgets, the secrets of first-generation functions and the tag bindings of service accounts store a project by its
  number. The provider compares that with the ID as text.
let:
  from_project_id: 'anytrue([for name in references(value) : matches(name, "google_project[.](project_id|id)$")])'
cases:
  - resources: google_billing_budget
    argument: budget_filter.projects[]
    when: matches(sketch(value), "^projects/[a-z]") || from_project_id
    changes: [budget_filter]
  - resources: google_cloudfunctions_function
    argument: [secret_environment_variables.project_id, secret_volumes.project_id]
    when: matches(sketch(value), "^[a-z]") || from_project_id
    fixes:
      - title: Remove project_id, which defaults to the function's project
        when: value == self.project || self.project == null && value == provider.project
        safe: true
        steps:
          - { remove: value }
  - resources: google_tags_tag_binding
    argument: parent
    when: matches(sketch(value), "^//iam[.]googleapis[.]com/projects/[a-z]")
    effect: replace
    message: >-
      Every plan will replace the tag binding: Google accepts a project ID in the parent, but returns the project
      number. Use the number, such as the number attribute of google_project.
evidence:
  - basis: report
    url: https://github.com/GoogleCloudPlatform/cloud-foundation-fabric/issues/2365
    note: A budget that names project IDs changes in every plan.
  - basis: report
    url: https://github.com/hashicorp/terraform-provider-google/issues/11383
    note: A function's secret goes from the number to the ID in every plan.
  - basis: report
    url: https://github.com/GoogleCloudPlatform/cloud-foundation-fabric/pull/4006
    note: Tag bindings of service accounts are recreated until the parent has the number.
examples:
  bad:
    - |
      resource "google_billing_budget" "shop" {
        billing_account = "012345-6789AB-CDEF01"

        budget_filter {
          projects = ["projects/shop-prod"]
        }

        amount {
          specified_amount {
            units = "100"
          }
        }
      }
    - |
      data "google_project" "shop" {
        project_id = "shop-prod"
      }

      resource "google_billing_budget" "shop" {
        billing_account = "012345-6789AB-CDEF01"

        budget_filter {
          projects = [data.google_project.shop.id]
        }

        amount {
          specified_amount {
            units = "100"
          }
        }
      }
    - |
      resource "google_cloudfunctions_function" "resize" {
        name    = "resize"
        project = "shop-prod"
        runtime = "nodejs22"

        secret_environment_variables {
          key        = "TOKEN"
          project_id = "shop-prod"
          secret     = "token"
          version    = "latest"
        }
      }
    - |
      resource "google_tags_tag_binding" "app" {
        parent    = "//iam.googleapis.com/projects/shop-prod/serviceAccounts/104857600123456789012"
        tag_value = "tagValues/456"
      }
  good:
    - |
      data "google_project" "shop" {
        project_id = "shop-prod"
      }

      resource "google_billing_budget" "shop" {
        billing_account = "012345-6789AB-CDEF01"

        budget_filter {
          projects = ["projects/${data.google_project.shop.number}"]
        }

        amount {
          specified_amount {
            units = "100"
          }
        }
      }
    - |
      resource "google_billing_budget" "shop" {
        billing_account = "012345-6789AB-CDEF01"

        budget_filter {
          projects = ["projects/123456789012"]
        }

        amount {
          specified_amount {
            units = "100"
          }
        }
      }
    - |
      resource "google_cloudfunctions_function" "resize" {
        name    = "resize"
        runtime = "nodejs22"

        secret_environment_variables {
          key        = "TOKEN"
          project_id = "123456789012"
          secret     = "token"
          version    = "latest"
        }
      }
    - |
      resource "google_tags_tag_binding" "app" {
        parent    = "//iam.googleapis.com/projects/123456789012/serviceAccounts/104857600123456789012"
        tag_value = "tagValues/456"
      }
