title: Vault rewrites a token's display name
check: normal-form
resources: vault_token
argument: display_name
when: value != ""
stored: trimsuffix(replace(value, "/[^A-Za-z0-9-]/", "-"), "-")
effect: replace
message: >-
  The token will be revoked and issued again at every apply: Vault reads the display name ${quote(value)} back as
  ${quote(stored)}. Write it that way.
explanation: >-
  Vault keeps letters, digits and hyphens, and turns every other character into a hyphen. A changed display name
  forces a new token.
fixes:
  - title: Write ${quote(stored)}
    safe: true
    steps:
      - set: value
        to: stored
        wrap:
          - replace(value, "/[^A-Za-z0-9-]/", "-")
          - trimsuffix(replace(value, "/[^A-Za-z0-9-]/", "-"), "-")
  - ignore
evidence:
  - basis: reproduced
    server: vault
    note: Every plan replaces the token.
examples:
  bad: |
    resource "vault_token" "app" {
      ttl          = "24h"
      policies     = ["app"]
      display_name = "ci_runner"
    }
  good: |
    resource "vault_token" "app" {
      ttl          = "24h"
      policies     = ["app"]
      display_name = "CI-runner"
    }
