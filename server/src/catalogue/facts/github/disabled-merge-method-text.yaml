title: The commit title and message of a disabled merge method are not sent
check: platform
resources: github_repository
versions: { from: 5.33.0, whenOpen: true }
severity: info
effect: update
message: >-
  ${argument} will change in every plan unless GitHub already holds ${quote(value)}: the provider does not send it
  while that merge method is off. Remove the argument.
explanation: >-
  The provider sends the title and message settings of a merge method only while the method is allowed, but always
  reads them back. A new repository therefore keeps GitHub's defaults.
fixes:
  - title: Remove ${argument}
    unsafe: If GitHub already holds this value, the diff starts instead of ending.
    steps: [{ remove: value }]
  - ignore
when: self[switch] == false && self.archived != true && value != initial
columns: [argument, switch, initial]
rows:
  - [merge_commit_title, allow_merge_commit, MERGE_MESSAGE]
  - [merge_commit_message, allow_merge_commit, PR_TITLE]
  - [squash_merge_commit_title, allow_squash_merge, COMMIT_OR_PR_TITLE]
  - [squash_merge_commit_message, allow_squash_merge, COMMIT_MESSAGES]
evidence:
  - basis: source
    url: https://github.com/integrations/terraform-provider-github/blob/b6ce8c0687af3b301d6dc022db1aca45f3ad2b26/github/resource_github_repository.go
    note: >-
      resourceGithubRepositoryObject leaves the four settings out of the request when their method is off, and the
      read stores them regardless.
examples:
  bad:
    - |
      terraform {
        required_providers {
          github = {
            source = "integrations/github"
          }
        }
      }

      resource "github_repository" "api" {
        name                 = "api"
        allow_merge_commit   = false
        merge_commit_title   = "PR_TITLE"
        merge_commit_message = "PR_BODY"
      }
    - |
      terraform {
        required_providers {
          github = {
            source = "integrations/github"
          }
        }
      }

      resource "github_repository" "api" {
        name                        = "api"
        allow_squash_merge          = false
        squash_merge_commit_title   = "PR_TITLE"
        squash_merge_commit_message = "PR_BODY"
      }
  good:
    - |
      terraform {
        required_providers {
          github = {
            source = "integrations/github"
          }
        }
      }

      resource "github_repository" "api" {
        name                      = "api"
        allow_merge_commit        = false
        squash_merge_commit_title = "PR_TITLE"
      }
    - |
      terraform {
        required_providers {
          github = {
            source = "integrations/github"
          }
        }
      }

      resource "github_repository" "api" {
        name                      = "api"
        allow_squash_merge        = false
        squash_merge_commit_title = "COMMIT_OR_PR_TITLE"
      }
