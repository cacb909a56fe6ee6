title: The provider drops the spaces between the values of a bound claim
check: normal-form
resources: vault_jwt_auth_backend_role
argument: bound_claims.*
when: self.disable_bound_claims_parsing != true && strcontains(value, ",")
stored: 'join(",", [for part in split(",", value) : trimspace(part)])'
effect: update
message: >-
  bound_claims will change in every plan: the provider reads ${quote(value)} back as ${quote(stored)}. Leave out the
  spaces around the commas.
explanation: >-
  The provider splits each claim at its commas and trims the parts. It joins them again without spaces when it reads
  the role.
fixes: [write, ignore]
evidence:
  - basis: reproduced
    server: vault
    note: Every plan adds the spaces again.
  - basis: source
    url: https://github.com/hashicorp/terraform-provider-vault/blob/v5.9.0/vault/resource_jwt_auth_backend_role.go
    note: The read joins a claim's values with a bare comma.
examples:
  bad: |
    resource "vault_auth_backend" "jwt" {
      type = "jwt"
    }

    resource "vault_jwt_auth_backend_role" "ci" {
      backend         = vault_auth_backend.jwt.path
      role_name       = "ci"
      role_type       = "jwt"
      user_claim      = "sub"
      bound_audiences = ["vault"]
      bound_claims    = { ref = "main, release" }
    }
  good:
    - |
      resource "vault_auth_backend" "jwt" {
        type = "jwt"
      }

      resource "vault_jwt_auth_backend_role" "ci" {
        backend         = vault_auth_backend.jwt.path
        role_name       = "ci"
        role_type       = "jwt"
        user_claim      = "sub"
        bound_audiences = ["vault"]
        bound_claims    = { ref = "main,release" }
      }
    - |
      resource "vault_auth_backend" "jwt" {
        type = "jwt"
      }

      resource "vault_jwt_auth_backend_role" "ci" {
        backend                      = vault_auth_backend.jwt.path
        role_name                    = "ci"
        role_type                    = "jwt"
        user_claim                   = "sub"
        bound_audiences              = ["vault"]
        bound_claims                 = { ref = "main, release" }
        disable_bound_claims_parsing = true
      }
