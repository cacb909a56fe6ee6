title: CloudFront keeps the settings of one kind of certificate
check: write-only
resources: aws_cloudfront_distribution
effect: update
let:
  given(setting): isset(setting) && !same(setting, "")
  blank(setting): contains([null, ""], setting)
cases:
  - argument: viewer_certificate.cloudfront_default_certificate
    when: value == true && (named(block.acm_certificate_arn) || named(block.iam_certificate_id))
    let:
      named(setting): given(setting) && (matches(sketch(setting), "[^…]") || matches(references(setting)[0], "^(data\\.)?aws_"))
    message: >-
      The distribution will be updated at every apply: it has a certificate of its own, so cloudfront_default_certificate
      is read back as false. Set it only where there is no other certificate.
  - argument: viewer_certificate.ssl_support_method
    when: >-
      given(value) && block.cloudfront_default_certificate == true && blank(block.acm_certificate_arn) &&
      blank(block.iam_certificate_id)
    message: >-
      The distribution will be updated at every apply: ssl_support_method is not stored with the default certificate. Set
      it only beside a certificate of your own.
explanation: >-
  The provider sends either a certificate with its support method, or the choice of the default certificate. What belongs
  to the other kind is never sent, and each apply redeploys the distribution for nothing.
fixes:
  - title: Remove ${key}
    unsafe: An input that chooses the other kind of certificate needs this argument.
    steps:
      - remove: value
evidence:
  - basis: source
    url: https://github.com/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c42759323d69500964ed1d284e5f4dea97/index/internal/service/cloudfront/func.expandViewerCertificate.goindex
    note: >-
      In this copy of 6.58.0, only the arguments of one kind are sent.
  - basis: report
    url: https://github.com/cloudposse/terraform-aws-cloudfront-cdn/pull/80
    note: >-
      ssl_support_method with the default certificate updates the distribution at every deployment.
  - basis: report
    url: https://github.com/cloudposse/terraform-aws-cloudfront-s3-cdn/pull/11
    note: >-
      cloudfront_default_certificate must be false beside another certificate, or each plan changes it.
examples:
  bad:
    - |
      resource "aws_cloudfront_distribution" "main" {
        enabled = true

        origin {
          origin_id   = "assets"
          domain_name = "example-assets.s3.us-east-1.amazonaws.com"
        }

        default_cache_behavior {
          target_origin_id       = "assets"
          viewer_protocol_policy = "redirect-to-https"
          allowed_methods        = ["GET", "HEAD"]
          cached_methods         = ["GET", "HEAD"]
          cache_policy_id        = "658327ea-f89d-4fab-a63d-7e88639e58f6"
        }

        restrictions {
          geo_restriction {
            restriction_type = "none"
          }
        }

        viewer_certificate {
          acm_certificate_arn            = "arn:aws:acm:us-east-1:111122223333:certificate/12345678-1234-1234-1234-123456789012"
          ssl_support_method             = "sni-only"
          cloudfront_default_certificate = true
        }
      }
    - |
      resource "aws_cloudfront_distribution" "main" {
        enabled = true

        origin {
          origin_id   = "assets"
          domain_name = "example-assets.s3.us-east-1.amazonaws.com"
        }

        default_cache_behavior {
          target_origin_id       = "assets"
          viewer_protocol_policy = "redirect-to-https"
          allowed_methods        = ["GET", "HEAD"]
          cached_methods         = ["GET", "HEAD"]
          cache_policy_id        = "658327ea-f89d-4fab-a63d-7e88639e58f6"
        }

        restrictions {
          geo_restriction {
            restriction_type = "none"
          }
        }

        viewer_certificate {
          cloudfront_default_certificate = true
          ssl_support_method             = "sni-only"
        }
      }
  good:
    - |
      resource "aws_cloudfront_distribution" "main" {
        enabled = true

        origin {
          origin_id   = "assets"
          domain_name = "example-assets.s3.us-east-1.amazonaws.com"
        }

        default_cache_behavior {
          target_origin_id       = "assets"
          viewer_protocol_policy = "redirect-to-https"
          allowed_methods        = ["GET", "HEAD"]
          cached_methods         = ["GET", "HEAD"]
          cache_policy_id        = "658327ea-f89d-4fab-a63d-7e88639e58f6"
        }

        restrictions {
          geo_restriction {
            restriction_type = "none"
          }
        }

        viewer_certificate {
          acm_certificate_arn = "arn:aws:acm:us-east-1:111122223333:certificate/12345678-1234-1234-1234-123456789012"
          ssl_support_method  = "sni-only"
        }
      }
    - |
      resource "aws_cloudfront_distribution" "main" {
        enabled = true

        origin {
          origin_id   = "assets"
          domain_name = "example-assets.s3.us-east-1.amazonaws.com"
        }

        default_cache_behavior {
          target_origin_id       = "assets"
          viewer_protocol_policy = "redirect-to-https"
          allowed_methods        = ["GET", "HEAD"]
          cached_methods         = ["GET", "HEAD"]
          cache_policy_id        = "658327ea-f89d-4fab-a63d-7e88639e58f6"
        }

        restrictions {
          geo_restriction {
            restriction_type = "none"
          }
        }

        viewer_certificate {
          cloudfront_default_certificate = true
        }
      }
