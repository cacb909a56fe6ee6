title: okta_app_oauth removes redirect URIs that a separate resource adds
check: two-owners
resources: okta_app_oauth
presence: any
versions: { from: 4.6.0, whenOpen: true }
when: lacks(value, other.uri)
effect: failed-apply
message: >-
  The next apply will remove the URI of ${other_address}, and every plan after that will fail: the application removes
  every URI that ${argument} does not list. List the URI here.
explanation: >-
  The application reads all of its redirect URIs back, also when it lists none. The separate resources are deprecated,
  and work only if the application ignores changes to the list. From 4.6.0 their read fails once the URI is gone. Before
  that they do not notice, and the URI stays removed.
fixes:
  - title: List the URI here too
    unsafe: The URI stays allowed for good.
    steps: [{ append: value, item: other.uri }]
  - ignore
cases:
  - argument: redirect_uris
    other:
      resources: [okta_app_oauth_redirect_uri]
      same: { other.app_id: ref.id }
  - argument: post_logout_redirect_uris
    other:
      resources: [okta_app_oauth_post_logout_redirect_uri]
      same: { other.app_id: ref.id }
evidence:
  - basis: docs
    url: https://github.com/okta/terraform-provider-okta/blob/e59c130b0b6e4b9f76aacbba437515cd5e95cc71/docs/resources/app_oauth_redirect_uri.md
    note: >-
      The example ignores changes to redirect_uris, because they would show as drift.
  - basis: source
    url: https://github.com/okta/terraform-provider-okta/blob/e59c130b0b6e4b9f76aacbba437515cd5e95cc71/okta/services/idaas/resource_okta_app_oauth.go
    note: >-
      Both lists are read back whole, and neither is computed.
  - basis: source
    url: https://github.com/okta/terraform-provider-okta/blob/808539dfc5096fcb0ac9cc7cfffb934a75897a28/okta/resource_okta_app_oauth_redirect_uri.go
    note: In 4.5.0 the read of the separate resource does nothing.
  - basis: source
    url: https://github.com/okta/terraform-provider-okta/blob/e59c130b0b6e4b9f76aacbba437515cd5e95cc71/okta/services/idaas/resource_okta_app_oauth_redirect_uri.go
    note: The read of both separate resources returns an error if the application lacks the URI.
examples:
  bad:
    - |
      terraform {
        required_providers {
          okta = {
            source = "okta/okta"
          }
        }
      }

      resource "okta_app_oauth" "wiki" {
        label         = "Wiki"
        type          = "web"
        redirect_uris = ["https://wiki.example.com/callback"]
      }

      resource "okta_app_oauth_redirect_uri" "test" {
        app_id = okta_app_oauth.wiki.id
        uri    = "https://test.example.com/callback"
      }
    - |
      terraform {
        required_providers {
          okta = {
            source = "okta/okta"
          }
        }
      }

      resource "okta_app_oauth" "wiki" {
        label                     = "Wiki"
        type                      = "web"
        redirect_uris             = ["https://wiki.example.com/callback"]
        post_logout_redirect_uris = ["https://wiki.example.com/"]
      }

      resource "okta_app_oauth_post_logout_redirect_uri" "test" {
        app_id = okta_app_oauth.wiki.id
        uri    = "https://test.example.com/"
      }
    - |
      terraform {
        required_providers {
          okta = {
            source = "okta/okta"
          }
        }
      }

      resource "okta_app_oauth" "wiki" {
        label         = "Wiki"
        type          = "web"
        redirect_uris = ["https://wiki.example.com/callback"]
      }

      resource "okta_app_oauth_post_logout_redirect_uri" "test" {
        app_id = okta_app_oauth.wiki.id
        uri    = "https://test.example.com/"
      }
  good:
    - |
      terraform {
        required_providers {
          okta = {
            source = "okta/okta"
          }
        }
      }

      resource "okta_app_oauth" "wiki" {
        label         = "Wiki"
        type          = "web"
        redirect_uris = ["https://wiki.example.com/callback", "https://test.example.com/callback"]
      }
    - |
      terraform {
        required_providers {
          okta = {
            source = "okta/okta"
          }
        }
      }

      resource "okta_app_oauth" "wiki" {
        label                     = "Wiki"
        type                      = "web"
        redirect_uris             = ["https://wiki.example.com/callback"]
        post_logout_redirect_uris = ["https://wiki.example.com/"]

        lifecycle {
          ignore_changes = [post_logout_redirect_uris]
        }
      }

      resource "okta_app_oauth_post_logout_redirect_uri" "test" {
        app_id = okta_app_oauth.wiki.id
        uri    = "https://test.example.com/"
      }
    - |
      terraform {
        required_providers {
          okta = {
            source  = "okta/okta"
            version = "4.5.0"
          }
        }
      }

      resource "okta_app_oauth" "wiki" {
        label         = "Wiki"
        type          = "web"
        redirect_uris = ["https://wiki.example.com/callback"]
      }

      resource "okta_app_oauth_redirect_uri" "test" {
        app_id = okta_app_oauth.wiki.id
        uri    = "https://test.example.com/callback"
      }
