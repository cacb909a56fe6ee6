title: github_repository_collaborators removes access that another resource grants
check: two-owners
resources: github_repository_collaborators
presence: any
effect: update
explanation: >-
  github_repository_collaborators owns all direct access to a repository, for users and for teams. It removes whoever
  it does not list, and the single-grant resource adds them again at the next apply. Keep all access to a repository
  in one kind of resource.
cases:
  - argument: team
    other:
      resources: [github_team_repository]
      same: { other.repository: self.repository }
    let:
      named_teams: '[for t in concat(self.team, self.ignore_team) : t.team_id]'
      is_number(id): matches(sketch(id), "^[0-9]+$")
    # A number and a slug can name the same team.
    when: >-
      lacks(named_teams, other.team_id) && alltrue([for id in named_teams : is_number(id) == is_number(other.team_id)])
    message: >-
      A team will lose and regain its access in turns: ${address} removes every team that it does not list, and
      ${other_address} adds one. List the team here.
    fixes:
      - title: List the team here too
        unsafe: The team keeps its access for good.
        steps:
          - addBlock: self.team
            with:
              team_id: other.team_id
              permission: coalesce(other.permission, "pull")
      - ignore
  - argument: team
    other:
      resources: [github_team_repository]
      same: { other.repository: self.repository }
    when: >-
      anytrue([for t in self.team : t.team_id == other.team_id && coalesce(t.permission, "push") !=
      coalesce(other.permission, "pull")])
    message: >-
      A team's permission will change at every apply: ${address} and ${other_address} give it different ones. Grant it
      in one place.
    fixes: [ignore]
  - argument: user
    other:
      resources: [github_repository_collaborator]
      same: { other.repository: self.repository }
    when: >-
      lacks([for u in self.user : lower(u.username)], lower(other.username))
    message: >-
      ${quote(other.username)} will lose and regain access in turns: ${address} removes every user that it does not
      list, and ${other_address} adds this one. List the user here.
    fixes:
      - title: List ${quote(other.username)} here too
        unsafe: The user keeps the access for good.
        steps:
          - addBlock: self.user
            with: { username: other.username, permission: other.permission }
      - ignore
  - argument: user
    other:
      resources: [github_repository_collaborator]
      same: { other.repository: self.repository }
    let:
      suppressed: other.permission_diff_suppression == true && contains(["triage", "maintain"], other.permission)
      permission_of(grant): coalesce(grant.permission, "push")
    when: >-
      !suppressed && anytrue([for u in self.user : lower(u.username) == lower(other.username) &&
      permission_of(u) != permission_of(other)])
    message: >-
      The permission of ${quote(other.username)} will change at every apply: ${address} and ${other_address} give
      different ones. Grant it in one place.
    fixes: [ignore]
evidence:
  - basis: docs
    url: https://github.com/integrations/terraform-provider-github/blob/b6ce8c0687af3b301d6dc022db1aca45f3ad2b26/docs/resources/repository_collaborators.md
    note: >-
      Warns that the resource conflicts with github_repository_collaborator and github_team_repository.
  - basis: source
    url: https://github.com/integrations/terraform-provider-github/blob/b6ce8c0687af3b301d6dc022db1aca45f3ad2b26/github/resource_github_repository_collaborators.go
    note: >-
      The read stores every direct user and every team outside ignore_team, and the update removes those that are
      not configured.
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

      resource "github_repository_collaborators" "api" {
        repository = "api"

        team {
          team_id    = "backend"
          permission = "push"
        }
      }

      resource "github_team_repository" "support" {
        repository = "api"
        team_id    = "support"
        permission = "triage"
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

        team {
          team_id = "support"
        }
      }

      resource "github_team_repository" "support" {
        repository = "api"
        team_id    = "support"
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
          username = "mona"
        }
      }

      resource "github_repository_collaborator" "guest" {
        repository = "api"
        username   = "hubot"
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
          username = "mona"
        }
      }

      resource "github_repository_collaborator" "mona" {
        repository = "api"
        username   = "mona"
        permission = "admin"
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
        name = "api"
      }

      resource "github_team" "backend" {
        name = "Backend"
      }

      resource "github_team" "support" {
        name = "Support"
      }

      resource "github_repository_collaborators" "api" {
        repository = github_repository.api.name

        team {
          team_id = github_team.backend.id
        }
      }

      resource "github_team_repository" "support" {
        repository = github_repository.api.id
        team_id    = github_team.support.id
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
          permission = "push"
        }
      }

      resource "github_repository_collaborator" "mona" {
        repository                  = "api"
        username                    = "mona"
        permission                  = "admin"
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

      resource "github_repository_collaborators" "api" {
        repository = "api"

        team {
          team_id    = "backend"
          permission = "push"
        }

        team {
          team_id    = "support"
          permission = "triage"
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

      resource "github_repository_collaborators" "api" {
        repository = "api"

        team {
          team_id = "support"
        }
      }

      resource "github_team_repository" "support" {
        repository = "api"
        team_id    = "support"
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
          username = "mona"
        }
      }

      resource "github_repository_collaborator" "guest" {
        repository = "api"
        username   = "Mona"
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
          username = "mona"
        }
      }

      resource "github_repository_collaborator" "mona" {
        repository = "website"
        username   = "mona"
        permission = "admin"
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
        name = "api"
      }

      resource "github_team" "backend" {
        name = "Backend"
      }

      resource "github_team" "support" {
        name = "Support"
      }

      resource "github_repository_collaborators" "api" {
        repository = github_repository.api.name

        team {
          team_id = github_team.backend.id
        }

        ignore_team {
          team_id = github_team.support.slug
        }
      }

      resource "github_team_repository" "support" {
        repository = github_repository.api.id
        team_id    = github_team.support.id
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

        team {
          team_id = "support"
        }
      }

      resource "github_team_repository" "support" {
        repository = "api"
        team_id    = "4711"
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
          permission = "push"
        }
      }

      resource "github_repository_collaborator" "mona" {
        repository                  = "api"
        username                    = "mona"
        permission                  = "maintain"
        permission_diff_suppression = true
      }
