title: The provider takes some app settings out of app_settings
check: write-only
argument: app_settings.*
effect: update
explanation: >-
  Some app settings have an argument of their own. The provider reads them into that argument and drops
  them from `app_settings`, so a setting that is written in the map looks missing in every plan. Web apps
  reject most such keys with an error, the Docker registry ones from 4.0.0. Do not ignore such a key: it
  is not in the state, so the next change to the app's settings would be sent without it.
let:
  is_registry_key: matches(key, "^DOCKER_REGISTRY_SERVER_(URL|USERNAME|PASSWORD)$")
  advice: '"Use ${instead} instead."'
message: >-
  Every plan will add ${key} to the app settings of ${address} again: the provider takes it out of app_settings
  when it reads the app. ${advice}
cases:
  - resources: &functions-and-flex
      - azurerm_linux_function_app
      - azurerm_windows_function_app
      - azurerm_linux_function_app_slot
      - azurerm_windows_function_app_slot
      - azurerm_function_app_flex_consumption
    when: key == "APPLICATIONINSIGHTS_CONNECTION_STRING"
    let:
      instead: '"site_config.application_insights_connection_string"'
    fixes:
      - title: Move it to site_config.application_insights_connection_string
        when: self.site_config.application_insights_connection_string == null && !same(value, "")
        safe: true
        steps:
          - { set: self.site_config.application_insights_connection_string, to: value }
          - remove: value
      - title: Remove it, since site_config.application_insights_connection_string has the same value
        when: self.site_config.application_insights_connection_string == value
        safe: true
        steps:
          - remove: value
  - resources: *functions-and-flex
    when: key == "APPINSIGHTS_INSTRUMENTATIONKEY"
    let:
      instead: '"site_config.application_insights_key"'
    fixes:
      - title: Move it to site_config.application_insights_key
        when: self.site_config.application_insights_key == null && !same(value, "")
        safe: true
        steps:
          - { set: self.site_config.application_insights_key, to: value }
          - remove: value
      - title: Remove it, since site_config.application_insights_key has the same value
        when: self.site_config.application_insights_key == value
        safe: true
        steps:
          - remove: value
  - resources: &functions
      - azurerm_linux_function_app
      - azurerm_windows_function_app
      - azurerm_linux_function_app_slot
      - azurerm_windows_function_app_slot
    when: key == "FUNCTIONS_EXTENSION_VERSION"
    let:
      instead: '"functions_extension_version"'
    fixes:
      - title: Move it to functions_extension_version
        when: self.functions_extension_version == null
        safe: true
        steps:
          - { set: self.functions_extension_version, to: value }
          - remove: value
      - title: Remove it, since functions_extension_version has the same value
        when: self.functions_extension_version == value
        safe: true
        steps:
          - remove: value
  - when: contains(settings, key)
    columns: [resources, settings, instead, versions]
    rows:
      - [*functions-and-flex, [AzureWebJobsStorage], the storage arguments of the app]
      - - *functions
        - - AzureWebJobsStorage__accountName
          - AzureWebJobsDashboard
          - AzureWebJobsDashboard__accountName
          - WEBSITE_HTTPLOGGING_RETENTION_DAYS
          - WEBSITE_HEALTHCHECK_MAXPINGFAILURES
          - DOCKER_REGISTRY_SERVER_URL
          - DOCKER_REGISTRY_SERVER_USERNAME
          - DOCKER_REGISTRY_SERVER_PASSWORD
        - the argument that stands for it
      - - azurerm_function_app_flex_consumption
        - [DEPLOYMENT_STORAGE_CONNECTION_STRING, WEBSITE_HEALTHCHECK_MAXPINGFAILURES]
        - the argument that stands for it
      - [*functions, [WEBSITE_VNET_ROUTE_ALL], site_config.vnet_route_all_enabled, { from: 3.28.0 }]
      - [*functions, [WEBSITE_NODE_DEFAULT_VERSION], site_config.application_stack.node_version]
      - - [azurerm_windows_web_app, azurerm_windows_web_app_slot]
        - [WEBSITE_NODE_DEFAULT_VERSION]
        - site_config.application_stack.node_version
        - { from: 3.63.0 }
  - resources: &web
      - azurerm_linux_web_app
      - azurerm_windows_web_app
      - azurerm_linux_web_app_slot
      - azurerm_windows_web_app_slot
    versions: &docker
      from: 3.63.0
      fixed: 4.0.0
    when: is_registry_key && !isset(self.site_config.application_stack)
    severity: info
    message: >-
      Every plan will add ${key} to the app settings of ${address} again, unless the state still holds an
      application_stack with docker_image or docker_container_name: without one, the provider takes the key out of
      app_settings. If the plan shows that, use the docker_registry arguments of site_config.application_stack.
  - resources: *web
    versions: *docker
    let:
      stack: self.site_config.application_stack
      instead: '"the docker_registry arguments of site_config.application_stack"'
    when: is_registry_key && stack.docker_image == null && stack.docker_container_name == null
  - resources: azurerm_logic_app_standard
    let:
      advice: '"Leave it to the provider, which sets it from the arguments of the app."'
    when: >-
      matches(key, "^(APP_KIND|AzureWebJobs(Storage|Dashboard)|AzureFunctionsJobHost__extensionBundle__(id|version)|FUNCTIONS_EXTENSION_VERSION|WEBSITE_CONTENT(SHARE|AZUREFILECONNECTIONSTRING))$")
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
      variable "plan_id" {}

      resource "azurerm_function_app_flex_consumption" "shop" {
        name                        = "shop"
        resource_group_name         = "shop"
        location                    = "westeurope"
        service_plan_id             = var.plan_id
        runtime_name                = "node"
        runtime_version             = "20"
        storage_container_type      = "blobContainer"
        storage_container_endpoint  = "https://files.example.com/shop"
        storage_authentication_type = "SystemAssignedIdentity"

        app_settings = {
          WEBSITE_HEALTHCHECK_MAXPINGFAILURES = "5"
        }

        site_config {}
      }
    - |
      variable "plan_id" {}

      resource "azurerm_linux_function_app" "shop" {
        name                 = "shop"
        resource_group_name  = "shop"
        location             = "westeurope"
        service_plan_id      = var.plan_id
        storage_account_name = "shopfiles"

        app_settings = {
          AzureWebJobsDashboard__accountName = "shopfiles"
        }

        site_config {}
      }
    - |
      variable "plan_id" {}

      resource "azurerm_linux_function_app" "shop" {
        name                 = "shop"
        resource_group_name  = "shop"
        location             = "westeurope"
        service_plan_id      = var.plan_id
        storage_account_name = "shopfiles"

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
