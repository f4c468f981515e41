import { Refusal } from "../../diagnostics/refusal.ts";
import { didYouMean } from "../../diagnostics/suggest.ts";
import { relationNames } from "../../postgres/catalog.ts";
import { type Database, type Result, ServerError, type TextRow } from "../../postgres/database.ts";
import { readInBatches } from "../../postgres/rows.ts";
import { transaction } from "../../postgres/transaction.ts";
import type { Batch, ResultColumn, ValueKind } from "../../report/rows.ts";
import type { Statement } from "../../sql/statement.ts";

const afterLostCommit = "Look at the rows first, since running the statement again may change them twice.";
const READ_ONLY_TRANSACTION = "25006";
const UNDEFINED_TABLE = "42P01";

/** By the type's OID, which is the same in every PostgreSQL. */
const KINDS: Readonly<Record<number, ValueKind>> = {
  16: "boolean",
  20: "integer",
  21: "integer",
  23: "integer",
  114: "json",
  700: "float",
  701: "float",
  1082: "date",
  1114: "timestamp",
  1184: "instant",
  1700: "decimal",
  3802: "json",
};

/** Runs one statement, read-only unless `write` says otherwise, and hands its rows to `consume`. */
export async function query(
  database: Database,
  statement: Statement,
  options: { readonly write?: boolean },
  consume: (batches: AsyncIterable<Batch>) => Promise<void>,
): Promise<void> {
  async function* batches(): AsyncIterable<Batch> {
    const throughCursor = statement.isSelect && !options.write;
    for await (const result of readInBatches(database, statement.text, throughCursor)) yield batchOf(result);
  }

  try {
    await transaction(database, { readOnly: !options.write, asRole: true, afterLostCommit }, () => consume(batches()));
  } catch (error) {
    if (error instanceof RangeError && error.message === "Invalid string length") {
      throw new Refusal("A row of the result is over 512 MB once escaped", { help: "Export it as Parquet." });
    }
    if (!(error instanceof ServerError)) throw error;
    const writes = error.code === READ_ONLY_TRANSACTION || error.message.includes("data-modifying");
    const help = writes ? "Pass --write to change data." : error.fields.hint;
    const hint = error.code === UNDEFINED_TABLE ? await similarRelations(database, error.message) : "";
    throw new Refusal(error.message + hint, { help, sample: error.fields.detail });
  }
}

async function similarRelations(database: Database, message: string): Promise<string> {
  const missing = /^relation "(.+)" does not exist$/.exec(message)?.[1];
  if (missing === undefined) return "";
  return didYouMean(missing, await relationNames(database));
}

export function batchOf({ fields, rows, rowCount }: Result<TextRow>): Batch {
  const columns: ResultColumn[] = [];
  for (const field of fields) {
    // JSON and Parquet hold one value per name.
    let name = field.name;
    for (let copy = 2; columns.some((column) => column.name === name); copy += 1) name = `${field.name}_${copy}`;
    columns.push({ name, kind: KINDS[field.typeId] ?? "text" });
  }
  const spell = (value: string | null, index: number) =>
    value !== null && columns[index]?.kind === "boolean" ? String(value === "t") : value;
  return { columns, rows: rows.map((row) => row.map(spell)), changed: fields.length === 0 ? rowCount : undefined };
}
