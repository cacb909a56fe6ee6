title: Vault returns more fields than data_json has
check: default-echo
argument: data_json
presence: set
let:
  at(pattern): matches(sketch(self.path), pattern)
  omits(field): lacks(keys(jsondecode(value)), field)
  partial_role: at("^auth/.+/role/[^/]+$") && omits("token_num_uses")
  user_with_password: at("^auth/.+/users/[^/]+$") && !omits("password")
  partial_tuning: at("^sys/(auth|mounts)/.+/tune$") && omits("force_no_cache")
  without_its_name: at("^(sys/policies/acl|identity/entity/name)/[^/]+$") && omits("name")
  returned_otherwise: partial_role || user_with_password || partial_tuning || without_its_name
  compares_all: self.ignore_absent_fields != true && self.disable_read != true
effect: update
message: >-
  data_json will change in every plan: Vault returns all fields of this object, and the provider compares them with
  the few that you wrote. Set ignore_absent_fields to true.
fixes:
  - title: Set ignore_absent_fields to true
    safe: true
    steps:
      - { set: self.ignore_absent_fields, to: 'true' }
  - ignore
cases:
  - resources: vault_generic_endpoint
    when: compares_all && returned_otherwise
  - resources: vault_generic_endpoint
    other:
      resources: vault_mount
      same:
        other.path: replace(self.path, "//roles/[^/]+$/", "")
    when: compares_all && other.type == "pki" && at("/roles/[^/]+$") && omits("use_csr_sans")
  - resources: vault_generic_secret
    when: self.disable_read != true && returned_otherwise
    message: >-
      data_json will change in every plan: this path holds a setting, and Vault returns other fields for it than you
      wrote. Use vault_generic_endpoint with ignore_absent_fields, or set disable_read to true.
    fixes:
      - title: Set disable_read to true
        unsafe: Changes that are made outside Terraform are no longer noticed.
        steps:
          - { set: self.disable_read, to: 'true' }
      - ignore
explanation: >-
  The generic resources compare data_json with all that a read of the path returns. A key-value store returns what
  was written. A role, a user, a policy or a mount's tuning comes back with all its defaults and without its
  password.
evidence:
  - basis: reproduced
    server: vault
    note: Every plan updates the resource.
  - basis: source
    url: https://github.com/hashicorp/terraform-provider-vault/blob/v5.9.0/vault/resource_generic_endpoint.go
    note: Without ignore_absent_fields the read stores the whole response.
  - basis: report
    url: https://github.com/hashicorp/terraform-provider-vault/issues/525
    note: vault_generic_secret on an auth role shows a change in every plan.
examples:
  bad:
    - |
      resource "vault_auth_backend" "approle" {
        type = "approle"
      }

      resource "vault_generic_endpoint" "main" {
        path      = "auth/${vault_auth_backend.approle.path}/role/app"
        data_json = jsonencode({ token_policies = ["app"] })
      }
    - |
      resource "vault_auth_backend" "userpass" {
        type = "userpass"
      }

      resource "vault_generic_endpoint" "main" {
        path      = "auth/${vault_auth_backend.userpass.path}/users/app"
        data_json = jsonencode({ password = "example" })
      }
    - |
      resource "vault_generic_endpoint" "main" {
        path           = "sys/auth/token/tune"
        data_json      = jsonencode({ default_lease_ttl = 3600 })
        disable_delete = true
      }
    - |
      resource "vault_generic_endpoint" "main" {
        path      = "identity/entity/name/robot"
        data_json = jsonencode({ policies = ["app"] })
      }
    - |
      resource "vault_mount" "pki" {
        path = "pki"
        type = "pki"
      }

      resource "vault_generic_endpoint" "main" {
        path      = "${vault_mount.pki.path}/roles/web"
        data_json = jsonencode({ max_ttl = 3600 })
      }
    - |
      resource "vault_auth_backend" "userpass" {
        type = "userpass"
      }

      resource "vault_generic_secret" "main" {
        path      = "auth/${vault_auth_backend.userpass.path}/users/app"
        data_json = jsonencode({ password = "example" })
      }
    - |
      resource "vault_generic_secret" "main" {
        path      = "sys/policies/acl/app"
        data_json = jsonencode({ policy = "# No access." })
      }
  good:
    - |
      resource "vault_auth_backend" "approle" {
        type = "approle"
      }

      resource "vault_generic_endpoint" "main" {
        path                 = "auth/${vault_auth_backend.approle.path}/role/app"
        data_json            = jsonencode({ token_policies = ["app"] })
        ignore_absent_fields = true
      }
    - |
      resource "vault_auth_backend" "userpass" {
        type = "userpass"
      }

      resource "vault_generic_endpoint" "main" {
        path                 = "auth/${vault_auth_backend.userpass.path}/users/app"
        data_json            = jsonencode({ password = "example" })
        ignore_absent_fields = true
      }
    - |
      resource "vault_auth_backend" "userpass" {
        type = "userpass"
      }

      resource "vault_generic_endpoint" "main" {
        path         = "auth/${vault_auth_backend.userpass.path}/users/app"
        data_json    = jsonencode({ password = "example" })
        disable_read = true
      }
    - |
      resource "vault_mount" "kv" {
        path = "kv"
        type = "kv"
      }

      resource "vault_generic_endpoint" "main" {
        path      = "${vault_mount.kv.path}/roles/web"
        data_json = jsonencode({ max_ttl = "72h" })
      }
    - |
      resource "vault_auth_backend" "ldap" {
        type = "ldap"
      }

      resource "vault_generic_endpoint" "main" {
        path      = "auth/${vault_auth_backend.ldap.path}/groups/ops"
        data_json = jsonencode({ policies = ["app"] })
      }
