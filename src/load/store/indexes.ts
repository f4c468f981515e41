// Key indexes are built by loads, not by migrations: filling an unindexed table and indexing it is far faster.
import { entityNames, keyIndexName, linkRecordNames } from "../../language/names.ts";
import { join, sql, when } from "../../sql/fragment.ts";
import { identifier, literal } from "../../sql/quote.ts";
import type { Schemas } from "../../warehouse/relations.ts";
import type { EntityPlan } from "../plan/plan.ts";
import { waitingForLocks } from "../read/snapshot.ts";
import { linkRecordsOf } from "../record/links.ts";
import { query, type Work } from "../requests.ts";

export function* readIndexes({ target, stage }: Schemas): Work<Set<string>> {
  const { rows } = yield* query<{ name: string }>(sql`
    SELECT c.relname AS name FROM pg_catalog.pg_class c JOIN pg_catalog.pg_namespace n ON n.oid = c.relnamespace
    WHERE c.relkind = 'i' AND n.nspname IN (${literal(target)}, ${literal(stage)})`);
  return new Set(rows.map(({ name }) => name));
}

interface KeyIndex {
  readonly schema: string;
  readonly table: string;
  readonly key: string;
  readonly second?: string;
  readonly isUnique?: boolean;
}

/**
 * "rows" are those that every later load looks keys up in. `_desc` and `_focal` are read only by a load that changes
 * the past, and until one does, their index would only slow the others down.
 */
type Purpose = "aliases" | "rows" | "repairs";

function indexesFor(purpose: Purpose, { run, entity, state, relationships }: EntityPlan): KeyIndex[] {
  const { target, stage } = run.schemas;
  const names = entityNames(entity.id);
  const staged = (table: string, second?: string) => ({ schema: stage, table, key: "key", second });
  const shown = (table: string, key = names.keyColumn) => ({ schema: target, table, key });
  switch (purpose) {
    case "aliases":
      return [shown(names.idfr, names.idfr)];
    case "repairs":
      return [shown(names.desc), ...(state.keepsFocal ? [shown(names.focal)] : [])];
    case "rows": {
      const targets = new Set(relationships.map((relationship) => relationship.target));
      const records = [...targets].map((other) => linkRecordNames(entity.id, other));
      return [
        { ...staged(names.newest, "feed"), isUnique: true },
        staged(names.earlier, "eff"),
        { ...staged(names.current), isUnique: true },
        staged(names.past, "eff_to"),
        ...(records.length > 0 ? [staged(names.links), staged(names.linkPeriods)] : []),
        ...records.map(({ table, sourceColumn }) => shown(table, sourceColumn)),
      ];
    }
  }
}

function missingFor(purpose: Purpose, plan: EntityPlan): KeyIndex[] {
  return indexesFor(purpose, plan).filter(({ table }) => !plan.run.indexes.has(keyIndexName(table)));
}

export function hasIndexes(plan: EntityPlan, purpose: Purpose): boolean {
  return missingFor(purpose, plan).length === 0;
}

export function* ensureIndexes(plan: EntityPlan, purpose: Purpose): Work {
  const statements = missingFor(purpose, plan).map(({ schema, table, key, second, isUnique }) => {
    // Keys are only ever compared for equality, and this operator class sorts them twice as fast.
    const columns = join([sql`${identifier(key)} varchar_pattern_ops`, ...(second ? [identifier(second)] : [])]);
    const index = sql`${when(isUnique, sql`UNIQUE`)} INDEX IF NOT EXISTS ${identifier(keyIndexName(table))}`;
    return sql`CREATE ${index} ON ${identifier(schema, table)} (${columns});`;
  });
  if (statements.length > 0) yield* query(waitingForLocks(join(statements, "\n")));
}

/** Until autovacuum comes by, the planner would know nothing of the tables behind the views. A small sample will do. */
export function* analyzeAfterFirstLoad({ run, tables, relationships }: EntityPlan): Work {
  const records = linkRecordsOf(run.schemas, relationships).map(
    ({ table, sourceColumn }) => sql`${table} (${sourceColumn}, type_key)`,
  );
  const links = relationships.length > 0 ? [tables.links, ...records] : [];
  const analyze = sql`
    SET LOCAL default_statistics_target = 20;
    ANALYZE ${join([tables.current, tables.past, sql`${tables.newest} (key, feed, shape)`, ...links])};`;
  yield* query(waitingForLocks(analyze));
}
