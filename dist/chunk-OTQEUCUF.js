import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  ADVANCES,
  AUDIT_COLUMNS,
  CHANGES,
  DELIVERED,
  DELIVERED_COLUMNS,
  DELIVERED_IN_PARALLEL,
  PAIRS,
  PARALLEL_ROWS,
  PLACED_EFF,
  STALE_LINKS,
  STALE_TIMELINES,
  UNRESOLVED,
  VANISHED,
  advanceNewest,
  assignShapes,
  auditValues,
  classified,
  closingShape,
  contextsWhere,
  countDangling,
  createWorkTables,
  createdInParallel,
  derivationOf,
  deriveLinks,
  deriveTimelines,
  feedRows,
  feedsEverOf,
  hasAliases,
  hasNoErasedIdentifier,
  hasOneRowPerKey,
  hasValue,
  identifiersOf,
  insertDesc,
  insertFocal,
  insertPairRows,
  isContested,
  isDatedSnapshot,
  isErased,
  isSettled,
  narrowed,
  news,
  notePath,
  observationColumns,
  pairRows,
  rankOf,
  readErasures,
  refill,
  refreshLinks,
  relatedShapes,
  repeatNewest,
  returning,
  saltedHash,
  saveShapes,
  selectRows,
  tieOrder,
  timeOf,
  timelineColumns,
  totalOf,
  valueFacts,
  valuesOf,
  was
} from "./chunk-HKFREMS3.js";
import {
  settingForLocks
} from "./chunk-GW5NXZBL.js";
import {
  requireDeployed,
  takeTurn
} from "./chunk-QZ5N33VK.js";
import {
  describeTerms,
  hasUniqueKey,
  keyOf,
  lookbackProblem,
  probeTable,
  typeTerms,
  windowOf
} from "./chunk-RPM7BMBG.js";
import {
  SAVE_START,
  StatementFailure,
  assigned,
  attempt,
  backToStart,
  bare,
  blaming,
  byIndex,
  byScan,
  clockTerm,
  countOf,
  cte,
  filterTerm,
  inRow,
  isIn,
  isWatermarked,
  keyTerms,
  liveById,
  named,
  nullOf,
  ofFeed,
  only,
  onlyRow,
  placeOf,
  planTables,
  prefixed,
  query,
  queryRow,
  readSample,
  readStored,
  refusalFor,
  refusalForProblems,
  rowTerms,
  runSteps,
  sameIn,
  sampleOf,
  saveState,
  selectFrom,
  tableState,
  termNamed,
  whereAll,
  withCtes,
  withSlots
} from "./chunk-BI3RQRVR.js";
import {
  transaction
} from "./chunk-GS7ZICZT.js";
import {
  kindOf
} from "./chunk-YNSMD6SW.js";
import {
  counted,
  figure
} from "./chunk-AIS35ENT.js";
import {
  didYouMean,
  sameDefinition
} from "./chunk-VDVQGK65.js";
import {
  entityNames,
  entityTables,
  keyIndexName,
  metadataObject,
  pairNames,
  pairTable
} from "./chunk-R5ETUNKY.js";
import {
  digest
} from "./chunk-NQ7KBZWV.js";
import {
  identifier,
  literal
} from "./chunk-BVZ6PN4P.js";
import {
  COMMIT_OUTCOME_UNKNOWN,
  ServerError
} from "./chunk-WNYGANXQ.js";
import {
  Refusal
} from "./chunk-AUAKGQKR.js";
import {
  flag,
  join,
  nothing,
  sql,
  when
} from "./chunk-DAJUOQQU.js";
import {
  init_define_navigator
} from "./chunk-ZZRH4FSP.js";

// src/postgres/load.ts
init_define_navigator();

// src/load/choose.ts
init_define_navigator();
function chooseEntities({ entities }, options) {
  const ids = entities.map(({ id }) => id);
  const unknown = options.entities?.find((id) => !ids.includes(id));
  if (unknown !== void 0) throw new Refusal(`Entity '${unknown}' not found${didYouMean(unknown, ids)}`);
  const chosen = entities.filter(({ id, tables }) => tables.length > 0 && (options.entities?.includes(id) ?? true));
  if (options.batch && !chosen.some(({ tables }) => tables.some(({ watermark }) => watermark))) {
    throw new Refusal("A batch window filters tables by their watermark, and no table of this load has one", {
      help: "Leave out --batch-start and --batch-end, or give an INCREMENTAL table a batch_expression."
    });
  }
  return chosen;
}

// src/load/run.ts
init_define_navigator();

// src/load/entity.ts
init_define_navigator();

// src/load/data-tests.ts
init_define_navigator();
function* runDataTests(load, sources) {
  const { entity, layout, state, tables, run } = load;
  const checks = entity.attributes.flatMap(({ columns }) => columns).flatMap(
    (column) => column.tests.map((test) => ({ column, test, slot: liveById(layout.columns, column.id).slot }))
  );
  const signature = checks.length > 0 ? digest(checks.map(({ slot, test }) => [slot, test])) : void 0;
  const isNew = signature !== state.tests;
  state.tests = signature;
  if (checks.length === 0 || !(isNew || load.pending.changed)) return;
  const failing = (check) => offenders(
    check,
    sql`(SELECT key, ${bare(check.slot)} AS value, ver FROM ${tables.current} WHERE present) c`,
    isNew || load.stored.isEmpty ? sql`true` : sql`ver = ${run.now}`
  );
  const { rows } = yield* byScan(sql`
    SELECT ARRAY[
      ${join(
    checks.map((check) => sql`(SELECT count(*)::integer FROM (${failing(check)}) f)`),
    ",\n"
  )}
    ] AS counts`);
  const counts = rows[0]?.counts ?? [];
  const failed = checks.flatMap((check, index) => counts[index] ? [{ ...check, count: counts[index] }] : []);
  const [first] = failed;
  if (!first) return;
  const sample = yield* readSample(failing(first));
  const source = sources.find(({ terms }) => termNamed(terms, first.slot));
  const term = source && termNamed(source.terms, first.slot);
  const sourceRows = source && term && selectFrom(source.plan, [sql`${source.key} AS key`, sql`${term.converted} AS value`]);
  const lines = failed.map(
    ({ column, test, count }) => `${entity.id}.${column.id} would fail its ${test.kind} test for ${counted(count, "instance")}`
  );
  throw refusalFor(run.options, {
    place: term?.place ?? { kind: "attribute", entity: entity.id, id: first.column.id },
    message: lines.join("\n"),
    help: `Correct the rows${source ? ` in ${source.plan.label}` : ""}, or change the test in the model.`,
    keys: sample,
    query: sourceRows && offenders(first, sql`(${sourceRows}) r`, sql`true`)
  });
}
function offenders({ test }, rows, isSuspect) {
  switch (test.kind) {
    case "not_null":
      return sql`SELECT key FROM ${rows} WHERE ${isSuspect} AND value IS NULL`;
    case "accepted_values":
      return sql`SELECT key FROM ${rows} WHERE ${isSuspect} AND value NOT IN (${join(test.values.map(literal))})`;
    case "unique":
      return sql`
        SELECT key FROM ${rows} WHERE value IN (
          SELECT value FROM ${rows}
          ${when(String(isSuspect) !== "true", sql`WHERE value IN (SELECT value FROM ${rows} WHERE ${isSuspect})`)}
          GROUP BY value HAVING min(key COLLATE "C") <> max(key COLLATE "C"))`;
  }
}

// src/load/derive/first-load.ts
init_define_navigator();
var MAX_SCANS = 24;
function* copyTimelines(load, { dataKey }, feed) {
  const { newest, current } = load.tables;
  yield* query(sql`
    INSERT INTO ${current} (${withSlots(sql`eff, ver, present, key`, feed.valueSlots)})
    SELECT ${withSlots(sql`eff, ver, true, key`, feed.valueSlots)} FROM ${newest}`);
  const { contexts } = valueFacts(load);
  if (contexts.length <= MAX_SCANS) {
    for (const one of contexts) yield* write(load, insertDesc(load, [one], valuesOf(load, one, current, dataKey)));
  } else {
    const typeKeys = contextsWhere(contexts, hasValue);
    const desc = narrowed(load, contexts, { rows: current, typeKeys, supplier: () => sql`${dataKey}` });
    yield* write(load, insertDesc(load, contexts, desc));
  }
  if (load.state.keepsFocal) yield* write(load, insertFocal(load, dataKey, sql`TABLE ${current}`));
}
function* copyLinks(load, { dataKey }) {
  const { newest, links } = load.tables;
  for (const { typeKey, slot, source, target } of load.relationships) {
    const rows = sql`SELECT eff, ${typeKey} AS type_key, key, unnest(${bare(slot)}) AS target FROM ${newest}`;
    yield* query(sql`INSERT INTO ${links} (eff, type_key, key, target) ${rows}`);
    const started = sql`(SELECT *, true AS holds, ${dataKey} AS data_key FROM (${rows}) l) l`;
    yield* write(load, insertPairRows(load, pairTable(load.run.schemas, source, target), started));
  }
}
function* write(load, statement) {
  load.summary.rowsWritten += (yield* query(statement)).rowCount;
}

// src/load/indexes.ts
init_define_navigator();
function* readIndexes({ target, stage }) {
  const { rows } = yield* query(sql`
    SELECT c.relname AS name FROM pg_catalog.pg_class c JOIN pg_catalog.pg_namespace n ON n.oid = c.relnamespace
    WHERE c.relkind = 'i' AND n.nspname IN (${literal(target)}, ${literal(stage)})`);
  return new Set(rows.map(({ name }) => name));
}
function indexesFor(purpose, { run, entity, state, relationships }) {
  const { target, stage } = run.schemas;
  const names = entityNames(entity.id);
  const staged = (table, time) => ({ schema: stage, table, key: "key", time });
  const shown = (table, key = names.keyColumn) => ({ schema: target, table, key });
  switch (purpose) {
    case "aliases":
      return [shown(names.idfr, names.idfr)];
    case "repairs":
      return [shown(names.desc), ...state.keepsFocal ? [shown(names.focal)] : []];
    case "rows": {
      const targets = new Set(relationships.map((relationship) => relationship.target));
      const pairs = [...targets].map((other) => pairNames(entity.id, other));
      return [
        staged(names.newest),
        staged(names.earlier, "eff"),
        staged(names.current),
        staged(names.past, "eff_to"),
        ...pairs.length > 0 ? [staged(names.links), staged(names.linkEvents)] : [],
        ...pairs.map(({ table, sourceColumn }) => shown(table, sourceColumn))
      ];
    }
  }
}
function* ensureIndexes(load, existing, purpose) {
  const missing = indexesFor(purpose, load).filter(({ table }) => !existing.has(keyIndexName(table)));
  const statements = missing.map(({ schema, table, key, time }) => {
    existing.add(keyIndexName(table));
    const columns = join([sql`${identifier(key)} varchar_pattern_ops`, ...time ? [identifier(time)] : []]);
    return sql`CREATE INDEX ${identifier(keyIndexName(table))} ON ${identifier(schema, table)} (${columns});`;
  });
  if (statements.length > 0) yield* query(join(statements, "\n"));
}
function analyzeAfterFirstLoad({ tables, relationships }) {
  const links = relationships.length > 0 ? [tables.links] : [];
  return sql`ANALYZE ${join([tables.current, tables.past, sql`${tables.newest} (key, feed, shape)`, ...links])}`;
}

// src/load/observe/retired-pairs.ts
init_define_navigator();
function* retirePairs(load) {
  const { state, sources, tables, run } = load;
  const mapped = sources.flatMap(
    ({ dataKey, links }) => links.map(({ layout, mode }) => ({ dataKey, typeKey: layout.typeKey, mode }))
  );
  const live = mapped.filter(({ mode }) => mode !== "set").map(({ dataKey, typeKey }) => ({ dataKey, typeKey }));
  const former = state.pairSources.filter(
    (old) => !live.some(({ dataKey, typeKey }) => dataKey === old.dataKey && typeKey === old.typeKey)
  );
  const replaced = former.filter((old) => mapped.some(({ typeKey }) => typeKey === old.typeKey));
  state.pairSources = [...live, ...former.filter((old) => !replaced.includes(old))];
  for (const { dataKey, typeKey } of replaced) {
    const { rowCount } = yield* query(sql`
      WITH ended AS (
        UPDATE ${tables.linkEvents} SET eff_to = greatest(eff, ${run.now}), ended = ${run.now}
        WHERE type_key = ${typeKey} AND data_key = ${dataKey} AND replaced IS NULL AND eff_to IS NULL
        RETURNING key
      )
      INSERT INTO ${STALE_LINKS} SELECT DISTINCT key FROM ended`);
    load.pending.links ||= rowCount > 0;
  }
}

// src/load/table.ts
init_define_navigator();

// src/load/derive/append.ts
init_define_navigator();
function appendToTimelines({ load, source, feed, table }) {
  const { tables, run } = load;
  const slots = feed.valueSlots;
  const contexts = valueFacts(load).contexts.filter((fact) => fact.slots.some(({ slot }) => slots.includes(slot)));
  const startsKeys = load.shapes.every((shape) => shape.feed === feed.id);
  const paired = sql`
    SELECT ${withSlots(sql`d.key, ${PLACED_EFF} AS eff, c.location`, slots, inRow(sql`d`))},
      ${withSlots(nothing, ["eff", "ver", "present", "key", ...load.valueSlots], named(inRow(sql`c`), was))},
      coalesce(c.present AND c.eff < ${PLACED_EFF}, ${flag(startsKeys)})
        AND (SELECT 1 FROM ${tables.past} p WHERE p.key = d.key AND p.eff_to >= ${PLACED_EFF} LIMIT 1) IS NULL AS appends
    FROM (SELECT * FROM ${table} WHERE ${CHANGES} ORDER BY key COLLATE "C") d LEFT JOIN LATERAL (
      SELECT ctid AS location, * FROM ${tables.current} WHERE key = d.key OFFSET 0
    ) c ON true`;
  const changed = sql`SELECT * FROM paired WHERE appends AND (location IS NULL OR NOT (${sameIn(slots, bare, was)}))`;
  const end = sql`
    INSERT INTO ${tables.past} (eff_to, ended, ${timelineColumns(load)})
    SELECT eff, ${run.now}, ${timelineColumns(load, was)} FROM changed WHERE location IS NOT NULL`;
  const overwrite = sql`
    UPDATE ${tables.current} c SET ${withSlots(sql`ver = ${run.now}`, ["eff", ...slots], assigned(inRow(sql`n`)))}
    FROM changed n WHERE c.ctid = n.location`;
  const start = sql`
    INSERT INTO ${tables.current} (${withSlots(sql`eff, ver, present, key`, slots)})
    SELECT ${withSlots(sql`eff, ${run.now}, true, key`, slots)} FROM changed WHERE location IS NULL`;
  const { dataKey } = source.plan;
  const desc = () => narrowed(load, contexts, {
    rows: sql`changed`,
    typeKeys: contextsWhere(contexts),
    supplier: () => sql`${dataKey}`
  });
  const focal = sql`SELECT key, eff, true AS present FROM changed WHERE location IS NULL`;
  const records = [
    ...contexts.length > 0 ? [[sql`into_desc`, insertDesc(load, contexts, desc())]] : [],
    ...load.state.keepsFocal ? [[sql`into_focal`, insertFocal(load, dataKey, focal)]] : []
  ];
  return withCtes(
    [
      cte(sql`paired`, paired, true),
      cte(sql`deferred`, returning(sql`INSERT INTO ${STALE_TIMELINES} SELECT key, eff FROM paired WHERE NOT appends`)),
      cte(sql`changed`, changed, true),
      cte(sql`ended`, end),
      cte(sql`overwritten`, overwrite),
      when(startsKeys, cte(sql`started`, start)),
      ...records.map(([name, insert]) => cte(name, returning(insert)))
    ],
    sql`
      SELECT ${countOf(sql`deferred`)} AS deferred,
        ${records.length > 0 ? countOf(...records.map(([name]) => name)) : 0} AS written`
  );
}

// src/load/observe/deliver.ts
init_define_navigator();

// src/load/observe/ties.ts
init_define_navigator();
function* collapseTies(delivery) {
  const { feed, table } = delivery;
  const mapped = feed.values.map(({ column }) => column.slot);
  const comparable = (slot) => kindOf(slot) === "text" ? sql`${bare(slot)} COLLATE "C"` : bare(slot);
  const least = (slot) => sql`min(${comparable(slot)})`;
  const conflicts = mapped.map(
    (slot, index) => sql`CASE WHEN ${least(slot)} <> max(${comparable(slot)}) OR count(${bare(slot)}) NOT IN (0, count(*)) THEN ${index} END`
  );
  const set = (slot) => sql`array_agg(DISTINCT ${bare(slot)}[1] COLLATE "C") FILTER (WHERE ${bare(slot)} IS NOT NULL)`;
  const value = only(mapped, least, only(feed.setSlots, set));
  const restored = (slot) => ["text", "targets"].includes(kindOf(slot)) ? sql`${bare(slot)} COLLATE "default"` : bare(slot);
  const answer = yield* query(sql`
    WITH crowded AS (
      DELETE FROM ${table} WHERE ctid = ANY (ARRAY(
        SELECT location FROM (
          SELECT ctid AS location, count(*) OVER (PARTITION BY key COLLATE "C", eff) AS peers FROM ${table}
        ) d WHERE peers > 1))
      RETURNING *
    ),
    collapsed AS MATERIALIZED (
      SELECT ${withSlots(sql`key, eff, max(rank) AS rank, count(*) AS rows`, feed.slots, named(value))},
        array_remove(ARRAY[${join(conflicts, ",\n")}]::integer[], NULL) AS conflicts
      FROM (SELECT *, max(rank) OVER (PARTITION BY key, eff) AS highest FROM crowded) c
      WHERE rank IS NOT DISTINCT FROM highest
      GROUP BY key, eff
    ),
    restored AS (
      INSERT INTO ${table} (${withSlots(DELIVERED_COLUMNS, feed.slots)})
      ${classified(delivery, sql`SELECT ${withSlots(sql`key, eff, rank`, feed.slots, named(restored))} FROM collapsed`, "index")}
    ),
    tied AS (SELECT * FROM collapsed WHERE conflicts <> '{}')
    SELECT coalesce(sum(rows), 0)::integer AS rows,
      ARRAY(SELECT DISTINCT unnest(conflicts) FROM tied ORDER BY 1) AS columns,
      ${sampleOf(sql`SELECT key FROM tied`)} AS sample
    FROM tied`);
  const found = onlyRow(answer);
  if (found.rows === 0) return;
  const values = found.columns.map((index) => feed.values[index]);
  throw tieRefusal(delivery, values, found.rows, found.sample);
}
function tieRefusal({ load, source, feed }, values, rows, keys) {
  const { plan, terms, key } = source;
  const term = (name) => termNamed(terms, name)?.converted;
  const clock = term(clockTerm(feed));
  const rank = term("rank");
  const instant = join([sql`key`, when(clock, sql`eff`), when(rank, sql`rank`)]);
  const columns = [
    sql`${key} AS key`,
    when(clock, sql`${clock} AS eff`),
    when(rank, sql`${rank} AS rank`),
    sql`ROW(${join(values.map(({ column }) => term(column.slot)))}) AS value`
  ];
  const ids = values.map(({ column }) => column.id);
  const clockAdvice = clock ? "" : "All rows have the load's time. If a column says when each became true, make it the entity_effective_timestamp_expression. ";
  return refusalFor(load.run.options, {
    place: { kind: "mapped-column", entity: plan.entity, table: plan.index, column: ids[0] },
    message: `${counted(rows, "row")} of ${plan.label} share a key and a time but disagree on ${ids.map((id) => `'${id}'`).join(", ")}`,
    help: rank ? "Their tie_breaker is equal too. Use one that tells them apart, or remove the wrong rows." : `${clockAdvice}Give the table a tie_breaker (a number or a time; the highest wins), or remove the wrong rows.`,
    keys,
    query: sql`
      SELECT ${instant} FROM (
        ${selectFrom(plan, columns)}
      ) r GROUP BY ${instant} HAVING count(DISTINCT value) > 1`
  });
}

// src/load/observe/validity.ts
init_define_navigator();
var MAX_KEY_BYTES = 1e3;
function rowsWhere({ plan, terms }, value, condition, feed) {
  const filter = feed && termNamed(terms, filterTerm(feed))?.converted;
  const columns = [sql`${value} AS dmdl_value`, when(filter, sql`${filter} AS dmdl_passes`), sql`*`];
  return sql`
    SELECT * FROM (
      ${selectFrom(plan, columns)}
    ) r WHERE ${when(filter, sql`dmdl_passes AND`)} ${condition}`;
}
function* refuseBadKeys({ run }, source, bad, keys) {
  const { plan, key } = source;
  if (bad.missing > 0) {
    throw refusalFor(run.options, {
      place: placeOf(plan, "key"),
      message: `In ${counted(bad.missing, "row")} of ${plan.label}, the key of ${plan.entity} is NULL`,
      help: "Give those rows a key, or leave them out with the table's `where`.",
      query: rowsWhere(source, key, sql`dmdl_value IS NULL`)
    });
  }
  if (bad.long > 0) {
    throw refusalFor(run.options, {
      place: placeOf(plan, "key"),
      message: `In ${counted(bad.long, "row")} of ${plan.label}, the key of ${plan.entity} is over 1,000 bytes`,
      help: "Use a shorter key, such as md5() of this one.",
      keys: yield* readSample(sql`SELECT key FROM (${keys}) k WHERE octet_length(key) > ${MAX_KEY_BYTES}`),
      query: rowsWhere(source, key, sql`octet_length(dmdl_value) > ${MAX_KEY_BYTES}`)
    });
  }
}
function* refuseUndated({ run }, source, feed, count, rows) {
  if (count === 0) return;
  const { plan, terms } = source;
  const { place, label } = ofFeed(plan, feed, "clock");
  const clock = termNamed(terms, clockTerm(feed))?.converted;
  throw refusalFor(run.options, {
    place,
    message: `In ${counted(count, "row")} of ${plan.label}, ${label} is NULL`,
    help: "Give those rows a time, such as with coalesce(updated_at, created_at), or leave them out with `where`.",
    keys: yield* readSample(sql`SELECT key FROM ${rows} WHERE eff IS NULL`),
    query: rowsWhere(source, clock, sql`dmdl_value IS NULL`, feed)
  });
}

// src/load/observe/deliver.ts
var LOOKUPS_PER_PAGE = 3;
function* deliver(load, source, feed) {
  const { rowsRead } = source.summary;
  if (rowsRead === 0) return void 0;
  const method = rowsRead > (load.stored.pages + 1) * LOOKUPS_PER_PAGE ? "hash" : "index";
  const inParallel = method === "hash" && rowsRead >= PARALLEL_ROWS;
  const delivery = { load, source, feed, table: inParallel ? DELIVERED_IN_PARALLEL : DELIVERED };
  const { table } = delivery;
  const found = news(delivery, feedRows(load, source, feed), method);
  const fill = inParallel ? createdInParallel(table, found) : sql`
        TRUNCATE ${table};
        ${insertInto(delivery, found)}`;
  if (method === "hash" && !load.stored.isEmpty) notePath(load.summary, "hash-compare");
  let { rowCount } = yield* method === "hash" ? byScan(fill) : query(fill);
  if (isDatedSnapshot(delivery)) {
    notePath(load.summary, "dated-snapshot");
    if (feed.slots.length > 0) rowCount += (yield* byScan(keysThatLostTheirNewest(delivery))).rowCount;
  }
  if (rowCount === 0) return void 0;
  const census = yield* survey(delivery);
  if (hasOneRowPerKey(load, source)) {
    notePath(load.summary, "unique-key");
    return { ...delivery, ...census, hasSeveralInstants: false };
  }
  if (census.incomplete > 0) yield* byScan(refetch(delivery));
  const { hasTies, hasSeveralInstants } = yield* findCrowds(delivery);
  if (hasTies) yield* collapseTies(delivery);
  return { ...delivery, ...hasTies || census.incomplete > 0 ? yield* survey(delivery) : census, hasSeveralInstants };
}
function insertInto({ table, feed }, rows) {
  return sql`
    INSERT INTO ${table} (${withSlots(DELIVERED_COLUMNS, feed.slots)})
    ${rows}`;
}
function* findCrowds({ table }) {
  const { isSpread } = yield* queryRow(sql`
    SELECT bool_or(is_spread) AS "isSpread"
    FROM (SELECT min(eff) < max(eff) AS is_spread FROM ${table} GROUP BY key HAVING count(*) > 1) k`);
  if (!isSpread) return { hasTies: isSpread !== null, hasSeveralInstants: false };
  const ties = yield* query(sql`SELECT FROM ${table} GROUP BY key, eff HAVING count(*) > 1 LIMIT 1`);
  return { hasTies: ties.rowCount > 0, hasSeveralInstants: true };
}
function keysThatLostTheirNewest({ load, source, feed, table }) {
  return sql`
    INSERT INTO ${table} (key, eff, newest_eff)
    SELECT s.key, s.eff, o.eff FROM (
      SELECT key, max(eff) AS eff FROM (
        ${feedRows(load, source, feed)}
      ) s GROUP BY key
    ) s JOIN ${load.tables.newest} o ON o.key = s.key AND o.feed = ${feed.id} AND s.eff < o.eff`;
}
function isIncomplete({ feed }) {
  return sql`newest_eff IS NOT NULL ${when(feed.clock !== "load", sql`AND eff <= newest_eff`)}`;
}
function* survey(delivery) {
  const { load, source, feed, table } = delivery;
  const count = (condition) => sql`(count(*) FILTER (WHERE ${condition}))::integer`;
  const census = yield* queryRow(sql`
    SELECT
      ${count(sql`key IS NULL`)} AS missing,
      ${count(sql`octet_length(key) > ${MAX_KEY_BYTES}`)} AS long,
      ${count(sql`eff IS NULL`)} AS undated,
      ${count(isIncomplete(delivery))} AS incomplete,
      ${count(sql`step = 'repeat'`)} AS repeats,
      ${count(ADVANCES)} AS advances,
      ${count(CHANGES)} AS changes,
      ${count(sql`step = 'add'`)} AS additions,
      ${count(sql`step = 'correct'`)} AS corrections,
      ${count(sql`step = 'merge'`)} AS merges,
      ${count(sql`relinks`)} AS relinks
    FROM ${table}`);
  yield* refuseBadKeys(load, source, census, sql`SELECT key FROM ${table}`);
  yield* refuseUndated(load, source, feed, census.undated, table);
  return census;
}
function refetch(delivery) {
  const { load, source, feed, table } = delivery;
  const keys = sql`SELECT key FROM ${table} WHERE ${isIncomplete(delivery)}`;
  const rows = sql`
    SELECT * FROM (
      ${feedRows(load, source, feed)}
    ) f WHERE key IN (${keys})
    OFFSET 0`;
  return sql`
    WITH dmdl_dropped AS (DELETE FROM ${table} WHERE key IN (${keys}))
    ${insertInto(delivery, classified(delivery, rows, "index"))}`;
}

// src/load/observe/merge.ts
init_define_navigator();

// src/load/observe/placement.ts
init_define_navigator();
function placeSnapshot({ run }, feed, shapes) {
  const latest = (condition, window) => sql`max(eff) FILTER (WHERE ${condition}) OVER ${window}`;
  const isClosed = (window) => sql`${latest(sql`shape < 0`, window)} >= coalesce(${latest(sql`shape > 0`, window)}, '-infinity')`;
  const placed = sql`
    CASE
      WHEN eff < last_offered THEN eff
      WHEN is_closed THEN greatest(eff, ${run.now})
      ELSE greatest(eff, last_open)
    END`;
  return sql`
    SELECT ${withSlots(sql`key, ${feed.id} AS feed, ${feed.shape} AS shape, ${placed} AS eff, NULL::numeric AS rank`, feed.slots)}
    FROM (
      SELECT *,
        ${latest(sql`shape IS NULL`, sql`ever`)} AS last_offered,
        ${latest(sql`shape > 0`, sql`ever`)} AS last_open,
        ${isClosed(sql`ever`)} AS is_closed,
        ${isClosed(sql`so_far`)} AS was_closed
      FROM (
        SELECT ${withSlots(sql`key, eff, NULL::integer AS shape`, feed.slots)} FROM offered
        UNION ALL
        SELECT ${withSlots(sql`key, eff, shape`, feed.slots, nullOf)} FROM stored
        WHERE ${isIn(sql`shape`, shapes)} AND NOT is_withdrawn
      ) instants
      WINDOW ever AS (PARTITION BY key COLLATE "C"), so_far AS (ever ORDER BY eff)
    ) instants
    WHERE shape IS NULL AND (eff = last_offered OR eff >= ${run.now} OR was_closed IS NOT TRUE)`;
}

// src/load/observe/merge.ts
function* mergeDelivered(delivery) {
  const { load, source, feed, table } = delivery;
  const { dataKey } = source.plan;
  const rows = sql`
    SELECT ${withSlots(sql`key, ${feed.id} AS feed, ${feed.shape} AS shape, eff, ${rankOf(delivery)} AS rank`, feed.slots)}
    FROM ${table} d ${when(!delivery.hasSeveralInstants, sql`WHERE step = 'merge'`)}`;
  const offer = { rows, slots: feed.slots, isSettled: isSettled(delivery, inRow(sql`n`), inRow(sql`o`)) };
  if (feed.strategy !== "FULL") return yield* merge(load, source, { ...offer, feeds: [feed.id] });
  const related = relatedShapes(load, feed, dataKey);
  const placed = placeSnapshot(load, feed, [...related, closingShape(dataKey)]);
  yield* merge(load, source, { ...offer, feeds: feedsEverOf(load, dataKey), withdraws: related, placed });
}
function* merge(load, source, offer) {
  notePath(load.summary, "merge");
  const answer = yield* byIndex(
    load.stored.isEmpty ? intoEmpty(load, offer) : intoStored(load, offer)
  );
  const { changes, corrections } = onlyRow(answer);
  source.summary.corrections += corrections;
  if (changes === 0) return;
  load.pending.changed = true;
  load.pending.timeline = true;
  load.pending.links ||= load.relationships.length > 0;
}
function intoEmpty({ tables, run }, { rows, slots }) {
  const insert = (table, condition) => sql`
    INSERT INTO ${table} (${withSlots(sql`eff, ver, feed, shape, key, rank`, slots)})
    SELECT ${withSlots(sql`eff, ${run.now}, feed, shape, key, rank`, slots)} FROM elected WHERE ${condition}`;
  const elected = sql`
    SELECT *, lead(eff) OVER (PARTITION BY key COLLATE "C" ORDER BY eff) IS NULL AS is_newest
    FROM (${rows}) offered`;
  return withCtes(
    [
      cte(sql`elected`, elected, true),
      cte(sql`into_newest`, insert(tables.newest, sql`is_newest`)),
      cte(sql`into_earlier`, insert(tables.earlier, sql`NOT is_newest`))
    ],
    sql`SELECT 1 AS changes, 0 AS corrections`
  );
}
function intoStored(load, offer) {
  const { tables, run, observedSlots: slots } = load;
  const offered = inRow(sql`n`);
  const fresh = prefixed("new");
  const paired = sql`
    SELECT o.*, ${withSlots(nothing, ["key", "feed", "shape", "eff", "rank", ...offer.slots], named(offered, fresh))},
      n.key IS NOT NULL AND (o.key IS NULL OR NOT (${offer.isSettled})) AS is_news
    FROM ${offer.placed ? sql`placed` : sql`offered`} n
    FULL JOIN stored o ON o.key = n.key AND o.eff = n.eff AND o.shape = n.shape`;
  const outcome = sql`
    SELECT location, in_newest, is_last, is_withdrawn OR is_news AS is_retracted, ${observationColumns(load)}
    FROM paired WHERE location IS NOT NULL
    UNION ALL
    SELECT NULL, NULL, true, false,
      ${withSlots(sql`new_eff, ${run.now}, new_feed, new_shape, new_key, new_rank, NULL, NULL`, slots, only(offer.slots, fresh))}
    FROM paired WHERE is_news`;
  const moving = sql`
    SELECT * FROM (
      SELECT *,
        row_number() OVER (PARTITION BY key COLLATE "C", feed ORDER BY is_retracted, eff DESC, ver DESC) = 1
          AND NOT is_retracted AS is_newest,
        bool_or(is_retracted) OVER (PARTITION BY key COLLATE "C", in_newest, location) AS is_split
      FROM outcome
    ) o
    WHERE location IS NULL OR is_split OR (is_last AND in_newest <> is_newest)`;
  const remove = (table, condition) => sql`DELETE FROM ${table} WHERE ctid = ANY (ARRAY(SELECT location FROM moving WHERE ${condition}))`;
  const values = observationColumns(
    load,
    only(["repeat_effs", "repeat_vers"], (name) => sql`CASE WHEN NOT is_split THEN ${bare(name)} END`, bare)
  );
  const touched = sql`SELECT key, min(eff) FROM moving WHERE location IS NULL OR is_retracted GROUP BY key`;
  const differs = sql`NOT (${sameIn(offer.slots, bare, fresh)})`;
  return withCtes(
    [
      cte(sql`offered`, offer.rows, true),
      cte(sql`stored`, storedInstants(load, offer), true),
      offer.placed ? cte(sql`placed`, offer.placed) : nothing,
      cte(sql`paired`, paired, true),
      cte(sql`outcome`, outcome),
      cte(sql`moving`, moving, true),
      cte(sql`out_of_newest`, remove(tables.newest, sql`in_newest`)),
      cte(sql`out_of_earlier`, remove(tables.earlier, sql`NOT in_newest`)),
      cte(
        sql`into_newest`,
        sql`
          INSERT INTO ${tables.newest} (${observationColumns(load)})
          SELECT ${values} FROM moving WHERE is_newest`
      ),
      cte(
        sql`into_earlier`,
        sql`
          INSERT INTO ${tables.earlier} (replaced, ${observationColumns(load)})
          SELECT CASE WHEN is_retracted THEN ${run.now} END, ${values} FROM moving WHERE NOT is_newest`
      ),
      cte(sql`touched`, sql`INSERT INTO ${STALE_TIMELINES} ${touched} RETURNING key`),
      when(load.relationships.length > 0, cte(sql`relinked`, sql`INSERT INTO ${STALE_LINKS} TABLE touched`))
    ],
    sql`
      SELECT ${countOf(sql`touched`)} AS changes,
        ${countOf(sql`paired WHERE is_news AND location IS NOT NULL AND ${differs}`)} AS corrections`
  );
}
function storedInstants(load, { feeds, withdraws }) {
  const { tables, run } = load;
  const select = (table, inNewest, ...conditions) => sql`
    SELECT ctid AS location, ${inNewest} AS in_newest, ${observationColumns(load)} FROM ${table}
    WHERE ${join([sql`key = k.key`, isIn(sql`feed`, feeds), ...conditions], " AND ")}`;
  const withdrawn = withdraws ? sql`${isIn(sql`shape`, withdraws)} AND eff > ${run.now} AND eff <> ALL (coalesce(still_ahead, '{}'))` : sql`false`;
  const kept = withSlots(
    sql`location, in_newest, feed, shape, o.key, rank, repeat_effs, repeat_vers`,
    load.observedSlots
  );
  return sql`
    SELECT *, eff = last_eff AS is_last, ${withdrawn} AS is_withdrawn
    FROM (
      SELECT ${kept}, still_ahead,
        eff AS last_eff, unnest(repeat_effs || eff) AS eff, unnest(repeat_vers || ver) AS ver
      FROM (
        SELECT key, min(eff) AS since, array_agg(eff) FILTER (WHERE eff > ${run.now}) AS still_ahead
        FROM offered GROUP BY key
      ) k CROSS JOIN LATERAL (
        ${select(tables.newest, sql`true`)}
        UNION ALL
        ${select(tables.earlier, sql`false`, sql`replaced IS NULL`, when(!withdraws, sql`eff >= k.since`))}
        OFFSET 0
      ) o
    ) o`;
}

// src/load/observe/pairs.ts
init_define_navigator();
var COLUMNS = sql`type_key, data_key, key, target, eff, ver`;
function* observePairs(load, source, link) {
  const { dataKey, table } = source.plan;
  const { typeKey } = link.layout;
  const pairs = {
    load,
    dataKey,
    closes: table.onMissing === "close",
    ours: sql`type_key = ${typeKey} AND data_key = ${dataKey} AND replaced IS NULL`,
    owner: sql`${typeKey}, ${dataKey}`
  };
  const rows = sql`
    SELECT * FROM (
      ${pairRows(load, source, link)}
    ) p WHERE NOT ${isErased(load.run, load.entity.id, sql`key`)}`;
  if (load.stored.isEmpty) {
    yield* query(sql`
      INSERT INTO ${load.tables.linkEvents} (${COLUMNS})
      SELECT ${pairs.owner}, key, target, min(eff), ${load.run.now} FROM (
        ${rows}
      ) s ${when(link.mode === "add", sql`WHERE target IS NOT NULL`)}
      GROUP BY key, target`);
    return;
  }
  const { rowCount } = yield* byScan(sql`
    CREATE TABLE IF NOT EXISTS ${PAIRS} (key text, target text, eff timestamp) ON COMMIT DROP;
    TRUNCATE ${PAIRS};
    INSERT INTO ${PAIRS}
    ${link.mode === "add" ? uncovered(pairs, rows) : changedKeys(pairs, rows)}`);
  if (rowCount === 0) return;
  let changes = 0;
  if (link.mode === "snapshot") {
    yield* byScan(sql`
      INSERT INTO ${PAIRS} SELECT key, target, eff FROM (
        ${rows}
      ) s WHERE key IN (SELECT key FROM ${PAIRS})`);
    changes += yield* changesOf(withdraw(pairs));
  }
  changes += yield* changesOf(link.mode === "add" ? add(pairs) : replaceSets(pairs));
  load.pending.links ||= changes > 0;
}
function* changesOf(statement) {
  return (yield* byIndex(statement)).rowCount;
}
function uncovered({ load, ours }, rows) {
  return sql`
    SELECT key, target, min(eff) FROM (
      ${rows}
    ) s
    WHERE target IS NOT NULL AND NOT EXISTS (
      SELECT FROM ${load.tables.linkEvents} p
      WHERE ${ours} AND eff_to IS NULL AND p.key = s.key AND p.target = s.target AND p.eff <= s.eff)
    GROUP BY key, target`;
}
function changedKeys({ load, ours }, rows) {
  const { linkEvents } = load.tables;
  return sql`
    SELECT coalesce(s.key, p.key), NULL::text, NULL::timestamp FROM (
      ${rows}
    ) s FULL JOIN (SELECT key, target FROM ${linkEvents} WHERE ${ours} AND eff_to IS NULL) p
      ON p.key = s.key AND coalesce(p.target, '') = coalesce(s.target, '') AND (p.target IS NULL) = (s.target IS NULL)
    WHERE s.key IS NULL OR p.key IS NULL
    UNION
    SELECT key, NULL, NULL FROM ${linkEvents} WHERE ${ours} AND greatest(eff, eff_to) > ${load.run.now}`;
}
function periodsOfChanged({ load, closes, ours }) {
  return sql`
    SELECT p.*, k.still_ahead FROM (
      SELECT key, coalesce(array_agg(eff) FILTER (WHERE eff > ${load.run.now}), '{}') AS still_ahead
      FROM ${PAIRS} GROUP BY key ${when(!closes, sql`HAVING count(eff) > 0`)}
    ) k CROSS JOIN LATERAL (
      SELECT ctid AS location, * FROM ${load.tables.linkEvents} WHERE key = k.key AND ${ours} OFFSET 0
    ) p`;
}
function withdraw(pairs) {
  const { tables, run } = pairs.load;
  const isGone = (time) => sql`(${time} > ${run.now} AND ${time} <> ALL (still_ahead))`;
  return sql`
    WITH withdrawn AS MATERIALIZED (
      SELECT *, ${isGone(sql`eff`)} AS never_started FROM (
        ${periodsOfChanged(pairs)}
      ) p WHERE ${isGone(sql`eff`)} OR ${isGone(sql`eff_to`)}
    ),
    replaced AS (
      UPDATE ${tables.linkEvents} SET replaced = ${run.now} WHERE ctid = ANY (ARRAY(SELECT location FROM withdrawn))
    ),
    reopened AS (
      INSERT INTO ${tables.linkEvents} (${COLUMNS})
      SELECT ${pairs.owner}, key, target, eff, ${run.now} FROM withdrawn WHERE NOT never_started
    )
    INSERT INTO ${STALE_LINKS} SELECT key FROM withdrawn`;
}
function returnedAt({ load, dataKey }) {
  if (!tableState(load, dataKey).hasClosed) return sql`NULL::timestamp`;
  const select = (table) => sql`SELECT shape, eff, coalesce(repeat_vers[1], ver) AS ver FROM ${table} WHERE key = t.key AND feed = ${dataKey}`;
  const wasNotWithdrawn = sql`(replaced IS NULL OR eff <= replaced)`;
  return sql`
    (SELECT min(ver) FILTER (WHERE ver > closed AND eff > closed) FROM (
      SELECT eff, ver, max(ver) FILTER (WHERE shape < 0) OVER () AS closed FROM (
        ${select(load.tables.newest)}
        UNION ALL
        ${select(load.tables.earlier)} AND ${wasNotWithdrawn}
      ) o
    ) o)`;
}
function replaceSets(pairs) {
  const { tables, run } = pairs.load;
  return sql`
    WITH targets AS (
      SELECT key, target, min(offered) AS offered, array_agg(location) FILTER (WHERE is_open) AS open_rows,
        max(changed) FILTER (WHERE target IS NOT NULL) AS changed
      FROM (
        SELECT key, target, eff AS offered, NULL::tid AS location, false AS is_open, NULL::timestamp AS changed
        FROM ${PAIRS} WHERE eff IS NOT NULL
        UNION ALL
        SELECT key, target, NULL, location, eff_to IS NULL, greatest(eff, eff_to) FROM (
          ${periodsOfChanged(pairs)}
        ) p
      ) t
      GROUP BY key, target
    ),
    dated AS MATERIALIZED (
      SELECT *,
        greatest(max(changed) OVER whole_key, CASE WHEN offered IS NULL OR open_rows IS NULL THEN ${returnedAt(pairs)} END) AS earliest,
        min(offered) FILTER (WHERE open_rows IS NULL) OVER whole_key AS first_new
      FROM targets t WINDOW whole_key AS (PARTITION BY key COLLATE "C")
    ),
    started AS (
      INSERT INTO ${tables.linkEvents} (${COLUMNS})
      SELECT ${pairs.owner}, key, target, greatest(offered, earliest), ${run.now}
      FROM dated WHERE offered IS NOT NULL AND open_rows IS NULL
      RETURNING key
    ),
    ended AS (
      UPDATE ${tables.linkEvents} p SET eff_to = g.eff_to, ended = ${run.now}
      FROM (
        SELECT unnest(open_rows) AS location, greatest(coalesce(first_new, ${run.now}), earliest) AS eff_to
        FROM dated WHERE offered IS NULL
      ) g
      WHERE p.ctid = g.location
      RETURNING key
    )
    INSERT INTO ${STALE_LINKS} TABLE started UNION TABLE ended`;
}
function add({ load, owner }) {
  return sql`
    INSERT INTO ${load.tables.linkEvents} (${COLUMNS}) SELECT ${owner}, key, target, eff, ${load.run.now} FROM ${PAIRS};
    INSERT INTO ${STALE_LINKS} SELECT DISTINCT key FROM ${PAIRS}`;
}

// src/load/observe/vanished.ts
init_define_navigator();
var MASS_CLOSE_KEYS = 10;
function openKeys({ tables }, { plan }) {
  return sql`SELECT key FROM ${tables.newest} o WHERE feed = ${plan.dataKey} AND shape > 0`;
}
function* countOpenKeys(load, source) {
  const { count } = yield* queryRow(sql`SELECT count(*) FROM (${openKeys(load, source)}) k`);
  return Number(count);
}
function* handleVanished(load, source, open) {
  const { plan, summary } = source;
  const fewestVanished = Math.max(0, open.after - summary.rowsRead);
  if (plan.table.onMissing === "keep") {
    summary.vanished = fewestVanished;
    return open.after;
  }
  const isCountExact = hasOneRowPerKey(load, source) && !load.run.erasures.has(plan.entity);
  if (open.before === 0 || isCountExact && fewestVanished === 0) return open.after;
  const { rowCount: closed } = yield* findVanished(
    source,
    sql`${openKeys(load, source)} AND NOT ${isDelivered(load, source, plan.feeds[0])}`
  );
  if (closed === 0) return open.after;
  yield* refuseMassClose(load, source, closed, open.before);
  summary.closed = closed;
  tableState(load, plan.dataKey).hasClosed = true;
  const feeds = feedsEverOf(load, plan.dataKey);
  yield* merge(load, source, {
    rows: sql`
      SELECT d.key, o.feed, ${closingShape(plan.dataKey)} AS shape, ${load.run.now} AS eff, NULL::numeric AS rank
      FROM ${VANISHED} d CROSS JOIN LATERAL (
        SELECT feed FROM ${load.tables.newest} WHERE key = d.key AND ${isIn(sql`feed`, feeds)} OFFSET 0
      ) o`,
    slots: [],
    feeds,
    withdraws: load.shapes.filter(({ dataKey }) => dataKey === plan.dataKey).map(({ shape }) => shape),
    isSettled: sql`true`
  });
  return open.after - closed;
}
function* refuseMassClose({ run }, { plan }, closing, open) {
  const isMass = closing === open || closing > open / 2 && closing > MASS_CLOSE_KEYS;
  if (!isMass || run.options.allowMassClose) return;
  const sample = yield* readSample(sql`SELECT key FROM ${VANISHED}`);
  throw refusalFor(run.options, {
    place: placeOf(plan, "onMissing"),
    message: `${plan.label} has lost ${figure(closing)} of its ${counted(open, "key")}, and the load would close them in ${plan.entity}`,
    help: "Check that the table was delivered whole. If they really are gone, run again with --allow-mass-close.",
    keys: sample,
    query: selectFrom(plan, [sql`count(*)`])
  });
}
function* withdrawRejected(load, source, feed) {
  const { dataKey, feeds } = source.plan;
  const withdraws = relatedShapes(load, feed, dataKey);
  const ahead = sql`
    SELECT DISTINCT key FROM ${load.tables.newest} o WHERE ${isIn(sql`shape`, withdraws)} AND eff > ${load.run.now}`;
  if ((yield* query(sql`SELECT WHERE EXISTS (${ahead})`)).rowCount === 0) return;
  yield* findVanished(
    source,
    sql`${ahead} AND ${isDelivered(load, source, feeds[0])} AND NOT ${isDelivered(load, source, feed)}`
  );
  yield* merge(load, source, {
    rows: sql`SELECT key, 0 AS feed, 0 AS shape, NULL::timestamp AS eff, NULL::numeric AS rank FROM ${VANISHED}`,
    placed: sql`SELECT * FROM offered WHERE false`,
    slots: [],
    feeds: feedsEverOf(load, dataKey),
    withdraws,
    isSettled: sql`true`
  });
}
function findVanished({ summary }, keys) {
  return byScan(refill(VANISHED, sql`key varchar`, keys, summary.rowsRead));
}
function isDelivered(load, source, feed) {
  return sql`
    EXISTS (
      SELECT FROM (
        ${selectRows(load, source, feed, sql``, [])}
      ) s WHERE s.key = o.key
    )`;
}

// src/load/source/rekey.ts
init_define_navigator();
import { isDeepStrictEqual } from "node:util";
var OLD_PART = "old_part";
function oldKeyOf({ stored }, { dataKey, table }) {
  const { key, formerKey } = stored.state.tables[dataKey] ?? {};
  return stored.isEmpty ? void 0 : [key, formerKey].find((old) => old && !isDeepStrictEqual(old, table.key));
}
function* oldKeyTerms(load, plan) {
  const key = oldKeyOf(load, plan);
  return key ? yield* formerKeyTerms(plan, key, OLD_PART) : [];
}
function* formerKeyTerms(plan, key, prefix) {
  const terms = keyTerms(plan, key, prefix);
  return (yield* attempt(describeTerms(plan, terms), plan.profile)) instanceof StatementFailure ? [] : terms;
}
function formerKeyParts({ terms }, prefix) {
  return terms.filter(({ name }) => name.startsWith(prefix)).map((part) => ({ ...part, converted: sql`r.${identifier(part.name)}` }));
}
function* acceptKey(load, source) {
  const { dataKey, table } = source.plan;
  const state = tableState(load, dataKey);
  const old = oldKeyOf(load, source.plan);
  if (!old) {
    state.key = table.key;
    return;
  }
  const isNew = !isDeepStrictEqual(state.key, table.key);
  const isUntried = isNew && !isDeepStrictEqual(state.formerKey, table.key);
  const parts = source.terms.filter(({ name }) => name.startsWith(OLD_PART));
  const oldKey = keyOf(old.kind, formerKeyParts(source, OLD_PART));
  if (parts.length > 0) yield* refuseDoubled(load, source, old, differing(load, source, old, oldKey, isUntried), parts);
  else if (isNew) yield* refuseDoubled(load, source, old, strangers(load, source), parts);
  if (!isNew || source.summary.rowsRead === 0 || load.run.options.batch) return;
  state.key = table.key;
  if (isDeepStrictEqual(state.formerKey, table.key)) state.formerKey = void 0;
  if (parts.length > 0 && (yield* hasUnseenKeys(load, source))) state.formerKey ??= old;
}
function* refuseDoubled(load, source, old, doubled, parts) {
  const { plan } = source;
  const answer = yield* byScan(sql`
    WITH doubled AS MATERIALIZED (
      ${doubled}
    )
    SELECT count(*)::integer, ${sampleOf(sql`TABLE doubled`)} AS sample FROM doubled`);
  const { count, sample } = onlyRow(answer);
  if (count === 0) return;
  const keys = [
    sql`${source.key} AS new_key`,
    ...parts.length > 0 ? [sql`${keyOf(old.kind, parts)} AS old_key`] : []
  ];
  throw refusalFor(load.run.options, {
    place: placeOf(plan, "key"),
    message: `The key of ${plan.label} has changed, and ${counted(count, "row")} would become new instances of ${plan.entity} beside the stored ones`,
    help: `Go back to the key ${old.parts.join(", ")}, or archive the stored rows with \`dmdl generate migration --rebuild ${plan.entity}\` and deploy.`,
    keys: sample,
    query: selectFrom(plan, [join(keys)])
  });
}
function differing(load, source, old, oldKey, isUntried) {
  const { idfr, keyColumn, identifierColumn, newest } = load.tables;
  const owner = sql`(SELECT ${keyColumn} FROM ${idfr} WHERE ${identifierColumn} = s.old_key)`;
  const instance = old.kind === "identifiers" ? sql`coalesce(${owner}, old_key)` : sql`old_key`;
  return sql`
    SELECT key FROM (
      ${selectRows(load, source, source.plan.feeds[0], sql`${oldKey} AS old_key`, [])}
    ) s
    WHERE key <> ${instance} ${when(!isUntried, sql`AND EXISTS (SELECT FROM ${newest} o WHERE o.key = ${instance})`)}`;
}
function* hasUnseenKeys(load, source) {
  const { rowCount } = yield* byScan(sql`
    SELECT FROM (
      SELECT key::text FROM ${load.tables.newest} WHERE feed = ${source.plan.dataKey}
      EXCEPT
      SELECT key FROM (
        ${selectRows(load, source, source.plan.feeds[0], sql``, [])}
      ) s
    ) unseen LIMIT 1`);
  return rowCount > 0;
}
function strangers(load, source) {
  return sql`
    SELECT key FROM (
      SELECT s.key, o.key IS NULL AS is_new, bool_or(s.key IS NULL) OVER () AS some_vanished
      FROM (
        ${selectRows(load, source, source.plan.feeds[0], sql``, [])}
      ) s
      FULL JOIN (SELECT key FROM ${load.tables.newest} WHERE feed = ${source.plan.dataKey} AND shape > 0) o
        ON o.key = s.key
    ) k
    WHERE is_new AND some_vanished`;
}

// src/load/table.ts
function* observeTable(load, source) {
  const { dataKey, table, feeds, links } = source.plan;
  yield* acceptKey(load, source);
  tableState(load, dataKey).tieBreaker = table.tieBreaker;
  const isSnapshot = table.strategy === "FULL";
  const { [dataKey]: counted2, ...otherCounts } = load.state.keyCounts ?? {};
  const before = isSnapshot && !load.stored.isEmpty ? counted2 ?? (yield* countOpenKeys(load, source)) : 0;
  let after = before;
  for (const feed of feeds) {
    if (feed.where && feed.strategy === "FULL" && !load.stored.isEmpty) yield* withdrawRejected(load, source, feed);
    const delivered = yield* deliver(load, source, feed);
    if (!delivered) continue;
    yield* store(delivered);
    if (delivered.hasSeveralInstants && feed.strategy === "FULL" && load.pending.changed) {
      tableState(load, dataKey).hasDatedRows = true;
    }
    if (!isSnapshot || feed.position > 0) continue;
    const isMerged = delivered.hasSeveralInstants || delivered.merges > 0;
    after = isMerged ? yield* countOpenKeys(load, source) : before + delivered.additions;
  }
  const left = isSnapshot ? { [dataKey]: yield* handleVanished(load, source, { before, after }) } : {};
  load.state.keyCounts = { ...otherCounts, ...left };
  for (const link of links) if (link.mode !== "set") yield* observePairs(load, source, link);
}
function* store(delivered) {
  const { load, source, hasSeveralInstants } = delivered;
  if (!hasSeveralInstants) {
    if (delivered.repeats > 0) {
      notePath(load.summary, "repeat");
      yield* byIndex(repeatNewest(delivered));
    }
    if (delivered.advances > 0) {
      notePath(load.summary, "advance");
      yield* byIndex(advanceNewest(delivered));
      source.summary.corrections += delivered.corrections;
      load.pending.changed = true;
    }
    if (!load.stored.isEmpty) yield* followUp(delivered);
  }
  if (hasSeveralInstants || delivered.merges > 0) yield* mergeDelivered(delivered);
}
function* followUp(delivered) {
  const { load, feed, table, advances, changes, repeats, relinks } = delivered;
  const { pending, summary } = load;
  if (advances + repeats === 0) return;
  const contested = isContested(load, feed);
  const stored = contested ? sql`(${ADVANCES} OR step = 'repeat')` : ADVANCES;
  if (contested) {
    yield* query(sql`INSERT INTO ${STALE_TIMELINES} SELECT key, ${PLACED_EFF} FROM ${table} d WHERE ${stored}`);
    pending.timeline = true;
    pending.changed = true;
  } else if (changes > 0) {
    const answer = yield* byIndex(appendToTimelines(delivered));
    const { deferred, written } = onlyRow(answer);
    if (deferred < changes) notePath(summary, "append");
    pending.timeline ||= deferred > 0;
    summary.rowsWritten += written;
  }
  if (feed.setSlots.length > 0 && (contested || relinks > 0)) {
    yield* query(
      sql`INSERT INTO ${STALE_LINKS} SELECT key FROM ${table} WHERE ${stored} AND ${contested ? sql`true` : sql`relinks`}`
    );
    pending.links = true;
  }
}

// src/load/entity.ts
var ANALYZE_ROWS = 1e3;
function* loadEntity(load, sources, indexes) {
  const { run, stored, pending } = load;
  if (!stored.isEmpty) yield* ensureIndexes(load, indexes, "rows");
  yield* retirePairs(load);
  for (const source of sources) {
    yield { kind: "progress", ...load.progress, table: source.plan.label };
    yield* blaming(run.options, source, observeTable(load, source));
  }
  const derivation = derivationOf(load);
  if (!stored.isEmpty) {
    yield* markOutdated(load, derivation);
    if (pending.timeline) yield* ensureIndexes(load, indexes, "repairs");
    yield* deriveStale(load);
  } else if (pending.changed) {
    yield* deriveFirst(load);
    yield* ensureIndexes(load, indexes, "rows");
    if (load.summary.rowsWritten >= ANALYZE_ROWS) yield* query(analyzeAfterFirstLoad(load));
  }
  const removed = Object.keys(load.state.derivation).map((key) => [key, "removed"]);
  load.state.derivation = { ...Object.fromEntries(removed), ...derivation.values, ...derivation.links };
  yield* runDataTests(load, sources);
  const saving = join([saveShapes(run, load), saveState(load)], "\n");
  if (String(saving) !== "") yield* query(saving);
}
function* deriveFirst(load) {
  const [table] = load.sources;
  const [feed] = table?.feeds ?? [];
  const isDirect = table && feed && load.shapes.length === 1 && !load.pending.timeline;
  if (isDirect) {
    notePath(load.summary, "first-load");
    yield* copyTimelines(load, table, feed);
  } else {
    yield* deriveTimeline(load);
  }
  if (load.relationships.length === 0) return;
  load.pending.links = true;
  if (isDirect && load.state.pairSources.length === 0) yield* copyLinks(load, table);
  else yield* deriveLink(load);
}
function* markOutdated(load, { values, links }) {
  const { pending, tables, stored } = load;
  const hasChanged = (now) => Object.entries(now).some(([key, value]) => (stored.state.derivation[key] ?? value) !== value);
  if (hasChanged(values)) {
    notePath(load.summary, "derive-all");
    yield* query(sql`INSERT INTO ${STALE_TIMELINES} SELECT key, '-infinity' FROM ${tables.newest}`);
    pending.timeline = true;
    pending.changed = true;
  }
  if (hasChanged(links)) {
    yield* query(sql`INSERT INTO ${STALE_LINKS} SELECT key FROM ${tables.newest}`);
    pending.links = true;
  }
}
function* deriveStale(load) {
  const { timeline, links } = load.pending;
  if (timeline) yield* deriveTimeline(load);
  if (links && load.relationships.length > 0) yield* deriveLink(load);
  if (timeline || links) yield* query(sql`TRUNCATE ${STALE_TIMELINES}, ${STALE_LINKS}`);
}
function* deriveTimeline(load) {
  notePath(load.summary, "derive");
  const { rows } = yield* byIndex(deriveTimelines(load));
  load.summary.rowsWritten += rows[0]?.written ?? 0;
}
function* deriveLink(load) {
  const { rows } = yield* byIndex(deriveLinks(load));
  const written = rows[0]?.written ?? 0;
  load.summary.rowsWritten += written;
  load.pending.links = written > 0;
  if (written > 0) yield* byIndex(refreshLinks(load.run.schemas, load.relationships, load.stored.isEmpty));
}

// src/load/source/erased-keys.ts
init_define_navigator();
import { isDeepStrictEqual as isDeepStrictEqual2 } from "node:util";
function otherKeys({ run, entity }, { dataKey, table }) {
  return (run.erasures.get(entity.id)?.keyedBy ?? []).flatMap((keys) => keys[dataKey] ?? []).filter((key) => !isDeepStrictEqual2(key, table.key)).map((key, index) => ({ key, prefix: `erased_${index}_part` }));
}
function hasErasedUnderOtherKeys(load) {
  return load.sources.some((plan) => otherKeys(load, plan).length > 0);
}
function* erasedKeyTerms(load, plan) {
  const terms = [];
  for (const { key, prefix } of otherKeys(load, plan)) terms.push(...yield* formerKeyTerms(plan, key, prefix));
  return terms;
}
function* carryErasures(load, source) {
  const { run, entity } = load;
  for (const { key, prefix } of otherKeys(load, source.plan)) {
    const parts = formerKeyParts(source, prefix);
    if (parts.length === 0) continue;
    const { entityKey, salt } = run.erasures.get(entity.id);
    const underThatKey = sql`keyed_by -> '${source.plan.dataKey}' = ${literal(JSON.stringify(key))}::jsonb`;
    const oldKeys = key.kind === "identifiers" ? parts.map(({ converted }) => converted) : [keyOf(key.kind, parts)];
    yield* query(sql`
      INSERT INTO ${metadataObject(run.schemas, "erasures")} (entity_key, salt, hash)
      SELECT ${entityKey}, ${salt}, ${saltedHash(salt, sql`new_key`)} FROM (
        SELECT unnest(ARRAY[${join(identifiersOf(source))}]) AS new_key FROM (
          ${source.rows}
        ) r WHERE ${join(
      oldKeys.map((old) => isErased(run, entity.id, old, underThatKey)),
      " OR "
    )}
      ) k WHERE new_key IS NOT NULL
      ON CONFLICT DO NOTHING`);
  }
}

// src/load/source/identifiers.ts
init_define_navigator();
function* resolveIdentifiers(load, source) {
  const columns = sql`ids text[], eff timestamp, rows bigint`;
  let { rowCount: left } = yield* query(
    refill(UNRESOLVED, columns, findUnresolved(load, source), source.summary.rowsRead)
  );
  if (left === 0) return;
  const bad = yield* queryRow(sql`
    SELECT
      coalesce(sum(rows) FILTER (WHERE array_remove(ids, NULL) = '{}'), 0)::integer AS missing,
      coalesce(sum(rows) FILTER (
        WHERE EXISTS (SELECT FROM unnest(ids) id WHERE octet_length(id) > ${MAX_KEY_BYTES})), 0)::integer AS long
    FROM ${UNRESOLVED}`);
  yield* refuseBadKeys(load, source, bad, sql`SELECT unnest(ids) AS key FROM ${UNRESOLVED}`);
  while (left > 0) left -= (yield* settle(load, source, matches(load))) || (yield* settle(load, source, founders()));
}
function findUnresolved(load, source) {
  const { run, tables } = load;
  const ids = identifiersOf(source).map((given, index) => ({ given, alias: identifier(`match_${index}`) }));
  const owner = sql`coalesce(${join(ids.map(({ alias }) => sql`${alias}.${tables.keyColumn}`))})`;
  const strays = ids.map(
    ({ given, alias }) => sql`(${given} IS NOT NULL AND ${alias}.${tables.keyColumn} IS DISTINCT FROM ${owner})`
  );
  const joins = ids.map(
    ({ given, alias }) => sql`LEFT JOIN ${tables.idfr} ${alias} ON ${alias}.${tables.identifierColumn} = ${given}`
  );
  const time = timeOf(run, source.plan.feeds[0]);
  return sql`
    SELECT ARRAY[${join(ids.map(({ given }) => given))}] AS ids, coalesce(min(${time}), ${run.now}) AS eff, count(*) AS rows
    FROM (
      ${source.rows}
    ) r
    ${join(joins, "\n")}
    ${whereAll(sql`(${join([sql`${owner} IS NULL`, ...strays], "\nOR ")})`, hasNoErasedIdentifier(load, source))}
    GROUP BY 1`;
}
function matches({ tables }) {
  return sql`
    SELECT u.ctid AS location, u.ids, u.eff, i.owner, i.known
    FROM ${UNRESOLVED} u CROSS JOIN LATERAL (
      SELECT ${tables.keyColumn}::text AS owner, array_agg(${tables.identifierColumn}::text) AS known
      FROM ${tables.idfr} WHERE ${tables.identifierColumn} = ANY (u.ids) GROUP BY 1
    ) i`;
}
function founders() {
  return sql`
    SELECT location, ids, eff, ids[position] AS owner, '{}'::text[] AS known
    FROM (
      SELECT *, min(position) OVER () AS earliest
      FROM (SELECT ctid AS location, *, array_position(ids, (array_remove(ids, NULL))[1]) AS position FROM ${UNRESOLVED}) u
    ) u
    WHERE position = earliest`;
}
function* settle(load, source, owners) {
  const { run, tables } = load;
  const answer = yield* byIndex(sql`
    WITH owners AS MATERIALIZED (
      ${owners}
    ),
    claims AS MATERIALIZED (
      SELECT id, min(owner) AS owner, min(owner) <> max(owner) AS is_disputed, min(eff) AS eff,
        bool_or(id = ANY (known)) AS is_known
      FROM (SELECT unnest(array_remove(ids, NULL)) AS id, owner COLLATE "C", eff, known FROM owners) o
      GROUP BY id
    ),
    added AS (
      INSERT INTO ${tables.idfr} (${tables.identifierColumn}, ${tables.keyColumn}, eff_tmstp, row_st, ${AUDIT_COLUMNS})
      SELECT id, owner, eff, 'Y', ${auditValues(run, source.plan.dataKey)} FROM claims WHERE NOT is_known
      ORDER BY id COLLATE "C"
      RETURNING 1
    ),
    settled AS (DELETE FROM ${UNRESOLVED} WHERE ctid = ANY (ARRAY(SELECT location FROM owners)) RETURNING 1),
    disputed AS (SELECT id FROM claims WHERE is_disputed)
    SELECT ${countOf(sql`settled`)} AS settled, ${countOf(sql`added`)} AS added,
      ${countOf(sql`disputed`)} AS disputed, ${sampleOf(sql`TABLE disputed`)} AS sample`);
  const { settled, added, disputed, sample } = onlyRow(answer);
  if (disputed > 0) {
    const { plan, keyParts } = source;
    throw refusalFor(run.options, {
      place: placeOf(plan, "key"),
      message: `${plan.label} would join two instances of ${plan.entity}: ${counted(disputed, "identifier")} would belong to both`,
      help: "Correct the rows, or leave them out with the table's `where`. All identifiers share one namespace.",
      keys: sample,
      query: sql`
        SELECT id FROM (
          ${selectFrom(plan, [sql`ARRAY[${join(keyParts.map(({ converted }) => converted))}] AS ids`])}
        ) r, unnest(array_remove(ids, NULL)) id
        GROUP BY id HAVING count(DISTINCT ids) > 1`
    });
  }
  load.summary.rowsWritten += added;
  return settled;
}

// src/load/source/open.ts
init_define_navigator();
function* openSource(load, plan, extraTerms) {
  const { options } = load.run;
  const parts = keyTerms(plan, plan.table.key);
  const typed = yield* describe(load, plan, [...parts, ...rowTerms(plan, options.batch), ...extraTerms]);
  const keyParts = typed.slice(0, parts.length);
  const terms = typed.slice(parts.length);
  const key = keyOf(plan.table.key.kind, keyParts);
  const window = windowOf(load, plan, terms);
  const filter = plan.feeds.every(({ strategy }) => isWatermarked(strategy)) ? window.filter : nothing;
  const carried = plan.table.key.kind === "identifiers" ? typed : terms;
  const columns = [
    sql`${key} AS key`,
    ...carried.map(({ name, converted }) => sql`${converted} AS ${identifier(name)}`)
  ];
  const rows = sql`
    SELECT * FROM (
      ${selectFrom(plan, columns)}
    ) r
    ${whereAll(filter)}`;
  const summary = { table: plan.label, profile: plan.profile, rowsRead: 0, corrections: 0, vanished: 0, closed: 0 };
  load.summary.tables.push(summary);
  const source = { plan, key, keyParts, terms, window, filter, rows, summary, isKeyUnique: yield* hasUniqueKey(plan) };
  return yield* blaming(options, source, read(source, carried));
}
function* describe(load, plan, terms) {
  let failure;
  try {
    const typed = typeTerms(terms, yield* query(describeTerms(plan, terms), plan.profile));
    if (typed && (yield* lookbackProblem(plan, typed)).length === 0) return typed;
  } catch (error) {
    if (!(error instanceof StatementFailure)) throw error;
    failure = error;
    yield* backToStart(plan.profile);
  }
  throw refusalForProblems(load.run.options, yield* probeTable(plan, terms)) ?? failure;
}
function* read(source, columns) {
  const { profile, dataKey } = source.plan;
  let { rows } = source;
  if (profile !== void 0) {
    const landed = sql`pg_temp.${identifier(`dmdl_source_${dataKey}`)}`;
    const definitions = columns.map((term) => sql`${identifier(term.name)} ${landingType(term)}`);
    yield* query(sql`CREATE TABLE ${landed} (${join([sql`key text`, ...definitions])}) ON COMMIT DROP`);
    yield { kind: "copy", profile, from: sql`COPY (${rows}) TO STDOUT`, into: landed };
    rows = sql`SELECT * FROM ${landed}`;
  }
  const { count, mark } = yield* queryRow(sql`
    SELECT count(*), (${source.window.highest})::text AS mark FROM (
      ${rows}
    ) r`);
  source.summary.rowsRead = Number(count);
  source.window.remember(mark);
  return { ...source, rows };
}
function landingType({ wanted, type }) {
  if (wanted === "condition") return sql`boolean`;
  if (wanted === "text") return sql`text`;
  return wanted === "time" || wanted === "mark" && (type === "time" || type === "text") ? sql`timestamp` : sql`numeric`;
}

// src/load/run.ts
var TUNING = sql`
  SET LOCAL jit = off;
  SET LOCAL parallel_tuple_cost = 0;
  SET LOCAL random_page_cost = 1.1;
  SET LOCAL synchronize_seqscans = off;
  SET LOCAL client_min_messages = warning;`;
function* loadSteps(request) {
  const { schemas } = request;
  const run = yield* startRun(request);
  const chosen = chooseEntities(request.blueprint.definition, request.options).flatMap(
    ({ id }) => run.entities.get(id) ?? []
  );
  const stored = yield* readStored(
    schemas,
    chosen.map(({ layout }) => layout)
  );
  const loads = chosen.map(({ entity, layout }, index) => ({
    ...prepare(request, run, entity, layout, stored[index]),
    progress: { entity: entity.id, position: index + 1, entities: chosen.length }
  }));
  const indexes = yield* readIndexes(schemas);
  yield* query(sql`
    ${createWorkTables(loads.flatMap(({ observedSlots }) => observedSlots))};
    ${SAVE_START}`);
  const opened = /* @__PURE__ */ new Map();
  for (const load of loads.filter((one) => hasAliases(one.entity) || hasErasedUnderOtherKeys(one))) {
    yield { kind: "progress", ...load.progress };
    if (hasAliases(load.entity)) yield* ensureIndexes(load, indexes, "aliases");
    opened.set(load, yield* openSources(load));
  }
  for (const load of loads) {
    yield { kind: "progress", ...load.progress };
    yield* loadEntity(load, opened.get(load) ?? (yield* openSources(load)), indexes);
  }
  for (const { relationships, summary } of loads.filter(({ pending }) => pending.links)) {
    for (const relationship of relationships) {
      const { rows } = yield* byScan(countDangling(schemas, relationship));
      if (rows[0]?.links) summary.dangling.push({ relationship: relationship.id, links: rows[0].links });
    }
  }
  return loads.map(({ summary }) => summary);
}
function* startRun({ blueprint, schemas, options, run, time }) {
  const entities = new Map(
    blueprint.definition.entities.map((entity) => [
      entity.id,
      { entity, layout: liveById(blueprint.layout.entities, entity.id) }
    ])
  );
  yield* query(TUNING);
  const erasures = yield* readErasures(schemas, blueprint.layout.entities);
  const now = sql`${literal(time)}::timestamp`;
  return { schemas, options, id: sql`${literal(run)}::bigint`, time, now, entities, erasures };
}
function prepare({ blueprint, profile }, run, entity, layout, stored) {
  const { id } = entity;
  const outgoing = blueprint.layout.relationships.filter(({ source }) => source === id);
  const valueSlots = layout.columns.map(({ slot }) => slot);
  const state = structuredClone(stored.state);
  state.tieOrder = tieOrder(state.tieOrder, layout.dataKeys);
  state.keepsFocal ||= hasAliases(entity) || entity.tables.some(({ onMissing }) => onMissing === "close");
  return {
    run,
    entity,
    layout,
    tables: entityTables(run.schemas, id),
    ...assignShapes(planTables(blueprint, entity, layout, profile), stored, run.time),
    relationships: outgoing.filter(({ removed }) => !removed),
    valueSlots,
    observedSlots: [...valueSlots, ...outgoing.map(({ slot }) => slot)],
    stored,
    state,
    summary: { entity: id, tables: [], rowsWritten: 0, dangling: [], paths: [] },
    pending: { timeline: false, links: false, changed: false }
  };
}
function* openSources(load) {
  const sources = [];
  for (const plan of load.sources) {
    const formerKeys = [...yield* oldKeyTerms(load, plan), ...yield* erasedKeyTerms(load, plan)];
    const source = yield* openSource(load, plan, formerKeys);
    yield* blaming(load.run.options, source, carryErasures(load, source));
    if (hasAliases(load.entity)) yield* blaming(load.run.options, source, resolveIdentifiers(load, source));
    sources.push(source);
  }
  return sources;
}

// src/postgres/load.ts
var UTC_NOW = sql`(clock_timestamp() AT TIME ZONE 'UTC')`;
async function runLoad(target, options = {}) {
  const { database, schemas, profile } = target;
  const { dryRun = false } = options;
  const began = performance.now();
  const runs = metadataObject(schemas, "runs");
  const { migration, blueprint } = await readExpected(target, options);
  chooseEntities(blueprint.definition, options);
  const run = dryRun ? "0" : await startRun2(target, migration.name);
  const finish = (status, outcome) => database.query(sql`
      UPDATE ${runs} SET status = ${status}, finished_at = ${UTC_NOW}, ${outcome}
      WHERE run = ${literal(run)} AND status = 'started'`);
  try {
    return await transaction(database, { isolation: "repeatable read", discard: dryRun }, async () => {
      await takeTurn(target);
      const { time, lastHash } = await takeLoadTime(target, options.loadTime);
      const deployed = lastHash === migration.hash ? { migration, blueprint } : await readExpected(target, options);
      await options.underLock?.();
      const steps = loadSteps({ blueprint: deployed.blueprint, schemas, profile, run, time, options });
      const entities = await runSteps(target, steps, options);
      const summary = {
        run,
        loadTime: time,
        dryRun,
        seconds: Math.round(performance.now() - began) / 1e3,
        rowsRead: totalOf(
          entities.flatMap(({ tables }) => tables),
          "rowsRead"
        ),
        rowsWritten: entities.reduce((sum, { rowsWritten }) => sum + rowsWritten, 0),
        entities
      };
      const logged = sql`migration = ${literal(deployed.migration.name)}, summary = ${literal(JSON.stringify(summary))}`;
      await finish(sql`'succeeded'`, sql`loaded_at = ${literal(time)}, ${logged}`);
      return summary;
    });
  } catch (error) {
    if (!dryRun && !(error instanceof ServerError && error.code === COMMIT_OUTCOME_UNKNOWN)) {
      await finish(sql`'failed'`, sql`error = ${literal(loggable(error))}`).catch(() => {
      });
    }
    throw await explainLocks(target, blueprint.definition, error);
  }
}
async function readExpected(target, { expected }) {
  const deployed = await requireDeployed(target);
  if (!expected || sameDefinition(expected, deployed.blueprint.definition)) return deployed;
  throw new Refusal(`The project's files differ from what is deployed (${deployed.migration.name})`, {
    help: "Run `dmdl deploy` first, or `dmdl execute --deployed` to load the definition that the warehouse holds."
  });
}
async function startRun2({ database, schemas }, migration) {
  const { rows } = await database.query(sql`
    INSERT INTO ${metadataObject(schemas, "runs")} (status, started_at, migration)
    VALUES ('started', ${UTC_NOW}, ${literal(migration)}) RETURNING run`);
  return rows[0]?.run;
}
async function takeLoadTime({ database, schemas }, given) {
  const answer = await database.query(sql`
    SELECT time::text, coalesce(time > last, true) AS "isLater",
      (SELECT hash FROM ${metadataObject(schemas, "migrations")} ORDER BY number DESC LIMIT 1) AS "lastHash"
    FROM (SELECT max(loaded_at) AS last FROM ${metadataObject(schemas, "runs")} WHERE status = 'succeeded') r,
      LATERAL (SELECT coalesce(
        ${when(given, sql`${literal(given ?? null)}::timestamptz::timestamp,`)}
        greatest(${UTC_NOW}, last + interval '1 microsecond')) AS time) t`);
  const row = onlyRow(answer);
  if (!row.isLater) throw new Refusal(`The load time ${row.time} is not later than that of the load before`);
  return row;
}
function loggable(error) {
  if (error instanceof ServerError) return /^(08|4[02]|5)/.test(error.code) ? error.message : `SQLSTATE ${error.code}`;
  return error instanceof Refusal ? error.message : "Internal error";
}
var LOCKS = { entity: 24, table: 8 };
async function explainLocks({ database }, { entities }, error) {
  if (!(error instanceof ServerError) || !error.isOutOfLocks) return error;
  const locks = entities.reduce((sum, { tables }) => sum + LOCKS.entity + tables.length * LOCKS.table, 0);
  const setting = await settingForLocks(database, locks);
  return new Refusal("The server ran out of locks, and nothing was loaded", {
    help: `This needs ${setting}. Set that and restart the server, or load a few entities at a time with --entity.`
  });
}

export {
  runLoad
};
