title: Compute Engine turns a custom machine type into the predefined one of the same size
check: normal-form
resources: google_compute_instance
argument: machine_type
matches: ^n2d?-custom-(2|4|8|16|32|48|64|80)-[0-9]+$
let:
  series: split("-", value)[0]
  cpus: split("-", value)[2]
  megabytes_per_cpu: '{ highcpu = 1024, standard = 4096, highmem = 8192 }'
  predefined: >-
    { for kind, memory in megabytes_per_cpu : "${series}-custom-${cpus}-${cpus * memory}" => "${series}-${kind}-${cpus}" }
stored: lookup(predefined, value, value)
effect: reboot
message: >-
  Every apply will stop the instance, or fail if it may not: Compute Engine reads ${quote(value)} back as
  ${quote(stored)}, which has the same size. Write it that way.
explanation: >-
  An N2 or N2D custom type with the processors and memory of a predefined type becomes that type. The provider compares
  the names, and changing the machine type needs a stopped instance.
fixes: [write]
evidence:
  - basis: docs
    url: https://github.com/hashicorp/terraform-provider-google/blob/e03b7622a26cf4e878f90bdccaca6aa3d03a7999/website/docs/r/compute_instance.html.markdown
    note: Says that a custom type may become an equivalent standard type and leave a plan that is not empty.
  - basis: report
    url: https://github.com/hashicorp/terraform-provider-google/issues/12681
    note: n2-custom-16-131072 comes back as n2-highmem-16, and the apply reboots the machine.
  - basis: report
    url: https://github.com/hashicorp/terraform-provider-google/issues/13672
    note: An instance of n2d-custom-8-8192 drifts.
examples:
  bad:
    - |
      resource "google_compute_instance" "app" {
        name         = "app"
        zone         = "us-central1-a"
        machine_type = "n2-custom-4-16384"

        boot_disk {
          initialize_params {
            image = "debian-cloud/debian-12"
          }
        }

        network_interface {
          network = "default"
        }
      }
    - |
      resource "google_compute_instance" "app" {
        name         = "app"
        zone         = "us-central1-a"
        machine_type = "n2d-custom-8-8192"

        boot_disk {
          initialize_params {
            image = "debian-cloud/debian-12"
          }
        }

        network_interface {
          network = "default"
        }
      }
    - |
      resource "google_compute_instance" "app" {
        name         = "app"
        zone         = "us-central1-a"
        machine_type = "n2-custom-16-131072"

        boot_disk {
          initialize_params {
            image = "debian-cloud/debian-12"
          }
        }

        network_interface {
          network = "default"
        }
      }
  good:
    - |
      resource "google_compute_instance" "app" {
        name         = "app"
        zone         = "us-central1-a"
        machine_type = "n2-standard-4"

        boot_disk {
          initialize_params {
            image = "debian-cloud/debian-12"
          }
        }

        network_interface {
          network = "default"
        }
      }
    - |
      resource "google_compute_instance" "app" {
        name         = "app"
        zone         = "us-central1-a"
        machine_type = "n2-custom-4-12288"

        boot_disk {
          initialize_params {
            image = "debian-cloud/debian-12"
          }
        }

        network_interface {
          network = "default"
        }
      }
    - |
      resource "google_compute_instance" "app" {
        name         = "app"
        zone         = "us-central1-a"
        machine_type = "n2-custom-6-24576"

        boot_disk {
          initialize_params {
            image = "debian-cloud/debian-12"
          }
        }

        network_interface {
          network = "default"
        }
      }
