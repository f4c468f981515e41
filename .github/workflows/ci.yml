name: CI

on:
  pull_request:
  push:
    branches: [main]
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    strategy:
      fail-fast: false
      matrix:
        include:
          - { node: 20, postgres: 15 }
          - { node: 24, postgres: 18 }
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: ${{ matrix.node }}
      - uses: mamba-org/setup-micromamba@v2
      - run: bash .ci/run
        env:
          POSTGRES_VERSION: ${{ matrix.postgres }}

  citus:
    name: On a Citus cluster
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - run: docker compose run --rm citus
      - run: npm ci
      - run: npm run test:citus
        env:
          DMDL_TEST_CITUS_URL: postgresql://postgres@127.0.0.1:55440/postgres

  action:
    name: The Action on an example
    runs-on: ubuntu-latest
    timeout-minutes: 10
    services:
      postgres:
        image: postgres:18
        env:
          POSTGRES_PASSWORD: example
        ports: ["5432:5432"]
        options: --health-cmd "pg_isready --host=127.0.0.1" --health-interval 2s --health-retries 30
    env:
      DMDL_DATABASE_URL: postgresql://postgres:example@localhost:5432/postgres
    steps:
      - uses: actions/checkout@v5
      - name: Review a pull request, or deploy and load a push
        uses: ./
        with:
          working-directory: examples/customer-orders
          mode: ${{ github.event_name == 'pull_request' && 'review' || 'deploy' }}
          database-url: ${{ env.DMDL_DATABASE_URL }}
          rehearsal-database-url: ${{ env.DMDL_DATABASE_URL }}
          gate: none
      - if: github.event_name != 'pull_request'
        run: test -s lake/model/customer_orders.parquet
        working-directory: examples/customer-orders
