// What a key's rows add to its observations: rules 2, 5, 6 and 8.
import { isGone } from "./ends.ts";
import { withoutLosers } from "./identifiers.ts";
import { ascending, distinct, latest, matching, same, timesOf, without } from "./lists.ts";
import { ATTRIBUTES, attributeValue, DAY, feedsOf, isWatermarked, RELATIONSHIPS, ROW } from "./mapping.ts";

export const isFarAhead = (time, run) => time > run.at + DAY;
export const setOf = (targets) => distinct(targets).sort();

/** Rule 2. The rows that a feed sees, each with its time. */
export function dated(run, { clock, where, strategy, seesEnds }, rows) {
  const read = rows.filter((row) => !(where && row.muted) && !(isWatermarked(strategy) && row.isBehindMark));
  const seen = seesEnds ? read : read.filter((row) => !row.isGone).map((row) => ({ ...row, end: null }));
  const timed = seen.map((row) => ({ ...row, time: clock === "load" ? run.at : row[clock] }));
  if (timed.some(({ time }) => time === undefined)) run.broken.add("null time");
  return timed.filter(({ time }) => time !== undefined);
}

const feeds = (feed, { subject }) => feed.subjects.some(({ id }) => id === subject);

export function observe(run, table, feed, instance, allRows) {
  const withHidden = dated({ at: run.at, broken: new Set() }, { ...feed, strategy: "FULL_LOG" }, allRows);
  const rows = withoutLosers(dated(run, feed, allRows), withHidden);
  const isFull = feed.strategy === "FULL";
  if (isFull) withdraw(run, table, feed, instance, rows);
  const everFed = matching(instance.observations, { table: table.name }).filter((old) => feeds(feed, old));
  const stored = matching(everFed, { clock: feed.clock });
  const id = feed.id ?? feedId(run.state, table, feed);
  const alike = matching(stored, { feed: id });
  const times = ascending(timesOf(rows));

  for (const ownTime of times) {
    let time = ownTime;
    if (isFull && ownTime === times.at(-1)) time = timeOfNewestRow(run, table, feed, instance, stored, ownTime);
    else if (feed.isLink && feed.clock === "load") time = Math.max(time, ...timesOf([...stored, ...instance.closings]));
    else if (isFull && time < run.at && wasClosed(table, instance, everFed, time)) continue;

    const mayBePart = isWatermarked(feed.strategy) && rows[0].isFromMark;
    const earlier = matching(alike, { time: mayBePart && feed.clock === "load" ? latest(stored)?.time : ownTime });
    const rankOf = (row) => (table.tieBreaker ? (row.rank ?? -Infinity) : undefined);
    const instant = matching(rows, { time: ownTime });
    const winners = instant.filter((row) => !instant.some((other) => rankOf(other) > rankOf(row)));
    const rank = isFull ? undefined : rankOf(winners[0]);
    if (earlier.some((old) => rank < old.rank)) continue;

    const origin = { table: table.name, clock: feed.clock, where: feed.where, feed: id, isOwn: feed.isOwn, time, rank };
    const news = feed.subjects.map((subject) => ({
      ...origin,
      subject: subject.id,
      loadedAt: run.at,
      isOfGoneRow: winners[0].isGone,
      isMistaken: subject.mistake === "made",
      value: agreed(run, subject, winners),
    }));
    if (mayBePart && news.every((one) => isReadAgain(one, earlier))) continue;
    const isStored = (one) =>
      matching(alike, { subject: one.subject, time, rank }).some(({ value }) => same(value, one.value));
    if (news.every(isStored) || isRepeat(instance, stored, news)) continue;
    correct(run, table, instance, matching(stored, { time }), news);
  }
}

/** Rules 5 and 10. Rows that the tie_breaker leaves must agree, except that their targets make a set. */
function agreed(run, subject, rows) {
  if (subject.id in RELATIONSHIPS) return setOf(rows.map((row) => (row.isGone ? null : row[subject.id])));
  const said = (row) => (subject.id === ROW ? row.end : row.isGone ? null : attributeValue(subject, row));
  const [value, ...others] = rows.map(said);
  if (!others.every((other) => same(other, value))) run.broken.add("tie");
  return value;
}

/** Rule 6. Only gaining an end is not reported. */
function correct(run, table, instance, replaced, news) {
  const shown = ({ subject, value }) => (subject in RELATIONSHIPS ? without(value, [null]) : value);
  const differs = (old) => !same(shown(old), shown(matching(news, { subject: old.subject })[0]));
  const [[old], [row]] = [replaced, news].map((some) => matching(some, { subject: ROW }));
  const changed = replaced.filter(differs);
  const gainsEnd = old?.value === null && (isGone(row) || same(changed, [old]));
  if (changed.length > 0 && !gainsEnd) run.counts[table.name].corrections++;
  setAside(run, instance, replaced);
  instance.observations = [...instance.observations, ...news];
}

/** What a load corrects or withdraws is kept, in case that load is retracted. */
export function setAside({ at }, instance, observations) {
  instance.observations = without(instance.observations, observations);
  instance.replaced = [...instance.replaced, ...observations.map((old) => ({ ...old, replacedAt: at }))];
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
  // The source still has the row that was moved to its key's closing.
  const closedAt = latest(matching(instance.closings, { table: table.name }))?.time;
  const isReturn = (old) =>
    old.time === closedAt && latest(rows)?.time <= closedAt && old.feed === feedId(run.state, table, feed);
  const withdrawn = matching(instance.observations, { table: table.name, clock: feed.clock })
    .filter((old) => !isReturn(old))
    .filter((old) => feeds(feed, old) || (!isFed(old) && old.where === feed.where))
    .filter(({ time }) => isFarAhead(time, run) && !timesOf(rows).includes(time));
  setAside(run, instance, withdrawn);
  if (withdrawn.length > 0) run.reached.add("withdrawal");
}

/** Rule 9. Some of the targets that are stored, and nothing new. */
function isReadAgain({ subject, value, rank }, earlier) {
  const [old] = matching(earlier, { subject, rank });
  if (!old || subject === ROW || subject in ATTRIBUTES) return same(value, old?.value);
  return value.every((target) => old.value.includes(target));
}

/** Rule 2. On the load clock, what a feed delivered last time is no news. */
function isRepeat({ closings }, stored, news) {
  const [{ table, clock, feed, time }] = news;
  const last = latest([...matching(closings, { table }), ...stored]);
  const isSame = ({ subject, value }) =>
    matching(stored, { feed, subject, time: last.time }).some((old) => same(old.value, value));
  return clock === "load" && time >= last?.time && news.every(isSame);
}

const listOf = (table, { clock, isOwn, subjects }) =>
  [table.name, Boolean(table.tieBreaker), clock, isOwn, ...subjects.map(({ id }) => id).sort()].join();

export const feedId = ({ lists }, table, feed) => `${listOf(table, feed)} since ${lists[listOf(table, feed)]}`;

/** Notes since which load each feed has had its list of subjects and its tie_breaker. */
export function dateLists({ state, at }) {
  const lists = Object.values(state.tables).flatMap((table) => feedsOf(table).map((feed) => listOf(table, feed)));
  state.lists = Object.fromEntries(lists.map((list) => [list, state.lists[list] ?? at]));
}
