import { entityNames, linkRecordNames, TARGET_SCHEMA } from "../language/names.ts";
import { type Sql, sql } from "../sql/fragment.ts";
import { identifier } from "../sql/quote.ts";
import { dollarQuoted } from "../sql/script.ts";

export interface Schemas {
  readonly target: string;
  readonly stage: string;
  readonly metadata: string;
}

/** The names that migration files use. A deploy puts its profile's names in their place. */
export const DEFAULT_SCHEMAS: Schemas = { target: TARGET_SCHEMA, stage: "daana_stage", metadata: "daana_metadata" };

/** An entity's tables, qualified and quoted, and the two columns of the public ones that carry its name. */
export function entityTables(schemas: Schemas, entity: string) {
  const names = entityNames(entity);
  const inTarget = (name: string) => identifier(schemas.target, name);
  const inStage = (name: string) => identifier(schemas.stage, name);
  return {
    keyColumn: identifier(names.keyColumn),
    identifierColumn: identifier(names.idfr),
    desc: inTarget(names.desc),
    focal: inTarget(names.focal),
    idfr: inTarget(names.idfr),
    newest: inStage(names.newest),
    earlier: inStage(names.earlier),
    current: inStage(names.current),
    past: inStage(names.past),
    links: inStage(names.links),
    linkPeriods: inStage(names.linkPeriods),
  };
}

export type EntityTables = ReturnType<typeof entityTables>;

export function linkRecordTable(schemas: Schemas, source: string, target: string) {
  const names = linkRecordNames(source, target);
  return {
    table: identifier(schemas.target, names.table),
    sourceColumn: identifier(names.sourceColumn),
    targetColumn: identifier(names.targetColumn),
  };
}

export function metadataObject(schemas: Schemas, name: string): Sql {
  return identifier(schemas.metadata, name);
}

/**
 * A view's condition that is true, or fails if the reader's snapshot is older than the last rewrite of the entity's
 * values, which would look empty to it. `_current` and `_past` are always rewritten together.
 */
export function isWhole(schemas: Schemas, entity: string): Sql {
  const [metadata, stored] = [identifier(schemas.metadata), dollarQuoted(entityTables(schemas, entity).current)];
  // Under READ COMMITTED, a query that waited for a deploy runs with a newer snapshot than it was planned with.
  return sql`(${metadata}.is_whole_when_planned(${stored}) OR ${metadata}.expect_whole(${stored}))`;
}
