// Key indexes are built by loads, not by migrations: filling an unindexed table and indexing it is far faster.
import { entityNames, keyIndexName, linkRecordNames } from "../language/names.ts";
import { join, type Sql, sql } from "../sql/fragment.ts";
import { identifier, literal } from "../sql/quote.ts";
import type { Schemas } from "../warehouse/relations.ts";
import type { EntityLoad } from "./context.ts";
import { query, type Steps } from "./steps.ts";

export function* readIndexes({ target, stage }: Schemas): Steps<Set<string>> {
  const { rows } = yield* query<{ name: string }>(sql`
    SELECT c.relname AS name FROM pg_catalog.pg_class c JOIN pg_catalog.pg_namespace n ON n.oid = c.relnamespace
    WHERE c.relkind = 'i' AND n.nspname IN (${literal(target)}, ${literal(stage)})`);
  return new Set(rows.map(({ name }) => name));
}

interface KeyIndex {
  readonly schema: string;
  readonly table: string;
  readonly key: string;
  readonly time?: string;
}

/**
 * "rows" are those that every later load looks keys up in. `_desc` and `_focal` are read only by a load that changes
 * the past, and until one does, their index would only slow the others down.
 */
type Purpose = "aliases" | "rows" | "repairs";

function indexesFor(purpose: Purpose, { run, entity, state, relationships }: EntityLoad): KeyIndex[] {
  const { target, stage } = run.schemas;
  const names = entityNames(entity.id);
  const staged = (table: string, time?: string) => ({ schema: stage, table, key: "key", time });
  const shown = (table: string, key = names.keyColumn) => ({ schema: target, table, key });
  switch (purpose) {
    case "aliases":
      return [shown(names.idfr, names.idfr)];
    case "repairs":
      return [shown(names.desc), ...(state.keepsFocal ? [shown(names.focal)] : [])];
    case "rows": {
      const targets = new Set(relationships.map((relationship) => relationship.target));
      const pairs = [...targets].map((other) => linkRecordNames(entity.id, other));
      return [
        staged(names.newest),
        staged(names.earlier, "eff"),
        staged(names.current),
        staged(names.past, "eff_to"),
        ...(pairs.length > 0 ? [staged(names.links), staged(names.linkPeriods)] : []),
        ...pairs.map(({ table, sourceColumn }) => shown(table, sourceColumn)),
      ];
    }
  }
}

export function* ensureIndexes(load: EntityLoad, existing: Set<string>, purpose: Purpose): Steps {
  const missing = indexesFor(purpose, load).filter(({ table }) => !existing.has(keyIndexName(table)));
  const statements = missing.map(({ schema, table, key, time }) => {
    existing.add(keyIndexName(table));
    // Keys are only ever compared for equality, and this operator class sorts them twice as fast.
    const columns = join([sql`${identifier(key)} varchar_pattern_ops`, ...(time ? [identifier(time)] : [])]);
    return sql`CREATE INDEX ${identifier(keyIndexName(table))} ON ${identifier(schema, table)} (${columns});`;
  });
  if (statements.length > 0) yield* query(join(statements, "\n"));
}

/** Until autovacuum comes by, the planner would know nothing of the tables behind the views. A small sample will do. */
export function analyzeAfterFirstLoad({ tables, relationships }: EntityLoad): Sql {
  const links = relationships.length > 0 ? [tables.links] : [];
  return sql`
    SET LOCAL default_statistics_target = 20;
    ANALYZE ${join([tables.current, tables.past, sql`${tables.newest} (key, feed, shape)`, ...links])}`;
}
