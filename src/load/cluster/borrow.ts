// Some repairs set one key's rows beside another's. On a cluster the coordinator borrows those keys for as long as that takes.
import { type Sql, sql } from "../../sql/fragment.ts";
import { identifier } from "../../sql/quote.ts";
import { type EntityPlan, knownEntity } from "../plan/plan.ts";
import { mergedIdentifiers } from "../record/aliases.ts";
import { acrossKeys, byKey, query, type Work } from "../requests.ts";
import { keepsPeriods } from "../store/set-aside.ts";
import { createWorkTables, STALE_LINKS, STALE_TIMELINES } from "../work-tables.ts";
import { gatherRows, spreadRows } from "./tables.ts";

/** `work` may change the observations and periods of the `keys`, and of the instances that were ever part of a merge. */
export function* withKeysTogether<T>(plan: EntityPlan, keys: Sql, work: (plan: EntityPlan) => Work<T>): Work<T> {
  const { run, entity, layout, tables } = plan;
  if (!run.topology.isDistributed) return yield* work(plan);
  const borrowed = yield* gatherRows("borrowed", sql`SELECT DISTINCT key::text FROM (${keys}) k`);
  if (knownEntity(run, entity.id).state.mergedAt) {
    yield* query(sql`
      INSERT INTO ${borrowed} SELECT unnest(ARRAY[identifier, owner]) FROM (${mergedIdentifiers(run, entity.id)}) m`);
  }
  const isBorrowed = sql`key IN (SELECT key FROM ${borrowed} OFFSET 0)`;
  const roles = ["newest", "earlier", ...(keepsPeriods(run.layout, layout) ? ["linkPeriods" as const] : [])] as const;
  const copies = { ...tables };
  for (const role of roles) {
    copies[role] = yield* gatherRows(role, sql`SELECT * FROM ${tables[role]} WHERE ${isBorrowed}`, identifier("key"));
  }

  yield* query(createWorkTables([]));
  const result = yield* acrossKeys(work({ ...plan, tables: copies }));

  for (const role of roles) {
    yield* query(
      sql`DELETE FROM ${tables[role]} WHERE ${isBorrowed}; INSERT INTO ${tables[role]} TABLE ${copies[role]}`,
    );
  }
  for (const [stale, columns] of [
    [STALE_TIMELINES, sql`key, since`],
    [STALE_LINKS, sql`key`],
  ] as const) {
    const spread = yield* spreadRows(run.schemas, "stale", sql`TABLE ${stale}`, sql`key`);
    yield* byKey(sql`INSERT INTO ${stale} SELECT ${columns} FROM ${spread}`);
  }
  return result;
}
