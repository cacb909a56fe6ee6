title: Older releases plan to remove a value that Google fills in
check: default-echo
effect: update
message: >-
  Every plan will show a change: Google fills in ${key} when it is left out, and ${version} plans to remove it.
  Upgrade the provider, or set it here.
explanation: >-
  For each of these arguments, a later release of the provider accepts the server's value when the configuration has
  none.
fixes: [upgrade, ignore]
cases:
  - columns: [resources, argument, versions, effect]
    rows:
      - [google_cloudfunctions2_function, build_config.docker_repository, { from: 4.33.0, fixed: 5.14.0 }]
      - [google_cloudfunctions2_function, event_trigger.trigger_region, { from: 4.33.0, fixed: 5.18.0 }]
      - [google_cloudfunctions2_function, service_config.available_memory, { from: 4.33.0, fixed: 4.72.0 }]
      - [google_cloudfunctions2_function, service_config.max_instance_count, { from: 4.33.0, fixed: 4.72.0 }]
      - [google_cloudfunctions2_function, service_config.timeout_seconds, { from: 4.33.0, fixed: 4.72.0 }]
      - [[google_compute_backend_service, google_compute_region_backend_service], iap, { from: 6.0.0, fixed: 6.4.0 }]
      - [google_identity_platform_config, authorized_domains, { from: 4.77.0, fixed: 4.81.0 }]
      - [google_identity_platform_config, sms_region_config, { from: 5.1.0, fixed: 5.36.0 }]
      - [google_notebooks_instance, service_account_scopes, { fixed: 5.17.0 }, replace]
  - resources: google_compute_region_network_endpoint_group
    argument: psc_data
    versions: { from: 6.13.0, fixed: 6.15.0 }
    when: >-
      self.network_endpoint_type == "PRIVATE_SERVICE_CONNECT" &&
      (matches(sketch(self.psc_target_service), "/serviceAttachments/") || isset(self.subnetwork) ||
      anytrue([for name in references(self.psc_target_service) : matches(name, "google_compute_service_attachment")]))
    effect: replace
    given: { network_endpoint_type: PRIVATE_SERVICE_CONNECT, psc_target_service: projects/a/regions/b/serviceAttachments/c }
evidence:
  - basis: source
    url: https://github.com/hashicorp/terraform-provider-google/commit/cc2ea534469ed77c5e92b762315dffb4948e97f0
    note: 5.14.0 accepts the Docker repository that Cloud Functions picks.
  - basis: report
    url: https://github.com/GoogleCloudPlatform/cloud-foundation-fabric/commit/d62012cebc361210832c15baec535b134241d993
    note: A module sets docker_repository to end the diff.
  - basis: source
    url: https://github.com/hashicorp/terraform-provider-google/commit/1c78e52c0459de3e71eb4823abe3ab183f20dac6
    note: 5.18.0 accepts the trigger region.
  - basis: source
    url: https://github.com/hashicorp/terraform-provider-google/commit/0cc83a856df071e18434f42911591827a295f4b4
    note: 4.72.0 accepts the memory, instance limit and timeout.
  - basis: source
    url: https://github.com/hashicorp/terraform-provider-google/commit/56e11be6256ff6687e599af5f4c1aa4fd9beaebd
    note: 6.4.0 accepts the iap block of backend services.
  - basis: report
    url: https://github.com/hashicorp/terraform-provider-google/issues/19273
    note: From 6.0.0, backend services can no longer leave iap out.
  - basis: source
    url: https://github.com/hashicorp/terraform-provider-google/commit/1b78ac27720827251cc6d462d8ec9ac0e5861d96
    note: 4.81.0 accepts the authorized domains.
  - basis: source
    url: https://github.com/hashicorp/terraform-provider-google/commit/e0c336073487e88e4ef4d30806d380a39c459eb9
    note: 5.36.0 accepts the SMS regions.
  - basis: source
    url: https://github.com/hashicorp/terraform-provider-google/commit/feb4c0d6841f6c42dafe01c7ea7c89668a69bae7
    note: 5.17.0 accepts a notebook's default scopes.
  - basis: report
    url: https://github.com/GoogleCloudPlatform/cloud-foundation-fabric/commit/b902b1dab98fbe1d3cedc0b341838e827de5897b
    note: A notebook settled once the two default scopes were written out.
  - basis: source
    url: https://github.com/hashicorp/terraform-provider-google/commit/62415959acb4f574648927e5f8bc16cea5963fb8
    note: 6.15.0 accepts psc_data, which forced a replacement from 6.13.0.
  - basis: report
    url: https://github.com/GoogleCloudPlatform/cloud-foundation-fabric/commit/3337f0be0e2ba0747e48b6386eff5d7b578c7bd2
    note: Endpoint groups for Private Service Connect ignore psc_data to end the diff.
examples:
  bad:
    - |
      terraform {
        required_providers {
          google = {
            source  = "hashicorp/google"
            version = "5.12.0"
          }
        }
      }

      resource "google_cloudfunctions2_function" "main" {
        name     = "resize"
        location = "europe-west1"

        build_config {
          runtime     = "nodejs20"
          entry_point = "resize"
        }
      }
  good:
    - |
      terraform {
        required_providers {
          google = {
            source  = "hashicorp/google"
            version = "5.14.0"
          }
        }
      }

      resource "google_cloudfunctions2_function" "main" {
        name     = "resize"
        location = "europe-west1"

        build_config {
          runtime     = "nodejs20"
          entry_point = "resize"
        }
      }
    - |
      terraform {
        required_providers {
          google = {
            source  = "hashicorp/google"
            version = "6.14.0"
          }
        }
      }

      resource "google_compute_region_network_endpoint_group" "main" {
        name                  = "orders"
        region                = "europe-west1"
        network_endpoint_type = "PRIVATE_SERVICE_CONNECT"
        psc_target_service    = "europe-west1-cloudkms.googleapis.com"
      }
