title: GitHub drops the comment of an SSH key
check: normal-form
argument: key
stored: >-
  regex("\\S+ \\S+", value)
effect: replace
message: >-
  The key will be replaced at every apply: GitHub returns it without the comment at its end. Remove the comment.
explanation: >-
  GitHub keeps only the type and the key itself. github_user_ssh_key compares the whole text.
  github_repository_deploy_key overlooks a comment of one word, but not a longer one, and none on a security key.
fixes:
  - title: Remove the comment from the key
    safe: true
    steps:
      - set: value
        to: stored
        wrap: replace(value, "/(?s)^\\s*(\\S+ \\S+) .*/", "$1")
matches: ^\s*\S+ \S+ +\S
cases:
  - resources: github_user_ssh_key
  - resources: github_repository_deploy_key
    when: '!matches(trimspace(value), "^[a-z0-9-]+ \\S+ \\S+$")'
evidence:
  - basis: source
    url: https://github.com/integrations/terraform-provider-github/blob/b6ce8c0687af3b301d6dc022db1aca45f3ad2b26/github/resource_github_repository_deploy_key.go
    note: >-
      suppressDeployKeyDiff expects the key back without its comment, and strips only a comment that has no space in
      it.
  - basis: source
    url: https://github.com/integrations/terraform-provider-github/blob/b6ce8c0687af3b301d6dc022db1aca45f3ad2b26/github/resource_github_user_ssh_key.go
    note: >-
      The key forces replacement, and only white space around it is overlooked.
  - basis: report
    url: https://github.com/integrations/terraform-provider-github/issues/1293
    note: >-
      A user key read from a public key file has to be replaced although it is already there.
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

      resource "github_user_ssh_key" "laptop" {
        title = "laptop"
        key   = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIExample mona@laptop"
      }
    - |
      terraform {
        required_providers {
          github = {
            source = "integrations/github"
          }
        }
      }

      resource "github_repository_deploy_key" "ci" {
        repository = "api"
        title      = "ci"
        key        = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIExample build server"
      }
    - |
      terraform {
        required_providers {
          github = {
            source = "integrations/github"
          }
        }
      }

      resource "github_repository_deploy_key" "ci" {
        repository = "api"
        title      = "ci"
        key        = "sk-ssh-ed25519@openssh.com AAAAC3NzaC1lZDI1NTE5AAAAIExample build"
      }
    - |
      terraform {
        required_providers {
          github = {
            source = "integrations/github"
          }
        }
      }

      locals {
        key = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIExample mona@laptop"
      }

      output "key" {
        value = local.key
      }

      resource "github_user_ssh_key" "laptop" {
        title = "laptop"
        key   = local.key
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

      resource "github_user_ssh_key" "laptop" {
        title = "laptop"
        key   = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIExample\n"
      }
    - |
      terraform {
        required_providers {
          github = {
            source = "integrations/github"
          }
        }
      }

      resource "github_repository_deploy_key" "ci" {
        repository = "api"
        title      = "ci"
        key        = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIExample ci@build"
      }
