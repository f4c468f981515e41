name: An inspection that is filed late takes its place in history
steps:
  - given:
      fleet.inspections:
        - { frame_number: 007, inspected_on: 2024-03-01, verdict: Ready, rate_cents: 250 }
        - { frame_number: 007, inspected_on: 2024-05-01, verdict: Ready, rate_cents: 250 }
    expect:
      view_bike:
        - { bike_key: 007, condition: ready, rate: 2.5, currency: EUR }
  - given:
      fleet.inspections:
        - { frame_number: 007, inspected_on: 2024-04-01, verdict: Damaged, rate_cents: 250 }
    expect:
      view_bike_hist:
        - { eff_tmstp: 2024-03-01, condition: ready }
        - { eff_tmstp: 2024-04-01, condition: damaged }
        - { eff_tmstp: 2024-05-01, condition: ready }
      f_bike(2024-04-15):
        - { bike_key: 007, condition: damaged }
