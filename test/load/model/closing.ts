// Rule 8: closing vanished keys, and the guard against a source that is cut short.
import { observePeriods } from "./links.ts";
import { distinct, latest, matching, timesOf, without } from "./lists.ts";
import { clockOf, MICROSECOND, periodLinksOf, ROW, strategyOf } from "./mapping.ts";
import { isFarAhead } from "./observations.ts";
import { sinceClosing } from "./reading.ts";

/** The instances that the table has delivered and not closed. */
export function keysHeld(state, { name }) {
  return state.instances.filter((one) => sinceClosing(one, { table: name, subject: ROW }, Infinity).length > 0);
}

export function closeVanishedKeys(run, table, vanished, held) {
  const { name } = table;
  const isMost = vanished.length > 10 && vanished.length > held.length / 2;
  const isAll = vanished.length > 0 && vanished.length === held.length;
  if ((isMost || isAll) && !run.allowMassClose) run.broken.add("mass close");
  run.counts[name].closed = vanished.length;

  for (const instance of vanished) {
    const own = matching(instance.observations, { table: name });
    const withdrawn = own.filter(({ time }) => isFarAhead(time, run));
    const time = Math.max(run.at, Math.max(...timesOf(without(own, withdrawn))) + MICROSECOND);
    instance.observations = without(instance.observations, withdrawn);
    for (const id of distinct(matching(instance.periods, { table: name }).map(({ subject }) => subject))) {
      observePeriods(run, table, { id }, instance, []);
    }
    instance.closings = [...instance.closings, { table: name, time }];
    run.reached.add(time > run.at ? "closing after the load" : "closing");
  }
}

/** For each of the table's relationships, how many links it holds. A NULL target counts as one. */
export function linksHeld(state, table) {
  return (table.links ?? []).map((link) => {
    const origin = { table: table.name, subject: link.id };
    const linksOf = periodLinksOf(table).includes(link)
      ? (instance) => matching(instance.periods, { ...origin, end: Infinity })
      : (instance) => latest(sinceClosing(instance, { ...origin, clock: clockOf(table) }, Infinity))?.value ?? [];
    return state.instances.flatMap(linksOf).length;
  });
}

export function guardLinks(run, table, before, after) {
  const isCutShort = before.some((had, index) => after[index] < had / 2 && had - after[index] > 10);
  if (isCutShort && strategyOf(table) === "FULL" && !run.allowMassClose) run.broken.add("lost links");
}
