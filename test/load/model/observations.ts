// Rules 2 and 5 to 8, for what one table says of one key. That is its record:
//   { entity, table, key, observations: [{ context, time, clock, value, rank, beside, hasNull }], closings: [time], periods: [...] }
// `rank` is the tie_breaker, and `beside` lists the contexts that came in the same row. `hasNull` says
// that one of a set's rows had no target.
import { Refused } from "./keys.ts";
import { ascending, distinct, latest, matching, same } from "./lists.ts";
import { attributeValue, fedBy, RELATIONSHIPS, ROW } from "./mapping.ts";

export function timeOf(clock, row, now) {
  const time = clock === "load" ? now : row[clock];
  if (time === undefined) throw new Refused("null time");
  return time;
}

/** Whether the table closed the key at some time from `from` to `until`. */
export function closedBetween(record, from, until = Infinity) {
  return record.closings.some((time) => from <= time && time <= until);
}

/** Whether, at `time`, a closing is the last word after the given observations. */
export function isClosed(record, observations, time = Infinity) {
  return closedBetween(record, latest(observations, time)?.time ?? -Infinity, time);
}

/** Takes in the key's rows, and gives the number of values that they corrected. `isCut`: a watermark may hide others. */
export function observe(record, table, feed, rows, now, isCut) {
  if (isCut && feed.clock === "load" && isOutranked(record, table, feed, rows, now)) return 0;
  let instants = ascending(rows.map((row) => timeOf(feed.clock, row, now))).map((time) => {
    const rowsThen = rows.filter((row) => timeOf(feed.clock, row, now) === time);
    return { time, ...settleTies(table, feed, rowsThen) };
  });
  if (feed.strategy === "FULL") instants = asTruthAboutNow(record, table, feed, instants, now);

  let corrections = 0;
  for (const { time, rank, values, nulls } of instants) {
    const rivalOf = (context) => {
      const stored = matching(record.observations, { context });
      if (feed.clock !== "load") return matching(stored, { time })[0];
      return isClosed(record, stored, now) ? undefined : latest(stored, now);
    };
    const beside = Object.keys(values);
    const kept = feed.strategy === "FULL" ? -Infinity : rank;
    const said = (context) => ({ value: values[context], hasNull: nulls.includes(context), rank: kept, beside });
    if (isCut && beside.every((id) => isPartOf(id, said(id), rivalOf(id), feed))) continue;

    const gist = (observation) => observation && [observation.value, observation.hasNull, observation.beside];
    const isNews = beside.some((id) => !same(gist(said(id)), gist(rivalOf(id))));
    for (const [context, value] of Object.entries(values)) {
      const rival = rivalOf(context);
      if (feed.clock === "load" && same(rival?.value, value)) Object.assign(rival, isNews && said(context));
      else if (rival?.time !== time) record.observations.push({ context, time, clock: feed.clock, ...said(context) });
      else if (feed.strategy === "FULL" || rank >= rival.rank) {
        if (!same(rival.value, value)) corrections++;
        Object.assign(rival, said(context));
      }
    }
  }
  return corrections;
}

/** Rows that all lose to the stored observation cannot tie: the tie_breaker has decided against them. */
function isOutranked(record, table, { contexts }, rows, now) {
  const ids = contexts.map(({ id }) => id);
  return ids.every((context) => {
    const stored = latest(matching(record.observations, { context }), now);
    return same(stored?.beside, ids) && rows.every((row) => rankOf(table, row) < stored.rank);
  });
}

function rankOf(table, row) {
  return table.tieBreaker ? (row.rank ?? -Infinity) : -Infinity;
}

/** Whether the rows that gave the stored observation could give this too, if a watermark hid some of them. */
function isPartOf(context, { value, hasNull, rank }, stored, { clock, contexts }) {
  const ids = contexts.map(({ id }) => id);
  if (!same(stored?.beside, ids) || (rank > stored.rank && clock !== "load")) return false;
  if (rank < stored.rank) return true;
  if (!(context in RELATIONSHIPS)) return same(value, stored.value);
  return (value ?? []).every((target) => stored.value?.includes(target)) && (stored.hasNull || !hasNull);
}

function settleTies(table, feed, rows) {
  const rank = Math.max(...rows.map((row) => rankOf(table, row)));
  const winners = rows.filter((row) => rankOf(table, row) === rank);
  const values = Object.fromEntries(feed.contexts.map((context) => [context.id, agreed(context, winners)]));
  const nulls = Object.keys(RELATIONSHIPS).filter((id) => winners.some((row) => row[id] === undefined));
  return { rank, values, nulls };
}

function agreed(context, rows) {
  if (context.id === ROW) return true;
  if (context.id in RELATIONSHIPS) {
    const targets = distinct(rows.flatMap((row) => row[context.id] ?? [])).sort();
    return targets.length > 0 ? targets : null;
  }
  const values = rows.map((row) => attributeValue(context, row));
  if (!values.every((value) => same(value, values[0]))) throw new Refused("tie");
  return values[0];
}

/** Rule 8: withdraws future rows that have gone, and moves the newest row to where it is the last word. */
function asTruthAboutNow(record, table, feed, instants, now) {
  // What the table no longer maps goes with the row that it came in.
  const inFeed = ({ context, beside }) =>
    feed.contexts.some(({ id }) => (fedBy(table).includes(context) ? id === context : beside.includes(id)));
  const stillThere = ({ time }) => time <= now || instants.some((instant) => instant.time === time);
  record.observations = record.observations.filter((observation) => !inFeed(observation) || stillThere(observation));

  const newest = instants.at(-1);
  if (!newest) return [];
  const stored = record.observations.filter(inFeed);
  const floor = isClosed(record, stored) ? now : (latest(stored)?.time ?? -Infinity);
  const older = instants.slice(0, -1).filter(({ time }) => time >= now || !isClosed(record, stored, time));
  return [...older, { ...newest, time: Math.max(newest.time, floor) }];
}

/** An erasure can leave a set equal to the one before it, and on the load clock that is no observation. */
export function dropEchoes(record) {
  for (const observation of record.observations.filter(
    ({ context, clock }) => context in RELATIONSHIPS && clock === "load",
  )) {
    const others = record.observations.filter((other) => other !== observation);
    const before = latest(matching(others, { context: observation.context }), observation.time);
    if (before?.clock !== "load" || !same(before.value, observation.value)) continue;
    if (closedBetween(record, before.time, observation.time)) continue;
    Object.assign(before, { ...observation, time: before.time });
    record.observations = others;
  }
}

export function close(record, now) {
  record.observations = record.observations.filter(({ time }) => time <= now);
  if (!isClosed(record, record.observations)) record.closings.push(now);
}
