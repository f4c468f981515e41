-- `changed_at` is when a mart's rows may last have changed. `fresh_under` is the hash of the migration under which a load
-- last refreshed and tested it, and NULL while it is behind what it reads. `exported` is a digest of `changed_at` and of the
-- file, as they were when its export was last written.
CREATE TABLE {{metadata}}.marts (mart text PRIMARY KEY, changed_at timestamp NOT NULL, fresh_under text, exported text);

CREATE FUNCTION {{metadata}}.columns_of(relation regclass) RETURNS text[] LANGUAGE sql STABLE AS $body$
  SELECT array_agg(concat_ws(' ', attname, atttypid, atttypmod, attcollation) ORDER BY attnum)
  FROM pg_catalog.pg_attribute WHERE attrelid = relation AND attnum > 0 AND NOT attisdropped
$body$;

-- Grants come back with the next mart of that name. Policies would not, which would show readers more than before.
CREATE PROCEDURE {{metadata}}.drop_mart_table(mart text) LANGUAGE plpgsql AS $body$
BEGIN
  IF (SELECT relrowsecurity FROM pg_catalog.pg_class WHERE oid = to_regclass(mart)) THEN
    RAISE EXCEPTION USING ERRCODE = 'DM001', MESSAGE = 'This would drop the row-level security of ' || mart,
      HINT = 'Revoke its grants and disable its row-level security, deploy, and then set both up again.';
  END IF;
  CALL {{metadata}}.save_grants(mart);
  IF to_regclass(mart) IS NOT NULL THEN EXECUTE 'DROP TABLE ' || mart; END IF;
END $body$;

-- While its columns stay the same, so does the table, and its readers do not wait.
CREATE PROCEDURE {{metadata}}.refill_mart(mart text, query text) LANGUAGE plpgsql AS $body$
DECLARE
  indexes text[] := ARRAY(SELECT pg_get_indexdef(indexrelid) FROM pg_catalog.pg_index WHERE indrelid = to_regclass(mart));
  statement text;
BEGIN
  IF {{metadata}}.columns_of(to_regclass(mart)) = {{metadata}}.columns_of(query::regclass) THEN
    EXECUTE format('DELETE FROM %s; INSERT INTO %1$s TABLE %s', mart, query);
    RETURN;
  END IF;
  CALL {{metadata}}.drop_mart_table(mart);
  EXECUTE format('CREATE TABLE %s AS TABLE %s; ALTER TABLE %1$s REPLICA IDENTITY FULL', mart, query);
  FOREACH statement IN ARRAY indexes LOOP
    BEGIN
      EXECUTE statement;
    EXCEPTION WHEN undefined_column OR undefined_object OR undefined_function OR datatype_mismatch THEN
      -- Its column has gone, or has another type.
    END;
  END LOOP;
END $body$;
