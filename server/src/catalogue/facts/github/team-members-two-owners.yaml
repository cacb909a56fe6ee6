title: github_team_members removes members that github_team_membership adds
check: two-owners
resources: github_team_members
argument: members
presence: any
effect: update
explanation: >-
  github_team_members owns a team's whole member list. It removes whoever it does not list, and github_team_membership
  adds them again at the next apply. Keep all members of a team in one kind of resource.
other:
  resources: [github_team_membership]
  same:
    other.team_id: [self.team_id, self.team_slug]
let:
  unlisted: >-
    lacks([for m in self.members : lower(m.username)], lower(other.username))
when: unlisted
message: >-
  ${quote(other.username)} will leave and rejoin the team in turns: ${address} removes every member that it does not
  list, and ${other_address} adds this one. List the member here.
fixes:
  - title: List ${quote(other.username)} here too
    unsafe: The user stays in the team for good.
    steps:
      - addBlock: self.members
        with: { username: other.username, role: other.role }
  - ignore
cases:
  - {}
  - other:
      resources: [github_team_membership]
      same:
        target(other.team_id).name: target(self.team_slug).name
    when: isset(target(self.team_slug).name) && unlisted
  - when: >-
      anytrue([for m in self.members : lower(m.username) == lower(other.username) && coalesce(m.role, "member") !=
      coalesce(other.role, "member")])
    message: >-
      The role of ${quote(other.username)} will change at every apply: ${address} and ${other_address} give different
      ones. Set it in one place.
    fixes: [ignore]
evidence:
  - basis: docs
    url: https://github.com/integrations/terraform-provider-github/blob/b6ce8c0687af3b301d6dc022db1aca45f3ad2b26/docs/resources/team_members.md
    note: >-
      Says that the resource removes all other users, and is not compatible with github_team_membership.
  - basis: source
    url: https://github.com/integrations/terraform-provider-github/blob/b6ce8c0687af3b301d6dc022db1aca45f3ad2b26/github/resource_github_team_members.go
    note: >-
      The read stores every direct member, and the update removes those that are not configured.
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

      resource "github_team" "backend" {
        name = "Backend"
      }

      resource "github_team_members" "backend" {
        team_id = github_team.backend.id

        members {
          username = "mona"
          role     = "maintainer"
        }
      }

      resource "github_team_membership" "hubot" {
        team_id  = github_team.backend.id
        username = "hubot"
      }
    - |
      terraform {
        required_providers {
          github = {
            source  = "integrations/github"
            version = ">= 6.13.0"
          }
        }
      }

      resource "github_team" "backend" {
        name = "Backend"
      }

      resource "github_team_members" "backend" {
        team_slug = github_team.backend.slug

        members {
          username = "mona"
          role     = "maintainer"
        }
      }

      resource "github_team_membership" "hubot" {
        team_id  = github_team.backend.id
        username = "hubot"
      }
    - |
      terraform {
        required_providers {
          github = {
            source = "integrations/github"
          }
        }
      }

      resource "github_team_members" "backend" {
        team_id = "backend"

        members {
          username = "mona"
          role     = "maintainer"
        }
      }

      resource "github_team_membership" "mona" {
        team_id  = "backend"
        username = "Mona"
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

      resource "github_team" "backend" {
        name = "Backend"
      }

      resource "github_team_members" "backend" {
        team_id = github_team.backend.id

        members {
          username = "mona"
          role     = "maintainer"
        }

        members {
          username = "hubot"
        }
      }
    - |
      terraform {
        required_providers {
          github = {
            source  = "integrations/github"
            version = ">= 6.13.0"
          }
        }
      }

      resource "github_team" "backend" {
        name = "Backend"
      }

      resource "github_team_members" "backend" {
        team_slug = github_team.backend.slug

        members {
          username = "mona"
          role     = "maintainer"
        }
      }

      resource "github_team_membership" "hubot" {
        team_id  = "support"
        username = "hubot"
      }
    - |
      terraform {
        required_providers {
          github = {
            source = "integrations/github"
          }
        }
      }

      resource "github_team_members" "backend" {
        team_id = "backend"

        members {
          username = "mona"
          role     = "maintainer"
        }
      }

      resource "github_team_membership" "mona" {
        team_id  = "backend"
        username = "Mona"
        role     = "maintainer"
      }
