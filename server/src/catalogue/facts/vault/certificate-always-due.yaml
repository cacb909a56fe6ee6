title: A certificate that is shorter than its renewal window is always due
check: outside-owner
resources: [vault_pki_secret_backend_cert, vault_pki_secret_backend_sign]
argument: auto_renew
changes: []
let:
  window: coalesce(self.min_seconds_remaining, 604800)
  always_due: self.auto_renew == true && self.not_after == null && stored > 0 && stored <= window
effect: replace
message: >-
  The certificate will be issued again at every apply: it lasts ${stored} seconds, and is renewed once fewer than
  ${window} remain. Lower min_seconds_remaining, or give it a longer life.
fixes:
  - title: Renew in the last third of its life
    unsafe: It is issued once more, and then only by an apply that runs in that last third.
    steps:
      - { set: self.min_seconds_remaining, to: floor(stored / 3) }
cases:
  - stored: seconds(self.ttl)
    when: self.ttl != null && always_due
  - other: &role
      resources: vault_pki_secret_backend_role
      same:
        other.name: self.name
        other.backend: self.backend
    stored: seconds(other.ttl)
    when: self.ttl == null && other.ttl != null && other.not_after == null && always_due
  - other: *role
    stored: seconds(other.max_ttl)
    when: other.max_ttl != null && other.not_after == null && always_due
explanation: >-
  With auto_renew, the provider replaces a certificate that expires within min_seconds_remaining, which is seven
  days by default. One whose ttl, or whose role's ttl or max_ttl, is no longer than that is due as soon as it is
  issued.
evidence:
  - basis: reproduced
    server: vault
    note: Every plan replaces the certificate.
  - basis: source
    url: https://github.com/hashicorp/terraform-provider-vault/blob/v5.9.0/vault/resource_pki_secret_backend_cert.go
    note: renew_pending is true once the expiration less min_seconds_remaining has passed.
  - basis: source
    url: https://github.com/hashicorp/terraform-provider-vault/blob/v5.9.0/vault/resource_pki_secret_backend_sign.go
    note: Has the same arguments and the same default.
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

      resource "vault_pki_secret_backend_role" "web" {
        backend        = vault_pki_secret_backend_root_cert.root.backend
        name           = "web"
        allow_any_name = true
      }

      resource "vault_pki_secret_backend_cert" "web" {
        backend     = vault_pki_secret_backend_role.web.backend
        name        = vault_pki_secret_backend_role.web.name
        common_name = "web.example"
        ttl         = "24h"
        auto_renew  = true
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

      resource "vault_pki_secret_backend_role" "web" {
        backend        = vault_pki_secret_backend_root_cert.root.backend
        name           = "web"
        allow_any_name = true
        ttl            = 86400
      }

      resource "vault_pki_secret_backend_cert" "web" {
        backend     = vault_pki_secret_backend_role.web.backend
        name        = vault_pki_secret_backend_role.web.name
        common_name = "web.example"
        auto_renew  = true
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

      resource "vault_pki_secret_backend_role" "web" {
        backend        = vault_pki_secret_backend_root_cert.root.backend
        name           = "web"
        allow_any_name = true
        max_ttl        = 86400
      }

      resource "vault_pki_secret_backend_cert" "web" {
        backend     = vault_pki_secret_backend_role.web.backend
        name        = vault_pki_secret_backend_role.web.name
        common_name = "web.example"
        auto_renew  = true
      }
  good:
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

      resource "vault_pki_secret_backend_role" "web" {
        backend        = vault_pki_secret_backend_root_cert.root.backend
        name           = "web"
        allow_any_name = true
      }

      resource "vault_pki_secret_backend_cert" "web" {
        backend               = vault_pki_secret_backend_role.web.backend
        name                  = vault_pki_secret_backend_role.web.name
        common_name           = "web.example"
        ttl                   = "24h"
        min_seconds_remaining = 3600
        auto_renew            = true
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

      resource "vault_pki_secret_backend_role" "web" {
        backend        = vault_pki_secret_backend_root_cert.root.backend
        name           = "web"
        allow_any_name = true
      }

      resource "vault_pki_secret_backend_cert" "web" {
        backend     = vault_pki_secret_backend_role.web.backend
        name        = vault_pki_secret_backend_role.web.name
        common_name = "web.example"
        ttl         = "24h"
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

      resource "vault_pki_secret_backend_role" "web" {
        backend        = vault_pki_secret_backend_root_cert.root.backend
        name           = "web"
        allow_any_name = true
        ttl            = 86400
      }

      resource "vault_pki_secret_backend_cert" "web" {
        backend     = vault_pki_secret_backend_role.web.backend
        name        = vault_pki_secret_backend_role.web.name
        common_name = "web.example"
        ttl         = "240h"
        auto_renew  = true
      }
