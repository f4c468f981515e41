import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  onTarget
} from "./chunk-A3CGJE6R.js";
import "./chunk-T4PGVPIF.js";
import {
  batchOf,
  readInBatches
} from "./chunk-YPAIOKAR.js";
import "./chunk-D44GL473.js";
import {
  relationNames
} from "./chunk-HUA76DD6.js";
import "./chunk-746HSYAY.js";
import {
  transaction
} from "./chunk-45LZKC2M.js";
import "./chunk-BVUINDP6.js";
import "./chunk-BCGXRSG3.js";
import "./chunk-7EWG53B6.js";
import "./chunk-VTZP7LSZ.js";
import "./chunk-CRSEZHSY.js";
import "./chunk-7G7DM7MG.js";
import {
  loadParser,
  parser
} from "./chunk-SISB2XQD.js";
import "./chunk-3CGS4S6F.js";
import "./chunk-SIUYRLUO.js";
import {
  didYouMean
} from "./chunk-QH35ISIB.js";
import "./chunk-BUK7G7XC.js";
import "./chunk-A7I4TFXT.js";
import "./chunk-YYW2IWFQ.js";
import {
  note,
  printData
} from "./chunk-FH5CA3NP.js";
import "./chunk-FSSGS55Y.js";
import "./chunk-DEMUIVL5.js";
import "./chunk-Z77UUGXS.js";
import "./chunk-IXXEV7YP.js";
import "./chunk-MHV5JLI4.js";
import "./chunk-F4VJRINQ.js";
import {
  ServerError
} from "./chunk-CBON6ZAQ.js";
import "./chunk-BYPBYXMY.js";
import "./chunk-S6JFMSR3.js";
import "./chunk-2B5HJM6P.js";
import "./chunk-234LQMV3.js";
import "./chunk-VMAVSMBM.js";
import "./chunk-AOZ2OTTH.js";
import "./chunk-7YXSBGJU.js";
import "./chunk-ITBSXMLE.js";
import "./chunk-ZPWLHA7U.js";
import "./chunk-K4MNPNS7.js";
import {
  TEXT_FORMATS,
  exportRows
} from "./chunk-I5F3RXDU.js";
import {
  Refusal
} from "./chunk-EWS5QWWU.js";
import "./chunk-NOATPKVF.js";
import "./chunk-S4YEEEPY.js";
import "./chunk-NQY3DM7B.js";
import "./chunk-EMP4F2UK.js";
import "./chunk-QDFMJF5P.js";
import {
  Sql
} from "./chunk-HHELJW5K.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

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
