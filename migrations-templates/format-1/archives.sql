-- Where the archive tables of the stage schema hold an entity's keys: a row per column. With a `type_key`, only that
-- relationship's rows do. `column_key` marks the values that an attribute had before a change of type.
CREATE TABLE {{metadata}}.archives (
  archive text NOT NULL, entity_key integer NOT NULL, key_column text NOT NULL,
  is_array boolean NOT NULL DEFAULT false, type_key integer, column_key integer
);

CREATE PROCEDURE {{metadata}}.purge_archived(purged integer) LANGUAGE plpgsql AS $body$
DECLARE
  name text;
BEGIN
  FOR name IN SELECT $${{stage}}.$$ || quote_ident(archive) FROM {{metadata}}.archives WHERE column_key = purged LOOP
    IF to_regclass(name) IS NOT NULL THEN EXECUTE 'TRUNCATE ' || name; END IF;
  END LOOP;
END $body$;

-- Moves an archive's rows back. Columns are named, because a rollback may have changed their order.
CREATE PROCEDURE {{metadata}}.restore_archive(source regclass, destination regclass) LANGUAGE plpgsql AS $body$
BEGIN
  EXECUTE (
    SELECT format('INSERT INTO %s (%s) SELECT %2$s FROM %s', destination, string_agg(quote_ident(attname), ', '), source)
    FROM pg_attribute WHERE attrelid = source AND attnum > 0
  );
  DELETE FROM {{metadata}}.archives WHERE archive = (SELECT relname FROM pg_class WHERE oid = source);
  EXECUTE format('DROP TABLE %s', source);
END $body$;

-- Copies the rows that a rollback takes away to an archive, unless there are none or they are to be discarded.
CREATE PROCEDURE {{metadata}}.set_aside(name text, source text, entities integer[], key_columns text[])
LANGUAGE plpgsql AS $body$
DECLARE
  holds_rows boolean;
  unused text := name;
  earlier integer := 0;
BEGIN
  EXECUTE format('SELECT EXISTS (SELECT FROM %s)', source) INTO holds_rows;
  IF NOT holds_rows OR current_setting('dmdl.discard_data', true) = 'on' THEN RETURN; END IF;
  WHILE to_regclass($${{stage}}.$$ || quote_ident(unused)) IS NOT NULL LOOP
    earlier := earlier + 1;
    unused := left(name, 58) || '$' || earlier + 1;
  END LOOP;
  EXECUTE format('CREATE TABLE %s.%I AS SELECT * FROM %s', $${{stage}}$$, unused, source);
  INSERT INTO {{metadata}}.archives (archive, entity_key, key_column) SELECT unused, * FROM unnest(entities, key_columns);
END $body$;
