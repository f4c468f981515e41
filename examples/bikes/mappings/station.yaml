entity_id: STATION
mapping_groups:
  - name: fleet
    tables:
      - table: fleet.stations
        primary_keys: [code]
        attributes:
          - { id: station_name, transformation_expression: name }
          - { id: docks, transformation_expression: docks }
