title: A search domain keeps zone_awareness_config only with zone awareness
check: write-only
resources: [aws_opensearch_domain, aws_elasticsearch_domain]
argument: cluster_config.zone_awareness_config
when: block.zone_awareness_enabled != true && isset(value.availability_zone_count)
effect: update
message: >-
  The domain will be updated at every apply: zone awareness is off, so zone_awareness_config is never sent. Write the
  block only where zone_awareness_enabled is true.
explanation: >-
  The provider leaves the block out of the request unless zone awareness is on, and reads none back.
fixes:
  - title: Remove zone_awareness_config
    unsafe: An input that turns zone awareness on gets the default number of zones.
    steps:
      - remove: value
evidence:
  - basis: source
    url: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c42759323d69500964ed1d284e5f4dea97/index/internal/service/opensearch/func.expandClusterConfig.goindex
    note: >-
      In this copy of 6.58.0, the block is sent only with zone awareness.
  - basis: source
    url: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c42759323d69500964ed1d284e5f4dea97/index/internal/service/elasticsearch/func.expandElasticsearchClusterConfig.goindex
    note: >-
      In this copy of 6.58.0, the same holds for Elasticsearch.
  - basis: report
    url: https://github.com/terraform-aws-modules/terraform-aws-opensearch/pull/3
    note: >-
      With 5.42.0 such a domain changes at every apply.
examples:
  bad:
    - |
      resource "aws_opensearch_domain" "main" {
        domain_name = "search"

        cluster_config {
          instance_count         = 2
          zone_awareness_enabled = false

          zone_awareness_config {
            availability_zone_count = 2
          }
        }
      }
  good:
    - |
      resource "aws_opensearch_domain" "main" {
        domain_name = "search"

        cluster_config {
          instance_count         = 2
          zone_awareness_enabled = true

          zone_awareness_config {
            availability_zone_count = 2
          }
        }
      }
