entity_id: BIKE
mapping_groups:
  - name: fleet
    tables:
      - table: fleet.inspections
        primary_keys: [frame_number]
        ingestion_strategy: FULL_LOG
        entity_effective_timestamp_expression: inspected_on
        attributes:
          - { id: condition, transformation_expression: lower(verdict) }
          - { id: rate, transformation_expression: "round(rate_cents / 100.0, 2)" }
          - { id: currency, transformation_expression: "'EUR'" }
    relationships:
      - id: PARKED_AT
        source_table: fleet.inspections
        target_transformation_expression: station_code
