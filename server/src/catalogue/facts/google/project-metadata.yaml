title: Project metadata removes the keys that other resources set
check: two-owners
resources: google_compute_project_metadata
argument: metadata
presence: any
effect: update
explanation: >-
  `google_compute_project_metadata` owns all metadata of a project, SSH keys included. Use one such resource, or only
  `google_compute_project_metadata_item` resources.
cases:
  - other:
      resources: google_compute_project_metadata_item
      same:
        other.project: self.project
    when: lacks(keys(value), other.key) || differs(value[other.key], other.value)
    message: >-
      Applies will take turns to undo and restore the key ${quote(other.key)} of ${other_address}: this map is the
      complete metadata of the project. Set the key here, or use item resources only.
    fixes:
      - title: Set ${quote(other.key)} in the map
        unsafe: Both resources then hold the key. Take the item out of the state, and delete it.
        steps:
          - { set: 'self.metadata[other.key]', to: other.value }
  - other:
      resources: self
      same:
        other.project: self.project
    when: differs(keys(value), keys(other.metadata)) || differs(value, other.metadata)
    message: >-
      Every apply will swap the project's metadata: this resource and ${other_address} each replace all of it with
      their own map. Merge them, or use item resources.
evidence:
  - basis: reproduced
    server: google-echo
    note: With 7.33.0 and a server that returns what it is sent, the map and the item undo each other.
  - basis: docs
    url: https://github.com/hashicorp/terraform-provider-google/blob/e03b7622a26cf4e878f90bdccaca6aa3d03a7999/website/docs/r/compute_project_metadata.html.markdown
    note: The resource removes every key that its configuration lacks.
examples:
  bad:
    - |
      resource "google_compute_project_metadata" "main" {
        metadata = {
          enable-oslogin = "TRUE"
        }

        depends_on = [google_compute_project_metadata_item.serial]
      }

      resource "google_compute_project_metadata_item" "serial" {
        key   = "serial-port-enable"
        value = "FALSE"
      }
    - |
      resource "google_compute_project_metadata" "main" {
        metadata = {
          enable-oslogin     = "TRUE"
          serial-port-enable = "FALSE"
        }
      }

      resource "google_compute_project_metadata_item" "serial" {
        key   = "serial-port-enable"
        value = "TRUE"
      }
    - |
      resource "google_compute_project_metadata" "main" {
        metadata = {
          enable-oslogin = "TRUE"
        }
      }

      resource "google_compute_project_metadata" "serial" {
        metadata = {
          enable-oslogin     = "TRUE"
          serial-port-enable = "FALSE"
        }
      }
    - |
      resource "google_compute_project_metadata" "main" {
        metadata = {
          enable-oslogin = "TRUE"
        }
      }

      resource "google_compute_project_metadata" "legacy" {
        metadata = {
          enable-oslogin = "FALSE"
        }
      }
  good:
    - |
      resource "google_compute_project_metadata" "main" {
        metadata = {
          enable-oslogin     = "TRUE"
          serial-port-enable = "FALSE"
        }
      }
    - |
      resource "google_compute_project_metadata" "main" {
        metadata = {
          enable-oslogin     = "TRUE"
          serial-port-enable = "FALSE"
        }
      }

      resource "google_compute_project_metadata_item" "serial" {
        key   = "serial-port-enable"
        value = "FALSE"
      }
    - |
      resource "google_compute_project_metadata" "main" {
        metadata = {
          enable-oslogin = "TRUE"
        }
      }

      resource "google_compute_project_metadata_item" "serial" {
        project = "billing"
        key     = "serial-port-enable"
        value   = "FALSE"
      }
