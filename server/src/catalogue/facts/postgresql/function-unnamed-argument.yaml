title: The provider cannot read a function argument that has no name
check: default-echo
resources: postgresql_function
argument: arg.name
changes: [arg]
once: true
effect: replace
message: >-
  The function will be dropped and created again at every apply: the provider misreads the type of an argument that
  has no name. Give each argument a name.
explanation: >-
  The provider expects a name before each type in the definition that PostgreSQL prints. Without one it stores an
  empty or partial type, and a changed type forces a new function. The body can still use $1 for a named argument.
  Do not ignore changes to arg: the next update of the body would be sent with the misread types.
evidence:
  - basis: reproduced
    server: postgresql
    note: The type is read as empty, and every plan replaces the function.
  - basis: source
    url: https://github.com/cyrilgdn/terraform-provider-postgresql/blob/v1.26.0/postgresql/model_pg_function.go
    note: The pattern for an argument requires a name.
examples:
  bad: |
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
      body     = "SELECT $1 + 1"
      returns  = "integer"

      arg {
        type = "integer"
      }
    }
  good: |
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
      body     = "SELECT $1 + 1"
      returns  = "integer"

      arg {
        name = "id"
        type = "integer"
      }
    }
