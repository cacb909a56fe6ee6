title: OpenNebula overwrites the format of a volatile disk
check: platform
resources: opennebula_virtual_machine
argument: disk.volatile_format
versions: { from: 0.4.0, whenOpen: true }
changes: [disk]
effect: update
explanation: >-
  OpenNebula gives a volatile fs disk the driver of the system datastore, if that has one (vcenter on vCenter; by default
  raw on Ceph and LVM, and qcow2 on qcow2 datastores), and a swap disk always raw. The provider recognises its disks by
  their configured values, finds no match, and attaches another disk at every apply. An empty format matches anything;
  the provider refuses "vcenter" as a format. Set platform.opennebula to your datastore's driver, or to none.
fixes:
  - title: Remove volatile_format
    unsafe: On a machine that settles today, changing the argument detaches the disk.
    steps: [{ remove: value }]
  - ignore
cases:
  - when: block.volatile_type == "swap" && value == "qcow2"
    message: >-
      Another disk will be attached at every apply: OpenNebula makes every swap disk raw, so the provider does not
      recognise this one. Remove volatile_format.
  - let:
      asks_for_vcenter(rule): matches(sketch(rule), "(?i)vcenter") && !matches(sketch(rule), "(?i)!=[^a-z]*vcenter")
      scheduled_on_vcenter: asks_for_vcenter(self.sched_requirements) || asks_for_vcenter(self.sched_ds_requirements)
      signs_of_vcenter: >-
        contains([for disk in self.disk : disk.driver], "vcenter") || contains(providers, "vsphere") ||
        scheduled_on_vcenter
      on_vcenter: platform.opennebula == "vcenter" || (platform.opennebula == null && signs_of_vcenter)
    when: block.volatile_type == "fs" && value != "" && on_vcenter
    message: >-
      Another disk will be attached at every apply: on vCenter, OpenNebula overwrites the format with "vcenter", so the
      provider does not recognise this one. Remove volatile_format.
  - when: >-
      block.volatile_type == "fs" && value != "" && contains(["raw", "qcow2"], platform.opennebula)
      && value != platform.opennebula
    message: >-
      Another disk will be attached at every apply: the system datastore overwrites the format with
      ${quote(platform.opennebula)}, so the provider does not recognise this one. Remove volatile_format.
  - when: block.volatile_type == "fs" && sketch(value) != "" && platform.opennebula == null
    severity: info
    message: >-
      Another disk will be attached at every apply if the system datastore has another driver than ${quote(value)}, as on
      vCenter. Remove volatile_format, or set platform.opennebula in .steadyplan.json.
evidence:
  - basis: source
    url: https://github.com/OpenNebula/terraform-provider-opennebula/blob/509b8158fa5c397d41fb687ed68334c166ff8e3c/opennebula/resource_opennebula_virtual_machine.go
    note: matchDisk compares the configured format with the one read back, unless it is empty.
  - basis: source
    url: https://github.com/OpenNebula/one/blob/release-6.8.0/src/datastore/Datastore.cc
    note: disk_attribute gives an fs disk the datastore's driver, and a swap disk raw.
examples:
  bad:
    - |
      terraform {
        required_providers {
          opennebula = {
            source  = "OpenNebula/opennebula"
            version = "1.5.0"
          }
        }
      }

      resource "opennebula_virtual_machine" "worker" {
        name = "worker"

        disk {
          volatile_type   = "swap"
          volatile_format = "qcow2"
          size            = 4096
        }
      }
    - |
      resource "opennebula_virtual_machine" "worker" {
        name = "worker"

        disk {
          volatile_type   = "fs"
          volatile_format = "raw"
          size            = 4096
          driver          = "vcenter"
        }
      }
    - |
      resource "opennebula_virtual_machine" "worker" {
        name = "worker"

        disk {
          volatile_type   = "fs"
          volatile_format = "qcow2"
          size            = 4096
        }
      }
    - .steadyplan.json: '{ "platform": { "opennebula": "raw" } }'
      main.tf: |
        resource "opennebula_virtual_machine" "worker" {
          name = "worker"

          disk {
            volatile_type   = "fs"
            volatile_format = "qcow2"
            size            = 4096
          }
        }
  good:
    - |
      terraform {
        required_providers {
          opennebula = {
            source  = "OpenNebula/opennebula"
            version = "1.5.0"
          }
        }
      }

      resource "opennebula_virtual_machine" "worker" {
        name = "worker"

        disk {
          volatile_type   = "swap"
          volatile_format = "raw"
          size            = 4096
        }
      }
    - .steadyplan.json: '{ "platform": { "opennebula": "qcow2" } }'
      main.tf: |
        resource "opennebula_virtual_machine" "worker" {
          name = "worker"

          disk {
            volatile_type   = "fs"
            volatile_format = "qcow2"
            size            = 4096
          }
        }
