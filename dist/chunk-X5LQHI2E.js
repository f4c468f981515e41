import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  AT_ITS_CLOCK,
  EACH_INSTANT,
  FIRST_EFF,
  FIRST_VER,
  INSTANT_COLUMNS,
  KEEP_AS_REPEAT,
  TUNING,
  byIndex,
  byNarrowScan,
  byScan,
  caughtUp,
  deleteMended,
  earlierInstants,
  electNewest,
  firstInstants,
  followsSweepsOf,
  gatherObservations,
  goneInstants,
  hasInstant,
  hasRoomForRepeat,
  isClosing,
  isOpen,
  isPeriod,
  liveObservations,
  observationColumns,
  originOf,
  readStored,
  wasSweptAt,
  withoutIdleRepeats,
  withoutNullTarget,
  withoutRepeatsIf
} from "./chunk-JEQNTMLW.js";
import {
  takeTurn
} from "./chunk-UID7N4YB.js";
import {
  allows,
  appendsDeletions,
  appendsLinks,
  appendsValues,
  behindWatermark,
  carriedTerms,
  chooseForFeed,
  combine,
  continuesSweeps,
  hasOneRowPerKey,
  identifiersOf,
  isFirstLoad,
  lastSweep,
  resumesTimelines,
  rowsCompared,
  runsInParallel,
  skipsIdleRepeats,
  tablesWithoutReplicaIdentity,
  thresholds,
  took
} from "./chunk-3OTQCOA5.js";
import {
  allLives,
  assignShapes,
  bearsOnOtherLinks,
  byClock,
  isContested,
  isPast,
  linkFacts,
  livesOf,
  numbersOf,
  presenceSuppliers,
  priorityOf,
  suppliersOf,
  tieOrder,
  valueFacts
} from "./chunk-EZAQSXLZ.js";
import {
  perform
} from "./chunk-KSRKC6PN.js";
import {
  clockTerm,
  filterTerm,
  isBarred,
  knownEntity,
  readBars,
  termNamed,
  undoBars
} from "./chunk-2VVK2VYY.js";
import {
  ownFeedsOf,
  tableStateOf,
  withTableState
} from "./chunk-CFO7YDMV.js";
import {
  transaction
} from "./chunk-45LZKC2M.js";
import {
  NEWS,
  NEWS_IN_PARALLEL,
  STALE_LINKS,
  STALE_TIMELINES,
  VANISHED,
  createWorkTables,
  refill
} from "./chunk-BNBV26OE.js";
import {
  waitingForLocks
} from "./chunk-YQVFHA4U.js";
import {
  assigned,
  bare,
  countOf,
  cte,
  hasAliases,
  inRow,
  isIn,
  isNothing,
  named,
  nullOf,
  only,
  prefixed,
  returning,
  sameIn,
  whereAll,
  withCtes,
  withSlots
} from "./chunk-QQPB74RY.js";
import {
  onlyRow,
  query,
  queryRow
} from "./chunk-3GMG6K7O.js";
import {
  ServerError
} from "./chunk-CBON6ZAQ.js";
import {
  END_SLOT,
  live,
  liveById,
  observedSlotsOf,
  outgoingOf,
  storageOf
} from "./chunk-S6JFMSR3.js";
import {
  groupBy,
  indexBy
} from "./chunk-7YXSBGJU.js";
import {
  entityTables,
  linkRecordTable,
  metadataObject
} from "./chunk-ITBSXMLE.js";
import {
  entityNames,
  keyIndexName,
  linkRecordNames
} from "./chunk-ZPWLHA7U.js";
import {
  script
} from "./chunk-K4MNPNS7.js";
import {
  Refusal
} from "./chunk-EWS5QWWU.js";
import {
  identifier,
  literal,
  timestamp,
  timestamps
} from "./chunk-QDFMJF5P.js";
import {
  flag,
  join,
  nothing,
  sql,
  when
} from "./chunk-HHELJW5K.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/postgres/load-time.ts
init_define_navigator();

// src/load/store/undo.ts
init_define_navigator();

// src/load/derive/current-links.ts
init_define_navigator();

// src/load/record/links.ts
init_define_navigator();

// src/load/record/audit.ts
init_define_navigator();
var AUDIT_COLUMNS = sql`ver_tmstp, data_key, inst_key, inst_row_key, popln_tmstp`;
function auditValues({ now, id }, dataKey) {
  return sql`${now}, ${dataKey}, ${id}, 1, ${now}`;
}

// src/load/record/links.ts
function linkRecordsOf(schemas, relationships) {
  return [...indexBy(relationships, ({ target }) => target).values()].map(({ source, target }) => ({
    ...linkRecordTable(schemas, source, target),
    typeKeys: relationships.filter((other) => other.target === target).map(({ typeKey }) => typeKey)
  }));
}
function insertLinkRecords(run, record, rows) {
  return sql`
    INSERT INTO ${record.table} (${record.sourceColumn}, ${record.targetColumn}, type_key, eff_tmstp, row_st, ${AUDIT_COLUMNS})
    SELECT key, target, type_key, eff, CASE WHEN holds THEN 'Y' ELSE 'N' END, ${auditValues(run, sql`data_key`)}
    FROM ${rows}`;
}

// src/load/derive/links.ts
init_define_navigator();

// src/load/derive/ends.ts
init_define_navigator();
var END = bare(END_SLOT);
var AGE = sql`interval '1000 years'`;
function eventsOf(plan, observed2, slots, others = []) {
  const events = (...parts) => cte(sql`events`, join([...parts, ...others], "\nUNION ALL\n"));
  if (!plan.layout.keepsEnds) return [events(observed2(slots))];
  const lives = allLives(plan);
  const past = numbersOf(plan.shapes.filter((shape) => isPast(plan, shape)));
  const ver = past.length > 0 ? sql`CASE WHEN kind = 'row' AND ${isIn(sql`origin`, past)} THEN ver - 2 * ${AGE} ELSE ver END` : sql`ver`;
  const moved = lives.filter((life) => life.past.length > 0 && tableStateOf(plan.state, life.dataKey).isSnapshot);
  const wanted2 = [...slots, END_SLOT];
  const rows = join(
    [
      sql`SELECT ${withSlots(sql`key, eff, ${ver} AS ver, kind, origin`, wanted2)} FROM observed`,
      when(moved.length > 0, sql`TABLE outlasting`)
    ],
    "\nUNION ALL\n"
  );
  return [
    cte(sql`observed`, withoutCorrectedAhead(plan, lives, observed2(wanted2), wanted2), true),
    when(moved.length > 0, cte(sql`outlasting`, outlasting(plan, moved, wanted2), true)),
    events(
      sql`SELECT ${withSlots(sql`key, eff, ver, kind, origin`, slots)} FROM (${rows}) o WHERE (${END} <= eff) IS NOT TRUE`,
      ends(plan, lives, rows, slots)
    )
  ];
}
function withoutCorrectedAhead({ run }, lives, rows, slots) {
  const shapes = lives.flatMap(({ own, past }) => [...own, ...past]);
  const remapped = [...groupBy(shapes, ({ feed }) => feed)].filter(([, ofFeed]) => ofFeed.length > 1);
  if (remapped.length === 0) return rows;
  const feeds = remapped.map(([feed, ofFeed]) => sql`WHEN ${isIn(sql`origin`, numbersOf(ofFeed))} THEN ${feed}`);
  const columns = withSlots(sql`key, eff, ver, kind, origin`, slots);
  return sql`
    WITH stored AS MATERIALIZED (
      ${rows}
    )
    SELECT ${columns} FROM stored WHERE eff <= ${run.now}
    UNION ALL
    SELECT ${columns} FROM (
      SELECT *, max(ver) FILTER (WHERE feed IS NOT NULL AND ${END} <= eff) OVER (PARTITION BY key, feed, eff) AS gone_since
      FROM (SELECT *, CASE WHEN kind <> 'row' THEN NULL ${join(feeds, "\n")} END AS feed FROM stored WHERE eff > ${run.now}) r
    ) r WHERE (ver < gone_since) IS NOT TRUE`;
}
function lifeOf(lives) {
  const cases = lives.map(({ own, past }, index) => sql`WHEN ${isIn(sql`origin`, numbersOf(own, past))} THEN ${index}`);
  return sql`CASE WHEN kind <> 'row' THEN NULL ${join(cases, "\n")} END`;
}
function ends({ run }, lives, rows, slots) {
  const instants = sql`
    CASE
      WHEN ${END} IS NULL OR next_start = eff THEN NULL
      WHEN ${END} <= eff THEN ${goneInstants(sql`eff`, END)}
      WHEN next_start IS NULL OR next_start > ${END} THEN ARRAY[${END}]
    END`;
  const followed = (more) => sql`
    SELECT ${join([sql`*, lead(eff) OVER (PARTITION BY key, life ORDER BY eff, ver) AS next_start`, more])}
    FROM (SELECT *, ${lifeOf(lives)} AS life FROM (${rows}) r) r WHERE life IS NOT NULL`;
  const past = lives.flatMap((life) => numbersOf(life.past));
  const isOfPast = isIn(sql`origin`, past);
  const reachesBack = sql`bool_or(${isOfPast} AND ${END} < eff AND isfinite(${END})) OVER (PARTITION BY key, life) AS reaches_back`;
  const counting = past.length === 0 ? sql`SELECT key, ver, origin, unnest(${instants}) AS at FROM (${followed(nothing)}) r WHERE ${END} IS NOT NULL` : sql`
        SELECT * FROM (
          SELECT *, bool_or(is_row) OVER (PARTITION BY key, life, at) AS has_own_row FROM (
            SELECT key, life, ver, origin, unnest(own || instants) AS at, unnest(array_fill(true, ARRAY[cardinality(own)])) AS is_row
            FROM (
              SELECT *, ${instants} AS instants, CASE WHEN reaches_back AND NOT ${isOfPast} THEN ARRAY[eff] ELSE '{}' END AS own
              FROM (${followed(reachesBack)}) r WHERE ${END} IS NOT NULL OR reaches_back
            ) r
          ) r
        ) r WHERE is_row IS NULL AND (has_own_row AND ${isOfPast}) IS NOT TRUE`;
  return sql`
    SELECT ${withSlots(sql`key, at, ver + ${AGE}, 'end', origin`, slots, nullOf)} FROM (
      ${counting}
    ) r WHERE at <= ${run.now}`;
}
function outlasting({ run }, lives, slots) {
  const isOfPast = isIn(
    sql`origin`,
    lives.flatMap(({ past }) => numbersOf(past))
  );
  return sql`
    SELECT ${withSlots(sql`key, past_until AS eff, ver, kind, origin`, slots)} FROM (
      SELECT *, lead(eff) OVER own AS next_eff, lead(ver) OVER own AS next_ver FROM (
        SELECT *, max(greatest(eff, CASE WHEN ${END} <= ${run.now} THEN ${END} END)) FILTER (WHERE ${isOfPast})
          OVER (PARTITION BY key, life) AS past_until
        FROM (SELECT *, ${lifeOf(lives)} AS life FROM observed) r WHERE life IS NOT NULL
      ) r WHERE NOT ${isOfPast}
      WINDOW own AS (PARTITION BY key, life ORDER BY eff, ver)
    ) r WHERE eff < past_until AND ver >= past_until AND (next_eff IS NULL OR next_eff > past_until AND next_ver > ver)`;
}

// src/load/derive/events.ts
init_define_navigator();

// src/load/derive/scope.ts
init_define_navigator();
var allKeys = (select) => select(() => nothing);
var staleKeys = (select) => sql`
  SELECT r.* FROM stale k CROSS JOIN LATERAL (
    ${select((key) => sql`${key} = k.key`)}
    OFFSET 0
  ) r`;

// src/load/derive/events.ts
function firstEvents(plan, slots) {
  return asEvents(liveObservations(plan, withSlots(sql`key, ${FIRST_EFF} AS eff, ver, shape`, slots)), slots);
}
function isOneToOne({ shapes, layout }) {
  return shapes.length === 1 && !layout.keepsEnds;
}
function staleEvents(plan, slots) {
  const columns = withSlots(sql`key, ${EACH_INSTANT}, shape, k.since`, slots);
  const rows = staleKeys((matches) => liveObservations(plan, columns, matches(sql`key`), sql`eff >= k.since`));
  return sql`${asEvents(rows, slots)} WHERE eff >= since`;
}
function eventsWithoutIdleRepeats(plan, slots) {
  return asEvents(
    staleKeys((matches) => withoutIdleRepeats(plan, slots, matches(sql`key`))),
    slots
  );
}
function asEvents(rows, slots) {
  const kind = sql`CASE WHEN ${isOpen(sql`shape`)} THEN 'row' ELSE 'close' END`;
  const fixed = sql`key::text COLLATE "C" AS key, eff, ver, ${kind} AS kind, ${originOf(sql`shape`)} AS origin`;
  return sql`
    SELECT ${withSlots(fixed, slots, named(withoutNullTarget(bare)))} FROM (
      ${rows}
    ) o`;
}
function askingEvents(instants, slots) {
  if (instants.length === 0) return nothing;
  const fixed = sql`key::text COLLATE "C", eff, 'infinity'::timestamp, 'ask', NULL::integer`;
  return sql`
    SELECT ${withSlots(fixed, slots, named(nullOf))} FROM (
      SELECT DISTINCT * FROM (
        ${join(instants, "\nUNION ALL\n")}
      ) i
    ) i`;
}
function retirements(suppliers) {
  const times = new Set(suppliers.flatMap(({ retired }) => retired ?? []));
  return [...times].map((time) => sql`SELECT key, ${literal(time)}::timestamp AS eff FROM stale`);
}

// src/load/derive/instants.ts
init_define_navigator();

// src/load/derive/layers.ts
init_define_navigator();
var LAYERS = ["located", "recalled", "sifted", "dated"];
var Layers = class {
  #columns = /* @__PURE__ */ new Map();
  /** Gives the column's name. A value that is asked for twice is computed once. */
  add(layer, value) {
    const column = this.#columns.get(String(value)) ?? {
      layer,
      value,
      name: identifier(`${layer}_${this.#columns.size}`)
    };
    this.#columns.set(String(value), column);
    return column.name;
  }
  /** The value at the last event of which a condition held. PostgreSQL 15 has no IGNORE NULLS, so this counts back to it. */
  recall(value, condition) {
    const back = this.add("located", sql`(n - max(n) FILTER (WHERE ${condition}) OVER in_time)::integer`);
    return this.add("recalled", sql`lag(${value}, ${back}) OVER in_time`);
  }
  /** The events with all the columns, and with `next_eff`, as a `FROM` item. */
  over(events) {
    const numbered = [sql`row_number() OVER in_time AS n`, sql`lead(eff) OVER in_time AS next_eff`];
    const all = [...this.#columns.values()];
    const layers = LAYERS.map(
      (one) => all.flatMap(({ layer, name, value }) => layer === one ? [sql`${value} AS ${name}`] : [])
    );
    return [numbered, ...layers].filter((columns) => columns.length > 0).reduce(
      (from, columns) => sql`
          (
            SELECT ${join([sql`*`, ...columns], ",\n")}
            FROM ${from}
            WINDOW in_time AS (PARTITION BY key ORDER BY eff, ver, origin ROWS UNBOUNDED PRECEDING)
          ) e`,
      events
    );
  }
};

// src/load/derive/instants.ts
var was = prefixed("was");
function hasChanged({ slots }) {
  const names = slots.map(({ slot }) => slot);
  return sql`NOT (${sameIn(names, bare, was)})`;
}
function dataKeyOf({ typeKey, slots }) {
  const [first, second] = slots[0]?.suppliers ?? [];
  return second ? identifier(`from_${typeKey}`) : first ? sql`${first.dataKey}` : sql`NULL::integer`;
}
function isOf(kind, shapes) {
  return when(shapes.length > 0, sql`kind = ${kind} AND ${isIn(sql`origin`, shapes)}`);
}
function hasObserved({ shapes, endedBy, hiddenBy }) {
  const ends2 = [...endedBy, ...hiddenBy].filter((shape) => shapes.includes(shape));
  return sql`(${join([isOf(sql`'row'`, shapes), isOf(sql`'end'`, ends2)], " OR ")})`;
}
function speaksFor({ shapes, endedBy, hasClosed, dataKey }) {
  const closes = when(hasClosed, sql`kind = 'close' AND origin = ${dataKey}`);
  return sql`(${join([isOf(sql`'row'`, shapes), isOf(sql`'end'`, endedBy), closes, sql`kind = 'seed'`], " OR ")})`;
}
function isHidden(layers, { hiddenBy }) {
  if (hiddenBy.length === 0) return nothing;
  return sql`(${layers.recall(sql`kind`, sql`kind IN ('row', 'end') AND ${isIn(sql`origin`, hiddenBy)}`)} = 'end') IS TRUE`;
}
function stands(layers, supplier, all, others = []) {
  const { retired } = supplier;
  const hidden = isHidden(layers, supplier);
  const conditions = [
    sql`${layers.recall(sql`kind`, speaksFor(supplier))} IN ('row', 'seed')`,
    when(!isNothing(hidden), sql`NOT ${hidden}`)
  ];
  const hasHadKey = (other) => other.dataKey === supplier.dataKey ? hasObserved(other) : sql`${hasObserved(other)} OR ${speaksFor(other)}`;
  const successors = [
    ...all.filter((other) => retired && (other.retired ?? "infinity") > retired).map(hasHadKey),
    ...others
  ];
  if (retired && successors.length > 0) {
    const isSucceeded = layers.add("located", sql`bool_or(${join(successors, " OR ")}) OVER in_time`);
    conditions.push(sql`(eff < ${literal(retired)} OR NOT ${isSucceeded})`);
  }
  return sql`coalesce(${join(conditions, " AND ")}, false)`;
}
function lastSpoke(layers, supplier, values) {
  let counts = speaksFor(supplier);
  if (supplier.loadClockShapes.length > 0) {
    const before = (value) => sql`lag(${value}) OVER in_time`;
    const wasOpen = sql`coalesce(${before(layers.recall(sql`kind`, counts))} = 'row', false)`;
    const isSame = sql`(${join(values)}) IS NOT DISTINCT FROM (${join(values.map(before))})`;
    counts = layers.add(
      "sifted",
      sql`${counts} AND NOT (${isOf(sql`'row'`, supplier.loadClockShapes)} AND ${wasOpen} AND ${isSame})`
    );
  }
  return layers.add("dated", sql`max(eff) FILTER (WHERE ${counts}) OVER in_time`);
}
function contest(layers, fact, suppliers) {
  const periods2 = fact.yieldsToPeriods ? [sql`kind = 'link' AND origin = ${fact.typeKey}`] : [];
  const entries = suppliers.map((supplier) => {
    const isSame = ({ dataKey, clockChanges }) => dataKey === supplier.dataKey && clockChanges === supplier.clockChanges;
    const values = fact.slots.flatMap(
      ({ slot, suppliers: own }) => own.filter(isSame).map((same) => layers.recall(bare(slot), speaksFor(same)))
    );
    const [open, hasValue2] = [stands(layers, supplier, suppliers, periods2), sql`num_nonnulls(${join(values)}) > 0`];
    return { ...supplier, open, hasValue: hasValue2, score: sql`(${open}, ${lastSpoke(layers, supplier, values)}, ${hasValue2})` };
  });
  return entries.map(({ open, hasValue: hasValue2, score, priority }, index) => {
    const isLowest = priority === entries.at(-1)?.priority;
    const beaten = entries.flatMap((rival, other) => {
      if (rival.priority !== priority || other === index || other < index && isLowest) return [];
      return [other < index ? sql`${score} > ${rival.score}` : sql`${score} >= ${rival.score}`];
    });
    return join([open, when(!isLowest, hasValue2), ...beaten], " AND ");
  });
}
function stateColumns(layers, fact, shown) {
  return fact.slots.flatMap(({ slot, suppliers }, position) => {
    const [first, second] = suppliers;
    const lastValue = (supplier) => layers.recall(bare(slot), speaksFor(supplier));
    if (!first) return [named(nullOf)(slot)];
    if (!second && !fact.yieldsToPeriods && first.hiddenBy.length === 0)
      return [sql`${shown(lastValue(first))} AS ${bare(slot)}`];
    const wins = contest(layers, fact, suppliers);
    const pick = (value) => {
      const cases = suppliers.map((supplier, index) => sql`WHEN ${wins[index]} THEN ${value(supplier)}`);
      return sql`CASE ${join(cases, "\n")} END`;
    };
    const from = when(position === 0 && second, sql`${pick(({ dataKey }) => sql`${dataKey}`)} AS ${dataKeyOf(fact)}`);
    return [sql`${shown(pick(lastValue))} AS ${bare(slot)}`, from];
  });
}
function canLoseKeys({ hasClosed, hiddenBy }) {
  return hasClosed || hiddenBy.length > 0;
}
function isPresent(layers, suppliers) {
  if (!suppliers.some(canLoseKeys)) return layers.add("located", sql`bool_or(kind <> 'ask') OVER in_time`);
  return sql`(${join(
    suppliers.map((supplier) => stands(layers, supplier, suppliers)),
    " OR "
  )})`;
}
function comparedInstants(facts, presence, isOneToOne2 = false) {
  const slots = facts.flatMap((fact) => fact.slots.map(({ slot }) => slot));
  const layers = new Layers();
  const present = isPresent(layers, presence);
  const mayOutlive = presence.some(({ retired }) => retired) && presence.some(canLoseKeys);
  const shown = (value) => mayOutlive ? sql`CASE WHEN ${present} THEN ${value} END` : value;
  const state = [sql`${present} AS present`, ...facts.flatMap((fact) => stateColumns(layers, fact, shown))];
  const instants = isOneToOne2 ? sql`SELECT ${withSlots(sql`key, eff, ver, kind, true AS present`, slots)} FROM events` : sql`
        SELECT ${join([sql`key, eff, ver, kind`, ...state], ",\n")}
        FROM ${layers.over(sql`events`)}
        WHERE next_eff IS DISTINCT FROM eff`;
  const before = named((slot) => sql`lag(${bare(slot)}) OVER in_time`, was);
  const compared = sql`
    SELECT ${withSlots(sql`*, lag(present, 1, false) OVER in_time AS was_present`, slots, before)}
    FROM instants WINDOW in_time AS (PARTITION BY key ORDER BY eff)`;
  return [cte(sql`instants`, instants), cte(sql`compared`, compared, true)];
}

// src/load/derive/link-changes.ts
init_define_navigator();

// src/load/derive/link-rows.ts
init_define_navigator();
var END2 = bare(END_SLOT);
var INSTANT = sql`key, target, at, starts, until, ends_all, own, ver`;
function periodsOfRows(plan, scope) {
  return plan.relationships.flatMap(
    ({ typeKey }) => plan.state.tieOrder.filter((dataKey) => tableStateOf(plan.state, dataKey).links?.[typeKey]?.hadRows).map((dataKey) => periods(plan, scope, dataKey, typeKey))
  );
}
function periods(plan, scope, dataKey, typeKey) {
  const { now } = plan.run;
  const { pastOf, links } = tableStateOf(plan.state, dataKey);
  const stored = (of) => scope((matches) => {
    const conditions = [matches(sql`key`), sql`type_key = ${typeKey} AND data_key = ${of} AND replaced IS NULL`];
    return sql`SELECT * FROM ${plan.tables.linkPeriods} ${whereAll(...conditions)}`;
  });
  const instants = sql`
    SELECT key::text, target::text, eff, true, ${END2}, ${links?.[typeKey]?.replaces ? sql`true` : sql`false`}, false, ver
    FROM (${stored(dataKey)}) p WHERE ${END2} > eff
    UNION ALL
    SELECT key, target, at, false, NULL, target IS NULL, false, ver FROM (${stored(dataKey)}) p,
      unnest(CASE WHEN ${END2} <= eff THEN ${goneInstants(sql`eff`, END2)} WHEN target IS NULL THEN ARRAY[${END2}] END) at
    WHERE at <= ${now} OR at = eff AND ended IS NOT NULL`;
  const present = pastOf === void 0 ? nothing : presentInstants(plan, scope, pastOf, typeKey, stored(pastOf));
  const isOutlasted = pastOf !== void 0 && tableStateOf(plan.state, pastOf).isSnapshot;
  const ends2 = [
    sql`CASE WHEN until <= ${now} THEN until END`,
    sql`lead(at) OVER (PARTITION BY key, target ORDER BY at, NOT starts)`,
    sql`
      min(at) FILTER (WHERE ends_all)
        OVER (PARTITION BY key ORDER BY at DESC, own DESC GROUPS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING)`,
    when(isOutlasted, sql`CASE WHEN bool_or(own) OVER (PARTITION BY key) THEN greatest(ver, at) END`)
  ];
  return sql`
    SELECT key, ${typeKey}, target, at, eff_to, ${pastOf ?? dataKey} FROM (
      SELECT *, least(${join(ends2, ",\n")}) AS eff_to FROM (
        ${join([instants, present], "\nUNION ALL\n")}
      ) i (${INSTANT})
    ) i WHERE starts AND target IS NOT NULL AND (eff_to IS NULL OR eff_to > at)`;
}
function presentInstants(plan, scope, dataKey, typeKey, periods2) {
  const feeds = livesOf(plan, dataKey).flatMap(({ own }) => own.map(({ feed }) => feed));
  const withSets = plan.shapes.filter(({ covers }) => covers.includes(typeKey)).map(({ shape }) => shape);
  const observed2 = scope(
    (matches) => liveObservations(plan, sql`key, feed, shape, ${END2}, ${EACH_INSTANT}`, matches(sql`key`), isIn(sql`feed`, feeds))
  );
  const [isEnd, hasCome] = [sql`${END2} <= at`, sql`at <= ${plan.run.now}`];
  const endsAll = sql`
    CASE
      WHEN ${isEnd} THEN ${hasCome} AND (next_row > greatest(at, eff)) IS NOT FALSE
      ELSE ${isClosing(sql`shape`)} OR ${isIn(sql`shape`, withSets)}
    END`;
  const counts = sql`(${isEnd}) IS NOT TRUE OR ${hasCome} OR ended IS NOT NULL`;
  return sql`
    SELECT key, NULL, at, false, NULL, ${endsAll}, true, ver FROM (
      SELECT *, lead(eff) OVER (PARTITION BY key, feed ORDER BY eff, ver) AS next_row FROM (${observed2}) o
    ) o, unnest(ARRAY[eff, ${END2}]) at WHERE isfinite(at)
    UNION ALL
    SELECT key, CASE WHEN ${counts} THEN target END, at, false, NULL, (target IS NULL AND ${isEnd} AND ${hasCome}) IS TRUE, true, ver
    FROM (${periods2}) p, unnest(ARRAY[eff, eff_to, ${END2}]) at WHERE isfinite(at)`;
}

// src/load/derive/link-changes.ts
var COLUMNS = sql`key, type_key, target, eff, change, data_key`;
function linkChanges(plan, scope, sets) {
  const hasPriorities = plan.relationships.some(
    ({ typeKey }) => plan.state.tieOrder.some((dataKey) => priorityOf(plan, dataKey, typeKey) !== 0)
  );
  const periods2 = join(
    [
      sql`
        SELECT key::text, type_key, target::text, eff, eff_to, data_key FROM (
          ${standingPeriods(plan, scope, sql`target IS NOT NULL AND ${isPeriod(plan)}`)}
        ) p`,
      ...periodsOfRows(plan, scope)
    ],
    "\nUNION ALL\n"
  );
  const ofPeriods = sql`
    SELECT key COLLATE "default", type_key, target COLLATE "default", at, change, data_key FROM (
      SELECT *, unnest(ARRAY[eff, eff_to]) AS at, unnest(ARRAY[1, -1]) AS change FROM (
        ${periods2}
      ) p
    ) p WHERE at IS NOT NULL`;
  const all = join([ofPeriods, ...sets.map(hasPriorities ? setPeriods : setChanges)], "\nUNION ALL\n");
  return sql`
    SELECT ${COLUMNS}, NULL::timestamp, NULL::boolean FROM (
      ${hasPriorities ? ofHighestPriority(plan, all) : all}
    ) c (${COLUMNS})`;
}
function standingPeriods({ tables }, scope, condition) {
  return scope(
    (matches) => sql`SELECT * FROM ${tables.linkPeriods} ${whereAll(matches(sql`key`), sql`replaced IS NULL`, condition)}`
  );
}
function setChanges(fact) {
  const select = (set, change) => sql`
    SELECT key COLLATE "default", ${fact.typeKey}, unnest(${set}), eff, ${change}, ${dataKeyOf(fact)}
    FROM compared WHERE ${hasChanged(fact)}`;
  return join(
    fact.slots.flatMap(({ slot }) => [select(bare(slot), 1), select(was(slot), -1)]),
    "\nUNION ALL\n"
  );
}
function setPeriods(fact) {
  return sql`
    SELECT key COLLATE "default", ${fact.typeKey}, target, at, change, data_key FROM (
      SELECT key, eff, lead(eff) OVER (PARTITION BY key ORDER BY eff) AS eff_to, ${dataKeyOf(fact)} AS data_key,
        ${join(fact.slots.map(({ slot }) => bare(slot)))} AS targets
      FROM compared
    ) s, unnest(targets) target, LATERAL (VALUES (eff, 1), (eff_to, -1)) c (at, change) WHERE at IS NOT NULL`;
}
function ofHighestPriority(plan, changes) {
  const priorities = plan.relationships.flatMap(
    ({ typeKey }) => plan.state.tieOrder.map((dataKey) => sql`(${typeKey}, ${dataKey}, ${priorityOf(plan, dataKey, typeKey)})`)
  );
  return sql`
    WITH ranked AS MATERIALIZED (
      SELECT * FROM (
        ${changes}
      ) c (${COLUMNS}) JOIN (VALUES ${join(priorities)}) p (type_key, data_key, priority) USING (type_key, data_key)
    ),
    links AS MATERIALIZED (SELECT DISTINCT key, type_key, priority, target FROM ranked),
    outranking AS (
      SELECT key, type_key, l.priority, eff, sum(change) AS change
      FROM (SELECT DISTINCT key, type_key, priority FROM links) l JOIN ranked r USING (key, type_key)
      WHERE r.priority > l.priority GROUP BY 1, 2, 3, 4
    )
    SELECT key, type_key, target, eff, CASE WHEN holds THEN 1 ELSE -1 END, data_key FROM (
      SELECT *, lag(holds, 1, false) OVER so_far AS held FROM (
        SELECT key, type_key, priority, target, eff, min(min(data_key)) OVER so_far AS data_key,
          sum(sum(own)) OVER so_far > 0 AND sum(sum(higher)) OVER so_far = 0 AS holds
        FROM (
          SELECT key, type_key, priority, target, eff, change AS own, 0 AS higher, data_key FROM ranked
          UNION ALL
          SELECT key, type_key, priority, target, eff, 0, change, NULL FROM links JOIN outranking USING (key, type_key, priority)
        ) c GROUP BY 1, 2, 3, 4, 5
        WINDOW so_far AS (PARTITION BY key, type_key, priority, target ORDER BY eff)
      ) c WINDOW so_far AS (PARTITION BY key, type_key, priority, target ORDER BY eff)
    ) c WHERE holds <> held`;
}

// src/load/derive/links.ts
var STALE_LINK_KEYS = sql`SELECT DISTINCT key, '-infinity'::timestamp AS since FROM ${STALE_LINKS}`;
function setsOf(plan) {
  const facts = linkFacts(plan).filter(({ slots }) => slots.some(({ suppliers }) => suppliers.length > 0));
  return { facts, slots: facts.flatMap((fact) => fact.slots.map(({ slot }) => slot)) };
}
function leavesOutIdleRepeats(plan) {
  const { facts } = setsOf(plan);
  return facts.length > 0 && skipsIdleRepeats(plan, facts);
}
function deriveFirstLinks(plan) {
  const { facts, slots } = setsOf(plan);
  const sets = [
    ...eventsOf(plan, (some) => firstEvents(plan, some), slots),
    ...comparedInstants(facts, [], isOneToOne(plan))
  ];
  return recordLinks(plan, allKeys, facts.length > 0 ? sets : []);
}
function deriveStaleLinks(plan) {
  const { facts, slots } = setsOf(plan);
  const suppliers = facts.flatMap((fact) => fact.slots.flatMap((slot) => slot.suppliers));
  const observed2 = leavesOutIdleRepeats(plan) ? eventsWithoutIdleRepeats : staleEvents;
  const others = [
    ...facts.filter(({ yieldsToPeriods }) => yieldsToPeriods).map((fact) => firstPeriodEvents(plan, fact, slots)),
    askingEvents(retirements(suppliers), slots)
  ];
  const sets = [...eventsOf(plan, (some) => observed2(plan, some), slots, others), ...comparedInstants(facts, [])];
  return recordLinks(plan, staleKeys, [cte(sql`stale`, STALE_LINK_KEYS, true), ...facts.length > 0 ? sets : []]);
}
function recordLinks(plan, scope, ctes) {
  const records = linkRecordsOf(plan.run.schemas, plan.relationships);
  const recorded = records.map(
    ({ table, sourceColumn, targetColumn }) => scope(
      (matches) => sql`
        SELECT ${sourceColumn}, type_key::integer, ${targetColumn}, eff_tmstp, 0, data_key::integer, ver_tmstp, row_st = 'Y'
        FROM ${table} ${whereAll(matches(sourceColumn))}`
    )
  );
  const changes = join([linkChanges(plan, scope, setsOf(plan).facts), ...recorded], "\nUNION ALL\n");
  const lacking2 = sql`
    SELECT * FROM (
      SELECT *, sum(change) OVER so_far > 0 AS holds, sum(change) OVER so_far - change > 0 AS held
      FROM (
        SELECT key COLLATE "C" AS key, type_key, target COLLATE "C" AS target, eff, sum(change)::integer AS change,
          min(data_key) AS data_key,
          CASE WHEN count(ver) > 0 THEN coalesce(max(ver) FILTER (WHERE is_yes) = max(ver), false) END AS on_record
        FROM changes GROUP BY 1, 2, 3, 4
      ) instants
      WINDOW so_far AS (PARTITION BY key, type_key, target ORDER BY eff)
    ) instants
    WHERE holds <> coalesce(on_record, held)`;
  const inserts = records.map((record, index) => ({
    name: identifier(`into_x_${index}`),
    insert: insertLinkRecords(plan.run, record, sql`lacking WHERE ${isIn(sql`type_key`, record.typeKeys)}`)
  }));
  return withCtes(
    [
      ...ctes,
      cte(sql`changes (key, type_key, target, eff, change, data_key, ver, is_yes)`, changes),
      cte(sql`lacking`, lacking2, true),
      ...inserts.map(({ name, insert }) => cte(name, returning(insert)))
    ],
    sql`SELECT ${countOf(...inserts.map(({ name }) => name))} AS "rowsWritten"`
  );
}
function firstPeriodEvents(plan, { typeKey }, slots) {
  return sql`
    SELECT ${withSlots(sql`key::text COLLATE "C", min(eff), '-infinity', 'link', ${typeKey}`, slots, nullOf)} FROM (
      ${standingPeriods(plan, staleKeys, sql`type_key = ${typeKey}`)}
    ) p GROUP BY key`;
}

// src/load/derive/current-links.ts
function holding(schemas, relationships, scope) {
  const rows = linkRecordsOf(schemas, relationships).map(
    ({ table, sourceColumn, targetColumn, typeKeys }) => scope(
      (matches) => sql`
        SELECT ${sourceColumn} COLLATE "C" AS key, type_key::integer, ${targetColumn} COLLATE "C" AS target,
          eff_tmstp AS eff, ver_tmstp AS ver, row_st = 'Y' AS holds
        FROM ${table} ${whereAll(matches(sourceColumn), isIn(sql`type_key`, typeKeys))}`
    )
  );
  return sql`
    SELECT key, type_key, target, min(eff) AS eff FROM (
      SELECT *, max(eff) FILTER (WHERE NOT holds) OVER (PARTITION BY key, type_key, target) AS last_break
      FROM (
        SELECT DISTINCT ON (key, type_key, target, eff) * FROM (
          ${join(rows, "\nUNION ALL\n")}
        ) x ORDER BY key, type_key, target, eff, ver DESC
      ) x
    ) x
    WHERE last_break IS NULL OR eff > last_break
    GROUP BY key, type_key, target`;
}
function insertCurrentLinks(links, rows) {
  return sql`
    INSERT INTO ${links} (key, type_key, target, eff)
    SELECT key, type_key, target, eff FROM ${rows}`;
}
function fillLinks(schemas, links, relationships) {
  return withCtes(
    [cte(sql`holding`, holding(schemas, relationships, allKeys))],
    insertCurrentLinks(links, sql`holding`)
  );
}
function refreshLinks(schemas, links, relationships) {
  const typeKeys = relationships.map(({ typeKey }) => typeKey);
  const held = staleKeys(
    (matches) => sql`SELECT ctid AS location, * FROM ${links} WHERE ${matches(sql`key`)} AND ${isIn(sql`type_key`, typeKeys)}`
  );
  const differing = sql`
    SELECT n.*, o.location FROM holding n FULL JOIN (
      ${held}
    ) o ON o.key = n.key AND o.type_key = n.type_key AND o.target = n.target AND o.eff = n.eff
    WHERE n.key IS NULL OR o.key IS NULL`;
  const remove = sql`DELETE FROM ${links} WHERE ctid = ANY (ARRAY(SELECT location FROM differing WHERE key IS NULL))`;
  return withCtes(
    [
      cte(sql`stale`, STALE_LINK_KEYS, true),
      cte(sql`holding`, holding(schemas, relationships, staleKeys)),
      cte(sql`differing`, differing, true),
      cte(sql`removed`, remove)
    ],
    insertCurrentLinks(links, sql`differing WHERE location IS NULL`)
  );
}
function danglingLinks(schemas, { source, target, typeKey }) {
  return sql`
    ${entityTables(schemas, source).links} l
    WHERE type_key = ${typeKey}
      AND NOT EXISTS (SELECT FROM ${entityTables(schemas, target).current} t WHERE t.key = l.target AND t.present)`;
}

// src/load/derive/timeline-rows.ts
init_define_navigator();
function timelineColumns({ valueSlots }, row = bare) {
  return withSlots(nothing, ["eff", "ver", "present", "key", ...valueSlots], row);
}
function insertRows(plan, rows, needsCurrent) {
  const { tables, run, valueSlots } = plan;
  const values = withSlots(sql`eff, ${run.now}, present, key`, valueSlots);
  const intoCurrent = sql`
    INSERT INTO ${tables.current} (${timelineColumns(plan)})
    SELECT ${values} FROM ${rows} WHERE eff_to IS NULL AND ${needsCurrent}`;
  const intoPast = sql`
    INSERT INTO ${tables.past} (eff_to, ended, ${timelineColumns(plan)})
    SELECT eff_to, ${run.now}, ${values} FROM ${rows} WHERE eff_to IS NOT NULL`;
  return [cte(sql`into_current`, intoCurrent), cte(sql`into_past`, intoPast)];
}
function replaceRows(plan) {
  const { tables, run, valueSlots: slots } = plan;
  const [wanted2, held, old] = [inRow(sql`w`), inRow(sql`h`), prefixed("old")];
  const heldColumns = withSlots(
    nothing,
    ["location", "eff_to", "eff", "ver", "present", "key", ...slots],
    named(held, old)
  );
  const differing = sql`
    SELECT *,
      max(old_location) FILTER (WHERE old_eff_to IS NULL) OVER whole_key AS leaving_current,
      bool_or(key IS NOT NULL AND eff_to IS NULL) OVER whole_key AS gets_current
    FROM (
      SELECT w.*, ${heldColumns},
        w.key IS NOT NULL AND h.key IS NOT NULL AND ${sameIn(["present", ...slots], wanted2, held)} AS is_same
      FROM wanted w FULL JOIN (SELECT * FROM held WHERE is_live) h ON h.key = w.key AND h.eff = w.eff
    ) p
    WHERE NOT (is_same AND eff_to IS NOT DISTINCT FROM old_eff_to)
    WINDOW whole_key AS (PARTITION BY coalesce(key, old_key))`;
  const retire = sql`
    INSERT INTO ${tables.past} (eff_to, ended, replaced, ${timelineColumns(plan)})
    SELECT CASE WHEN is_same THEN eff_to ELSE old_eff END, ${run.now}, CASE WHEN NOT is_same THEN ${run.now} END,
      ${timelineColumns(plan, old)}
    FROM differing WHERE old_location IS NOT NULL AND old_eff_to IS NULL`;
  const replace = sql`
    UPDATE ${tables.past} SET replaced = ${run.now}
    WHERE ctid = ANY (ARRAY(SELECT old_location FROM differing WHERE old_eff_to IS NOT NULL))`;
  const overwrite = sql`
    UPDATE ${tables.current} c
    SET ${withSlots(sql`ver = ${run.now}`, ["eff", "present", ...slots], assigned(inRow(sql`n`)))}
    FROM arriving n WHERE n.eff_to IS NULL AND c.ctid = n.leaving_current`;
  const remove = sql`
    DELETE FROM ${tables.current} WHERE ctid = ANY (ARRAY(SELECT leaving_current FROM differing WHERE NOT gets_current))`;
  return [
    cte(sql`differing`, differing, true),
    cte(
      sql`arriving`,
      sql`SELECT * FROM differing WHERE key IS NOT NULL AND NOT (is_same AND old_eff_to IS NULL)`,
      true
    ),
    cte(sql`retired`, retire),
    cte(sql`replaced`, replace),
    cte(sql`overwritten`, overwrite),
    cte(sql`removed`, remove),
    ...insertRows(plan, sql`arriving`, sql`leaving_current IS NULL`)
  ];
}

// src/load/store/undo.ts
function* undoLoads(schemas, layout, from) {
  const since = timestamp(from);
  yield* query(sql`
    SET LOCAL jit = off;
    ${createWorkTables([])};
    ${undoBars(schemas, since)}
    DELETE FROM ${metadataObject(schemas, "load_states")} WHERE ver >= ${since};
    DELETE FROM ${metadataObject(schemas, "shapes")} WHERE ver >= ${since};
    DELETE FROM ${metadataObject(schemas, "sweeps")} WHERE ver >= ${since};
    UPDATE ${metadataObject(schemas, "shapes")} SET retired = NULL WHERE retired >= ${since};
    UPDATE ${metadataObject(schemas, "runs")} SET status = 'undone' WHERE status = 'succeeded' AND loaded_at >= ${since}`);
  const stored = yield* readStored(schemas, layout.entities);
  const removed = {};
  for (const [index, entity] of layout.entities.entries()) {
    const rows = yield* undoEntity(schemas, layout, entity, since, stored[index]?.sweeps ?? []);
    if (rows > 0) removed[entity.id] = rows;
  }
  return removed;
}
function* undoEntity(schemas, layout, entity, since, sweeps) {
  const tables = entityTables(schemas, entity.id);
  const relationships = outgoingOf(layout, entity);
  const valueSlots = entity.columns.map(({ slot }) => slot);
  const stored = { run: { schemas }, layout: entity, tables, sweeps, observedSlots: observedSlotsOf(layout, entity) };
  const keys = sql`key IN (SELECT key FROM ${STALE_TIMELINES})`;
  const timeline = timelineColumns({ valueSlots });
  yield* byScan(sql`
    TRUNCATE ${STALE_TIMELINES}, ${STALE_LINKS};
    INSERT INTO ${STALE_TIMELINES} (key)
    SELECT key FROM ${tables.newest} WHERE ver >= ${since}
    UNION SELECT key FROM ${tables.earlier} WHERE ver >= ${since} OR replaced >= ${since};

    ${gatherObservations(stored, keys)}
    ${when(relationships.length > 0, deleteMended(stored, tables.linkPeriods, since))}
    ${deleteMended(stored, tables.earlier, since)}
    DELETE FROM ${tables.earlier} o WHERE ${FIRST_VER} >= ${since};
    UPDATE ${tables.earlier} SET (${withSlots(nothing, INSTANT_COLUMNS)}) = (
      SELECT ${withSlots(nothing, INSTANT_COLUMNS, firstInstants(sql`kept`))}
      FROM (SELECT count(*)::integer AS kept FROM unnest(repeat_vers) v WHERE v < ${since}) k
    ) WHERE ver >= ${since};
    UPDATE ${tables.earlier} SET replaced = NULL WHERE replaced >= ${since};
    ${electNewest(stored, keys)}

    DELETE FROM ${tables.current} WHERE ver >= ${since};
    DELETE FROM ${tables.past} WHERE ver >= ${since};
    WITH moved AS (DELETE FROM ${tables.past} WHERE ended >= ${since} RETURNING *)
    INSERT INTO ${tables.current} (${timeline}) SELECT ${timeline} FROM moved;
    UPDATE ${tables.past} SET replaced = NULL WHERE replaced >= ${since}`);
  let removed = 0;
  for (const table of [tables.desc, tables.focal, tables.idfr]) {
    removed += (yield* query(sql`DELETE FROM ${table} WHERE ver_tmstp >= ${since}`)).rowCount;
  }
  if (relationships.length === 0) return removed;
  const unlink = linkRecordsOf(schemas, relationships).map(
    ({ table, sourceColumn }) => sql`
      WITH gone AS (DELETE FROM ${table} WHERE ver_tmstp >= ${since} RETURNING ${sourceColumn})
      INSERT INTO ${STALE_LINKS} TABLE gone;`
  );
  const { links } = yield* queryRow(sql`
    DELETE FROM ${tables.linkPeriods} WHERE ver >= ${since};
    UPDATE ${tables.linkPeriods} SET eff_to = NULL, ended = NULL WHERE ended >= ${since};
    UPDATE ${tables.linkPeriods} SET replaced = NULL WHERE replaced >= ${since};
    ${join(unlink, "\n")}
    SELECT ${countOf(STALE_LINKS)} AS links`);
  if (links > 0) yield* byIndex(refreshLinks(schemas, tables.links, relationships));
  return removed + links;
}
function* hasRowsSince(schemas, layout, time) {
  const since = timestamp(time);
  const stamped = layout.entities.flatMap((entity) => {
    const { newest, earlier, current, past, idfr, linkPeriods } = entityTables(schemas, entity.id);
    return [
      ...[newest, current].map((table) => sql`${table} WHERE ver`),
      ...[earlier, past].map((table) => sql`${table} WHERE greatest(ver, replaced)`),
      sql`${idfr} WHERE ver_tmstp`,
      ...outgoingOf(layout, entity).length > 0 ? [sql`${linkPeriods} WHERE greatest(ver, ended, replaced)`] : []
    ];
  });
  const metadata = ["load_states", "sweeps"].map((name) => sql`${metadataObject(schemas, name)} WHERE ver`);
  const tests = [...metadata, ...stamped].map((rows) => sql`EXISTS (SELECT FROM ${rows} >= ${since})`);
  return (yield* query(sql`SELECT WHERE ${join(tests, "\nOR ")}`)).rowCount > 0;
}

// src/postgres/load-time.ts
var UTC_NOW = sql`(clock_timestamp() AT TIME ZONE 'UTC')`;
async function takeLoadTime(target, layout, { given, after }) {
  const { clock, time, isLater, overtaken } = await readClock(target, given);
  if (given !== void 0 && after === void 0 && !isLater)
    throw new Refusal(`The load time ${clock} is not later than that of the load before`);
  if (overtaken === null) return time;
  await redateRunsAhead(target, layout, clock, overtaken);
  return (await readClock(target)).time;
}
async function readClock({ database, schemas }, given) {
  const believed = sql`
    CASE WHEN abs(extract(epoch FROM server - runner)) > 86400
      THEN coalesce((SELECT min(one) FROM unnest(ARRAY[server, runner]) one WHERE one > last), least(server, runner))
      ELSE server
    END`;
  const answer = await database.query(sql`
    SELECT clock::text, greatest(clock, last + interval '1 microsecond')::text AS time, clock > last AS "isLater",
      CASE WHEN last > clock + interval '1 day' THEN (clock + interval '1 day')::text END AS overtaken
    FROM (
      SELECT last, coalesce(${literal(given ?? null)}::timestamptz::timestamp, ${believed}) AS clock FROM (
        SELECT coalesce(max(loaded_at), '-infinity') AS last, ${UTC_NOW} AS server, ${timestamp((/* @__PURE__ */ new Date()).toISOString())} AS runner
        FROM ${metadataObject(schemas, "runs")} WHERE status = 'succeeded'
      ) clocks
    ) chosen`);
  return onlyRow(answer);
}
async function redateRunsAhead(target, layout, clock, limit) {
  const runs = metadataObject(target.schemas, "runs");
  const ahead = sql`${runs} WHERE status = 'succeeded' AND loaded_at > ${timestamp(limit)}`;
  if (await perform(target, hasRowsSince(target.schemas, layout, limit))) {
    const first = onlyRow(
      await target.database.query(sql`
        SELECT run, loaded_at::text AS time, (count(*) OVER ())::integer FROM ${ahead} ORDER BY loaded_at LIMIT 1`)
    );
    throw new Refusal(
      `Run ${first.run} has the load time ${first.time}, which is over a day ahead of the clock (${clock} UTC)`,
      {
        help: `If the clock is wrong now, set it. If it was wrong then, take back the last ${first.count === 1 ? "load" : `${first.count} loads`} with \`dmdl undo\`, and load again.`
      }
    );
  }
  await target.database.query(sql`
    UPDATE ${runs} r SET loaded_at = moved.loaded_at FROM (
      SELECT run, row_number() OVER (ORDER BY loaded_at) * interval '1 microsecond' + (
        SELECT greatest(max(loaded_at), ${timestamp(clock)}) FROM ${runs}
        WHERE status = 'succeeded' AND loaded_at <= ${timestamp(limit)}) AS loaded_at
      FROM ${ahead}
    ) moved WHERE r.run = moved.run`);
}

// src/postgres/replica-identity.ts
init_define_navigator();

// src/postgres/migration-locks.ts
init_define_navigator();
import { setTimeout as sleep } from "node:timers/promises";

// src/postgres/lock-limit.ts
init_define_navigator();
async function settingForLocks(database, locks) {
  const { rows } = await database.query(sql`
    SELECT greatest(${locks} / current_setting('max_connections')::integer + 1,
      2 * current_setting('max_locks_per_transaction')::integer) AS needed`);
  return `max_locks_per_transaction = ${rows[0]?.needed}`;
}

// src/postgres/migration-locks.ts
var LOCK_TIMEOUT_MS = 1500;
var PAUSES_MS = [500, 1500];
var LOCK_FAILURES = ["55P03", "40P01"];
async function withShortLocks(target, scripts, work) {
  const { database } = target;
  await database.query(sql`SET LOCAL lock_timeout = ${LOCK_TIMEOUT_MS}; SAVEPOINT attempt`);
  for (let attempt = 0; ; attempt++) {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof ServerError)) throw error;
      if (!error.isOutOfLocks && !LOCK_FAILURES.includes(error.code)) throw error;
      await database.query(sql`ROLLBACK TO SAVEPOINT attempt`);
      if (error.isOutOfLocks) throw await outOfLocks(target, scripts);
      if (attempt === PAUSES_MS.length) throw await blocked(target);
      await sleep(PAUSES_MS[attempt]);
    }
  }
}
var LOCKS_PER_OBJECT = 3;
async function outOfLocks({ database }, scripts) {
  const objects = new Set(scripts.flatMap((script2) => script2.match(/"\w+"\."\w+"/g) ?? []));
  const setting = await settingForLocks(database, objects.size * LOCKS_PER_OBJECT);
  return new Refusal("The server ran out of locks, and nothing was changed", {
    help: `This needs ${setting}. Set that and restart the server.`
  });
}
async function blocked({ database, schemas }) {
  const { rows } = await database.query(sql`
    SELECT concat(
      coalesce('session ' || pid, 'a prepared transaction'),
      ' (' || nullif(concat_ws(', ', 'user ' || usename, nullif(application_name, ''), state,
        'since ' || date_trunc('second', xact_start AT TIME ZONE 'UTC') || ' UTC'), '') || ')',
      ' holds ', array_to_string((array_agg(DISTINCT nspname || '.' || relname))[1:6], ', ')
    ) AS blocker
    FROM pg_locks AS held
    JOIN pg_class ON pg_class.oid = held.relation AND relkind IN ('r', 'v', 'm', 'p')
    JOIN pg_namespace ON pg_namespace.oid = relnamespace AND nspname IN (${join(Object.values(schemas).map(literal))})
    LEFT JOIN pg_stat_activity USING (pid)
    WHERE granted AND pid IS DISTINCT FROM pg_backend_pid()
      AND held.database = (SELECT oid FROM pg_database WHERE datname = current_database())
    GROUP BY pid, usename, application_name, state, xact_start ORDER BY xact_start NULLS FIRST LIMIT 10`);
  const blockers = rows.map(({ blocker }) => `
  ${blocker}`).join("");
  return new Refusal(
    `Gave up waiting for a lock after ${PAUSES_MS.length + 1} attempts, and nothing was changed${blockers && ":"}${blockers}`,
    {
      help: "Run this again when the blocking transaction has ended, or end it with pg_terminate_backend."
    }
  );
}

// src/postgres/replica-identity.ts
async function ensureReplicaIdentities(target) {
  if ((await alterations(target)).length === 0) return;
  await transaction(target.database, {}, async () => {
    await takeTurn(target);
    await withShortLocks(target, [], () => setReplicaIdentities(target));
  });
}
async function setReplicaIdentities(target) {
  const statements = await alterations(target);
  if (statements.length > 0) await target.database.query(join(statements, "\n"));
}
async function alterations({ database, schemas }) {
  const publishing = await database.query(sql`SELECT FROM pg_catalog.pg_publication WHERE pubupdate OR pubdelete`);
  if (publishing.rowCount === 0) return [];
  const { rows } = await database.query(sql`
    WITH ours AS MATERIALIZED (
      ${tablesWithoutReplicaIdentity(schemas)}
    )
    SELECT format('%s.%I', relnamespace::regnamespace, relname) AS name FROM ours JOIN pg_catalog.pg_class ON oid = unidentified
    WHERE oid IN (
      SELECT relid FROM pg_catalog.pg_publication, pg_get_publication_tables(pubname::text) WHERE pubupdate OR pubdelete
    )`);
  return rows.map(({ name }) => sql`ALTER TABLE ${script(name)} REPLICA IDENTITY FULL;`);
}

// src/postgres/run-log.ts
init_define_navigator();
async function startRun({ database, schemas }, migration) {
  const answer = await database.query(sql`
    INSERT INTO ${metadataObject(schemas, "runs")} (status, started_at, migration)
    VALUES ('started', ${UTC_NOW}, ${literal(migration)}) RETURNING run`);
  return onlyRow(answer).run;
}
async function logSuccess({ database, schemas }, migration, summary, bookmarks, error) {
  const left = sql`, 'bookmarks', ${literal(JSON.stringify(bookmarks ?? {}))}::jsonb, 'deployedAt', ${deployedAt(schemas)}`;
  await database.query(sql`
    UPDATE ${metadataObject(schemas, "runs")}
    SET status = 'succeeded', finished_at = ${UTC_NOW}, loaded_at = ${literal(summary.loadTime)}, migration = ${literal(migration)},
      error = ${literal(error ?? null)}, summary = ${literal(JSON.stringify(summary))}::jsonb || jsonb_build_object('rowChanges', ${rowChanges(schemas)}${when(bookmarks, left)})
    WHERE run = ${literal(summary.run)} AND status = 'started'`);
}
async function logExports({ database, schemas }, run, exports, error) {
  await database.query(sql`
    UPDATE ${metadataObject(schemas, "runs")}
    SET summary = summary || ${literal(JSON.stringify({ exports }))}::jsonb,
      error = nullif(concat_ws(${literal("\n")}, error, ${literal(error ?? null)}), '')
    WHERE run = ${literal(run)}`);
}
async function readBookmarks({ database, schemas }) {
  const { rows } = await database.query(sql`
    SELECT summary -> 'bookmarks' AS bookmarks FROM (
      SELECT summary FROM ${metadataObject(schemas, "runs")} WHERE status = 'succeeded' ORDER BY loaded_at DESC LIMIT 1
    ) last_run
    WHERE summary ->> 'deployedAt' = ${deployedAt(schemas)} AND (summary -> 'rowChanges')::bigint = ${rowChanges(schemas)}`);
  return rows[0]?.bookmarks;
}
function rowChanges(schemas) {
  return sql`(SELECT count(*) FROM ${metadataObject(schemas, "row_changes")})`;
}
function deployedAt(schemas) {
  return sql`(SELECT name || ' ' || applied_at FROM ${metadataObject(schemas, "migrations")} ORDER BY number DESC LIMIT 1)`;
}
async function logFailure({ database, schemas }, run, error, unloaded) {
  await database.query(sql`
    UPDATE ${metadataObject(schemas, "runs")} SET status = 'failed', finished_at = ${UTC_NOW}, error = ${literal(error)},
      summary = ${literal(JSON.stringify({ unloaded }))}
    WHERE run = ${literal(run)} AND status = 'started'`);
}

// src/load/derive/later.ts
init_define_navigator();

// src/load/compare/actions.ts
init_define_navigator();

// src/load/compare/known.ts
init_define_navigator();

// src/load/read/rows.ts
init_define_navigator();

// src/load/record/aliases.ts
init_define_navigator();
function rowsOf({ schemas }, entity, status) {
  const { idfr, identifierColumn, keyColumn } = entityTables(schemas, entity);
  return sql`
    SELECT ${identifierColumn}::text AS identifier, ${keyColumn}::text AS owner, eff_tmstp AS eff, ver_tmstp AS ver, data_key
    FROM ${idfr} i ${status}`;
}
function lostAliasesOf(run, entity) {
  return sql`(${rowsOf(run, entity, sql`WHERE row_st = 'N'`)})`;
}
function gainedAliasesOf(run, entity) {
  return sql`(${rowsOf(run, entity, sql`WHERE row_st = 'Y'`)})`;
}
function aliasesOf(run, entity) {
  const { identifierColumn, keyColumn } = entityTables(run.schemas, entity);
  const isHeld = sql`
    WHERE row_st = 'Y' AND NOT EXISTS (
      SELECT FROM ${lostAliasesOf(run, entity)} l WHERE l.identifier = i.${identifierColumn} AND l.owner = i.${keyColumn} AND l.ver >= i.ver_tmstp)`;
  return sql`(${rowsOf(run, entity, when(knownEntity(run, entity).state.hasPassedAliases, isHeld))})`;
}
function insertAliases({ run, tables }, dataKey, status, rows) {
  return sql`
    INSERT INTO ${tables.idfr} (${tables.identifierColumn}, ${tables.keyColumn}, eff_tmstp, row_st, ${AUDIT_COLUMNS})
    SELECT identifier, owner, eff, ${status === "gained" ? sql`'Y'` : sql`'N'`}, ${auditValues(run, dataKey)} FROM ${rows}`;
}
function aliasesLostAt(run, entity, times = []) {
  return sql`(SELECT * FROM ${lostAliasesOf(run, entity)} l WHERE ver = ANY (${timestamps(times)}))`;
}
function mergedIdentifiers(run, entity) {
  return sql`
    SELECT identifier, a.owner, array_agg(l.ver ORDER BY l.ver DESC) AS merges, bool_or(identifier = l.owner) AS was_key
    FROM ${aliasesLostAt(run, entity, knownEntity(run, entity).state.mergedAt)} l JOIN ${aliasesOf(run, entity)} a USING (identifier)
    GROUP BY identifier, a.owner HAVING max(a.ver) = max(l.ver)`;
}
function passedAliasesOf(run, entity) {
  return sql`
    (SELECT l.identifier, n.owner, g.eff, l.ver FROM ${lostAliasesOf(run, entity)} l
     JOIN ${gainedAliasesOf(run, entity)} g ON g.identifier = l.identifier AND g.ver = l.ver AND g.owner <> l.owner AND g.eff <= l.eff
     JOIN ${aliasesOf(run, entity)} n ON n.identifier = l.owner
     WHERE l.ver <> ALL (${timestamps(knownEntity(run, entity).state.mergedAt ?? [])}))`;
}
function ownerAt(run, entity, alias, time) {
  if (!knownEntity(run, entity).state.hasPassedAliases) return sql`${alias}.owner`;
  const former = sql`
    SELECT p.owner FROM ${passedAliasesOf(run, entity)} p
    WHERE p.identifier = ${alias}.identifier AND ${time} < p.eff ORDER BY p.ver, p.eff LIMIT 1`;
  return sql`coalesce(CASE WHEN ${time} < ${alias}.eff THEN (${former}) END, ${alias}.owner)`;
}

// src/load/read/ends.ts
init_define_navigator();
var IS_GONE = "is_gone";
function withEnds({ now }, { feeds }, terms) {
  const [validTo, deleted] = [termNamed(terms, "valid_to"), termNamed(terms, "deleted")];
  const stated = validTo ?? deleted;
  if (!stated) return terms;
  const [own] = feeds;
  const clock = termNamed(terms, clockTerm(own))?.converted ?? now;
  const cases = (ofDeleted, ofValidTo) => sql`
    CASE
      ${deleted ? sql`WHEN ${deleted.converted} THEN ${ofDeleted}` : nothing}
      ${validTo ? ofValidTo(validTo.converted) : nothing}
    END`;
  const end = cases(
    AT_ITS_CLOCK,
    (to) => sql`${when(own.policy.clock, sql`WHEN ${to} = ${clock} THEN ${AT_ITS_CLOCK}`)} WHEN ${to} < '9999-01-01' THEN ${to}`
  );
  const isGone = sql`(${cases(sql`true`, (to) => sql`WHEN ${to} <= ${clock} THEN true`)} IS TRUE)`;
  const ofFeeds = feeds.flatMap((feed) => [
    ...feed.values.map(({ column }) => column.slot),
    ...feed.setSlots,
    ...feed === own ? [] : [clockTerm(feed), filterTerm(feed)]
  ]);
  const unlessGone = (term) => ({
    ...term,
    guard: sql`CASE WHEN NOT ${isGone} THEN ${term.guard ?? sql`true`} END`,
    converted: sql`CASE WHEN NOT ${isGone} THEN ${term.converted} END`
  });
  return [
    ...terms.map((term) => ofFeeds.includes(term.name) ? unlessGone(term) : term),
    { ...stated, name: END_SLOT, wanted: "time", converted: end, isDerived: true },
    { ...stated, name: IS_GONE, wanted: "condition", converted: isGone, isDerived: true }
  ];
}

// src/load/read/merged-ties.ts
init_define_navigator();
function unlessTiedWithSurvivor(run, naming, eff, select) {
  const { entity, name, owner, sharing = sql`NULL` } = naming;
  if (!knownEntity(run, entity).state.mergedAt) return nothing;
  const shared = sql`coalesce(${sharing}, '')`;
  const losers = sql`
    WITH merged AS MATERIALIZED (${mergedIdentifiers(run, entity)})
    SELECT name, eff, shared FROM (
      SELECT name, eff, shared, merges, min(coalesce(merges, '{}')) OVER (PARTITION BY s.owner, eff, shared) AS best FROM (
        ${select(sql`${name} AS name, ${owner} AS owner, ${shared} AS shared`)}
      ) s LEFT JOIN merged ON identifier = name WHERE s.owner IN (SELECT owner FROM merged)
    ) s WHERE merges > best`;
  return sql`((${name}, ${eff}, ${shared}) IN (${losers})) IS NOT TRUE`;
}
function* findRivals(run, source) {
  const { table, window } = source;
  if (isNothing(window) || table.staged) return source;
  const targets = table.links.filter(({ mode }) => mode === "rows").map(({ layout }) => layout);
  const conditions = [];
  for (const { target: entity, slot } of [{ target: table.entity, slot: "key" }, ...targets]) {
    if (!knownEntity(run, entity).state.mergedAt) continue;
    const { rows } = yield* query(sql`
      SELECT identifier AS name FROM ${aliasesOf(run, entity)} a WHERE owner IN (
        SELECT owner FROM (${mergedIdentifiers(run, entity)}) m
        WHERE identifier IN (SELECT ${identifier(slot)} FROM (${source.rows}) r))`);
    if (rows.length > 0) conditions.push(sql`${identifier(slot)} IN (${join(rows.map(({ name }) => literal(name)))})`);
  }
  if (conditions.length === 0) return source;
  const values = table.feeds.flatMap((feed) => feed.values.map(({ column }) => column.slot));
  const terms = carriedTerms(source).filter(({ name }) => !values.includes(name));
  const rivals = yield* behindWatermark(run, source, "rivals", terms, join(conditions, " OR "));
  const columns = join([sql`key`, ...terms.map(({ name }) => identifier(name))]);
  const parts = [source.rows, rivals].map((rows) => sql`SELECT ${columns} FROM (${rows}) r`);
  const resolves = hasAliases(knownEntity(run, table.entity).entity) ? "by join" : source.resolves;
  return { ...source, resolves, withRivals: join(parts, "\nUNION ALL\n") };
}

// src/load/read/rows.ts
var LISTED_ALIASES = sql`pg_temp.dmdl_listed_aliases`;
function isPartial(source, feed) {
  return feed.policy.isWatermarked && !isNothing(source.window);
}
function skipsGoneRows({ policy: { ends: ends2 }, position }) {
  return ends2 === "links" || ends2 === "key" && position > 0;
}
function feedRows(plan, source, feed, extra = nothing) {
  const sets = source.table.links.filter(({ layout }) => feed.setSlots.includes(layout.slot));
  const mapped = feed.values.map(({ column }) => column.slot);
  const targets = sets.map((link) => {
    const target = targetOf(plan.run, source, link);
    return sql`CASE WHEN ${target} IS NOT NULL THEN ARRAY[${target}] END AS ${bare(link.layout.slot)}`;
  });
  const values = withSlots(sql`${rankOf(feed)} AS rank`, feed.valueSlots, named(only(mapped, inRow(sql`r`))));
  const ends2 = feed.endSlots.map(named(feed.policy.ends === "key" ? inRow(sql`r`) : nullOf));
  const rivals = contenders(source);
  return selectRows(
    plan,
    source,
    feed,
    join([values, ...targets, ...ends2, extra]),
    sets,
    unlessTiedWithSurvivor(
      plan.run,
      ownNames(plan, source),
      timeOf(plan.run, feed),
      (names) => selectRows(plan, rivals, feed, names)
    )
  );
}
function linkRows(plan, source, link) {
  return selectRows(plan, source, source.table.feeds[0], sql`${targetOf(plan.run, source, link)} AS target`, [link]);
}
function linkRowsWithEnds(plan, source, link) {
  const [own] = source.table.feeds;
  const target = targetOf(plan.run, source, link);
  const isErased = sql`r.${bare(link.layout.slot)} IS NOT NULL AND ${target} IS NULL`;
  const [end, isGone] = own.policy.ends ? [sql`r.${bare(END_SLOT)}`, sql`r.${bare(IS_GONE)}`] : [sql`NULL`, sql`false`];
  const columns = sql`
    ${rankOf(own)} AS rank, ${target} AS target, ${isErased} AS is_erased,
    coalesce(CASE WHEN NOT (${isErased}) THEN ${end}::timestamp END, 'infinity') AS until`;
  const targets = { entity: link.layout.target, name: sql`r.${bare(link.layout.slot)}`, owner: target };
  const rivals = contenders(source);
  const wins = (naming, among) => unlessTiedWithSurvivor(
    plan.run,
    naming,
    timeOf(plan.run, own),
    (names) => selectAll(plan, rivals, own, names, [link], among)
  );
  const byKey = wins({ ...ownNames(plan, source), sharing: target }, nothing);
  const ties = [byKey, wins({ ...targets, sharing: instanceOf(plan.run, source) }, byKey)];
  return selectAll(plan, source, own, columns, [link], join([sql`NOT (${isGone} AND ${isErased})`, ...ties], " AND "));
}
function contenders(source) {
  return source.withRivals ? { ...source, rows: source.withRivals, window: nothing, filter: nothing } : source;
}
function ownNames({ run, entity }, source) {
  return { entity: entity.id, name: sql`r.key`, owner: instanceOf(run, source) };
}
function rankOf({ policy }) {
  return policy.isRanked ? sql`coalesce(r.rank, '-Infinity')` : sql`NULL::numeric`;
}
function timeOf({ now }, feed) {
  return feed.policy.clock ? sql`r.${identifier(clockTerm(feed))}` : now;
}
function selectRows(plan, source, feed, columns = nothing, links = [], condition = nothing) {
  return selectAll(
    plan,
    source,
    feed,
    columns,
    links,
    join([when(skipsGoneRows(feed), sql`NOT r.${bare(IS_GONE)}`), condition], " AND ")
  );
}
function selectAll({ run, entity }, source, feed, columns, links, condition) {
  const joinAliases = (of, alias, given) => sql`LEFT JOIN ${aliasesOf(run, of)} ${alias} ON ${alias}.identifier = ${given}`;
  const joins = [
    when(source.resolves === "by join", joinAliases(entity.id, sql`own`, sql`r.key`)),
    ...links.filter(({ layout }) => hasAliases(knownEntity(run, layout.target).entity)).map(({ layout: { target, slot } }) => joinAliases(target, bare(slot), sql`r.${bare(slot)}`))
  ];
  const inWindow = when(isPartial(source, feed) && isNothing(source.filter), source.window);
  return sql`
    SELECT ${join([sql`${instanceOf(run, source)} AS key`, sql`${timeOf(run, feed)} AS eff`, columns])}
    FROM (
      ${source.rows}
    ) r
    ${join(joins, "\n")}
    ${whereAll(when(feed.where, sql`r.${identifier(filterTerm(feed))}`), inWindow, condition)}`;
}
function instanceOf(run, source) {
  const { resolves, table } = source;
  const listed = sql`(SELECT jsonb_object_agg(identifier, owner) FROM ${LISTED_ALIASES} WHERE data_key = ${table.dataKey})`;
  switch (resolves) {
    case "as written":
      return sql`r.key`;
    case "by list":
      return sql`coalesce(${listed} ->> r.key, r.key)`;
    case "by join": {
      const time = sql`CASE WHEN num_nonnulls(${join(identifiersOf(source))}) = 1 THEN ${timeOf(run, table.feeds[0])} END`;
      return sql`coalesce(${ownerAt(run, table.entity, sql`own`, time)}, r.key)`;
    }
  }
}
function isDelivered(plan, source, feed, condition = nothing) {
  return hasKey(selectRows(plan, source, feed), condition);
}
function isInTable(plan, source) {
  return hasKey(selectAll(plan, source, source.table.feeds[0], nothing, [], nothing), nothing);
}
function hasKey(rows, condition) {
  return sql`
    EXISTS (
      SELECT FROM (
        ${rows}
      ) s ${whereAll(sql`s.key = o.key`, condition)}
    )`;
}
function targetOf(run, { table }, { layout: { slot, target } }) {
  const { entity, bars } = knownEntity(run, target);
  const given = sql`r.${bare(slot)}`;
  const allowed = bars ? sql`CASE WHEN NOT ${isBarred(run, target, given)} THEN ${given} END` : given;
  if (!hasAliases(entity)) return allowed;
  return sql`coalesce(${ownerAt(run, target, bare(slot), timeOf(run, table.feeds[0]))}, ${allowed})`;
}

// src/load/compare/reading.ts
init_define_navigator();
function readingOf(plan, source, feed) {
  const leavesRowsOut = feed.where || feed.policy.ends || knownEntity(plan.run, plan.entity.id).bars;
  const shortcuts = chooseForFeed(plan, source.table, feed, {
    rowsCompared: rowsCompared(source),
    hasOneRowPerKey: hasOneRowPerKey(source),
    isPartial: isPartial(source, feed),
    hasAllRows: !leavesRowsOut && !(isPartial(source, feed) && isNothing(source.filter))
  });
  const offered = source.sweeps[feed.position];
  const sweep = offered && continuesSweeps(offered.rows, lastSweep(plan, feed)?.rows) ? offered : void 0;
  return { plan, source, feed, shortcuts, sweep, news: shortcuts.inParallel ? NEWS_IN_PARALLEL : NEWS };
}
var delivered = inRow(sql`s`);
var observed = inRow(sql`o`);
function newestEff({ plan }) {
  return caughtUp(plan)("eff");
}
function hasSameRank({ feed }) {
  return when(feed.policy.keepsRank, sql`s.rank = o.rank`);
}

// src/load/compare/known.ts
function isNews(reading, areSetsWhole) {
  const { shortcuts, feed } = reading;
  const looksBack = feed.policy.repeatsOldRows || shortcuts.isDatedSnapshot;
  const isTooLarge = (stored) => when(!areSetsWhole, hasLargeSet(reading, stored));
  const unless = (condition, then) => when(!isNothing(condition), sql`WHEN ${condition} THEN ${then}`);
  const isEarlier = sql`CASE ${unless(isTooLarge(inRow(sql`e`)), sql`false`)} WHEN true THEN ${isAccountedFor(reading)} END`;
  const isUnknown = sql`
    CASE
      ${unless(isTooLarge(observed), sql`true`)}
      ${unless(isSwept(reading), sql`false`)}
      WHEN ${isKnown(reading, looksBack)} THEN false
      ${when(looksBack && !shortcuts.hashes, sql`WHEN s.eff < o.eff AND ${byLookup(reading, isEarlier)} THEN false`)}
      ELSE true
    END`;
  return join([isUnknown, when(looksBack && shortcuts.hashes, sql`NOT ${byHashing(reading, isEarlier)}`)], "\nAND ");
}
function hasLargeSet({ plan, feed }, stored) {
  const limit = thresholds(plan.run).setBytes;
  return join(
    feed.setSlots.map((slot) => sql`pg_column_size(${stored(slot)}) > ${limit}`),
    " OR "
  );
}
function isPartOf(part, whole) {
  const hasNull = (set) => sql`(${set} IS NULL OR array_position(${set}, NULL) IS NOT NULL)`;
  const [targets, all] = [sql`array_remove(${part}, NULL)`, sql`array_remove(${whole}, NULL)`];
  const isContained = sql`
    CASE WHEN cardinality(${part}) > 2 THEN jsonb_object(${all}, ${all}) ?& ${targets} ELSE ${targets} <@ ${whole} END`;
  return sql`(coalesce(${isContained}, ${part} IS NULL) AND (${hasNull(whole)} OR NOT ${hasNull(part)}))`;
}
function isSettled({ feed, source }, row, stored) {
  const sets = feed.setSlots.map(
    (slot) => isPartial(source, feed) ? isPartOf(row(slot), stored(slot)) : sameIn([slot], row, stored)
  );
  const same = join([sameIn([...feed.valueSlots, ...feed.endSlots], row, stored), ...sets], " AND ");
  if (!feed.policy.keepsRank) return same;
  const [rank, storedRank] = [row("rank"), sql`coalesce(${stored("rank")}, '-Infinity')`];
  if (feed.policy.clock) return sql`(${rank} < ${storedRank} OR (${rank} = ${storedRank} AND ${same}))`;
  return isPartial(source, feed) ? sql`(${rank} < ${storedRank} OR (${same}))` : same;
}
function isAtRest({ plan, feed }) {
  return join(
    [sql`o.shape = ${feed.shape}`, when(feed.policy.withdrawsRowsAhead, sql`o.eff <= ${plan.run.horizon}`)],
    " AND "
  );
}
function isKnown(reading, looksBack) {
  return join([isAtRest(reading), coversInstant(reading, looksBack), isSettled(reading, delivered, observed)], " AND ");
}
function coversInstant(reading, looksBack) {
  const { plan, feed, source, shortcuts } = reading;
  if (!feed.policy.clock) return nothing;
  if (feed.policy.isSnapshot && hasOneRowPerKey(source)) return sql`s.eff <= ${newestEff(reading)}`;
  if (shortcuts.keepsSpans) return sql`s.eff BETWEEN ${FIRST_EFF} AND ${newestEff(reading)}`;
  if (!looksBack) return sql`s.eff = ${newestEff(reading)}`;
  return sql`(${join([hasInstant(sql`o`, sql`s.eff`), wasSweptAt(plan, feed.shape, sql`s.eff`)], " OR ")})`;
}
function isSwept(reading) {
  const { feed, sweep } = reading;
  if (!sweep) return nothing;
  const isRepeat = [
    sql`s.eff = ${timestamp(sweep.eff)}`,
    hasSameRank(reading),
    sameIn(feed.slots, delivered, observed)
  ];
  return join([followsSweepsOf(feed.shape), ...isRepeat], " AND ");
}
function isAccountedFor(reading) {
  return join(
    [isSettled(reading, delivered, inRow(sql`e`)), when(reading.feed.policy.isSnapshot, isAtRest(reading))],
    " AND "
  );
}
function byLookup({ plan, feed }, isEarlier) {
  return sql`
    (SELECT ${hasInstant(sql`e`, sql`s.eff`)} AND ${isEarlier}
     FROM ${plan.tables.earlier} e
     WHERE e.key = s.key AND e.eff >= s.eff AND e.shape = ${feed.shape} AND e.replaced IS NULL
     ORDER BY e.key USING ~<~, e.eff LIMIT 1)`;
}
function byHashing({ plan, feed }, isEarlier) {
  return sql`
    EXISTS (
      SELECT FROM (
        ${earlierInstants(plan, feed.shape, feed.slots)}
      ) e
      WHERE e.key = s.key AND e.eff = s.eff AND ${isEarlier}
    )`;
}
function onlyGainsEnd(slots, eff, row, stored) {
  if (!slots.includes(END_SLOT)) return sql`false`;
  const others = slots.filter((slot) => slot !== END_SLOT);
  const isSame = sameIn(others, withoutNullTarget(row), withoutNullTarget(stored));
  return sql`(${stored(END_SLOT)} IS NULL AND ${row(END_SLOT)} IS NOT NULL AND (${row(END_SLOT)} <= ${eff} OR ${isSame}))`;
}

// src/load/compare/actions.ts
var ADVANCES = sql`action IN ('add', 'follow', 'correct', 'end', 'renew', 'rerank')`;
var CHANGES = sql`action IN ('add', 'follow', 'correct', 'end')`;
function actionOf(reading, areSetsWhole) {
  const { plan, feed, source } = reading;
  const { run } = plan;
  const { dataKey } = source.table;
  const { clock, withdrawsRowsAhead } = feed.policy;
  const advance = (action, isSimple = true) => isSimple && allows(run, "advance") ? action : sql`'merge'`;
  const eff = newestEff(reading);
  const mayBeClosed = feed.id !== dataKey && tableStateOf(plan.state, dataKey).hasClosed;
  const settled = isSettled(reading, delivered, observed);
  const canRepeat = join([hasRoomForRepeat(thresholds(run).instantsPerRow), hasSameRank(reading)], " AND ");
  const onItsClock = sql`
    WHEN s.eff > ${eff} THEN CASE
      WHEN NOT (${sameIn(feed.slots, delivered, observed)}) THEN ${advance(sql`'follow'`)}
      ${when(allows(run, "repeat"), sql`WHEN ${canRepeat} THEN 'repeat'`)}
      ELSE ${advance(sql`'renew'`)}
    END
    WHEN ${settled} THEN 'known'
    WHEN ${sameIn(feed.slots, withoutNullTarget(delivered), withoutNullTarget(observed))} THEN ${advance(sql`'rerank'`)}
    ${when(feed.endSlots.length > 0, sql`WHEN ${onlyGainsEnd(feed.slots, eff, delivered, observed)} THEN ${advance(sql`'end'`)}`)}
    ELSE ${advance(sql`'correct'`)}`;
  const onLoadClock = sql`
    WHEN ${settled} THEN 'known'
    WHEN ${eff} >= s.eff THEN 'merge'
    ELSE ${advance(sql`'follow'`)}`;
  const isOvertaken = sql`${eff} > ${withdrawsRowsAhead ? run.horizon : sql`s.eff`}`;
  return sql`
    CASE
      WHEN o.key IS NULL THEN ${advance(sql`'add'`, !feed.hasMoved && !mayBeClosed)}
      ${when(!areSetsWhole, sql`WHEN ${hasLargeSet(reading, observed)} THEN 'gather'`)}
      WHEN ${isClosing(sql`o.shape`)} OR (${join([isOvertaken, when(!clock, sql`o.shape <> ${feed.shape}`)], " AND ")}) THEN 'merge'
      WHEN o.shape <> ${feed.shape} THEN ${advance(sql`'follow'`, !feed.hasMoved)}
      ${clock ? onItsClock : onLoadClock}
    END`;
}
function relinksOf(reading, areSetsWhole) {
  const { setSlots, endSlots, shape, contestedUntil } = reading.feed;
  if (setSlots.length === 0) return sql`false`;
  const isNewShape = contestedUntil ? sql`o.shape IS DISTINCT FROM ${shape}` : sql`o.shape <> ${shape}`;
  return sql`
    CASE WHEN ${join([isNewShape, when(!areSetsWhole, hasLargeSet(reading, observed))], " OR ")} THEN true
      ELSE NOT (${sameIn([...setSlots, ...endSlots], delivered, observed)}) END`;
}
function withActions(reading, rows, comparison) {
  const { plan, feed } = reading;
  const { areSetsWhole, filter = nothing, first = nothing } = comparison;
  const hashes = comparison.hashes || isFirstLoad(plan);
  const isOnlyFeed = plan.shapes.every((shape) => shape.feed === feed.id);
  const matches = join([sql`o.key = s.key`, when(!isOnlyFeed, sql`o.feed = ${feed.id}`)], " AND ");
  const [from, newest] = hashes ? [rows, sql`${plan.tables.newest} o ON ${matches}`] : [
    sql`SELECT * FROM (${rows}) s ORDER BY key COLLATE "C"`,
    sql`LATERAL (SELECT * FROM ${plan.tables.newest} o WHERE ${matches} OFFSET 0) o ON true`
  ];
  const fixed = sql`
    s.key, s.eff, s.rank, ${newestEff(reading)} AS newest_eff,
    ${actionOf(reading, areSetsWhole)} AS action,
    ${relinksOf(reading, areSetsWhole)} AS relinks`;
  return sql`
    SELECT
      ${withSlots(join([first, fixed]), feed.slots, delivered)}
    FROM (
      ${from}
    ) s
    LEFT JOIN ${newest}
    ${whereAll(filter)}`;
}

// src/load/store/advance.ts
init_define_navigator();

// src/load/store/sweeps.ts
init_define_navigator();
function joinsSweeps({ plan, feed, sweep }, eff) {
  const latest = sweep ?? lastSweep(plan, feed);
  return latest ? sql`nullif(${eff} = ${timestamp(latest.eff)}, false)` : sql`NULL::boolean`;
}
function* recordSweep(news) {
  const { plan, source, feed, sweep, counts, hasSeveralInstants } = news;
  const { run, layout } = plan;
  if (!sweep) return void 0;
  if (lastSweep(plan, feed)) {
    const isSwept2 = isDelivered(plan, source, feed, sql`s.eff = ${timestamp(sweep.eff)}`);
    const keys = sql`SELECT key FROM ${followers(news)} AND NOT ${isSwept2}`;
    const absent = yield* byNarrowScan(refill(VANISHED, sql`key varchar`, keys, runsInParallel(run, source.rowsRead)));
    const hasWritten = !hasSeveralInstants && counts.advances + counts.repeats > 0;
    const others = sql`SELECT FROM ${followers(news)} OFFSET ${absent.rowCount} LIMIT 1`;
    if (!hasWritten && (yield* query(others)).rowCount === 0) return void 0;
    yield* byIndex(leaveOut(news));
  }
  yield* query(sql`
    INSERT INTO ${metadataObject(run.schemas, "sweeps")} (entity_key, shape, eff, ver, rows)
    VALUES (${layout.key}, ${feed.shape}, ${timestamp(sweep.eff)}, ${run.now}, ${sweep.rows})`);
  return { ...sweep, shape: feed.shape, ver: run.time };
}
function followers({ plan, feed }) {
  return sql`${plan.tables.newest} o WHERE ${followsSweepsOf(feed.shape)}`;
}
function leaveOut(news) {
  const { plan, hasSeveralInstants } = news;
  return sql`
    UPDATE ${plan.tables.newest} o SET ${withSlots(sql`follows_sweeps = NULL`, INSTANT_COLUMNS, assigned(caughtUp(plan)))}
    WHERE ctid = ANY (ARRAY(
      SELECT location FROM (
        SELECT key::text FROM ${VANISHED}
        UNION
        SELECT key FROM ${news.news} ${when(!hasSeveralInstants, sql`WHERE action = 'merge'`)}
      ) k CROSS JOIN LATERAL (SELECT ctid AS location FROM ${followers(news)} AND key = k.key OFFSET 0) n))`;
}

// src/load/store/advance.ts
function rankOf2({ feed }) {
  return feed.policy.keepsRank ? sql`d.rank` : sql`NULL::numeric`;
}
var PLACED_EFF = sql`greatest(d.eff, d.newest_eff)`;
function repeatNewest(reading) {
  const { plan, feed, news } = reading;
  return sql`
    UPDATE ${plan.tables.newest} o
    SET ${KEEP_AS_REPEAT}, eff = d.eff, ver = ${plan.run.now}, follows_sweeps = ${joinsSweeps(reading, sql`d.eff`)}
    FROM ${news} d WHERE action = 'repeat' AND o.key = d.key AND o.feed = ${feed.id}`;
}
function addNewest(reading, rows) {
  const { plan, feed } = reading;
  const fixed = sql`eff, ${plan.run.now}, ${feed.id}, ${feed.shape}, key, ${rankOf2(reading)}, ${joinsSweeps(reading, sql`eff`)}`;
  return sql`
    INSERT INTO ${plan.tables.newest} (${withSlots(sql`eff, ver, feed, shape, key, rank, follows_sweeps`, feed.slots)})
    SELECT ${withSlots(fixed, feed.slots)}
    FROM ${rows}`;
}
function advanceNewest(reading) {
  const { plan, feed, news } = reading;
  const { newest, earlier } = plan.tables;
  const { now } = plan.run;
  const superseding = sql`
    SELECT d.*, o.newest_row
    FROM (SELECT * FROM ${news} WHERE ${ADVANCES} AND action <> 'add' ORDER BY key COLLATE "C") d CROSS JOIN LATERAL (
      SELECT ctid AS newest_row FROM ${newest} WHERE key = d.key AND feed = ${feed.id} OFFSET 0
    ) o ORDER BY newest_row`;
  const superseded = sql`
    SELECT action IN ('correct', 'end', 'rerank') AS is_replaced, ${observationColumns(plan, named(caughtUp(plan)))}
    FROM superseding d JOIN ${newest} o ON o.ctid = d.newest_row`;
  const keep = sql`
    INSERT INTO ${earlier} (replaced, ${observationColumns(plan)})
    SELECT CASE WHEN is_replaced THEN ${now} END, ${observationColumns(plan, withoutRepeatsIf(sql`is_replaced`))} FROM superseded
    UNION ALL
    SELECT NULL, ${observationColumns(plan, firstInstants(sql`cardinality(repeat_effs)`))} FROM superseded
    WHERE is_replaced AND repeat_effs IS NOT NULL`;
  const fixed = sql`
    eff = ${PLACED_EFF}, ver = ${now}, shape = ${feed.shape}, rank = ${rankOf2(reading)},
    repeat_effs = NULL, repeat_vers = NULL, follows_sweeps = ${joinsSweeps(reading, PLACED_EFF)}`;
  const overwrite = sql`
    UPDATE ${newest} o
    SET ${withSlots(fixed, plan.observedSlots, assigned(only(feed.slots, inRow(sql`d`))))}
    FROM superseding d WHERE o.ctid = d.newest_row`;
  return withCtes(
    [
      cte(sql`superseding`, superseding, true),
      cte(sql`superseded`, superseded, true),
      cte(sql`kept`, keep),
      cte(sql`overwritten`, overwrite)
    ],
    addNewest(reading, sql`${news} d WHERE action = 'add' ORDER BY key COLLATE "C"`)
  );
}

// src/load/store/indexes.ts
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
  const staged = (table, second) => ({ schema: stage, table, key: "key", second });
  const shown = (table, key = names.keyColumn) => ({ schema: target, table, key });
  switch (purpose) {
    case "aliases":
      return [shown(names.idfr, names.idfr)];
    case "repairs":
      return [shown(names.desc), ...state.keepsFocal ? [shown(names.focal)] : []];
    case "rows": {
      const targets = new Set(relationships.map((relationship) => relationship.target));
      const records = [...targets].map((other) => linkRecordNames(entity.id, other));
      return [
        { ...staged(names.newest, "feed"), isUnique: true },
        staged(names.earlier, "eff"),
        { ...staged(names.current), isUnique: true },
        staged(names.past, "eff_to"),
        ...records.length > 0 ? [staged(names.links), staged(names.linkPeriods)] : [],
        ...records.map(({ table, sourceColumn }) => shown(table, sourceColumn))
      ];
    }
  }
}
function missingFor(purpose, plan) {
  return indexesFor(purpose, plan).filter(({ table }) => !plan.run.indexes.has(keyIndexName(table)));
}
function hasIndexes(plan, purpose) {
  return missingFor(purpose, plan).length === 0;
}
function* ensureIndexes(plan, purpose) {
  const statements = missingFor(purpose, plan).map(({ schema, table, key, second, isUnique }) => {
    const columns = join([sql`${identifier(key)} varchar_pattern_ops`, ...second ? [identifier(second)] : []]);
    const index = sql`${when(isUnique, sql`UNIQUE`)} INDEX IF NOT EXISTS ${identifier(keyIndexName(table))}`;
    return sql`CREATE ${index} ON ${identifier(schema, table)} (${columns});`;
  });
  if (statements.length > 0) yield* query(waitingForLocks(join(statements, "\n")));
}
function* analyzeAfterFirstLoad({ run, tables, relationships }) {
  const records = linkRecordsOf(run.schemas, relationships).map(
    ({ table, sourceColumn }) => sql`${table} (${sourceColumn}, type_key)`
  );
  const links = relationships.length > 0 ? [tables.links, ...records] : [];
  const analyze = sql`
    SET LOCAL default_statistics_target = 20;
    ANALYZE ${join([tables.current, tables.past, sql`${tables.newest} (key, feed, shape)`, ...links])};`;
  yield* query(waitingForLocks(analyze));
}

// src/load/derive/append.ts
init_define_navigator();

// src/load/record/values.ts
init_define_navigator();
function descColumns({ layout }, contexts) {
  const typeKeys = new Set(contexts.map(({ typeKey }) => typeKey));
  const columns = /* @__PURE__ */ new Map();
  for (const { type, typeKey, slot, removed } of layout.columns) {
    if (removed || !typeKeys.has(typeKey)) continue;
    const { descColumn } = storageOf(type);
    columns.set(descColumn, (columns.get(descColumn) ?? /* @__PURE__ */ new Map()).set(typeKey, slot));
  }
  return columns;
}
function contextsWhere(contexts, condition) {
  const items = contexts.map((fact) => sql`CASE WHEN ${condition(fact)} THEN ${fact.typeKey} END`);
  return sql`
    array_remove(ARRAY[
      ${join(items, ",\n")}
    ]::integer[], NULL)`;
}
function narrowed(plan, contexts, {
  rows,
  typeKeys,
  supplier,
  extra = nothing
}) {
  const byContext = (cases) => sql`CASE type_key ${join(
    cases.map(([typeKey, value]) => sql`WHEN ${typeKey} THEN ${value}`),
    "\n"
  )} END`;
  const values = [...descColumns(plan, contexts)].map(
    ([column, slots]) => sql`${byContext([...slots].map(([typeKey, slot]) => [typeKey, bare(slot)]))} AS ${identifier(column)}`
  );
  const suppliers = contexts.map((fact) => [fact.typeKey, supplier(fact)]);
  const [first] = suppliers;
  const dataKey = first && suppliers.every(([, value]) => String(value) === String(first[1])) ? first[1] : byContext(suppliers);
  return sql`
    SELECT ${join([sql`key, eff, type_key, ${dataKey} AS data_key`, extra, ...values], ",\n")}
    FROM (SELECT *, unnest(${typeKeys}) AS type_key FROM ${rows}) w
    OFFSET 0`;
}
function valuesOf(plan, contexts, rows, dataKey) {
  const [first, second] = contexts;
  const values = [...descColumns(plan, contexts)].map(([column, slots]) => {
    const listed = join(contexts.map(({ typeKey: typeKey2 }) => bare(slots.get(typeKey2))));
    return sql`${second ? sql`unnest(array_remove(ARRAY[${listed}], NULL))` : listed} AS ${identifier(column)}`;
  });
  const typeKey = second ? sql`unnest(${contextsWhere(contexts, hasValue)})` : first.typeKey;
  return sql`
    SELECT key, eff, ${typeKey} AS type_key, ${dataKey} AS data_key, ${join(values)}
    FROM ${rows} ${when(!second, sql`WHERE ${hasValue(first)}`)}`;
}
function hasValue({ slots }) {
  return join(
    slots.map(({ slot }) => sql`${bare(slot)} IS NOT NULL`),
    " OR "
  );
}
function insertDesc(plan, contexts, narrow) {
  const { tables, run } = plan;
  const values = join([...descColumns(plan, contexts).keys()].map(bare));
  return sql`
    INSERT INTO ${tables.desc} (${tables.keyColumn}, type_key, seq_nbr, eff_tmstp, row_st, ${values}, ${AUDIT_COLUMNS})
    SELECT key, type_key, 1, eff, CASE WHEN num_nonnulls(${values}) > 0 THEN 'Y'::char ELSE 'N'::char END, ${values},
      ${auditValues(run, sql`data_key`)}
    FROM (
      ${narrow}
    ) d
    ${when(run.options.isThrowaway, sql`WHERE false`)}`;
}
function insertFocal({ tables, run }, dataKey, rows) {
  return sql`
    INSERT INTO ${tables.focal} (${tables.keyColumn}, eff_tmstp, row_st, ${AUDIT_COLUMNS})
    SELECT key, eff, CASE WHEN present THEN 'Y' ELSE 'N' END, ${auditValues(run, dataKey)} FROM (
      ${rows}
    ) f`;
}
function lacking({ tables }, table, wanted2, { perContext, compared, stored }) {
  const instant = join([when(perContext, sql`type_key`), sql`eff_tmstp`]);
  const same = sameIn(compared, inRow(sql`w`), inRow(sql`t`));
  return sql`
    SELECT w.* FROM (
      ${wanted2}
    ) w FULL JOIN (
      SELECT k.key, t.* FROM revisited k CROSS JOIN LATERAL (
        SELECT DISTINCT ON (${instant}) ${join([instant, ...stored])} FROM ${table}
        ${whereAll(sql`${tables.keyColumn} = k.key AND eff_tmstp >= k.since`)}
        ORDER BY ${instant}, ver_tmstp DESC
      ) t
    ) t ON t.key = w.key AND t.eff_tmstp = w.eff ${when(perContext, sql`AND t.type_key = w.type_key`)}
    WHERE CASE WHEN w.key IS NULL THEN false WHEN t.key IS NULL THEN w.is_change ELSE NOT (${same}) END`;
}
function lackingInDesc(plan, contexts, wanted2) {
  const columns = [...descColumns(plan, contexts)];
  const stored = columns.map(
    ([column, slots]) => sql`CASE WHEN ${isIn(sql`type_key`, [...slots.keys()])} THEN ${bare(column)} END AS ${bare(column)}`
  );
  return lacking(plan, (plan.excerpts ?? plan.tables).desc, wanted2, {
    perContext: true,
    compared: columns.map(([name]) => name),
    stored
  });
}
function lackingInFocal(plan, wanted2) {
  const stored = [sql`row_st = 'Y' AS present`];
  return lacking(plan, (plan.excerpts ?? plan.tables).focal, wanted2, {
    perContext: false,
    compared: ["present"],
    stored
  });
}

// src/load/derive/append.ts
function appendToTimelines({ plan, source, feed }, rows) {
  const { tables, run } = plan;
  const slots = feed.valueSlots;
  const contexts = valueFacts(plan).contexts.filter((fact) => fact.slots.some(({ slot }) => slots.includes(slot)));
  const startsKeys = plan.shapes.every((shape) => shape.feed === feed.id);
  const closes = appendsDeletions(plan, feed);
  const present = closes ? sql`d.${bare(END_SLOT)} IS NULL` : sql`true`;
  const isLatest = sql`
    coalesce(${when(!closes, sql`c.present AND`)} c.eff < ${PLACED_EFF}, ${flag(startsKeys)})
      AND (SELECT 1 FROM ${tables.past} p WHERE p.key = d.key AND p.eff_to >= ${PLACED_EFF} LIMIT 1) IS NULL`;
  const amends = sql`(c.ver = ${run.now} AND c.eff = ${PLACED_EFF}) IS TRUE`;
  const paired = sql`
    SELECT ${withSlots(sql`d.key, ${PLACED_EFF} AS eff, ${present} AS present, c.location`, slots, inRow(sql`d`))},
      ${withSlots(nothing, ["eff", "ver", "present", "key", ...plan.valueSlots], named(inRow(sql`c`), was))},
      ${join([when(!startsKeys, amends), isLatest], " OR ")} AS appends
    FROM (SELECT * FROM ${rows} AND ${CHANGES} ORDER BY key COLLATE "C") d LEFT JOIN LATERAL (
      SELECT ctid AS location, * FROM ${tables.current} WHERE key = d.key OFFSET 0
    ) c ON true`;
  const changed = sql`
    SELECT * FROM paired
    WHERE appends AND CASE WHEN location IS NULL THEN present ELSE NOT (${sameIn(["present", ...slots], bare, was)}) END`;
  const end = sql`
    INSERT INTO ${tables.past} (eff_to, ended, ${timelineColumns(plan)})
    SELECT eff, ${run.now}, ${timelineColumns(plan, was)} FROM changed WHERE ${was("eff")} < eff`;
  const overwrite = sql`
    UPDATE ${tables.current} c SET ${withSlots(sql`ver = ${run.now}`, ["eff", "present", ...slots], assigned(inRow(sql`n`)))}
    FROM changed n WHERE c.ctid = n.location`;
  const start = sql`
    INSERT INTO ${tables.current} (${withSlots(sql`eff, ver, present, key`, slots)})
    SELECT ${withSlots(sql`eff, ${run.now}, true, key`, slots)} FROM changed WHERE location IS NULL`;
  const { dataKey } = source.table;
  const desc = () => narrowed(plan, contexts, {
    rows: sql`changed`,
    typeKeys: contextsWhere(contexts, hasChanged),
    supplier: () => sql`${dataKey}`
  });
  const focal = sql`SELECT key, eff, present FROM changed WHERE present IS DISTINCT FROM was_present`;
  const records = [
    ...contexts.length > 0 ? [[sql`into_desc`, insertDesc(plan, contexts, desc())]] : [],
    ...plan.state.keepsFocal ? [[sql`into_focal`, insertFocal(plan, dataKey, focal)]] : []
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
        ${records.length > 0 ? countOf(...records.map(([name]) => name)) : 0} AS "rowsWritten"`
  );
}

// src/load/derive/append-links.ts
init_define_navigator();
function appendToLinks({ plan, source }, rows, relationship) {
  const { links, linkPeriods } = plan.tables;
  const { typeKey, slot } = relationship;
  const record = linkRecordTable(plan.run.schemas, relationship.source, relationship.target);
  const none = (found) => sql`(SELECT 1 FROM ${found} AND type_key = ${typeKey} LIMIT 1) IS NULL`;
  const sets = sql`
    SELECT key, ${PLACED_EFF} AS eff, ${withoutNullTarget(bare)(slot)} AS targets,
      ${none(sql`${record.table} WHERE ${record.sourceColumn} = d.key AND eff_tmstp >= ${PLACED_EFF}`)}
        AND ${none(sql`${linkPeriods} WHERE key = d.key`)} AS appends
    FROM (SELECT * FROM ${rows} AND ${ADVANCES} AND relinks ORDER BY key COLLATE "C") d`;
  const differing = sql`
    SELECT key, target, coalesce(n.eff, o.eff) AS eff, location, location IS NULL AS holds,
      ${typeKey} AS type_key, ${source.table.dataKey} AS data_key
    FROM (SELECT key, eff, unnest(targets) AS target FROM sets WHERE appends) n
    FULL JOIN (
      SELECT s.key, s.eff, l.* FROM sets s CROSS JOIN LATERAL (
        SELECT ctid AS location, target::text FROM ${links} WHERE key = s.key AND type_key = ${typeKey} OFFSET 0
      ) l WHERE appends
    ) o USING (key, target)
    WHERE n.key IS NULL OR o.key IS NULL`;
  const start = insertCurrentLinks(links, sql`differing WHERE holds`);
  const end = sql`DELETE FROM ${links} WHERE ctid = ANY (ARRAY(SELECT location FROM differing WHERE NOT holds))`;
  return withCtes(
    [
      cte(sql`sets`, sets, true),
      cte(sql`deferred`, returning(sql`INSERT INTO ${STALE_LINKS} SELECT key FROM sets WHERE NOT appends`)),
      cte(sql`differing`, differing, true),
      cte(sql`started`, start),
      cte(sql`ended`, end),
      cte(sql`into_x`, returning(insertLinkRecords(plan.run, record, sql`differing`)))
    ],
    sql`SELECT ${countOf(sql`deferred`)} AS deferred, ${countOf(sql`into_x`)} AS "rowsWritten"`
  );
}

// src/load/derive/timeline.ts
init_define_navigator();
var IS_SEED = sql`ver = '-infinity'`;
function factsOf(plan) {
  const { contexts, removed } = valueFacts(plan);
  return { contexts, facts: [...contexts, ...removed], presence: presenceSuppliers(plan) };
}
function resumes(plan) {
  const { facts, presence } = factsOf(plan);
  return resumesTimelines(plan, facts, presence);
}
function wanted({ valueSlots: slots }) {
  const rows = sql`
    SELECT ${withSlots(sql`key, eff, lead(eff) OVER (PARTITION BY key ORDER BY eff) AS eff_to, present`, slots)}
    FROM compared
    WHERE ${IS_SEED} OR present <> was_present OR NOT (${sameIn(slots, bare, was)})`;
  return cte(sql`wanted`, rows, true);
}
function changesOf(plan) {
  const changed = contextsWhere(factsOf(plan).contexts, hasChanged);
  return sql`(SELECT *, ${changed} AS changes FROM compared WHERE NOT ${IS_SEED} OFFSET 0) c`;
}
function recording(plan, ctes, desc, focal) {
  const { contexts, presence } = factsOf(plan);
  const { keepsFocal } = plan.state;
  const [first, second] = presence;
  return withCtes(
    [
      ...ctes,
      cte(sql`into_desc`, returning(insertDesc(plan, contexts, desc))),
      when(
        keepsFocal,
        cte(sql`into_focal`, returning(insertFocal(plan, first && !second ? first.dataKey : sql`NULL`, focal)))
      )
    ],
    sql`SELECT ${countOf(sql`into_desc`, when(keepsFocal, sql`into_focal`))} AS "rowsWritten"`
  );
}
function deriveFirstTimelines(plan) {
  const { contexts, facts, presence } = factsOf(plan);
  return recording(
    plan,
    [
      ...eventsOf(plan, (slots) => firstEvents(plan, slots), plan.valueSlots),
      ...comparedInstants(facts, presence, isOneToOne(plan)),
      wanted(plan),
      ...insertRows(plan, sql`wanted`, sql`true`)
    ],
    narrowed(plan, contexts, { rows: changesOf(plan), typeKeys: sql`changes`, supplier: dataKeyOf }),
    sql`SELECT key, eff, present FROM compared WHERE present <> was_present`
  );
}
function deriveStaleTimelines(plan) {
  const { contexts, facts, presence } = factsOf(plan);
  const every = sql`ARRAY[${join(contexts.map(({ typeKey }) => typeKey))}]`;
  const desc = narrowed(plan, contexts, {
    rows: changesOf(plan),
    typeKeys: sql`CASE WHEN kind = 'ask' THEN ${every} ELSE changes END`,
    supplier: dataKeyOf,
    extra: sql`type_key = ANY (changes) AS is_change`
  });
  const focal = sql`
    SELECT key, eff, present, present <> was_present AS is_change FROM compared
    WHERE NOT ${IS_SEED} AND (kind = 'ask' OR present <> was_present)`;
  const revisited = sql`
    SELECT key COLLATE "default" AS key, min(eff) AS since FROM compared WHERE kind = 'ask' GROUP BY compared.key`;
  return recording(
    plan,
    [
      ...eventsOfStale(plan),
      ...comparedInstants(facts, presence),
      wanted(plan),
      ...replaceRows(plan),
      cte(sql`revisited`, revisited, true)
    ],
    lackingInDesc(plan, contexts, desc),
    lackingInFocal(plan, focal)
  );
}
function eventsOfStale(plan) {
  const { tables, valueSlots: slots } = plan;
  const { facts, presence } = factsOf(plan);
  const isResumed = resumes(plan);
  const since = isResumed ? sql`min(since)` : sql`'-infinity'::timestamp`;
  const held = staleKeys(
    (matches) => sql`
      SELECT ctid AS location, NULL::timestamp AS eff_to, true AS is_live, k.since, ${timelineColumns(plan)}
      FROM ${tables.current} WHERE ${matches(sql`key`)}
      UNION ALL
      SELECT ctid, eff_to, replaced IS NULL, k.since, ${timelineColumns(plan)}
      FROM ${tables.past} WHERE ${matches(sql`key`)} AND eff_to >= k.since`
  );
  const kind = sql`CASE WHEN present THEN 'seed' ELSE 'close' END`;
  const seeds = sql`
    SELECT ${withSlots(sql`key::text COLLATE "C", eff, '-infinity', ${kind}, ${presence[0]?.dataKey ?? 0}`, slots)}
    FROM held WHERE is_live AND eff < since`;
  const suppliers = [...presence, ...facts.flatMap((fact) => fact.slots.flatMap((slot) => slot.suppliers))];
  const asked = [sql`SELECT key, eff FROM held WHERE eff >= since`, ...isResumed ? [] : retirements(suppliers)];
  return [
    cte(sql`stale`, sql`SELECT key, ${since} AS since FROM ${STALE_TIMELINES} GROUP BY key`, true),
    cte(sql`held`, held, true),
    ...eventsOf(plan, (some) => staleEvents(plan, some), slots, [seeds, askingEvents(asked, slots)])
  ];
}

// src/load/derive/later.ts
function* followNews(news) {
  const { plan, source, feed, counts, hasSeveralInstants } = news;
  if (hasSeveralInstants || counts.advances + counts.repeats === 0) return {};
  const isContested2 = feed.contestedUntil ? sql`${PLACED_EFF} <= ${timestamp(feed.contestedUntil)}` : nothing;
  const exceptions = join([isContested2, concernsEnds(news)], " OR ");
  const isException = isNothing(exceptions) ? sql`false` : sql`(${exceptions}) IS TRUE`;
  const stored = (condition) => sql`${news.news} d WHERE (${ADVANCES} OR action = 'repeat') AND ${condition}`;
  const appendable = stored(sql`NOT ${isException}`);
  const outcomes = [];
  const values = appendsValues(plan, source.table, feed);
  if (!values || !isNothing(exceptions)) {
    const rows = stored(values ? isException : sql`true`);
    const { rowCount } = yield* query(sql`INSERT INTO ${STALE_TIMELINES} SELECT key, ${PLACED_EFF} FROM ${rows}`);
    outcomes.push({ hasStaleTimelines: rowCount > 0, hasChanged: rowCount > 0 });
  }
  if (values && counts.changes > 0) {
    const { deferred, rowsWritten } = onlyRow(yield* byIndex(appendToTimelines(news, appendable)));
    outcomes.push({ rowsWritten, hasStaleTimelines: deferred > 0 }, took("append", deferred < counts.changes));
  }
  const sets = source.table.links.filter(({ layout }) => feed.setSlots.includes(layout.slot));
  const endsOtherLinks = feed.position === 0 && bearsOnOtherLinks(plan, source.table.dataKey, feed.covers);
  const links = appendsLinks(plan, feed) && !endsOtherLinks;
  if ((sets.length > 0 || endsOtherLinks) && (!links || !isNothing(exceptions))) {
    const { rowCount } = yield* query(
      sql`INSERT INTO ${STALE_LINKS} SELECT key FROM ${stored(links ? isException : sql`true`)}`
    );
    outcomes.push({ hasStaleLinks: rowCount > 0 });
  }
  for (const { layout } of links && counts.relinks > 0 ? sets : []) {
    const { deferred, rowsWritten } = onlyRow(yield* byIndex(appendToLinks(news, appendable, layout)));
    outcomes.push(
      { rowsWritten, hasStaleLinks: deferred > 0, hasRelinked: rowsWritten > 0 },
      took("append-links", rowsWritten > 0)
    );
  }
  return combine(...outcomes);
}
function concernsEnds({ plan, feed }) {
  if (feed.endSlots.length === 0) return nothing;
  const end = sql`d.${bare(END_SLOT)}`;
  const isPlain = appendsDeletions(plan, feed) ? sql`${end} = ${AT_ITS_CLOCK} AND d.eff <= ${plan.run.now}` : sql`false`;
  return sql`(action <> 'repeat' AND (d.eff <= d.newest_eff OR ${end} IS NOT NULL AND NOT (${isPlain})))`;
}
function* deriveStale(plan, { hasStaleTimelines, hasStaleLinks }) {
  const { tables, outdated, relationships } = plan;
  const outcomes = [];
  if (outdated.timelines) {
    yield* query(sql`INSERT INTO ${STALE_TIMELINES} SELECT key, '-infinity' FROM ${tables.newest}`);
    outcomes.push(took("derive-all"), { hasChanged: true });
  }
  if (outdated.timelines || hasStaleTimelines) {
    if (!plan.excerpts) yield* ensureIndexes(plan, "repairs");
    outcomes.push(
      onlyRow(yield* byIndex(deriveStaleTimelines(plan))),
      took("derive"),
      took("resume", resumes(plan))
    );
  }
  if (outdated.links) yield* query(sql`INSERT INTO ${STALE_LINKS} SELECT key FROM ${tables.newest}`);
  if (relationships.length > 0 && (outdated.links || hasStaleLinks)) {
    const { rowsWritten } = onlyRow(yield* byIndex(deriveStaleLinks(plan)));
    if (rowsWritten > 0) yield* byIndex(refreshLinks(plan.run.schemas, tables.links, relationships));
    outcomes.push({ rowsWritten, hasRelinked: rowsWritten > 0 }, took("idle-repeats", leavesOutIdleRepeats(plan)));
  }
  return combine(...outcomes);
}

// src/load/plan/plan-entity.ts
init_define_navigator();

// src/load/plan/outdated.ts
init_define_navigator();
var REMOVED = "removed";
var ENDS = "ends";
function derivationTerms(plan, layout, storedShapes, erasedNames) {
  const order = (suppliers) => suppliers.map(({ dataKey, retired, priority }) => [dataKey, retired, ...priority ? [priority] : []]);
  const tables = Object.entries(plan.state.tables);
  const pasts = tables.flatMap(
    ([dataKey, { pastOf }]) => pastOf ? [[dataKey, pastOf, plan.state.tables[pastOf]?.isSnapshot]] : []
  );
  const values = plan.layout.columns.map(({ key, typeKey, type, removed: removed2 }) => {
    const suppliers = suppliersOf(plan, key);
    return [key, JSON.stringify([typeKey, type, removed2, suppliers.length > 1 ? order(suppliers) : []])];
  });
  const gone = presenceSuppliers(plan).filter(({ retired }) => retired);
  const presence = ["presence", JSON.stringify([order(gone), plan.state.keepsFocal, ...pasts])];
  const links = linkFacts(plan).map((fact, index) => {
    const erased = erasedNames(plan.relationships[index]?.target ?? "");
    const contest2 = [...order(fact.slots.flatMap(({ suppliers }) => suppliers)), ...erased > 0 ? [erased] : []];
    const policies = tables.flatMap(([dataKey, { links: links2 }]) => {
      const [policy, priority] = [links2?.[fact.typeKey], priorityOf(plan, Number(dataKey), fact.typeKey) || void 0];
      return policy || priority ? [[dataKey, policy?.mode, policy?.replaces, priority]] : [];
    });
    return [fact.typeKey, JSON.stringify([...isContested(fact) ? contest2 : [], ...policies, ...pasts])];
  });
  const before = plan.state.derivation;
  const removed = outgoingOf(layout, plan.layout).flatMap(
    ({ typeKey }) => typeKey in before ? [[typeKey, REMOVED]] : []
  );
  const observedIn = (shapes) => plan.layout.columns.map(({ key }) => key).filter((key) => shapes.some(({ covers }) => covers.includes(key)));
  const terms = Object.fromEntries([
    ...removed,
    ...values,
    presence,
    ...links,
    ["observed", observedIn(plan.shapes).join()],
    ...plan.layout.keepsEnds ? [[ENDS, "kept"]] : []
  ]);
  const differs = ([key, value]) => (before[key] ?? value) !== value;
  const stillObserved = /* @__PURE__ */ new Set(["", ...observedIn(storedShapes).map(String)]);
  const hasLostColumn = Object.entries(before).some(([key, value]) => !(key in terms) && value !== REMOVED) || (before.observed ?? "").split(",").some((key) => !stillObserved.has(key));
  return {
    terms,
    outdated: {
      timelines: hasLostColumn || [...values, presence].some(differs),
      links: ENDS in before && !(ENDS in terms) || links.some(differs)
    }
  };
}

// src/load/plan/plan-entity.ts
function planEntity(run, id, tables, stored) {
  const { entity } = knownEntity(run, id);
  const layout = liveById(run.layout.entities, id);
  const shapes = assignShapes(tables, stored, run.time);
  const speakerOf = (dataKey) => (tables.find((table) => table.dataKey === dataKey) ?? tableStateOf(stored.state, dataKey)).pastOf ?? dataKey;
  const mapped = tables.map((table) => planTable(table, shapes, speakerOf));
  const mayClose = layout.keepsEnds || tables.some(({ feeds }) => feeds[0].policy.closesVanished);
  const relationships = live(outgoingOf(run.layout, layout));
  const erasedNames = (of) => run.entities.get(of)?.bars?.erasedNames ?? 0;
  const erasedAtCount = relationships.reduce((sum, { target }) => sum + erasedNames(target), erasedNames(id)) || void 0;
  const state = mapped.reduce(
    (before, table) => withMappingOf(before, table, shapes.all, layout.keepsEnds),
    {
      ...stored.state,
      clocks: Object.fromEntries(shapes.all.flatMap(({ shape, clock }) => clock ? [[shape, clock]] : [])),
      tieOrder: tieOrder(stored.state.tieOrder, layout.dataKeys),
      keyCounts: stored.state.erasedAtCount === erasedAtCount ? stored.state.keyCounts : void 0,
      erasedAtCount,
      keepsFocal: stored.state.keepsFocal || hasAliases(entity) || mayClose
    }
  );
  const supplied = { layout, relationships, shapes: shapes.all, state };
  const { terms, outdated } = derivationTerms(supplied, run.layout, stored.shapes, erasedNames);
  return {
    ...supplied,
    state: { ...state, derivation: terms },
    run,
    entity,
    tables: entityTables(run.schemas, id),
    mapped,
    valueSlots: layout.columns.map(({ slot }) => slot),
    observedSlots: observedSlotsOf(run.layout, layout),
    stored,
    sweeps: stored.sweeps,
    outdated
  };
}
function withMappingOf(state, table, shapes, keepsEnds = false) {
  const {
    dataKey,
    defined,
    pastOf,
    links,
    feeds: [own]
  } = table;
  const before = tableStateOf(state, dataKey);
  const priority = defined.priority ?? (before.priority === void 0 ? void 0 : 0);
  const fed = shapes.filter((shape) => shape.dataKey === dataKey).flatMap(({ covers }) => covers);
  const zeros = Object.fromEntries([...fed, ...Object.keys(before.links ?? {})].map((key) => [key, 0]));
  const priorities = Object.entries({
    ...zeros,
    ...before.priorities,
    ...Object.fromEntries(table.priorities)
  }).filter(([, one]) => one !== 0 || priority !== void 0);
  const linkPolicies = Object.fromEntries(
    links.map(({ layout: { typeKey }, mode, replaces }) => {
      const old = before.links?.[typeKey];
      return [typeKey, mode === "rows" ? { mode, replaces, hadRows: true } : { ...old, mode }];
    })
  );
  return withTableState(state, dataKey, {
    tieBreaker: defined.tieBreaker,
    laterFeeds: ownFeedsOf(state, dataKey).includes(own.id) ? before.laterFeeds : [...before.laterFeeds ?? [], own.id],
    priority,
    priorities: priorities.length > 0 ? Object.fromEntries(priorities) : void 0,
    ...keepsEnds && { pastOf, isSnapshot: own.policy.isSnapshot, links: { ...before.links, ...linkPolicies } }
  });
}
function planTable(table, shapes, speakerOf) {
  const [own, ...others] = table.feeds;
  const ofTable = shapes.all.filter(({ dataKey }) => dataKey === table.dataKey);
  const kin = shapes.all.filter(
    ({ dataKey }) => dataKey !== table.dataKey && speakerOf(dataKey) === speakerOf(table.dataKey)
  );
  return {
    ...table,
    feeds: [planFeed(own, shapes, kin), ...others.map((feed) => planFeed(feed, shapes, kin))],
    feedIds: [...new Set(ofTable.map(({ feed }) => feed))]
  };
}
function planFeed(mapping, { all, live: live2 }, kin) {
  const { shape, feed: id, dataKey } = live2.get(mapping);
  const ofTable = all.filter((other) => other.dataKey === dataKey);
  const sinceLastClock = (key) => byClock(ofTable.filter(({ covers }) => covers.includes(key)))[0] ?? [];
  const lineage = /* @__PURE__ */ new Set([...ofTable.filter(({ feed }) => feed === id), ...mapping.covers.flatMap(sinceLastClock)]);
  const hasMoved = [...lineage].some(({ feed }) => feed !== id);
  const rivals = all.filter(({ feed, covers }) => feed !== id && covers.some((key) => mapping.covers.includes(key)));
  const contests = [...rivals, ...kin].map(({ retired }) => (hasMoved ? null : retired) ?? "infinity");
  return {
    ...mapping,
    id,
    shape,
    lineage: [...lineage].map((one) => one.shape),
    hasMoved,
    contestedUntil: contests.sort().at(-1)
  };
}

// src/load/mend/mending.ts
init_define_navigator();
var IS_LOAD = sql`NOT summary ? 'kind'`;
function* timesOfRuns({ schemas }, condition) {
  const { rows } = yield* query(sql`
    SELECT loaded_at::text AS time FROM ${metadataObject(schemas, "runs")} WHERE status = 'succeeded' AND ${condition}`);
  return rows.map(({ time }) => time);
}
function textArray(texts) {
  return sql`ARRAY[${join(texts.map(literal))}]::text[]`;
}
function isOfTable({ shapes }, dataKey) {
  return isIn(sql`feed`, [...new Set(shapes.filter((shape) => shape.dataKey === dataKey).map(({ feed }) => feed))]);
}
function withoutMarks(state) {
  const tables = Object.entries(state.tables).map(([dataKey, table]) => [
    dataKey,
    { ...table, mark: void 0, holds: void 0 }
  ]);
  return { ...state, tables: Object.fromEntries(tables) };
}
function afterAmending({ state, layout, run }) {
  const tables = Object.entries(state.tables).map(([dataKey, table]) => [
    dataKey,
    { ...table, hasClosedPast: void 0 }
  ]);
  const nextEnd = layout.keepsEnds ? [run.time, state.nextEnd ?? run.time].sort()[0] : void 0;
  return { ...state, tables: Object.fromEntries(tables), keyCounts: void 0, tests: void 0, nextEnd };
}
function* instancesNamed({ run, entity, tables }, names) {
  const { keys, barred } = yield* queryRow(sql`
    SELECT array_agg(stored ORDER BY position) AS keys, array_agg(${isBarred(run, entity.id, sql`name`)} ORDER BY position) AS barred
    FROM unnest(${textArray(names)}) WITH ORDINALITY given (name, position)
    LEFT JOIN ${aliasesOf(run, entity.id)} a ON a.identifier = name
    LEFT JOIN LATERAL (
      SELECT owner AS stored WHERE owner IS NOT NULL
      UNION ALL SELECT key FROM ${tables.newest} WHERE key = name
      LIMIT 1
    ) s ON true`);
  const unknown = keys.indexOf(null);
  if (unknown === -1) return keys;
  const which = names.length === 1 ? "that key" : `key number ${unknown + 1}`;
  throw new Refusal(
    barred[unknown] ? `The ${entity.id} under ${which} has been erased` : `The warehouse has no ${entity.id} under ${which}`,
    {
      help: "Give a key as the views spell it, or an alias. Nothing was changed."
    }
  );
}

// src/load/start.ts
init_define_navigator();
function* planRun(request, tables) {
  const { blueprint, schemas, options, time, bookmarks = {} } = request;
  const { layout, definition } = blueprint;
  yield* query(TUNING);
  const layouts = definition.entities.map(({ id: id2 }) => liveById(layout.entities, id2));
  const stored = yield* readStored(schemas, layouts);
  const bars = yield* readBars(schemas);
  const entities = new Map(
    definition.entities.map((entity, index) => {
      const [{ key, dataKeys }, left] = [liveById(layouts, entity.id), stored[index]];
      return [entity.id, { entity, key, dataKeys, state: left.state, bars: bars.get(key), stored: left }];
    })
  );
  const now = timestamp(time);
  const id = sql`${literal(request.run)}::bigint`;
  const horizon = sql`(${now} + interval '1 day')`;
  const run = {
    schemas,
    layout,
    options,
    id,
    time,
    now,
    horizon,
    entities,
    indexes: yield* readIndexes(schemas),
    bookmarks
  };
  const plans = [...tables].map(
    ([entity, mapped]) => planEntity(run, entity, mapped, entities.get(entity)?.stored)
  );
  yield* query(createWorkTables(plans.flatMap(({ observedSlots }) => observedSlots)));
  return plans;
}

export {
  insertLinkRecords,
  descColumns,
  valuesOf,
  insertDesc,
  insertFocal,
  deriveFirstLinks,
  insertCurrentLinks,
  fillLinks,
  danglingLinks,
  resumes,
  deriveFirstTimelines,
  lostAliasesOf,
  gainedAliasesOf,
  aliasesOf,
  insertAliases,
  aliasesLostAt,
  mergedIdentifiers,
  passedAliasesOf,
  withEnds,
  findRivals,
  LISTED_ALIASES,
  isPartial,
  skipsGoneRows,
  feedRows,
  linkRows,
  linkRowsWithEnds,
  timeOf,
  selectRows,
  isDelivered,
  isInTable,
  readingOf,
  newestEff,
  isNews,
  isSettled,
  onlyGainsEnd,
  ADVANCES,
  CHANGES,
  withActions,
  joinsSweeps,
  recordSweep,
  rankOf2 as rankOf,
  repeatNewest,
  addNewest,
  advanceNewest,
  hasIndexes,
  ensureIndexes,
  analyzeAfterFirstLoad,
  followNews,
  deriveStale,
  planEntity,
  IS_LOAD,
  timesOfRuns,
  textArray,
  isOfTable,
  withoutMarks,
  afterAmending,
  instancesNamed,
  planRun,
  undoLoads,
  UTC_NOW,
  takeLoadTime,
  settingForLocks,
  withShortLocks,
  ensureReplicaIdentities,
  setReplicaIdentities,
  startRun,
  logSuccess,
  logExports,
  readBookmarks,
  logFailure
};
