title: Cloud SQL grows the disk beyond disk_size
check: outside-owner
resources: google_sql_database_instance
argument: settings.disk_size
versions: { fixed: 7.4.0 }
when: block.disk_autoresize != false && block.disk_autoresize_limit != value
effect: replace
severity: info
message: >-
  Once Cloud SQL has grown the disk, every plan will replace the instance: ${version} tries to shrink it back to
  disk_size. Remove disk_size, or upgrade to 7.4.0.
explanation: >-
  With `disk_autoresize`, which is on by default, Cloud SQL enlarges a disk that fills up, and a smaller `disk_size`
  forces a new, empty instance. From 7.4.0 the provider accepts the larger disk.
fixes:
  - upgrade
  - title: Remove disk_size
    unsafe: The existing disk keeps its size, but a new instance starts with the default size.
    steps:
      - { remove: value }
  - ignore
evidence:
  - basis: source
    url: https://github.com/hashicorp/terraform-provider-google/blob/7650a9769a22e97917b19e99ddf438c2a0183c81/google/services/sql/resource_sql_database_instance.go
    note: In 7.3.0 any smaller disk_size forces a new instance, and disk_autoresize defaults to true.
  - basis: changelog
    url: https://github.com/hashicorp/terraform-provider-google/blob/e03b7622a26cf4e878f90bdccaca6aa3d03a7999/CHANGELOG.md
    note: '7.4.0 ends the permanent diff on disk_size with disk_autoresize.'
examples:
  bad:
    - |
      terraform {
        required_providers {
          google = {
            source  = "hashicorp/google"
            version = "7.3.0"
          }
        }
      }

      resource "google_sql_database_instance" "main" {
        name             = "main"
        database_version = "POSTGRES_16"

        settings {
          tier            = "db-custom-2-7680"
          disk_size       = 20
          disk_autoresize = true
        }
      }
    - |
      terraform {
        required_providers {
          google = {
            source  = "hashicorp/google"
            version = "7.3.0"
          }
        }
      }

      resource "google_sql_database_instance" "main" {
        name             = "main"
        database_version = "POSTGRES_16"

        settings {
          tier      = "db-custom-2-7680"
          disk_size = 20
        }
      }
  good:
    - |
      terraform {
        required_providers {
          google = {
            source  = "hashicorp/google"
            version = "7.3.0"
          }
        }
      }

      resource "google_sql_database_instance" "main" {
        name             = "main"
        database_version = "POSTGRES_16"

        settings {
          tier            = "db-custom-2-7680"
          disk_autoresize = true
        }
      }
    - |
      terraform {
        required_providers {
          google = {
            source  = "hashicorp/google"
            version = "7.4.0"
          }
        }
      }

      resource "google_sql_database_instance" "main" {
        name             = "main"
        database_version = "POSTGRES_16"

        settings {
          tier            = "db-custom-2-7680"
          disk_size       = 20
          disk_autoresize = true
        }
      }
    - |
      terraform {
        required_providers {
          google = {
            source  = "hashicorp/google"
            version = "7.3.0"
          }
        }
      }

      resource "google_sql_database_instance" "main" {
        name             = "main"
        database_version = "POSTGRES_16"

        settings {
          tier            = "db-custom-2-7680"
          disk_size       = 20
          disk_autoresize = false
        }
      }
    - |
      terraform {
        required_providers {
          google = {
            source  = "hashicorp/google"
            version = "7.3.0"
          }
        }
      }

      resource "google_sql_database_instance" "main" {
        name             = "main"
        database_version = "POSTGRES_16"

        settings {
          tier                  = "db-custom-2-7680"
          disk_size             = 20
          disk_autoresize       = true
          disk_autoresize_limit = 20
        }
      }
