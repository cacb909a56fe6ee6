title: Vault returns the default issuer as its ID
check: write-only
resources: vault_pki_secret_backend_config_issuers
argument: default
when: value != "" && !matches(value, "^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$")
effect: update
message: >-
  default will change in every plan: Vault returns the issuer's ID, never its name ${quote(value)}. Refer to the
  issuer_id instead.
explanation: >-
  Vault accepts the name of an issuer and stores its ID, which the provider compares with the name.
cases:
  - other:
      resources: [vault_pki_secret_backend_root_cert, vault_pki_secret_backend_issuer]
      same:
        other.issuer_name: value
        other.backend: self.backend
    fixes:
      - title: Refer to the issuer_id of ${other_address}
        safe: true
        steps:
          - { set: value, to: other_ref.issuer_id }
      - ignore
  - fixes:
      - ignore
evidence:
  - basis: reproduced
    server: vault
    note: Every plan swaps the ID for the name.
  - basis: docs
    url: https://github.com/hashicorp/terraform-provider-vault/blob/v5.9.0/website/docs/r/pki_secret_backend_config_issuers.html.md
    note: Warns that a name can lead to drift.
examples:
  bad:
    - |
      resource "vault_mount" "pki" {
        path = "pki"
        type = "pki"
      }

      resource "vault_pki_secret_backend_root_cert" "root" {
        backend     = vault_mount.pki.path
        type        = "internal"
        common_name = "Example root"
        ttl         = "720h"
        issuer_name = "root"
      }

      resource "vault_pki_secret_backend_config_issuers" "main" {
        backend = vault_mount.pki.path
        default = vault_pki_secret_backend_root_cert.root.issuer_name
      }
    - |
      resource "vault_mount" "pki" {
        path = "pki"
        type = "pki"
      }

      resource "vault_generic_endpoint" "root" {
        path           = "${vault_mount.pki.path}/root/generate/internal"
        data_json      = jsonencode({ common_name = "Example root", issuer_name = "root" })
        disable_read   = true
        disable_delete = true
      }

      resource "vault_pki_secret_backend_config_issuers" "main" {
        backend    = vault_mount.pki.path
        default    = "root"
        depends_on = [vault_generic_endpoint.root]
      }
  good: |
    resource "vault_mount" "pki" {
      path = "pki"
      type = "pki"
    }

    resource "vault_pki_secret_backend_root_cert" "root" {
      backend     = vault_mount.pki.path
      type        = "internal"
      common_name = "Example root"
      ttl         = "720h"
      issuer_name = "root"
    }

    resource "vault_pki_secret_backend_config_issuers" "main" {
      backend = vault_mount.pki.path
      default = vault_pki_secret_backend_root_cert.root.issuer_id
    }
