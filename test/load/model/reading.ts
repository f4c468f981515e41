// What a `restated` instance says at a business time: rules 2, 4, 5 and 10, and priorities.
import { firstClockOf } from "./history.ts";
import { ascending, distinct, latest, matching, same, timesOf } from "./lists.ts";
import { ATTRIBUTES, RELATIONSHIPS, ROW } from "./mapping.ts";

/** The observations of a table up to `time` that no closing has ended by then. A closing outranks a history's row,
 * and one that counts again at its instant. */
export function sinceClosing(instance, origin, time) {
  const closedAt = latest(matching(instance.closings, { table: origin.table }), time)?.time ?? -Infinity;
  const isLater = (one) => (one.isPast || one.isMoved ? one.time > closedAt : one.time >= closedAt);
  return matching(instance.observations, origin).filter((one) => isLater(one) && one.time <= time);
}

const targetsOf = (set) => set.filter((target) => target !== null);
const endedAt = ({ ends }, table, clock, time) => latest(matching(ends, { table, clock }), time)?.time ?? -Infinity;

/** The newest first. */
const clocksOf = (state, table) => matching(state.origins, { table, subject: ROW }).map(({ clock }) => clock);
const clockNow = (state, table) => clocksOf(state, table)[0];

/** Whether the table's last word under a clock is an end. Until it has said anything there, the clock before decides. */
function hasEnded(state, instance, table, clock, time) {
  const clocks = clocksOf(state, table);
  for (const one of clocks.slice(Math.max(0, clocks.indexOf(clock)))) {
    const row = latest(matching(instance.observations, { table, clock: one, subject: ROW }), time)?.time ?? -Infinity;
    const end = endedAt(instance, table, one, time);
    if (Math.max(row, end) > -Infinity) return end >= row;
  }
  return false;
}

/** Rule 2. On the load clock a value dates from the load that first delivered it. */
function lastObservation(state, instance, { table, clock, subject, isOwn, historyOf }, time) {
  const endsBy = isOwn ? clock : clockNow(state, table);
  if (hasEnded(state, instance, table, endsBy, time)) return undefined;
  const ending = historyOf ? clocksOf(state, table) : clock === endsBy ? [clock] : [];
  const series = sinceClosing(instance, { table, clock, subject }, time)
    .filter((one) => ending.every((its) => one.time > endedAt(instance, table, its, time)))
    .map((one) => (subject in RELATIONSHIPS ? { ...one, value: targetsOf(one.value) } : one))
    .sort((a, b) => a.time - b.time);
  return series.findLast(
    ({ value, isAtPastRow }, index) =>
      !clock.startsWith("load") || isAtPastRow || !same(value, series[index - 1]?.value),
  );
}

/** A history speaks as its table. It is an origin itself only for its links' rows, and for what that table never fed. */
function originsOf(state, entity, subject) {
  const all = matching(state.origins, { entity, subject });
  return all.flatMap((origin) => {
    const { historyOf: table, kept } = origin;
    if (!table) return origin;
    const priority = matching(all, { table })[0]?.priority ?? state.tables[table].priority ?? 0;
    if (kept === "rows") return { ...origin, priority };
    const clock = firstClockOf(state.origins, table, subject);
    return matching(all, { table, kept })[0] ? [] : { ...origin, table, clock, priority, isOwn: true };
  });
}

/** Rule 5. The origins of a subject, less the retired ones that have given way. */
function originsInForce(state, instance, subject, time) {
  const origins = originsOf(state, instance.entity, subject);
  const hasRow = ({ table, clock, kept }, old) => {
    if (kept === "periods") return matching(instance.periods, { table, subject }).some(({ start }) => start <= time);
    if (kept === "rows")
      return matching(instance.links, { table, subject }).some((link) => latest(link.observations, time));
    const ofClock =
      subject === ROW
        ? instance.observations.filter((one) => !one.isOwn || (one.subject === ROW && one.clock === clock))
        : matching(instance.observations, { clock, subject });
    // For a table's former clock, an end counts only if its row was read for this subject under the new one.
    const ends = matching(instance.ends, { table, clock }).filter(
      ({ said }) => table !== old.table || matching(said, { subject })[0],
    );
    return latest([...matching(ofClock, { table }), ...ends], time);
  };
  const hasClosed = ({ table }) => latest(matching(instance.closings, { table }), time);
  // To other tables, a table has the instance under all its clocks as one. Its periods and its rows are always one.
  const retiredAt = (one, versus) => {
    const isWhole = subject === ROW ? one.table !== versus.table : one.kept !== "sets";
    const isAlike = ({ table, kept }) => table === one.table && (kept === "sets") === (one.kept === "sets");
    return Math.max(...(isWhole ? origins.filter(isAlike) : [one]).map((part) => part.retiredAt ?? Infinity));
  };
  const givesWay = (old, to) => {
    if (old.retiredAt === undefined || !(retiredAt(old, to) <= time && retiredAt(old, to) < retiredAt(to, old)))
      return false;
    return old.kept === "sets" && (hasRow(to, old) || (to.table !== old.table && hasClosed(to)));
  };
  return origins.filter((old) => !origins.some((other) => givesWay(old, other)));
}

/** Rule 5, between tables: the latest counts, then a value beats NULL, then the table listed first. */
function valueAmong(state, instance, origins, time) {
  const last = matching(origins, { kept: "sets" }).flatMap((one) => lastObservation(state, instance, one, time) ?? []);
  return matching(last, { time: latest(last)?.time }).find(({ value }) => value?.length > 0)?.value ?? [];
}

/** What `read` gives for the origins of the highest priority for which it gives anything. */
function byPriority(state, instance, subject, time, read) {
  const origins = originsInForce(state, instance, subject, time);
  const results = ascending(origins.map(({ priority }) => priority)).map((priority) =>
    read(matching(origins, { priority })),
  );
  return results.findLast(({ length }) => length > 0) ?? null;
}

function exists(state, instance, time) {
  return originsInForce(state, instance, ROW, time).some(({ table, clock }) => {
    const isOfClock = (one) =>
      one.isOwn ? one.subject === ROW && one.clock === clock : clock === clockNow(state, table);
    return sinceClosing(instance, { table }, time).some(isOfClock) && !hasEnded(state, instance, table, clock, time);
  });
}

/** By attribute. Undefined while the instance does not exist. */
export function valuesAt(state, instance, time) {
  if (!exists(state, instance, time)) return undefined;
  const attributes = Object.keys(ATTRIBUTES).filter((id) => ATTRIBUTES[id].entity === instance.entity);
  const read = (origins) => valueAmong(state, instance, origins, time);
  return Object.fromEntries(attributes.map((id) => [id, byPriority(state, instance, id, time, read)]));
}

/** Rule 10. Links that have periods are added to the set that counts. */
export function targetsAt(state, instance, subject, time) {
  const targets = byPriority(state, instance, subject, time, (origins) => {
    const periods = origins
      .flatMap(({ table, kept }) => matching(instance.periods, { table, subject, kept }))
      .filter(({ start, end }) => start <= time && (time < end || end === Infinity));
    return targetsOf([...valueAmong(state, instance, origins, time), ...periods.map(({ target }) => target)]);
  });
  const isErased = (key) => matching(state.erasedTargets, { entity: RELATIONSHIPS[subject], key }).length > 0;
  return distinct(targets ?? []).filter((target) => !isErased(target));
}

/** The times at which anything above can change. */
export function instantsOf(state, { observations, closings, ends, periods, links }) {
  const rows = links.flatMap((link) => link.observations);
  const bounds = periods.flatMap(({ start, end }) => [start, end]);
  const retirements = state.origins.map(({ retiredAt }) => retiredAt);
  return ascending(
    [...timesOf([...observations, ...closings, ...ends, ...rows]), ...bounds, ...retirements].filter(Number.isFinite),
  );
}
