// Generates projects, and changes to their mappings. See model/mapping.ts for their shape.
import fc from "fast-check";
import { same, without } from "../model/lists.ts";
import { closes, entityOf, isWatermarked, sourceOf, strategyOf, subjectsOf } from "../model/mapping.ts";
import { SOURCES } from "./project-files.ts";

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

const table = (name, fuss, subjects) =>
  fc.record({
    name: fc.constant(name),
    strategy: sometimes(50, "FULL_LOG", "FULL_LOG", "INCREMENTAL", "TRANSACTIONAL"),
    clock: sometimes(75, "at"),
    where: sometimes(20, true),
    tieBreaker: sometimes(10 + 10 * fuss, true),
    onMissing: sometimes(60, "close", "close", "close", "keep"),
    watermark: sometimes(85, "at", "mark", "serial"),
    lookback: sometimes(50, 2),
    remote: sometimes(8, true),
    ...subjects,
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
  return subjectsOf(table).length > 0 ? table : { ...table, attributes: [{ id: "label" }] };
}

const layout = sometimes(50, "primary key", "primary key", "primary key", "partitioned", "view");

export const projects = fc.constantFrom(0, 1, 1, 3).chain((fuss) =>
  fc
    .record({
      items: entity(some([itemTable("a", fuss), maybe(45, itemTable("b", fuss)), maybe(12, itemTable("c", fuss))]), 2),
      owners: entity(some([maybe(30, ownerTable("o", fuss)), maybe(8, ownerTable("p", fuss))]), 8),
      layouts: fc.record(Object.fromEntries(SOURCES.map((name) => [name, layout]))),
      listedTwice: sometimes(12, true),
      test: sometimes(10, "not_null", "unique", "accepted_values"),
    })
    .map(({ items: [first, ...others], owners, layouts, listedTwice, test }) => {
      const again = listedTwice && { source: first.name, remote: first.remote };
      const tables = [first, ...others.map((other) => ({ ...other, ...again })), ...owners].map(valid);
      return plain({ tables, layouts, test });
    }),
);

const withFirstTable = (project, fields) => [{ ...project.tables[0], ...fields }, ...project.tables.slice(1)];
const projectOf = (project) => (tables) => plain({ ...project, tables: tables.map(valid) });

/** The project after its first table, or one of that table's attributes, has been given another clock. */
function reclocked(project) {
  const { clock, attributes: [attribute, ...others] = [] } = project.tables[0];
  const besides = (old, clocks) => fc.constantFrom(...clocks.filter((other) => other !== old));
  const ofTable = besides(clock, [undefined, "at", "seen"]).map((next) => ({ clock: next }));
  const ofAttribute = besides(attribute?.clock, [undefined, "load", "at", "seen"]).map((next) => ({
    attributes: [{ ...attribute, clock: next }, ...others],
  }));
  const fields = attribute ? fc.oneof(ofTable, ofTable, ofAttribute) : ofTable;
  return fields.map((some) => withFirstTable(project, some)).map(projectOf(project));
}

/** The project after an edit to its mappings. It may be unchanged. */
function edited(project) {
  const [first, ...others] = project.tables;
  const withFirst = (fields) => withFirstTable(project, fields);
  const attributes = first.attributes ?? [];
  const unmapped = (ids) => fc.constantFrom(...ids).map((id) => (subjectsOf(first).includes(id) ? [] : [id]));
  const items = project.tables.filter((table) => entityOf(table) === "ITEM");
  const isUsed = (name) => project.tables.some((table) => [table.name, table.source, table.group].includes(name));
  const unused = SOURCES.find((name) => !isUsed(name));
  const keyedAlike = { key: first.key, identifiers: first.identifiers };
  const added = itemTable(unused, 1).map((table) => ({ ...table, ...keyedAlike }));
  const isListedOnce = !others.some((table) => sourceOf(table) === sourceOf(first));
  const inPlace = { name: unused, source: undefined, renamedFrom: undefined, group: first.group ?? first.name };

  const edits = [
    unmapped(["price", "made"])
      .chain((ids) => fc.tuple(...ids.map((id) => attribute(id, 1))))
      .map((more) => withFirst({ attributes: [...attributes, ...more] })),
    unmapped(["keeper", "fan", "parent"])
      .chain((ids) => fc.tuple(...ids.map(link)))
      .map((more) => withFirst({ links: [...(first.links ?? []), ...more] })),
    fc.constant(withFirst({ attributes: attributes.map((old) => ({ ...old, upper: !old.upper })) })),
    fc.constant(withFirst(attributes.length > 1 && { attributes: attributes.slice(1) })),
    fc.constant(withFirst(attributes.length > 0 && { links: first.links?.slice(1) })),
    fc.constant(withFirst({ links: first.links?.map(({ id, many }) => ({ id, many: many ? undefined : true })) })),
    fc.constant(withFirst({ onMissing: closes(first) ? "keep" : "close" })),
    fc.constant(withFirst({ tieBreaker: !first.tieBreaker })),
    fc.constant(withFirst({ where: !first.where })),
    fc.constant(withFirst(!closes(first) && !first.links && { strategy: first.strategy ? undefined : "FULL_LOG" })),
    fc.constant(items.length > 1 && isListedOnce ? others : project.tables),
    fc.constant(withFirst(isListedOnce && unused && inPlace)),
    fc.constant(withFirst(isListedOnce && unused && inPlace)),
    fc.constant(withFirst(isListedOnce && unused && { source: unused, renamedFrom: sourceOf(first) })),
    added.map((table) =>
      unused && items.length < 3 ? [...items, table, ...without(project.tables, items)] : project.tables,
    ),
  ];
  return fc.oneof(...edits).map(projectOf(project));
}

/** The projects that one sequence deploys in turn: a change, and sometimes its reversal or a further clock. */
export function changes(project) {
  const differs = (next) => !same(next, project);
  const isRenamed = (next) => next.tables[0].renamedFrom !== project.tables[0].renamedFrom;
  return fc
    .oneof({ weight: 2, arbitrary: edited(project).filter(differs) }, { weight: 1, arbitrary: reclocked(project) })
    .chain((next) => fc.tuple(fc.constant(next), reclocked(next), sometimes(25, "back", "further")))
    .map(([next, further, then]) => (then ? [next, then === "back" && !isRenamed(next) ? project : further] : [next]));
}
