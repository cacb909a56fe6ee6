title: A list with inline items removes those of cloudflare_list_item
check: two-owners
resources: cloudflare_list
effect: update
other:
  resources: [cloudflare_list_item]
  same: { other.list_id: ref.id }
message: >-
  An item will be removed and added in turns: ${address} replaces the whole list with its inline items, and
  ${other_address} adds another. Keep all items in one place.
explanation: >-
  A list that has inline items reads all of the list's items and replaces them with its own. That holds for an empty
  `items` too. A list without the argument leaves the items alone. Use inline items or cloudflare_list_item, not
  both.
fixes: [ignore]
let:
  entry(held): coalesce(held.ip, held.redirect.source_url, held.hostname.url_hostname, held.asn)
cases:
  - argument: items
    presence: any
    when: 'value != null && lacks([for each in value : entry(each)], entry(other))'
  - argument: item
    when: 'lacks([for each in self.item : entry(each.value)], entry(other))'
evidence:
  - basis: docs
    url: https://github.com/cloudflare/terraform-provider-cloudflare/blob/a2efdc5786ae9726d56928dbfe91933bd92404ca/docs/resources/list.md
    note: >-
      Warns that using both on one list cannot be reconciled.
  - basis: source
    url: https://github.com/cloudflare/terraform-provider-cloudflare/blob/a2efdc5786ae9726d56928dbfe91933bd92404ca/internal/services/list/resource.go
    note: >-
      Reads all items back unless items is null.
  - basis: source
    url: https://github.com/cloudflare/terraform-provider-cloudflare/blob/7e169217c510393aff71434d075649472b3903f8/internal/framework/service/list/resource.go
    note: >-
      Version 4 reads all items back if there is an item block.
examples:
  bad:
    - |
      terraform {
        required_providers {
          cloudflare = {
            source  = "cloudflare/cloudflare"
            version = "~> 5.10"
          }
        }
      }

      resource "cloudflare_list" "offices" {
        account_id = "fedcba9876543210fedcba9876543210"
        name       = "offices"
        kind       = "ip"
        items      = [{ ip = "192.0.2.1" }]
      }

      resource "cloudflare_list_item" "branch" {
        account_id = "fedcba9876543210fedcba9876543210"
        list_id    = cloudflare_list.offices.id
        ip         = "192.0.2.2"
      }
    - |
      terraform {
        required_providers {
          cloudflare = {
            source  = "cloudflare/cloudflare"
            version = "~> 4.52"
          }
        }
      }

      resource "cloudflare_list" "offices" {
        account_id = "fedcba9876543210fedcba9876543210"
        name       = "offices"
        kind       = "ip"

        item {
          value {
            ip = "192.0.2.1"
          }
        }
      }

      resource "cloudflare_list_item" "branch" {
        account_id = "fedcba9876543210fedcba9876543210"
        list_id    = cloudflare_list.offices.id
        ip         = "192.0.2.2"
      }
    - |
      terraform {
        required_providers {
          cloudflare = {
            source  = "cloudflare/cloudflare"
            version = "~> 5.10"
          }
        }
      }

      resource "cloudflare_list" "offices" {
        account_id = "fedcba9876543210fedcba9876543210"
        name       = "offices"
        kind       = "ip"
        items      = []
      }

      resource "cloudflare_list_item" "branch" {
        account_id = "fedcba9876543210fedcba9876543210"
        list_id    = cloudflare_list.offices.id
        ip         = "192.0.2.2"
      }
  good:
    - |
      terraform {
        required_providers {
          cloudflare = {
            source  = "cloudflare/cloudflare"
            version = "~> 5.10"
          }
        }
      }

      resource "cloudflare_list" "offices" {
        account_id = "fedcba9876543210fedcba9876543210"
        name       = "offices"
        kind       = "ip"
      }

      resource "cloudflare_list_item" "branch" {
        account_id = "fedcba9876543210fedcba9876543210"
        list_id    = cloudflare_list.offices.id
        ip         = "192.0.2.2"
      }
    - |
      terraform {
        required_providers {
          cloudflare = {
            source  = "cloudflare/cloudflare"
            version = "~> 4.52"
          }
        }
      }

      resource "cloudflare_list" "offices" {
        account_id = "fedcba9876543210fedcba9876543210"
        name       = "offices"
        kind       = "ip"

        item {
          value {
            ip = "192.0.2.2"
          }
        }
      }

      resource "cloudflare_list_item" "branch" {
        account_id = "fedcba9876543210fedcba9876543210"
        list_id    = cloudflare_list.offices.id
        ip         = "192.0.2.2"
      }
