title: Cognito adds keys to the details of an identity provider
check: platform
resources: aws_cognito_identity_provider
argument: provider_details
effect: update
let:
  missing: >-
    [for name in added : name if !contains(keys(value), name) && !ignored(self, "provider_details", name)]
message: >-
  The identity provider will be updated at every apply: Cognito adds ${join(", ", missing)} to provider_details, and
  Terraform plans to remove what is added. Write out or ignore each such key.
cases:
  - when: self.provider_type == "Google" && length(missing) > 0
    let:
      added: >-
        ["attributes_url", "attributes_url_add_attributes", "authorize_url", "oidc_issuer", "token_request_method", "token_url"]
    fixes:
      - title: Ignore the keys that Cognito adds
        unsafe: A later change to one of these keys in the configuration is not applied.
        steps:
          - ignore:
              - self.provider_details["attributes_url"]
              - self.provider_details["attributes_url_add_attributes"]
              - self.provider_details["authorize_url"]
              - self.provider_details["oidc_issuer"]
              - self.provider_details["token_request_method"]
              - self.provider_details["token_url"]
  - when: self.provider_type == "Facebook" && length(missing) > 0
    let:
      added: >-
        ["attributes_url", "attributes_url_add_attributes", "authorize_url", "token_request_method", "token_url"]
    fixes:
      - title: Ignore the keys that Cognito adds
        unsafe: A later change to one of these keys in the configuration is not applied.
        steps:
          - ignore:
              - self.provider_details["attributes_url"]
              - self.provider_details["attributes_url_add_attributes"]
              - self.provider_details["authorize_url"]
              - self.provider_details["token_request_method"]
              - self.provider_details["token_url"]
  - when: self.provider_type == "LoginWithAmazon" && length(missing) > 0
    let:
      added: >-
        ["attributes_url", "attributes_url_add_attributes", "authorize_url", "token_request_method", "token_url"]
    fixes:
      - title: Ignore the keys that Cognito adds
        unsafe: A later change to one of these keys in the configuration is not applied.
        steps:
          - ignore:
              - self.provider_details["attributes_url"]
              - self.provider_details["attributes_url_add_attributes"]
              - self.provider_details["authorize_url"]
              - self.provider_details["token_request_method"]
              - self.provider_details["token_url"]
  - when: self.provider_type == "SignInWithApple" && length(missing) > 0
    let:
      added: >-
        ["attributes_url_add_attributes", "authorize_url", "oidc_issuer", "token_request_method", "token_url"]
    fixes:
      - title: Ignore the keys that Cognito adds
        unsafe: A later change to one of these keys in the configuration is not applied.
        steps:
          - ignore:
              - self.provider_details["attributes_url_add_attributes"]
              - self.provider_details["authorize_url"]
              - self.provider_details["oidc_issuer"]
              - self.provider_details["token_request_method"]
              - self.provider_details["token_url"]
  - when: self.provider_type == "OIDC" && length(missing) > 0
    let:
      added: >-
        ["attributes_url_add_attributes"]
    fixes:
      - title: Ignore the keys that Cognito adds
        unsafe: A later change to one of these keys in the configuration is not applied.
        steps:
          - ignore:
              - self.provider_details["attributes_url_add_attributes"]
  - when: self.provider_type == "SAML" && length(missing) > 0
    let:
      added: >-
        ["ActiveEncryptionCertificate", "SSORedirectBindingURI"]
    fixes:
      - title: Ignore the keys that Cognito adds
        unsafe: A later change to one of these keys in the configuration is not applied.
        steps:
          - ignore:
              - self.provider_details["ActiveEncryptionCertificate"]
              - self.provider_details["SSORedirectBindingURI"]
              - self.provider_details["SLORedirectBindingURI"]
explanation: >-
  Cognito fills in the endpoints of a social provider, and derives keys from the metadata of a SAML one. The provider
  compares the whole map. Ignoring only the added keys keeps the client id and secret under Terraform's control.
evidence:
  - basis: docs
    url: https://github.com/aws/aws-sdk-go-v2/blob/058d9848ce2d1cb449f2b7a96b8d8cde6de44c02/service/cognitoidentityprovider/api_op_CreateIdentityProvider.go
    note: >-
      Shows the request and the response for each type of provider.
  - basis: report
    url: https://github.com/hashicorp/terraform-provider-aws/issues/4831
    note: >-
      Google and Facebook providers change in every plan.
  - basis: report
    url: https://github.com/hashicorp/terraform-provider-aws/issues/4807
    note: >-
      A SAML provider gains its redirect binding URIs.
  - basis: report
    url: https://github.com/lgallard/terraform-aws-cognito-user-pool/pull/176
    note: >-
      Ignores ActiveEncryptionCertificate to end the diff of SAML providers.
  - basis: source
    url: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c42759323d69500964ed1d284e5f4dea97/index/internal/service/cognitoidp/func.resourceIdentityProvider.goindex
    note: >-
      In this copy of 6.58.0, provider_details has no diff suppression.
examples:
  bad:
    - |
      resource "aws_cognito_identity_provider" "main" {
        user_pool_id  = "us-east-1_example"
        provider_name = "Google"
        provider_type = "Google"

        provider_details = {
          client_id        = "app"
          client_secret    = "secret"
          authorize_scopes = "email"
        }
      }
    - |
      resource "aws_cognito_identity_provider" "main" {
        user_pool_id  = "us-east-1_example"
        provider_name = "Facebook"
        provider_type = "Facebook"

        provider_details = {
          client_id        = "app"
          client_secret    = "secret"
          authorize_scopes = "email"
        }
      }
    - |
      resource "aws_cognito_identity_provider" "main" {
        user_pool_id  = "us-east-1_example"
        provider_name = "LoginWithAmazon"
        provider_type = "LoginWithAmazon"

        provider_details = {
          client_id        = "app"
          client_secret    = "secret"
          authorize_scopes = "email"
        }
      }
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
        }
      }
    - |
      resource "aws_cognito_identity_provider" "main" {
        user_pool_id  = "us-east-1_example"
        provider_name = "OIDC"
        provider_type = "OIDC"

        provider_details = {
          client_id                 = "app"
          client_secret             = "secret"
          authorize_scopes          = "email"
          attributes_request_method = "GET"
          oidc_issuer               = "https://auth.example.com"
        }
      }
    - |
      resource "aws_cognito_identity_provider" "main" {
        user_pool_id  = "us-east-1_example"
        provider_name = "SAML"
        provider_type = "SAML"

        provider_details = {
          MetadataURL = "https://auth.example.com/metadata"
        }
      }
  good:
    - |
      resource "aws_cognito_identity_provider" "main" {
        user_pool_id  = "us-east-1_example"
        provider_name = "OIDC"
        provider_type = "OIDC"

        provider_details = {
          client_id                     = "app"
          client_secret                 = "secret"
          authorize_scopes              = "email"
          attributes_request_method     = "GET"
          oidc_issuer                   = "https://auth.example.com"
          attributes_url_add_attributes = "false"
        }
      }
    - |
      resource "aws_cognito_identity_provider" "main" {
        user_pool_id  = "us-east-1_example"
        provider_name = "OIDC"
        provider_type = "OIDC"

        provider_details = {
          client_id                 = "app"
          client_secret             = "secret"
          authorize_scopes          = "email"
          attributes_request_method = "GET"
          oidc_issuer               = "https://auth.example.com"
        }

        lifecycle {
          ignore_changes = [provider_details["attributes_url_add_attributes"]]
        }
      }
