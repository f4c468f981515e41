import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  formName,
  formsOf,
  normalForm,
  totalOf
} from "./chunk-EPLKR3ON.js";
import {
  ADVANCES,
  CHANGES,
  LISTED_ALIASES,
  addNewest,
  advanceNewest,
  afterAmending,
  aliasesLostAt,
  aliasesOf,
  analyzeAfterFirstLoad,
  danglingLinks,
  deriveFirstLinks,
  deriveFirstTimelines,
  deriveStale,
  descColumns,
  ensureIndexes,
  ensureReplicaIdentities,
  feedRows,
  fillLinks,
  findRivals,
  followNews,
  insertAliases,
  insertCurrentLinks,
  insertDesc,
  insertFocal,
  insertLinkRecords,
  isDelivered,
  isInTable,
  isNews,
  isOfTable,
  isPartial,
  isSettled,
  joinsSweeps,
  linkRows,
  linkRowsWithEnds,
  logExports,
  logFailure,
  logSuccess,
  lostAliasesOf,
  newestEff,
  onlyGainsEnd,
  passedAliasesOf,
  planEntity,
  planRun,
  rankOf,
  readBookmarks,
  readingOf,
  recordSweep,
  repeatNewest,
  selectRows,
  settingForLocks,
  skipsGoneRows,
  startRun,
  takeLoadTime,
  timeOf,
  valuesOf,
  withActions,
  withEnds,
  withoutMarks
} from "./chunk-X5LQHI2E.js";
import {
  AT_ITS_CLOCK,
  EACH_INSTANT,
  FIRST_EFF,
  FIRST_VER,
  byIndex,
  byNarrowScan,
  byScan,
  closingShape,
  gatherObservations,
  goneInstants,
  isClosing,
  isOpen,
  isPeriod,
  keepsPeriods,
  liveObservations,
  newestObservations,
  observationColumns,
  saveState,
  withoutNullTarget,
  withoutRepeatsIf
} from "./chunk-JEQNTMLW.js";
import {
  requireDeployed,
  takeTurn
} from "./chunk-UID7N4YB.js";
import {
  ageOf,
  readNewest,
  staleSources
} from "./chunk-TX6BO2Q2.js";
import {
  tableName
} from "./chunk-5FFSRLVO.js";
import {
  allows,
  areManyAliases,
  areManyTies,
  blaming,
  bookmarkAfter,
  carriedTerms,
  combine,
  copiesLinks,
  copiesTimelines,
  hasOneRowPerKey,
  hashes,
  identifierColumns,
  identifiersOf,
  identifiersOfAllRows,
  isFirstLoad,
  isUnchanged,
  listsAliases,
  naming,
  openSource,
  refusalForProblems,
  rowsCompared,
  runsInParallel,
  sharedInstant,
  startsSweeps,
  took,
  withUnchangedRows
} from "./chunk-3OTQCOA5.js";
import {
  isPast,
  livesOf,
  numbersOf,
  valueFacts
} from "./chunk-EZAQSXLZ.js";
import {
  probeTable,
  stageFiles
} from "./chunk-XJAK4UGS.js";
import {
  perform
} from "./chunk-KSRKC6PN.js";
import {
  OPEN_TRANSACTIONS,
  aroundSnapshot,
  barNames,
  barsOf,
  blank,
  clockTerm,
  describeTerms,
  dropLanded,
  filterTerm,
  hashOf,
  isBarred,
  isUnderPresentKey,
  keyOf,
  keyTerms,
  knownEntity,
  lookbackProblem,
  ofFeed,
  remembering,
  rowTerms,
  selectFrom,
  setBarsAside,
  termNamed,
  typeTerms,
  wasErasedUnderOtherKeys,
  wasKeyedBy
} from "./chunk-2VVK2VYY.js";
import {
  tableStateOf,
  withTableState
} from "./chunk-CFO7YDMV.js";
import {
  transaction
} from "./chunk-45LZKC2M.js";
import {
  words
} from "./chunk-7EWG53B6.js";
import {
  bareColumn,
  builtInName,
  columnName,
  lastName,
  nodesOf,
  parseExpression
} from "./chunk-7G7DM7MG.js";
import {
  Failures,
  LoadFailure,
  allLeft,
  describeTest,
  inBothCases,
  leftAsTheyWere,
  refreshMarts
} from "./chunk-LVJPMCO3.js";
import {
  NEWS_COLUMNS,
  STALE_LINKS,
  STALE_TIMELINES,
  VANISHED,
  createdInParallel,
  refill
} from "./chunk-BNBV26OE.js";
import {
  SourceBusy,
  SourceReplaced,
  backToStart,
  beforeSnapshot,
  isSuperseded,
  moveStart,
  requireWhole,
  retryingFailures
} from "./chunk-YQVFHA4U.js";
import {
  bare,
  countOf,
  cte,
  hasAliases,
  inRow,
  isIn,
  isNothing,
  mapTables,
  named,
  nullOf,
  only,
  placeOf,
  prefixed,
  returning,
  sameIn,
  whereAll,
  withCtes,
  withSlots
} from "./chunk-QQPB74RY.js";
import {
  addSpans,
  readSample,
  refusalFor,
  sampleOf
} from "./chunk-FWL4I4U4.js";
import {
  didYouMean
} from "./chunk-QH35ISIB.js";
import {
  firstAt
} from "./chunk-K3XW3Y4V.js";
import {
  StatementFailure,
  attempt,
  onlyRow,
  query,
  queryRow
} from "./chunk-3GMG6K7O.js";
import {
  COMMIT_OUTCOME_UNKNOWN,
  ServerError
} from "./chunk-CBON6ZAQ.js";
import {
  END_SLOT,
  kindOf,
  live,
  liveById,
  shownValue
} from "./chunk-S6JFMSR3.js";
import {
  entitiesBehind
} from "./chunk-2B5HJM6P.js";
import {
  sameDefinition
} from "./chunk-VMAVSMBM.js";
import {
  groupBy
} from "./chunk-7YXSBGJU.js";
import {
  entityTables,
  linkRecordTable,
  metadataObject
} from "./chunk-ITBSXMLE.js";
import {
  entityNames,
  shorten
} from "./chunk-ZPWLHA7U.js";
import {
  Refusal
} from "./chunk-EWS5QWWU.js";
import {
  digest
} from "./chunk-NOATPKVF.js";
import {
  counted,
  figure
} from "./chunk-NQY3DM7B.js";
import {
  expression,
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

// src/postgres/keep-going.ts
init_define_navigator();
var IncompleteLoad = class extends Refusal {
  constructor(summary, errors) {
    const { message, details } = Refusal.ofAll(errors);
    super(message, { ...details, result: summary });
    this.summary = summary;
  }
  summary;
};
async function keepingGoing(load, isHopeless, onRetry) {
  const failures = [];
  for (; ; ) {
    try {
      return { result: await load(failures), failures };
    } catch (error) {
      if (!(error instanceof LoadFailure)) throw error;
      const news = error.failures.filter((one) => !failures.some(({ kind, id }) => kind === one.kind && id === one.id));
      failures.push(...news);
      if (news.length === 0 || isHopeless(failures)) throw new LoadFailure(failures);
      const ids = [...new Set(news.map(({ id }) => id))];
      onRetry?.(`${ids.join(", ")} failed, so the load starts again with the rest.`);
    }
  }
}

// src/postgres/load.ts
init_define_navigator();

// src/load/plan/options.ts
init_define_navigator();
function chooseEntities({ entities }, options) {
  const ids = entities.map(({ id }) => id);
  const unknown = [...options.entities ?? [], ...options.exclude ?? []].find((id) => !ids.includes(id));
  if (unknown !== void 0) throw new Refusal(`Entity '${unknown}' not found${didYouMean(unknown, ids)}`);
  const chosen = entities.filter(
    ({ id, tables }) => tables.length > 0 && (options.entities?.includes(id) ?? true) && !options.exclude?.includes(id)
  );
  if (options.batch && !chosen.some(({ tables }) => tables.some(({ watermark }) => watermark))) {
    throw new Refusal("A batch window filters tables by their watermark, and no table of this load has one", {
      help: "Leave out --batch-start and --batch-end, or give an INCREMENTAL table a batch_expression."
    });
  }
  return chosen;
}
function withChosenMarts(definition, options) {
  if (!options.entities && !options.exclude) return definition;
  const chosen = chooseEntities(definition, options).map(({ id }) => id);
  const marts = definition.marts?.filter((mart) => {
    const read = entitiesBehind(definition, mart);
    return read.length === 0 || read.some((id) => chosen.includes(id));
  });
  return { ...definition, marts };
}

// src/load/run.ts
init_define_navigator();

// src/load/entity.ts
init_define_navigator();

// src/load/engine.ts
init_define_navigator();

// src/load/derive/first.ts
init_define_navigator();

// src/load/derive/copy.ts
init_define_navigator();
var MAX_SCANS = 24;
function* copyTimelines(plan) {
  const { newest, current, past } = plan.tables;
  const feeds = plan.mapped.flatMap(({ feeds: feeds2, dataKey }) => feeds2.map((feed) => ({ ...feed, dataKey })));
  const [first2, second] = feeds;
  if (first2 && !second) {
    yield* query(sql`
      INSERT INTO ${current} (${withSlots(sql`eff, ver, present, key`, first2.valueSlots)})
      SELECT ${withSlots(sql`${FIRST_EFF}, ver, true, key`, first2.valueSlots)} FROM ${newest} o`);
  } else {
    yield* byIndex(combineFeeds(plan, feeds));
  }
  const rows = sql`SELECT key, eff, present FROM ${current}`;
  const starts = sql`
    SELECT key, min(eff) AS eff, true AS present FROM (${rows} UNION ALL SELECT key, eff, present FROM ${past}) t
    GROUP BY key`;
  const onlyTable = first2 && plan.mapped.length === 1 ? first2.dataKey : sql`NULL`;
  return yield* write([
    ...feeds.flatMap((feed) => recordValues(plan, feed, second ? newest : current)),
    ...plan.state.keepsFocal ? [insertFocal(plan, onlyTable, second ? starts : rows)] : []
  ]);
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
function recordValues(plan, { valueSlots, dataKey }, rows) {
  const contexts = valueFacts(plan).contexts.filter(({ slots }) => slots.some(({ slot }) => valueSlots.includes(slot)));
  const sharesScan = (context) => context.slots.length === 1 && contexts.length > MAX_SCANS ? [...descColumns(plan, [context]).keys()][0] : context;
  return [...groupBy(contexts, sharesScan).values()].map(
    (alike) => insertDesc(plan, alike, valuesOf(plan, alike, rows, dataKey))
  );
}
function* copyLinks({ run, tables, mapped }) {
  const records = [];
  for (const { layout, mode, dataKey } of mapped.flatMap(
    ({ dataKey: dataKey2, links }) => links.map((link) => ({ ...link, dataKey: dataKey2 }))
  )) {
    const { typeKey, slot, source, target } = layout;
    const rows = mode === "set" ? sql`SELECT eff, ${typeKey} AS type_key, key, unnest(${withoutNullTarget(bare)(slot)}) AS target FROM ${tables.newest}` : sql`SELECT eff, type_key, key, target FROM ${tables.linkPeriods} WHERE type_key = ${typeKey} AND target IS NOT NULL`;
    yield* query(insertCurrentLinks(tables.links, sql`(${rows}) l`));
    const started = sql`(SELECT *, true AS holds, ${dataKey} AS data_key FROM (${rows}) l) l`;
    records.push(insertLinkRecords(run, linkRecordTable(run.schemas, source, target), started));
  }
  return yield* write(records);
}
function* write(statements) {
  let rows = 0;
  for (const statement of statements) rows += (yield* query(statement)).rowCount;
  return rows;
}

// src/load/derive/first.ts
function* deriveFirst(plan, { hasStaleTimelines = false }) {
  const timelines = copiesTimelines(plan, hasStaleTimelines) ? combine(took("copy"), { rowsWritten: yield* copyTimelines(plan) }) : combine(took("derive"), onlyRow(yield* byIndex(deriveFirstTimelines(plan))));
  if (plan.relationships.length === 0) return timelines;
  if (copiesLinks(plan, hasStaleTimelines)) {
    return combine(timelines, took("copy"), { rowsWritten: yield* copyLinks(plan), hasRelinked: true });
  }
  const links = onlyRow(yield* byIndex(deriveFirstLinks(plan)));
  yield* byIndex(fillLinks(plan.run.schemas, plan.tables.links, plan.relationships));
  return combine(timelines, links, { hasRelinked: true });
}

// src/load/store/first.ts
init_define_navigator();

// src/load/compare/counts.ts
init_define_navigator();

// src/load/store/ends.ts
init_define_navigator();
var END = bare(END_SLOT);
function nextWaiting({ now }, eff, end2) {
  return sql`CASE WHEN ${end2} > ${now} THEN nullif(${end2}, 'infinity') WHEN ${end2} <= ${now} AND ${eff} > ${now} THEN ${eff} END`;
}
function hasEnded(time) {
  return sql`(CASE WHEN o.${END} = ${AT_ITS_CLOCK} THEN o.eff ELSE o.${END} END <= ${time}) IS TRUE`;
}
function hadEndedBefore(time) {
  return hasEnded(sql`${timestamp(time)} - interval '1 microsecond'`);
}
function* countEnded(plan, feed, news, ends) {
  const { now } = plan.run;
  const isEnded = sql`feed = ${feed.id} AND ${FIRST_VER} = ${now} AND ${hasEnded(now)}`;
  const answer = yield* hashes(plan, ends) ? byNarrowScan(sql`SELECT ${countOf(sql`${plan.tables.newest} o WHERE ${isEnded}`)} AS count`) : byIndex(sql`
        SELECT count(*)::integer FROM (SELECT DISTINCT key FROM ${news} WHERE ${END} IS NOT NULL) d
        CROSS JOIN LATERAL (SELECT FROM ${plan.tables.newest} o WHERE key = d.key AND ${isEnded} OFFSET 0) o`);
  return onlyRow(answer).count;
}
function* takeDueEnds(plan) {
  const { run, tables, relationships, state } = plan;
  if (state.nextEnd === void 0) return { outcome: {}, closed: {} };
  if (state.nextEnd > run.time) return { outcome: { nextEnds: [state.nextEnd] }, closed: {} };
  const since = timestamp(state.nextEnd);
  const mayWait = sql`${END} < 'infinity' AND greatest(eff, ${END}) >= ${since}`;
  const links = sql`SELECT key, eff, ver, ${END} FROM ${tables.linkPeriods} WHERE replaced IS NULL AND ${mayWait}`;
  const hasLinks = relationships.length > 0;
  const rows = join(
    [liveObservations(plan, sql`key, ${EACH_INSTANT}, ${END}`, mayWait), hasLinks ? links : nothing],
    "\nUNION ALL\n"
  );
  const found = yield* queryRow(sql`
    WITH waiting AS MATERIALIZED (
      SELECT key, at FROM (
        ${rows}
      ) r, unnest(CASE WHEN ${END} <= eff THEN ${goneInstants(sql`eff`, END)} ELSE ARRAY[${END}] END) at WHERE at >= ${since}
    ),
    due AS (INSERT INTO ${STALE_TIMELINES} SELECT key, at FROM waiting WHERE at <= ${run.now} RETURNING key)
    ${when(hasLinks, sql`, relinked AS (INSERT INTO ${STALE_LINKS} TABLE due)`)}
    SELECT ${countOf(sql`due`)} AS due, (SELECT min(at)::text FROM waiting WHERE at > ${run.now}) AS next, (
      SELECT json_object_agg(feed, count) FROM (
        SELECT feed, count(*) FROM ${tables.newest} o
        WHERE ${FIRST_VER} < ${run.now} AND ${hasEnded(run.now)} AND NOT ${hadEndedBefore(state.nextEnd)}
        GROUP BY feed) c) AS closed`);
  const isDue = found.due > 0;
  const outcome = {
    hasChanged: isDue,
    hasStaleTimelines: isDue,
    hasStaleLinks: isDue,
    nextEnds: found.next ? [found.next] : []
  };
  return { outcome, closed: found.closed ?? {} };
}

// src/load/compare/validity.ts
init_define_navigator();
var MAX_KEY_BYTES = 1e3;
var IS_VALID = sql`(key IS NOT NULL AND octet_length(key) <= ${MAX_KEY_BYTES} AND eff IS NOT NULL)`;
function rowsWhere({ table, terms }, value, condition, feed) {
  const filter = feed && termNamed(terms, filterTerm(feed))?.converted;
  const columns = [sql`${value} AS dmdl_value`, filter ? sql`${filter} AS dmdl_passes` : nothing, sql`*`];
  return sql`
    SELECT * FROM (
      ${selectFrom(table, columns)}
    ) r WHERE ${when(filter, sql`dmdl_passes AND`)} ${condition}`;
}
function* refuseBadKeys(source, bad, keys) {
  const { table, key } = source;
  if (bad.missing > 0) {
    const query2 = rowsWhere(source, key, sql`dmdl_value IS NULL`);
    throw refusalFor({
      place: placeOf(table, "key"),
      message: `In ${counted(bad.missing, "row")} of ${table.label}, the key of ${table.entity} is NULL${yield* firstAt(query2)}`,
      help: "Give those rows a key, or leave them out with the table's `where`.",
      query: query2
    });
  }
  if (bad.long > 0) {
    const query2 = rowsWhere(source, key, sql`octet_length(dmdl_value) > ${MAX_KEY_BYTES}`);
    throw refusalFor({
      place: placeOf(table, "key"),
      message: `In ${counted(bad.long, "row")} of ${table.label}, the key of ${table.entity} is over 1,000 bytes${yield* firstAt(query2)}`,
      help: "Use a shorter key, such as md5() of this one.",
      keys: yield* readSample(sql`SELECT key FROM (${keys}) k WHERE octet_length(key) > ${MAX_KEY_BYTES}`),
      query: query2
    });
  }
}
function* refuseUndated(source, feed, count, rows) {
  if (count === 0) return;
  const { table, terms } = source;
  const { place, label } = ofFeed(table, feed, "clock");
  const clock = termNamed(terms, clockTerm(feed))?.converted;
  const query2 = rowsWhere(source, clock, sql`dmdl_value IS NULL`, feed);
  throw refusalFor({
    place,
    message: `In ${counted(count, "row")} of ${table.label}, ${label} is NULL${yield* firstAt(query2)}`,
    help: "Give those rows a time, such as with coalesce(updated_at, created_at), or leave them out with `where`.",
    keys: yield* readSample(sql`SELECT key FROM ${rows} WHERE eff IS NULL`),
    query: query2
  });
}

// src/load/compare/counts.ts
function isIncomplete({ feed, sweep }) {
  return sql`newest_eff IS NOT NULL ${when(feed.policy.clock && !sweep, sql`AND eff <= newest_eff`)}`;
}
var COUNTED = {
  rows: sql`true`,
  repeats: sql`action = 'repeat'`,
  advances: ADVANCES,
  changes: CHANGES,
  additions: sql`action = 'add'`,
  corrections: sql`action = 'correct'`,
  merges: sql`action = 'merge'`,
  gathering: sql`action = 'gather'`,
  relinks: sql`relinks`,
  missing: sql`key IS NULL`,
  long: sql`octet_length(key) > ${MAX_KEY_BYTES}`,
  undated: sql`eff IS NULL`
};
var NO_NEWS = {
  ...Object.fromEntries([...Object.keys(COUNTED), "incomplete", "ahead", "ends"].map((name) => [name, 0])),
  shared: null,
  nextEnd: null
};
function* countNews(reading) {
  const { plan, source, feed, news } = reading;
  const end2 = only(feed.endSlots, bare)(END_SLOT);
  const conditions = {
    ...COUNTED,
    incomplete: isIncomplete(reading),
    ahead: sql`eff > ${plan.run.horizon}`,
    ends: sql`${end2} IS NOT NULL`
  };
  const waiting = sql`min(${nextWaiting(plan.run, sql`greatest(eff, newest_eff)`, end2)})`;
  const nextEnd = sql`least(${waiting}, min(${nextWaiting(plan.run, sql`eff`, end2)}))::text AS "nextEnd"`;
  const counted2 = Object.entries(conditions).map(
    ([name, condition]) => sql`(count(*) FILTER (WHERE ${condition}))::integer AS ${identifier(name)}`
  );
  const counts = yield* queryRow(sql`
    SELECT
      ${join([...counted2, sql`${sharedInstant(plan, feed, sql`eff`)} AS shared`, nextEnd], ",\n")}
    FROM ${news}`);
  yield* refuseBadKeys(source, counts, sql`SELECT key FROM ${news}`);
  yield* refuseUndated(source, feed, counts.undated, news);
  return counts;
}

// src/load/compare/news.ts
init_define_navigator();

// src/load/compare/ties.ts
init_define_navigator();
function winners(rows) {
  return sql`
    SELECT * FROM (
      SELECT *, max(rank) OVER (PARTITION BY key COLLATE "C", eff) AS highest FROM (
        ${rows}
      ) r
    ) r WHERE rank IS NOT DISTINCT FROM highest`;
}
function comparedSlots({ values, endSlots }) {
  return [...values.map(({ column }) => column.slot), ...endSlots];
}
function collapsed({ feed }, rows) {
  const mapped = comparedSlots(feed);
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
function withTiesSettled(reading, rows) {
  const { feed } = reading;
  const ranked = feed.policy.isRanked ? winners(rows) : rows;
  if (feed.setSlots.length === 0) return ranked;
  return sql`
    SELECT ${withSlots(sql`CASE WHEN conflicts = '{}' THEN key END AS key, eff, rank`, feed.slots)} FROM (
      ${collapsed(reading, ranked)}
    ) c`;
}
function* collapseTies(reading) {
  const { feed, news } = reading;
  const answer = yield* query(sql`
    WITH together AS (
      DELETE FROM ${news} WHERE ctid = ANY (ARRAY(
        SELECT location FROM (
          SELECT ctid AS location, action, count(*) OVER (PARTITION BY key COLLATE "C", eff) AS peers FROM ${news}
        ) d WHERE peers > 1 OR action = 'gather'))
      RETURNING *
    ),
    collapsed AS MATERIALIZED (
      ${collapsed(reading, winners(sql`TABLE together`))}
    ),
    restored AS (
      INSERT INTO ${news} (${withSlots(NEWS_COLUMNS, feed.slots)})
      ${withActions(reading, sql`SELECT ${withSlots(sql`key, eff, rank`, feed.slots)} FROM collapsed`, { areSetsWhole: true })}
    ),
    tied AS (SELECT * FROM collapsed WHERE conflicts <> '{}')
    SELECT coalesce(sum(rows), 0)::integer AS rows,
      ${countOf(sql`together`)} - ${countOf(sql`collapsed`)} AS spare,
      ARRAY(SELECT DISTINCT unnest(conflicts) FROM tied ORDER BY 1) AS columns,
      ${sampleOf(sql`SELECT key FROM tied`)} AS sample
    FROM tied`);
  const found = onlyRow(answer);
  if (found.rows === 0) return found.spare;
  const slots = comparedSlots(feed).filter((_, index) => found.columns.includes(index));
  throw tieRefusal(reading, slots, found.rows, found.sample);
}
function tieRefusal({ source, feed }, slots, rows, keys, target) {
  const { table, terms, key } = source;
  const term = (name) => termNamed(terms, name)?.converted;
  const clock = term(clockTerm(feed));
  const rank = term("rank");
  const instant = join([sql`key`, when(clock, sql`eff`), when(rank, sql`rank`), when(target, sql`target`)]);
  const columns = [
    sql`${key} AS key`,
    clock ? sql`${clock} AS eff` : nothing,
    rank ? sql`${rank} AS rank` : nothing,
    target ? sql`${term(target)} AS target` : nothing,
    sql`ROW(${join(slots.map((slot) => term(slot)))}) AS value`
  ];
  const names = slots.map((slot) => {
    const id = feed.values.find(({ column }) => column.slot === slot)?.column.id;
    return id === void 0 ? "their end" : `'${id}'`;
  });
  const clockAdvice = clock ? "" : "All rows have the load's time. If a column says when each became true, make it the entity_effective_timestamp_expression. ";
  return refusalFor({
    place: termNamed(terms, slots[0] ?? "")?.place ?? placeOf(table),
    message: `${counted(rows, "row")} of ${table.label} share a key and a time but disagree on ${names.join(", ")}`,
    help: rank ? "Their tie_breaker is equal too. Use one that tells them apart, or remove the wrong rows." : `${clockAdvice}Give the table a tie_breaker (a number or a time; the highest wins), or remove the wrong rows.`,
    keys,
    query: sql`
      SELECT ${instant} FROM (
        ${selectFrom(table, columns)}
      ) r GROUP BY ${instant} HAVING count(DISTINCT value) > 1`
  });
}

// src/load/compare/whole-rows.ts
init_define_navigator();
var MAX_SPARE_BYTES = 100;
function* wholeRows({ plan, source, feed }) {
  const { direct, table } = source;
  const { stored, offered } = yield* queryRow(sql`
    SELECT
      (${columnsOf(plan.tables.newest)}) AS stored,
      (${direct?.landed ? columnsOf(direct.landed) : direct ? sourceColumns(table) : sql`NULL`}) AS offered`);
  const naming2 = (names, row) => sql`ROW(${join(names.map(row))}) IS NULL`;
  const rows = offered && direct ? direct.rowsWith(sql`${naming2(offered, bare)} AS whole`) : source.rows;
  return {
    rows: feedRows(plan, { ...source, rows }, feed, offered ? sql`r.whole` : nothing),
    naming: sql`${join([naming2(stored, inRow(sql`o`)), offered ? sql`s.whole` : nothing], " AND ")} AS whole`
  };
}
var NAMES = sql`array_agg(attname::text ORDER BY attnum)`;
function areColumnsOf(table) {
  return sql`attrelid = ${literal(String(table))}::regclass AND attnum > 0 AND NOT attisdropped`;
}
function columnsOf(table) {
  return sql`SELECT ${NAMES} FROM pg_catalog.pg_attribute WHERE ${areColumnsOf(table)}`;
}
function sourceColumns({ defined, feeds }) {
  const expressions = [...defined.key.parts, ...feeds.flatMap(({ values }) => values.map((value) => value.expression))];
  const mapped = expressions.flatMap((text) => bareColumn(text) ?? []).map(literal);
  const measured = sql`
    SELECT max(avg_width * (1 - null_frac)) FROM pg_catalog.pg_stats s
    WHERE (schemaname, tablename, s.attname) = (nspname, relname, a.attname)`;
  return sql`
    SELECT ${NAMES}
    FROM pg_catalog.pg_attribute a
    JOIN pg_catalog.pg_class c ON c.oid = attrelid
    JOIN pg_catalog.pg_namespace n ON n.oid = relnamespace
    WHERE ${areColumnsOf(identifier(...defined.name))}
      AND relkind IN ('r', 'p', 'm') AND has_table_privilege(c.oid, 'SELECT')
    HAVING bool_and(attgenerated <> 'v') AND sum(
      CASE
        WHEN attname = ANY (ARRAY[${join(mapped)}]::name[]) THEN 0
        WHEN attlen > 0 THEN attlen
        ELSE coalesce((${measured}), 'Infinity')
      END) <= ${MAX_SPARE_BYTES}`;
}

// src/load/compare/news.ts
function* findNews(reading) {
  const { plan, source, feed, shortcuts } = reading;
  const rows = feedRows(plan, source, feed);
  const news = { ...reading, hasSeveralInstants: false, hasManyTies: false };
  if (shortcuts.settlesTiesFirst) {
    const { count: count2, outcome: outcome2 } = yield* fill(reading, withTiesSettled(reading, rows), true);
    if ((yield* query(sql`SELECT FROM ${reading.news} WHERE NOT ${IS_VALID} LIMIT 1`)).rowCount === 0) {
      return {
        ...news,
        counts: count2 > 0 ? yield* countNews(reading) : NO_NEWS,
        outcome: combine(outcome2, took("ties-first"))
      };
    }
  }
  const whole = shortcuts.namesWholeRows ? yield* wholeRows(reading) : void 0;
  const { count, outcome } = yield* fill(reading, whole?.rows ?? rows, areSetsWhole(reading), whole?.naming);
  return {
    ...news,
    counts: count > 0 ? yield* countNews(reading) : NO_NEWS,
    outcome: combine(outcome, took("whole-rows", shortcuts.namesWholeRows))
  };
}
function areSetsWhole({ source, feed }) {
  return feed.setSlots.length === 0 || hasOneRowPerKey(source);
}
function* fill(reading, rows, areSetsWhole2, first2) {
  const { plan, source, feed, shortcuts, news } = reading;
  const { hashes: hashes2, inParallel, isDatedSnapshot } = shortcuts;
  const hasValues = feed.slots.length > 0;
  const found = withActions(reading, rows, { areSetsWhole: areSetsWhole2, hashes: hashes2, filter: isNews(reading, areSetsWhole2), first: first2 });
  const statement = inParallel ? createdInParallel(news, found) : sql`TRUNCATE ${news}; ${insertInto(reading, found)}`;
  const { rowCount } = yield* (hashes2 ? hasValues ? byScan : byNarrowScan : query)(statement);
  const uncovered2 = isDatedSnapshot && hasValues ? (yield* byScan(keysThatLostTheirNewest(reading))).rowCount : 0;
  const { dropped, skipped } = rowCount > 0 ? yield* dropErased(reading) : { dropped: 0, skipped: 0 };
  const outcome = combine(
    { skipped: feed.position === 0 ? skipped : 0 },
    took("hash-compare", hashes2 && !isFirstLoad(plan)),
    took("parallel", inParallel),
    took("dated-snapshot", isDatedSnapshot),
    took("unique-key", source.isKeyUnique)
  );
  return { count: rowCount + uncovered2 - dropped, outcome };
}
function insertInto({ news, feed }, rows) {
  return sql`
    INSERT INTO ${news} (${withSlots(NEWS_COLUMNS, feed.slots)})
    ${rows}`;
}
function* dropErased({ plan, source, feed, news, shortcuts }) {
  const { run, entity } = plan;
  if (!knownEntity(run, entity.id).bars) return { dropped: 0, skipped: 0 };
  const inSource = sql`(${selectRows(plan, source, feed)}) s WHERE key IN (TABLE dropped)`;
  const answer = yield* byNarrowScan(sql`
    WITH dropped AS (DELETE FROM ${news} WHERE newest_eff IS NULL AND ${isBarred(run, entity.id, sql`key`)} RETURNING key)
    SELECT ${countOf(sql`dropped`)} AS dropped, ${countOf(shortcuts.settlesTiesFirst ? inSource : sql`dropped`)} AS skipped`);
  return onlyRow(answer);
}
function keysThatLostTheirNewest(reading) {
  const { plan, source, feed, news } = reading;
  return sql`
    INSERT INTO ${news} (key, eff, newest_eff)
    SELECT s.key, s.eff, ${newestEff(reading)} FROM (
      SELECT key, max(eff) AS eff FROM (
        ${selectRows(plan, source, feed)}
      ) s GROUP BY key
    ) s JOIN ${plan.tables.newest} o ON o.key = s.key AND o.feed = ${feed.id} AND s.eff < ${newestEff(reading)}`;
}
function* completeNews(news) {
  const { plan, source, counts: found } = news;
  if (found.rows === 0) return news;
  const complete = hasOneRowPerKey(source) ? news : yield* withAllRowsSettled(news);
  const { shared, repeats } = complete.counts;
  return !news.sweep && shared && startsSweeps(plan, shared.rows, repeats) ? { ...complete, sweep: shared } : complete;
}
function* withAllRowsSettled(news) {
  const { incomplete, gathering } = news.counts;
  if (incomplete > 0) yield* byScan(refetch(news));
  const { hasTies, hasSeveralInstants } = yield* findRepeatedKeys(news);
  const collapses = hasTies || gathering > 0 || incomplete > 0 && !areSetsWhole(news);
  const hasManyTies = collapses && areManyTies(yield* collapseTies(news), news.source.rowsRead);
  const counts = collapses || incomplete > 0 ? yield* countNews(news) : news.counts;
  return { ...news, counts, hasSeveralInstants, hasManyTies };
}
function refetch(reading) {
  const { plan, source, feed, news } = reading;
  const keys = sql`SELECT key FROM ${news} WHERE ${isIncomplete(reading)}`;
  const rows = sql`
    SELECT * FROM (
      ${feedRows(plan, source, feed)}
    ) f WHERE key IN (${keys})
    OFFSET 0`;
  return sql`
    WITH dmdl_dropped AS (DELETE FROM ${news} WHERE key IN (${keys}))
    ${insertInto(reading, withActions(reading, rows, { areSetsWhole: areSetsWhole(reading) }))}`;
}
function* findRepeatedKeys({ news }) {
  const { isSpread } = yield* queryRow(sql`
    SELECT bool_or(is_spread) AS "isSpread"
    FROM (SELECT min(eff) < max(eff) AS is_spread FROM ${news} GROUP BY key HAVING count(*) > 1) k`);
  if (!isSpread) return { hasTies: isSpread !== null, hasSeveralInstants: false };
  const ties = yield* query(sql`SELECT FROM ${news} GROUP BY key, eff HAVING count(*) > 1 LIMIT 1`);
  return { hasTies: ties.rowCount > 0, hasSeveralInstants: true };
}

// src/load/store/first.ts
function* storeFirstRows(reading) {
  const stored = (news2, additions, outcome) => ({
    ...news2,
    counts: { ...news2.counts, additions },
    outcome: combine(news2.outcome, outcome, { hasChanged: additions > 0 })
  });
  if (reading.shortcuts.storesDirectly && (yield* storeDirectly(reading))) {
    const news2 = { ...reading, counts: NO_NEWS, hasSeveralInstants: false, hasManyTies: false, outcome: {} };
    return stored(news2, reading.source.rowsRead, took("direct-store"));
  }
  const found = yield* findNews(reading);
  if (found.counts.rows === 0) return found;
  if (reading.shortcuts.keepsSpans && found.counts.ahead === 0) {
    return stored(found, (yield* query(storeSpans(reading))).rowCount, took("spans"));
  }
  const news = yield* completeNews(found);
  const { rowCount } = yield* query(
    news.hasSeveralInstants ? storeHistories(news) : addNewest(news, sql`${news.news} d`)
  );
  return stored(news, rowCount, { hasStaleTimelines: news.hasSeveralInstants || news.counts.ends > 0 });
}
function* storeDirectly(reading) {
  const { plan, source, feed } = reading;
  const valid = sql`
    (
      ${feedRows(plan, source, feed)}
      OFFSET 0
    ) d WHERE ${IS_VALID}`;
  if ((yield* query(addNewest(reading, valid))).rowCount === source.rowsRead) return true;
  yield* query(sql`DELETE FROM ${plan.tables.newest} WHERE feed = ${feed.id}`);
  return false;
}
function storeSpans(reading) {
  const { plan, feed, news } = reading;
  const { now } = plan.run;
  return sql`
    INSERT INTO ${plan.tables.newest} (eff, ver, feed, shape, key, repeat_effs, repeat_vers, follows_sweeps)
    SELECT last, ${now}, ${feed.id}, ${feed.shape}, key,
      CASE WHEN first < last THEN ARRAY[first] END, CASE WHEN first < last THEN ARRAY[${now}] END,
      ${joinsSweeps(reading, sql`last`)}
    FROM (SELECT key, min(eff) AS first, max(eff) AS last FROM ${news} GROUP BY key) k`;
}
function storeHistories(reading) {
  const { plan, feed, news } = reading;
  const insert = (table, condition) => sql`
    INSERT INTO ${table} (${withSlots(sql`eff, ver, feed, shape, key, rank`, feed.slots)})
    SELECT ${withSlots(sql`eff, ${plan.run.now}, ${feed.id}, ${feed.shape}, key, rank`, feed.slots)} FROM ordered WHERE ${condition}`;
  const ordered = sql`
    SELECT ${withSlots(sql`key, eff, ${rankOf(reading)} AS rank`, feed.slots)},
      lead(eff) OVER (PARTITION BY key COLLATE "C" ORDER BY eff) IS NULL AS is_newest
    FROM ${news} d`;
  return withCtes(
    [cte(sql`ordered`, ordered, true), cte(sql`into_earlier`, insert(plan.tables.earlier, sql`NOT is_newest`))],
    insert(plan.tables.newest, sql`is_newest`)
  );
}
function* storeFirstPeriods(plan, source, link) {
  const { run, entity, tables } = plan;
  yield* query(sql`
    INSERT INTO ${tables.linkPeriods} (type_key, data_key, key, target, eff, ver)
    SELECT ${link.layout.typeKey}, ${source.table.dataKey}, key, target, min(eff), ${run.now} FROM (
      ${linkRows(plan, source, link)}
    ) s WHERE NOT ${isBarred(run, entity.id, sql`key`)} ${when(link.mode === "add", sql`AND target IS NOT NULL`)}
    GROUP BY key, target`);
  return {};
}

// src/load/store/later.ts
init_define_navigator();

// src/load/store/merge.ts
init_define_navigator();
function* merge(plan, offer) {
  const { changes, corrections } = onlyRow(
    yield* byIndex(merging(plan, offer))
  );
  const hasChanged = changes > 0;
  return { paths: ["merge"], corrections, hasChanged, hasStaleTimelines: hasChanged, hasStaleLinks: hasChanged };
}
function merging(plan, offer) {
  const { tables, run, observedSlots: slots } = plan;
  const offered = inRow(sql`n`);
  const fresh = prefixed("new");
  const paired = sql`
    SELECT o.*, ${withSlots(nothing, ["key", "feed", "shape", "eff", "rank", ...offer.slots], named(offered, fresh))},
      n.key IS NOT NULL AND (o.key IS NULL OR NOT (${offer.isSettled})) AS is_news
    FROM placed n FULL JOIN stored o ON o.key = n.key AND o.eff = n.eff AND o.shape = n.shape AND o.feed = n.feed`;
  const outcome = sql`
    SELECT location, in_newest, is_last, is_withdrawn AND new_key IS NULL OR is_news AS is_replaced, ${observationColumns(plan)}
    FROM paired WHERE location IS NOT NULL
    UNION ALL
    SELECT NULL, NULL, true, false,
      ${withSlots(sql`new_eff, ${run.now}, new_feed, new_shape, new_key, new_rank, NULL, NULL`, slots, only(offer.slots, fresh))}
    FROM paired WHERE is_news`;
  const moving = sql`
    SELECT * FROM (
      SELECT *,
        row_number() OVER (PARTITION BY key COLLATE "C", feed ORDER BY is_replaced, eff DESC, ver DESC) = 1
          AND NOT is_replaced AS is_newest,
        bool_or(is_replaced) OVER (PARTITION BY key COLLATE "C", in_newest, location) AS is_split
      FROM outcome
    ) o
    WHERE location IS NULL OR is_split OR (is_last AND in_newest <> is_newest)`;
  const remove = (table, condition) => sql`DELETE FROM ${table} WHERE ctid = ANY (ARRAY(SELECT location FROM moving WHERE ${condition}))`;
  const values = observationColumns(plan, withoutRepeatsIf(sql`is_split`));
  const intoNewest = sql`
    INSERT INTO ${tables.newest} (${observationColumns(plan)})
    SELECT ${values} FROM moving WHERE is_newest AND ${countOf(sql`out_of_newest`)} >= 0`;
  const intoEarlier = sql`
    INSERT INTO ${tables.earlier} (replaced, ${observationColumns(plan)})
    SELECT CASE WHEN is_replaced THEN ${run.now} END, ${values} FROM moving WHERE NOT is_newest`;
  const touched = sql`SELECT key, min(eff) FROM moving WHERE location IS NULL OR is_replaced GROUP BY key`;
  const differs = sql`NOT (${sameIn(offer.slots, withoutNullTarget(bare), withoutNullTarget(fresh))})
    AND NOT ${onlyGainsEnd(offer.slots, sql`eff`, fresh, bare)}`;
  return withCtes(
    [
      cte(sql`offered`, offer.rows, true),
      cte(sql`stored`, storedInstants(plan, offer), true),
      cte(sql`placed`, offer.placed),
      cte(sql`paired`, paired, true),
      cte(sql`outcome`, outcome),
      cte(sql`moving`, moving, true),
      cte(sql`out_of_newest`, returning(remove(tables.newest, sql`in_newest`))),
      cte(sql`out_of_earlier`, remove(tables.earlier, sql`NOT in_newest`)),
      cte(sql`into_newest`, intoNewest),
      cte(sql`into_earlier`, intoEarlier),
      cte(sql`touched`, sql`INSERT INTO ${STALE_TIMELINES} ${touched} RETURNING key`),
      when(plan.relationships.length > 0, cte(sql`relinked`, sql`INSERT INTO ${STALE_LINKS} TABLE touched`))
    ],
    sql`
      SELECT ${countOf(sql`touched`)} AS changes,
        ${countOf(sql`paired WHERE is_news AND location IS NOT NULL AND ${differs}`)} AS corrections`
  );
}
function storedInstants(plan, { feeds, withdraws, looksBack }) {
  const { tables, run } = plan;
  const select = (table, inNewest, ...conditions) => sql`
    SELECT ctid AS location, ${inNewest} AS in_newest, ${observationColumns(plan)} FROM ${table} o
    WHERE ${join([sql`key = k.key`, isIn(sql`feed`, feeds), ...conditions], " AND ")}`;
  const withdrawn = withdraws ? sql`${isIn(sql`shape`, withdraws)} AND eff > ${run.horizon} AND eff <> ALL (coalesce(still_ahead, '{}'))` : sql`false`;
  const kept = withSlots(
    sql`location, in_newest, feed, shape, o.key, rank, repeat_effs, repeat_vers`,
    plan.observedSlots
  );
  return sql`
    SELECT *, eff = last_eff AS is_last, ${withdrawn} AS is_withdrawn
    FROM (
      SELECT ${kept}, still_ahead, eff AS last_eff, ${EACH_INSTANT}
      FROM (
        SELECT key, min(eff) AS since, array_agg(eff) FILTER (WHERE eff > ${run.horizon}) AS still_ahead
        FROM offered GROUP BY key
      ) k CROSS JOIN LATERAL (
        ${select(newestObservations(plan), sql`true`)}
        UNION ALL
        ${select(tables.earlier, sql`false`, sql`replaced IS NULL`, when(!withdraws && !looksBack, sql`eff >= k.since`))}
        OFFSET 0
      ) o
    ) o`;
}

// src/load/store/placement.ts
init_define_navigator();
function placeSnapshot({ run }, { dataKey }, feed) {
  const latest = (condition, window) => sql`max(eff) FILTER (WHERE ${condition}) OVER ${window}`;
  const isClosed = (window) => sql`${latest(isClosing(sql`shape`), window)} > coalesce(${latest(isOpen(sql`shape`), window)}, '-infinity')`;
  const placed = sql`
    CASE WHEN eff < last_offered THEN eff ELSE greatest(eff, last_stored, CASE WHEN is_closed THEN ${run.now} END) END`;
  return sql`
    SELECT ${withSlots(sql`key, ${feed.id} AS feed, ${feed.shape} AS shape, ${placed} AS eff, NULL::numeric AS rank`, feed.slots)}
    FROM (
      SELECT *,
        ${latest(sql`is_offered`, sql`ever`)} AS last_offered,
        ${latest(sql`NOT is_offered`, sql`ever`)} AS last_stored,
        ${isClosed(sql`ever`)} AS is_closed,
        ${isClosed(sql`so_far`)} AS was_closed
      FROM (
        SELECT ${withSlots(sql`key, eff, true AS is_offered, NULL::integer AS shape`, feed.slots)} FROM offered
        UNION ALL
        SELECT ${withSlots(sql`key, eff, false, shape`, feed.slots, nullOf)} FROM stored
        WHERE ${isIn(sql`shape`, [...feed.lineage, closingShape(dataKey)])} AND NOT is_withdrawn
      ) instants
      WINDOW ever AS (PARTITION BY key COLLATE "C"), so_far AS (ever ORDER BY eff)
    ) instants
    WHERE is_offered AND (eff = last_offered OR eff >= ${run.now} OR was_closed IS NOT TRUE)`;
}
function placeClosings() {
  return sql`
    SELECT key, feed, shape, eff, rank FROM (
      SELECT key, feed, shape, rank, is_offered, max(earliest) OVER (PARTITION BY key COLLATE "C") AS eff FROM (
        SELECT key, feed, shape, rank, true AS is_offered, eff AS earliest FROM offered
        UNION ALL
        SELECT key, NULL, NULL, NULL, false, eff + interval '1 microsecond' FROM stored WHERE NOT is_withdrawn
      ) instants
    ) instants WHERE is_offered`;
}
function outsideSpans({ run }, feed, rows) {
  return sql`
    SELECT n.* FROM (
      ${rows}
    ) n FULL JOIN (
      SELECT key, min(eff) AS first, max(eff) AS last FROM (
        SELECT key, eff, shape, max(eff) FILTER (WHERE ${isClosing(sql`shape`)}) OVER (PARTITION BY key COLLATE "C") AS closed
        FROM stored WHERE feed = ${feed.id} AND eff <= ${run.horizon}
      ) s WHERE shape = ${feed.shape} AND (closed IS NULL OR eff >= closed)
      GROUP BY key
    ) span ON span.key = n.key
    WHERE CASE WHEN n.key IS NULL THEN false ELSE (n.eff BETWEEN first AND last) IS NOT TRUE END`;
}

// src/load/store/later.ts
function* storeLaterRows(reading) {
  const news = yield* completeNews(yield* findNews(reading));
  const { plan, counts, hasSeveralInstants } = news;
  const outcomes = [news.outcome];
  if (!hasSeveralInstants && counts.repeats > 0) {
    yield* (hashes(plan, counts.repeats) ? byScan : byIndex)(repeatNewest(news));
    outcomes.push(took("repeat"));
  }
  if (!hasSeveralInstants && counts.advances > 0) {
    yield* byIndex(advanceNewest(news));
    outcomes.push(took("advance"), { corrections: counts.corrections, hasChanged: true });
  }
  if (hasSeveralInstants || counts.merges > 0) outcomes.push(yield* mergeNews(news));
  return { ...news, outcome: combine(...outcomes) };
}
function* mergeNews(news) {
  const { plan, source, feed, shortcuts } = news;
  const { isSnapshot } = feed.policy;
  const rows = sql`
    SELECT ${withSlots(sql`key, ${feed.id} AS feed, ${feed.shape} AS shape, eff, ${rankOf(news)} AS rank`, feed.slots)}
    FROM ${news.news} d ${when(!news.hasSeveralInstants, sql`WHERE action = 'merge'`)}`;
  const placed = isSnapshot ? placeSnapshot(plan, source.table, feed) : sql`TABLE offered`;
  const merged = yield* merge(plan, {
    rows,
    slots: feed.slots,
    feeds: isSnapshot ? source.table.feedIds : [feed.id],
    withdraws: isSnapshot ? feed.lineage : void 0,
    looksBack: shortcuts.keepsSpans,
    placed: shortcuts.keepsSpans ? outsideSpans(plan, feed, placed) : placed,
    isSettled: isSettled(news, inRow(sql`n`), inRow(sql`o`))
  });
  return combine(merged, took("spans", shortcuts.keepsSpans));
}

// src/load/store/periods.ts
init_define_navigator();
var CHANGED = sql`pg_temp.dmdl_changed_links`;
var COLUMNS = sql`type_key, data_key, key, target, eff, ver`;
function periodsOf(plan, { dataKey, typeKey }, closes) {
  const ours = sql`type_key = ${typeKey} AND data_key = ${dataKey} AND replaced IS NULL AND ${isPeriod(plan)}`;
  return { plan, dataKey, closes, ours, owner: sql`${typeKey}, ${dataKey}` };
}
function* storeLaterPeriods(plan, source, link) {
  const { run, entity } = plan;
  const { table } = source;
  const periods = periodsOf(
    plan,
    { dataKey: table.dataKey, typeKey: link.layout.typeKey },
    table.feeds[0].policy.closesVanished
  );
  const rows = linkRows(plan, source, link);
  const news = fillChanged(
    link.mode === "add" ? uncovered(periods, rows) : changedKeys(periods, rows),
    runsInParallel(run, rowsCompared(source))
  );
  const { rowCount } = yield* (hashes(plan, rowsCompared(source)) ? byNarrowScan : query)(news);
  const isErased = sql`
    NOT EXISTS (SELECT FROM ${plan.tables.newest} o WHERE o.key = c.key) AND ${isBarred(run, entity.id, sql`c.key`)}`;
  const hasErased = rowCount > 0 && knownEntity(run, entity.id).bars;
  if (rowCount === (hasErased ? (yield* query(sql`DELETE FROM ${CHANGED} c WHERE ${isErased}`)).rowCount : 0))
    return {};
  if (link.mode === "add") return yield* change(add(periods));
  yield* byNarrowScan(sql`
    INSERT INTO ${CHANGED} SELECT key, target, eff FROM (
      ${rows}
    ) s WHERE key IN (SELECT key FROM ${CHANGED})`);
  return yield* change(withdraw(periods), replaceSets(periods));
}
function* endPeriods(plan, source, keys) {
  const periods = periodsOf(plan, source, true);
  yield* query(fillChanged(sql`SELECT key, NULL, NULL FROM (${keys}) k`));
  return yield* change(withdraw(periods), replaceSets(periods));
}
function fillChanged(rows, inParallel = false) {
  return refill(CHANGED, sql`key text, target text, eff timestamp`, rows, inParallel);
}
function* change(...statements) {
  let stale = 0;
  for (const statement of statements) stale += (yield* byIndex(statement)).rowCount;
  return { hasStaleLinks: stale > 0 };
}
function uncovered({ plan, ours }, rows) {
  return sql`
    SELECT key, target, min(eff) AS eff FROM (
      ${rows}
    ) s
    WHERE target IS NOT NULL AND NOT EXISTS (
      SELECT FROM ${plan.tables.linkPeriods} p
      WHERE ${ours} AND eff_to IS NULL AND p.key = s.key AND p.target = s.target AND p.eff <= s.eff)
    GROUP BY key, target`;
}
function changedKeys({ plan, ours }, rows) {
  const { linkPeriods } = plan.tables;
  return sql`
    SELECT coalesce(s.key, p.key) AS key, NULL::text AS target, NULL::timestamp AS eff FROM (
      ${rows}
    ) s FULL JOIN (SELECT key, target FROM ${linkPeriods} WHERE ${ours} AND eff_to IS NULL) p
      ON p.key = s.key AND coalesce(p.target, '') = coalesce(s.target, '') AND (p.target IS NULL) = (s.target IS NULL)
    WHERE s.key IS NULL OR p.key IS NULL
    UNION ALL
    SELECT key, NULL, NULL FROM ${linkPeriods} WHERE ${ours} AND greatest(eff, eff_to) > ${plan.run.horizon}`;
}
function periodsOfChanged({ plan, closes, ours }) {
  return sql`
    SELECT p.*, k.still_ahead FROM (
      SELECT key, coalesce(array_agg(eff) FILTER (WHERE eff > ${plan.run.horizon}), '{}') AS still_ahead
      FROM ${CHANGED} GROUP BY key ${when(!closes, sql`HAVING count(eff) > 0`)}
    ) k CROSS JOIN LATERAL (
      SELECT ctid AS location, * FROM ${plan.tables.linkPeriods} WHERE key = k.key AND ${ours} OFFSET 0
    ) p`;
}
function withdraw(periods) {
  const { tables, run } = periods.plan;
  const isGone = (time) => sql`(${time} > ${run.horizon} AND ${time} <> ALL (still_ahead))`;
  return sql`
    WITH withdrawn AS MATERIALIZED (
      SELECT *, ${isGone(sql`eff`)} AS never_started FROM (
        ${periodsOfChanged(periods)}
      ) p WHERE ${isGone(sql`eff`)} OR ${isGone(sql`eff_to`)}
    ),
    replaced AS (
      UPDATE ${tables.linkPeriods} SET replaced = ${run.now} WHERE ctid = ANY (ARRAY(SELECT location FROM withdrawn))
    ),
    reopened AS (
      INSERT INTO ${tables.linkPeriods} (${COLUMNS})
      SELECT ${periods.owner}, key, target, eff, ${run.now} FROM withdrawn WHERE NOT never_started
    )
    INSERT INTO ${STALE_LINKS} SELECT key FROM withdrawn`;
}
function returnedAt({ plan, dataKey }) {
  if (!tableStateOf(plan.state, dataKey).hasClosed) return sql`NULL::timestamp`;
  const feeds = plan.shapes.filter((shape) => shape.dataKey === dataKey).map(({ feed }) => feed);
  const select = (table) => sql`SELECT shape, eff, ${FIRST_VER} AS ver FROM ${table} o WHERE key = t.key AND ${isIn(sql`feed`, feeds)}`;
  const wasNotWithdrawn = sql`(replaced IS NULL OR ${isOpen(sql`shape`)} AND eff <= replaced + interval '1 day')`;
  return sql`
    (SELECT min(ver) FILTER (WHERE ver > closed AND eff > closed) FROM (
      SELECT eff, ver, max(ver) FILTER (WHERE ${isClosing(sql`shape`)}) OVER () AS closed FROM (
        ${select(plan.tables.newest)}
        UNION ALL
        ${select(plan.tables.earlier)} AND ${wasNotWithdrawn}
      ) o
    ) o)`;
}
function replaceSets(periods) {
  const { tables, run } = periods.plan;
  return sql`
    WITH targets AS (
      SELECT key, target, min(offered) AS offered, array_agg(location) FILTER (WHERE is_open) AS open_rows,
        max(changed) FILTER (WHERE target IS NOT NULL) AS changed
      FROM (
        SELECT key, target, eff AS offered, NULL::tid AS location, false AS is_open, NULL::timestamp AS changed
        FROM ${CHANGED} WHERE eff IS NOT NULL
        UNION ALL
        SELECT key, target, NULL, location, eff_to IS NULL, greatest(eff, eff_to) FROM (
          ${periodsOfChanged(periods)}
        ) p
      ) t
      GROUP BY key, target
    ),
    dated AS MATERIALIZED (
      SELECT *,
        greatest(max(changed) OVER whole_key, CASE WHEN offered IS NULL OR open_rows IS NULL THEN ${returnedAt(periods)} END) AS earliest,
        min(offered) FILTER (WHERE open_rows IS NULL) OVER whole_key AS first_new
      FROM targets t WINDOW whole_key AS (PARTITION BY key COLLATE "C")
    ),
    started AS (
      INSERT INTO ${tables.linkPeriods} (${COLUMNS})
      SELECT ${periods.owner}, key, target, greatest(offered, earliest), ${run.now}
      FROM dated WHERE offered IS NOT NULL AND open_rows IS NULL
      RETURNING key
    ),
    ended AS (
      UPDATE ${tables.linkPeriods} p SET eff_to = g.eff_to, ended = ${run.now}
      FROM (
        SELECT unnest(open_rows) AS location, greatest(coalesce(first_new, ${run.now}), earliest) AS eff_to
        FROM dated WHERE offered IS NULL
      ) g
      WHERE p.ctid = g.location
      RETURNING key
    )
    INSERT INTO ${STALE_LINKS} TABLE started UNION TABLE ended`;
}
function add({ plan, owner }) {
  return sql`
    INSERT INTO ${plan.tables.linkPeriods} (${COLUMNS}) SELECT ${owner}, key, target, eff, ${plan.run.now} FROM ${CHANGED};
    INSERT INTO ${STALE_LINKS} SELECT DISTINCT key FROM ${CHANGED}`;
}

// src/load/engine.ts
var general = {
  prepare: (plan) => ensureIndexes(plan, "rows"),
  *storeRows(reading) {
    const news = yield* storeLaterRows(reading);
    return { ...news, outcome: combine(news.outcome, yield* followNews(news)) };
  },
  storePeriods: storeLaterPeriods,
  derive: deriveStale
};
var ANALYZE_ROWS = 1e3;
var first = {
  *prepare() {
  },
  storeRows: storeFirstRows,
  storePeriods: storeFirstPeriods,
  *derive(plan, stored) {
    if (!stored.hasChanged && !stored.hasStaleLinks) return {};
    const derived = combine(took("first-load"), yield* deriveFirst(plan, stored));
    if (!plan.run.options.isThrowaway) yield* ensureIndexes(plan, "rows");
    if (Math.max(derived.rowsWritten, stored.rowsRead ?? 0) >= ANALYZE_ROWS) yield* analyzeAfterFirstLoad(plan);
    return derived;
  }
};
function engineFor(plan) {
  return isFirstLoad(plan) ? first : general;
}

// src/load/mend/restate.ts
init_define_navigator();

// src/load/compare/mass-close.ts
init_define_navigator();
var FEW = 10;
var HELP = "Check that the table was delivered whole. If they really are gone, run again with --allow-mass-close.";
function isMost(lost, had) {
  return lost > had / 2 && lost > FEW;
}
function* refuseMassClose({ options }, table, closing, had) {
  if (options.allowMassClose || closing === 0 || !(closing === had || isMost(closing, had))) return;
  throw refusalFor({
    place: placeOf(table, "onMissing"),
    message: `${table.label} has lost ${figure(closing)} of its ${counted(had, "key")}, and the load would close them in ${table.entity}`,
    help: HELP,
    keys: yield* readSample(sql`SELECT key FROM ${VANISHED}`),
    query: selectFrom(table, [sql`count(*)`])
  });
}
function refuseMassUnlink({ options }, table, link, had, has) {
  if (options.allowMassClose || !isMost(had - has, had)) return;
  throw refusalFor({
    place: { kind: "mapped-link", entity: table.entity, table: table.index, relationship: link.relationship },
    message: `${table.label} has lost ${figure(had - has)} of its ${counted(had, "link")}, and the load would end them in ${link.relationship}`,
    help: HELP,
    query: selectFrom(table, [sql`count(*)`])
  });
}

// src/load/store/keys.ts
init_define_navigator();
function keysOf({ tables }, { feeds: [own], feedIds, dataKey }, condition = nothing) {
  const [keys, feeds] = own.id === dataKey ? [sql`key`, [own.id]] : [sql`DISTINCT key`, feedIds];
  return sql`SELECT ${keys} FROM ${tables.newest} o ${whereAll(isIn(sql`feed`, feeds), condition)}`;
}
function openKeys(plan, table) {
  return keysOf(plan, table, isOpen(sql`shape`));
}
function* countOpenKeys(plan, table) {
  return Number((yield* queryRow(sql`SELECT count(*) FROM (${openKeys(plan, table)}) k`)).count);
}
function* countOpenLinks(plan, table, { mode, layout }) {
  const { newest, linkPeriods } = plan.tables;
  const ours = sql`${linkPeriods} WHERE type_key = ${layout.typeKey} AND data_key = ${table.dataKey} AND replaced IS NULL`;
  const inSets = sql`
    SELECT coalesce(sum(coalesce(cardinality(${bare(layout.slot)}), 1)), 0) AS count FROM ${newest}
    WHERE feed = ${table.feeds[0].id} AND ${isOpen(sql`shape`)}`;
  const inPeriods = sql`SELECT count(*) FROM ${ours} AND eff_to IS NULL AND ${isPeriod(plan)}`;
  const inRows = sql`
    SELECT count(*) FROM (
      SELECT FROM ${ours} AND NOT ${isPeriod(plan)}
      GROUP BY key, target HAVING max(eff) IS DISTINCT FROM max(eff) FILTER (WHERE ended IS NOT NULL)) l`;
  const counting = mode === "set" ? inSets : mode === "rows" ? inRows : inPeriods;
  return Number((yield* queryRow(counting)).count);
}

// src/load/store/withdraw.ts
init_define_navigator();
function withdrawAll(plan, observations, periods) {
  const { tables, run, layout } = plan;
  const links = sql`
    WITH withdrawn AS (UPDATE ${tables.linkPeriods} SET replaced = ${run.now} WHERE ${periods} AND replaced IS NULL RETURNING key)
    INSERT INTO ${STALE_LINKS} SELECT DISTINCT key FROM withdrawn;`;
  return sql`
    WITH stale AS (
      INSERT INTO ${STALE_TIMELINES} SELECT key, '-infinity' FROM ${tables.newest} WHERE ${observations} RETURNING key
    )
    INSERT INTO ${STALE_LINKS} TABLE stale;
    UPDATE ${tables.earlier} SET replaced = ${run.now} WHERE ${observations} AND replaced IS NULL;
    ${gatherObservations(plan, observations, run.now)}
    ${when(keepsPeriods(run.layout, layout), links)}`;
}

// src/load/mend/restate.ts
function withRestatements(plan) {
  const { layout, state, stored, run } = plan;
  const pending = (layout.mends ?? []).filter(({ id }) => !state.mends?.[id]);
  if (pending.length === 0 || run.options.batch && stored.hasRows) return plan;
  const restating = pending.filter(({ kind }) => kind === "restate" && stored.hasRows);
  const formerShapes = (of) => plan.shapes.filter(({ dataKey, retired }) => dataKey === of && retired).map(({ shape }) => shape);
  const done = pending.map((mend) => [
    mend.id,
    restating.includes(mend) ? { time: run.time, restated: mend.dataKey, emptied: formerShapes(mend.dataKey) } : {}
  ]);
  const mends = { ...state.mends, ...Object.fromEntries(done) };
  if (restating.length === 0) return { ...plan, state: { ...state, mends } };
  const restated = [...plan.mapped, ...layout.formerTables.map((table) => ({ ...table, label: tableName(table) }))].filter(({ dataKey }) => restating.some((mend) => mend.dataKey === dataKey)).map(({ dataKey, label }) => ({ dataKey, label }));
  const anew = planEntity(run, plan.entity.id, plan.mapped, { ...stored, state: { ...stored.state, mends } });
  return {
    ...anew,
    stored,
    restated,
    state: withoutMarks(afterAmending(anew)),
    outdated: { timelines: true, links: true }
  };
}
function* withdrawRestated(plan) {
  const had = /* @__PURE__ */ new Map();
  for (const { dataKey } of plan.restated ?? []) {
    const table = plan.mapped.find((one) => one.dataKey === dataKey);
    if (table) had.set(table, yield* countOpenKeys(plan, table));
    yield* query(withdrawAll(plan, isOfTable(plan, dataKey), sql`data_key = ${dataKey}`));
  }
  return { had, outcome: plan.restated ? { hasChanged: true, hasStaleTimelines: true, hasStaleLinks: true } : {} };
}
function* refuseShortRestatements(plan, before) {
  for (const [table, had] of plan.run.options.allowMassClose ? [] : before) {
    const has = yield* countOpenKeys(plan, table);
    if (!(has === 0 && had > 0 || isMost(had - has, had))) continue;
    throw refusalFor({
      place: placeOf(table),
      message: `${table.label} has only ${figure(has)} of the ${counted(had, "key")} that it had delivered, and restating it would withdraw the others' history`,
      help: "Check that the table is whole. If that is meant, run again with --allow-mass-close."
    });
  }
}

// src/load/snapshots.ts
init_define_navigator();

// src/load/store/closings.ts
init_define_navigator();

// src/load/store/retired-periods.ts
init_define_navigator();

// src/load/store/link-rows.ts
init_define_navigator();

// src/load/store/merge-link-rows.ts
init_define_navigator();
var OFFERED = sql`pg_temp.dmdl_offered_links`;
var OFFERED_COLUMNS = sql`key text, target text, eff timestamp, until timestamp, rank numeric, tied bigint`;
var END2 = bare(END_SLOT);
function oursOf({ dataKey, typeKey }) {
  return sql`type_key = ${typeKey} AND data_key = ${dataKey} AND replaced IS NULL`;
}
function isSameLink(one, other) {
  return sql`
    ${one}.key = ${other}.key AND coalesce(${one}.target, '') = coalesce(${other}.target, '')
    AND (${one}.target IS NULL) = (${other}.target IS NULL)`;
}
function* endLinkRows(plan, owner, keys) {
  yield* query(refill(OFFERED, OFFERED_COLUMNS, sql`SELECT NULL, NULL, NULL, NULL, NULL, NULL WHERE false`));
  return yield* mergeLinkRows(plan, owner, { isSnapshot: true, closesVanished: true, keepsRank: false }, 0, keys);
}
function* mergeLinkRows(plan, owner, { isSnapshot, closesVanished, keepsRank, clock, isPartial: isPartial2 }, keyCount, keys = sql`TABLE ${VANISHED}`) {
  const { run, tables } = plan;
  const isHashed = hashes(plan, keyCount);
  const select = sql`SELECT ctid AS location, * FROM ${tables.linkPeriods} WHERE ${oursOf(owner)} AND ${END2} IS NOT NULL`;
  const stored = isHashed ? sql`${select} AND key IN (${keys})` : sql`SELECT p.* FROM (SELECT DISTINCT key FROM (${keys}) k) k CROSS JOIN LATERAL (${select} AND key = k.key OFFSET 0) p`;
  const isKept = sql`NOT is_offered AND NOT is_withdrawn`;
  const latest = (condition, window = sql`of_link`) => sql`max(eff) FILTER (WHERE ${condition}) OVER ${window}`;
  const rows = sql`
    SELECT *, ${latest(sql`is_offered`)} AS last_offered, ${latest(isKept)} AS last_stored,
      ${latest(sql`${isKept} AND is_lost`)} AS last_lost,
      ${latest(sql`is_lost`, sql`so_far`)} = ${latest(isKept, sql`so_far`)} AS was_lost
    FROM (
      SELECT *, ${flag(isSnapshot)} AND NOT is_offered AND NOT is_lost AND eff > ${run.horizon}
        AND NOT bool_or(is_offered) OVER (PARTITION BY key, target, eff) AND is_heard AS is_withdrawn
      FROM (
        SELECT *, ${flag(closesVanished)} OR bool_or(is_offered) OVER (PARTITION BY key) AS is_heard FROM (
          SELECT key COLLATE "C", target COLLATE "C", eff, until, rank, true AS is_offered, false AS is_lost, NULL::tid AS location
          FROM ${OFFERED}
          UNION ALL
          SELECT key, target, eff, ${END2}, rank, false, ended IS NOT NULL, location FROM (${stored}) p
        ) r
      ) r
    ) r WINDOW of_link AS (PARTITION BY key, target), so_far AS (of_link ORDER BY eff)`;
  const placed = sql`
    SELECT key, target, until, rank, last_lost IS NOT DISTINCT FROM last_stored AS is_new_link,
      ${isSnapshot || !clock ? sql`CASE WHEN eff < last_offered THEN eff ELSE greatest(eff, last_stored, CASE WHEN last_lost = last_stored THEN ${run.now} END) END` : sql`eff`} AS eff,
      last_stored
    FROM rows WHERE is_offered ${when(isSnapshot, sql`AND (eff = last_offered OR eff >= ${run.now} OR was_lost IS NOT TRUE)`)}`;
  const isOutranked = when(keepsRank && (clock || isPartial2), sql`n.rank < o.rank`);
  const news = sql`
    SELECT n.*, CASE WHEN o.eff = n.eff THEN o.location END AS location, o.until AS old_until, o.is_lost
    FROM placed n LEFT JOIN rows o
      ON ${isSameLink(sql`o`, sql`n`)}
      AND o.eff = ${clock ? sql`n.eff` : sql`n.last_stored`} AND NOT o.is_offered
    WHERE (NOT o.is_lost AND (${join([isOutranked, sql`o.until = n.until ${when(keepsRank && clock, sql`AND o.rank = n.rank`)}`], " OR ")})) IS NOT TRUE`;
  const lost = sql`
    SELECT key, target, greatest(coalesce(first_new, ${run.now}), eff + interval '1 microsecond') AS eff
    FROM rows LEFT JOIN (
      SELECT key, min(eff) AS first_new FROM news
      WHERE is_new_link AND until > eff AND (eff < last_stored) IS NOT TRUE GROUP BY key
    ) n USING (key)
    WHERE ${flag(isSnapshot)} AND is_heard AND last_offered IS NULL AND target IS NOT NULL
      AND ${isKept} AND eff = last_stored AND until > greatest(eff, ${run.now})`;
  const values = sql`${owner.typeKey}, ${owner.dataKey}, key, target, eff, ${run.now}`;
  const answer = yield* (isHashed ? byNarrowScan : byIndex)(sql`
    WITH rows AS MATERIALIZED (
      ${rows}
    ),
    placed AS (
      ${placed}
    ),
    news AS MATERIALIZED (
      ${news}
    ),
    replaced AS (
      UPDATE ${tables.linkPeriods} SET replaced = ${run.now}
      WHERE ctid = ANY (ARRAY(SELECT location FROM news UNION ALL SELECT location FROM rows WHERE is_withdrawn))
      RETURNING key
    ),
    added AS (
      INSERT INTO ${tables.linkPeriods} (type_key, data_key, key, target, eff, ver, ${END2}, rank, ended)
      SELECT ${values}, until, ${keepsRank ? sql`rank` : sql`NULL::numeric`}, NULL FROM news
      UNION ALL
      SELECT ${values}, ${AT_ITS_CLOCK}, NULL, ${run.now} FROM (
        ${lost}
      ) l
      RETURNING key, eff, ${END2}
    ),
    stale AS (INSERT INTO ${STALE_LINKS} SELECT key FROM added UNION TABLE replaced RETURNING 1)
    SELECT ${countOf(sql`stale`)} AS changes, (SELECT min(${nextWaiting(run, sql`eff`, END2)})::text FROM added) AS next,
      ${countOf(sql`news WHERE location IS NOT NULL AND NOT is_lost AND old_until NOT IN (until, 'infinity')`)} AS corrections`);
  const { changes, corrections, next } = onlyRow(answer);
  return { corrections, hasStaleLinks: changes > 0, nextEnds: next ? [next] : [] };
}

// src/load/store/link-rows.ts
var END3 = bare(END_SLOT);
function* storeLinkRows(plan, source, link) {
  const { run, entity } = plan;
  const { table, rowsRead } = source;
  const [feed] = table.feeds;
  const owner = { dataKey: table.dataKey, typeKey: link.layout.typeKey };
  const rows = linkRowsWithEnds(plan, source, link);
  const keys = sql`SELECT DISTINCT key FROM (${keysWithNews(plan, owner, feed.policy, rows)}) k`;
  const find = hashes(plan, rowsRead) ? byNarrowScan : query;
  const { rowCount } = yield* find(refill(VANISHED, sql`key varchar`, keys, runsInParallel(run, rowsRead)));
  if (rowCount === 0) return {};
  const offered = sql`
    SELECT key, target, eff, min(until) AS until, max(rank) AS rank, CASE WHEN min(until) < max(until) THEN count(*) END AS tied
    FROM (
      SELECT *, rank() OVER (PARTITION BY key, target, eff ORDER BY is_erased, rank DESC) AS place FROM (
        ${rows}
      ) s WHERE coalesce(key, '') IN (SELECT coalesce(key, '') FROM ${VANISHED})
    ) s WHERE place = 1 AND NOT ${isBarred(run, entity.id, sql`key`)}
    GROUP BY key, target, eff`;
  yield* byNarrowScan(refill(OFFERED, OFFERED_COLUMNS, offered));
  const count = (condition) => sql`(count(*) FILTER (WHERE ${condition}))::integer`;
  const found = yield* queryRow(sql`
    SELECT ${count(sql`key IS NULL`)} AS missing, ${count(sql`octet_length(key) > ${MAX_KEY_BYTES}`)} AS long,
      ${count(sql`eff IS NULL`)} AS undated, coalesce(sum(tied), 0)::integer AS tied,
      ${sampleOf(sql`SELECT key FROM ${OFFERED} WHERE tied > 0`)} AS sample
    FROM ${OFFERED}`);
  yield* refuseBadKeys(source, found, sql`SELECT key FROM ${OFFERED}`);
  yield* refuseUndated(source, feed, found.undated, OFFERED);
  if (found.tied > 0) throw tieRefusal({ source, feed }, [END_SLOT], found.tied, found.sample, link.layout.slot);
  return yield* mergeLinkRows(plan, owner, { ...feed.policy, isPartial: isPartial(source, feed) }, rowCount);
}
function keysWithNews({ run, tables }, owner, policy, rows) {
  const stored = sql`SELECT key::text, target::text, eff, ${END3} AS until, rank FROM ${tables.linkPeriods} WHERE ${oursOf(owner)}`;
  const isOfLink = isSameLink(sql`p`, sql`s`);
  const matches = sql`${isOfLink} AND p.eff = s.eff AND p.until = s.until ${when(policy.keepsRank, sql`AND p.rank >= s.rank`)}`;
  const compared = (kind) => sql`
    (
      ${rows}
    ) s ${kind} JOIN (${stored}) p ON ${matches}`;
  if (!policy.isSnapshot) return sql`SELECT s.key::varchar FROM ${compared(sql`LEFT`)} WHERE p.key IS NULL`;
  return sql`
    WITH unmatched AS MATERIALIZED (
      SELECT coalesce(s.key, p.key)::varchar AS key, p.target,
        p.key IS NULL OR p.until > ${run.now} OR p.eff > ${run.horizon} AS is_news
      FROM ${compared(sql`FULL`)} WHERE p.key IS NULL OR s.until IS NULL
    )
    SELECT key FROM unmatched WHERE is_news
    UNION ALL
    SELECT key FROM unmatched p WHERE NOT is_news AND EXISTS (SELECT FROM (${rows}) s WHERE ${isOfLink})`;
}
function periodsToRows({ run, tables }, owner) {
  return sql`
    WITH periods AS (
      UPDATE ${tables.linkPeriods} SET replaced = ${run.now} WHERE ${oursOf(owner)} AND ${END3} IS NULL RETURNING *
    )
    INSERT INTO ${tables.linkPeriods} (type_key, data_key, key, target, eff, ver, ${END3})
    SELECT DISTINCT ON (key, target, eff) type_key, data_key, key, target, eff, ${run.now}, coalesce(eff_to, 'infinity')
    FROM periods WHERE target IS NOT NULL AND eff < coalesce(eff_to, 'infinity')
    ORDER BY key, target, eff, eff_to DESC`;
}

// src/load/store/retired-periods.ts
function isSame(one, other) {
  return one.dataKey === other.dataKey && one.typeKey === other.typeKey;
}
function periodSources(plan) {
  const links = plan.mapped.filter(({ pastOf }) => pastOf === void 0).flatMap(({ dataKey, links: links2 }) => links2.map(({ layout, mode }) => ({ dataKey, typeKey: layout.typeKey, mode })));
  const live2 = links.flatMap(
    ({ mode, ...source }) => mode === "set" ? [] : [mode === "rows" ? { ...source, asRows: true } : source]
  );
  const before = plan.stored.state.pairSources;
  const gainedEnds = before.filter((old) => !old.asRows && keepsRows(plan, old));
  const retired = before.filter(
    (old) => !isPast(plan, old) && !live2.some((source) => isSame(source, old) && (source.asRows || !old.asRows))
  );
  const isReplaced = (old) => links.some(({ typeKey }) => typeKey === old.typeKey);
  return { live: live2, gainedEnds, replaced: retired.filter(isReplaced), waiting: retired.filter((old) => !isReplaced(old)) };
}
function keepsRows({ state }, { dataKey, typeKey }) {
  return tableStateOf(state, dataKey).links?.[typeKey]?.mode === "rows";
}
function end(plan, source, keys) {
  return (source.asRows ? endLinkRows : endPeriods)(plan, source, keys);
}
function* endReplacedPeriods(plan) {
  const { live: live2, gainedEnds, replaced, waiting } = periodSources(plan);
  const outcomes = [];
  for (const source of gainedEnds) yield* query(periodsToRows(plan, source));
  for (const old of replaced) {
    const ofSource = sql`type_key = ${old.typeKey} AND data_key = ${old.dataKey}`;
    outcomes.push(yield* end(plan, old, sql`SELECT DISTINCT key FROM ${plan.tables.linkPeriods} WHERE ${ofSource}`));
  }
  return { pairSources: [...live2, ...waiting], outcome: combine(...outcomes) };
}
function* closeRetiredPeriods(plan, dataKey) {
  const outcomes = [];
  for (const old of periodSources(plan).waiting.filter((source) => source.dataKey === dataKey)) {
    outcomes.push(yield* end(plan, old, sql`SELECT key FROM ${VANISHED}`));
  }
  return combine(...outcomes);
}

// src/load/store/closings.ts
function* fillVanished({ run }, { rowsRead }, keys) {
  return (yield* byNarrowScan(refill(VANISHED, sql`key varchar`, keys, runsInParallel(run, rowsRead)))).rowCount;
}
function findVanished(plan, source) {
  const { table } = source;
  return fillVanished(plan, source, sql`${openKeys(plan, table)} AND NOT ${isInTable(plan, source)}`);
}
function* closeVanished(plan, { dataKey, feedIds }) {
  const merged = yield* merge(plan, {
    rows: sql`
      SELECT d.key, o.feed, ${closingShape(dataKey)} AS shape, ${plan.run.now} AS eff, NULL::numeric AS rank
      FROM ${VANISHED} d CROSS JOIN LATERAL (
        SELECT feed FROM ${plan.tables.newest} WHERE key = d.key AND ${isIn(sql`feed`, feedIds)} OFFSET 0
      ) o`,
    slots: [],
    feeds: feedIds,
    withdraws: plan.shapes.filter((shape) => shape.dataKey === dataKey).map(({ shape }) => shape),
    placed: placeClosings(),
    isSettled: sql`true`
  });
  return combine(merged, yield* closeRetiredPeriods(plan, dataKey));
}
function* withdrawRejected(plan, source, feed) {
  const { feedIds } = source.table;
  const ahead = sql`
    SELECT DISTINCT key FROM ${plan.tables.newest} o WHERE ${isIn(sql`shape`, feed.lineage)} AND eff > ${plan.run.horizon}`;
  if ((yield* query(sql`SELECT WHERE EXISTS (${ahead})`)).rowCount === 0) return {};
  const isRejected = sql`${isInTable(plan, source)} AND NOT ${isDelivered(plan, source, feed)}`;
  yield* fillVanished(plan, source, sql`${ahead} AND ${isRejected}`);
  return yield* merge(plan, {
    rows: sql`SELECT key, ${feed.id} AS feed, ${feed.shape} AS shape, NULL::timestamp AS eff, NULL::numeric AS rank FROM ${VANISHED}`,
    slots: [],
    feeds: feedIds,
    withdraws: feed.lineage,
    placed: sql`SELECT * FROM offered WHERE false`,
    isSettled: sql`true`
  });
}
function* countEndedKeys(plan, { feeds: [own] }) {
  if (own.endSlots.length === 0 || !own.policy.closesVanished) return 0;
  const ended = sql`${plan.tables.newest} o WHERE feed = ${own.id} AND ${hasEnded(plan.run.now)}`;
  return (yield* queryRow(sql`SELECT ${countOf(ended)} AS count`)).count;
}
function* countUnended({ run, tables, state }, { feeds: [own] }, vanished) {
  if (own.endSlots.length === 0) return { unended: vanished, closed: vanished };
  const unless = (condition) => sql`${vanished} - (count(*) FILTER (WHERE ${condition}))::integer`;
  const wasDue = when(state.nextEnd !== void 0, sql`AND ${hadEndedBefore(state.nextEnd ?? run.time)}`);
  return yield* queryRow(sql`
    SELECT ${unless(hasEnded(run.now))} AS unended, ${unless(sql`${hasEnded(run.now)} ${wasDue}`)} AS closed
    FROM ${VANISHED} d CROSS JOIN LATERAL (SELECT * FROM ${tables.newest} WHERE key = d.key AND feed = ${own.id} OFFSET 0) o`);
}
function findVanishedFromPast(plan, source) {
  const { tables, run } = plan;
  const { dataKey, feedIds } = source.table;
  const past = livesOf(plan, dataKey).flatMap((life) => numbersOf(life.past));
  const keys = sql`
    SELECT DISTINCT key FROM ${tables.newest} o WHERE ${isIn(sql`shape`, past)} AND NOT ${hasEnded(run.now)}
      AND NOT EXISTS (SELECT FROM ${tables.newest} n WHERE n.key = o.key AND ${isIn(sql`n.feed`, feedIds)})
      ${when(source.table.feeds[0].policy.ends === "links", sql`AND NOT ${isInTable(plan, source)}`)}`;
  return fillVanished(plan, source, keys);
}
function* closeVanishedFromPast(plan, { dataKey, feeds: [own] }) {
  const { tables, run } = plan;
  const past = livesOf(plan, dataKey).flatMap((life) => numbersOf(life.past));
  yield* byNarrowScan(sql`
    WITH closed AS (
      INSERT INTO ${tables.newest} (eff, ver, feed, shape, key)
      SELECT greatest(${run.now}, max(eff) + interval '1 microsecond'), ${run.now}, ${own.id}, ${closingShape(dataKey)}, key
      FROM ${newestObservations(plan)} o WHERE ${isIn(sql`shape`, past)} AND key IN (TABLE ${VANISHED}) GROUP BY key
      RETURNING key, eff
    ),
    relinked AS (INSERT INTO ${STALE_LINKS} SELECT key FROM closed)
    INSERT INTO ${STALE_TIMELINES} TABLE closed`);
  return { hasChanged: true, hasStaleTimelines: true, hasStaleLinks: true };
}

// src/load/snapshots.ts
function countName({ dataKey, feeds }, link) {
  return link ? `${dataKey} ${link.layout.typeKey} ${link.mode} ${feeds[0].shape}` : String(dataKey);
}
function* countBefore(plan, source) {
  const { table } = source;
  if (!table.feeds[0].policy.isSnapshot) return { keys: 0, ended: 0, links: [], outcome: {} };
  const remembered = plan.stored.hasRows && allows(plan.run, "key-counts") && plan.state.keyCounts || {};
  const links = [];
  for (const link of table.links.filter(({ mode }) => mode !== "set" || !hasOneRowPerKey(source))) {
    links.push({ link, count: remembered[countName(table, link)] ?? (yield* countOpenLinks(plan, table, link)) });
  }
  const keys = remembered[countName(table)];
  return {
    keys: keys ?? (yield* countOpenKeys(plan, table)),
    ended: yield* countEndedKeys(plan, table),
    links,
    outcome: took("key-counts", keys !== void 0)
  };
}
function* closeWhatVanished(start, source, before, own) {
  const { table } = source;
  const { isSnapshot, closesVanished, ends } = table.feeds[0].policy;
  const others = Object.entries(start.state.keyCounts ?? {}).filter(
    ([name]) => name.split(" ")[0] !== countName(table)
  );
  const counting = (plan2, keys) => withCounts(plan2, keys === void 0 ? others : [...others, [countName(table), keys]]);
  if (!isSnapshot) return { plan: counting(start), outcome: {} };
  const open = own.newKeys === void 0 ? yield* countOpenKeys(start, table) : before.keys + own.newKeys;
  const fewestVanished = Math.max(0, open - (source.rowsRead - (own.outcome.skipped ?? 0)));
  if (!closesVanished) return { plan: counting(start, open), outcome: { vanished: fewestVanished } };
  const isAccountedFor = hasOneRowPerKey(source) && ends !== "links" && fewestVanished === 0;
  const hasLostNone = before.keys === 0 || isAccountedFor || source.changes?.hasLostRows === false;
  const vanished = hasLostNone ? 0 : yield* findVanished(start, yield* withUnchangedRows(start.run, source));
  if (vanished === 0) return { plan: counting(start, open), outcome: {} };
  const { closed, unended } = yield* countUnended(start, table, vanished);
  yield* refuseMassClose(start.run, table, unended, before.keys - before.ended);
  const plan = remembering(counting(start, open - vanished), table, { hasClosed: true });
  return { plan, outcome: combine({ closed }, yield* closeVanished(plan, table)) };
}
function* closeWhatOnlyPastHas(start, source, hasPastChanged) {
  const { table } = source;
  const closes = table.feeds[0].policy.closesVanished && livesOf(start, table.dataKey).some(({ past }) => past.length > 0);
  const mayHaveLost = hasPastChanged || table.feeds[0].policy.ends === "links";
  const isDone = tableStateOf(start.state, table.dataKey).hasClosedPast && !mayHaveLost;
  const checked = remembering(start, table, { hasClosedPast: closes || void 0 });
  const closed = closes && !isDone ? yield* findVanishedFromPast(checked, yield* withUnchangedRows(start.run, source)) : 0;
  if (closed === 0) return { plan: checked, outcome: {} };
  const unended = (start.state.keyCounts?.[countName(table)] ?? 0) - (yield* countEndedKeys(start, table));
  yield* refuseMassClose(start.run, table, closed, closed + unended);
  const plan = remembering(checked, table, { hasClosed: true });
  return { plan, outcome: combine({ closed }, yield* closeVanishedFromPast(plan, table)) };
}
function* guardLinks(plan, { table }, before, outcome) {
  const counts = Object.entries(plan.state.keyCounts ?? {});
  for (const { link, count } of before.links) {
    const left = outcome.hasChanged || outcome.hasStaleLinks ? yield* countOpenLinks(plan, table, link) : count;
    refuseMassUnlink(plan.run, table, link, count, left);
    counts.push([countName(table, link), left]);
  }
  return withCounts(plan, counts);
}
function withCounts(plan, counts) {
  return { ...plan, state: { ...plan.state, keyCounts: Object.fromEntries(counts) } };
}

// src/load/table.ts
init_define_navigator();

// src/load/read/rekey.ts
init_define_navigator();
import { isDeepStrictEqual as isDeepStrictEqual2 } from "node:util";

// src/load/read/former-keys.ts
init_define_navigator();
import { isDeepStrictEqual } from "node:util";
function storedKeyOf({ stored }, { dataKey, defined }) {
  const state = tableStateOf(stored.state, dataKey);
  const key = [state.key, state.formerKey].find((old) => old && !isDeepStrictEqual(old, defined.key));
  return key && stored.hasRows ? { key, prefix: "stored_part" } : void 0;
}
function erasedKeysOf({ run, entity }, { dataKey, defined }) {
  return (knownEntity(run, entity.id).bars?.keyedBy ?? []).flatMap((keys) => keys[dataKey] ?? []).filter((key) => !isDeepStrictEqual(key, defined.key)).map((key, index) => ({ key, prefix: `erased_${index}_part` }));
}
function* formerKeyTerms(plan, table, wanted) {
  const found = [];
  for (const { key, prefix } of [storedKeyOf(plan, table) ?? [], erasedKeysOf(plan, table)].flat()) {
    const terms = keyTerms(table, key, prefix, wanted);
    if (!((yield* attempt(describeTerms(table, terms), table.profile)) instanceof StatementFailure))
      found.push(...terms);
  }
  return found;
}
function partsOf({ terms }, { prefix }) {
  return terms.filter(({ name }) => name.startsWith(prefix));
}
function partsInRow(source, former) {
  return partsOf(source, former).map((part) => ({ ...part, converted: sql`r.${identifier(part.name)}` }));
}

// src/load/read/rekey.ts
function* acceptKey(plan, source) {
  const { dataKey, defined } = source.table;
  const { key } = defined;
  const old = storedKeyOf(plan, source.table);
  if (!old) return { key };
  const before = tableStateOf(plan.state, dataKey);
  const isNew = !isDeepStrictEqual2(before.key, key);
  const isReturning = isDeepStrictEqual2(before.formerKey, key);
  const canCompare = partsOf(source, old).length > 0;
  if (canCompare) yield* refuseDoubled(source, old, differing(plan, source, old, isNew && !isReturning));
  else if (isNew) yield* refuseDoubled(source, old, newBesideVanished(plan, source));
  if (!isNew || source.rowsRead === 0 || plan.run.options.batch) return {};
  const formerKey = isReturning ? void 0 : before.formerKey;
  return { key, formerKey: formerKey ?? (canCompare && (yield* hasUnseenKeys(plan, source)) ? old.key : void 0) };
}
function* refuseDoubled(source, old, doubled) {
  const { table } = source;
  const answer = yield* byScan(sql`
    WITH doubled AS MATERIALIZED (
      ${doubled}
    )
    SELECT count(*)::integer, ${sampleOf(sql`TABLE doubled`)} AS sample FROM doubled`);
  const { count, sample } = onlyRow(answer);
  if (count === 0) return;
  const parts = partsOf(source, old);
  const keys = [sql`${source.key} AS new_key`, when(parts.length > 0, sql`${keyOf(old.key.kind, parts)} AS old_key`)];
  throw refusalFor({
    place: placeOf(table, "key"),
    message: `The key of ${table.label} has changed, and ${counted(count, "row")} would become new instances of ${table.entity} beside the stored ones`,
    help: `Go back to the key ${old.key.parts.join(", ")}, or archive the stored rows with \`dmdl generate migration --rebuild ${table.entity}\` and deploy.`,
    keys: sample,
    query: selectFrom(table, [join(keys)])
  });
}
function deliveredKeys(plan, source, columns) {
  return selectRows(plan, source, source.table.feeds[0], columns);
}
function differing(plan, source, old, isUntried) {
  const owner = sql`(SELECT owner FROM ${aliasesOf(plan.run, plan.entity.id)} a WHERE identifier = s.old_key)`;
  const instance = old.key.kind === "identifiers" ? sql`coalesce(${owner}, old_key)` : sql`old_key`;
  const isStored = sql`EXISTS (SELECT FROM ${plan.tables.newest} o WHERE o.key = ${instance})`;
  return sql`
    SELECT key FROM (
      ${deliveredKeys(plan, source, sql`${keyOf(old.key.kind, partsInRow(source, old))} AS old_key`)}
    ) s
    WHERE key <> ${instance} ${when(!isUntried, sql`AND ${isStored}`)}`;
}
function* hasUnseenKeys(plan, source) {
  const { rowCount } = yield* byScan(sql`
    SELECT FROM (
      ${keysOf(plan, source.table)}
      EXCEPT
      SELECT key FROM (
        ${deliveredKeys(plan, source)}
      ) s
    ) unseen LIMIT 1`);
  return rowCount > 0;
}
function newBesideVanished(plan, source) {
  return sql`
    SELECT key FROM (
      SELECT s.key, o.key IS NULL AS is_new, bool_or(s.key IS NULL) OVER () AS some_vanished
      FROM (
        ${deliveredKeys(plan, source)}
      ) s
      FULL JOIN (${openKeys(plan, source.table)}) o ON o.key = s.key
    ) k
    WHERE is_new AND some_vanished`;
}

// src/load/table.ts
function* loadTable(start, source, engine) {
  const { table } = source;
  const [own, ...others] = table.feeds;
  const accepted = remembering(start, table, { ...source.learned, ...yield* acceptKey(start, source) });
  const before = yield* countBefore(accepted, source);
  const ownFeed = yield* loadFeed(accepted, source, own, engine);
  const outcomes = [source.outcome, before.outcome, ownFeed.outcome];
  let { plan } = ownFeed;
  for (const feed of others) {
    const loaded = yield* loadFeed(plan, source, feed, engine);
    outcomes.push(loaded.outcome);
    plan = loaded.plan;
  }
  const closed = yield* closeWhatVanished(plan, source, before, ownFeed);
  outcomes.push(closed.outcome);
  const links = isUnchanged(source) ? [] : table.links.filter(({ mode }) => mode !== "set");
  const linking = links.some(({ mode }) => mode !== "add") ? yield* withUnchangedRows(plan.run, source) : source;
  for (const link of links) {
    outcomes.push(yield* (link.mode === "rows" ? storeLinkRows : engine.storePeriods)(closed.plan, linking, link));
  }
  const outcome = combine(...outcomes);
  return { plan: yield* guardLinks(closed.plan, source, before, outcome), outcome };
}
function* loadFeed(plan, source, feed, engine) {
  if (rowsCompared(source) === 0) return { plan, outcome: {}, newKeys: 0 };
  const mayReject = feed.where !== void 0 || skipsGoneRows(feed);
  const withdrawn = mayReject && feed.policy.isSnapshot ? yield* withdrawRejected(plan, source, feed) : {};
  const news = yield* engine.storeRows(readingOf(plan, source, feed));
  const sweep = yield* recordSweep(news);
  const sweeps = sweep ? [...plan.sweeps.filter(({ shape }) => shape !== sweep.shape), sweep] : plan.sweeps;
  const { ends, nextEnd } = news.counts;
  const ended = {
    closed: ends > 0 ? yield* countEnded({ ...plan, sweeps }, feed, news.news, ends) : 0,
    // Rows that were merged in vain must leave the state alone, as a repeated load writes nothing.
    nextEnds: nextEnd && (news.outcome.hasChanged || news.counts.repeats > 0 && !news.hasSeveralInstants) ? [nextEnd] : []
  };
  const outcome = combine(withdrawn, news.outcome, ended, took("sweep", sweep !== void 0));
  const seen = {
    ...news.hasSeveralInstants && feed.policy.isSnapshot && { hasDatedRows: true },
    ...news.hasManyTies && { hasManyTies: true }
  };
  const isMerged = news.hasSeveralInstants || news.counts.merges > 0;
  return {
    // A repeated load must write nothing, so what the table is like is remembered only beside a change.
    plan: remembering({ ...plan, sweeps }, source.table, outcome.hasChanged ? seen : {}),
    outcome,
    newKeys: isMerged || withdrawn.hasChanged || feed.id !== source.table.dataKey ? void 0 : news.counts.additions
  };
}

// src/load/tests/attributes.ts
init_define_navigator();
function* testAttributes(plan, sources, hasChanged) {
  const { entity, layout, state, tables, run } = plan;
  const all = entity.attributes.flatMap(({ columns }) => columns).flatMap(
    (column) => column.tests.map((test) => ({ column, test, slot: liveById(layout.columns, column.id).slot }))
  );
  const strict = all.filter(({ test }) => !test.severity);
  const passed = strict.length > 0 ? digest(strict.map(({ slot, test }) => [slot, test])) : void 0;
  const isNew = passed !== state.tests;
  const failing = (check) => check.test.kind === "expression" ? againstCondition(plan, expression(check.test.condition)) : offenders(
    check,
    sql`(SELECT key, ${bare(check.slot)} AS value, ver FROM ${tables.current} WHERE present) c`,
    isNew || check.test.severity ? sql`true` : sql`ver = ${run.now}`
  );
  const checks = all.filter(({ test }) => test.severity || isNew || hasChanged);
  const counts = yield* countAll(plan, checks, failing);
  const found = checks.flatMap((check) => counts.get(check) ? { ...check, rows: Number(counts.get(check)) } : []);
  const failed = found.filter(({ test }) => !test.severity);
  const [first2] = failed;
  if (!first2) {
    const broken = found.map(({ column, test, rows }) => ({
      subject: `${entity.id}.${column.id}`,
      test: describeTest(test),
      rows
    }));
    return { passed, broken };
  }
  const sample = yield* readSample(failing(first2));
  const source = sources.find(({ terms }) => termNamed(terms, first2.slot));
  const term = source && termNamed(source.terms, first2.slot);
  const sourceRows = source && term && selectFrom(source.table, [sql`${source.key} AS key`, sql`${term.converted} AS value`]);
  const lines = failed.map(
    ({ column, test, rows }) => `${entity.id}.${column.id} would fail its ${describeTest(test)} for ${counted(rows, "instance")}`
  );
  throw refusalFor({
    place: term?.place ?? { kind: "attribute", entity: entity.id, id: first2.column.id },
    message: lines.join("\n"),
    help: `Correct the rows${source ? ` in ${source.table.label}` : ""}, or change the test in the model.`,
    keys: sample,
    query: sourceRows && first2.test.kind !== "expression" ? offenders(first2, sql`(${sourceRows}) r`, sql`true`) : void 0
  });
}
function* countAll(plan, checks, failing) {
  const counts = /* @__PURE__ */ new Map();
  function* count(some) {
    const each = some.map((check) => sql`(SELECT count(*)::integer FROM (${failing(check)}) f)`);
    const answer = yield* byScan(sql`
      SELECT ARRAY[
        ${join(each, ",\n")}
      ] AS counts`);
    for (const [index, check] of some.entries()) counts.set(check, onlyRow(answer).counts[index] ?? 0);
  }
  const plain = checks.filter(({ test }) => test.kind !== "expression");
  if (plain.length > 0) yield* count(plain);
  for (const check of checks.filter((one) => !plain.includes(one))) {
    try {
      yield* count([check]);
    } catch (error) {
      if (!(error instanceof StatementFailure && error.isRepeatable)) throw error;
      const [entity, { id }] = [plan.entity.id, check.column];
      throw refusalFor({
        place: { kind: "attribute", entity, id },
        message: `The ${describeTest(check.test)} of ${entity}.${id} cannot be evaluated: ${error.cause.publicMessage}`,
        help: "Write a condition over the columns of the entity's view.",
        said: error.cause.privateText
      });
    }
  }
  return counts;
}
function againstCondition({ entity, run }, condition) {
  const { view, keyColumn } = entityNames(entity.id);
  const columns = entity.attributes.flatMap((attribute) => attribute.columns.map(({ id }) => shorten(id)));
  return sql`
    SELECT ${identifier(keyColumn)} AS key
    FROM (SELECT ${inBothCases(columns)} FROM ${identifier(run.schemas.target, view)}) ${identifier(entity.id.toLowerCase())}
    WHERE NOT ${condition}`;
}
function offenders({ column, test }, rows, isSuspect) {
  if (test.kind === "not_null") return sql`SELECT key FROM ${rows} WHERE ${isSuspect} AND value IS NULL`;
  if (test.kind === "accepted_values") {
    return sql`SELECT key FROM ${rows} WHERE ${isSuspect} AND ${shownValue(column.type, sql`value`)} NOT IN (${join(test.values.map(literal))})`;
  }
  return sql`
    SELECT key FROM ${rows} WHERE value IN (
      SELECT value FROM ${rows}
      ${when(String(isSuspect) !== "true", sql`WHERE value IN (SELECT value FROM ${rows} WHERE ${isSuspect})`)}
      GROUP BY value HAVING min(key COLLATE "C") <> max(key COLLATE "C"))`;
}

// src/load/entity.ts
function* loadEntity(start, sources, progress) {
  const engine = engineFor(start);
  yield* engine.prepare(start);
  const restating = yield* withdrawRestated(start);
  const { pairSources, outcome: ended } = yield* endReplacedPeriods(start);
  const byTable = /* @__PURE__ */ new Map();
  let plan = start;
  for (const source of sources) {
    yield { kind: "progress", ...progress, table: source.table.label };
    const loaded = yield* blaming(source, loadTable(plan, source, engine));
    byTable.set(source, loaded.outcome);
    plan = loaded.plan;
  }
  yield* refuseShortRestatements(plan, restating.had);
  const due = yield* takeDueEnds(plan);
  for (const [source, loaded] of byTable) {
    const { dataKey, feeds } = source.table;
    const hasPastChanged = sources.some((other) => other.table.pastOf === dataKey && byTable.get(other)?.hasChanged);
    const closed = yield* closeWhatOnlyPastHas(plan, source, hasPastChanged);
    byTable.set(source, combine(loaded, closed.outcome, { closed: due.closed[feeds[0].id] }));
    plan = closed.plan;
  }
  const stored = combine(restating.outcome, ended, due.outcome, ...byTable.values());
  const outcome = combine(stored, yield* engine.derive(plan, stored));
  if (stored.hasStaleTimelines || stored.hasStaleLinks || plan.outdated.timelines || plan.outdated.links) {
    yield* query(sql`TRUNCATE ${STALE_TIMELINES}, ${STALE_LINKS}`);
  }
  const { passed: tests, broken } = yield* testAttributes(plan, sources, outcome.hasChanged);
  for (const source of sources.filter(({ table }) => table.defined.freshness)) {
    const newest = yield* blaming(source, readNewest(plan, source));
    plan = { ...plan, state: withTableState(plan.state, source.table.dataKey, { newest: newest ?? null }) };
  }
  const { keyCounts } = (outcome.hasChanged || stored.hasStaleLinks ? plan : start).state;
  const saving = saveState({
    ...plan,
    state: { ...plan.state, keyCounts, pairSources, tests, nextEnd: stored.nextEnds.toSorted()[0] }
  });
  if (!isNothing(saving)) yield* query(saving);
  yield* dropLanded(plan);
  const bookmarks = [...byTable].map(([source, { skipped }]) => [source.table.dataKey, bookmarkAfter(source, skipped)]);
  const tables = [...byTable].map(([source, ofTable]) => summaryOf(plan, source, ofTable));
  return { plan, outcome, tables, broken, bookmarks: Object.fromEntries(bookmarks) };
}
function hasNewRows({ plan, outcome }) {
  const { hasChanged, hasRelinked, hasStaleTimelines, hasStaleLinks, rowsWritten } = outcome;
  const { timelines, links } = plan.outdated;
  return Boolean(hasChanged || hasRelinked || hasStaleTimelines || hasStaleLinks || rowsWritten || timelines || links);
}
function summaryOf({ run, state }, { table }, outcome) {
  const { rowsRead, corrections, vanished, closed, skipped } = combine(outcome);
  const limits = run.options.batch ? void 0 : table.defined.freshness;
  const age = limits && { age: ageOf(limits, tableStateOf(state, table.dataKey).newest, run.time) };
  const notes = { ...age, ...table.staged?.isBlank && { hasNoFile: true } };
  return { table: table.label, profile: table.profile, rowsRead, corrections, vanished, closed, skipped, ...notes };
}

// src/load/read/databases.ts
init_define_navigator();
function* takeSnapshots(request, tables, failures) {
  const none = { ids: [], oldest: null };
  const hasMarks = (profile) => tables.some((table) => table.profile === profile && table.defined.watermark);
  function* around(before, profile) {
    return hasMarks(profile) ? aroundSnapshot(before, yield* queryRow(OPEN_TRANSACTIONS, profile)) : none;
  }
  function* connect(profile) {
    const before = hasMarks(profile) ? onlyRow(yield { kind: "preview", statement: OPEN_TRANSACTIONS, profile }) : none;
    yield* beforeSnapshot(request.replaced, profile);
    return yield* around(before, profile);
  }
  const open = /* @__PURE__ */ new Map([[void 0, yield* around(request.openBefore ?? none)]]);
  const refused = /* @__PURE__ */ new Map();
  function* reach(table, profile) {
    try {
      if (refused.has(profile)) throw refused.get(profile);
      open.set(profile, yield* connect(profile));
    } catch (error) {
      refused.set(profile, error);
      if (!(error instanceof Refusal)) throw error;
      const { help = "Check the profile and its database, and load again.", sample: said } = error.details;
      const message = `Table '${table.label}' cannot be read on profile '${profile}': ${error.message}`;
      const refusal = refusalFor({ place: placeOf(table), message, help, said });
      throw new Refusal(message, { ...refusal.details, span: error.details.span ?? refusal.details.span });
    }
  }
  for (const table of tables) {
    if (table.profile === void 0 || open.has(table.profile)) continue;
    yield* failures.of(table.entity, [], naming(table, reach(table, table.profile)));
  }
  return open;
}

// src/load/read/sources.ts
init_define_navigator();

// src/load/read/barred-keys.ts
init_define_navigator();
function* carryBarsOver(plan, source) {
  const { run } = plan;
  const known = knownEntity(run, plan.entity.id);
  const formerKeys = erasedKeysOf(plan, source.table).map((former) => ({
    ...former,
    parts: partsInRow(source, former)
  }));
  const usable = formerKeys.filter(({ parts }) => parts.length > 0);
  if (usable.length < formerKeys.length && usable.length === 0 && !plan.stored.hasRows)
    yield* refuseBlindLoad(plan, source);
  for (const { key, parts } of usable) {
    const wasBarred = wasKeyedBy(source.table.dataKey, key);
    const oldNames = key.kind === "identifiers" ? parts.map(({ converted }) => converted) : [keyOf(key.kind, parts)];
    const rows = sql`
      SELECT unnest(ARRAY[${join(identifiersOf(source))}]) AS name, bars.hash IS NOT NULL AS is_erased,
        bars.keyed_by ->> 'instance' AS instance
      FROM (
        ${source.rows}
      ) r CROSS JOIN unnest(ARRAY[${join(oldNames)}]) old (name)
      LEFT JOIN ${barsOf(run, known, wasBarred)} ON hash = ${hashOf(known, sql`old.name`)}`;
    yield* byNarrowScan(barNames(run, known, sql`SELECT * FROM (${rows}) r WHERE is_erased`));
    const others = sql`SELECT ${hashOf(known, sql`name`)} FROM (${rows}) r GROUP BY name HAVING NOT bool_or(is_erased)`;
    yield* byNarrowScan(
      setBarsAside(run, known, "liftedAt", others, sql`${wasBarred} AND NOT ${isUnderPresentKey(known)}`)
    );
  }
}
function* refuseBlindLoad({ run, entity }, { table, rowsRead }) {
  const known = knownEntity(run, entity.id);
  const { instances, isSettled: isSettled2 } = yield* queryRow(sql`
    SELECT count(DISTINCT coalesce(keyed_by ->> 'instance', hash::text))::integer AS instances,
      bool_or(${isUnderPresentKey(known)}) AS "isSettled"
    FROM ${barsOf(run, known)}`);
  if (isSettled2 || rowsRead === 0) return;
  throw refusalFor({
    place: placeOf(table, "key"),
    message: `${counted(instances, "instance")} of ${entity.id} were erased under a key that ${table.label} no longer has, and this load could bring them back`,
    help: `Bar their new keys with \`dmdl erase ${entity.id} KEY... --bar-unknown\`. If the source no longer has them, give it any key that is not in use.`
  });
}

// src/load/read/describe.ts
init_define_navigator();

// src/load/read/spellings.ts
init_define_navigator();
import { isDeepStrictEqual as isDeepStrictEqual3 } from "node:util";
var UNKNOWN = sql`pg_temp.dmdl_unknown_spellings`;
var RESPELLED = sql`pg_temp.dmdl_respelled`;
function* keepsPadding({ run, entity, stored }, { dataKey }) {
  const { key, spellings } = tableStateOf(stored.state, dataKey);
  if (!key || spellings) return spellings?.flat().includes("padded") ?? false;
  const padded = sql`SELECT FROM (${storedNames(run, entity.id)}) k WHERE name LIKE '%.%0' OR name LIKE '%.%0|%' LIMIT 1`;
  return (yield* query(padded)).rowCount > 0;
}
function storedNames(run, entity) {
  return hasAliases(knownEntity(run, entity).entity) ? sql`SELECT identifier AS name FROM ${aliasesOf(run, entity)} a` : sql`SELECT key::text AS name FROM ${entityTables(run.schemas, entity).newest}`;
}
function* respellKeys(plan, source, earlier) {
  const { table, keyParts } = source;
  if (table.staged?.isBlank) return source;
  const { key, spellings: recorded } = tableStateOf(plan.stored.state, table.dataKey);
  const isSameKey = recorded?.length === keyParts.length || isDeepStrictEqual3(key, table.defined.key);
  const had = (unrecorded) => keyParts.map(({ spelling }, index) => [
    ...(isSameKey ? recorded?.[index] ?? unrecorded : []).filter((old) => old !== spelling),
    spelling
  ]);
  const forms = had(["text"]).map(formsOf);
  const isExact = keyParts.map(({ spelling }) => spelling === "text");
  const namings = identifierColumns(source).map((column, index) => {
    const own = (all) => column === "key" ? all : all.slice(index, index + 1);
    return { column, entity: table.entity, forms: own(forms), isExact: own(isExact).every(Boolean) };
  });
  const { respelled, differs } = yield* respell(plan.run, source, namings, () => earlier, true);
  const spellings = had(differs ? ["text"] : []);
  const isKeyUnique = source.isKeyUnique && !differs;
  return { ...respelled, isKeyUnique, learned: { ...source.learned, spellings } };
}
function* respellTargets({ run, tables }, source, sourcesOf) {
  const { links, feeds } = source.table;
  const namings = links.map((link) => targetNaming(run, source, link, sourcesOf(link.layout.target)));
  const { respelled } = yield* respell(run, source, namings, sourcesOf, false);
  if (!feeds[0].policy.isWatermarked) return respelled;
  for (const [index, naming2] of namings.entries()) {
    if (!isLoose(naming2)) continue;
    const stored = sql`SELECT target::text AS name FROM ${tables.links} WHERE type_key = ${links[index]?.layout.typeKey ?? 0}`;
    const found = yield* findRespelled(run, naming2, `stored ${naming2.column}`, stored, sourcesOf(naming2.entity), false);
    if (found > 0) return { ...respelled, learned: { ...respelled.learned, mark: void 0 } };
  }
  return respelled;
}
function targetNaming(run, source, { layout }, read) {
  const { entity, dataKeys, state } = knownEntity(run, layout.target);
  const given = termNamed(source.terms, layout.slot)?.spelling ?? "text";
  const keys = entity.tables.flatMap(({ key }, index) => {
    const spellings = read[index]?.learned.spellings ?? tableStateOf(state, dataKeys[index] ?? 0).spellings ?? [];
    return key.kind === "identifiers" ? spellings.map((part) => [part]) : [spellings];
  });
  const parts = keys[0]?.length ?? 0;
  const forms = Array.from({ length: parts }, (_, index) => {
    const had = keys.flatMap((key) => key.length === parts ? key[index] ?? [] : []);
    return formsOf(parts === 1 ? [...had, given] : had.map((one) => one === "decimal" ? "padded" : one));
  });
  return { column: layout.slot, entity: layout.target, forms, isExact: false };
}
function isLoose({ forms }) {
  return forms.some((part) => part.length > 0);
}
function* respell(run, read, namings, sourcesOf, founds) {
  const source = namings.some(isLoose) ? yield* withUnchangedRows(run, read) : read;
  const joins = /* @__PURE__ */ new Map();
  for (const naming2 of namings.filter(isLoose)) {
    const { column, entity } = naming2;
    const [place, alias] = [`${source.table.dataKey} ${column}`, identifier(`${column}_as`)];
    const given = sql`SELECT ${identifier(column)} AS name FROM (${source.rows}) r`;
    if ((yield* findRespelled(run, naming2, place, given, sourcesOf(entity), founds)) === 0) continue;
    const matches = sql`${alias}.place = ${literal(place)} AND ${alias}.given = r.${identifier(column)}`;
    joins.set(column, sql`LEFT JOIN ${RESPELLED} ${alias} ON ${matches}`);
  }
  if (joins.size === 0) return { respelled: source, differs: false };
  const value = (name) => joins.has(name) ? sql`coalesce(${identifier(`${name}_as`)}.name, r.${identifier(name)})` : sql`r.${identifier(name)}`;
  const rows = sql`
    SELECT ${join([
    sql`coalesce(${join(identifierColumns(source).map(value))}) AS key`,
    ...carriedTerms(source).map(({ name }) => sql`${value(name)} AS ${identifier(name)}`)
  ])}
    FROM (
      ${source.rows}
    ) r
    ${join([...joins.values()], "\n")}`;
  return { respelled: { ...source, rows, direct: void 0 }, differs: true };
}
function* findRespelled(run, { entity, forms, isExact }, place, given, read, founds) {
  const delivered = read.flatMap(
    (other) => identifierColumns(other).map((column) => sql`SELECT ${identifier(column)} FROM (${other.rows}) r`)
  );
  const known = join([storedNames(run, entity), ...delivered], "\nUNION ALL\n");
  const isIn2 = (names, name) => sql`EXISTS (SELECT FROM (${names}) other WHERE other.name = ${name})`;
  const unknown = sql`
    SELECT name, ${normalForm(sql`name`, forms)} AS normal
    FROM (SELECT DISTINCT name FROM (${given}) g WHERE name IS NOT NULL AND NOT ${isIn2(known, sql`g.name`)}) g`;
  if ((yield* byNarrowScan(refill(UNKNOWN, sql`name text, normal text`, unknown))).rowCount === 0) return 0;
  yield* barSpellingsOfErased(run, entity, forms);
  const { rowCount } = yield* byNarrowScan(sql`
    CREATE TABLE IF NOT EXISTS ${RESPELLED} (place text, given text, name text) ON COMMIT DROP;
    INSERT INTO ${RESPELLED}
    SELECT ${literal(place)}, u.name, first.name FROM ${UNKNOWN} u JOIN (
      SELECT DISTINCT ON (normal) normal, name FROM (
        SELECT name, ${normalForm(sql`name`, forms)} AS normal, false AS is_new FROM (${known}) k
        ${when(isExact, sql`WHERE NOT ${isIn2(given, sql`k.name`)}`)}
        ${when(founds && !isExact, sql`UNION ALL SELECT name, normal, true FROM ${UNKNOWN}`)}
      ) c WHERE normal IN (SELECT normal FROM ${UNKNOWN})
      ORDER BY normal, is_new, name COLLATE "C"
    ) first USING (normal) WHERE u.name <> first.name`);
  return rowCount;
}
function* barSpellingsOfErased(run, entity, forms) {
  const known = knownEntity(run, entity);
  if (!known.bars) return;
  const variants = [sql`normal`, ...[...new Set(forms.flat())].map((form) => formName(sql`name`, form))];
  const isErased = join(
    variants.map((variant) => isBarred(run, entity, variant)),
    " OR "
  );
  yield* query(barNames(run, known, sql`SELECT name, NULL AS instance FROM ${UNKNOWN} WHERE ${isErased}`));
}

// src/load/read/describe.ts
function* describeTable(plan, mapped) {
  const table = yield* stageFiles(plan, mapped);
  const { key } = table.defined;
  const wanted = (yield* keepsPadding(plan, table)) ? "padded key" : "key";
  const parts = keyTerms(table, key, "part", wanted);
  const others = [...rowTerms(table, plan.run.options.batch), ...yield* formerKeyTerms(plan, table, wanted)];
  const terms = [...parts, ...others];
  const typed = yield* withTypes(table, table.staged?.isBlank ? terms.map(blank) : terms);
  const keys = typed.filter(({ wanted: wanted2, spelling }) => wanted2.endsWith("key") && spelling === "text");
  const asking = sql`SELECT ARRAY[${join(keys.map((term) => ignoresCase(table, term)))}] AS answers`;
  const isCaseless = keys.length > 0 ? (yield* queryRow(asking, table.profile)).answers : [];
  const spelled = typed.map((term) => {
    if (isCaseless[keys.indexOf(term)]) return { ...term, spelling: "caseless" };
    return term.wanted === "padded key" && term.spelling === "decimal" ? { ...term, spelling: "padded" } : term;
  });
  const keyParts = spelled.slice(0, parts.length);
  return {
    table,
    key: keyOf(key.kind, keyParts),
    keyParts,
    terms: withEnds(plan.run, table, spelled.slice(parts.length)),
    isKeyUnique: false
  };
}
function* withTypes(table, terms) {
  let failure;
  try {
    const typed = typeTerms(terms, yield* query(describeTerms(table, terms), table.profile));
    if (typed && (yield* lookbackProblem(table, typed)).length === 0) return typed;
  } catch (error) {
    if (!(error instanceof StatementFailure && error.isRepeatable)) throw error;
    failure = error;
    yield* backToStart(table.profile);
  }
  throw refusalForProblems(yield* probeTable(table, terms)) ?? failure;
}
function ignoresCase(table, { value, type, typeId }) {
  if (type !== "text") return sql`(SELECT typname = 'citext' FROM pg_catalog.pg_type WHERE oid = ${typeId})`;
  return sql`
    (SELECT CASE WHEN pg_collation_for(a) IS NOT NULL THEN a = 'A' END
     FROM (SELECT coalesce((${selectFrom(table, [sql`${value}::text`])} LIMIT 0), 'a') AS a OFFSET 0) a)`;
}

// src/load/read/identifiers.ts
init_define_navigator();

// src/load/read/barred-aliases.ts
init_define_navigator();

// src/load/read/unresolved.ts
init_define_navigator();
var UNRESOLVED = sql`pg_temp.dmdl_unresolved`;
var UNRESOLVED_COLUMNS = sql`ids text[], eff timestamp, last timestamp, rows bigint, waits boolean`;
var FIRST_ID = sql`(array_remove(ids, NULL))[1]`;
function lookUp({ run, entity }, ids) {
  return ids.map((given, index) => {
    const alias = identifier(`match_${index}`);
    const joined = sql`LEFT JOIN ${aliasesOf(run, entity.id)} ${alias} ON ${alias}.identifier = ${given}`;
    return { given, joined, owner: sql`${alias}.owner` };
  });
}
function notAllLeadingTo({ run }, source, ids, instance) {
  const time = sql`coalesce(${timeOf(run, source.table.feeds[0])}, ${run.now})`;
  const summary = source.isKeyUnique ? sql`${time} AS eff, ${time} AS last, 1::bigint AS rows` : sql`min(${time}) AS eff, max(${time}) AS last, count(*) AS rows`;
  const differing2 = ids.map(
    ({ given, owner }) => sql`(${given} IS NOT NULL AND ${owner} IS DISTINCT FROM ${instance})`
  );
  return sql`
    SELECT ARRAY[${join(identifiersOf(source))}] AS ids, ${summary}, false AS waits
    FROM (
      ${source.rows}
    ) r
    ${join(
    ids.map(({ joined }) => joined),
    "\n"
  )}
    WHERE ${join([sql`${instance} IS NULL`, ...differing2], "\nOR ")}
    ${when(!source.isKeyUnique, sql`GROUP BY 1`)}`;
}
function unresolved(plan, source) {
  const ids = lookUp(plan, identifiersOf(source));
  return notAllLeadingTo(plan, source, ids, sql`coalesce(${join(ids.map(({ owner }) => owner))})`);
}
function notUnderOwnKey(plan, source) {
  const given = identifiersOf(source);
  const ids = lookUp(plan, [sql`coalesce(${join(given.toReversed())})`, ...given.slice(1, -1)]);
  return notAllLeadingTo(plan, source, ids, sql`r.key`);
}
function withoutIdentifiers(condition) {
  return sql`
    UPDATE ${UNRESOLVED} u
    SET ids = ARRAY(SELECT CASE WHEN NOT ${condition} THEN id END FROM unnest(ids) WITH ORDINALITY i (id, n) ORDER BY n)
    WHERE EXISTS (SELECT FROM unnest(ids) id WHERE ${condition})`;
}

// src/load/read/barred-aliases.ts
var STRANGERS = sql`pg_temp.dmdl_strangers`;
function* extendBars(plan, sources) {
  const { run } = plan;
  const known = knownEntity(run, plan.entity.id);
  if (!known.bars) return;
  const strangers = sources.map((source) => {
    const ids = lookUp(plan, identifiersOf(source));
    const unknown = ids.map(({ given, owner }) => sql`CASE WHEN ${owner} IS NULL THEN ${given} END`);
    return sql`
      SELECT r.key, ${ids[0]?.given ?? sql`NULL`} IS NOT NULL AS can_found, array_remove(ARRAY[${join(unknown)}], NULL) AS names
      FROM (
        ${source.rows}
      ) r
      ${join(
      ids.map(({ joined }) => joined),
      "\n"
    )}
      WHERE r.key IN (${join(unknown)})`;
  });
  const columns = sql`key text, can_found boolean, names text[]`;
  if ((yield* byNarrowScan(refill(STRANGERS, columns, join(strangers, "\nUNION\n")))).rowCount === 0) return;
  const barred = sql`
    SELECT s.ctid AS location, s.*, hash, name = s.key AS is_first,
      keyed_by ->> 'instance' AS instance, keyed_by ? 'givenUp' AS was_given_up
    FROM ${STRANGERS} s CROSS JOIN unnest(names) name JOIN ${barsOf(run, known)} ON hash = ${hashOf(known, sql`name`)}`;
  const passing = sql`
    SELECT hash FROM (
      SELECT hash, bool_and(is_given_up IS TRUE AND can_found) OVER (PARTITION BY location) AS passes FROM (
        SELECT *, instance <> encode(hash, 'hex') AND NOT bool_or(is_erased_row) OVER (PARTITION BY hash)
          AND (was_given_up OR bool_or(is_first) OVER (PARTITION BY instance)) AS is_given_up
        FROM (SELECT *, bool_or(is_first) OVER (PARTITION BY location) AS is_erased_row FROM (${barred}) b) b
      ) b
    ) b WHERE passes`;
  yield* byNarrowScan(setBarsAside(run, known, "passedAt", passing));
  const gained = barNames(run, known, sql`SELECT unnest(names) AS name, instance FROM (${barred}) b`);
  while ((yield* byNarrowScan(gained)).rowCount > 0) ;
}

// src/load/read/given-up.ts
init_define_navigator();
var CLAIMS = sql`pg_temp.dmdl_claims`;
var CLAIM_COLUMNS = sql`
  claim text[], claimed timestamp,
  identifier text, owner text, eff timestamp, ver timestamp, data_key bigint, since timestamp`;
var HAS_TAKEN = sql`u.ids IN (SELECT claim FROM ${CLAIMS})`;
function* passIdentifiersOn(plan, source, all) {
  const aliases = aliasesOf(plan.run, plan.entity.id);
  const claims = sql`
    SELECT ids, u.eff, a.*, NULL::timestamp FROM ${UNRESOLVED} u
    CROSS JOIN LATERAL (SELECT * FROM ${aliases} a WHERE identifier = ANY (u.ids[2:]) OFFSET 0) a
    WHERE ids[1] IS NOT NULL AND (SELECT 1 FROM ${aliases} a WHERE identifier = u.ids[1] LIMIT 1) IS NULL`;
  if ((yield* byIndex(refill(CLAIMS, CLAIM_COLUMNS, claims))).rowCount === 0) return 0;
  const { givers } = yield* queryRow(
    sql`SELECT ARRAY(SELECT DISTINCT data_key::integer FROM ${CLAIMS} WHERE identifier <> owner) AS givers`
  );
  for (const giver of all.filter(({ table }) => givers.includes(table.dataKey))) {
    yield* byNarrowScan(dateGivingUp(plan, giver, yield* identifiersOfAllRows(plan.run, giver)));
  }
  const gained = sql`eff + CASE WHEN ver = ${plan.run.now} THEN interval '1 microsecond' ELSE '0' END`;
  const lost = sql`
    (SELECT identifier, owner, greatest(min(claimed), min(${gained})) AS eff FROM ${CLAIMS} GROUP BY identifier, owner) l`;
  const answer = yield* byNarrowScan(sql`
    DELETE FROM ${CLAIMS} WHERE claim IN (SELECT claim FROM ${CLAIMS} WHERE (since <= claimed) IS NOT TRUE);
    WITH lost AS (
      ${insertAliases(plan, source.table.dataKey, "lost", lost)}
      RETURNING 1
    )
    SELECT ${countOf(sql`lost`)} AS passed`);
  return onlyRow(answer).passed;
}
function dateGivingUp({ run, entity, state }, giver, rows) {
  const { dataKey, feeds } = giver.table;
  const gainedLater = sql`
    SELECT owner, max(ver) AS last_gain FROM ${aliasesOf(run, entity.id)} a
    WHERE data_key = ${dataKey} AND ver <> ALL (${timestamps(state.mergedAt ?? [])})
      AND owner IN (SELECT owner FROM ${CLAIMS}) GROUP BY owner`;
  return sql`
    UPDATE ${CLAIMS} c SET since = g.since FROM (
      SELECT identifier, owner, CASE
          WHEN count(at) = 0 THEN CASE WHEN bool_or(last_gain > ver) THEN timestamp '-infinity' END
          WHEN count(last_had) = 0 THEN '-infinity'
          ELSE min(at) FILTER (WHERE at > last_had)
        END AS since
      FROM (
        SELECT c.*, at, max(at) FILTER (WHERE c.identifier = ANY (ids)) OVER (PARTITION BY c.identifier) AS last_had
        FROM (SELECT DISTINCT identifier, owner, ver FROM ${CLAIMS} WHERE data_key = ${dataKey} AND identifier <> owner) c
        LEFT JOIN (
          SELECT owner, ARRAY[${join(identifiersOf(giver))}] AS ids, ${timeOf(run, feeds[0])} AS at FROM (
            ${rows}
          ) r JOIN ${aliasesOf(run, entity.id)} a ON a.identifier = r.key
        ) r USING (owner)
      ) c LEFT JOIN (${gainedLater}) l USING (owner)
      GROUP BY identifier, owner
    ) g WHERE c.identifier = g.identifier`;
}
function withoutLostIdentifiers({ run, entity }) {
  return withoutIdentifiers(sql`
    EXISTS (
      SELECT FROM (SELECT * FROM ${passedAliasesOf(run, entity.id)} l WHERE identifier = id AND u.last < eff OFFSET 0) l
      JOIN (SELECT owner FROM ${aliasesOf(run, entity.id)} a WHERE identifier = ${FIRST_ID} OFFSET 0) a USING (owner))`);
}

// src/load/read/released.ts
init_define_navigator();
var RELEASED = sql`pg_temp.dmdl_released`;
function* dropReleased({ run, entity, state }, source) {
  if (!state.releasedAt) return;
  const pairs = sql`
    SELECT DISTINCT l.identifier, a.identifier, NULL::timestamp
    FROM ${UNRESOLVED} u, unnest(ids) id
    JOIN ${aliasesLostAt(run, entity.id, state.releasedAt)} l ON l.identifier = id
    JOIN ${aliasesOf(run, entity.id)} a USING (owner) WHERE a.identifier = ${FIRST_ID}`;
  if ((yield* byIndex(refill(RELEASED, sql`identifier text, first text, last timestamp`, pairs))).rowCount === 0)
    return;
  yield* byNarrowScan(sql`
    UPDATE ${RELEASED} SET last = r.eff FROM (
      SELECT r.key, max(${timeOf(run, source.table.feeds[0])}) AS eff FROM (
        ${source.rows}
      ) r WHERE r.key IN (SELECT first FROM ${RELEASED}) GROUP BY r.key
    ) r WHERE first = r.key`);
  yield* byIndex(
    withoutIdentifiers(
      sql`EXISTS (SELECT FROM ${RELEASED} l WHERE identifier = id AND first = ${FIRST_ID} AND u.last < l.last)`
    )
  );
}

// src/load/read/settle.ts
init_define_navigator();
function* joinInstances(plan, source, left) {
  const owners = sql`
    SELECT u.ctid AS location, u.ids, u.eff, u.waits, a.owner, a.known
    FROM ${UNRESOLVED} u CROSS JOIN LATERAL (
      SELECT owner, array_agg(identifier) AS known FROM ${aliasesOf(plan.run, plan.entity.id)} a
      WHERE identifier = ANY (u.ids) GROUP BY owner
    ) a`;
  return unlessDisputed(source, yield* settle(plan, source, owners, left));
}
function* foundInstances(plan, source, left, condition = sql`true`) {
  const owners = (among) => sql`
    SELECT ctid AS location, ids, eff, false AS waits, ids[earliest] AS owner, '{}'::text[] AS known
    FROM ${UNRESOLVED} u, (SELECT min(array_position(ids, ${FIRST_ID})) AS earliest FROM ${UNRESOLVED} u WHERE ${among}) e
    WHERE ids[earliest] IS NOT NULL AND ${among}`;
  const all = yield* settle(plan, source, owners(condition), left);
  if (all.disputed === 0) return all;
  yield* byNarrowScan(sql`
    UPDATE ${UNRESOLVED} u SET waits = ids[1] IN (
      SELECT owner FROM (
        SELECT owner, min(eff) > min(min(eff)) OVER (PARTITION BY id) AS is_later
        FROM (SELECT ids[1] AS owner, unnest(ids[2:]) AS id, eff FROM ${UNRESOLVED} u WHERE ${condition}) c
        WHERE owner IS NOT NULL AND id IS NOT NULL GROUP BY id, owner
      ) c WHERE is_later
    ) IS TRUE WHERE ${condition}`);
  const first2 = yield* settle(plan, source, owners(sql`${condition} AND NOT waits`), left);
  return unlessDisputed(source, first2.rows > 0 ? first2 : all);
}
function* settle(plan, { table }, owners, left) {
  const isAgreed = sql`NOT EXISTS (TABLE disputed)`;
  const lost = sql`
    SELECT max(eff) FROM ${lostAliasesOf(plan.run, plan.entity.id)} l
    WHERE l.identifier = c.identifier COLLATE "default" AND l.owner = c.owner`;
  const eff = knownEntity(plan.run, plan.entity.id).state.hasPassedAliases ? sql`greatest(eff, (${lost}))` : sql`eff`;
  const answer = yield* byIndex(sql`
    WITH owners AS MATERIALIZED (
      ${owners}
    ),
    claims AS MATERIALIZED (
      SELECT id AS identifier, min(owner) AS owner, min(eff) AS eff, bool_or(id = ANY (known)) AS is_known,
        min(owner) <> max(owner) OR bool_or(waits AND id = ANY (known) AND owner <> first) AS is_disputed
      FROM (
        SELECT unnest(array_remove(ids, NULL)) COLLATE "C" AS id, owner COLLATE "C", ids[1] AS first, eff, known, waits FROM owners
      ) o GROUP BY id
    ),
    disputed AS MATERIALIZED (SELECT identifier FROM claims WHERE is_disputed),
    added AS (
      ${insertAliases(plan, table.dataKey, "gained", sql`(SELECT identifier, owner, ${eff} AS eff FROM claims c WHERE NOT is_known AND ${isAgreed} ORDER BY 1) c`)}
      RETURNING 1
    ),
    listed AS (
      INSERT INTO ${LISTED_ALIASES} SELECT ${table.dataKey}, ${FIRST_ID}, owner FROM owners
      WHERE owner <> ${FIRST_ID} AND ${isAgreed}
      RETURNING 1
    ),
    settled AS (
      DELETE FROM ${UNRESOLVED}
      WHERE ${isAgreed} AND ${countOf(sql`owners`)} < ${left} AND ctid = ANY (ARRAY(SELECT location FROM owners))
    )
    SELECT ${countOf(sql`owners`)} AS rows, ${countOf(sql`listed`)} AS listed, ${countOf(sql`added`)} AS added,
      ${countOf(sql`disputed`)} AS disputed, ${sampleOf(sql`TABLE disputed`)} AS sample`);
  return onlyRow(answer);
}
function unlessDisputed({ table, keyParts }, round) {
  if (round.disputed === 0) return round;
  throw refusalFor({
    place: placeOf(table, "key"),
    message: `${table.label} would join two instances of ${table.entity}: ${counted(round.disputed, "identifier")} would belong to both`,
    help: `If the two are one, run \`dmdl identity merge ${table.entity} KEY --into KEY\`. If an alias is now someone else's, run \`dmdl identity release ${table.entity} IDENTIFIER\`. Otherwise correct the rows, or leave them out with the table's \`where\`. All identifiers share one namespace.`,
    keys: round.sample,
    query: sql`
      SELECT id FROM (
        ${selectFrom(table, [sql`ARRAY[${join(keyParts.map(({ converted }) => converted))}] AS ids`])}
      ) r, unnest(array_remove(ids, NULL)) id
      GROUP BY id HAVING count(DISTINCT ids) > 1`
  });
}

// src/load/read/identifiers.ts
function* resolveIdentifiers(first2, sources) {
  const resolved = [];
  let plan = first2;
  let passed = 0;
  yield* query(
    sql`CREATE TABLE IF NOT EXISTS ${LISTED_ALIASES} (data_key integer, identifier text, owner text) ON COMMIT DROP`
  );
  yield* extendBars(plan, sources);
  for (const source of sources) {
    const result = yield* blaming(source, resolveTable(plan, source, sources));
    resolved.push(result.source);
    passed += result.passed;
    if (passed > 0) plan = withPassedAliases(plan);
  }
  yield* ensureIndexes(plan, "aliases");
  return { plan, sources: passed > 0 ? resolved.map((source) => ({ ...source, resolves: "by join" })) : resolved };
}
function withPassedAliases(plan) {
  const { run, entity } = plan;
  const state = { ...plan.state, hasPassedAliases: true };
  const entities = new Map(run.entities).set(entity.id, { ...knownEntity(run, entity.id), state });
  return { ...plan, state, run: { ...run, entities } };
}
function* resolveTable(plan, source, all) {
  const { run } = plan;
  const { rowsRead } = source;
  const find = function* (rows) {
    const statement = refill(UNRESOLVED, UNRESOLVED_COLUMNS, rows(plan, source), runsInParallel(run, rowsRead));
    return (yield* (hashes(plan, rowsRead) ? byNarrowScan : query)(statement)).rowCount;
  };
  const { hasAliases: hasAliases2 } = yield* queryRow(
    sql`SELECT EXISTS (TABLE ${plan.tables.idfr}) AS "hasAliases"`
  );
  let isListed = listsAliases(plan, source.table);
  let left = yield* find(isListed ? notUnderOwnKey : unresolved);
  if (isListed && hasAliases2 && areManyAliases(run, left, rowsRead)) {
    const unproven = left;
    left = yield* find(unresolved);
    isListed = left === unproven;
  }
  const { added, listed, passed } = yield* settleAll(plan, source, all, { left, hasAliases: hasAliases2 });
  isListed &&= !areManyAliases(run, listed, rowsRead) && !(listed > 0 && plan.state.hasPassedAliases);
  const learned = isListed || added === 0 ? source.learned : { ...source.learned, isKeyedByAlias: true };
  const resolves = isListed ? listed > 0 ? "by list" : "as written" : "by join";
  const outcome = combine(source.outcome, { rowsWritten: added + passed }, took("own-keys", isListed));
  return { source: { ...source, resolves, learned, outcome }, passed };
}
function* settleAll(first2, source, all, start) {
  const rounds = [];
  const total = (count2) => rounds.reduce((sum, round) => sum + round[count2], 0);
  const count = start.left === 0 ? 0 : start.left - (yield* dropUnloadable(first2, source));
  if (count > 0) yield* dropReleased(first2, source);
  let plan = first2;
  let passed = 0;
  while (total("rows") < count) {
    const left = count - total("rows");
    if (start.hasAliases || rounds.length > 0) {
      yield* ensureIndexes(plan, "aliases");
      if (plan.state.hasPassedAliases) yield* byIndex(withoutLostIdentifiers(plan));
      const passing = yield* passIdentifiersOn(plan, source, all);
      if (passing > 0) {
        passed += passing;
        plan = withPassedAliases(plan);
        rounds.push(yield* foundInstances(plan, source, left, HAS_TAKEN));
        continue;
      }
      rounds.push(yield* joinInstances(plan, source, left));
      if (rounds.at(-1)?.rows) continue;
    }
    rounds.push(yield* foundInstances(plan, source, left));
  }
  return { added: total("added"), listed: total("listed"), passed };
}
function* dropUnloadable(plan, source) {
  const { run, entity } = plan;
  const isLong = identifiersOf(source).map((_, index) => sql`octet_length(ids[${index + 1}]) > ${MAX_KEY_BYTES}`);
  const bad = yield* queryRow(sql`
    SELECT
      coalesce(sum(rows) FILTER (WHERE array_remove(ids, NULL) = '{}'), 0)::integer AS missing,
      coalesce(sum(rows) FILTER (WHERE ${join(isLong, " OR ")}), 0)::integer AS long
    FROM ${UNRESOLVED}`);
  yield* refuseBadKeys(source, bad, sql`SELECT unnest(ids) AS key FROM ${UNRESOLVED}`);
  if (!knownEntity(run, entity.id).bars) return 0;
  const { rowCount } = yield* query(sql`DELETE FROM ${UNRESOLVED} WHERE ${isBarred(run, entity.id, FIRST_ID)}`);
  yield* query(withoutIdentifiers(isBarred(run, entity.id, sql`id`)));
  return rowCount;
}

// src/load/read/table-versions.ts
init_define_navigator();

// src/sql/row-only.ts
init_define_navigator();
var PLAIN_TYPES = words(`bool int2 int4 int8 numeric float4 float8 money text varchar bpchar name char uuid
  date timestamp timestamptz interval json jsonb bytea inet cidr macaddr`);
var TIME_TYPES = words("date timestamp timestamptz");
var FUNCTIONS = words(`abs array_length array_to_string ascii btrim cardinality ceil ceiling char_length chr concat
  concat_ws date_bin date_part date_trunc decode div encode exp extract floor format initcap json_extract_path_text
  jsonb_array_length jsonb_extract_path_text jsonb_typeof left length like_escape ln log lower lpad ltrim make_date
  make_interval make_timestamp md5 mod octet_length overlay position power regexp_match regexp_replace regexp_substr
  repeat replace reverse right round rpad rtrim sha256 sign similar_to_escape split_part sqrt starts_with
  string_to_array strpos substr substring timezone to_char to_date to_hex to_number to_timestamp translate trim_scale
  trunc upper`);
var OPERATORS = words(`= <> < <= > >= + - * / % ^ || ~ ~* !~ !~* ~~ ~~* !~~ !~~* -> ->> #> #>> ? ?| ?& @> <@ && & |`);
var PLAIN_NODES = words(`A_ArrayExpr A_Indices BoolExpr BooleanTest CaseExpr CaseWhen CoalesceExpr List MinMaxExpr
  NamedArgExpr NullTest String`);
var RELATIVE_TIME = /(?<![a-z])(now|today|tomorrow|yesterday)(?![a-z])/i;
function namesUsedBy(expressions) {
  const nodes = [];
  for (const text of new Set(expressions)) {
    const parsed = parseExpression(text);
    if ("fault" in parsed) return void 0;
    nodes.push(...nodesOf(parsed.tree));
  }
  if (!nodes.every(isRowOnly)) return void 0;
  const namesBy = (name) => [...new Set(nodes.flatMap((node) => name(node) ?? []))];
  return {
    columns: namesBy(columnName),
    timeColumns: namesBy((node) => {
      const operand = castToTime(node);
      return operand && columnName(operand);
    }),
    builtIns: namesBy(builtInOf)
  };
}
function isRowOnly(node) {
  if ("ColumnRef" in node) return columnName(node) !== void 0;
  if ("A_Const" in node) return !RELATIVE_TIME.test(node.A_Const.sval?.sval ?? "");
  if ("A_Indirection" in node) return (node.A_Indirection.indirection ?? []).every((step) => "A_Indices" in step);
  if ("FuncCall" in node) return !node.FuncCall.over && FUNCTIONS.has(builtInName(node.FuncCall));
  if ("A_Expr" in node) {
    return node.A_Expr.name?.length === 1 && (OPERATORS.has(builtInOf(node)) || /BETWEEN/.test(node.A_Expr.kind ?? ""));
  }
  if (!("TypeCast" in node)) return PLAIN_NODES.has(Object.keys(node)[0]);
  const schema = lastName(node.TypeCast.typeName?.names?.slice(0, -1)) ?? "pg_catalog";
  const operand = castToTime(node);
  const isNoText = !operand || "A_Const" in operand || "ColumnRef" in operand;
  return schema === "pg_catalog" && PLAIN_TYPES.has(builtInOf(node) ?? "") && isNoText;
}
function castToTime(node) {
  return "TypeCast" in node && TIME_TYPES.has(builtInOf(node)) ? node.TypeCast.arg : void 0;
}
function builtInOf(node) {
  if ("FuncCall" in node) return lastName(node.FuncCall.funcname);
  if ("A_Expr" in node) return lastName(node.A_Expr.name);
  return "TypeCast" in node ? lastName(node.TypeCast.typeName?.names) : void 0;
}

// src/load/read/table-versions.ts
function* readTableVersions(entries) {
  const candidates = entries.flatMap(
    ({ plan, sources }) => sources.flatMap((source) => {
      const names = readsRowsAlone(plan, source) && namesUsedBy(expressionsOf(source.table));
      return names ? [{ plan, source, names }] : [];
    })
  );
  const versions = /* @__PURE__ */ new Map();
  for (const [profile, ofDatabase] of groupBy(candidates, ({ source }) => source.table.profile)) {
    const { server, tables, ...snapshot } = yield* queryRow(describeStorage(ofDatabase), profile);
    for (const [index, { plan, source }] of ofDatabase.entries()) {
      if (!server || !tables[index]) continue;
      const reading = [source.key, ...carriedTerms(source).map(({ converted }) => converted)].map(String);
      const parts = [server, tables[index], reading, source.isKeyUnique, plan.state.erasedAtCount];
      versions.set(source, { ...snapshot, digest: digest(parts) });
    }
  }
  return versions;
}
function readsRowsAlone(plan, { table }) {
  const { run, entity } = plan;
  const named2 = [entity.id, ...table.links.map(({ layout }) => layout.target)].map((id) => knownEntity(run, id));
  return allows(run, "changed-rows") && !table.defined.watermark && !table.defined.files && !storedKeyOf(plan, table) && !named2.some((known) => hasAliases(known.entity) || wasErasedUnderOtherKeys(known));
}
function expressionsOf({ defined, feeds, links }) {
  const { key, where, tieBreaker, validTo, deletedWhen } = defined;
  const ofFeeds = feeds.flatMap((feed) => [feed.policy.clock, feed.where, ...feed.values.map((one) => one.expression)]);
  const all = [...key.parts, where, tieBreaker, validTo, deletedWhen, ...ofFeeds];
  return [...all, ...links.map(({ target }) => target)].filter((text) => text !== void 0);
}
function describeStorage(candidates) {
  const tables = candidates.map(({ source, names }, position) => {
    const name = literal(String(identifier(...source.table.defined.name)));
    return sql`(${position}, ${name}::regclass::oid, ${nameList(names.columns)}, ${nameList(names.timeColumns)})`;
  });
  const builtIns = nameList(new Set(candidates.flatMap(({ names }) => names.builtIns)));
  return sql`
    SELECT pg_snapshot_xmin(snapshot)::text AS xmin, pg_snapshot_xmax(snapshot)::text AS xmax,
      CASE WHEN NOT (${mayMislead(builtIns)}) THEN ${SERVER} END AS server,
      ARRAY(
        SELECT (${storageOf()}) FROM (VALUES
          ${join(tables, ",\n")}
        ) mapped (position, root, columns, time_columns) ORDER BY position
      ) AS tables
    FROM pg_current_snapshot() snapshot`;
}
function nameList(names) {
  return sql`ARRAY[${join([...names].map(literal))}]::name[]`;
}
var SERVER = sql`
  concat_ws(' ', pg_postmaster_start_time(), pg_stat_get_bgwriter_stat_reset_time(), current_setting('lc_monetary'),
    (SELECT oid FROM pg_catalog.pg_database WHERE datname = current_database()))`;
var isUsers = (oid) => sql`${oid} >= 16384`;
function mayMislead(names) {
  const takesPlainValues = (types) => sql`NOT EXISTS (SELECT FROM pg_catalog.pg_type t WHERE t.oid = ANY (${types}) AND ${isUsers(sql`t.oid`)} AND typtype = 'b')`;
  return sql`
    EXISTS (SELECT FROM pg_catalog.pg_extension WHERE extname IN ('citus', 'timescaledb'))
    OR EXISTS (SELECT FROM pg_catalog.pg_cast WHERE ${isUsers(sql`oid`)} AND NOT (${isUsers(sql`castsource`)} OR ${isUsers(sql`casttarget`)}))
    OR EXISTS (SELECT FROM pg_catalog.pg_type WHERE typname = ANY (${names}) AND ${isUsers(sql`oid`)} AND pg_type_is_visible(oid))
    OR EXISTS (
      SELECT FROM pg_catalog.pg_proc WHERE proname = ANY (${names}) AND ${isUsers(sql`oid`)} AND pg_function_is_visible(oid)
        AND (pronargdefaults > 0 OR ${takesPlainValues(sql`proargtypes`)}))
    OR EXISTS (
      SELECT FROM pg_catalog.pg_operator WHERE oprname = ANY (${names} || '{=,<,>,<=,>=}') AND ${isUsers(sql`oid`)}
        AND pg_operator_is_visible(oid) AND ${takesPlainValues(sql`ARRAY[oprleft, oprright]`)})`;
}
function storageOf() {
  const isPlainColumn = sql`
    coalesce(element.typname, t.typname) = ANY (${nameList(PLAIN_TYPES)}) AND NOT ${isUsers(sql`t.oid`)}
      AND attgenerated <> 'v' AND (attname <> ALL (time_columns) OR t.typcategory = 'D') AND ${isSuperseded(sql`a`)} IS NOT TRUE`;
  return sql`
    WITH RECURSIVE family (member) AS (
      SELECT root UNION SELECT inhrelid FROM family JOIN pg_catalog.pg_inherits ON inhparent = member
    )
    SELECT string_agg(concat_ws(' ', member, relfilenode, layout), ';' ORDER BY member)
    FROM family, LATERAL (SELECT relkind, relam, relfilenode FROM pg_catalog.pg_class WHERE oid = member OFFSET 0) c, LATERAL (
      SELECT count(*) FILTER (WHERE ${isPlainColumn}) AS plain,
        string_agg(concat_ws(' ', attnum, quote_ident(attname), atttypid, atttypmod, attcollation), ',' ORDER BY attnum) AS layout
      FROM pg_catalog.pg_attribute a,
        LATERAL (SELECT oid, typname, typcategory, typelem FROM pg_catalog.pg_type WHERE oid = atttypid OFFSET 0) t
        LEFT JOIN LATERAL (SELECT typname FROM pg_catalog.pg_type WHERE oid = t.typelem AND t.typcategory = 'A' OFFSET 0) element ON true
      WHERE attrelid = member AND attname = ANY (columns) AND attnum > 0
    ) columns
    HAVING has_table_privilege(root, 'SELECT') AND NOT row_security_active(root) AND bool_and(
      relkind IN ('r', 'p', 'm') AND relam IN (0, (SELECT oid FROM pg_catalog.pg_am WHERE amname = 'heap'))
      AND plain = cardinality(mapped.columns)
      AND NOT EXISTS (SELECT FROM pg_catalog.pg_inherits WHERE inhrelid = member AND inhdetachpending))`;
}

// src/load/read/unique-keys.ts
init_define_navigator();
function* findUniqueKeys(tables) {
  const unique = /* @__PURE__ */ new Set();
  const candidates = tables.filter((table) => !table.staged && keyColumns(table).length > 0);
  for (const [profile, ofDatabase] of groupBy(candidates, (table) => table.profile)) {
    const { rows } = yield* query(thoseIndexed(ofDatabase), profile);
    for (const { position } of rows) unique.add(ofDatabase[position]);
  }
  return unique;
}
function keyColumns({ defined: { key } }) {
  return key.parts.slice(0, key.kind === "identifiers" ? 1 : void 0).flatMap((part) => bareColumn(part) ?? []);
}
function thoseIndexed(tables) {
  const rows = tables.map((table, position) => {
    const { name, key } = table.defined;
    const columns = sql`ARRAY[${join(keyColumns(table).map(literal))}]::name[]`;
    return sql`(${position}, ${literal(String(identifier(...name)))}::regclass::oid, ${columns}, ${flag(key.kind === "identifiers")})`;
  });
  return sql`
    SELECT position FROM (VALUES
      ${join(rows, ",\n")}
    ) mapped (position, relation, columns, needs_not_null)
    WHERE EXISTS (
      SELECT FROM pg_catalog.pg_index i JOIN pg_catalog.pg_class c ON c.oid = i.indrelid
      WHERE c.oid = relation AND (c.relkind = 'p' OR NOT c.relhassubclass)
        AND i.indisunique AND i.indisvalid AND i.indpred IS NULL
        AND i.indkey::smallint[] <@ ARRAY(
          SELECT attnum FROM pg_catalog.pg_attribute
          WHERE attrelid = relation AND attname = ANY (columns) AND (attnotnull OR NOT needs_not_null))
      OFFSET 0)`;
}

// src/load/read/sources.ts
function* describeAll(plans, open, failures) {
  const entries = [];
  for (const [index, plan] of plans.entries()) {
    const sources = [];
    for (const table of plan.mapped.filter(({ profile }) => open.has(profile))) {
      const source = yield* failures.of(table.entity, [table], naming(table, describeTable(plan, table)));
      if (source) sources.push(source);
    }
    entries.push({ plan, sources, progress: { entity: plan.entity.id, position: index + 1, entities: plans.length } });
  }
  failures.report();
  const asked = entries.flatMap(({ plan, sources }) => allows(plan.run, "unique-key") ? sources : []);
  const unique = yield* findUniqueKeys(asked.map(({ table }) => table));
  const keyed = withEachSource(entries, (source) => ({ isKeyUnique: unique.has(source.table) }));
  const versions = yield* readTableVersions(keyed);
  return withEachSource(keyed, (source) => ({ version: versions.get(source) }));
}
function withEachSource(entries, more) {
  return entries.map((entry) => ({ ...entry, sources: entry.sources.map((one) => ({ ...one, ...more(one) })) }));
}
function* forEachEntity(entries, findsAll, step) {
  const [results, failures] = [[], new Failures(entries[0]?.plan.run.options.keepGoing)];
  for (const entry of entries) {
    if (findsAll) yield* moveStart();
    const result = yield* failures.of(entry.plan.entity.id, entry.plan.mapped, step(entry));
    if (result !== void 0) results.push(result);
    else if (!findsAll) break;
  }
  failures.report();
  return results;
}
function* openAll(described, open, findsAll) {
  const opened = yield* forEachEntity(described, findsAll, (entry) => withKeys(entry, open));
  const keyed = new Map(opened.map((entry) => [entry.plan.entity.id, entry]));
  const entities = new Map(described[0]?.plan.run.entities);
  for (const [id, { plan }] of keyed) entities.set(id, knownEntity(plan.run, id));
  return yield* forEachEntity(opened, findsAll, function* (entry) {
    const run = { ...entry.plan.run, entities };
    const plan = { ...entry.plan, run };
    const sources = [];
    for (const source of entry.sources) {
      const respelled = yield* blaming(
        source,
        respellTargets(plan, source, (id) => keyed.get(id)?.sources ?? [])
      );
      sources.push(yield* blaming(respelled, findRivals(run, respelled)));
    }
    return { ...entry, plan, sources };
  });
}
function* withKeys({ plan, progress, sources: described }, open) {
  const sources = [];
  yield { kind: "progress", ...progress };
  for (const table of described) {
    const opened = yield* openSource(plan, table, open.get(table.table.profile) ?? { ids: [], oldest: null });
    const source = yield* blaming(opened, respellKeys(plan, opened, sources));
    yield* blaming(source, carryBarsOver(plan, source));
    sources.push(source);
  }
  return { progress, ...hasAliases(plan.entity) ? yield* resolveIdentifiers(plan, sources) : { plan, sources } };
}

// src/load/tests/links.ts
init_define_navigator();
function* testLinks(loaded, relationships) {
  const run = loaded[0]?.plan.run;
  if (!run) return [];
  const byId = new Map(loaded.map((one) => [one.plan.entity.id, one]));
  const testsOf = new Map(relationships.map(({ id, tests }) => [id, tests]));
  const [found, failures] = [[], new Failures()];
  for (const relationship of live(run.layout.relationships)) {
    const [source, target] = [byId.get(relationship.source), byId.get(relationship.target)];
    const [{ id }, tests] = [relationship, testsOf.get(relationship.id)];
    if (!(source?.outcome.hasRelinked || mayLackTargets(target) || source && tests)) continue;
    const dangling = danglingLinks(run.schemas, relationship);
    const { links } = onlyRow(
      yield* byNarrowScan(sql`SELECT count(*)::integer AS links FROM ${dangling}`)
    );
    if (links === 0) continue;
    const entity = source ? relationship.source : relationship.target;
    found.push({ entity, relationship: id, links, isTested: tests !== void 0 });
    if (!tests?.some(({ severity }) => !severity)) continue;
    const error = refusalFor({
      place: { kind: "relationship", id },
      message: `${id} would fail its target_exists test for ${counted(links, "link")}`,
      help: `Add the missing rows of ${relationship.target}, correct the links of ${relationship.source}, or give the test severity: warn.`,
      keys: yield* readSample(sql`SELECT key FROM ${dangling}`)
    });
    const isTargets = !source?.outcome.hasRelinked && mayLackTargets(target);
    failures.add({ kind: "entity", id: isTargets ? relationship.target : entity, error });
  }
  failures.report();
  return found;
}
function mayLackTargets(target) {
  if (!target?.outcome.hasChanged) return false;
  const { stored, run } = target.plan;
  const hasDueEnds = stored.state.nextEnd !== void 0 && stored.state.nextEnd <= run.time;
  return target.outcome.closed > 0 || hasDueEnds || !stored.hasRows || target.plan.outdated.timelines;
}

// src/load/run.ts
function* loadAll(request) {
  const { blueprint, schemas, options, unloaded } = request;
  const { definition } = blueprint;
  const leftOut = (kind) => unloaded.filter((one) => one.kind === kind).map(({ id }) => id);
  const tables = new Map(
    chooseEntities(definition, options).filter(({ id }) => !leftOut("entity").includes(id)).map((entity) => [entity.id, mapTables(blueprint, entity, request.profile)])
  );
  const unreadable = new Failures(options.keepGoing);
  const findsAll = unloaded.length > 0;
  const open = yield* takeSnapshots(request, [...tables.values()].flat(), unreadable);
  const profiles = [...open.keys()];
  function* load() {
    const described = yield* describeAll((yield* planRun(request, tables)).map(withRestatements), open, unreadable);
    const checked = [];
    for (const profile of profiles) checked.push(yield* requireWhole(profile));
    const opened = yield* openAll(described, open, findsAll);
    const loaded = yield* forEachEntity(
      opened,
      findsAll,
      ({ plan, sources, progress }) => loadEntity(plan, sources, progress)
    );
    const dangling = yield* testLinks(loaded, definition.relationships);
    const changed = loaded.filter(hasNewRows).map(({ plan }) => plan.entity.id);
    const marts = definition.marts && (yield* refreshMarts({
      definition: withChosenMarts(definition, options),
      schemas,
      changed,
      load: { options, held: leftOut("mart") }
    }));
    for (const [index, profile] of profiles.entries()) yield* requireWhole(profile, checked[index]);
    const bookmarks = Object.assign({ ...request.bookmarks }, ...loaded.map((one) => one.bookmarks));
    return { entities: loaded.map((one) => summarize(one, dangling)), marts, bookmarks };
  }
  return yield* request.isLastAttempt ? load() : retryingFailures(profiles, load());
}
function summarize({ plan, tables, outcome, broken: ofAttributes }, all) {
  const dangling = all.filter(({ entity }) => entity === plan.entity.id);
  const ofLinks = dangling.filter(({ isTested }) => isTested);
  const broken = [
    ...ofAttributes,
    ...ofLinks.map(({ relationship, links }) => ({ subject: relationship, test: "target_exists test", rows: links }))
  ];
  const restated = (plan.restated ?? []).map(({ label }) => label);
  return {
    entity: plan.entity.id,
    tables,
    rowsWritten: outcome.rowsWritten,
    dangling: dangling.map(({ relationship, links }) => ({ relationship, links })),
    paths: outcome.paths,
    ...broken.length > 0 && { broken },
    ...restated.length > 0 && { restated }
  };
}

// src/postgres/load-attempts.ts
init_define_navigator();
import { setTimeout as sleep } from "node:timers/promises";
var MAX_REPLACEMENTS = 10;
var MAX_DOUBTED_FAILURES = 3;
var MAX_WAIT_MINUTES = 60;
var LONGEST_PAUSE_MS = 1e3;
async function inAttempts(load, onRetry) {
  const restarts = [];
  let waitingSince;
  for (; ; ) {
    const isLastAttempt = restarts.filter(({ relations }) => relations.length === 0).length >= MAX_DOUBTED_FAILURES;
    try {
      return await load({ replaced: restarts.flatMap(({ relations }) => relations), isLastAttempt });
    } catch (error) {
      if (error instanceof SourceReplaced) {
        const names = error.relations.map(({ name }) => name.join(".")).join(", ") || "A table";
        if (restarts.push(error) > MAX_REPLACEMENTS) {
          throw new Refusal(`${names} was replaced during each of ${restarts.length} attempts to load`, {
            help: "Load when the job that fills it is not running."
          });
        }
        onRetry?.(`${names} was replaced during the load, which starts again.`);
      } else if (error instanceof SourceBusy || error instanceof ServerError && error.wasBlocked) {
        const table = error instanceof SourceBusy && error.table || "a table";
        if (waitingSince === void 0)
          onRetry?.(`Waiting for another session to let go of ${table}, or of what it reads.`);
        waitingSince ??= performance.now();
        const waited = performance.now() - waitingSince;
        if (waited > MAX_WAIT_MINUTES * 6e4) {
          const refusal = new Refusal(
            `Another session has kept ${table}, or what it reads, locked for ${MAX_WAIT_MINUTES} minutes`,
            {
              help: "End that session or wait for it, and load again."
            }
          );
          const id = error instanceof SourceBusy ? error.entity : void 0;
          throw id === void 0 ? refusal : new LoadFailure([{ kind: "entity", id, error: refusal }]);
        }
        await sleep(Math.min(waited / 10, LONGEST_PAUSE_MS));
      } else {
        throw error;
      }
    }
  }
}

// src/postgres/load.ts
async function runLoad(target, options = {}) {
  try {
    return await loadAndLog(target, options);
  } catch (error) {
    if (error instanceof Refusal && options.locate) await addSpans(error, options.locate);
    throw error;
  }
}
async function loadAndLog(target, options) {
  const { database, schemas, profile } = target;
  const { dryRun = false } = options;
  const began = performance.now();
  const expected = await readExpected(target, options);
  const { migration, blueprint } = expected;
  const chosen = chooseEntities(blueprint.definition, options).map(({ id }) => id);
  await ensureReplicaIdentities(target);
  const run = dryRun ? "0" : await startRun(target, migration.name);
  async function load(attempt2, failures2) {
    const hasMarks = blueprint.definition.entities.some(({ tables }) => tables.some(({ watermark }) => watermark));
    const openBefore = hasMarks ? onlyRow(await database.query(OPEN_TRANSACTIONS)) : void 0;
    return transaction(database, { isolation: "repeatable read", discard: dryRun }, async () => {
      await takeTurn(target);
      await perform(target, beforeSnapshot(attempt2.replaced));
      const { lastHash, hasMended } = await readStanding(target);
      const deployed = lastHash === migration.hash ? expected : await readExpected(target, options);
      await options.underLock?.();
      const mayMend = hasMended || deployed.blueprint.layout.entities.some(({ mends }) => mends);
      const mended = mayMend ? await (await import("./mend-S7GQPTXG.js")).settleMends(target, deployed, options) : void 0;
      const time = await takeLoadTime(target, deployed.blueprint.layout, {
        given: options.loadTime,
        after: mended?.loadTime
      });
      const request = { ...attempt2, blueprint: deployed.blueprint, schemas, profile, run, time, options, openBefore };
      const left = await readBookmarks(target);
      const unloaded = leftAsTheyWere(deployed.blueprint.definition, chosen, failures2);
      const { entities, marts, bookmarks } = await perform(
        target,
        loadAll({ ...request, unloaded, bookmarks: left }),
        options
      );
      const summary2 = {
        run,
        loadTime: time,
        dryRun,
        seconds: Math.round(performance.now() - began) / 1e3,
        rowsRead: totalOf(
          entities.flatMap(({ tables }) => tables),
          "rowsRead"
        ),
        rowsWritten: entities.reduce((sum, { rowsWritten }) => sum + rowsWritten, 0),
        entities,
        ...marts && { marts },
        ...unloaded.length > 0 && { unloaded }
      };
      const error = failures2.length > 0 ? loggable(new LoadFailure(failures2)) : void 0;
      await logSuccess(target, deployed.migration.name, summary2, bookmarks, error);
      return { summary: summary2, definition: deployed.blueprint.definition };
    });
  }
  function isHopeless(failures2) {
    const left = leftAsTheyWere(blueprint.definition, chosen, failures2).filter(({ kind }) => kind === "entity");
    return !options.keepGoing || chosen.every((id) => left.some((one) => one.id === id));
  }
  async function fail(error) {
    if (!dryRun && !(error instanceof ServerError && error.code === COMMIT_OUTCOME_UNKNOWN)) {
      const failures2 = error instanceof LoadFailure ? error.failures : [];
      await logFailure(target, run, loggable(error), allLeft(chosen, failures2)).catch(() => {
      });
    }
    throw await explainLocks(target, blueprint.definition, error);
  }
  const { result, failures } = await keepingGoing(
    (failed) => inAttempts((attempt2) => load(attempt2, failed), options.onRetry),
    isHopeless,
    options.onRetry
  ).catch(fail);
  const { summary, definition } = result;
  const errors = [...failures.map(({ error }) => error), ...staleSources(summary, definition)];
  if (options.exports && !dryRun && definition.marts?.some((mart) => mart.export)) {
    const written = await (await import("./exports-VOX7D5BA.js")).writeExports(target, definition);
    const error = written.errors.length > 0 ? loggable(Refusal.ofAll(written.errors)) : void 0;
    await logExports(target, run, written.exports, error).catch(() => {
    });
    return conclude({ ...summary, exports: written.exports }, [...errors, ...written.errors]);
  }
  return conclude(summary, errors);
}
function conclude(summary, errors) {
  if (errors.length > 0) throw new IncompleteLoad(summary, errors);
  return summary;
}
async function readExpected(target, { expected }) {
  const deployed = await requireDeployed(target);
  if (!expected || sameDefinition(expected, deployed.blueprint.definition)) return deployed;
  throw new Refusal(`The project's files differ from what is deployed (${deployed.migration.name})`, {
    help: "Run `dmdl deploy` first, or `dmdl execute --deployed` to load the definition that the warehouse holds."
  });
}
async function readStanding({ database, schemas }) {
  const answer = await database.query(sql`
    SELECT (SELECT hash FROM ${metadataObject(schemas, "migrations")} ORDER BY number DESC LIMIT 1) AS "lastHash",
      EXISTS (
        SELECT FROM (SELECT DISTINCT entity_key FROM ${metadataObject(schemas, "shapes")}) e, LATERAL (
          SELECT state FROM ${metadataObject(schemas, "load_states")} s WHERE s.entity_key = e.entity_key ORDER BY ver DESC LIMIT 1
        ) s WHERE state ? 'mends') AS "hasMended"`);
  return onlyRow(answer);
}
function loggable(error) {
  if (error instanceof ServerError) return error.publicMessage;
  if (!(error instanceof Refusal)) return "Internal error";
  return [error, ...error.details.others ?? []].map(({ message }) => message).join("\n");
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
  IncompleteLoad,
  runLoad
};
