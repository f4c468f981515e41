// When two spellings of a key are one key.
import { join, type Sql, sql } from "../../sql/fragment.ts";
import { literal } from "../../sql/quote.ts";
import type { Spelling } from "../plan/state.ts";

const NORMAL_FORMS = {
  number: (text: Sql) =>
    sql`CASE WHEN ${text} ~ '^ *[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d{1,3})? *$' THEN trim_scale(${text}::numeric)::text ELSE ${text} END`,
  time: (text: Sql) =>
    sql`rtrim(regexp_replace(${text}, '^(\d{4}-\d\d-\d\d)(?:[ T]00:00:00|[ T]([\d:.]+))?(?:\+00|Z)?$', '\1 \2'))`,
  uuid: (text: Sql) =>
    sql`CASE WHEN ${text} ~* '^[0-9a-f]{8}(-?[0-9a-f]{4}){6}$' THEN ${text}::uuid::text ELSE ${text} END`,
  caseless: (text: Sql) => sql`lower(${text})`,
};

export type Form = keyof typeof NORMAL_FORMS;

export const FORMS = Object.keys(NORMAL_FORMS) as Form[];

const FORM_OF: Readonly<Record<Spelling, Form | undefined>> = {
  integer: "number",
  decimal: "number",
  padded: "number",
  float: "number",
  date: "time",
  timestamp: "time",
  timestamptz: "time",
  uuid: "uuid",
  caseless: "caseless",
  text: undefined,
};

/** The forms in which to compare texts of these spellings. Empty when equal values are always equal texts. */
export function formsOf(spellings: readonly Spelling[]): Form[] {
  const distinct = new Set(spellings.map((spelling) => (spelling === "decimal" ? "integer" : spelling)));
  const isLoose = distinct.size > 1 || distinct.has("padded") || distinct.has("caseless");
  return isLoose ? FORMS.filter((form) => spellings.some((spelling) => FORM_OF[spelling] === form)) : [];
}

/** A key with each of its parts in that part's forms. */
export function normalForm(key: Sql, parts: readonly (readonly Form[])[]): Sql {
  const normal = (text: Sql, forms: readonly Form[]) => forms.reduce((inner, form) => NORMAL_FORMS[form](inner), text);
  if (parts.length === 1) return normal(key, parts[0] ?? []);
  const each = parts.map((forms, index) => normal(sql`split_part(${separable(key)}, '|', ${index + 1})`, forms));
  return sql`concat_ws('|', ${join(each)})`;
}

/** A key with all of its parts in one form, however many they are. */
export function inForm(key: Sql, form: Form): Sql {
  const parts = sql`unnest(string_to_array(${separable(key)}, '|')) WITH ORDINALITY p (part, n)`;
  return sql`(SELECT string_agg(${NORMAL_FORMS[form](sql`part`)}, '|' ORDER BY n) FROM ${parts})`;
}

/** What an erasure bars beside a key itself, so that the key stays barred in any spelling of that form. */
export function formName(key: Sql, form: Form): Sql {
  return sql`chr(1) || ${literal(form)} || ${inForm(key, form)}`;
}

/** Hides the separators that belong to a part. */
function separable(key: Sql): Sql {
  return sql`replace(replace(${key}, '\\', chr(1)), '\|', chr(2))`;
}
