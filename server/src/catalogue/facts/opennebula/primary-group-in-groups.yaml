title: A user's primary group is not read back in groups
check: write-only
resources: opennebula_user
argument: groups[]
versions: { from: 0.3.0, whenOpen: true }
# With no other group the read leaves the argument as it was.
when: value == coalesce(self.primary_group, 0) && length(distinct(self.groups)) > 1
changes: [groups]
effect: update
message: >-
  Group ${value} will be added in every plan: it is the primary group, which the provider leaves out when it reads
  groups. Remove it from groups.
explanation: >-
  groups holds only the secondary groups. The user is a member of the primary group anyway, which is group 0
  unless primary_group is set.
fixes:
  - title: Remove ${value} from groups
    safe: true
    steps: [{ remove: value }]
evidence:
  - basis: source
    url: https://github.com/OpenNebula/terraform-provider-opennebula/blob/509b8158fa5c397d41fb687ed68334c166ff8e3c/opennebula/resource_opennebula_user.go
    note: >-
      flattenUserGroups skips the primary group, and stores the rest if there are any.
examples:
  bad:
    - |
      terraform {
        required_providers {
          opennebula = {
            source = "OpenNebula/opennebula"
          }
        }
      }

      resource "opennebula_user" "ci" {
        name          = "ci"
        password      = "example"
        primary_group = 100
        groups        = [100, 101]
      }
    - |
      terraform {
        required_providers {
          opennebula = {
            source = "OpenNebula/opennebula"
          }
        }
      }

      resource "opennebula_user" "ci" {
        name     = "ci"
        password = "example"
        groups   = [0, 101]
      }
  good:
    - |
      terraform {
        required_providers {
          opennebula = {
            source = "OpenNebula/opennebula"
          }
        }
      }

      resource "opennebula_user" "ci" {
        name          = "ci"
        password      = "example"
        primary_group = 100
        groups        = [101]
      }
    - |
      terraform {
        required_providers {
          opennebula = {
            source = "OpenNebula/opennebula"
          }
        }
      }

      resource "opennebula_user" "ci" {
        name          = "ci"
        password      = "example"
        primary_group = 100
        groups        = [100]
      }
