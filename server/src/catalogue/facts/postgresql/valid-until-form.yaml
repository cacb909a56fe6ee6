title: PostgreSQL returns valid_until as a full timestamp with an offset
check: normal-form
resources: postgresql_role
argument: valid_until
effect: update
message: >-
  valid_until will change in every plan: PostgreSQL returns it in the form ${quote(stored)}, with the offset of the
  server's time zone. Write it that way.
fixes:
  - title: Write ${quote(stored)}
    unsafe: >-
      It takes the server's time zone to be UTC. With another zone, write the time and offset that the plan shows.
    steps:
      - { set: value, to: stored }
  - ignore
cases:
  - when: contains(["", "infinity"], lower(value))
    stored: '"infinity"'
    message: >-
      valid_until will change in every plan: PostgreSQL reads ${quote(value)} back as "infinity". Write it that way.
    fixes: [write, ignore]
  - when: matches(value, "^\\d{4}-\\d\\d-\\d\\d$")
    stored: '"${value} 00:00:00+00"'
  - when: matches(value, "^\\d{4}-\\d\\d-\\d\\d[T ]\\d\\d:\\d\\d:\\d\\d(Z| UTC|\\+00:00)?$")
    stored: '"${substr(value, 0, 10)} ${substr(value, 11, 8)}+00"'
explanation: >-
  The provider compares valid_until as text with what PostgreSQL prints, such as "2030-01-01 00:00:00+00". A date
  alone and an RFC 3339 time are both accepted, and neither is ever equal to that.
evidence:
  - basis: reproduced
    server: postgresql
    note: A date, an RFC 3339 time and a time without an offset each update the role in every plan.
  - basis: source
    url: https://github.com/cyrilgdn/terraform-provider-postgresql/blob/v1.26.0/postgresql/resource_postgresql_role.go
    note: The read casts rolvaliduntil to text.
examples:
  bad:
    - |
      terraform {
        required_providers {
          postgresql = {
            source = "cyrilgdn/postgresql"
          }
        }
      }

      resource "postgresql_role" "app" {
        name        = "app"
        valid_until = "2099-01-01"
      }
    - |
      terraform {
        required_providers {
          postgresql = {
            source = "cyrilgdn/postgresql"
          }
        }
      }

      resource "postgresql_role" "app" {
        name        = "app"
        valid_until = "2099-01-01T10:00:00Z"
      }
    - |
      terraform {
        required_providers {
          postgresql = {
            source = "cyrilgdn/postgresql"
          }
        }
      }

      resource "postgresql_role" "app" {
        name        = "app"
        valid_until = "2099-01-01 10:00:00"
      }
    - |
      terraform {
        required_providers {
          postgresql = {
            source = "cyrilgdn/postgresql"
          }
        }
      }

      resource "postgresql_role" "app" {
        name        = "app"
        valid_until = "Infinity"
      }
    - |
      terraform {
        required_providers {
          postgresql = {
            source = "cyrilgdn/postgresql"
          }
        }
      }

      resource "postgresql_role" "app" {
        name        = "app"
        valid_until = ""
      }
  good:
    - |
      terraform {
        required_providers {
          postgresql = {
            source = "cyrilgdn/postgresql"
          }
        }
      }

      resource "postgresql_role" "app" {
        name        = "app"
        valid_until = "2099-01-01 00:00:00+00"
      }
    - |
      terraform {
        required_providers {
          postgresql = {
            source = "cyrilgdn/postgresql"
          }
        }
      }

      resource "postgresql_role" "app" {
        name        = "app"
        valid_until = "infinity"
      }
