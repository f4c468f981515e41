import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  parser
} from "./chunk-CG5OHJHY.js";
import {
  Sql
} from "./chunk-VFHDIKCF.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/sql/statements.ts
init_define_navigator();
function statementsOf(script) {
  const bytes = Buffer.from(String(script));
  let [counted, offset] = [0, 0];
  return (bytes.length > 0 ? parser().parseSync(String(script)).stmts ?? [] : []).map((found) => {
    const { stmt, stmt_location: start = 0, stmt_len: length } = found;
    offset += [...bytes.toString("utf8", counted, start)].length;
    counted = start;
    return {
      text: new Sql(bytes.toString("utf8", start, length ? start + length : void 0)),
      tree: stmt,
      offset
    };
  });
}

export {
  statementsOf
};
