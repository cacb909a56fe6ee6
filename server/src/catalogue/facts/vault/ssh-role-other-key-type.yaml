title: An SSH role keeps only the arguments of its key type
check: write-only
resources: vault_ssh_secret_backend_role
effect: update
message: >-
  ${argument} will change in every plan: Vault does not keep it on a role whose key_type is ${quote(self.key_type)}.
  Remove it.
fixes: [remove, ignore]
cases:
  - argument: cidr_list
    when: self.key_type == "ca" && value != ""
  - argument: [ttl, max_ttl, not_before_duration, algorithm_signer, allowed_domains, allowed_extensions]
    when: self.key_type == "otp" && value != ""
  - argument: [allow_user_certificates, allow_host_certificates, allow_bare_domains, allow_subdomains]
    when: self.key_type == "otp" && value == true
explanation: >-
  Vault accepts every argument on either kind of role. It returns cidr_list only for one-time passwords, and the
  certificate settings only for a CA. To limit where a certificate is used from, set source-address in
  default_critical_options.
evidence:
  - basis: reproduced
    server: vault
    note: Every plan sets the argument again.
  - basis: source
    url: https://github.com/hashicorp/terraform-provider-vault/blob/v5.9.0/vault/resource_ssh_secret_backend_role.go
    note: The read stores these fields whether or not Vault returns them.
examples:
  bad:
    - |
      resource "vault_mount" "ssh" {
        path = "ssh"
        type = "ssh"
      }

      resource "vault_ssh_secret_backend_role" "admin" {
        backend                 = vault_mount.ssh.path
        name                    = "admin"
        key_type                = "ca"
        allow_user_certificates = true
        cidr_list               = "10.0.0.0/8"
      }
    - |
      resource "vault_mount" "ssh" {
        path = "ssh"
        type = "ssh"
      }

      resource "vault_ssh_secret_backend_role" "admin" {
        backend                 = vault_mount.ssh.path
        name                    = "admin"
        key_type                = "otp"
        default_user            = "admin"
        cidr_list               = "10.0.0.0/8"
        ttl                     = 3600
        allowed_extensions      = "permit-pty"
        allow_user_certificates = true
      }
  good:
    - |
      resource "vault_mount" "ssh" {
        path = "ssh"
        type = "ssh"
      }

      resource "vault_ssh_secret_backend_role" "admin" {
        backend                 = vault_mount.ssh.path
        name                    = "admin"
        key_type                = "ca"
        allow_user_certificates = true
        ttl                     = 3600
      }
    - |
      resource "vault_mount" "ssh" {
        path = "ssh"
        type = "ssh"
      }

      resource "vault_ssh_secret_backend_role" "admin" {
        backend                 = vault_mount.ssh.path
        name                    = "admin"
        key_type                = "otp"
        default_user            = "admin"
        cidr_list               = "10.0.0.0/8"
        allowed_users           = "admin"
        allow_user_certificates = false
      }
