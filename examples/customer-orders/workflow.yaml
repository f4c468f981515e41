workflow:
  id: CUSTOMER_ORDERS
  name: Customer orders
  definition: Loads the two exports of the shop
  model: model.yaml
  mappings: [mappings/*.yaml]
  connection: dev
