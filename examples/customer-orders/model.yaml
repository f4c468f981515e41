model:
  id: CUSTOMER_ORDERS
  name: Customer orders
  definition: A shop's customers and what they ordered
  entities:
    - id: CUSTOMER
      name: Customer
      definition: A person with an account in the shop
      attributes:
        - { id: first_name, name: First name, definition: The given name, type: STRING }
        - { id: last_name, name: Last name, definition: The family name, type: STRING }
        - { id: email, name: Email, definition: The address they sign in with, type: STRING, tests: [unique, not_null] }
    - id: ORDER
      name: Order
      definition: One purchase
      attributes:
        - { id: ordered_on, name: Order date, definition: When it was placed, type: DATE, tests: [not_null] }
        - id: status
          name: Status
          definition: How far it has come
          type: STRING
          tests: [{ accepted_values: [placed, shipped, delivered, returned] }]
  relationships:
    - name: PLACED_BY
      definition: Who placed the order
      source_entity_id: ORDER
      target_entity_id: CUSTOMER
