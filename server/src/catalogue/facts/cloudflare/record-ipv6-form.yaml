title: Cloudflare returns IPv6 addresses in their shortest form
check: normal-form
stored: cidrhost("${value}/128", 0)
# cidrhost turns an IPv4-mapped address into an IPv4 one, which no AAAA record can hold.
when: upper(self.type) == "AAAA" && matches(value, "^[0-9A-Fa-f:]+$") && !matches(value, "(?i)^[0:]+ffff:")
effect: update
message: >-
  The record will change in every plan: Cloudflare reads ${quote(value)} back as ${quote(stored)}. Write it that way.
explanation: >-
  Cloudflare shortens the address of an AAAA record. Only the content argument of releases 4.41.0 to 4.x compares
  addresses; the value argument and version 5 compare text.
fixes:
  - title: Write ${quote(stored)}
    safe: true
    steps:
      - set: value
        to: stored
        wrap: 'can(regex("(?i)^[0:]+ffff:|[.]", value)) ? value : cidrhost(format("%s/128", value), 0)'
cases:
  - resources: cloudflare_dns_record
    argument: content
  - resources: cloudflare_record
    argument: value
  - resources: cloudflare_record
    argument: content
    versions: { fixed: 4.41.0 }
evidence:
  - basis: report
    url: https://github.com/cloudflare/terraform-provider-cloudflare/issues/3354
    note: >-
      An address that ends in written-out zeros is updated in every plan.
  - basis: source
    url: https://github.com/cloudflare/terraform-provider-cloudflare/blob/7e169217c510393aff71434d075649472b3903f8/internal/sdkv2provider/schema_cloudflare_record.go
    note: >-
      content compares IPv6 addresses, as it has since 4.41.0. value does not.
  - basis: source
    url: https://github.com/cloudflare/terraform-provider-cloudflare/blob/a2efdc5786ae9726d56928dbfe91933bd92404ca/internal/services/dns_record/custom.go
    note: >-
      Version 5 compares the content of an AAAA record as text.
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

      resource "cloudflare_dns_record" "www" {
        zone_id = "0123456789abcdef0123456789abcdef"
        name    = "www.example.com"
        type    = "AAAA"
        content = "2001:0db8:0:0:0:0:0:1"
        ttl     = 1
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

      resource "cloudflare_record" "www" {
        zone_id = "0123456789abcdef0123456789abcdef"
        name    = "www"
        type    = "AAAA"
        value   = "2001:db8:0:0:0:0:0:1"
      }
    - |
      terraform {
        required_providers {
          cloudflare = {
            source  = "cloudflare/cloudflare"
            version = "4.40.0"
          }
        }
      }

      resource "cloudflare_record" "www" {
        zone_id = "0123456789abcdef0123456789abcdef"
        name    = "www"
        type    = "AAAA"
        content = "2001:db8:1:2:8000:0:0:0"
      }
    - |
      terraform {
        required_providers {
          cloudflare = {
            source  = "cloudflare/cloudflare"
            version = "~> 5.9"
          }
        }
      }

      variable "prefix" {
        default = "2001:0db8"
      }

      resource "cloudflare_dns_record" "www" {
        zone_id = "0123456789abcdef0123456789abcdef"
        name    = "www.example.com"
        type    = "AAAA"
        content = "${var.prefix}::1"
        ttl     = 1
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

      resource "cloudflare_dns_record" "www" {
        zone_id = "0123456789abcdef0123456789abcdef"
        name    = "www.example.com"
        type    = "AAAA"
        content = "2001:db8::1"
        ttl     = 1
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

      resource "cloudflare_record" "www" {
        zone_id = "0123456789abcdef0123456789abcdef"
        name    = "www"
        type    = "AAAA"
        content = "2001:db8:0:0:0:0:0:1"
      }
    - |
      terraform {
        required_providers {
          cloudflare = {
            source  = "cloudflare/cloudflare"
            version = "4.40.0"
          }
        }
      }

      resource "cloudflare_record" "www" {
        zone_id = "0123456789abcdef0123456789abcdef"
        name    = "www"
        type    = "AAAA"
        content = "100::"
      }
    - |
      terraform {
        required_providers {
          cloudflare = {
            source  = "cloudflare/cloudflare"
            version = "~> 5.9"
          }
        }
      }

      resource "cloudflare_dns_record" "www" {
        zone_id = "0123456789abcdef0123456789abcdef"
        name    = "www.example.com"
        type    = "AAAA"
        content = "::ffff:c000:201"
        ttl     = 1
      }
