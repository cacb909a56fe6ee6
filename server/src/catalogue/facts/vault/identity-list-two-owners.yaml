title: A group or entity removes the policies and members that another resource adds
check: two-owners
presence: any
let:
  flag: '"external_${key}"'
  # Vault, and not the provider, keeps the members of an external group.
  owns_list: self[flag] != true && (key == "policies" || self.type != "external")
  drops_theirs: '(!isset(value) && isset(other[key])) || anytrue([for item in other[key] : lacks(value, item)])'
  loses_its_own: other.exclusive != false && differs(concat(value), other[key])
when: owns_list && (drops_theirs || loses_its_own)
effect: update
message: >-
  What ${other_address} assigns will be removed and added in turns: ${address} takes ${argument} as the whole list,
  even when it is left out. Set external_${argument} to true, and assign them only through the other resource.
fixes:
  - title: Set ${flag} to true
    when: '!isset(value)'
    safe: true
    steps:
      - { set: 'self[flag]', to: 'true' }
  - title: Move ${key} to ${other_address}
    when: isset(value)
    unsafe: The items of both lists are then assigned at the same time.
    steps:
      - { set: 'other[key]', to: 'distinct(concat(other[key], value))' }
      - { remove: value }
      - { set: 'self[flag]', to: 'true' }
  - ignore
cases:
  - resources: vault_identity_group
    argument: policies
    other: { resources: vault_identity_group_policies, same: { other.group_id: ref.id } }
  - resources: vault_identity_entity
    argument: policies
    other: { resources: vault_identity_entity_policies, same: { other.entity_id: ref.id } }
  - resources: vault_identity_group
    argument: member_entity_ids
    other: { resources: vault_identity_group_member_entity_ids, same: { other.group_id: ref.id } }
  - resources: vault_identity_group
    argument: member_group_ids
    other: { resources: vault_identity_group_member_group_ids, same: { other.group_id: ref.id } }
explanation: >-
  vault_identity_group and vault_identity_entity own their lists unless external_policies,
  external_member_entity_ids or external_member_group_ids says otherwise. Setting exclusive to false on the other
  resource does not help. Access is lost on every other apply.
evidence:
  - basis: reproduced
    server: vault
    note: One plan empties the list and the next fills it.
  - basis: source
    url: https://github.com/hashicorp/terraform-provider-vault/blob/v5.9.0/vault/resource_identity_group.go
    note: Each list's diff is suppressed only by its external flag, or for members by the type external.
examples:
  bad:
    - |
      resource "vault_identity_group" "ops" {
        name = "ops"
      }

      resource "vault_identity_group_policies" "deploy" {
        group_id  = vault_identity_group.ops.id
        policies  = ["deploy"]
        exclusive = false
      }
    - |
      resource "vault_identity_group" "ops" {
        name     = "ops"
        policies = ["read"]
      }

      resource "vault_identity_group_policies" "deploy" {
        group_id = vault_identity_group.ops.id
        policies = ["deploy"]
      }
    - |
      resource "vault_identity_entity" "robot" {
        name = "robot"
      }

      resource "vault_identity_entity_policies" "deploy" {
        entity_id = vault_identity_entity.robot.id
        policies  = ["deploy"]
      }
    - |
      resource "vault_identity_entity" "robot" {
        name = "robot"
      }

      resource "vault_identity_group" "ops" {
        name = "ops"
      }

      resource "vault_identity_group_member_entity_ids" "robot" {
        group_id          = vault_identity_group.ops.id
        member_entity_ids = [vault_identity_entity.robot.id]
        exclusive         = false
      }
    - |
      resource "vault_identity_group" "oncall" {
        name = "oncall"
      }

      resource "vault_identity_group" "ops" {
        name = "ops"
      }

      resource "vault_identity_group_member_group_ids" "oncall" {
        group_id         = vault_identity_group.ops.id
        member_group_ids = [vault_identity_group.oncall.id]
      }
  good:
    - |
      resource "vault_identity_group" "ops" {
        name              = "ops"
        external_policies = true
      }

      resource "vault_identity_group_policies" "deploy" {
        group_id  = vault_identity_group.ops.id
        policies  = ["deploy"]
        exclusive = false
      }
    - |
      resource "vault_identity_entity" "robot" {
        name = "robot"
      }

      resource "vault_identity_group" "ops" {
        name                       = "ops"
        policies                   = ["read"]
        external_member_entity_ids = true
      }

      resource "vault_identity_group_member_entity_ids" "robot" {
        group_id          = vault_identity_group.ops.id
        member_entity_ids = [vault_identity_entity.robot.id]
      }
    - |
      resource "vault_identity_group" "ops" {
        name     = "ops"
        policies = ["deploy", "read"]
      }

      resource "vault_identity_group_policies" "deploy" {
        group_id  = vault_identity_group.ops.id
        policies  = ["deploy"]
        exclusive = false
      }
