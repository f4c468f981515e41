// What docs/history.md says of a row's end.
import { AT_ITS_CLOCK } from "./mapping.ts";

/** A source row's end, or null. */
export function endOf(table, { deleted, until, time }) {
  if (table.deletedWhen && deleted) return AT_ITS_CLOCK;
  if (!table.validTo || until === undefined) return null;
  return table.clock && until === time ? AT_ITS_CLOCK : until;
}

/** These take an observation of the subject ROW. */
export const endsAt = ({ time, value }) => (value === AT_ITS_CLOCK ? time : (value ?? Infinity));
export const isGone = (row) => row.value === AT_ITS_CLOCK || (row.value !== null && row.value <= row.time);

/** The instants at which the row says that its key or link is gone, as far as they have come. */
export const statedEnds = (row, now) =>
  [endsAt(row), ...(isGone(row) ? [row.time] : [])].filter((time) => time <= now || row.hasEnded);

/** Those that count among one table's rows: not an end at or before which a later row starts. */
export function endsAmong(rows, now) {
  const isJoined = (row) => rows.some(({ time }) => row.time < time && time <= endsAt(row));
  return rows.flatMap((row) => (isJoined(row) ? [] : statedEnds(row, now).map((time) => ({ time, row }))));
}
