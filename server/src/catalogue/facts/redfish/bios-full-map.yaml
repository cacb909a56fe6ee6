title: A full BIOS map holds values that the machine changes by itself
check: outside-owner
resources: redfish_bios
argument: attributes
versions: { from: 0.2.0, whenOpen: true }
let:
  identity: '"System(ModelName|BiosVersion|ServiceTag|Manufacturer|CpldVersion|MeVersion)|SysMfrContactInfo"'
  processors: '"Proc[0-9](Brand|Id|L2Cache|L3Cache|Microcode|NumCores)|Proc(64bit|BusSpeed|CoreSpeed)|AesNi"'
  devices: '"SysMem(Size|Speed|Type|Volt)|VideoMem|CurrentEmbVideoState|SataPort[A-Z](Capacity|DriveType|Model)"'
  firmware: '"UefiComplianceVersion|Tpm(Firmware|Info|Status)"'
  read_only(name): matches(name, format("^(%s|%s|%s|%s)$", identity, processors, devices, firmware))
stored: '[for name in knownkeys(value) : name if read_only(name)]'
effect: update
explanation: >-
  From 0.2.0 a partial map settles, and a full one is the hazard. It puts hundreds of values under management, among
  them ones that cannot be written, such as SystemBiosVersion, which differs for ever after the next firmware update. A
  merge over the data source is read again at each plan, so it is milder: it pins the old value of every setting that
  the BIOS derives from the one being changed. Name only the attributes that you set.
cases:
  - when: contains(merged(value), "data.redfish_bios.attributes")
    message: >-
      Settings that the BIOS derives will keep differing: this map takes in all of the data source's attributes, and so
      pins their old values. Only 0.1.0 needed that. Keep just the keys that you change.
    fixes:
      - title: Keep only the changed keys
        safe: true
        steps: [{ unmerge: value, reference: data.redfish_bios.attributes }]
      - title: Keep only the changed keys that can be written
        safe: true
        when: length(stored) > 0
        steps: [{ unmerge: value, reference: data.redfish_bios.attributes }, { removeKeys: value, keys: stored }]
  - when: length(stored) > 0
    message: >-
      attributes will differ for ever once the firmware or the hardware changes: the BIOS sets ${quote(stored)} itself,
      and refuses to write them. Remove those keys.
    fixes:
      - title: Remove the read-only keys
        safe: true
        steps: [{ removeKeys: value, keys: stored }]
  - when: length(knownkeys(value)) >= 100
    severity: info
    message: >-
      attributes will differ for ever if the BIOS derives or changes any of these ${length(knownkeys(value))} values,
      which look like a whole dump. Keep just the keys that you change.
evidence:
  - basis: source
    url: https://github.com/dell/terraform-provider-redfish/blob/v1.1.0/redfish/provider/resource_redfish_bios.go
    note: Reads back each key that the map names, and writes each one that differs.
  - basis: docs
    url: https://www.manualshelf.com/manual/dell/systems-management-solution-resources/53-52-51-50-49-48-47-46-45-44-43-42-41-40-39-38-37-36-35-34-33-32-31-30-29-28-27-26-25-24-23-22-21-20-19-18-17-16-15-14-13-12-11-10-9-8-7-6-5-4-3-2-1-white-papers-english/page-38.html
    note: Dell's BIOS profile marks the model name, BIOS version, service tag, manufacturer and contact as read-only.
  - basis: report
    note: A published racadm listing of a PowerEdge R730 marks the other keys as read-only.
examples:
  bad:
    - |
      terraform {
        required_providers {
          redfish = {
            source  = "dell/redfish"
            version = "1.5.0"
          }
        }
      }

      data "redfish_bios" "current" {
        redfish_server {
          endpoint = "https://bmc.example.test"
        }
      }

      resource "redfish_bios" "node" {
        redfish_server {
          endpoint = "https://bmc.example.test"
        }

        attributes = merge(data.redfish_bios.current.attributes, { NumLock = "On" })
      }
    - |
      resource "redfish_bios" "node" {
        redfish_server {
          endpoint = "https://bmc.example.test"
        }

        attributes = {
          BootMode          = "Uefi"
          SystemBiosVersion = "2.2.8"
          SystemServiceTag  = "ABC1234"
        }
      }
    - |
      data "redfish_bios" "current" {}

      resource "redfish_bios" "node" {
        attributes = { for name, value in data.redfish_bios.current.attributes : name => name == "NumLock" ? "On" : value }
      }
    - |
      resource "redfish_bios" "node" {
        attributes = { for slot in range(100) : "Slot${slot}" => "Enabled" }
      }
  good:
    - |
      terraform {
        required_providers {
          redfish = {
            source  = "dell/redfish"
            version = "1.5.0"
          }
        }
      }

      resource "redfish_bios" "node" {
        redfish_server {
          endpoint = "https://bmc.example.test"
        }

        attributes = { NumLock = "On" }
      }
    - |
      terraform {
        required_providers {
          redfish = {
            source  = "dell/redfish"
            version = "0.1.0"
          }
        }
      }

      data "redfish_bios" "current" {
        redfish_server {
          endpoint = "https://bmc.example.test"
        }
      }

      resource "redfish_bios" "node" {
        redfish_server {
          endpoint = "https://bmc.example.test"
        }

        attributes = merge(data.redfish_bios.current.attributes, { NumLock = "On" })
      }
    - |
      data "redfish_bios" "current" {}

      resource "redfish_bios" "node" {
        attributes = { for name, value in data.redfish_bios.current.attributes : name => value if name == "NumLock" }
      }
