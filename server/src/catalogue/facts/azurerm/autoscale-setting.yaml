title: An autoscale setting moves an instance count that is written down
check: outside-owner
other:
  resources: azurerm_monitor_autoscale_setting
  same:
    other.target_resource_id: ref.id
let:
  configured: coalesce(value, 0)
  excludes(range): configured < range.minimum || configured > range.maximum
  can_move(range): range.minimum != range.maximum || range.minimum != configured
  has_standing_profile: 'anytrue([for p in other.profile : !isset(p.fixed_date)])'
effect: update
explanation: >-
  Azure Monitor changes the capacity of its target, and the provider reads that back. Where the count
  is computed, leave it out. On Linux and Windows scale sets it is not, so it has to be ignored; leaving
  it out of a Linux scale set means zero instances. A count within the range of a profile moves only with
  load or a schedule.
cases:
  - when: >-
      other.enabled != false && has_standing_profile && alltrue([for p in other.profile : excludes(p.capacity)])
    message: >-
      Every plan will put ${argument} of ${address} back to ${configured}, which is outside the range that
      ${other_address} keeps it in. Leave the count to the autoscale setting.
    columns: &columns [resources, argument, presence, fixes]
    rows: &targets
      - [[azurerm_linux_virtual_machine_scale_set, azurerm_windows_virtual_machine_scale_set], instances, any, [ignore]]
      - [azurerm_orchestrated_virtual_machine_scale_set, instances, set, [ignore]]
      - - azurerm_service_plan
        - worker_count
        - set
        - - title: Remove worker_count
            unsafe: A plan that is created later no longer starts with this number of workers.
            steps:
              - remove: value
          - ignore
  - when: >-
      other.enabled != false && anytrue([for p in other.profile : can_move(p.capacity)])
    severity: info
    message: >-
      Whenever ${other_address} has scaled ${address}, the next apply will put ${argument} back. Leave the count to
      the autoscale setting.
    columns: *columns
    rows: *targets
evidence:
  - basis: docs
    url: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/website/docs/r/monitor_autoscale_setting.html.markdown
    note: Each example ignores `instances` on the scale set.
  - basis: docs
    url: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/website/docs/r/linux_virtual_machine_scale_set.html.markdown
    note: Suggests ignoring `instances` under autoscaling.
  - basis: source
    url: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/internal/services/appservice/service_plan_resource.go
    note: '`worker_count` is optional and computed, and is read from the capacity of the plan.'
examples:
  bad:
    - |
      resource "azurerm_service_plan" "web" {
        name                = "web"
        resource_group_name = "shop"
        location            = "westeurope"
        os_type             = "Linux"
        sku_name            = "P1v3"
        worker_count        = 2
      }

      resource "azurerm_monitor_autoscale_setting" "web" {
        name                = "web"
        resource_group_name = "shop"
        location            = "westeurope"
        target_resource_id  = azurerm_service_plan.web.id

        profile {
          name = "default"

          capacity {
            default = 3
            minimum = 3
            maximum = 5
          }
        }
      }
    - |
      variable "password" {}
      variable "image_id" {}
      variable "subnet_id" {}

      resource "azurerm_linux_virtual_machine_scale_set" "web" {
        name                            = "web"
        resource_group_name             = "shop"
        location                        = "westeurope"
        sku                             = "Standard_D2s_v5"
        admin_username                  = "shop"
        admin_password                  = var.password
        disable_password_authentication = false
        source_image_id                 = var.image_id
        instances                       = 2

        os_disk {
          caching              = "ReadWrite"
          storage_account_type = "Premium_LRS"
        }

        network_interface {
          name    = "main"
          primary = true

          ip_configuration {
            name      = "main"
            primary   = true
            subnet_id = var.subnet_id
          }
        }
      }

      resource "azurerm_monitor_autoscale_setting" "web" {
        name                = "web"
        resource_group_name = "shop"
        location            = "westeurope"
        target_resource_id  = azurerm_linux_virtual_machine_scale_set.web.id

        profile {
          name = "default"

          capacity {
            default = 3
            minimum = 3
            maximum = 5
          }
        }
      }
    - |
      resource "azurerm_orchestrated_virtual_machine_scale_set" "web" {
        name                        = "web"
        resource_group_name         = "shop"
        location                    = "westeurope"
        platform_fault_domain_count = 1
        sku_name                    = "Standard_D2s_v5"
        instances                   = 2
      }

      resource "azurerm_monitor_autoscale_setting" "web" {
        name                = "web"
        resource_group_name = "shop"
        location            = "westeurope"
        target_resource_id  = azurerm_orchestrated_virtual_machine_scale_set.web.id

        profile {
          name = "default"

          capacity {
            default = 3
            minimum = 3
            maximum = 5
          }
        }
      }
    - |
      resource "azurerm_service_plan" "web" {
        name                = "web"
        resource_group_name = "shop"
        location            = "westeurope"
        os_type             = "Linux"
        sku_name            = "P1v3"
        worker_count        = 2
      }

      resource "azurerm_monitor_autoscale_setting" "web" {
        name                = "web"
        resource_group_name = "shop"
        location            = "westeurope"
        target_resource_id  = azurerm_service_plan.web.id

        profile {
          name = "default"

          capacity {
            default = 2
            minimum = 1
            maximum = 5
          }

          rule {
            metric_trigger {
              metric_name        = "CpuPercentage"
              metric_resource_id = azurerm_service_plan.web.id
              time_grain         = "PT1M"
              statistic          = "Average"
              time_window        = "PT5M"
              time_aggregation   = "Average"
              operator           = "GreaterThan"
              threshold          = 75
            }

            scale_action {
              direction = "Increase"
              type      = "ChangeCount"
              value     = 1
              cooldown  = "PT5M"
            }
          }
        }
      }
    - |
      variable "password" {}
      variable "image_id" {}
      variable "subnet_id" {}

      resource "azurerm_linux_virtual_machine_scale_set" "web" {
        name                            = "web"
        resource_group_name             = "shop"
        location                        = "westeurope"
        sku                             = "Standard_D2s_v5"
        admin_username                  = "shop"
        admin_password                  = var.password
        disable_password_authentication = false
        source_image_id                 = var.image_id
        instances                       = 2

        os_disk {
          caching              = "ReadWrite"
          storage_account_type = "Premium_LRS"
        }

        network_interface {
          name    = "main"
          primary = true

          ip_configuration {
            name      = "main"
            primary   = true
            subnet_id = var.subnet_id
          }
        }
      }

      resource "azurerm_monitor_autoscale_setting" "web" {
        name                = "web"
        resource_group_name = "shop"
        location            = "westeurope"
        target_resource_id  = azurerm_linux_virtual_machine_scale_set.web.id

        profile {
          name = "default"

          capacity {
            default = 2
            minimum = 1
            maximum = 5
          }

          rule {
            metric_trigger {
              metric_name        = "Percentage CPU"
              metric_resource_id = azurerm_linux_virtual_machine_scale_set.web.id
              time_grain         = "PT1M"
              statistic          = "Average"
              time_window        = "PT5M"
              time_aggregation   = "Average"
              operator           = "GreaterThan"
              threshold          = 75
            }

            scale_action {
              direction = "Increase"
              type      = "ChangeCount"
              value     = 1
              cooldown  = "PT5M"
            }
          }
        }
      }
    - |
      resource "azurerm_orchestrated_virtual_machine_scale_set" "web" {
        name                        = "web"
        resource_group_name         = "shop"
        location                    = "westeurope"
        platform_fault_domain_count = 1
        sku_name                    = "Standard_D2s_v5"
        instances                   = 2
      }

      resource "azurerm_monitor_autoscale_setting" "web" {
        name                = "web"
        resource_group_name = "shop"
        location            = "westeurope"
        target_resource_id  = azurerm_orchestrated_virtual_machine_scale_set.web.id

        profile {
          name = "default"

          capacity {
            default = 2
            minimum = 1
            maximum = 5
          }

          rule {
            metric_trigger {
              metric_name        = "Percentage CPU"
              metric_resource_id = azurerm_orchestrated_virtual_machine_scale_set.web.id
              time_grain         = "PT1M"
              statistic          = "Average"
              time_window        = "PT5M"
              time_aggregation   = "Average"
              operator           = "GreaterThan"
              threshold          = 75
            }

            scale_action {
              direction = "Increase"
              type      = "ChangeCount"
              value     = 1
              cooldown  = "PT5M"
            }
          }
        }
      }
  good:
    - |
      resource "azurerm_service_plan" "web" {
        name                = "web"
        resource_group_name = "shop"
        location            = "westeurope"
        os_type             = "Linux"
        sku_name            = "P1v3"
      }

      resource "azurerm_monitor_autoscale_setting" "web" {
        name                = "web"
        resource_group_name = "shop"
        location            = "westeurope"
        target_resource_id  = azurerm_service_plan.web.id

        profile {
          name = "default"

          capacity {
            default = 2
            minimum = 1
            maximum = 5
          }

          rule {
            metric_trigger {
              metric_name        = "CpuPercentage"
              metric_resource_id = azurerm_service_plan.web.id
              time_grain         = "PT1M"
              statistic          = "Average"
              time_window        = "PT5M"
              time_aggregation   = "Average"
              operator           = "GreaterThan"
              threshold          = 75
            }

            scale_action {
              direction = "Increase"
              type      = "ChangeCount"
              value     = 1
              cooldown  = "PT5M"
            }
          }
        }
      }
    - |
      variable "password" {}
      variable "image_id" {}
      variable "subnet_id" {}

      resource "azurerm_linux_virtual_machine_scale_set" "web" {
        name                            = "web"
        resource_group_name             = "shop"
        location                        = "westeurope"
        sku                             = "Standard_D2s_v5"
        admin_username                  = "shop"
        admin_password                  = var.password
        disable_password_authentication = false
        source_image_id                 = var.image_id
        instances                       = 2

        os_disk {
          caching              = "ReadWrite"
          storage_account_type = "Premium_LRS"
        }

        network_interface {
          name    = "main"
          primary = true

          ip_configuration {
            name      = "main"
            primary   = true
            subnet_id = var.subnet_id
          }
        }

        lifecycle {
          ignore_changes = [instances]
        }
      }

      resource "azurerm_monitor_autoscale_setting" "web" {
        name                = "web"
        resource_group_name = "shop"
        location            = "westeurope"
        target_resource_id  = azurerm_linux_virtual_machine_scale_set.web.id

        profile {
          name = "default"

          capacity {
            default = 2
            minimum = 1
            maximum = 5
          }

          rule {
            metric_trigger {
              metric_name        = "Percentage CPU"
              metric_resource_id = azurerm_linux_virtual_machine_scale_set.web.id
              time_grain         = "PT1M"
              statistic          = "Average"
              time_window        = "PT5M"
              time_aggregation   = "Average"
              operator           = "GreaterThan"
              threshold          = 75
            }

            scale_action {
              direction = "Increase"
              type      = "ChangeCount"
              value     = 1
              cooldown  = "PT5M"
            }
          }
        }
      }
    - |
      resource "azurerm_service_plan" "web" {
        name                = "web"
        resource_group_name = "shop"
        location            = "westeurope"
        os_type             = "Linux"
        sku_name            = "P1v3"
        worker_count        = 2
      }

      resource "azurerm_monitor_autoscale_setting" "web" {
        name                = "web"
        resource_group_name = "shop"
        location            = "westeurope"
        target_resource_id  = azurerm_service_plan.web.id
        enabled             = false

        profile {
          name = "default"

          capacity {
            default = 2
            minimum = 1
            maximum = 5
          }

          rule {
            metric_trigger {
              metric_name        = "CpuPercentage"
              metric_resource_id = azurerm_service_plan.web.id
              time_grain         = "PT1M"
              statistic          = "Average"
              time_window        = "PT5M"
              time_aggregation   = "Average"
              operator           = "GreaterThan"
              threshold          = 75
            }

            scale_action {
              direction = "Increase"
              type      = "ChangeCount"
              value     = 1
              cooldown  = "PT5M"
            }
          }
        }
      }
    - |
      resource "azurerm_service_plan" "web" {
        name                = "web"
        resource_group_name = "shop"
        location            = "westeurope"
        os_type             = "Linux"
        sku_name            = "P1v3"
        worker_count        = 2
      }

      resource "azurerm_monitor_autoscale_setting" "web" {
        name                = "web"
        resource_group_name = "shop"
        location            = "westeurope"
        target_resource_id  = azurerm_service_plan.web.id

        profile {
          name = "default"

          capacity {
            default = 2
            minimum = 2
            maximum = 2
          }

          rule {
            metric_trigger {
              metric_name        = "CpuPercentage"
              metric_resource_id = azurerm_service_plan.web.id
              time_grain         = "PT1M"
              statistic          = "Average"
              time_window        = "PT5M"
              time_aggregation   = "Average"
              operator           = "GreaterThan"
              threshold          = 75
            }

            scale_action {
              direction = "Increase"
              type      = "ChangeCount"
              value     = 1
              cooldown  = "PT5M"
            }
          }
        }
      }
