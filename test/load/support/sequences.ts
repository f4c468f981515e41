// Generates what happens to a deployed project. A step is one of
//   { at, rows: { [source]: [row] }, full, allowMassClose, only, again }, { undo }, { erase, key }, { deploy }
import fc from "fast-check";
import { Refused } from "../model/keys.ts";
import { distinct, matching } from "../model/lists.ts";
import { ATTRIBUTES, contextsOf, sourceOf } from "../model/mapping.ts";
import { keysOf } from "../model/reading.ts";
import { ModelWarehouse } from "../model/warehouse.ts";
import { plain, sometimes } from "./projects.ts";

// Loads run at 10, 20, 30 and so on. Few values make rows collide, and some rows are dated at or after a load.
const time = fc.oneof(
  { weight: 5, arbitrary: fc.integer({ min: 1, max: 6 }) },
  { weight: 2, arbitrary: fc.constantFrom(10, 15, 20, 25, 26, 35, 45, 90, 99) },
);
const target = sometimes(80, "1", "1", "2", "2", "3", "x");

const FIELDS = {
  id: sometimes(97, "1", "1", "1", "2", "2", "3", "4"),
  alt: sometimes(70, "x", "x", "y", "2", "z|\\"),
  at: fc.oneof({ weight: 60, arbitrary: time }, { weight: 1, arbitrary: fc.constant(undefined) }),
  seen: time,
  mark: fc.oneof({ weight: 8, arbitrary: time }, { weight: 1, arbitrary: fc.constant(undefined) }),
  rank: sometimes(85, 1, 2, 3),
  hidden: sometimes(15, true),
  muted: sometimes(30, true),
  label: sometimes(80, "a", "a", "a", "b", "b", "A", ""),
  made: sometimes(70, 1, 2),
  amount: sometimes(70, "1", "1.00", "2"),
  currency: sometimes(70, "eur", "eur", "nok"),
  nickname: sometimes(80, "m", "n"),
  keeper: target,
  fan: target,
  parent: target,
};

const edit = fc.record({
  kind: fc.constantFrom(
    ...["insert", "insert", "insert", "copy", "copy", "update", "update", "update"],
    ...["delete", "delete", "delete key", "restore", "move all", "empty"],
  ),
  source: fc.nat(),
  position: fc.nat(),
  fields: fc.array(fc.oneof(fc.constant(0), fc.nat()), { minLength: 1, maxLength: 3 }),
  row: fc.record(FIELDS),
});

const plan = fc.record({
  edits: fc.array(edit, { minLength: 3, maxLength: 11 }),
  mayFail: sometimes(15, true),
  options: fc.record({
    full: sometimes(8, true),
    allowMassClose: sometimes(75, true),
    only: sometimes(4, "ITEM"),
    again: sometimes(15, true),
  }),
  afterwards: sometimes(14, "undo", "undo", "undo two", "erase ITEM", "erase OWNER"),
  choice: fc.nat(),
  snapshotAge: sometimes(85, 0, 1, 4, 4),
});

/** The columns that matter to a source, `at` first. */
function columnsOf(tables) {
  const columns = tables.flatMap((table) => [
    ...(table.key ?? []),
    table.where && "hidden",
    table.tieBreaker && "rank",
    table.watermark && table.watermark !== "at" && "mark",
    ...(table.attributes ?? []).flatMap(({ clock, where }) => [clock === "seen" && clock, where && "muted"]),
    ...contextsOf(table).flatMap((id) => Object.keys(ATTRIBUTES[id]?.columns ?? { [id]: true })),
  ]);
  return distinct(["at", "id", ...columns.filter(Boolean)]);
}

function applyEdit(rows, { kind, position, fields, row: fresh }, columns, earlierRows) {
  const pick = (names) => Object.fromEntries(names.map((name) => [name, fresh[name]]));
  const chosen = rows[position % rows.length];
  if (kind === "insert" || (!chosen && kind !== "restore")) return [...rows, pick(columns)];
  const altered = { ...chosen, ...pick(fields.map((index) => columns[index % columns.length])) };
  const edited = {
    copy: [...rows, altered],
    update: rows.map((row) => (row === chosen ? altered : row)),
    delete: rows.filter((row) => row !== chosen),
    "delete key": rows.filter((row) => row.id !== chosen?.id),
    restore: earlierRows[position % earlierRows.length] ?? rows,
    "move all": rows.map((row) => ({ ...row, at: fresh.at })),
    empty: [],
  };
  return edited[kind];
}

/** A daily snapshot dates every row anew: in place, or in a copy of the rows of the night before. */
function redated(rows, snapshots, at, hasPrimaryKey) {
  const latest = Math.max(...rows.map((row) => row.at ?? 0));
  const moved = (some) =>
    some.map((row) => ({ ...row, at, ...(row.seen && { seen: at }), ...(row.mark && { mark: at }) }));
  if (snapshots === "replace" || hasPrimaryKey) return moved(rows);
  return [...rows, ...moved(rows.filter((row) => row.at === latest))];
}

function accepts(model, step) {
  try {
    model.tryLoad(step);
    return true;
  } catch (error) {
    if (error instanceof Refused) return false;
    throw error;
  }
}

/** Random edits would make most loads fail, so the model vetoes them, except in the few steps that may fail. */
function stepsOf(project, plans, snapshots, next) {
  const model = new ModelWarehouse(project);
  const tables = [...project.tables, ...(next?.tables ?? [])];
  const sources = distinct(tables.map(sourceOf));
  const hasPrimaryKey = (name) => matching(tables, { name, primaryKey: true }).length > 0;
  const steps = [];
  let rows = Object.fromEntries(sources.map((source) => [source, []]));

  for (const [index, { edits, mayFail, options, afterwards, choice, snapshotAge }] of plans.entries()) {
    if (next && index === Math.floor(plans.length / 2)) {
      steps.push({ deploy: next });
      model.deploy(next);
    }
    let step = { at: 10 * (index + 1), rows, ...options };
    const redate = () => {
      for (const source of snapshots && snapshotAge !== undefined ? sources : []) {
        const moved = redated(step.rows[source], snapshots, step.at - snapshotAge, hasPrimaryKey(source));
        const candidate = { ...step, rows: { ...step.rows, [source]: moved } };
        if (accepts(model, candidate)) step = candidate;
      }
    };
    if (choice % 2 === 0) redate();
    for (const one of snapshots && index > 0 ? edits.slice(0, 3) : edits) {
      const source = sources[one.source % sources.length];
      const columns = columnsOf(tables.filter((table) => sourceOf(table) === source));
      const earlierRows = steps.flatMap((earlier) => (earlier.rows ? [earlier.rows[source]] : []));
      const edited = plain(
        applyEdit(step.rows[source], index === 0 ? { ...one, kind: "insert" } : one, columns, earlierRows),
      );
      if (hasPrimaryKey(source) && distinct(edited.flatMap(({ id }) => id ?? [])).length < edited.length) continue;
      const candidate = { ...step, rows: { ...step.rows, [source]: edited } };
      if (mayFail || accepts(model, candidate)) step = candidate;
    }
    if (choice % 2 === 1) redate();
    steps.push(step);
    if (!accepts(model, step)) continue;
    model.load(step);
    rows = step.rows;
    steps.push(...takeBack(model, afterwards, choice));
  }
  return plain(steps);
}

function takeBack(model, action, choice) {
  if (action?.startsWith("undo")) {
    const undo = action === "undo two" && model.loads.length > 2 ? 2 : 1;
    model.undo(undo);
    return [{ undo }];
  }
  const entity = action?.split(" ")[1];
  const keys = keysOf(model.stateAt(), entity);
  if (keys.length === 0) return [];
  const key = keys[choice % keys.length];
  model.erase(entity, key);
  return [{ erase: entity, key }];
}

/** With `next`, that project is deployed halfway. */
export function sequences(project, next = undefined) {
  return fc
    .tuple(fc.array(plan, { minLength: 3, maxLength: 6 }), sometimes(30, "replace", "replace", "append"))
    .map(([plans, snapshots]) => stepsOf(project, plans, snapshots, next));
}
