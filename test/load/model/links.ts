// Rule 10, for the links that are not a set per instant. A record's `periods` are { context, target, time, until }.
// A NULL target is kept like any other, as null, only so that the next snapshot can tell whether it is new.
import { distinct, matching } from "./lists.ts";

export function targetsHeld(record, context, time) {
  return matching(record.periods, { context })
    .filter((period) => period.time <= time && !(period.until <= time) && period.target !== null)
    .map(({ target }) => target);
}

/** `many` outside FULL. `rows` are { target, time }. */
export function addLinks(record, context, rows) {
  for (const row of rows) if (row.target !== null) record.periods.push({ context, ...row });
}

/** A link table or `many`, under FULL. A key that closes has no rows. */
export function replaceLinks(record, context, rows, now) {
  const isWithdrawn = (time) => time > now && !rows.some((row) => row.time === time);
  record.periods = record.periods.filter((period) => period.context !== context || !isWithdrawn(period.time));
  const periods = matching(record.periods, { context });
  for (const period of periods) if (isWithdrawn(period.until)) delete period.until;

  const changes = periods.filter(({ target }) => target !== null).map(({ time, until }) => until ?? time);
  const notBefore = Math.max(...changes, record.reopened ?? -Infinity);
  const open = matching(periods, { until: undefined });
  const delivered = distinct(rows.map(({ target }) => target));

  const started = delivered
    .filter((target) => matching(open, { target }).length === 0)
    .map((target) => {
      const earliest = Math.min(...matching(rows, { target }).map(({ time }) => time));
      return { context, target, time: Math.max(earliest, notBefore) };
    });
  const end = started.length > 0 ? Math.min(...started.map(({ time }) => time)) : Math.max(now, notBefore);
  for (const period of open) if (!delivered.includes(period.target)) period.until = end;
  record.periods.push(...started);
}
