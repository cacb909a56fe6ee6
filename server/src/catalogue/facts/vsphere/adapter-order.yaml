title: A host reports the adapters of a virtual switch in its own order
check: order
resources: vsphere_host_virtual_switch
argument: network_adapters
natural: true
effect: update
explanation: >-
  Before 2.13.0 the provider keeps the adapters as an ordered list and stores whatever order the host reports. Where
  the two differ, every plan reorders the list, and the apply can fail on the host. Hosts mostly report in natural
  order, so sorting is a good guess. One is known to have answered in reverse, so the upgrade is the cure. active_nics
  and standby_nics are the failover order, and are never sorted.
cases:
  - versions: { fixed: 2.13.0, whenOpen: true }
    message: >-
      network_adapters will be reordered in every plan: ${version} stores the order that the host reports. Sorting the
      list is a good guess at that order; the cure is to upgrade to 2.13.0, which ignores it.
    fixes:
      - title: Sort the adapters
        safe: true
        steps: [{ sort: value }]
      - upgrade
      - ignore
    crossplane:
      message: >-
        The switch will be updated at every reconcile: ${version} stores the adapters in the order that the host
        reports. Sorting them is a good guess at that order; the cure is a package built on provider 2.13.0 or later.
  - versions: { fixed: 2.13.0 }
    sortBy: 'null'
    when: length(value) > 1
    severity: info
    message: >-
      network_adapters will be reordered in every plan if the host reports them in another order, which ${version}
      stores. Upgrade to 2.13.0, which ignores the order.
    fixes: [upgrade, ignore]
    crossplane:
      message: >-
        The switch will be updated at every reconcile if the host reports the adapters in another order, which
        ${version} stores. The cure is a package built on provider 2.13.0 or later.
evidence:
  - basis: source
    url: https://github.com/vmware/terraform-provider-vsphere/commit/87d48e0830ca3c8b273455b1ea9ddbc8b040beae
    note: Makes the provider ignore the order of network_adapters. The changelog lists it under 2.13.0.
  - basis: report
    url: https://github.com/vmware/terraform-provider-vsphere/issues/1503
    note: A sorted list is reordered in every plan, because the host answers in reverse.
  - basis: report
    url: https://github.com/vmware/terraform-provider-vsphere/pull/2388
    note: vCenter may rearrange the adapters, as after maintenance mode.
examples:
  bad:
    - |
      terraform {
        required_providers {
          vsphere = {
            source  = "hashicorp/vsphere"
            version = "2.12.0"
          }
        }
      }

      resource "vsphere_host_virtual_switch" "uplink" {
        name             = "vSwitch1"
        host_system_id   = "host-10"
        network_adapters = ["vmnic10", "vmnic2"]
        active_nics      = ["vmnic10", "vmnic2"]
      }
    - switch.yaml: |
        apiVersion: networking.crossplane.io/v1alpha1
        kind: VSphereHostVirtualSwitch
        metadata:
          name: uplink
        spec:
          forProvider:
            networkAdapters:
              - vmnic4 # the spare
              - vmnic1
    - |
      terraform {
        required_providers {
          vsphere = {
            source  = "hashicorp/vsphere"
            version = "2.12.0"
          }
        }
      }

      resource "vsphere_host_virtual_switch" "uplink" {
        name             = "vSwitch1"
        host_system_id   = "host-10"
        network_adapters = ["vmnic2", "vmnic10"]
        active_nics      = ["vmnic2", "vmnic10"]
      }
    - switch.yaml: |
        apiVersion: networking.crossplane.io/v1alpha1
        kind: VSphereHostVirtualSwitch
        metadata:
          name: uplink
        spec:
          forProvider:
            networkAdapters: [vmnic1, vmnic4]
  good:
    - |
      terraform {
        required_providers {
          vsphere = {
            source  = "vmware/vsphere"
            version = "2.13.0"
          }
        }
      }

      resource "vsphere_host_virtual_switch" "uplink" {
        name             = "vSwitch1"
        host_system_id   = "host-10"
        network_adapters = ["vmnic10", "vmnic2"]
        active_nics      = ["vmnic10", "vmnic2"]
      }
    - |
      resource "vsphere_host_virtual_switch" "uplink" {
        name             = "vSwitch1"
        host_system_id   = "host-10"
        network_adapters = ["vmnic2", "vmnic10"]
        active_nics      = ["vmnic10", "vmnic2"]
      }
