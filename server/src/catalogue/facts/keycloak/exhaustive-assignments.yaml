title: An exhaustive assignment removes what another resource assigns
check: two-owners
presence: any
effect: update
explanation: >-
  keycloak_group_roles, keycloak_user_roles and keycloak_user_groups are exhaustive by default, and
  keycloak_group_memberships always is. Each then removes whatever it does not list. Merge the lists, or set
  exhaustive to false on every resource that shares the group or user.
message: >-
  Assignments will be removed and added in turns: ${address} is exhaustive, so it removes those that ${other_address}
  makes. Set exhaustive to false on both, or merge them.
fixes:
  - title: Set exhaustive to false on both
    unsafe: Assignments that are made outside Terraform are no longer removed. Read the next plan, which can still remove some.
    steps:
      - { set: self.exhaustive, to: 'false' }
      - { set: other.exhaustive, to: 'false' }
let:
  removes_some: 'self.exhaustive != false && anytrue([for id in other[key] : lacks(value, id)])'
cases:
  - resources: keycloak_group_roles
    argument: role_ids
    other:
      resources: self
      same: { other.group_id: self.group_id }
    when: removes_some
  - resources: keycloak_user_roles
    argument: role_ids
    other:
      resources: self
      same: { other.user_id: self.user_id }
    when: removes_some
  - resources: keycloak_user_groups
    argument: group_ids
    other:
      resources: self
      same: { other.user_id: self.user_id }
    when: removes_some
  - resources: keycloak_group_memberships
    argument: members
    other:
      resources: self
      same: { other.group_id: self.group_id }
    when: differs(value, other.members)
    message: >-
      Members will leave and rejoin the group in turns: ${address} and ${other_address} each remove those that only
      the other lists. Merge them into one resource.
    fixes: []
evidence:
  - basis: docs
    url: https://github.com/keycloak/terraform-provider-keycloak/blob/05accfd870fa7e948f961a4799928e2347f84efa/docs/resources/group_roles.md
    note: >-
      Several resources can share a group only when exhaustive is false.
  - basis: source
    url: https://github.com/keycloak/terraform-provider-keycloak/blob/05accfd870fa7e948f961a4799928e2347f84efa/provider/resource_keycloak_user_roles.go
    note: >-
      exhaustive defaults to true, and the read then stores all of the user's roles. Group roles and user groups are
      read alike.
  - basis: source
    url: https://github.com/keycloak/terraform-provider-keycloak/blob/05accfd870fa7e948f961a4799928e2347f84efa/provider/resource_keycloak_group_memberships.go
    note: >-
      The read stores all members of the group.
examples:
  bad:
    - |
      terraform {
        required_providers {
          keycloak = {
            source = "keycloak/keycloak"
          }
        }
      }

      resource "keycloak_group_roles" "read" {
        realm_id = "shop"
        group_id = "staff-id"
        role_ids = ["reader-id"]
      }

      resource "keycloak_group_roles" "write" {
        realm_id = "shop"
        group_id = "staff-id"
        role_ids = ["writer-id"]
      }
    - |
      terraform {
        required_providers {
          keycloak = {
            source = "keycloak/keycloak"
          }
        }
      }

      resource "keycloak_user_roles" "all" {
        realm_id = "shop"
        user_id  = "robot-id"
        role_ids = ["reader-id"]
      }

      resource "keycloak_user_roles" "extra" {
        realm_id   = "shop"
        user_id    = "robot-id"
        role_ids   = ["writer-id"]
        exhaustive = false
      }
    - |
      terraform {
        required_providers {
          keycloak = {
            source = "keycloak/keycloak"
          }
        }
      }

      resource "keycloak_user_groups" "robot" {
        for_each  = toset(["staff-id", "admins-id"])
        realm_id  = "shop"
        user_id   = "robot-id"
        group_ids = [each.key]
      }
    - |
      terraform {
        required_providers {
          keycloak = {
            source = "keycloak/keycloak"
          }
        }
      }

      resource "keycloak_group_memberships" "staff" {
        for_each = toset(["robot", "importer"])
        realm_id = "shop"
        group_id = "staff-id"
        members  = [each.key]
      }
    - |
      terraform {
        required_providers {
          keycloak = {
            source = "keycloak/keycloak"
          }
        }
      }

      resource "keycloak_user_roles" "all" {
        realm_id = "shop"
        user_id  = "robot-id"
        role_ids = []
      }

      resource "keycloak_user_roles" "extra" {
        realm_id   = "shop"
        user_id    = "robot-id"
        role_ids   = ["writer-id"]
        exhaustive = false
      }
  good:
    - |
      terraform {
        required_providers {
          keycloak = {
            source = "keycloak/keycloak"
          }
        }
      }

      resource "keycloak_group_roles" "read" {
        realm_id   = "shop"
        group_id   = "staff-id"
        role_ids   = ["reader-id"]
        exhaustive = false
      }

      resource "keycloak_group_roles" "write" {
        realm_id   = "shop"
        group_id   = "staff-id"
        role_ids   = ["writer-id"]
        exhaustive = false
      }
    - |
      terraform {
        required_providers {
          keycloak = {
            source = "keycloak/keycloak"
          }
        }
      }

      resource "keycloak_user_roles" "all" {
        realm_id = "shop"
        user_id  = "robot-id"
        role_ids = ["reader-id", "writer-id"]
      }

      resource "keycloak_user_roles" "extra" {
        realm_id   = "shop"
        user_id    = "robot-id"
        role_ids   = ["writer-id"]
        exhaustive = false
      }
