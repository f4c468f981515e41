SELECT oid::regclass AS unidentified FROM pg_catalog.pg_class
WHERE relkind = 'r' AND relreplident = 'd' AND pg_has_role(relowner, 'USAGE')
  AND NOT EXISTS (SELECT FROM pg_catalog.pg_index WHERE indrelid = pg_class.oid AND indisprimary)
  AND oid IN (
    SELECT {{metadata}}.relation_of(name)::oid FROM {{metadata}}.objects
    UNION ALL
    -- Archives, whose names end in a migration's number unless they were shortened.
    SELECT oid FROM pg_catalog.pg_class WHERE relnamespace = $${{stage}}$$::regnamespace
      AND (relname ~ '[$][0-9]{4}' OR length(relname) >= 60 AND relname ~ '([$][0-9]+|_[0-9a-f]{8})$')
    UNION ALL
    SELECT to_regclass($${{metadata}}.$$ || name)
    FROM unnest('{installation, row_changes, focal_attributes, saved_grants, archives}'::text[]) AS name
  )
