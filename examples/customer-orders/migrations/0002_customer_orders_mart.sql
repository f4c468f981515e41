-- Written by hand. Put the SQL under the two markers, and then run dmdl generate migration to hash it again.
-- Write the schemas as daana_dw, daana_stage and daana_metadata: a deploy puts its profile's names in their place.

-- Up Migration
CALL "daana_metadata".begin_migration('0002_customer_orders_mart', '8f07da4aa0fee58cf7b109f939858cbe6ecfb48fed411bb99ad4a1870b0fa2a3', '2edd79d6ca73b286c994d0fe96ff03cdba724e85633322b8b297ad1055a2807d');

CREATE SCHEMA marts;

CREATE VIEW marts.customer_orders AS
SELECT
  customer.customer_key AS customer_id,
  customer.first_name,
  customer.last_name,
  min(purchase.ordered_on)::date AS first_order_date,
  max(purchase.ordered_on)::date AS most_recent_order_date,
  count(purchase.order_key) AS number_of_orders
FROM daana_dw.view_customer AS customer
LEFT JOIN daana_dw.view_order_placed_by_customer AS placed USING (customer_key)
LEFT JOIN daana_dw.view_order AS purchase USING (order_key)
GROUP BY 1, 2, 3;

-- Down Migration
CALL "daana_metadata".begin_rollback('0002_customer_orders_mart', '8f07da4aa0fee58cf7b109f939858cbe6ecfb48fed411bb99ad4a1870b0fa2a3');

DROP VIEW marts.customer_orders;
DROP SCHEMA marts;
