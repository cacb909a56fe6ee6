title: Vault returns a role's durations in seconds
check: normal-form
stored: tostring(seconds(value))
effect: update
message: >-
  ${argument} will change in every plan: Vault returns ${quote(value)} in seconds, and the provider compares the two
  as text. Write ${quote(stored)}.
fixes: [write, ignore]
cases:
  - resources: [vault_pki_secret_backend_role, vault_mongodbatlas_secret_role]
    argument: [ttl, max_ttl]
  - resources: vault_ssh_secret_backend_role
    argument: [ttl, max_ttl, not_before_duration]
    when: self.key_type != "otp"
  - resources: vault_azure_secret_backend_role
    argument: [ttl, max_ttl, explicit_max_ttl]
    sample: 1h
  - resources: vault_gcp_secret_impersonated_account
    argument: ttl
    sample: 1h
explanation: >-
  These arguments are text, so they accept a duration such as "72h". Vault returns a number of seconds, which the
  provider stores unchanged. The ttl of a certificate or a token is not read back, and can keep its unit.
evidence:
  - basis: reproduced
    server: vault
    note: PKI, SSH and MongoDB Atlas roles are updated in every plan.
  - basis: source
    url: https://github.com/hashicorp/terraform-provider-vault/blob/v5.9.0/vault/resource_azure_secret_backend_role.go
    note: The read stores the three durations as Vault returns them.
  - basis: source
    url: https://github.com/hashicorp/vault-plugin-secrets-azure/blob/81fae24156614fb632de1457aa7b0ea97b0fedee/path_roles.go
    note: The Azure engine returns them in seconds.
  - basis: source
    url: https://github.com/hashicorp/terraform-provider-vault/blob/v5.9.0/vault/resource_gcp_secret_impersonated_account.go
    note: The read stores ttl as Vault returns it.
  - basis: source
    url: https://github.com/hashicorp/vault-plugin-secrets-gcp/blob/b68b34290d802f5863211d20c11eb558b4a1473a/plugin/path_impersonated_account.go
    note: The Google Cloud engine returns ttl as a number.
examples:
  bad:
    - |
      resource "vault_mount" "pki" {
        path = "pki"
        type = "pki"
      }

      resource "vault_pki_secret_backend_role" "web" {
        backend = vault_mount.pki.path
        name    = "web"
        max_ttl = "72h"
      }
    - |
      resource "vault_mount" "pki" {
        path = "pki"
        type = "pki"
      }

      resource "vault_pki_secret_backend_role" "web" {
        backend = vault_mount.pki.path
        name    = "web"
        ttl     = "3600s"
        max_ttl = "30d"
      }
    - |
      resource "vault_mount" "ssh" {
        path = "ssh"
        type = "ssh"
      }

      resource "vault_ssh_secret_backend_role" "admin" {
        backend                 = vault_mount.ssh.path
        name                    = "admin"
        key_type                = "ca"
        allow_user_certificates = true
        ttl                     = "30m"
        max_ttl                 = "1h0m0s"
        not_before_duration     = "30s"
      }
    - |
      resource "vault_mount" "mongodbatlas" {
        path = "mongodbatlas"
        type = "mongodbatlas"
      }

      resource "vault_mongodbatlas_secret_role" "reader" {
        mount           = vault_mount.mongodbatlas.path
        name            = "reader"
        organization_id = "7cf5a45a9ccf6400e60981b7"
        roles           = ["ORG_READ_ONLY"]
        ttl             = "1h"
        max_ttl         = "2h"
      }
  good:
    - |
      resource "vault_mount" "pki" {
        path = "pki"
        type = "pki"
      }

      resource "vault_pki_secret_backend_role" "web" {
        backend = vault_mount.pki.path
        name    = "web"
        max_ttl = "259200"
      }
    - |
      resource "vault_mount" "ssh" {
        path = "ssh"
        type = "ssh"
      }

      resource "vault_ssh_secret_backend_role" "admin" {
        backend                 = vault_mount.ssh.path
        name                    = "admin"
        key_type                = "ca"
        allow_user_certificates = true
        ttl                     = 1800
      }
    - |
      resource "vault_mount" "pki" {
        path = "pki"
        type = "pki"
      }

      resource "vault_pki_secret_backend_crl_config" "main" {
        backend = vault_mount.pki.path
        expiry  = "72h"
      }
    - |
      resource "vault_auth_backend" "userpass" {
        type = "userpass"

        tune {
          default_lease_ttl = "3600s"
          max_lease_ttl     = "120m"
        }
      }
