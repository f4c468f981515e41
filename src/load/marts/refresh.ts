// Brings the marts up to date in the transaction that changed what they read.
import { Refusal } from "../../diagnostics/refusal.ts";
import type { Definition, Mart } from "../../language/definition.ts";
import { entitiesBehind } from "../../language/marts.ts";
import { flag, join, sql, when } from "../../sql/fragment.ts";
import { literal, textArray } from "../../sql/quote.ts";
import { type MartObjects, martObjects } from "../../warehouse/marts.ts";
import { qualifiedName } from "../../warehouse/object.ts";
import { metadataObject, type Schemas } from "../../warehouse/relations.ts";
import { LoadFailure } from "../failures.ts";
import { refusalFor } from "../fault.ts";
import type { LoadOptions } from "../plan/options.ts";
import { query, StatementFailure, type Work } from "../requests.ts";
import type { MartSummary } from "../summary.ts";
import { rewriteTable } from "./rewrite.ts";
import { testMart } from "./tests.ts";

export interface Refresh {
  readonly definition: Definition;
  readonly schemas: Schemas;
  /** The entities whose rows may have changed. */
  readonly changed: readonly string[];
  /**
   * Only a load is refused by a test. Undoing, erasing and repairing are how people get rid of bad rows, so those go
   * through and warn. `held` marts stay as they are.
   */
  readonly load?: { readonly options: LoadOptions; readonly held: readonly string[] };
}

export function* refreshMarts(request: Refresh): Work<MartSummary[]> {
  const { definition, schemas, changed, load } = request;
  const all = martObjects(definition, schemas);
  if (all.length === 0) return [];
  const behind = load ? yield* readBehind(schemas, all) : [];
  const summaries: MartSummary[] = [];
  const moved: string[] = [];
  for (const objects of all.filter(({ mart }) => !load?.held.includes(mart.id))) {
    const { mart } = objects;
    const hasNews =
      mart.reads.entities.some((id) => changed.includes(id)) || mart.reads.marts.some((id) => moved.includes(id));
    const isDue = hasNews || behind.includes(mart.id) || Boolean(load?.options.full);
    if (!isDue && !load) continue;
    const summary = yield* blaming(request, mart, refreshMart(objects, isDue, load));
    if (mart.materialized ? summary.rowsWritten : isDue) moved.push(mart.id);
    summaries.push(summary);
  }

  const refreshed = summaries.filter(({ isRefreshed }) => isRefreshed).map(({ mart }) => mart);
  const noted = load ? [...refreshed, ...load.held] : moved;
  if (noted.length === 0) return summaries;
  const isAmong = (ids: readonly string[]) => sql`mart = ANY (${textArray(ids)})`;
  yield* query(sql`
    UPDATE ${metadataObject(schemas, "marts")}
    SET changed_at = CASE WHEN ${isAmong(moved)} THEN clock_timestamp() AT TIME ZONE 'UTC' ELSE changed_at END
      ${when(load, sql`, fresh_under = CASE WHEN ${isAmong(refreshed)} THEN ${lastMigration(schemas)} END`)}
    WHERE ${isAmong(noted)}`);
  return summaries;
}

function lastMigration(schemas: Schemas) {
  return sql`(SELECT hash FROM ${metadataObject(schemas, "migrations")} ORDER BY number DESC LIMIT 1)`;
}

/** The marts that may be out of date though no entity changes: after a deploy or a failure, or by what else they read. */
function* readBehind(schemas: Schemas, marts: readonly MartObjects[]): Work<string[]> {
  const listed = marts.map(({ mart, view }) => {
    const { others, objects } = mart.reads;
    const ours = sql`ARRAY[${join(objects.map(literal))}]::name[]`;
    return sql`(${literal(mart.id)}, ${literal(String(qualifiedName(view)))}, ${flag(mart.isVolatile || others.length > 0)}, ${ours})`;
  });
  // PostgreSQL records no dependency on its own functions. One of the user's may read anything.
  const { rows } = yield* query<{ mart: string }>(sql`
    SELECT mart FROM (VALUES
      ${join(listed, ",\n")}
    ) listed (mart, definition, is_volatile, ours) LEFT JOIN ${metadataObject(schemas, "marts")} USING (mart)
    WHERE is_volatile OR fresh_under IS DISTINCT FROM ${lastMigration(schemas)} OR EXISTS (
      SELECT FROM pg_catalog.pg_rewrite r
      JOIN pg_catalog.pg_depend d ON d.classid = r.tableoid AND d.objid = r.oid
      JOIN pg_catalog.pg_proc p ON d.refclassid = p.tableoid AND d.refobjid = p.oid
      WHERE r.ev_class = to_regclass(definition) AND provolatile <> 'i' AND proname <> ALL (ours))`);
  return rows.map(({ mart }) => mart);
}

function* refreshMart(
  { mart, view, table, relation }: MartObjects,
  isDue: boolean,
  load: Refresh["load"],
): Work<MartSummary> {
  const summary = { mart: mart.id, isRefreshed: isDue, rowsWritten: table && 0, broken: [] };
  if (!isDue && mart.tests.every(({ tests }) => tests.every(({ severity }) => !severity))) return summary;
  const { fields } = yield* query(sql`TABLE ${qualifiedName(view)} LIMIT 0`);
  const columns = fields.map(({ name }) => name);
  const rowsWritten = table && (isDue ? yield* rewriteTable(qualifiedName(table), qualifiedName(view), columns) : 0);
  const broken = yield* testMart(
    { mart, relation: qualifiedName(relation), columns },
    {
      wanted: ({ severity }) => isDue || severity === "warn",
      refuses: load !== undefined,
    },
  );
  return { ...summary, rowsWritten, broken };
}

function* blaming<T>({ definition, changed }: Refresh, mart: Mart, work: Work<T>): Work<T> {
  try {
    return yield* work;
  } catch (thrown) {
    if (!(thrown instanceof Refusal || (thrown instanceof StatementFailure && thrown.isRepeatable))) throw thrown;
    const error =
      thrown instanceof Refusal
        ? thrown
        : refusalFor({
            place: { kind: "mart", id: mart.id },
            message: `Mart '${mart.id}' cannot be refreshed and tested: ${thrown.cause.publicMessage}`,
            help: "Make its SQL and its tests handle these rows. `dmdl status` shows whether it was changed by hand.",
            said: thrown.cause.privateText,
          });
    const fedBy = entitiesBehind(definition, mart).filter((id) => changed.includes(id));
    throw new LoadFailure([{ kind: "mart", id: mart.id, error, fedBy }]);
  }
}
