title: The provider reads the permissions read and write back as pull and push
check: normal-form
versions: { from: 5.10.0, whenOpen: true }
stored: >-
  lookup({ read = "pull", write = "push" }, value, value)
effect: update
message: >-
  The permission will change in every plan: the provider reads ${quote(value)} back as ${quote(stored)}. Write it that
  way.
explanation: >-
  GitHub's pages call these roles Read and Write, but the provider translates them to pull and push whenever it reads
  them. A github_repository_collaborator is removed and added again at every apply.
fixes: [write]
cases:
  - resources: github_team_repository
    argument: permission
  - resources: github_repository_collaborators
    argument: [team.permission, user.permission]
  - resources: github_repository_collaborator
    argument: permission
    effect: replace
    message: >-
      The collaborator will be removed and added again at every apply: the provider reads ${quote(value)} back as
      ${quote(stored)}. Write it that way.
evidence:
  - basis: source
    url: https://github.com/integrations/terraform-provider-github/blob/b6ce8c0687af3b301d6dc022db1aca45f3ad2b26/github/util_permissions.go
    note: >-
      getPermission turns read into pull and write into push. All three resources store its result, and none
      suppresses the difference.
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

      resource "github_team_repository" "backend" {
        repository = "api"
        team_id    = "backend"
        permission = "write"
      }
    - |
      terraform {
        required_providers {
          github = {
            source = "integrations/github"
          }
        }
      }

      resource "github_repository_collaborators" "api" {
        repository = "api"

        user {
          username   = "mona"
          permission = "read"
        }
      }
    - |
      terraform {
        required_providers {
          github = {
            source = "integrations/github"
          }
        }
      }

      resource "github_repository_collaborator" "mona" {
        repository = "api"
        username   = "mona"
        permission = "read"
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

      resource "github_team_repository" "backend" {
        repository = "api"
        team_id    = "backend"
        permission = "push"
      }
    - |
      terraform {
        required_providers {
          github = {
            source = "integrations/github"
          }
        }
      }

      resource "github_repository_collaborators" "api" {
        repository = "api"

        user {
          username   = "mona"
          permission = "maintain"
        }
      }
