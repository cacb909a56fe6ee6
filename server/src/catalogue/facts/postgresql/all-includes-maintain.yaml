title: ALL on tables includes a privilege that the provider does not know
check: version-bug
resources: [postgresql_grant, postgresql_default_privileges]
argument: privileges
versions: { from: 1.25.0, whenOpen: true }
effect: update
fixes:
  - title: List the privileges
    unsafe: On PostgreSQL 17 and later the role loses MAINTAIN, which this provider cannot name.
    steps:
      - set: value
        to: '["DELETE", "INSERT", "REFERENCES", "SELECT", "TRIGGER", "TRUNCATE", "UPDATE"]'
  - ignore
cases:
  - when: >-
      self.object_type == "table" && contains(value, "ALL") && contains(["17", "18"], platform.postgresql)
    message: >-
      privileges will change in every plan: on PostgreSQL ${platform.postgresql}, ALL on tables includes MAINTAIN,
      which the provider does not expect. List the privileges instead.
  - when: self.object_type == "table" && contains(value, "ALL") && platform.postgresql == null
    severity: info
    message: >-
      privileges will change in every plan if the server is PostgreSQL 17 or later: there ALL on tables includes
      MAINTAIN, which the provider does not expect. List the privileges instead.
explanation: >-
  The provider takes ALL on tables to be seven privileges, and PostgreSQL 17 added an eighth. The provider's main
  branch knows it, and release 1.26.0 does not. Set the platform key postgresql to the server's major version to
  turn this into a warning or to end it.
evidence:
  - basis: reproduced
    server: postgresql
    note: On PostgreSQL 18, every plan replaces eight privileges with ALL.
  - basis: source
    url: https://github.com/cyrilgdn/terraform-provider-postgresql/commit/0a7f6be071040c9f56793fa97ec4152f702f1deb
    note: Adds MAINTAIN for PostgreSQL 17, after release 1.26.0.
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
        name = "app"
      }

      resource "postgresql_grant" "main" {
        database    = "shop"
        role        = postgresql_role.app.name
        schema      = "public"
        object_type = "table"
        privileges  = ["ALL"]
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
        name = "app"
      }

      resource "postgresql_default_privileges" "main" {
        database    = "shop"
        owner       = "postgres"
        role        = postgresql_role.app.name
        schema      = "public"
        object_type = "table"
        privileges  = ["ALL"]
      }
    - .steadyplan.json: '{ "platform": { "postgresql": "18" } }'
      main.tf: |
        terraform {
          required_providers {
            postgresql = {
              source = "cyrilgdn/postgresql"
            }
          }
        }

        resource "postgresql_role" "app" {
          name = "app"
        }

        resource "postgresql_grant" "main" {
          database    = "shop"
          role        = postgresql_role.app.name
          schema      = "public"
          object_type = "table"
          privileges  = ["ALL"]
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
        name = "app"
      }

      resource "postgresql_grant" "main" {
        database    = "shop"
        role        = postgresql_role.app.name
        schema      = "public"
        object_type = "table"
        privileges  = ["DELETE", "INSERT", "REFERENCES", "SELECT", "TRIGGER", "TRUNCATE", "UPDATE"]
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
        name = "app"
      }

      resource "postgresql_grant" "main" {
        database    = "shop"
        role        = postgresql_role.app.name
        object_type = "database"
        privileges  = ["ALL"]
      }

      resource "postgresql_default_privileges" "main" {
        database    = "shop"
        owner       = "postgres"
        role        = postgresql_role.app.name
        schema      = "public"
        object_type = "sequence"
        privileges  = ["ALL"]
      }
