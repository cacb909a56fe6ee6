title: Two PKI durations are read back in hours, minutes and seconds
check: normal-form
effect: update
message: >-
  ${argument} will change in every plan: ${quote(value)} is read back as ${quote(stored)}. Write it that way.
fixes: [write, ignore]
cases:
  - resources: vault_pki_secret_backend_role
    argument: not_before_duration
    stored: replace(replace(goduration(value), "/m0s$/", "m"), "/h0m$/", "h")
  - resources: vault_pki_secret_backend_config_auto_tidy
    argument: pause_duration
    stored: goduration(value)
explanation: >-
  Both come back in the largest units that fit, and are compared as text. not_before_duration drops the zero units
  at its end, and pause_duration keeps them.
evidence:
  - basis: reproduced
    server: vault
    note: Every plan writes the duration again.
  - basis: source
    url: https://github.com/hashicorp/terraform-provider-vault/blob/v5.9.0/vault/resource_pki_secret_backend_role.go
    note: The read passes not_before_duration through FlattenVaultDuration.
examples:
  bad:
    - |
      resource "vault_mount" "pki" {
        path = "pki"
        type = "pki"
      }

      resource "vault_pki_secret_backend_role" "web" {
        backend             = vault_mount.pki.path
        name                = "web"
        not_before_duration = "60s"
      }
    - |
      resource "vault_mount" "pki" {
        path = "pki"
        type = "pki"
      }

      resource "vault_pki_secret_backend_role" "web" {
        backend             = vault_mount.pki.path
        name                = "web"
        not_before_duration = "1h0m0s"
      }
    - |
      resource "vault_mount" "pki" {
        path = "pki"
        type = "pki"
      }

      resource "vault_pki_secret_backend_config_auto_tidy" "main" {
        backend         = vault_mount.pki.path
        enabled         = true
        tidy_cert_store = true
        safety_buffer   = "72h"
        pause_duration  = "1m"
      }
  good:
    - |
      resource "vault_mount" "pki" {
        path = "pki"
        type = "pki"
      }

      resource "vault_pki_secret_backend_role" "web" {
        backend             = vault_mount.pki.path
        name                = "web"
        not_before_duration = "1m"
      }
    - |
      resource "vault_mount" "pki" {
        path = "pki"
        type = "pki"
      }

      resource "vault_pki_secret_backend_role" "web" {
        backend             = vault_mount.pki.path
        name                = "web"
        not_before_duration = "30s"
      }
    - |
      resource "vault_mount" "pki" {
        path = "pki"
        type = "pki"
      }

      resource "vault_pki_secret_backend_config_auto_tidy" "main" {
        backend         = vault_mount.pki.path
        enabled         = true
        tidy_cert_store = true
        safety_buffer   = "72h"
        pause_duration  = "1m0s"
      }
