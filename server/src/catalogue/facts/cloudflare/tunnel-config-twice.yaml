title: A tunnel has only one configuration
check: two-owners
resources: [cloudflare_zero_trust_tunnel_cloudflared_config, cloudflare_tunnel_config]
argument: config
other:
  resources: self
  same: { other.tunnel_id: self.tunnel_id }
let:
  # Version 5 calls the rules ingress, and version 4 ingress_rule.
  each_rule(tunnel, name): '[for rule in concat(tunnel.config.ingress, tunnel.config.ingress_rule) : rule[name]]'
  apart(name): differs(each_rule(self, name), each_rule(other, name))
when: apart("hostname") || apart("service")
effect: update
message: >-
  ${address} and ${other_address} will overwrite each other at every apply, and only one's routes work at a time: a
  tunnel has one configuration. Put all ingress rules in one resource.
explanation: >-
  Each resource replaces the tunnel's whole configuration and reads all of it back. Build one list of ingress rules,
  with the catch-all rule last, or give each service a tunnel of its own.
evidence:
  - basis: report
    url: https://github.com/cloudflare/terraform-provider-cloudflare/issues/3228
    note: >-
      Two configurations for one tunnel overwrite each other at every apply.
  - basis: source
    url: https://github.com/cloudflare/terraform-provider-cloudflare/blob/a2efdc5786ae9726d56928dbfe91933bd92404ca/internal/services/zero_trust_tunnel_cloudflared_config/resource.go
    note: >-
      The read fetches the tunnel's one configuration by tunnel id.
examples:
  bad:
    - |
      terraform {
        required_providers {
          cloudflare = {
            source  = "cloudflare/cloudflare"
            version = "~> 5.9"
          }
        }
      }

      resource "cloudflare_zero_trust_tunnel_cloudflared_config" "app" {
        for_each   = toset(["shop", "wiki"])
        account_id = "fedcba9876543210fedcba9876543210"
        tunnel_id  = "11111111-1111-1111-1111-111111111111"

        config = {
          ingress = [
            { hostname = "${each.key}.example.com", service = "http://${each.key}" },
            { service = "http_status:404" },
          ]
        }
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

      resource "cloudflare_tunnel_config" "app" {
        for_each   = { shop = "11111111-1111-1111-1111-111111111111", wiki = "11111111-1111-1111-1111-111111111111" }
        account_id = "fedcba9876543210fedcba9876543210"
        tunnel_id  = each.value

        config {
          ingress_rule {
            service = "http://${each.key}"
          }
        }
      }
  good:
    - |
      terraform {
        required_providers {
          cloudflare = {
            source  = "cloudflare/cloudflare"
            version = "~> 5.9"
          }
        }
      }

      resource "cloudflare_zero_trust_tunnel_cloudflared_config" "apps" {
        account_id = "fedcba9876543210fedcba9876543210"
        tunnel_id  = "11111111-1111-1111-1111-111111111111"

        config = {
          ingress = [
            { hostname = "shop.example.com", service = "http://shop" },
            { hostname = "wiki.example.com", service = "http://wiki" },
            { service = "http_status:404" },
          ]
        }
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

      resource "cloudflare_tunnel_config" "app" {
        for_each   = { shop = "11111111-1111-1111-1111-111111111111", wiki = "22222222-2222-2222-2222-222222222222" }
        account_id = "fedcba9876543210fedcba9876543210"
        tunnel_id  = each.value

        config {
          ingress_rule {
            service = "http://${each.key}"
          }
        }
      }
