-- Written by hand. Put the SQL under the two markers, and then run dmdl generate migration to hash it again.
-- Write the schemas as daana_dw, daana_stage and daana_metadata: a deploy puts its profile's names in their place.

-- Up Migration
CALL "daana_metadata".begin_migration('0002_customer_orders_mart', 'bc3d6a03d00265b99580b5da233a2b5cedea967bb07bf9a0119314268edae43e', '5ba5e3f9cc15471d89f87dc323fed65a68d465ac0b107df6e29077647439a082');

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
CALL "daana_metadata".begin_rollback('0002_customer_orders_mart', 'bc3d6a03d00265b99580b5da233a2b5cedea967bb07bf9a0119314268edae43e');

DROP VIEW marts.customer_orders;
DROP SCHEMA marts;
