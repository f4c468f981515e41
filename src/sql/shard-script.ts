// Turns statements on whole tables into templates for `format()`, in which each shard puts the names of its own.
import type { Sql } from "./fragment.ts";
import { identifier } from "./quote.ts";
import { statementsOf } from "./statements.ts";
import { type Token, tokenize } from "./tokens.ts";

export const TEMPORARY = "pg_temp";

export interface Table {
  readonly schema: string;
  readonly name: string;
}

export interface ShardScript {
  /** The tables that the templates name, as they were written. The first is `%1$s`. */
  readonly tables: readonly Table[];
  readonly preparing: string;
  /** The statement whose answer counts. */
  readonly last: string;
  readonly givesRow: boolean;
}

/** Only tables in these schemas, and temporary ones, are replaced. */
export function shardScript(script: Sql, schemas: readonly string[]): ShardScript {
  const known = new Map([...schemas.map((name) => [String(identifier(name)), name] as const), [TEMPORARY, TEMPORARY]]);
  const tables: Table[] = [];
  function placeholder(schema: string, written: string): string {
    const name = written.startsWith('"') ? written.slice(1, -1).replaceAll('""', '"') : written;
    const index = tables.findIndex((table) => table.schema === schema && table.name === name);
    return `%${index >= 0 ? index + 1 : tables.push({ schema, name })}$s`;
  }

  function template(statement: Sql): string {
    const text = String(statement);
    const tokens = tokenize(text);
    let [result, copied] = ["", 0];
    for (let index = 0; index < tokens.length; index++) {
      const [first, second, third] = tokens.slice(index, index + 3) as [Token, Token?, Token?];
      const schema = known.get(first.text);
      const [length, replacement] =
        schema !== undefined && second?.text === "." && third
          ? [3, placeholder(schema, third.text)]
          : lasting(`${first.text} ${second?.text} ${third?.text} `);
      if (length === 0) continue;
      result += text.slice(copied, first.start).replaceAll("%", "%%") + replacement;
      index += length - 1;
      copied = (tokens[index] as Token).end;
    }
    return result + text.slice(copied).replaceAll("%", "%%");
  }

  const statements = statementsOf(script);
  const templates = statements.map(({ text }) => template(text));
  return {
    tables,
    preparing: templates.slice(0, -1).join(";\n"),
    last: templates.at(-1) ?? "",
    givesRow: "SelectStmt" in (statements.at(-1)?.tree ?? {}),
  };
}

/** A template that makes a script's table at this position from the JSON rows in one element of `$1`. */
export function copyingScript(position: number, columns: string, element: number): string {
  const table = `%${position + 1}$s`;
  const rows = `SELECT * FROM json_to_recordset($1 -> ${element}) AS copied (${columns})`;
  return `DROP TABLE IF EXISTS ${table}; CREATE UNLOGGED TABLE ${table} AS ${rows};`;
}

/** A transaction that has used a temporary table cannot be prepared, so a worker's work tables are unlogged ones. */
const LASTING = [
  ["CREATE TEMP TABLE ", "CREATE UNLOGGED TABLE"],
  ["CREATE TABLE ", "CREATE UNLOGGED TABLE"],
  ["ON COMMIT DROP ", ""],
] as const;

/** How many of some words to replace, and with what. */
function lasting(words: string): readonly [length: number, replacement: string] {
  const [found = "", replacement = ""] = LASTING.find(([start]) => words.startsWith(start)) ?? [];
  return [found.split(" ").length - 1, replacement];
}
