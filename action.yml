name: steadyplan
description: Finds Terraform, OpenTofu and Crossplane configurations that never settle.
branding:
  icon: refresh-cw
  color: blue
inputs:
  paths:
    description: The folders and files to check, one on each line. Run `terraform get` in each root first, so that its remote modules are checked too.
    default: .
  fail-on:
    description: The least severity that fails the step (info, warning or never).
    default: warning
  fail-on-unseen:
    description: What fails the step if it was not seen (any of module, variables, provider and value, with commas).
    default: ''
  sarif-file:
    description: Where to write a SARIF report too.
    default: ''
runs:
  using: composite
  steps:
    - name: Build steadyplan
      shell: bash
      working-directory: ${{ github.action_path }}
      run: npm ci --include=dev --ignore-scripts --no-audit && npm run build
    - name: Check
      shell: bash
      env:
        CLI: ${{ github.action_path }}/dist/cli.js
        PATHS: ${{ inputs.paths }}
        FAIL_ON: ${{ inputs.fail-on }}
        FAIL_ON_UNSEEN: ${{ inputs.fail-on-unseen }}
        SARIF_FILE: ${{ inputs.sarif-file }}
      run: |
        paths=()
        while IFS= read -r path; do
          if [ -n "$path" ]; then paths+=("$path"); fi
        done <<< "$PATHS"
        if [ -n "$SARIF_FILE" ]; then
          node "$CLI" check --format sarif -- "${paths[@]}" > "$SARIF_FILE" || [ $? -eq 1 ]
        fi
        node "$CLI" check --format github --fail-on "$FAIL_ON" ${FAIL_ON_UNSEEN:+--fail-on-unseen "$FAIL_ON_UNSEEN"} -- "${paths[@]}"
