title: timestamp(), uuid() and bcrypt() give a new result in every plan
check: impure
resources: ['*', 'data.*', output]
argument: '*'
let:
  top_argument: split(".", split("[", argument)[0])[0]
  is_trigger: contains(["triggers", "triggers_replace", "keepers", "replace_triggers"], top_argument)
when: '!is_trigger'
effect: update
explanation: >-
  These functions are called again in every run, so an argument that takes their result never equals its state. Keep the
  first result in a resource, such as time_static or random_uuid, or ignore changes to the argument. Provisioners and
  branches that are not taken do not count, and neither does a coarse part of plantimestamp(), such as the year.
cases:
  - resources: output
    message: >-
      This output will change in every plan: it takes the result of ${call}(), which is new each time. Take the value
      from a resource that keeps it, such as time_static or random_uuid.
  - when: call != "uuid" && call != "bcrypt" && passes(value, "timeadd")
    message: >-
      ${argument} will be new in every plan: it is counted from ${call}(). Count it from a time_rotating resource that
      rotates well before the period ends. A time that is kept for ever, or ignored, will run out.
  - resources: 'data.*'
    message: >-
      This data source will be read anew in every run, and what uses it will change: ${argument} takes the result of
      ${call}(). Take the value from a resource that keeps it, such as time_static or random_uuid.
    fixes:
      - &keep
        title: 'Keep the first result of ${call}() in a ${call == "uuid" ? "random_uuid" : "time_static"} resource'
        unsafe: The value changes once more and then stays. Run `terraform init` for the new provider.
        steps: [{ freeze: value }]
  - resources: '*'
    when: call == "bcrypt" && !is_trigger
    message: >-
      ${argument} will change in every plan: bcrypt() picks a new salt each time. Use the bcrypt_hash of a
      random_password, or ignore changes to the argument.
    fixes: [ignore]
  - resources: '*'
    message: >-
      ${argument} will change in every plan: it takes the result of ${call}(), which is new each time. Keep the first
      result in a ${call == "uuid" ? "random_uuid" : "time_static"} resource, or ignore changes to the argument.
    fixes: [*keep, ignore]
evidence:
  - { basis: reproduced, server: none, note: The second and third plans update the resource. }
  - basis: docs
    url: https://developer.hashicorp.com/terraform/language/functions/timestamp
    note: Using the result in a resource's argument causes a diff in every run.
  - basis: docs
    url: https://developer.hashicorp.com/terraform/language/functions/uuid
    note: Gives a new value at each call, and so spurious diffs.
  - basis: docs
    url: https://developer.hashicorp.com/terraform/language/functions/bcrypt
    note: The salt is random, so each call gives another hash.
examples:
  bad:
    - |
      resource "terraform_data" "release" {
        input = { name = "web", created = timestamp() }
      }
    - |
      locals {
        id = uuid()
      }

      resource "terraform_data" "release" {
        input = "web-${local.id}"
      }
    - |
      resource "terraform_data" "user" {
        input = bcrypt("example")
      }
    - |
      output "planned" {
        value = plantimestamp()
      }
    - |
      resource "terraform_data" "token" {
        input = { expiry = formatdate("YYYY-MM-DD", timeadd(timestamp(), "2880h")) }
      }
    - |
      data "terraform_remote_state" "network" {
        backend  = "local"
        defaults = { read_at = timestamp() }
      }
  good:
    - |
      resource "time_static" "created" {}

      resource "terraform_data" "release" {
        input = { name = "web", created = time_static.created.rfc3339 }
      }
    - |
      resource "terraform_data" "release" {
        input = formatdate("YYYY", plantimestamp())
      }
    - |
      resource "time_rotating" "token" {
        rotation_days = 30
      }

      resource "terraform_data" "token" {
        input = { expiry = formatdate("YYYY-MM-DD", timeadd(time_rotating.token.rfc3339, "2880h")) }
      }
