title: The provider leaves the default policy out when it reads a token
check: write-only
resources: vault_token
argument: policies[]
changes: [policies]
when: value == "default"
effect: replace
message: >-
  The token will be revoked and issued again at every apply: the provider never reads "default" back from its
  policies. Leave it out, as Vault adds it anyway.
cases:
  - when: value == "default" && length(self.policies) > 1
  - message: >-
      The token will be revoked and issued again at every apply: the provider never reads "default" back from its
      policies. Ignore changes to policies, because a token with an empty list inherits those of its parent.
explanation: >-
  Vault gives a token the default policy unless no_default_policy is set. The provider drops that name from what it
  reads, and changed policies force a new token.
fixes:
  - title: Remove "default"
    when: length(self.policies) > 1 && self.no_default_policy != true && self.role_name == null
    safe: true
    steps:
      - { remove: value }
  - title: Remove "default"
    when: length(self.policies) > 1 && self.no_default_policy != true && self.role_name != null
    unsafe: If the role sets token_no_default_policy, the next token no longer gets the default policy.
    steps:
      - { remove: value }
  - ignore
evidence:
  - basis: reproduced
    server: vault
    note: Every plan replaces the token.
  - basis: source
    url: https://github.com/hashicorp/terraform-provider-vault/blob/v5.9.0/vault/resource_token.go
    note: The read skips the default policy.
examples:
  bad:
    - |
      resource "vault_token" "app" {
        ttl      = "24h"
        policies = ["default", "app"]
      }
    - |
      resource "vault_token" "app" {
        ttl      = "24h"
        policies = ["default"]
      }
    - |
      resource "vault_token_auth_backend_role" "app" {
        role_name               = "app"
        allowed_policies        = ["app", "default"]
        token_no_default_policy = true
      }

      resource "vault_token" "app" {
        ttl       = "24h"
        role_name = vault_token_auth_backend_role.app.role_name
        policies  = ["default", "app"]
      }
  good: |
    resource "vault_token" "app" {
      ttl      = "24h"
      policies = ["app"]
    }
