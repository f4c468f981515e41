name: Nightly export
on:
  schedule:
    - cron: 23 3 * * *
  workflow_dispatch:

permissions:
  contents: read

jobs:
  export:
    runs-on: ubuntu-latest
    environment: production-load
    env:
      DMDL_DATABASE_URL: ${{ secrets.DMDL_DATABASE_URL }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      # The copy that `dmdl init . --ci github --source ./.dmdl-ci` puts in the project.
      - run: npm install --global ./.dmdl-ci
      - run: dmdl seed
      - uses: ./.dmdl-ci
        with:
          mode: execute
          database-url: ${{ secrets.DMDL_DATABASE_URL }}
      - run: dmdl query 'select * from marts.customer_orders' -o customer_orders.parquet
      - uses: actions/upload-artifact@v4
        with:
          name: customer-orders
          path: customer_orders.parquet
