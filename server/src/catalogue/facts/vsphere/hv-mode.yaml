title: vSphere 8 does not report hv_mode and ept_rvi_mode back
check: default-echo
resources: vsphere_virtual_machine
argument: [hv_mode, ept_rvi_mode]
once: true
effect: reboot
explanation: >-
  vSphere 8 reports both settings as empty, and a change to either reboots the machine. Before 2.8.2 the provider gives
  them the defaults hvAuto and automatic, so every machine on vSphere 8 is affected; later, only one that sets them.
  vSphere 7 reports them back, and there 2.8.0 alone, which has no defaults, has the mirror fault. The Crossplane package
  ankasoftco/provider-vsphere:v0.1.0 embeds provider 2.5.1 and has no initProvider, so no change to a manifest cures it.
  Set platform.vsphere to 7 or 8 to say which you run.
cases:
  - versions: { from: 2.8.0, fixed: 2.8.2 }
    when: exact_version == "2.8.0" && platform.vsphere != "8"
    message: >-
      On vSphere 7 the machine will reboot at every apply: vSphere reports hv_mode and ept_rvi_mode, and vsphere 2.8.0
      tries to clear them. Upgrade to 2.8.2.
    fixes:
      - upgrade
      - &ignore
        title: Add hv_mode and ept_rvi_mode to ignore_changes
        unsafe: That hides real drift too, and later edits of the values.
        steps: [{ ignore: [self.hv_mode, self.ept_rvi_mode] }]
  - versions: { fixed: 2.8.2 }
    presence: any
    when: platform.vsphere != "7" && (exact_version != "2.8.0" || value != null)
    message: >-
      On vSphere 8 the machine will reboot at every apply: vSphere reports hv_mode and ept_rvi_mode as empty, and
      ${version} sets them again. Upgrade to 2.8.2, and leave both out.
    fixes: [upgrade, *ignore]
    crossplane:
      message: >-
        On vSphere 8 the machine will reboot without end: vSphere reports hvMode and eptRviMode as empty, and the
        package embeds ${version}, which sets them again. No change to this manifest helps; use a package built on
        provider 2.8.2 or later.
  - presence: set
    when: platform.vsphere == "8"
    message: >-
      The machine will reboot at every apply: vSphere 8 reports ${key} as empty, so the provider sets it again. Remove
      it.
    fixes:
      - &remove
        title: Remove hv_mode and ept_rvi_mode
        unsafe: On vSphere 7 they take effect, and a new machine would be made without them.
        steps: [{ remove: self.hv_mode }, { remove: self.ept_rvi_mode }]
      - *ignore
  - presence: set
    when: platform.vsphere != "7"
    severity: info
    message: >-
      If this runs on vSphere 8, the machine will reboot at every apply: that release reports ${key} as empty. Remove
      it, or set platform.vsphere to 7 in .steadyplan.json.
    fixes: [*remove, *ignore]
    crossplane:
      message: >-
        If this runs on vSphere 8, the machine will reboot without end: that release reports ${key} as empty. Leave it
        out, and use a package built on provider 2.8.2 or later.
evidence:
  - basis: source
    url: https://github.com/vmware/terraform-provider-vsphere/commit/31ab7e56f2c0e23144f2691215e2d22c4e6a2db6
    note: Drops the defaults and makes both arguments computed. The changelog lists it under 2.8.2.
  - basis: source
    url: https://github.com/ankasoftco/provider-vsphere/blob/0833de1b1cfbb8883d646b54249f58710ca3d057/Makefile
    note: The Crossplane package is built on provider 2.5.1.
  - basis: report
    url: https://github.com/vmware/terraform-provider-vsphere/issues/1902
    note: Both arguments are planned again after every apply on vSphere 8.
  - basis: report
    url: https://github.com/vmware/terraform-provider-vsphere/issues/2193
    note: The same two arguments differ in every plan with 2.8.0.
examples:
  bad:
    - |
      terraform {
        required_providers {
          vsphere = {
            source  = "hashicorp/vsphere"
            version = "2.5.1"
          }
        }
      }

      resource "vsphere_virtual_machine" "appliance" {
        name             = "appliance"
        resource_pool_id = "resgroup-8"
      }
    - |
      terraform {
        required_providers {
          vsphere = {
            source  = "hashicorp/vsphere"
            version = "2.8.0"
          }
        }
      }

      resource "vsphere_virtual_machine" "appliance" {
        name             = "appliance"
        resource_pool_id = "resgroup-8"
      }
    - |
      terraform {
        required_providers {
          vsphere = {
            source  = "vmware/vsphere"
            version = "2.15.0"
          }
        }
      }

      resource "vsphere_virtual_machine" "appliance" {
        name             = "appliance"
        resource_pool_id = "resgroup-8"
        hv_mode          = "hvAuto"
      }
    - machine.yaml: |
        apiVersion: virtualmachine.crossplane.io/v1alpha1
        kind: VSphereVirtualMachine
        metadata:
          name: appliance
        spec:
          forProvider:
            name: appliance
    - .steadyplan.json: '{ "platform": { "vsphere": "8" } }'
      main.tf: |
        resource "vsphere_virtual_machine" "appliance" {
          name             = "appliance"
          resource_pool_id = "resgroup-8"
          ept_rvi_mode     = "automatic"
        }
    - machine.yaml: |
        apiVersion: pkg.crossplane.io/v1
        kind: Provider
        metadata:
          name: provider-vsphere
        spec:
          package: example/provider-vsphere:v1.0.0
        ---
        apiVersion: virtualmachine.crossplane.io/v1alpha1
        kind: VSphereVirtualMachine
        metadata:
          name: appliance
        spec:
          forProvider:
            name: appliance
            hvMode: hvAuto
  good:
    - |
      terraform {
        required_providers {
          vsphere = {
            source  = "hashicorp/vsphere"
            version = "2.8.2"
          }
        }
      }

      resource "vsphere_virtual_machine" "appliance" {
        name             = "appliance"
        resource_pool_id = "resgroup-8"
      }
    - |
      resource "vsphere_virtual_machine" "appliance" {
        name             = "appliance"
        resource_pool_id = "resgroup-8"
      }
    - .steadyplan.json: '{ "platform": { "vsphere": "7" } }'
      main.tf: |
        terraform {
          required_providers {
            vsphere = {
              source  = "hashicorp/vsphere"
              version = "2.5.1"
            }
          }
        }

        resource "vsphere_virtual_machine" "appliance" {
          name             = "appliance"
          resource_pool_id = "resgroup-8"
        }
