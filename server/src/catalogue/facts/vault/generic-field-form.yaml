title: Vault returns durations in data_json as seconds, and policies as lists
check: normal-form
resources: vault_generic_endpoint
changes: [data_json]
let:
  read_at(pattern): self.disable_read != true && matches(sketch(self.path), pattern)
  role_or_user: read_at("^auth/.+/(role|users)/[^/]+$")
  user: read_at("^auth/.+/users/[^/]+$")
stored: seconds(value)
effect: update
message: >-
  data_json will change in every plan: Vault reads ${key} = ${quote(value)} back as ${quote(stored)}. Write it that
  way.
fixes: [write, ignore]
cases:
  - argument:
      - data_json.json().token_ttl
      - data_json.json().token_max_ttl
      - data_json.json().token_explicit_max_ttl
      - data_json.json().token_period
    when: role_or_user
  - argument: data_json.json().secret_id_ttl
    when: read_at("^auth/.+/role/[^/]+$")
  - argument: [data_json.json().ttl, data_json.json().max_ttl]
    when: user && block.token_ttl == null && block.token_max_ttl == null
  - argument: [data_json.json().default_lease_ttl, data_json.json().max_lease_ttl]
    when: read_at("^sys/(auth|mounts)/.+/tune$")
  - argument: [data_json.json().ttl, data_json.json().max_ttl]
    other:
      resources: vault_mount
      same:
        other.path: replace(self.path, "//roles/[^/]+$/", "")
    when: other.type == "pki" && read_at("/roles/[^/]+$")
  - argument: data_json.json().token_policies
    when: role_or_user && matches(value, ".")
    stored: '[for name in split(",", value) : trimspace(name)]'
  - argument: data_json.json().policies
    when: >-
      user && isset(block.password) && value != "" && block.token_policies == null &&
      !strcontains(jsonencode(value), "root")
    stored: >-
      sort(distinct([for name in regexall("[^\\[\\]\",]+", jsonencode(value)) : lower(trimspace(name))]))
explanation: >-
  ignore_absent_fields leaves out only the fields that you did not write. The others are still compared with what
  Vault returns: a number of seconds for "1h", and a list for "a,b". The policies of a user also come back sorted
  and in lower case.
evidence:
  - basis: reproduced
    server: vault
    note: Every plan updates the resource, even with ignore_absent_fields.
  - basis: source
    url: https://github.com/hashicorp/terraform-provider-vault/blob/v5.9.0/vault/resource_generic_endpoint.go
    note: The read replaces each written field with the returned one.
  - basis: report
    url: https://github.com/hashicorp/terraform-provider-vault/issues/842
    note: A tuning with "12h" shows a change in every plan.
examples:
  bad:
    - |
      resource "vault_auth_backend" "approle" {
        type = "approle"
      }

      resource "vault_generic_endpoint" "main" {
        path                 = "auth/${vault_auth_backend.approle.path}/role/app"
        data_json            = jsonencode({ token_ttl = "1h", secret_id_ttl = "10m" })
        ignore_absent_fields = true
      }
    - |
      resource "vault_auth_backend" "userpass" {
        type = "userpass"
      }

      resource "vault_generic_endpoint" "main" {
        path                 = "auth/${vault_auth_backend.userpass.path}/users/app"
        data_json            = jsonencode({ password = "example", policies = "app" })
        ignore_absent_fields = true
      }
    - |
      resource "vault_auth_backend" "userpass" {
        type = "userpass"
      }

      resource "vault_generic_endpoint" "main" {
        path                 = "auth/${vault_auth_backend.userpass.path}/users/app"
        data_json            = jsonencode({ password = "example", policies = ["read", "deploy"] })
        ignore_absent_fields = true
      }
    - |
      resource "vault_auth_backend" "userpass" {
        type = "userpass"
      }

      resource "vault_generic_endpoint" "main" {
        path                 = "auth/${vault_auth_backend.userpass.path}/users/app"
        data_json            = jsonencode({ password = "example", token_policies = "read,deploy", ttl = "1h" })
        ignore_absent_fields = true
      }
    - |
      resource "vault_generic_endpoint" "main" {
        path                 = "sys/auth/token/tune"
        data_json            = jsonencode({ default_lease_ttl = "12h" })
        ignore_absent_fields = true
        disable_delete       = true
      }
    - |
      resource "vault_mount" "pki" {
        path = "pki"
        type = "pki"
      }

      resource "vault_generic_endpoint" "main" {
        path                 = "${vault_mount.pki.path}/roles/web"
        data_json            = jsonencode({ max_ttl = "72h" })
        ignore_absent_fields = true
      }
  good:
    - |
      resource "vault_auth_backend" "approle" {
        type = "approle"
      }

      resource "vault_generic_endpoint" "main" {
        path                 = "auth/${vault_auth_backend.approle.path}/role/app"
        data_json            = jsonencode({ token_ttl = 3600, token_policies = ["read", "deploy"] })
        ignore_absent_fields = true
      }
    - |
      resource "vault_auth_backend" "userpass" {
        type = "userpass"
      }

      resource "vault_generic_endpoint" "main" {
        path                 = "auth/${vault_auth_backend.userpass.path}/users/app"
        data_json            = jsonencode({ password = "example", policies = ["deploy", "read"] })
        ignore_absent_fields = true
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
