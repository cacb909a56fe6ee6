title: An organization owner always has the highest role
check: platform
presence: any
effect: update
explanation: >-
  GitHub reports an owner of the organization as a maintainer of each team that they are in, and as an admin of each
  repository. A lower role is accepted and never comes back.
message: >-
  The role will change in every plan: ${other_address} makes ${quote(block.username)} an owner of the organization,
  and GitHub reports owners as team maintainers. Set role to "maintainer".
other:
  resources: [github_membership]
  same:
    lower(other.username): lower(block.username)
when: other.role == "admin" && value != "maintainer"
fixes:
  - title: Set role to "maintainer"
    unsafe: >-
      The user stays a maintainer after ceasing to be an owner, and so is anyone whom this block adds to the team later.
    steps: [{ set: value, to: '"maintainer"' }]
cases:
  - resources: github_team_membership
    argument: role
  - resources: github_team_members
    argument: members.role
    changes: [members]
  - resources: github_repository_collaborator
    argument: permission
    effect: replace
    when: >-
      other.role == "admin" && value != "admin" && !(self.permission_diff_suppression == true && contains(["triage",
      "maintain"], value))
    message: >-
      The collaborator will be removed and added again at every apply: ${other_address} makes ${quote(self.username)}
      an owner of the organization, and GitHub reports owners as admins. Remove this resource, or set permission to
      "admin".
    fixes:
      - title: Set permission to "admin"
        unsafe: The user may stay an admin of the repository after ceasing to be an owner.
        steps: [{ set: value, to: '"admin"' }]
      - ignore
evidence:
  - basis: docs
    url: https://github.com/integrations/terraform-provider-github/blob/b6ce8c0687af3b301d6dc022db1aca45f3ad2b26/docs/resources/team_members.md
    note: >-
      Says that an owner who is given the member role becomes a maintainer, with a perpetual diff.
  - basis: docs
    url: https://github.com/integrations/terraform-provider-github/blob/b6ce8c0687af3b301d6dc022db1aca45f3ad2b26/docs/resources/team_membership.md
    note: >-
      Says that owners can only be maintainers.
  - basis: report
    url: https://github.com/integrations/terraform-provider-github/issues/881
    note: >-
      An owner added as a reader is read back as admin, which replaces the collaborator in every plan.
  - basis: source
    url: https://github.com/integrations/terraform-provider-github/blob/b6ce8c0687af3b301d6dc022db1aca45f3ad2b26/github/resource_github_repository_collaborator.go
    note: >-
      permission_diff_suppression overlooks a difference only where the permission is triage or maintain.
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

      resource "github_membership" "mona" {
        username = "mona"
        role     = "admin"
      }

      resource "github_team_membership" "mona" {
        team_id  = "backend"
        username = "mona"
        role     = "member"
      }
    - |
      terraform {
        required_providers {
          github = {
            source = "integrations/github"
          }
        }
      }

      resource "github_membership" "mona" {
        username = "mona"
        role     = "admin"
      }

      resource "github_team_members" "backend" {
        team_id = "backend"

        members {
          username = "hubot"
          role     = "maintainer"
        }

        members {
          username = "mona"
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

      resource "github_membership" "mona" {
        username = "mona"
        role     = "admin"
      }

      resource "github_repository_collaborator" "api" {
        repository = "api"
        username   = "mona"
        permission = "pull"
      }
    - |
      terraform {
        required_providers {
          github = {
            source = "integrations/github"
          }
        }
      }

      resource "github_membership" "mona" {
        username = "mona"
        role     = "admin"
      }

      resource "github_repository_collaborator" "api" {
        repository = "api"
        username   = "mona"
        permission = "pull"

        permission_diff_suppression = true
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

      resource "github_membership" "mona" {
        username = "mona"
        role     = "admin"
      }

      resource "github_team_membership" "mona" {
        team_id  = "backend"
        username = "mona"
        role     = "maintainer"
      }
    - |
      terraform {
        required_providers {
          github = {
            source = "integrations/github"
          }
        }
      }

      resource "github_membership" "mona" {
        username = "mona"
      }

      resource "github_team_members" "backend" {
        team_id = "backend"

        members {
          username = "hubot"
          role     = "maintainer"
        }

        members {
          username = "mona"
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

      resource "github_membership" "mona" {
        username = "mona"
        role     = "admin"
      }

      resource "github_repository_collaborator" "api" {
        repository = "api"
        username   = "hubot"
        permission = "pull"
      }
    - |
      terraform {
        required_providers {
          github = {
            source = "integrations/github"
          }
        }
      }

      resource "github_membership" "mona" {
        username = "mona"
        role     = "admin"
      }

      resource "github_repository_collaborator" "api" {
        repository = "api"
        username   = "mona"
        permission = "triage"

        permission_diff_suppression = true
      }
