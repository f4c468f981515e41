SELECT
  customer.customer_key AS customer_id,
  customer.first_name,
  customer.last_name,
  min(purchase.ordered_on) AS first_order_date,
  max(purchase.ordered_on) AS most_recent_order_date,
  count(purchase.order_key) AS number_of_orders
FROM view_customer AS customer
LEFT JOIN view_order_placed_by_customer AS placed USING (customer_key)
LEFT JOIN view_order AS purchase USING (order_key)
GROUP BY 1, 2, 3
