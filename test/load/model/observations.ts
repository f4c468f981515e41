// What a key's rows add to its observations: rules 2, 5, 6 and 8.
import { ascending, distinct, latest, matching, same, timesOf, without } from "./lists.ts";
import { ATTRIBUTES, attributeValue, DAY, feedsOf, isWatermarked, RELATIONSHIPS, ROW } from "./mapping.ts";

export const isFarAhead = (time, run) => time > run.at + DAY;
export const setOf = (targets) => distinct(targets).sort();

/** Rule 2. The rows that a feed sees, each with its time. */
export function dated(run, { clock, where, strategy }, rows) {
  const seen = rows.filter((row) => !(where && row.muted) && !(isWatermarked(strategy) && row.isBehindMark));
  const timed = seen.map((row) => ({ ...row, time: clock === "load" ? run.at : row[clock] }));
  if (timed.some(({ time }) => time === undefined)) run.broken.add("null time");
  return timed.filter(({ time }) => time !== undefined);
}

const feeds = (feed, { subject }) => feed.subjects.some(({ id }) => id === subject);

export function observe(run, table, feed, instance, allRows) {
  const rows = dated(run, feed, allRows);
  const isFull = feed.strategy === "FULL";
  if (isFull) withdraw(run, table, feed, instance, rows);
  const everFed = matching(instance.observations, { table: table.name }).filter((old) => feeds(feed, old));
  const stored = matching(everFed, { clock: feed.clock });
  const times = ascending(timesOf(rows));

  for (const ownTime of times) {
    let time = ownTime;
    if (isFull && ownTime === times.at(-1)) time = timeOfNewestRow(run, table, feed, instance, stored, ownTime);
    else if (isFull && time < run.at && wasClosed(table, instance, everFed, time)) continue;

    const mayBePart = isWatermarked(feed.strategy) && rows[0].isFromMark;
    const earlier = matching(stored, { time: mayBePart && feed.clock === "load" ? latest(stored)?.time : time });
    const rankOf = (row) => (table.tieBreaker ? (row.rank ?? -Infinity) : undefined);
    const instant = matching(rows, { time: ownTime });
    const winners = instant.filter((row) => !instant.some((other) => rankOf(other) > rankOf(row)));
    const rank = isFull ? undefined : rankOf(winners[0]);
    if (earlier.some((old) => rank < old.rank)) continue;

    const origin = { table: table.name, clock: feed.clock, where: feed.where, time, rank };
    const news = feed.subjects.map((subject) => ({
      ...origin,
      subject: subject.id,
      value: agreed(run, subject, winners),
    }));
    if (mayBePart && news.every((one) => isReadAgain(one, earlier))) continue;
    correct(run, table, instance, matching(stored, { time }), news);
  }
}

/** Rules 5 and 10. Rows that the tie_breaker leaves must agree, except that their targets make a set. */
function agreed(run, subject, rows) {
  if (subject.id === ROW) return true;
  if (subject.id in RELATIONSHIPS) return setOf(rows.map((row) => row[subject.id]));
  const [value, ...others] = rows.map((row) => attributeValue(subject, row));
  if (!others.every((other) => same(other, value))) run.broken.add("tie");
  return value;
}

/** Rule 6. */
function correct(run, table, instance, replaced, news) {
  const shown = ({ subject, value }) => (subject in RELATIONSHIPS ? without(value, [null]) : value);
  const differs = (old) => !same(shown(old), shown(matching(news, { subject: old.subject })[0]));
  if (replaced.some(differs)) run.counts[table.name].corrections++;
  instance.observations = [...without(instance.observations, replaced), ...news];
}

/** Rule 8. The source is the truth about now, and a key that was closed reopens no earlier than this load. */
function timeOfNewestRow(run, table, feed, instance, stored, ownTime) {
  const delivered = latest(stored)?.time ?? -Infinity;
  const closing = latest(matching(instance.closings, { table: table.name }));
  if (!(closing?.time > delivered)) return Math.max(ownTime, delivered);
  run.reached.add(closing.time > run.at ? "return before its closing" : "return");
  if (feeds(feed, { subject: ROW })) {
    instance.closings = [...without(instance.closings, [closing]), { ...closing, returnedAt: run.at }];
  }
  return Math.max(ownTime, run.at, closing.time);
}

function wasClosed(table, instance, observations, time) {
  const closing = latest(matching(instance.closings, { table: table.name }), time);
  return closing && !(latest(observations, time)?.time >= closing.time);
}

/** Rule 8. A withdrawn row takes along what the table no longer feeds on its clock. */
function withdraw(run, table, feed, instance, rows) {
  const isFed = (old) => matching(feedsOf(table), { clock: old.clock }).some((other) => feeds(other, old));
  const withdrawn = matching(instance.observations, { table: table.name, clock: feed.clock })
    .filter((old) => feeds(feed, old) || (!isFed(old) && old.where === feed.where))
    .filter(({ time }) => isFarAhead(time, run) && !timesOf(rows).includes(time));
  instance.observations = without(instance.observations, withdrawn);
  if (withdrawn.length > 0) run.reached.add("withdrawal");
}

/** Rule 9. Some of the targets that are stored, and nothing new. */
function isReadAgain({ subject, value, rank }, earlier) {
  const [old] = matching(earlier, { subject, rank });
  if (!old || subject === ROW || subject in ATTRIBUTES) return same(value, old?.value);
  return value.every((target) => old.value.includes(target));
}
