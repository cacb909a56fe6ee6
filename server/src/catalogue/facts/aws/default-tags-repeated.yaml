title: A tag that repeats a default tag is added again in every plan
check: version-bug
resources: aws_*
argument: tags
versions:
  from: 3.38.0
  fixed: 5.0.0
let:
  takes_default_tags: '!contains(["aws_autoscaling_group", "aws_inspector_resource_group"], type)'
  repeated: '[for name, tag in value : name if same(tag, provider.default_tags.tags[name])]'
when: takes_default_tags && length(repeated) > 0
effect: update
message: >-
  Every plan will add ${join(", ", repeated)} again: ${version} drops a tag from the state when default_tags has the
  same value. Remove the repeated tags, or upgrade to 5.0.0.
explanation: >-
  Before 5.0.0 the provider credits such a tag to default_tags when it reads, and misses it in tags. If
  all tags of the resource are repeated, the plan fails instead.
fixes:
  - title: Remove the repeated tags
    safe: true
    steps:
      - removeKeys: value
        keys: repeated
  - upgrade
evidence:
  - basis: reproduced
    server: moto
    note: With 4.67.0 every plan sets the repeated tag again.
  - basis: source
    url: https://github.com/hashicorp/terraform-provider-aws/blob/f11e06e05ff912cbbf1c00db12664c6365d37074/internal/tags/key_value_tags.go
    note: In 4.x, RemoveDefaultConfig drops each tag whose key and value equal a default.
  - basis: changelog
    url: https://github.com/hashicorp/terraform-provider-aws/blob/1a5174b137bbdefdebd6e5c2fc033f829057e283/CHANGELOG.md
    note: 5.0.0 allows tags that repeat default_tags.
  - basis: source
    url: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c42759323d69500964ed1d284e5f4dea97/index/internal/service/inspector/func.resourceResourceGroup.goindex
    note: In this copy of 6.58.0, the tags of an Inspector resource group select instances, and take no default tags.
examples:
  bad: |
    terraform {
      required_providers {
        aws = {
          source  = "hashicorp/aws"
          version = "4.67.0"
        }
      }
    }

    provider "aws" {
      default_tags {
        tags = { Env = "dev", Team = "core" }
      }
    }

    resource "aws_vpc" "main" {
      cidr_block = "10.0.0.0/16"
      tags       = { Env = "dev", Name = "main" }
    }
  good:
    - |
      terraform {
        required_providers {
          aws = {
            source  = "hashicorp/aws"
            version = "4.67.0"
          }
        }
      }

      provider "aws" {
        default_tags {
          tags = { Env = "dev", Team = "core" }
        }
      }

      resource "aws_vpc" "main" {
        cidr_block = "10.0.0.0/16"
        tags       = { Name = "main" }
      }
    - |
      terraform {
        required_providers {
          aws = {
            source  = "hashicorp/aws"
            version = "4.67.0"
          }
        }
      }

      provider "aws" {
        default_tags {
          tags = { Env = "dev", Team = "core" }
        }
      }

      resource "aws_vpc" "main" {
        cidr_block = "10.0.0.0/16"
        tags       = { Env = "test", Name = "main" }
      }
    - |
      terraform {
        required_providers {
          aws = {
            source  = "hashicorp/aws"
            version = "5.0.0"
          }
        }
      }

      provider "aws" {
        default_tags {
          tags = { Env = "dev", Team = "core" }
        }
      }

      resource "aws_vpc" "main" {
        cidr_block = "10.0.0.0/16"
        tags       = { Env = "dev", Name = "main" }
      }
    - |
      terraform {
        required_providers {
          aws = {
            source  = "hashicorp/aws"
            version = "4.67.0"
          }
        }
      }

      provider "aws" {
        default_tags {
          tags = { Env = "dev", Team = "core" }
        }
      }

      resource "aws_inspector_resource_group" "main" {
        tags = { Env = "dev", Name = "main" }
      }
