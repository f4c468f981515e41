workflow:
  id: CUSTOMER_ORDERS
  name: Customer orders
  definition: Loads the shop's two files, and exports each customer's orders
  model: model.yaml
  mappings: [mappings/*.yaml]
  connection: dev
  marts:
    - id: customer_orders
      definition: Each customer, with how often they ordered, and when first and last
      sql: marts/customer_orders.sql
      materialized: true
      tests:
        customer_id: [unique, not_null]
        first_name: [not_null]
        last_name: [not_null]
      export: { connection: lake, file: model/customer_orders.parquet }
