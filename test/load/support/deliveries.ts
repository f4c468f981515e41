// Generates edits to a source's rows.
import fc from "fast-check";
import { distinct } from "../model/lists.ts";
import { ATTRIBUTES, subjectsOf } from "../model/mapping.ts";
import { rarely, sometimes } from "./projects.ts";

// Loads run at 10, 20, 30 and so on. Few values make rows collide. Some rows are dated at a load, or after it by under
// a day, exactly a day or more.
const time = fc.constantFrom(
  ...[1, 2, 3, 4, 5, 6].flatMap((hour) => Array(4).fill(hour)),
  10,
  15,
  20,
  25,
  26,
  34,
  35,
  44,
  45,
  55,
  90,
  99,
);
const target = sometimes(80, "1", "1", "2", "2", "3", "x");

const FIELDS = {
  id: sometimes(97, "1", "1", "1", "2", "2", "3", "4"),
  alt: sometimes(70, "x", "x", "y", "w", "2", "z|\\"),
  at: fc.oneof({ weight: 60, arbitrary: time }, { weight: 1, arbitrary: fc.constant(undefined) }),
  seen: time,
  mark: fc.oneof({ weight: 8, arbitrary: time }, { weight: 1, arbitrary: fc.constant(undefined) }),
  rank: sometimes(85, 1, 2, 3),
  hidden: sometimes(15, true),
  muted: sometimes(30, true),
  until: rarely(40, time),
  deleted: sometimes(22, true),
  active: sometimes(80, "1", "yes", "0", "f"),
  born: sometimes(70, "1999-12-31", "2024-02-29"),
  label: sometimes(80, "a", "a", "a", "b", "b", "A", ""),
  made: sometimes(70, 1, 2),
  amount: sometimes(70, "1", "1.00", "2"),
  currency: sometimes(70, "eur", "eur", "nok"),
  nickname: sometimes(80, "m", "n"),
  keeper: target,
  fan: target,
  parent: target,
};

export const edit = fc.record({
  kind: fc.constantFrom(
    ...["insert", "insert", "insert", "copy", "copy", "update", "update", "update"],
    ...["delete", "delete", "delete key", "delete highest", "restore", "move all", "empty"],
  ),
  /** In place of the kind, for a table with identifiers. */
  aliasKind: sometimes(45, "change alias", "log alias", "adopt alias", "adopt alias", "pass alias"),
  /** The same for a table with ends. */
  endKind: sometimes(30, "end", "end", "succeed", "succeed", "reopen"),
  source: fc.nat(),
  position: fc.nat(),
  fields: fc.array(fc.oneof(fc.constant(0), fc.nat()), { minLength: 1, maxLength: 3 }),
  row: fc.record(FIELDS),
});

/** The columns that matter to a source, `at` first. */
export function columnsOf(tables) {
  const columns = tables.flatMap((table) => [
    ...(table.key ?? []),
    table.clock,
    table.validTo && "until",
    table.deletedWhen && "deleted",
    table.where && "hidden",
    table.tieBreaker && "rank",
    table.watermark && table.watermark !== "at" && "mark",
    ...(table.attributes ?? []).flatMap(({ clock, where }) => [clock === "seen" && clock, where && "muted"]),
    ...subjectsOf(table).flatMap((id) => Object.keys(ATTRIBUTES[id]?.columns ?? { [id]: true })),
  ]);
  return distinct(["at", "id", ...columns.filter(Boolean)]);
}

/** `earlier` are the source's rows at each earlier load. */
export function applyEdit(rows, { kind, position, fields, row: fresh }, columns, earlier) {
  const pick = (names) => Object.fromEntries(names.map((name) => [name, fresh[name]]));
  const chosen = rows[position % rows.length];
  if (kind === "insert" || (!chosen && kind !== "restore")) return [...rows, pick(columns)];
  const altered = { ...chosen, ...pick(fields.map((index) => columns[index % columns.length])) };
  const updated = (next) => rows.map((row) => (row === chosen ? next : row));
  const markOf = (row) => row.mark ?? row.at;
  const renamed = { ...chosen, alt: "uvw"[position % 3] };
  const adopting = ({ alt }) => ({ ...pick(columns), id: String(5 + (position % 4)), alt });
  const former = [...earlier.flat(), ...rows];
  const edits = {
    copy: () => [...rows, altered],
    update: () => updated(altered),
    delete: () => rows.filter((row) => row !== chosen),
    "delete key": () => rows.filter((row) => row.id !== chosen.id),
    "delete highest": () => rows.filter((row) => rows.some((other) => markOf(other) > markOf(row))),
    restore: () => earlier[position % earlier.length] ?? rows,
    "move all": () => rows.map((row) => ({ ...row, at: fresh.at })),
    empty: () => [],
    end: () => updated({ ...chosen, until: fresh.seen, deleted: position % 2 === 0 || undefined }),
    succeed: () => [...updated({ ...chosen, until: fresh.at }), { ...altered, at: fresh.at }],
    reopen: () => updated({ ...chosen, until: undefined, deleted: undefined }),
    "change alias": () => updated(renamed),
    "log alias": () => [...rows, { ...renamed, at: (chosen.at ?? 0) + 1 }],
    "adopt alias": () => [...rows, adopting(former[position % former.length])],
    "pass alias": () => [...updated(renamed), adopting(chosen)],
  };
  return edits[kind]();
}

/** A daily snapshot dates every row anew: in place, or in a copy of the rows of the night before. */
export function redated(rows, at, inPlace) {
  const latest = Math.max(...rows.map((row) => row.at ?? 0));
  const moved = (some) =>
    some.map((row) => ({ ...row, at, ...(row.seen && { seen: at }), ...(row.mark && { mark: at }) }));
  return inPlace ? moved(rows) : [...rows, ...moved(rows.filter((row) => row.at === latest))];
}

/** Enough keys, or links of one key, to meet the guards against a source that is cut short, and how many will stay. */
export const crowd = fc.record({
  ofOneKey: fc.boolean(),
  sizes: fc.constantFrom([11, 0], [11, 1], [12, 1], [13, 2], [24, 10], [24, 11], [24, 12]),
});

export function crowdRows({ ofOneKey, sizes: [size] }, columns) {
  return Array.from({ length: size }, (_, index) => {
    const [id, target] = [ofOneKey ? "m" : `m${index}`, `t${index}`];
    const row = {
      id,
      alt: `${id}'`,
      at: 2,
      seen: 2,
      mark: 2,
      label: "a",
      keeper: target,
      fan: ofOneKey ? "1" : target,
    };
    return { ...Object.fromEntries(columns.map((column) => [column, row[column]])), place: index };
  });
}

export const thinned = (rows, { sizes: [, staying] }) => rows.filter(({ place }) => !(place >= staying));
