name: Recover
on:
  workflow_dispatch:
    inputs:
      operation:
        description: Undo the last load, roll back the last migration, retract loads, or close the vanished keys
        type: choice
        options: [undo, rollback, retract, mass-close]
      entity:
        description: For retract, the entity
      runs:
        description: For retract, the loads, such as 41 or 41..43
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
          entity: ${{ inputs.entity }}
          runs: ${{ inputs.runs }}
          database-url: ${{ secrets.DMDL_DATABASE_URL }}
          environment: production
          # If you work alone, add plan-hash.
          proofs: review,environment
          plan-hash: ${{ inputs.plan-hash }}
