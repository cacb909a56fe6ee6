title: An AppRole role has no default-service or default-batch token type
check: normal-form
resources: vault_approle_auth_backend_role
argument: token_type
stored: trimprefix(value, "default-")
effect: update
message: >-
  ${argument} will change in every plan: Vault reads ${quote(value)} back as ${quote(stored)}. Write it that way.
explanation: >-
  The two types belong to mounts and token roles. On an AppRole role, Vault stores service or batch in their place.
fixes: [write, ignore]
evidence:
  - basis: reproduced
    server: vault
    note: Every plan writes the type again.
examples:
  bad:
    - |
      resource "vault_auth_backend" "approle" {
        type = "approle"
      }

      resource "vault_approle_auth_backend_role" "app" {
        backend    = vault_auth_backend.approle.path
        role_name  = "app"
        token_type = "default-service"
      }
    - |
      resource "vault_auth_backend" "approle" {
        type = "approle"
      }

      resource "vault_approle_auth_backend_role" "app" {
        backend    = vault_auth_backend.approle.path
        role_name  = "app"
        token_type = "default-batch"
      }
  good:
    - |
      resource "vault_auth_backend" "approle" {
        type = "approle"
      }

      resource "vault_approle_auth_backend_role" "app" {
        backend    = vault_auth_backend.approle.path
        role_name  = "app"
        token_type = "service"
      }
    - |
      resource "vault_auth_backend" "approle" {
        type = "approle"
      }

      resource "vault_approle_auth_backend_role" "app" {
        backend    = vault_auth_backend.approle.path
        role_name  = "app"
        token_type = "default"
      }
