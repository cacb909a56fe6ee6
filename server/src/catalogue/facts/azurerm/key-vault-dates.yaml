title: Key Vault returns dates in UTC and whole seconds
check: normal-form
resources:
  - azurerm_key_vault_secret
  - azurerm_key_vault_key
argument:
  - expiration_date
  - not_before_date
matches: ^[0-9-]{10}T[0-9:]{8}([.][0-9]+)?(Z|[+-][0-9]{2}:[0-9]{2})$
let:
  opposite_sign: 'substr(value, -6, 1) == "+" ? "-" : ""'
  to_utc: 'endswith(value, "Z") ? "0s" : "${opposite_sign}${substr(value, -5, 2)}h${substr(value, -2, 2)}m"'
stored: timeadd("${substr(value, 0, 19)}Z", to_utc)
effect: update
message: >-
  Every plan will change ${argument} of ${address}: Key Vault reads ${quote(value)} back as ${quote(stored)}.
  Write it that way.
explanation: >-
  Key Vault stores these dates as a number of seconds. The provider writes them back in UTC with a `Z`,
  and compares the text, so an offset or a fraction of a second never matches.
fixes: [write, ignore]
evidence:
  - basis: source
    url: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/internal/services/keyvault/key_vault_key_resource.go
    note: The read formats Unix seconds as UTC, and the arguments have no diff suppression.
  - basis: report
    url: https://github.com/hashicorp/terraform-provider-azurerm/issues/27922
    note: A secret is updated in every plan for the format of its dates.
examples:
  bad:
    - |
      variable "vault_id" {}
      variable "token" {}

      resource "azurerm_key_vault_secret" "token" {
        name            = "token"
        key_vault_id    = var.vault_id
        value           = var.token
        expiration_date = "2030-01-01T00:00:00+01:00"
      }
    - |
      variable "vault_id" {}
      variable "token" {}

      resource "azurerm_key_vault_secret" "token" {
        name            = "token"
        key_vault_id    = var.vault_id
        value           = var.token
        expiration_date = "2030-01-01T00:00:00.000Z"
      }
    - |
      variable "vault_id" {}
      variable "token" {}

      resource "azurerm_key_vault_secret" "token" {
        name            = "token"
        key_vault_id    = var.vault_id
        value           = var.token
        expiration_date = "2030-01-01T00:00:00-05:30"
      }
  good: |
    variable "vault_id" {}
    variable "token" {}

    resource "azurerm_key_vault_secret" "token" {
      name            = "token"
      key_vault_id    = var.vault_id
      value           = var.token
      expiration_date = "2029-12-31T23:00:00Z"
    }
