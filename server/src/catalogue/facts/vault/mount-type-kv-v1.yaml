title: Vault returns a kv-v1 mount as kv
check: normal-form
resources: vault_mount
argument: type
equals: kv-v1
stored: '"kv"'
effect: replace
message: >-
  The mount will be replaced at every apply, and its secrets lost: Vault reads the type "kv-v1" back as "kv". Write
  "kv", with the option version = "1".
explanation: >-
  kv-v1 and kv-v2 are short for the type kv with a version option. The provider allows for kv-v2 only, and a changed
  type forces a new, empty mount.
fixes:
  - title: Write "kv" with version 1
    safe: true
    steps:
      - { set: value, to: stored }
      - { set: 'self.options["version"]', to: '"1"' }
evidence:
  - basis: reproduced
    server: vault
    note: Every plan replaces the mount.
  - basis: source
    url: https://github.com/hashicorp/terraform-provider-vault/blob/v5.9.0/vault/resource_mount.go
    note: The read maps only kv-v2 back.
examples:
  bad:
    - |
      resource "vault_mount" "apps" {
        path = "apps"
        type = "kv-v1"
      }
    - |
      resource "vault_mount" "apps" {
        path    = "apps"
        type    = "kv-v1"
        options = { version = "1" }
      }
  good:
    - |
      resource "vault_mount" "apps" {
        path    = "apps"
        type    = "kv"
        options = { version = "1" }
      }
    - |
      resource "vault_mount" "apps" {
        path = "apps"
        type = "kv-v2"
      }
