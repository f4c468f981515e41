// Reading rows to show them to the user.
import { BATCH_CHARACTERS, sizeOfRow } from "../report/rows.ts";
import { type Sql, sql, when } from "../sql/fragment.ts";
import { identifier, literal } from "../sql/quote.ts";
import type { Database, Result, TextRow } from "./database.ts";

const BATCH_ROWS = 5000;
/** Without streaming, all that is fetched at once is in memory at once. */
const UNSTREAMED_ROWS = 100;

type Parts = AsyncIterable<Result<TextRow>>;

/** Needs a transaction. Yields at least once, so that even no rows come with their columns. */
export async function* readInBatches(database: Database, statement: Sql, throughCursor: boolean): Parts {
  let rows: TextRow[] = [];
  let size = 0;
  let last: Result<TextRow> | undefined;
  for await (last of throughCursor ? fetchAll(database, statement) : partsOf(database, statement)) {
    for (const row of last.rows) {
      size += sizeOfRow(row);
      if (rows.push(row) < BATCH_ROWS && size < BATCH_CHARACTERS) continue;
      yield { ...last, rows };
      [rows, size] = [[], 0];
    }
  }
  if (last) yield { ...last, rows };
}

/** With a cursor, a reader that has seen enough leaves the rest uncomputed. */
async function* fetchAll(database: Database, select: Sql): Parts {
  await database.query(sql`SET LOCAL cursor_tuple_fraction = 1; DECLARE result NO SCROLL CURSOR FOR ${select}`);
  for (let wanted = 1; ; ) {
    let [count, size] = [0, 0];
    for await (const part of partsOf(database, sql`FETCH ${wanted} FROM result`)) {
      count += part.rows.length;
      for (const row of part.rows) size += sizeOfRow(row);
      yield part;
    }
    if (count < wanted) return;
    const fitting = Math.ceil((BATCH_CHARACTERS / size) * count);
    wanted = Math.min(fitting, database.streamText ? BATCH_ROWS : UNSTREAMED_ROWS);
  }
}

async function* partsOf(database: Database, statement: Sql): Parts {
  if (database.streamText) yield* database.streamText(statement);
  else yield await database.queryText(statement);
}

/** With `asOf`, the relation is a function of that time. */
export function readRelation(database: Database, schema: string, relation: string, asOf?: string) {
  const call = when(asOf, sql`(${literal(asOf ?? null)}::timestamptz)`);
  return database.queryText(sql`SELECT * FROM ${identifier(schema, relation)}${call}`);
}
