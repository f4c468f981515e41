name: Recover
on:
  workflow_dispatch:
    inputs:
      operation:
        description: Undo the last load, roll back the last migration, or load and close the vanished keys
        type: choice
        options: [undo, rollback, mass-close]
      plan-hash:
        description: The hash that a refused run printed

permissions:
  actions: read
  contents: read
  pull-requests: read

jobs:
  recover:
    runs-on: ubuntu-latest
    environment: production
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: ./.dmdl-ci
        with:
          mode: ${{ inputs.operation == 'mass-close' && 'execute' || inputs.operation }}
          allow-mass-close: ${{ inputs.operation == 'mass-close' }}
          database-url: ${{ secrets.DMDL_DATABASE_URL }}
          environment: production
          # If you work alone, add plan-hash.
          proofs: review,environment
          plan-hash: ${{ inputs.plan-hash }}
