import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  martsInOrder
} from "./chunk-2B5HJM6P.js";
import {
  martNames
} from "./chunk-ZPWLHA7U.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/warehouse/marts.ts
init_define_navigator();
function martObjects(definition, schemas) {
  return martsInOrder(definition).map((mart) => {
    const names = martNames(mart.id);
    const kind = mart.materialized ? "TABLE" : "VIEW";
    const relation = {
      kind,
      identity: `mart ${mart.id}`,
      schema: schemas.target,
      name: names.relation,
      columns: []
    };
    if (!mart.materialized) return { mart, view: relation, relation };
    const view = {
      ...relation,
      kind: "VIEW",
      identity: `query ${mart.id}`,
      schema: schemas.stage,
      name: names.query
    };
    return { mart, view, table: relation, relation };
  });
}

export {
  martObjects
};
