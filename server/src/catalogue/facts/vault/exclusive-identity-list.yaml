title: An exclusive list removes what a second resource assigns
check: two-owners
when: 'self.exclusive != false && anytrue([for item in other[key] : lacks(value, item)])'
effect: update
message: >-
  Assignments will be removed and added in turns: ${address} is exclusive, so it removes those that ${other_address}
  makes. Set exclusive to false on both, or merge them.
fixes:
  - title: Set exclusive to false on both
    unsafe: >-
      Assignments that are made outside Terraform are no longer removed. The next apply can still remove some, and
      the one after it restores them.
    steps:
      - { set: self.exclusive, to: 'false' }
      - { set: other.exclusive, to: 'false' }
columns: [resources, argument, other]
rows:
  - [vault_identity_group_policies, policies, &group { resources: self, same: { other.group_id: self.group_id } }]
  - [vault_identity_entity_policies, policies, { resources: self, same: { other.entity_id: self.entity_id } }]
  - [vault_identity_group_member_entity_ids, member_entity_ids, *group]
  - [vault_identity_group_member_group_ids, member_group_ids, *group]
explanation: >-
  The resources that assign policies and members are exclusive by default: each reads the whole list of its group or
  entity and removes what it does not name. Several can share one only if all set exclusive to false.
evidence:
  - basis: reproduced
    server: vault
    note: The two resources are updated in turns.
  - basis: source
    url: https://github.com/hashicorp/terraform-provider-vault/blob/v5.9.0/vault/resource_identity_group_policies.go
    note: An exclusive resource stores all of the group's policies.
examples:
  bad:
    - |
      resource "vault_identity_group" "ops" {
        name              = "ops"
        external_policies = true
      }

      resource "vault_identity_group_policies" "read" {
        group_id = vault_identity_group.ops.id
        policies = ["read"]
      }

      resource "vault_identity_group_policies" "deploy" {
        group_id   = vault_identity_group.ops.id
        policies   = ["deploy"]
        exclusive  = false
        depends_on = [vault_identity_group_policies.read]
      }
    - |
      resource "vault_identity_entity" "robot" {
        name              = "robot"
        external_policies = true
      }

      resource "vault_identity_entity_policies" "read" {
        entity_id = vault_identity_entity.robot.id
        policies  = ["read"]
      }

      resource "vault_identity_entity_policies" "deploy" {
        entity_id  = vault_identity_entity.robot.id
        policies   = ["deploy"]
        exclusive  = false
        depends_on = [vault_identity_entity_policies.read]
      }
    - |
      resource "vault_identity_entity" "robot" {
        name = "robot"
      }

      resource "vault_identity_entity" "importer" {
        name = "importer"
      }

      resource "vault_identity_group" "ops" {
        name                       = "ops"
        external_member_entity_ids = true
      }

      resource "vault_identity_group_member_entity_ids" "robot" {
        group_id          = vault_identity_group.ops.id
        member_entity_ids = [vault_identity_entity.robot.id]
      }

      resource "vault_identity_group_member_entity_ids" "importer" {
        group_id          = vault_identity_group.ops.id
        member_entity_ids = [vault_identity_entity.importer.id]
        exclusive         = false
        depends_on        = [vault_identity_group_member_entity_ids.robot]
      }
    - |
      resource "vault_identity_group" "oncall" {
        name = "oncall"
      }

      resource "vault_identity_group" "support" {
        name = "support"
      }

      resource "vault_identity_group" "ops" {
        name                      = "ops"
        external_member_group_ids = true
      }

      resource "vault_identity_group_member_group_ids" "oncall" {
        group_id         = vault_identity_group.ops.id
        member_group_ids = [vault_identity_group.oncall.id]
      }

      resource "vault_identity_group_member_group_ids" "support" {
        group_id         = vault_identity_group.ops.id
        member_group_ids = [vault_identity_group.support.id]
        exclusive        = false
        depends_on       = [vault_identity_group_member_group_ids.oncall]
      }
  good: |
    resource "vault_identity_group" "ops" {
      name              = "ops"
      external_policies = true
    }

    resource "vault_identity_group_policies" "read" {
      group_id  = vault_identity_group.ops.id
      policies  = ["read"]
      exclusive = false
    }

    resource "vault_identity_group_policies" "deploy" {
      group_id  = vault_identity_group.ops.id
      policies  = ["deploy"]
      exclusive = false
    }
