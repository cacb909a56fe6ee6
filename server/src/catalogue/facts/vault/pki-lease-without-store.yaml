title: no_store turns generate_lease off
check: write-only
resources: vault_pki_secret_backend_role
argument: generate_lease
when: value == true && self.no_store == true
effect: update
message: >-
  generate_lease will change in every plan: Vault turns it off on a role with no_store. Remove one of the two.
explanation: >-
  Vault gives no lease for a certificate that it does not store. It accepts both arguments and keeps generate_lease
  false.
fixes: [remove, ignore]
evidence:
  - basis: reproduced
    server: vault
    note: Every plan turns generate_lease on again.
examples:
  bad: |
    resource "vault_mount" "pki" {
      path = "pki"
      type = "pki"
    }

    resource "vault_pki_secret_backend_role" "web" {
      backend        = vault_mount.pki.path
      name           = "web"
      no_store       = true
      generate_lease = true
    }
  good:
    - |
      resource "vault_mount" "pki" {
        path = "pki"
        type = "pki"
      }

      resource "vault_pki_secret_backend_role" "web" {
        backend  = vault_mount.pki.path
        name     = "web"
        no_store = true
      }
    - |
      resource "vault_mount" "pki" {
        path = "pki"
        type = "pki"
      }

      resource "vault_pki_secret_backend_role" "web" {
        backend        = vault_mount.pki.path
        name           = "web"
        generate_lease = true
      }
