title: Azure switches off a job schedule that has run once
check: outside-owner
resources: azurerm_mssql_job_schedule
argument: enabled
equals: true
when: self.type == "Once"
effect: update
fixes: [ignore]
message: >-
  Each apply will switch ${address} on again: Azure switches it off once the job has run. Add enabled to
  ignore_changes.
explanation: >-
  A schedule of the type `Once` disables itself, and the provider reads that as a change.
evidence:
  - basis: docs
    url: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/website/docs/r/mssql_job_schedule.html.markdown
    note: >-
      Recommends ignoring `enabled` for this type.
examples:
  bad:
    - |
      variable "job_id" {}

      resource "azurerm_mssql_job_schedule" "main" {
        job_id  = var.job_id
        enabled = true
        type    = "Once"
      }
  good:
    - |
      variable "job_id" {}

      resource "azurerm_mssql_job_schedule" "main" {
        job_id   = var.job_id
        enabled  = true
        type     = "Recurring"
        interval = "PT5M"
      }
