title: Only a data warehouse can switch geo backup off
check: write-only
resources: azurerm_mssql_database
argument: geo_backup_enabled
equals: false
versions: { from: 3.0.0 }
when: matches(self.sku_name, "(?i)^(basic|elasticpool|[sp][0-9]+|(gp|bc|hs)_.+)$")
effect: update
fixes: [remove, ignore]
message: >-
  Every plan will switch geo_backup_enabled of ${address} off again: the provider sends it only for a data
  warehouse, and reads it as true for this SKU. Remove it.
explanation: >-
  The setting has no effect on other databases. There, `storage_account_type` decides where backups are kept.
evidence:
  - basis: docs
    url: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/website/docs/r/mssql_database.html.markdown
    note: >-
      Says that the setting is ignored for all SKUs but DW.
  - basis: source
    url: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/internal/services/mssql/mssql_database_resource.go
    note: >-
      The read stores true unless the SKU is a data warehouse or the free one.
examples:
  bad:
    - |
      variable "server_id" {}

      resource "azurerm_mssql_database" "main" {
        name               = "shop"
        server_id          = var.server_id
        sku_name           = "S0"
        geo_backup_enabled = false
      }
  good:
    - |
      variable "server_id" {}

      resource "azurerm_mssql_database" "main" {
        name               = "shop"
        server_id          = var.server_id
        sku_name           = "DW100c"
        geo_backup_enabled = false
      }
