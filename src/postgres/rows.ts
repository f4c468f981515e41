// Reading rows to show them to the user.
import { BATCH_CHARACTERS, type Batch, type ResultColumn, sizeOfRow, type ValueKind } from "../report/rows.ts";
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
