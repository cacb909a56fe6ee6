title: MetalLB annotates a service with the pool of its address
check: outside-owner
resources: [kubernetes_service, kubernetes_service_v1]
argument: metadata.annotations
changes: ['metadata[0].annotations["metallb.io/ip-allocated-from-pool"]']
let:
  removes(annotation): >-
    lacks(keys(value), annotation) && !ignored(self, "metadata", 0, "annotations", annotation) &&
    !anytrue([for pattern in provider.ignore_annotations : matches(annotation, pattern)])
when: >-
  self.spec.type == "LoadBalancer" &&
  anytrue([for name in knownkeys(value) : matches(name, "^metallb[.](io|universe[.]tf)/")]) &&
  removes("metallb.io/ip-allocated-from-pool") && removes("metallb.universe.tf/ip-allocated-from-pool")
severity: info
effect: update
fixes:
  - title: Ignore the ip-allocated-from-pool annotations
    unsafe: Terraform no longer manages these two annotations.
    steps:
      - ignore:
          - self.metadata.annotations["metallb.io/ip-allocated-from-pool"]
          - self.metadata.annotations["metallb.universe.tf/ip-allocated-from-pool"]
message: >-
  Unless MetalLB is an old release, it will annotate ${address} with ip-allocated-from-pool, and every plan will
  remove that. Ignore it here, or in ignore_annotations of the provider.
explanation: >-
  MetalLB writes the annotation whenever it looks at a service that has an address. Its prefix was
  `metallb.universe.tf`, and is now `metallb.io`.
evidence:
  - basis: source
    url: https://github.com/metallb/metallb/blob/009c6a6fca35074823f3ccd47437e20806fd1d4d/controller/service.go
    note: >-
      `convergeBalancer` sets the annotation each time.
  - basis: report
    url: https://github.com/metallb/metallb/issues/1448
    note: >-
      Asks for the annotation, which releases before then lack.
examples:
  bad:
    - |
      resource "kubernetes_service_v1" "main" {
        metadata {
          name        = "shop"
          annotations = { "metallb.io/address-pool" = "public" }
        }

        spec {
          type = "LoadBalancer"

          port {
            port = 80
          }
        }
      }
  good:
    - |
      resource "kubernetes_service_v1" "main" {
        metadata {
          name        = "shop"
          annotations = { "metallb.io/address-pool" = "public" }
        }

        spec {
          type = "LoadBalancer"

          port {
            port = 80
          }
        }

        lifecycle {
          ignore_changes = [metadata[0].annotations["metallb.io/ip-allocated-from-pool"]]
        }
      }
    - |
      resource "kubernetes_service_v1" "main" {
        metadata {
          name        = "shop"
          annotations = { "metallb.io/address-pool" = "public" }
        }

        spec {
          type = "LoadBalancer"

          port {
            port = 80
          }
        }

        lifecycle {
          ignore_changes = [metadata[0].annotations["metallb.universe.tf/ip-allocated-from-pool"]]
        }
      }
