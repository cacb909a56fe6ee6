title: A token role has no token_ttl, token_max_ttl or token_policies
check: write-only
resources: vault_token_auth_backend_role
effect: update
fixes: [remove, ignore]
cases:
  - argument: [token_ttl, token_max_ttl]
    when: value != 0
    message: >-
      ${argument} will change in every plan: Vault does not keep it on a token role. Remove it, and limit the tokens
      with token_explicit_max_ttl or token_period.
  - argument: token_policies
    when: isset(value)
    message: >-
      token_policies will change in every plan: Vault does not keep it on a token role. Remove it, and list the
      policies in allowed_policies.
explanation: >-
  The provider offers the token arguments that all auth roles share. Vault accepts these three on a token role and
  never returns them.
evidence:
  - basis: reproduced
    server: vault
    note: Every plan sets the three arguments again.
examples:
  bad:
    - |
      resource "vault_token_auth_backend_role" "app" {
        role_name     = "app"
        token_ttl     = 3600
        token_max_ttl = 86400
      }
    - |
      resource "vault_token_auth_backend_role" "app" {
        role_name      = "app"
        token_policies = ["app"]
      }
  good: |
    resource "vault_token_auth_backend_role" "app" {
      role_name              = "app"
      allowed_policies       = ["app"]
      token_explicit_max_ttl = 86400
    }
