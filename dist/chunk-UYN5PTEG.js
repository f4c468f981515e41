import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  AUDIT_COLUMNS,
  DELIVERED,
  DELIVERED_COLUMNS,
  DELIVERED_IN_PARALLEL,
  FIRST_EFF,
  PAIRS,
  PARALLEL_ROWS,
  STALE_LINKS,
  STALE_TIMELINES,
  STRAYS,
  UNRESOLVED,
  VANISHED,
  assignShapes,
  auditValues,
  caughtUp,
  closingShape,
  contextsWhere,
  countDangling,
  createWorkTables,
  createdInParallel,
  derivationOf,
  deriveLinks,
  deriveTimelines,
  descColumns,
  feedsEverOf,
  insertDesc,
  insertFocal,
  insertPairRows,
  isContested,
  isErased,
  isOutdated,
  narrowed,
  newestObservations,
  notePath,
  observationColumns,
  overlapping,
  readErasures,
  readSweeps,
  refill,
  refreshLinks,
  relatedShapes,
  returning,
  saltedHash,
  saveShapes,
  sweepsUpTo,
  tieOrder,
  timelineColumns,
  totalOf,
  valueFacts,
  valuesOf,
  was,
  withoutLastInstant,
  withoutNullTarget,
  withoutRepeatsIf
} from "./chunk-PN5RZHCH.js";
import {
  settingForLocks
} from "./chunk-GW5NXZBL.js";
import {
  requireDeployed,
  takeTurn
} from "./chunk-G2FFLRSE.js";
import {
  describeTerms,
  hasUniqueKey,
  keyOf,
  lookbackProblem,
  probeTable,
  readStored,
  saveState,
  tableState,
  typeTerms,
  windowOf
} from "./chunk-22CQYFTD.js";
import {
  SAVE_START,
  StatementFailure,
  assigned,
  attempt,
  backToStart,
  bare,
  blaming,
  byIndex,
  byNarrowScan,
  byScan,
  clockTerm,
  countOf,
  cte,
  filterTerm,
  inRow,
  isIn,
  isWatermarked,
  keyTerms,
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
  refusalFor,
  refusalForProblems,
  rowTerms,
  runSteps,
  sameIn,
  sampleOf,
  selectFrom,
  termNamed,
  whereAll,
  withCtes,
  withSlots
} from "./chunk-QQNX322P.js";
import {
  transaction
} from "./chunk-H27PE553.js";
import {
  groupBy,
  kindOf,
  live,
  liveById,
  observedSlotsOf,
  outgoingOf
} from "./chunk-3LYPFI5W.js";
import {
  bareColumn,
  counted,
  figure
} from "./chunk-QZ26JPQQ.js";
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
} from "./chunk-UEHZUV52.js";
import {
  digest
} from "./chunk-NQ7KBZWV.js";
import {
  identifier,
  literal,
  timestamp
} from "./chunk-KZ5VIBYK.js";
import {
  COMMIT_OUTCOME_UNKNOWN,
  ServerError
} from "./chunk-6AMGTDF6.js";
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
    ({ column, test, count: count2 }) => `${entity.id}.${column.id} would fail its ${test.kind} test for ${counted(count2, "instance")}`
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
function feedsOf({ sources }) {
  return sources.flatMap(({ feeds, dataKey }) => feeds.map((feed) => ({ ...feed, dataKey })));
}
function canCopyTimelines(load) {
  const feeds = feedsOf(load);
  const isAlone = (feed) => !isContested(load, feed);
  return !load.pending.timeline && feeds.length === load.shapes.length && feeds.every(isAlone);
}
function* copyTimelines(load) {
  const { newest, current, past } = load.tables;
  const feeds = feedsOf(load);
  const [first, second] = feeds;
  if (first && !second) {
    yield* query(sql`
      INSERT INTO ${current} (${withSlots(sql`eff, ver, present, key`, first.valueSlots)})
      SELECT ${withSlots(sql`${FIRST_EFF}, ver, true, key`, first.valueSlots)} FROM ${newest} o`);
  } else {
    yield* byIndex(combineFeeds(load, feeds));
  }
  for (const feed of feeds) yield* recordValues(load, feed, second ? newest : current);
  if (!load.state.keepsFocal) return;
  const rows = sql`SELECT key, eff, present FROM ${current}`;
  const starts = sql`
    SELECT key, min(eff) AS eff, true AS present FROM (${rows} UNION ALL SELECT key, eff, present FROM ${past}) t
    GROUP BY key`;
  const onlyTable = first && load.sources.length === 1 ? first.dataKey : sql`NULL`;
  yield* write(load, insertFocal(load, onlyTable, second ? starts : rows));
}
function combineFeeds({ tables, run }, allFeeds) {
  const feeds = allFeeds.filter(({ valueSlots }) => valueSlots.length > 0).map(({ shape, valueSlots }) => ({ since: identifier(`since_${shape}`), valueSlots }));
  const slots = feeds.flatMap(({ valueSlots }) => valueSlots);
  const anyValue = (slot) => sql`max(${bare(slot)}${when(kindOf(slot) === "text", sql`::text COLLATE "C"`)})`;
  const sinces = feeds.map(
    ({ since, valueSlots }) => sql`max(eff) FILTER (WHERE num_nonnulls(${join(valueSlots.map(bare))}) > 0) AS ${since}`
  );
  const instants = join([sql`start`, ...feeds.map(({ since }) => since)]);
  const whole = sql`
    SELECT *, greatest(${instants}) AS last FROM (
      SELECT ${withSlots(join([sql`key COLLATE "C" AS key, min(${FIRST_EFF}) AS start`, ...sinces]), slots, named(anyValue))}
      FROM ${tables.newest} o GROUP BY 1
    ) k`;
  const next = join([sql`last`, ...feeds.map(({ since }) => sql`CASE WHEN ${since} > at THEN ${since} END`)]);
  const valuesThen = feeds.flatMap(
    ({ since, valueSlots }) => valueSlots.map((slot) => sql`CASE WHEN ${since} <= at THEN ${bare(slot)} END`)
  );
  const intoPast = sql`
    INSERT INTO ${tables.past} (${withSlots(sql`eff_to, ended, eff, ver, present, key`, slots)})
    SELECT ${join([sql`least(${next}), ${run.now}, at, ${run.now}, true, key`, ...valuesThen])}
    FROM (SELECT * FROM whole WHERE start < last) w,
      unnest(ARRAY[${instants}]) WITH ORDINALITY i (at, position)
    WHERE at < last AND position = array_position(ARRAY[${instants}], at)`;
  return withCtes(
    [cte(sql`whole`, whole, true), cte(sql`into_past`, intoPast)],
    sql`
      INSERT INTO ${tables.current} (${withSlots(sql`eff, ver, present, key`, slots)})
      SELECT ${withSlots(sql`last, ${run.now}, true, key`, slots)} FROM whole`
  );
}
function* recordValues(load, { valueSlots, dataKey }, rows) {
  const contexts = valueFacts(load).contexts.filter(({ slots }) => slots.some(({ slot }) => valueSlots.includes(slot)));
  const sharesScan = (context) => context.slots.length === 1 && contexts.length > MAX_SCANS ? [...descColumns(load, [context]).keys()][0] : context;
  for (const alike of groupBy(contexts, sharesScan).values()) {
    yield* write(load, insertDesc(load, alike, valuesOf(load, alike, rows, dataKey)));
  }
}
function suppliersOf({ sources }) {
  return sources.flatMap(({ dataKey, links }) => links.map((link) => ({ ...link, dataKey })));
}
function canCopyLinks(load) {
  const suppliers = suppliersOf(load);
  const isShared = new Set(suppliers.map(({ layout }) => layout.typeKey)).size < suppliers.length;
  return !isShared && (canCopyTimelines(load) || suppliers.every(({ mode }) => mode !== "set"));
}
function* copyLinks(load) {
  const { newest, links, linkEvents } = load.tables;
  for (const { layout, mode, dataKey } of suppliersOf(load)) {
    const { typeKey, slot, source, target } = layout;
    const rows = mode === "set" ? sql`SELECT eff, ${typeKey} AS type_key, key, unnest(${withoutNullTarget(bare)(slot)}) AS target FROM ${newest}` : sql`SELECT eff, type_key, key, target FROM ${linkEvents} WHERE type_key = ${typeKey} AND target IS NOT NULL`;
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
  return sql`
    SET LOCAL default_statistics_target = 20;
    ANALYZE ${join([tables.current, tables.past, sql`${tables.newest} (key, feed, shape)`, ...links])}`;
}

// src/load/observe/retired-pairs.ts
init_define_navigator();

// src/load/observe/pairs.ts
init_define_navigator();

// src/load/source/rows.ts
init_define_navigator();
function hasAliases(entity) {
  return entity?.tables.some(({ key }) => key.kind === "identifiers") ?? false;
}
function hasOneRowPerKey(source) {
  return source.isKeyUnique && source.strays === 0;
}
function isPartial(source, feed) {
  return isWatermarked(feed.strategy) && String(source.window.filter) !== "";
}
function feedRows(load, source, feed, extra = nothing) {
  const sets = source.plan.links.filter(({ layout }) => feed.setSlots.includes(layout.slot));
  const rank = source.plan.table.tieBreaker ? sql`coalesce(r.rank, '-Infinity')` : sql`NULL::numeric`;
  const value = only(
    feed.values.map(({ column }) => column.slot),
    inRow(sql`r`)
  );
  const targets = sets.map((link) => {
    const target = targetOf(load.run, link);
    return sql`CASE WHEN ${target} IS NOT NULL THEN ARRAY[${target}] END AS ${bare(link.layout.slot)}`;
  });
  const columns = join([withSlots(sql`${rank} AS rank`, feed.valueSlots, named(value)), ...targets, extra]);
  return selectRows(load, source, feed, columns, sets);
}
function pairRows(load, source, link) {
  return selectRows(load, source, source.plan.feeds[0], sql`${targetOf(load.run, link)} AS target`, [link]);
}
function timeOf({ now }, feed) {
  return feed.clock === "load" ? now : sql`r.${identifier(clockTerm(feed))}`;
}
function selectRows(load, source, feed, columns, links) {
  const { run, tables } = load;
  const resolves = hasAliases(load.entity);
  const aliasJoins = links.filter((link) => targetHasAliases(run, link)).map(({ layout }) => {
    const target = entityTables(run.schemas, layout.target);
    const alias = bare(layout.slot);
    return sql`LEFT JOIN ${target.idfr} ${alias} ON ${alias}.${target.identifierColumn} = r.${alias}`;
  });
  const joinsAliases = source.strays === void 0;
  const key = joinsAliases ? sql`i.${tables.keyColumn}::text` : ownKey(source);
  const inWindow = isPartial(source, feed) && String(source.filter) === "" ? source.window.filter : nothing;
  return sql`
    SELECT ${join([sql`${key} AS key`, sql`${timeOf(run, feed)} AS eff`, columns])}
    FROM (
      ${source.rows}
    ) r
    ${when(joinsAliases, sql`JOIN ${tables.idfr} i ON i.${tables.identifierColumn} = r.key`)}
    ${join(aliasJoins, "\n")}
    ${whereAll(when(feed.where, sql`r.${identifier(filterTerm(feed))}`), inWindow, when(resolves, hasNoErasedIdentifier(load, source)))}`;
}
function ownKey({ strays, plan }) {
  const owners = sql`(SELECT jsonb_object_agg(id, owner) FROM ${STRAYS} WHERE data_key = ${plan.dataKey})`;
  return strays === 0 ? sql`r.key` : sql`coalesce(${owners} ->> r.key, r.key)`;
}
function isDelivered(load, source, feed, condition = nothing) {
  return sql`
    EXISTS (
      SELECT FROM (
        ${selectRows(load, source, feed, nothing, [])}
      ) s ${whereAll(sql`s.key = o.key`, condition)}
    )`;
}
function identifiersOf({ plan, keyParts }) {
  const names = plan.table.key.kind === "identifiers" ? keyParts.map(({ name }) => name) : ["key"];
  return names.map((name) => sql`r.${identifier(name)}`);
}
function hasNoErasedIdentifier({ run, entity }, source) {
  const erased = identifiersOf(source).map((given) => isErased(run, entity.id, given));
  return when(run.erasures.has(entity.id), sql`NOT (${join(erased, " OR ")})`);
}
function targetHasAliases(run, { layout }) {
  return hasAliases(run.entities.get(layout.target)?.entity);
}
function targetOf(run, link) {
  const { slot, target: entity } = link.layout;
  const given = sql`r.${bare(slot)}`;
  const { keyColumn } = entityTables(run.schemas, entity);
  const target = targetHasAliases(run, link) ? sql`coalesce(${bare(slot)}.${keyColumn}::text, ${given})` : given;
  return run.erasures.has(entity) ? sql`CASE WHEN NOT ${isErased(run, entity, given)} THEN ${target} END` : target;
}

// src/load/observe/delivery.ts
init_define_navigator();
var delivered = inRow(sql`s`);
var observed = inRow(sql`o`);
function keepsRank({ source, feed }) {
  return source.plan.table.tieBreaker !== void 0 && feed.strategy !== "FULL";
}
function isPresenceOnly(delivery) {
  return delivery.feed.slots.length === 0 && !keepsRank(delivery);
}
function newestEff({ load }) {
  return caughtUp(load)("eff");
}
function hasSameRank(delivery) {
  return when(keepsRank(delivery), sql`s.rank = o.rank`);
}
function isDatedSnapshot({ load, source, feed }) {
  const wasSeenSo = load.stored.state.tables[source.plan.dataKey]?.hasDatedRows ?? false;
  const isDated = feed.strategy === "FULL" && feed.clock !== "load";
  return wasSeenSo && isDated && !load.stored.isEmpty && !hasOneRowPerKey(source);
}
var LOOKUPS_PER_PAGE = 3;
function planFor(load, { summary }) {
  return joinFor(load, summary.rowsRead) === "hash" ? byNarrowScan : query;
}
function joinFor({ stored: stored2 }, rows) {
  return rows > (stored2.pages + 1) * LOOKUPS_PER_PAGE ? "hash" : "index";
}

// src/load/observe/pairs.ts
var COLUMNS = sql`type_key, data_key, key, target, eff, ver`;
function pairsOf(load, { dataKey, typeKey }, closes) {
  const ours = sql`type_key = ${typeKey} AND data_key = ${dataKey} AND replaced IS NULL`;
  return { load, dataKey, closes, ours, owner: sql`${typeKey}, ${dataKey}` };
}
function* observePairs(load, source, link) {
  const { dataKey, table } = source.plan;
  const pairs = pairsOf(load, { dataKey, typeKey: link.layout.typeKey }, table.onMissing === "close");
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
  const news2 = link.mode === "add" ? uncovered(pairs, rows) : changedKeys(pairs, rows);
  const { rowCount } = yield* planFor(load, source)(fillPairs(news2, source.summary.rowsRead));
  if (rowCount === 0) return;
  if (link.mode === "add") return yield* change(load, add(pairs));
  yield* byNarrowScan(sql`
    INSERT INTO ${PAIRS} SELECT key, target, eff FROM (
      ${rows}
    ) s WHERE key IN (SELECT key FROM ${PAIRS})`);
  yield* change(load, withdraw(pairs), replaceSets(pairs));
}
function* endPairs(load, source, keys) {
  const pairs = pairsOf(load, source, true);
  yield* query(fillPairs(sql`SELECT key, NULL, NULL FROM (${keys}) k`));
  yield* change(load, withdraw(pairs), replaceSets(pairs));
}
function fillPairs(rows, rowsRead = 0) {
  return refill(PAIRS, sql`key text, target text, eff timestamp`, rows, rowsRead);
}
function* change(load, ...statements) {
  for (const statement of statements) if ((yield* byIndex(statement)).rowCount > 0) load.pending.links = true;
}
function uncovered({ load, ours }, rows) {
  return sql`
    SELECT key, target, min(eff) AS eff FROM (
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
    SELECT coalesce(s.key, p.key) AS key, NULL::text AS target, NULL::timestamp AS eff FROM (
      ${rows}
    ) s FULL JOIN (SELECT key, target FROM ${linkEvents} WHERE ${ours} AND eff_to IS NULL) p
      ON p.key = s.key AND coalesce(p.target, '') = coalesce(s.target, '') AND (p.target IS NULL) = (s.target IS NULL)
    WHERE s.key IS NULL OR p.key IS NULL
    UNION ALL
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

// src/load/observe/retired-pairs.ts
function mappedLinks({ sources }) {
  return sources.flatMap(
    ({ dataKey, links }) => links.map(({ layout, mode }) => ({ dataKey, typeKey: layout.typeKey, mode }))
  );
}
function liveSources(load) {
  return mappedLinks(load).flatMap(({ mode, ...source }) => mode === "set" ? [] : [source]);
}
function formerSources(load) {
  const live2 = liveSources(load);
  return load.state.pairSources.filter(
    (old) => !live2.some(({ dataKey, typeKey }) => dataKey === old.dataKey && typeKey === old.typeKey)
  );
}
function* retirePairs(load) {
  const former = formerSources(load);
  const replaced = former.filter((old) => mappedLinks(load).some(({ typeKey }) => typeKey === old.typeKey));
  load.state.pairSources = [...liveSources(load), ...former.filter((old) => !replaced.includes(old))];
  for (const old of replaced) {
    const ofSource = sql`type_key = ${old.typeKey} AND data_key = ${old.dataKey}`;
    yield* endPairs(load, old, sql`SELECT DISTINCT key FROM ${load.tables.linkEvents} WHERE ${ofSource}`);
  }
}
function* closeFormerPairs(load, dataKey) {
  for (const old of formerSources(load)) {
    if (old.dataKey === dataKey) yield* endPairs(load, old, sql`SELECT key FROM ${VANISHED}`);
  }
}

// src/load/table.ts
init_define_navigator();

// src/load/derive/append.ts
init_define_navigator();

// src/load/observe/advance.ts
init_define_navigator();

// src/load/observe/compare.ts
init_define_navigator();

// src/load/observe/known.ts
init_define_navigator();

// src/load/observe/sweeps.ts
init_define_navigator();
function lastSweep({ sweeps }, feed) {
  return sweeps.find(({ shape }) => shape === feed.shape);
}
function sharedInstant(load, feed, eff) {
  if (feed.clock === "load" || isContested(load, feed)) return sql`NULL::json`;
  const isLater = sql`FILTER (WHERE ${eff} > ${timestamp(lastSweep(load, feed)?.eff ?? "-infinity")})`;
  return sql`
    CASE WHEN min(${eff}) ${isLater} = max(${eff}) AND max(${eff}) <= ${load.run.now}
      THEN json_build_object('eff', max(${eff})::text, 'rows', count(*) ${isLater}) END`;
}
function offeredSweep(load, feed) {
  return load.stored.isEmpty || lastSweep(load, feed) ? sharedInstant(load, feed, identifier(clockTerm(feed))) : sql`NULL::json`;
}
function continuedSweep(load, feed, offered) {
  return offered && offered.rows * 2 > (lastSweep(load, feed)?.rows ?? 0) ? offered : void 0;
}
function startedSweep({ load }, { shared, repeats }) {
  return shared && repeats * 2 > shared.rows && repeats >= load.stored.pages ? shared : void 0;
}
function followsSweeps({ load, feed, sweep }, eff) {
  const latest = sweep ?? lastSweep(load, feed);
  return latest ? sql`nullif(${eff} = ${timestamp(latest.eff)}, false)` : sql`NULL::boolean`;
}
function* recordSweep(delivered2, sweep) {
  const { load, feed, advances, repeats, hasSeveralInstants } = delivered2;
  const { run, layout } = load;
  if (lastSweep(load, feed)) {
    const absent = yield* findAbsent(delivered2, sweep);
    const hasWritten = !hasSeveralInstants && advances + repeats > 0;
    if (!hasWritten && !(yield* hasMoreFollowers(delivered2, absent))) return;
    notePath(load.summary, "sweep");
    yield* byIndex(leaveOut(delivered2));
  }
  yield* query(sql`
    INSERT INTO ${metadataObject(run.schemas, "sweeps")} (entity_key, shape, eff, ver, rows)
    VALUES (${layout.key}, ${feed.shape}, ${timestamp(sweep.eff)}, ${run.now}, ${sweep.rows})`);
  const recorded = { ...sweep, entityKey: layout.key, shape: feed.shape, ver: run.time };
  load.sweeps = [...load.sweeps.filter(({ shape }) => shape !== feed.shape), recorded];
}
function followers({ load, feed }) {
  return sql`${load.tables.newest} o WHERE follows_sweeps AND shape = ${feed.shape}`;
}
function* findAbsent(delivery, sweep) {
  const { load, source, feed } = delivery;
  const isSwept2 = isDelivered(load, source, feed, sql`s.eff = ${timestamp(sweep.eff)}`);
  const absent = sql`SELECT key FROM ${followers(delivery)} AND NOT ${isSwept2}`;
  return (yield* byNarrowScan(refill(VANISHED, sql`key varchar`, absent, source.summary.rowsRead))).rowCount;
}
function* hasMoreFollowers(delivery, than) {
  return (yield* query(sql`SELECT FROM ${followers(delivery)} OFFSET ${than} LIMIT 1`)).rowCount > 0;
}
function leaveOut(delivered2) {
  const { load, table, hasSeveralInstants } = delivered2;
  const instants = ["eff", "ver", "repeat_effs", "repeat_vers"];
  return sql`
    UPDATE ${load.tables.newest} o SET ${withSlots(sql`follows_sweeps = NULL`, instants, assigned(caughtUp(load)))}
    WHERE ctid = ANY (ARRAY(
      SELECT location FROM (
        SELECT key::text FROM ${VANISHED}
        UNION
        SELECT key FROM ${table} ${when(!hasSeveralInstants, sql`WHERE step = 'merge'`)}
      ) k CROSS JOIN LATERAL (SELECT ctid AS location FROM ${followers(delivered2)} AND key = k.key OFFSET 0) n))`;
}

// src/load/observe/known.ts
function isNews(delivery, method) {
  const { load, sweep } = delivery;
  const erased = isErased(load.run, load.entity.id, sql`s.key`);
  if (load.stored.isEmpty) return sql`NOT ${erased}`;
  const looksBack = hasOlderRows(delivery);
  const unknown = sql`
    CASE
      ${sweep ? sql`WHEN ${isSwept(delivery, sweep)} THEN false` : nothing}
      WHEN ${isKnown(delivery)} THEN false
      ${when(looksBack && method === "index", sql`WHEN s.eff < o.eff AND ${isEarlierByIndex(delivery)} THEN false`)}
      ELSE NOT ${erased}
    END`;
  return join([unknown, when(looksBack && method === "hash", sql`NOT ${isEarlierByHash(delivery)}`)], "\nAND ");
}
function hasOlderRows(delivery) {
  const { strategy, clock } = delivery.feed;
  return isDatedSnapshot(delivery) || strategy !== "FULL" && clock !== "load";
}
function isPartOf(part, whole) {
  const hasNull = (set) => sql`(${set} IS NULL OR array_position(${set}, NULL) IS NOT NULL)`;
  const hasTargets = sql`coalesce(array_remove(${part}, NULL) <@ ${whole}, ${part} IS NULL)`;
  return sql`(${hasTargets} AND (${hasNull(whole)} OR NOT ${hasNull(part)}))`;
}
function isSettled(delivery, row, stored2) {
  const { feed, source } = delivery;
  const sets = feed.setSlots.map(
    (slot) => isPartial(source, feed) ? isPartOf(row(slot), stored2(slot)) : sameIn([slot], row, stored2)
  );
  const same = join([sameIn(feed.valueSlots, row, stored2), ...sets], " AND ");
  if (!keepsRank(delivery)) return same;
  const [rank, storedRank] = [row("rank"), sql`coalesce(${stored2("rank")}, '-Infinity')`];
  if (feed.clock !== "load") return sql`(${rank} < ${storedRank} OR (${rank} = ${storedRank} AND ${same}))`;
  return isPartial(source, feed) ? sql`(${rank} < ${storedRank} OR (${same}))` : same;
}
function isKnown(delivery) {
  const { load, feed } = delivery;
  const cannotBeWithdrawn = when(feed.strategy === "FULL", sql`o.eff <= ${load.run.now}`);
  const conditions = [sql`o.shape = ${feed.shape}`, hasInstant(delivery), cannotBeWithdrawn];
  return join([...conditions, isSettled(delivery, delivered, observed)], " AND ");
}
function hasInstant(delivery) {
  const { load, feed, source } = delivery;
  if (feed.clock === "load") return nothing;
  if (feed.strategy === "FULL" && hasOneRowPerKey(source)) return sql`s.eff <= ${newestEff(delivery)}`;
  if (isPresenceOnly(delivery)) return sql`s.eff BETWEEN ${FIRST_EFF} AND ${newestEff(delivery)}`;
  if (!hasOlderRows(delivery)) return sql`s.eff = ${newestEff(delivery)}`;
  const sweep = lastSweep(load, feed);
  const wasSwept = sweep && sql`o.follows_sweeps AND s.eff > o.eff AND s.eff IN (SELECT eff ${sweepsUpTo(load, sweep)})`;
  return sql`(${join([sql`s.eff = o.eff`, sql`s.eff = ANY (o.repeat_effs)`, wasSwept ?? nothing], " OR ")})`;
}
function isSwept(delivery, sweep) {
  const { feed } = delivery;
  const follows = sql`o.follows_sweeps AND o.shape = ${feed.shape} AND s.eff = ${timestamp(sweep.eff)}`;
  return join([follows, hasSameRank(delivery), sameIn(feed.slots, delivered, observed)], " AND ");
}
function isAccountedFor(delivery) {
  const { load, feed } = delivery;
  const isAtRest = when(feed.strategy === "FULL", sql`o.shape = ${feed.shape} AND o.eff <= ${load.run.now}`);
  return join([isSettled(delivery, delivered, inRow(sql`e`)), isAtRest], " AND ");
}
function isEarlierByIndex(delivery) {
  return sql`
    (SELECT (s.eff = e.eff OR s.eff = ANY (e.repeat_effs)) AND ${isAccountedFor(delivery)}
     FROM ${delivery.load.tables.earlier} e
     WHERE e.key = s.key AND e.eff >= s.eff AND e.shape = ${delivery.feed.shape} AND e.replaced IS NULL
     ORDER BY e.key USING ~<~, e.eff LIMIT 1)`;
}
function isEarlierByHash(delivery) {
  const { load, feed } = delivery;
  const instants = (eff, condition) => sql`
    SELECT ${withSlots(sql`key, ${eff} AS eff, rank`, feed.slots, bare)} FROM ${load.tables.earlier}
    ${whereAll(sql`shape = ${feed.shape} AND replaced IS NULL`, condition)}`;
  return sql`
    EXISTS (
      SELECT FROM (
        ${instants(sql`eff`, nothing)}
        UNION ALL
        ${instants(sql`unnest(repeat_effs)`, sql`repeat_effs IS NOT NULL`)}
      ) e
      WHERE e.key = s.key AND e.eff = s.eff AND ${isAccountedFor(delivery)}
    )`;
}

// src/load/observe/compare.ts
var ADVANCES = sql`step IN ('add', 'follow', 'correct', 'renew', 'rerank')`;
var CHANGES = sql`step IN ('add', 'follow', 'correct')`;
var INSTANTS_PER_ROW = 32;
function stepOf(delivery) {
  const { load, feed, source } = delivery;
  const { dataKey } = source.plan;
  const isFull = feed.strategy === "FULL";
  const eff = newestEff(delivery);
  const hasMoved = overlapping(load, feed).some((shape) => shape.dataKey === dataKey && shape.feed !== feed.id);
  const mayBeClosed = feed.position > 0 && tableState(load, dataKey).hasClosed;
  const same = sameIn(feed.slots, delivered, observed);
  const settled = isSettled(delivery, delivered, observed);
  const hasRoom = sql`coalesce(cardinality(o.repeat_effs), 0) < ${INSTANTS_PER_ROW - 1} AND o.follows_sweeps IS NULL`;
  const repeats = join([hasRoom, hasSameRank(delivery)], " AND ");
  const onItsClock = sql`
    WHEN s.eff > ${eff} THEN CASE WHEN NOT (${same}) THEN 'follow' WHEN ${repeats} THEN 'repeat' ELSE 'renew' END
    WHEN ${settled} THEN 'known'
    WHEN ${sameIn(feed.slots, withoutNullTarget(delivered), withoutNullTarget(observed))} THEN 'rerank'
    ELSE 'correct'`;
  return sql`
    CASE
      WHEN o.key IS NULL THEN ${hasMoved || mayBeClosed ? sql`'merge'` : sql`'add'`}
      WHEN o.shape < 0 OR ${eff} > ${isFull ? load.run.now : sql`s.eff`} THEN 'merge'
      WHEN o.shape <> ${feed.shape} THEN ${hasMoved ? sql`'merge'` : sql`'follow'`}
      ${feed.clock === "load" ? sql`WHEN ${settled} THEN 'known' ELSE 'follow'` : onItsClock}
    END`;
}
function classified(delivery, rows, method, filter = nothing, first = nothing) {
  const { load, feed } = delivery;
  const columns = (fixed2) => withSlots(join([first, sql`s.key, s.eff, s.rank`, fixed2]), feed.slots, delivered);
  const from = sql`
    FROM (
      ${method === "index" ? sql`SELECT * FROM (${rows}) s ORDER BY key COLLATE "C"` : rows}
    ) s`;
  if (load.stored.isEmpty) {
    const fixed2 = sql`NULL::timestamp AS newest_eff, 'add'::text AS step, false AS relinks`;
    return join([sql`SELECT ${columns(fixed2)}`, from, whereAll(filter)], "\n");
  }
  const isOnlyFeed = load.shapes.every((shape) => shape.feed === feed.id);
  const matches2 = join([sql`o.key = s.key`, when(!isOnlyFeed, sql`o.feed = ${feed.id}`)], " AND ");
  const newest = method === "hash" ? sql`${load.tables.newest} o ON ${matches2}` : sql`LATERAL (SELECT * FROM ${load.tables.newest} o WHERE ${matches2} OFFSET 0) o ON true`;
  const relinks = feed.setSlots.length === 0 ? sql`false` : sql`coalesce(o.shape <> ${feed.shape}, false) OR NOT (${sameIn(feed.setSlots, delivered, observed)})`;
  const fixed = sql`
    ${newestEff(delivery)} AS newest_eff,
    ${stepOf(delivery)} AS step,
    ${relinks} AS relinks`;
  return sql`
    SELECT
      ${columns(fixed)}
    ${from}
    LEFT JOIN ${newest}
    ${whereAll(filter)}`;
}
function news(delivery, rows, method, first = nothing) {
  return classified(delivery, rows, method, isNews(delivery, method), first);
}

// src/load/observe/advance.ts
function rankOf(delivery) {
  return keepsRank(delivery) ? sql`d.rank` : sql`NULL::numeric`;
}
var PLACED_EFF = sql`greatest(d.eff, d.newest_eff)`;
function repeatNewest(delivery) {
  const { load, feed, table } = delivery;
  return sql`
    UPDATE ${load.tables.newest} o
    SET repeat_effs = o.repeat_effs || o.eff, repeat_vers = o.repeat_vers || o.ver, eff = d.eff, ver = ${load.run.now},
      follows_sweeps = ${followsSweeps(delivery, sql`d.eff`)}
    FROM ${table} d WHERE step = 'repeat' AND o.key = d.key AND o.feed = ${feed.id}`;
}
function addNewest(delivery) {
  const { load, feed, table } = delivery;
  const { now } = load.run;
  return sql`
    INSERT INTO ${load.tables.newest} (${withSlots(sql`eff, ver, feed, shape, key, rank, follows_sweeps`, feed.slots)})
    SELECT ${withSlots(sql`eff, ${now}, ${feed.id}, ${feed.shape}, key, ${rankOf(delivery)}, ${followsSweeps(delivery, sql`eff`)}`, feed.slots)}
    FROM ${table} d WHERE step = 'add'
    ${when(!load.stored.isEmpty, sql`ORDER BY key COLLATE "C"`)}`;
}
function advanceNewest(delivery) {
  const { load, feed, table } = delivery;
  const { newest, earlier } = load.tables;
  const { now } = load.run;
  const superseding = sql`
    SELECT d.*, o.newest_row
    FROM (SELECT * FROM ${table} WHERE ${ADVANCES} AND step <> 'add' ORDER BY key COLLATE "C") d CROSS JOIN LATERAL (
      SELECT ctid AS newest_row FROM ${newest} WHERE key = d.key AND feed = ${feed.id} OFFSET 0
    ) o ORDER BY newest_row`;
  const superseded = sql`
    SELECT step IN ('correct', 'rerank') AS is_replaced, ${observationColumns(load, named(caughtUp(load)))}
    FROM superseding d JOIN ${newest} o ON o.ctid = d.newest_row`;
  const keep = sql`
    INSERT INTO ${earlier} (replaced, ${observationColumns(load)})
    SELECT CASE WHEN is_replaced THEN ${now} END, ${observationColumns(load, withoutRepeatsIf(sql`is_replaced`))} FROM superseded
    UNION ALL
    SELECT NULL, ${observationColumns(load, withoutLastInstant)} FROM superseded
    WHERE is_replaced AND repeat_effs IS NOT NULL`;
  const fixed = sql`
    eff = ${PLACED_EFF}, ver = ${now}, shape = ${feed.shape}, rank = ${rankOf(delivery)},
    repeat_effs = NULL, repeat_vers = NULL, follows_sweeps = ${followsSweeps(delivery, PLACED_EFF)}`;
  const overwrite = sql`
    UPDATE ${newest} o
    SET ${withSlots(fixed, load.observedSlots, assigned(only(feed.slots, inRow(sql`d`))))}
    FROM superseding d WHERE o.ctid = d.newest_row`;
  const updates = [
    cte(sql`superseding`, superseding, true),
    cte(sql`superseded`, superseded, true),
    cte(sql`kept`, keep),
    cte(sql`overwritten`, overwrite)
  ];
  return withCtes(
    updates.map((update) => when(!load.stored.isEmpty, update)),
    addNewest(delivery)
  );
}

// src/load/derive/append.ts
function appendToTimelines({ load, source, feed, table }) {
  const { tables, run } = load;
  const slots = feed.valueSlots;
  const contexts = valueFacts(load).contexts.filter((fact) => fact.slots.some(({ slot }) => slots.includes(slot)));
  const startsKeys = load.shapes.every((shape) => shape.feed === feed.id);
  const isLatest = sql`
    coalesce(c.present AND c.eff < ${PLACED_EFF}, ${flag(startsKeys)})
      AND (SELECT 1 FROM ${tables.past} p WHERE p.key = d.key AND p.eff_to >= ${PLACED_EFF} LIMIT 1) IS NULL`;
  const amends = sql`(c.ver = ${run.now} AND c.eff = ${PLACED_EFF}) IS TRUE`;
  const paired = sql`
    SELECT ${withSlots(sql`d.key, ${PLACED_EFF} AS eff, c.location`, slots, inRow(sql`d`))},
      ${withSlots(nothing, ["eff", "ver", "present", "key", ...load.valueSlots], named(inRow(sql`c`), was))},
      ${join([when(!startsKeys, amends), isLatest], " OR ")} AS appends
    FROM (SELECT * FROM ${table} WHERE ${CHANGES} ORDER BY key COLLATE "C") d LEFT JOIN LATERAL (
      SELECT ctid AS location, * FROM ${tables.current} WHERE key = d.key OFFSET 0
    ) c ON true`;
  const changed = sql`SELECT * FROM paired WHERE appends AND (location IS NULL OR NOT (${sameIn(slots, bare, was)}))`;
  const end = sql`
    INSERT INTO ${tables.past} (eff_to, ended, ${timelineColumns(load)})
    SELECT eff, ${run.now}, ${timelineColumns(load, was)} FROM changed WHERE ${was("eff")} < eff`;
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

// src/load/derive/append-links.ts
init_define_navigator();
function appendToLinks({ load, source, table }, relationship) {
  const { links, linkEvents } = load.tables;
  const { typeKey, slot } = relationship;
  const pair = pairTable(load.run.schemas, relationship.source, relationship.target);
  const none = (rows) => sql`(SELECT 1 FROM ${rows} AND type_key = ${typeKey} LIMIT 1) IS NULL`;
  const sets = sql`
    SELECT key, ${PLACED_EFF} AS eff, ${withoutNullTarget(bare)(slot)} AS targets,
      ${none(sql`${pair.table} WHERE ${pair.sourceColumn} = d.key AND eff_tmstp >= ${PLACED_EFF}`)}
        AND ${none(sql`${linkEvents} WHERE key = d.key`)} AS appends
    FROM (SELECT * FROM ${table} WHERE ${ADVANCES} AND relinks ORDER BY key COLLATE "C") d`;
  const differing2 = sql`
    SELECT key, target, coalesce(n.eff, o.eff) AS eff, location, location IS NULL AS holds,
      ${typeKey} AS type_key, ${source.plan.dataKey} AS data_key
    FROM (SELECT key, eff, unnest(targets) AS target FROM sets WHERE appends) n
    FULL JOIN (
      SELECT s.key, s.eff, l.* FROM sets s CROSS JOIN LATERAL (
        SELECT ctid AS location, target::text FROM ${links} WHERE key = s.key AND type_key = ${typeKey} OFFSET 0
      ) l WHERE appends
    ) o USING (key, target)
    WHERE n.key IS NULL OR o.key IS NULL`;
  const start = sql`
    INSERT INTO ${links} (key, type_key, target, eff) SELECT key, type_key, target, eff FROM differing WHERE holds`;
  const end = sql`DELETE FROM ${links} WHERE ctid = ANY (ARRAY(SELECT location FROM differing WHERE NOT holds))`;
  return withCtes(
    [
      cte(sql`sets`, sets, true),
      cte(sql`deferred`, returning(sql`INSERT INTO ${STALE_LINKS} SELECT key FROM sets WHERE NOT appends`)),
      cte(sql`differing`, differing2, true),
      cte(sql`started`, start),
      cte(sql`ended`, end),
      cte(sql`into_x`, returning(insertPairRows(load, pair, sql`differing`)))
    ],
    sql`SELECT ${countOf(sql`deferred`)} AS deferred, ${countOf(sql`into_x`)} AS written`
  );
}

// src/load/observe/deliver.ts
init_define_navigator();

// src/load/observe/first-rows.ts
init_define_navigator();

// src/load/observe/validity.ts
init_define_navigator();
var MAX_KEY_BYTES = 1e3;
var IS_VALID = sql`(key IS NOT NULL AND octet_length(key) <= ${MAX_KEY_BYTES} AND eff IS NOT NULL)`;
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
function* refuseUndated({ run }, source, feed, count2, rows) {
  if (count2 === 0) return;
  const { plan, terms } = source;
  const { place, label } = ofFeed(plan, feed, "clock");
  const clock = termNamed(terms, clockTerm(feed))?.converted;
  throw refusalFor(run.options, {
    place,
    message: `In ${counted(count2, "row")} of ${plan.label}, ${label} is NULL`,
    help: "Give those rows a time, such as with coalesce(updated_at, created_at), or leave them out with `where`.",
    keys: yield* readSample(sql`SELECT key FROM ${rows} WHERE eff IS NULL`),
    query: rowsWhere(source, clock, sql`dmdl_value IS NULL`, feed)
  });
}

// src/load/observe/first-rows.ts
function canStoreUnseen({ load, source, feed }) {
  const { stored: stored2, run, entity } = load;
  const readsAll = !feed.where && String(source.filter) === String(source.window.filter);
  return stored2.isEmpty && hasOneRowPerKey(source) && readsAll && !run.erasures.has(entity.id);
}
function* storeUnseen(delivery) {
  const { load, source, feed } = delivery;
  const valid = sql`
    (SELECT * FROM (
      ${news(delivery, feedRows(load, source, feed), "hash")}
      OFFSET 0
    ) n WHERE ${IS_VALID})`;
  const { rowCount } = yield* query(addNewest({ ...delivery, table: valid }));
  if (rowCount !== source.summary.rowsRead) {
    yield* query(sql`DELETE FROM ${load.tables.newest} WHERE feed = ${feed.id}`);
    return false;
  }
  notePath(load.summary, "unique-key");
  load.pending.changed = true;
  return true;
}
function storeSpans(delivery) {
  const { load, feed, table } = delivery;
  const { now } = load.run;
  return sql`
    INSERT INTO ${load.tables.newest} (eff, ver, feed, shape, key, repeat_effs, repeat_vers, follows_sweeps)
    SELECT last, ${now}, ${feed.id}, ${feed.shape}, key,
      CASE WHEN first < last THEN ARRAY[first] END, CASE WHEN first < last THEN ARRAY[${now}] END,
      ${followsSweeps(delivery, sql`last`)}
    FROM (SELECT key, min(eff) AS first, max(eff) AS last FROM ${table} GROUP BY key) k`;
}

// src/load/observe/ties.ts
init_define_navigator();
function winners(rows) {
  return sql`
    SELECT * FROM (
      SELECT *, max(rank) OVER (PARTITION BY key COLLATE "C", eff) AS highest FROM (
        ${rows}
      ) r
    ) r WHERE rank IS NOT DISTINCT FROM highest`;
}
function collapsed({ feed }, rows) {
  const mapped = feed.values.map(({ column }) => column.slot);
  const comparable = (slot) => kindOf(slot) === "text" ? sql`${bare(slot)} COLLATE "C"` : bare(slot);
  const least = (slot) => sql`min(${comparable(slot)})`;
  const conflicts = mapped.map(
    (slot, index) => sql`CASE WHEN ${least(slot)} <> max(${comparable(slot)}) OR count(${bare(slot)}) NOT IN (0, count(*)) THEN ${index} END`
  );
  const set = (slot) => sql`nullif(array_agg(DISTINCT ${bare(slot)}[1] COLLATE "C"), '{NULL}')`;
  const value = (slot) => sql`${only(mapped, least, only(feed.setSlots, set))(slot)} ${when(["text", "targets"].includes(kindOf(slot)), sql`COLLATE "default"`)}`;
  const fixed = sql`(key COLLATE "C") COLLATE "default" AS key, eff, max(rank) AS rank, count(*) AS rows`;
  return sql`
    SELECT ${withSlots(fixed, feed.slots, named(value))},
      array_remove(ARRAY[${join(conflicts, ",\n")}]::integer[], NULL) AS conflicts
    FROM (
      ${rows}
    ) r GROUP BY key COLLATE "C", eff`;
}
function isCrowded(delivery) {
  const { load, source, feed } = delivery;
  const losersAreNews = source.plan.table.tieBreaker !== void 0 && (!keepsRank(delivery) || feed.clock === "load");
  const wasSeenSo = load.stored.state.tables[source.plan.dataKey]?.hasManyTies ?? false;
  return wasSeenSo && !isPartial(source, feed) && (losersAreNews || feed.setSlots.length > 0);
}
function withTiesSettled(delivery, rows) {
  const { source, feed } = delivery;
  const ranked = source.plan.table.tieBreaker === void 0 ? rows : winners(rows);
  if (feed.setSlots.length === 0) return ranked;
  return sql`
    SELECT ${withSlots(sql`CASE WHEN conflicts = '{}' THEN key END AS key, eff, rank`, feed.slots)} FROM (
      ${collapsed(delivery, ranked)}
    ) c`;
}
function* collapseTies(delivery) {
  const { feed, table } = delivery;
  const answer = yield* query(sql`
    WITH crowded AS (
      DELETE FROM ${table} WHERE ctid = ANY (ARRAY(
        SELECT location FROM (
          SELECT ctid AS location, count(*) OVER (PARTITION BY key COLLATE "C", eff) AS peers FROM ${table}
        ) d WHERE peers > 1))
      RETURNING *
    ),
    collapsed AS MATERIALIZED (
      ${collapsed(delivery, winners(sql`TABLE crowded`))}
    ),
    restored AS (
      INSERT INTO ${table} (${withSlots(DELIVERED_COLUMNS, feed.slots)})
      ${classified(delivery, sql`SELECT ${withSlots(sql`key, eff, rank`, feed.slots)} FROM collapsed`, "index")}
    ),
    tied AS (SELECT * FROM collapsed WHERE conflicts <> '{}')
    SELECT coalesce(sum(rows), 0)::integer AS rows,
      ${countOf(sql`crowded`)} - ${countOf(sql`collapsed`)} AS spare,
      ARRAY(SELECT DISTINCT unnest(conflicts) FROM tied ORDER BY 1) AS columns,
      ${sampleOf(sql`SELECT key FROM tied`)} AS sample
    FROM tied`);
  const found = onlyRow(answer);
  if (found.rows === 0) return found.spare;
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

// src/load/observe/whole-rows.ts
init_define_navigator();

// src/load/source/landing.ts
init_define_navigator();
function landingTable({ schemas }, { dataKey }) {
  return identifier(schemas.stage, `dmdl$landed_${dataKey}`);
}
function* land({ run }, source, terms) {
  const table = landingTable(run, source.plan);
  const definitions = terms.map((term) => sql`${identifier(term.name)} ${landingType(term)}`);
  yield* query(sql`CREATE UNLOGGED TABLE ${table} (${join([sql`key text`, ...definitions])})`);
  const rows = sql`
    SELECT ${join([sql`key`, ...terms.map(inLandingType)])} FROM (
      ${source.rows}
    ) r`;
  const from = sql`COPY (${rows}) TO STDOUT (FORMAT binary)`;
  yield { kind: "copy", profile: source.plan.profile, from, into: table };
  const rowsWith = (column) => sql`SELECT ${join([sql`*`, column])} FROM ${table}`;
  return { ...source, rows: rowsWith(nothing), rowsWith };
}
function* dropLanded({ run, sources }) {
  const tables = sources.filter(({ profile }) => profile !== void 0).map((plan) => landingTable(run, plan));
  if (tables.length > 0) yield* query(sql`DROP TABLE ${join(tables)}`);
}
function landingType({ wanted, type }) {
  if (wanted === "condition") return sql`boolean`;
  if (wanted === "text") return sql`text`;
  return wanted === "time" || wanted === "mark" && (type === "time" || type === "text") ? sql`timestamp` : sql`numeric`;
}
function inLandingType(term) {
  const column = identifier(term.name);
  if (term.wanted !== "mark") return column;
  return sql`${term.type === "float" ? sql`${column}::text` : column}::${landingType(term)}`;
}

// src/load/observe/whole-rows.ts
var MAX_SPARE_BYTES = 100;
function* wholeRows({ load, source, feed }) {
  const { plan } = source;
  const { stored: stored2, offered } = yield* queryRow(sql`
    SELECT
      (${columnsOf(load.tables.newest)}) AS stored,
      (${plan.profile === void 0 ? sourceColumns(plan) : columnsOf(landingTable(load.run, plan))}) AS offered`);
  const naming = (names, row) => sql`ROW(${join(names.map(row))}) IS NULL`;
  const whole = { ...source, rows: offered ? source.rowsWith(sql`${naming(offered, bare)} AS whole`) : source.rows };
  return {
    rows: feedRows(load, whole, feed, offered ? sql`r.whole` : nothing),
    naming: sql`${join([naming(stored2, inRow(sql`o`)), offered ? sql`s.whole` : nothing], " AND ")} AS whole`
  };
}
var NAMES = sql`array_agg(attname::text ORDER BY attnum)`;
function areColumnsOf(table) {
  return sql`attrelid = ${literal(String(table))}::regclass AND attnum > 0 AND NOT attisdropped`;
}
function columnsOf(table) {
  return sql`SELECT ${NAMES} FROM pg_catalog.pg_attribute WHERE ${areColumnsOf(table)}`;
}
function sourceColumns({ table, feeds }) {
  const expressions = [...table.key.parts, ...feeds.flatMap(({ values }) => values.map((value) => value.expression))];
  const mapped = expressions.flatMap((text) => bareColumn(text) ?? []).map(literal);
  const measured = sql`
    SELECT max(avg_width * (1 - null_frac)) FROM pg_catalog.pg_stats s
    WHERE (schemaname, tablename, s.attname) = (nspname, relname, a.attname)`;
  return sql`
    SELECT ${NAMES}
    FROM pg_catalog.pg_attribute a
    JOIN pg_catalog.pg_class c ON c.oid = attrelid
    JOIN pg_catalog.pg_namespace n ON n.oid = relnamespace
    WHERE ${areColumnsOf(identifier(...table.name))}
      AND relkind IN ('r', 'p', 'm') AND has_table_privilege(c.oid, 'SELECT')
    HAVING bool_and(attgenerated <> 'v') AND sum(
      CASE
        WHEN attname = ANY (ARRAY[${join(mapped)}]::name[]) THEN 0
        WHEN attlen > 0 THEN attlen
        ELSE coalesce((${measured}), 'Infinity')
      END) <= ${MAX_SPARE_BYTES}`;
}

// src/load/observe/deliver.ts
var MANY_TIES = 0.05;
function* deliver(load, source, feed) {
  const { rowsRead } = source.summary;
  if (rowsRead === 0) return void 0;
  const method = joinFor(load, rowsRead);
  const inParallel = method === "hash" && rowsRead >= PARALLEL_ROWS;
  const sweep = continuedSweep(load, feed, source.sweeps[feed.position]);
  const delivery = { load, source, feed, sweep, table: inParallel ? DELIVERED_IN_PARALLEL : DELIVERED };
  if (canStoreUnseen(delivery) && (yield* storeUnseen(delivery))) return stored(delivery, rowsRead);
  if ((yield* fillValid(delivery, method)) === 0) return stored(delivery, 0);
  const surveyed = yield* survey(delivery);
  if (load.stored.isEmpty && isPresenceOnly(delivery) && surveyed.ahead === 0) {
    notePath(load.summary, "spans");
    load.pending.changed = true;
    return stored(delivery, (yield* query(storeSpans(delivery))).rowCount);
  }
  const census = yield* complete(delivery, surveyed);
  return { ...delivery, ...census, sweep: sweep ?? startedSweep(delivery, census) };
}
function* fillValid(delivery, method) {
  const { load, source, feed, table } = delivery;
  const rows = feedRows(load, source, feed);
  if (isCrowded(delivery)) {
    notePath(load.summary, "ties-first");
    const count2 = yield* fill(delivery, method, news(delivery, withTiesSettled(delivery, rows), method));
    if ((yield* query(sql`SELECT FROM ${table} WHERE NOT ${IS_VALID} LIMIT 1`)).rowCount === 0) return count2;
  }
  const isLarge = table === DELIVERED_IN_PARALLEL && feed.slots.length > 0 && !load.stored.isEmpty;
  const whole = isLarge ? yield* wholeRows(delivery) : void 0;
  return yield* fill(delivery, method, news(delivery, whole?.rows ?? rows, method, whole?.naming));
}
function* fill(delivery, method, found) {
  const { load, feed, table } = delivery;
  const hasValues = feed.slots.length > 0;
  const statement = table === DELIVERED_IN_PARALLEL ? createdInParallel(table, found) : sql`
        TRUNCATE ${table};
        ${insertInto(delivery, found)}`;
  if (method === "hash" && !load.stored.isEmpty) notePath(load.summary, "hash-compare");
  const { rowCount } = yield* method === "index" ? query(statement) : (hasValues ? byScan : byNarrowScan)(statement);
  if (!isDatedSnapshot(delivery)) return rowCount;
  notePath(load.summary, "dated-snapshot");
  return rowCount + (hasValues ? (yield* byScan(keysThatLostTheirNewest(delivery))).rowCount : 0);
}
function stored(delivery, additions) {
  const census = { repeats: 0, advances: 0, changes: 0, corrections: 0, merges: 0, relinks: 0, shared: null };
  return { ...delivery, ...census, additions, hasSeveralInstants: false };
}
function* complete(delivery, census) {
  const { load, source } = delivery;
  if (hasOneRowPerKey(source)) {
    notePath(load.summary, "unique-key");
    return { ...census, hasSeveralInstants: false };
  }
  if (census.incomplete > 0) yield* byScan(refetch(delivery));
  const { hasTies, hasSeveralInstants } = yield* findCrowds(delivery);
  const hasManyTies = hasTies && (yield* collapseTies(delivery)) > source.summary.rowsRead * MANY_TIES;
  return { ...hasTies || census.incomplete > 0 ? yield* survey(delivery) : census, hasSeveralInstants, hasManyTies };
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
  const newestEff2 = caughtUp(load)("eff");
  return sql`
    INSERT INTO ${table} (key, eff, newest_eff)
    SELECT s.key, s.eff, ${newestEff2} FROM (
      SELECT key, max(eff) AS eff FROM (
        ${feedRows(load, source, feed)}
      ) s GROUP BY key
    ) s JOIN ${load.tables.newest} o ON o.key = s.key AND o.feed = ${feed.id} AND s.eff < ${newestEff2}`;
}
function isIncomplete({ feed, sweep }) {
  return sql`newest_eff IS NOT NULL ${when(feed.clock !== "load" && !sweep, sql`AND eff <= newest_eff`)}`;
}
function* survey(delivery) {
  const { load, source, feed, table } = delivery;
  const count2 = (condition) => sql`(count(*) FILTER (WHERE ${condition}))::integer`;
  const census = yield* queryRow(sql`
    SELECT
      ${count2(sql`key IS NULL`)} AS missing,
      ${count2(sql`octet_length(key) > ${MAX_KEY_BYTES}`)} AS long,
      ${count2(sql`eff IS NULL`)} AS undated,
      ${count2(isIncomplete(delivery))} AS incomplete,
      ${count2(sql`eff > ${load.run.now}`)} AS ahead,
      ${count2(sql`step = 'repeat'`)} AS repeats,
      ${count2(ADVANCES)} AS advances,
      ${count2(CHANGES)} AS changes,
      ${count2(sql`step = 'add'`)} AS additions,
      ${count2(sql`step = 'correct'`)} AS corrections,
      ${count2(sql`step = 'merge'`)} AS merges,
      ${count2(sql`relinks`)} AS relinks,
      ${sharedInstant(load, feed, sql`eff`)} AS shared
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
function outsideSpans({ run }, feed, rows) {
  return sql`
    SELECT n.* FROM (
      ${rows}
    ) n FULL JOIN (
      SELECT key, min(eff) AS first, max(eff) AS last FROM (
        SELECT key, eff, shape, max(eff) FILTER (WHERE shape < 0) OVER (PARTITION BY key COLLATE "C") AS closed
        FROM stored WHERE feed = ${feed.id} AND eff <= ${run.now}
      ) s WHERE shape = ${feed.shape} AND (closed IS NULL OR eff > closed)
      GROUP BY key
    ) span ON span.key = n.key
    WHERE CASE WHEN n.key IS NULL THEN false ELSE (n.eff BETWEEN first AND last) IS NOT TRUE END`;
}

// src/load/observe/merge.ts
function* mergeDelivered(delivery) {
  const { load, source, feed, table } = delivery;
  const { dataKey } = source.plan;
  const rows = sql`
    SELECT ${withSlots(sql`key, ${feed.id} AS feed, ${feed.shape} AS shape, eff, ${rankOf(delivery)} AS rank`, feed.slots)}
    FROM ${table} d ${whereAll(when(!delivery.hasSeveralInstants, sql`step = 'merge'`), differsFromLast(delivery))}`;
  const offer = { rows, slots: feed.slots, isSettled: isSettled(delivery, inRow(sql`n`), inRow(sql`o`)) };
  const sifted = (rows2) => isPresenceOnly(delivery) ? outsideSpans(load, feed, rows2) : rows2;
  if (feed.strategy !== "FULL") {
    return yield* merge(load, source, { ...offer, feeds: [feed.id], placed: sifted(sql`TABLE offered`) });
  }
  const related = relatedShapes(load, feed, dataKey);
  const placed = sifted(placeSnapshot(load, feed, [...related, closingShape(dataKey)]));
  yield* merge(load, source, { ...offer, feeds: feedsEverOf(load, dataKey), withdraws: related, placed });
}
function differsFromLast(delivery) {
  const { load, feed } = delivery;
  const isSame = sql`
    SELECT o.shape = ${feed.shape} AND ${isSettled(delivery, inRow(sql`d`), inRow(sql`o`))} FROM ${load.tables.earlier} o
    WHERE o.key = d.key AND o.feed = ${feed.id} AND o.replaced IS NULL AND o.eff <= ${load.run.now}
    ORDER BY o.eff DESC, o.ver DESC LIMIT 1`;
  const mayBeAhead = feed.clock === "load" && feed.strategy !== "FULL";
  return when(mayBeAhead, sql`(d.newest_eff > ${load.run.now} AND (${isSame})) IS NOT TRUE`);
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
  const values = observationColumns(load, withoutRepeatsIf(sql`is_split`));
  const touched = sql`SELECT key, min(eff) FROM moving WHERE location IS NULL OR is_retracted GROUP BY key`;
  const differs = sql`NOT (${sameIn(offer.slots, withoutNullTarget(bare), withoutNullTarget(fresh))})`;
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
    SELECT ctid AS location, ${inNewest} AS in_newest, ${observationColumns(load)} FROM ${table} o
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
        ${select(newestObservations(load), sql`true`)}
        UNION ALL
        ${select(tables.earlier, sql`false`, sql`replaced IS NULL`, when(!withdraws, sql`eff >= k.since`))}
        OFFSET 0
      ) o
    ) o`;
}

// src/load/observe/vanished.ts
init_define_navigator();
var MASS_CLOSE_KEYS = 10;
function openKeys({ tables }, { plan }) {
  return sql`SELECT key FROM ${tables.newest} o WHERE feed = ${plan.dataKey} AND shape > 0`;
}
function* countOpenKeys(load, source) {
  const { count: count2 } = yield* queryRow(sql`SELECT count(*) FROM (${openKeys(load, source)}) k`);
  return Number(count2);
}
function* handleVanished(load, source, open) {
  const { plan, summary } = source;
  const fewestVanished = Math.max(0, open.after - summary.rowsRead);
  if (plan.table.onMissing === "keep") {
    summary.vanished = fewestVanished;
    return open.after;
  }
  const isCountExact = hasOneRowPerKey(source) && !load.run.erasures.has(plan.entity);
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
  yield* closeFormerPairs(load, plan.dataKey);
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
  return byNarrowScan(refill(VANISHED, sql`key varchar`, keys, summary.rowsRead));
}

// src/load/source/rekey.ts
init_define_navigator();
import { isDeepStrictEqual } from "node:util";
var OLD_PART = "old_part";
function oldKeyOf({ stored: stored2 }, { dataKey, table }) {
  const { key, formerKey } = stored2.state.tables[dataKey] ?? {};
  return stored2.isEmpty ? void 0 : [key, formerKey].find((old) => old && !isDeepStrictEqual(old, table.key));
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
  const { count: count2, sample } = onlyRow(answer);
  if (count2 === 0) return;
  const keys = [
    sql`${source.key} AS new_key`,
    ...parts.length > 0 ? [sql`${keyOf(old.kind, parts)} AS old_key`] : []
  ];
  throw refusalFor(load.run.options, {
    place: placeOf(plan, "key"),
    message: `The key of ${plan.label} has changed, and ${counted(count2, "row")} would become new instances of ${plan.entity} beside the stored ones`,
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
    const delivered2 = yield* deliver(load, source, feed);
    if (!delivered2) continue;
    yield* store(delivered2);
    if (delivered2.sweep) yield* recordSweep(delivered2, delivered2.sweep);
    if (load.pending.changed) {
      if (delivered2.hasSeveralInstants && feed.strategy === "FULL") tableState(load, dataKey).hasDatedRows = true;
      if (delivered2.hasManyTies) tableState(load, dataKey).hasManyTies = true;
    }
    if (!isSnapshot || feed.position > 0) continue;
    const isMerged = delivered2.hasSeveralInstants || delivered2.merges > 0;
    after = isMerged ? yield* countOpenKeys(load, source) : before + delivered2.additions;
  }
  const left = isSnapshot ? { [dataKey]: yield* handleVanished(load, source, { before, after }) } : {};
  load.state.keyCounts = { ...otherCounts, ...left };
  for (const link of links) if (link.mode !== "set") yield* observePairs(load, source, link);
}
function* store(delivered2) {
  const { load, source, hasSeveralInstants } = delivered2;
  if (!hasSeveralInstants) {
    if (delivered2.repeats > 0) {
      notePath(load.summary, "repeat");
      const planned = joinFor(load, delivered2.repeats) === "hash" ? byScan : byIndex;
      yield* planned(repeatNewest(delivered2));
    }
    if (delivered2.advances > 0) {
      notePath(load.summary, "advance");
      yield* byIndex(advanceNewest(delivered2));
      source.summary.corrections += delivered2.corrections;
      load.pending.changed = true;
    }
    if (!load.stored.isEmpty) yield* followUp(delivered2);
  }
  if (hasSeveralInstants || delivered2.merges > 0) yield* mergeDelivered(delivered2);
}
function* followUp(delivered2) {
  const { load, feed, table, advances, changes, repeats, relinks } = delivered2;
  const { pending } = load;
  if (advances + repeats === 0) return;
  if (!isContested(load, feed)) {
    if (changes > 0) yield* appendValues(delivered2);
    if (relinks > 0) yield* appendSets(delivered2);
    return;
  }
  const stored2 = sql`${table} d WHERE ${ADVANCES} OR step = 'repeat'`;
  yield* query(sql`INSERT INTO ${STALE_TIMELINES} SELECT key, ${PLACED_EFF} FROM ${stored2}`);
  pending.timeline = true;
  pending.changed = true;
  if (feed.setSlots.length === 0) return;
  yield* query(sql`INSERT INTO ${STALE_LINKS} SELECT key FROM ${stored2}`);
  pending.links = true;
}
function* appendValues(delivered2) {
  const { pending, summary } = delivered2.load;
  const { deferred, written } = onlyRow(yield* byIndex(appendToTimelines(delivered2)));
  if (deferred < delivered2.changes) notePath(summary, "append");
  pending.timeline ||= deferred > 0;
  summary.rowsWritten += written;
}
function* appendSets(delivered2) {
  const { load, source } = delivered2;
  const { pending, summary } = load;
  if (isOutdated(load, derivationOf(load).links)) return;
  for (const { layout, mode } of source.plan.links) {
    if (mode !== "set") continue;
    const { deferred, written } = onlyRow(yield* byIndex(appendToLinks(delivered2, layout)));
    if (written > 0) notePath(summary, "append-links");
    pending.links ||= deferred > 0;
    pending.relinked ||= written > 0;
    summary.rowsWritten += written;
  }
}

// src/load/entity.ts
var ANALYZE_ROWS = 1e3;
function* loadEntity(load, sources, indexes) {
  const { run, stored: stored2, pending } = load;
  if (!stored2.isEmpty) yield* ensureIndexes(load, indexes, "rows");
  yield* retirePairs(load);
  for (const source of sources) {
    yield { kind: "progress", ...load.progress, table: source.plan.label };
    yield* blaming(run.options, source, observeTable(load, source));
  }
  const derivation = derivationOf(load);
  if (!stored2.isEmpty) {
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
  if (canCopyTimelines(load)) {
    notePath(load.summary, "first-load");
    yield* copyTimelines(load);
  } else {
    yield* deriveTimeline(load);
  }
  if (load.relationships.length === 0) return;
  load.pending.relinked = true;
  if (canCopyLinks(load)) yield* copyLinks(load);
  else yield* deriveLink(load);
}
function* markOutdated(load, { values, links }) {
  const { pending, tables } = load;
  if (isOutdated(load, values)) {
    notePath(load.summary, "derive-all");
    yield* query(sql`INSERT INTO ${STALE_TIMELINES} SELECT key, '-infinity' FROM ${tables.newest}`);
    pending.timeline = true;
    pending.changed = true;
  }
  if (isOutdated(load, links)) {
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
  load.pending.relinked ||= written > 0;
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

// src/load/source/unresolved.ts
init_define_navigator();
function identifiersWhere(load, source, joins, condition) {
  const { run } = load;
  const time = timeOf(run, source.plan.feeds[0]);
  const [eff, rows] = source.isKeyUnique ? [time, sql`1::bigint`] : [sql`min(${time})`, sql`count(*)`];
  return sql`
    SELECT ARRAY[${join(identifiersOf(source))}] AS ids, coalesce(${eff}, ${run.now}) AS eff, ${rows} AS rows
    FROM (
      ${source.rows}
    ) r
    ${join(joins, "\n")}
    ${whereAll(sql`(${condition})`, hasNoErasedIdentifier(load, source))}
    ${when(!source.isKeyUnique, sql`GROUP BY 1`)}`;
}
function lookUp({ tables }, ids) {
  return ids.map((given, index) => {
    const alias = identifier(`match_${index}`);
    const joined = sql`LEFT JOIN ${tables.idfr} ${alias} ON ${alias}.${tables.identifierColumn} = ${given}`;
    return { given, joined, owner: sql`${alias}.${tables.keyColumn}` };
  });
}
function unresolved(load, source) {
  const ids = lookUp(load, identifiersOf(source));
  const first = sql`coalesce(${join(ids.map(({ owner }) => owner))})`;
  const differing2 = ids.map(({ given, owner }) => sql`(${given} IS NOT NULL AND ${owner} IS DISTINCT FROM ${first})`);
  const joins = ids.map(({ joined }) => joined);
  return identifiersWhere(load, source, joins, join([sql`${first} IS NULL`, ...differing2], "\nOR "));
}
function notUnderOwnKey(load, source) {
  const given = identifiersOf(source);
  const ids = lookUp(load, [sql`coalesce(${join(given.toReversed())})`, ...given.slice(1, -1)]);
  const differing2 = ids.map(({ given: given2, owner }) => sql`(${given2} IS NOT NULL AND ${owner} IS DISTINCT FROM r.key)`);
  const joins = ids.map(({ joined }) => joined);
  return identifiersWhere(load, source, joins, join([sql`r.key IS NULL`, ...differing2], "\nOR "));
}

// src/load/source/identifiers.ts
var MAX_STRAYS = 5e4;
var FIRST_ID = sql`(array_remove(ids, NULL))[1]`;
function* resolveIdentifiers(load, source, indexes) {
  const { plan, summary } = source;
  const written = load.summary.rowsWritten;
  const isMany = (rows) => rows > Math.min(MAX_STRAYS, summary.rowsRead / 2);
  const find = (rows) => planFor(load, source)(refill(UNRESOLVED, sql`ids text[], eff timestamp, rows bigint`, rows, summary.rowsRead));
  const { isEmpty } = yield* queryRow(sql`
    CREATE TABLE IF NOT EXISTS ${STRAYS} (data_key integer, id text, owner text) ON COMMIT DROP;
    SELECT NOT EXISTS (SELECT FROM ${load.tables.idfr}) AS "isEmpty"`);
  let listsStrays = !tableState(load, plan.dataKey).isKeyedByAlias;
  let left = listsStrays ? (yield* find(notUnderOwnKey(load, source))).rowCount : 0;
  if (!listsStrays || isMany(left) && !isEmpty) {
    const unproven = left;
    left = (yield* find(unresolved(load, source))).rowCount;
    listsStrays &&= left === unproven;
  }
  const strays = left > 0 ? yield* settleAll(load, source, indexes, { left, isEmpty }) : 0;
  if (listsStrays && !isMany(strays)) {
    notePath(load.summary, "own-keys");
    return strays;
  }
  if (load.summary.rowsWritten > written) tableState(load, plan.dataKey).isKeyedByAlias = true;
  return void 0;
}
function* settleAll(load, source, indexes, { left, isEmpty }) {
  const bad = yield* queryRow(sql`
    SELECT
      coalesce(sum(rows) FILTER (WHERE array_remove(ids, NULL) = '{}'), 0)::integer AS missing,
      coalesce(sum(rows) FILTER (WHERE ${join(
    identifiersOf(source).map((_, index) => sql`octet_length(ids[${index + 1}]) > ${MAX_KEY_BYTES}`),
    " OR "
  )}), 0)::integer AS long
    FROM ${UNRESOLVED}`);
  yield* refuseBadKeys(load, source, bad, sql`SELECT unnest(ids) AS key FROM ${UNRESOLVED}`);
  let strays = 0;
  let founds = isEmpty;
  while (left > 0) {
    if (!founds) yield* ensureIndexes(load, indexes, "aliases");
    const outcome = yield* settle(load, source, founds ? founders() : matches(load), left);
    founds = outcome.settled === 0;
    left -= outcome.settled;
    strays += outcome.strays;
  }
  yield* ensureIndexes(load, indexes, "aliases");
  return strays;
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
    SELECT ctid AS location, ids, eff, ids[earliest] AS owner, '{}'::text[] AS known
    FROM ${UNRESOLVED}, (SELECT min(array_position(ids, ${FIRST_ID})) AS earliest FROM ${UNRESOLVED}) e
    WHERE ids[earliest] IS NOT NULL`;
}
function* settle(load, source, owners, left) {
  const { run, tables } = load;
  const answer = yield* byIndex(sql`
    WITH owners AS MATERIALIZED (
      ${owners}
    ),
    claims AS MATERIALIZED (
      SELECT id, min(owner) AS owner, min(owner) <> max(owner) AS is_disputed, min(eff) AS eff,
        bool_or(id = ANY (known)) AS is_known
      FROM (SELECT unnest(array_remove(ids, NULL)) COLLATE "C" AS id, owner COLLATE "C", eff, known FROM owners) o
      GROUP BY id
    ),
    added AS (
      INSERT INTO ${tables.idfr} (${tables.identifierColumn}, ${tables.keyColumn}, eff_tmstp, row_st, ${AUDIT_COLUMNS})
      SELECT id, owner, eff, 'Y', ${auditValues(run, source.plan.dataKey)} FROM claims WHERE NOT is_known
      ORDER BY id
      RETURNING 1
    ),
    strays AS (
      INSERT INTO ${STRAYS} SELECT ${source.plan.dataKey}, ${FIRST_ID}, owner FROM owners WHERE owner <> ${FIRST_ID}
      RETURNING 1
    ),
    settled AS (
      DELETE FROM ${UNRESOLVED} WHERE ${countOf(sql`owners`)} < ${left} AND ctid = ANY (ARRAY(SELECT location FROM owners))
    ),
    disputed AS (SELECT id FROM claims WHERE is_disputed)
    SELECT ${countOf(sql`owners`)} AS settled, ${countOf(sql`strays`)} AS strays, ${countOf(sql`added`)} AS added,
      ${countOf(sql`disputed`)} AS disputed, ${sampleOf(sql`TABLE disputed`)} AS sample`);
  const { settled, strays, added, disputed, sample } = onlyRow(answer);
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
  return { settled, strays };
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
  const rowsWith = (column) => sql`
    SELECT * FROM (
      ${selectFrom(plan, [...columns, column])}
    ) r
    ${whereAll(filter)}`;
  const summary = { table: plan.label, profile: plan.profile, rowsRead: 0, corrections: 0, vanished: 0, closed: 0 };
  load.summary.tables.push(summary);
  const source = {
    plan,
    key,
    keyParts,
    terms,
    window,
    filter,
    rows: rowsWith(nothing),
    rowsWith,
    summary,
    sweeps: [],
    isKeyUnique: yield* hasUniqueKey(plan)
  };
  const local = plan.profile === void 0 ? source : yield* blaming(options, source, land(load, source, carried));
  return yield* blaming(options, source, count(load, local));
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
function* count(load, source) {
  const offered = source.plan.feeds.map((feed) => offeredSweep(load, feed));
  const found = yield* queryRow(sql`
    SELECT count(*), (${source.window.highest})::text AS mark, to_json(ARRAY[${join(offered)}]) AS sweeps FROM (
      ${source.rows}
    ) r`);
  source.summary.rowsRead = Number(found.count);
  source.window.remember(found.mark);
  return { ...source, sweeps: found.sweeps };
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
  const stored2 = yield* readStored(
    schemas,
    chosen.map(({ layout }) => layout)
  );
  const sweeps = yield* readSweeps(schemas);
  const loads = chosen.map(({ entity, layout }, index) => ({
    ...prepare(request, run, entity, layout, stored2[index]),
    sweeps: sweeps.get(layout.key) ?? [],
    progress: { entity: entity.id, position: index + 1, entities: chosen.length }
  }));
  const indexes = yield* readIndexes(schemas);
  yield* query(sql`
    ${createWorkTables(loads.flatMap(({ observedSlots }) => observedSlots))};
    ${SAVE_START}`);
  const opened = /* @__PURE__ */ new Map();
  for (const load of loads.filter((one) => hasAliases(one.entity) || hasErasedUnderOtherKeys(one))) {
    yield { kind: "progress", ...load.progress };
    opened.set(load, yield* openSources(load, indexes));
  }
  for (const load of loads) {
    yield { kind: "progress", ...load.progress };
    yield* loadEntity(load, opened.get(load) ?? (yield* openSources(load, indexes)), indexes);
    yield* dropLanded(load);
  }
  for (const { relationships, summary } of loads.filter(({ pending }) => pending.relinked)) {
    for (const relationship of relationships) {
      const { rows } = yield* byNarrowScan(countDangling(schemas, relationship));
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
  const now = timestamp(time);
  return { schemas, options, id: sql`${literal(run)}::bigint`, time, now, entities, erasures };
}
function prepare({ blueprint, profile }, run, entity, layout, stored2) {
  const { id } = entity;
  const state = structuredClone(stored2.state);
  state.tieOrder = tieOrder(state.tieOrder, layout.dataKeys);
  state.keepsFocal ||= hasAliases(entity) || entity.tables.some(({ onMissing }) => onMissing === "close");
  return {
    run,
    entity,
    layout,
    tables: entityTables(run.schemas, id),
    ...assignShapes(planTables(blueprint, entity, layout, profile), stored2, run.time),
    relationships: live(outgoingOf(blueprint.layout, layout)),
    valueSlots: layout.columns.map(({ slot }) => slot),
    observedSlots: observedSlotsOf(blueprint.layout, layout),
    stored: stored2,
    state,
    summary: { entity: id, tables: [], rowsWritten: 0, dangling: [], paths: [] },
    pending: { timeline: false, links: false, changed: false, relinked: false }
  };
}
function* openSources(load, indexes) {
  const sources = [];
  for (const plan of load.sources) {
    const formerKeys = [...yield* oldKeyTerms(load, plan), ...yield* erasedKeyTerms(load, plan)];
    const source = yield* openSource(load, plan, formerKeys);
    yield* blaming(load.run.options, source, carryErasures(load, source));
    const strays = hasAliases(load.entity) ? yield* blaming(load.run.options, source, resolveIdentifiers(load, source, indexes)) : 0;
    sources.push({ ...source, strays });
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
