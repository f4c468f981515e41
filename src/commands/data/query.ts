import { Refusal } from "../../diagnostics/refusal.ts";
import { didYouMean } from "../../diagnostics/suggest.ts";
import { relationNames } from "../../postgres/catalog.ts";
import { type Database, ServerError } from "../../postgres/database.ts";
import { batchOf, readInBatches } from "../../postgres/rows.ts";
import { transaction } from "../../postgres/transaction.ts";
import type { Batch } from "../../report/rows.ts";
import type { Statement } from "../../sql/statement.ts";

const afterLostCommit = "Look at the rows first, since running the statement again may change them twice.";
const READ_ONLY_TRANSACTION = "25006";
const UNDEFINED_TABLE = "42P01";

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
