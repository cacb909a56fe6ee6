title: A chart version that is not exact upgrades the release at every apply
check: version-bug
resources: helm_release
argument: version
let:
  # A repository that is no URL can be a folder, and from 2.11.0 the version of a local chart is not compared.
  remote: matches(sketch(self.repository), "^[a-z0-9]+://") || matches(sketch(self.chart), "^oci://")
effect: update
cases:
  - versions: { from: 2.10.0, fixed: 2.16.0 }
    when: matches(value, "^[~^<>=]|[.][xX*]([.]|$)|^[*]$") && remote
    message: >-
      The release will be upgraded at every apply: ${version} compares the range ${quote(value)} with the installed
      version as text. Upgrade to 2.16.0, or name one chart version.
  - versions: { from: 2.10.0, fixed: 2.12.0 }
    when: value == "" && remote
    message: >-
      The release will be upgraded at every apply: ${version} compares the empty version with the installed one. Upgrade
      to 2.12.0, or leave it out.
explanation: >-
  These releases mark `metadata` as unknown whenever the configured version differs from the one in state, before they
  have resolved it. The plan shows only `metadata` changing.
fixes: [upgrade]
evidence:
  - basis: source
    url: https://github.com/hashicorp/terraform-provider-helm/blob/v2.12.0/helm/resource_release.go
    note: resourceDiff compares the configured version with the stored one for a remote chart.
  - basis: changelog
    url: https://github.com/hashicorp/terraform-provider-helm/blob/ecffae07748ea9e2e99660e5ad3f852a12fbc5fc/CHANGELOG.md
    note: 2.10.0 began to recompute metadata, 2.12.0 spares an empty version, and 2.16.0 compares the resolved one.
  - basis: report
    url: https://github.com/hashicorp/terraform-provider-helm/issues/1344
    note: With 2.12.1, the version "19.x" deploys the release again at each apply.
examples:
  bad:
    - |
      terraform {
        required_providers {
          helm = { source = "hashicorp/helm", version = "2.12.1" }
        }
      }

      resource "helm_release" "app" {
        name       = "app"
        chart      = "app"
        repository = "https://charts.example.com"
        version    = "19.x"
      }
    - |
      terraform {
        required_providers {
          helm = { source = "hashicorp/helm", version = "2.11.0" }
        }
      }

      resource "helm_release" "app" {
        name       = "app"
        chart      = "app"
        repository = "https://charts.example.com"
        version    = ""
      }
  good:
    - |
      terraform {
        required_providers {
          helm = { source = "hashicorp/helm", version = "2.12.1" }
        }
      }

      resource "helm_release" "app" {
        name       = "app"
        chart      = "app"
        repository = "https://charts.example.com"
        version    = "19.0.1"
      }
    - |
      terraform {
        required_providers {
          helm = { source = "hashicorp/helm", version = "2.17.0" }
        }
      }

      resource "helm_release" "app" {
        name       = "app"
        chart      = "app"
        repository = "https://charts.example.com"
        version    = "19.x"
      }
    - |
      terraform {
        required_providers {
          helm = { source = "hashicorp/helm", version = "2.12.1" }
        }
      }

      resource "helm_release" "app" {
        name       = "app"
        chart      = "app"
        repository = "./charts"
        version    = "19.x"
      }
