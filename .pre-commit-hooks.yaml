- id: steadyplan
  name: steadyplan
  description: Finds Terraform, OpenTofu, Terragrunt and Crossplane configurations that never settle.
  entry: steadyplan check
  # So that a file whose name starts with a dash is not taken for an option.
  args: ['--']
  language: node
  files: '(\.(tf|tofu|tfvars)(\.json)?|\.ya?ml|(?<!\.tftest)(?<!\.tofutest)(?<!\.tfmock)\.hcl)$'
  require_serial: true
