-- `erase` finds the archives in the table of that name, and erases them itself.
DROP PROCEDURE {{metadata}}.erase_archived;

-- Names may now stand side by side, where each needed a line of its own.
CREATE OR REPLACE FUNCTION {{metadata}}.listed(names text) RETURNS SETOF text LANGUAGE sql IMMUTABLE AS $body$
  SELECT found[1] FROM regexp_matches(names, '"[^"]+"[.]"[^"]+"(?:[(][^)]*[)])?', 'g') AS found
$body$;

-- A table that was rewritten is empty to every older snapshot. Views call these two, which make that an error.
CREATE OR REPLACE FUNCTION {{metadata}}.expect_whole(stored regclass) RETURNS boolean
LANGUAGE plpgsql STABLE PARALLEL SAFE AS $body$
BEGIN
  PERFORM FROM pg_catalog.pg_class WHERE oid = stored AND relfilenode = pg_catalog.pg_relation_filenode(stored);
  IF FOUND THEN RETURN true; END IF;
  RAISE serialization_failure USING MESSAGE = format('%s was rewritten after this transaction took its snapshot', stored),
    HINT = 'Run the transaction again.';
END $body$;

-- IMMUTABLE has the planner call it and drop the whole condition, so that it costs nothing for each row. That is sound:
-- the planner holds the table's lock, a rewrite discards the plan, and the snapshot that runs a plan is never older.
-- PL/pgSQL plans its query once a session, where an SQL function would double the cost of looking up a key.
CREATE OR REPLACE FUNCTION {{metadata}}.is_whole_when_planned(stored regclass) RETURNS boolean
LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE AS $body$
BEGIN
  RETURN EXISTS (SELECT FROM pg_catalog.pg_class WHERE oid = stored AND relfilenode = pg_catalog.pg_relation_filenode(stored));
END $body$;

-- A view's functions run with its reader's rights, and default privileges may withhold them.
GRANT EXECUTE ON FUNCTION {{metadata}}.is_whole_when_planned, {{metadata}}.expect_whole TO PUBLIC;

-- PostgreSQL refuses to update or delete in a published table that has neither a primary key nor a replica identity.
CREATE PROCEDURE {{metadata}}.set_replica_identities() LANGUAGE plpgsql AS $body$
DECLARE
  stored regclass;
BEGIN
  FOREACH stored IN ARRAY ARRAY(
    {{unidentifiedTables}}
  ) LOOP
    EXECUTE format('ALTER TABLE %s REPLICA IDENTITY FULL', stored);
  END LOOP;
END $body$;

-- The next load builds these indexes again, as unique ones. A table that holds a key twice keeps the index that it has.
DO $indexes$
DECLARE
  candidate record;
  holds_duplicates boolean;
  replaceable regclass[];
BEGIN
  FOR candidate IN
    {{keyIndexes}}
  LOOP
    CONTINUE WHEN candidate.is_unique;
    EXECUTE format('SELECT EXISTS (SELECT 1 FROM %s GROUP BY %s HAVING count(*) > 1)', candidate.stored, candidate.identity)
    INTO holds_duplicates;
    IF NOT holds_duplicates THEN replaceable := replaceable || candidate.key_index; END IF;
  END LOOP;
  -- Only now, so that no reader waits while a table is scanned.
  FOR candidate IN SELECT unnest(replaceable) AS key_index LOOP
    EXECUTE format('DROP INDEX %s', candidate.key_index);
  END LOOP;
END $indexes$;

CALL {{metadata}}.set_replica_identities();
