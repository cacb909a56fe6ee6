title: The provider takes some app settings out of app_settings
check: write-only
argument: app_settings.*
effect: update
explanation: >-
  Some app settings have an argument of their own. The provider reads them into that argument and drops
  them from `app_settings`, so a setting that is written in the map looks missing in every plan. Web apps
  reject most such keys with an error, the Docker registry ones from 4.0.0. Do not ignore such a key: it
  is not in the state, so the next change to the app's settings would be sent without it.
cases:
  - resources:
      - azurerm_linux_function_app
      - azurerm_windows_function_app
      - azurerm_linux_function_app_slot
      - azurerm_windows_function_app_slot
      - azurerm_function_app_flex_consumption
    when: key == "APPLICATIONINSIGHTS_CONNECTION_STRING"
    message: >-
      Every plan will add ${key} to the app settings of ${address} again: the provider takes it out of app_settings
      when it reads the app. Use site_config.application_insights_connection_string instead.
    fixes:
      - title: Move it to site_config.application_insights_connection_string
        when: self.site_config.application_insights_connection_string == null && !same(value, "")
        safe: true
        steps:
          - set: self.site_config.application_insights_connection_string
            to: value
          - remove: value
      - title: Remove it, since site_config.application_insights_connection_string has the same value
        when: self.site_config.application_insights_connection_string == value
        safe: true
        steps:
          - remove: value
  - resources:
      - azurerm_linux_function_app
      - azurerm_windows_function_app
      - azurerm_linux_function_app_slot
      - azurerm_windows_function_app_slot
      - azurerm_function_app_flex_consumption
    when: key == "APPINSIGHTS_INSTRUMENTATIONKEY"
    message: >-
      Every plan will add ${key} to the app settings of ${address} again: the provider takes it out of app_settings
      when it reads the app. Use site_config.application_insights_key instead.
    fixes:
      - title: Move it to site_config.application_insights_key
        when: self.site_config.application_insights_key == null && !same(value, "")
        safe: true
        steps:
          - set: self.site_config.application_insights_key
            to: value
          - remove: value
      - title: Remove it, since site_config.application_insights_key has the same value
        when: self.site_config.application_insights_key == value
        safe: true
        steps:
          - remove: value
  - resources:
      - azurerm_linux_function_app
      - azurerm_windows_function_app
      - azurerm_linux_function_app_slot
      - azurerm_windows_function_app_slot
    when: key == "FUNCTIONS_EXTENSION_VERSION"
    message: >-
      Every plan will add ${key} to the app settings of ${address} again: the provider takes it out of app_settings
      when it reads the app. Use functions_extension_version instead.
    fixes:
      - title: Move it to functions_extension_version
        when: self.functions_extension_version == null
        safe: true
        steps:
          - set: self.functions_extension_version
            to: value
          - remove: value
      - title: Remove it, since functions_extension_version has the same value
        when: self.functions_extension_version == value
        safe: true
        steps:
          - remove: value
  - resources:
      - azurerm_linux_function_app
      - azurerm_windows_function_app
      - azurerm_linux_function_app_slot
      - azurerm_windows_function_app_slot
      - azurerm_function_app_flex_consumption
    when: key == "AzureWebJobsStorage"
    message: >-
      Every plan will add ${key} to the app settings of ${address} again: the provider takes it out of app_settings
      when it reads the app. Use the storage arguments of the app instead.
  - resources:
      - azurerm_linux_function_app
      - azurerm_windows_function_app
      - azurerm_linux_function_app_slot
      - azurerm_windows_function_app_slot
    when: >-
      contains(["AzureWebJobsStorage__accountName", "AzureWebJobsDashboard", "AzureWebJobsDashboard__accountName",
      "WEBSITE_HTTPLOGGING_RETENTION_DAYS", "WEBSITE_HEALTHCHECK_MAXPINGFAILURES"], key) || matches(key,
      "^DOCKER_REGISTRY_SERVER_(URL|USERNAME|PASSWORD)$")
    message: >-
      Every plan will add ${key} to the app settings of ${address} again: the provider takes it out of app_settings
      when it reads the app. Use the argument that stands for it instead.
  - resources:
      - azurerm_linux_function_app
      - azurerm_windows_function_app
      - azurerm_linux_function_app_slot
      - azurerm_windows_function_app_slot
    versions:
      from: 3.28.0
    when: key == "WEBSITE_VNET_ROUTE_ALL"
    message: >-
      Every plan will add ${key} to the app settings of ${address} again: the provider takes it out of app_settings
      when it reads the app. Use site_config.vnet_route_all_enabled instead.
  - resources: &web
      - azurerm_linux_web_app
      - azurerm_windows_web_app
      - azurerm_linux_web_app_slot
      - azurerm_windows_web_app_slot
    versions: &docker
      from: 3.63.0
      fixed: 4.0.0
    when: >-
      matches(key, "^DOCKER_REGISTRY_SERVER_(URL|USERNAME|PASSWORD)$") && !isset(self.site_config.application_stack)
    severity: info
    message: >-
      Every plan will add ${key} to the app settings of ${address} again, unless the state still holds an
      application_stack with docker_image or docker_container_name: without one, the provider takes the key out of
      app_settings. If the plan shows that, use the docker_registry arguments of site_config.application_stack.
  - resources: *web
    versions: *docker
    when: >-
      matches(key, "^DOCKER_REGISTRY_SERVER_(URL|USERNAME|PASSWORD)$") && self.site_config.application_stack.docker_image
      == null && self.site_config.application_stack.docker_container_name == null
    message: >-
      Every plan will add ${key} to the app settings of ${address} again: the provider takes it out of app_settings
      when it reads the app. Use the docker_registry arguments of site_config.application_stack instead.
  - resources:
      - azurerm_windows_web_app
      - azurerm_windows_web_app_slot
    versions:
      from: 3.63.0
    when: key == "WEBSITE_NODE_DEFAULT_VERSION"
    message: &node >-
      Every plan will add ${key} to the app settings of ${address} again: the provider takes it out of app_settings
      when it reads the app. Use site_config.application_stack.node_version instead.
  - resources:
      - azurerm_linux_function_app
      - azurerm_windows_function_app
      - azurerm_linux_function_app_slot
      - azurerm_windows_function_app_slot
    when: key == "WEBSITE_NODE_DEFAULT_VERSION"
    message: *node
  - resources: azurerm_function_app_flex_consumption
    when: contains(["DEPLOYMENT_STORAGE_CONNECTION_STRING", "WEBSITE_HEALTHCHECK_MAXPINGFAILURES"], key)
    message: >-
      Every plan will add ${key} to the app settings of ${address} again: the provider takes it out of app_settings
      when it reads the app. Use the argument that stands for it instead.
  - resources: azurerm_logic_app_standard
    when: >-
      matches(key, "^(APP_KIND|AzureWebJobs(Storage|Dashboard)|AzureFunctionsJobHost__extensionBundle__(id|version)|FUNCTIONS_EXTENSION_VERSION|WEBSITE_CONTENT(SHARE|AZUREFILECONNECTIONSTRING))$")
    message: >-
      Every plan will add ${key} to the app settings of ${address} again: the provider takes it out of app_settings
      when it reads the app. Leave it to the provider, which sets it from the arguments of the app.
evidence:
  - basis: source
    url: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/internal/services/appservice/linux_function_app_resource.go
    note: The read moves these keys into other arguments, or drops them.
  - basis: source
    url: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/internal/services/appservice/helpers/common_web_app_schema.go
    note: Lists the keys that are deleted from the settings of a web app.
  - basis: source
    url: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/internal/services/logic/logic_app_standard_resource.go
    note: The read deletes eight keys.
  - basis: source
    url: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/internal/services/appservice/helpers/windows_web_app_schema.go
    note: The Node version is moved out of the settings of a Windows web app.
  - basis: source
    url: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/internal/services/appservice/function_app_flex_consumption_resource.go
    note: >-
      The read of a Flex Consumption app takes out five keys.
examples:
  bad:
    - |
      variable "plan_id" {}
      variable "connection_string" {}

      resource "azurerm_linux_function_app" "shop" {
        name                          = "shop"
        resource_group_name           = "shop"
        location                      = "westeurope"
        service_plan_id               = var.plan_id
        storage_account_name          = "shopfiles"
        storage_uses_managed_identity = true

        app_settings = {
          APPLICATIONINSIGHTS_CONNECTION_STRING = var.connection_string
        }

        site_config {}
      }
    - |
      variable "plan_id" {}
      variable "key" {}

      resource "azurerm_linux_function_app" "shop" {
        name                          = "shop"
        resource_group_name           = "shop"
        location                      = "westeurope"
        service_plan_id               = var.plan_id
        storage_account_name          = "shopfiles"
        storage_uses_managed_identity = true

        app_settings = {
          APPINSIGHTS_INSTRUMENTATIONKEY = var.key
        }

        site_config {}
      }
    - |
      variable "plan_id" {}

      resource "azurerm_linux_function_app" "shop" {
        name                          = "shop"
        resource_group_name           = "shop"
        location                      = "westeurope"
        service_plan_id               = var.plan_id
        storage_account_name          = "shopfiles"
        storage_uses_managed_identity = true

        app_settings = {
          FUNCTIONS_EXTENSION_VERSION = "~4"
        }

        site_config {}
      }
    - |
      variable "plan_id" {}
      variable "storage" {}

      resource "azurerm_linux_function_app" "shop" {
        name                          = "shop"
        resource_group_name           = "shop"
        location                      = "westeurope"
        service_plan_id               = var.plan_id
        storage_account_name          = "shopfiles"
        storage_uses_managed_identity = true

        app_settings = {
          AzureWebJobsStorage = var.storage
        }

        site_config {}
      }
    - |
      variable "plan_id" {}

      resource "azurerm_linux_function_app" "shop" {
        name                          = "shop"
        resource_group_name           = "shop"
        location                      = "westeurope"
        service_plan_id               = var.plan_id
        storage_account_name          = "shopfiles"
        storage_uses_managed_identity = true

        app_settings = {
          WEBSITE_NODE_DEFAULT_VERSION = "~20"
        }

        site_config {}
      }
    - |
      variable "plan_id" {}

      resource "azurerm_linux_function_app" "shop" {
        name                          = "shop"
        resource_group_name           = "shop"
        location                      = "westeurope"
        service_plan_id               = var.plan_id
        storage_account_name          = "shopfiles"
        storage_uses_managed_identity = true

        app_settings = {
          WEBSITE_VNET_ROUTE_ALL = "1"
        }

        site_config {}
      }
    - |
      terraform {
        required_providers {
          azurerm = {
            source  = "hashicorp/azurerm"
            version = "3.100.0"
          }
        }
      }

      variable "plan_id" {}

      resource "azurerm_linux_web_app" "shop" {
        name                = "shop"
        resource_group_name = "shop"
        location            = "westeurope"
        service_plan_id     = var.plan_id

        app_settings = {
          DOCKER_REGISTRY_SERVER_URL = "https://registry.example.com"
        }

        site_config {}
      }
    - |
      variable "plan_id" {}

      resource "azurerm_windows_web_app" "shop" {
        name                = "shop"
        resource_group_name = "shop"
        location            = "westeurope"
        service_plan_id     = var.plan_id

        app_settings = {
          WEBSITE_NODE_DEFAULT_VERSION = "~20"
        }

        site_config {}
      }
    - |
      variable "plan_id" {}
      variable "access_key" {}

      resource "azurerm_logic_app_standard" "shop" {
        name                       = "shop"
        resource_group_name        = "shop"
        location                   = "westeurope"
        app_service_plan_id        = var.plan_id
        storage_account_name       = "shopfiles"
        storage_account_access_key = var.access_key

        app_settings = {
          APP_KIND = "workflowApp"
        }
      }
    - |
      terraform {
        required_providers {
          azurerm = {
            source  = "hashicorp/azurerm"
            version = "3.100.0"
          }
        }
      }

      variable "plan_id" {}

      resource "azurerm_linux_web_app" "shop" {
        name                = "shop"
        resource_group_name = "shop"
        location            = "westeurope"
        service_plan_id     = var.plan_id

        app_settings = {
          DOCKER_REGISTRY_SERVER_URL = "https://registry.example.com"
        }

        site_config {
          application_stack {
            docker_image_name = "shop:1"
          }
        }
      }
    - |
      resource "azurerm_function_app_flex_consumption" "shop" {
        name = "shop"

        app_settings = {
          WEBSITE_HEALTHCHECK_MAXPINGFAILURES = "5"
        }

        site_config {}
      }
    - |
      resource "azurerm_linux_function_app" "shop" {
        name = "shop"

        app_settings = {
          AzureWebJobsDashboard__accountName = "shopfiles"
        }

        site_config {}
      }
    - |
      resource "azurerm_linux_function_app" "shop" {
        name = "shop"

        app_settings = {
          APPINSIGHTS_INSTRUMENTATIONKEY = ""
        }

        site_config {}
      }
    - |
      terraform {
        required_providers {
          azurerm = {
            source  = "hashicorp/azurerm"
            version = "3.63.0"
          }
        }
      }

      resource "azurerm_windows_web_app" "shop" {
        name = "shop"

        app_settings = {
          WEBSITE_NODE_DEFAULT_VERSION = "~20"
        }

        site_config {}
      }
  good:
    - |
      variable "plan_id" {}
      variable "connection_string" {}

      resource "azurerm_linux_function_app" "shop" {
        name                          = "shop"
        resource_group_name           = "shop"
        location                      = "westeurope"
        service_plan_id               = var.plan_id
        storage_account_name          = "shopfiles"
        storage_uses_managed_identity = true

        site_config {
          application_insights_connection_string = var.connection_string
        }
      }
    - |
      variable "plan_id" {}
      variable "connection_string" {}

      resource "azurerm_linux_web_app" "shop" {
        name                = "shop"
        resource_group_name = "shop"
        location            = "westeurope"
        service_plan_id     = var.plan_id

        app_settings = {
          APPLICATIONINSIGHTS_CONNECTION_STRING = var.connection_string
        }

        site_config {}
      }
    - |
      variable "plan_id" {}

      resource "azurerm_linux_function_app" "shop" {
        name                          = "shop"
        resource_group_name           = "shop"
        location                      = "westeurope"
        service_plan_id               = var.plan_id
        storage_account_name          = "shopfiles"
        storage_uses_managed_identity = true

        app_settings = {
          FUNCTIONS_WORKER_RUNTIME = "node"
          WEBSITE_CONTENTSHARE     = "shop"
        }

        site_config {}
      }
    - |
      terraform {
        required_providers {
          azurerm = {
            source  = "hashicorp/azurerm"
            version = "3.100.0"
          }
        }
      }

      variable "plan_id" {}

      resource "azurerm_linux_web_app" "shop" {
        name                = "shop"
        resource_group_name = "shop"
        location            = "westeurope"
        service_plan_id     = var.plan_id

        app_settings = {
          DOCKER_REGISTRY_SERVER_URL = "https://registry.example.com"
        }

        site_config {
          application_stack {
            docker_image     = "shop"
            docker_image_tag = "1"
          }
        }
      }
