entity_id: ORDER
mapping_groups:
  - name: shop
    tables:
      - table: raw.orders
        primary_keys: [id]
        attributes:
          - { id: ordered_on, transformation_expression: order_date }
          - { id: status, transformation_expression: status }
    relationships:
      - id: PLACED_BY
        source_table: raw.orders
        target_transformation_expression: user_id
