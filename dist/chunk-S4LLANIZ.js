import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  asValue,
  describeRepair,
  storedResult
} from "./chunk-HE7CJ6P7.js";
import {
  EACH_INSTANT,
  END_SLOT,
  IS_LOAD,
  IS_MARK,
  NEEDS,
  STALE_LINKS,
  STALE_TIMELINES,
  StatementFailure,
  acrossKeys,
  afterAmending,
  aliasTable,
  aliasesLostAt,
  aliasesOf,
  anyVer,
  assigned,
  bare,
  byIndex,
  byKey,
  byKeyRow,
  byNarrowScan,
  byScan,
  combine,
  copyAliases,
  countOf,
  createWorkTables,
  cte,
  deriveStale,
  ensureIndexes,
  ensureReplicaIdentities,
  gainedAliasesOf,
  gatherRows,
  inRow,
  insertAliases,
  instancesNamed,
  isClosing,
  isIn,
  isLoss,
  isNothing,
  isOfTable,
  isPast,
  isPeriod,
  isSameSource,
  keepsAliases,
  keepsPeriods,
  knownEntity,
  lastLoadOf,
  live,
  liveObservations,
  logSuccess,
  lostAliasesOf,
  mapTables,
  mendedSince,
  mergedIdentifiers,
  named,
  newestObservations,
  observationColumns,
  onlyRow,
  outgoingOf,
  perform,
  periodColumns,
  planEntity,
  planRun,
  prefixed,
  query,
  queryRow,
  readDeployed,
  readStored,
  refill,
  requireDeployed,
  sameIn,
  saveAliases,
  saveState,
  setAside,
  spreadRows,
  startRun,
  tableStateOf,
  takeLoadTime,
  takeTurn,
  timesOfRuns,
  transaction,
  waitingForLocks,
  wantedFor,
  withCtes,
  withShapesBefore,
  withSlots,
  withoutMarks
} from "./chunk-VFSKRRV7.js";
import {
  didYouMean
} from "./chunk-CG5OHJHY.js";
import {
  metadataObject
} from "./chunk-6I7CVRPZ.js";
import {
  Refusal
} from "./chunk-M4AH3HLL.js";
import {
  identifier,
  join,
  literal,
  nothing,
  sql,
  textArray,
  timestamp,
  timestamps,
  when
} from "./chunk-VFHDIKCF.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/postgres/mend.ts
init_define_navigator();

// src/load/mend/run.ts
init_define_navigator();

// src/load/mend/identity.ts
init_define_navigator();

// src/load/store/amend.ts
init_define_navigator();

// src/load/store/amend-observations.ts
init_define_navigator();

// src/load/store/amendment.ts
init_define_navigator();
var AMENDED = sql`pg_temp.dmdl_amended`;
var AMENDED_KEYS = sql`SELECT key FROM ${AMENDED} WHERE key = owner`;
var asLoaded = prefixed("loaded");
function retractingMarks(window) {
  return sql`jsonb_agg(jsonb_build_array(eff, ver, ${nextMerge(sql`ver`)})) FILTER (WHERE ${IS_MARK} AND eff < ver) OVER ${window} AS marks`;
}
function nextMerge(after) {
  return sql`(SELECT min(time) FROM unnest(merges) time WHERE time > ${after})`;
}
function retractedFor(since) {
  const at = sql`(mark ->> 1)::timestamp`;
  return sql`
    CASE WHEN marks IS NULL THEN '{}' ELSE ARRAY(
      SELECT (mark ->> 0)::timestamp FROM jsonb_array_elements(marks) mark
      WHERE (${at} >= ${since}) IS NOT FALSE AND (mark ->> 2)::timestamp IS NOT DISTINCT FROM ${nextMerge(at)}
    ) END`;
}
function judged(rows, { withdraws, copies }) {
  return sql`
    SELECT *, (${copies}) IS TRUE AS is_copied FROM (
      SELECT *, CASE WHEN replaced IS NULL THEN (${withdraws}) IS TRUE ELSE false END AS is_withdrawn FROM (
        ${rows}
      ) i
    ) i`;
}
function changed({ changes = {} }) {
  return (column) => changes[column] ?? bare(column);
}

// src/load/store/amend-observations.ts
var sharedColumns = ({ observedSlots }) => ["feed", "shape", "rank", ...observedSlots];
function storedRows(plan, { recall }) {
  const columns = withSlots(nothing, ["eff", "ver", "repeat_effs", "repeat_vers", ...sharedColumns(plan)]);
  const recalled = sql`merges, min(merges[cardinality(merges)]) OVER of_key AS merged, ${retractingMarks(sql`of_key`)}`;
  return sql`
    SELECT k.owner AS key, k.key = k.owner AS is_own, o.*,
      bool_or(${IS_MARK} AND ver = ${plan.run.now}) OVER of_key AS is_set_aside
      ${when(recall, sql`, ${recalled}`)}
    FROM (SELECT * FROM ${AMENDED} ORDER BY owner COLLATE "C") k CROSS JOIN LATERAL (
      SELECT ctid AS location, true AS in_newest, NULL::timestamp AS replaced, ${columns}
      FROM ${newestObservations(plan)} o WHERE key = k.key AND k.key = k.owner
      UNION ALL
      SELECT ctid, false, replaced, ${columns} FROM ${plan.tables.earlier}
      WHERE key = k.key ${when(!recall, sql`AND (replaced IS NULL OR ${IS_MARK})`)}
      OFFSET 0
    ) o
    WINDOW of_key AS (PARTITION BY k.owner COLLATE "C")`;
}
function storedInstants(plan, { recall, retracted = nothing }) {
  const recalled = sql`is_own, merged, ${join([retractedFor(sql`replaced`), retracted], " || ")} AS retracted`;
  const fixed = join([sql`location, in_newest, replaced, key`, when(recall, recalled), EACH_INSTANT]);
  const versions = sql`
    PARTITION BY key COLLATE "C", feed, shape, eff, ver
    ORDER BY greatest(coalesce(replaced, 'infinity'), merged), NOT is_own, replaced`;
  const first = named((slot) => sql`first_value(${bare(slot)}) OVER (${versions})`, asLoaded);
  return sql`
    SELECT ${withSlots(sql`*`, recall?.repairedSlots ?? [], first)} FROM (
      SELECT ${withSlots(fixed, sharedColumns(plan))} FROM stored o WHERE NOT ${IS_MARK}
    ) i`;
}
function movingInstants(plan, { observations: edit }) {
  const columns = ["location", "in_newest", "eff", "ver", "key", ...sharedColumns(plan)];
  return sql`
    SELECT * FROM (
      SELECT *, bool_or(is_withdrawn) OVER of_row OR in_newest <> bool_or(is_last) OVER of_row AS leaves FROM (
        SELECT *, NOT is_withdrawn AND row_number() OVER by_age = 1 AS is_last FROM (
          SELECT ${withSlots(sql`is_withdrawn, false AS is_copy`, columns)} FROM judged WHERE replaced IS NULL
          UNION ALL
          SELECT ${withSlots(sql`false, true`, columns, changed(edit))} FROM judged WHERE is_copied
        ) i WINDOW by_age AS (PARTITION BY key COLLATE "C", feed ORDER BY is_withdrawn, eff DESC, ver DESC, shape DESC)
      ) i WINDOW of_row AS (PARTITION BY key COLLATE "C", feed, is_copy, in_newest, location)
    ) i WHERE is_copy OR leaves`;
}
function arrivingRows(plan) {
  const regrouped = {
    eff: sql`max(eff)`,
    ver: sql`max(ver)`,
    repeat_effs: sql`nullif(trim_array(array_agg(eff ORDER BY eff), 1), '{}')`,
    repeat_vers: sql`nullif(trim_array(array_agg(ver ORDER BY eff), 1), '{}')`
  };
  const columns = observationColumns(
    plan,
    named((column) => regrouped[column] ?? bare(column))
  );
  return sql`
    SELECT bool_or(is_last) AS is_newest, ${columns} FROM moving WHERE NOT is_withdrawn
    GROUP BY ${withSlots(sql`location, in_newest, key`, sharedColumns(plan))}`;
}
function amendObservations(plan, amendment) {
  const { newest, earlier } = plan.tables;
  const columns = observationColumns(plan);
  const fresh = sql`${AMENDED_KEYS} EXCEPT SELECT key FROM stored WHERE is_set_aside`;
  const standing = sql`stored WHERE replaced IS NULL AND is_own AND NOT is_set_aside`;
  const succession = sql`
    SELECT l.location, a.* FROM (SELECT DISTINCT location, key, feed FROM moving WHERE in_newest AND NOT is_copy) l
    FULL JOIN (SELECT * FROM arriving WHERE is_newest) a ON a.key = l.key AND a.feed = l.feed
    ORDER BY l.location`;
  const overwrite = sql`
    UPDATE ${newest} o SET follows_sweeps = NULL, ${observationColumns(plan, assigned(inRow(sql`s`)))}
    FROM succession s WHERE o.ctid = s.location AND s.is_newest`;
  const remove = (table, rows) => sql`DELETE FROM ${table} WHERE ctid = ANY (ARRAY(SELECT location FROM ${rows}))`;
  const insert = (table, rows) => sql`INSERT INTO ${table} (${columns}) SELECT ${columns} FROM ${rows}`;
  const touched = sql`SELECT key, min(eff) FROM moving WHERE is_withdrawn OR is_copy GROUP BY key`;
  return withCtes(
    [
      cte(sql`stored`, storedRows(plan, amendment), true),
      ...setAside(plan, fresh, standing, amendment.retracted),
      cte(sql`judged`, judged(storedInstants(plan, amendment), amendment.observations), true),
      cte(sql`moving`, movingInstants(plan, amendment), true),
      cte(sql`arriving`, arrivingRows(plan), true),
      cte(sql`succession`, succession, true),
      cte(sql`overwritten`, overwrite),
      cte(sql`out_of_newest`, remove(newest, sql`succession WHERE is_newest IS NULL`)),
      cte(sql`into_newest`, insert(newest, sql`succession WHERE location IS NULL`)),
      cte(sql`out_of_earlier`, remove(earlier, sql`moving WHERE NOT in_newest AND NOT is_copy`)),
      cte(sql`into_earlier`, insert(earlier, sql`arriving WHERE NOT is_newest`)),
      cte(sql`stale`, sql`INSERT INTO ${STALE_TIMELINES} ${touched} RETURNING key`),
      when(plan.relationships.length > 0, cte(sql`relinked`, sql`INSERT INTO ${STALE_LINKS} TABLE stale`))
    ],
    sql`SELECT ${countOf(sql`moving WHERE is_withdrawn`)} AS withdrawn, ${countOf(sql`moving WHERE is_copy`)} AS added`
  );
}

// src/load/store/amend.ts
function together(...all) {
  const total = (count) => all.reduce((sum, one) => sum + one[count], 0);
  return { ...combine(...all), withdrawn: total("withdrawn"), added: total("added") };
}
function* amend(plan, amendment) {
  const { keys, recall, periods } = amendment;
  const columns = sql`key varchar, owner varchar, merges timestamp[]`;
  if ((yield* byScan(refill(AMENDED, columns, withMerged(keys, recall?.merges)))).rowCount === 0) return together();
  yield* ensureIndexes(plan, "rows");
  const run = function* (statement) {
    return onlyRow(yield* byIndex(statement));
  };
  const values = yield* run(amendObservations(plan, amendment));
  const hasPeriods = periods && keepsPeriods(plan.run.layout, plan.layout);
  const links = hasPeriods ? yield* run(editPeriods(plan, periods, recall)) : together();
  const hasChanged = ({ withdrawn, added }) => withdrawn + added > 0;
  const all = together(values, links);
  return { ...all, hasStaleTimelines: hasChanged(values), hasStaleLinks: hasChanged(all) };
}
function withMerged(keys, merges) {
  if (!merges) return sql`SELECT key, key, NULL::timestamp[] FROM (SELECT DISTINCT key FROM (${keys}) k) k`;
  return sql`
    WITH merges AS MATERIALIZED (${merges}),
    owners AS MATERIALIZED (SELECT DISTINCT coalesce(owner, key) AS owner FROM (${keys}) k LEFT JOIN merges USING (key))
    SELECT owner, owner, NULL FROM owners
    UNION ALL SELECT key, owner, m.merges FROM merges m JOIN owners USING (owner) WHERE key <> owner`;
}
function periodsOfAmended({ tables }, columns, recalls) {
  const select = sql`SELECT ctid AS location, replaced, ${columns}`;
  if (!recalls)
    return sql`${select}, key FROM ${tables.linkPeriods} WHERE key = ANY (ARRAY(${AMENDED_KEYS})) AND replaced IS NULL`;
  return sql`
    SELECT k.owner AS key, ${retractedFor(sql`coalesce(replaced, last_merged)`)} AS retracted, o.* FROM (
      SELECT DISTINCT ON (k.key) k.*, max(merges[1]) OVER of_instance AS last_merged, ${retractingMarks(sql`of_instance`)}
      FROM ${AMENDED} k LEFT JOIN LATERAL (
        SELECT shape, eff, ver FROM ${tables.earlier} WHERE key = k.key AND ${IS_MARK} OFFSET 0
      ) m ON true WINDOW of_instance AS (PARTITION BY owner)
    ) k, LATERAL (
      ${select} FROM ${tables.linkPeriods} WHERE key = k.key OFFSET 0
    ) o`;
}
function editPeriods(plan, edit, recall) {
  const { linkPeriods } = plan.tables;
  const columns = periodColumns(plan.layout);
  const others = withSlots(
    nothing,
    columns.filter((name) => name !== "key")
  );
  return sql`
    WITH judged AS MATERIALIZED (
      ${judged(periodsOfAmended(plan, others, recall !== void 0), edit)}
    ),
    removed AS (
      DELETE FROM ${linkPeriods} WHERE ctid = ANY (ARRAY(SELECT location FROM judged WHERE is_withdrawn))
      RETURNING key
    ),
    copied AS (
      INSERT INTO ${linkPeriods} (${withSlots(nothing, columns)})
      SELECT ${withSlots(nothing, columns, changed(edit))} FROM judged WHERE is_copied
      RETURNING key
    ),
    stale AS (INSERT INTO ${STALE_LINKS} TABLE removed UNION TABLE copied)
    SELECT ${countOf(sql`removed`)} AS withdrawn, ${countOf(sql`copied`)} AS added`;
}

// src/load/mend/move.ts
init_define_navigator();

// src/load/cluster/borrow.ts
init_define_navigator();
function* withKeysTogether(plan, keys, work) {
  const { run, entity, layout, tables } = plan;
  if (!run.topology.isDistributed) return yield* work(plan);
  const borrowed = yield* gatherRows("borrowed", sql`SELECT DISTINCT key::text FROM (${keys}) k`);
  if (knownEntity(run, entity.id).state.mergedAt) {
    yield* query(sql`
      INSERT INTO ${borrowed} SELECT unnest(ARRAY[identifier, owner]) FROM (${mergedIdentifiers(run, entity.id)}) m`);
  }
  const isBorrowed = sql`key IN (SELECT key FROM ${borrowed} OFFSET 0)`;
  const roles = ["newest", "earlier", ...keepsPeriods(run.layout, layout) ? ["linkPeriods"] : []];
  const copies = { ...tables };
  for (const role of roles) {
    copies[role] = yield* gatherRows(role, sql`SELECT * FROM ${tables[role]} WHERE ${isBorrowed}`, identifier("key"));
  }
  yield* query(createWorkTables([]));
  const result = yield* acrossKeys(work({ ...plan, tables: copies }));
  for (const role of roles) {
    yield* query(
      sql`DELETE FROM ${tables[role]} WHERE ${isBorrowed}; INSERT INTO ${tables[role]} TABLE ${copies[role]}`
    );
  }
  for (const [stale, columns] of [
    [STALE_TIMELINES, sql`key, since`],
    [STALE_LINKS, sql`key`]
  ]) {
    const spread = yield* spreadRows(run.schemas, "stale", sql`TABLE ${stale}`, sql`key`);
    yield* byKey(sql`INSERT INTO ${stale} SELECT ${columns} FROM ${spread}`);
  }
  return result;
}

// src/load/mend/merged.ts
init_define_navigator();
function recallOf({ run, entity, state }, repairedSlots) {
  const merges = sql`
    SELECT identifier AS key, owner, merges FROM (${mergedIdentifiers(run, entity.id)}) m WHERE was_key`;
  return { repairedSlots, merges: state.mergedAt && merges };
}
function mappedSet(slot, mapped) {
  const targets = sql`SELECT DISTINCT ${mapped(sql`one`)} COLLATE "C" FROM unnest(${bare(slot)}) one ORDER BY 1`;
  return sql`nullif(ARRAY(${targets}), '{}') COLLATE "default"`;
}
function afterMerges({ run, layout }) {
  const affected = outgoingOf(run.layout, layout).filter(({ target }) => run.entities.get(target)?.state.mergedAt);
  const survivor = (entity) => (name) => sql`coalesce((SELECT jsonb_object_agg(identifier, owner) FROM (${mergedIdentifiers(run, entity)}) m) ->> ${name}, ${name})`;
  const cases = affected.map(({ typeKey, target }) => sql`WHEN ${typeKey} THEN ${survivor(target)(sql`target`)}`);
  return {
    sets: Object.fromEntries(affected.map(({ slot, target }) => [slot, mappedSet(slot, survivor(target))])),
    target: cases.length > 0 ? sql`CASE type_key ${join(cases, "\n")} ELSE target END` : sql`target`
  };
}

// src/load/mend/move.ts
function had({ partition, closes }, isOfName) {
  const last = (kind) => sql`max(eff) FILTER (WHERE ${isOfName} AND ${kind}) OVER (PARTITION BY ${partition} ORDER BY eff)`;
  return sql`${last(sql`NOT (${closes})`)} >= coalesce(${last(closes)}, '-infinity')`;
}
function joined(series, changes) {
  const { partition, isMoved, closes } = series;
  const [stays, moves] = [sql`NOT (${isMoved})`, sql`(${isMoved})`];
  const isVoid = (other) => sql`(${closes} AND ${had({ ...series, partition: series.whole ?? partition }, other)}) IS TRUE`;
  const isTied = sql`bool_or(NOT is_withdrawn) OVER (PARTITION BY ${partition}, eff)`;
  return {
    withdraws: sql`${moves} OR ${isVoid(moves)}`,
    copies: sql`${moves} AND NOT ${isVoid(stays)} AND NOT ${isTied}`,
    changes
  };
}
function joinedLinks(plan, link, isMoved, changes) {
  const partition = sql`type_key, data_key, ${link}, ${isPeriod(plan)}`;
  const rows = joined({ partition, isMoved, closes: isLoss(plan) }, changes);
  const isOnly = sql`row_number() OVER (PARTITION BY ${partition}, eff, ${isMoved} ORDER BY ${isLoss(plan)}, ver DESC) = 1`;
  return { ...rows, copies: sql`is_withdrawn AND ${isPeriod(plan)} OR ${rows.copies} AND ${isOnly}` };
}
function moveInstance(plan, from, into) {
  const tables = plan.shapes.map(({ feed, dataKey }) => sql`WHEN ${feed} THEN ${dataKey}`);
  const whole = sql`CASE feed ${join(tables, "\n")} END`;
  const series = { partition: sql`feed`, whole, isMoved: sql`key = ${from}`, closes: isClosing(sql`shape`) };
  const rows = joined(series, { key: into });
  const next = (kind) => sql`min(eff) FILTER (WHERE key = ${into} AND ${kind}) OVER (PARTITION BY feed ORDER BY eff DESC)`;
  const [nextRow, nextClosing] = [next(sql`NOT ${series.closes}`), next(series.closes)];
  const undated = plan.shapes.filter(({ onLoadClock }) => onLoadClock).map(({ shape }) => shape);
  const closing = plan.mapped.flatMap(({ feeds, feedIds }) => feeds[0].policy.closesVanished ? feedIds : []);
  const wasThere = sql`
    ${isIn(sql`shape`, undated)} AND ${had(series, sql`key = ${into}`)}
    AND (${nextRow} < coalesce(${nextClosing}, 'infinity') OR ${nextClosing} IS NULL AND ${isIn(sql`feed`, closing)})`;
  const amendment = {
    keys: sql`SELECT unnest(ARRAY[${from}, ${into}])::varchar AS key`,
    observations: { ...rows, copies: sql`${rows.copies} AND (${wasThere}) IS NOT TRUE` },
    periods: joinedLinks(plan, sql`target`, series.isMoved, { key: into })
  };
  return withKeysTogether(plan, amendment.keys, (together2) => amend(together2, amendment));
}
function* retarget(source, entity, names, into) {
  const amended = [];
  const survivor = (name) => sql`CASE WHEN ${name} = ANY (${names}) THEN ${into} ELSE ${name} END`;
  for (const { slot, typeKey, target } of outgoingOf(source.run.layout, source.layout)) {
    if (target !== entity) continue;
    const inSet = sql`${bare(slot)} && ${names}`;
    const isTarget = sql`(type_key = ${typeKey} AND target = ANY (${names})) IS TRUE`;
    amended.push(
      yield* amend(source, {
        keys: sql`
          ${liveObservations(source, sql`key`, inSet)}
          UNION ALL SELECT key FROM ${source.tables.linkPeriods} WHERE ${isTarget} AND replaced IS NULL`,
        observations: { withdraws: inSet, copies: sql`is_withdrawn`, changes: { [slot]: mappedSet(slot, survivor) } },
        periods: joinedLinks(source, sql`key, ${survivor(sql`target`)}`, isTarget, { target: into })
      })
    );
  }
  return together(...amended);
}

// src/load/mend/identity.ts
function requireAliases({ run, entity }) {
  if (keepsAliases(run, entity.id)) return;
  throw new Refusal(`${entity.id} has no aliases, because its mapping has no allow_multiple_identifiers`, {
    help: "To make two keys one, correct the source or the key's expression."
  });
}
function* mergeInstances(plan, others, names, finish) {
  const { run, entity, state } = plan;
  requireAliases(plan);
  const [key = "", survivor = ""] = yield* instancesNamed(plan, names);
  if (key === survivor) throw new Refusal(`Both keys already name one ${entity.id}`);
  const [from, into] = [literal(key), literal(survivor)];
  const { aliases } = yield* queryRow(
    sql`SELECT ARRAY(SELECT identifier FROM ${aliasesOf(run, entity.id)} a WHERE owner = ${from} UNION SELECT ${from}) AS aliases`
  );
  const held = sql`
    SELECT identifier, coalesce(eff, ${run.now}) AS eff, data_key FROM unnest(${textArray(aliases)}) given (identifier)
    LEFT JOIN ${aliasesOf(run, entity.id)} a USING (identifier)`;
  const lostAt = sql`SELECT max(eff) FROM ${lostAliasesOf(run, entity.id)} l WHERE l.identifier = h.identifier AND l.owner = ${into}`;
  const gained = sql`(SELECT identifier, ${into} AS owner, greatest(eff, (${lostAt})) AS eff, data_key FROM held h) a`;
  const recorded = yield* query(sql`
    WITH held AS MATERIALIZED (${held}),
    lost AS (${insertAliases(plan, sql`data_key`, "lost", sql`(SELECT *, ${from} AS owner FROM held) a`)})
    ${insertAliases(plan, sql`data_key`, "gained", gained)}`);
  const retargeted = (source) => retarget(source, entity.id, textArray(aliases), into);
  const renamed = { withdrawn: 0, added: 0, rowsWritten: 2 * recorded.rowCount };
  const mergedAt = [...state.mergedAt ?? [], run.time];
  yield* finish({
    plan: { ...plan, state: { ...withoutMarks(state), hasPassedAliases: true, mergedAt } },
    amended: together(renamed, yield* moveInstance(plan, from, into), yield* retargeted(plan))
  });
  for (const source of others) {
    const amended = yield* retargeted(source);
    if (amended.withdrawn > 0) yield* finish({ plan: source, amended });
  }
}
function* releaseAlias(plan, alias) {
  const { run, entity } = plan;
  requireAliases(plan);
  const [key] = yield* instancesNamed(plan, [alias]);
  const held = sql`${aliasesOf(run, entity.id)} a WHERE identifier = ${literal(alias)} AND identifier <> owner`;
  const { rowCount } = yield* query(insertAliases(plan, sql`data_key`, "lost", held));
  if (key === alias || rowCount === 0) {
    throw new Refusal(`That identifier is the key of its ${entity.id}, and only an alias can be released`, {
      help: "`dmdl explain` lists an instance's aliases. Nothing was changed."
    });
  }
  const state = {
    ...withoutMarks(plan.state),
    hasPassedAliases: true,
    releasedAt: [...plan.state.releasedAt ?? [], run.time]
  };
  return { plan: { ...plan, state }, amended: { withdrawn: 0, added: 0, rowsWritten: rowCount } };
}

// src/load/mend/retract-runs.ts
init_define_navigator();

// src/load/mend/retract.ts
init_define_navigator();

// src/load/store/reopen.ts
init_define_navigator();
function* reopenPeriods(plan, isRetracted2) {
  const { tables, run, state } = plan;
  const sources = state.pairSources.map(({ typeKey, dataKey }) => sql`type_key = ${typeKey} AND data_key = ${dataKey}`);
  if (sources.length === 0) return { withdrawn: 0, added: 0 };
  const periods = periodsOfAmended(plan, sql`type_key, data_key, target, eff, eff_to, ended`, true);
  const isAgain = sql`starts AND q.replaced IS NULL AND q.target IS NOT DISTINCT FROM g.target`;
  const next = sql`
    SELECT
      CASE WHEN bool_or(${isAgain}) THEN max(q.eff_to) FILTER (WHERE ${isAgain})
        ELSE greatest(g.eff, coalesce(min(q.eff) FILTER (WHERE starts), at)) END AS eff_to,
      CASE WHEN bool_or(${isAgain}) THEN max(q.ended) FILTER (WHERE ${isAgain}) ELSE at END AS ended
    FROM ${tables.linkPeriods} q, LATERAL (VALUES (q.ver, true), (q.ended, false)) c (at, starts)
    WHERE q.key = g.key AND q.type_key = g.type_key AND q.data_key = g.data_key
      AND coalesce(q.replaced, ${run.now}) = ${run.now} AND at > g.ended AND NOT ${isRetracted2(sql`at`)}
    GROUP BY at ORDER BY at LIMIT 1`;
  const answer = yield* byIndex(sql`
    WITH going_on AS MATERIALIZED (
      SELECT g.location, n.* FROM (
        ${periods}
      ) g LEFT JOIN LATERAL (
        ${next}
      ) n ON true
      WHERE replaced IS NULL AND g.eff_to IS NOT NULL AND ${isRetracted2(sql`g.ended`)} AND (${join(sources, " OR ")})
    ),
    reopened AS (
      UPDATE ${tables.linkPeriods} p SET eff_to = g.eff_to, ended = g.ended FROM going_on g WHERE p.ctid = g.location
      RETURNING key
    ),
    stale AS (INSERT INTO ${STALE_LINKS} TABLE reopened)
    SELECT ${countOf(sql`reopened`)} AS count`);
  const { count } = onlyRow(answer);
  return { withdrawn: count, added: 0, hasStaleLinks: count > 0 };
}
function* withReturnedSources(plan) {
  const { run, layout, state } = plan;
  if (!keepsPeriods(run.layout, layout)) return state.pairSources;
  const standing = periodsOfAmended(plan, sql`type_key, data_key, NOT ${isPeriod(plan)} AS as_rows`, false);
  const { rows } = yield* byIndex(sql`
    SELECT type_key AS "typeKey", data_key AS "dataKey", bool_and(as_rows) AS "asRows" FROM (${standing}) p
    GROUP BY 1, 2 ORDER BY 1, 2`);
  const sources = rows.map(({ asRows, ...source }) => asRows ? { ...source, asRows } : source);
  const returned = sources.filter(
    (one) => !isPast(plan, one) && !state.pairSources.some((old) => isSameSource(old, one))
  );
  return [...state.pairSources, ...returned];
}

// src/load/mend/repair.ts
init_define_navigator();
function* prepare(plan, repair, column) {
  const { run, shapes, layout } = plan;
  const described = yield* blaming(plan, [column], query(describeRepair(repair.using, repair.type)));
  const converted = storedResult(repair.using, described, column.type);
  if (!converted) throw refusal(plan, [column], `does not give ${NEEDS[wantedFor(column.type)]}`);
  const covering = shapes.filter(({ dataKey, covers }) => dataKey === repair.dataKey && covers.includes(column.key));
  const isOfShapes = isIn(
    sql`shape`,
    covering.map(({ shape }) => shape)
  );
  return {
    column,
    times: timestamps(yield* timesOfRuns(run, sql`${IS_LOAD} AND migration = ANY (${textArray(repair.migrations)})`)),
    hasValue: join([isOfShapes, when(layout.keepsEnds, sql`(${bare(END_SLOT)} <= eff) IS NOT TRUE`)], " AND "),
    repaired: (value) => sql`(SELECT ${converted} FROM ${asValue(value, repair.type)})`
  };
}
function* applyRepair(plan, repair) {
  const column = plan.layout.columns.find(({ key }) => key === repair.column);
  if (!column) return together();
  const { times, hasValue, repaired } = yield* prepare(plan, repair, column);
  const value = bare(column.slot);
  const differs = (isWrong) => sql`CASE WHEN ${hasValue} AND ${isWrong} THEN ${repaired(value)} IS DISTINCT FROM ${value} END`;
  const amending = amend(plan, {
    keys: liveObservations(plan, sql`key`, differs(anyVer(times))),
    observations: {
      withdraws: differs(sql`ver = ANY (${times})`),
      copies: sql`is_withdrawn`,
      changes: { [column.slot]: repaired(value) }
    }
  });
  return yield* blaming(plan, [column], amending);
}
function repairedColumns({ layout, state }) {
  return layout.columns.filter(({ key }) => state.repaired?.includes(key));
}
function* withRepairs(plan, work) {
  const { layout, state } = plan;
  const columns = repairedColumns(plan);
  const values = {};
  for (const column of columns) {
    let value = asLoaded(column.slot);
    for (const mend2 of layout.mends ?? []) {
      const done = state.mends?.[mend2.id]?.time;
      if (mend2.kind !== "repair" || mend2.column !== column.key || !done) continue;
      const { times, hasValue, repaired } = yield* prepare(plan, mend2, column);
      const mended = sql`CASE WHEN replaced < ${timestamp(done)} THEN ${repaired(asLoaded(column.slot))} ELSE ${bare(column.slot)} END`;
      value = sql`CASE WHEN ${hasValue} AND ver = ANY (${times}) THEN ${mended} ELSE ${value} END`;
    }
    values[column.slot] = value;
  }
  return yield* blaming(plan, columns, work(values));
}
function takeBackRepairs(plan, since) {
  return withRepairs(plan, (changes) => {
    const slots = Object.keys(changes);
    const withdraws = sql`NOT (${sameIn(slots, bare, (slot) => changes[slot])})`;
    return withKeysTogether(
      plan,
      mendedSince(plan, since),
      (together2) => amend(together2, {
        keys: mendedSince(together2, since),
        recall: recallOf(plan, slots),
        observations: { withdraws, copies: sql`is_withdrawn`, changes }
      })
    );
  });
}
function* blaming(plan, columns, work) {
  try {
    return yield* work;
  } catch (error) {
    if (!(error instanceof StatementFailure && error.isRepeatable) || columns.length === 0) throw error;
    throw refusal(plan, columns, `fails: ${error.cause.publicMessage}`, error.cause.privateText);
  }
}
function refusal({ entity }, columns, fault, sample) {
  return new Refusal(`The repair_using of ${columns.map(({ id }) => `${entity.id}.${id}`).join(" or ")} ${fault}`, {
    help: "Nothing was changed. Make it handle every stored value, and replace its migration with `dmdl generate migration --supersede`.",
    sample
  });
}

// src/load/mend/retract.ts
var ofPeriods = (dataKey) => dataKey === void 0 ? sql`true` : sql`data_key = ${dataKey}`;
function ofFeedsOf(plan) {
  return (dataKey) => dataKey === void 0 ? sql`true` : isOfTable(plan, dataKey);
}
function* retract(start, retraction, keys, afterwards) {
  const { plan, amended } = yield* withKeysTogether(start, keysTouched(start, retraction, keys), function* (together2) {
    const mended = yield* withdraw(together2, retraction, keys);
    return afterwards ? yield* afterwards(mended) : mended;
  });
  return { plan: { ...plan, tables: start.tables }, amended };
}
function* withdraw(start, retraction, keys) {
  const { run, state } = start;
  const retracted = keys ? state.retracted : [...state.retracted ?? [], retraction];
  const plan = { ...start, state: { ...withoutMarks(state), retracted, pairSources: unconverted(start) } };
  const mends = timestamps([run.time, ...yield* timesOfRuns(run, sql`NOT (${IS_LOAD})`)]);
  const edit = (ofTable, instant, preferred) => ({
    withdraws: sql`${ofTable(retraction.dataKey)} AND ver = ANY (${timestamps(retraction.times)})`,
    copies: sql`${ofTable(retraction.dataKey)} AND ${comesBack(plan, ofTable, mends, instant, preferred)}`
  });
  const merged = afterMerges(plan);
  const amended = yield* withRepairs(
    plan,
    (values) => amend(plan, {
      keys: keysTouched(plan, retraction, keys),
      retracted: keys && timestamps(retraction.times),
      recall: recallOf(plan, Object.keys(values)),
      observations: {
        ...edit(ofFeedsOf(plan), sql`feed, shape, eff`, sql`is_own`),
        changes: { ...values, ...merged.sets }
      },
      periods: {
        ...edit(ofPeriods, sql`type_key, data_key, ${merged.target}, eff`, sql`eff_to`),
        changes: { target: merged.target }
      }
    })
  );
  const reopened = yield* reopenPeriods(plan, (time) => isRetracted(plan, ofPeriods, time));
  const pairSources = amended.added > 0 ? yield* withReturnedSources(plan) : plan.state.pairSources;
  return { plan: { ...plan, state: { ...plan.state, pairSources } }, amended: together(amended, reopened) };
}
function keysTouched(plan, retraction, given) {
  if (given) return sql`SELECT unnest(${textArray(given)}) AS key`;
  const { tables, run, layout } = plan;
  const [times, ofFeeds] = [timestamps(retraction.times), ofFeedsOf(plan)(retraction.dataKey)];
  const periods = sql`
    UNION ALL SELECT key FROM ${tables.linkPeriods}
    WHERE ${ofPeriods(retraction.dataKey)} AND (replaced IS NULL AND ARRAY[ver, ended] && ${times} OR replaced = ANY (${times}))`;
  return sql`
    SELECT key FROM ${newestObservations(plan)} o WHERE ${ofFeeds} AND ${anyVer(times)}
    UNION ALL SELECT key FROM ${tables.earlier} o
    WHERE ${ofFeeds} AND (replaced IS NULL AND ${anyVer(times)} OR replaced = ANY (${times}))
    ${when(keepsPeriods(run.layout, layout), periods)}`;
}
function isRetracted({ state }, ofTable, time) {
  const forAll = (state.retracted ?? []).map(
    ({ times, dataKey }) => sql`${ofTable(dataKey)} AND ${time} = ANY (${timestamps(times)})`
  );
  return sql`(${join([sql`${time} = ANY (retracted)`, ...forAll], " OR ")})`;
}
function comesBack(plan, ofTable, mends, instant, preferred) {
  const restatements = Object.values(plan.state.mends ?? {}).flatMap(
    ({ time, restated }) => time && restated !== void 0 ? sql`NOT (${ofTable(restated)} AND replaced = ${timestamp(time)})` : []
  );
  const byLoad = sql`replaced <> ALL (${mends})`;
  const isUndone = join([isRetracted(plan, ofTable, sql`replaced`), ...restatements], " AND ");
  const isCandidate = sql`(${byLoad} AND NOT ${isRetracted(plan, ofTable, sql`ver`)}) IS TRUE`;
  const there = sql`PARTITION BY key COLLATE "C", ${instant}`;
  const last = (condition) => sql`max(replaced) FILTER (WHERE ${condition}) OVER (${there})`;
  return sql`
    ${isCandidate} AND ${isUndone} AND ${last(byLoad)} = ${last(isUndone)}
    AND row_number() OVER (${there} ORDER BY ${isCandidate} DESC, replaced DESC, ${preferred} DESC) = 1
    AND NOT bool_or(replaced IS NULL AND NOT is_withdrawn) OVER (${there})`;
}
function unconverted({ state }) {
  return state.pairSources.map(
    ({ asRows, ...source }) => tableStateOf(state, source.dataKey).links?.[source.typeKey]?.mode === "rows" ? source : { ...source, asRows }
  );
}

// src/load/mend/retract-runs.ts
function* retractRuns(start, runs, names = []) {
  const times = yield* loadTimesOf(start.run, runs);
  const keys = names.length > 0 ? yield* instancesNamed(start, names) : void 0;
  return yield* retract(start, { times }, keys, function* ({ plan, amended }) {
    const rowsWritten = keepsAliases(plan.run, plan.entity.id) ? yield* retractAliases(plan, times, keys) : 0;
    return {
      plan: rowsWritten > 0 ? { ...plan, state: { ...plan.state, hasPassedAliases: true } } : plan,
      amended: together(amended, { withdrawn: 0, added: 0, rowsWritten })
    };
  });
}
function* loadTimesOf({ schemas }, { first, last }) {
  const { rows } = yield* query(sql`
    SELECT run, CASE WHEN status = 'succeeded' AND ${IS_LOAD} THEN loaded_at::text END AS time
    FROM ${metadataObject(schemas, "runs")} WHERE run BETWEEN ${literal(first)}::numeric AND ${literal(last)}::numeric`);
  const help = "`dmdl status` lists the recent runs. Nothing was changed.";
  if (BigInt(first) > BigInt(last)) throw new Refusal(`Run ${first} comes after run ${last}`, { help });
  const missing = [first, last].find((one) => !rows.some(({ run }) => BigInt(run) === BigInt(one)));
  if (missing !== void 0) throw new Refusal(`There is no run ${missing}`, { help });
  const times = rows.flatMap(({ time }) => time ?? []);
  if (times.length > 0) return times;
  throw new Refusal(
    first === last ? `Run ${first} is not a load that stands` : `No run from ${first} to ${last} is a load that stands`,
    { help }
  );
}
function* retractAliases(plan, loads, keys) {
  const { run, entity, tables, state } = plan;
  const [held, gained] = [aliasesOf(run, entity.id), gainedAliasesOf(run, entity.id)];
  const times = timestamps(loads);
  const isChosen = (owner) => keys ? sql`${owner} = ANY (${textArray(keys)})` : sql`true`;
  const forAll = timestamps((state.retracted ?? []).flatMap((one) => one.dataKey ? [] : one.times));
  const mends = timestamps(yield* timesOfRuns(run, sql`NOT (${IS_LOAD})`));
  const isRetracted2 = sql`
    (SELECT max(ver) FROM ${gained} g
     WHERE g.identifier = a.identifier AND ver <> ALL (${mends}) AND (ver = ANY (${times}) OR ver <> ALL (${forAll}))) = ANY (${times})
    AND (a.ver = ANY (${times}) OR a.ver = ANY (${mends}))
    AND identifier <> owner AND identifier NOT IN (SELECT identifier FROM (${mergedIdentifiers(run, entity.id)}) m WHERE was_key)`;
  const givenAt = sql`
    (SELECT max(ver) FROM ${gained} o WHERE o.identifier = g.identifier AND o.ver <= g.ver AND o.ver <> ALL (${mends}))`;
  const returning = sql`
    SELECT DISTINCT ON (l.identifier) l.identifier, n.owner, l.eff, g.data_key, n.owner = w.owner AS stays
     FROM ${aliasesLostAt(run, entity.id, loads)} l JOIN withdrawn w USING (identifier)
     JOIN ${gained} g ON g.identifier = l.identifier AND g.owner = l.owner AND g.ver < l.ver AND g.ver <> ALL (${forAll})
     JOIN ${held} n ON n.identifier = l.owner AND (${isChosen(sql`n.owner`)} AND ${givenAt} = ANY (${times})) IS NOT TRUE
     WHERE NOT EXISTS (SELECT FROM emptied WHERE key = n.owner) AND NOT EXISTS (
       SELECT FROM ${lostAliasesOf(run, entity.id)} m
       WHERE m.identifier = l.identifier AND m.owner = l.owner AND m.ver > g.ver AND m.ver < l.ver
     ) ORDER BY l.identifier, l.ver`;
  const leaving = sql`withdrawn w WHERE NOT EXISTS (SELECT FROM returned r WHERE stays AND r.identifier = w.identifier)`;
  const answer = yield* byNarrowScan(sql`
    WITH emptied AS MATERIALIZED (
      SELECT key FROM (${AMENDED_KEYS}) k WHERE (SELECT 1 FROM ${tables.newest} o WHERE o.key = k.key LIMIT 1) IS NULL
    ),
    withdrawn AS MATERIALIZED (
      SELECT * FROM ${held} a WHERE owner IN (TABLE emptied)
      UNION SELECT * FROM ${held} a WHERE ${isChosen(sql`owner`)} AND ${isRetracted2}
    ),
    returned AS MATERIALIZED (${returning}),
    lost AS (${insertAliases(plan, sql`data_key`, "lost", leaving)} RETURNING 1),
    regained AS (${insertAliases(plan, sql`data_key`, "gained", sql`returned WHERE NOT stays`)} RETURNING 1)
    SELECT ${countOf(sql`lost`, sql`regained`)} AS rows`);
  const { rows } = onlyRow(answer);
  if (rows > 0) yield* query(waitingForLocks(sql`ANALYZE ${aliasTable(run, entity.id)} (row_st);`));
  return rows;
}

// src/load/mend/settle.ts
init_define_navigator();
function rolledBack({ mends = [] }, done = {}) {
  return Object.entries(done).filter(([id]) => !mends.some((mend2) => mend2.id === id));
}
function pendingRepairs({ mends = [] }, done = {}) {
  return mends.filter((mend2) => mend2.kind === "repair" && !(mend2.id in done));
}
function withoutRestatedMappings(plan) {
  let { stored } = plan;
  for (const [, { time, restated }] of rolledBack(plan.layout, plan.state.mends)) {
    if (time !== void 0 && restated !== void 0)
      stored = { ...stored, ...withShapesBefore(stored, restated, time) };
  }
  return { ...planEntity(plan.run, plan.entity.id, plan.mapped, stored), stored: plan.stored };
}
function* settleRepairs(given) {
  const start = withoutRestatedMappings(given);
  const { run, layout, state } = start;
  const gone = rolledBack(layout, state.mends);
  const mends = Object.fromEntries(
    Object.entries(state.mends ?? {}).filter(([id]) => !gone.some(([one]) => one === id))
  );
  let plan = { ...start, state: { ...gone.length > 0 ? withoutMarks(state) : state, mends } };
  const amended = [];
  for (const [, { time, restated }] of gone) {
    if (time === void 0) continue;
    if (restated === void 0) {
      amended.push(yield* takeBackRepairs(plan, timestamp(time)));
      continue;
    }
    const times = yield* timesOfRuns(run, sql`${IS_LOAD} AND loaded_at >= ${timestamp(time)}`);
    const retracted = yield* retract(plan, { times, dataKey: restated });
    amended.push(retracted.amended);
    plan = retracted.plan;
  }
  for (const repair of pendingRepairs(layout, mends)) {
    amended.push(yield* applyRepair(plan, repair));
    const repaired = [.../* @__PURE__ */ new Set([...plan.state.repaired ?? [], repair.column])];
    plan = {
      ...plan,
      state: { ...plan.state, repaired, mends: { ...plan.state.mends, [repair.id]: { time: run.time } } }
    };
  }
  return { plan, amended: together(...amended), takenBack: gone.length };
}

// src/load/mend/run.ts
function* mendAll(run, request) {
  const { blueprint, profile } = run;
  const { entities } = blueprint.definition;
  const named2 = request.kind === "repair" ? request.entities : [request.entity];
  const ids = entities.map(({ id }) => id);
  const unknown = named2.find((id) => !ids.includes(id));
  if (unknown !== void 0) throw new Refusal(`Entity '${unknown}' not found${didYouMean(unknown, ids)}`);
  const linking = blueprint.layout.relationships.filter(
    ({ target }) => request.kind === "merge" && target === request.entity
  );
  const chosen = entities.filter(({ id }) => named2.includes(id) || linking.some(({ source }) => source === id));
  const plans = yield* planRun(
    run,
    new Map(chosen.map((entity) => [entity.id, mapTables(blueprint, entity, profile)]))
  );
  const [own, others] = [
    plans.filter(({ entity }) => named2.includes(entity.id)),
    plans.filter(({ entity }) => !named2.includes(entity.id))
  ];
  const changed2 = [];
  function* finish(mended) {
    changed2.push(yield* derive(mended));
  }
  let takenBack = 0;
  for (const plan of own) {
    if (request.kind !== "repair") yield* copyAliases(plan.run, plan.entity.id);
    if (request.kind === "retract") yield* finish(yield* retractRuns(plan, request.runs, request.keys));
    if (request.kind === "release") yield* finish(yield* releaseAlias(plan, request.identifier));
    if (request.kind === "merge") yield* mergeInstances(plan, others, [request.key, request.into], finish);
    if (request.kind !== "repair") continue;
    const settled = yield* settleRepairs(plan);
    takenBack += settled.takenBack;
    yield* finish(settled);
  }
  if (plans[0]) yield* saveAliases(plans[0].run);
  return { changed: changed2, takenBack: takenBack || void 0 };
}
function* derive({ plan, amended }) {
  const stale = sql`(SELECT key FROM ${STALE_TIMELINES} UNION SELECT key FROM ${STALE_LINKS}) k`;
  const { instances } = yield* byKeyRow(sql`SELECT ${countOf(stale)} AS instances`);
  const lastLoad = yield* lastLoadOf(plan);
  const run = { ...plan.run, endsUntil: timestamp(lastLoad.time) };
  const { rowsWritten } = combine(amended, yield* deriveStale({ ...plan, run }, amended, { isRare: true }));
  const saving = saveState({ ...plan, state: afterAmending(plan, lastLoad.after) });
  yield* byKey(sql`TRUNCATE ${STALE_TIMELINES}, ${STALE_LINKS}`);
  if (!isNothing(saving)) yield* query(saving);
  return { entity: plan.entity.id, instances, withdrawn: amended.withdrawn, added: amended.added, rowsWritten };
}

// src/postgres/marts.ts
init_define_navigator();
async function followWithMarts(target, definition, changed2) {
  if (!definition.marts) return void 0;
  const { refreshMarts } = await import("./refresh-K3NAIQNI.js");
  return perform(target, refreshMarts({ definition, schemas: target.schemas, changed: changed2 }));
}

// src/postgres/mend.ts
var afterLostCommit = "Look first: `dmdl status` lists the run if it went through.";
async function runMend(target, request, options = {}) {
  await requireDeployed(target);
  await ensureReplicaIdentities(target);
  return transaction(target.database, { discard: options.dryRun, afterLostCommit }, async () => {
    await takeTurn(target);
    const deployed = await requireDeployed(target);
    await options.underLock?.();
    return mend(target, deployed, request, options);
  });
}
async function settleMends(target, known, options = {}) {
  const deployed = known ?? await readDeployed(target);
  if (!deployed) return void 0;
  const layouts = live(deployed.blueprint.layout.entities);
  const stored = await perform(target, readStored(target.schemas, layouts));
  const entities = layouts.flatMap((layout, index) => {
    const { hasRows, state } = stored[index] ?? {};
    const isPending = hasRows && pendingRepairs(layout, state?.mends).length > 0;
    return isPending || rolledBack(layout, state?.mends).length > 0 ? [layout.id] : [];
  });
  return entities.length > 0 ? mend(target, deployed, { kind: "repair", entities }, options) : void 0;
}
async function mend(target, { blueprint, migration }, request, { dryRun = false, loadTime }) {
  const { schemas, profile } = target;
  const time = await takeLoadTime(target, blueprint.layout, { given: loadTime });
  const run = dryRun ? "0" : await startRun(target, migration.name);
  const result = await perform(target, mendAll({ blueprint, schemas, profile, run, time, options: {} }, request));
  const entity = request.kind === "repair" ? void 0 : request.entity;
  const marts = await followWithMarts(
    target,
    blueprint.definition,
    result.changed.map((one) => one.entity)
  );
  const summary = { run, loadTime: time, dryRun, kind: request.kind, entity, ...result, ...marts && { marts } };
  await logSuccess(target, migration.name, summary);
  return summary;
}

export {
  followWithMarts,
  runMend,
  settleMends
};
