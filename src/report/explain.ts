import stringWidth from "string-width";
import { counted } from "../diagnostics/words.ts";
import type { ExplainedAttribute, InstanceExplanation, Lost, Said, Source } from "../load/explain/explanation.ts";

const WIDEST_PADDING = 40;

export function renderExplanation({ entity, key, aliases, attributes }: InstanceExplanation): string {
  const others = aliases
    ? aliases.length > 0 && `Aliases: ${aliases.map(quoted).join(", ")}`
    : `Its aliases are in ${entity.toLowerCase()}_idfr, which is too large to look through here.`;
  return [[`${entity} ${quoted(key)}`, others || []].flat().join("\n"), ...attributes.map(attributeText)].join("\n\n");
}

function attributeText({ attribute, versions, lost }: ExplainedAttribute): string {
  if (versions.length + lost.length === 0) return `${attribute}\n  It has never had a value.`;
  const mappings = [...new Set([...versions, ...lost].flatMap(({ source }) => (source ? mappingText(source) : [])))];
  const cells = ({ from, value, closes, source }: Said, ...notes: string[]) => [
    from.replace(/ 00:00:00$/, ""),
    closes ? "(closed)" : value === null ? "NULL" : quoted(value),
    source?.run ?? "",
    source ? `[${mappings.indexOf(mappingText(source)) + 1}]` : "",
    [...(source?.mends ?? []).map(({ action, run }) => `${action} by run ${run}`), ...notes].join(", "),
  ];
  const [heading = "", ...lines] = aligned([
    ["From", "Value", "Run", "Source", ""],
    ...versions.map((version) => cells(version)),
    ...lost.map((one) => cells(one, lossText(one))),
  ]);
  return [
    attribute,
    heading,
    ...(versions.length > 0 ? lines.slice(0, versions.length) : ["    It has no value now, at any time."]),
    ...(lost.length > 0 ? ["  Lost", ...lines.slice(versions.length)] : []),
    ...mappings.map((text, index) => `  [${index + 1}] ${text}`),
  ].join("\n");
}

function lossText({ reason, byRun, repeats }: Lost): string {
  const why = reason === "restated" ? "withdrawn by the restatement in" : `${reason} by`;
  return `${byRun ? `${why} run ${byRun}` : reason}${repeats > 0 ? `, with ${counted(repeats, "later repeat")}` : ""}`;
}

function mappingText({ table, expression, clock, migration, loadedUnder, pullRequest, approver }: Source): string {
  if (!migration) return loadedUnder ? `${table}, under ${loadedUnder}, which has been rolled back` : table;
  const approval = [pullRequest && `pull request ${pullRequest}`, approver && `approved by ${approver}`];
  const behind = [migration, ...approval.filter(Boolean)].join(", ");
  return `${table}: ${expression ?? "(not mapped)"}, dated by ${clock} (${behind})`.replace(/\s*\n\s*/g, " ");
}

/** On one line, and never to be taken for NULL. */
function quoted(text: string): string {
  return JSON.stringify(text);
}

function aligned(rows: readonly (readonly string[])[]): string[] {
  const widthOf = (column: number) =>
    rows.reduce((most, row) => Math.min(WIDEST_PADDING, Math.max(most, stringWidth(row[column] ?? ""))), 0);
  const widths = rows[0]?.map((_, column) => widthOf(column)) ?? [];
  const padded = (cell: string, column: number) =>
    cell + " ".repeat(Math.max(0, (widths[column] ?? 0) - stringWidth(cell)));
  return rows.map((row) => `    ${row.map(padded).join("  ")}`.trimEnd());
}
