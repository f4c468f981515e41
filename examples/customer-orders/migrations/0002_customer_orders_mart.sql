-- Written by hand. Put the SQL under the two markers, and then run dmdl generate migration to hash it again.
-- Write the schemas as daana_dw, daana_stage and daana_metadata: a deploy puts its profile's names in their place.

-- Up Migration
CALL "daana_metadata".begin_migration('0002_customer_orders_mart', '330117abc401bf816530aee03928ecdb37c2e14074e02fbdd9cc5df69e98bc5c', 'fc63f9deac8e862299004f3c505c92d74ccc2fff19b2a0c4e91bae156f3702b3');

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
CALL "daana_metadata".begin_rollback('0002_customer_orders_mart', '330117abc401bf816530aee03928ecdb37c2e14074e02fbdd9cc5df69e98bc5c');

DROP VIEW marts.customer_orders;
DROP SCHEMA marts;
