title: Kubernetes completes the defaults of a limit range
check: default-echo
resources: [kubernetes_limit_range, kubernetes_limit_range_v1]
effect: update
cases:
  - argument: spec.limit.default
    presence: any
    stored: merge(block.max, value)
  - argument: spec.limit.default_request
    presence: set
    stored: merge(block.min, block.max, block.default, value)
when: block.type == "Container" && length(keys(stored)) > length(keys(value))
message: >-
  The limit range will change in every plan: Kubernetes adds ${join(" and ", setsubtract(keys(stored), keys(value)))} to
  ${key}, and the provider plans to remove that. Write it out.
explanation: >-
  For containers, a missing default limit is taken from `max`, and a missing default request from the default limit or
  else from `min`. The provider accepts that only for a `default_request` that is left out altogether.
fixes:
  - title: Write out what Kubernetes adds to ${key}
    safe: true
    steps: [{ set: value, to: stored }]
  - ignore
evidence:
  - basis: reproduced
    server: kubernetes
    note: Every plan removes the keys that the API server filled in.
examples:
  bad:
    - |
      resource "kubernetes_limit_range_v1" "app" {
        metadata {
          name = "app"
        }

        spec {
          limit {
            type = "Container"
            max  = { cpu = "2", memory = "2Gi" }
          }
        }
      }
    - |
      resource "kubernetes_limit_range" "app" {
        metadata {
          name = "app"
        }

        spec {
          limit {
            type            = "Container"
            default         = { cpu = "1", memory = "1Gi" }
            default_request = { cpu = "100m" }
          }
        }
      }
    - |
      resource "kubernetes_limit_range" "app" {
        metadata {
          name = "app"
        }

        spec {
          limit {
            type            = "Container"
            default         = { cpu = "1", memory = "1Gi" }
            default_request = {}
          }
        }
      }
  good:
    - |
      resource "kubernetes_limit_range_v1" "app" {
        metadata {
          name = "app"
        }

        spec {
          limit {
            type    = "Container"
            max     = { cpu = "2", memory = "2Gi" }
            default = { cpu = "1", memory = "1Gi" }
          }
        }
      }
    - |
      resource "kubernetes_limit_range_v1" "app" {
        metadata {
          name = "app"
        }

        spec {
          limit {
            type = "Pod"
            max  = { cpu = "2" }
          }
        }
      }
    - |
      resource "kubernetes_limit_range_v1" "app" {
        metadata {
          name = "app"
        }

        spec {
          limit {
            type = "Container"
            min  = { cpu = "100m" }
          }
        }
      }
