title: A Stream Analytics job removes its standalone storage account
check: two-owners
resources: azurerm_stream_analytics_job
argument: job_storage_account
presence: absent
other:
  resources: azurerm_stream_analytics_job_storage_account
  same:
    other.stream_analytics_job_id: ref.id
effect: update
fixes: [ignore]
message: >-
  Every plan will take the storage account off ${address}: ${other_address} sets it, and leaving the block out means
  none. Add job_storage_account to ignore_changes.
explanation: >-
  The job reads its storage account into a block that is not computed.
evidence:
  - basis: docs
    url: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/website/docs/r/stream_analytics_job.html.markdown
    note: >-
      Asks for `ignore_changes` on the block when the standalone resource is used.
examples:
  bad:
    - |
      resource "azurerm_stream_analytics_job" "main" {
        name                 = "shop"
        resource_group_name  = "shop"
        location             = "westeurope"
        streaming_units      = 3
        transformation_query = "SELECT * INTO archive FROM orders"
      }

      resource "azurerm_stream_analytics_job_storage_account" "main" {
        stream_analytics_job_id = azurerm_stream_analytics_job.main.id
        storage_account_name    = "shopfiles"
        authentication_mode     = "Msi"
      }
  good:
    - |
      resource "azurerm_stream_analytics_job" "main" {
        name                 = "shop"
        resource_group_name  = "shop"
        location             = "westeurope"
        streaming_units      = 3
        transformation_query = "SELECT * INTO archive FROM orders"

        lifecycle {
          ignore_changes = [job_storage_account]
        }
      }

      resource "azurerm_stream_analytics_job_storage_account" "main" {
        stream_analytics_job_id = azurerm_stream_analytics_job.main.id
        storage_account_name    = "shopfiles"
        authentication_mode     = "Msi"
      }
