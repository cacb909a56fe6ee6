title: GitHub returns no id for the OrganizationAdmin bypass actor
check: normal-form
resources: [github_repository_ruleset, github_organization_ruleset]
argument: bypass_actors.actor_id
stored: '0'
# The evidence is for github.com, and an Enterprise Server may still return the id.
when: contains(["OrganizationAdmin", "EnterpriseOwner", "DeployKey"], block.actor_type) && provider.base_url == null
changes: [bypass_actors]
effect: update
message: >-
  The ruleset will change in every plan: GitHub ignores the id of the actor ${block.actor_type}, so ${quote(value)} is
  read back as 0. Write 0.
explanation: >-
  The provider's documentation used to ask for actor_id = 1 here. GitHub no longer keeps an id for this kind of actor,
  and keeps none for EnterpriseOwner and DeployKey.
  0 stands for no id, and also suits the releases in which actor_id is required.
fixes:
  - title: Write 0
    safe: true
    steps: [{ set: value, to: stored }]
evidence:
  - basis: docs
    url: https://github.com/integrations/terraform-provider-github/blob/b6ce8c0687af3b301d6dc022db1aca45f3ad2b26/docs/resources/organization_ruleset.md
    note: >-
      Says that the API ignores any id given for OrganizationAdmin, EnterpriseOwner and DeployKey.
  - basis: source
    url: https://github.com/integrations/terraform-provider-github/blob/b6ce8c0687af3b301d6dc022db1aca45f3ad2b26/github/util_rules.go
    note: >-
      flattenBypassActors stores the id that the API returns, and 0 when there is none.
  - basis: report
    url: https://github.com/ministryofjustice/modernisation-platform/pull/12239
    note: >-
      Every ruleset planned actor_id from 0 to 1 until the configuration said 0.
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

      resource "github_repository_ruleset" "main" {
        name        = "main"
        repository  = "api"
        target      = "branch"
        enforcement = "active"

        bypass_actors {
          actor_id    = 1
          actor_type  = "OrganizationAdmin"
          bypass_mode = "always"
        }

        bypass_actors {
          actor_id    = 5
          actor_type  = "RepositoryRole"
          bypass_mode = "pull_request"
        }

        rules {
          deletion = true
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

      resource "github_repository_ruleset" "main" {
        name        = "main"
        repository  = "api"
        target      = "branch"
        enforcement = "active"

        bypass_actors {
          actor_id    = 1
          actor_type  = "DeployKey"
          bypass_mode = "always"
        }

        bypass_actors {
          actor_id    = 5
          actor_type  = "RepositoryRole"
          bypass_mode = "pull_request"
        }

        rules {
          deletion = true
        }
      }
  good: |
    terraform {
      required_providers {
        github = {
          source = "integrations/github"
        }
      }
    }

    resource "github_repository_ruleset" "main" {
      name        = "main"
      repository  = "api"
      target      = "branch"
      enforcement = "active"

      bypass_actors {
        actor_id    = 0
        actor_type  = "OrganizationAdmin"
        bypass_mode = "always"
      }

      bypass_actors {
        actor_id    = 5
        actor_type  = "RepositoryRole"
        bypass_mode = "pull_request"
      }

      rules {
        deletion = true
      }
    }
