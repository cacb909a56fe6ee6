title: Azure Storage returns the times of an access policy with seven decimals
check: normal-form
resources: [azurerm_storage_share, azurerm_storage_table]
argument: [acl.access_policy.start, acl.access_policy.expiry]
matches: ^[0-9-]{10}T[0-9:]{8}([.][0-9]{1,6})?Z$
when: type == "azurerm_storage_table" || isset(self.storage_account_name)
let:
  decimals: trimprefix(trimsuffix(substr(value, 19, -1), "Z"), ".")
stored: '"${substr(value, 0, 19)}.${substr("${decimals}0000000", 0, 7)}Z"'
changes: [acl]
effect: update
fixes: [write, ignore]
message: >-
  Every plan will change the acl of ${address}: Azure Storage reads ${quote(value)} back as ${quote(stored)}. Write
  it that way.
explanation: >-
  The provider compares the times as text. A share that names its account with `storage_account_id` goes through
  another API, and is not affected.
evidence:
  - basis: report
    url: https://github.com/jenkins-infra/azure/commit/ec7fb69eae52569493921e5cddd15185e6722648
    note: >-
      Shows the plan of a share whose times come back with seven decimals.
  - basis: source
    url: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/internal/services/storage/storage_table_resource.go
    note: >-
      The times are stored as they come, with no diff suppression.
  - basis: source
    url: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/internal/services/storage/storage_table_resource_test.go
    note: >-
      The provider's own tests write seven decimals.
examples:
  bad:
    - |
      resource "azurerm_storage_table" "main" {
        name                 = "orders"
        storage_account_name = "shopfiles"

        acl {
          id = "readers"

          access_policy {
            permissions = "raud"
            start       = "2030-01-01T00:00:00Z"
            expiry      = "2031-01-01T00:00:00Z"
          }
        }
      }
    - |
      resource "azurerm_storage_share" "main" {
        name                 = "orders"
        storage_account_name = "shopfiles"
        quota                = 5

        acl {
          id = "readers"

          access_policy {
            permissions = "rl"
            start       = "2030-01-01T00:00:00Z"
            expiry      = "2031-01-01T00:00:00Z"
          }
        }
      }
  good:
    - |
      resource "azurerm_storage_table" "main" {
        name                 = "orders"
        storage_account_name = "shopfiles"

        acl {
          id = "readers"

          access_policy {
            permissions = "raud"
            start       = "2030-01-01T00:00:00.0000000Z"
            expiry      = "2031-01-01T00:00:00.0000000Z"
          }
        }
      }
    - |
      variable "account_id" {}

      resource "azurerm_storage_share" "main" {
        name               = "orders"
        storage_account_id = var.account_id
        quota              = 5

        acl {
          id = "readers"

          access_policy {
            permissions = "rl"
            start       = "2030-01-01T00:00:00Z"
            expiry      = "2031-01-01T00:00:00Z"
          }
        }
      }
