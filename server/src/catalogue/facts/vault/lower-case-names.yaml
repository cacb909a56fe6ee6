title: Vault returns some lists of policies in lower case
check: normal-form
stored: lower(value)
effect: update
message: >-
  ${key} will change in every plan: Vault reads ${quote(value)} back as ${quote(stored)}. Write it that way.
fixes:
  - title: Write ${quote(stored)}
    safe: true
    steps:
      - { set: value, to: stored, wrap: lower(value) }
  - ignore
cases:
  - resources:
      - vault_ldap_auth_backend_group
      - vault_ldap_auth_backend_user
      - vault_okta_auth_backend_group
    argument: policies[]
    changes: [policies]
  - resources: vault_token_auth_backend_role
    columns: [argument, changes]
    rows:
      - ['allowed_policies[]', [allowed_policies]]
      - ['disallowed_policies[]', [disallowed_policies]]
      - ['allowed_policies_glob[]', [allowed_policies_glob]]
      - ['disallowed_policies_glob[]', [disallowed_policies_glob]]
      - ['allowed_entity_aliases[]', [allowed_entity_aliases]]
  - resources: vault_token
    argument: policies[]
    changes: [policies]
    effect: replace
    message: >-
      The token will be revoked and issued again at every apply: Vault reads the policy ${quote(value)} back as
      ${quote(stored)}. Write it that way.
explanation: >-
  Policy names are not case-sensitive, so the lower-case name grants the same. Vault rewrites them only in these
  lists: token_policies, identity policies and the name of a vault_policy keep their case.
evidence:
  - basis: reproduced
    server: vault
    note: Every plan restores the upper-case letters.
examples:
  bad:
    - |
      resource "vault_auth_backend" "ldap" {
        type = "ldap"
      }

      resource "vault_ldap_auth_backend_group" "ops" {
        backend   = vault_auth_backend.ldap.path
        groupname = "Ops"
        policies  = ["AppRead"]
      }
    - |
      resource "vault_auth_backend" "ldap" {
        type = "ldap"
      }

      resource "vault_ldap_auth_backend_user" "robot" {
        backend  = vault_auth_backend.ldap.path
        username = "robot"
        policies = ["AppRead"]
      }
    - |
      resource "vault_auth_backend" "okta" {
        type = "okta"
      }

      resource "vault_okta_auth_backend_group" "ops" {
        path       = vault_auth_backend.okta.path
        group_name = "Ops"
        policies   = ["AppRead"]
      }
    - |
      resource "vault_token_auth_backend_role" "app" {
        role_name                = "app"
        allowed_policies         = ["AppRead"]
        disallowed_policies      = ["Admin"]
        allowed_policies_glob    = ["App*"]
        disallowed_policies_glob = ["Admin*"]
        allowed_entity_aliases   = ["Robot"]
      }
    - |
      resource "vault_token" "app" {
        ttl      = "24h"
        policies = ["AppRead"]
      }
  good:
    - |
      resource "vault_auth_backend" "ldap" {
        type = "ldap"
      }

      resource "vault_ldap_auth_backend_group" "ops" {
        backend   = vault_auth_backend.ldap.path
        groupname = "Ops"
        policies  = ["appread"]
      }
    - |
      resource "vault_auth_backend" "approle" {
        type = "approle"
      }

      resource "vault_approle_auth_backend_role" "app" {
        backend        = vault_auth_backend.approle.path
        role_name      = "app"
        token_policies = ["AppRead"]
      }

      resource "vault_identity_group" "ops" {
        name     = "ops"
        policies = ["AppRead"]
      }
