title: The BigQuery module leaves the unused fields of an access entry null
check: version-bug
resources: module.terraform-google-modules/bigquery/google
argument: access
versions: { from: 4.0.0, fixed: 5.4.2 }
when: length(value) > 0
severity: info
effect: update
message: >-
  The dataset's access list may be updated at every apply: ${version} sends no value for the fields that an entry leaves
  out, which its authors found to give a permanent diff. If the plan shows that, upgrade the module to 5.4.2.
explanation: >-
  Each entry names one of a domain, a group, a user or a special group. Since 5.4.2 the module sends the others as empty
  text. Its fix does not say which releases of the provider show the diff.
evidence:
  - basis: source
    url: https://github.com/terraform-google-modules/terraform-google-bigquery/commit/cfa0c8cc37bf7a418b185fc128edaf7ce27def14
    note: Sends empty text to end a permanent diff. The tags from 4.0.0 to 5.4.1 send null.
examples:
  bad: |
    module "dataset" {
      source  = "terraform-google-modules/bigquery/google"
      version = "5.4.1"

      access = [{ role = "OWNER", special_group = "projectOwners" }]
    }
  good: |
    module "dataset" {
      source  = "terraform-google-modules/bigquery/google"
      version = "5.4.2"

      access = [{ role = "OWNER", special_group = "projectOwners" }]
    }
