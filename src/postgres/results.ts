// What the server and the embedded database share, so that both give the same rows and errors.
import pg from "pg";
import { type Database, type Result, ServerError, type TextRow } from "./database.ts";

const { BOOL, INT2, INT4, JSON: JSON_TEXT, JSONB } = pg.types.builtins;
const ARRAYS = { bool: 1000, int2: 1005, int4: 1007, text: 1009, varchar: 1015, json: 199, jsonb: 3807 };
const NAME_ARRAY = 1003;
const PARSED_TYPES: readonly number[] = [BOOL, INT2, INT4, JSON_TEXT, JSONB, ...Object.values(ARRAYS)];

function parserFor(typeId: number): (text: string) => unknown {
  if (typeId === NAME_ARRAY) return parserFor(ARRAYS.text);
  return PARSED_TYPES.includes(typeId) ? pg.types.getTypeParser(typeId) : (text) => text;
}

export const AS_TEXT = { getTypeParser: () => (text: string) => text };

/** Of a script's results, the one that counts: its last, not counting settings. */
export function lastResult<Result extends { readonly command?: string }>(results: readonly Result[]) {
  return results.findLast(({ command }) => command !== "SET") ?? results.at(-1);
}

export function textResult({ rows, rowCount, fields, command }: pg.QueryResult): Result<TextRow> {
  const named = fields.map(({ name, dataTypeID }) => ({ name, typeId: dataTypeID }));
  return { rows, rowCount: rowCount ?? 0, fields: named, command };
}

export function parseRows<Row>(result: Result<TextRow>): Result<Row> {
  const columns = result.fields.map(({ name, typeId }) => ({ name, parse: parserFor(typeId) }));
  const parseRow = (row: TextRow) =>
    Object.fromEntries(
      columns.map(({ name, parse }, index) => {
        const text = row[index] ?? null;
        return [name, text === null ? null : parse(text)];
      }),
    ) as Row;
  return { ...result, rows: result.rows.map(parseRow) };
}

export function oneByOne(queryText: Database["queryText"]): Database["queryEach"] {
  return async (statements) => {
    const results = [];
    for (const statement of statements) results.push(parseRows(await queryText(statement)));
    return results;
  };
}

/** Gives nothing for an error that did not come from PostgreSQL. */
export function serverErrorFrom(error: unknown): ServerError | undefined {
  if (!(error instanceof Error) || !("severity" in error)) return undefined;
  const { message, code = "XX000", detail, hint, position, routine, where } = error as pg.DatabaseError;
  return new ServerError(message, code, { detail, hint, routine, where, position: Number(position) || undefined });
}
