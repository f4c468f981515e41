// Generates projects, and changes to their mappings. See model/mapping.ts for their shape.
import fc from "fast-check";
import { closes, contextsOf, entityOf, isWatermarked, strategyOf } from "../model/mapping.ts";

/** One of `values` in `percent` of the cases, and otherwise undefined. */
export const sometimes = (percent, ...values) =>
  fc
    .tuple(fc.integer({ min: 0, max: 99 }), fc.constantFrom(...values))
    .map(([roll, value]) => (roll < percent ? value : undefined));

/** Drops the fields that are undefined, so that a failing case prints short. */
export const plain = (value) => JSON.parse(JSON.stringify(value));

const some = (arbitraries) => fc.tuple(...arbitraries).map((items) => items.filter(Boolean));
const maybe = (percent, arbitrary) => fc.tuple(sometimes(percent, true), arbitrary).map(([on, item]) => on && item);

/** `fuss` scales how often options are set. The engine's shortcuts are for plain tables, so those must be common. */
const attribute = (id, fuss) =>
  fc.record({
    id: fc.constant(id),
    clock: sometimes(12 * fuss, "seen", "seen", "at", "load"),
    where: sometimes(12 * fuss, true),
    strategy: sometimes(5 * fuss, "FULL", "FULL_LOG", "INCREMENTAL"),
  });

const link = (id) => fc.record({ id: fc.constant(id), many: sometimes(25, true) });

const table = (name, fuss, contexts) =>
  fc.record({
    name: fc.constant(name),
    strategy: sometimes(50, "FULL_LOG", "FULL_LOG", "INCREMENTAL", "TRANSACTIONAL"),
    clock: sometimes(75, "at"),
    where: sometimes(20, true),
    tieBreaker: sometimes(10 + 10 * fuss, true),
    onMissing: sometimes(60, "close", "close", "close", "keep"),
    watermark: sometimes(85, "at", "mark", "serial"),
    lookback: sometimes(50, 2),
    primaryKey: sometimes(30, true),
    remote: sometimes(6, true),
    ...contexts,
  });

function itemTable(name, fuss) {
  const links = (percent) => some(["keeper", "fan", "parent"].map((id, rank) => maybe(percent / (rank + 1), link(id))));
  const attributes = some(
    [85, 40, 15].map((percent, at) => maybe(percent, attribute(["label", "price", "made"][at], fuss))),
  );
  return fc.oneof(
    { weight: 5, arbitrary: table(name, fuss, { attributes, links: links(40) }) },
    { weight: 1, arbitrary: table(name, fuss, { links: links(100) }) },
  );
}

const ownerTable = (name, fuss) =>
  table(name, fuss, { entity: fc.constant("OWNER"), attributes: fc.tuple(attribute("nickname", fuss)) });

const identifiers = fc.constantFrom(
  { identifiers: true, key: ["id", "alt"] },
  { identifiers: true, key: ["id", "alt"] },
  { identifiers: true, key: ["alt", "id"] },
  { identifiers: true, key: ["alt"] },
  {},
);

const keyed = (tables, key) =>
  fc
    .tuple(tables, fc.array(key, { minLength: 3, maxLength: 3 }))
    .map(([all, keys]) => all.map((one, at) => ({ ...one, ...keys[at] })));

function entity(tables, identifierWeight) {
  return fc.oneof(
    { weight: 8, arbitrary: tables },
    { weight: 1, arbitrary: keyed(tables, fc.constant({ key: ["id", "alt"] })) },
    { weight: identifierWeight, arbitrary: keyed(tables, identifiers) },
  );
}

/** Drops the options that mean nothing, or are errors, beside the table's others. */
function valid(given) {
  const table = plain(given);
  const strategies = [strategyOf(table), ...(table.attributes ?? []).flatMap(({ strategy }) => strategy ?? [])];
  if (strategies.some((strategy) => strategy !== "FULL")) delete table.onMissing;
  if (!strategies.some(isWatermarked)) delete table.watermark;
  if (!table.watermark) delete table.lookback;
  if (table.watermark === "serial") table.lookback = 2;
  for (const list of ["attributes", "links"]) if (table[list]?.length === 0) delete table[list];
  return contextsOf(table).length > 0 ? table : { ...table, attributes: [{ id: "label" }] };
}

export const projects = fc.constantFrom(0, 1, 1, 3).chain((fuss) =>
  fc
    .record({
      items: entity(some([itemTable("a", fuss), maybe(45, itemTable("b", fuss)), maybe(12, itemTable("c", fuss))]), 1),
      owners: entity(some([maybe(30, ownerTable("o", fuss)), maybe(8, ownerTable("p", fuss))]), 8),
      listedTwice: sometimes(12, true),
      test: sometimes(10, "not_null", "unique", "accepted_values"),
    })
    .map(({ items: [first, ...others], owners, listedTwice, test }) => {
      const again = listedTwice && { source: first.name, remote: first.remote, primaryKey: undefined };
      return plain({ tables: [first, ...others.map((other) => ({ ...other, ...again })), ...owners].map(valid), test });
    }),
);

/** The project after an edit to its mappings. It may be unchanged. */
export function changed(project) {
  const [first, ...others] = project.tables;
  const withFirst = (fields) => [{ ...first, ...fields }, ...others];
  const attributes = first.attributes ?? [];
  const unmapped = (ids) => fc.constantFrom(...ids).map((id) => (contextsOf(first).includes(id) ? [] : [id]));
  const items = project.tables.filter((table) => entityOf(table) === "ITEM");
  const added = itemTable("c", 1).map((table) => ({ ...table, key: first.key, identifiers: first.identifiers }));
  const kept = project.tables.filter(({ name }) => name !== "c");

  const edits = [
    unmapped(["price", "made"])
      .chain((ids) => fc.tuple(...ids.map((id) => attribute(id, 1))))
      .map((more) => withFirst({ attributes: [...attributes, ...more] })),
    unmapped(["keeper", "fan", "parent"])
      .chain((ids) => fc.tuple(...ids.map(link)))
      .map((more) => withFirst({ links: [...(first.links ?? []), ...more] })),
    fc.constant(withFirst({ attributes: attributes.map((old) => ({ ...old, upper: true })) })),
    fc.constant(withFirst(attributes.length > 1 && { attributes: attributes.slice(1) })),
    fc.constant(withFirst(attributes.length > 0 && { links: first.links?.slice(1) })),
    fc.constant(withFirst({ links: first.links?.map(({ id, many }) => ({ id, many: many ? undefined : true })) })),
    fc.constant(withFirst({ onMissing: "close" })),
    fc.constant(withFirst({ tieBreaker: true })),
    fc.constant(withFirst({ where: !first.where })),
    fc.constant(withFirst({ clock: first.clock ? undefined : "at" })),
    fc.constant(withFirst(!closes(first) && !first.links && { strategy: first.strategy ? undefined : "FULL_LOG" })),
    fc.constant(items.length > 1 ? others : project.tables),
    added.map((table) => (kept.length < project.tables.length ? kept : [...kept, table])),
  ];
  return fc.oneof(...edits).map((tables) => plain({ ...project, tables: tables.map(valid) }));
}
