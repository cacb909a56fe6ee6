title: EKS stores $Latest and $Default as a version number
check: platform
resources: aws_eks_node_group
argument: launch_template.version
effect: update
message: >-
  The node group will be updated at every apply: EKS reads ${quote(value)} back as a version number.
  Use the ${attribute} attribute of the launch template.
fixes:
  - title: Use ${attribute}
    unsafe: If the template has a newer version than the nodes, they are replaced.
    steps:
      - set: value
        to: sibling(coalesce(block.id, block.name), attribute)
  - ignore
columns: [equals, attribute]
rows:
  - [$Latest, latest_version]
  - [$Default, default_version]
explanation: >-
  EKS resolves the alias when the node group is created or updated and returns the number, so every plan
  changes it back and starts a version update.
evidence:
  - basis: docs
    url: https://github.com/hashicorp/terraform-provider-aws/blob/1a5174b137bbdefdebd6e5c2fc033f829057e283/website/docs/r/eks_node_group.html.markdown
    note: Says that the API turns $Default and $Latest into a number, which shows as a difference.
  - basis: source
    url: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c42759323d69500964ed1d284e5f4dea97/index/internal/service/eks/func.resourceNodeGroup.goindex
    note: In this copy of 6.58.0, launch_template.version has no diff suppression.
examples:
  bad:
    - |
      resource "aws_launch_template" "nodes" {
        name = "nodes"
      }

      variable "node_role_arn" {
        type = string
      }

      variable "subnet_id" {
        type = string
      }

      resource "aws_eks_node_group" "main" {
        cluster_name  = "main"
        node_role_arn = var.node_role_arn
        subnet_ids    = [var.subnet_id]

        scaling_config {
          min_size     = 1
          max_size     = 5
          desired_size = 2
        }

        launch_template {
          id      = aws_launch_template.nodes.id
          version = "$Latest"
        }
      }
    - |
      resource "aws_launch_template" "nodes" {
        name = "nodes"
      }

      variable "node_role_arn" {
        type = string
      }

      variable "subnet_id" {
        type = string
      }

      resource "aws_eks_node_group" "main" {
        cluster_name  = "main"
        node_role_arn = var.node_role_arn
        subnet_ids    = [var.subnet_id]

        scaling_config {
          min_size     = 1
          max_size     = 5
          desired_size = 2
        }

        launch_template {
          id      = aws_launch_template.nodes.id
          version = "$Default"
        }
      }
  good: |
    resource "aws_launch_template" "nodes" {
      name = "nodes"
    }

    variable "node_role_arn" {
      type = string
    }

    variable "subnet_id" {
      type = string
    }

    resource "aws_eks_node_group" "main" {
      cluster_name  = "main"
      node_role_arn = var.node_role_arn
      subnet_ids    = [var.subnet_id]

      scaling_config {
        min_size     = 1
        max_size     = 5
        desired_size = 2
      }

      launch_template {
        id      = aws_launch_template.nodes.id
        version = aws_launch_template.nodes.latest_version
      }
    }
