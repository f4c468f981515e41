import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  isContested
} from "./chunk-EZAQSXLZ.js";
import {
  INSUFFICIENT_PRIVILEGE,
  NEEDS,
  clockTerm,
  convert,
  guarded,
  land,
  onProfile,
  privilegeProblem,
  selectFrom,
  typeAdvice,
  watermarkOf
} from "./chunk-2VVK2VYY.js";
import {
  tableStateOf
} from "./chunk-CFO7YDMV.js";
import {
  SourceBusy,
  backToStart
} from "./chunk-YQVFHA4U.js";
import {
  isNothing,
  placeOf,
  whereAll
} from "./chunk-QQPB74RY.js";
import {
  SAMPLE_SIZE,
  refusalFor
} from "./chunk-FWL4I4U4.js";
import {
  ORIGIN
} from "./chunk-K3XW3Y4V.js";
import {
  StatementFailure,
  attempt,
  queryRow
} from "./chunk-3GMG6K7O.js";
import {
  bookkeeping
} from "./chunk-F4VJRINQ.js";
import {
  doBlock,
  dollarQuoted
} from "./chunk-K4MNPNS7.js";
import {
  counted
} from "./chunk-NQY3DM7B.js";
import {
  identifier,
  literal,
  timestamp
} from "./chunk-QDFMJF5P.js";
import {
  fillTemplate,
  join,
  nothing,
  sql,
  when
} from "./chunk-HHELJW5K.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/migrations/runtime/formats.ts
init_define_navigator();

// migrations-templates/format-1/approvals.sql
var approvals_default = "-- Who let what happen: a row per migration deployed or rolled back, and per undo, erasure or mass close.\n-- A row with `gated` marks the warehouse as production.\nCREATE TABLE {{metadata}}.approvals (\n  approval bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,\n  recorded_at timestamp NOT NULL DEFAULT (clock_timestamp() AT TIME ZONE 'UTC'),\n  operation text NOT NULL, subject text, migration_hash text, gated boolean NOT NULL,\n  proof text NOT NULL, approver text, pull_request integer,\n  commit_sha text, ci_run text, actor text NOT NULL\n);\n";

// migrations-templates/format-1/archives.sql
var archives_default = "-- Where the archive tables of the stage schema hold an entity's keys: a row per column. With a `type_key`, only that\n-- relationship's rows do. `column_key` marks the values that an attribute had before a change of type.\nCREATE TABLE {{metadata}}.archives (\n  archive text NOT NULL, entity_key integer NOT NULL, key_column text NOT NULL,\n  is_array boolean NOT NULL DEFAULT false, type_key integer, column_key integer\n);\n\nCREATE PROCEDURE {{metadata}}.purge_archived(purged integer) LANGUAGE plpgsql AS $body$\nDECLARE\n  name text;\nBEGIN\n  FOR name IN SELECT $${{stage}}.$$ || quote_ident(archive) FROM {{metadata}}.archives WHERE column_key = purged LOOP\n    IF to_regclass(name) IS NOT NULL THEN EXECUTE 'TRUNCATE ' || name; END IF;\n  END LOOP;\nEND $body$;\n\n-- Moves an archive's rows back. Columns are named, because a rollback may have changed their order.\nCREATE PROCEDURE {{metadata}}.restore_archive(source regclass, destination regclass) LANGUAGE plpgsql AS $body$\nBEGIN\n  EXECUTE (\n    SELECT format('INSERT INTO %s (%s) SELECT %2$s FROM %s', destination, string_agg(quote_ident(attname), ', '), source)\n    FROM pg_attribute WHERE attrelid = source AND attnum > 0\n  );\n  DELETE FROM {{metadata}}.archives WHERE archive = (SELECT relname FROM pg_class WHERE oid = source);\n  EXECUTE format('DROP TABLE %s', source);\nEND $body$;\n\n-- Copies the rows that a rollback takes away to an archive, unless there are none or they are to be discarded.\nCREATE PROCEDURE {{metadata}}.set_aside(name text, source text, entities integer[], key_columns text[])\nLANGUAGE plpgsql AS $body$\nDECLARE\n  holds_rows boolean;\n  unused text := name;\n  earlier integer := 0;\nBEGIN\n  EXECUTE format('SELECT EXISTS (SELECT FROM %s)', source) INTO holds_rows;\n  IF NOT holds_rows OR current_setting('dmdl.discard_data', true) = 'on' THEN RETURN; END IF;\n  WHILE to_regclass($${{stage}}.$$ || quote_ident(unused)) IS NOT NULL LOOP\n    earlier := earlier + 1;\n    unused := left(name, 58) || '$' || earlier + 1;\n  END LOOP;\n  EXECUTE format('CREATE TABLE %s.%I AS SELECT * FROM %s', $${{stage}}$$, unused, source);\n  INSERT INTO {{metadata}}.archives (archive, entity_key, key_column) SELECT unused, * FROM unnest(entities, key_columns);\nEND $body$;\n";

// migrations-templates/format-1/erase-archived.sql
var erase_archived_default = "CREATE PROCEDURE {{metadata}}.erase_archived(entity integer, keys text[]) LANGUAGE plpgsql AS $body$\nDECLARE\n  place {{metadata}}.archives;\n  archive regclass;\nBEGIN\n  FOR place IN SELECT * FROM {{metadata}}.archives WHERE entity_key = entity LOOP\n    archive := to_regclass($${{stage}}.$$ || quote_ident(place.archive));\n    CONTINUE WHEN archive IS NULL;\n    EXECUTE format(\n      CASE WHEN place.is_array\n        THEN 'UPDATE %s SET %2$I = ARRAY(SELECT k FROM unnest(%2$I) AS k WHERE k <> ALL ($1)) WHERE %2$I && $1'\n        ELSE concat('DELETE FROM %s WHERE %I = ANY ($1)', ' AND type_key = ' || place.type_key)\n      END, archive, place.key_column) USING keys;\n  END LOOP;\nEND $body$;\n";

// migrations-templates/format-1/load-metadata.sql
var load_metadata_default = "-- Holds no rows. Loads and deploys queue by locking it.\nCREATE TABLE {{metadata}}.queue ();\n\n-- `loaded_at` is the run's load time, and the `ver_tmstp` of every row that it wrote.\nCREATE TABLE {{metadata}}.runs (\n  run bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,\n  status text NOT NULL CHECK (status IN ('started', 'succeeded', 'failed', 'undone')),\n  started_at timestamp NOT NULL, loaded_at timestamp, finished_at timestamp,\n  migration text, summary jsonb, error text\n);\n\n-- What an observation covers: its mapped table, and the columns and relationships that were mapped from it then.\nCREATE TABLE {{metadata}}.shapes (\n  entity_key integer NOT NULL, shape integer NOT NULL, data_key integer NOT NULL, feed integer NOT NULL,\n  covers integer[] NOT NULL, on_load_clock boolean NOT NULL, ver timestamp NOT NULL, retired timestamp,\n  PRIMARY KEY (entity_key, shape)\n);\n\n-- The loads in which a shape's clock moved to one instant, `eff`, for most of its keys.\nCREATE TABLE {{metadata}}.sweeps (\n  entity_key integer NOT NULL, shape integer NOT NULL, eff timestamp NOT NULL, ver timestamp NOT NULL, rows bigint NOT NULL,\n  PRIMARY KEY (entity_key, shape, eff)\n);\n\n-- An entity's watermarks and the mapping that it was last loaded with. The newest row counts.\nCREATE TABLE {{metadata}}.load_states (\n  entity_key integer NOT NULL, ver timestamp NOT NULL, state jsonb NOT NULL,\n  PRIMARY KEY (entity_key, ver)\n);\n\n-- Salted hashes of the keys and aliases of erased instances. An entity's rows share one salt. `keyed_by` holds\n-- each mapped table's key expressions at the time, by `data_key`, and is NULL for a key that a load derived from those.\nCREATE TABLE {{metadata}}.erasures (\n  entity_key integer NOT NULL, salt bytea NOT NULL, hash bytea NOT NULL, keyed_by jsonb,\n  PRIMARY KEY (entity_key, hash)\n);\n";

// migrations-templates/format-1/migration-metadata.sql
var migration_metadata_default = "CREATE TABLE {{metadata}}.installation (format integer NOT NULL, target_schema text NOT NULL, stage_schema text NOT NULL);\nINSERT INTO {{metadata}}.installation VALUES (1, (parse_ident($${{target}}$$))[1], (parse_ident($${{stage}}$$))[1]);\n\n-- Each migration enters itself here, whoever runs it. `down_sql` lets a rollback outlive the migration's file, and\n-- `replaced` holds the views and functions that an upgrade replaced, since only an older release could write them.\nCREATE TABLE {{metadata}}.migrations (\n  number integer PRIMARY KEY, name text NOT NULL, hash text NOT NULL, applied_at timestamp NOT NULL,\n  down_sql text, replaced jsonb\n);\n\n-- node-pg-migrate's ledger, which it has made itself if it was pointed at this schema.\nIF to_regclass($${{metadata}}.pgmigrations$$) IS NULL THEN\n  CREATE TABLE {{metadata}}.pgmigrations (id serial PRIMARY KEY, name varchar(255) NOT NULL, run_on timestamp NOT NULL);\nEND IF;\n\n-- The parts of the blueprint that each migration changed. The newest of a part counts, and a JSON null deletes it.\nCREATE TABLE {{metadata}}.definitions (\n  part text COLLATE \"C\", migration integer REFERENCES {{metadata}}.migrations, body jsonb NOT NULL,\n  PRIMARY KEY (part, migration)\n);\n\n-- When a migration, up or down, changed stored rows. A load from before then cannot be undone.\nCREATE TABLE {{metadata}}.row_changes (changed_at timestamp NOT NULL, migration text NOT NULL);\n\n-- What f_focal_read shows.\nCREATE TABLE {{metadata}}.focal_attributes (\n  focal text NOT NULL, concept text NOT NULL, context text NOT NULL, type_key bigint NOT NULL,\n  attribute text NOT NULL, atr_key bigint NOT NULL, pattern_column text NOT NULL\n);\n\n-- Waits for running loads, checks where the warehouse stands, and pins the settings that conversions depend on.\nCREATE PROCEDURE {{metadata}}.expect_migration(expected text, running text) LANGUAGE plpgsql AS $body$\nDECLARE\n  last {{metadata}}.migrations;\nBEGIN\n  LOCK TABLE {{metadata}}.queue IN EXCLUSIVE MODE;\n  SELECT * INTO last FROM {{metadata}}.migrations ORDER BY number DESC LIMIT 1;\n  IF last.hash IS DISTINCT FROM expected THEN\n    RAISE EXCEPTION USING ERRCODE = 'DM001',\n      MESSAGE = format('%s cannot run on this warehouse, whose last migration is %s', running, coalesce(last.name, 'none')),\n      HINT = 'Migrations run in the order of dmdl.lock.json, each once.';\n  END IF;\n  IF current_setting('lock_timeout') = '0' THEN SET LOCAL lock_timeout = '2s'; END IF;\n  SET LOCAL TimeZone = 'UTC';\n  SET LOCAL DateStyle = 'ISO, MDY';\n  SET LOCAL IntervalStyle = 'postgres';\n  SET LOCAL extra_float_digits = 1;\n  SET LOCAL standard_conforming_strings = on;\nEND $body$;\n\nCREATE PROCEDURE {{metadata}}.begin_migration(name text, hash text, parent text) LANGUAGE plpgsql AS $body$\nBEGIN\n  CALL {{metadata}}.expect_migration(parent, name);\n  INSERT INTO {{metadata}}.migrations VALUES (split_part(name, '_', 1)::integer, name, hash, clock_timestamp());\nEND $body$;\n\nCREATE PROCEDURE {{metadata}}.begin_rollback(name text, hash text) LANGUAGE plpgsql AS $body$\nDECLARE\n  last integer := split_part(name, '_', 1);\n  object record;\nBEGIN\n  CALL {{metadata}}.expect_migration(hash, 'The rollback of ' || name);\n  FOR object IN SELECT key, value FROM {{metadata}}.migrations, jsonb_each_text(replaced) WHERE number = last LOOP\n    CALL {{metadata}}.release_objects(object.key);\n    EXECUTE object.value;\n    CALL {{metadata}}.record_objects(object.key);\n  END LOOP;\n  DELETE FROM {{metadata}}.definitions WHERE migration = last;\n  DELETE FROM {{metadata}}.migrations WHERE number = last;\nEND $body$;\n\nCREATE PROCEDURE {{metadata}}.record_definition(parts jsonb) LANGUAGE sql AS $body$\n  INSERT INTO {{metadata}}.definitions\n  SELECT key, (SELECT max(number) FROM {{metadata}}.migrations), value FROM jsonb_each(parts)\n$body$;\n\nCREATE FUNCTION {{metadata}}.refuse_to_discard(what text, holds_rows boolean) RETURNS void LANGUAGE plpgsql AS $body$\nBEGIN\n  IF holds_rows AND current_setting('dmdl.discard_data', true) IS DISTINCT FROM 'on' THEN\n    RAISE EXCEPTION USING ERRCODE = 'DM001', MESSAGE = format('This rollback would discard the stored rows of %s', what),\n      HINT = 'To keep them, go forward with a new migration. To discard them, run dmdl rollback --discard-data.';\n  END IF;\nEND $body$;\n";

// migrations-templates/format-1/object-registry.sql
var object_registry_default = `-- The tables, views and functions that migrations created, as they were left. A function's name has its parameters.
CREATE TABLE {{metadata}}.objects (name text PRIMARY KEY, definition text NOT NULL);

-- The privileges on views and functions that a migration dropped, until one creates them again.
CREATE TABLE {{metadata}}.saved_grants (
  name text NOT NULL, column_name text, grantee text NOT NULL, privilege text NOT NULL, grantable boolean NOT NULL
);

CREATE FUNCTION {{metadata}}.listed(names text) RETURNS SETOF text LANGUAGE sql IMMUTABLE AS $body$
  SELECT btrim(line, ' ' || chr(13)) FROM string_to_table(names, chr(10)) AS line WHERE line LIKE '%"%'
$body$;

CREATE FUNCTION {{metadata}}.relation_of(name text) RETURNS regclass LANGUAGE sql STABLE AS $body$
  SELECT CASE WHEN name NOT LIKE '%)' THEN to_regclass(name) END
$body$;

-- A table's columns, or the statement that makes a view or function. NULL if there is no such object.
CREATE FUNCTION {{metadata}}.definition_of(name text) RETURNS text LANGUAGE plpgsql
SET search_path = pg_catalog, pg_temp SET DateStyle = 'ISO, MDY' SET IntervalStyle = 'postgres'
SET quote_all_identifiers = off SET standard_conforming_strings = on AS $body$
DECLARE
  relation pg_class;
BEGIN
  IF name LIKE '%)' THEN RETURN pg_get_functiondef(to_regprocedure(name)); END IF;
  SELECT * INTO relation FROM pg_class WHERE oid = to_regclass(name);
  IF relation.relkind = 'v' THEN
    RETURN concat('CREATE OR REPLACE VIEW ', name, ' WITH (' || array_to_string(relation.reloptions, ', ') || ')',
      ' AS', pg_get_viewdef(relation.oid));
  END IF;
  RETURN (
    SELECT string_agg(concat(attname, ' ', format_type(atttypid, atttypmod), CASE WHEN attnotnull THEN ' NOT NULL' END), ', ' ORDER BY attname)
    FROM pg_attribute WHERE attrelid = relation.oid AND attnum > 0 AND NOT attisdropped
  );
END $body$;

-- 'changed', 'missing' or NULL. It ends by raising an error, which frees the locks that it took.
CREATE FUNCTION {{metadata}}.drift_of(name text, recorded text) RETURNS text LANGUAGE plpgsql AS $body$
DECLARE
  actual text;
  drift text;
BEGIN
  actual := {{metadata}}.definition_of(name);
  drift := CASE WHEN actual IS NULL THEN 'missing' WHEN actual <> recorded THEN 'changed' END;
  -- Another major version of the server prints the same view in other words, so have it print the recorded one too.
  IF drift = 'changed' AND recorded LIKE 'CREATE OR REPLACE VIEW %' THEN
    EXECUTE replace(recorded, 'VIEW ' || name, 'VIEW pg_temp.recorded');
    IF replace({{metadata}}.definition_of('pg_temp.recorded'), 'pg_temp.recorded', name) = actual THEN drift := NULL; END IF;
  END IF;
  RAISE SQLSTATE 'DM000';
EXCEPTION WHEN SQLSTATE 'DM000' OR syntax_error_or_access_rule_violation OR read_only_sql_transaction THEN
  RETURN drift;
END $body$;

-- Comes before a migration alters, replaces or drops these objects.
CREATE PROCEDURE {{metadata}}.release_objects(names text) LANGUAGE plpgsql AS $body$
DECLARE
  changed text;
  view pg_class;
BEGIN
  SELECT string_agg(name, ', ') INTO changed
  FROM {{metadata}}.listed(names) AS name LEFT JOIN {{metadata}}.objects USING (name)
  WHERE {{metadata}}.drift_of(name, coalesce(definition, '')) = 'changed';
  IF changed IS NOT NULL THEN
    RAISE EXCEPTION USING ERRCODE = 'DM001', MESSAGE = 'This would overwrite what was changed by hand: ' || changed,
      HINT = 'Keep your version under another name, and restore ours: dmdl status prints it.';
  END IF;
  -- Readers lock a view and then its tables, so any other order could deadlock with them. LOCK TABLE on a view would
  -- go on to its tables at once, whereas this changes nothing and locks just the view.
  FOR view IN
    SELECT pg_class.* FROM {{metadata}}.listed(names) AS name
    JOIN pg_class ON oid = {{metadata}}.relation_of(name) AND relkind = 'v'
  LOOP
    EXECUTE format('ALTER VIEW %s OWNER TO %s', view.oid::regclass, view.relowner::regrole);
  END LOOP;
  DELETE FROM {{metadata}}.objects WHERE name IN (SELECT {{metadata}}.listed(names));
END $body$;

CREATE FUNCTION {{metadata}}.grants_on(name text) RETURNS SETOF {{metadata}}.saved_grants LANGUAGE sql STABLE AS $body$
  SELECT name, column_name, CASE grantee WHEN 0 THEN 'PUBLIC' ELSE grantee::regrole::text END, privilege_type, is_grantable
  FROM (
    SELECT NULL::text, proowner, coalesce(proacl, acldefault('f', proowner))
    FROM pg_proc WHERE oid = CASE WHEN name LIKE '%)' THEN to_regprocedure(name) END
    UNION ALL
    SELECT NULL, relowner, coalesce(relacl, acldefault('r', relowner))
    FROM pg_class WHERE oid = {{metadata}}.relation_of(name)
    UNION ALL
    SELECT attname, NULL, attacl
    FROM pg_attribute WHERE attrelid = {{metadata}}.relation_of(name)
  ) AS held (column_name, owner, acl), aclexplode(acl)
$body$;

-- Comes before a migration drops these views and functions, which would silently take triggers and rules along.
CREATE PROCEDURE {{metadata}}.save_grants(names text) LANGUAGE plpgsql AS $body$
DECLARE
  attached text;
BEGIN
  SELECT string_agg(what || ' on ' || name, ', ') INTO attached FROM {{metadata}}.listed(names) AS name JOIN (
    SELECT tgrelid, 'trigger ' || tgname FROM pg_trigger
    UNION ALL
    SELECT ev_class, 'rule ' || rulename FROM pg_rewrite WHERE rulename <> '_RETURN'
  ) AS theirs (relation, what) ON relation = {{metadata}}.relation_of(name);
  IF attached IS NOT NULL THEN
    RAISE dependent_objects_still_exist USING MESSAGE = 'This would drop ' || attached, DETAIL = attached;
  END IF;
  INSERT INTO {{metadata}}.saved_grants SELECT held.* FROM {{metadata}}.listed(names) AS name, {{metadata}}.grants_on(name) AS held;
END $body$;

-- Comes after a migration has made or changed these objects. Those that it made again get exactly their old grants.
CREATE PROCEDURE {{metadata}}.record_objects(names text) LANGUAGE plpgsql AS $body$
DECLARE
  object text;
  target text;
  held record;
BEGIN
  INSERT INTO {{metadata}}.objects SELECT name, {{metadata}}.definition_of(name) FROM {{metadata}}.listed(names) AS name;
  FOR object IN SELECT name FROM {{metadata}}.saved_grants INTERSECT SELECT {{metadata}}.listed(names) LOOP
    target := CASE WHEN object LIKE '%)' THEN 'FUNCTION ' ELSE 'TABLE ' END || object;
    FOR held IN SELECT DISTINCT grantee FROM {{metadata}}.grants_on(object) WHERE to_regrole(grantee) IS DISTINCT FROM to_regrole(quote_ident(current_user)) LOOP
      EXECUTE format('REVOKE ALL ON %s FROM %s', target, held.grantee);
    END LOOP;
    FOR held IN DELETE FROM {{metadata}}.saved_grants WHERE name = object RETURNING * LOOP
      BEGIN
        EXECUTE concat('GRANT ', held.privilege, ' (' || quote_ident(held.column_name) || ')', ' ON ', target,
          ' TO ', held.grantee, CASE WHEN held.grantable THEN ' WITH GRANT OPTION' END);
      EXCEPTION WHEN undefined_column OR undefined_object THEN
        -- The column or the role has gone.
      END;
    END LOOP;
  END LOOP;
END $body$;
`;

// migrations-templates/format-2/down.sql
var down_default = `-- Replica identities stay, since a publication needs them under any format.
DROP PROCEDURE {{metadata}}.set_replica_identities;

DO $indexes$
DECLARE
  candidate record;
BEGIN
  FOR candidate IN
    {{keyIndexes}}
  LOOP
    IF candidate.is_unique THEN EXECUTE format('DROP INDEX %s', candidate.key_index); END IF;
  END LOOP;
END $indexes$;

DO $functions$ BEGIN
  DROP FUNCTION {{metadata}}.is_whole, {{metadata}}.is_whole_when_planned, {{metadata}}.expect_whole;
EXCEPTION WHEN dependent_objects_still_exist THEN
  -- The rollback of a later migration has written views that call them.
END $functions$;

-- In a block, so that their bodies are indented as the installer left them.
DO $restore$ BEGIN
  CREATE OR REPLACE FUNCTION {{metadata}}.listed(names text) RETURNS SETOF text LANGUAGE sql IMMUTABLE AS $body$
    SELECT btrim(line, ' ' || chr(13)) FROM string_to_table(names, chr(10)) AS line WHERE line LIKE '%"%'
  $body$;

  {{eraseArchived}}
END $restore$;
`;

// migrations-templates/format-2/key-indexes.sql
var key_indexes_default = "-- The indexes that loads built on each _newest and _current, and the columns that tell its rows apart.\nSELECT indexrelid::regclass AS key_index, indrelid::regclass AS stored, indisunique AS is_unique,\n  CASE WHEN 'feed' = ANY (columns) THEN 'key, feed' ELSE 'key' END AS identity\nFROM {{metadata}}.objects\nJOIN pg_index ON indrelid = {{metadata}}.relation_of(name)\nJOIN pg_class ON pg_class.oid = indexrelid,\nLATERAL (SELECT array_agg(attname::text) FROM pg_attribute WHERE attrelid = indrelid) AS held (columns)\nWHERE relnamespace = $${{stage}}$$::regnamespace AND columns && '{feed, present}' AND 'replaced' <> ALL (columns)\n  AND (relname LIKE '%$key' OR length(relname) = 63 AND relname ~ '_[0-9a-f]{8}$')\n";

// migrations-templates/format-2/up.sql
var up_default = `-- \`erase\` finds the archives in the table of that name, and erases them itself.
DROP PROCEDURE {{metadata}}.erase_archived;

-- Names may now stand side by side, where each needed a line of its own.
CREATE OR REPLACE FUNCTION {{metadata}}.listed(names text) RETURNS SETOF text LANGUAGE sql IMMUTABLE AS $body$
  SELECT found[1] FROM regexp_matches(names, '"[^"]+"[.]"[^"]+"(?:[(][^)]*[)])?', 'g') AS found
$body$;

-- A table that was rewritten is empty to every older snapshot. Views call is_whole, which makes that an error.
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

-- Under READ COMMITTED, a query that waited for a deploy runs with a newer snapshot than it was planned with.
CREATE OR REPLACE FUNCTION {{metadata}}.is_whole(stored regclass) RETURNS boolean LANGUAGE sql STABLE PARALLEL SAFE
RETURN {{metadata}}.is_whole_when_planned(stored) OR {{metadata}}.expect_whole(stored);

-- A view's functions run with its reader's rights, and default privileges may withhold them.
GRANT EXECUTE ON FUNCTION {{metadata}}.is_whole, {{metadata}}.is_whole_when_planned, {{metadata}}.expect_whole TO PUBLIC;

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
    EXECUTE format('SELECT EXISTS (SELECT FROM %s GROUP BY %s HAVING count(*) > 1)', candidate.stored, candidate.identity)
    INTO holds_duplicates;
    IF NOT holds_duplicates THEN replaceable := replaceable || candidate.key_index; END IF;
  END LOOP;
  -- Only now, so that no reader waits while a table is scanned.
  IF replaceable IS NOT NULL THEN EXECUTE 'DROP INDEX ' || array_to_string(replaceable, ', '); END IF;
END $indexes$;

CALL {{metadata}}.set_replica_identities();
`;

// migrations-templates/unidentified-tables.sql
var unidentified_tables_default = "SELECT oid::regclass AS unidentified FROM pg_catalog.pg_class\nWHERE relkind = 'r' AND relreplident = 'd' AND pg_has_role(relowner, 'USAGE')\n  AND NOT EXISTS (SELECT FROM pg_catalog.pg_index WHERE indrelid = pg_class.oid AND indisprimary)\n  AND oid IN (\n    SELECT {{metadata}}.relation_of(name)::oid FROM {{metadata}}.objects\n    UNION ALL\n    -- Archives, whose names end in a migration's number unless they were shortened.\n    SELECT oid FROM pg_catalog.pg_class WHERE relnamespace = $${{stage}}$$::regnamespace\n      AND (relname ~ '[$][0-9]{4}' OR length(relname) >= 60 AND relname ~ '([$][0-9]+|_[0-9a-f]{8})$')\n    UNION ALL\n    SELECT to_regclass($${{metadata}}.$$ || name)\n    FROM unnest('{installation, row_changes, focal_attributes, saved_grants, archives}'::text[]) AS name\n  )\n";

// src/migrations/runtime/formats.ts
var UPGRADES = [
  {
    format: 2,
    up: up_default,
    down: down_default,
    hazards: [
      { kind: "locks", objects: ["every table of the warehouse"] },
      { kind: "unindexes", objects: ["each _current and _newest"] }
    ]
  }
];
function installSql(schemas) {
  const slots = schemaSlots(schemas);
  const createSchemas = Object.values(slots).map(
    (schema) => sql`IF to_regnamespace(${dollarQuoted(schema)}) IS NULL THEN CREATE SCHEMA ${schema}; END IF;`
  );
  const templates = [load_metadata_default, migration_metadata_default, object_registry_default, archives_default, erase_archived_default, approvals_default];
  const block = sql`
    BEGIN
      IF to_regclass(${dollarQuoted(sql`${slots.metadata}.installation`)}) IS NOT NULL THEN RETURN; END IF;
      ${join(createSchemas, "\n")}

      ${join(
    templates.map((template) => fillTemplate(template, slots)),
    "\n\n"
  )}
    END`;
  return doBlock("install", block);
}
function formatSteps(from, to, schemas) {
  if (from === to) return [];
  const slots = {
    ...schemaSlots(schemas),
    eraseArchived: fillTemplate(erase_archived_default, schemaSlots(schemas)),
    keyIndexes: fillTemplate(key_indexes_default, schemaSlots(schemas)),
    unidentifiedTables: tablesWithoutReplicaIdentity(schemas)
  };
  const crossed = UPGRADES.filter(({ format }) => Math.min(from, to) < format && format <= Math.max(from, to));
  const steps = from < to ? crossed.map(({ up, hazards }) => bookkeeping(fillTemplate(up, slots), hazards)) : crossed.toReversed().map(({ down, hazards }) => bookkeeping(fillTemplate(down, slots), hazards));
  return [...steps, bookkeeping(sql`UPDATE ${slots.metadata}.installation SET format = ${to};`)];
}
function tablesWithoutReplicaIdentity(schemas) {
  return fillTemplate(unidentified_tables_default, schemaSlots(schemas));
}
function schemaSlots({ target, stage, metadata }) {
  return { target: identifier(target), stage: identifier(stage), metadata: identifier(metadata) };
}

// src/load/outcome.ts
init_define_navigator();
function combine(...outcomes) {
  const sum = (count) => outcomes.reduce((total, outcome) => total + (outcome[count] ?? 0), 0);
  return {
    paths: [...new Set(outcomes.flatMap(({ paths = [] }) => paths))],
    nextEnds: outcomes.flatMap(({ nextEnds = [] }) => nextEnds),
    rowsRead: sum("rowsRead"),
    rowsWritten: sum("rowsWritten"),
    corrections: sum("corrections"),
    vanished: sum("vanished"),
    closed: sum("closed"),
    skipped: sum("skipped"),
    hasChanged: outcomes.some(({ hasChanged }) => hasChanged),
    hasStaleTimelines: outcomes.some(({ hasStaleTimelines }) => hasStaleTimelines),
    hasStaleLinks: outcomes.some(({ hasStaleLinks }) => hasStaleLinks),
    hasRelinked: outcomes.some(({ hasRelinked }) => hasRelinked)
  };
}
function took(path, condition = true) {
  return condition ? { paths: [path] } : {};
}

// src/load/plan/shortcuts.ts
init_define_navigator();
var THRESHOLDS = {
  /** Below this many source rows, starting parallel workers costs more than it saves. */
  parallelRows: 2e4,
  /** One index lookup costs about as much as hashing a third of a page of observations. */
  lookupsPerPage: 3,
  /** A longer list of the rows that go by an alias is dearer than a join to all the aliases. */
  listedAliases: 5e4,
  /** Few enough that rewriting a row with its repeats each night stays cheap. */
  instantsPerRow: 32,
  /** A larger set of targets is compared once, and not with each of its rows. */
  setBytes: 1e3,
  /** When more of a table's rows than this were written, picking them out saves nothing. */
  changedShare: 0.25,
  /** The keys of that many rows still fit in one value. */
  listedKeys: 2e5
};
var LOW_THRESHOLDS = {
  ...THRESHOLDS,
  parallelRows: 1,
  lookupsPerPage: 0,
  listedAliases: 1,
  instantsPerRow: 3,
  setBytes: 30,
  changedShare: 1
};
var MANY_TIES = 0.05;
function thresholds({ options }) {
  return options.tuning?.lowThresholds ? LOW_THRESHOLDS : THRESHOLDS;
}
function allows({ options }, shortcut) {
  return !options.tuning?.off?.includes(shortcut);
}
function isFirstLoad({ run, stored }) {
  return !stored.hasRows && allows(run, "first-load");
}
function hashes(plan, rows) {
  const isMany = rows > (plan.stored.pages + 1) * thresholds(plan.run).lookupsPerPage;
  return isFirstLoad(plan) || isMany && allows(plan.run, "hash-compare");
}
function runsInParallel(run, rows) {
  return rows >= thresholds(run).parallelRows && allows(run, "parallel");
}
function areFewChanges(run, written, rowsRead, isKeyUnique) {
  const { changedShare, listedKeys } = thresholds(run);
  return written <= rowsRead * changedShare && (isKeyUnique || written <= listedKeys);
}
function listsAliases({ run, state }, { dataKey }) {
  return !tableStateOf(state, dataKey).isKeyedByAlias && allows(run, "own-keys");
}
function areManyAliases(run, aliases, rowsRead) {
  return aliases > Math.min(thresholds(run).listedAliases, rowsRead / 2);
}
function areManyTies(tiedRows, rowsRead) {
  return tiedRows > rowsRead * MANY_TIES;
}
function chooseForFeed(plan, table, feed, facts) {
  const { run } = plan;
  const { policy, slots, setSlots } = feed;
  const { hasDatedRows = false, hasManyTies = false } = tableStateOf(plan.stored.state, table.dataKey);
  const isFirst = isFirstLoad(plan);
  const isHashed = hashes(plan, facts.rowsCompared);
  const inParallel = isHashed && runsInParallel(run, facts.rowsCompared);
  const losersAreNews = policy.isRanked && !(policy.keepsRank && policy.clock);
  return {
    storesDirectly: isFirst && facts.hasOneRowPerKey && facts.hasAllRows && allows(run, "direct-store"),
    keepsSpans: slots.length === 0 && !policy.keepsRank && allows(run, "spans"),
    hashes: isHashed,
    inParallel,
    namesWholeRows: inParallel && !isFirst && slots.length > 0 && allows(run, "whole-rows"),
    isDatedSnapshot: hasDatedRows && policy.withdrawsRowsAhead && !isFirst && !facts.hasOneRowPerKey && allows(run, "dated-snapshot"),
    settlesTiesFirst: hasManyTies && !facts.isPartial && (losersAreNews || setSlots.length > 0) && allows(run, "ties-first")
  };
}
function looksForSweep(plan, feed) {
  return isFirstLoad(plan) || plan.sweeps.some(({ shape }) => shape === feed.shape);
}
function continuesSweeps(rows, rowsOfLast = 0) {
  return rows * 2 > rowsOfLast;
}
function startsSweeps({ stored }, rows, repeats) {
  return repeats * 2 > rows && repeats >= stored.pages;
}
function copiesTimelines({ run, mapped, shapes }, needsDeriving) {
  const feeds = mapped.flatMap((table) => table.feeds);
  const isEachAlone = feeds.length === shapes.length && feeds.every(({ contestedUntil }) => !contestedUntil);
  return !needsDeriving && isEachAlone && allows(run, "copy");
}
function copiesLinks(plan, needsDeriving) {
  const links = plan.mapped.flatMap((table) => table.links);
  const isShared = new Set(links.map(({ layout }) => layout.typeKey)).size < links.length;
  const hasOneSet = copiesTimelines(plan, needsDeriving) || links.every(({ mode }) => mode !== "set");
  return !isShared && hasOneSet && links.every(({ mode }) => mode !== "rows") && allows(plan.run, "copy");
}
function appendsValues({ run, outdated, layout }, table, feed) {
  const dependsOnOthers = layout.keepsEnds && table.feedIds.length > 1;
  return feed.contestedUntil !== "infinity" && !dependsOnOthers && !outdated.timelines && allows(run, "append");
}
function appendsDeletions({ shapes }, feed) {
  const isWithin = (covers) => covers.every((key) => feed.covers.includes(key));
  return feed.endSlots.length > 0 && shapes.every((shape) => shape.feed === feed.id && isWithin(shape.covers));
}
function appendsLinks({ run, outdated, mapped }, feed) {
  const isShared = mapped.some(
    ({ links }) => links.some(({ mode, layout }) => mode !== "set" && feed.covers.includes(layout.typeKey))
  );
  return feed.contestedUntil !== "infinity" && !isShared && !outdated.links && allows(run, "append-links");
}
function resumesTimelines({ run, layout }, facts, presence) {
  const isPresenceContested = presence.length > 1 && presence.some(({ hasClosed }) => hasClosed);
  return !facts.some(isContested) && !isPresenceContested && !layout.keepsEnds && allows(run, "resume");
}
function skipsIdleRepeats({ run, sweeps, layout }, facts) {
  return sweeps.length > 0 && !layout.keepsEnds && !facts.some(isContested) && allows(run, "idle-repeats");
}

// src/load/read/open.ts
init_define_navigator();

// src/load/store/shared-instant.ts
init_define_navigator();
function lastSweep({ sweeps }, feed) {
  return sweeps.find(({ shape }) => shape === feed.shape);
}
function sharedInstant(plan, feed, eff) {
  if (!feed.policy.clock || !allows(plan.run, "sweep")) return sql`NULL::json`;
  const isLater = sql`FILTER (WHERE ${eff} > ${timestamp(lastSweep(plan, feed)?.eff ?? "-infinity")})`;
  return sql`
    CASE WHEN min(${eff}) ${isLater} = max(${eff})
        AND max(${eff}) > ${timestamp(feed.contestedUntil ?? "-infinity")} AND max(${eff}) <= ${plan.run.horizon}
      THEN json_build_object('eff', max(${eff})::text, 'rows', count(*) ${isLater}) END`;
}

// src/load/read/changed-rows.ts
init_define_navigator();
var MAX_TRANSACTIONS = 2000000000n;
function* findChanges({ run, stored, restated }, source) {
  const { table, version } = source;
  const bookmark = run.bookmarks[table.dataKey];
  if (!version || bookmark?.version !== version.digest || run.options.full || !stored.hasRows || restated)
    return void 0;
  const since = BigInt(bookmark.since);
  if (since > BigInt(version.xmin) || BigInt(version.xmax) - since > MAX_TRANSACTIONS) return void 0;
  const ageOf = (transaction) => sql`(SELECT age(${literal(transaction)}::xid8::xid))`;
  const isWritten = sql`age(xmin) <= ${ageOf(bookmark.since)} AND age(xmin) > ${ageOf(version.xmax)}`;
  const counts = yield* queryRow(
    selectFrom(table, [sql`count(*) AS total`, sql`count(*) FILTER (WHERE ${isWritten}) AS written`]),
    table.profile
  );
  const [rowsRead, rows] = [Number(counts.total), Number(counts.written)];
  const hasLostRows = rowsRead - rows !== bookmark.rows;
  const isExact = !hasLostRows || source.isKeyUnique || isLog(table) && table.feeds[0].setSlots.length === 0;
  const isWorthIt = areFewChanges(run, rows, rowsRead, source.isKeyUnique);
  return { rowsRead, changes: isExact && isWorthIt ? { rows, isWritten, hasLostRows } : void 0 };
}
function isLog({ feeds }) {
  return feeds.length === 1 && feeds[0].policy.repeatsOldRows;
}
function changedRows(source, changes, rowsWhere) {
  if (changes.rows === 0) return rowsWhere(sql`false`);
  const written = rowsWhere(changes.isWritten);
  if (source.isKeyUnique) return written;
  const eff = identifier(clockTerm(source.table.feeds[0]));
  const keys = sql`(SELECT jsonb_object_agg(key, true) FILTER (WHERE key IS NOT NULL) FROM dmdl_written)`;
  const isLate = when(isLog(source.table), sql`(${eff} >= (SELECT min(${eff}) FROM dmdl_written)) IS NOT FALSE AND`);
  return sql`
    WITH dmdl_written AS MATERIALIZED (
      ${written}
    )
    SELECT * FROM (
      ${rowsWhere()}
    ) r WHERE ${isLate} (${keys} ? key) IS NOT FALSE`;
}
function bookmarkAfter({ version, rowsRead }, skipped = 0) {
  return version && skipped === 0 ? { version: version.digest, since: version.xmin, rows: rowsRead } : void 0;
}

// src/load/read/diagnose.ts
init_define_navigator();
function refusalForProblems(problems) {
  const [first, ...others] = problems;
  if (!first) return void 0;
  return refusalFor({ ...first, message: [first, ...others].map(({ message }) => message).join("\n") });
}
function* naming(table, work) {
  try {
    return yield* work;
  } catch (error) {
    if (!(error instanceof StatementFailure)) throw error;
    const place = placeOf(table);
    if (error.cause.wasBlocked) throw new SourceBusy(table.label, table.entity);
    if (error.code === INSUFFICIENT_PRIVILEGE && (error.cause.isRowSecurity || table.profile !== void 0)) {
      throw refusalFor(privilegeProblem(table, place, error));
    }
    if (table.profile === void 0) throw error;
    throw refusalFor({
      place,
      message: `Table '${table.label}' cannot be read${onProfile(table)}: ${error.cause.publicMessage}`,
      help: "Check the table and its database, and load again.",
      said: error.cause.privateText
    });
  }
}
function blaming(source, work) {
  function* diagnosed() {
    try {
      return yield* work;
    } catch (error) {
      if (!(error instanceof StatementFailure && error.isRepeatable) || error.cause.isRowSecurity) throw error;
      yield* backToStart(source.table.profile);
      throw (yield* findFailingTerm(source)) ?? error;
    }
  }
  return naming(source.table, diagnosed());
}
function* findFailingTerm(source) {
  const { table } = source;
  const evaluate = (value) => sql`SELECT count(value) FROM (${keyedValues(source, value)}) r`;
  const failed = (label, failure) => ({
    message: `In ${table.label}, ${label} fails on some row (SQLSTATE ${failure.code})`,
    help: "Correct the source rows, or make the expression handle them.",
    said: failure.message
  });
  const filtering = yield* attempt(sql`SELECT count(*) FROM (${selectFrom(table, [])}) r`, table.profile);
  if (filtering instanceof StatementFailure) {
    const place = placeOf(table, table.defined.where && "where");
    return refusalFor({
      ...failed("reading the table", filtering),
      place,
      query: selectFrom(table, [sql`*`])
    });
  }
  const order = ({ name, wanted, guard }) => name === "mark" || name === "in_batch" ? 0 : guard ? wanted === "condition" ? 2 : 3 : 1;
  const terms = [...source.keyParts, ...source.terms].filter(({ isDerived }) => !isDerived).sort((one, other) => order(one) - order(other));
  for (const term of terms) {
    const outcome = yield* attempt(evaluate(term.converted), table.profile);
    if (!(outcome instanceof StatementFailure)) continue;
    const given = guarded(term, term.value);
    const unconverted = term.name === "mark" ? withoutWindow(source) : source;
    const rows = keyedValues(unconverted, given);
    const raw = yield* attempt(sql`SELECT count(value) FROM (${rows}) r`, table.profile);
    if (raw instanceof StatementFailure) {
      return refusalFor({ ...failed(term.label, raw), place: term.place, query: rows });
    }
    return yield* conversionFailure(table, term, rows, outcome);
  }
  return void 0;
}
function withoutWindow(source) {
  return { ...source, filter: sql``, terms: [] };
}
function keyedValues({ table, key, terms, filter }, value) {
  const window = terms.filter(({ name }) => String(filter) !== "" && (name === "mark" || name === "in_batch")).map(({ name, converted }) => sql`${converted} AS ${name === "mark" ? sql`mark` : sql`in_batch`}`);
  const origin = when(table.staged, ORIGIN);
  return sql`
    SELECT ${join([sql`key, value`, origin])} FROM (
      ${selectFrom(table, [sql`${key} AS key`, sql`${value} AS value`, ...window, origin])}
    ) r
    ${whereAll(filter)}`;
}
function* conversionFailure(table, term, rows, failure) {
  const block = sql`
    DECLARE dmdl_row record; dmdl_failures integer := 0; dmdl_keys text[] := '{}'; dmdl_first text;
    BEGIN
      FOR dmdl_row IN EXECUTE ${literal(String(rows))} LOOP
        BEGIN
          PERFORM ${convert(sql`dmdl_row.value`, term.type, term.wanted)};
        EXCEPTION WHEN data_exception THEN
          dmdl_failures := dmdl_failures + 1;
          ${when(table.staged, sql`dmdl_first := coalesce(dmdl_first, dmdl_row.${ORIGIN});`)}
          IF dmdl_failures <= ${SAMPLE_SIZE} THEN dmdl_keys := dmdl_keys || left(dmdl_row.key, 100); END IF;
        END;
      END LOOP;
      PERFORM set_config('dmdl.failures', json_build_array(dmdl_failures, dmdl_keys, dmdl_first)::text, true);
    END`;
  const find = join(
    [sql`DO ${literal(String(block))};`, sql`SELECT current_setting('dmdl.failures')::json AS found`],
    "\n"
  );
  const { found } = yield* queryRow(find, table.profile);
  const { help, looksRight } = adviceFor(term.wanted);
  return refusalFor({
    place: term.place,
    message: `In ${counted(found[0], "row")} of ${table.label}, ${term.label} is not ${NEEDS[term.wanted]}${found[2] ? `, first at ${found[2]}` : ""}`,
    help: typeAdvice(table, help),
    keys: found[1],
    said: failure.message,
    query: sql`
      SELECT * FROM (
        ${rows}
      ) r WHERE value::text !~ ${looksRight}`
  });
}
function adviceFor(wanted) {
  switch (wanted) {
    case "number":
      return {
        help: "Correct the rows, or convert them in the expression, such as with nullif(value, '').",
        looksRight: sql`'^\s*[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?\s*$'`
      };
    case "boolean":
      return {
        help: "It takes true, yes, on and 1, or false, no, off and 0. Correct the rows, or write a condition, such as value = 'J'.",
        looksRight: sql`'(?i)^\s*(t|true|y|yes|on|1|f|false|n|no|off|0)\s*$'`
      };
    case "date":
      return {
        help: "Text must be an ISO 8601 date, and a time must be midnight in UTC. To drop the time, write value::date. To keep it, make the attribute a START_TIMESTAMP.",
        looksRight: sql`'^\s*\d{4}-(0[1-9]|1[0-2])-(0[1-9]|1\d|2[0-8])([ T]00:00(:00)?(Z|\+00)?)?\s*$'`
      };
    default:
      return {
        help: "Text must be an ISO 8601 date. Correct the rows, or read them with to_timestamp(value, 'DD/MM/YYYY').",
        looksRight: sql`'^\s*\d{4}-(0[1-9]|1[0-2])-(0[1-9]|1\d|2[0-8])([ T]([01]\d|2[0-3])(:[0-5]\d){1,2}(\.\d+)?(Z|[-+][\d:]+)?)?\s*$'`
      };
  }
}

// src/load/read/source.ts
init_define_navigator();
function carriedTerms({ table, keyParts, terms }) {
  return table.defined.key.kind === "identifiers" ? [...keyParts, ...terms] : terms;
}
function identifierColumns({ table, keyParts }) {
  return table.defined.key.kind === "identifiers" ? keyParts.map(({ name }) => name) : ["key"];
}
function identifiersOf(source) {
  return identifierColumns(source).map((name) => sql`r.${identifier(name)}`);
}
function rowsCompared({ changes, rowsRead }) {
  return changes?.rows ?? rowsRead;
}
function isUnchanged({ changes }) {
  return changes?.rows === 0 && !changes.hasLostRows;
}
function hasOneRowPerKey(source) {
  return source.isKeyUnique && source.resolves === "as written";
}

// src/load/read/open.ts
function* openSource(plan, described, open) {
  const { feeds } = described.table;
  const watermark = watermarkOf(plan, described);
  const sweeps = feeds.map(
    (feed) => looksForSweep(plan, feed) ? sharedInstant(plan, feed, identifier(clockTerm(feed))) : sql`NULL::json`
  );
  const whole = { ...described, window: nothing, filter: nothing };
  const counted2 = yield* blaming(whole, findChanges(plan, described));
  function* count(windowed) {
    const relation = yield* relationOf(plan.run, windowed);
    if (counted2 && (counted2.changes?.rows === 0 || !feeds.some((feed) => looksForSweep(plan, feed)))) {
      return { source: { ...windowed, ...relation, ...counted2, sweeps: [] }, found: { mark: null, isReached: true } };
    }
    const found2 = yield* queryRow(sql`
      SELECT count(*), ${watermark.found}, to_json(ARRAY[${join(sweeps)}]) AS sweeps FROM (
        ${relation.rows}
      ) r`);
    const rowsRead = counted2?.rowsRead ?? Number(found2.count);
    return { source: { ...windowed, ...relation, rowsRead, sweeps: found2.sweeps }, found: found2 };
  }
  function read(window) {
    const windowed = {
      ...described,
      window,
      changes: counted2?.changes,
      filter: feeds.every(({ policy }) => policy.isWatermarked) ? window : nothing
    };
    return blaming(windowed, count(windowed));
  }
  const first = yield* read(watermark.window);
  const { source, found } = first.found.isReached || isNothing(watermark.window) ? first : yield* read(nothing);
  return {
    ...source,
    resolves: "as written",
    learned: watermark.next(found, open),
    outcome: { rowsRead: source.rowsRead, ...took("changed-rows", source.changes !== void 0) }
  };
}
function* relationOf(run, source) {
  const terms = carriedTerms(source);
  const rowsWhere = (column, condition) => sql`
    SELECT * FROM (
      ${selectTerms(source, terms, column, condition)}
    ) r
    ${whereAll(source.filter)}`;
  const { changes } = source;
  const rowsWith = (column) => changes ? changedRows(source, changes, (condition) => rowsWhere(column, condition)) : rowsWhere(column);
  if (source.table.staged) return { rows: rowsWith(nothing) };
  if (source.table.profile === void 0) return { rows: rowsWith(nothing), direct: { rowsWith } };
  const landed = yield* land(run, source.table, "rows", { rows: rowsWith(nothing), terms });
  const landedWith = (column) => sql`SELECT ${join([sql`*`, column])} FROM ${landed}`;
  return { rows: landedWith(nothing), direct: { landed, rowsWith: landedWith } };
}
function selectTerms({ table, key }, terms, extra = nothing, condition) {
  const columns = terms.map(({ name, converted }) => sql`${converted} AS ${identifier(name)}`);
  return selectFrom(table, [sql`${key} AS key`, ...columns, extra], condition);
}
function* withUnchangedRows(run, source) {
  if (!source.changes) return source;
  const whole = { ...source, changes: void 0 };
  return { ...whole, ...yield* relationOf(run, whole) };
}
function* identifiersOfAllRows(run, source) {
  const { table, keyParts, filter } = source;
  if (isNothing(filter)) return source.rows;
  const terms = [...keyParts, ...source.terms.filter(({ name }) => name === clockTerm(table.feeds[0]))];
  return yield* behindWatermark(run, source, "identifiers", terms);
}
function* behindWatermark(run, source, cargo, terms, condition = nothing) {
  const { table } = source;
  const rows = sql`
    SELECT * FROM (
      ${selectTerms(source, terms)}
    ) r
    ${whereAll(condition)}`;
  return table.profile === void 0 ? rows : sql`TABLE ${yield* land(run, table, cargo, { rows, terms })}`;
}

export {
  installSql,
  formatSteps,
  tablesWithoutReplicaIdentity,
  combine,
  took,
  thresholds,
  allows,
  isFirstLoad,
  hashes,
  runsInParallel,
  listsAliases,
  areManyAliases,
  areManyTies,
  chooseForFeed,
  continuesSweeps,
  startsSweeps,
  copiesTimelines,
  copiesLinks,
  appendsValues,
  appendsDeletions,
  appendsLinks,
  resumesTimelines,
  skipsIdleRepeats,
  lastSweep,
  sharedInstant,
  bookmarkAfter,
  refusalForProblems,
  naming,
  blaming,
  carriedTerms,
  identifierColumns,
  identifiersOf,
  rowsCompared,
  isUnchanged,
  hasOneRowPerKey,
  openSource,
  withUnchangedRows,
  identifiersOfAllRows,
  behindWatermark
};
