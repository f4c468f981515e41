// What a state means at a business time: rules 4, 5, 8 and 10. Nothing is stored, so order cannot matter.
import { targetsHeld } from "./links.ts";
import { ascending, distinct, latest, matching } from "./lists.ts";
import { ATTRIBUTES, ROW } from "./mapping.ts";
import { closedBetween, isClosed } from "./observations.ts";

export const keysOf = (state, entity) => distinct(matching(state.records, { entity }).map(({ key }) => key));

/** Every time at which something can change. */
export function instantsOf(state) {
  const times = state.records.flatMap(({ observations, closings, periods }) => [
    ...[...observations, ...periods].map(({ time }) => time),
    ...periods.flatMap(({ until }) => until ?? []),
    ...closings,
  ]);
  const retirements = Object.values(state.tables).flatMap(({ retired }) => Object.values(retired));
  return ascending([...times, ...retirements]);
}

/** The key's records in table order, without those of tables that stopped feeding the context and were succeeded. */
function recordsFor(state, entity, key, context, time) {
  const records = Object.keys(state.tables).flatMap((table) => matching(state.records, { entity, table, key }));
  const feeds = (record, what) => !(state.tables[record.table].retired[what] <= time);
  const speaks = (record, what, words) => feeds(record, what) && latest(matching(words, { context }), time);
  const hasClosed = (record) => context === ROW && feeds(record, ROW) && closedBetween(record, -Infinity, time);
  const isSucceeded = records.some(
    (record) =>
      speaks(record, context, record.observations) ||
      speaks(record, `${context} periods`, record.periods) ||
      hasClosed(record),
  );
  return isSucceeded ? records.filter((record) => feeds(record, context)) : records;
}

function valueAt(state, entity, key, context, time) {
  const candidates = recordsFor(state, entity, key, context, time).flatMap((record) => {
    const observation = latest(matching(record.observations, { context }), time);
    return observation && !closedBetween(record, observation.time, time) ? [observation] : [];
  });
  const newest = matching(candidates, { time: latest(candidates)?.time });
  return newest.find(({ value }) => value !== null)?.value ?? null;
}

/** The instance's values by attribute, or undefined when it is not present. */
export function valuesAt(state, entity, key, time) {
  const hasIt = (record) => latest(record.observations, time) && !isClosed(record, record.observations, time);
  if (!recordsFor(state, entity, key, ROW, time).some(hasIt)) return undefined;
  const attributes = Object.keys(ATTRIBUTES).filter((id) => ATTRIBUTES[id].entity === entity);
  return Object.fromEntries(attributes.map((id) => [id, valueAt(state, entity, key, id, time)]));
}

export function instancesAt(state, entity, time) {
  return keysOf(state, entity)
    .map((key) => ({ key, values: valuesAt(state, entity, key, time) }))
    .filter(({ values }) => values);
}

export function targetsAt(state, key, relationship, time) {
  const set = valueAt(state, "ITEM", key, relationship, time) ?? [];
  const records = matching(state.records, { entity: "ITEM", key });
  const others = records.flatMap((record) => targetsHeld(record, relationship, time));
  return distinct([...set, ...others]);
}
