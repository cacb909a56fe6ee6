title: A read replica inherits encryption from its source
check: default-echo
resources: aws_db_instance
argument: storage_encrypted
presence: any
when: value != true && source_encrypted
cases:
  - let:
      source_encrypted: isset(self.replicate_source_db) && target(self.replicate_source_db).storage_encrypted == true
  - other:
      resources: aws_db_instance
      same:
        other.identifier: self.replicate_source_db
    let:
      source_encrypted: isset(self.replicate_source_db) && other.storage_encrypted == true
effect: replace
message: >-
  The replica will be replaced at every apply: it is encrypted because its source is, and storage_encrypted does not say
  so. Set it to true.
explanation: >-
  RDS encrypts every replica of an encrypted instance. The provider takes a missing storage_encrypted for false, and a
  change of it forces a new instance.
fixes:
  - title: Set storage_encrypted = true
    unsafe: If another input leaves the source unencrypted, that replica is replaced instead.
    steps:
      - set: value
        to: 'true'
evidence:
  - basis: report
    url: https://github.com/hashicorp/terraform-provider-aws/issues/3470
    note: >-
      The second plan replaces a replica that leaves storage_encrypted out.
  - basis: report
    url: https://github.com/terraform-aws-modules/terraform-aws-rds/issues/432
    note: >-
      The same with false.
  - basis: source
    url: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c42759323d69500964ed1d284e5f4dea97/index/internal/service/rds/func.resourceInstance.goindex
    note: >-
      In this copy of 6.58.0, storage_encrypted forces replacement and is not computed.
examples:
  bad:
    - |
      resource "aws_db_instance" "main" {
        identifier        = "main"
        engine            = "postgres"
        instance_class    = "db.m5.large"
        allocated_storage = 20
        username          = "app"
        password          = "a-long-password"
        storage_encrypted = true
      }

      resource "aws_db_instance" "replica" {
        identifier          = "replica"
        instance_class      = "db.m5.large"
        replicate_source_db = aws_db_instance.main.arn
      }
    - |
      resource "aws_db_instance" "main" {
        identifier        = "main"
        engine            = "postgres"
        instance_class    = "db.m5.large"
        allocated_storage = 20
        username          = "app"
        password          = "a-long-password"
        storage_encrypted = true
      }

      resource "aws_db_instance" "replica" {
        identifier          = "replica"
        instance_class      = "db.m5.large"
        replicate_source_db = aws_db_instance.main.identifier
      }
  good:
    - |
      resource "aws_db_instance" "main" {
        identifier        = "main"
        engine            = "postgres"
        instance_class    = "db.m5.large"
        allocated_storage = 20
        username          = "app"
        password          = "a-long-password"
        storage_encrypted = true
      }

      resource "aws_db_instance" "replica" {
        identifier          = "replica"
        instance_class      = "db.m5.large"
        replicate_source_db = aws_db_instance.main.identifier
        storage_encrypted   = true
      }
    - |
      resource "aws_db_instance" "main" {
        identifier        = "main"
        engine            = "postgres"
        instance_class    = "db.m5.large"
        allocated_storage = 20
        username          = "app"
        password          = "a-long-password"
        storage_encrypted = false
      }

      resource "aws_db_instance" "replica" {
        identifier          = "replica"
        instance_class      = "db.m5.large"
        replicate_source_db = aws_db_instance.main.identifier
      }
