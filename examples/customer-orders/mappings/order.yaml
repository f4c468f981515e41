entity_id: ORDER
mapping_groups:
  - name: shop
    tables:
      - table: orders
        connection: lake
        files: shop/orders.csv
        columns: { order_date: date }
        primary_keys: [id]
        attributes:
          - { id: ordered_on, transformation_expression: order_date }
          - { id: status, transformation_expression: status }
    relationships:
      - id: PLACED_BY
        source_table: orders
        target_transformation_expression: user_id
