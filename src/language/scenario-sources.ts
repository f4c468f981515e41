// Points a definition at a scenario's tables.
import { Refusal } from "../diagnostics/refusal.ts";
import { didYouMean } from "../diagnostics/suggest.ts";
import { bareColumn } from "../sql/expression.ts";
import type { Expression } from "../sql/quote.ts";
import { columnsRead, redirectQuery, redirectTables } from "../sql/redirect.ts";
import type { SourceType } from "./column-survey.ts";
import type { Clock, Definition, FileSet, MappedTable } from "./definition.ts";
import { withInputs } from "./marts.ts";
import { martNames, TARGET_SCHEMA } from "./names.ts";
import { type GivenTable, type Scenario, sourceName } from "./scenario.ts";
import { FILE_COLUMNS } from "./syntax/file-set.ts";

const SYSTEM_SCHEMAS = ["pg_catalog", "information_schema"];

function isGivenAs(given: GivenTable, name: readonly string[]): boolean {
  return sourceName(name).every((part, index) => part === given.name[index]);
}

/** Rows for a table that nothing reads would be ignored, and are most likely under a misspelled name. */
export function refuseUnreadTables(definition: Definition, given: readonly GivenTable[]): void {
  const read: (readonly string[])[] = [];
  for (const table of definition.entities.flatMap(({ tables }) => tables)) {
    read.push(table.name);
    mapExpressions(table, (text) => redirectTables(text, (name) => void read.push(name)));
  }
  read.push(...(definition.marts ?? []).flatMap(({ reads }) => reads.others.map((name) => name.split("."))));
  const unread = given.find((table) => !read.some((name) => isGivenAs(table, name)));
  if (!unread) return;
  const name = unread.name.join(".");
  const known = read.map((parts) => parts.join("."));
  throw new Refusal(`No mapping reads ${name}${didYouMean(name, known)}`, { span: unread.span });
}

/** A history means nothing without the table that it is the history of, so that one is loaded too, if need be empty. */
export function withNamedTables(definition: Definition, given: readonly GivenTable[]): GivenTable[] {
  const all = [...given];
  for (const { name, historyOf } of definition.entities.flatMap(({ tables }) => tables)) {
    const history = given.find((table) => isGivenAs(table, name));
    if (!history || !historyOf || all.some((table) => isGivenAs(table, historyOf))) continue;
    all.push({ name: sourceName(historyOf), span: history.span, columns: new Map(), rows: new Map() });
  }
  return all;
}

/** Keeps only the mapped tables that are given, and has them and their subqueries read from other schemas. */
export function onGivenTables(
  definition: Definition,
  given: readonly GivenTable[],
  scratchSchema: (schema: string) => string,
): Definition {
  const isGiven = (name: readonly string[]) => given.some((table) => isGivenAs(table, name));
  const schemaFor = (name: readonly string[]) => {
    const [schema] = sourceName(name);
    // A bare name may be a CTE's.
    const stays = SYSTEM_SCHEMAS.includes(schema) || (name.length === 1 && !isGiven(name));
    return stays ? undefined : scratchSchema(schema);
  };
  const inScratch = (name: readonly string[]) => [scratchSchema(sourceName(name)[0]), sourceName(name)[1]];
  const redirected = (table: MappedTable): MappedTable => ({
    ...mapExpressions(table, (text) => redirectTables(text, schemaFor)),
    name: inScratch(table.name),
    historyOf: table.historyOf && inScratch(table.historyOf),
    connection: definition.connection,
    files: undefined,
    batchFilter: undefined,
    freshness: undefined,
  });
  const entities = definition.entities.map((entity) => ({
    ...entity,
    tables: entity.tables.filter(({ name }) => isGiven(name)).map(redirected),
  }));
  const isLoaded = (id: string) => entities.some((entity) => entity.id === id && entity.tables.length > 0);
  const relationships = definition.relationships.map((link) =>
    isLoaded(link.target) ? link : { ...link, tests: undefined },
  );
  const marts = definition.marts?.map((mart) => ({
    ...mart,
    sql: redirectQuery(mart.sql, (name) =>
      name.length === 1 || name.at(-2) === TARGET_SCHEMA ? undefined : schemaFor(name),
    ),
  }));
  return { ...definition, entities, relationships, marts };
}

/** Only the marts that a scenario expects, with those that they read. Another's tests could fail for lack of rows. */
export function withExpectedMarts(definition: Definition, { steps }: Scenario): Definition {
  const expected = steps.flatMap(({ expect }) => expect.map(({ relation }) => relation));
  const marts = withInputs(definition, ({ id }) => expected.includes(martNames(id).relation));
  return { ...definition, marts: marts.length > 0 ? marts : undefined };
}

/** The table's columns, with those that the mappings read and the scenario leaves out. */
export function columnsNeeded(definition: Definition, given: GivenTable): { name: string; type?: SourceType }[] {
  const columns = new Map(given.columns);
  const need = (name: string | undefined, type?: SourceType) => name && columns.set(name, columns.get(name) ?? type);
  for (const table of definition.entities.flatMap(({ tables }) => tables)) {
    if (!isGivenAs(given, table.name)) continue;
    need(
      table.watermark && bareColumn(table.watermark),
      /^[\d.]+$/.test(table.lookback ?? "") ? "numeric" : "timestamp",
    );
    need(table.tieBreaker && bareColumn(table.tieBreaker), "numeric");
    need(table.validTo && bareColumn(table.validTo), "timestamp");
    need(table.deletedWhen && bareColumn(table.deletedWhen), "boolean");
    mapExpressions(table, (text) => {
      for (const name of columnsRead(text)) need(name);
      return text;
    });
    if (table.files) for (const [name, type] of columns) columns.set(name, typeInFiles(table.files, name) ?? type);
  }
  return [...columns].map(([name, type]) => ({ name, type }));
}

/** The type that the column would have in a real load. Only a Parquet file can tell its own. */
function typeInFiles({ glob, columns }: FileSet, name: string): SourceType | undefined {
  const known = [...FILE_COLUMNS, ...columns].find(({ column }) => column === name);
  return known?.type ?? (/\.csv/i.test(glob) ? "text" : undefined);
}

function mapExpressions(table: MappedTable, change: (text: Expression) => Expression): MappedTable {
  const optional = (text?: Expression) => text && change(text);
  const clock = (own: Clock): Clock => (own === "load" ? own : { expression: change(own.expression) });
  return {
    ...table,
    key: { ...table.key, parts: table.key.parts.map(change) },
    clock: clock(table.clock),
    where: optional(table.where),
    watermark: optional(table.watermark),
    tieBreaker: optional(table.tieBreaker),
    validTo: optional(table.validTo),
    deletedWhen: optional(table.deletedWhen),
    attributes: table.attributes.map((attribute) => ({
      ...attribute,
      values: attribute.values.map((value) => ({ ...value, expression: change(value.expression) })),
      clock: attribute.clock && clock(attribute.clock),
      where: optional(attribute.where),
    })),
    links: table.links.map((link) => ({ ...link, target: change(link.target) })),
  };
}
