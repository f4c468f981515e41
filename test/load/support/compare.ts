// Reads everything that a user can read, in one statement, and lists where it differs from the model.
import { ascending, distinct, latest, matching } from "../model/lists.ts";
import { ATTRIBUTES, closes, entityOf, RELATIONSHIPS } from "../model/mapping.ts";
import {
  allInstants,
  expectedViews,
  fullId,
  instancesAt,
  keyColumn,
  linkRowsAt,
  linksAt,
  relationshipsOf,
  rowsAt,
  targetColumn,
  withRelationships,
} from "./expected.ts";
import { hoursOf, timestampOf } from "./hours.ts";
import { ENTITIES } from "./project-files.ts";

const DESC_COLUMNS = { STRING: "val_str", NUMBER: "val_num", UNIT: "uom", START_TIMESTAMP: "sta_tmstp" };
const storedIn = (row) => (type) => {
  if (type === "BOOLEAN") return row.val_str;
  return type === "DATE" ? timestampOf(row.sta_tmstp).replace(" 00:00:00", "") : row[DESC_COLUMNS[type]];
};

/** What each function gives for a state and a business time. Those that read links are dear, so only `all` has them. */
function functionsOf(model, all) {
  const relationships = all ? relationshipsOf(model) : [];
  return Object.fromEntries([
    ...ENTITIES.map((entity) => [`f_${entity.toLowerCase()}`, (state, time) => rowsAt(state, entity, time)]),
    ...relationships.map((id) => [`f_${fullId(id).toLowerCase()}`, (state, time) => linkRowsAt(state, id, time)]),
    ...relationships
      .slice(0, 1)
      .map(() => ["f_item_with_rel", (state, time) => withRelationships(state, relationships, time)]),
  ]);
}

/** The rows of the tables of record, under the names by which they are read. */
const recordsOf = (model) => [
  ...ENTITIES.flatMap((entity) => [`v_${entity}_desc`, `${entity}_focal`, `${entity}_idfr`]),
  ...relationshipsOf(model).map((id) => `v_${fullId(id)}`),
];

/** Takes business times as $1, and as $2 the system time that goes with each. */
export function readingQuery(model, all) {
  // Without OFFSET, Citus would have its workers build the rows, and lose their columns' names.
  const column = (name, from) =>
    `(SELECT coalesce(json_agg(r), '[]') FROM (SELECT * FROM ${from} OFFSET 0) r) AS ${name}`;
  const asOf = (name) =>
    `unnest($1::timestamp[], $2::timestamp[]) t (as_of, known_at), daana_dw.${name}(as_of, known_at)`;
  const columns = [
    ...[...Object.keys(expectedViews(model)), ...recordsOf(model)].map((name) => column(name, `daana_dw.${name}`)),
    ...Object.keys(functionsOf(model, all)).map((name) => column(name, asOf(name))),
  ];
  return `SELECT ${columns.join(",\n")}`;
}

/** Where to call `f_<entity>`. With `past`, also at what was known just before and at each load. */
export function probesOf(model, past) {
  const at = (known_at, times) => times.map((as_of) => ({ as_of, known_at }));
  const timesThen = (knownAt) => [-1, ...allInstants(model.stateAt(knownAt)), Infinity];
  if (!past) return at(Infinity, timesThen(Infinity));
  return [
    ...at(Infinity, distinct(timesThen(Infinity).flatMap((time) => [time - 0.25, time]))),
    ...model.loads.flatMap((load) => [...at(load.at - 0.25, [load.at, Infinity]), ...at(load.at, timesThen(load.at))]),
  ];
}

export function inHours(relations) {
  for (const row of Object.values(relations).flat()) {
    for (const name in row) if (/^\d{4}-\d\d-\d\dT/.test(row[name])) row[name] = hoursOf(row[name]);
  }
  return relations;
}

export function differences(model, actual, probes, past) {
  const found = Object.entries(expectedViews(model)).flatMap(([view, rows]) => differ(view, rows, actual[view]));
  for (const [name, rowsThen] of Object.entries(functionsOf(model, past))) {
    const rowsOf = (probe) => rowsThen(model.stateAt(probe.known_at), probe.as_of).map((row) => ({ ...probe, ...row }));
    found.push(...differ(name, probes.flatMap(rowsOf), actual[name]));
  }
  for (const knownAt of past ? model.loads.map(({ at }) => at) : [Infinity]) {
    found.push(...recordDifferences(model, actual, knownAt));
  }
  const stray = recordRows(model, actual).find((row) => matching(model.loads, { at: row.ver_tmstp }).length === 0);
  return stray ? [...found, `No load that stands wrote ${JSON.stringify(stray)}`] : found;
}

export const recordRows = (model, actual) =>
  recordsOf(model).flatMap((name) => actual[name.toLowerCase()].map((row) => ({ in: name, ...row })));

/** The four public tables, read as third-party tools read them. */
function recordDifferences(model, actual, knownAt) {
  const state = model.stateAt(knownAt);
  const instants = allInstants(state);
  const known = (relation) => actual[relation.toLowerCase()].filter((row) => row.ver_tmstp <= knownAt);
  const found = [];
  const compare = (relation, identity, expectedAt, describe, onlyAt = undefined) => {
    const rows = known(relation);
    const times = onlyAt ?? ascending([...instants, ...rows.map((row) => row.eff_tmstp)]);
    const over = (rowsThen) => times.flatMap((time) => rowsThen(time).map((row) => ({ as_of: time, ...row })));
    const name = `${relation}, known at ${knownAt}`;
    const read = plainReading(rows, identity);
    found.push(
      ...differ(
        name,
        over(expectedAt),
        over((time) => read(time).map(describe)),
      ),
    );
    const places = rows.map((row) => [...identity, "eff_tmstp", "ver_tmstp"].map((column) => row[column]).join());
    if (distinct(places).length < places.length) found.push(`${name}: two rows are both the newest`);
  };

  for (const entity of ENTITIES) {
    const key = keyColumn(entity);
    const valuesThen = (time) =>
      instancesAt(state, entity, time).flatMap((instance) =>
        Object.entries(instance.values).flatMap(([id, value]) => (value ? [{ key: instance.key, id, value }] : [])),
      );
    compare(`v_${entity}_desc`, [key, "type_key"], valuesThen, (row) => {
      const id = row.name.slice(entity.length + 1);
      return { key: row[key], id, value: Object.values(ATTRIBUTES[id].columns).map(storedIn(row)) };
    });

    const everHad = (has) =>
      model.loads.some(
        (run) => run.at <= knownAt && run.tables.some((one) => entityOf(one) === entity && has(one, run)),
      );
    const hasIdentifiers = everHad((table) => table.identifiers);
    const keepsEnds = everHad((_, { declared }) => declared.includes(`ends of ${entity}`));
    const hasFocal = hasIdentifiers || keepsEnds || everHad(closes);
    const keysThen = (time) => (hasFocal ? instancesAt(state, entity, time) : []).map(({ key }) => ({ key }));
    compare(`${entity}_focal`, [key], keysThen, (row) => ({ key: row[key] }));

    const idfr = `${entity.toLowerCase()}_idfr`;
    const aliases = hasIdentifiers ? matching(state.aliases, { entity }).map(({ name, key }) => ({ name, key })) : [];
    compare(
      idfr,
      [idfr, key],
      () => aliases,
      (row) => ({ name: row[idfr], key: row[key] }),
      [Infinity],
    );
  }
  for (const id of relationshipsOf(model)) {
    const target = targetColumn(RELATIONSHIPS[id]);
    const linksThen = (time) => linksAt(state, id, time);
    compare(`v_${fullId(id)}`, ["item_key", target], linksThen, (row) => ({ key: row.item_key, target: row[target] }));
  }
  return found;
}

/** Gives the rows that hold at a time. */
function plainReading(rows, identity) {
  const series = new Map();
  for (const row of rows.toSorted((a, b) => a.ver_tmstp - b.ver_tmstp)) {
    const id = identity.map((column) => row[column]).join();
    series.set(id, [...(series.get(id) ?? []), { time: row.eff_tmstp, row }]);
  }
  return (time) => [...series.values()].map((one) => latest(one, time)?.row).filter((row) => row?.row_st === "Y");
}

function lineOf(row) {
  const cells = [];
  for (const column in row)
    if (row[column] !== null && row[column] !== undefined) cells.push(`${column}=${row[column]}`);
  return cells.sort().join(" ");
}

export function differ(name, expected, actual) {
  const balance = new Map();
  for (const row of expected.map(lineOf)) balance.set(row, (balance.get(row) ?? 0) + 1);
  for (const row of actual.map(lineOf)) balance.set(row, (balance.get(row) ?? 0) - 1);
  const wrong = [...balance].filter(([, count]) => count !== 0).slice(0, 4);
  return wrong.map(([row, count]) => `${name} ${count > 0 ? "lacks" : "should not have"} ${row}`);
}
