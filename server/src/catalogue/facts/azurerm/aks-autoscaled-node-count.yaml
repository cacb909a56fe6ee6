title: The AKS autoscaler moves a node count that is written down
check: outside-owner
when: >-
  (block.auto_scaling_enabled == true || block.enable_auto_scaling == true) && block.min_count != block.max_count
severity: info
effect: update
message: >-
  Whenever the autoscaler has moved node_count of ${address}, the next apply will put it back. Leave node_count out:
  min_count and max_count bound the pool.
explanation: >-
  With autoscaling on, AKS owns the number of nodes. `node_count` is computed, so leaving it out accepts
  whatever number the pool has. Whether the pool is ever scaled depends on its load.
fixes:
  - title: Remove node_count
    unsafe: A pool that is created later no longer starts with this number of nodes.
    steps:
      - remove: value
  - ignore
cases:
  - resources: azurerm_kubernetes_cluster
    argument: default_node_pool.node_count
    effect: failed-apply
    message: >-
      Whenever the autoscaler has moved node_count of ${address}, the next apply will try to put it back and fail.
      Leave node_count out: min_count and max_count bound the pool.
  - resources: azurerm_kubernetes_cluster_node_pool
    argument: node_count
evidence:
  - basis: docs
    url: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/website/docs/r/kubernetes_cluster_node_pool.html.markdown
    note: Suggests ignoring `node_count` on an autoscaled pool.
  - basis: source
    url: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/internal/services/containers/kubernetes_nodepool.go
    note: '`node_count` is optional and computed, and the update refuses to change it on an autoscaled default pool.'
examples:
  bad:
    - |
      resource "azurerm_kubernetes_cluster" "main" {
        name                = "shop"
        resource_group_name = "shop"
        location            = "westeurope"
        dns_prefix          = "shop"

        default_node_pool {
          name                 = "system"
          vm_size              = "Standard_D2s_v5"
          node_count           = 2
          auto_scaling_enabled = true
          min_count            = 1
          max_count            = 5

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
        auto_scaling_enabled  = true
        min_count             = 1
        max_count             = 5

        upgrade_settings {
          max_surge = "10%"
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
          name                 = "system"
          vm_size              = "Standard_D2s_v5"
          auto_scaling_enabled = true
          min_count            = 1
          max_count            = 5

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

        upgrade_settings {
          max_surge = "10%"
        }
      }
    - |
      variable "cluster_id" {}

      resource "azurerm_kubernetes_cluster_node_pool" "work" {
        name                  = "work"
        kubernetes_cluster_id = var.cluster_id
        vm_size               = "Standard_D2s_v5"
        node_count            = 2
        auto_scaling_enabled  = true
        min_count             = 2
        max_count             = 2

        upgrade_settings {
          max_surge = "10%"
        }
      }
