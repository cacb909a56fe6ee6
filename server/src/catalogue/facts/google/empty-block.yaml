title: A block that holds only empty or false values never comes back
check: write-only
let:
  blank(setting): '!isset(setting) || same(setting, false) || same(setting, "") || same(setting, 0)'
  empty: 'alltrue([for setting in values(value) : blank(setting)])'
when: empty
sample: {}
effect: update
message: >-
  Every plan will add this block again: all of its values are empty or false, so Google keeps nothing that the provider
  reads back. Leave the block out, or make it dynamic on the condition that fills it.
explanation: >-
  The provider leaves `false`, `0`, empty text and empty lists out of its requests. It reads an object with nothing in
  it as no block at all, so the state never has the block that the configuration has. This is common in modules that
  always write a block and fill it from optional variables.
fixes:
  # An argument that is empty today may get a key or a restriction from other inputs, so its block must stay.
  - title: Remove the empty block
    when: length(keys(value)) == 0
    safe: true
    steps:
      - { remove: value }
columns: [resources, argument, when, effect]
rows:
  - [[google_cloud_run_v2_service, google_cloud_run_v2_job, google_cloud_run_v2_worker_pool], 'binary_authorization[]']
  - [google_monitoring_alert_policy, 'alert_strategy[]']
  - [google_monitoring_alert_policy, 'conditions.condition_threshold.trigger[]']
  - [google_monitoring_alert_policy, 'conditions.condition_absent.trigger[]']
  - [google_monitoring_alert_policy, 'conditions.condition_monitoring_query_language.trigger[]']
  - [google_bigquery_data_transfer_config, ['email_preferences[]', 'schedule_options[]']]
  - [[google_alloydb_cluster, google_alloydb_backup], 'encryption_config[]']
  - [google_alloydb_cluster, 'automated_backup_policy.encryption_config[]']
  - [google_alloydb_cluster, 'continuous_backup_config.encryption_config[]']
  - [[google_compute_url_map, google_compute_region_url_map], 'header_action[]']
  - [[google_compute_url_map, google_compute_region_url_map], 'path_matcher.header_action[]']
  - [[google_compute_url_map, google_compute_region_url_map], 'path_matcher.route_rules.header_action[]']
  - [google_compute_security_policy_rule, ['header_action[]', 'preconfigured_waf_config[]']]
  - [google_secret_manager_secret, 'rotation[]']
  - [google_access_context_manager_service_perimeter, 'status.vpc_accessible_services[]']
  - [google_access_context_manager_service_perimeter, 'spec.vpc_accessible_services[]']
  - [google_access_context_manager_access_level, 'basic.conditions.device_policy[]']
  - [google_container_cluster, 'node_pool_auto_config.network_tags[]', empty && self.enable_autopilot != true]
  - [google_vpc_access_connector, 'subnet[]', ~, replace]
evidence:
  - basis: source
    url: https://github.com/hashicorp/terraform-provider-google/tree/e03b7622a26cf4e878f90bdccaca6aa3d03a7999/google/services
    note: The generated expanders of these blocks skip empty values, their flatteners drop an empty object, and no diff is suppressed.
  - basis: source
    url: https://github.com/googleapis/googleapis/tree/f8291d2b89f0017ab078a4c7378069bae5686f6f/google
    note: The API messages have no field that the server fills in when the block is empty.
  - basis: report
    url: https://github.com/hashicorp/terraform-provider-google/issues/19627
    note: Maintainers describe permanent diffs from empty values that are not sent.
  - basis: report
    url: https://github.com/hashicorp/terraform-provider-google/issues/18596
    note: A security rule's header action and WAF config come back as empty objects or not at all.
  - basis: report
    url: https://github.com/GoogleCloudPlatform/cloud-foundation-fabric/pull/3680
    note: Every plan added a network_tags block with no tags.
  - basis: report
    url: https://github.com/GoogleCloudPlatform/cloud-foundation-fabric/commit/35c58eb5c15fc309a5138b32891b3f303ce41a10
    note: A connector settled once its subnet block of null values was left out.
examples:
  bad:
    - |
      resource "google_cloud_run_v2_service" "main" {
        name     = "api"
        location = "europe-west1"

        binary_authorization {
          use_default = false
        }

        template {
          containers {
            image = "example/api:1"
          }
        }
      }
  good:
    - |
      resource "google_cloud_run_v2_service" "main" {
        name     = "api"
        location = "europe-west1"

        binary_authorization {
          use_default = true
        }

        template {
          containers {
            image = "example/api:1"
          }
        }
      }
    - |
      variable "enforce" {
        type = bool
      }


      resource "google_cloud_run_v2_service" "main" {
        name     = "api"
        location = "europe-west1"

        binary_authorization {
          use_default = var.enforce
        }

        template {
          containers {
            image = "example/api:1"
          }
        }
      }
