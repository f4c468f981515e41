name: Nightly load
on:
  schedule:
    - cron: 17 2 * * *
  workflow_dispatch:
    inputs:
      full:
        description: Read every source row, whatever the watermarks
        type: boolean

permissions:
  contents: read

jobs:
  load:
    runs-on: ubuntu-latest
    environment: production-load
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: ./.dmdl-ci
        with:
          mode: execute
          keep-going: true
          database-url: ${{ secrets.DMDL_DATABASE_URL }}
          full: ${{ inputs.full || false }}
