title: Compute Engine returns the IP address for a link to a reserved address
check: platform
resources: google_compute_instance
argument: network_interface.network_ip
when: 'anytrue([for name in references(value) : matches(name, "google_compute_address[.](id|self_link)$")])'
effect: update
message: >-
  The instance will change in every plan: Compute Engine accepts a link to a reserved address, but returns the IP
  address. Use the address attribute.
explanation: >-
  The provider compares the link with the IP address as text. Both name the same address.
fixes:
  - title: Use the address attribute
    safe: true
    steps:
      - { set: value, to: 'sibling(value, "address")' }
evidence:
  - basis: report
    url: https://github.com/m-lab/terraform-support/commit/088471a523cff84c06028094befcbc668f2d7702
    note: Every plan changed the IP address to a link, until the address attribute was used.
  - basis: source
    url: https://github.com/hashicorp/terraform-provider-google/blob/e03b7622a26cf4e878f90bdccaca6aa3d03a7999/google/services/compute/resource_compute_instance.go
    note: No diff of network_ip is suppressed.
  - basis: docs
    url: https://github.com/hashicorp/terraform-provider-google/blob/e03b7622a26cf4e878f90bdccaca6aa3d03a7999/website/docs/r/compute_instance.html.markdown
    note: The argument is the private IP address.
examples:
  bad:
    - |
      resource "google_compute_address" "db" {
        name         = "db"
        address_type = "INTERNAL"
      }

      resource "google_compute_instance" "db" {
        name         = "db"
        machine_type = "e2-small"

        boot_disk {
          source = "db"
        }

        network_interface {
          network    = "default"
          network_ip = google_compute_address.db.id
        }
      }
  good:
    - |
      resource "google_compute_address" "db" {
        name         = "db"
        address_type = "INTERNAL"
      }

      resource "google_compute_instance" "db" {
        name         = "db"
        machine_type = "e2-small"

        boot_disk {
          source = "db"
        }

        network_interface {
          network    = "default"
          network_ip = google_compute_address.db.address
        }
      }
