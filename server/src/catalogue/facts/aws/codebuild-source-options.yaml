title: CodeBuild keeps Git options only for a Git source
check: write-only
resources: aws_codebuild_project
let:
  not_git: contains(["CODEPIPELINE", "S3", "NO_SOURCE"], block.type)
effect: update
message: >-
  The project will be updated at every apply: ${key} is never sent for a source of type ${block.type}. Remove it.
cases:
  - argument: source.report_build_status
    when: value == true && (not_git || block.type == "CODECOMMIT")
  - argument: source.build_status_config
    when: not_git || block.type == "CODECOMMIT"
  - argument: source.git_submodules_config
    when: not_git
explanation: >-
  The provider sends these options only for the source types that support them, but compares them for all.
fixes:
  - title: Remove ${key}
    unsafe: An input that chooses a Git source no longer gets this option.
    steps:
      - remove: value
evidence:
  - basis: source
    url: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c42759323d69500964ed1d284e5f4dea97/index/internal/service/codebuild/func.expandProjectSource.goindex
    note: >-
      In this copy of 6.58.0, each option is sent for certain source types only.
  - basis: source
    url: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c42759323d69500964ed1d284e5f4dea97/index/internal/service/codebuild/func.flattenProjectSource.goindex
    note: >-
      In this copy of 6.58.0, all three are read back whatever the type.
  - basis: report
    url: https://github.com/hashicorp/terraform-provider-aws/issues/5485
    note: >-
      A CODEPIPELINE source with report_build_status keeps asking for changes.
examples:
  bad:
    - |
      resource "aws_codebuild_project" "main" {
        name         = "api"
        service_role = "arn:aws:iam::111122223333:role/app"

        artifacts {
          type = "CODEPIPELINE"
        }

        environment {
          type         = "LINUX_CONTAINER"
          compute_type = "BUILD_GENERAL1_SMALL"
          image        = "aws/codebuild/standard:7.0"
        }

        source {
          type                = "CODEPIPELINE"
          report_build_status = true
        }
      }
    - |
      resource "aws_codebuild_project" "main" {
        name         = "api"
        service_role = "arn:aws:iam::111122223333:role/app"

        artifacts {
          type = "CODEPIPELINE"
        }

        environment {
          type         = "LINUX_CONTAINER"
          compute_type = "BUILD_GENERAL1_SMALL"
          image        = "aws/codebuild/standard:7.0"
        }

        source {
          type = "CODEPIPELINE"

          build_status_config {
            context = "build"
          }
        }
      }
    - |
      resource "aws_codebuild_project" "main" {
        name         = "api"
        service_role = "arn:aws:iam::111122223333:role/app"

        artifacts {
          type = "CODEPIPELINE"
        }

        environment {
          type         = "LINUX_CONTAINER"
          compute_type = "BUILD_GENERAL1_SMALL"
          image        = "aws/codebuild/standard:7.0"
        }

        source {
          type = "CODEPIPELINE"

          git_submodules_config {
            fetch_submodules = true
          }
        }
      }
  good:
    - |
      resource "aws_codebuild_project" "main" {
        name         = "api"
        service_role = "arn:aws:iam::111122223333:role/app"

        artifacts {
          type = "NO_ARTIFACTS"
        }

        environment {
          type         = "LINUX_CONTAINER"
          compute_type = "BUILD_GENERAL1_SMALL"
          image        = "aws/codebuild/standard:7.0"
        }

        source {
          type                = "GITHUB"
          location            = "https://github.com/example/api.git"
          report_build_status = true
        }
      }
    - |
      resource "aws_codebuild_project" "main" {
        name         = "api"
        service_role = "arn:aws:iam::111122223333:role/app"

        artifacts {
          type = "CODEPIPELINE"
        }

        environment {
          type         = "LINUX_CONTAINER"
          compute_type = "BUILD_GENERAL1_SMALL"
          image        = "aws/codebuild/standard:7.0"
        }

        source {
          type                = "CODEPIPELINE"
          report_build_status = false
        }
      }
