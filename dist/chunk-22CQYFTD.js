import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  NEEDS,
  StatementFailure,
  attempt,
  convert,
  guarded,
  keyTerms,
  placeOf,
  query,
  queryRow,
  rowTerms,
  selectFrom,
  sourceTypeOf,
  termNamed
} from "./chunk-QQNX322P.js";
import {
  RELATION_NAMES
} from "./chunk-5L3WUOTR.js";
import {
  bareColumn
} from "./chunk-QZ26JPQQ.js";
import {
  didYouMean
} from "./chunk-VDVQGK65.js";
import {
  entityNames,
  metadataObject
} from "./chunk-UEHZUV52.js";
import {
  digest
} from "./chunk-NQ7KBZWV.js";
import {
  expression,
  identifier,
  literal
} from "./chunk-KZ5VIBYK.js";
import {
  join,
  nothing,
  sql,
  when
} from "./chunk-DAJUOQQU.js";
import {
  init_define_navigator
} from "./chunk-ZZRH4FSP.js";

// src/load/source/probe.ts
init_define_navigator();

// src/load/source/describe.ts
init_define_navigator();
function describeTerms(plan, terms) {
  return sql`
    ${selectFrom(
    plan,
    terms.map(({ value }) => value)
  )}
    LIMIT 0`;
}
function typeTerms(terms, { fields }) {
  const typed = terms.flatMap((term, index) => {
    const type = sourceTypeOf(fields[index]?.typeId ?? 0);
    const converted = convert(term.value, type, term.wanted);
    return converted ? [{ ...term, type, converted: guarded(term, converted) }] : [];
  });
  return typed.length === terms.length ? typed : void 0;
}
function keyOf(kind, parts) {
  const [first, second] = parts;
  if (first && !second) return first.converted;
  if (kind === "identifiers") return sql`coalesce(${join(parts.map(({ converted }) => converted))})`;
  const escaped = parts.map(
    ({ type, converted }) => type === "text" || type === "other" ? sql`replace(replace(${converted}, '\', '\\'), '|', '\|')` : sql`(${converted})`
  );
  return join(
    escaped.flatMap((part, index) => index === 0 ? [part] : [sql`'|'`, part]),
    " || "
  );
}
function* hasUniqueKey({ table, profile }) {
  const isFirstOnly = table.key.kind === "identifiers";
  const columns = table.key.parts.slice(0, isFirstOnly ? 1 : void 0).flatMap((part) => bareColumn(part) ?? []);
  if (columns.length === 0) return false;
  const { found } = yield* queryRow(
    sql`
      SELECT EXISTS (
        SELECT FROM pg_catalog.pg_index i JOIN pg_catalog.pg_class c ON c.oid = i.indrelid
        WHERE c.oid = ${literal(String(identifier(...table.name)))}::regclass
          AND (c.relkind = 'p' OR NOT c.relhassubclass)
          AND i.indisunique AND i.indisvalid AND i.indpred IS NULL
          AND i.indkey::smallint[] <@ ARRAY(
            SELECT attnum FROM pg_catalog.pg_attribute
            WHERE attrelid = c.oid AND attname IN (${join(columns.map(literal))}) ${when(isFirstOnly, sql`AND attnotnull`)})
      ) AS found`,
    profile
  );
  return found;
}

// src/load/source/watermark.ts
init_define_navigator();

// src/load/state.ts
init_define_navigator();
import { isDeepStrictEqual } from "node:util";
var NEVER_LOADED = { tables: {}, tieOrder: [], derivation: {}, pairSources: [], keepsFocal: false };
function* readStored(schemas, layouts) {
  if (layouts.length === 0) return [];
  const entities = layouts.map(({ id, key }, position) => {
    const newest = identifier(schemas.stage, entityNames(id).newest);
    return sql`(${position}, ${key}, ${literal(String(newest))}, NOT EXISTS (SELECT FROM ${newest}))`;
  });
  const { rows } = yield* query(sql`
    SELECT
      (SELECT state FROM ${metadataObject(schemas, "load_states")}
       WHERE entity_key = e.key ORDER BY ver DESC LIMIT 1) AS state,
      (SELECT coalesce(json_agg(s ORDER BY shape), '[]') FROM (
         SELECT shape, data_key AS "dataKey", feed, covers, on_load_clock AS "onLoadClock", retired::text
         FROM ${metadataObject(schemas, "shapes")} WHERE entity_key = e.key) s) AS shapes,
      (pg_relation_size(e.newest::regclass) / 8192)::integer AS pages,
      e.is_empty AS "isEmpty"
    FROM (VALUES
      ${join(entities, ",\n")}
    ) e (position, key, newest, is_empty)
    ORDER BY e.position`);
  return rows.map((row) => ({ ...row, state: row.state ?? NEVER_LOADED }));
}
function tableState({ state }, dataKey) {
  state.tables[dataKey] ??= {};
  return state.tables[dataKey];
}
function saveState({ run, layout, state, stored }) {
  const json = JSON.stringify(state);
  if (isDeepStrictEqual(JSON.parse(json), stored.state)) return nothing;
  return sql`
    INSERT INTO ${metadataObject(run.schemas, "load_states")} (entity_key, ver, state)
    VALUES (${layout.key}, ${run.now}, ${literal(json)});`;
}

// src/load/source/watermark.ts
function windowOf(load, source, terms) {
  const term = termNamed(terms, "mark");
  const { now, options } = load.run;
  if (!term) return { filter: nothing, highest: sql`NULL`, remember: () => {
  } };
  if (options.batch) {
    const byMark = sql`mark > ${literal(options.batch.start)} AND mark <= ${literal(options.batch.end)}`;
    return { filter: source.table.batchFilter ? sql`in_batch` : byMark, highest: sql`NULL`, remember: () => {
    } };
  }
  const state = tableState(load, source.dataKey);
  const mapping = digest([source.table, source.feeds.map(({ shape, slots }) => [shape, slots]), isTime(term)]);
  const stored = state.mapping === mapping ? state.mark : void 0;
  const from = stored === void 0 || options.full ? void 0 : lowerBound(source, term, literal(stored));
  const isPlausible = isTime(term) ? sql`mark <= ${now}` : sql`mark::numeric < 'Infinity'`;
  const isHigher = when(
    from,
    sql`AND mark > ${literal(stored ?? null)}::${isTime(term) ? sql`timestamp` : sql`numeric`}`
  );
  return {
    filter: from ? sql`(mark >= ${from} OR mark IS NULL)` : nothing,
    highest: sql`max(mark) FILTER (WHERE ${isPlausible} ${isHigher})`,
    remember(mark) {
      state.mapping = mapping;
      state.mark = mark ?? stored;
    }
  };
}
function isTime({ type }) {
  return type === "time" || type === "text";
}
function lowerBound({ table }, term, mark) {
  if (isTime(term)) return sql`${mark}::timestamp - ${literal(table.lookback ?? "1 hour")}::interval`;
  const bound = sql`${mark}::numeric - ${literal(table.lookback ?? "10000")}::numeric`;
  return term.type === "integer" ? sql`floor(${bound})::bigint` : bound;
}
function* lookbackProblem(plan, terms) {
  const term = termNamed(terms, "mark");
  const { lookback } = plan.table;
  if (!term || lookback === void 0) return [];
  const isNumber = !Number.isNaN(Number(lookback));
  const fits = isTime(term) ? !isNumber || Number(lookback) === 0 : isNumber;
  const bound = lowerBound(plan, term, isTime(term) ? sql`'2000-01-01'` : sql`'0'`);
  if (fits && !((yield* attempt(sql`SELECT ${bound}`, plan.profile)) instanceof StatementFailure)) return [];
  return [
    {
      rule: "source-type",
      place: placeOf(plan, "lookback"),
      message: `The watermark of ${plan.label} is a ${isTime(term) ? "time" : "number"}, so '${lookback}' cannot be its lookback`,
      help: isTime(term) ? "Give an interval, such as '2 hours'." : "Give a number, such as 10000."
    }
  ];
}

// src/load/source/probe.ts
var UNDEFINED_COLUMN = "42703";
var INSUFFICIENT_PRIVILEGE = "42501";
function* probeTable(plan, terms = [...keyTerms(plan, plan.table.key), ...rowTerms(plan)]) {
  const whole = yield* attempt(describeTerms(plan, terms), plan.profile);
  const typed = whole instanceof StatementFailure ? void 0 : typeTerms(terms, whole);
  if (typed) return yield* lookbackProblem(plan, typed);
  const unfiltered = { ...plan, table: { ...plan.table, where: void 0 } };
  const table = yield* attempt(describeTerms(unfiltered, []), plan.profile);
  if (table instanceof StatementFailure) return [yield* tableProblem(plan, table)];
  const { where } = plan.table;
  const filter = where ? [{ name: "", value: expression(where), wanted: "condition", place: placeOf(plan, "where"), label: "the filter" }] : [];
  const problems = [];
  for (const term of [...filter, ...terms]) problems.push(...yield* probeTerm(unfiltered, term));
  return problems;
}
function* tableProblem(plan, failure) {
  const place = placeOf(plan);
  if (failure.code === INSUFFICIENT_PRIVILEGE) return privilegeProblem(plan, place, failure);
  const { rows } = yield* query(RELATION_NAMES, plan.profile);
  const hint = didYouMean(
    plan.label,
    rows.map(({ name }) => name)
  );
  return {
    rule: "source-table",
    place,
    message: `Table '${plan.label}' cannot be read${onProfile(plan)}: ${failure.message}${hint}`,
    help: 'Correct its name, or create it: `dmdl seed` does so for the files in seeds/. A name with capitals needs double quotes: stage."Orders".'
  };
}
function* probeTerm(plan, term) {
  const { place, label } = term;
  const answer = yield* attempt(describeTerms(plan, [term]), plan.profile);
  if (!(answer instanceof StatementFailure)) {
    if (typeTerms([term], answer)) return [];
    const typeId = answer.fields[0]?.typeId ?? 0;
    const { name } = yield* queryRow(sql`SELECT format_type(${typeId}, NULL) AS name`, plan.profile);
    const message2 = `In ${plan.label}, ${label} has type ${name}, but must be ${NEEDS[term.wanted]}`;
    return [{ rule: "source-type", place, message: message2, help: "Convert it in the expression." }];
  }
  if (answer.code === INSUFFICIENT_PRIVILEGE) return [privilegeProblem(plan, place, answer)];
  const message = `In ${plan.label}, ${label} cannot be evaluated: ${answer.message}`;
  if (answer.code !== UNDEFINED_COLUMN) {
    return [{ rule: "source-expression", place, message, help: "Correct the expression." }];
  }
  const { rows } = yield* query(columnsOf(plan), plan.profile);
  const missing = /"(.*)"/.exec(answer.message)?.[1] ?? /\.(\S+)/.exec(answer.message)?.[1] ?? "";
  const hint = didYouMean(
    missing,
    rows.map(({ name }) => name)
  );
  return [{ rule: "source-column", place, message: message + hint, help: `Use a column that ${plan.label} has.` }];
}
function columnsOf({ table }) {
  return sql`
    SELECT quote_ident(attname) AS name FROM pg_catalog.pg_attribute
    WHERE attrelid = ${literal(String(identifier(...table.name)))}::regclass AND attnum > 0 AND NOT attisdropped`;
}
function privilegeProblem(plan, place, failure) {
  return {
    rule: "source-privilege",
    place,
    message: `Table '${plan.label}' cannot be read${onProfile(plan)}: ${failure.message}`,
    help: "Grant the loading role USAGE on the schema and SELECT on the table."
  };
}
function onProfile({ profile }) {
  return profile === void 0 ? "" : ` on profile '${profile}'`;
}

export {
  describeTerms,
  typeTerms,
  keyOf,
  hasUniqueKey,
  readStored,
  tableState,
  saveState,
  windowOf,
  lookbackProblem,
  probeTable
};
