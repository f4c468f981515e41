// Rule 10, for links that each have a period. A NULL target has one too, which no view shows.
import { distinct, matching, timesOf, without } from "./lists.ts";
import { clockOf, strategyOf } from "./mapping.ts";
import { dated, isFarAhead } from "./observations.ts";

export function observePeriods(run, table, { id }, instance, allRows) {
  const rows = dated(run, { clock: clockOf(table), strategy: strategyOf(table) }, allRows);
  const origin = { table: table.name, subject: id, kept: "periods" };
  const delivered = distinct(rows.map((row) => row[id])).map((target) => {
    return {
      ...origin,
      target,
      start: Math.min(...timesOf(matching(rows, { [id]: target }))),
      end: Infinity,
      loadedAt: run.at,
    };
  });
  const stored = matching(instance.periods, origin);
  const returns = matching(instance.closings, { table: table.name }).flatMap(({ returnedAt }) => returnedAt ?? []);
  const isFull = strategyOf(table) === "FULL";
  const standing = isFull ? withdrawPeriods(run, stored, timesOf(rows)) : stored;
  const periods = isFull ? replaceSnapshot(run, standing, delivered, returns) : addUp(stored, delivered);
  setPeriodsAside(run, instance, without(stored, standing));
  instance.periods = [...without(instance.periods, stored), ...periods];
}

/** They are kept, in case this load is retracted. */
export function setPeriodsAside({ at }, instance, periods) {
  instance.withdrawn = [...instance.withdrawn, ...periods.map((old) => ({ ...old, replacedAt: at }))];
}

/** With `cardinality: many` outside FULL, each link holds from its earliest row. */
function addUp(stored, delivered) {
  const isNews = ({ target, start }) =>
    target !== null && !matching(stored, { target, end: Infinity }).some((old) => old.start <= start);
  return [...stored, ...delivered.filter(isNews)];
}

function replaceSnapshot(run, stored, delivered, returns) {
  const open = matching(stored, { end: Infinity });
  const lacking = (periods) => (period) => !periods.some(({ target }) => target === period.target);
  const links = stored.filter(({ target }) => target !== null);
  const changes = links.flatMap(({ start, end }) => (end === Infinity ? start : [start, end]));
  const earliest = Math.max(...changes, ...returns);
  const added = delivered
    .filter(lacking(open))
    .map((period) => ({ ...period, start: Math.max(period.start, earliest) }));
  const end = added.length > 0 ? Math.min(...added.map(({ start }) => start)) : Math.max(run.at, earliest);
  const gone = open.filter(lacking(delivered));
  return [...without(stored, gone), ...gone.map((period) => ({ ...period, end, endedAt: run.at })), ...added];
}

/** A start or an end that is over a day ahead stands only while the key has a row of that time. */
function withdrawPeriods(run, periods, times) {
  const isWithdrawn = (time) => time < Infinity && isFarAhead(time, run) && !times.includes(time);
  const started = periods.filter(({ start }) => !isWithdrawn(start));
  return started.map((period) =>
    isWithdrawn(period.end) ? { ...period, end: Infinity, endedAt: undefined, loadedAt: run.at } : period,
  );
}
