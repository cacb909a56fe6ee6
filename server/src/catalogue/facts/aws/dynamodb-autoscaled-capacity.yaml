title: Each apply resets the capacity of an autoscaled DynamoDB table
check: outside-owner
resources: aws_dynamodb_table
effect: update
message: >-
  The capacity will be reset at every apply: ${key} is ${value}, outside the range that ${other_address}
  keeps. Ignore changes to it.
other:
  resources: aws_appautoscaling_target
  same:
    other.scalable_dimension: dimension
    other.resource_id: scaled
let:
  scaled: '"table/${ref.name}"'
columns: [argument, dimension]
cases:
  - when: value < other.min_capacity || value > other.max_capacity
    rows: &table
      - [read_capacity, 'dynamodb:table:ReadCapacityUnits']
      - [write_capacity, 'dynamodb:table:WriteCapacityUnits']
  - when: '!same(other.min_capacity, other.max_capacity)'
    severity: info
    message: &in_range >-
      Whenever ${other_address} has scaled the capacity, the next apply will set it back to ${key}. Ignore
      changes to it.
    rows: *table
  - when: value < other.min_capacity || value > other.max_capacity
    let: &index
      scaled: '"table/${ref.name}/index/${block.name}"'
    changes: [global_secondary_index]
    rows: &indexes
      - [global_secondary_index.read_capacity, 'dynamodb:index:ReadCapacityUnits']
      - [global_secondary_index.write_capacity, 'dynamodb:index:WriteCapacityUnits']
  - when: '!same(other.min_capacity, other.max_capacity)'
    severity: info
    message: *in_range
    let: *index
    changes: [global_secondary_index]
    rows: *indexes
explanation: >-
  Application Auto Scaling changes the provisioned capacity, and Terraform changes it back. The capacity
  of one index cannot be ignored alone, so for an index the whole global_secondary_index is ignored.
fixes: [ignore]
evidence:
  - basis: docs
    url: https://github.com/hashicorp/terraform-provider-aws/blob/1a5174b137bbdefdebd6e5c2fc033f829057e283/website/docs/r/dynamodb_table.html.markdown
    note: Recommends ignore_changes for the capacities of an autoscaled table.
examples:
  bad:
    - |
      resource "aws_dynamodb_table" "sessions" {
        name           = "sessions"
        hash_key       = "id"
        read_capacity  = 5
        write_capacity = 5

        attribute {
          name = "id"
          type = "S"
        }
      }

      resource "aws_appautoscaling_target" "main" {
        service_namespace  = "dynamodb"
        scalable_dimension = "dynamodb:table:ReadCapacityUnits"
        resource_id        = "table/${aws_dynamodb_table.sessions.name}"
        min_capacity       = 20
        max_capacity       = 200
      }
    - |
      resource "aws_dynamodb_table" "sessions" {
        name           = "sessions"
        hash_key       = "id"
        read_capacity  = 5
        write_capacity = 5

        attribute {
          name = "id"
          type = "S"
        }
      }

      resource "aws_appautoscaling_target" "main" {
        service_namespace  = "dynamodb"
        scalable_dimension = "dynamodb:table:WriteCapacityUnits"
        resource_id        = "table/${aws_dynamodb_table.sessions.name}"
        min_capacity       = 20
        max_capacity       = 200
      }
    - |
      resource "aws_dynamodb_table" "sessions" {
        name           = "sessions"
        hash_key       = "id"
        read_capacity  = 5
        write_capacity = 5

        attribute {
          name = "id"
          type = "S"
        }
      }

      resource "aws_appautoscaling_target" "main" {
        service_namespace  = "dynamodb"
        scalable_dimension = "dynamodb:table:ReadCapacityUnits"
        resource_id        = "table/${aws_dynamodb_table.sessions.name}"
        min_capacity       = 5
        max_capacity       = 200
      }
    - |
      resource "aws_dynamodb_table" "sessions" {
        name           = "sessions"
        hash_key       = "id"
        read_capacity  = 5
        write_capacity = 5

        attribute {
          name = "id"
          type = "S"
        }
      }

      resource "aws_appautoscaling_target" "main" {
        service_namespace  = "dynamodb"
        scalable_dimension = "dynamodb:table:WriteCapacityUnits"
        resource_id        = "table/${aws_dynamodb_table.sessions.name}"
        min_capacity       = 5
        max_capacity       = 200
      }
    - |
      resource "aws_dynamodb_table" "sessions" {
        name           = "sessions"
        hash_key       = "id"
        read_capacity  = 5
        write_capacity = 5

        attribute {
          name = "id"
          type = "S"
        }

        attribute {
          name = "user"
          type = "S"
        }

        global_secondary_index {
          name            = "by-user"
          hash_key        = "user"
          projection_type = "ALL"
          read_capacity   = 5
          write_capacity  = 5
        }
      }

      resource "aws_appautoscaling_target" "main" {
        service_namespace  = "dynamodb"
        scalable_dimension = "dynamodb:index:ReadCapacityUnits"
        resource_id        = "table/${aws_dynamodb_table.sessions.name}/index/by-user"
        min_capacity       = 20
        max_capacity       = 200
      }
    - |
      resource "aws_dynamodb_table" "sessions" {
        name           = "sessions"
        hash_key       = "id"
        read_capacity  = 5
        write_capacity = 5

        attribute {
          name = "id"
          type = "S"
        }

        attribute {
          name = "user"
          type = "S"
        }

        global_secondary_index {
          name            = "by-user"
          hash_key        = "user"
          projection_type = "ALL"
          read_capacity   = 5
          write_capacity  = 5
        }
      }

      resource "aws_appautoscaling_target" "main" {
        service_namespace  = "dynamodb"
        scalable_dimension = "dynamodb:index:WriteCapacityUnits"
        resource_id        = "table/${aws_dynamodb_table.sessions.name}/index/by-user"
        min_capacity       = 20
        max_capacity       = 200
      }
    - |
      resource "aws_dynamodb_table" "sessions" {
        name           = "sessions"
        hash_key       = "id"
        read_capacity  = 5
        write_capacity = 5

        attribute {
          name = "id"
          type = "S"
        }

        attribute {
          name = "user"
          type = "S"
        }

        global_secondary_index {
          name            = "by-user"
          hash_key        = "user"
          projection_type = "ALL"
          read_capacity   = 5
          write_capacity  = 5
        }
      }

      resource "aws_appautoscaling_target" "main" {
        service_namespace  = "dynamodb"
        scalable_dimension = "dynamodb:index:ReadCapacityUnits"
        resource_id        = "table/${aws_dynamodb_table.sessions.name}/index/by-user"
        min_capacity       = 5
        max_capacity       = 200
      }
    - |
      resource "aws_dynamodb_table" "sessions" {
        name           = "sessions"
        hash_key       = "id"
        read_capacity  = 5
        write_capacity = 5

        attribute {
          name = "id"
          type = "S"
        }

        attribute {
          name = "user"
          type = "S"
        }

        global_secondary_index {
          name            = "by-user"
          hash_key        = "user"
          projection_type = "ALL"
          read_capacity   = 5
          write_capacity  = 5
        }
      }

      resource "aws_appautoscaling_target" "main" {
        service_namespace  = "dynamodb"
        scalable_dimension = "dynamodb:index:WriteCapacityUnits"
        resource_id        = "table/${aws_dynamodb_table.sessions.name}/index/by-user"
        min_capacity       = 5
        max_capacity       = 200
      }
  good:
    - |
      resource "aws_dynamodb_table" "sessions" {
        name           = "sessions"
        hash_key       = "id"
        read_capacity  = 5
        write_capacity = 5

        attribute {
          name = "id"
          type = "S"
        }

        lifecycle {
          ignore_changes = [read_capacity]
        }
      }

      resource "aws_appautoscaling_target" "main" {
        service_namespace  = "dynamodb"
        scalable_dimension = "dynamodb:table:ReadCapacityUnits"
        resource_id        = "table/${aws_dynamodb_table.sessions.name}"
        min_capacity       = 20
        max_capacity       = 200
      }
    - |
      resource "aws_dynamodb_table" "sessions" {
        name           = "sessions"
        hash_key       = "id"
        read_capacity  = 5
        write_capacity = 5

        attribute {
          name = "id"
          type = "S"
        }
      }
