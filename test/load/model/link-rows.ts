// Ends of links. Each link is stored as a key is, with its rows as observations, and its losses as closings.
import { endsAt, isGone, statedEnds } from "./ends.ts";
import { named } from "./identifiers.ts";
import { setPeriodsAside } from "./links.ts";
import { distinct, latest, matching, timesOf, without } from "./lists.ts";
import { clockOf, closes, MICROSECOND, RELATIONSHIPS, ROW, strategyOf } from "./mapping.ts";
import { isFarAhead, observe } from "./observations.ts";

export const NO_ROWS = { observations: [], closings: [], replaced: [] };

export const isLost = ({ observations, closings }) => latest(closings)?.time > latest(observations)?.time;

/** A row at the instant of a loss takes its place. */
export const lossesOf = ({ observations, closings }) =>
  closings.filter(({ time }) => !timesOf(observations).includes(time));

export function observeLinkRows(run, table, { id }, instance, allRows) {
  const feed = {
    id,
    clock: clockOf(table),
    strategy: strategyOf(table),
    seesEnds: true,
    isLink: true,
    subjects: [{ id: ROW }],
  };
  const erased = allRows.filter((row) => row.erased.includes(id));
  const others = without(allRows, erased);
  const counting = erased.filter(({ isGone, time }) => !isGone && !matching(others, { time, [id]: null })[0]);
  const rows = [...others, ...counting.map((row) => ({ ...row, end: null }))].map((row) => {
    return { ...row, targetMerges: named(run.state.aliases, RELATIONSHIPS[id], row.given[id])?.merges };
  });
  if (rows.length === 0 && !closes(table)) return;
  const origin = { table: table.name, subject: id };
  const stored = matching(instance.links, origin);
  const starts = [];
  const links = distinct([...stored.map(({ target }) => target), ...rows.map((row) => row[id])]).map((target) => {
    const had = matching(stored, { target })[0] ?? { ...origin, target, ...NO_ROWS };
    const old = feed.strategy === "FULL" ? withoutLossesAhead(run, feed, had, rows) : had;
    // Links carry on when their table's clock changes.
    const link = { ...old, observations: old.observations.map((row) => ({ ...row, clock: feed.clock })) };
    observe(run, table, feed, link, matching(rows, { [id]: target }));
    const standing = old.observations.filter(({ time }) => timesOf(link.observations).includes(time));
    const lostAt = latest(old.closings)?.time ?? -Infinity;
    const isNew = !standing.some(({ time }) => time >= lostAt);
    if (isNew) starts.push(...timesOf(link.observations.filter((row) => row.time >= lostAt && !isGone(row))));
    return link;
  });
  for (const link of feed.strategy === "FULL" ? links : []) {
    const last = latest(link.observations);
    if (!last || link.target === null || rows.some((row) => row[id] === link.target)) continue;
    if (isLost(link) || isGone(last) || endsAt(last) <= run.at) continue;
    const time = Math.max(starts.length > 0 ? Math.min(...starts) : run.at, last.time + MICROSECOND);
    link.closings = [...link.closings, { table: table.name, time, loadedAt: run.at }];
    run.reached.add("lost link");
  }
  instance.links = [...without(instance.links, stored), ...links];
}

/** A loss that is dated far ahead is withdrawn once the link is back, or its key has no row at that time. */
function withoutLossesAhead(run, { id, clock }, link, rows) {
  const isBack = rows.some((row) => row[id] === link.target);
  const gone = link.closings.filter(({ time }) => isFarAhead(time, run) && (isBack || !timesOf(rows).includes(time)));
  const replaced = gone.map((loss) => ({ ...loss, clock, subject: ROW, isLoss: true, replacedAt: run.at }));
  return { ...link, closings: without(link.closings, gone), replaced: [...link.replaced, ...replaced] };
}

/** A table that gains ends keeps its links' periods, as rows. */
export function periodsAsRows(run, instance, { table, subject }) {
  const periods = matching(instance.periods, { table, subject });
  instance.periods = without(instance.periods, periods);
  setPeriodsAside(run, instance, periods);
  for (const link of matching(instance.links, { table, subject })) {
    const isOutside = ({ time, loadedAt }) =>
      link.target === null ||
      !matching(periods, { target: link.target }).some(
        (one) => one.start <= time && time < one.end && loadedAt <= one.loadedAt,
      );
    const [observations, closings] = [link.observations, link.closings].map((items) => items.filter(isOutside));
    const replaced = [
      ...link.replaced,
      ...without(link.observations, observations).map((old) => ({ ...old, replacedAt: run.at })),
    ];
    instance.links = [...without(instance.links, [link]), { ...link, observations, closings, replaced }];
  }
  for (const { target, start, end } of periods.filter((one) => one.target !== null && one.start < one.end)) {
    const [old] = matching(instance.links, { table, subject, target });
    const row = {
      table,
      feed: subject,
      subject: ROW,
      time: start,
      loadedAt: run.at,
      value: end === Infinity ? null : end,
    };
    const link = { table, subject, target, ...NO_ROWS, ...old, observations: [...(old?.observations ?? []), row] };
    instance.links = [...without(instance.links, [old]), link];
  }
}

/** The rows of erased targets join those with a NULL target. */
export function withoutTargets(links, isErased) {
  return links.filter(isErased).reduce(
    (all, { table, subject, observations }) => {
      const [old] = matching(all, { table, subject, target: null });
      const own = old?.observations ?? [];
      const rows = observations.filter((row) => !isGone(row) && !timesOf(own).includes(row.time));
      const merged = [...own, ...rows.map((row) => ({ ...row, value: null }))];
      return [...without(all, [old]), { table, subject, target: null, ...NO_ROWS, ...old, observations: merged }];
    },
    without(links, links.filter(isErased)),
  );
}

/** `links` are those of one key, table and relationship, and `replaces` says that later targets replace earlier ones. */
export function periodsOfRows(links, replaces, now) {
  const endsOf = (rows) => rows.flatMap((row) => statedEnds(row, now));
  const endsOfAll = endsOf(matching(links, { target: null }).flatMap(({ observations }) => observations));
  const starting = (link) => link.observations.filter((row) => !isGone(row));
  const nextSets = replaces ? timesOf(links.flatMap(starting)) : [];
  return links.flatMap((link) =>
    starting(link).map((row) => {
      const later = [...timesOf([...starting(link), ...lossesOf(link)]), ...endsOfAll, ...nextSets];
      const own = endsOf([row, ...link.observations.filter(isGone)]);
      const end = Math.min(...later.filter((time) => time > row.time), ...own.filter((time) => time >= row.time));
      return { target: link.target, start: row.time, end, loadedAt: row.loadedAt };
    }),
  );
}
