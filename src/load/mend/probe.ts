// Finds what is wrong with a `repair_using` before its deploy does, without reading a value.
import type { ColumnType, Entity } from "../../language/definition.ts";
import { type Sql, sql } from "../../sql/fragment.ts";
import { type Expression, expression } from "../../sql/quote.ts";
import type { EntityLayout } from "../../warehouse/layout.ts";
import { shownTypeOf } from "../../warehouse/slots.ts";
import { classify, convert, NEEDS, wantedFor } from "../read/convert.ts";
import type { SourceProblem } from "../read/problem.ts";
import { type Answer, attempt, StatementFailure, type Work } from "../requests.ts";

/** A `FROM` item that has a stored value as a repair sees it. */
export function asValue(stored: Sql, type: ColumnType): Sql {
  return sql`(SELECT ${stored}::text::${shownTypeOf(type)} AS value) v`;
}

/** Its answer has the type that the expression gives. */
export function describeRepair(using: Expression, type: ColumnType): Sql {
  return sql`SELECT ${expression(using)} FROM ${asValue(sql`(SELECT NULL)`, type)} LIMIT 0`;
}

/** The expression's result as it is stored, unless it is of another type. */
export function storedResult(using: Expression, { fields }: Answer<unknown>, type: ColumnType): Sql | undefined {
  return convert(expression(using), classify(fields[0]?.typeId ?? 0).type, wantedFor(type));
}

/** A line may stay once it has acted, so it is tried with the type that the `locked` layout says it had then. */
export function* probeRepairs(entity: Entity, { columns }: EntityLayout, locked?: EntityLayout): Work<SourceProblem[]> {
  const lines = entity.tables.flatMap(({ attributes }, table) =>
    attributes.flatMap(({ values }) => values.map((value) => ({ ...value, table }))),
  );
  const written = (locked?.mends ?? []).filter((mend) => mend.kind === "repair");
  const problems: SourceProblem[] = [];
  for (const { table, column, repairUsing: using } of lines) {
    const key = locked?.columns.find(({ id }) => id === column)?.key;
    const { type } =
      written.findLast((mend) => mend.column === key && mend.using === using) ??
      columns.find(({ id }) => id === column) ??
      {};
    if (!using || !type) continue;
    const answer = yield* attempt(describeRepair(using, type));
    const hasFailed = answer instanceof StatementFailure;
    if (!hasFailed && storedResult(using, answer, type)) continue;
    const fault = hasFailed ? `cannot be evaluated: ${answer.message}` : `does not give ${NEEDS[wantedFor(type)]}`;
    problems.push({
      rule: hasFailed ? "source-expression" : "source-type",
      place: { kind: "mapped-column", entity: entity.id, table, column, field: "repairUsing" },
      message: `The repair_using of ${entity.id}.${column} ${fault}`,
      help: `In it, value has the type ${shownTypeOf(type)}, and so should the result.`,
    });
  }
  return problems;
}
