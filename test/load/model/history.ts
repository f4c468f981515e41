// Restates an instance without rows' ends and histories: as observations, closings and periods of the tables themselves.
import { endsAmong, endsAt, isGone, statedEnds } from "./ends.ts";
import { lossesOf, periodsOfRows } from "./link-rows.ts";
import { distinct, latest, matching, same, timesOf, without } from "./lists.ts";
import { feedsOf, ROW, strategyOf } from "./mapping.ts";
import { feedId, isFarAhead, setAside } from "./observations.ts";

const rowsOf = (observations) => matching(observations, { subject: ROW });

/** Adds `ends`, which are closings of one table and clock that also outrank the observations of their instant. */
export function restated(state, instance) {
  const now = state.loadedAt[instance.entity];
  const origins = matching(state.origins, { entity: instance.entity });
  const standing = withoutLeftovers(instance.observations, now);
  const own = standing.filter(({ table }) => !state.tables[table].historyOf);
  const past = without(standing, own).map((one) => asTheTables(state, origins, one));
  const tables = matching(origins, { subject: ROW, historyOf: undefined });
  const present = [...own, ...tables.flatMap((one) => outlasting(state, one, own, instance.replaced, past, now))];
  const isOutranked = ({ table, clock, subject, time }) =>
    matching(present, { table, clock, subject, time }).length > 0;
  const counting = [...present, ...past.filter((one) => !isOutranked(one))];
  const ends = tables.flatMap(({ table, clock }) =>
    endsAmong(matching(counting, { table, clock, subject: ROW }), now)
      .filter(({ time, row }) => !(row.isPast && isOutranked({ ...row, time })))
      .map(({ time, row }) => ({ table, clock, time, said: matching(own, { feed: row.feed }) })),
  );
  const gone = rowsOf([...present, ...past]).filter(isGone);
  const isWaitedFor = ({ table, clock, time }) =>
    time > now && matching(rowsOf(present), { table, clock, time }).some((row) => isGone(row) && !row.hasEnded);
  const hasValue = ({ feed, time }) => matching(gone, { feed, time }).length === 0;
  const isAtPastRow = ({ table, clock, subject, time }) =>
    matching(past, { table, clock, subject, time }).some(hasValue);
  const observations = [...counting, ...without(past, counting).filter(isWaitedFor)]
    .filter(hasValue)
    .map((one) => ({ ...one, isAtPastRow: isAtPastRow(one) }));

  const ofRows = matching(origins, { kept: "rows" }).flatMap(({ table, subject, replaces, historyOf }) =>
    periodsOfRows(matching(instance.links, { table, subject }), replaces, now).map((period) => {
      const end = historyOf ? endOfPastLink(state, instance, historyOf, subject, period) : Infinity;
      return { ...period, table, subject, kept: "rows", end: Math.min(period.end, end) };
    }),
  );
  return { ...instance, observations, ends, periods: [...instance.periods, ...ofRows] };
}

/** A corrected row leaves behind what its table no longer feeds, unless it was gone or its correction is and waits. */
function withoutLeftovers(observations, now) {
  return observations.filter(({ table, clock, time, feed, isOwn, isOfGoneRow }) => {
    const [row] = matching(observations, { table, clock, time, subject: ROW });
    return !(isOwn && row && row.feed !== feed && (isOfGoneRow || (isGone(row) && time > now)));
  });
}

export function firstClockOf(origins, table, subject) {
  const [first, second] = [subject, ROW].map((id) => matching(origins, { table, subject: id, kept: "sets" }).at(-1));
  return (first ?? second)?.clock;
}

function asTheTables(state, origins, one) {
  const table = state.tables[one.table].historyOf;
  return { ...one, table, clock: firstClockOf(origins, table, one.subject), isPast: true };
}

const spokenUntil = (row, now, time = row.time) => Math.max(time, ...statedEnds({ ...row, time }, now));

/** A history's last instant, and the first load that can answer it. A row that is dated ahead counts from its own load. */
function lastWord(rows, now) {
  return {
    time: Math.max(...rows.map((row) => spokenUntil(row, now))),
    answerable: Math.max(...rows.map((row) => spokenUntil(row, now, Math.min(row.time, row.loadedAt)))),
  };
}

/** The newest row of a key that a FULL table still has is stored again if its history has contradicted it since. */
export function confirm(run, table, instance) {
  const { state, at } = run;
  const origins = matching(state.origins, { entity: instance.entity });
  const [feed] = feedsOf(table);
  const own = matching(instance.observations, { table: table.name, clock: feed.clock, isOwn: true });
  const last = latest(rowsOf(own));
  if (last?.feed !== feedId(state, table, feed) || isFarAhead(last.time, run)) return;
  // Rows that only end links do not reopen a key.
  if (latest(matching(instance.closings, { table: table.name }))?.time > last.time) return;
  const said = matching(own, { time: last.time, feed: last.feed });
  const past = instance.observations
    .filter((one) => one.isOwn && state.tables[one.table].historyOf === table.name)
    .filter(() => firstClockOf(origins, table.name, ROW) === feed.clock);
  const differs = ({ subject, value }) =>
    matching(said, { subject }).some((one) =>
      subject === ROW ? (value ?? one.value) !== null : !same(value, one.value),
    );
  const contradicts = (row) =>
    spokenUntil(row, at) > Math.max(last.time, last.loadedAt) &&
    matching(past, { table: row.table, feed: row.feed, time: row.time }).some(differs);
  if (!(lastWord(rowsOf(past), at).answerable > last.loadedAt && rowsOf(past).some(contradicts))) return;
  setAside(run, instance, said);
  instance.observations = [...instance.observations, ...said.map((one) => ({ ...one, loadedAt: at }))];
  run.reached.add("row that its history contradicts");
}

/** A FULL table's last row from before its history's last instant counts there again, as it was loaded. */
function outlasting(state, { table, clock }, present, replaced, past, now) {
  const { time, answerable } = lastWord(matching(past, { table, clock, subject: ROW }), now);
  const own = matching(present, { table, clock, isOwn: true });
  const last = latest(rowsOf(own), time);
  const [next] = rowsOf(own)
    .filter((row) => row.time > time)
    .sort((a, b) => a.time - b.time);
  if (
    strategyOf(state.tables[table]) !== "FULL" ||
    !(last?.time < time && last.loadedAt >= answerable) ||
    next?.loadedAt <= last.loadedAt
  )
    return [];
  const row = matching([...present, ...replaced], { table, feed: last.feed, time: last.time, loadedAt: last.loadedAt });
  const values = distinct(row.map(({ subject }) => subject)).map((subject) => matching(row, { subject })[0]);
  return values.map((one) => ({ ...one, time, isMoved: true, hasEnded: one.subject === ROW && endsAt(one) <= now }));
}

/** The first instant from its start on at which the table speaks of a history's link. */
function endOfPastLink(state, instance, table, subject, { target, start, loadedAt }) {
  const now = state.loadedAt[instance.entity];
  const [periods, links] = [instance.periods, instance.links].map((all) => matching(all, { table, subject }));
  const own = matching(instance.observations, { table, subject: ROW });
  const rowsFor = (one) => matching(links, { target: one }).flatMap(({ observations }) => observations);
  const times = [
    ...timesOf(matching(instance.closings, { table })),
    ...distinct(own.map(({ clock }) => clock)).flatMap((clock) => timesOf(endsAmong(matching(own, { clock }), now))),
    ...timesOf(
      matching(instance.observations, { table, subject }).filter(
        ({ feed, time }) => !matching(own, { feed, time }).some(isGone),
      ),
    ),
    ...[...rowsFor(null), ...rowsFor(target)].flatMap((row) => statedEnds(row, now)),
    ...timesOf([...rowsFor(target).filter((row) => !isGone(row)), ...matching(links, { target }).flatMap(lossesOf)]),
    ...matching(periods, { target }).flatMap((period) => [period.start, period.end]),
  ];
  const withRows = links.filter(({ observations, closings }) => observations.length + closings.length > 0);
  const hasHadKey = matching([...instance.observations, ...instance.closings, ...withRows], { table }).length > 0;
  const isTruth = strategyOf(state.tables[table]) === "FULL" && hasHadKey;
  return Math.min(...times.filter((time) => time >= start), isTruth ? Math.max(loadedAt, start) : Infinity);
}
