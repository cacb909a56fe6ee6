title: One vsphere_entity_permissions owns all permissions on its entity
check: two-owners
resources: vsphere_entity_permissions
argument: permissions
other:
  resources: self
  same: { other.entity_id: self.entity_id, other.entity_type: self.entity_type }
effect: update
explanation: >-
  The resource reads every permission that is set directly on the entity, and removes those that it does not list. Use
  one resource for each entity, with a dynamic block in place of for_each.
cases:
  - let:
      holders(resource): '[for p in resource.permissions : lower(p.user_or_group)]'
    when: differs(holders(self), holders(other))
    message: >-
      Permissions will be revoked and granted in turns: ${address} and ${other_address} each remove those that only the
      other lists. Merge them into one resource.
    fixes:
      - title: Merge ${other_address} into this resource
        unsafe: Everyone in either list keeps the permission for good, and the other resource leaves the state.
        steps: [{ absorb: [permissions] }, { forget: other }]
  - let:
      grants(resource): '[for p in resource.permissions : { holder = lower(p.user_or_group), role = p.role_id }]'
    when: differs(grants(self), grants(other))
    message: >-
      A permission will change its role in turns: ${address} and ${other_address} give one user or group different
      roles. Keep one of the two resources.
evidence:
  - basis: source
    url: https://github.com/vmware/terraform-provider-vsphere/blob/b45b5b4101a197e4272ae590aaa0c863dbad175a/vsphere/resource_vsphere_entity_permissions.go
    note: >-
      The read stores all of the entity's own permissions, and the update removes the stored ones that are not
      configured. permissionsDiffSuppressFunc compares the roles too.
examples:
  bad:
    - |
      terraform {
        required_providers {
          vsphere = {
            source = "vmware/vsphere"
          }
        }
      }

      resource "vsphere_entity_permissions" "operators" {
        entity_id   = "group-v10"
        entity_type = "Folder"

        permissions {
          user_or_group = "example\\operators"
          is_group      = true
          propagate     = true
          role_id       = "101"
        }
      }

      resource "vsphere_entity_permissions" "auditors" {
        entity_id   = "group-v10"
        entity_type = "Folder"

        permissions {
          user_or_group = "example\\auditors"
          is_group      = true
          propagate     = true
          role_id       = "102"
        }
      }
    - |
      terraform {
        required_providers {
          vsphere = {
            source = "vmware/vsphere"
          }
        }
      }

      resource "vsphere_entity_permissions" "operators" {
        entity_id   = "group-v10"
        entity_type = "Folder"

        permissions {
          user_or_group = "example\\operators"
          is_group      = true
          propagate     = true
          role_id       = "101"
        }
      }

      resource "vsphere_entity_permissions" "auditors" {
        entity_id   = "group-v10"
        entity_type = "Folder"

        permissions {
          user_or_group = "example\\operators"
          is_group      = true
          propagate     = true
          role_id       = "102"
        }
      }
  good: |
    terraform {
      required_providers {
        vsphere = {
          source = "vmware/vsphere"
        }
      }
    }

    resource "vsphere_entity_permissions" "operators" {
      entity_id   = "group-v10"
      entity_type = "Folder"

      permissions {
        user_or_group = "example\\operators"
        is_group      = true
        propagate     = true
        role_id       = "101"
      }

      permissions {
        user_or_group = "example\\auditors"
        is_group      = true
        propagate     = true
        role_id       = "102"
      }
    }
