// The table that holds the rows of files during a load. Its columns are numbered, since a file's may be called xmin.
import type { FileColumnType } from "../../language/column-survey.ts";
import { join, type Sql, sql } from "../../sql/fragment.ts";
import { identifier } from "../../sql/quote.ts";
import { type FileColumn, query, type Work } from "../requests.ts";

/** As the catalogue spells them. */
export const TYPE_NAMES: Readonly<Record<FileColumnType, Sql>> = {
  boolean: sql`bool`,
  integer: sql`int4`,
  bigint: sql`int8`,
  numeric: sql`numeric`,
  real: sql`float4`,
  "double precision": sql`float8`,
  date: sql`date`,
  time: sql`time`,
  timestamp: sql`timestamp`,
  timestamptz: sql`timestamptz`,
  text: sql`text`,
  jsonb: sql`jsonb`,
  uuid: sql`uuid`,
  bytea: sql`bytea`,
};

/** What is stored of each row beside its values. Only a CSV file has lines. */
export const ABOUT_ROW: readonly FileColumn[] = [
  { name: "_file_modified", type: "timestamptz" },
  { name: "_file", type: "text" },
  { name: "_row", type: "bigint" },
  { name: "dmdl$line", type: "bigint" },
];

/** A column that says where the row is, for messages. */
export const ORIGIN = sql`dmdl$origin`;

export function readsFiles(statement: Sql): boolean {
  return String(statement).includes(String(ORIGIN));
}

/** For the end of a message: where in its files the first of a table's rows is. Empty for any other table. */
export function* firstAt(rows: Sql): Work<string> {
  if (!readsFiles(rows)) return "";
  const [first] = (yield* query<{ at: string }>(
    sql`SELECT ${ORIGIN} AS at FROM (${rows}) r ORDER BY _file, _row LIMIT 1`,
  )).rows;
  return first ? `, first at ${first.at}` : "";
}

export function storedName(position: number): Sql {
  return identifier(`c${position + 1}`);
}

export function typeOf({ type = "text" }: FileColumn): Sql {
  return TYPE_NAMES[type];
}

/** The rows under their columns' own names. Without a table there are none. */
export function fileRows(columns: readonly FileColumn[], table?: Sql): Sql {
  const all = [...ABOUT_ROW, ...columns];
  const stored = table ?? sql`(SELECT ${join(all.map((column) => sql`NULL::${typeOf(column)}`))} LIMIT 0)`;
  return sql`
    SELECT *, coalesce(_file || ':' || dmdl$line, _file || ', row ' || _row) AS ${ORIGIN}
    FROM ${stored} f (${join(all.map(({ name }) => identifier(name)))})`;
}
