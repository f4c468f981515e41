// Answers a load's requests for files, and copies their rows into a table.
import { Refusal } from "../diagnostics/refusal.ts";
import type { FileColumnType } from "../language/column-survey.ts";
import { ABOUT_ROW, storedName, typeOf } from "../load/read/file-rows.ts";
import type { FileColumn, FileRequest, ListedFile } from "../load/requests.ts";
import { join, type Sql, sql } from "../sql/fragment.ts";
import { listFiles } from "../workspace/files/listing.ts";
import { openEach } from "../workspace/files/open.ts";
import { type FileStore, namingFile, type OpenFile } from "../workspace/files/store.ts";
import { copyValue } from "./copy-text.ts";
import { type Database, ServerError } from "./database.ts";

export async function answerFromFiles(
  database: Database,
  store: FileStore,
  request: FileRequest,
): Promise<readonly (ListedFile | FileColumn)[]> {
  if (request.kind === "list files") return listFiles(store, request.set, request.lastRead);
  const { into } = request;
  let columns = [...ABOUT_ROW, ...request.columns];
  if (into) {
    const definitions = columns.map((column, position) => sql`${storedName(position)} ${typeOf(column)}`);
    await database.query(sql`DROP TABLE IF EXISTS ${into}; CREATE UNLOGGED TABLE ${into} (${join(definitions)})`);
  }
  for await (const [file, opened] of openEach(store, request.files, request.set)) {
    await namingFile(file, async () => {
      const before = columns;
      columns = withColumnsOf(opened, before);
      if (into) await copyFile(database, into, { before, columns }, file, opened);
    });
  }
  return columns.slice(ABOUT_ROW.length);
}

/** In each list, a type holds all the values of those before it. */
const WIDENINGS: readonly (readonly FileColumnType[])[] = [
  ["integer", "bigint", "numeric"],
  ["real", "double precision", "numeric"],
  ["date", "timestamp", "timestamptz"],
];

function withColumnsOf(file: OpenFile, known: readonly FileColumn[]): FileColumn[] {
  const columns = [...known];
  for (const { name, type } of file.columns) {
    const position = columns.findIndex((column) => column.name === name);
    if (position < 0) columns.push({ name, type });
    else if (position >= ABOUT_ROW.length)
      columns[position] = { name, type: wider(name, columns[position]?.type, type) };
    else throw new Refusal(`It has a column '${name}', which dmdl adds to each row`, { help: "Rename the column." });
  }
  return columns;
}

function wider(name: string, had?: FileColumnType, has?: FileColumnType): FileColumnType | undefined {
  if (!had || !has || had === has) return had ?? has;
  const [one, other] = [had, has].map((type) => {
    const types = WIDENINGS.find((list) => list.includes(type)) ?? [];
    return types.slice(types.indexOf(type));
  });
  const common = one?.find((type) => other?.includes(type));
  if (common) return common;
  throw new Refusal(`Column '${name}' is ${has} here, and ${had} in earlier files`, {
    help: `Give it one type, as in columns: {${name}: text}.`,
  });
}

async function copyFile(
  database: Database,
  table: Sql,
  { before, columns }: Record<"before" | "columns", readonly FileColumn[]>,
  file: ListedFile,
  opened: OpenFile,
): Promise<void> {
  const changes = columns.flatMap((column, position) => {
    const [name, type, old] = [storedName(position), typeOf(column), before[position]];
    if (!old) return sql`ADD ${name} ${type}`;
    // A direct cast keeps only 6 or 15 digits of a float.
    return old.type === column.type ? [] : sql`ALTER ${name} TYPE ${type} USING ${name}::text::${type}`;
  });
  const names = [...ABOUT_ROW, ...opened.columns].map(({ name }) =>
    storedName(columns.findIndex((column) => column.name === name)),
  );
  try {
    if (changes.length > 0) await database.query(sql`ALTER TABLE ${table} ${join(changes)}`);
    await database.copyIn(sql`${table} (${join(names)})`, copyText(file, opened));
  } catch (error) {
    if (!(error instanceof ServerError && /^(22|54)/.test(error.code))) throw error;
    throw new Refusal(`PostgreSQL cannot store one of its rows: ${error.publicMessage}`, {
      help: "Correct the file, or list the column as text under `columns`.",
      sample: error.privateText,
    });
  }
}

async function* copyText({ path, modified }: ListedFile, opened: OpenFile): AsyncIterable<Uint8Array> {
  const about = `${modified}\t${copyValue(path)}\t`;
  let number = 0;
  for await (const rows of opened.batches()) {
    let text = "";
    for (const { line, values } of rows) {
      number += 1;
      text += `${about}${number}\t${line ?? "\\N"}`;
      for (const value of values) text += `\t${copyValue(value)}`;
      text += "\n";
    }
    if (text !== "") yield Buffer.from(text);
  }
}
