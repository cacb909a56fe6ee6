title: An Elastic IP makes associate_public_ip_address read back as true
check: two-owners
resources: aws_instance
argument: associate_public_ip_address
when: value == false
effect: replace
message: >-
  The instance will be replaced at every apply: the address from ${other_address} makes associate_public_ip_address
  read back as true. Leave the argument out.
cases:
  - other:
      resources: aws_eip
      same:
        other.instance: ref.id
  - other:
      resources: aws_eip_association
      same:
        other.instance_id: ref.id
explanation: >-
  The provider reports true whenever the primary interface has a public address, an Elastic IP included,
  and a change to the argument forces a new instance. Left out, it follows the subnet at launch and is
  not compared.
fixes:
  - title: Remove associate_public_ip_address
    unsafe: If the subnet maps public addresses, a new instance is public from its launch, with or without an Elastic IP.
    steps:
      - remove: value
  - ignore
evidence:
  - basis: report
    url: https://github.com/hashicorp/terraform-provider-aws/issues/47100
    note: With 6.37.0, every apply replaces an instance that has an aws_eip_association.
  - basis: report
    url: https://github.com/hashicorp/terraform-provider-aws/issues/37318
    note: The same with aws_eip; removing the argument ends it.
  - basis: source
    url: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c42759323d69500964ed1d284e5f4dea97/index/internal/service/ec2/func.resourceInstanceFlatten.goindex
    note: >-
      In this copy of 6.58.0, the argument is true if the primary interface has any association.
examples:
  bad:
    - |
      resource "aws_vpc" "main" {
        cidr_block = "10.0.0.0/16"
      }

      resource "aws_subnet" "main" {
        vpc_id            = aws_vpc.main.id
        cidr_block        = "10.0.1.0/24"
        availability_zone = "us-east-1a"
      }

      resource "aws_instance" "web" {
        ami                         = "ami-12c6146b"
        instance_type               = "t3.micro"
        subnet_id                   = aws_subnet.main.id
        associate_public_ip_address = false
      }

      resource "aws_eip" "web" {
        domain   = "vpc"
        instance = aws_instance.web.id
      }
    - |
      resource "aws_vpc" "main" {
        cidr_block = "10.0.0.0/16"
      }

      resource "aws_subnet" "main" {
        vpc_id            = aws_vpc.main.id
        cidr_block        = "10.0.1.0/24"
        availability_zone = "us-east-1a"
      }

      resource "aws_instance" "web" {
        ami                         = "ami-12c6146b"
        instance_type               = "t3.micro"
        subnet_id                   = aws_subnet.main.id
        associate_public_ip_address = false
      }

      resource "aws_eip" "web" {
        domain = "vpc"
      }

      resource "aws_eip_association" "web" {
        allocation_id = aws_eip.web.id
        instance_id   = aws_instance.web.id
      }
  good:
    - |
      resource "aws_vpc" "main" {
        cidr_block = "10.0.0.0/16"
      }

      resource "aws_subnet" "main" {
        vpc_id            = aws_vpc.main.id
        cidr_block        = "10.0.1.0/24"
        availability_zone = "us-east-1a"
      }

      resource "aws_instance" "web" {
        ami           = "ami-12c6146b"
        instance_type = "t3.micro"
        subnet_id     = aws_subnet.main.id
      }

      resource "aws_eip" "web" {
        domain   = "vpc"
        instance = aws_instance.web.id
      }
    - |
      resource "aws_vpc" "main" {
        cidr_block = "10.0.0.0/16"
      }

      resource "aws_subnet" "main" {
        vpc_id            = aws_vpc.main.id
        cidr_block        = "10.0.1.0/24"
        availability_zone = "us-east-1a"
      }

      resource "aws_instance" "web" {
        ami                         = "ami-12c6146b"
        instance_type               = "t3.micro"
        subnet_id                   = aws_subnet.main.id
        associate_public_ip_address = false
      }
