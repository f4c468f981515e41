name: An order keeps the history of its status, though the file only has the latest
steps:
  - at: 2024-03-14 02:00
    given:
      orders:
        - { id: 1, user_id: 7, order_date: 2024-03-13, status: placed }
  - at: 2024-03-15 02:00
    given:
      orders:
        - { id: 1, user_id: 7, order_date: 2024-03-13, status: shipped }
    expect:
      view_order_hist:
        - { order_key: 1, eff_tmstp: 2024-03-14 02:00, status: placed }
        - { order_key: 1, eff_tmstp: 2024-03-15 02:00, status: shipped }
      view_order_placed_by_customer:
        - { order_key: 1, customer_key: 7 }
