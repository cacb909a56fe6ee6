title: GuardDuty returns all three agent settings of runtime monitoring
check: default-echo
argument: additional_configuration
presence: any
once: true
let:
  missing: >-
    [for agent in ["ECS_FARGATE_AGENT_MANAGEMENT", "EC2_AGENT_MANAGEMENT", "EKS_ADDON_MANAGEMENT"] : agent if
    !contains([for setting in self.additional_configuration : setting.name], agent)]
when: self.name == "RUNTIME_MONITORING" && turned_on && length(missing) > 0
effect: update
message: >-
  The feature will change at every apply: GuardDuty also returns ${join(", ", missing)}, which Terraform plans to remove.
  Add an additional_configuration block for each, with ${off}.
cases:
  - resources: aws_guardduty_detector_feature
    let:
      turned_on: self.status == "ENABLED"
      off: '"status DISABLED"'
  - resources: aws_guardduty_organization_configuration_feature
    effect: replace
    let:
      turned_on: self.auto_enable != "NONE"
      off: '"auto_enable NONE"'
explanation: >-
  GuardDuty reports the agent settings that are off as well as those that are on, and the provider stores them all. For an
  organization, and for a detector with older providers, the difference replaces the resource.
fixes: [ignore]
evidence:
  - basis: report
    url: https://github.com/hashicorp/terraform-provider-aws/issues/36695
    note: >-
      A detector feature that leaves out EC2_AGENT_MANAGEMENT is replaced in every plan.
  - basis: report
    url: https://github.com/schubergphilis/terraform-aws-mcaf-landing-zone/pull/220
    note: >-
      An organization feature is recreated on each run until the unused settings are written with NONE.
  - basis: source
    url: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c42759323d69500964ed1d284e5f4dea97/index/internal/service/guardduty/func.resourceDetectorFeatureRead.goindex
    note: >-
      In this copy of 6.58.0, every returned setting is stored.
examples:
  bad:
    - |
      resource "aws_guardduty_detector_feature" "main" {
        detector_id = "12abc34d567e8fa901bc2d34e56789f0"
        name        = "RUNTIME_MONITORING"
        status      = "ENABLED"

        additional_configuration {
          name   = "ECS_FARGATE_AGENT_MANAGEMENT"
          status = "ENABLED"
        }
      }
    - |
      resource "aws_guardduty_organization_configuration_feature" "main" {
        detector_id = "12abc34d567e8fa901bc2d34e56789f0"
        name        = "RUNTIME_MONITORING"
        auto_enable = "ALL"

        additional_configuration {
          name        = "ECS_FARGATE_AGENT_MANAGEMENT"
          auto_enable = "ALL"
        }

        additional_configuration {
          name        = "EC2_AGENT_MANAGEMENT"
          auto_enable = "ALL"
        }
      }
  good:
    - |
      resource "aws_guardduty_detector_feature" "main" {
        detector_id = "12abc34d567e8fa901bc2d34e56789f0"
        name        = "RUNTIME_MONITORING"
        status      = "ENABLED"

        additional_configuration {
          name   = "ECS_FARGATE_AGENT_MANAGEMENT"
          status = "ENABLED"
        }

        additional_configuration {
          name   = "EC2_AGENT_MANAGEMENT"
          status = "ENABLED"
        }

        additional_configuration {
          name   = "EKS_ADDON_MANAGEMENT"
          status = "ENABLED"
        }
      }
    - |
      resource "aws_guardduty_organization_configuration_feature" "main" {
        detector_id = "12abc34d567e8fa901bc2d34e56789f0"
        name        = "RUNTIME_MONITORING"
        auto_enable = "ALL"

        additional_configuration {
          name        = "ECS_FARGATE_AGENT_MANAGEMENT"
          auto_enable = "ALL"
        }

        additional_configuration {
          name        = "EC2_AGENT_MANAGEMENT"
          auto_enable = "ALL"
        }

        additional_configuration {
          name        = "EKS_ADDON_MANAGEMENT"
          auto_enable = "ALL"
        }
      }
