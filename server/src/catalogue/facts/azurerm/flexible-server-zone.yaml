title: Azure picks the availability zone of a flexible server
check: default-echo
let:
  zoneless_in_america: '"west ?us|north ?central ?us|west ?central ?us|canada ?east|brazil ?southeast"'
  zoneless_in_europe: '"uk ?west|france ?south|germany ?north|norway ?west|switzerland ?west"'
  zoneless_elsewhere: >-
    "australia ?(southeast|central.*)|(south|west) ?india|korea ?south|japan ?west|uae ?central|south ?africa ?west"
  region_has_zones: >-
    !matches(sketch(self.location), "(?i)^(${zoneless_in_america}|${zoneless_in_europe}|${zoneless_elsewhere})$")
effect: failed-apply
message: >-
  Every plan will try to clear ${argument} of ${address}, and the apply can fail: Azure picks a zone when
  none is given. Write down the zone that Azure chose, or add it to ignore_changes.
explanation: >-
  In a region with availability zones, Azure places the server, and its standby, in a zone of its choice.
  The arguments are not computed, and a zone can only be swapped with that of the standby. A failover
  swaps them too, so `ignore_changes` suits a highly available server best. For MySQL both became computed
  in 4.26.0.
cases:
  - resources: azurerm_postgresql_flexible_server
    versions: { from: 3.0.0 }
    fixes: [ignore]
    columns: [argument, when]
    rows: &zones
      - [zone, region_has_zones]
      - [high_availability.standby_availability_zone, block.mode == "ZoneRedundant"]
  - resources: azurerm_mysql_flexible_server
    versions: { from: 3.0.0, fixed: 4.26.0 }
    fixes: [upgrade, ignore]
    columns: [argument, when]
    rows: *zones
evidence:
  - basis: docs
    url: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/website/docs/r/postgresql_flexible_server.html.markdown
    note: Says that Azure assigns a zone when none is given, and suggests ignoring both zones.
  - basis: report
    url: https://github.com/hashicorp/terraform-provider-azurerm/issues/16888
    note: >-
      A server without zones never settles; a maintainer says that they are needed from 3.0 in regions that
      have them.
  - basis: report
    url: https://github.com/hashicorp/terraform-provider-azurerm/issues/25538
    note: The update fails because a zone can only be exchanged with that of the standby.
  - basis: source
    url: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/internal/services/mysql/mysql_flexible_server_resource.go
    note: Both zones are computed here; they were not before 4.26.0.
examples:
  bad:
    - |
      variable "password" {}

      resource "azurerm_postgresql_flexible_server" "main" {
        name                   = "shop"
        resource_group_name    = "shop"
        location               = "westeurope"
        version                = "16"
        sku_name               = "GP_Standard_D2s_v3"
        administrator_login    = "shop"
        administrator_password = var.password
      }
    - |
      variable "password" {}

      resource "azurerm_postgresql_flexible_server" "main" {
        name                   = "shop"
        resource_group_name    = "shop"
        location               = "westeurope"
        version                = "16"
        sku_name               = "GP_Standard_D2s_v3"
        administrator_login    = "shop"
        administrator_password = var.password
        zone                   = "1"

        high_availability {
          mode = "ZoneRedundant"
        }
      }
    - |
      terraform {
        required_providers {
          azurerm = {
            source  = "hashicorp/azurerm"
            version = "4.20.0"
          }
        }
      }

      variable "password" {}

      resource "azurerm_mysql_flexible_server" "main" {
        name                   = "shop"
        resource_group_name    = "shop"
        location               = "westeurope"
        sku_name               = "GP_Standard_D2ds_v4"
        administrator_login    = "shop"
        administrator_password = var.password
      }
    - |
      terraform {
        required_providers {
          azurerm = {
            source  = "hashicorp/azurerm"
            version = "4.20.0"
          }
        }
      }

      variable "password" {}

      resource "azurerm_mysql_flexible_server" "main" {
        name                   = "shop"
        resource_group_name    = "shop"
        location               = "westeurope"
        sku_name               = "GP_Standard_D2ds_v4"
        administrator_login    = "shop"
        administrator_password = var.password
        zone                   = "1"

        high_availability {
          mode = "ZoneRedundant"
        }
      }
  good:
    - |
      variable "password" {}

      resource "azurerm_postgresql_flexible_server" "main" {
        name                   = "shop"
        resource_group_name    = "shop"
        location               = "westeurope"
        version                = "16"
        sku_name               = "GP_Standard_D2s_v3"
        administrator_login    = "shop"
        administrator_password = var.password
        zone                   = "1"
      }
    - |
      variable "password" {}

      resource "azurerm_postgresql_flexible_server" "main" {
        name                   = "shop"
        resource_group_name    = "shop"
        location               = "westeurope"
        version                = "16"
        sku_name               = "GP_Standard_D2s_v3"
        administrator_login    = "shop"
        administrator_password = var.password

        lifecycle {
          ignore_changes = [zone]
        }
      }
    - |
      variable "password" {}

      resource "azurerm_postgresql_flexible_server" "main" {
        name                   = "shop"
        resource_group_name    = "shop"
        location               = "northcentralus"
        version                = "16"
        sku_name               = "GP_Standard_D2s_v3"
        administrator_login    = "shop"
        administrator_password = var.password
      }
    - |
      terraform {
        required_providers {
          azurerm = {
            source  = "hashicorp/azurerm"
            version = "4.26.0"
          }
        }
      }

      variable "password" {}

      resource "azurerm_mysql_flexible_server" "main" {
        name                   = "shop"
        resource_group_name    = "shop"
        location               = "westeurope"
        sku_name               = "GP_Standard_D2ds_v4"
        administrator_login    = "shop"
        administrator_password = var.password
      }
