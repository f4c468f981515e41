-- The indexes that loads built on each _newest and _current, and the columns that tell its rows apart.
SELECT indexrelid::regclass AS key_index, indrelid::regclass AS stored, indisunique AS is_unique,
  CASE WHEN 'feed' = ANY (columns) THEN 'key, feed' ELSE 'key' END AS identity
FROM {{metadata}}.objects
JOIN pg_index ON indrelid = {{metadata}}.relation_of(name)
JOIN pg_class ON pg_class.oid = indexrelid,
LATERAL (SELECT array_agg(attname::text) FROM pg_attribute WHERE attrelid = indrelid) AS held (columns)
WHERE relnamespace = $${{stage}}$$::regnamespace AND columns && '{feed, present}' AND 'replaced' <> ALL (columns)
  AND (relname LIKE '%$key' OR length(relname) = 63 AND relname ~ '_[0-9a-f]{8}$')
