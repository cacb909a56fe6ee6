title: Before 1.25.0, ALL is compared with the privileges that it stands for
check: version-bug
resources: [postgresql_grant, postgresql_default_privileges]
argument: privileges
when: contains(value, "ALL") && self.object_type != "column"
effect: update
let:
  several: >-
    { database = ["CONNECT", "CREATE", "TEMPORARY"], schema = ["CREATE", "USAGE"], sequence = ["SELECT", "UPDATE", "USAGE"] }
  of_tables: '["DELETE", "INSERT", "REFERENCES", "SELECT", "TRIGGER", "TRUNCATE", "UPDATE"]'
  single: 'contains(["function", "procedure", "routine"], self.object_type) ? ["EXECUTE"] : ["USAGE"]'
stored: lookup(merge(several, { table = of_tables }), self.object_type, single)
message: >-
  privileges will change in every plan: PostgreSQL returns each privilege by name, and ${version} compares them with
  "ALL". List the privileges, or upgrade to 1.25.0.
cases:
  - resources: postgresql_grant
    versions: { from: 1.19.0, fixed: 1.25.0 }
    effect: replace
    message: >-
      The privileges will be revoked and granted again at every apply: PostgreSQL returns each by name, and ${version}
      compares them with "ALL". List the privileges, or upgrade to 1.25.0.
  - versions: { fixed: 1.25.0 }
explanation: >-
  PostgreSQL does not store ALL, only the privileges that it grants. From 1.25.0 the provider treats the two as
  equal.
fixes:
  - title: List the privileges
    when: self.object_type != "table"
    safe: true
    steps:
      - { set: value, to: stored }
  - title: List the privileges
    unsafe: On PostgreSQL 17 and later the role loses MAINTAIN, which this provider cannot name.
    steps:
      - { set: value, to: of_tables }
    when: self.object_type == "table"
  - upgrade
  - ignore
evidence:
  - basis: source
    url: https://github.com/cyrilgdn/terraform-provider-postgresql/commit/fc5c40d25110e0780805026dd32e2972c59d3bca
    note: Makes ALL equal to its privileges. Its first release is 1.25.0.
  - basis: source
    url: https://github.com/cyrilgdn/terraform-provider-postgresql/blob/v1.19.0/postgresql/resource_postgresql_grant.go
    note: From this release to 1.24.0, changed privileges force a new grant.
  - basis: report
    url: https://github.com/hashicorp/terraform-provider-postgresql/issues/166
    note: A grant of ALL is updated in every plan.
examples:
  bad:
    - |
      terraform {
        required_providers {
          postgresql = {
            source  = "cyrilgdn/postgresql"
            version = "1.22.0"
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
    - |
      terraform {
        required_providers {
          postgresql = {
            source  = "cyrilgdn/postgresql"
            version = "1.18.0"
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
  good:
    - |
      terraform {
        required_providers {
          postgresql = {
            source  = "cyrilgdn/postgresql"
            version = "1.22.0"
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
        privileges  = ["CONNECT", "CREATE", "TEMPORARY"]
      }
    - |
      terraform {
        required_providers {
          postgresql = {
            source  = "cyrilgdn/postgresql"
            version = "1.26.0"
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
