import { groupBy } from "../diagnostics/collections.ts";
import type { Finding, Span } from "../diagnostics/finding.ts";
import { parseTableName } from "../sql/expression.ts";
import { ColumnSurvey, SOURCE_TYPES, type SourceType } from "./column-survey.ts";
import { readMoment } from "./dates.ts";
import type { Field } from "./yaml/file.ts";

export type ScenarioRow = ReadonlyMap<string, string | null>;

export interface GivenTable {
  /** As the mappings name it, in `public` if without a schema. */
  readonly name: readonly [schema: string, table: string];
  readonly span: Span;
  /** The type is unknown for a column without values. */
  readonly columns: ReadonlyMap<string, SourceType | undefined>;
  /** By step. A step that does not name the table leaves it as it is. */
  readonly rows: ReadonlyMap<number, readonly ScenarioRow[]>;
}

export interface Expectation {
  /** As written. */
  readonly label: string;
  readonly relation: string;
  /** Set when the relation is a function. */
  readonly asOf?: string;
  readonly span: Span;
  readonly rows: readonly ScenarioRow[];
}

export interface Scenario {
  readonly file: string;
  readonly span: Span;
  readonly name?: string;
  readonly tables: readonly GivenTable[];
  readonly steps: readonly { readonly span: Span; readonly at?: string; readonly expect: readonly Expectation[] }[];
}

type Complain = (span: Span, message: string, help: string) => void;

/** Reads a file that fits the schema, and adds what else is wrong with it to `findings`. */
export function readScenario(root: Field, findings: Finding[]): Scenario {
  const complain: Complain = (span, message, help) => {
    findings.push({ rule: "wrong-type", severity: "error", span, message, help });
  };
  const steps = root.list("steps").map((step) => {
    const at = step.get("at");
    const expect = entriesOf(step.get("expect")).map(([label, field]): Expectation => {
      const [, relation = label, time] = /^(\w+)\(\s*'?(.*?)'?\s*\)$/.exec(label) ?? [];
      return {
        label,
        relation: relation.toLowerCase(),
        asOf: time === undefined ? undefined : timeOf(time || "9999-12-31", field.keySpan, complain),
        span: field.keySpan,
        rows: itemsOf(field).map((row) => new Map(entriesOf(row).map(([name, cell]) => [name, cellText(cell)]))),
      };
    });
    return { span: step.span, at: at && timeOf(at.text, at.span, complain), expect };
  });
  if (steps.every(({ expect }) => expect.length === 0)) {
    complain(root.span, "This scenario expects nothing, so it cannot fail", "Give a step the rows to `expect`.");
  }
  return {
    file: root.file.path,
    span: root.span,
    name: root.get("name")?.text,
    tables: givenTables(root, complain),
    steps,
  };
}

function entriesOf(field: Field | undefined): [string, Field][] {
  return [...(field?.contents.entries ?? [])];
}

function itemsOf(field: Field): readonly Field[] {
  return field.contents.items ?? [];
}

/** A map or a list stands for its JSON. */
function cellText({ contents, text }: Field): string | null {
  if (contents.entries || contents.items) return JSON.stringify(contents.data, (_, value) => value ?? null);
  return contents.data === undefined ? null : text;
}

/** Only a time that reads the same day-first and month-first. */
export function unambiguousTime(text: string): string | undefined {
  const [one, other] = [readMoment(text, "dmy"), readMoment(text, "mdy")];
  const moment = one ?? other;
  return moment?.shortYear || (one && other && one.iso !== other.iso) ? undefined : moment?.iso;
}

function timeOf(text: string, span: Span, complain: Complain): string | undefined {
  const time = unambiguousTime(text);
  if (!time) complain(span, `'${text}' is not a time, or is ambiguous`, "Write it as 2024-12-31 23:59.");
  return time;
}

function givenTables(root: Field, complain: Complain): GivenTable[] {
  const mentions = [
    ...root.list("steps").flatMap((step, index) => entriesOf(step.get("given")).map((entry) => ({ entry, index }))),
    ...entriesOf(root.get("types")).map((entry) => ({ entry, index: undefined })),
  ];
  const tables = new Map<string, { name: GivenTable["name"]; span: Span; steps: Map<number, Field>; types?: Field }>();
  for (const { entry, index } of mentions) {
    const [written, field] = entry;
    const parts = parseTableName(written);
    if (!parts) complain(field.keySpan, `'${written}' is not a table's name`, "Write it as the mapping does.");
    const name = sourceName(parts ?? []);
    const table = tables.get(String(name)) ?? { name, span: field.keySpan, steps: new Map(), types: undefined };
    tables.set(String(name), table);
    if (index === undefined) table.types = field;
    else table.steps.set(index, field);
  }
  return [...tables.values()].map(({ steps, types, ...table }) => ({ ...table, ...typed(steps, types, complain) }));
}

export function sourceName(parts: readonly string[]): GivenTable["name"] {
  return [parts.at(-2) ?? "public", parts.at(-1) ?? ""];
}

/** As SQL would read it: in lower case unless it is quoted. */
function columnName(written: string): string {
  return parseTableName(written)?.join(".") ?? written.toLowerCase();
}

function typed(steps: ReadonlyMap<number, Field>, types: Field | undefined, complain: Complain) {
  const cellsOf = (row: Field) => entriesOf(row).map(([name, cell]) => [columnName(name), cell] as const);
  const given = [...steps].map(([index, field]) => ({ index, rows: itemsOf(field).map(cellsOf) }));
  const cells = groupBy(
    given.flatMap(({ rows }) => rows.flat()),
    ([name]) => name,
  );

  const columns = new Map<string, SourceType | undefined>();
  const converters = new Map<string, (text: string) => string>();
  for (const [name, { text }] of entriesOf(types)) {
    const type = SOURCE_TYPES.find((known) => known === text.toLowerCase());
    columns.set(columnName(name), type);
  }
  for (const [name, all] of cells) {
    const values = all.map(([, cell]) => cell).filter((cell) => cell.contents.data !== undefined);
    const declared = columns.get(name);
    if (declared && !/^(date|time)/.test(declared)) continue;
    const reading = readingOf(values);
    if ("about" in reading) {
      const { span } = values[reading.line] as Field;
      complain(span, `The ${reading.about} of '${reading.value}' is ambiguous`, "Write 2024-12-31, or see `types`.");
      continue;
    }
    columns.set(name, declared ?? reading.type);
    converters.set(name, reading.convert);
  }

  const converted = ([name, cell]: readonly [string, Field]) => {
    const text = cellText(cell);
    return [name, text && (converters.get(name)?.(text) ?? text)] as const;
  };
  return {
    columns,
    rows: new Map(given.map(({ index, rows }) => [index, rows.map((row) => new Map(row.map(converted)))])),
  };
}

function readingOf(values: readonly Field[]): ReturnType<ColumnSurvey["conclude"]> {
  if (values.some(({ contents }) => contents.entries || contents.items)) return { type: "jsonb", convert: String };
  // YAML has told numbers and booleans from text already, but knows no dates.
  const survey = new ColumnSurvey({ decimal: "point" });
  for (const [index, { text }] of values.entries()) survey.see(text, index);
  const reading = survey.conclude();
  const hasText = values.some(({ contents }) => typeof contents.data === "string");
  const isNotText = "type" in reading && /^(boolean|bigint|numeric)$/.test(reading.type ?? "");
  return hasText && isNotText ? { type: "text", convert: String } : reading;
}
