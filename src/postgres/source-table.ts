// Source tables that we fill ourselves: seeds, and the rows of scenarios.
import { Refusal } from "../diagnostics/refusal.ts";
import type { SourceType } from "../language/column-survey.ts";
import { TYPE_NAMES } from "../load/read/file-rows.ts";
import { join, sql } from "../sql/fragment.ts";
import { identifier, literal } from "../sql/quote.ts";
import { copyValue } from "./copy-text.ts";
import type { Database, TextRow } from "./database.ts";

export interface SourceTable {
  readonly name: readonly [schema: string, table: string];
  /** A column without a type keeps the one it has, and is text when new. */
  readonly columns: readonly { readonly name: string; readonly type?: SourceType }[];
}

/** The table's comment, by which a later run knows that it may replace the rows. */
const MARK = "Created by dmdl seed, which replaces its rows.";

/** Creates the table or reshapes our own, so that its grants and indexes stay, and replaces its rows. */
export async function fillSourceTable(
  database: Database,
  table: SourceTable,
  rows: AsyncIterable<TextRow> | Iterable<TextRow>,
): Promise<number> {
  const name = identifier(...table.name);
  const columns = await emptyOrCreate(database, table);
  const changes = [
    ...table.columns.map(({ name, type }) => {
      const present = columns.get(name);
      if (present === undefined) return sql`ADD ${identifier(name)} ${TYPE_NAMES[type ?? "text"]}`;
      const stays = type === undefined || String(TYPE_NAMES[type]) === present;
      return stays ? sql`` : sql`ALTER ${identifier(name)} TYPE ${TYPE_NAMES[type]} USING NULL`;
    }),
    ...[...columns.keys()]
      .filter((present) => !table.columns.some(({ name }) => name === present))
      .map((gone) => sql`DROP ${identifier(gone)}`),
  ];
  if (String(join(changes)) !== "") await database.query(sql`ALTER TABLE ${name} ${join(changes)}`);
  if (table.columns.length === 0) return 0;
  const names = join(table.columns.map((column) => identifier(column.name)));
  const count = await database.copyIn(sql`${name} (${names})`, copyText(rows));
  await database.query(sql`ANALYZE ${name}`);
  return count;
}

/** Gives the types of the columns that the table has. */
async function emptyOrCreate(database: Database, table: SourceTable): Promise<Map<string, string>> {
  const name = identifier(...table.name);
  const { rows } = await database.query<{ hasSchema: boolean; exists: boolean; comment: string | null }>(sql`
    SELECT to_regnamespace(${literal(String(identifier(table.name[0])))}) IS NOT NULL AS "hasSchema",
      relation IS NOT NULL AS exists, obj_description(relation, 'pg_class') AS comment
    FROM to_regclass(${literal(String(name))}) AS relation`);
  const found = rows[0];
  if (!found?.exists) {
    // IF NOT EXISTS would ask for the right to create schemas even when there is nothing to create.
    if (!found?.hasSchema) await database.query(sql`CREATE SCHEMA ${identifier(table.name[0])}`);
    await database.query(sql`CREATE TABLE ${name} (); COMMENT ON TABLE ${name} IS ${literal(MARK)}`);
    return new Map();
  }
  if (found.comment !== MARK) {
    throw new Refusal(`${table.name.join(".")} exists, and dmdl seed did not create it`, {
      help: "Nothing was changed. Rename the file, or drop the table yourself if its rows may go.",
    });
  }
  // After TRUNCATE, a load that is already running would find the table empty.
  const columns = await database.query<{ name: string; type: string }>(sql`
    LOCK TABLE ${name} IN EXCLUSIVE MODE;
    DELETE FROM ${name};
    SELECT attname AS name, typname AS type
    FROM pg_attribute JOIN pg_type ON pg_type.oid = atttypid
    WHERE attrelid = ${literal(String(name))}::regclass AND attnum > 0`);
  return new Map(columns.rows.map(({ name, type }) => [name, type]));
}

async function* copyText(rows: AsyncIterable<TextRow> | Iterable<TextRow>): AsyncIterable<Uint8Array> {
  let text = "";
  for await (const row of rows) {
    text += `${row.map(copyValue).join("\t")}\n`;
    if (text.length < 65_536) continue;
    yield Buffer.from(text);
    text = "";
  }
  yield Buffer.from(text);
}
