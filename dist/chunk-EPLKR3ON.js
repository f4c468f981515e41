import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  literal
} from "./chunk-QDFMJF5P.js";
import {
  join,
  sql
} from "./chunk-HHELJW5K.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/load/summary.ts
init_define_navigator();
function totalOf(tables, count) {
  return tables.reduce((sum, table) => sum + table[count], 0);
}

// src/load/read/normal-forms.ts
init_define_navigator();
var NORMAL_FORMS = {
  number: (text) => sql`CASE WHEN ${text} ~ '^ *[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d{1,3})? *$' THEN trim_scale(${text}::numeric)::text ELSE ${text} END`,
  time: (text) => sql`rtrim(regexp_replace(${text}, '^(\d{4}-\d\d-\d\d)(?:[ T]00:00:00|[ T]([\d:.]+))?(?:\+00|Z)?$', '\1 \2'))`,
  uuid: (text) => sql`CASE WHEN ${text} ~* '^[0-9a-f]{8}(-?[0-9a-f]{4}){6}$' THEN ${text}::uuid::text ELSE ${text} END`,
  caseless: (text) => sql`lower(${text})`
};
var FORMS = Object.keys(NORMAL_FORMS);
var FORM_OF = {
  integer: "number",
  decimal: "number",
  padded: "number",
  float: "number",
  date: "time",
  timestamp: "time",
  timestamptz: "time",
  uuid: "uuid",
  caseless: "caseless",
  text: void 0
};
function formsOf(spellings) {
  const distinct = new Set(spellings.map((spelling) => spelling === "decimal" ? "integer" : spelling));
  const isLoose = distinct.size > 1 || distinct.has("padded") || distinct.has("caseless");
  return isLoose ? FORMS.filter((form) => spellings.some((spelling) => FORM_OF[spelling] === form)) : [];
}
function normalForm(key, parts) {
  const normal = (text, forms) => forms.reduce((inner, form) => NORMAL_FORMS[form](inner), text);
  if (parts.length === 1) return normal(key, parts[0] ?? []);
  const each = parts.map((forms, index) => normal(sql`split_part(${separable(key)}, '|', ${index + 1})`, forms));
  return sql`concat_ws('|', ${join(each)})`;
}
function inForm(key, form) {
  const parts = sql`unnest(string_to_array(${separable(key)}, '|')) WITH ORDINALITY p (part, n)`;
  return sql`(SELECT string_agg(${NORMAL_FORMS[form](sql`part`)}, '|' ORDER BY n) FROM ${parts})`;
}
function formName(key, form) {
  return sql`chr(1) || ${literal(form)} || ${inForm(key, form)}`;
}
function separable(key) {
  return sql`replace(replace(${key}, '\\', chr(1)), '\|', chr(2))`;
}

export {
  FORMS,
  formsOf,
  normalForm,
  inForm,
  formName,
  totalOf
};
