entity_id: CUSTOMER
mapping_groups:
  - name: shop
    tables:
      - table: customers
        connection: lake
        files: shop/customers.csv
        primary_keys: [id]
        attributes:
          - { id: first_name, transformation_expression: first_name }
          - { id: last_name, transformation_expression: last_name }
          - { id: email, transformation_expression: lower(email) }
