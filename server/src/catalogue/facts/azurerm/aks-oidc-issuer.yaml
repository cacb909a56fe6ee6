title: AKS switches the OIDC issuer on from Kubernetes 1.34
check: version-bug
resources: azurerm_kubernetes_cluster
argument: oidc_issuer_enabled
presence: absent
versions: { from: 3.1.0, fixed: 4.68.0 }
when: matches(sketch(self.kubernetes_version), "^1[.](3[4-9]|[4-9][0-9])([.]|$)")
severity: info
effect: failed-apply
fixes:
  - upgrade
  - title: Add oidc_issuer_enabled = true
    unsafe: >-
      On an older cluster this switches the issuer on, which cannot be undone.
    steps: [{ set: value, to: 'true' }]
message: >-
  If ${address} was created with Kubernetes 1.34 or later, every plan will try to switch its OIDC issuer off, which
  AKS refuses. Set oidc_issuer_enabled = true. Fixed in 4.68.0.
explanation: >-
  AKS switches the issuer on by default from 1.34. Before 4.68.0 the provider takes an argument that is left out for
  `false`.
evidence:
  - basis: source
    url: https://github.com/hashicorp/terraform-provider-azurerm/commit/eb59261b1853078d0d14d6afe38ecfc71679d7e5
    note: >-
      Makes the argument computed because its default changed with AKS 1.34, and notes that the issuer cannot be
      switched off.
examples:
  bad:
    - |
      terraform {
        required_providers {
          azurerm = {
            source  = "hashicorp/azurerm"
            version = "4.50.0"
          }
        }
      }

      resource "azurerm_kubernetes_cluster" "main" {
        name                = "shop"
        resource_group_name = "shop"
        location            = "westeurope"
        dns_prefix          = "shop"
        kubernetes_version  = "1.34"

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
  good:
    - |
      terraform {
        required_providers {
          azurerm = {
            source  = "hashicorp/azurerm"
            version = "4.68.0"
          }
        }
      }

      resource "azurerm_kubernetes_cluster" "main" {
        name                = "shop"
        resource_group_name = "shop"
        location            = "westeurope"
        dns_prefix          = "shop"
        kubernetes_version  = "1.34"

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
      terraform {
        required_providers {
          azurerm = {
            source  = "hashicorp/azurerm"
            version = "4.50.0"
          }
        }
      }

      resource "azurerm_kubernetes_cluster" "main" {
        name                = "shop"
        resource_group_name = "shop"
        location            = "westeurope"
        dns_prefix          = "shop"
        kubernetes_version  = "1.33"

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
