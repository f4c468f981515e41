// Generates projects. See model/mapping.ts for their shape.
import fc from "fast-check";
import { hasEnds, isWatermarked, sourceOf, strategyOf, subjectsOf } from "../model/mapping.ts";
import { SOURCES } from "./project-files.ts";

/** One of `values` in `percent` of the cases, and otherwise undefined. */
export const sometimes = (percent, ...values) =>
  fc
    .tuple(fc.integer({ min: 0, max: 99 }), fc.constantFrom(...values))
    .map(([roll, value]) => (roll < percent ? value : undefined));

/** Drops the fields that are undefined, so that a failing case prints short. */
export const plain = (value) => JSON.parse(JSON.stringify(value));

const some = (arbitraries) => fc.tuple(...arbitraries).map((items) => items.filter(Boolean));
export const rarely = (percent, arbitrary) =>
  fc.tuple(sometimes(percent, true), arbitrary).map(([on, one]) => on && one);

/** `fuss` scales how often options are set. The engine's shortcuts are for plain tables, so those must be common. */
export const attribute = (id, fuss) =>
  fc.record({
    id: fc.constant(id),
    clock: sometimes(12 * fuss, "seen", "seen", "at", "load"),
    where: sometimes(12 * fuss, true),
    strategy: sometimes(5 * fuss, "FULL", "FULL_LOG", "INCREMENTAL"),
  });

export const link = (id) => fc.record({ id: fc.constant(id), many: sometimes(25, true) });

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

export function itemTable(name, fuss) {
  const links = (percent) =>
    some(["keeper", "fan", "parent"].map((id, rank) => rarely(percent / (rank + 1), link(id))));
  const attributes = some(
    Object.entries({ label: 85, price: 35, made: 10, active: 10, born: 10 }).map(([id, percent]) =>
      rarely(percent, attribute(id, fuss)),
    ),
  );
  return fc.oneof(
    { weight: 5, arbitrary: table(name, fuss, { attributes, links: links(40) }) },
    { weight: 1, arbitrary: table(name, fuss, { links: links(100) }) },
  );
}

const ownerTable = (name, fuss) =>
  table(name, fuss, { entity: fc.constant("OWNER"), attributes: fc.tuple(attribute("nickname", fuss)) });

export const identifiers = fc.constantFrom(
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
export function valid(given) {
  const table = plain(given);
  const strategies = [strategyOf(table), ...(table.attributes ?? []).flatMap(({ strategy }) => strategy ?? [])];
  if (strategies.some((strategy) => strategy !== "FULL")) delete table.onMissing;
  if (!strategies.some(isWatermarked)) delete table.watermark;
  if (!table.watermark) delete table.lookback;
  if (table.historyOf) delete table.onMissing;
  if (table.watermark === "serial") table.lookback = 2;
  for (const list of ["attributes", "links"]) if (table[list]?.length === 0) delete table[list];
  return subjectsOf(table).length > 0 ? table : { ...table, attributes: [{ id: "label" }] };
}

const layout = sometimes(50, "primary key", "primary key", "primary key", "partitioned", "view");

const plainProjects = (mending) =>
  fc.constantFrom(0, 1, 1, 3).chain((fuss) =>
    fc
      .record({
        items: entity(
          some([itemTable("a", fuss), rarely(45, itemTable("b", fuss)), rarely(12, itemTable("c", fuss))]),
          mending ? 10 : 2,
        ),
        owners: entity(some([rarely(30, ownerTable("o", fuss)), rarely(8, ownerTable("p", fuss))]), 8),
        layouts: fc.record(Object.fromEntries(SOURCES.map((name) => [name, layout]))),
        listedTwice: sometimes(12, true),
        test: sometimes(mending ? 0 : 10, "not_null", "unique", "accepted_values"),
      })
      .map(({ items: [first, ...others], owners, layouts, listedTwice, test }) => {
        const again = listedTwice && { source: first.name, remote: first.remote };
        const tables = [first, ...others.map((other) => ({ ...other, ...again })), ...owners].map(valid);
        return plain({ tables, layouts, test });
      }),
  );

export const ends = fc.constantFrom({ validTo: true }, { deletedWhen: true }, { validTo: true, deletedWhen: true });
export const priority = (percent) => sometimes(percent, 1, 1, 2, -1);

/** A history of the table. It mostly maps what the table does. */
export function historyOf(present) {
  const kept = (subjects = []) =>
    some(
      subjects.map(({ id, many }) =>
        rarely(90, fc.record({ id: fc.constant(id), many: sometimes(many ? 80 : 0, true) })),
      ),
    );
  const alike = { attributes: kept(present.attributes), links: kept(present.links) };
  const unlike = { attributes: some([rarely(60, attribute("price", 0))]), links: some([rarely(80, link("keeper"))]) };
  const drawn = fc.oneof(
    { weight: 6, arbitrary: table("h", 0, alike) },
    { weight: 1, arbitrary: table("h", 0, unlike) },
  );
  return fc.tuple(drawn, rarely(80, ends), sometimes(70, "FULL_LOG")).map(([one, itsEnds, strategy]) => {
    const { name, key, identifiers } = present;
    return valid({
      ...one,
      ...itsEnds,
      strategy: one.strategy ?? strategy,
      clock: "at",
      historyOf: name,
      key,
      identifiers,
    });
  });
}

export const isListedOnce = (tables, table) => tables.filter((one) => sourceOf(one) === sourceOf(table)).length === 1;

function withHistoryFields({ tables, ...project }) {
  const ranked = (subjects) =>
    subjects && fc.tuple(...subjects.map((one) => priority(10).map((priority) => ({ ...one, priority }))));
  const enriched = (one) =>
    fc
      .tuple(
        rarely(55, ends),
        priority(tables.length > 1 ? 35 : 5),
        ...[one.attributes, one.links].map((list) => ranked(list) ?? fc.constant(list)),
      )
      .map(([itsEnds, priority, attributes, links]) => ({ ...one, ...itsEnds, priority, attributes, links }));
  return fc
    .tuple(fc.tuple(...tables.map(enriched)), rarely(isListedOnce(tables, tables[0]) ? 35 : 0, historyOf(tables[0])))
    .map(([[first, ...others], history]) =>
      plain({ ...project, tables: [first, ...(history ? [history] : []), ...others] }),
    )
    .filter(usesHistoryFields);
}

export function usesHistoryFields({ tables }) {
  const hasPriority = (one) => [one, ...(one.attributes ?? []), ...(one.links ?? [])].some(({ priority }) => priority);
  return tables.some((one) => hasEnds(one) || one.historyOf || hasPriority(one));
}

/** With `mending`, more of them have identifiers. */
export const projects = ({ withHistory, mending }) =>
  withHistory ? plainProjects(mending).chain(withHistoryFields) : plainProjects(mending);
