title: The Cloud SQL module sends a disabled psc_config for each replica
check: version-bug
resources: module.terraform-google-modules/sql-db/google//modules/postgresql
argument: read_replicas[].ip_configuration
versions: { from: 26.0.0, fixed: 26.2.0 }
when: value.psc_enabled != true
once: true
severity: info
effect: update
message: >-
  The replica will be updated at every apply unless Cloud SQL already holds a psc_config for it: ${version} sends that
  block even where psc_enabled is off. Upgrade the module to 26.2.0.
explanation: >-
  26.0.0 began to send `psc_config` with `psc_enabled = false`, to end a diff on some replicas. That gave a permanent
  diff on others, and 26.2.0 took it back.
evidence:
  - basis: source
    url: https://github.com/terraform-google-modules/terraform-google-sql-db/commit/923b7707ec468b25f4407f43d069e4124990e965
    note: Sends the block for every replica. 26.0.0 is the first tag with it.
  - basis: source
    url: https://github.com/terraform-google-modules/terraform-google-sql-db/commit/3cb3eeea08525d3d2829b546b8219f30fffa51af
    note: Reverts that, as a cause of permanent drift. 26.2.0 is the first tag with it.
examples:
  bad: |
    module "database" {
      source  = "terraform-google-modules/sql-db/google//modules/postgresql"
      version = "~> 26.1.0"

      read_replicas = [{ name = "0", ip_configuration = { ipv4_enabled = true } }]
    }
  good:
    - |
      module "database" {
        source  = "terraform-google-modules/sql-db/google//modules/postgresql"
        version = "26.2.0"

        read_replicas = [{ name = "0", ip_configuration = { ipv4_enabled = true } }]
      }
    - |
      module "database" {
        source  = "terraform-google-modules/sql-db/google//modules/postgresql"
        version = "26.1.0"

        read_replicas = [{ name = "0", ip_configuration = { psc_enabled = true } }]
      }
