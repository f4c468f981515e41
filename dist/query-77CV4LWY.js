import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  onTarget
} from "./chunk-PPCHU4LP.js";
import {
  batchOf,
  readInBatches
} from "./chunk-5SECWIAB.js";
import {
  relationNames
} from "./chunk-FX2BEPQS.js";
import {
  note,
  printData
} from "./chunk-3PRXK4AK.js";
import {
  TEXT_FORMATS,
  exportRows
} from "./chunk-AMB53K6T.js";
import "./chunk-PFTJMTEW.js";
import "./chunk-23AZP4U3.js";
import {
  transaction
} from "./chunk-VFSKRRV7.js";
import "./chunk-TJZMHQJK.js";
import {
  didYouMean,
  loadParser,
  parser
} from "./chunk-CG5OHJHY.js";
import {
  ServerError
} from "./chunk-J7MBPBO7.js";
import "./chunk-6I7CVRPZ.js";
import {
  Refusal
} from "./chunk-M4AH3HLL.js";
import {
  Sql
} from "./chunk-VFHDIKCF.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// lazy:src/cli/run/query.ts
init_define_navigator();

// src/cli/run/query.ts
init_define_navigator();

// src/commands/data/query.ts
init_define_navigator();
var afterLostCommit = "Look at the rows first, since running the statement again may change them twice.";
var READ_ONLY_TRANSACTION = "25006";
var UNDEFINED_TABLE = "42P01";
async function query(database, statement, options, consume) {
  async function* batches() {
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
async function similarRelations(database, message) {
  const missing = /^relation "(.+)" does not exist$/.exec(message)?.[1];
  if (missing === void 0) return "";
  return didYouMean(missing, await relationNames(database));
}

// src/sql/statement.ts
init_define_navigator();
async function parseStatement(text) {
  await loadParser();
  const tree = await parser().parse(text.trim() || ";").catch((error) => {
    throw new Refusal(`The query does not parse: ${error.message}`);
  });
  const [only, ...more] = tree.stmts ?? [];
  if (!only?.stmt || more.length > 0) throw new Refusal("Give exactly one statement");
  if ("CopyStmt" in only.stmt)
    throw new Refusal("COPY cannot run here", { help: "Use dmdl seed, or a SELECT with -o." });
  return { text: new Sql(text), isSelect: "SelectStmt" in only.stmt };
}

// src/cli/run/query.ts
async function runQuery(text, { output, format }, options) {
  const statement = await parseStatement(text);
  const consume = (batches) => output === void 0 ? printData(TEXT_FORMATS[format](batches)) : exportRows(output, format, batches);
  await onTarget(options, ({ database }) => query(database, statement, options, consume));
  if (output !== void 0) note(`\u2713 Wrote ${output}`);
}
export {
  runQuery
};
