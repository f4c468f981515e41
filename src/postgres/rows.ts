// Reading rows to show them to the user.
import { type Sql, sql, when } from "../sql/fragment.ts";
import { identifier, literal } from "../sql/quote.ts";
import type { Database, Result, TextRow } from "./database.ts";

const BATCH_ROWS = 5000;

/** Needs a transaction. Yields at least once, so that even no rows come with their columns. */
export async function* readInBatches(database: Database, select: Sql): AsyncIterable<Result<TextRow>> {
  await database.query(sql`SET LOCAL cursor_tuple_fraction = 1; DECLARE result NO SCROLL CURSOR FOR ${select}`);
  for (let count = BATCH_ROWS; count === BATCH_ROWS; ) {
    const result = await database.queryText(sql`FETCH ${BATCH_ROWS} FROM result`);
    count = result.rows.length;
    yield result;
  }
}

/** With `asOf`, the relation is a function of that time. */
export function readRelation(database: Database, schema: string, relation: string, asOf?: string) {
  const call = when(asOf, sql`(${literal(asOf ?? null)}::timestamptz)`);
  return database.queryText(sql`SELECT * FROM ${identifier(schema, relation)}${call}`);
}
