title: An AKS upgrade channel moves a version that is written down
check: outside-owner
resources: azurerm_kubernetes_cluster
argument:
  - kubernetes_version
  - default_node_pool.orchestrator_version
let:
  channel: coalesce(self.automatic_upgrade_channel, self.automatic_channel_upgrade, "none")
effect: update
message: >-
  After the next automatic upgrade, every plan will ask to take ${argument} of ${address} back to ${quote(value)}.
  Leave the version to the upgrade channel.
explanation: >-
  The `stable` and `rapid` channels move a cluster to newer minor versions, and `patch` to newer patches.
  Both version arguments are computed, so leaving them out accepts the version that the channel chose.
fixes:
  - title: Remove ${argument}
    unsafe: A cluster that is created later starts with the default version of its region.
    steps:
      - remove: value
  - ignore
cases:
  - when: contains(["stable", "rapid"], channel)
  - when: channel == "patch"
    matches: ^\d+\.\d+\.\d+$
  - when: channel == "patch"
    matches: ^\d+\.\d+$
    severity: info
    message: >-
      If AKS stores the full version after an automatic patch, the next plan will take ${argument} of ${address} back
      to ${quote(value)}. If the plan shows that, add it to ignore_changes.
    fixes: [ignore]
evidence:
  - basis: report
    url: https://github.com/Azure/terraform-azurerm-aks/issues/335
    note: After an automatic patch upgrade, the plan takes `kubernetes_version` back, even to a minor version.
  - basis: report
    url: https://github.com/Azure/terraform-azurerm-aks/pull/283
    note: The module requires `orchestrator_version` to be left out too when a channel is set.
  - basis: report
    url: https://github.com/hashicorp/terraform-provider-azurerm/issues/26946
    note: >-
      A cluster that names only its minor version is updated after each automatic patch.
examples:
  bad:
    - |
      resource "azurerm_kubernetes_cluster" "main" {
        name                      = "shop"
        resource_group_name       = "shop"
        location                  = "westeurope"
        dns_prefix                = "shop"
        kubernetes_version        = "1.31.2"
        automatic_upgrade_channel = "patch"

        default_node_pool {
          name    = "system"
          vm_size = "Standard_D2s_v5"

          upgrade_settings {
            max_surge = "10%"
          }
        }

        identity {
          type = "SystemAssigned"
        }
      }
    - |
      resource "azurerm_kubernetes_cluster" "main" {
        name                      = "shop"
        resource_group_name       = "shop"
        location                  = "westeurope"
        dns_prefix                = "shop"
        automatic_upgrade_channel = "stable"

        default_node_pool {
          name                 = "system"
          vm_size              = "Standard_D2s_v5"
          orchestrator_version = "1.31"

          upgrade_settings {
            max_surge = "10%"
          }
        }

        identity {
          type = "SystemAssigned"
        }
      }
    - |
      resource "azurerm_kubernetes_cluster" "main" {
        name                      = "shop"
        resource_group_name       = "shop"
        location                  = "westeurope"
        dns_prefix                = "shop"
        kubernetes_version        = "1.31"
        automatic_upgrade_channel = "patch"

        default_node_pool {
          name    = "system"
          vm_size = "Standard_D2s_v5"

          upgrade_settings {
            max_surge = "10%"
          }
        }

        identity {
          type = "SystemAssigned"
        }
      }
  good:
    - |
      resource "azurerm_kubernetes_cluster" "main" {
        name                      = "shop"
        resource_group_name       = "shop"
        location                  = "westeurope"
        dns_prefix                = "shop"
        automatic_upgrade_channel = "patch"

        default_node_pool {
          name    = "system"
          vm_size = "Standard_D2s_v5"

          upgrade_settings {
            max_surge = "10%"
          }
        }

        identity {
          type = "SystemAssigned"
        }
      }
    - |
      resource "azurerm_kubernetes_cluster" "main" {
        name                      = "shop"
        resource_group_name       = "shop"
        location                  = "westeurope"
        dns_prefix                = "shop"
        kubernetes_version        = "1.31.2"
        automatic_upgrade_channel = "node-image"

        default_node_pool {
          name    = "system"
          vm_size = "Standard_D2s_v5"

          upgrade_settings {
            max_surge = "10%"
          }
        }

        identity {
          type = "SystemAssigned"
        }
      }
    - |
      resource "azurerm_kubernetes_cluster" "main" {
        name                = "shop"
        resource_group_name = "shop"
        location            = "westeurope"
        dns_prefix          = "shop"
        kubernetes_version  = "1.31.2"

        default_node_pool {
          name    = "system"
          vm_size = "Standard_D2s_v5"

          upgrade_settings {
            max_surge = "10%"
          }
        }

        identity {
          type = "SystemAssigned"
        }
      }
