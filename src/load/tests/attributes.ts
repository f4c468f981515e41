// The `tests` of an entity's attributes, run on the current rows inside the load's transaction.
import { digest } from "../../diagnostics/digest.ts";
import { counted } from "../../diagnostics/words.ts";
import type { Column, DataTest } from "../../language/definition.ts";
import { entityNames, shorten } from "../../language/names.ts";
import { join, type Sql, sql, when } from "../../sql/fragment.ts";
import { expression, identifier, literal } from "../../sql/quote.ts";
import { liveById } from "../../warehouse/layout.ts";
import { shownValue } from "../../warehouse/slots.ts";
import { bare } from "../columns.ts";
import { readSample, refusalFor } from "../fault.ts";
import type { EntityPlan } from "../plan/plan.ts";
import { byScan } from "../planner.ts";
import type { Source } from "../read/source.ts";
import { selectFrom, termNamed } from "../read/terms.ts";
import { onlyRow, StatementFailure, type Work } from "../requests.ts";
import type { BrokenTest } from "../summary.ts";
import { describeTest, inBothCases } from "./conditions.ts";

interface Check {
  readonly column: Column;
  readonly slot: string;
  readonly test: DataTest;
}

export interface Tested {
  /** A digest of the tests that the rows have now passed. */
  readonly passed?: string;
  /** Those that only warn. They are counted by every load, since any rows may break them. */
  readonly broken: readonly BrokenTest[];
}

export function* testAttributes(plan: EntityPlan, sources: readonly Source[], hasChanged: boolean): Work<Tested> {
  const { entity, layout, state, tables, run } = plan;
  const all = entity.attributes
    .flatMap(({ columns }) => columns)
    .flatMap((column) =>
      column.tests.map((test) => ({ column, test, slot: liveById(layout.columns, column.id).slot })),
    );
  const strict = all.filter(({ test }) => !test.severity);
  const passed = strict.length > 0 ? digest(strict.map(({ slot, test }) => [slot, test])) : undefined;
  const isNew = passed !== state.tests;

  // Rows from earlier loads have passed, so they matter only as the twins of new ones.
  const failing = (check: Check) =>
    check.test.kind === "expression"
      ? againstCondition(plan, expression(check.test.condition))
      : offenders(
          check,
          sql`(SELECT key, ${bare(check.slot)} AS value, ver FROM ${tables.current} WHERE present) c`,
          isNew || check.test.severity ? sql`true` : sql`ver = ${run.now}`,
        );
  const checks = all.filter(({ test }) => test.severity || isNew || hasChanged);
  const counts = yield* countAll(plan, checks, failing);
  const found = checks.flatMap((check) => (counts.get(check) ? { ...check, rows: Number(counts.get(check)) } : []));
  const failed = found.filter(({ test }) => !test.severity);
  const [first] = failed;
  if (!first) {
    const broken = found.map(({ column, test, rows }) => ({
      subject: `${entity.id}.${column.id}`,
      test: describeTest(test),
      rows,
    }));
    return { passed, broken };
  }

  const sample = yield* readSample(failing(first));
  const source = sources.find(({ terms }) => termNamed(terms, first.slot));
  const term = source && termNamed(source.terms, first.slot);
  const sourceRows =
    source && term && selectFrom(source.table, [sql`${source.key} AS key`, sql`${term.converted} AS value`]);
  const lines = failed.map(
    ({ column, test, rows }) =>
      `${entity.id}.${column.id} would fail its ${describeTest(test)} for ${counted(rows, "instance")}`,
  );
  throw refusalFor({
    place: term?.place ?? { kind: "attribute", entity: entity.id, id: first.column.id },
    message: lines.join("\n"),
    help: `Correct the rows${source ? ` in ${source.table.label}` : ""}, or change the test in the model.`,
    keys: sample,
    query:
      sourceRows && first.test.kind !== "expression" ? offenders(first, sql`(${sourceRows}) r`, sql`true`) : undefined,
  });
}

/** A condition is the user's SQL, so it has a statement of its own, and a failure can name it. */
function* countAll(
  plan: EntityPlan,
  checks: readonly Check[],
  failing: (check: Check) => Sql,
): Work<Map<Check, number>> {
  const counts = new Map<Check, number>();
  function* count(some: readonly Check[]): Work {
    const each = some.map((check) => sql`(SELECT count(*)::integer FROM (${failing(check)}) f)`);
    const answer = yield* byScan<{ counts: number[] }>(sql`
      SELECT ARRAY[
        ${join(each, ",\n")}
      ] AS counts`);
    for (const [index, check] of some.entries()) counts.set(check, onlyRow(answer).counts[index] ?? 0);
  }
  const plain = checks.filter(({ test }) => test.kind !== "expression");
  if (plain.length > 0) yield* count(plain);
  for (const check of checks.filter((one) => !plain.includes(one))) {
    try {
      yield* count([check]);
    } catch (error) {
      if (!(error instanceof StatementFailure && error.isRepeatable)) throw error;
      const [entity, { id }] = [plan.entity.id, check.column];
      throw refusalFor({
        place: { kind: "attribute", entity, id },
        message: `The ${describeTest(check.test)} of ${entity}.${id} cannot be evaluated: ${error.cause.publicMessage}`,
        help: "Write a condition over the columns of the entity's view.",
        said: error.cause.privateText,
      });
    }
  }
  return counts;
}

function againstCondition({ entity, run }: EntityPlan, condition: Sql): Sql {
  const { view, keyColumn } = entityNames(entity.id);
  const columns = entity.attributes.flatMap((attribute) => attribute.columns.map(({ id }) => shorten(id)));
  return sql`
    SELECT ${identifier(keyColumn)} AS key
    FROM (SELECT ${inBothCases(columns)} FROM ${identifier(run.schemas.target, view)}) ${identifier(entity.id.toLowerCase())}
    WHERE NOT ${condition}`;
}

/** The keys of the rows (`key`, `value`) that break a test of one column because of one for which `isSuspect` holds. */
function offenders({ column, test }: Check, rows: Sql, isSuspect: Sql): Sql {
  if (test.kind === "not_null") return sql`SELECT key FROM ${rows} WHERE ${isSuspect} AND value IS NULL`;
  if (test.kind === "accepted_values") {
    return sql`SELECT key FROM ${rows} WHERE ${isSuspect} AND ${shownValue(column.type, sql`value`)} NOT IN (${join(test.values.map(literal))})`;
  }
  return sql`
    SELECT key FROM ${rows} WHERE value IN (
      SELECT value FROM ${rows}
      ${when(String(isSuspect) !== "true", sql`WHERE value IN (SELECT value FROM ${rows} WHERE ${isSuspect})`)}
      GROUP BY value HAVING min(key COLLATE "C") <> max(key COLLATE "C"))`;
}
