import { didYouMean } from "../../diagnostics/suggest.ts";
import { counted } from "../../diagnostics/words.ts";
import type { DataTest, Mart } from "../../language/definition.ts";
import { testedColumn } from "../../language/names.ts";
import { join, type Sql, sql } from "../../sql/fragment.ts";
import { expression, identifier, literal } from "../../sql/quote.ts";
import { refusalFor } from "../fault.ts";
import { query, queryRow, type Work } from "../requests.ts";
import type { BrokenTest } from "../summary.ts";
import { describeTest, inBothCases } from "../tests/conditions.ts";

const SAMPLE_ROWS = 3;

export interface TestedMart {
  readonly mart: Mart;
  readonly relation: Sql;
  readonly columns: readonly string[];
}

/** Runs the tests that `wanted` picks. It throws for one that has no severity, if `refuses` is set. */
export function* testMart(
  { mart, relation, columns }: TestedMart,
  { wanted, refuses }: { wanted(test: DataTest): boolean; readonly refuses: boolean },
): Work<BrokenTest[]> {
  const checks = mart.tests.flatMap(({ column, tests }) => tests.filter(wanted).map((test) => ({ column, test })));
  if (checks.length === 0) return [];
  const placeOf = (column: string) => ({ kind: "mart", id: mart.id, column }) as const;
  const rows = identifier(mart.id.toLowerCase());
  const withRows = sql`WITH ${rows} AS MATERIALIZED (SELECT ${inBothCases(columns)} FROM ${relation})`;
  const from = mart.materialized ? sql`(SELECT ${inBothCases(columns)} FROM ${relation}) ${rows}` : rows;
  // A view's query runs once for all its tests.
  const lead = mart.materialized ? sql`` : withRows;

  function offenders({ column, test }: (typeof checks)[number]): Sql {
    const name = testedColumn(column, columns);
    if (name !== undefined) return sql`FROM ${from} WHERE ${breaks(test, identifier(name), from)}`;
    throw refusalFor({
      place: placeOf(column),
      message: `Mart '${mart.id}' has no column '${column}' to test${didYouMean(column, columns)}`,
      help: "Correct the name in the workflow.",
    });
  }

  const { counts } = yield* queryRow<{ counts: number[] }>(sql`
    ${lead}
    SELECT ARRAY[
      ${join(
        checks.map((check) => sql`(SELECT count(*)::integer ${offenders(check)})`),
        ",\n",
      )}
    ] AS counts`);
  const found = checks.flatMap((check, index) => (counts[index] ? { ...check, rows: counts[index] } : []));
  const failed = found.filter(({ test }) => refuses && !test.severity);
  const [first] = failed;
  if (!first)
    return found.map(({ column, test, rows }) => ({ subject: `${mart.id}.${column}`, test: describeTest(test), rows }));

  const sample = yield* query<{ row: string }>(sql`
    ${lead}
    SELECT left(to_json(r.*)::text, 300) AS row
    FROM (SELECT ${join(columns.map((name) => identifier(name)))} ${offenders(first)} LIMIT ${SAMPLE_ROWS}) r`);
  const lines = failed.map(
    ({ column, test, rows }) => `${mart.id}.${column} would fail its ${describeTest(test)} for ${counted(rows, "row")}`,
  );
  throw refusalFor({
    place: placeOf(first.column),
    message: lines.join("\n"),
    help: "Correct the source rows or the mart's SQL. To load them all the same, give the test severity: warn.",
    said: sample.rows.map(({ row }) => `For example, ${row}`).join("\n"),
  });
}

function breaks(test: DataTest, value: Sql, rows: Sql): Sql {
  if (test.kind === "expression") return sql`NOT ${expression(test.condition)}`;
  if (test.kind === "accepted_values") return sql`${value} NOT IN (${join(test.values.map(literal))})`;
  if (test.kind === "not_null") return sql`${value} IS NULL`;
  return sql`${value} IN (SELECT ${value} FROM ${rows} GROUP BY 1 HAVING count(*) > 1)`;
}
