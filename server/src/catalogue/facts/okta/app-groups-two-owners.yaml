title: okta_app_group_assignments removes groups that another resource assigns
check: two-owners
resources: okta_app_group_assignments
argument: group
presence: any
versions: { from: 4.6.0, whenOpen: true }
effect: update
explanation: >-
  The resource reads every group that is assigned to the application, and unassigns those that it does not list. Use
  one for each application, with a dynamic block in place of for_each, or use only okta_app_group_assignment.
message: >-
  Groups will lose and regain the application in turns: ${address} unassigns every group that it does not list, and
  ${other_address} assigns others. Assign all groups in one resource.
cases:
  - other:
      resources: self
      same: { other.app_id: self.app_id }
    when: >-
      differs([for g in self.group : g.id], [for g in other.group : g.id])
    fixes:
      - title: Merge ${other_address} into this resource
        unsafe: The groups of both lists keep the application, and the other resource leaves the state.
        steps: [{ absorb: [group] }, { forget: other }]
  - other:
      resources: [okta_app_group_assignment]
      same: { other.app_id: self.app_id }
    when: >-
      lacks([for g in self.group : g.id], other.group_id)
    fixes:
      - title: List the group here too
        unsafe: The group keeps the application for good.
        steps:
          - addBlock: self.group
            with: { id: other.group_id, priority: other.priority, profile: other.profile }
      - ignore
evidence:
  - basis: docs
    url: https://github.com/okta/terraform-provider-okta/blob/e59c130b0b6e4b9f76aacbba437515cd5e95cc71/docs/resources/app_group_assignments.md
    note: >-
      Explains that several instances for one application never converge.
  - basis: source
    url: https://github.com/okta/terraform-provider-okta/blob/e59c130b0b6e4b9f76aacbba437515cd5e95cc71/okta/services/idaas/resource_okta_app_group_assignments.go
    note: >-
      syncGroups adds every other assigned group to the state, as it has since 4.6.0.
examples:
  bad:
    - |
      terraform {
        required_providers {
          okta = {
            source = "okta/okta"
          }
        }
      }

      resource "okta_app_group_assignments" "staff" {
        app_id = "0oa1wiki"

        group {
          id = "00g1staff"
        }
      }

      resource "okta_app_group_assignments" "guests" {
        app_id = "0oa1wiki"

        group {
          id = "00g2guests"
        }
      }
    - |
      terraform {
        required_providers {
          okta = {
            source = "okta/okta"
          }
        }
      }

      resource "okta_app_group_assignments" "staff" {
        app_id = "0oa1wiki"

        group {
          id = "00g1staff"
        }
      }

      resource "okta_app_group_assignment" "guests" {
        app_id   = "0oa1wiki"
        group_id = "00g2guests"
      }
    - |
      terraform {
        required_providers {
          okta = {
            source = "okta/okta"
          }
        }
      }

      resource "okta_app_group_assignments" "staff" {
        app_id = "0oa1wiki"
      }

      resource "okta_app_group_assignment" "guests" {
        app_id   = "0oa1wiki"
        group_id = "00g2guests"
      }
  good:
    - |
      terraform {
        required_providers {
          okta = {
            source = "okta/okta"
          }
        }
      }

      resource "okta_app_group_assignments" "staff" {
        app_id = "0oa1wiki"

        group {
          id = "00g1staff"
        }

        group {
          id = "00g2guests"
        }
      }
    - |
      terraform {
        required_providers {
          okta = {
            source = "okta/okta"
          }
        }
      }

      resource "okta_app_group_assignments" "staff" {
        app_id = "0oa1wiki"

        group {
          id = "00g1staff"
        }
      }

      resource "okta_app_group_assignment" "guests" {
        app_id   = "0oa2shop"
        group_id = "00g2guests"
      }
