import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  sql
} from "./chunk-HHELJW5K.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/sql/catalog.ts
init_define_navigator();
var RELATION_NAMES = sql`
  SELECT relnamespace::regnamespace || '.' || quote_ident(relname) AS name FROM pg_catalog.pg_class
  WHERE relkind IN ('r', 'v', 'm', 'f', 'p') AND relnamespace::regnamespace::text !~ '^(pg_|information_schema$)'`;

export {
  RELATION_NAMES
};
