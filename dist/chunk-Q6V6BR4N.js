import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  DOWN_MARKER,
  GENERATED_NOTE,
  INTENT_PREFIX,
  NO_HASH,
  UP_MARKER,
  archiveName,
  blueprintAfter,
  callOnObjects,
  defineView,
  halves,
  inMetadata,
  keyword,
  objectList,
  openingCalls,
  passedOn,
  qualifiedName,
  reference,
  refuseToDiscard,
  registerArchives,
  seal,
  withoutOpeningCalls,
  wrapped
} from "./chunk-ZN4VJFJU.js";
import {
  comment,
  inertJson,
  jsonLiteral
} from "./chunk-VQWJQBKJ.js";
import {
  commentOf,
  lookup,
  modelOf
} from "./chunk-IBAXHUH6.js";
import {
  METADATA_FORMAT,
  groupBy,
  indexBy,
  isoTime,
  kindOf,
  live,
  slotDefinition,
  sqlTypeOf,
  storageOf
} from "./chunk-3LYPFI5W.js";
import {
  canonicalJson,
  changedParts,
  partLines,
  partsOf
} from "./chunk-VDVQGK65.js";
import {
  DEFAULT_SCHEMAS,
  entityNames,
  entityTables,
  keyIndexName,
  metadataObject,
  pairNames,
  pairTable,
  relationshipNames,
  shorten
} from "./chunk-UEHZUV52.js";
import {
  expression,
  identifier,
  literal
} from "./chunk-KZ5VIBYK.js";
import {
  Refusal
} from "./chunk-AUAKGQKR.js";
import {
  fillTemplate,
  join,
  nothing,
  sql,
  when
} from "./chunk-DAJUOQQU.js";
import {
  init_define_navigator
} from "./chunk-ZZRH4FSP.js";

// src/warehouse/install.ts
init_define_navigator();

// migrations-templates/approvals.sql
var approvals_default = "-- Who let what happen: a row per migration deployed or rolled back, and per undo, erasure or mass close.\n-- A row with `gated` marks the warehouse as production.\nCREATE TABLE {{metadata}}.approvals (\n  approval bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,\n  recorded_at timestamp NOT NULL DEFAULT (clock_timestamp() AT TIME ZONE 'UTC'),\n  operation text NOT NULL, subject text, migration_hash text, gated boolean NOT NULL,\n  proof text NOT NULL, approver text, pull_request integer,\n  commit_sha text, ci_run text, actor text NOT NULL\n);\n";

// migrations-templates/archives.sql
var archives_default = "-- Where the archive tables of the stage schema hold an entity's keys: a row per column. With a `type_key`, only that\n-- relationship's rows do. `column_key` marks the values that an attribute had before a change of type.\nCREATE TABLE {{metadata}}.archives (\n  archive text NOT NULL, entity_key integer NOT NULL, key_column text NOT NULL,\n  is_array boolean NOT NULL DEFAULT false, type_key integer, column_key integer\n);\n\nCREATE PROCEDURE {{metadata}}.erase_archived(entity integer, keys text[]) LANGUAGE plpgsql AS $body$\nDECLARE\n  place {{metadata}}.archives;\n  archive regclass;\nBEGIN\n  FOR place IN SELECT * FROM {{metadata}}.archives WHERE entity_key = entity LOOP\n    archive := to_regclass($${{stage}}.$$ || quote_ident(place.archive));\n    CONTINUE WHEN archive IS NULL;\n    EXECUTE format(\n      CASE WHEN place.is_array\n        THEN 'UPDATE %s SET %2$I = ARRAY(SELECT k FROM unnest(%2$I) AS k WHERE k <> ALL ($1)) WHERE %2$I && $1'\n        ELSE concat('DELETE FROM %s WHERE %I = ANY ($1)', ' AND type_key = ' || place.type_key)\n      END, archive, place.key_column) USING keys;\n  END LOOP;\nEND $body$;\n\nCREATE PROCEDURE {{metadata}}.purge_archived(purged integer) LANGUAGE plpgsql AS $body$\nDECLARE\n  name text;\nBEGIN\n  FOR name IN SELECT $${{stage}}.$$ || quote_ident(archive) FROM {{metadata}}.archives WHERE column_key = purged LOOP\n    IF to_regclass(name) IS NOT NULL THEN EXECUTE 'TRUNCATE ' || name; END IF;\n  END LOOP;\nEND $body$;\n\n-- Moves an archive's rows back. Columns are named, because a rollback may have changed their order.\nCREATE PROCEDURE {{metadata}}.restore_archive(source regclass, destination regclass) LANGUAGE plpgsql AS $body$\nBEGIN\n  EXECUTE (\n    SELECT format('INSERT INTO %s (%s) SELECT %2$s FROM %s', destination, string_agg(quote_ident(attname), ', '), source)\n    FROM pg_attribute WHERE attrelid = source AND attnum > 0\n  );\n  DELETE FROM {{metadata}}.archives WHERE archive = (SELECT relname FROM pg_class WHERE oid = source);\n  EXECUTE format('DROP TABLE %s', source);\nEND $body$;\n\n-- Copies the rows that a rollback takes away to an archive, unless there are none or they are to be discarded.\nCREATE PROCEDURE {{metadata}}.set_aside(name text, source text, entities integer[], key_columns text[])\nLANGUAGE plpgsql AS $body$\nDECLARE\n  holds_rows boolean;\n  unused text := name;\n  earlier integer := 0;\nBEGIN\n  EXECUTE format('SELECT EXISTS (SELECT FROM %s)', source) INTO holds_rows;\n  IF NOT holds_rows OR current_setting('dmdl.discard_data', true) = 'on' THEN RETURN; END IF;\n  WHILE to_regclass($${{stage}}.$$ || quote_ident(unused)) IS NOT NULL LOOP\n    earlier := earlier + 1;\n    unused := left(name, 58) || '$' || earlier + 1;\n  END LOOP;\n  EXECUTE format('CREATE TABLE %s.%I AS SELECT * FROM %s', $${{stage}}$$, unused, source);\n  INSERT INTO {{metadata}}.archives (archive, entity_key, key_column) SELECT unused, * FROM unnest(entities, key_columns);\nEND $body$;\n";

// migrations-templates/load-metadata.sql
var load_metadata_default = "-- Holds no rows. Loads and deploys queue by locking it.\nCREATE TABLE {{metadata}}.queue ();\n\n-- `loaded_at` is the run's load time, and the `ver_tmstp` of every row that it wrote.\nCREATE TABLE {{metadata}}.runs (\n  run bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,\n  status text NOT NULL CHECK (status IN ('started', 'succeeded', 'failed', 'undone')),\n  started_at timestamp NOT NULL, loaded_at timestamp, finished_at timestamp,\n  migration text, summary jsonb, error text\n);\n\n-- What an observation covers: its mapped table, and the columns and relationships that were mapped from it then.\nCREATE TABLE {{metadata}}.shapes (\n  entity_key integer NOT NULL, shape integer NOT NULL, data_key integer NOT NULL, feed integer NOT NULL,\n  covers integer[] NOT NULL, on_load_clock boolean NOT NULL, ver timestamp NOT NULL, retired timestamp,\n  PRIMARY KEY (entity_key, shape)\n);\n\n-- The loads in which a shape's clock moved to one instant, `eff`, for most of its keys.\nCREATE TABLE {{metadata}}.sweeps (\n  entity_key integer NOT NULL, shape integer NOT NULL, eff timestamp NOT NULL, ver timestamp NOT NULL, rows bigint NOT NULL,\n  PRIMARY KEY (entity_key, shape, eff)\n);\n\n-- An entity's watermarks and the mapping that it was last loaded with. The newest row counts.\nCREATE TABLE {{metadata}}.load_states (\n  entity_key integer NOT NULL, ver timestamp NOT NULL, state jsonb NOT NULL,\n  PRIMARY KEY (entity_key, ver)\n);\n\n-- Salted hashes of the keys and aliases of erased instances. An entity's rows share one salt. `keyed_by` holds\n-- each mapped table's key expressions at the time, by `data_key`, and is NULL for a key that a load derived from those.\nCREATE TABLE {{metadata}}.erasures (\n  entity_key integer NOT NULL, salt bytea NOT NULL, hash bytea NOT NULL, keyed_by jsonb,\n  PRIMARY KEY (entity_key, hash)\n);\n";

// migrations-templates/migration-metadata.sql
var migration_metadata_default = "CREATE TABLE {{metadata}}.installation (format integer NOT NULL, target_schema text NOT NULL, stage_schema text NOT NULL);\nINSERT INTO {{metadata}}.installation VALUES ({{format}}, (parse_ident($${{target}}$$))[1], (parse_ident($${{stage}}$$))[1]);\n\n-- Each migration enters itself here, whoever runs it. `down_sql` lets a rollback outlive the migration's file, and\n-- `replaced` holds the views and functions that an upgrade replaced, since only an older release could write them.\nCREATE TABLE {{metadata}}.migrations (\n  number integer PRIMARY KEY, name text NOT NULL, hash text NOT NULL, applied_at timestamp NOT NULL,\n  down_sql text, replaced jsonb\n);\n\n-- node-pg-migrate's ledger, which it has made itself if it was pointed at this schema.\nIF to_regclass($${{metadata}}.pgmigrations$$) IS NULL THEN\n  CREATE TABLE {{metadata}}.pgmigrations (id serial PRIMARY KEY, name varchar(255) NOT NULL, run_on timestamp NOT NULL);\nEND IF;\n\n-- The parts of the blueprint that each migration changed. The newest of a part counts, and a JSON null deletes it.\nCREATE TABLE {{metadata}}.definitions (\n  part text COLLATE \"C\", migration integer REFERENCES {{metadata}}.migrations, body jsonb NOT NULL,\n  PRIMARY KEY (part, migration)\n);\n\n-- When a migration, up or down, changed stored rows. A load from before then cannot be undone.\nCREATE TABLE {{metadata}}.row_changes (changed_at timestamp NOT NULL, migration text NOT NULL);\n\n-- What f_focal_read shows.\nCREATE TABLE {{metadata}}.focal_attributes (\n  focal text NOT NULL, concept text NOT NULL, context text NOT NULL, type_key bigint NOT NULL,\n  attribute text NOT NULL, atr_key bigint NOT NULL, pattern_column text NOT NULL\n);\n\n-- Waits for running loads, checks where the warehouse stands, and pins the settings that conversions depend on.\nCREATE PROCEDURE {{metadata}}.expect_migration(expected text, running text) LANGUAGE plpgsql AS $body$\nDECLARE\n  last {{metadata}}.migrations;\nBEGIN\n  LOCK TABLE {{metadata}}.queue IN EXCLUSIVE MODE;\n  SELECT * INTO last FROM {{metadata}}.migrations ORDER BY number DESC LIMIT 1;\n  IF last.hash IS DISTINCT FROM expected THEN\n    RAISE EXCEPTION USING ERRCODE = 'DM001',\n      MESSAGE = format('%s cannot run on this warehouse, whose last migration is %s', running, coalesce(last.name, 'none')),\n      HINT = 'Migrations run in the order of dmdl.lock.json, each once.';\n  END IF;\n  IF current_setting('lock_timeout') = '0' THEN SET LOCAL lock_timeout = '2s'; END IF;\n  SET LOCAL TimeZone = 'UTC';\n  SET LOCAL DateStyle = 'ISO, MDY';\n  SET LOCAL IntervalStyle = 'postgres';\n  SET LOCAL extra_float_digits = 1;\n  SET LOCAL standard_conforming_strings = on;\nEND $body$;\n\nCREATE PROCEDURE {{metadata}}.begin_migration(name text, hash text, parent text) LANGUAGE plpgsql AS $body$\nBEGIN\n  CALL {{metadata}}.expect_migration(parent, name);\n  INSERT INTO {{metadata}}.migrations VALUES (split_part(name, '_', 1)::integer, name, hash, clock_timestamp());\nEND $body$;\n\nCREATE PROCEDURE {{metadata}}.begin_rollback(name text, hash text) LANGUAGE plpgsql AS $body$\nDECLARE\n  last integer := split_part(name, '_', 1);\n  object record;\nBEGIN\n  CALL {{metadata}}.expect_migration(hash, 'The rollback of ' || name);\n  FOR object IN SELECT key, value FROM {{metadata}}.migrations, jsonb_each_text(replaced) WHERE number = last LOOP\n    CALL {{metadata}}.release_objects(object.key);\n    EXECUTE object.value;\n    CALL {{metadata}}.record_objects(object.key);\n  END LOOP;\n  DELETE FROM {{metadata}}.definitions WHERE migration = last;\n  DELETE FROM {{metadata}}.migrations WHERE number = last;\nEND $body$;\n\nCREATE PROCEDURE {{metadata}}.record_definition(parts jsonb) LANGUAGE sql AS $body$\n  INSERT INTO {{metadata}}.definitions\n  SELECT key, (SELECT max(number) FROM {{metadata}}.migrations), value FROM jsonb_each(parts)\n$body$;\n\nCREATE FUNCTION {{metadata}}.refuse_to_discard(what text, holds_rows boolean) RETURNS void LANGUAGE plpgsql AS $body$\nBEGIN\n  IF holds_rows AND current_setting('dmdl.discard_data', true) IS DISTINCT FROM 'on' THEN\n    RAISE EXCEPTION USING ERRCODE = 'DM001', MESSAGE = format('This rollback would discard the stored rows of %s', what),\n      HINT = 'To keep them, go forward with a new migration. To discard them, run dmdl rollback --discard-data.';\n  END IF;\nEND $body$;\n";

// migrations-templates/object-registry.sql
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

// src/warehouse/install.ts
function installSql(schemas) {
  const slots = {
    target: identifier(schemas.target),
    stage: identifier(schemas.stage),
    metadata: identifier(schemas.metadata),
    format: METADATA_FORMAT
  };
  const createSchemas = [slots.target, slots.stage, slots.metadata].map(
    (schema) => sql`IF to_regnamespace($$${schema}$$) IS NULL THEN CREATE SCHEMA ${schema}; END IF;`
  );
  const templates = [load_metadata_default, migration_metadata_default, object_registry_default, archives_default, approvals_default];
  return sql`
    DO $install$ BEGIN
      IF to_regclass($$${slots.metadata}.installation$$) IS NOT NULL THEN RETURN; END IF;
      ${join(createSchemas, "\n")}

      ${join(
    templates.map((template) => fillTemplate(template, slots)),
    "\n\n"
  )}
    END $install$;`;
}

// src/migrations/change.ts
init_define_navigator();
var CLASSES = {
  add: "additive",
  restore: "additive",
  describe: "cosmetic",
  upgrade: "cosmetic",
  remap: "reload",
  remove: "breaking",
  rename: "breaking",
  retype: "breaking",
  regroup: "breaking",
  rekey: "breaking",
  rebuild: "breaking",
  purge: "breaking"
};
function change(kind, subject, summary, details = {}) {
  const { alsoCalled = [], ...rest } = details;
  const plain = { class: CLASSES[kind], kind, subject, summary, ...rest };
  if (plain.class !== "breaking" || kind === "rebuild" || kind === "purge") return plain;
  const aliases = [...new Set(alsoCalled)].filter((other) => other !== subject).map((other) => `${kind}:${other}`);
  return { ...plain, id: `${kind}:${subject}`, aliases };
}
function unaccepted(changes, accepted) {
  const given = new Set(accepted);
  return changes.filter(({ id, aliases = [] }) => id !== void 0 && ![id, ...aliases].some((one) => given.has(one)));
}
function renameHint({ likelyRename }) {
  if (!likelyRename) return [];
  const { from, to } = likelyRename;
  return [
    `This looks like a rename of ${from} to ${to}. To keep its history, give ${to} the line renamed_from: ${from}`
  ];
}
function unusedAccepts(changes, accepted) {
  const known = new Set(changes.flatMap(({ id, aliases = [] }) => [id, ...aliases]));
  return accepted.filter((id) => !known.has(id));
}
function requireConsent(changes, accepted, hasOptions) {
  const waiting = unaccepted(changes, accepted);
  if (waiting.length === 0) return;
  const lines = waiting.map(({ id, summary }) => `  ${id}  ${summary}`);
  const ids = [...new Set(waiting.flatMap(({ id }) => id ?? []))];
  const command = hasOptions ? `the command again, adding ${acceptOptions(ids).join(" ")}` : generateCommand(ids);
  throw new Refusal(`Breaking changes are written only when they are accepted:
${lines.join("\n")}`, {
    help: [
      ...unusedAccepts(changes, accepted).map((id) => `--accept ${id} matches no change.`),
      ...waiting.flatMap(renameHint),
      `To accept them, run ${command}`
    ].join("\n")
  });
}
function acceptOptions(ids) {
  return ids.map((id) => `--accept ${id}`);
}
function generateCommand(accept = []) {
  return ["dmdl generate migration", ...acceptOptions(accept)].join(" ");
}

// src/migrations/feeds.ts
init_define_navigator();
function tableName({ name }) {
  return name.join(".");
}
function feedsOfColumn(entity, { id }) {
  return entity.defined.tables.flatMap((table2) => columnFeeds(table2, id));
}
function feedsOfLink({ from, id }) {
  return from.defined.tables.flatMap((table2) => linkFeeds(table2, id));
}
function columnFeeds(table2, id) {
  return table2.attributes.flatMap(({ values, clock, where, strategy }) => {
    const value = values.find(({ column }) => column === id);
    if (!value) return [];
    const at2 = clock && `at ${clock === "load" ? "the load time" : clock.expression}`;
    const settings = [at2, where && `where ${where}`, strategy].filter((setting) => setting !== void 0);
    return [{ table: tableName(table2), expression: value.expression, settings }];
  });
}
function linkFeeds(table2, id) {
  return table2.links.filter(({ relationship }) => relationship === id).map(({ target, many }) => ({
    table: tableName(table2),
    expression: target,
    settings: many ? ["cardinality: many"] : []
  }));
}
function sameFeeds(one, other) {
  const sources2 = (feeds) => JSON.stringify(feeds.map(({ table: table2, expression: expression2 }) => [table2, expression2]));
  return one.length > 0 && sources2(one) === sources2(other);
}

// src/migrations/match.ts
init_define_navigator();
function matchBy(before, after, keyOf) {
  const [old, current] = [indexBy(before, keyOf), indexBy(after, keyOf)];
  return {
    gone: before.filter((thing) => !current.has(keyOf(thing))),
    kept: after.flatMap((thing) => {
      const earlier = old.get(keyOf(thing));
      return earlier === void 0 ? [] : [{ before: earlier, after: thing }];
    }),
    added: after.filter((thing) => !old.has(keyOf(thing)))
  };
}
function sides({ gone, kept, added }) {
  return [...kept, ...added.map((after) => ({ after })), ...gone.map((before) => ({ before }))];
}
function either({ before, after }) {
  return after ?? before;
}
function byIdentity({ identity }) {
  return identity;
}

// src/migrations/write.ts
init_define_navigator();

// src/warehouse/warehouse.ts
init_define_navigator();

// src/warehouse/as-of.ts
init_define_navigator();
var TO_UTC = "dmdl_utc";
function utcFunctions({ target: schema }) {
  const toUtc = identifier(schema, TO_UTC);
  const overload = (type, definition2) => ({
    kind: "FUNCTION",
    identity: `utc ${type}`,
    schema,
    name: TO_UTC,
    signature: type,
    columns: [],
    body: sql`
      (instant ${type}) RETURNS timestamp LANGUAGE sql IMMUTABLE PARALLEL SAFE
      ${definition2}`
  });
  return [
    overload(sql`timestamp`, sql`AS $$ SELECT CASE WHEN instant >= '9999-12-31' THEN 'infinity' ELSE instant END $$`),
    overload(sql`date`, sql`AS $$ SELECT ${toUtc}(instant::timestamp) $$`),
    overload(sql`timestamptz`, sql`AS $$ SELECT ${toUtc}(instant AT TIME ZONE interval '0') $$`),
    overload(
      sql`text`,
      sql`SET TimeZone = 'UTC' SET DateStyle = 'ISO, MDY' AS $$ SELECT ${toUtc}(instant::timestamptz) $$`
    )
  ];
}
function asOfObjects(entity, view, schemas) {
  const timeline = timelineView(entity, schemas);
  const name = entityNames(entity.id).asOfFunction;
  const toUtc = identifier(schemas.target, TO_UTC);
  const shared = { kind: "FUNCTION", schema: schemas.target, name, columns: view.columns };
  const returns = sql`RETURNS SETOF ${qualifiedName(view)} LANGUAGE sql STABLE PARALLEL SAFE`;
  const general = {
    ...shared,
    identity: `asOf ${entity.key}`,
    signature: sql`anycompatible, anyelement`,
    body: sql`
      (
        p_eff_tmstp anycompatible DEFAULT timestamp '9999-12-31', p_ver_tmstp anyelement DEFAULT timestamp '9999-12-31'
      ) ${returns} AS $$
        SELECT key, ${wrapped(entity.shown.map(({ slot }) => identifier(slot)))}
        FROM ${qualifiedName(timeline)}, (SELECT ${toUtc}($1) AS at, ${toUtc}($2) AS known) AS asked
        WHERE present AND eff <= at AND (known = 'infinity' OR ver <= known)
          AND (NOT is_past OR (replaced IS NULL OR replaced > known) AND (eff_to > at OR ended > known))
      $$`
  };
  const forLiterals = {
    ...shared,
    identity: `asOfLiteral ${entity.key}`,
    signature: sql`anycompatible, text`,
    body: sql`
      (p_eff_tmstp anycompatible, p_ver_tmstp text)
      ${returns}
      AS $$ SELECT * FROM ${qualifiedName(general)}($1, ${toUtc}($2)) $$`
  };
  return [timeline, general, forLiterals];
}
function timelineView(entity, schemas) {
  const { current, past } = entityTables(schemas, entity.id);
  const slots = entity.shown.map(({ key, slot }) => ({
    identity: String(key),
    name: slot,
    type: kindOf(slot),
    value: identifier(slot)
  }));
  const absent = (name) => ({ identity: name, name, value: sql`NULL::timestamp` });
  return defineView(
    { identity: `timeline ${entity.key}`, schema: schemas.target, name: entityNames(entity.id).timelineView },
    [
      ...passedOn(sql`key`, sql`present`, sql`eff`, sql`ver`),
      { identity: "is_past", name: "is_past", value: sql`false` },
      ...["eff_to", "ended", "replaced"].map(absent),
      ...slots
    ],
    sql`
      FROM ${current}
      UNION ALL
      SELECT key, present, eff, ver, true AS is_past, eff_to, ended, replaced, ${wrapped(slots.map(({ value }) => value))}
      FROM ${past}`
  );
}

// src/warehouse/entity-views.ts
init_define_navigator();
function currentView(entity, schemas) {
  return defineView(
    described(entity, schemas, "view"),
    [keyColumn(entity), ...entity.shown.map((column) => attributeColumn(column))],
    sql`FROM ${entityTables(schemas, entity.id).current} WHERE present`
  );
}
function historyView(entity, schemas) {
  const slots = entity.shown.map(({ slot }) => identifier(slot));
  const { current, past } = entityTables(schemas, entity.id);
  const hidesColumns = entity.purged || entity.shown.length < entity.columns.length;
  const carried = wrapped(hidesColumns ? [sql`present`, ...slots] : slots);
  const timeline = sql`
    FROM (
      SELECT key, eff, NULL::timestamp AS eff_to, NULL::timestamp AS replaced, ${carried}
      FROM ${current}
      UNION ALL
      SELECT key, eff, eff_to, replaced, ${carried}
      FROM ${past}
    ) AS timeline
    WHERE replaced IS NULL`;
  const changes = sql`
    FROM (
      SELECT key, eff, ${carried},
        lag(ROW(${carried})) OVER (PARTITION BY key ORDER BY eff)
          IS DISTINCT FROM ROW(${carried}) AS changed
      ${timeline}
    ) AS compared
    WHERE changed`;
  const until = hidesColumns ? sql`lead(eff) OVER (PARTITION BY key ORDER BY eff)` : sql`eff_to`;
  return defineView(
    described(entity, schemas, "historyView"),
    [
      keyColumn(entity),
      { identity: "eff", name: "eff_tmstp", value: sql`eff` },
      { identity: "eff_to", name: "eff_to_tmstp", value: until },
      ...entity.shown.map((column) => ({ ...attributeColumn(column), name: shorten(column.id.toLowerCase()) }))
    ],
    hidesColumns ? changes : timeline
  );
}
function withRelView(entity, schemas) {
  const { current, links } = entityTables(schemas, entity.id);
  const relationship = lookup(entity.outgoing, ({ typeKey }) => typeKey);
  const column = lookup([...entity.shown, ...entity.outgoing.flatMap(({ to }) => to.shown)], ({ key }) => key);
  const columns = entity.withRel.map(({ name, relationship: via, column: key }) => {
    const identity = `${via} ${key}`;
    if (key !== void 0) {
      const table2 = via === void 0 ? sql`own` : sql`target_${via}`;
      const shown2 = attributeColumn(column(key));
      return { ...shown2, identity, name, value: sql`${table2}.${shown2.value}` };
    }
    const { typeKey, defined } = relationship(Number(via));
    return { identity, name, value: sql`link_${typeKey}.target`, comment: commentOf(defined) };
  });
  const joins = entity.outgoing.map(
    ({ typeKey: n, target }) => sql`
      LEFT JOIN ${links} AS link_${n} ON link_${n}.key = own.key AND link_${n}.type_key = ${n}
      LEFT JOIN ${entityTables(schemas, target).current} AS target_${n} ON target_${n}.key = link_${n}.target AND target_${n}.present`
  );
  return defineView(
    described(entity, schemas, "withRelView"),
    [{ ...keyColumn(entity), value: sql`own.key` }, ...columns],
    sql`
      FROM ${current} AS own
      ${join(joins, "\n")}
      WHERE own.present`
  );
}
function descView(entity, schemas) {
  const tables = entityTables(schemas, entity.id);
  const contexts = live(entity.contexts).map(({ id, typeKey }) => sql`(${typeKey}, ${literal(`${entity.id}_${id}`)})`);
  return defineView(
    { identity: `descView ${entity.key}`, schema: schemas.target, name: entityNames(entity.id).descView },
    [
      { ...keyColumn(entity), value: tables.keyColumn },
      ...passedOn(sql`type_key`, sql`seq_nbr`, sql`eff_tmstp`, sql`ver_tmstp`, sql`row_st`),
      ...passedOn(sql`sta_tmstp`, sql`end_tmstp`, sql`val_str`, sql`val_num`, sql`uom`),
      ...auditColumns(),
      ...passedOn(sql`name`)
    ],
    sql`
      FROM ${tables.desc} AS stored
      JOIN (VALUES ${wrapped(contexts)}) AS context (type_key, name) USING (type_key)`
  );
}
function auditColumns() {
  return passedOn(sql`data_key`, sql`inst_key`, sql`inst_row_key`, sql`popln_tmstp`);
}
function keyColumn(entity) {
  return { identity: "key", name: entityNames(entity.id).keyColumn, value: sql`key` };
}
function attributeColumn(column) {
  const { attribute, defined, slot } = column;
  return {
    identity: String(column.key),
    name: shorten(column.id),
    type: kindOf(slot),
    value: identifier(slot),
    comment: attribute.isGroup ? `${commentOf(defined)}

Part of ${attribute.id}: ${commentOf(attribute)}` : commentOf(defined)
  };
}
function described(entity, schemas, role) {
  return {
    identity: `${role} ${entity.key}`,
    schema: schemas.target,
    name: entityNames(entity.id)[role],
    comment: commentOf(entity.defined)
  };
}

// src/warehouse/focal.ts
init_define_navigator();
function focalFunctions(schemas) {
  return [sql`timestamp`, sql`timestamptz`].map((type) => ({
    kind: "FUNCTION",
    identity: `focal ${type}`,
    schema: schemas.metadata,
    name: "f_focal_read",
    signature: type,
    columns: [],
    body: sql`
      (p_eff_tmstp ${type}) RETURNS TABLE (
        focal_name text, focal_physical_schema text, descriptor_concept_name text, atomic_context_name text,
        atom_contx_key bigint, attribute_name text, atr_key bigint, table_pattern_column_name text
      ) LANGUAGE sql STABLE SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
        SELECT focal, upper(target_schema), concept, context, type_key, attribute, atr_key, pattern_column
        FROM ${focalTable(schemas)}, ${identifier(schemas.metadata, "installation")}
      $$`
  }));
}
function focalTable(schemas) {
  return metadataObject(schemas, "focal_attributes");
}
function focalRows(model) {
  return new Map([
    ...model.entities.flatMap(attributeRows),
    ...model.relationships.map((link) => [link.typeKey, relationshipRows(link)])
  ]);
}
function attributeRows(entity) {
  const table2 = entityNames(entity.id).desc;
  return [...groupBy(entity.shown, ({ typeKey }) => typeKey)].map(([typeKey, columns]) => {
    const { attribute } = columns[0];
    const context = { table: table2, name: `${entity.id}_${attribute.id}`, typeKey };
    const rows = columns.map(({ id, key, type }) => row(entity.id, context, id, key, storageOf(type).descColumn));
    if (attribute.effectiveTimestamp)
      rows.push(row(entity.id, context, `${context.name}_EFF_TMSTP`, typeKey, "eff_tmstp"));
    return [typeKey, join(rows, ",\n")];
  });
}
function relationshipRows({ id, typeKey, from, to }) {
  const context = { table: pairNames(from.id, to.id).table, name: id, typeKey };
  const rows = [.../* @__PURE__ */ new Set([from.id, to.id])].flatMap((entity) => [
    row(entity, context, `${from.id.toUpperCase()}_KEY`, from.key, "focal01_key"),
    row(entity, context, `${to.id.toUpperCase()}_KEY`, to.key, "focal02_key")
  ]);
  return join(rows, ",\n");
}
function row(entity, context, attribute, key, column) {
  const upper = (name2) => literal(name2.toUpperCase());
  const { table: table2, name, typeKey } = context;
  return sql`(${join([upper(`${entity}_focal`), upper(table2), literal(name), typeKey, literal(attribute), key, upper(column)])})`;
}

// src/warehouse/link-views.ts
init_define_navigator();
function linkViews(entity, schemas) {
  const pairs = groupBy(entity.outgoing, ({ target }) => target).values();
  return [
    ...entity.outgoing.flatMap((link) => [relationshipView(link, schemas), rawView(link, schemas)]),
    ...[...pairs].map((relationships) => pairView(relationships, schemas))
  ];
}
function relationshipView(relationship, schemas) {
  const { id, typeKey, source, defined } = relationship;
  const { view } = relationshipNames(id);
  return defineView(
    { identity: `linkView ${typeKey}`, schema: schemas.target, name: view, comment: commentOf(defined) },
    [...bothKeys(relationship), since()],
    sql`FROM ${entityTables(schemas, source).links} WHERE type_key = ${typeKey}`
  );
}
function rawView(relationship, schemas) {
  const { id, typeKey, source, target } = relationship;
  return defineView(
    { identity: `rawView ${typeKey}`, schema: schemas.target, name: relationshipNames(id).rawView },
    [
      ...bothKeys(relationship).map((column) => ({ ...column, value: identifier(column.name) })),
      ...passedOn(sql`type_key`, sql`eff_tmstp`, sql`ver_tmstp`, sql`row_st`),
      ...auditColumns(),
      { identity: "name", name: "rel_name", value: sql`${literal(id)}::text` }
    ],
    sql`FROM ${pairTable(schemas, source, target).table} WHERE type_key = ${typeKey}`
  );
}
function pairView(relationships, schemas) {
  const [first] = relationships;
  const { from, to } = first;
  const names = relationships.map(({ id, typeKey }) => sql`(${typeKey}, ${literal(id)})`);
  return defineView(
    { identity: `pairView ${from.key} ${to.key}`, schema: schemas.target, name: pairNames(from.id, to.id).view },
    [...bothKeys(first), ...passedOn(sql`rel_name`), since()],
    sql`
      FROM ${entityTables(schemas, from.id).links} AS link
      JOIN (VALUES ${join(names)}) AS relationship (type_key, rel_name) USING (type_key)`
  );
}
function bothKeys({ source, target }) {
  const { sourceColumn, targetColumn } = pairNames(source, target);
  return [
    { identity: "key", name: sourceColumn, value: sql`key` },
    { identity: "target", name: targetColumn, value: sql`target` }
  ];
}
function since() {
  return { identity: "eff", name: "eff_tmstp", value: sql`eff` };
}

// src/warehouse/tables.ts
init_define_navigator();

// migrations-templates/entity-tables.sql
var entity_tables_default = "CREATE TABLE {{desc}} (\n  {{keyColumn}} varchar NOT NULL, type_key bigint NOT NULL, seq_nbr integer NOT NULL,\n  eff_tmstp timestamp NOT NULL, ver_tmstp timestamp NOT NULL, row_st char(1) NOT NULL,\n  sta_tmstp timestamp, end_tmstp timestamp, val_str text, val_num numeric, uom text,\n  data_key bigint, inst_key bigint, inst_row_key bigint, popln_tmstp timestamp\n);\n\nCREATE TABLE {{focal}} (\n  {{keyColumn}} varchar NOT NULL,\n  eff_tmstp timestamp NOT NULL, ver_tmstp timestamp NOT NULL, row_st char(1) NOT NULL,\n  data_key bigint, inst_key bigint, inst_row_key bigint, popln_tmstp timestamp\n);\n\nCREATE TABLE {{idfr}} (\n  {{identifierColumn}} varchar NOT NULL, {{keyColumn}} varchar NOT NULL,\n  eff_tmstp timestamp NOT NULL, ver_tmstp timestamp NOT NULL, row_st char(1) NOT NULL,\n  data_key bigint, inst_key bigint, inst_row_key bigint, popln_tmstp timestamp\n);\n\n-- What each source table last said of each key. The arrays hold earlier instants with the same values, and a row that\n-- follows sweeps was repeated by every later one of its shape.\nCREATE TABLE {{newest}} (\n  eff timestamp NOT NULL, ver timestamp NOT NULL, feed integer NOT NULL, shape integer NOT NULL,\n  key varchar NOT NULL, rank numeric, repeat_effs timestamp[], repeat_vers timestamp[], follows_sweeps boolean,\n  {{observedSlots}}\n) WITH (fillfactor = 90);\n\n-- All other observations. `replaced` is when a later load corrected or withdrew one.\nCREATE TABLE {{earlier}} (replaced timestamp, LIKE {{newest}});\n\n-- The last row of each instance's timeline.\nCREATE TABLE {{current}} (\n  eff timestamp NOT NULL, ver timestamp NOT NULL, present boolean NOT NULL, key varchar NOT NULL,\n  {{valueSlots}}\n) WITH (fillfactor = 90);\n\n-- Its other rows. Each was open-ended until the load at `ended`, and was believed until the load at `replaced`.\nCREATE TABLE {{past}} (eff_to timestamp NOT NULL, ended timestamp NOT NULL, replaced timestamp, LIKE {{current}});\n";

// migrations-templates/link-tables.sql
var link_tables_default = "-- The links that hold now, and since when.\nCREATE TABLE {{links}} (\n  eff timestamp NOT NULL, type_key integer NOT NULL, key varchar NOT NULL, target varchar NOT NULL\n);\n\n-- The periods for which link tables and `cardinality: many` delivered each target, or a NULL one.\nCREATE TABLE {{linkEvents}} (\n  eff timestamp NOT NULL, ver timestamp NOT NULL, eff_to timestamp, ended timestamp, replaced timestamp,\n  type_key integer NOT NULL, data_key integer NOT NULL, key varchar NOT NULL, target varchar\n);\n";

// migrations-templates/pair-table.sql
var pair_table_default = "CREATE TABLE {{table}} (\n  {{sourceColumn}} varchar NOT NULL, {{targetColumn}} varchar NOT NULL, type_key bigint NOT NULL,\n  eff_tmstp timestamp NOT NULL, ver_tmstp timestamp NOT NULL, row_st char(1) NOT NULL,\n  data_key bigint, inst_key bigint, inst_row_key bigint, popln_tmstp timestamp\n);\n";

// src/warehouse/tables.ts
function tableSets(layout, schemas) {
  const outgoing = groupBy(layout.relationships, ({ source }) => source);
  const entity = lookup(layout.entities, ({ id }) => id);
  return layout.entities.flatMap((owner) => {
    const relationships = outgoing.get(owner.id) ?? [];
    const targets = new Set(relationships.map(({ target }) => entity(target)));
    return [
      entitySet(owner, relationships, schemas),
      ...targets.size > 0 ? [linkSet(owner, schemas)] : [],
      ...[...targets].map((target) => pairSet(owner, target, schemas))
    ];
  });
}
function entitySet(owner, relationships, schemas) {
  const names = entityNames(owner.id);
  const slots = (items) => wrapped(items.map(({ slot }) => slotDefinition(slot)));
  return {
    identity: `entity ${owner.key}`,
    owner,
    tables: [
      table(`desc ${owner.key}`, schemas.target, names.desc, { key: names.keyColumn }),
      table(`focal ${owner.key}`, schemas.target, names.focal, { key: names.keyColumn }),
      table(`idfr ${owner.key}`, schemas.target, names.idfr, { key: names.keyColumn, identifier: names.idfr }),
      ...stageTables(owner, schemas, ["newest", "earlier", "current", "past"])
    ],
    create: fillTemplate(entity_tables_default, {
      ...entityTables(schemas, owner.id),
      valueSlots: slots(owner.columns),
      observedSlots: slots([...owner.columns, ...relationships])
    })
  };
}
function linkSet(owner, schemas) {
  return {
    identity: `links ${owner.key}`,
    owner,
    tables: stageTables(owner, schemas, ["links", "linkEvents"]),
    create: fillTemplate(link_tables_default, entityTables(schemas, owner.id))
  };
}
function pairSet(owner, target, schemas) {
  const identity = `pair ${owner.key} ${target.key}`;
  const names = pairNames(owner.id, target.id);
  return {
    identity,
    owner,
    tables: [table(identity, schemas.target, names.table, { key: names.sourceColumn, target: names.targetColumn })],
    create: fillTemplate(pair_table_default, pairTable(schemas, owner.id, target.id))
  };
}
function stageTables(owner, schemas, roles) {
  const names = entityNames(owner.id);
  return roles.map((role) => table(`${role} ${owner.key}`, schemas.stage, names[role], { key: "key" }));
}
function table(identity, schema, name, named) {
  const columns = Object.entries(named).map(([identity2, name2]) => ({ identity: identity2, name: name2 }));
  return { kind: "TABLE", identity, schema, name, columns };
}

// src/warehouse/warehouse.ts
var EMPTY_LAYOUT = { entities: [], relationships: [], targetProfiles: [], lastKey: 0 };
function warehouseOf(blueprint, schemas) {
  const layout = blueprint?.layout ?? EMPTY_LAYOUT;
  const model = modelOf(blueprint);
  const ofEntities = model.entities.flatMap((entity) => {
    const view = currentView(entity, schemas);
    return [
      view,
      historyView(entity, schemas),
      withRelView(entity, schemas),
      descView(entity, schemas),
      ...asOfObjects(entity, view, schemas),
      ...linkViews(entity, schemas)
    ];
  });
  return {
    layout,
    tableSets: tableSets(layout, schemas),
    derived: blueprint ? [...utcFunctions(schemas), ...focalFunctions(schemas), ...ofEntities] : [],
    focalRows: focalRows(model)
  };
}

// src/migrations/diff.ts
init_define_navigator();

// src/migrations/diff-columns.ts
init_define_navigator();
function diffColumns(from, to) {
  const { gone, kept, added } = matchBy(from.shown, to.shown, ({ key }) => key);
  const known = new Set(from.columns.map(({ key }) => key));
  const fresh = added.filter(({ key }) => !known.has(key));
  const removal = (column) => {
    const feeds = feedsOfColumn(from, column);
    const twin = fresh.find((other) => sameFeeds(feeds, feedsOfColumn(to, other)));
    const wholeGroup = !to.shown.some(({ typeKey }) => typeKey === column.typeKey);
    return change("remove", `${to.id}.${column.id}`, `Remove ${to.id}.${column.id} from the views`, {
      alsoCalled: wholeGroup ? [`${to.id}.${column.attribute.id}`] : [],
      likelyRename: twin && { from: column.id, to: twin.id }
    });
  };
  return [
    ...added.map(
      ({ id, key, type }) => known.has(key) ? at(to, "restore", id, `Bring back ${to.id}.${id} with its history`) : at(to, "add", id, `Add ${to.id}.${id} (${type})`)
    ),
    ...distinct(kept.flatMap((column) => [...diffMember(to, column), ...diffAttribute(to, column)])),
    ...gone.map(removal)
  ];
}
function diffMember(entity, { before, after }) {
  const subject = `${entity.id}.${after.id}`;
  const changes = [];
  if (before.id !== after.id) changes.push(renamed(entity, before.id, after.id));
  else if (!sameTexts(before.defined, after.defined))
    changes.push(at(entity, "describe", after.id, `Describe ${subject} anew`));
  if (canonicalJson(before.defined.tests) !== canonicalJson(after.defined.tests)) {
    changes.push(at(entity, "describe", after.id, `Change the tests of ${subject}`));
  }
  return changes;
}
function diffAttribute(entity, column) {
  if (column.before.typeKey !== column.after.typeKey) return [];
  const [before, after] = [column.before.attribute, column.after.attribute];
  const subject = `${entity.id}.${after.id}`;
  if (before.id !== after.id) return [renamed(entity, before.id, after.id)];
  const same = sameTexts(before, after) && before.effectiveTimestamp === after.effectiveTimestamp && before.isGroup === after.isGroup;
  return same ? [] : [at(entity, "describe", after.id, `Describe ${subject} anew`)];
}
function diffStoredColumns({ before: from, after: to, columns, retyped, regrouped }) {
  const contextOf = (entity, column) => entity.contexts.find(({ typeKey }) => typeKey === column.typeKey)?.id;
  const regroup = ({ before, after }) => {
    const [old, current] = [contextOf(from, before), contextOf(to, after)];
    const summary = after.removed ? `Move the removed ${to.id}.${after.id} out of ${old}, which needs its place` : `Move ${to.id}.${after.id} ${current === after.id ? `out of ${old}` : `into ${current}`}`;
    return at(to, "regroup", after.id, summary, [`${to.id}.${old}`, `${to.id}.${current}`]);
  };
  return [
    ...retyped.map(
      ({ before, after }) => at(to, "retype", after.id, `Convert ${to.id}.${after.id} from ${before.type} to ${after.type}`)
    ),
    ...regrouped.map(regroup),
    ...columns.gone.map(({ id }) => change("purge", `${to.id}.${id}`, `Delete the rows of ${to.id}.${id}`))
  ];
}
function sameTexts(one, other) {
  return one.name === other.name && one.definition === other.definition && one.description === other.description;
}
function renamed(entity, from, to) {
  const formerly = `${entity.id}.${from}`;
  return { ...at(entity, "rename", to, `Rename ${formerly} to ${to}`), formerly };
}
function at(entity, kind, id, summary, alsoCalled) {
  return change(kind, `${entity.id}.${id}`, summary, {
    place: { kind: "attribute", entity: entity.id, id },
    alsoCalled
  });
}
function distinct(changes) {
  return [...new Map(changes.map((one) => [one.summary, one])).values()];
}

// src/migrations/diff-tables.ts
init_define_navigator();
var SETTINGS = {
  name: "table",
  connection: "connection",
  key: "primary_keys",
  strategy: "ingestion_strategy",
  clock: "entity_effective_timestamp_expression",
  where: "where",
  watermark: "batch_expression",
  batchFilter: "read_logic",
  lookback: "lookback",
  tieBreaker: "tie_breaker",
  onMissing: "on_missing"
};
function matchTables(from, to) {
  return matchBy(keyedTables(from), keyedTables(to), ({ dataKey }) => dataKey);
}
function diffTables(from, to) {
  const { gone, kept, added } = matchTables(from, to);
  const remap = (summary, table2) => change("remap", to.id, summary, { place: table2 && { kind: "table", entity: to.id, table: table2.index } });
  const changes = [
    ...added.map((table2) => remap(`Read ${to.id} from ${tableName(table2)}`, table2)),
    ...gone.map((table2) => remap(`Stop reading ${to.id} from ${tableName(table2)}`)),
    ...kept.flatMap((table2) => {
      const settings = changedSettings(table2).map(({ setting }) => setting);
      const what = [...settings.filter((setting) => setting !== SETTINGS.key), ...remapped(from, to, table2)];
      if (what.length > 0)
        return [remap(`Read ${tableName(table2.after)} anew for ${to.id}: ${what.join(", ")}`, table2.after)];
      if (table2.before.group === table2.after.group) return [];
      return [change("describe", to.id, `Move ${to.id}'s table ${tableName(table2.after)} to another mapping group`)];
    })
  ];
  if (kept.some(({ before }, index) => before.index < (kept[index - 1]?.before.index ?? 0))) {
    changes.push(remap(`Change the order of ${to.id}'s tables, which settles ties`));
  }
  return [...changes, ...diffKeys([...keyedTables(from), ...from.formerTables], to)];
}
function diffKeys(known, entity) {
  const earlier = indexBy(known, ({ dataKey }) => dataKey);
  const rekeyed = keyedTables(entity).filter(({ dataKey, key }) => {
    const old = earlier.get(dataKey);
    return old && canonicalJson(old.key) !== canonicalJson(key);
  });
  if (!rekeyed[0]) return [];
  const place = { kind: "table", entity: entity.id, table: rekeyed[0].index, field: "key" };
  return [
    change("rekey", entity.id, `Change the key of ${entity.id} in ${rekeyed.map(tableName).join(", ")}`, { place })
  ];
}
function changedSettings({ before, after }) {
  return Object.entries(SETTINGS).map(([field, setting]) => ({ setting, before: shown(before, field), after: shown(after, field) })).filter((change2) => change2.before !== change2.after);
}
function shown(table2, field) {
  if (!table2) return void 0;
  if (field === "name") return tableName(table2);
  if (field === "key")
    return `[${table2.key.parts.join(", ")}]${table2.key.kind === "identifiers" ? " as alternatives" : ""}`;
  if (field === "clock") return table2.clock === "load" ? "the load time" : table2.clock.expression;
  return table2[field];
}
function remapped(from, to, table2) {
  const text = (feeds) => JSON.stringify(feeds.map(({ expression: expression2, settings }) => [expression2, settings]));
  const differing = (pairs, feeds) => pairs.filter(({ before, after }) => text(feeds(table2.before, before.id)) !== text(feeds(table2.after, after.id)));
  return [
    ...differing(matchBy(from.shown, to.shown, ({ key }) => key).kept, columnFeeds),
    ...differing(matchBy(from.outgoing, to.outgoing, ({ typeKey }) => typeKey).kept, linkFeeds)
  ].map(({ after }) => after.id);
}
function keyedTables(entity) {
  return entity?.defined.tables.map((table2, index) => ({ ...table2, index, dataKey: Number(entity.dataKeys[index]) })) ?? [];
}

// src/migrations/entity-change.ts
init_define_navigator();
function entityChanges(from, to) {
  const linksBefore = groupBy(from.relationships, ({ source }) => source);
  const linksAfter = groupBy(to.relationships, ({ source }) => source);
  return matchBy(from.entities, to.entities, ({ key }) => key).kept.map(({ before, after }) => {
    const columns = matchBy(before.columns, after.columns, ({ key }) => key);
    return {
      before,
      after,
      columns,
      links: matchBy(linksBefore.get(before.id) ?? [], linksAfter.get(after.id) ?? [], ({ typeKey }) => typeKey),
      retyped: columns.kept.filter((column) => column.before.type !== column.after.type),
      regrouped: columns.kept.filter((column) => column.before.typeKey !== column.after.typeKey)
    };
  });
}

// src/migrations/diff.ts
function diffBlueprints(before, after) {
  const [from, to] = [modelOf(before), modelOf(after)];
  const stored = entityChanges(before?.layout ?? EMPTY_LAYOUT, after.layout);
  const known = new Map(stored.map(({ before: before2 }) => [before2.key, before2]));
  const entities = matchBy(from.entities, to.entities, ({ key }) => key);
  const links = matchBy(from.relationships, to.relationships, ({ typeKey }) => typeKey);
  const knownLinks = new Set(before?.layout.relationships.map(({ typeKey }) => typeKey));
  const removedEntities = new Set(entities.gone.map(({ id }) => id));
  return [
    ...before ? diffProject(before, after) : [],
    ...entities.added.flatMap((entity) => {
      const old = known.get(entity.key);
      const place = { kind: "entity", entity: entity.id };
      if (!old) return [change("add", entity.id, `Add entity ${entity.id}`, { place })];
      const restore = change("restore", entity.id, `Bring back entity ${entity.id} with its history`, { place });
      return [restore, ...diffKeys(old.formerTables, entity)];
    }),
    ...entities.kept.flatMap(diffEntity),
    ...entities.gone.map((entity) => removedEntity(entity, entities.added)),
    ...stored.flatMap(diffStoredColumns),
    ...links.added.map(
      (link) => knownLinks.has(link.typeKey) ? linkChange("restore", link, `Bring back relationship ${link.id} with its history`) : linkChange("add", link, `Add relationship ${link.id}`)
    ),
    ...links.kept.flatMap(diffLink),
    ...links.gone.map((link) => removedLink(link, links.added, removedEntities)),
    ...stored.flatMap(
      ({ before: before2, links: links2 }) => links2.gone.map(({ id }) => change("purge", `${before2.id}.${id}`, `Delete the rows of relationship ${id}`))
    )
  ];
}
function diffProject({ definition: before }, { definition: after }) {
  const changes = [];
  if (canonicalJson(before.model) !== canonicalJson(after.model))
    changes.push(change("describe", "", "Describe the model anew"));
  if (before.connection !== after.connection) {
    changes.push(
      change("describe", "", `Change the workflow's profile from ${before.connection} to ${after.connection}`)
    );
  }
  return changes;
}
function diffEntity({ before, after }) {
  const place = { kind: "entity", entity: after.id };
  const changes = [];
  if (before.id !== after.id)
    changes.push({
      ...change("rename", after.id, `Rename entity ${before.id} to ${after.id}`, { place }),
      formerly: before.id
    });
  else if (!sameTexts(before.defined, after.defined))
    changes.push(change("describe", after.id, `Describe ${after.id} anew`, { place }));
  return [...changes, ...diffColumns(before, after), ...diffTables(before, after)];
}
function removedEntity(entity, added) {
  const sources2 = ({ defined }) => canonicalJson(defined.tables.map(({ name, key }) => [name, key]));
  const twin = entity.defined.tables.length > 0 ? added.find((other) => sources2(other) === sources2(entity)) : void 0;
  return change("remove", entity.id, `Remove entity ${entity.id} from the views`, {
    likelyRename: twin && { from: entity.id, to: twin.id }
  });
}
function diffLink({ before, after }) {
  if (before.defined.name !== after.defined.name)
    return [{ ...linkChange("rename", after, `Rename relationship ${before.id} to ${after.id}`), formerly: before.id }];
  return sameTexts(before.defined, after.defined) ? [] : [linkChange("describe", after, `Describe ${after.id} anew`)];
}
function removedLink(link, added, removedEntities) {
  const twin = added.find(
    (other) => other.from.key === link.from.key && other.to.key === link.to.key && sameFeeds(feedsOfLink(link), feedsOfLink(other))
  );
  return change("remove", `${link.source}.${link.id}`, `Remove relationship ${link.id} from the views`, {
    alsoCalled: [...otherNames(link), ...[link.source, link.target].filter((id) => removedEntities.has(id))],
    likelyRename: twin && { from: link.defined.name, to: twin.defined.name }
  });
}
function linkChange(kind, link, summary) {
  const place = { kind: "relationship", id: link.id };
  return change(kind, `${link.source}.${link.id}`, summary, { place, alsoCalled: otherNames(link) });
}
function otherNames({ id, source, defined }) {
  return [id, `${source}.${defined.name}`];
}

// src/migrations/transition.ts
init_define_navigator();

// src/migrations/derived-changes.ts
init_define_navigator();
function derivedChanges(before, after) {
  const { gone, kept } = matchBy(before, after, byIdentity);
  const recreated = kept.filter((pair) => !onlyAppends(pair));
  const touched = kept.filter(
    (pair) => !onlyAppends(pair) || String(definition(pair.before)) !== String(definition(pair.after))
  );
  const surviving = indexBy(
    kept.filter(onlyAppends).map(({ before: before2 }) => before2),
    byIdentity
  );
  const changed = new Set(touched.map(({ after: after2 }) => after2));
  const written = after.filter((object) => changed.has(object) || !surviving.has(object.identity));
  const writing = new Set(written);
  const statements2 = after.flatMap((object) => {
    const earlier = surviving.get(object.identity);
    const write = earlier ? replaceStatement : createStatement;
    return [writing.has(object) ? write(object) : nothing, comments(earlier, object)];
  });
  return {
    gone,
    touched,
    /** Dropped only after the renames, so that their saved grants have the new names. */
    recreated: recreated.map(({ after: after2 }) => after2),
    written,
    statements: statements2
  };
}
function onlyAppends({ before, after }) {
  return before.columns.every(({ identity, type }, index) => {
    const column = after.columns[index];
    return column?.identity === identity && column.type === type;
  });
}
function createStatement(object) {
  return sql`CREATE ${definition(object)}`;
}
function replaceStatement(object) {
  return sql`CREATE OR REPLACE ${definition(object)}`;
}
function definition(object) {
  return sql`${keyword(object)} ${qualifiedName(object)} ${object.body};`;
}
function dropStatements(objects) {
  const drops = ["FUNCTION", "VIEW"].map((kind) => {
    const [first, ...others] = objects.filter((object) => object.kind === kind);
    if (!first) return nothing;
    return sql`
      DROP ${keyword(first)} IF EXISTS
        ${join([first, ...others].map(reference), ",\n")};`;
  });
  return join(drops, "\n");
}
function comments(before, view) {
  if (view.kind !== "VIEW") return nothing;
  const earlier = indexBy(before?.columns ?? [], byIdentity);
  const comment2 = (on, old, text) => old === text ? nothing : sql`COMMENT ON ${on} IS ${literal(text ?? null)};`;
  const ofColumns = view.columns.map(
    (column) => comment2(
      sql`COLUMN ${identifier(view.schema, view.name, column.name)}`,
      earlier.get(column.identity)?.comment,
      column.comment
    )
  );
  return join([comment2(sql`VIEW ${qualifiedName(view)}`, before?.comment, view.comment), ...ofColumns], "\n");
}

// src/migrations/rebuild.ts
init_define_navigator();
var LOAD_RECORDS = ["shapes", "sweeps", "load_states"];
function archiveRows(warehouse, entity, schemas, step) {
  const copies = sources(warehouse, entity, schemas, step).map(
    ({ archive, rows }) => sql`CREATE TABLE ${archive} AS SELECT * FROM ${rows};`
  );
  return sql`
    ${join(copies, "\n")}
    ${registerArchives(schemas, archivedKeys(warehouse, entity, step))}
    ${emptyTables(warehouse, entity, schemas)}`;
}
function discardNewRows(warehouse, entity, schemas) {
  return sql`
    ${refuseToDiscard(schemas, `${entity.id} that were loaded since its rebuild`, tablesOf(warehouse, entity).map(qualifiedName))}
    ${emptyTables(warehouse, entity, schemas)}`;
}
function restoreRows(warehouse, entity, schemas, step) {
  const calls = sources(warehouse, entity, schemas, step).map(
    ({ archive, table: table2 }) => sql`CALL ${inMetadata(schemas, sql`restore_archive`)}($$${archive}$$, $$${table2}$$);`
  );
  return join(calls, "\n");
}
function emptyTables(warehouse, entity, schemas) {
  return sql`
    TRUNCATE
      ${join(tablesOf(warehouse, entity).map(qualifiedName), ",\n")};
    ${forgetEntity(entity, LOAD_RECORDS, schemas)}`;
}
function forgetEntity({ key }, tables, schemas) {
  const deletes = tables.map(
    (table2) => sql`DELETE FROM ${identifier(schemas.metadata, table2)} WHERE entity_key = ${key};`
  );
  return join(deletes, "\n");
}
function sources(warehouse, entity, schemas, step) {
  const archive = (name) => identifier(schemas.stage, archiveName(name, step));
  return [
    ...tablesOf(warehouse, entity).map((object) => {
      const table2 = qualifiedName(object);
      return { archive: archive(object.name), table: table2, rows: table2 };
    }),
    ...LOAD_RECORDS.map((name) => {
      const table2 = identifier(schemas.metadata, name);
      return { archive: archive(`${entity.id}_${name}`), table: table2, rows: sql`${table2} WHERE entity_key = ${entity.key}` };
    })
  ];
}
function archivedKeys(warehouse, entity, step) {
  const names = entityNames(entity.id);
  const entityById = lookup(warehouse.layout.entities, ({ id }) => id);
  const own = tablesOf(warehouse, entity).flatMap(
    ({ name, columns }) => columns.filter(({ identity }) => identity === "key").map((column) => ({ archive: name, entity: entity.key, column: column.name }))
  );
  const targets = warehouse.layout.relationships.filter(({ source }) => source === entity.id).flatMap(({ target, typeKey, slot }) => {
    const { table: table2, targetColumn } = pairNames(entity.id, target);
    const places = [
      { archive: table2, column: targetColumn, typeKey },
      ...[names.links, names.linkEvents].map((archive) => ({ archive, column: "target", typeKey })),
      ...[names.newest, names.earlier].map((archive) => ({ archive, column: slot, isArray: true }))
    ];
    return places.map((place) => ({ ...place, entity: entityById(target).key }));
  });
  return [...own, ...targets].map((place) => ({ ...place, archive: archiveName(place.archive, step) }));
}
function tablesOf({ tableSets: tableSets2 }, entity) {
  return tableSets2.filter(({ owner }) => owner.key === entity.key).flatMap(({ tables }) => tables);
}

// src/migrations/renames.ts
init_define_navigator();
function renameStatements(objects) {
  return join([...inSafeOrder(objects).map(renameObject), ...objects.flatMap(renameColumns)], "\n");
}
function renameObject({ before, after }) {
  const rename = sql`ALTER ${keyword(before)} ${reference(before)} RENAME TO ${identifier(after.name)};`;
  if (before.kind !== "TABLE") return rename;
  return sql`
    ${rename}
    ALTER INDEX IF EXISTS ${identifier(before.schema, keyIndexName(before.name))} RENAME TO ${identifier(keyIndexName(after.name))};`;
}
function renameColumns({ before, after }) {
  if (before.kind === "FUNCTION") return [];
  const { gone, kept } = matchBy(before.columns, after.columns, byIdentity);
  const held = new Set(gone.map(({ name }) => name));
  const renames = inSafeOrder(kept);
  if (renames.some((column) => held.has(column.after.name))) return [];
  return renames.map(
    (column) => sql`ALTER ${keyword(before)} ${qualifiedName(after)} RENAME COLUMN ${identifier(column.before.name)} TO ${identifier(column.after.name)};`
  );
}
function inSafeOrder(pairs) {
  const renamed2 = pairs.filter(({ before, after }) => before.name !== after.name);
  const held = new Set(renamed2.map(({ before }) => before.name));
  if (!renamed2.some(({ after }) => held.has(after.name))) return renamed2;
  const passing = (thing, index) => ({ ...thing, name: `renaming$${index}` });
  return [
    ...renamed2.map(({ before }, index) => ({ before, after: passing(before, index) })),
    ...renamed2.map(({ before, after }, index) => ({ before: passing(before, index), after }))
  ];
}

// src/migrations/retype.ts
init_define_navigator();

// src/migrations/desc-rows.ts
init_define_navigator();

// migrations-templates/regroup.sql
var regroup_default = "-- Writes a context's rows from the rows that held its members before, so that the newest row by business time and\n-- then by system time is right at every pair of times.\nWITH stored AS (\n  SELECT {{keyColumn}} AS key, type_key, eff_tmstp AS eff, ver_tmstp AS ver, data_key, inst_key, inst_row_key,\n    {{values}}\n  FROM pg_temp.regrouped WHERE type_key IN ({{sources}})\n), loads AS (\n  SELECT key, ver, min(inst_key) AS run,\n    min(eff) <= max(max(eff)) OVER (PARTITION BY key ORDER BY ver ROWS UNBOUNDED PRECEDING EXCLUDE CURRENT ROW) AS is_late\n  FROM stored GROUP BY key, ver\n), eras AS (\n  -- Between two late loads a key's history only grows at its end, so one pass serves all the loads in between.\n  SELECT key, ver AS since, lead(ver) OVER (PARTITION BY key ORDER BY ver) AS until, run FROM loads WHERE is_late IS NOT FALSE\n), known AS (\n  SELECT stored.*, since, run, row_number() OVER so_far AS place,\n    {{versions}}\n  FROM eras JOIN stored USING (key) WHERE until IS NULL OR ver < until\n  WINDOW so_far AS (PARTITION BY key, since ORDER BY eff, ver, type_key ROWS UNBOUNDED PRECEDING)\n), instants AS (\n  SELECT DISTINCT ON (key, since, eff) key, since, eff, greatest(ver, since) AS ver, data_key, inst_row_key,\n    CASE WHEN ver < since THEN run ELSE inst_key END AS inst_key,\n    {{carried}}\n  FROM known ORDER BY key, since, eff, place DESC\n), compared AS (\n  SELECT *,\n    lag(ROW({{members}})) OVER by_time IS DISTINCT FROM ROW({{members}})\n      AND (lag(eff) OVER by_time IS NOT NULL OR num_nonnulls({{members}}) > 0) AS starts_version,\n    lag(ROW({{members}})) OVER by_era IS DISTINCT FROM ROW({{members}}) AS is_news\n  FROM instants\n  WINDOW by_time AS (PARTITION BY key, since ORDER BY eff), by_era AS (PARTITION BY key, eff ORDER BY since)\n)\nINSERT INTO {{desc}} (\n  {{keyColumn}}, type_key, seq_nbr, eff_tmstp, ver_tmstp, row_st, {{members}}, data_key, inst_key, inst_row_key, popln_tmstp\n)\nSELECT key, {{typeKey}}, 1, eff, ver, CASE num_nonnulls({{members}}) WHEN 0 THEN 'N' ELSE 'Y' END, {{members}},\n  data_key, inst_key, inst_row_key, ver\nFROM (SELECT *, bool_or(starts_version) OVER (PARTITION BY key, eff) AS matters FROM compared) AS judged\nWHERE matters AND is_news;\n";

// src/migrations/desc-rows.ts
var VALUE_COLUMNS = ["sta_tmstp", "end_tmstp", "val_str", "val_num", "uom"];
function rewriteDesc(change2, schemas, convert) {
  const tables = entityTables(schemas, change2.after.id);
  const converted = (column) => convert(column, identifier(placeOf(column.before)), sql`${tables.keyColumn}, eff_tmstp, ver_tmstp`);
  const reshaped = new Set(change2.regrouped.flatMap(({ before, after }) => [before.typeKey, after.typeKey]));
  const inPlace = change2.retyped.filter(({ before }) => !reshaped.has(before.typeKey));
  const updates = [...groupBy(inPlace, ({ after }) => after.typeKey)].map(([typeKey, columns]) => {
    const vacated = columns.map(({ before }) => [placeOf(before), void 0]);
    const filled = columns.map((column) => [placeOf(column.after), converted(column)]);
    return updateDesc(tables, typeKey, new Map([...vacated, ...filled]));
  });
  if (reshaped.size === 0) return updates;
  const moving = change2.columns.kept.filter(({ before }) => reshaped.has(before.typeKey));
  return [
    ...updates,
    sql`
      CREATE TEMP TABLE regrouped AS
      WITH taken AS (DELETE FROM ${tables.desc} WHERE type_key IN (${join([...reshaped])}) RETURNING *)
      SELECT * FROM taken;
      ANALYZE pg_temp.regrouped;`,
    ...[...groupBy(moving, ({ after }) => after.typeKey)].map(
      ([typeKey, members]) => mergeRows(tables, typeKey, members, converted)
    ),
    sql`DROP TABLE pg_temp.regrouped;`
  ];
}
function updateDesc(tables, typeKey, values) {
  const assignments = [...values].map(([column, value]) => sql`${identifier(column)} = ${value ?? sql`NULL`}`);
  const results = VALUE_COLUMNS.flatMap(
    (column) => values.has(column) ? values.get(column) ?? [] : identifier(column)
  );
  return sql`
    UPDATE ${tables.desc} SET
      ${join(assignments, ",\n")},
      row_st = CASE num_nonnulls(${join(results)}) WHEN 0 THEN 'N' ELSE 'Y' END
    WHERE type_key = ${typeKey};`;
}
function mergeRows(tables, typeKey, members, converted) {
  const sources2 = [...new Set(members.map(({ before }) => before.typeKey))];
  const each = (write) => members.map((member) => write(identifier(placeOf(member.after)), member));
  return fillTemplate(regroup_default, {
    desc: tables.desc,
    keyColumn: tables.keyColumn,
    typeKey,
    sources: join(sources2),
    members: join(each((place) => place)),
    values: join(
      each(
        (place, member) => sql`CASE WHEN type_key = ${member.before.typeKey} THEN ${converted(member)} END AS ${place}`
      ),
      ",\n"
    ),
    versions: join(
      sources2.map((source) => sql`count(*) FILTER (WHERE type_key = ${source}) OVER so_far AS version_${source}`),
      ",\n"
    ),
    carried: join(
      each(
        (place, { before }) => sql`first_value(${place}) OVER (PARTITION BY key, since, version_${before.typeKey} ORDER BY place) AS ${place}`
      ),
      ",\n"
    )
  });
}
function placeOf({ type }) {
  return storageOf(type).descColumn;
}

// src/migrations/retype.ts
function convertRows(change2, schemas, step) {
  const newer = step.direction === "up" ? "after" : "before";
  const converted = change2.retyped.flatMap((column) => {
    const label = `${change2[newer].id}.${column[newer].id}`;
    const using = step.intent.convert?.[label];
    if (!using && column.before.slot === column.after.slot) return [];
    const archive = archiveName(label.replace(".", "$"), step);
    return [{ ...column, label, using, archive, function: sql`pg_temp.convert_${column.after.key}` }];
  });
  const convert = ({ after }, value, row2) => {
    const column = converted.find((column2) => column2.after.key === after.key);
    return column ? sql`${column.function}(${step.direction === "up" ? value : join([value, row2])})` : value;
  };
  const write = step.direction === "up" ? forwards : backwards;
  const plans = converted.map((column) => ({ column, ...write(column, change2, schemas) }));
  return [
    ...plans.map(({ column, ...plan }) => convertSlot(column, change2, schemas, convert, plan)),
    ...rewriteDesc(change2, schemas, convert),
    ...plans.map(({ tidy }) => tidy)
  ];
}
function forwards(column, { after: entity }, schemas) {
  const { before, after, using } = column;
  const tables = entityTables(schemas, entity.id);
  const stored = [
    ...stageTables2(entity.id, schemas).map(
      (table2) => sql`SELECT key, eff, ver, ${identifier(before.slot)} FROM ${table2}`
    ),
    sql`
      SELECT ${tables.keyColumn}, eff_tmstp, ver_tmstp, ${identifier(storageOf(before.type).descColumn)}
      FROM ${tables.desc} WHERE type_key = ${before.typeKey}`
  ];
  return {
    prepare: sql`
      CREATE FUNCTION ${column.function}(value ${typeOf(before)}) RETURNS ${typeOf(after)}
      RETURN CASE WHEN value IS NOT NULL THEN ${cast(using ? expression(using) : sql`value`, after)} END;
      ${registerArchives(schemas, [{ archive: column.archive, entity: entity.key, column: "key", columnKey: after.key }])}`,
    first: sql`
      CREATE TABLE ${identifier(schemas.stage, column.archive)} AS
      SELECT *, ${column.function}(original) AS converted FROM (
        SELECT DISTINCT * FROM (
          ${join(stored, "\nUNION ALL\n")}
        ) AS stored (key, eff, ver, original) WHERE original IS NOT NULL
      ) AS originals;`,
    tidy: sql`DROP FUNCTION ${column.function};`,
    hint: "Give the attribute a convert_using that handles every stored value, and replace this migration with dmdl generate migration --supersede."
  };
}
function backwards(column, _, schemas) {
  const archive = identifier(schemas.stage, column.archive);
  return {
    prepare: sql`
      CREATE INDEX ON ${archive} (key);
      CREATE FUNCTION ${column.function}(value ${typeOf(column.before)}, varchar, timestamp, timestamp)
      RETURNS ${typeOf(column.after)} STABLE RETURN coalesce((
        SELECT original FROM ${archive}
        WHERE key = $2 AND (converted = value OR converted IS NULL AND value IS NULL AND eff = $3 AND ver = $4)
        ORDER BY eff = $3 DESC, ver = $4 DESC LIMIT 1
      ), ${cast(sql`value`, column.after)});`,
    first: sql``,
    tidy: sql`
      DROP FUNCTION ${column.function};
      DROP TABLE ${archive};
      DELETE FROM ${inMetadata(schemas, sql`archives`)} WHERE archive = ${literal(column.archive)};`,
    hint: "A value loaded since the migration does not fit the earlier type. Go forward instead, with a new migration and a convert_using."
  };
}
function convertSlot(column, { after: entity }, schemas, convert, { prepare, first, hint }) {
  const [slot, renamed2] = [identifier(column.before.slot), identifier(column.after.slot)];
  const value = convert(column, slot, sql`key, eff, ver`);
  const statements2 = stageTables2(entity.id, schemas).map(
    (table2) => column.before.slot === column.after.slot ? sql`UPDATE ${table2} SET ${slot} = ${value};` : sql`
          ALTER TABLE ${table2} ALTER COLUMN ${slot} TYPE ${typeOf(column.after)} USING ${value};
          ALTER TABLE ${table2} RENAME COLUMN ${slot} TO ${renamed2};`
  );
  return sql`
    ${prepare}
    DO $convert$ BEGIN
      ${join([first, ...statements2], "\n")}
    EXCEPTION WHEN data_exception THEN
      RAISE EXCEPTION USING ERRCODE = 'DM001', DETAIL = SQLERRM,
        MESSAGE = ${literal(`A stored value of ${column.label} cannot be converted to ${column.after.type}`)},
        HINT = ${literal(hint)};
    END $convert$;`;
}
function cast(value, column) {
  if (kindOf(column.slot) === "time") return isoTime(sql`${value}::text`);
  return kindOf(column.slot) === "text" ? sql`${value}::text` : sql`${value}::text::numeric`;
}
function typeOf({ slot }) {
  return sqlTypeOf(kindOf(slot));
}
function stageTables2(entity, schemas) {
  const { newest, earlier, current, past } = entityTables(schemas, entity);
  return [newest, earlier, current, past];
}

// src/migrations/slot-changes.ts
init_define_navigator();
function addSlots({ after, columns, links }, schemas) {
  return alterSlots(after.id, columns.added, links.added, schemas, (slot) => sql`ADD COLUMN ${slotDefinition(slot)}`);
}
function setValuesAside({ before, columns, links }, layout, schemas, step) {
  const { desc } = entityTables(schemas, before.id);
  const setAside = (name, rows, keys) => sql`
    CALL ${inMetadata(schemas, sql`set_aside`)}(${literal(archiveName(name, step))}, $$${rows}$$,
      ARRAY[${join(keys.map(([entity]) => entity))}], ARRAY[${join(keys.map(([, column]) => literal(column)))}]);`;
  return [
    ...columns.gone.map((column) => {
      const hasValue = when(
        sharesRows(column, columns),
        sql`AND ${identifier(storageOf(column.type).descColumn)} IS NOT NULL`
      );
      const rows = sql`${desc} WHERE type_key = ${column.typeKey} ${hasValue}`;
      return setAside(`${before.id}$${column.id}`, rows, [[before.key, entityNames(before.id).keyColumn]]);
    }),
    ...links.gone.map(({ id, typeKey, source, target }) => {
      const { sourceColumn, targetColumn } = pairNames(source, target);
      return setAside(id, sql`${pairTable(schemas, source, target).table} WHERE type_key = ${typeKey}`, [
        [before.key, sourceColumn],
        [lookup(layout.entities, (entity) => entity.id)(target).key, targetColumn]
      ]);
    })
  ];
}
function sharesRows({ typeKey }, columns) {
  return columns.kept.some(({ before }) => before.typeKey === typeKey);
}
function deleteValues({ before, columns, links }, schemas) {
  const tables = entityTables(schemas, before.id);
  const ofColumn = (column) => {
    const { key, typeKey, type } = column;
    return sql`
      ${sharesRows(column, columns) ? updateDesc(tables, typeKey, /* @__PURE__ */ new Map([[storageOf(type).descColumn, void 0]])) : sql`DELETE FROM ${tables.desc} WHERE type_key = ${typeKey};`}
      CALL ${inMetadata(schemas, sql`purge_archived`)}(${key});`;
  };
  const ofLinks = links.gone.flatMap(
    ({ typeKey, source, target }) => [pairTable(schemas, source, target).table, tables.links, tables.linkEvents].map(
      (table2) => sql`DELETE FROM ${table2} WHERE type_key = ${typeKey};`
    )
  );
  const uncovered = [...columns.gone.map(({ key }) => key), ...links.gone.map(({ typeKey }) => typeKey)].map(
    (key) => sql`UPDATE ${inMetadata(schemas, sql`shapes`)} SET covers = array_remove(covers, ${key}) WHERE entity_key = ${before.key};`
  );
  const outdate = sql`
    UPDATE ${inMetadata(schemas, sql`load_states`)} SET state = jsonb_set(state, '{derivation,presence}', '"outdated"')
    WHERE entity_key = ${before.key};`;
  return join([...columns.gone.map(ofColumn), ...ofLinks, ...uncovered, when(columns.gone.length > 0, outdate)], "\n");
}
function dropSlots({ after, columns, links }, schemas) {
  return alterSlots(after.id, columns.gone, links.gone, schemas, (slot) => sql`DROP COLUMN ${identifier(slot)}`);
}
function alterSlots(entity, columns, links, schemas, action) {
  if (columns.length + links.length === 0) return nothing;
  const { newest, earlier, current, past } = entityTables(schemas, entity);
  const alter = (slotted) => (table2) => when(slotted.length > 0, sql`ALTER TABLE ${table2} ${join(slotted.map(({ slot }) => action(slot)))};`);
  return join([...[newest, earlier].map(alter([...columns, ...links])), ...[current, past].map(alter(columns))], "\n");
}

// src/migrations/transition.ts
function transition(from, to, schemas, step) {
  const isUp = step.direction === "up";
  const entities = entityChanges(from.layout, to.layout);
  const rebuilt = entities.filter(({ before, after }) => step.intent.rebuild?.includes((isUp ? after : before).id));
  const views = derivedChanges(from.derived, to.derived);
  const sets = matchBy(from.tableSets, to.tableSets, byIdentity);
  const altered = alteredTables(sets.kept, entities);
  const changesRows = rebuilt.length > 0 || entities.some(rewritesRows);
  const record = (procedure, objects) => callOnObjects(schemas, procedure, objects);
  return [
    record(sql`release_objects`, [
      ...tablesIn(sets.gone),
      ...views.gone,
      ...[...altered, ...views.touched].map(({ before }) => before)
    ]),
    ...rebuilt.map(
      ({ before }) => isUp ? archiveRows(from, before, schemas, step) : discardNewRows(from, before, schemas)
    ),
    ...isUp ? [] : [
      ...entities.flatMap((change2) => setValuesAside(change2, from.layout, schemas, step)),
      ...sets.gone.map((set) => refuseToDrop(set, schemas))
    ],
    ...entities.map((change2) => deleteValues(change2, schemas)),
    record(sql`save_grants`, views.gone),
    dropStatements(views.gone),
    renameStatements(views.touched),
    record(sql`save_grants`, views.recreated),
    dropStatements(views.recreated),
    ...sets.gone.map((set) => dropTables(set, schemas)),
    renameStatements(altered),
    ...entities.flatMap((change2) => [
      dropSlots(change2, schemas),
      ...convertRows(change2, schemas, step),
      addSlots(change2, schemas)
    ]),
    ...sets.added.map(({ create }) => create),
    ...views.statements,
    ...isUp ? [] : rebuilt.map(({ after }) => restoreRows(to, after, schemas, step)),
    updateFocalRows(from, to, schemas),
    when(
      changesRows,
      sql`INSERT INTO ${inMetadata(schemas, sql`row_changes`)} VALUES (clock_timestamp(), ${literal(step.name)});`
    ),
    record(sql`record_objects`, [...tablesIn(sets.added), ...altered.map(({ after }) => after), ...views.written])
  ];
}
function tablesIn(sets) {
  return sets.flatMap(({ tables }) => tables);
}
function alteredTables(sets, entities) {
  const reslotted = new Set(
    entities.flatMap(({ after: { key }, columns, links, retyped }) => {
      const values = columns.added.length + columns.gone.length + retyped.length > 0;
      const observations = values || links.added.length + links.gone.length > 0;
      return [...values ? ["current", "past"] : [], ...observations ? ["newest", "earlier"] : []].map(
        (role) => `${role} ${key}`
      );
    })
  );
  const names = ({ name, columns }) => [name, ...columns.map((column) => column.name)].join();
  return sets.flatMap(({ before, after }) => matchBy(before.tables, after.tables, byIdentity).kept).filter(({ before, after }) => reslotted.has(after.identity) || names(before) !== names(after));
}
function rewritesRows({ columns, links, retyped, regrouped }) {
  return columns.gone.length + links.gone.length + retyped.length + regrouped.length > 0;
}
function isEntitySet({ identity }) {
  return identity.startsWith("entity ");
}
function refuseToDrop(set, schemas) {
  const erased = sql`${metadataObject(schemas, "erasures")} WHERE entity_key = ${set.owner.key}`;
  const what = isEntitySet(set) ? set.owner.id : `${set.owner.id}'s relationships`;
  return refuseToDiscard(schemas, what, [...set.tables.map(qualifiedName), ...isEntitySet(set) ? [erased] : []]);
}
function dropTables(set, schemas) {
  const drop = sql`DROP TABLE ${join(set.tables.map(qualifiedName))};`;
  return join([drop, when(isEntitySet(set), forgetEntity(set.owner, [...LOAD_RECORDS, "erasures"], schemas))], "\n");
}
function updateFocalRows(from, to, schemas) {
  const differing = (one, other) => [...one.focalRows].filter(([typeKey, rows]) => String(other.focalRows.get(typeKey)) !== String(rows));
  const stale = differing(from, to).map(([typeKey]) => typeKey);
  const fresh = differing(to, from).map(([, rows]) => rows);
  const remove = sql`DELETE FROM ${focalTable(schemas)} WHERE type_key IN (${join(stale)});`;
  const insert = sql`
    INSERT INTO ${focalTable(schemas)} VALUES
      ${join(fresh, ",\n")};`;
  return join([stale.length > 0 ? remove : nothing, fresh.length > 0 ? insert : nothing], "\n");
}

// src/migrations/upgrade.ts
init_define_navigator();
function outdatedObjects(chain, blueprint) {
  const written = new Set(chain.flatMap(({ text }) => halves(text).up.split("\n\n")));
  return warehouseOf(blueprint, DEFAULT_SCHEMAS).derived.filter(
    (object) => ![createStatement, replaceStatement].some((write) => written.has(String(write(object))))
  ).map(({ identity }) => identity);
}
function upgradeStatements({ derived }, { upgrade }, schemas) {
  if (!upgrade) return [];
  const outdated = new Set(upgrade);
  const objects = derived.filter(({ identity }) => outdated.has(identity));
  const migrations = inMetadata(schemas, sql`migrations`);
  return [
    sql`
      UPDATE ${migrations} SET replaced = (
        SELECT jsonb_object_agg(name, definition) FROM ${inMetadata(schemas, sql`objects`)}
        WHERE name IN (SELECT ${inMetadata(schemas, sql`listed`)}(${objectList(objects)}))
      ) WHERE number = (SELECT max(number) FROM ${migrations});`,
    callOnObjects(schemas, sql`release_objects`, objects),
    ...objects.map(replaceStatement),
    callOnObjects(schemas, sql`record_objects`, objects)
  ];
}

// src/migrations/write.ts
function writeMigration(recipe) {
  const { name, intent } = recipe;
  const listed = changesOf(recipe).map(
    ({ class: kind, summary, id }) => comment(`  ${kind.padEnd(9)} ${summary}${id ? ` (accepted: ${id})` : ""}`)
  );
  const options = canonicalJson(intent);
  const header = [
    comment(name),
    GENERATED_NOTE,
    "--",
    ...listed,
    ...options === "{}" ? [] : ["--", INTENT_PREFIX + inertJson(options)]
  ];
  const { up, down } = statements(recipe, DEFAULT_SCHEMAS);
  return seal(name, `${[header.join("\n"), UP_MARKER, up(), DOWN_MARKER, down()].join("\n\n")}
`);
}
function changesOf({ before, after, intent }) {
  const upgrade = change("upgrade", "", `Replace ${intent.upgrade?.length} views and functions by this release's`);
  return [
    ...diffBlueprints(before, after),
    ...(intent.rebuild ?? []).map((id) => change("rebuild", id, `Archive the rows of ${id}, so that it loads afresh`)),
    ...intent.upgrade ? [upgrade] : []
  ];
}
function changesOfLast(chain) {
  const [before, after] = [blueprintAfter(chain.slice(0, -1)), blueprintAfter(chain)];
  return after ? changesOf({ before, after, intent: chain.at(-1)?.intent ?? {} }) : [];
}
function warehouseSql(blueprint, schemas) {
  return statements({ name: "0001_scratch", after: blueprint, intent: {} }, schemas).up();
}
function statements({ name, parent, before, after, intent }, schemas) {
  const [from, to] = [warehouseOf(before, schemas), warehouseOf(after, schemas)];
  const opening = openingCalls(name, NO_HASH, parent, schemas);
  const parts = changedParts(partsOf(before), partsOf(after));
  const record = sql`CALL ${inMetadata(schemas, sql`record_definition`)}(${jsonLiteral(partLines(parts))});`;
  const up = () => [
    parent === void 0 ? installSql(schemas) : nothing,
    opening.up,
    when(parts.size > 0, record),
    ...upgradeStatements(to, intent, schemas),
    ...transition(from, to, schemas, { name, direction: "up", intent })
  ];
  const down = () => [opening.down, ...transition(to, from, schemas, { name, direction: "down", intent })];
  return { up: () => join(up(), "\n\n"), down: () => join(down(), "\n\n") };
}
var BLANK_MIGRATION = `-- Written by hand. Put the SQL under the two markers, and then run dmdl generate migration to hash it again.
-- Write the schemas as daana_dw, daana_stage and daana_metadata: a deploy puts its profile's names in their place.

${UP_MARKER}

${DOWN_MARKER}
`;
function chainHandWritten(name, parent, text) {
  const { header, up, down } = halves(withoutOpeningCalls(text));
  const opening = openingCalls(name, NO_HASH, parent);
  const ended = (body) => body === "" || body.endsWith("\n") ? body : `${body}
`;
  const plain = header.replace(`${GENERATED_NOTE}
`, "");
  return seal(name, `${plain}${UP_MARKER}
${opening.up}
${ended(up)}${DOWN_MARKER}
${opening.down}
${ended(down)}`);
}
function handWrittenSql(chain) {
  const last = chain.at(-1);
  if (!last) return void 0;
  const after = blueprintAfter(chain);
  const recipe = after && { ...last, before: blueprintAfter(chain.slice(0, -1)), after };
  if (!last.handWritten && recipe && writeMigration(recipe).hash === last.hash) return void 0;
  return withoutOpeningCalls(last.text);
}

export {
  installSql,
  warehouseOf,
  change,
  renameHint,
  unusedAccepts,
  requireConsent,
  generateCommand,
  tableName,
  feedsOfColumn,
  feedsOfLink,
  matchBy,
  sides,
  either,
  matchTables,
  changedSettings,
  outdatedObjects,
  writeMigration,
  changesOf,
  changesOfLast,
  warehouseSql,
  BLANK_MIGRATION,
  chainHandWritten,
  handWrittenSql
};
