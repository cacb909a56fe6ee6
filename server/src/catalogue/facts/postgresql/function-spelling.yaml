title: PostgreSQL returns a function's types and language in its own spelling
check: normal-form
resources: postgresql_function
effect: replace
message: >-
  The function will be dropped and created again at every apply: PostgreSQL reads ${quote(value)} back as
  ${quote(stored)}. Write it that way.
fixes: [write, ignore]
cases:
  - argument: [returns, arg.type]
    matches: '^[A-Za-z][A-Za-z0-9 ]*(\([0-9, ]+\))?(\[\])?$'
    # A table has columns of its own, and the precision of a float decides which type it is.
    when: '!matches(value, "(?i)^(table|float *\\()")'
    let:
      base_type: replace(lower(value), "/^setof +| *[(\\[].*/", "")
      numbers: >-
        { int = "integer", int2 = "smallint", int4 = "integer", int8 = "bigint", decimal = "numeric",
        float = "double precision", float4 = "real", float8 = "double precision" }
      times: >-
        { time = "time without time zone", timetz = "time with time zone",
        timestamp = "timestamp without time zone", timestamptz = "timestamp with time zone" }
      others: '{ bool = "boolean", char = "character", varchar = "character varying" }'
      standard_name: lookup(merge(numbers, times, others), base_type, base_type)
      set_prefix: 'matches(value, "(?i)^setof ") ? "SETOF " : ""'
      array_suffix: 'endswith(value, "[]") ? "[]" : ""'
    stored: join("", [set_prefix, standard_name, array_suffix])
  - argument: language
    # A quoted name keeps its case.
    when: '!strcontains(value, "\"")'
    stored: lower(value)
    fixes:
      - title: Write ${quote(stored)}
        safe: true
        steps:
          - { set: value, to: stored, wrap: 'substr(value, 0, 1) == "\"" ? value : lower(value)' }
      - ignore
  - argument: arg.default
    when: lower(block.type) == "text" && matches(value, "(?i)^('[^',]*'|null)$")
    stored: '"${lower(value) == "null" ? "NULL" : value}::text"'
    effect: update
    message: >-
      The function will be updated in every plan: PostgreSQL reads the default ${quote(value)} back as
      ${quote(stored)}. Write it that way.
explanation: >-
  The provider parses the definition that PostgreSQL prints and compares each part as text. PostgreSQL prints types
  in lower case under their standard names, without a length or precision, which it ignores in a signature.
evidence:
  - basis: reproduced
    server: postgresql
    note: Every plan replaces the function, or updates it where only a default differs.
  - basis: source
    url: https://github.com/cyrilgdn/terraform-provider-postgresql/blob/v1.26.0/postgresql/resource_postgresql_function.go
    note: The read parses pg_get_functiondef, and types and language force a new function.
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

      resource "postgresql_function" "main" {
        name     = "score"
        language = "sql"
        body     = "SELECT 1"
        returns  = "int"

        arg {
          name = "id"
          type = "int"
        }
      }
    - |
      terraform {
        required_providers {
          postgresql = {
            source = "cyrilgdn/postgresql"
          }
        }
      }

      resource "postgresql_function" "main" {
        name     = "score"
        body     = "BEGIN RETURN NEW; END;"
        returns  = "TRIGGER"
        language = "plpgsql"
      }
    - |
      terraform {
        required_providers {
          postgresql = {
            source = "cyrilgdn/postgresql"
          }
        }
      }

      resource "postgresql_function" "main" {
        name     = "score"
        body     = "SELECT 1"
        returns  = "integer"
        language = "SQL"
      }
    - |
      terraform {
        required_providers {
          postgresql = {
            source = "cyrilgdn/postgresql"
          }
        }
      }

      resource "postgresql_function" "main" {
        name     = "score"
        language = "sql"
        body     = "SELECT 1"
        returns  = "setof int"
      }
    - |
      terraform {
        required_providers {
          postgresql = {
            source = "cyrilgdn/postgresql"
          }
        }
      }

      resource "postgresql_function" "main" {
        name     = "score"
        language = "sql"
        body     = "SELECT 1"
        returns  = "integer"

        arg {
          name = "a"
          type = "int2"
        }

        arg {
          name = "b"
          type = "int4"
        }

        arg {
          name = "c"
          type = "int8"
        }

        arg {
          name = "d"
          type = "bool"
        }
      }
    - |
      terraform {
        required_providers {
          postgresql = {
            source = "cyrilgdn/postgresql"
          }
        }
      }

      resource "postgresql_function" "main" {
        name     = "score"
        language = "sql"
        body     = "SELECT 1"
        returns  = "integer"

        arg {
          name = "e"
          type = "VARCHAR(20)"
        }

        arg {
          name = "f"
          type = "char(2)"
        }

        arg {
          name = "g"
          type = "decimal"
        }

        arg {
          name = "h"
          type = "float"
        }
      }
    - |
      terraform {
        required_providers {
          postgresql = {
            source = "cyrilgdn/postgresql"
          }
        }
      }

      resource "postgresql_function" "main" {
        name     = "score"
        language = "sql"
        body     = "SELECT 1"
        returns  = "integer"

        arg {
          name = "i"
          type = "float4"
        }

        arg {
          name = "j"
          type = "float8"
        }

        arg {
          name = "k"
          type = "timestamp"
        }

        arg {
          name = "l"
          type = "timestamptz[]"
        }
      }
    - |
      terraform {
        required_providers {
          postgresql = {
            source = "cyrilgdn/postgresql"
          }
        }
      }

      resource "postgresql_function" "main" {
        name     = "score"
        language = "sql"
        body     = "SELECT 1"
        returns  = "integer"

        arg {
          name = "m"
          type = "time"
        }

        arg {
          name = "n"
          type = "timetz"
        }
      }
    - |
      terraform {
        required_providers {
          postgresql = {
            source = "cyrilgdn/postgresql"
          }
        }
      }

      resource "postgresql_function" "main" {
        name     = "score"
        language = "sql"
        body     = "SELECT 1"
        returns  = "integer"

        arg {
          name    = "kind"
          type    = "text"
          default = "'new'"
        }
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

      resource "postgresql_function" "main" {
        name     = "score"
        language = "sql"
        body     = "SELECT 1"
        returns  = "integer"

        arg {
          name = "id"
          type = "integer"
        }
      }
    - |
      terraform {
        required_providers {
          postgresql = {
            source = "cyrilgdn/postgresql"
          }
        }
      }

      resource "postgresql_function" "main" {
        name     = "score"
        language = "sql"
        body     = "SELECT 1"
        returns  = "SETOF integer"

        arg {
          name = "names"
          type = "character varying[]"
        }

        arg {
          name    = "kind"
          type    = "text"
          default = "'new'::text"
        }
      }
