title: Amazon MQ manages the patch version of newer engines
check: normal-form
resources: aws_mq_broker
argument: engine_version
let:
  rabbit: lower(self.engine_type) == "rabbitmq" && matches(value, "^(3\\.1[3-9]|4\\.\\d+)\\.\\d+$")
  active: lower(self.engine_type) == "activemq" && matches(value, "^5\\.1[89]\\.\\d+$")
when: self.auto_minor_version_upgrade == true && (rabbit || active)
stored: join(".", slice(split(".", value), 0, 2))
versions:
  from: 5.68.0
  whenOpen: true
effect: update
message: >-
  The broker will never settle: Amazon MQ chooses the patch version, and the provider reads ${quote(value)} back as
  ${quote(stored)}. Write it that way.
explanation: >-
  From RabbitMQ 3.13 and ActiveMQ 5.18, the API accepts only the major and minor version. The provider drops the patch
  number from what it reads, and an update that names one is refused.
fixes:
  - title: Write ${quote(stored)}
    safe: true
    steps:
      - set: value
        to: stored
evidence:
  - basis: source
    url: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c42759323d69500964ed1d284e5f4dea97/index/internal/service/mq/func.normalizeEngineVersion.goindex
    note: >-
      In this copy of 6.58.0, the patch number is dropped for these engines when automatic upgrades are on.
  - basis: report
    url: https://github.com/hashicorp/terraform-provider-aws/issues/42516
    note: >-
      The API refuses 3.13.7. Names 5.68.0 as a release that has the shortened version.
  - basis: report
    url: https://github.com/alphagov/govuk-infrastructure/commit/3dfbd54acb7f4002db022c5906552a16600c4a59
    note: >-
      Drops the patch number to end the diff.
examples:
  bad:
    - |
      terraform {
        required_providers {
          aws = {
            source  = "hashicorp/aws"
            version = "5.80.0"
          }
        }
      }

      resource "aws_mq_broker" "main" {
        broker_name                = "main"
        engine_type                = "RabbitMQ"
        engine_version             = "3.13.6"
        host_instance_type         = "mq.m5.large"
        auto_minor_version_upgrade = true

        user {
          username = "app"
          password = "a-long-password"
        }
      }
    - |
      terraform {
        required_providers {
          aws = {
            source  = "hashicorp/aws"
            version = "5.80.0"
          }
        }
      }

      resource "aws_mq_broker" "main" {
        broker_name                = "main"
        engine_type                = "ActiveMQ"
        engine_version             = "5.18.4"
        host_instance_type         = "mq.m5.large"
        auto_minor_version_upgrade = true

        user {
          username = "app"
          password = "a-long-password"
        }
      }
  good:
    - |
      terraform {
        required_providers {
          aws = {
            source  = "hashicorp/aws"
            version = "5.80.0"
          }
        }
      }

      resource "aws_mq_broker" "main" {
        broker_name                = "main"
        engine_type                = "RabbitMQ"
        engine_version             = "3.13"
        host_instance_type         = "mq.m5.large"
        auto_minor_version_upgrade = true

        user {
          username = "app"
          password = "a-long-password"
        }
      }
    - |
      terraform {
        required_providers {
          aws = {
            source  = "hashicorp/aws"
            version = "5.80.0"
          }
        }
      }

      resource "aws_mq_broker" "main" {
        broker_name                = "main"
        engine_type                = "RabbitMQ"
        engine_version             = "3.12.13"
        host_instance_type         = "mq.m5.large"
        auto_minor_version_upgrade = true

        user {
          username = "app"
          password = "a-long-password"
        }
      }
