title: github_issue_labels deletes labels that github_issue_label creates
check: two-owners
resources: github_issue_labels
argument: label
presence: any
effect: update
other:
  resources: [github_issue_label]
  same: { other.repository: self.repository }
when: >-
  lacks([for l in self.label : lower(l.name)], lower(other.name))
message: >-
  The label ${quote(other.name)} will be deleted and created in turns: ${address} deletes every label that it does not
  list, and ${other_address} creates this one. List the label here.
explanation: >-
  github_issue_labels owns all labels of a repository. It deletes a label that it does not list, and
  github_issue_label creates it again at the next apply. Keep all labels of a repository in one kind of resource.
fixes:
  - title: List ${quote(other.name)} here too
    unsafe: The label stays for good, and a later change to it must be made in both resources.
    steps:
      - addBlock: self.label
        with: { name: other.name, color: other.color, description: other.description }
  - ignore
cases:
  - {}
  - when: >-
      anytrue([for l in self.label : l.name == other.name && (lower(l.color) != lower(other.color) ||
      join("", compact([l.description])) != join("", compact([other.description])))])
    message: >-
      The label ${quote(other.name)} will change at every apply: ${address} and ${other_address} give it different
      colours or descriptions. Keep it in one place.
    fixes: [ignore]
evidence:
  - basis: docs
    url: https://github.com/integrations/terraform-provider-github/blob/b6ce8c0687af3b301d6dc022db1aca45f3ad2b26/docs/resources/issue_labels.md
    note: >-
      Warns that the two resources fight.
  - basis: source
    url: https://github.com/integrations/terraform-provider-github/blob/b6ce8c0687af3b301d6dc022db1aca45f3ad2b26/github/resource_github_issue_labels.go
    note: >-
      The read stores every label, and the update deletes those that are not configured and edits those that differ.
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

      resource "github_issue_labels" "api" {
        repository = "api"

        label {
          name  = "bug"
          color = "d73a4a"
        }
      }

      resource "github_issue_label" "urgent" {
        repository = "api"
        name       = "urgent"
        color      = "ff0000"
      }
    - |
      terraform {
        required_providers {
          github = {
            source = "integrations/github"
          }
        }
      }

      resource "github_issue_labels" "api" {
        repository = "api"

        label {
          name  = "bug"
          color = "d73a4a"
        }
      }

      resource "github_issue_label" "urgent" {
        repository = "api"
        name       = "bug"
        color      = "ff0000"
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

      resource "github_issue_labels" "api" {
        repository = "api"

        label {
          name  = "bug"
          color = "d73a4a"
        }

        label {
          name  = "urgent"
          color = "ff0000"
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

      resource "github_issue_labels" "api" {
        repository = "api"

        label {
          name  = "bug"
          color = "d73a4a"
        }
      }

      resource "github_issue_label" "urgent" {
        repository = "website"
        name       = "urgent"
        color      = "ff0000"
      }
