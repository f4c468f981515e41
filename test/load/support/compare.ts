// Reads everything that a user can read, in one statement, and lists where it differs from the model.
import { ascending, distinct, latest, matching } from "../model/lists.ts";
import { ATTRIBUTES, closes, entityOf, RELATIONSHIPS } from "../model/mapping.ts";
import { instancesAt, instantsOf } from "../model/reading.ts";
import { expectedViews, fullId, keyColumn, linksAt, relationshipsOf, rowsAt, targetColumn } from "./expected.ts";
import { hoursOf, timestampOf } from "./hours.ts";
import { ENTITIES } from "./project-files.ts";

const DESC_COLUMNS = { STRING: "val_str", NUMBER: "val_num", UNIT: "uom", START_TIMESTAMP: "sta_tmstp" };

/** Takes the business times as $1 and the system times as $2. */
export function readingQuery(model) {
  const relations = [
    ...Object.keys(expectedViews(model)),
    ...ENTITIES.flatMap((entity) => [`v_${entity}_desc`, `${entity}_focal`, `${entity}_idfr`]),
    ...relationshipsOf(model).map((id) => `v_${fullId(id)}`),
  ];
  const column = (name, from) => `(SELECT coalesce(json_agg(r), '[]') FROM (SELECT * FROM ${from}) r) AS ${name}`;
  const asOf = (entity) =>
    `unnest($1::timestamp[]) as_of, unnest($2::timestamp[]) known_at, daana_dw.f_${entity}(as_of, known_at)`;
  const columns = [
    ...relations.map((name) => column(name, `daana_dw.${name}`)),
    ...ENTITIES.map((entity) => column(`f_${entity}`, asOf(entity))),
  ];
  return `SELECT ${columns.join(",\n")}`;
}

/** `read` runs the query above. With `past`, what was known just before and at each load is compared too. */
export async function differences(model, read, past) {
  const loadTimes = past ? model.loads.flatMap(({ at }) => [at - 0.25, at]) : [];
  const systemTimes = ascending([...loadTimes, Infinity]);
  const instants = systemTimes.flatMap((knownAt) => instantsOf(model.stateAt(knownAt)));
  const times = ascending([-1, ...instants, ...instants.map((time) => time + 0.5), Infinity]);
  const actual = inHours(await read(times.map(timestampOf), systemTimes.map(timestampOf)));

  const found = Object.entries(expectedViews(model)).flatMap(([view, rows]) => differ(view, rows, actual[view]));
  for (const entity of ENTITIES) {
    const name = `f_${entity.toLowerCase()}`;
    const rows = systemTimes.flatMap((known_at) =>
      times.flatMap((as_of) =>
        rowsAt(model.stateAt(known_at), entity, as_of).map((row) => ({ as_of, known_at, ...row })),
      ),
    );
    found.push(...differ(name, rows, actual[name]));
  }
  for (const knownAt of past ? model.loads.map(({ at }) => at) : [Infinity]) {
    found.push(...recordDifferences(model, actual, knownAt));
  }
  const strays = Object.values(actual)
    .flat()
    .filter((row) => row.ver_tmstp && !matching(model.loads, { at: row.ver_tmstp })[0]);
  return strays.length > 0 ? [...found, `No load that stands wrote ${JSON.stringify(strays[0])}`] : found;
}

/** The four public tables, read as third-party tools read them. */
function recordDifferences(model, actual, knownAt) {
  const state = model.stateAt(knownAt);
  const found = [];
  const compare = (relation, identity, expectedAt, describe) => {
    const rows = actual[relation.toLowerCase()].filter((row) => row.ver_tmstp <= knownAt);
    const times = ascending([...instantsOf(state), ...rows.map((row) => row.eff_tmstp)]);
    const over = (rowsThen) => times.flatMap((time) => rowsThen(time).map((row) => ({ as_of: time, ...row })));
    const name = `${relation}, known at ${knownAt}`;
    const read = (time) => plainReading(rows, identity, time).map(describe);
    found.push(...differ(name, over(expectedAt), over(read)));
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
      return { key: row[key], id, value: Object.values(ATTRIBUTES[id].columns).map((type) => row[DESC_COLUMNS[type]]) };
    });

    const hasFocal = (table) => entityOf(table) === entity && (table.identifiers || closes(table));
    const focalSince = model.loads.find(({ loaded }) => loaded.some(hasFocal))?.at;
    const keysThen = (time) =>
      (focalSince <= knownAt ? instancesAt(state, entity, time) : []).map(({ key }) => ({ key }));
    compare(`${entity}_focal`, [key], keysThen, (row) => ({ key: row[key] }));

    const idfr = `${entity.toLowerCase()}_idfr`;
    const stored = actual[idfr].filter((row) => row.ver_tmstp <= knownAt).map((row) => [row[idfr], row[key]]);
    found.push(...differ(idfr, Object.entries(state.aliases[entity]), stored));
  }
  for (const id of relationshipsOf(model)) {
    const target = targetColumn(RELATIONSHIPS[id]);
    const linksThen = (time) => linksAt(state, id, time);
    compare(`v_${fullId(id)}`, ["item_key", target], linksThen, (row) => ({ key: row.item_key, target: row[target] }));
  }
  return found;
}

function plainReading(rows, identity, time) {
  const series = rows
    .map((row) => ({ id: identity.map((column) => row[column]).join(), time: row.eff_tmstp, row }))
    .sort((a, b) => a.row.ver_tmstp - b.row.ver_tmstp);
  const newest = distinct(series.map(({ id }) => id)).map((id) => latest(matching(series, { id }), time)?.row);
  return newest.filter((row) => row?.row_st === "Y");
}

function inHours(relations) {
  for (const row of Object.values(relations).flat()) {
    for (const [name, value] of Object.entries(row)) if (/^\d{4}-\d\d-\d\dT/.test(value)) row[name] = hoursOf(value);
  }
  return relations;
}

function differ(name, expected, actual) {
  const line = (row) =>
    Object.entries(row)
      .flatMap(([column, value]) => (value === null || value === undefined ? [] : `${column}=${value}`))
      .sort()
      .join(" ");
  const balance = new Map();
  for (const row of expected.map(line)) balance.set(row, (balance.get(row) ?? 0) + 1);
  for (const row of actual.map(line)) balance.set(row, (balance.get(row) ?? 0) - 1);
  const wrong = [...balance].filter(([, count]) => count !== 0).slice(0, 4);
  return wrong.map(([row, count]) => `${name} ${count > 0 ? "lacks" : "should not have"} ${row}`);
}
