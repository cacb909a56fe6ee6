title: Before 5.4.0, a tune block must repeat all of Vault's defaults
check: version-bug
argument: tune
let:
  shortest(ttl): replace(replace(goduration(ttl), "/m0s$/", "m"), "/h0m$/", "h")
  rewritten(ttl): ttl == null || ttl != shortest(ttl)
when: >-
  anytrue([for tuning in value :
  tuning.token_type == null || rewritten(tuning.default_lease_ttl) || rewritten(tuning.max_lease_ttl)])
effect: update
message: >-
  tune will change in every plan: ${version} compares it with the mount's whole tuning. Upgrade to 5.4.0, or set
  token_type, default_lease_ttl and max_lease_ttl, with durations in their shortest form, such as "1h".
cases:
  - resources: [vault_jwt_auth_backend, vault_github_auth_backend]
    versions: { from: 2.12.0, fixed: 5.4.0 }
  - resources: vault_gcp_auth_backend
    versions: { from: 3.24.0, fixed: 5.4.0 }
fixes:
  - title: Set token_type to Vault's default
    when: self.tune.token_type == null
    unsafe: A mount that was tuned to another token type before, such as batch, issues service tokens again.
    steps:
      - { set: self.tune.token_type, to: '"default-service"' }
  - upgrade
  - ignore
explanation: >-
  Vault returns a token type and both lease durations for every mount, and the provider shortens the durations.
  Older releases stored them all, so a block that left one out, or wrote "3600s", never matched. vault_auth_backend
  did not read its tuning back.
evidence:
  - basis: changelog
    url: https://github.com/hashicorp/terraform-provider-vault/blob/v5.11.0/CHANGELOG.md
    note: 5.4.0 fixes tune blocks that always update unless they match the server's defaults.
  - basis: source
    url: https://github.com/hashicorp/terraform-provider-vault/blob/v4.8.0/vault/resource_jwt_auth_backend.go
    note: The read stores the whole tuning.
  - basis: source
    url: https://github.com/hashicorp/terraform-provider-vault/blob/v5.3.0/vault/resource_github_auth_backend.go
    note: The read stores the whole tuning.
  - basis: source
    url: https://github.com/hashicorp/terraform-provider-vault/blob/v5.3.0/vault/resource_gcp_auth_backend.go
    note: The read stores the whole tuning.
examples:
  bad:
    - |
      terraform {
        required_providers {
          vault = {
            source  = "hashicorp/vault"
            version = "4.8.0"
          }
        }
      }

      resource "vault_jwt_auth_backend" "main" {
        jwt_validation_pubkeys = ["-----BEGIN PUBLIC KEY-----\nMFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAE9tH+pDsyMJ93tonkcFMN58aURqeZ\nZKFK5NSu0GTK4KvgTrK3qtiJEtsa02kkPWMohZxqn+zoAgT5ArRbIcfWUg==\n-----END PUBLIC KEY-----"]

        tune {
          default_lease_ttl = "1h"
          max_lease_ttl     = "24h"
        }
      }
    - |
      terraform {
        required_providers {
          vault = {
            source  = "hashicorp/vault"
            version = "4.8.0"
          }
        }
      }

      resource "vault_jwt_auth_backend" "main" {
        jwt_validation_pubkeys = ["-----BEGIN PUBLIC KEY-----\nMFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAE9tH+pDsyMJ93tonkcFMN58aURqeZ\nZKFK5NSu0GTK4KvgTrK3qtiJEtsa02kkPWMohZxqn+zoAgT5ArRbIcfWUg==\n-----END PUBLIC KEY-----"]

        tune {
          listing_visibility = "unauth"
        }
      }
    - |
      terraform {
        required_providers {
          vault = {
            source  = "hashicorp/vault"
            version = "4.8.0"
          }
        }
      }

      resource "vault_jwt_auth_backend" "main" {
        jwt_validation_pubkeys = ["-----BEGIN PUBLIC KEY-----\nMFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAE9tH+pDsyMJ93tonkcFMN58aURqeZ\nZKFK5NSu0GTK4KvgTrK3qtiJEtsa02kkPWMohZxqn+zoAgT5ArRbIcfWUg==\n-----END PUBLIC KEY-----"]

        tune {
          default_lease_ttl = "3600s"
          max_lease_ttl     = "24h"
          token_type        = "default-service"
        }
      }
    - |
      terraform {
        required_providers {
          vault = { source = "hashicorp/vault", version = "4.8.0" }
        }
      }

      resource "vault_gcp_auth_backend" "main" {
        tune {
          listing_visibility = "unauth"
        }
      }
  good:
    - |
      terraform {
        required_providers {
          vault = {
            source  = "hashicorp/vault"
            version = "4.8.0"
          }
        }
      }

      resource "vault_jwt_auth_backend" "main" {
        jwt_validation_pubkeys = ["-----BEGIN PUBLIC KEY-----\nMFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAE9tH+pDsyMJ93tonkcFMN58aURqeZ\nZKFK5NSu0GTK4KvgTrK3qtiJEtsa02kkPWMohZxqn+zoAgT5ArRbIcfWUg==\n-----END PUBLIC KEY-----"]

        tune {
          default_lease_ttl = "1h"
          max_lease_ttl     = "24h"
          token_type        = "default-service"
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

        tune {
          listing_visibility = "unauth"
        }
      }
