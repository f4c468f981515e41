name: Deploy
on:
  push:
    branches: [main]
  workflow_dispatch:
    inputs:
      doctor:
        description: Only check the setup, and change nothing
        type: boolean
      plan-hash:
        description: The hash that a refused run printed

permissions:
  actions: read
  contents: read
  pull-requests: write

jobs:
  production:
    runs-on: ubuntu-latest
    environment: production
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: ./.dmdl-ci
        with:
          mode: ${{ inputs.doctor && 'doctor' || 'auto' }}
          database-url: ${{ secrets.DMDL_DATABASE_URL }}
          environment: production
          # If you work alone, add plan-hash.
          proofs: review,environment
          plan-hash: ${{ inputs.plan-hash }}
