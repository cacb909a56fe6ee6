title: volume_tags overwrites the tags of an attached volume
check: two-owners
resources: aws_instance
argument: volume_tags
other:
  resources: aws_volume_attachment
  same:
    other.instance_id: ref.id
let:
  volume: target(other.volume_id)
  provider_manages(name): >-
    lacks(provider.ignore_tags.keys, name) &&
    !anytrue([for prefix in provider.ignore_tags.key_prefixes : startswith(name, prefix)])
  contested(name, tag): >-
    (lacks(keys(value), name) || differs(value[name], tag)) && !ignored(volume, "tags", name) && provider_manages(name)
when: 'length(value) > 0 && anytrue([for name, tag in volume.tags : contested(name, tag)])'
effect: update
message: >-
  The tags of the volume in ${other_address} will change back and forth at every apply: volume_tags covers
  every attached volume, and that one has other tags of its own. Tag the root disk in root_block_device
  instead.
explanation: >-
  volume_tags is read from and written to all volumes of the instance, also those attached later. A volume
  with other tags of its own and the instance then undo each other.
fixes: [ignore]
evidence:
  - basis: docs
    url: https://github.com/hashicorp/terraform-provider-aws/blob/1a5174b137bbdefdebd6e5c2fc033f829057e283/website/docs/r/instance.html.markdown
    note: Warns of cycling when volume_tags meets an attached aws_ebs_volume with tags.
  - basis: source
    url: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c42759323d69500964ed1d284e5f4dea97/index/internal/service/ec2/func.readVolumeTags.goindex
    note: In this copy of 6.58.0, the tags of all attached volumes are read into volume_tags.
  - basis: source
    url: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c42759323d69500964ed1d284e5f4dea97/index/internal/service/ec2/func.resourceInstanceFlatten.goindex
    note: In this copy of 6.58.0, the keys of ignore_tags are left out of volume_tags.
examples:
  bad: |
    resource "aws_instance" "web" {
      ami           = "ami-12c6146b"
      instance_type = "t3.micro"
      volume_tags   = { Name = "web" }
    }

    resource "aws_ebs_volume" "data" {
      availability_zone = aws_instance.web.availability_zone
      size              = 20
      tags              = { Name = "data", Backup = "daily" }
    }

    resource "aws_volume_attachment" "data" {
      device_name = "/dev/sdg"
      instance_id = aws_instance.web.id
      volume_id   = aws_ebs_volume.data.id
    }
  good:
    - |
      resource "aws_instance" "web" {
        ami           = "ami-12c6146b"
        instance_type = "t3.micro"

        root_block_device {
          tags = { Name = "web" }
        }
      }

      resource "aws_ebs_volume" "data" {
        availability_zone = aws_instance.web.availability_zone
        size              = 20
        tags              = { Name = "data", Backup = "daily" }
      }

      resource "aws_volume_attachment" "data" {
        device_name = "/dev/sdg"
        instance_id = aws_instance.web.id
        volume_id   = aws_ebs_volume.data.id
      }
    - |
      resource "aws_instance" "web" {
        ami           = "ami-12c6146b"
        instance_type = "t3.micro"
        volume_tags   = { Name = "web" }
      }

      resource "aws_ebs_volume" "data" {
        availability_zone = aws_instance.web.availability_zone
        size              = 20
        tags              = { Name = "web" }
      }

      resource "aws_volume_attachment" "data" {
        device_name = "/dev/sdg"
        instance_id = aws_instance.web.id
        volume_id   = aws_ebs_volume.data.id
      }
    - |
      resource "aws_instance" "web" {
        ami           = "ami-12c6146b"
        instance_type = "t3.micro"
        volume_tags   = { Name = "web" }
      }

      resource "aws_ebs_volume" "data" {
        availability_zone = aws_instance.web.availability_zone
        size              = 20
        tags              = { Name = "data", Backup = "daily" }

        lifecycle {
          ignore_changes = [tags]
        }
      }

      resource "aws_volume_attachment" "data" {
        device_name = "/dev/sdg"
        instance_id = aws_instance.web.id
        volume_id   = aws_ebs_volume.data.id
      }
    - |
      provider "aws" {
        ignore_tags {
          keys = ["Backup"]
        }
      }

      resource "aws_instance" "web" {
        ami           = "ami-12c6146b"
        instance_type = "t3.micro"
        volume_tags   = { Name = "web" }
      }

      resource "aws_ebs_volume" "data" {
        availability_zone = aws_instance.web.availability_zone
        size              = 20
        tags              = { Name = "web", Backup = "daily" }
      }

      resource "aws_volume_attachment" "data" {
        device_name = "/dev/sdg"
        instance_id = aws_instance.web.id
        volume_id   = aws_ebs_volume.data.id
      }
