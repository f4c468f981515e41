// The model's `tests`, run on the current rows inside the load's transaction.

import { digest } from "../diagnostics/digest.ts";
import { counted } from "../diagnostics/words.ts";
import type { Column, DataTest } from "../language/definition.ts";
import { join, type Sql, sql, when } from "../sql/fragment.ts";
import { literal } from "../sql/quote.ts";
import { liveById } from "../warehouse/layout.ts";
import { shownValue } from "../warehouse/slots.ts";
import { bare } from "./columns.ts";
import { readSample, refusalFor } from "./fault.ts";
import type { EntityPlan } from "./plan/plan.ts";
import { byScan } from "./planner.ts";
import type { Source } from "./read/source.ts";
import { selectFrom, termNamed } from "./read/terms.ts";
import type { Work } from "./requests.ts";

interface Check {
  readonly column: Column;
  readonly slot: string;
  readonly test: DataTest;
}

/** Gives a digest of the tests that the rows have now passed. */
export function* runDataTests(
  plan: EntityPlan,
  sources: readonly Source[],
  hasChanged: boolean,
): Work<string | undefined> {
  const { entity, layout, state, tables, run } = plan;
  const checks = entity.attributes
    .flatMap(({ columns }) => columns)
    .flatMap((column) =>
      column.tests.map((test) => ({ column, test, slot: liveById(layout.columns, column.id).slot })),
    );
  const signature = checks.length > 0 ? digest(checks.map(({ slot, test }) => [slot, test])) : undefined;
  const isNew = signature !== state.tests;
  if (checks.length === 0 || !(isNew || hasChanged)) return signature;

  // Rows from earlier loads have passed, so they matter only as the twins of new ones.
  const failing = (check: Check) =>
    offenders(
      check,
      sql`(SELECT key, ${bare(check.slot)} AS value, ver FROM ${tables.current} WHERE present) c`,
      isNew ? sql`true` : sql`ver = ${run.now}`,
    );
  const { rows } = yield* byScan<{ counts: number[] }>(sql`
    SELECT ARRAY[
      ${join(
        checks.map((check) => sql`(SELECT count(*)::integer FROM (${failing(check)}) f)`),
        ",\n",
      )}
    ] AS counts`);
  const counts = rows[0]?.counts ?? [];
  const failed = checks.flatMap((check, index) => (counts[index] ? [{ ...check, count: counts[index] }] : []));
  const [first] = failed;
  if (!first) return signature;

  const sample = yield* readSample(failing(first));
  const source = sources.find(({ terms }) => termNamed(terms, first.slot));
  const term = source && termNamed(source.terms, first.slot);
  const sourceRows =
    source && term && selectFrom(source.table, [sql`${source.key} AS key`, sql`${term.converted} AS value`]);
  const lines = failed.map(
    ({ column, test, count }) =>
      `${entity.id}.${column.id} would fail its ${test.kind} test for ${counted(count, "instance")}`,
  );
  throw refusalFor(run.options, {
    place: term?.place ?? { kind: "attribute", entity: entity.id, id: first.column.id },
    message: lines.join("\n"),
    help: `Correct the rows${source ? ` in ${source.table.label}` : ""}, or change the test in the model.`,
    keys: sample,
    query: sourceRows && offenders(first, sql`(${sourceRows}) r`, sql`true`),
  });
}

/** The keys of the rows (`key`, `value`) that break a test because of one for which `isSuspect` holds. */
function offenders({ column, test }: Check, rows: Sql, isSuspect: Sql): Sql {
  switch (test.kind) {
    case "not_null":
      return sql`SELECT key FROM ${rows} WHERE ${isSuspect} AND value IS NULL`;
    case "accepted_values":
      return sql`SELECT key FROM ${rows} WHERE ${isSuspect} AND ${shownValue(column.type, sql`value`)} NOT IN (${join(test.values.map(literal))})`;
    default:
      return sql`
        SELECT key FROM ${rows} WHERE value IN (
          SELECT value FROM ${rows}
          ${when(String(isSuspect) !== "true", sql`WHERE value IN (SELECT value FROM ${rows} WHERE ${isSuspect})`)}
          GROUP BY value HAVING min(key COLLATE "C") <> max(key COLLATE "C"))`;
  }
}
