CREATE TABLE {{metadata}}.installation (format integer NOT NULL, target_schema text NOT NULL, stage_schema text NOT NULL);
INSERT INTO {{metadata}}.installation VALUES (1, (parse_ident($${{target}}$$))[1], (parse_ident($${{stage}}$$))[1]);

-- Each migration enters itself here, whoever runs it. `down_sql` lets a rollback outlive the migration's file, and
-- `replaced` holds the views and functions that an upgrade replaced, since only an older release could write them.
CREATE TABLE {{metadata}}.migrations (
  number integer PRIMARY KEY, name text NOT NULL, hash text NOT NULL, applied_at timestamp NOT NULL,
  down_sql text, replaced jsonb
);

-- node-pg-migrate's ledger, which it has made itself if it was pointed at this schema.
IF to_regclass($${{metadata}}.pgmigrations$$) IS NULL THEN
  CREATE TABLE {{metadata}}.pgmigrations (id serial PRIMARY KEY, name varchar(255) NOT NULL, run_on timestamp NOT NULL);
END IF;

-- The parts of the blueprint that each migration changed. The newest of a part counts, and a JSON null deletes it.
CREATE TABLE {{metadata}}.definitions (
  part text COLLATE "C", migration integer REFERENCES {{metadata}}.migrations, body jsonb NOT NULL,
  PRIMARY KEY (part, migration)
);

-- When a migration, up or down, changed stored rows. A load from before then cannot be undone.
CREATE TABLE {{metadata}}.row_changes (changed_at timestamp NOT NULL, migration text NOT NULL);

-- What f_focal_read shows.
CREATE TABLE {{metadata}}.focal_attributes (
  focal text NOT NULL, concept text NOT NULL, context text NOT NULL, type_key bigint NOT NULL,
  attribute text NOT NULL, atr_key bigint NOT NULL, pattern_column text NOT NULL
);

-- Waits for running loads, checks where the warehouse stands, and pins the settings that conversions depend on.
CREATE PROCEDURE {{metadata}}.expect_migration(expected text, running text) LANGUAGE plpgsql AS $body$
DECLARE
  last {{metadata}}.migrations;
BEGIN
  LOCK TABLE {{metadata}}.queue IN EXCLUSIVE MODE;
  SELECT * INTO last FROM {{metadata}}.migrations ORDER BY number DESC LIMIT 1;
  IF last.hash IS DISTINCT FROM expected THEN
    RAISE EXCEPTION USING ERRCODE = 'DM001',
      MESSAGE = format('%s cannot run on this warehouse, whose last migration is %s', running, coalesce(last.name, 'none')),
      HINT = 'Migrations run in the order of dmdl.lock.json, each once.';
  END IF;
  IF current_setting('lock_timeout') = '0' THEN SET LOCAL lock_timeout = '2s'; END IF;
  SET LOCAL TimeZone = 'UTC';
  SET LOCAL DateStyle = 'ISO, MDY';
  SET LOCAL IntervalStyle = 'postgres';
  SET LOCAL extra_float_digits = 1;
  SET LOCAL standard_conforming_strings = on;
END $body$;

CREATE PROCEDURE {{metadata}}.begin_migration(name text, hash text, parent text) LANGUAGE plpgsql AS $body$
BEGIN
  CALL {{metadata}}.expect_migration(parent, name);
  INSERT INTO {{metadata}}.migrations VALUES (split_part(name, '_', 1)::integer, name, hash, clock_timestamp());
END $body$;

CREATE PROCEDURE {{metadata}}.begin_rollback(name text, hash text) LANGUAGE plpgsql AS $body$
DECLARE
  last integer := split_part(name, '_', 1);
  object record;
BEGIN
  CALL {{metadata}}.expect_migration(hash, 'The rollback of ' || name);
  FOR object IN SELECT key, value FROM {{metadata}}.migrations, jsonb_each_text(replaced) WHERE number = last LOOP
    CALL {{metadata}}.release_objects(object.key);
    EXECUTE object.value;
    CALL {{metadata}}.record_objects(object.key);
  END LOOP;
  DELETE FROM {{metadata}}.definitions WHERE migration = last;
  DELETE FROM {{metadata}}.migrations WHERE number = last;
END $body$;

CREATE PROCEDURE {{metadata}}.record_definition(parts jsonb) LANGUAGE sql AS $body$
  INSERT INTO {{metadata}}.definitions
  SELECT key, (SELECT max(number) FROM {{metadata}}.migrations), value FROM jsonb_each(parts)
$body$;

CREATE FUNCTION {{metadata}}.refuse_to_discard(what text, holds_rows boolean) RETURNS void LANGUAGE plpgsql AS $body$
BEGIN
  IF holds_rows AND current_setting('dmdl.discard_data', true) IS DISTINCT FROM 'on' THEN
    RAISE EXCEPTION USING ERRCODE = 'DM001', MESSAGE = format('This rollback would discard the stored rows of %s', what),
      HINT = 'To keep them, go forward with a new migration. To discard them, run dmdl rollback --discard-data.';
  END IF;
END $body$;
