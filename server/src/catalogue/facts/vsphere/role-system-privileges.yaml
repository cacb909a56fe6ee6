title: A role's System privileges are never read back
check: write-only
resources: vsphere_role
argument: role_privileges[]
oneOf: [System.Anonymous, System.Read, System.View]
changes: [role_privileges]
effect: update
message: >-
  ${quote(value)} will be added in every plan: the provider leaves System privileges out when it reads a role. Remove
  it; vSphere gives it to every role.
explanation: >-
  vSphere adds System.Anonymous, System.Read and System.View to every role, so the provider drops them from what it
  reads. A list that was copied from an existing role has them, and never matches.
fixes:
  - title: Remove ${quote(value)}
    safe: true
    steps: [{ remove: value }]
evidence:
  - basis: source
    url: https://github.com/vmware/terraform-provider-vsphere/blob/b45b5b4101a197e4272ae590aaa0c863dbad175a/vsphere/resource_vsphere_role.go
    note: >-
      getRoleByID drops the privileges that start with System, and privilegesDiffCheck overlooks only the order.
examples:
  bad: |
    terraform {
      required_providers {
        vsphere = {
          source = "vmware/vsphere"
        }
      }
    }

    resource "vsphere_role" "operator" {
      name            = "operator"
      role_privileges = ["System.Read", "VirtualMachine.Interact.PowerOn"]
    }
  good: |
    terraform {
      required_providers {
        vsphere = {
          source = "vmware/vsphere"
        }
      }
    }

    resource "vsphere_role" "operator" {
      name            = "operator"
      role_privileges = ["VirtualMachine.Interact.PowerOn", "Global.SystemTag"]
    }
