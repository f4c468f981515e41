// What feeds or has fed what, as the mappings change.
import { observeLinkRows, periodsAsRows } from "./link-rows.ts";
import { observePeriods } from "./links.ts";
import { distinct, matching, without } from "./lists.ts";
import { entityOf, feedsOf, linksKept } from "./mapping.ts";

/** Rule 5, after a mapping change. What is no longer fed retires now, and keeps its place in the list. */
export function retire(run) {
  const { state, tables, at, only, reached } = run;
  const listed = tables.flatMap((table) => {
    const origin = ({ clock, isOwn }, { id, kept = "sets", replaces, priority = table.priority ?? 0 }) => {
      const { name, historyOf } = table;
      return { entity: entityOf(table), table: name, historyOf, clock, isOwn, subject: id, kept, replaces, priority };
    };
    return [
      ...feedsOf(table).flatMap((feed) => feed.subjects.map((subject) => origin(feed, subject))),
      ...without(table.links ?? [], linksKept(table, "sets")).map((link) => origin({}, link)),
    ];
  });
  for (const origin of matching(listed, { kept: "sets" })) setFormerUseAside(state, origin);
  const isListed = ({ table, clock, subject, kept }) => matching(listed, { table, clock, subject, kept }).length > 0;
  const stays = ({ entity, historyOf }) => historyOf || (only && entity !== only);
  const retired = state.origins
    .filter((old) => !isListed(old))
    .map((old) => (stays(old) ? old : { retiredAt: at, ...old }))
    // A table has one priority for a subject, also for what it gave under a former clock or kept in another way.
    .map((old) => ({
      ...old,
      priority: (matching(listed, { table: old.table, subject: old.subject })[0] ?? old).priority,
    }));
  const names = distinct(tables.map(({ name }) => name));
  for (const [index, name] of distinct(state.origins.map(({ table }) => table)).entries()) {
    if (!names.includes(name)) names.splice(index, 0, name);
  }
  state.origins = names.flatMap((table) => matching([...listed, ...retired], { table }));
  if (matching(retired, { retiredAt: at }).length > 0) reached.add("retirement");
  for (const instance of run.rows ? state.instances : [])
    handOver(run, instance, matching(listed, { historyOf: undefined }), retired);
}

/** A load ends the links that were kept one by one when the relationship is fed in another way, unless they only gain ends. */
function handOver(run, instance, listed, retired) {
  for (const origin of matching(listed, { kept: "rows" })) periodsAsRows(run, instance, origin);
  for (const old of matching(retired, { historyOf: undefined }))
    if (matching(listed, { subject: old.subject })[0]) endLinks(run, instance, old);
}

/** As a snapshot would that has lost them. */
export function endLinks(run, instance, { table, subject, kept }) {
  const observe = { periods: observePeriods, rows: observeLinkRows }[kept];
  observe?.(run, { ...run.state.tables[table], strategy: "FULL", onMissing: "close" }, { id: subject }, instance, []);
}

/** A return to a former clock is one more change of clock. So its former use gets another name. */
function setFormerUseAside(state, { table, subject, clock }) {
  const [last] = matching(state.origins, { table, subject, kept: "sets" });
  if (!last || last.clock === clock) return;
  const isFormer = (one) => one.table === table && one.subject === subject && one.clock?.startsWith(clock);
  const renamed = (items) => items.map((one) => (isFormer(one) ? { ...one, clock: `${one.clock}'` } : one));
  state.origins = renamed(state.origins);
  for (const one of state.instances)
    Object.assign(one, { observations: renamed(one.observations), replaced: renamed(one.replaced) });
}
