name: Nightly job
on:
  schedule:
    - cron: 23 3 * * *
  workflow_dispatch:

permissions:
  contents: read
  id-token: write

jobs:
  load:
    runs-on: ubuntu-latest
    environment: production-load
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Sign in to AWS, for files on S3
        if: vars.AWS_ROLE_ARN
        uses: aws-actions/configure-aws-credentials@v5
        with:
          role-to-assume: ${{ vars.AWS_ROLE_ARN }}
          aws-region: ${{ vars.AWS_REGION }}
      # The copy that `dmdl init . --ci github --source ./.dmdl-ci` puts in the project.
      - uses: ./.dmdl-ci
        with:
          mode: execute
          database-url: ${{ secrets.DMDL_DATABASE_URL }}
      - name: Keep the export, if it is in the runner's folder
        uses: actions/upload-artifact@v4
        with:
          name: customer-orders
          path: lake/model
          if-no-files-found: ignore
