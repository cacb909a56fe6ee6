title: A cluster's node_config outlives its default pool
check: two-owners
resources: google_container_cluster
argument: node_config
other:
  resources: google_container_node_pool
  same:
    other.cluster: [ref.id, ref.name]
let:
  ours: self.node_config
  theirs: other.node_config
  set_apart(one, two): isset(one) && isset(two) && differs(one, two)
  switched_apart(one, two): coalesce(one, false) != coalesce(two, false)
  # A short alias and its URL name the same scope.
  full_scopes: 'alltrue([for scope in concat(ours.oauth_scopes, theirs.oauth_scopes) : startswith(scope, "https://")])'
  other_identity: >-
    set_apart(ours.service_account, theirs.service_account) || full_scopes && set_apart(ours.oauth_scopes, theirs.oauth_scopes)
  other_provisioning: switched_apart(ours.preemptible, theirs.preemptible) || switched_apart(ours.spot, theirs.spot)
when: self.remove_default_node_pool == true && (other_identity || other_provisioning)
once: true
effect: replace
severity: info
message: >-
  Every plan will replace the cluster if ${other_address} is its first pool: with the default pool removed,
  node_config is compared with that pool's settings, which differ. Add node_config to ignore_changes, or remove it.
explanation: >-
  The cluster's `node_config` describes the default pool. Once that is gone, GKE reports the settings of a remaining
  pool in its place, and a different service account, scope or provisioning model forces a new cluster.
fixes: [ignore]
evidence:
  - basis: report
    url: https://github.com/hashicorp/terraform-provider-google/issues/2115
    note: A cluster with a separate pool is replaced at every apply over the oauth_scopes of its node_config.
  - basis: docs
    url: https://github.com/hashicorp/terraform-provider-google/blob/e03b7622a26cf4e878f90bdccaca6aa3d03a7999/website/docs/guides/using_gke_with_terraform.html.markdown
    note: The guide ignores node_config when it is set for a default pool that is removed.
examples:
  bad:
    - |
      resource "google_container_cluster" "main" {
        name                     = "main"
        location                 = "europe-west1-b"
        remove_default_node_pool = true
        initial_node_count       = 1

        node_config {
          preemptible = true
        }
      }

      resource "google_container_node_pool" "work" {
        name    = "work"
        cluster = google_container_cluster.main.id

        node_config {
          preemptible = false
        }
      }
    - |
      resource "google_container_cluster" "main" {
        name                     = "main"
        location                 = "europe-west1-b"
        remove_default_node_pool = true
        initial_node_count       = 1

        node_config {
          service_account = "nodes@shop.iam.gserviceaccount.com"
        }
      }

      resource "google_container_node_pool" "work" {
        name    = "work"
        cluster = google_container_cluster.main.id

        node_config {
          service_account = "work@shop.iam.gserviceaccount.com"
        }
      }
    - |
      resource "google_container_cluster" "main" {
        name                     = "main"
        location                 = "europe-west1-b"
        remove_default_node_pool = true
        initial_node_count       = 1

        node_config {
          oauth_scopes = ["https://www.googleapis.com/auth/monitoring"]
        }
      }

      resource "google_container_node_pool" "work" {
        name    = "work"
        cluster = google_container_cluster.main.id

        node_config {
          oauth_scopes = ["https://www.googleapis.com/auth/cloud-platform"]
        }
      }
  good:
    - |
      resource "google_container_cluster" "main" {
        name                     = "main"
        location                 = "europe-west1-b"
        remove_default_node_pool = true
        initial_node_count       = 1
      }

      resource "google_container_node_pool" "work" {
        name    = "work"
        cluster = google_container_cluster.main.id

        node_config {
          preemptible = false
        }
      }
    - |
      resource "google_container_cluster" "main" {
        name                     = "main"
        location                 = "europe-west1-b"
        remove_default_node_pool = true
        initial_node_count       = 1

        node_config {
          preemptible = true
        }
      }

      resource "google_container_node_pool" "work" {
        name    = "work"
        cluster = google_container_cluster.main.id

        node_config {
          preemptible = true
        }
      }
    - |
      resource "google_container_cluster" "main" {
        name                     = "main"
        location                 = "europe-west1-b"
        remove_default_node_pool = true
        initial_node_count       = 1

        node_config {
          preemptible = true
        }

        lifecycle {
          ignore_changes = [node_config]
        }
      }

      resource "google_container_node_pool" "work" {
        name    = "work"
        cluster = google_container_cluster.main.id

        node_config {
          preemptible = false
        }
      }
