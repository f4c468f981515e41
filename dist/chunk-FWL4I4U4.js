import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  readsFiles
} from "./chunk-K3XW3Y4V.js";
import {
  queryRow
} from "./chunk-3GMG6K7O.js";
import {
  Refusal
} from "./chunk-EWS5QWWU.js";
import {
  sql
} from "./chunk-HHELJW5K.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/load/fault.ts
init_define_navigator();
var SAMPLE_SIZE = 5;
function refusalFor(fault) {
  const keys = (fault.keys ?? []).map((key) => key === null ? "NULL" : `'${key}'`);
  const sample = [
    keys.length > 0 && `For example, the ${keys.length === 1 ? "key" : "keys"} ${keys.join(", ")}`,
    fault.said
  ].filter(Boolean).join("\n");
  const details = {
    help: fault.help,
    place: fault.place,
    sample: sample || void 0,
    // The rows of files are gone with the load, so nobody could run a query on them.
    query: fault.query && !readsFiles(fault.query) ? `${fault.query};` : void 0
  };
  return new Refusal(fault.message, details);
}
async function addSpans({ details }, locate) {
  if (details.place) Object.assign(details, { span: await locate(details.place) });
  for (const other of details.others ?? []) await addSpans(other, locate);
}
function sampleOf(keys) {
  return sql`ARRAY(SELECT DISTINCT left(key, 100) COLLATE "C" FROM (${keys}) k (key) ORDER BY 1 LIMIT ${SAMPLE_SIZE})`;
}
function* readSample(keys) {
  return (yield* queryRow(sql`SELECT ${sampleOf(keys)} AS sample`)).sample;
}

export {
  SAMPLE_SIZE,
  refusalFor,
  addSpans,
  sampleOf,
  readSample
};
