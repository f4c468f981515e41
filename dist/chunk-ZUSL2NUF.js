import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  RELATION_NAMES
} from "./chunk-5L3WUOTR.js";
import {
  transaction
} from "./chunk-H27PE553.js";
import {
  didYouMean
} from "./chunk-VDVQGK65.js";
import {
  ServerError
} from "./chunk-6AMGTDF6.js";
import {
  Refusal
} from "./chunk-AUAKGQKR.js";
import {
  sql
} from "./chunk-DAJUOQQU.js";
import {
  init_define_navigator
} from "./chunk-ZZRH4FSP.js";

// src/commands/query.ts
init_define_navigator();
var BATCH_ROWS = 5e3;
var READ_ONLY_TRANSACTION = "25006";
var UNDEFINED_TABLE = "42P01";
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
async function query(database, statement, options, consume) {
  async function* batches() {
    if (options.write || !statement.isSelect) {
      yield batchOf(await database.queryText(statement.text));
      return;
    }
    await database.query(
      sql`SET LOCAL cursor_tuple_fraction = 1; DECLARE result NO SCROLL CURSOR FOR ${statement.text}`
    );
    for (let count = BATCH_ROWS; count === BATCH_ROWS; ) {
      const result = await database.queryText(sql`FETCH ${BATCH_ROWS} FROM result`);
      count = result.rows.length;
      yield batchOf(result);
    }
  }
  try {
    await transaction(database, { readOnly: !options.write }, () => consume(batches()));
  } catch (error) {
    if (!(error instanceof ServerError)) throw error;
    const writes = error.code === READ_ONLY_TRANSACTION || error.message.includes("data-modifying");
    const help = writes ? "Pass --write to change data." : error.fields.hint;
    const hint = error.code === UNDEFINED_TABLE ? await similarRelations(database, error.message) : "";
    throw new Refusal(error.message + hint, { help, sample: error.fields.detail });
  }
}
async function similarRelations(database, message) {
  const missing = /^relation "(.+)" does not exist$/.exec(message)?.[1];
  if (missing === void 0) return "";
  const { rows } = await database.query(RELATION_NAMES);
  return didYouMean(
    missing,
    rows.map(({ name }) => name)
  );
}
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
  query,
  batchOf
};
