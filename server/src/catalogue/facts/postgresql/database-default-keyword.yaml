title: DEFAULT is read back as the value that it stood for
check: write-only
resources: postgresql_database
when: upper(value) == "DEFAULT"
effect: replace
message: >-
  The database will be dropped and created again at every apply: PostgreSQL returns the real ${argument}, never
  ${quote(value)}. Leave the argument out, or name the value.
fixes: [remove, ignore]
cases:
  - argument: [lc_collate, lc_ctype]
  - argument: encoding
    fixes:
      - title: Remove encoding
        unsafe: A database that is created later gets UTF8, whatever its template has.
        steps:
          - { remove: value }
      - ignore
  - argument: tablespace_name
    effect: update
    message: >-
      tablespace_name will change in every plan: PostgreSQL returns the name of the tablespace, never
      ${quote(value)}. Leave the argument out.
explanation: >-
  The provider passes DEFAULT on as the SQL keyword, and then compares it with the encoding, locale or tablespace
  that the database got. An argument that is left out accepts whatever the database has. The template is not read
  back, so DEFAULT settles there.
evidence:
  - basis: reproduced
    server: postgresql
    note: Every plan replaces the database, or updates its tablespace.
  - basis: source
    url: https://github.com/cyrilgdn/terraform-provider-postgresql/blob/v1.26.0/postgresql/resource_postgresql_database.go
    note: Creation knows the keyword, and the read does not.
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

      resource "postgresql_database" "main" {
        name       = "app"
        lc_collate = "DEFAULT"
        lc_ctype   = "DEFAULT"
      }
    - |
      terraform {
        required_providers {
          postgresql = {
            source = "cyrilgdn/postgresql"
          }
        }
      }

      resource "postgresql_database" "main" {
        name     = "app"
        encoding = "DEFAULT"
      }
    - |
      terraform {
        required_providers {
          postgresql = {
            source = "cyrilgdn/postgresql"
          }
        }
      }

      resource "postgresql_database" "main" {
        name            = "app"
        tablespace_name = "DEFAULT"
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

      resource "postgresql_database" "main" {
        name       = "app"
        lc_collate = "C"
        lc_ctype   = "C"
      }
    - |
      terraform {
        required_providers {
          postgresql = {
            source = "cyrilgdn/postgresql"
          }
        }
      }

      resource "postgresql_database" "main" {
        name     = "app"
        template = "DEFAULT"
      }
