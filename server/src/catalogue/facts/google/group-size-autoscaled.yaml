title: An autoscaler moves the instance group's size
check: outside-owner
resources: [google_compute_instance_group_manager, google_compute_region_instance_group_manager]
argument: target_size
other:
  resources: [google_compute_autoscaler, google_compute_region_autoscaler]
  same:
    other.target: [ref.id, ref.self_link, ref.name]
effect: update
explanation: >-
  Without `target_size`, the provider accepts the size that the autoscaler chose. With it, every apply after a scaling
  event starts or deletes instances.
fixes:
  - title: Remove target_size
    unsafe: The existing group keeps its size, but a new one starts without instances, until an autoscaler adds some.
    steps:
      - { remove: value }
  - ignore
cases:
  - when: >-
      coalesce(other.autoscaling_policy.mode, "ON") == "ON" && (value < other.autoscaling_policy.min_replicas || value >
      other.autoscaling_policy.max_replicas)
    message: >-
      Applies will keep resizing the group: target_size is outside the range of ${other_address}, which moves the size
      back into it. Remove target_size.
  - when: >-
      other.autoscaling_policy.mode != "OFF" && (other.autoscaling_policy.min_replicas != value ||
      other.autoscaling_policy.max_replicas != value)
    severity: info
    message: >-
      An apply will resize the group whenever the load has changed its size: ${other_address} moves the size, and
      target_size sets it back. Remove target_size.
evidence:
  - basis: docs
    url: https://github.com/hashicorp/terraform-provider-google/blob/e03b7622a26cf4e878f90bdccaca6aa3d03a7999/website/docs/r/compute_instance_group_manager.html.markdown
    note: target_size fights with an autoscaler.
  - basis: docs
    url: https://github.com/hashicorp/terraform-provider-google/blob/e03b7622a26cf4e878f90bdccaca6aa3d03a7999/website/docs/r/compute_region_instance_group_manager.html.markdown
    note: The same holds for a regional group.
examples:
  bad:
    - |
      variable "template" {}

      resource "google_compute_instance_group_manager" "web" {
        name               = "web"
        base_instance_name = "web"
        zone               = "europe-west1-b"
        target_size        = 1

        version {
          instance_template = var.template
        }
      }

      resource "google_compute_autoscaler" "web" {
        name   = "web"
        zone   = "europe-west1-b"
        target = google_compute_instance_group_manager.web.id

        autoscaling_policy {
          min_replicas = 3
          max_replicas = 10
        }
      }
    - |
      variable "template" {}

      resource "google_compute_instance_group_manager" "web" {
        name               = "web"
        base_instance_name = "web"
        zone               = "europe-west1-b"
        target_size        = 3

        version {
          instance_template = var.template
        }
      }

      resource "google_compute_autoscaler" "web" {
        name   = "web"
        zone   = "europe-west1-b"
        target = google_compute_instance_group_manager.web.id

        autoscaling_policy {
          min_replicas = 3
          max_replicas = 10
        }
      }
  good:
    - |
      variable "template" {}

      resource "google_compute_instance_group_manager" "web" {
        name               = "web"
        base_instance_name = "web"
        zone               = "europe-west1-b"

        version {
          instance_template = var.template
        }
      }

      resource "google_compute_autoscaler" "web" {
        name   = "web"
        zone   = "europe-west1-b"
        target = google_compute_instance_group_manager.web.id

        autoscaling_policy {
          min_replicas = 3
          max_replicas = 10
        }
      }
    - |
      variable "template" {}

      resource "google_compute_instance_group_manager" "web" {
        name               = "web"
        base_instance_name = "web"
        zone               = "europe-west1-b"
        target_size        = 3

        version {
          instance_template = var.template
        }
      }

      resource "google_compute_autoscaler" "web" {
        name   = "web"
        zone   = "europe-west1-b"
        target = google_compute_instance_group_manager.web.id

        autoscaling_policy {
          min_replicas = 3
          max_replicas = 3
        }
      }
    - |
      variable "template" {}

      resource "google_compute_instance_group_manager" "web" {
        name               = "web"
        base_instance_name = "web"
        zone               = "europe-west1-b"
        target_size        = 1

        version {
          instance_template = var.template
        }
      }

      resource "google_compute_autoscaler" "web" {
        name   = "web"
        zone   = "europe-west1-b"
        target = google_compute_instance_group_manager.web.id

        autoscaling_policy {
          min_replicas = 3
          max_replicas = 10
          mode         = "OFF"
        }
      }
    - |
      variable "template" {}

      resource "google_compute_instance_group_manager" "web" {
        name               = "web"
        base_instance_name = "web"
        zone               = "europe-west1-b"
        target_size        = 1

        version {
          instance_template = var.template
        }
      }
