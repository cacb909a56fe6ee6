title: PostgreSQL returns the encoding in its own spelling
check: normal-form
resources: postgresql_database
argument: encoding
let:
  bare: upper(replace(value, "/[^A-Za-z0-9]/", ""))
  aliases: '{ UNICODE = "UTF8", SQLASCII = "SQL_ASCII", ISO88591 = "LATIN1", WINDOWS1252 = "WIN1252" }'
stored: 'matches(bare, "^(UTF8|LATIN\\d+|WIN125\\d)$") ? bare : lookup(aliases, bare, null)'
effect: replace
message: >-
  The database will be dropped and created again at every apply: PostgreSQL reads ${quote(value)} back as
  ${quote(stored)}. Write it that way.
explanation: >-
  PostgreSQL accepts several spellings of an encoding and returns one. The provider compares the two as text, and a
  changed encoding forces a new, empty database.
fixes:
  - title: Write ${quote(stored)}
    safe: true
    steps:
      - { set: value, to: stored, wrap: [upper(value), 'upper(replace(value, "-", ""))'] }
  - ignore
evidence:
  - basis: reproduced
    server: postgresql
    note: Every plan replaces the database.
  - basis: source
    url: https://github.com/cyrilgdn/terraform-provider-postgresql/blob/v1.26.0/postgresql/resource_postgresql_database.go
    note: The read stores the result of pg_encoding_to_char.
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
        name     = "app"
        encoding = "utf8"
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
        encoding = "UTF-8"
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
        encoding = "UNICODE"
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
        encoding = "sql_ascii"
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
        encoding = "ISO-8859-1"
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
        encoding = "windows-1252"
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
        name     = "app"
        encoding = "UTF8"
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
        encoding = "SQL_ASCII"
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
        encoding = "LATIN1"
      }
