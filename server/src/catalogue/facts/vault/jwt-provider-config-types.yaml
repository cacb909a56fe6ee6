title: Before 5.11.0, the provider loses the booleans and numbers of provider_config
check: version-bug
resources: vault_jwt_auth_backend
argument: provider_config
versions: { from: 2.23.0, fixed: 5.11.0 }
let:
  not_text: '["fetch_groups", "fetch_user_info", "groups_recurse_max_depth"]'
  lost: '[for name in knownkeys(value) : name if contains(not_text, name)]'
when: length(lost) > 0
effect: update
message: >-
  provider_config will change in most plans: Vault does not return ${join(" and ", lost)} as text, and ${version} can
  store nothing else in this map. Upgrade to 5.11.0.
explanation: >-
  The provider sends these keys as booleans and a number, and fails to turn them back into text. Which keys go missing
  varies, so an occasional plan is empty. Do not ignore changes to the map: the next update would be sent without them.
fixes: [upgrade]
evidence:
  - basis: changelog
    url: https://github.com/hashicorp/terraform-provider-vault/blob/v5.11.0/CHANGELOG.md
    note: 5.11.0 fixes this perpetual diff, and 2.23.0 began to send the values as booleans.
  - basis: source
    url: https://github.com/hashicorp/terraform-provider-vault/blob/v5.9.0/vault/resource_jwt_auth_backend.go
    note: convertProviderConfigValues converts the three keys, and every update sends the whole map.
  - basis: report
    url: https://github.com/hashicorp/terraform-provider-vault/pull/1118
    note: Users see a diff in about four plans of five.
examples:
  bad:
    - |
      terraform {
        required_providers {
          vault = {
            source  = "hashicorp/vault"
            version = "5.9.0"
          }
        }
      }

      resource "vault_jwt_auth_backend" "main" {
        jwt_validation_pubkeys = ["-----BEGIN PUBLIC KEY-----\nMFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAE9tH+pDsyMJ93tonkcFMN58aURqeZ\nZKFK5NSu0GTK4KvgTrK3qtiJEtsa02kkPWMohZxqn+zoAgT5ArRbIcfWUg==\n-----END PUBLIC KEY-----"]
        provider_config = {
          provider                 = "gsuite"
          gsuite_service_account   = "/etc/vault/gsuite.json"
          gsuite_admin_impersonate = "admin@example.com"
          fetch_groups             = true
          fetch_user_info          = true
        }
      }
    - |
      terraform {
        required_providers {
          vault = {
            source  = "hashicorp/vault"
            version = "5.9.0"
          }
        }
      }

      resource "vault_jwt_auth_backend" "main" {
        jwt_validation_pubkeys = ["-----BEGIN PUBLIC KEY-----\nMFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAE9tH+pDsyMJ93tonkcFMN58aURqeZ\nZKFK5NSu0GTK4KvgTrK3qtiJEtsa02kkPWMohZxqn+zoAgT5ArRbIcfWUg==\n-----END PUBLIC KEY-----"]
        provider_config = {
          provider                 = "gsuite"
          gsuite_service_account   = "/etc/vault/gsuite.json"
          gsuite_admin_impersonate = "admin@example.com"
          groups_recurse_max_depth = 5
        }
      }
  good:
    - |
      terraform {
        required_providers {
          vault = {
            source  = "hashicorp/vault"
            version = "5.11.0"
          }
        }
      }

      resource "vault_jwt_auth_backend" "main" {
        jwt_validation_pubkeys = ["-----BEGIN PUBLIC KEY-----\nMFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAE9tH+pDsyMJ93tonkcFMN58aURqeZ\nZKFK5NSu0GTK4KvgTrK3qtiJEtsa02kkPWMohZxqn+zoAgT5ArRbIcfWUg==\n-----END PUBLIC KEY-----"]
        provider_config = {
          provider                 = "gsuite"
          gsuite_service_account   = "/etc/vault/gsuite.json"
          gsuite_admin_impersonate = "admin@example.com"
          fetch_groups             = true
          fetch_user_info          = true
        }
      }
    - |
      terraform {
        required_providers {
          vault = {
            source  = "hashicorp/vault"
            version = "5.9.0"
          }
        }
      }

      resource "vault_jwt_auth_backend" "main" {
        jwt_validation_pubkeys = ["-----BEGIN PUBLIC KEY-----\nMFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAE9tH+pDsyMJ93tonkcFMN58aURqeZ\nZKFK5NSu0GTK4KvgTrK3qtiJEtsa02kkPWMohZxqn+zoAgT5ArRbIcfWUg==\n-----END PUBLIC KEY-----"]
        provider_config        = { provider = "azure" }
      }
