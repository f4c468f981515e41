import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  BATCH_CHARACTERS,
  sizeOfRow
} from "./chunk-VFSKRRV7.js";
import {
  identifier,
  literal,
  sql,
  when
} from "./chunk-VFHDIKCF.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/postgres/rows.ts
init_define_navigator();
var BATCH_ROWS = 5e3;
var UNSTREAMED_ROWS = 100;
async function* readInBatches(database, statement, throughCursor) {
  let rows = [];
  let size = 0;
  let last;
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
async function* fetchAll(database, select) {
  await database.query(sql`SET LOCAL cursor_tuple_fraction = 1; DECLARE result NO SCROLL CURSOR FOR ${select}`);
  for (let wanted = 1; ; ) {
    let [count, size] = [0, 0];
    for await (const part of partsOf(database, sql`FETCH ${wanted} FROM result`)) {
      count += part.rows.length;
      for (const row of part.rows) size += sizeOfRow(row);
      yield part;
    }
    if (count < wanted) return;
    const fitting = Math.ceil(BATCH_CHARACTERS / size * count);
    wanted = Math.min(fitting, database.streamText ? BATCH_ROWS : UNSTREAMED_ROWS);
  }
}
async function* partsOf(database, statement) {
  if (database.streamText) yield* database.streamText(statement);
  else yield await database.queryText(statement);
}
function readRelation(database, schema, relation, asOf) {
  const call = when(asOf, sql`(${literal(asOf ?? null)}::timestamptz)`);
  return database.queryText(sql`SELECT * FROM ${identifier(schema, relation)}${call}`);
}
var KINDS = {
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
  3802: "json"
};
function batchOf({ fields, rows, rowCount }) {
  const columns = [];
  for (const field of fields) {
    let name = field.name;
    for (let copy = 2; columns.some((column) => column.name === name); copy += 1) name = `${field.name}_${copy}`;
    columns.push({ name, kind: KINDS[field.typeId] ?? "text" });
  }
  const spell = (value, index) => value !== null && columns[index]?.kind === "boolean" ? String(value === "t") : value;
  return { columns, rows: rows.map((row) => row.map(spell)), changed: fields.length === 0 ? rowCount : void 0 };
}

export {
  readInBatches,
  readRelation,
  batchOf
};
