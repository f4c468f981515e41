// One load, rule by rule as docs/loads.md and docs/history.md have them. The state holds:
//   instances  { entity, key, observations, closings, replaced, periods, withdrawn, links }
//                observations  { table, clock, where, isOwn, subject, time, value, rank, loadedAt }
//                closings      { table, time, loadedAt, returnedAt }
//                periods       { table, subject, kept, target, start, end }, and withdrawn, those that a load replaced
//                links         { table, subject, target, observations, closings }, for those that are kept as rows
//   tables     { [name]: its last mapping }, and loadedAt, { [entity]: the time of its last load }
//   origins    { entity, table, clock, subject, kept, priority, retiredAt }: what feeds or has fed what, as listed
//   aliases    { entity, name, key, table, loadedAt }, and bars, which are the aliases of erased instances
//   released   the aliases that were released, and orphans, those of instances that a retraction left empty
//   passes     { entity, name, key, to, time }: the aliases that instances have passed on
//   marks      { [table]: { mapping, mark } }
import { closeVanishedKeys, closeWhatOnlyHistoryHas, guardLinks, hasEnded, keysHeld, linksHeld } from "./closing.ts";
import { confirm, restated } from "./history.ts";
import { withKeys, withNames } from "./keys.ts";
import { NO_ROWS, observeLinkRows } from "./link-rows.ts";
import { observePeriods } from "./links.ts";
import { distinct, matching, same, without } from "./lists.ts";
import {
  closes,
  entityOf,
  feedsOf,
  isWatermarked,
  linksKept,
  meaningOf,
  sourceOf,
  strategyOf,
  withLinksKept,
} from "./mapping.ts";
import { dateLists, observe } from "./observations.ts";
import { retire } from "./origins.ts";
import { valuesAt } from "./reading.ts";
import { guardRestatement, withdrawTable } from "./repairs.ts";

export const EMPTY = {
  instances: [],
  origins: [],
  aliases: [],
  bars: [],
  passes: [],
  released: [],
  orphans: [],
  marks: {},
  tables: {},
  lists: {},
  loadedAt: {},
  erasedTargets: [],
};

/** Goes on after a rule is broken, so that `broken` names all for which the load may be refused. */
export function load(before, project, step) {
  const run = begin(before, project, step);
  const { tables } = run;
  forgetKeysWithoutInstance(run, before);
  const restating = tables.filter(({ name }) => step.restated === name && !before.restatedAt);
  const had = restating.map((table) => withdrawTable(run, table));
  const named = tables.flatMap((table) => withNames(run, table, read(run, table)));
  const rows = withKeys(run, named);
  for (const table of tables) loadTable(run, table, matching(rows, { table: table.name }));
  for (const table of tables.filter(closes)) closeWhatOnlyHistoryHas(run, table, matching(rows, { table: table.name }));
  for (const table of tables.filter((one) => strategyOf(one) === "FULL"))
    for (const instance of matching(run.state.instances, { entity: entityOf(table) }))
      if (matching(rows, { table: table.name, key: instance.key })[0]) confirm(run, table, instance);
  for (const [index, table] of restating.entries()) guardRestatement(run, table, had[index]);
  const isTaken = (entity, name) => matching(run.state.aliases, { entity, name }).length > 0;
  run.state.orphans = before.orphans.filter(({ entity, name, key }) => !isTaken(entity, name) && !isTaken(entity, key));
  testModel(run, project.test);
  return run;
}

/** Starts a run, be it a load or a repair, on a copy of the state. */
export function begin(before, project, step) {
  const state = { ...before, instances: before.instances.map((one) => ({ ...one })), marks: { ...before.marks } };
  const tables = project.tables.map(withLinksKept).filter((table) => !step.only || entityOf(table) === step.only);
  const counts = Object.fromEntries(tables.map(({ name }) => [name, { corrections: 0, closed: 0, skipped: 0 }]));
  const run = { ...step, state, tables, counts, broken: new Set(), reached: new Set() };
  state.tables = { ...state.tables, ...Object.fromEntries(tables.map((table) => [table.name, table])) };
  if (step.rows)
    state.loadedAt = { ...state.loadedAt, ...Object.fromEntries(tables.map((table) => [entityOf(table), step.at])) };
  // Rule 9. A table that is mapped again is read whole.
  for (const one of Object.values(state.tables))
    if ((!step.only || entityOf(one) === step.only) && !counts[one.name]) delete state.marks[one.name];
  retire(run);
  dateLists(run);
  return run;
}

/** The keys of an entity that gains identifiers become the first of those, but rows that only end links make no instance. */
function forgetKeysWithoutInstance({ state, tables }, before) {
  const identified = (some) => some.filter(({ identifiers }) => identifiers).map(entityOf);
  const gaining = without(identified(tables), identified(Object.values(before.tables)));
  const hasInstance = ({ entity, key }) =>
    matching(state.instances, { entity, key }).some((one) => one.observations.length + one.closings.length > 0);
  state.aliases = state.aliases.filter((alias) => !gaining.includes(alias.entity) || hasInstance(alias));
}

function loadTable(run, table, rows) {
  const entity = entityOf(table);
  const [held, links] = [keysHeld(run.state, table), linksHeld(run.state, table)];
  const unended = held.filter((one) => !hasEnded(one, table, run.at)).length;
  for (const key of distinct(rows.map((row) => row.key))) {
    const isKnown = matching(run.state.instances, { entity, key }).length > 0;
    if (!isKnown) run.state.instances.push({ entity, key, ...NO_ROWS, periods: [], withdrawn: [], links: [] });
    const [instance] = matching(run.state.instances, { entity, key });
    for (const feed of feedsOf(table)) observe(run, table, feed, instance, matching(rows, { key }));
    for (const link of linksKept(table, "periods")) observePeriods(run, table, link, instance, matching(rows, { key }));
  }
  for (const instance of matching(run.state.instances, { entity })) {
    const own = matching(rows, { key: instance.key });
    for (const link of linksKept(table, "rows")) observeLinkRows(run, table, link, instance, own);
  }
  const vanished = held.filter(({ key }) => !rows.some((row) => row.key === key));
  run.counts[table.name].vanished = vanished.length;
  if (closes(table)) closeVanishedKeys(run, table, vanished, unended);
  guardLinks(run, table, links, linksHeld(run.state, table));
}

/** Rules 7 and 9. A row behind the mark is read only for attributes that have no watermark. */
function read({ state, rows: sources, at, full, reached }, table) {
  const rows = (sources[sourceOf(table)] ?? []).filter((row) => !(table.where && row.hidden));
  if (!table.watermark) return rows;
  const markOf = (row) => row[table.watermark === "serial" ? "mark" : table.watermark];
  const isNumber = table.watermark === "serial";
  const highest = Math.max(...rows.map(markOf).filter((mark) => mark <= (isNumber ? Infinity : at)));
  const mapping = meaningOf(table, state.tables[table.historyOf]);
  const stored = same(state.marks[table.name]?.mapping, mapping) ? state.marks[table.name].mark : undefined;
  state.marks[table.name] = { mapping, mark: highest > -Infinity ? highest : stored };
  if (highest < stored) reached.add("mark out of reach");
  if (full || stored === undefined || highest < stored) return rows;

  const from = stored - (table.lookback ?? (isNumber ? 10000 : 1));
  const readsAll = feedsOf(table).some(({ strategy }) => !isWatermarked(strategy));
  const marked = rows.map((row) => ({ ...row, isFromMark: true, isBehindMark: markOf(row) < from }));
  return marked.map((row) => ({ ...row, isUnread: row.isBehindMark && !readsAll }));
}

/** Rule 13. The model's one test is on `label`. */
function testModel({ state, broken }, test) {
  if (!test) return;
  const current = matching(state.instances, { entity: "ITEM" }).flatMap(
    (one) => valuesAt(state, restated(state, one), Infinity) ?? [],
  );
  const labels = current.flatMap(({ label }) => label ?? []);
  const holds = {
    not_null: labels.length === current.length,
    unique: distinct(labels).length === labels.length,
    accepted_values: labels.every((label) => ["a", "b", "A", "B"].includes(label)),
  };
  if (!holds[test]) broken.add(test);
}
