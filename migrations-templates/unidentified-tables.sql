SELECT oid::regclass AS unidentified FROM pg_catalog.pg_class
WHERE relkind = 'r' AND relreplident = 'd' AND pg_has_role(relowner, 'USAGE')
  AND NOT EXISTS (SELECT FROM pg_catalog.pg_index WHERE indrelid = pg_class.oid AND indisprimary)
  AND oid IN (
    SELECT {{metadata}}.relation_of(name)::oid FROM {{metadata}}.objects
    UNION ALL
    SELECT to_regclass($${{stage}}.$$ || quote_ident(archive)) FROM {{metadata}}.archives
    UNION ALL
    SELECT to_regclass($${{metadata}}.$$ || name)
    FROM unnest('{installation, row_changes, focal_attributes, saved_grants, archives}'::text[]) AS name
  )
