title: AKS gives a node pool upgrade settings that the configuration lacks
check: default-echo
versions:
  from: 2.48.0
let:
  predates_default: matches(sketch(kubernetes_version), "^1[.](1[0-9]|2[0-7])([.]|$)")
  only_if_new: matches(sketch(kubernetes_version), "^1[.](28|29|30|31)([.]|$)")
effect: update
message: >-
  Every plan will remove upgrade_settings from ${address}: AKS gives the pool a surge of 10% and keeps
  it. Write that block down.
explanation: >-
  AKS fills in `max_surge` for a pool that sets none, and the block is not computed. Spot pools get no
  surge and must not be given one. AKS does this for clusters created with Kubernetes 1.28 or later, and for all
  from 1.32.
fixes:
  - title: Add upgrade_settings with a surge of 10%
    when: '!only_if_new'
    safe: true
    steps: &add-surge
      - { set: block.upgrade_settings.max_surge, to: '"10%"' }
  - title: Add upgrade_settings with a surge of 10%
    when: only_if_new
    unsafe: A cluster that was created before Kubernetes 1.28 surges by one node, and changes to 10%.
    steps: *add-surge
  - ignore
cases:
  - resources: azurerm_kubernetes_cluster
    argument: default_node_pool.upgrade_settings
    let:
      kubernetes_version: self.kubernetes_version
    when: '!predates_default'
  - resources: azurerm_kubernetes_cluster_node_pool
    argument: upgrade_settings
    let:
      kubernetes_version: target(self.kubernetes_cluster_id).kubernetes_version
    when: self.priority != "Spot" && !predates_default
evidence:
  - basis: report
    url: https://github.com/Azure/terraform-azurerm-aks/issues/522
    note: A cluster with default settings plans a change to its pool after every apply.
  - basis: report
    url: https://github.com/jenkins-infra/azure/pull/727
    note: Writing Azure's default surge on every pool ended the repeated update.
  - basis: source
    url: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/internal/services/containers/kubernetes_cluster_node_pool_resource.go
    note: >-
      The block is not computed; the read drops it only when AKS returns it empty, as for Spot pools.
  - basis: changelog
    url: https://github.com/Azure/AKS/blob/8d1c890900df47080a5a3a0de0ad06da110af845/CHANGELOG.md
    note: >-
      The release of 2023-10-01 gives the surge to new clusters from 1.28, and that of 2025-03-16 to all from
      1.32.
examples:
  bad:
    - |
      resource "azurerm_kubernetes_cluster" "main" {
        name                = "shop"
        resource_group_name = "shop"
        location            = "westeurope"
        dns_prefix          = "shop"

        default_node_pool {
          name       = "system"
          vm_size    = "Standard_D2s_v5"
          node_count = 2
        }

        identity {
          type = "SystemAssigned"
        }
      }
    - |
      variable "cluster_id" {}

      resource "azurerm_kubernetes_cluster_node_pool" "work" {
        name                  = "work"
        kubernetes_cluster_id = var.cluster_id
        vm_size               = "Standard_D2s_v5"
        node_count            = 2
      }
    - |
      resource "azurerm_kubernetes_cluster" "main" {
        name                = "shop"
        resource_group_name = "shop"
        location            = "westeurope"
        dns_prefix          = "shop"
        kubernetes_version  = "1.30"

        default_node_pool {
          name       = "system"
          vm_size    = "Standard_D2s_v5"
          node_count = 2
        }

        identity {
          type = "SystemAssigned"
        }
      }
  good:
    - |
      resource "azurerm_kubernetes_cluster" "main" {
        name                = "shop"
        resource_group_name = "shop"
        location            = "westeurope"
        dns_prefix          = "shop"

        default_node_pool {
          name       = "system"
          vm_size    = "Standard_D2s_v5"
          node_count = 2

          upgrade_settings {
            max_surge = "10%"
          }
        }

        identity {
          type = "SystemAssigned"
        }
      }
    - |
      variable "cluster_id" {}

      resource "azurerm_kubernetes_cluster_node_pool" "work" {
        name                  = "work"
        kubernetes_cluster_id = var.cluster_id
        vm_size               = "Standard_D2s_v5"
        node_count            = 2
        priority              = "Spot"
        eviction_policy       = "Delete"
        node_taints           = ["kubernetes.azure.com/scalesetpriority=spot:NoSchedule"]
      }
    - |
      resource "azurerm_kubernetes_cluster" "main" {
        name                = "shop"
        resource_group_name = "shop"
        location            = "westeurope"
        dns_prefix          = "shop"
        kubernetes_version  = "1.27.9"

        default_node_pool {
          name       = "system"
          vm_size    = "Standard_D2s_v5"
          node_count = 2
        }

        identity {
          type = "SystemAssigned"
        }
      }
