title: Two grants for one role and object revoke each other's privileges
check: two-owners
argument: privileges
let:
  possible: lookup({ database = 3, schema = 2, sequence = 3, table = 7 }, self.object_type, 1)
  complete(list): contains(list, "ALL") || length(list) == possible
  disagree: differs(value, other.privileges) && !(complete(value) && complete(other.privileges))
  same_option: (self.with_grant_option == true) == (other.with_grant_option == true)
  same_objects: 'true'
when: disagree
effect: update
message: >-
  Privileges will be revoked and granted in turns: ${address} and ${other_address} each take their list as all that
  the role has on the same objects. Give each object one resource that lists all its privileges.
fixes:
  - title: Merge ${other_address} into this resource
    when: same_objects && same_option && !contains(concat(value, other.privileges), "ALL")
    unsafe: >-
      It takes the other resource out of the state with a removed block, which needs Terraform or OpenTofu 1.7. The
      role then has the privileges of both.
    steps:
      - { set: value, to: 'distinct(concat(value, other.privileges))' }
      - { forget: other }
cases:
  - resources: postgresql_grant
    other:
      resources: self
      same:
        other.database: self.database
        other.role: self.role
        other.object_type: self.object_type
    when: self.object_type == "database" && disagree
  - resources: postgresql_grant
    other:
      resources: self
      same:
        other.database: self.database
        other.role: self.role
        other.object_type: self.object_type
        other.schema: self.schema
    let:
      same_objects: '!differs(concat(self.objects), concat(other.objects))'
      objects_overlap: >-
        !isset(self.objects) || !isset(other.objects) || anytrue([for name in self.objects : !lacks(other.objects, name)])
    when: '!contains(["database", "column"], self.object_type) && objects_overlap && disagree'
  - resources: postgresql_default_privileges
    other:
      resources: self
      same:
        other.database: self.database
        other.role: self.role
        other.owner: self.owner
        other.object_type: self.object_type
        other.schema: self.schema
explanation: >-
  postgresql_grant and postgresql_default_privileges do not add to what a role has: each reads all of the role's
  privileges and revokes the rest. A grant without objects covers every object of its type in the schema, so it also
  undoes a wider grant on one table.
evidence:
  - basis: reproduced
    server: postgresql
    note: The two resources are updated in turns.
  - basis: source
    url: https://github.com/cyrilgdn/terraform-provider-postgresql/blob/v1.26.0/postgresql/resource_postgresql_grant.go
    note: >-
      Every write revokes before it grants, and the read compares all privileges of the role on each object.
  - basis: source
    url: https://github.com/cyrilgdn/terraform-provider-postgresql/blob/v1.26.0/postgresql/resource_postgresql_default_privileges.go
    note: Default privileges are written and read in the same way.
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

      resource "postgresql_grant" "connect" {
        database    = "shop"
        role        = postgresql_role.app.name
        object_type = "database"
        privileges  = ["CONNECT"]
      }

      resource "postgresql_grant" "create" {
        database    = "shop"
        role        = postgresql_role.app.name
        object_type = "database"
        privileges  = ["CREATE"]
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

      resource "postgresql_grant" "usage" {
        database    = "shop"
        role        = postgresql_role.app.name
        schema      = "public"
        object_type = "schema"
        privileges  = ["USAGE"]
      }

      resource "postgresql_grant" "create" {
        database    = "shop"
        role        = postgresql_role.app.name
        schema      = "public"
        object_type = "schema"
        privileges  = ["CREATE"]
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

      resource "postgresql_grant" "read" {
        database    = "shop"
        role        = postgresql_role.app.name
        schema      = "public"
        object_type = "table"
        privileges  = ["SELECT"]
      }

      resource "postgresql_grant" "write" {
        database    = "shop"
        role        = postgresql_role.app.name
        schema      = "public"
        object_type = "table"
        objects     = ["orders"]
        privileges  = ["SELECT", "INSERT"]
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

      resource "postgresql_default_privileges" "read" {
        database    = "shop"
        owner       = "postgres"
        role        = postgresql_role.app.name
        schema      = "public"
        object_type = "table"
        privileges  = ["SELECT"]
      }

      resource "postgresql_default_privileges" "write" {
        database    = "shop"
        owner       = "postgres"
        role        = postgresql_role.app.name
        schema      = "public"
        object_type = "table"
        privileges  = ["INSERT"]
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
        object_type = "database"
        privileges  = ["CONNECT", "CREATE"]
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

      resource "postgresql_grant" "read" {
        database    = "shop"
        role        = postgresql_role.app.name
        schema      = "public"
        object_type = "table"
        objects     = ["customers"]
        privileges  = ["SELECT"]
      }

      resource "postgresql_grant" "write" {
        database    = "shop"
        role        = postgresql_role.app.name
        schema      = "public"
        object_type = "table"
        objects     = ["orders"]
        privileges  = ["SELECT", "INSERT"]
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

      resource "postgresql_grant" "all" {
        database    = "shop"
        role        = postgresql_role.app.name
        schema      = "public"
        object_type = "schema"
        privileges  = ["ALL"]
      }

      resource "postgresql_grant" "each" {
        database    = "shop"
        role        = postgresql_role.app.name
        schema      = "public"
        object_type = "schema"
        privileges  = ["CREATE", "USAGE"]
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

      resource "postgresql_default_privileges" "public" {
        database    = "shop"
        owner       = "postgres"
        role        = postgresql_role.app.name
        schema      = "public"
        object_type = "table"
        privileges  = ["SELECT"]
      }

      resource "postgresql_default_privileges" "everywhere" {
        database    = "shop"
        owner       = "postgres"
        role        = postgresql_role.app.name
        object_type = "table"
        privileges  = ["INSERT"]
      }

      resource "postgresql_grant" "read" {
        database    = "shop"
        role        = postgresql_role.app.name
        schema      = "public"
        object_type = "table"
        privileges  = ["SELECT"]
      }
