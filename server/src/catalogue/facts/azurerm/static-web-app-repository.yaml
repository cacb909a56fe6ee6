title: A deployment writes its repository into a static web app
check: outside-owner
resources: azurerm_static_web_app
argument: repository_url
presence: absent
versions: { from: 4.15.0 }
changes: [repository_url, repository_branch]
severity: info
effect: update
fixes: [ignore]
message: >-
  If a pipeline deploys to ${address} with its API key, Azure will record the repository and the branch, and the
  next plan will remove them. Ignore both.
explanation: >-
  Each deployment updates `repository_url` and `repository_branch`. They cannot be written down without a
  `repository_token`.
evidence:
  - basis: docs
    url: https://github.com/hashicorp/terraform-provider-azurerm/blob/69697b7fe6a923fc89e88f386bc95c3ed1ee2ec6/website/docs/r/static_web_app.html.markdown
    note: >-
      Asks for `ignore_changes` on both arguments when a pipeline deploys with the key.
examples:
  bad:
    - |
      resource "azurerm_static_web_app" "main" {
        name                = "shop"
        resource_group_name = "shop"
        location            = "westeurope"
      }
  good:
    - |
      resource "azurerm_static_web_app" "main" {
        name                = "shop"
        resource_group_name = "shop"
        location            = "westeurope"

        lifecycle {
          ignore_changes = [repository_url, repository_branch]
        }
      }
