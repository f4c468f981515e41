workflow:
  id: BIKE_SHARE
  name: Bike share
  definition: Loads the fleet's inspections and stations
  model: model.yaml
  mappings: [mappings/*.yaml]
  connection: dev
