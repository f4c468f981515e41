import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  NEVER_LOADED
} from "./chunk-CFO7YDMV.js";
import {
  bare,
  inRow,
  named,
  only,
  whereAll,
  withSlots
} from "./chunk-QQPB74RY.js";
import {
  query
} from "./chunk-3GMG6K7O.js";
import {
  END_SLOT,
  endSlotsOf,
  kindOf,
  outgoingOf
} from "./chunk-S6JFMSR3.js";
import {
  entityTables,
  metadataObject
} from "./chunk-ITBSXMLE.js";
import {
  literal,
  timestamp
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

// src/load/store/state.ts
init_define_navigator();
import { isDeepStrictEqual } from "node:util";

// src/load/store/encoding.ts
init_define_navigator();
function closingShape(dataKey) {
  return -dataKey;
}
function isClosing(shape) {
  return sql`${shape} < 0`;
}
function isOpen(shape) {
  return sql`${shape} > 0`;
}
function originOf(shape) {
  return sql`abs(${shape})`;
}
var AT_ITS_CLOCK = sql`timestamp '-infinity'`;
function goneInstants(eff, end) {
  return sql`ARRAY[${eff}, nullif(nullif(${end}, ${AT_ITS_CLOCK}), ${eff})]`;
}
var REPEATS = ["repeat_effs", "repeat_vers"];
var INSTANT_COLUMNS = ["eff", "ver", ...REPEATS];
function observationColumns({ observedSlots }, row = bare) {
  return withSlots(nothing, ["eff", "ver", "feed", "shape", "key", "rank", ...REPEATS, ...observedSlots], row);
}
var FIRST_EFF = sql`coalesce(o.repeat_effs[1], o.eff)`;
var FIRST_VER = sql`coalesce(o.repeat_vers[1], o.ver)`;
var EACH_INSTANT = sql`unnest(o.repeat_effs || o.eff) AS eff, unnest(o.repeat_vers || o.ver) AS ver`;
function anyVer(times) {
  return sql`(o.ver = ANY (${times}) OR o.repeat_vers && (${times}))`;
}
function hasInstant(alias, eff) {
  return sql`(${eff} = ${alias}.eff OR ${eff} = ANY (${alias}.repeat_effs))`;
}
function hasRoomForRepeat(instantsPerRow) {
  return sql`coalesce(cardinality(o.repeat_effs), 0) < ${instantsPerRow - 1} AND o.follows_sweeps IS NULL`;
}
var KEEP_AS_REPEAT = sql`repeat_effs = o.repeat_effs || o.eff, repeat_vers = o.repeat_vers || o.ver`;
function withoutRepeatsIf(condition) {
  return only(REPEATS, (name) => sql`CASE WHEN NOT ${condition} THEN ${bare(name)} END`, bare);
}
function firstInstants(count) {
  return only(
    ["eff", "ver"],
    (name) => sql`${bare(`repeat_${name}s`)}[${count}]`,
    only(REPEATS, (name) => sql`nullif(${bare(name)}[:${count} - 1], '{}')`, bare)
  );
}
function withoutNullTarget(row) {
  return (slot) => kindOf(slot) === "targets" ? sql`array_remove(${row(slot)}, NULL)` : row(slot);
}
function lastSweeps(schemas, entityKey) {
  const sweeps = metadataObject(schemas, "sweeps");
  return sql`
    (SELECT coalesce(json_agg(s), '[]') FROM (
       SELECT shape, l.eff::text, l.ver::text, l.rows FROM ${metadataObject(schemas, "shapes")} h CROSS JOIN LATERAL (
         SELECT eff, ver, rows FROM ${sweeps} WHERE entity_key = h.entity_key AND shape = h.shape ORDER BY eff DESC LIMIT 1
       ) l WHERE entity_key = ${entityKey}) s)`;
}
function sweepsOf({ run, layout }, shape) {
  return sql`FROM ${metadataObject(run.schemas, "sweeps")} WHERE entity_key = ${layout.key} AND shape = ${shape}`;
}
function followsSweepsOf(shape) {
  return sql`o.follows_sweeps AND o.shape = ${shape}`;
}
function wasSweptAt(observations, shape, eff) {
  if (!observations.sweeps.some((sweep) => sweep.shape === shape)) return nothing;
  return sql`o.follows_sweeps AND ${eff} > o.eff AND ${eff} IN (SELECT eff ${sweepsOf(observations, shape)})`;
}
function caughtUp(observations) {
  const written = inRow(sql`o`);
  const before = ({ shape, eff }, column) => sql`ARRAY(SELECT ${column} ${sweepsOf(observations, shape)} AND eff < ${timestamp(eff)} ORDER BY eff)`;
  const missed = (sweep, column) => sql`(${before(sweep, column)})[width_bucket(o.eff, ${before(sweep, sql`eff`)}) + 1:]`;
  const changed = {
    eff: ({ eff }) => timestamp(eff),
    ver: ({ ver }) => timestamp(ver),
    repeat_effs: (sweep) => sql`o.repeat_effs || o.eff || ${missed(sweep, sql`eff`)}`,
    repeat_vers: (sweep) => sql`o.repeat_vers || o.ver || ${missed(sweep, sql`ver`)}`
  };
  return (column) => {
    const value = changed[column];
    if (!value || observations.sweeps.length === 0) return written(column);
    const cases = observations.sweeps.map(
      (sweep) => sql`WHEN ${followsSweepsOf(sweep.shape)} AND o.eff < ${timestamp(sweep.eff)} THEN ${value(sweep)}`
    );
    return sql`CASE ${join(cases, "\n")} ELSE ${written(column)} END`;
  };
}
function liveObservations(observations, columns, ...conditions) {
  return sql`
    SELECT ${columns} FROM ${newestObservations(observations)} o ${whereAll(...conditions)}
    UNION ALL
    SELECT ${columns} FROM ${observations.tables.earlier} o ${whereAll(...conditions, sql`replaced IS NULL`)}`;
}
function newestObservations(observations) {
  const { tables, sweeps } = observations;
  if (sweeps.length === 0) return tables.newest;
  return sql`(SELECT ctid, ${observationColumns(observations, named(caughtUp(observations)))} FROM ${tables.newest} o)`;
}
function earlierInstants({ tables }, shape, slots) {
  const select = (eff, condition) => sql`
    SELECT ${withSlots(sql`key, ${eff} AS eff, rank`, slots)} FROM ${tables.earlier}
    ${whereAll(sql`shape = ${shape} AND replaced IS NULL`, condition)}`;
  return join(
    [select(sql`eff`, nothing), select(sql`unnest(repeat_effs)`, sql`repeat_effs IS NOT NULL`)],
    "\nUNION ALL\n"
  );
}
function withoutIdleRepeats(observations, slots, ofKey) {
  const columns = withSlots(sql`key, feed, shape, ${FIRST_EFF} AS first`, [...INSTANT_COLUMNS, ...slots]);
  const instants = (repeats, last) => sql`
    unnest(CASE WHEN is_interrupted THEN ${repeats} || ${last} ELSE ARRAY[coalesce(${repeats}[1], ${last})] END) AS ${last}`;
  const fixed = sql`key, shape, ${instants(sql`repeat_effs`, sql`eff`)}, ${instants(sql`repeat_vers`, sql`ver`)}`;
  return sql`
    SELECT ${withSlots(fixed, slots)} FROM (
      SELECT *, lead(first) OVER in_time <= eff OR max(eff) OVER in_time >= first AS is_interrupted FROM (
        ${liveObservations(observations, columns, ofKey)}
      ) o
      WINDOW in_time AS (PARTITION BY feed ORDER BY first ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING)
    ) o`;
}
function isPeriod({ layout }) {
  return layout.keepsEnds ? sql`${bare(END_SLOT)} IS NULL` : sql`true`;
}
function isLoss(plan) {
  return sql`(NOT (${isPeriod(plan)}) AND ended IS NOT NULL)`;
}
function statedEnd(eff, end) {
  return sql`CASE WHEN ${end} = ${AT_ITS_CLOCK} THEN ${eff} ELSE ${end} END`;
}

// src/load/store/state.ts
function* readStored(schemas, layouts) {
  if (layouts.length === 0) return [];
  const entities = layouts.map(({ id, key }, position) => {
    const { newest, earlier } = entityTables(schemas, id);
    return sql`(${position}, ${key}, ${literal(String(newest))}, EXISTS (SELECT FROM ${newest}) OR EXISTS (SELECT FROM ${earlier}))`;
  });
  const { rows } = yield* query(sql`
    SELECT
      (SELECT state FROM ${metadataObject(schemas, "load_states")}
       WHERE entity_key = e.key ORDER BY ver DESC LIMIT 1) AS state,
      (SELECT coalesce(json_agg(s ORDER BY shape), '[]') FROM (
         SELECT shape, data_key AS "dataKey", feed, covers, on_load_clock AS "onLoadClock", ver::text AS since, retired::text
         FROM ${metadataObject(schemas, "shapes")} WHERE entity_key = e.key) s) AS shapes,
      ${lastSweeps(schemas, sql`e.key`)} AS sweeps,
      (pg_relation_size(e.newest::regclass) / 8192)::integer AS pages,
      e.has_rows AS "hasRows"
    FROM (VALUES
      ${join(entities, ",\n")}
    ) e (position, key, newest, has_rows)
    ORDER BY e.position`);
  return rows.map((row) => {
    const state = row.state ?? NEVER_LOADED;
    return { ...row, state, shapes: row.shapes.map((shape) => ({ ...shape, clock: state.clocks?.[shape.shape] })) };
  });
}
function saveState({ run, layout, shapes, state, stored }) {
  const table = metadataObject(run.schemas, "shapes");
  const retired = shapes.filter((shape) => shape.retired === run.time).map(({ shape }) => shape);
  const added = shapes.slice(stored.shapes.length).map(({ shape, dataKey, feed, covers, onLoadClock }) => {
    const numbers = [layout.key, shape, dataKey, feed, sql`ARRAY[${join(covers)}]::integer[]`];
    return sql`(${join([...numbers, flag(onLoadClock), run.now])})`;
  });
  const json = JSON.stringify(state);
  const retire = sql`
    UPDATE ${table} SET retired = ${run.now} WHERE entity_key = ${layout.key} AND shape IN (${join(retired)});`;
  const revived = shapes.filter(({ retired: retired2 }, index) => !retired2 && stored.shapes[index]?.retired).map(({ shape }) => shape);
  const revive = sql`UPDATE ${table} SET retired = NULL WHERE entity_key = ${layout.key} AND shape IN (${join(revived)});`;
  const add = sql`
    INSERT INTO ${table} (entity_key, shape, data_key, feed, covers, on_load_clock, ver)
    VALUES ${join(added, ",\n")};`;
  const remember = sql`
    INSERT INTO ${metadataObject(run.schemas, "load_states")} (entity_key, ver, state)
    VALUES (${layout.key}, ${run.now}, ${literal(json)});`;
  const hasChanged = !isDeepStrictEqual(JSON.parse(json), stored.state);
  return join(
    [
      when(retired.length > 0, retire),
      when(revived.length > 0, revive),
      when(added.length > 0, add),
      when(hasChanged, remember)
    ],
    "\n"
  );
}

// src/load/planner.ts
init_define_navigator();
var TUNING = sql`
  SET LOCAL jit = off;
  SET LOCAL parallel_tuple_cost = 0;
  SET LOCAL random_page_cost = 1.1;
  SET LOCAL synchronize_seqscans = off;
  SET LOCAL client_min_messages = warning;`;
function byIndex(statement) {
  return steered([sql`enable_seqscan`], sql`'32MB'`, statement);
}
var NOT_HASH_JOINS = [sql`enable_nestloop`, sql`enable_mergejoin`];
var SCAN_MEMORY = sql`'4MB'`;
var FOR_WHOLE_TABLES = settings(NOT_HASH_JOINS, sql`off`, SCAN_MEMORY);
function byScan(statement) {
  return steered(NOT_HASH_JOINS, SCAN_MEMORY, statement);
}
function byNarrowScan(statement) {
  return steered(NOT_HASH_JOINS, sql`'1MB'`, statement);
}
function* steered(avoided, memory, statement) {
  const answer = yield* query(join([settings(avoided, sql`off`, memory), statement], "\n"));
  yield* query(settings(avoided, sql`DEFAULT`, sql`DEFAULT`));
  return answer;
}
function settings(methods, value, memory) {
  return join(
    [...methods.map((name) => sql`SET LOCAL ${name} = ${value};`), sql`SET LOCAL work_mem = ${memory};`],
    "\n"
  );
}

// src/load/store/set-aside.ts
init_define_navigator();
var IS_MARK = sql`shape = 0`;
function keepsPeriods(layout, entity) {
  return outgoingOf(layout, entity).length > 0;
}
function periodColumns(layout) {
  const ends = endSlotsOf(layout).flatMap((slot) => [slot, "rank"]);
  return ["eff", "ver", "eff_to", "ended", "type_key", "data_key", "key", "target", ...ends];
}
function gatherObservations(observations, ofKeys, replaced = sql`NULL`) {
  const { newest, earlier } = observations.tables;
  return sql`
    WITH moved AS (DELETE FROM ${newest} WHERE ${ofKeys} RETURNING *)
    INSERT INTO ${earlier} (replaced, ${observationColumns(observations)})
    SELECT ${replaced}, ${observationColumns(observations, caughtUp(observations))} FROM moved o;`;
}
function electNewest(observations, ofKeys) {
  const { newest, earlier } = observations.tables;
  return sql`
    WITH moved AS (
      DELETE FROM ${earlier} WHERE ctid = ANY (ARRAY(
        SELECT DISTINCT ON (key COLLATE "C", feed) ctid FROM ${earlier} WHERE ${ofKeys} AND replaced IS NULL
        ORDER BY key COLLATE "C", feed, eff DESC, ver DESC, shape DESC))
      RETURNING *
    )
    INSERT INTO ${newest} (${observationColumns(observations)}) SELECT ${observationColumns(observations)} FROM moved;`;
}
function setAside(plan, keys, retracted) {
  const { tables, run, layout } = plan;
  const copy = (table, columns) => sql`
    INSERT INTO ${table} (replaced, ${columns})
    SELECT ${run.now}, ${columns} FROM ${table} WHERE key = ANY (ARRAY(TABLE fresh)) AND replaced IS NULL`;
  const periods = copy(tables.linkPeriods, withSlots(nothing, periodColumns(layout)));
  return sql`
    WITH fresh AS MATERIALIZED (
      ${keys}
      EXCEPT SELECT key FROM ${tables.earlier} WHERE key = ANY (ARRAY(${keys})) AND ${IS_MARK} AND ver = ${run.now}
    ),
    ${when(keepsPeriods(run.layout, layout), sql`periods AS (${periods}),`)}
    observations AS (${copy(tables.earlier, observationColumns(plan))})
    INSERT INTO ${tables.earlier} (replaced, eff, ver, feed, shape, key)
    SELECT ${run.now}, eff, ${run.now}, 0, 0, key FROM fresh, unnest(${retracted ?? sql`ARRAY[${run.now}]`}) eff;`;
}
function mendedSince({ tables }, since) {
  return sql`SELECT key, min(ver) AS first FROM ${tables.earlier} WHERE ${IS_MARK} AND ver >= ${since} GROUP BY key`;
}
function deleteMended(observations, table, since) {
  return sql`
    DELETE FROM ${table} t USING (${mendedSince(observations, since)}) m
    WHERE t.key = m.key AND coalesce(t.replaced, 'infinity') > m.first;`;
}
function everyInstant(observations, ofKeys) {
  const { earlier } = observations.tables;
  const fixed = sql`key, ${isClosing(sql`shape`)} AS is_closing, ${originOf(sql`shape`)} AS origin, ${EACH_INSTANT}`;
  const columns = withSlots(fixed, observations.observedSlots);
  const mended = sql`
    (SELECT max(time) FROM marks m WHERE m.key = o.key AND time < coalesce(o.replaced, 'infinity'))`;
  return sql`
    WITH marks AS MATERIALIZED (SELECT DISTINCT key, ver AS time FROM ${earlier} WHERE ${ofKeys} AND ${IS_MARK})
    SELECT *, greatest(ver, ${mended}) AS written FROM (
      SELECT NULL::timestamp AS replaced, ${columns} FROM ${newestObservations(observations)} o WHERE ${ofKeys}
      UNION ALL
      SELECT replaced, ${columns} FROM ${earlier} o WHERE ${ofKeys} AND NOT ${IS_MARK}
    ) o`;
}

export {
  TUNING,
  byIndex,
  FOR_WHOLE_TABLES,
  byScan,
  byNarrowScan,
  closingShape,
  isClosing,
  isOpen,
  originOf,
  AT_ITS_CLOCK,
  goneInstants,
  INSTANT_COLUMNS,
  observationColumns,
  FIRST_EFF,
  FIRST_VER,
  EACH_INSTANT,
  anyVer,
  hasInstant,
  hasRoomForRepeat,
  KEEP_AS_REPEAT,
  withoutRepeatsIf,
  firstInstants,
  withoutNullTarget,
  followsSweepsOf,
  wasSweptAt,
  caughtUp,
  liveObservations,
  newestObservations,
  earlierInstants,
  withoutIdleRepeats,
  isPeriod,
  isLoss,
  statedEnd,
  IS_MARK,
  keepsPeriods,
  periodColumns,
  gatherObservations,
  electNewest,
  setAside,
  mendedSince,
  deleteMended,
  everyInstant,
  readStored,
  saveState
};
