import { groupBy } from "../diagnostics/collections.ts";
import type { Span } from "../diagnostics/finding.ts";
import { position } from "../diagnostics/finding.ts";
import { Refusal } from "../diagnostics/refusal.ts";
import { didYouMean } from "../diagnostics/suggest.ts";
import { type Expectation, unambiguousTime } from "../language/scenario.ts";
import type { Batch, Row, ValueKind } from "./rows.ts";

export interface RowDiff {
  readonly columns: readonly string[];
  readonly missing: readonly Row[];
  readonly unexpected: readonly Row[];
}

export interface ScenarioFailure {
  readonly span: Span;
  readonly message: string;
  readonly help?: string;
  readonly diff?: RowDiff;
}

export interface ScenarioResult {
  readonly file: string;
  readonly name?: string;
  readonly passed: boolean;
  /** Of the first step that failed. */
  readonly failures: readonly ScenarioFailure[];
}

/** Compares the columns that the expected rows name. Gives nothing when the rows are the same, in whatever order. */
export function diffRows(expected: Expectation, actual: Batch): RowDiff | undefined {
  const known = actual.columns.map(({ name }) => name);
  const named = [...new Set(expected.rows.flatMap((row) => [...row.keys()]))];
  const columns = (named.length > 0 ? named : known).map((name) => {
    const index = known.findIndex((other) => other.toLowerCase() === name.toLowerCase());
    const kind = actual.columns[index]?.kind;
    if (kind) return { name, index, kind };
    const message = `${expected.label} has no column '${name}'${didYouMean(name, known)}`;
    throw new Refusal(message, { span: expected.span, help: `It has: ${known.join(", ")}.` });
  });
  const keyOf = (row: Row) => JSON.stringify(columns.map(({ kind }, index) => comparable(kind, row[index] ?? null)));

  const expectedRows = expected.rows.map((values) => columns.map(({ name }) => values.get(name) ?? null));
  const wanted = groupBy(expectedRows, keyOf);
  const found = actual.rows.map((row) => columns.map(({ index }) => row[index] ?? null));
  const unexpected = found.filter((row) => !wanted.get(keyOf(row))?.pop()).sort();
  const missing = [...wanted.values()].flat();
  return missing.length + unexpected.length > 0
    ? { columns: columns.map(({ name }) => name), missing, unexpected }
    : undefined;
}

const BOOLEANS = [
  [/^(t|true|y|yes|on|1)$/i, "true"],
  [/^(f|false|n|no|off|0)$/i, "false"],
] as const;

function comparable(kind: ValueKind, value: string | null): string | null {
  if (value === null) return null;
  if (kind === "decimal" || kind === "integer") return withoutTrailingZeros(value);
  if (kind === "boolean") return BOOLEANS.find(([spelling]) => spelling.test(value))?.[1] ?? value;
  const time = kind === "timestamp" || kind === "date" ? unambiguousTime(value) : undefined;
  if (!time) return value;
  const [, day, clock = "00:00:00", fraction = "", zone] = /^(\S+)(?: (.{8})(\.\d+)?(.+)?)?$/.exec(time) ?? [];
  const offset = /^[+-]/.test(zone ?? "") ? zone?.replace(":", "").padEnd(5, "0") : "Z";
  return `${Date.parse(`${day}T${clock}${offset}`)} ${Number(fraction)}`;
}

function withoutTrailingZeros(number: string): string {
  return /^-?\d+\.\d+$/.test(number) ? number.replace(/\.?0*$/, "") : number;
}

const MAX_ROWS_SHOWN = 20;

export function renderScenarios(results: readonly ScenarioResult[], displayPath: (file: string) => string): string {
  const lines = results.flatMap(({ file, name, passed, failures }) => [
    `${passed ? "✓" : "✗"} ${displayPath(file)}${name ? `: ${name}` : ""}`,
    ...failures.flatMap(({ span, message, help, diff }) => [
      `  ${position(span, displayPath)}: ${message}`,
      ...(diff
        ? [...diffLines("-", diff.columns, diff.missing), ...diffLines("+", diff.columns, diff.unexpected)]
        : []),
      ...(help ? [`  help: ${help}`] : []),
    ]),
  ]);
  const failed = results.filter(({ passed }) => !passed).length;
  return [...lines, `Scenarios: ${results.length - failed} passed and ${failed} failed`].join("\n");
}

/** In YAML's flow style, so that a row can be pasted into the scenario. */
function diffLines(sign: string, columns: readonly string[], rows: readonly Row[]): string[] {
  const scalar = (value: string | null) =>
    value !== null && /^(?!null$)\w(?:[\w.-]|[ :](?=\w))*$/i.test(value) ? value : JSON.stringify(value);
  const lines = rows
    .slice(0, MAX_ROWS_SHOWN)
    .map(
      (row) => `    ${sign} { ${columns.map((name, index) => `${name}: ${scalar(row[index] ?? null)}`).join(", ")} }`,
    );
  return rows.length > MAX_ROWS_SHOWN ? [...lines, `    ${sign} and ${rows.length - MAX_ROWS_SHOWN} more`] : lines;
}
