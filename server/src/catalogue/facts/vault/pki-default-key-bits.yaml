title: Vault replaces key_bits = 0 with the size that it chose
check: normal-form
resources: vault_pki_secret_backend_role
argument: key_bits
when: value == 0
stored: lookup({ rsa = 2048, ec = 256 }, coalesce(self.key_type, "rsa"), null)
effect: update
message: >-
  ${argument} will change in every plan: Vault reads ${quote(value)} back as ${quote(stored)}. Write it that way.
explanation: >-
  To Vault, 0 means the default size for the key type, and it stores that size. The types ed25519 and any have no
  size, and keep the 0.
fixes: [write, ignore]
evidence:
  - basis: reproduced
    server: vault
    note: Every plan sets key_bits to 0 again.
examples:
  bad:
    - |
      resource "vault_mount" "pki" {
        path = "pki"
        type = "pki"
      }

      resource "vault_pki_secret_backend_role" "web" {
        backend  = vault_mount.pki.path
        name     = "web"
        key_type = "ec"
        key_bits = 0
      }
    - |
      resource "vault_mount" "pki" {
        path = "pki"
        type = "pki"
      }

      resource "vault_pki_secret_backend_role" "web" {
        backend  = vault_mount.pki.path
        name     = "web"
        key_bits = 0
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
        key_type = "ec"
        key_bits = 256
      }
    - |
      resource "vault_mount" "pki" {
        path = "pki"
        type = "pki"
      }

      resource "vault_pki_secret_backend_role" "web" {
        backend  = vault_mount.pki.path
        name     = "web"
        key_type = "ed25519"
        key_bits = 0
      }
