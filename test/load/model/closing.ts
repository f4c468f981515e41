// Rule 8: closing vanished keys, and the guard against a source that is cut short.
import { endsAt } from "./ends.ts";
import { isLost } from "./link-rows.ts";
import { latest, matching, timesOf, without } from "./lists.ts";
import { clockOf, MICROSECOND, ROW, strategyOf } from "./mapping.ts";
import { isFarAhead, setAside } from "./observations.ts";
import { endLinks } from "./origins.ts";
import { sinceClosing } from "./reading.ts";

/** The instances that the table has delivered and not closed. */
export function keysHeld(state, { name }) {
  return state.instances.filter((one) => sinceClosing(one, { table: name, subject: ROW }, Infinity).length > 0);
}

export const lastRow = ({ observations }, table) =>
  latest(matching(observations, { table: table.name, clock: clockOf(table), subject: ROW }));

/** Whether the table's last row for the instance has come to its end. */
export function hasEnded(instance, table, now) {
  const last = lastRow(instance, table);
  return last !== undefined && endsAt(last) <= now;
}

function countClosed(run, { name }, closed, held) {
  const isMost = closed > 10 && closed > held / 2;
  if ((isMost || (closed > 0 && closed === held)) && !run.allowMassClose) run.broken.add("mass close");
  run.counts[name].closed += closed;
}

/** `unended` is the number of keys that the table held, less those whose last row had come to its end. */
export function closeVanishedKeys(run, table, vanished, unended) {
  const { name } = table;
  countClosed(run, table, vanished.filter((one) => !hasEnded(one, table, run.at)).length, unended);
  for (const instance of vanished) {
    const own = matching(instance.observations, { table: name });
    const withdrawn = own.filter(({ time }) => isFarAhead(time, run));
    const time = Math.max(
      run.at,
      Math.max(...timesOf([...without(own, withdrawn), ...matching(instance.closings, { table: name })])) + MICROSECOND,
    );
    setAside(run, instance, withdrawn);
    for (const origin of matching(run.state.origins, { table: name })) endLinks(run, instance, origin);
    instance.closings = [...instance.closings, { table: name, time, loadedAt: run.at }];
    run.reached.add(time > run.at ? "closing after the load" : "closing");
  }
}

/** The keys that a table's history has after their closing, or leaves open though the table never had them.
 * `rows` are the table's in this load. */
export function closeWhatOnlyHistoryHas(run, table, rows) {
  const { instances, tables } = run.state;
  const histories = matching(Object.values(tables), { historyOf: table.name });
  const pastOf = (one) => histories.flatMap(({ name }) => matching(one.observations, { table: name, subject: ROW }));
  for (const one of without(instances, keysHeld(run.state, table))) {
    const [row, closing] = [latest(pastOf(one)), latest(matching(one.closings, { table: table.name }))];
    if (!(row?.time > closing?.time)) continue;
    one.closings = [
      ...one.closings,
      { table: table.name, time: Math.max(run.at, row.time + MICROSECOND), loadedAt: run.at },
    ];
    run.reached.add("closing after a history's later row");
  }
  const vanished = instances
    .filter((one) =>
      histories.some((past) => matching(pastOf(one), { table: past.name })[0] && !hasEnded(one, past, run.at)),
    )
    .filter(
      ({ observations, closings, key }) =>
        !matching([...observations, ...closings], { table: table.name })[0] && !matching(rows, { key })[0],
    );
  const unended = keysHeld(run.state, table).filter((one) => !hasEnded(one, table, run.at));
  countClosed(run, table, vanished.length, vanished.length + unended.length);
  for (const instance of vanished) {
    const time = Math.max(run.at, latest(pastOf(instance)).time + MICROSECOND);
    instance.closings = [...instance.closings, { table: table.name, time, loadedAt: run.at }];
    run.reached.add("closing of a key that only a history has");
  }
}

/** For each of the table's relationships, how many links it holds. A NULL target counts as one. */
export function linksHeld(state, table) {
  return (table.links ?? []).map((link) => {
    const origin = { table: table.name, subject: link.id };
    const linksOf = {
      periods: (instance) => matching(instance.periods, { ...origin, end: Infinity }),
      rows: (instance) => matching(instance.links, origin).filter((one) => one.observations.length > 0 && !isLost(one)),
      sets: (instance) => latest(sinceClosing(instance, { ...origin, clock: clockOf(table) }, Infinity))?.value ?? [],
    };
    return state.instances.flatMap(linksOf[link.kept]).length;
  });
}

export function guardLinks(run, table, before, after) {
  const isCutShort = before.some((had, index) => after[index] < had / 2 && had - after[index] > 10);
  if (isCutShort && strategyOf(table) === "FULL" && !run.allowMassClose) run.broken.add("lost links");
}
