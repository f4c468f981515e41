// One load, rule by rule as docs/loads.md has them. The state holds:
//   instances  { entity, key, observations, closings, periods }
//                observations  { table, clock, where, subject, time, value, rank }
//                closings      { table, time, returnedAt }
//                periods       { table, subject, target, start, end }
//   origins    { entity, table, clock, subject, hasPeriods, retiredAt }: what feeds or has fed what, as listed
//   aliases    { entity, name, key, table, loadedAt }, and bars, which are the aliases of erased instances
//   passes     { entity, name, key, time }: the aliases that instances have passed on
//   marks      { [table]: { mapping, mark } }
import { closeVanishedKeys, guardLinks, keysHeld, linksHeld } from "./closing.ts";
import { withKeys, withNames } from "./keys.ts";
import { observePeriods } from "./links.ts";
import { distinct, matching, same } from "./lists.ts";
import { closes, entityOf, feedsOf, isWatermarked, periodLinksOf, sourceOf } from "./mapping.ts";
import { observe } from "./observations.ts";
import { valuesAt } from "./reading.ts";

export const EMPTY = { instances: [], origins: [], aliases: [], bars: [], passes: [], marks: {}, erasedTargets: [] };

/** Goes on after a rule is broken, so that `broken` names all for which the load may be refused. */
export function load(before, project, step) {
  const state = { ...before, instances: before.instances.map((one) => ({ ...one })), marks: { ...before.marks } };
  const tables = project.tables.filter((table) => !step.only || entityOf(table) === step.only);
  const counts = Object.fromEntries(tables.map(({ name }) => [name, { corrections: 0, closed: 0, skipped: 0 }]));
  const run = { ...step, state, tables, counts, broken: new Set(), reached: new Set() };

  retire(run);
  const named = tables.flatMap((table) => withNames(run, table, read(run, table)));
  const rows = withKeys(run, named);
  for (const table of tables) loadTable(run, table, matching(rows, { table: table.name }));
  testModel(run, project.test);
  return run;
}

function loadTable(run, table, rows) {
  const entity = entityOf(table);
  const [held, links] = [keysHeld(run.state, table), linksHeld(run.state, table)];
  for (const key of distinct(rows.map((row) => row.key))) {
    const isKnown = matching(run.state.instances, { entity, key }).length > 0;
    if (!isKnown) run.state.instances.push({ entity, key, observations: [], closings: [], periods: [] });
    const [instance] = matching(run.state.instances, { entity, key });
    for (const feed of feedsOf(table)) observe(run, table, feed, instance, matching(rows, { key }));
    for (const link of periodLinksOf(table)) observePeriods(run, table, link, instance, matching(rows, { key }));
  }
  const vanished = held.filter(({ key }) => !rows.some((row) => row.key === key));
  run.counts[table.name].vanished = vanished.length;
  if (closes(table)) closeVanishedKeys(run, table, vanished, held);
  guardLinks(run, table, links, linksHeld(run.state, table));
}

/** Rule 5, after a mapping change. What is no longer fed retires now, and keeps its place in the list. */
function retire({ state, tables, at, only, reached }) {
  const listed = tables.flatMap((table) => {
    const origin = (clock, { id }, hasPeriods) => ({
      entity: entityOf(table),
      table: table.name,
      clock,
      subject: id,
      hasPeriods,
    });
    return [
      ...feedsOf(table).flatMap(({ clock, subjects }) => subjects.map((subject) => origin(clock, subject, false))),
      ...periodLinksOf(table).map((link) => origin(undefined, link, true)),
    ];
  });
  const former = state.origins.filter(({ retiredAt: _, ...origin }) => matching(listed, origin).length === 0);
  const retired = former.map((old) => (only && old.entity !== only ? old : { retiredAt: at, ...old }));
  const names = distinct(tables.map(({ name }) => name));
  for (const [index, name] of distinct(state.origins.map(({ table }) => table)).entries()) {
    if (!names.includes(name)) names.splice(index, 0, name);
  }
  state.origins = names.flatMap((table) => matching([...listed, ...retired], { table }));
  if (matching(retired, { retiredAt: at }).length > 0) reached.add("retirement");
}

/** Rules 7 and 9. A row behind the mark is read only for attributes that have no watermark. */
function read({ state, rows: sources, at, full, reached }, table) {
  const rows = (sources[sourceOf(table)] ?? []).filter((row) => !(table.where && row.hidden));
  if (!table.watermark) return rows;
  const markOf = (row) => row[table.watermark === "serial" ? "mark" : table.watermark];
  const isNumber = table.watermark === "serial";
  const highest = Math.max(...rows.map(markOf).filter((mark) => mark <= (isNumber ? Infinity : at)));
  const stored = same(state.marks[table.name]?.mapping, table) ? state.marks[table.name].mark : undefined;
  state.marks[table.name] = { mapping: table, mark: highest > -Infinity ? highest : stored };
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
  const current = matching(state.instances, { entity: "ITEM" }).flatMap((one) => valuesAt(state, one, Infinity) ?? []);
  const labels = current.flatMap(({ label }) => label ?? []);
  const holds = {
    not_null: labels.length === current.length,
    unique: distinct(labels).length === labels.length,
    accepted_values: labels.every((label) => ["a", "b", "A", "B"].includes(label)),
  };
  if (!holds[test]) broken.add(test);
}
