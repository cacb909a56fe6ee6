title: A number of shares counts only at the custom level
check: platform
effect: update
explanation: >-
  At the levels low, normal and high, vSphere ignores the number of shares that it is sent and reports the level's
  own. The level is normal when it is left out.
message: >-
  ${argument} will change in every plan: vSphere ignores it unless the share level is "custom", and reports the
  level's own number. Set the level to "custom", or remove the number.
cases:
  - resources: vsphere_virtual_machine
    argument: cpu_share_count
    let:
      per_cpu: lookup({ low = 500, high = 2000 }, coalesce(self.cpu_share_level, "normal"), 1000)
    when: value > 0 && self.cpu_share_level != "custom" && value != coalesce(self.num_cpus, 1) * per_cpu
    fixes: &cpu
      - title: Set cpu_share_level to "custom"
        unsafe: The number of shares takes effect.
        steps: [{ set: self.cpu_share_level, to: '"custom"' }]
      - &remove
        title: Remove ${argument}
        unsafe: The number of shares that was asked for is given up.
        steps: [{ remove: value }]
  - resources: vsphere_virtual_machine
    argument: memory_share_count
    let:
      per_megabyte: lookup({ low = 5, high = 20 }, coalesce(self.memory_share_level, "normal"), 10)
    when: value > 0 && self.memory_share_level != "custom" && value != coalesce(self.memory, 1024) * per_megabyte
    fixes: &memory
      - title: Set memory_share_level to "custom"
        unsafe: The number of shares takes effect.
        steps: [{ set: self.memory_share_level, to: '"custom"' }]
      - *remove
  # The numbers left out are those that the levels may stand for on a pool.
  - resources: [vsphere_resource_pool, vsphere_vapp_container]
    argument: cpu_shares
    when: self.cpu_share_level != "custom" && !contains([0, 2000, 4000, 8000], value)
    fixes: *cpu
  - resources: [vsphere_resource_pool, vsphere_vapp_container]
    argument: memory_shares
    when: self.memory_share_level != "custom" && !contains([0, 81920, 163840, 327680], value)
    fixes: *memory
evidence:
  - basis: docs
    url: https://github.com/vmware/govmomi/blob/fd06160642a8c3609c0cd86e2bc25f2b4e974631/vim25/types/types.go
    note: >-
      SharesInfo says that the number is ignored unless the level is custom.
  - basis: docs
    url: https://github.com/vmware/govmomi/blob/fd06160642a8c3609c0cd86e2bc25f2b4e974631/vim25/types/enum.go
    note: >-
      SharesLevel gives the numbers that each level stands for on a virtual machine.
  - basis: source
    url: https://github.com/vmware/terraform-provider-vsphere/blob/b45b5b4101a197e4272ae590aaa0c863dbad175a/vsphere/virtual_machine_config_structure.go
    note: >-
      The read stores the reported number, and nothing suppresses the diff.
  - basis: source
    url: https://github.com/vmware/terraform-provider-vsphere/blob/b45b5b4101a197e4272ae590aaa0c863dbad175a/vsphere/resource_vsphere_resource_pool.go
    note: >-
      The same for a pool, whose schema says that the level must be custom.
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

      resource "vsphere_virtual_machine" "db" {
        name             = "db"
        resource_pool_id = "resgroup-1"
        guest_id         = "otherLinux64Guest"
        num_cpus         = 2
        cpu_share_count  = 3000

        disk {
          label = "disk0"
          size  = 20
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

      resource "vsphere_virtual_machine" "db" {
        name               = "db"
        resource_pool_id   = "resgroup-1"
        guest_id           = "otherLinux64Guest"
        memory             = 4096
        memory_share_level = "high"
        memory_share_count = 50000

        disk {
          label = "disk0"
          size  = 20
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

      resource "vsphere_resource_pool" "batch" {
        name                    = "batch"
        parent_resource_pool_id = "resgroup-1"
        cpu_shares              = 500
      }
    - |
      terraform {
        required_providers {
          vsphere = {
            source = "vmware/vsphere"
          }
        }
      }

      resource "vsphere_resource_pool" "batch" {
        name                    = "batch"
        parent_resource_pool_id = "resgroup-1"
        memory_shares           = 500
      }
  good:
    - |
      terraform {
        required_providers {
          vsphere = {
            source = "vmware/vsphere"
          }
        }
      }

      resource "vsphere_virtual_machine" "db" {
        name             = "db"
        resource_pool_id = "resgroup-1"
        guest_id         = "otherLinux64Guest"
        num_cpus         = 2
        cpu_share_count  = 3000
        cpu_share_level  = "custom"

        disk {
          label = "disk0"
          size  = 20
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

      resource "vsphere_virtual_machine" "db" {
        name               = "db"
        resource_pool_id   = "resgroup-1"
        guest_id           = "otherLinux64Guest"
        memory             = 4096
        memory_share_level = "high"
        memory_share_count = 81920

        disk {
          label = "disk0"
          size  = 20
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

      resource "vsphere_resource_pool" "batch" {
        name                    = "batch"
        parent_resource_pool_id = "resgroup-1"
        cpu_shares              = 4000
      }
