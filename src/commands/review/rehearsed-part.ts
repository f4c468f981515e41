// The part of a project that a rehearsal has to build.
import type { Definition, Entity, Mart } from "../../language/definition.ts";
import { entitiesBehind, withInputs } from "../../language/marts.ts";
import type { MigrationPlan } from "../../migrations/plan.ts";
import { type Blueprint, liveById } from "../../warehouse/layout.ts";

/** Those that change or that the change reaches, with the marts that they read. */
export function martsToBuild(definition: Definition, { marts, changes }: MigrationPlan): Mart[] {
  const ids = [...marts.map(({ id }) => id), ...changes.filter(({ isMart }) => isMart).map(({ subject }) => subject)];
  return withInputs(definition, ({ id }) => ids.includes(id));
}

/**
 * Some entities with their relationships, and some marts. Other entities are loaded only if a mart or a test reads them,
 * or links have to be resolved through their aliases.
 */
export function partOf(definition: Definition, touched: ReadonlySet<string>, marts: readonly Mart[] = []): Definition {
  const tested = definition.relationships.filter(({ source, tests }) => tests && touched.has(source));
  const ids = new Set([
    ...touched,
    ...tested.map(({ target }) => target),
    ...marts.flatMap(({ reads }) => reads.entities),
  ]);
  // An entity in another database has no tables here, and a test that needs its rows would fail for that alone.
  const isLoaded = (id: string) =>
    ids.has(id) && definition.entities.some((one) => one.id === id && one.tables.length > 0);
  const relationships = definition.relationships
    .filter(({ source }) => ids.has(source))
    .map((link) => (isLoaded(link.target) ? link : { ...link, tests: undefined }));
  const targets = new Set(relationships.map(({ target }) => target));
  const asTarget = ({ tables, ...entity }: Entity): Entity => {
    const hasAliases = tables.some(({ key }) => key.kind === "identifiers");
    return { ...entity, tables: hasAliases ? tables.map((table) => ({ ...table, links: [] })) : [] };
  };
  const entities = definition.entities
    .filter(({ id }) => ids.has(id) || targets.has(id))
    .map((entity) => (ids.has(entity.id) ? entity : asTarget(entity)))
    // A database to rehearse on is a copy, and its age is no fault of the change.
    .map((entity) => ({ ...entity, tables: entity.tables.map((table) => ({ ...table, freshness: undefined })) }));
  const built = marts.map((mart) => (entitiesBehind(definition, mart).every(isLoaded) ? mart : { ...mart, tests: [] }));
  return { ...definition, entities, relationships, marts: built.length > 0 ? built : undefined };
}

/** Taking a history out changes nothing in a real warehouse, so it must not show as a difference. Its table may be gone. */
export function withoutRetiredHistories({ definition, layout }: Blueprint, after: Blueprint): Definition {
  const retired = new Set(
    after.layout.entities.flatMap(({ formerTables }) => formerTables.map(({ dataKey }) => dataKey)),
  );
  const entities = definition.entities.map((entity) => {
    const { dataKeys } = liveById(layout.entities, entity.id);
    const tables = entity.tables.filter(({ historyOf }, index) => !(historyOf && retired.has(Number(dataKeys[index]))));
    return { ...entity, tables };
  });
  return { ...definition, entities };
}
