title: Elastic Beanstalk drops the spaces in a list of subnets or groups
check: normal-form
resources: aws_elastic_beanstalk_environment
argument: setting.value
when: contains(["aws:ec2:vpc/Subnets", "aws:elb:loadbalancer/SecurityGroups"], "${block.namespace}/${block.name}")
stored: replace(value, " ", "")
changes: [setting]
effect: update
message: >-
  The environment will be updated at every apply: Elastic Beanstalk returns ${block.name} without spaces. Join the ids
  with a bare comma.
explanation: >-
  The provider overlooks the order of a comma-separated setting, but not the spaces in it.
fixes:
  - title: Remove the spaces
    safe: true
    steps:
      - set: value
        to: stored
evidence:
  - basis: report
    url: https://github.com/hashicorp/terraform/issues/8950
    note: >-
      Subnets and SecurityGroups that are joined with a comma and a space come back without it.
  - basis: source
    url: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c42759323d69500964ed1d284e5f4dea97/index/internal/service/elasticbeanstalk/func.hashSettingsValue.goindex
    note: >-
      In this copy of 6.58.0, the items are sorted but not trimmed.
examples:
  bad:
    - |
      resource "aws_elastic_beanstalk_environment" "main" {
        name        = "web"
        application = "shop"

        setting {
          namespace = "aws:ec2:vpc"
          name      = "Subnets"
          value     = "subnet-11111111, subnet-22222222"
        }
      }
  good:
    - |
      resource "aws_elastic_beanstalk_environment" "main" {
        name        = "web"
        application = "shop"

        setting {
          namespace = "aws:ec2:vpc"
          name      = "Subnets"
          value     = "subnet-11111111,subnet-22222222"
        }
      }
