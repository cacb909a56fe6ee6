title: An application removes the parts that standalone resources add
check: two-owners
resources: azuread_application
presence: any
once: true
effect: update
message: >-
  ${other_address} will be undone and applied again in turns: ${argument} of ${address} stands for the
  whole setting, even when it is left out. Move it into the application, use azuread_application_registration,
  or add it to ignore_changes.
explanation: >-
  `azuread_application` manages the whole registration, and none of these arguments is computed. The standalone
  resources are made for `azuread_application_registration`, which leaves their settings alone.
fixes:
  - ignore
cases:
  - argument: identifier_uris
    other:
      resources: azuread_application_identifier_uri
      same:
        other.application_id: ref.id
    when: lacks(concat(value, []), other.identifier_uri)
  - argument: app_role
    other:
      resources: azuread_application_app_role
      same:
        other.application_id: ref.id
    when: 'lacks([for r in self.app_role : r.id], other.role_id)'
  - argument: required_resource_access
    other:
      resources: azuread_application_api_access
      same:
        other.application_id: ref.id
    when: 'lacks([for r in self.required_resource_access : r.resource_app_id], other.api_client_id)'
  # Terraform skips an ignored path into a block that is not written, so there the whole block must be ignored.
  - argument: api
    presence: absent
    other:
      resources: azuread_application_permission_scope
      same:
        other.application_id: ref.id
  - argument: api
    presence: absent
    other:
      resources: azuread_application_known_clients
      same:
        other.application_id: ref.id
    when: isset(other.known_client_ids)
  - argument: web
    presence: absent
    other:
      resources: azuread_application_redirect_uris
      same:
        other.application_id: ref.id
    when: other.type == "Web"
  - argument: api
    presence: set
    other:
      resources: azuread_application_permission_scope
      same:
        other.application_id: ref.id
    when: 'lacks([for s in self.api.oauth2_permission_scope : s.id], other.scope_id)'
    changes:
      - api[0].oauth2_permission_scope
  - argument: api
    presence: set
    other:
      resources: azuread_application_known_clients
      same:
        other.application_id: ref.id
    when: >-
      length(self.api.known_client_applications) == 0 || differs(self.api.known_client_applications, other.known_client_ids)
    changes:
      - api[0].known_client_applications
  - argument: optional_claims
    presence: absent
    other:
      resources: azuread_application_optional_claims
      same:
        other.application_id: ref.id
  - argument: owners
    other:
      resources: azuread_application_owner
      same:
        other.application_id: ref.id
    when: lacks(concat(value, []), other.owner_object_id)
  - argument: fallback_public_client_enabled
    other:
      resources: azuread_application_fallback_public_client
      same:
        other.application_id: ref.id
    when: other.enabled == true && value != true
  - argument: web
    presence: set
    other:
      resources: azuread_application_redirect_uris
      same:
        other.application_id: ref.id
    when: >-
      other.type == "Web" && (length(self.web.redirect_uris) == 0 || differs(self.web.redirect_uris, other.redirect_uris))
    changes:
      - web[0].redirect_uris
  - argument: single_page_application
    other:
      resources: azuread_application_redirect_uris
      same:
        other.application_id: ref.id
    when: >-
      other.type == "SPA" && (length(self.single_page_application.redirect_uris) == 0 || differs(self.single_page_application.redirect_uris,
      other.redirect_uris))
    changes:
      - single_page_application
  - argument: public_client
    other:
      resources: azuread_application_redirect_uris
      same:
        other.application_id: ref.id
    when: >-
      other.type == "PublicClient" && (length(self.public_client.redirect_uris) == 0 || differs(self.public_client.redirect_uris,
      other.redirect_uris))
    changes:
      - public_client
evidence:
  - basis: docs
    url: https://github.com/hashicorp/terraform-provider-azuread/blob/f0169e0ecec4a7f87c0a512fd989368a182306c1/docs/resources/application_identifier_uri.md
    note: >-
      Asks for `ignore_changes` on the application, as do the pages for roles, scopes, API access and optional
      claims.
  - basis: docs
    url: https://github.com/hashicorp/terraform-provider-azuread/blob/f0169e0ecec4a7f87c0a512fd989368a182306c1/docs/resources/application_redirect_uris.md
    note: >-
      Calls the resource incompatible with `azuread_application`, as do the pages for owners, known clients
      and the fallback client.
  - basis: source
    url: https://github.com/hashicorp/terraform-provider-azuread/blob/f0169e0ecec4a7f87c0a512fd989368a182306c1/internal/services/applications/application_resource.go
    note: The read fills each of these arguments, and none is computed.
  - basis: source
    url: https://github.com/hashicorp/terraform/blob/883c7221ee2e0bc2fad6912fd4b3cc4b53a598a7/internal/terraform/node_resource_abstract_instance.go
    note: >-
      An entry of `ignore_changes` is skipped when its path does not exist in the configuration.
examples:
  bad:
    - |
      resource "azuread_application" "shop" {
        display_name = "Shop"
      }

      resource "azuread_application_identifier_uri" "shop" {
        application_id = azuread_application.shop.id
        identifier_uri = "api://shop.example.com"
      }
    - |
      resource "azuread_application" "shop" {
        display_name = "Shop"
      }

      resource "azuread_application_app_role" "shop" {
        application_id       = azuread_application.shop.id
        role_id              = "11111111-1111-1111-1111-111111111111"
        allowed_member_types = ["User"]
        display_name         = "Buyer"
        description          = "Places orders"
        value                = "buyer"
      }
    - |
      variable "api_client_id" {}
      variable "scope_id" {}

      resource "azuread_application" "shop" {
        display_name = "Shop"
      }

      resource "azuread_application_api_access" "shop" {
        application_id = azuread_application.shop.id
        api_client_id  = var.api_client_id
        scope_ids      = [var.scope_id]
      }
    - |
      resource "azuread_application" "shop" {
        display_name = "Shop"
      }

      resource "azuread_application_permission_scope" "shop" {
        application_id             = azuread_application.shop.id
        scope_id                   = "11111111-1111-1111-1111-111111111111"
        value                      = "orders"
        admin_consent_display_name = "Orders"
        admin_consent_description  = "Read orders"
      }
    - |
      variable "client_id" {}

      resource "azuread_application" "shop" {
        display_name = "Shop"
      }

      resource "azuread_application_known_clients" "shop" {
        application_id   = azuread_application.shop.id
        known_client_ids = [var.client_id]
      }
    - |
      resource "azuread_application" "shop" {
        display_name = "Shop"
      }

      resource "azuread_application_optional_claims" "shop" {
        application_id = azuread_application.shop.id

        id_token {
          name = "email"
        }
      }
    - |
      resource "azuread_application" "shop" {
        display_name = "Shop"
        owners       = ["11111111-1111-1111-1111-111111111111"]
      }

      resource "azuread_application_owner" "shop" {
        application_id  = azuread_application.shop.id
        owner_object_id = "22222222-2222-2222-2222-222222222222"
      }
    - |
      resource "azuread_application" "shop" {
        display_name = "Shop"
      }

      resource "azuread_application_fallback_public_client" "shop" {
        application_id = azuread_application.shop.id
        enabled        = true
      }
    - |
      resource "azuread_application" "shop" {
        display_name = "Shop"
      }

      resource "azuread_application_redirect_uris" "shop" {
        application_id = azuread_application.shop.id
        type           = "Web"
        redirect_uris  = ["https://shop.example.com/login"]
      }
    - |
      resource "azuread_application" "shop" {
        display_name = "Shop"
      }

      resource "azuread_application_redirect_uris" "shop" {
        application_id = azuread_application.shop.id
        type           = "SPA"
        redirect_uris  = ["https://shop.example.com/login"]
      }
    - |
      resource "azuread_application" "shop" {
        display_name = "Shop"
      }

      resource "azuread_application_redirect_uris" "shop" {
        application_id = azuread_application.shop.id
        type           = "PublicClient"
        redirect_uris  = ["https://shop.example.com/login"]
      }
    - |
      resource "azuread_application" "shop" {
        display_name = "Shop"

        lifecycle {
          ignore_changes = [api[0].oauth2_permission_scope]
        }
      }

      resource "azuread_application_permission_scope" "shop" {
        application_id             = azuread_application.shop.id
        scope_id                   = "11111111-1111-1111-1111-111111111111"
        value                      = "orders"
        admin_consent_display_name = "Orders"
        admin_consent_description  = "Read orders"
      }
    - |
      resource "azuread_application" "shop" {
        display_name = "Shop"

        api {
          requested_access_token_version = 2
        }
      }

      resource "azuread_application_permission_scope" "shop" {
        application_id             = azuread_application.shop.id
        scope_id                   = "11111111-1111-1111-1111-111111111111"
        value                      = "orders"
        admin_consent_display_name = "Orders"
        admin_consent_description  = "Read orders"
      }
    - |
      variable "client_id" {}

      resource "azuread_application" "shop" {
        display_name = "Shop"

        api {
          requested_access_token_version = 2
        }
      }

      resource "azuread_application_known_clients" "shop" {
        application_id   = azuread_application.shop.id
        known_client_ids = [var.client_id]
      }
    - |
      resource "azuread_application" "shop" {
        display_name = "Shop"

        web {
          homepage_url = "https://shop.example.com"
        }
      }

      resource "azuread_application_redirect_uris" "shop" {
        application_id = azuread_application.shop.id
        type           = "Web"
        redirect_uris  = ["https://shop.example.com/login"]
      }
  good:
    - |
      resource "azuread_application_registration" "shop" {
        display_name = "Shop"
      }

      resource "azuread_application_identifier_uri" "shop" {
        application_id = azuread_application_registration.shop.id
        identifier_uri = "api://shop.example.com"
      }
    - |
      resource "azuread_application" "shop" {
        display_name = "Shop"

        lifecycle {
          ignore_changes = [identifier_uris]
        }
      }

      resource "azuread_application_identifier_uri" "shop" {
        application_id = azuread_application.shop.id
        identifier_uri = "api://shop.example.com"
      }
    - |
      resource "azuread_application" "shop" {
        display_name = "Shop"

        api {}

        lifecycle {
          ignore_changes = [api[0].oauth2_permission_scope]
        }
      }

      resource "azuread_application_permission_scope" "shop" {
        application_id             = azuread_application.shop.id
        scope_id                   = "11111111-1111-1111-1111-111111111111"
        value                      = "orders"
        admin_consent_display_name = "Orders"
        admin_consent_description  = "Read orders"
      }
