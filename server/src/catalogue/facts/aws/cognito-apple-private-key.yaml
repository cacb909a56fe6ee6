title: Cognito never returns the private key for Sign in with Apple
check: write-only
resources: aws_cognito_identity_provider
argument: provider_details
when: >-
  self.provider_type == "SignInWithApple" && contains(keys(value), "private_key") && !ignored(self, "provider_details",
  "private_key")
effect: update
message: >-
  The identity provider will be updated at every apply: Cognito never returns private_key, so each plan adds it again.
  Ignore that key, and lift the entry whenever the provider has to change.
explanation: >-
  The provider overwrites the map with Cognito's answer, which leaves the key out. While the key is ignored, an update is
  sent without it, so no automatic fix is offered.
fixes: []
evidence:
  - basis: docs
    url: https://github.com/aws/aws-sdk-go-v2/blob/058d9848ce2d1cb449f2b7a96b8d8cde6de44c02/service/cognitoidentityprovider/api_op_CreateIdentityProvider.go
    note: >-
      The response for SignInWithApple has no private_key.
  - basis: report
    url: https://github.com/lgallard/terraform-aws-cognito-user-pool/pull/416
    note: >-
      Every plan sets private_key again.
  - basis: source
    url: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c42759323d69500964ed1d284e5f4dea97/index/internal/service/cognitoidp/func.resourceIdentityProviderRead.goindex
    note: >-
      In this copy of 6.58.0, the map is stored as Cognito returns it.
examples:
  bad:
    - |
      resource "aws_cognito_identity_provider" "main" {
        user_pool_id  = "us-east-1_example"
        provider_name = "SignInWithApple"
        provider_type = "SignInWithApple"

        provider_details = {
          client_id        = "com.example.app"
          team_id          = "TEAM"
          key_id           = "KEY"
          authorize_scopes = "email"
          private_key      = "secret"
        }
      }
  good:
    - |
      resource "aws_cognito_identity_provider" "main" {
        user_pool_id  = "us-east-1_example"
        provider_name = "SignInWithApple"
        provider_type = "SignInWithApple"

        provider_details = {
          client_id        = "com.example.app"
          team_id          = "TEAM"
          key_id           = "KEY"
          authorize_scopes = "email"
          private_key      = "secret"
        }

        lifecycle {
          ignore_changes = [provider_details["private_key"]]
        }
      }
