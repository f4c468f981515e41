-- Written by hand. Put the SQL under the two markers, and then run dmdl generate migration to hash it again.
-- Write the schemas as daana_dw, daana_stage and daana_metadata: a deploy puts its profile's names in their place.

-- Up Migration
CALL "daana_metadata".begin_migration('0002_customer_orders_mart', '2990d30a142afb56294566ddc9f4c7d8f553dfa1476811e1605f3c5e166b4ce6', '7352932c75e42ecd6205231b09a009394450c5f6f158aaa9ec681016bb27c2ba');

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
CALL "daana_metadata".begin_rollback('0002_customer_orders_mart', '2990d30a142afb56294566ddc9f4c7d8f553dfa1476811e1605f3c5e166b4ce6');

DROP VIEW marts.customer_orders;
DROP SCHEMA marts;
