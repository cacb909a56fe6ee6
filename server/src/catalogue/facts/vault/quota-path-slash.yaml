title: Vault returns a quota's mount path with a slash at the end
check: normal-form
resources: vault_quota_rate_limit
argument: path
stored: '"${value}/"'
effect: replace
message: >-
  The quota will be replaced at every apply: Vault returns the path of a mount with a slash at the end. Add the
  slash.
explanation: >-
  Vault stores the path of the mount that a quota applies to, and a changed path forces a new quota. A path inside a
  mount is kept as written.
cases:
  - when: matches(sketch(value), "^(auth/)?[^/*…]+$")
    fixes:
      - title: Add the slash
        safe: true
        # The empty path of a global quota, a path with its slash and one inside a mount must stay as they are.
        steps:
          - { set: value, to: stored, wrap: 'replace(value, "/^((auth/)?[^/*]+)$/", "$1/")' }
      - ignore
  - when: sketch(value) == "auth/…" && references(value) == ["vault_auth_backend.path"]
    fixes:
      - title: Add the slash
        safe: true
        steps:
          - { set: value, to: stored }
      - ignore
evidence:
  - basis: reproduced
    server: vault
    note: Every plan replaces the quota.
examples:
  bad:
    - |
      resource "vault_mount" "transit" {
        path = "transit"
        type = "transit"
      }

      resource "vault_quota_rate_limit" "main" {
        name = "main"
        path = vault_mount.transit.path
        rate = 100
      }
    - |
      resource "vault_auth_backend" "approle" {
        type = "approle"
      }

      resource "vault_quota_rate_limit" "main" {
        name = "main"
        path = "auth/${vault_auth_backend.approle.path}"
        rate = 100
      }
    - |
      variable "mounts" {
        default = { all = "", secrets = "secret", tokens = "auth/token/" }
      }

      resource "vault_quota_rate_limit" "main" {
        for_each = var.mounts
        name     = each.key
        path     = lower(each.value)
        rate     = 100
      }
  good:
    - |
      resource "vault_mount" "transit" {
        path = "transit"
        type = "transit"
      }

      resource "vault_quota_rate_limit" "main" {
        name = "main"
        path = "${vault_mount.transit.path}/"
        rate = 100
      }
    - |
      resource "vault_mount" "kv" {
        path = "kv"
        type = "kv"
      }

      resource "vault_quota_rate_limit" "main" {
        name = "main"
        path = "${vault_mount.kv.path}/app"
        rate = 100
      }
    - |
      resource "vault_quota_rate_limit" "main" {
        name = "main"
        path = ""
        rate = 100
      }
