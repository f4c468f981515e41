// What an instance's observations say at a business time: rules 2, 4, 5 and 10.
import { ascending, distinct, latest, matching, same, timesOf } from "./lists.ts";
import { ATTRIBUTES, RELATIONSHIPS, ROW } from "./mapping.ts";

/** The observations of a table up to `time` that no closing has ended by then. */
export function sinceClosing(instance, origin, time) {
  const closedAt = latest(matching(instance.closings, { table: origin.table }), time)?.time ?? -Infinity;
  return matching(instance.observations, origin).filter((one) => one.time >= closedAt && one.time <= time);
}

const targetsOf = (set) => set.filter((target) => target !== null);

/** Rule 2. On the load clock a value dates from the load that first delivered it. */
function lastObservation(instance, { table, clock, subject }, time) {
  const series = sinceClosing(instance, { table, clock, subject }, time)
    .map((one) => (subject in RELATIONSHIPS ? { ...one, value: targetsOf(one.value) } : one))
    .sort((a, b) => a.time - b.time);
  return series.findLast(({ value }, index) => clock !== "load" || !same(value, series[index - 1]?.value));
}

/** Rule 5. The origins of a subject, less the retired ones that have given way. */
function originsInForce(state, instance, subject, time) {
  const origins = matching(state.origins, { entity: instance.entity, subject });
  const hasRow = ({ table, clock, hasPeriods }) => {
    if (hasPeriods) return matching(instance.periods, { table, subject }).some(({ start }) => start <= time);
    return latest(matching(instance.observations, subject === ROW ? { table } : { table, clock, subject }), time);
  };
  const hasClosed = ({ table }) => latest(matching(instance.closings, { table }), time);
  const givesWay = (old, to) => {
    if (!(old.retiredAt <= time && old.retiredAt < (to.retiredAt ?? Infinity))) return false;
    return old.hasPeriods || hasRow(to) || (to.table !== old.table && hasClosed(to));
  };
  return origins.filter((old) => !origins.some((other) => givesWay(old, other)));
}

/** Rule 5, between tables: the latest counts, then a value beats NULL, then the table listed first. */
function valueAt(state, instance, subject, time) {
  const origins = matching(originsInForce(state, instance, subject, time), { hasPeriods: false });
  const last = origins.flatMap((origin) => lastObservation(instance, origin, time) ?? []);
  return matching(last, { time: latest(last)?.time }).find(({ value }) => value?.length > 0)?.value ?? null;
}

function exists(state, instance, time) {
  const tables = originsInForce(state, instance, ROW, time);
  return tables.some(({ table }) => sinceClosing(instance, { table }, time).length > 0);
}

/** By attribute. Undefined while the instance does not exist. */
export function valuesAt(state, instance, time) {
  if (!exists(state, instance, time)) return undefined;
  const attributes = Object.keys(ATTRIBUTES).filter((id) => ATTRIBUTES[id].entity === instance.entity);
  return Object.fromEntries(attributes.map((id) => [id, valueAt(state, instance, id, time)]));
}

/** Rule 10. Links that have periods are added to the set that counts. */
export function targetsAt(state, instance, subject, time) {
  const periods = matching(originsInForce(state, instance, subject, time), { hasPeriods: true })
    .flatMap(({ table }) => matching(instance.periods, { table, subject }))
    .filter(({ start, end }) => start <= time && (time < end || end === Infinity));
  const targets = [...(valueAt(state, instance, subject, time) ?? []), ...periods.map(({ target }) => target)];
  const isErased = (key) => matching(state.erasedTargets, { entity: RELATIONSHIPS[subject], key }).length > 0;
  return distinct(targetsOf(targets)).filter((target) => !isErased(target));
}

/** The times at which anything above can change. */
export function instantsOf(state, { observations, closings, periods }) {
  const bounds = periods.flatMap(({ start, end }) => [start, end]);
  const times = [...timesOf([...observations, ...closings]), ...bounds, ...state.origins.map((one) => one.retiredAt)];
  return ascending(times.filter(Number.isFinite));
}
