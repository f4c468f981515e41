// Rule 10, for the links that are not a set per instant. A record's `linkChanges` are { context, target, time, holds }.
// A NULL target is kept like any other, as null, only so that the next snapshot can tell whether it is new.
import { distinct, latest, matching } from "./lists.ts";

export function targetsHeld(record, context, time = Infinity) {
  const changes = matching(record.linkChanges, { context });
  const targets = distinct(changes.map(({ target }) => target));
  return targets.filter((target) => latest(matching(changes, { target }), time)?.holds);
}

/** `many` outside FULL. `rows` are { target, time }. */
export function addLinks(record, context, rows) {
  for (const row of rows) record.linkChanges.push({ context, ...row, holds: true });
}

/** A link table or `many`, under FULL. A key that closes has no rows. */
export function replaceLinks(record, context, rows, now) {
  const stillThere = ({ time }) => time <= now || rows.some((row) => row.time === time);
  record.linkChanges = record.linkChanges.filter((change) => change.context !== context || stillThere(change));

  const changes = matching(record.linkChanges, { context }).filter(({ target }) => target !== null);
  const previousChange = Math.max(latest(changes)?.time ?? -Infinity, record.reopened ?? -Infinity);
  const held = targetsHeld(record, context);
  const delivered = distinct(rows.map(({ target }) => target));

  const starts = delivered
    .filter((target) => !held.includes(target))
    .map((target) => {
      const earliest = Math.min(...matching(rows, { target }).map(({ time }) => time));
      return { target, time: Math.max(earliest, previousChange), holds: true };
    });
  const end = starts.length > 0 ? Math.min(...starts.map(({ time }) => time)) : Math.max(now, previousChange);
  const ends = held.filter((target) => !delivered.includes(target)).map((target) => ({ target, time: end }));

  for (const change of [...starts, ...ends]) {
    if (change.target === null) {
      record.linkChanges = record.linkChanges.filter((old) => old.context !== context || old.target !== null);
    }
    record.linkChanges.push({ context, ...change });
  }
}
