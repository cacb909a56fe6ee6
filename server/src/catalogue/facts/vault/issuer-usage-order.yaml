title: Vault returns an issuer's usages sorted, with read-only
check: normal-form
resources: vault_pki_secret_backend_issuer
argument: usage
when: value != ""
stored: >-
  join(",", sort(distinct(concat([for part in split(",", value) : trimspace(part)], ["read-only"]))))
effect: update
message: >-
  ${argument} will change in every plan: Vault reads ${quote(value)} back as ${quote(stored)}. Write it that way.
explanation: >-
  Every issuer has the usage read-only. Vault lists the usages in alphabetical order, and the provider compares the
  list as text.
fixes: [write, ignore]
evidence:
  - basis: reproduced
    server: vault
    note: Every plan writes the usages again.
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

      resource "vault_pki_secret_backend_issuer" "root" {
        backend     = vault_mount.pki.path
        issuer_ref  = vault_pki_secret_backend_root_cert.root.issuer_id
        issuer_name = "root"
        usage       = "read-only,issuing-certificates,crl-signing"
      }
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

      resource "vault_pki_secret_backend_issuer" "root" {
        backend     = vault_mount.pki.path
        issuer_ref  = vault_pki_secret_backend_root_cert.root.issuer_id
        issuer_name = "root"
        usage       = "crl-signing,issuing-certificates"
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

    resource "vault_pki_secret_backend_issuer" "root" {
      backend     = vault_mount.pki.path
      issuer_ref  = vault_pki_secret_backend_root_cert.root.issuer_id
      issuer_name = "root"
      usage       = "crl-signing,issuing-certificates,read-only"
    }
