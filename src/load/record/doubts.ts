// Rows that `_desc` or `_focal` needs only if it already has one for their instant, which would have another value.
import { join, type Sql, sql } from "../../sql/fragment.ts";
import { descValueDefinitions } from "../../warehouse/slots.ts";
import { bare, returning } from "../columns.ts";
import type { EntityPlan } from "../plan/plan.ts";
import type { Fact } from "../plan/suppliers.ts";
import { byIndex, byScan } from "../planner.ts";
import { byKey, type Work } from "../requests.ts";
import { ensureIndexes, hasIndexes } from "../store/indexes.ts";
import { createdInParallel, emptied } from "../work-tables.ts";
import { descColumns, insertDesc, insertFocal } from "./values.ts";

/** A row for `_focal` has no `type_key`. */
const DOUBTS = sql`pg_temp.dmdl_doubts`;
const NEEDED = sql`pg_temp.dmdl_needed`;

export function clearDoubts(): Sql {
  const fixed = sql`key text, eff timestamp, type_key integer, data_key integer, present boolean`;
  return emptied(DOUBTS, sql`${fixed}, ${descValueDefinitions()}`);
}

export function doubtDesc(plan: EntityPlan, contexts: readonly Fact[], narrow: Sql): Sql {
  const columns = join([sql`key, eff, type_key, data_key`, ...[...descColumns(plan, contexts).keys()].map(bare)]);
  return returning(sql`INSERT INTO ${DOUBTS} (${columns}) SELECT ${columns} FROM ${narrow} d`);
}

export function doubtFocal(rows: Sql): Sql {
  return returning(sql`INSERT INTO ${DOUBTS} (key, eff, present) ${rows}`);
}

/** Gives the number of rows that it wrote. For a run of a kind that `isRare`, one scan costs far less than an index. */
export function* settleDoubts(
  plan: EntityPlan,
  contexts: readonly Fact[],
  dataKey: Sql,
  isRare: boolean,
): Work<number> {
  const { tables, state } = plan;
  const scans = isRare && !hasIndexes(plan, "repairs");
  if (scans) yield* byKey(sql`ANALYZE ${DOUBTS} (key, eff, type_key)`);
  else yield* ensureIndexes(plan, "repairs");

  function* write(table: Sql, typeKey: Sql, insert: (rows: Sql) => Sql): Work<number> {
    const isThere = sql`t.${tables.keyColumn} = d.key AND t.eff_tmstp = d.eff AND ${typeKey} IS NOT DISTINCT FROM d.type_key`;
    if (!scans) {
      const needed = sql`SELECT d.* FROM ${DOUBTS} d, LATERAL (SELECT FROM ${table} t WHERE ${isThere} LIMIT 1) t`;
      return (yield* byIndex(insert(needed))).rowCount;
    }
    const isRecent = sql`t.eff_tmstp >= (SELECT min(eff) FROM ${DOUBTS})`;
    yield* byScan(
      createdInParallel(
        NEEDED,
        sql`SELECT DISTINCT d.* FROM ${table} t JOIN ${DOUBTS} d ON ${isThere} WHERE ${isRecent}`,
      ),
    );
    return (yield* byKey(insert(sql`TABLE ${NEEDED}`))).rowCount;
  }
  const inDesc = yield* write(tables.desc, sql`t.type_key`, (rows) => insertDesc(plan, contexts, rows));
  if (!state.keepsFocal) return inDesc;
  return inDesc + (yield* write(tables.focal, sql`NULL::integer`, (rows) => insertFocal(plan, dataKey, rows)));
}
