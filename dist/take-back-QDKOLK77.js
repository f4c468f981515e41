import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  onOwnTarget
} from "./chunk-PPCHU4LP.js";
import {
  mend,
  undo
} from "./chunk-HZ4LTDSU.js";
import {
  renderUndo
} from "./chunk-U7QCA3M6.js";
import {
  renewStatistics
} from "./chunk-NDC4KZXZ.js";
import {
  guard
} from "./chunk-5TUPIZIX.js";
import "./chunk-WTWZRZDY.js";
import {
  asWarning,
  renderMend,
  testWarnings
} from "./chunk-CCWVLDWD.js";
import "./chunk-W6V2O74T.js";
import "./chunk-S4LLANIZ.js";
import "./chunk-HE7CJ6P7.js";
import {
  report
} from "./chunk-3PRXK4AK.js";
import "./chunk-23AZP4U3.js";
import {
  BAR_KEYS,
  END_SLOT,
  FORMS,
  NO_TARGET,
  StatementFailure,
  ensureReplicaIdentities,
  formName,
  inForm,
  isOnlyTargetName,
  keyOf,
  onlyTargetName,
  outgoingOf,
  perform,
  query,
  queryRow,
  readTopology,
  refreshMarts,
  requireDeployed,
  saltedHash,
  takeTurn,
  transaction,
  typeTerms
} from "./chunk-VFSKRRV7.js";
import "./chunk-TJZMHQJK.js";
import {
  didYouMean
} from "./chunk-CG5OHJHY.js";
import "./chunk-J7MBPBO7.js";
import {
  archiveName,
  counted,
  groupBy,
  indexBy,
  metadataObject,
  some
} from "./chunk-6I7CVRPZ.js";
import {
  Refusal,
  entityNames,
  linkRecordNames,
  martNames
} from "./chunk-M4AH3HLL.js";
import {
  expression,
  identifier,
  join,
  literal,
  sql,
  textArray,
  when
} from "./chunk-VFHDIKCF.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// lazy:src/cli/run/take-back.ts
init_define_navigator();

// src/cli/run/take-back.ts
init_define_navigator();

// src/commands/data/erase.ts
init_define_navigator();

// src/load/store/erase/erase.ts
init_define_navigator();

// src/load/store/erase/bars.ts
init_define_navigator();

// src/load/store/erase/instances.ts
init_define_navigator();

// src/load/store/erase/generations.ts
init_define_navigator();

// src/load/store/erase/places.ts
init_define_navigator();
function* readPlaces(schemas, layout, entity) {
  const { rows } = yield* query(sql`
    SELECT *, ARRAY(
      SELECT attname::text FROM pg_catalog.pg_attribute
      WHERE attrelid = to_regclass(format('%I.%I', schema, name)) AND attnum > 0 AND NOT attisdropped ORDER BY attnum
    ) AS columns
    FROM (
      SELECT *, false AS "isArchive"
      FROM json_to_recordset(${literal(JSON.stringify(liveEntries(schemas, layout, entity)))})
        AS live (schema text, name text, "column" text, "typeKey" integer)
      UNION SELECT ${literal(schemas.stage)}, archive, key_column, type_key, true
      FROM ${metadataObject(schemas, "archives")} WHERE entity_key = ${entity.key}
    ) entries ORDER BY "isArchive", name`);
  return rows.map((row) => ({ ...row, table: identifier(row.schema, row.name), holds: contentOf(row) }));
}
function liveEntries({ target, stage }, layout, entity) {
  const own = entityNames(entity.id);
  const inSchema = (schema, names, column, typeKey) => names.map((name) => ({ schema, name, column, typeKey }));
  return [
    ...inSchema(target, [own.desc, own.focal, own.idfr], own.keyColumn),
    ...inSchema(stage, [own.newest, own.earlier, own.current, own.past], "key"),
    ...outgoingOf(layout, entity).flatMap((link) => [
      ...inSchema(target, [linkRecordNames(link.source, link.target).table], own.keyColumn),
      ...inSchema(stage, [own.links, own.linkPeriods], "key")
    ]),
    ...layout.relationships.filter((link) => link.target === entity.id).flatMap((link) => {
      const { source, typeKey, slot, keepsOnlyTarget } = link;
      const [names, record] = [entityNames(source), linkRecordNames(source, entity.id)];
      return [
        ...inSchema(target, [record.table], record.targetColumn, typeKey),
        ...inSchema(stage, [names.links, names.linkPeriods], "target", typeKey),
        ...inSchema(stage, [names.newest, names.earlier], slot),
        ...inSchema(stage, keepsOnlyTarget ? [names.current] : [], onlyTargetName(link))
      ];
    })
  ];
}
function contentOf({ column, columns }) {
  if (/^targets_\d+$/.test(column)) return "set";
  if (isOnlyTargetName(column)) return "only target";
  if (column === "target") return columns.includes("eff_to") ? "period" : "link";
  return columns[1] === column && columns[2] === "type_key" ? "link" : "instance";
}
function identifierColumnOf({ holds, column, columns }) {
  return holds === "instance" && columns[1] === column ? columns[0] : void 0;
}
function isAmong(value, names) {
  return sql`${value} = ANY (${textArray(new Set(names))})`;
}
function holdsAny({ holds, column, typeKey }, names) {
  const held = identifier(column);
  if (holds === "set") return sql`EXISTS (SELECT FROM unnest(${held}) one WHERE ${isAmong(sql`one`, names)})`;
  if (holds === "only target") return sql`${isAmong(held, names)} AND ${held} <> ${NO_TARGET}`;
  return join([isAmong(held, names), ...typeKey ? [sql`type_key = ${typeKey}`] : []], " AND ");
}

// src/load/store/erase/generations.ts
function* readGenerations(schemas, blueprint, entity) {
  const places = yield* readPlaces(schemas, blueprint.layout, entity);
  const tables = blueprint.definition.entities.find(({ id }) => id === entity.id)?.tables ?? [];
  const states = sql`${metadataObject(schemas, "load_states")} WHERE entity_key = ${entity.key}`;
  const live = yield* describe({ ...entity, tables }, states, { age: 0, until: Infinity });
  live.places.push(...places.filter(({ isArchive }) => !isArchive));
  const all = [live];
  const unassigned = new Set(places.filter(({ isArchive }) => isArchive));
  for (const { id, name, ...mapping } of unassigned.size > 0 ? yield* readMappings(schemas, entity) : []) {
    const { keyColumn, ...names } = entityNames(id);
    const archives = Object.values(names).map((table2) => archiveName(table2, { name }));
    if (!places.some((place) => place.name === archiveName(names.newest, { name }))) continue;
    const table = identifier(schemas.stage, archiveName(`${id}_load_states`, { name }));
    const { rowCount } = yield* query(sql`SELECT WHERE to_regclass(${literal(String(table))}) IS NOT NULL`);
    const position = { age: all.length, until: Number.parseInt(name, 10) };
    const generation = yield* describe(mapping, rowCount > 0 ? table : void 0, position);
    for (const place of unassigned) {
      if (archives.includes(place.name) && unassigned.delete(place) && place.columns.length > 0) {
        generation.places.push(place);
      }
    }
    all.push(generation);
  }
  for (const place of [...unassigned].filter(({ columns }) => columns.length > 0)) {
    const home = yield* homeOf(place, all);
    if (home) home.places.push(place);
    else all.push({ age: all.length, until: 0, places: [place], keys: /* @__PURE__ */ new Map(), tables: /* @__PURE__ */ new Map() });
  }
  return all;
}
function* readMappings(schemas, { key }) {
  const definitions = metadataObject(schemas, "definitions");
  const { rows } = yield* query(sql`
    WITH layouts AS MATERIALIZED (
      SELECT migration, body FROM ${definitions} WHERE part ~ '^layout/entities/[^/]+$' AND body -> 'key' = '${key}'
    ), mapped AS MATERIALIZED (
      SELECT * FROM ${definitions} WHERE part ~ '^definition/entities/[^/]+/tables/[^/]+$'
        AND split_part(part, '/', 3) IN (SELECT body ->> 'id' FROM layouts)
    )
    SELECT name, l.body ->> 'id' AS id, l.body -> 'dataKeys' AS "dataKeys", to_json(ARRAY(
      SELECT DISTINCT ON (part) body FROM mapped
      WHERE migration < number AND split_part(part, '/', 3) = l.body ->> 'id' ORDER BY part, migration DESC
    )) AS tables
    FROM ${metadataObject(schemas, "migrations")},
      LATERAL (SELECT body FROM layouts WHERE migration < number ORDER BY migration DESC LIMIT 1) l
    ORDER BY number DESC`);
  return rows;
}
function* describe(mapping, states, position) {
  const { firstLoad, loaded } = states ? yield* queryRow(sql`
        SELECT (SELECT min(ver)::text FROM ${states}) AS "firstLoad",
          (SELECT state -> 'tables' FROM ${states} ORDER BY ver DESC LIMIT 1) AS loaded`) : {};
  const tables = new Map(mapping.dataKeys.map((dataKey, index) => [dataKey, mapping.tables[index]]));
  const keys = new Map([...tables].map(([dataKey, { key }]) => [dataKey, [key]]));
  for (const [dataKey, { key, formerKey }] of Object.entries(loaded ?? {})) {
    if (key) keys.set(Number(dataKey), formerKey ? [key, formerKey] : [key]);
  }
  const generation = { ...position, places: [], keys, tables, firstLoad };
  return generation;
}
function* homeOf(place, all) {
  const number = Number(/\$(\d{4,})(\$\d+)?$/.exec(place.name)?.[1] ?? Infinity);
  const byName = all.findLast(({ until }) => until >= number) ?? all[0];
  if (place.holds !== "instance" || !isWhole(byName)) return byName;
  for (const generation of /* @__PURE__ */ new Set([byName, ...all.filter(isWhole)])) {
    const { rowCount } = yield* query(sql`
      SELECT FROM ${place.table} a WHERE NOT EXISTS (
        SELECT FROM (${storedKeys(generation)} OFFSET 0) stored WHERE stored.key = a.${identifier(place.column)}
      ) LIMIT 1`);
    if (rowCount === 0) return generation;
  }
  return void 0;
}
function isWhole({ places }) {
  return places.filter(({ holds, columns }) => holds === "instance" && columns.includes("feed")).length === 2;
}
function storedKeys(generation) {
  const whole = isWhole(generation);
  const selects = generation.places.filter(({ holds, columns }) => holds === "instance" && (!whole || columns.includes("ver"))).map(({ table, column, columns }) => {
    const optional = (name, type) => columns.includes(name) ? identifier(name) : sql`NULL::${type}`;
    const [ver, feed] = [optional("ver", sql`timestamp`), optional("feed", sql`integer`)];
    return sql`SELECT ${identifier(column)} AS key, ${ver} AS ver, ${feed} AS feed FROM ${table}`;
  });
  const none = sql`SELECT NULL::varchar AS key, NULL::timestamp AS ver, NULL::integer AS feed WHERE false`;
  return selects.length > 0 ? join(selects, "\nUNION ALL\n") : none;
}

// src/load/store/erase/instances.ts
function* lookUp(generation, names) {
  const identifiers = groupBy(yield* readIdentifiers(generation, names), ({ key }) => key);
  const { rows } = yield* query(sql`
    SELECT key, array_remove(array_agg(DISTINCT feed), NULL) AS feeds, min(ver)::text AS "firstLoad"
    FROM (${storedKeys(generation)}) stored WHERE ${isAmong(sql`key`, [...names, ...identifiers.keys()])} GROUP BY key`);
  const stored = new Map(rows.map((row) => [row.key, row]));
  const unclaimed = [...identifiers.values()].filter((all) => heldAmong(all).length === 0).flat();
  const holders = unclaimed.length > 0 ? yield* readIdentifiers(
    generation,
    unclaimed.map(({ name }) => name)
  ) : [];
  const heldByOthers = [...groupBy(holders, ({ key }) => key).values()].flatMap(heldAmong);
  const othersNames = new Set(heldByOthers.map(({ name }) => name));
  const gains = groupBy(
    holders.filter(({ holds }) => holds),
    ({ name }) => name
  );
  const instances = [.../* @__PURE__ */ new Set([...stored.keys(), ...identifiers.keys()])].map((key) => {
    const all = identifiers.get(key) ?? [];
    const held = heldAmong(all);
    const wasMoved = (loss) => !loss.holds && gains.get(loss.name)?.some((gain) => gain.key !== key && gain.loaded === loss.loaded);
    const isTaken = (row) => held.length > 0 || othersNames.has(row.name) || wasMoved(row);
    const taken = new Set(all.filter(isTaken).map(({ name }) => name));
    for (const { name } of held) taken.delete(name);
    const names2 = [.../* @__PURE__ */ new Set([key, ...all.map(({ name }) => name)])].filter((name) => !taken.has(name));
    return { key, feeds: [], ...stored.get(key), names: names2, identifiers: held };
  });
  return {
    // Where an instance from before the entity had aliases is keyed by another's alias, the alias counts.
    byName: new Map(instances.flatMap((instance) => instance.names.map((name) => [name, instance]))),
    byKey: new Map(instances.map((instance) => [instance.key, instance]))
  };
}
function heldAmong(all) {
  const losses = all.filter(({ holds }) => !holds);
  return all.filter(({ name, loaded }) => !losses.some((loss) => loss.name === name && loss.loaded >= loaded));
}
function* readIdentifiers({ places }, names) {
  const place = places.find(identifierColumnOf);
  if (!place) return [];
  const [name, key] = [identifier(identifierColumnOf(place)), identifier(place.column)];
  const repairs = sql`SELECT DISTINCT ver_tmstp FROM ${place.table} WHERE row_st = 'N' AND ${name} = ${key}`;
  const { rows } = yield* query(sql`
    SELECT ${name} AS name, ${key} AS key, row_st = 'Y' AS holds, data_key::integer AS "dataKey", ver_tmstp::text AS loaded,
      ver_tmstp IN (${repairs}) AS "isMoved"
    FROM ${place.table} WHERE ${key} IN (SELECT ${key} FROM ${place.table} WHERE ${isAmong(name, names)})`);
  return rows;
}
function givenUpAliases(instances) {
  const aliases = /* @__PURE__ */ new Set();
  const all = instances.flatMap(({ identifiers }) => identifiers);
  for (const ofTable of groupBy(all, ({ dataKey }) => dataKey).values()) {
    const loads = [...groupBy(ofTable, ({ name }) => name)].map(([name, rows]) => {
      const times = rows.map(({ loaded }) => loaded).sort();
      return {
        name,
        first: rows.some(({ isMoved }) => isMoved) ? "" : times[0],
        last: times.at(-1)
      };
    });
    const newest = loads.map(({ first }) => first).sort().at(-1);
    for (const { name, last } of loads) if (last < newest) aliases.add(name);
  }
  for (const { key } of instances) aliases.delete(key);
  return aliases;
}

// src/load/store/erase/rekeys.ts
init_define_navigator();
var SOURCE_NAMES = sql`pg_temp.dmdl_source_names`;
function expressionsOf({ keys }, dataKey) {
  return (dataKey === void 0 ? [...keys.values()].flat() : keys.get(dataKey) ?? []).flatMap(
    ({ kind, parts }) => kind === "identifiers" ? parts : parts.join("\n")
  );
}
function compareKeys(from, to) {
  const common = [...to.keys.keys()].filter((dataKey) => from.keys.has(dataKey));
  const kept = (dataKey) => expressionsOf(to, dataKey).map((one) => expressionsOf(from, dataKey).includes(one));
  const all = common.length > 0 ? common.flatMap((dataKey) => kept(dataKey)) : kept();
  const isUnknown = from.keys.size === 0 || to.keys.size === 0;
  return {
    someKept: isUnknown || all.includes(true),
    allKept: !isUnknown && !all.includes(false),
    /** The tables of both whose key has changed. */
    changed: common.filter((dataKey) => kept(dataKey).includes(false))
  };
}
function* readSourceNames(all, profileOf) {
  yield* query(
    sql`CREATE TABLE ${SOURCE_NAMES} (data_key integer, number bigint, age integer, name text) ON COMMIT DROP`
  );
  for (const dataKey of new Set(all.flatMap(({ keys }) => [...keys.keys()]))) {
    const keyed = all.filter(({ keys }) => keys.has(dataKey));
    if (new Set(keyed.map((generation) => JSON.stringify(expressionsOf(generation, dataKey)))).size < 2) continue;
    const table = all.find(({ tables, places }) => tables.has(dataKey) && places.length > 0)?.tables.get(dataKey);
    if (table && !table.files) yield* readTable(table, dataKey, keyed, profileOf(table));
  }
  yield* query(sql`ANALYZE ${SOURCE_NAMES}`);
}
function* readTable(table, dataKey, keyed, profile) {
  const from = rowsOf(table);
  const names = [];
  for (const { age, keys } of keyed) {
    for (const key of keys.get(dataKey) ?? []) {
      const values = (yield* unlessItFails(namesUnder(key, from, profile), profile)) ?? [];
      for (const value of values) names.push({ age, value, column: sql`name_${names.length}` });
    }
  }
  if (names.length === 0) return;
  const rows = sql`
    SELECT ${dataKey}, number, age, name FROM (
      SELECT row_number() OVER () AS number, * FROM (
        SELECT DISTINCT ${join(names.map(({ value, column }) => sql`${value} AS ${column}`))} ${from}
      ) named
    ) numbered, LATERAL (VALUES ${join(names.map(({ age, column }) => sql`(${age}, ${column})`))}) names (age, name)`;
  yield* unlessItFails(land(rows, profile), profile);
}
function rowsOf({ name, where }) {
  return sql`FROM ${identifier(...name)} WHERE ${where ? expression(where) : sql`true`}`;
}
function* deliveredAmong(live, names, profileOf) {
  function* search(table, profile) {
    const values = yield* namesUnder(table.key, rowsOf(table), profile);
    const delivered = sql`SELECT unnest(ARRAY[${join(values)}]) AS name ${rowsOf(table)}`;
    const found2 = sql`SELECT DISTINCT name FROM (${delivered}) d WHERE ${isAmong(sql`name`, names)}`;
    return (yield* query(found2, profile)).rows.map(({ name }) => name);
  }
  const found = [];
  for (const table of [...live.tables.values()].filter(({ files }) => !files)) {
    found.push((yield* unlessItFails(search(table, profileOf(table)), profileOf(table))) ?? []);
  }
  return found.flat();
}
function* land(rows, profile) {
  if (profile === void 0) yield* query(sql`INSERT INTO ${SOURCE_NAMES} ${rows}`);
  else yield { kind: "copy", profile, from: sql`COPY (${rows}) TO STDOUT (FORMAT binary)`, into: SOURCE_NAMES };
}
function* namesUnder({ kind, parts }, from, profile) {
  const place = { kind: "table", entity: "", table: 0 };
  const types = yield* query(sql`SELECT ${join(parts.map(expression))} ${from} LIMIT 0`, profile);
  const names = ["key", "padded key"].flatMap((wanted) => {
    const terms = parts.map((part) => ({ name: "", value: expression(part), wanted, place, label: "" }));
    const typed = typeTerms(terms, types) ?? [];
    return kind === "identifiers" ? typed.map(({ converted }) => converted) : [keyOf(kind, typed)];
  });
  return [...indexBy(names, String).values()];
}
function* unlessItFails(work, profile) {
  const sessions = /* @__PURE__ */ new Set([void 0, profile]);
  for (const session of sessions) yield* query(sql`SAVEPOINT reading`, session);
  let result;
  try {
    result = yield* work;
  } catch (error) {
    if (!(error instanceof StatementFailure && error.isRepeatable)) throw error;
    for (const session of sessions) yield* query(sql`ROLLBACK TO reading`, session);
  }
  for (const session of sessions) yield* query(sql`RELEASE reading`, session);
  return result;
}
function* sourceRows(from, to, names) {
  const { rows } = yield* query(sql`
    SELECT a.name, data_key AS "dataKey", array_remove(array_agg(b.name), NULL) AS names
    FROM ${SOURCE_NAMES} a JOIN ${SOURCE_NAMES} b USING (data_key, number)
    WHERE a.age = ${from.age} AND b.age = ${to.age} AND ${isAmong(sql`a.name`, names)}
    GROUP BY a.name, data_key, number`);
  return groupBy(rows, ({ name }) => name);
}

// src/load/store/erase/subjects.ts
init_define_navigator();
function instancesOf({ traces }) {
  return [...traces.values()].flatMap(({ instances }) => instances);
}
function* findSubjects(all, keys, barred) {
  const [live] = all;
  const inSource = yield* sourceRows(live, live, keys);
  const homes = /* @__PURE__ */ new Map();
  for (const home of all) {
    const open = keys.filter((key) => !homes.has(key) && (home === live || !(barred.has(key) || inSource.has(key))));
    const { byName } = yield* lookUp(home, open);
    for (const key of open) if (byName.has(key)) homes.set(key, { home, instance: byName.get(key) });
  }
  const subjects = /* @__PURE__ */ new Map();
  for (const [index, given] of keys.entries()) {
    const earlier = subjects.get(given);
    if (earlier) earlier.isRepeated = true;
    const { home = live, instance } = homes.get(given) ?? {};
    const trace = { instances: instance ? [instance] : [], names: instance?.names ?? [given], isComplete: true };
    const subject = { given, position: index + 1, isRepeated: false, home, traces: /* @__PURE__ */ new Map([[home, trace]]) };
    if (!earlier) subjects.set(given, { ...subject, barred: instance ? void 0 : barred.get(given) });
  }
  return [...subjects.values()];
}
function* findUnknown(all, subjects, profileOf) {
  const unstored = subjects.filter((subject) => !subject.barred && instancesOf(subject).length === 0);
  const unknown = new Map(unstored.map((subject) => [subject.given, subject]));
  for (const place of all.flatMap(({ places }) => places)) {
    if (place.holds === "instance" || unknown.size === 0) continue;
    const column = identifier(place.column);
    const { rows } = yield* query(sql`
      SELECT DISTINCT ${place.holds === "set" ? sql`unnest(${column})` : column} AS target
      FROM ${place.table} WHERE ${holdsAny(place, unknown.keys())}`);
    for (const { target } of rows) unknown.delete(target);
  }
  if (unknown.size > 0)
    for (const name of yield* deliveredAmong(all[0], [...unknown.keys()], profileOf)) unknown.delete(name);
  return [...unknown.values()];
}
function byPosition(subjects) {
  const positions = subjects.map(({ position }) => String(position));
  return `${subjects.length === 1 ? "key" : "keys"} number ${some(positions, 10)}`;
}
function unknownKeys(entity, unknown) {
  return new Refusal(`The warehouse has no ${entity} under ${byPosition(unknown)}, so nothing was erased`, {
    help: "Spell a key as the views do, or as it was before the key changed. To keep a key from ever being loaded, add --bar-unknown."
  });
}

// src/load/store/erase/bars.ts
function keyedBy({ keys }) {
  const last = [...keys].map(([dataKey, [key]]) => [dataKey, key]);
  return sql`${literal(JSON.stringify(Object.fromEntries(last)))}::jsonb`;
}
function* readBarred(schemas, entityKey, live, names) {
  const erasures = metadataObject(schemas, "erasures");
  const salt = sql`(SELECT salt FROM ${erasures} WHERE entity_key = ${entityKey} LIMIT 1)`;
  const { rows } = yield* query(sql`
    SELECT name, CASE
      WHEN keyed_by IS NULL OR keyed_by ? 'derivedAt' THEN 'by a load'
      WHEN ${BAR_KEYS} <@ ${keyedBy(live)} THEN 'under this key' ELSE 'under another key'
    END AS barred
    FROM unnest(${textArray(names)}) name, LATERAL (
      SELECT keyed_by FROM ${erasures} WHERE entity_key = ${entityKey} AND hash = ${saltedHash(salt, sql`name`)} LIMIT 1
    ) bar WHERE keyed_by -> 'passedAt' IS NULL`);
  return new Map(rows.map(({ name, barred }) => [name, barred]));
}
function* barSubjects(schemas, entityKey, all, subjects, others) {
  const [live] = all;
  const isNew = (subject) => (subject.barred ?? "by a load") === "by a load" || instancesOf(subject).length > 0;
  const bars = subjects.filter(isNew).flatMap((subject) => {
    const traces = all.flatMap((generation) => {
      const trace = subject.traces.get(generation);
      return trace && !(trace.isShared && generation !== live) ? [{ ...trace, age: generation.age }] : [];
    });
    const { traces: named, given } = subject.sameAs ?? subject;
    const instance = all.flatMap((generation) => named.get(generation)?.instances ?? [])[0]?.key ?? given;
    const givenUp = givenUpAliases(instancesOf(subject));
    return traces.flatMap(
      ({ names, age }) => names.map((name) => ({ name, age, instance, given_up: givenUp.has(name) }))
    );
  });
  const former = bars.filter(({ age }) => age > 0).map(({ name }) => name);
  const inSource = yield* sourceRows(live, live, former);
  const current = new Set(bars.filter(({ age }) => age === 0).map(({ name }) => name));
  const isOthers = (name) => inSource.get(name)?.some(({ names }) => !names.some((one) => current.has(one)));
  const done = new Set(others);
  for (const generation of all) {
    const own = bars.filter(
      ({ name, age }) => age === generation.age && (age === 0 || !isOthers(name)) && !done.has(name) && done.add(name)
    );
    if (own.length === 0) continue;
    const names = sql`
      SELECT *, ${keyedBy(generation)} AS keys
      FROM json_to_recordset(${literal(JSON.stringify(own))}) AS names (name text, instance text, given_up boolean)`;
    yield* query(insertBars(schemas, entityKey, names));
  }
}
function insertBars(schemas, entityKey, names) {
  const erasures = metadataObject(schemas, "erasures");
  const spellings = FORMS.map(
    (form) => sql`
      SELECT DISTINCT ON (1) ${formName(sql`name`, form)}, instance, false, '{}'::jsonb FROM names
      WHERE ${inForm(sql`name`, form)} <> name`
  );
  return sql`
    WITH names AS (
      ${names}
    ),
    salt AS MATERIALIZED (
      SELECT coalesce((SELECT salt FROM ${erasures} WHERE entity_key = ${entityKey} LIMIT 1), uuid_send(gen_random_uuid())) AS salt
    )
    INSERT INTO ${erasures} (entity_key, salt, hash, keyed_by)
    SELECT ${entityKey}, salt, ${saltedHash(sql`salt`, sql`name`)}, keys || jsonb_strip_nulls(jsonb_build_object(
      'instance', encode(${saltedHash(sql`salt`, sql`instance`)}, 'hex'), 'givenUp', nullif(given_up, false)))
    FROM salt, (
      ${join([sql`SELECT name, instance, given_up, keys FROM names`, ...spellings], "\nUNION ALL\n")}
    ) names
    ON CONFLICT (entity_key, hash) DO UPDATE SET keyed_by = excluded.keyed_by`;
}

// src/load/store/erase/follow.ts
init_define_navigator();
function* followSubjects(all, subjects) {
  let leads = subjects.filter(({ barred }) => barred !== "under another key").map((subject) => ({ subject, from: subject.home }));
  while (leads.length > 0) {
    const next = [];
    for (const from of all) {
      for (const to of all) {
        const lacks = ({ home, traces }) => home !== to && !traces.get(to)?.instances.length;
        const open = leads.filter((lead) => lead.from === from && lacks(lead.subject)).map(({ subject }) => subject);
        if (from === to || open.length === 0) continue;
        const traceOf = yield* prepare(from, to, open, subjects);
        for (const subject of open) {
          const trace = traceOf(subject);
          if (trace.instances.length > 0 || from === subject.home) subject.traces.set(to, trace);
          if (trace.instances.length > 0 && !trace.isShared) next.push({ subject, from: to });
        }
      }
    }
    leads = next;
  }
}
function* prepare(from, to, open, everyone) {
  const namesOf = (subjects) => subjects.flatMap(({ traces }) => traces.get(from)?.names ?? []);
  const rows = yield* sourceRows(from, to, namesOf(open));
  const there = yield* lookUp(to, [...namesOf(open), ...[...rows.values()].flat().flatMap(({ names }) => names)]);
  const rowsBack = yield* sourceRows(to, from, [...there.byKey.keys()]);
  const back = yield* lookUp(from, [...there.byKey.keys()]);
  const facts = { from, to, ...compareKeys(from, to), rows, there, rowsBack, back, erased: new Set(namesOf(everyone)) };
  return (subject) => follow(subject, facts);
}
function follow(subject, facts) {
  const { from, to, there } = facts;
  const here = subject.traces.get(from);
  const own = new Set(here.names);
  const rowsOf2 = (names) => names.flatMap((name) => facts.rows.get(name) ?? []);
  const translate = (names) => [
    ...facts.someKept || subject.isRepeated ? names : [],
    ...rowsOf2(names).flatMap((row) => row.names)
  ];
  const rowsBackOf = ({ key }) => (facts.rowsBack.get(key) ?? []).filter(({ names }) => names.length > 0);
  const isSomeoneElse = (instance) => {
    const rows2 = rowsBackOf(instance);
    if (rows2.length > 0) return !rows2.some(({ names }) => names.some((name) => own.has(name)));
    return facts.someKept && facts.back.byName.has(instance.key) && !own.has(instance.key);
  };
  const named = (names) => names.flatMap((name) => there.byName.get(name) ?? []).filter((instance) => !isSomeoneElse(instance));
  const keys = here.instances.length > 0 ? here.instances.map(({ key }) => key).filter((key) => own.has(key)) : here.names;
  const isOlder = to.age > from.age;
  const byKey = named(translate(keys));
  const givenUp = givenUpAliases(here.instances);
  const byAlias = translate(here.names).flatMap(
    (name) => named([name]).filter(
      (instance) => name === instance.key && isOlder ? true : byKey.length === 0 && !givenUp.has(name) && !givenUpAliases([instance]).has(name)
    )
  );
  const instances = [.../* @__PURE__ */ new Set([...byKey, ...byAlias])];
  const rows = rowsOf2(isOlder ? here.names : keys);
  const unstored = rows.flatMap(({ names }) => names).filter((name) => !there.byName.has(name));
  return {
    instances,
    names: [.../* @__PURE__ */ new Set([...instances.flatMap(({ names }) => names), ...unstored])],
    isComplete: isComplete(here, instances, rows, facts),
    isShared: instances.flatMap(rowsBackOf).some(({ names }) => !names.some((name) => facts.erased.has(name)))
  };
}
function isComplete(here, found, rows, facts) {
  const { from, to, changed } = facts;
  if (facts.allKept) return true;
  const feeds = (instances, dataKey) => instances.some((one) => one.feeds.includes(dataKey));
  const mayBeAnyTables = !isWhole(from) || here.instances.some((one) => one.feeds.some((feed) => feed < 0));
  const hasLostRow = changed.some(
    (dataKey) => (feeds(here.instances, dataKey) || mayBeAnyTables) && !rows.some((row) => row.dataKey === dataKey) && !feeds(found, dataKey)
  );
  if (hasLostRow || found.length > 0) return !hasLostRow;
  if (changed.length === 0) return false;
  const cameLater = ({ firstLoad }) => Boolean(firstLoad && from.firstLoad && firstLoad > from.firstLoad);
  return to.age < from.age || here.instances.every(cameLater);
}

// src/load/store/erase/metadata.ts
init_define_navigator();
function* readStateTables(schemas) {
  const { rows } = yield* query(sql`
    SELECT relname AS name, relreplident = 'd' AND EXISTS (
      SELECT FROM pg_catalog.pg_publication_tables WHERE schemaname = nspname AND tablename = relname) AS "isPublished"
    FROM pg_catalog.pg_class c JOIN pg_catalog.pg_namespace n ON n.oid = relnamespace
    WHERE nspname = ${literal(schemas.stage)} AND relkind = 'r' AND 3 = (
      SELECT count(*) FROM pg_catalog.pg_attribute WHERE attrelid = c.oid AND attname IN ('entity_key', 'ver', 'state'))`);
  for (const { name } of rows.filter(({ isPublished }) => isPublished)) {
    yield* query(sql`ALTER TABLE ${identifier(schemas.stage, name)} REPLICA IDENTITY FULL`);
  }
  return [metadataObject(schemas, "load_states"), ...rows.map(({ name }) => identifier(schemas.stage, name))];
}
function* forgetMarks(states, layout, entity, names) {
  const linking = layout.relationships.filter(({ target }) => target === entity.id).map(({ source }) => source);
  const entities = layout.entities.filter(({ id }) => id === entity.id || linking.includes(id)).map(({ key }) => key);
  const isName = isAmong(sql`mark #>> '{}'`, [...names, ...names.flatMap((name) => name.split("|"))]);
  const isKey = sql`EXISTS (SELECT FROM jsonb_path_query(value, 'lax $.**.mark') mark WHERE ${isName})`;
  const { rowCount } = yield* query(sql`
    UPDATE ${states} SET state = jsonb_set(state, '{tables}', (
      SELECT jsonb_object_agg(key, CASE WHEN ${isKey} THEN value - 'mark' - 'holds' ELSE value END) FROM jsonb_each(state -> 'tables')))
    WHERE entity_key IN (${join(entities)}) AND EXISTS (SELECT FROM jsonb_each(state -> 'tables') WHERE ${isKey})`);
  return rowCount;
}
function* readTexts(place, names) {
  if (!place.columns.includes("val_str")) return [];
  const { rows } = yield* query(
    sql`SELECT DISTINCT val_str AS text FROM ${place.table} WHERE ${holdsAny(place, names)} AND val_str <> ''`
  );
  return rows.map(({ text }) => text);
}
function* readErrors(schemas) {
  const { rows } = yield* query(
    sql`SELECT DISTINCT error FROM ${metadataObject(schemas, "runs")} WHERE error IS NOT NULL`
  );
  return rows.map(({ error }) => error);
}
var MIN_UNQUOTED = 4;
function* forgetErrors(schemas, errors, texts) {
  const quoted = [...new Set(texts)].map((text) => text.length < MIN_UNQUOTED ? `"${text}"` : text);
  const telling = errors.filter((error) => quoted.some((text) => error.includes(text)));
  const { rowCount } = yield* query(sql`
    UPDATE ${metadataObject(schemas, "runs")} SET error = 'Removed by an erasure' WHERE ${isAmong(sql`error`, telling)}`);
  return rowCount;
}

// src/load/store/erase/rows.ts
init_define_navigator();
var END = identifier(END_SLOT);
function* namesToErase(generation, subjects) {
  const keys = new Set(subjects.flatMap(({ traces }) => traces.get(generation)?.instances ?? []).map(({ key }) => key));
  const names = subjects.flatMap(({ traces }) => [...traces.values()].flatMap((trace) => trace.names));
  const { byName, byKey } = yield* lookUp(generation, names);
  const isOthers = (name) => {
    const holder = byName.get(name) ?? byKey.get(name);
    return holder !== void 0 && !keys.has(holder.key);
  };
  const isOthersKey = (name) => byKey.get(name)?.identifiers.length && !keys.has(name);
  return {
    erased: [...keys, ...names.filter((name) => !isOthers(name) && !isOthersKey(name))],
    others: new Set(names.filter(isOthers))
  };
}
function* eraseFrom(place, names) {
  const change = function* (statement, condition = sql`true`) {
    return (yield* query(sql`${statement} WHERE ${holdsAny(place, names)} AND ${condition}`)).rowCount;
  };
  const hasEnds = place.holds === "period" && place.columns.includes(END_SLOT);
  const gone = hasEnds ? yield* change(sql`DELETE FROM ${place.table}`, sql`${END} <= eff`) : 0;
  const isTaken = sql`
    ${END} IS NOT NULL AND EXISTS (
      SELECT 1 FROM ${place.table} other
      WHERE other.key = erased.key AND (other.type_key, other.data_key, other.eff) = (erased.type_key, erased.data_key, erased.eff)
        AND other.target IS NULL AND other.${END} IS NOT NULL AND other.replaced IS NULL AND other.ver <= erased.ver)`;
  const displaced = hasEnds ? yield* change(sql`DELETE FROM ${place.table} erased`, isTaken) : 0;
  return gone + displaced + (yield* change(
    join([
      changeOf(place, names),
      when(hasEnds, sql`${END} = CASE WHEN ${END} IS NOT NULL THEN timestamp 'infinity' END`)
    ])
  ));
}
function changeOf({ table, column, holds }, names) {
  const held = identifier(column);
  switch (holds) {
    case "instance":
    case "link":
      return sql`DELETE FROM ${table}`;
    case "period":
      return sql`UPDATE ${table} SET ${held} = NULL`;
    case "only target":
      return sql`UPDATE ${table} SET ${held} = ${NO_TARGET}`;
    case "set": {
      const others = sql`ARRAY(SELECT one FROM unnest(${held}) one WHERE NOT ${isAmong(sql`one`, names)})`;
      return sql`UPDATE ${table} SET ${held} = nullif(${others} || NULL::text, '{NULL}')`;
    }
  }
}

// src/load/store/erase/unlinked.ts
init_define_navigator();
function* refuseUnlinked(entity, all, subjects) {
  const stored = subjects.filter((subject) => instancesOf(subject).length > 0);
  for (const from of all) {
    for (const to of all) {
      const lost = stored.filter(({ home, traces }) => home === from && !traces.get(to)?.isComplete);
      if (lost.length === 0) continue;
      const further = furtherKeys(subjects, from, to);
      if (lost.length === 1 && further.length === 1 && to.age > from.age) further[0].sameAs = lost[0];
      if (lost.length <= further.length) continue;
      if (yield* hasStrangers(from, to, subjects)) throw refusal(entity, lost, from, to);
    }
  }
}
function furtherKeys(subjects, from, to) {
  const keysIn = (generation, { traces }) => traces.get(generation)?.instances.map(({ key }) => key) ?? [];
  const [own, others] = [subjects.filter(({ home }) => home === from), subjects.filter(({ home }) => home !== from)];
  const given = new Set(own.flatMap((subject) => keysIn(from, subject)));
  const counted2 = new Set(own.flatMap((subject) => keysIn(to, subject)));
  return others.filter((subject) => {
    if (subject.barred && subject.home === to) return true;
    const fresh = keysIn(to, subject).filter((key) => !counted2.has(key));
    for (const key of fresh) counted2.add(key);
    return fresh.length > 0 && keysIn(from, subject).every((key) => given.has(key));
  });
}
function* hasStrangers(from, to, subjects) {
  const going = subjects.flatMap(({ traces }) => traces.get(to)?.instances ?? []).map(({ key }) => key);
  const { rowCount } = yield* query(sql`
    WITH here AS (${namesIn(from)}), there AS (${namesIn(to)})
    SELECT FROM (
      SELECT key FROM there WHERE NOT ${isAmong(sql`key`, going)}
      ${when(compareKeys(from, to).someKept, sql`EXCEPT SELECT there.key FROM there JOIN here USING (name)`)}
      EXCEPT SELECT there.key FROM there
      JOIN ${SOURCE_NAMES} a ON a.age = ${to.age} AND a.name = there.name
      JOIN ${SOURCE_NAMES} b ON b.age = ${from.age} AND (b.data_key, b.number) = (a.data_key, a.number)
      ${when(to.age > from.age, sql`JOIN here ON here.name = b.name`)}
    ) strangers LIMIT 1`);
  return rowCount > 0;
}
function namesIn(generation) {
  const aliases = generation.places.flatMap((place) => {
    const name = identifierColumnOf(place);
    return name ? [sql`SELECT ${identifier(name)}, ${identifier(place.column)} FROM ${place.table}`] : [];
  });
  const keys = sql`SELECT DISTINCT key AS name, key FROM (${storedKeys(generation)}) stored`;
  return join([keys, ...aliases], "\nUNION ALL\n");
}
function refusal(entity, lost, from, to) {
  const archive = to.age > 0 ? to : from;
  const tables = [
    ...new Set(archive.places.filter(({ holds }) => holds === "instance").map(({ table }) => `${table}`))
  ];
  const holder = to.age > 0 ? `the archive ${tables[0]}` : `the live tables, which are newer than the archive ${tables[0]},`;
  return new Refusal(
    `Nothing was erased: ${holder} may hold the same ${entity} as ${byPosition(lost)} under another key, and no source row links the two`,
    {
      help: `Give the ${to.age > 0 ? "former" : "current"} key as a further KEY, even if it is spelled the same, unless that would name another instance. Or drop the archive, after which its migration cannot be rolled back: DROP TABLE ${tables.join(", ")};`
    }
  );
}

// src/load/store/erase/erase.ts
function* eraseInstances(request) {
  const { schemas, blueprint, entity, keys } = request;
  const isTarget = (name) => name === request.profile || blueprint.layout.targetProfiles.includes(name);
  yield* query(sql`SET LOCAL enable_nestloop = off; SET LOCAL jit = off`);
  const topology = yield* readTopology(schemas);
  const all = yield* readGenerations(schemas, blueprint, entity);
  const profileOf = ({ connection }) => isTarget(connection) ? void 0 : connection;
  yield* readSourceNames(all, profileOf);
  const subjects = yield* findSubjects(all, keys, yield* readBarred(schemas, entity.key, all[0], keys));
  yield* followSubjects(all, subjects);
  const unknown = yield* findUnknown(all, subjects, profileOf);
  if (unknown.length > 0 && !request.barUnknown) throw unknownKeys(entity.id, unknown);
  yield* refuseUnlinked(entity.id, all, subjects);
  const removed = yield* remove(request, all, subjects);
  const marts = yield* eraseFromMarts(request);
  const changes = groupBy([...removed, ...marts.changes], ({ table }) => String(table));
  const sharded = topology.isDistributed ? all[0].places.flatMap(({ table, isArchive }) => isArchive ? [] : String(table)) : [];
  const tables = {};
  for (const [name, ofTable] of changes) {
    const rows = ofTable.reduce((sum, change) => sum + change.rows, 0);
    if (rows > 0) tables[name.replaceAll('"', "")] = rows;
    if (!request.dryRun) yield* renewStatistics(ofTable[0].table, rows > 0, sharded.includes(name));
  }
  return {
    instances: countInstances(all, subjects),
    alreadyErased: subjects.filter((subject) => subject.barred && instancesOf(subject).length === 0).length,
    unknown: unknown.length,
    rows: Object.values(tables).reduce((sum, rows) => sum + rows, 0),
    tables,
    ...marts.broken.length > 0 && { broken: marts.broken },
    ...marts.exported.length > 0 && { exported: marts.exported }
  };
}
function* eraseFromMarts({ schemas, blueprint: { definition, layout }, entity }) {
  if (!definition.marts) return { changes: [], broken: [], exported: [] };
  const linking = layout.relationships.filter(({ target }) => target === entity.id).map(({ source }) => source);
  yield* query(sql`SET LOCAL enable_nestloop = DEFAULT`);
  const marts = yield* refreshMarts({ definition, schemas, changed: [entity.id, ...linking] });
  const changes = marts.flatMap(
    ({ mart, rowsWritten: rows }) => rows === void 0 ? [] : { table: identifier(schemas.target, martNames(mart).relation), rows }
  );
  const exported = definition.marts.flatMap(
    ({ id, export: to }) => to && marts.some(({ mart, rowsWritten }) => mart === id && rowsWritten !== 0) ? id : []
  );
  return { changes, broken: marts.flatMap(({ broken }) => broken), exported };
}
function* remove({ schemas, blueprint: { layout }, entity }, all, subjects) {
  const changes = [];
  const errors = yield* readErrors(schemas);
  const [names, texts] = [[], []];
  for (const generation of all) {
    const { erased, others } = yield* namesToErase(generation, subjects);
    if (generation.age === 0) yield* barSubjects(schemas, entity.key, all, subjects, others);
    names.push(erased);
    for (const place of generation.places) {
      if (errors.length > 0) texts.push(yield* readTexts(place, erased));
      changes.push({ table: place.table, rows: yield* eraseFrom(place, erased) });
    }
  }
  for (const table of yield* readStateTables(schemas)) {
    changes.push({ table, rows: yield* forgetMarks(table, layout, entity, names.flat()) });
  }
  const rows = yield* forgetErrors(schemas, errors, [...names, ...texts].flat());
  return rows > 0 ? [...changes, { table: metadataObject(schemas, "runs"), rows }] : changes;
}
function countInstances(all, subjects) {
  const distinct = (keys) => new Set(keys).size;
  const perGeneration = all.map(
    (generation) => distinct(
      subjects.flatMap(({ traces }) => traces.get(generation)?.instances.slice(0, 1) ?? []).map(({ key }) => key)
    )
  );
  return Math.max(...perGeneration);
}

// src/commands/data/erase.ts
async function erase(target, options) {
  const { entity, keys, barUnknown, dryRun = false } = options;
  await requireDeployed(target);
  await ensureReplicaIdentities(target);
  return transaction(
    target.database,
    { discard: dryRun, afterLostCommit: "Erase the same keys again, to be sure." },
    async () => {
      await takeTurn(target);
      const { blueprint } = await requireDeployed(target);
      const { layout } = blueprint;
      const ids = layout.entities.map(({ id }) => id);
      const found = layout.entities[ids.indexOf(entity)];
      if (!found) throw new Refusal(`Entity '${entity}' not found${didYouMean(entity, ids)}`);
      if (!dryRun) await guard(target, { kind: "erase", entity, keys, barUnknown }, options);
      const { schemas, profile } = target;
      const work = eraseInstances({ schemas, profile, blueprint, entity: found, keys, barUnknown, dryRun });
      return { entity, keys: new Set(keys).size, dryRun, ...await perform(target, work) };
    }
  );
}

// src/report/erase.ts
init_define_navigator();
function renderErase({
  entity,
  instances,
  alreadyErased,
  unknown,
  rows,
  tables,
  dryRun,
  broken,
  exported = []
}) {
  const what = `${counted(instances, "instance")} of ${entity} from ${counted(rows, "row")}`;
  return [
    ...Object.entries(tables).map(([table, count]) => `${table}: ${counted(count, "row")}`),
    ...alreadyErased > 0 ? [`Erased before: ${counted(alreadyErased, "key")}`] : [],
    ...unknown > 0 ? [`Not in the warehouse, so only barred: ${counted(unknown, "key")}`] : [],
    ...testWarnings([{ broken }]).map(asWarning),
    ...exported.map((mart) => asWarning(`The export of ${mart} keeps its old rows until the next load.`)),
    dryRun ? `\u2713 Dry run: this would erase ${what}. Nothing was changed.` : `\u2713 Erased ${what}. Later loads skip them.`
  ].join("\n");
}

// src/cli/run/take-back.ts
async function runUndo(options) {
  report(options, await onOwnTarget(options, (target) => undo(target, options)), renderUndo);
}
async function runMend(request, options) {
  report(options, await onOwnTarget(options, (target) => mend(target, request, options)), renderMend);
}
async function runErase(options) {
  report(options, await onOwnTarget(options, (target) => erase(target, options)), renderErase);
}
export {
  runErase,
  runMend,
  runUndo
};
