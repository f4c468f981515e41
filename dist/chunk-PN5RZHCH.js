import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  assigned,
  bare,
  countOf,
  cte,
  inRow,
  isIn,
  named,
  nullOf,
  only,
  prefixed,
  query,
  sameIn,
  whereAll,
  withCtes,
  withSlots
} from "./chunk-QQNX322P.js";
import {
  groupBy,
  kindOf,
  slotDefinition,
  storageOf
} from "./chunk-3LYPFI5W.js";
import {
  entityTables,
  metadataObject,
  pairTable
} from "./chunk-UEHZUV52.js";
import {
  identifier,
  literal,
  timestamp
} from "./chunk-KZ5VIBYK.js";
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

// src/load/summary.ts
init_define_navigator();
function notePath(summary, path) {
  if (!summary.paths.includes(path)) summary.paths.push(path);
}
function totalOf(tables, count) {
  return tables.reduce((sum, table) => sum + table[count], 0);
}

// src/load/observations.ts
init_define_navigator();
function observationColumns({ observedSlots }, row = bare) {
  return withSlots(
    nothing,
    ["eff", "ver", "feed", "shape", "key", "rank", "repeat_effs", "repeat_vers", ...observedSlots],
    row
  );
}
var FIRST_EFF = sql`coalesce(o.repeat_effs[1], o.eff)`;
function withoutNullTarget(row) {
  return (slot) => kindOf(slot) === "targets" ? sql`array_remove(${row(slot)}, NULL)` : row(slot);
}
function* readSweeps(schemas) {
  const { rows } = yield* query(sql`
    SELECT DISTINCT ON (entity_key, shape) entity_key AS "entityKey", shape, eff::text, ver::text, to_json(rows) AS rows
    FROM ${metadataObject(schemas, "sweeps")} s ORDER BY entity_key, shape, s.eff DESC`);
  return groupBy(rows, ({ entityKey }) => entityKey);
}
var REPEATS = ["repeat_effs", "repeat_vers"];
function withoutRepeatsIf(condition) {
  return only(REPEATS, (name) => sql`CASE WHEN NOT ${condition} THEN ${bare(name)} END`, bare);
}
var withoutLastInstant = only(
  ["eff", "ver"],
  (name) => sql`${bare(`repeat_${name}s`)}[cardinality(repeat_effs)]`,
  only(REPEATS, (name) => sql`nullif(trim_array(${bare(name)}, 1), '{}')`, bare)
);
function sweepsUpTo({ run }, { entityKey, shape }) {
  return sql`FROM ${metadataObject(run.schemas, "sweeps")} WHERE entity_key = ${entityKey} AND shape = ${shape}`;
}
function caughtUp(observed) {
  const written = inRow(sql`o`);
  const before = (sweep, column) => sql`ARRAY(SELECT ${column} ${sweepsUpTo(observed, sweep)} AND eff < ${timestamp(sweep.eff)} ORDER BY eff)`;
  const missed = (sweep, column) => sql`(${before(sweep, column)})[width_bucket(o.eff, ${before(sweep, sql`eff`)}) + 1:]`;
  const changed = {
    eff: ({ eff }) => timestamp(eff),
    ver: ({ ver }) => timestamp(ver),
    repeat_effs: (sweep) => sql`o.repeat_effs || o.eff || ${missed(sweep, sql`eff`)}`,
    repeat_vers: (sweep) => sql`o.repeat_vers || o.ver || ${missed(sweep, sql`ver`)}`
  };
  return (column) => {
    const value = changed[column];
    if (!value || observed.sweeps.length === 0) return written(column);
    const cases = observed.sweeps.map(
      (sweep) => sql`WHEN o.follows_sweeps AND o.shape = ${sweep.shape} AND o.eff < ${timestamp(sweep.eff)} THEN ${value(sweep)}`
    );
    return sql`CASE ${join(cases, "\n")} ELSE ${written(column)} END`;
  };
}
function newestObservations(observed) {
  const { tables, sweeps } = observed;
  if (sweeps.length === 0) return tables.newest;
  return sql`(SELECT ctid, ${observationColumns(observed, named(caughtUp(observed)))} FROM ${tables.newest} o)`;
}

// src/load/work-tables.ts
init_define_navigator();
var DELIVERED = sql`pg_temp.dmdl_delivered`;
var DELIVERED_IN_PARALLEL = sql`pg_temp.dmdl_delivered_in_parallel`;
var STALE_TIMELINES = sql`pg_temp.dmdl_stale_timelines`;
var STALE_LINKS = sql`pg_temp.dmdl_stale_links`;
var VANISHED = sql`pg_temp.dmdl_vanished`;
var PAIRS = sql`pg_temp.dmdl_pairs`;
var UNRESOLVED = sql`pg_temp.dmdl_unresolved`;
var STRAYS = sql`pg_temp.dmdl_strays`;
var DELIVERED_COLUMNS = sql`key, eff, rank, newest_eff, step, relinks`;
function createWorkTables(slots) {
  const fixed = sql`key text, eff timestamp, rank numeric, newest_eff timestamp, step text, relinks boolean`;
  return sql`
    CREATE TABLE ${DELIVERED} (
      ${withSlots(fixed, [...new Set(slots)], slotDefinition)}
    ) ON COMMIT DROP;
    CREATE TABLE ${STALE_TIMELINES} (key text, since timestamp) ON COMMIT DROP;
    CREATE TABLE ${STALE_LINKS} (key text) ON COMMIT DROP`;
}
var PARALLEL_ROWS = 2e4;
function createdInParallel(table, rows) {
  return sql`
    DROP TABLE IF EXISTS ${table};
    CREATE TEMP TABLE ${table} ON COMMIT DROP AS
    ${rows}`;
}
function refill(table, columns, rows, rowsRead) {
  if (rowsRead >= PARALLEL_ROWS) return createdInParallel(table, rows);
  return sql`
    CREATE TABLE IF NOT EXISTS ${table} (${columns}) ON COMMIT DROP;
    TRUNCATE ${table};
    INSERT INTO ${table}
    ${rows}`;
}

// src/load/shapes.ts
init_define_navigator();
function closingShape(dataKey) {
  return -dataKey;
}
function assignShapes(plans, stored, loadTime) {
  const added = [];
  const inUse = /* @__PURE__ */ new Set();
  function shapeOf({ dataKey, table }, feed) {
    const onLoadClock = feed.clock === "load";
    const ranksHold = stored.state.tables[dataKey]?.tieBreaker === table.tieBreaker;
    const existing = stored.shapes.find(
      (shape2) => ranksHold && !shape2.retired && shape2.dataKey === dataKey && shape2.feed === dataKey === (feed.position === 0) && shape2.onLoadClock === onLoadClock && String(shape2.covers) === String(feed.covers)
    );
    if (existing) return existing;
    const shape = Math.max(0, ...[...stored.shapes, ...added].map((other) => other.shape)) + 1;
    const id = feed.position === 0 ? dataKey : -shape;
    added.push({ shape, dataKey, feed: id, covers: feed.covers, onLoadClock, retired: null });
    return added.at(-1);
  }
  const sources = plans.map((plan) => {
    const numbered = (feed) => {
      const { shape, feed: id } = shapeOf(plan, feed);
      inUse.add(shape);
      return { ...feed, shape, id };
    };
    const [own, ...others] = plan.feeds;
    return { ...plan, feeds: [numbered(own), ...others.map(numbered)] };
  });
  const kept = stored.shapes.map((old) => old.retired || inUse.has(old.shape) ? old : { ...old, retired: loadTime });
  return { sources, shapes: [...kept, ...added] };
}
function saveShapes(run, { layout, shapes, stored }) {
  const table = metadataObject(run.schemas, "shapes");
  const retired = shapes.filter((shape) => shape.retired === run.time).map(({ shape }) => shape);
  const rows = shapes.slice(stored.shapes.length).map((added) => {
    const covers = sql`ARRAY[${join(added.covers)}]::integer[]`;
    const onLoadClock = flag(added.onLoadClock);
    return sql`(${join([layout.key, added.shape, added.dataKey, added.feed, covers, onLoadClock, run.now])})`;
  });
  const retire = sql`
    UPDATE ${table} SET retired = ${run.now} WHERE entity_key = ${layout.key} AND shape IN (${join(retired)});`;
  const add = sql`
    INSERT INTO ${table} (entity_key, shape, data_key, feed, covers, on_load_clock, ver)
    VALUES ${join(rows, ",\n")};`;
  return join([when(retired.length > 0, retire), when(rows.length > 0, add)], "\n");
}
function overlapping({ shapes }, feed) {
  return shapes.filter((shape) => shape.feed === feed.id || shape.covers.some((key) => feed.covers.includes(key)));
}
function relatedShapes(load, feed, dataKey) {
  return overlapping(load, feed).flatMap((shape) => shape.dataKey === dataKey ? [shape.shape] : []);
}
function isContested(load, feed) {
  return overlapping(load, feed).some((shape) => shape.feed !== feed.id);
}
function feedsEverOf({ shapes }, dataKey) {
  return [...new Set(shapes.filter((shape) => shape.dataKey === dataKey).map(({ feed }) => feed))];
}

// src/load/derive/tracks.ts
init_define_navigator();
function tieOrder(before, mapped) {
  const order = [...mapped];
  for (const [index, dataKey] of before.entries()) {
    if (!order.includes(dataKey)) order.splice(order.indexOf(before[index - 1] ?? Number.NaN) + 1, 0, dataKey);
  }
  return order;
}
function tracksOf({ shapes, state }, speaks) {
  const speaking = shapes.filter(speaks);
  const dataKeys = new Set(speaking.map(({ dataKey }) => dataKey));
  return state.tieOrder.filter((dataKey) => dataKeys.has(dataKey)).map((dataKey) => {
    const own = speaking.filter((shape) => shape.dataKey === dataKey);
    return {
      dataKey,
      shapes: own.map(({ shape }) => shape),
      loadClockShapes: own.filter(({ onLoadClock }) => onLoadClock).map(({ shape }) => shape),
      hasClosed: state.tables[dataKey]?.hasClosed ?? false,
      retired: own.every(({ retired }) => retired) ? own.at(-1)?.retired : void 0
    };
  });
}
function presenceTracks(load) {
  return tracksOf(load, () => true);
}
function valueFacts(load) {
  const { columns } = load.layout;
  const factOf = (typeKey, members) => ({
    typeKey,
    slots: members.map(({ slot, key }) => ({ slot, tracks: tracksOf(load, ({ covers }) => covers.includes(key)) }))
  });
  const live = columns.filter(({ removed }) => !removed);
  return {
    contexts: [...new Set(live.map(({ typeKey }) => typeKey))].map(
      (typeKey) => factOf(
        typeKey,
        live.filter((column) => column.typeKey === typeKey)
      )
    ),
    removed: columns.filter(({ removed }) => removed).map((column) => factOf(column.typeKey, [column]))
  };
}
function pairsShape(typeKey) {
  return 1e9 + typeKey;
}
function linkFacts(load) {
  return load.relationships.map(({ typeKey, slot }) => {
    const tracks = tracksOf(load, ({ covers }) => covers.includes(typeKey));
    const pairs = { dataKey: 0, shapes: [pairsShape(typeKey)], loadClockShapes: [], hasClosed: false };
    return { typeKey, slots: [{ slot, tracks }], pairs: tracks.some(({ retired }) => retired) ? pairs : void 0 };
  });
}
function needsWholeHistory(facts, presence) {
  const isShared = facts.some(({ slots }) => slots.some(({ tracks }) => tracks.length > 1));
  return isShared || presence.length > 1 && presence.some(({ hasClosed }) => hasClosed);
}
function derivationOf(load) {
  const order = (tracks, matters = tracks.length > 1) => matters ? tracks.map(({ dataKey, retired }) => [dataKey, retired]) : [];
  const values = load.layout.columns.map(({ key, typeKey, type, removed }) => [
    key,
    JSON.stringify([typeKey, type, removed, order(tracksOf(load, ({ covers }) => covers.includes(key)))])
  ]);
  const gone = presenceTracks(load).filter(({ retired }) => retired);
  const links = linkFacts(load).map(({ typeKey, slots, pairs }) => {
    const tracks = slots.flatMap((slot) => slot.tracks);
    return [typeKey, JSON.stringify(order(tracks, tracks.length > 1 || pairs !== void 0))];
  });
  return {
    values: { ...Object.fromEntries(values), presence: JSON.stringify([order(gone, true), load.state.keepsFocal]) },
    links: Object.fromEntries(links)
  };
}
function isOutdated({ stored }, terms) {
  return Object.entries(terms).some(([key, value]) => (stored.state.derivation[key] ?? value) !== value);
}

// src/load/derive/links.ts
init_define_navigator();

// src/load/derive/audit.ts
init_define_navigator();
var AUDIT_COLUMNS = sql`ver_tmstp, data_key, inst_key, inst_row_key, popln_tmstp`;
function auditValues({ now, id }, dataKey) {
  return sql`${now}, ${dataKey}, ${id}, 1, ${now}`;
}

// src/load/derive/carry.ts
init_define_navigator();
var SEED_SHAPE = 0;
var was = prefixed("was");
function supplierOf({ typeKey, slots }) {
  const [first, second] = slots[0]?.tracks ?? [];
  return second ? identifier(`from_${typeKey}`) : first ? sql`${first.dataKey}` : sql`NULL::integer`;
}
var Layers = class {
  #layers = { located: [], carried: [], sifted: [], dated: [] };
  #names = /* @__PURE__ */ new Map();
  add(layer, value) {
    let name = this.#names.get(String(value));
    if (!name) {
      name = identifier(`${layer}_${this.#names.size}`);
      this.#names.set(String(value), name);
      this.#layers[layer]?.push(sql`${value} AS ${name}`);
    }
    return name;
  }
  /** PostgreSQL 15 has no IGNORE NULLS, so this finds how far back the track last spoke and looks there. */
  carry(value, track) {
    const back = this.add("located", sql`(n - max(n) FILTER (WHERE ${speaksFor(track)}) OVER in_time)::integer`);
    return this.add("carried", sql`lag(${value}, ${back}) OVER in_time`);
  }
  over(events) {
    const numbered = [sql`row_number() OVER in_time AS n`, sql`lead(eff) OVER in_time AS next_eff`];
    return [numbered, ...Object.values(this.#layers)].filter((columns) => columns.length > 0).reduce(
      (from, columns) => sql`
          (
            SELECT ${join([sql`*`, ...columns], ",\n")}
            FROM ${from}
            WINDOW in_time AS (PARTITION BY key ORDER BY eff, ver, shape ROWS UNBOUNDED PRECEDING)
          ) e`,
      events
    );
  }
};
function speaksFor({ shapes, hasClosed, dataKey }) {
  return isIn(sql`shape`, [SEED_SHAPE, ...shapes, ...hasClosed ? [closingShape(dataKey)] : []]);
}
function isOpen(layers, track, all) {
  const lastShape = (of) => layers.carry(sql`shape`, of);
  const open = sql`${lastShape(track)} >= 0`;
  if (!track.retired) return open;
  const others = all.filter(({ retired }) => !retired).map((live) => sql`${lastShape(live)} IS NULL`);
  const stands = join([sql`true`, ...others], " AND ");
  return sql`${open} AND (eff < ${literal(track.retired)} OR ${stands})`;
}
function lastSpoke(layers, track, values) {
  let counts = speaksFor(track);
  if (track.loadClockShapes.length > 0) {
    const before = (value) => sql`lag(${value}) OVER in_time`;
    const wasOpen = sql`coalesce(${before(layers.carry(sql`shape`, track))} >= 0, false)`;
    const cameFirst = sql`${before(layers.carry(sql`ver`, track))} < ver`;
    const same = sql`(${join(values)}) IS NOT DISTINCT FROM (${join(values.map(before))})`;
    counts = layers.add(
      "sifted",
      sql`${counts} AND NOT (${isIn(sql`shape`, track.loadClockShapes)} AND ${wasOpen} AND ${cameFirst} AND ${same})`
    );
  }
  return layers.add("dated", sql`max(eff) FILTER (WHERE ${counts}) OVER in_time`);
}
function contest(layers, fact, tracks) {
  const entries = tracks.map((track) => {
    const values = fact.slots.flatMap(
      ({ slot, tracks: own }) => own.filter(({ dataKey }) => dataKey === track.dataKey).map((same) => layers.carry(bare(slot), same))
    );
    const open = sql`coalesce(${isOpen(layers, track, fact.pairs ? [...tracks, fact.pairs] : tracks)}, false)`;
    return { open, score: sql`(${open}, ${lastSpoke(layers, track, values)}, num_nonnulls(${join(values)}) > 0)` };
  });
  return entries.map(
    ({ open, score }, index) => join([open, ...entries.slice(index + 1).map((rival) => sql`${score} >= ${rival.score}`)], " AND ")
  );
}
function stateColumns(layers, fact, shown) {
  return fact.slots.flatMap(({ slot, tracks }, position) => {
    const [first, second] = tracks;
    if (!first) return [named(nullOf)(slot)];
    if (!second && !fact.pairs) return [sql`${shown(layers.carry(bare(slot), first))} AS ${bare(slot)}`];
    const wins = contest(layers, fact, tracks);
    const pick = (value) => {
      const cases = tracks.map((track, index) => sql`WHEN ${wins[index]} THEN ${value(track)}`);
      return sql`CASE ${join(cases, "\n")} END`;
    };
    const supplier = when(
      position === 0 && second,
      sql`${pick(({ dataKey }) => sql`${dataKey}`)} AS ${supplierOf(fact)}`
    );
    return [sql`${shown(pick((track) => layers.carry(bare(slot), track)))} AS ${bare(slot)}`, supplier];
  });
}
function isPresent(layers, tracks) {
  if (!tracks.some(({ hasClosed }) => hasClosed)) return layers.add("located", sql`count(shape) OVER in_time > 0`);
  return sql`coalesce(${join(
    tracks.map((track) => sql`(${isOpen(layers, track, tracks)})`),
    " OR "
  )}, false)`;
}
function carryForward({ facts, presence, isOneToOne }) {
  const slots = facts.flatMap((fact) => fact.slots.map(({ slot }) => slot));
  const layers = new Layers();
  const present = isPresent(layers, presence);
  const mayOutlive = presence.some(({ retired }) => retired) && presence.some(({ hasClosed }) => hasClosed);
  const shown = (value) => mayOutlive ? sql`CASE WHEN ${present} THEN ${value} END` : value;
  const state = [sql`${present} AS present`, ...facts.flatMap((fact) => stateColumns(layers, fact, shown))];
  const instants = isOneToOne ? sql`SELECT *, true AS present FROM events` : sql`
        SELECT ${join([sql`key, eff, ver, shape`, ...state], ",\n")}
        FROM ${layers.over(sql`events`)}
        WHERE next_eff IS DISTINCT FROM eff`;
  const before = named((slot) => sql`lag(${bare(slot)}) OVER in_time`, was);
  const compared = sql`
    SELECT ${withSlots(sql`*, lag(present, 1, false) OVER in_time AS was_present`, slots, before)}
    FROM instants WINDOW in_time AS (PARTITION BY key ORDER BY eff)`;
  return [cte(sql`instants`, instants), cte(sql`compared`, compared, true)];
}
function hasChanged({ slots }) {
  return sql`NOT (${sameIn(
    slots.map(({ slot }) => slot),
    bare,
    was
  )})`;
}

// src/load/derive/events.ts
init_define_navigator();
function ofStaleKeys({ stored }, select) {
  if (stored.isEmpty) return select(() => nothing);
  return sql`
    SELECT r.* FROM stale k CROSS JOIN LATERAL (
      ${select((key) => sql`${key} = k.key`)}
      OFFSET 0
    ) r`;
}
function observedEvents(load, slots) {
  const [newest, earlier] = [newestObservations(load), load.tables.earlier];
  const isFirst = load.stored.isEmpty;
  const instants = isFirst ? sql`${FIRST_EFF} AS eff, ver` : sql`unnest(repeat_effs || eff) AS eff, unnest(repeat_vers || ver) AS ver`;
  const rows = ofStaleKeys(load, (matches) => {
    const select = (table, isLive) => sql`
      SELECT ${withSlots(join([sql`key`, instants, sql`shape`, when(!isFirst, sql`k.since`)]), slots)} FROM ${table} o
      ${whereAll(matches(sql`key`), when(!isFirst, sql`eff >= k.since`), isLive)}`;
    return join([select(newest, nothing), select(earlier, sql`replaced IS NULL`)], "\nUNION ALL\n");
  });
  return sql`${asEvents(rows, slots)} ${when(!isFirst, sql`WHERE eff >= since`)}`;
}
function eventsWithoutIdleRepeats(load, slots) {
  const columns = withSlots(sql`key, feed, shape, eff, ver, repeat_effs, repeat_vers, ${FIRST_EFF} AS first`, slots);
  const instants = (repeats, last) => sql`
    unnest(CASE WHEN is_interrupted THEN ${repeats} || ${last} ELSE ARRAY[coalesce(${repeats}[1], ${last})] END) AS ${last}`;
  const fixed = sql`key, shape, ${instants(sql`repeat_effs`, sql`eff`)}, ${instants(sql`repeat_vers`, sql`ver`)}`;
  const rows = ofStaleKeys(
    load,
    (matches) => sql`
      SELECT ${withSlots(fixed, slots)} FROM (
        SELECT *, lead(first) OVER in_time <= eff OR max(eff) OVER in_time >= first AS is_interrupted FROM (
          SELECT ${columns} FROM ${newestObservations(load)} o WHERE ${matches(sql`key`)}
          UNION ALL
          SELECT ${columns} FROM ${load.tables.earlier} o WHERE ${matches(sql`key`)} AND replaced IS NULL
        ) o
        WINDOW in_time AS (PARTITION BY feed ORDER BY first ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING)
      ) o`
  );
  return asEvents(rows, slots);
}
function asEvents(rows, slots) {
  return sql`
    SELECT ${withSlots(sql`key::text COLLATE "C" AS key, eff, ver, shape`, slots, named(withoutNullTarget(bare)))} FROM (
      ${rows}
    ) o`;
}
function askingEvents(instants, slots) {
  if (instants.length === 0) return nothing;
  const fixed = sql`key::text COLLATE "C", eff, 'infinity'::timestamp, NULL::integer`;
  return sql`
    SELECT ${withSlots(fixed, slots, named(nullOf))} FROM (
      SELECT DISTINCT * FROM (
        ${join(instants, "\nUNION ALL\n")}
      ) i
    ) i`;
}
function retirements({ stored }, tracks) {
  const times = new Set(stored.isEmpty ? [] : tracks.flatMap(({ retired }) => retired ?? []));
  return [...times].map((time) => sql`SELECT key, ${literal(time)}::timestamp AS eff FROM stale`);
}

// src/load/derive/record.ts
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
function contextsWhere(contexts, condition = hasChanged) {
  const items = contexts.map((fact) => sql`CASE WHEN ${condition(fact)} THEN ${fact.typeKey} END`);
  return sql`
    array_remove(ARRAY[
      ${join(items, ",\n")}
    ]::integer[], NULL)`;
}
function narrowed(load, contexts, {
  rows,
  typeKeys,
  supplier,
  extra = nothing
}) {
  const byContext = (cases) => sql`CASE type_key ${join(
    cases.map(([typeKey, value]) => sql`WHEN ${typeKey} THEN ${value}`),
    "\n"
  )} END`;
  const values = [...descColumns(load, contexts)].map(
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
function valuesOf(load, contexts, rows, dataKey) {
  const [first, second] = contexts;
  const values = [...descColumns(load, contexts)].map(([column, slots]) => {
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
function insertDesc(load, contexts, narrow) {
  const { tables, run } = load;
  const values = join([...descColumns(load, contexts).keys()].map(bare));
  return sql`
    INSERT INTO ${tables.desc} (${tables.keyColumn}, type_key, seq_nbr, eff_tmstp, row_st, ${values}, ${AUDIT_COLUMNS})
    SELECT key, type_key, 1, eff, CASE WHEN num_nonnulls(${values}) > 0 THEN 'Y'::char ELSE 'N'::char END, ${values},
      ${auditValues(run, sql`data_key`)}
    FROM (
      ${narrow}
    ) d`;
}
function insertFocal({ tables, run }, dataKey, rows) {
  return sql`
    INSERT INTO ${tables.focal} (${tables.keyColumn}, eff_tmstp, row_st, ${AUDIT_COLUMNS})
    SELECT key, eff, CASE WHEN present THEN 'Y' ELSE 'N' END, ${auditValues(run, dataKey)} FROM (
      ${rows}
    ) f`;
}
function lacking({ tables }, table, wanted, { perContext, compared, stored }) {
  const instant = join([when(perContext, sql`type_key`), sql`eff_tmstp`]);
  const same = sameIn(compared, inRow(sql`w`), inRow(sql`t`));
  return sql`
    SELECT w.* FROM (
      ${wanted}
    ) w FULL JOIN (
      SELECT k.key, t.* FROM revisited k CROSS JOIN LATERAL (
        SELECT DISTINCT ON (${instant}) ${join([instant, ...stored])} FROM ${table}
        ${whereAll(sql`${tables.keyColumn} = k.key AND eff_tmstp >= k.since`)}
        ORDER BY ${instant}, ver_tmstp DESC
      ) t
    ) t ON t.key = w.key AND t.eff_tmstp = w.eff ${when(perContext, sql`AND t.type_key = w.type_key`)}
    WHERE CASE WHEN w.key IS NULL THEN false WHEN t.key IS NULL THEN w.is_change ELSE NOT (${same}) END`;
}
function lackingInDesc(load, contexts, wanted) {
  const columns = [...descColumns(load, contexts)];
  const stored = columns.map(
    ([column, slots]) => sql`CASE WHEN ${isIn(sql`type_key`, [...slots.keys()])} THEN ${bare(column)} END AS ${bare(column)}`
  );
  return lacking(load, load.tables.desc, wanted, { perContext: true, compared: columns.map(([name]) => name), stored });
}
function lackingInFocal(load, wanted) {
  const stored = [sql`row_st = 'Y' AS present`];
  return lacking(load, load.tables.focal, wanted, { perContext: false, compared: ["present"], stored });
}
function returning(statement) {
  return join([statement, sql`RETURNING 1`], "\n");
}

// src/load/derive/links.ts
var STALE_LINK_KEYS = sql`SELECT DISTINCT key, '-infinity'::timestamp AS since FROM ${STALE_LINKS}`;
function pairTablesOf(schemas, relationships) {
  return [...new Map(relationships.map((relationship) => [relationship.target, relationship])).values()].map(
    ({ source, target }) => ({
      ...pairTable(schemas, source, target),
      source,
      target,
      typeKeys: relationships.filter((other) => other.target === target).map(({ typeKey }) => typeKey)
    })
  );
}
function insertPairRows({ run }, { table, sourceColumn, targetColumn }, rows) {
  return sql`
    INSERT INTO ${table} (${sourceColumn}, ${targetColumn}, type_key, eff_tmstp, row_st, ${AUDIT_COLUMNS})
    SELECT key, target, type_key, eff, CASE WHEN holds THEN 'Y' ELSE 'N' END, ${auditValues(run, sql`data_key`)}
    FROM ${rows}`;
}
function deriveLinks(load) {
  const { isEmpty } = load.stored;
  const sets = linkFacts(load).filter(({ slots }) => slots.some(({ tracks }) => tracks.length > 0));
  const tables = pairTablesOf(load.run.schemas, load.relationships);
  const written = tables.map(
    ({ table, sourceColumn, targetColumn }) => ofStaleKeys(
      load,
      (matches) => sql`
        SELECT ${sourceColumn}, type_key::integer, ${targetColumn}, eff_tmstp, 0, data_key::integer, ver_tmstp, row_st = 'Y'
        FROM ${table} ${whereAll(matches(sourceColumn))}`
    )
  );
  const changes = join([periodChanges(load), ...sets.map(setChanges), ...isEmpty ? [] : written], "\nUNION ALL\n");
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
  const inserts = tables.map((table, index) => ({
    name: identifier(`into_x_${index}`),
    insert: insertPairRows(load, table, sql`lacking WHERE ${isIn(sql`type_key`, table.typeKeys)}`)
  }));
  return withCtes(
    [
      when(!isEmpty, cte(sql`stale`, STALE_LINK_KEYS, true)),
      ...sets.length > 0 ? carriedSets(load, sets) : [],
      cte(sql`changes (key, type_key, target, eff, change, data_key, ver, is_yes)`, changes),
      cte(sql`lacking`, lacking2, true),
      ...inserts.map(({ name, insert }) => cte(name, returning(insert)))
    ],
    sql`SELECT ${countOf(...inserts.map(({ name }) => name))} AS written`
  );
}
function carriedSets(load, facts) {
  const slots = facts.flatMap((fact) => fact.slots);
  const names = slots.map(({ slot }) => slot);
  const asked = retirements(
    load,
    slots.flatMap(({ tracks }) => tracks)
  );
  const firstPairs = facts.filter(({ pairs }) => pairs).map(({ typeKey }) => firstPairEvents(load, typeKey, names));
  const hasRivals = needsWholeHistory(facts, []) || firstPairs.length > 0;
  const skipsRepeats = load.sweeps.length > 0 && !load.stored.isEmpty && !hasRivals;
  const observed = (skipsRepeats ? eventsWithoutIdleRepeats : observedEvents)(load, names);
  const events = join([observed, ...firstPairs, askingEvents(asked, names)], "\nUNION ALL\n");
  const isOneToOne = load.stored.isEmpty && load.shapes.length === 1;
  return [cte(sql`events`, events), ...carryForward({ facts, presence: [], isOneToOne })];
}
function firstPairEvents(load, typeKey, slots) {
  const periods = ofStaleKeys(
    load,
    (matches) => sql`
      SELECT key, eff FROM ${load.tables.linkEvents}
      ${whereAll(matches(sql`key`), sql`type_key = ${typeKey} AND replaced IS NULL`)}`
  );
  const fixed = sql`key::text COLLATE "C", min(eff), '-infinity', ${pairsShape(typeKey)}`;
  return sql`
    SELECT ${withSlots(fixed, slots, nullOf)} FROM (
      ${periods}
    ) p GROUP BY key`;
}
function setChanges(fact) {
  const select = (set, change) => sql`
    SELECT key COLLATE "default", ${fact.typeKey}, unnest(${set}), eff, ${change}, ${supplierOf(fact)}, NULL, NULL
    FROM compared WHERE ${hasChanged(fact)}`;
  return join(
    fact.slots.flatMap(({ slot }) => [select(bare(slot), 1), select(was(slot), -1)]),
    "\nUNION ALL\n"
  );
}
function periodChanges(load) {
  const periods = ofStaleKeys(
    load,
    (matches) => sql`
      SELECT * FROM ${load.tables.linkEvents}
      ${whereAll(matches(sql`key`), sql`replaced IS NULL AND target IS NOT NULL`)}`
  );
  return sql`
    SELECT key::text, type_key, target::text, at, change, data_key, NULL::timestamp, NULL::boolean FROM (
      SELECT *, unnest(ARRAY[eff, eff_to]) AS at, unnest(ARRAY[1, -1]) AS change FROM (
        ${periods}
      ) p
    ) p WHERE at IS NOT NULL`;
}

// src/load/derive/current-links.ts
init_define_navigator();
function refreshLinks(schemas, relationships, isEmpty) {
  const { links } = entityTables(schemas, relationships[0]?.source ?? "");
  const scope = { stored: { isEmpty } };
  const rows = pairTablesOf(schemas, relationships).map(
    ({ table, sourceColumn, targetColumn, typeKeys }) => ofStaleKeys(
      scope,
      (matches) => sql`
        SELECT ${sourceColumn} COLLATE "C" AS key, type_key::integer, ${targetColumn} COLLATE "C" AS target,
          eff_tmstp AS eff, ver_tmstp AS ver, row_st = 'Y' AS holds
        FROM ${table} ${whereAll(matches(sourceColumn), isIn(sql`type_key`, typeKeys))}`
    )
  );
  const holding = sql`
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
  const insert = (from) => sql`
    INSERT INTO ${links} (key, type_key, target, eff)
    SELECT key, type_key, target, eff FROM ${from}`;
  if (isEmpty) return withCtes([cte(sql`holding`, holding)], insert(sql`holding`));
  const ours = isIn(
    sql`type_key`,
    relationships.map(({ typeKey }) => typeKey)
  );
  const held = ofStaleKeys(
    scope,
    (matches) => sql`SELECT ctid AS location, * FROM ${links} WHERE ${matches(sql`key`)} AND ${ours}`
  );
  const differing = sql`
    SELECT n.*, o.location FROM holding n FULL JOIN (
      ${held}
    ) o ON o.key = n.key AND o.type_key = n.type_key AND o.target = n.target AND o.eff = n.eff
    WHERE n.key IS NULL OR o.key IS NULL`;
  return withCtes(
    [
      cte(sql`stale`, STALE_LINK_KEYS, true),
      cte(sql`holding`, holding),
      cte(sql`differing`, differing, true),
      cte(
        sql`removed`,
        sql`DELETE FROM ${links} WHERE ctid = ANY (ARRAY(SELECT location FROM differing WHERE key IS NULL))`
      )
    ],
    insert(sql`differing WHERE location IS NULL`)
  );
}
function countDangling(schemas, { source, target, typeKey }) {
  return sql`
    SELECT count(*)::integer AS links FROM ${entityTables(schemas, source).links} l
    WHERE type_key = ${typeKey}
      AND NOT EXISTS (SELECT FROM ${entityTables(schemas, target).current} t WHERE t.key = l.target AND t.present)`;
}

// src/load/derive/timeline.ts
init_define_navigator();
var IS_SEED = sql`ver = '-infinity'`;
function timelineColumns({ valueSlots }, row = bare) {
  return withSlots(nothing, ["eff", "ver", "present", "key", ...valueSlots], row);
}
function deriveTimelines(load) {
  const { valueSlots: slots, stored, state } = load;
  const { contexts, removed } = valueFacts(load);
  const facts = [...contexts, ...removed];
  const presence = presenceTracks(load);
  const wanted = sql`
    SELECT ${withSlots(sql`key, eff, lead(eff) OVER (PARTITION BY key ORDER BY eff) AS eff_to, present`, slots)}
    FROM compared
    WHERE ${IS_SEED} OR present <> was_present OR NOT (${sameIn(slots, bare, was)})`;
  const isOneToOne = stored.isEmpty && load.shapes.length === 1;
  return withCtes(
    [
      ...stored.isEmpty ? [cte(sql`events`, observedEvents(load, slots))] : staleEvents(load, facts, presence),
      ...carryForward({ facts, presence, isOneToOne }),
      cte(sql`wanted`, wanted, true),
      ...stored.isEmpty ? insertRows(load, sql`wanted`, sql`true`) : replaceRows(load),
      ...record(load, contexts, presence)
    ],
    sql`SELECT ${countOf(sql`into_desc`, when(state.keepsFocal, sql`into_focal`))} AS written`
  );
}
function staleEvents(load, facts, presence) {
  const { tables, valueSlots: slots } = load;
  const isWhole = needsWholeHistory(facts, presence);
  const since = isWhole ? sql`'-infinity'::timestamp` : sql`min(since)`;
  const held = ofStaleKeys(
    load,
    (matches) => sql`
      SELECT ctid AS location, NULL::timestamp AS eff_to, true AS is_live, k.since, ${timelineColumns(load)}
      FROM ${tables.current} WHERE ${matches(sql`key`)}
      UNION ALL
      SELECT ctid, eff_to, replaced IS NULL, k.since, ${timelineColumns(load)}
      FROM ${tables.past} WHERE ${matches(sql`key`)} AND eff_to >= k.since`
  );
  const closed = closingShape(presence[0]?.dataKey ?? 1);
  const seedShape = sql`CASE WHEN present THEN ${SEED_SHAPE} ELSE ${closed} END`;
  const seeds = sql`
    SELECT ${withSlots(sql`key::text COLLATE "C", eff, '-infinity', ${seedShape}`, slots)}
    FROM held WHERE is_live AND eff < since`;
  const tracks = [...presence, ...facts.flatMap((fact) => fact.slots.flatMap((slot) => slot.tracks))];
  const asked = [sql`SELECT key, eff FROM held WHERE eff >= since`, ...isWhole ? retirements(load, tracks) : []];
  return [
    cte(sql`stale`, sql`SELECT key, ${since} AS since FROM ${STALE_TIMELINES} GROUP BY key`, true),
    cte(sql`held`, held, true),
    cte(sql`events`, join([observedEvents(load, slots), seeds, askingEvents(asked, slots)], "\nUNION ALL\n"))
  ];
}
function insertRows(load, rows, needsCurrent) {
  const { tables, run, valueSlots } = load;
  const values = withSlots(sql`eff, ${run.now}, present, key`, valueSlots);
  const intoCurrent = sql`
    INSERT INTO ${tables.current} (${timelineColumns(load)})
    SELECT ${values} FROM ${rows} WHERE eff_to IS NULL AND ${needsCurrent}`;
  const intoPast = sql`
    INSERT INTO ${tables.past} (eff_to, ended, ${timelineColumns(load)})
    SELECT eff_to, ${run.now}, ${values} FROM ${rows} WHERE eff_to IS NOT NULL`;
  return [cte(sql`into_current`, intoCurrent), cte(sql`into_past`, intoPast)];
}
function replaceRows(load) {
  const { tables, run, valueSlots: slots } = load;
  const [wanted, held, old] = [inRow(sql`w`), inRow(sql`h`), prefixed("old")];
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
        w.key IS NOT NULL AND h.key IS NOT NULL AND ${sameIn(["present", ...slots], wanted, held)} AS is_same
      FROM wanted w FULL JOIN (SELECT * FROM held WHERE is_live) h ON h.key = w.key AND h.eff = w.eff
    ) p
    WHERE NOT (is_same AND eff_to IS NOT DISTINCT FROM old_eff_to)
    WINDOW whole_key AS (PARTITION BY coalesce(key, old_key))`;
  const retire = sql`
    INSERT INTO ${tables.past} (eff_to, ended, replaced, ${timelineColumns(load)})
    SELECT CASE WHEN is_same THEN eff_to ELSE old_eff END, ${run.now}, CASE WHEN NOT is_same THEN ${run.now} END,
      ${timelineColumns(load, old)}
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
    ...insertRows(load, sql`arriving`, sql`leaving_current IS NULL`)
  ];
}
function record(load, contexts, presence) {
  const isFirst = load.stored.isEmpty;
  const changes = sql`(SELECT *, ${contextsWhere(contexts)} AS changes FROM compared WHERE NOT ${IS_SEED} OFFSET 0) c`;
  const every = sql`ARRAY[${join(contexts.map(({ typeKey }) => typeKey))}]`;
  const desc = narrowed(load, contexts, {
    rows: changes,
    typeKeys: isFirst ? sql`changes` : sql`CASE WHEN shape IS NULL THEN ${every} ELSE changes END`,
    supplier: supplierOf,
    extra: when(!isFirst, sql`type_key = ANY (changes) AS is_change`)
  });
  const focal = sql`
    SELECT key, eff, present, present <> was_present AS is_change FROM compared
    WHERE NOT ${IS_SEED} AND (shape IS NULL OR present <> was_present)`;
  const onlyTable = presence.length === 1 ? presence[0].dataKey : sql`NULL`;
  const revisited = sql`
    SELECT key COLLATE "default" AS key, min(eff) AS since FROM compared WHERE shape IS NULL GROUP BY compared.key`;
  return [
    when(!isFirst, cte(sql`revisited`, revisited, true)),
    cte(sql`into_desc`, returning(insertDesc(load, contexts, isFirst ? desc : lackingInDesc(load, contexts, desc)))),
    when(
      load.state.keepsFocal,
      cte(sql`into_focal`, returning(insertFocal(load, onlyTable, isFirst ? focal : lackingInFocal(load, focal))))
    )
  ];
}

// src/load/erasures.ts
init_define_navigator();
function* readErasures(schemas, layouts) {
  const { rows } = yield* query(sql`
    SELECT entity_key AS "entityKey", salt::text, coalesce(jsonb_agg(DISTINCT keyed_by) FILTER (WHERE keyed_by IS NOT NULL), '[]') AS "keyedBy"
    FROM ${metadataObject(schemas, "erasures")} GROUP BY entity_key, salt`);
  return new Map(
    rows.flatMap(
      (row) => layouts.filter(({ key }) => key === row.entityKey).map(({ id }) => [id, { ...row, salt: sql`${literal(row.salt)}::bytea` }])
    )
  );
}
function saltedHash(salt, key) {
  return sql`sha256(${salt} || convert_to(${key}, 'UTF8'))`;
}
function isErased({ schemas, erasures }, entity, key, among = nothing) {
  const erased = erasures.get(entity);
  if (!erased) return sql`false`;
  const conditions = join([sql`entity_key = ${erased.entityKey}`, among], " AND ");
  const hashes = sql`SELECT hash FROM ${metadataObject(schemas, "erasures")} WHERE ${conditions}`;
  return sql`coalesce(${saltedHash(erased.salt, key)} IN (${hashes}), false)`;
}

export {
  observationColumns,
  FIRST_EFF,
  withoutNullTarget,
  readSweeps,
  withoutRepeatsIf,
  withoutLastInstant,
  sweepsUpTo,
  caughtUp,
  newestObservations,
  DELIVERED,
  DELIVERED_IN_PARALLEL,
  STALE_TIMELINES,
  STALE_LINKS,
  VANISHED,
  PAIRS,
  UNRESOLVED,
  STRAYS,
  DELIVERED_COLUMNS,
  createWorkTables,
  PARALLEL_ROWS,
  createdInParallel,
  refill,
  AUDIT_COLUMNS,
  auditValues,
  closingShape,
  assignShapes,
  saveShapes,
  overlapping,
  relatedShapes,
  isContested,
  feedsEverOf,
  was,
  descColumns,
  contextsWhere,
  narrowed,
  valuesOf,
  insertDesc,
  insertFocal,
  returning,
  tieOrder,
  valueFacts,
  derivationOf,
  isOutdated,
  pairTablesOf,
  insertPairRows,
  deriveLinks,
  refreshLinks,
  countDangling,
  timelineColumns,
  deriveTimelines,
  readErasures,
  saltedHash,
  isErased,
  notePath,
  totalOf
};
