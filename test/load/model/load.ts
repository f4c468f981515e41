// One load: from the state before it and the rows in the sources, to the state after it.
import { identifiersOf, learnAliases, Refused } from "./keys.ts";
import { addLinks, replaceLinks } from "./links.ts";
import { distinct, matching, same } from "./lists.ts";
import {
  closes,
  contextsOf,
  entityOf,
  fedBy,
  feedsOf,
  isWatermarked,
  kindOfLink,
  RELATIONSHIPS,
  ROW,
  sourceOf,
} from "./mapping.ts";
import { close, dropEchoes, isClosed, observe, timeOf } from "./observations.ts";
import { instancesAt } from "./reading.ts";

export const EMPTY = {
  records: [],
  aliases: { ITEM: {}, OWNER: {} },
  /** By name, in the order that settles ties: { mapping, mark, retired: { [context]: time } } */
  tables: {},
};

export function load(before, project, erased, { at: now, rows: sources, full, allowMassClose, only }) {
  const state = structuredClone(before);
  // A set that an erasure emptied becomes NULL, and so loses ties, only now: erasing never adds a link.
  for (const observation of state.records.flatMap((record) => record.observations)) {
    if (observation.value?.length === 0) observation.value = null;
  }
  state.records.forEach(dropEchoes);
  const chosen = (table) => !only || entityOf(table) === only;
  const tables = project.tables.filter(chosen);
  for (const known of Object.values(state.tables)) if (chosen(known.mapping)) retire(known, tables, now);

  const deliveries = tables.map((table) => read(state, table, sources[sourceOf(table)] ?? [], erased, now, full));
  for (const { table, rows } of deliveries) {
    if (!matching(tables, { identifiers: true }).some((other) => entityOf(other) === entityOf(table))) continue;
    learnAliases(
      state.aliases[entityOf(table)],
      rows.map((row) => row.identifiers),
    );
  }

  let corrections = 0;
  for (const { table, rows, isCut } of deliveries) {
    const resolved = rows.map((row) => resolve(state.aliases, erased, table, row));
    const keys = distinct(resolved.map((row) => row.key));
    if (closes(table)) closeMissing(state, table, keys, now, allowMassClose);
    for (const key of keys)
      corrections += deliver(recordOf(state, table, key), table, matching(resolved, { key }), now, isCut);
  }
  endSucceededLinks(state, tables, now);
  checkTest(state, project.test);
  return { state, corrections, loaded: tables };
}

function retire(known, tables, now) {
  const [table] = matching(tables, { name: known.mapping.name });
  for (const fed of fedBy(known.mapping)) if (!table || !fedBy(table).includes(fed)) known.retired[fed] ??= now;
}

/** Nothing else would ever end the links of a link table that another mapping has replaced. */
function endSucceededLinks(state, tables, now) {
  const mapped = tables.flatMap(contextsOf);
  for (const record of state.records) {
    const retired = mapped.filter((context) => `${context} periods` in state.tables[record.table].retired);
    for (const context of retired) replaceLinks(record, context, [], now);
  }
}

/** Rules 7 and 9. A row is `recent` when a watermarked strategy reads it. */
function read(state, table, source, erased, now, full) {
  state.tables[table.name] ??= { retired: {} };
  const known = state.tables[table.name];
  if (known.mapping?.tieBreaker !== table.tieBreaker) {
    for (const { observations } of matching(state.records, { table: table.name })) {
      for (const observation of observations) observation.rank = -Infinity;
    }
  }
  if (!same(known.mapping, table)) Object.assign(known, { mapping: table, mark: -Infinity });

  const markOf = (row) => row[table.watermark === "at" ? "at" : "mark"];
  const lookback = table.lookback ?? (table.watermark === "serial" ? 10000 : 1);
  const threshold = table.watermark && !full ? known.mark - lookback : -Infinity;
  const rows = source
    .filter((row) => !(table.where && row.hidden))
    .map((row) => ({ ...row, recent: markOf(row) === undefined || markOf(row) >= threshold }))
    .filter((row) => feedsOf(table).some((feed) => reads(feed, row)))
    .map((row) => ({ ...row, identifiers: identifiersOf(table, row) }));

  const marks = rows.flatMap((row) => markOf(row) ?? []).filter((mark) => table.watermark === "serial" || mark <= now);
  if (marks.length > 0) known.mark = Math.max(...marks, full ? -Infinity : known.mark);
  const isErased = (identifier) => erased[entityOf(table)].includes(identifier);
  return { table, isCut: threshold > -Infinity, rows: rows.filter((row) => !row.identifiers.some(isErased)) };
}

const reads = (feed, row) => (row.recent || !isWatermarked(feed.strategy)) && !(feed.where && row.muted);

function resolve(aliases, erased, table, row) {
  const identifier = row.identifiers.find((part) => part !== undefined);
  const resolved = { ...row, key: aliases[entityOf(table)][identifier] ?? identifier };
  for (const [id, entity] of Object.entries(RELATIONSHIPS)) {
    resolved[id] = erased[entity].includes(row[id]) ? undefined : (aliases[entity][row[id]] ?? row[id]);
  }
  return resolved;
}

function recordOf(state, table, key) {
  const identity = { entity: entityOf(table), table: table.name, key };
  if (matching(state.records, identity).length === 0) {
    state.records.push({ ...identity, observations: [], closings: [], periods: [] });
  }
  return matching(state.records, identity)[0];
}

function deliver(record, table, rows, now, isCut) {
  const feeds = feedsOf(table);
  const rowsOf = (feed) => rows.filter((row) => reads(feed, row));
  const times = rowsOf(feeds[0]).map((row) => timeOf(feeds[0].clock, row, now));
  const standing = matching(record.observations, { context: ROW }).filter(
    ({ time }) => time <= now || times.includes(time),
  );
  if (isClosed(record, standing)) record.reopened = now;
  for (const link of table.links ?? []) {
    const targets = rowsOf(feeds[0]).map((row, index) => ({ target: row[link.id] ?? null, time: times[index] }));
    const kind = kindOfLink(table, link);
    if (kind === "growing") addLinks(record, link.id, targets);
    if (kind === "snapshot") replaceLinks(record, link.id, targets, now);
  }
  return feeds.reduce(
    (corrections, feed) =>
      corrections + observe(record, table, feed, rowsOf(feed), now, isCut && isWatermarked(feed.strategy)),
    0,
  );
}

function closeMissing(state, table, delivered, now, allowMassClose) {
  const open = matching(state.records, { table: table.name }).filter(
    (record) => !isClosed(record, record.observations),
  );
  const missing = open.filter(({ key }) => !delivered.includes(key));
  const tooMany = missing.length === open.length || (missing.length > open.length / 2 && missing.length > 10);
  if (missing.length > 0 && tooMany && !allowMassClose) throw new Refused("mass close");
  for (const record of missing) {
    close(record, now);
    for (const context of distinct(record.periods.map((period) => period.context))) {
      replaceLinks(record, context, [], now);
    }
  }
}

/** A project's one `tests` rule is on `label`. */
function checkTest(state, test) {
  const labels = instancesAt(state, "ITEM", Infinity).map(({ values }) => values.label?.[0] ?? null);
  const given = labels.filter((label) => label !== null);
  const broken = {
    not_null: given.length < labels.length,
    unique: distinct(given).length < given.length,
    accepted_values: given.some((label) => !["a", "b", "A", "B"].includes(label)),
  };
  if (broken[test]) throw new Refused("test");
}
