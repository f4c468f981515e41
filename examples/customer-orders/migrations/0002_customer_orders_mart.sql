-- Written by hand. Put the SQL under the two markers, and then run dmdl generate migration to hash it again.
-- Write the schemas as daana_dw, daana_stage and daana_metadata: a deploy puts its profile's names in their place.

-- Up Migration
CALL "daana_metadata".begin_migration('0002_customer_orders_mart', 'eaf5099804cb8e0342ee840d31c0999887e854d23fb3714c8c51186a39a41ada', 'c1906c3cd504d43676249026e838f67c4a4263ffaaffa831a2fa6de33035269f');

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
CALL "daana_metadata".begin_rollback('0002_customer_orders_mart', 'eaf5099804cb8e0342ee840d31c0999887e854d23fb3714c8c51186a39a41ada');

DROP VIEW marts.customer_orders;
DROP SCHEMA marts;
