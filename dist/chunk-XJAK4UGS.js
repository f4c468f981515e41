import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  INSUFFICIENT_PRIVILEGE,
  NEEDS,
  classify,
  describeTerms,
  keyTerms,
  landingTable,
  lookbackProblem,
  onProfile,
  privilegeProblem,
  rowTerms,
  selectFrom,
  typeAdvice,
  typeTerms
} from "./chunk-2VVK2VYY.js";
import {
  tableStateOf
} from "./chunk-CFO7YDMV.js";
import {
  RELATION_NAMES
} from "./chunk-746HSYAY.js";
import {
  FILE_COLUMNS
} from "./chunk-CRSEZHSY.js";
import {
  backToStart,
  moveStart
} from "./chunk-YQVFHA4U.js";
import {
  placeOf
} from "./chunk-QQPB74RY.js";
import {
  refusalFor
} from "./chunk-FWL4I4U4.js";
import {
  didYouMean
} from "./chunk-QH35ISIB.js";
import {
  fileRows
} from "./chunk-K3XW3Y4V.js";
import {
  StatementFailure,
  attempt,
  query,
  queryRow
} from "./chunk-3GMG6K7O.js";
import {
  metadataObject
} from "./chunk-ITBSXMLE.js";
import {
  Refusal
} from "./chunk-EWS5QWWU.js";
import {
  digest
} from "./chunk-NOATPKVF.js";
import {
  expression,
  identifier,
  literal
} from "./chunk-QDFMJF5P.js";
import {
  sql
} from "./chunk-HHELJW5K.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/load/read/probe.ts
init_define_navigator();
var UNDEFINED_COLUMN = "42703";
var NOT_SUPPORTED = "0A000";
function* probeTable(table, terms = [...keyTerms(table, table.defined.key), ...rowTerms(table)]) {
  const whole = yield* attempt(describeTerms(table, terms), table.profile);
  const typed = whole instanceof StatementFailure ? void 0 : typeTerms(terms, whole);
  if (typed) return yield* lookbackProblem(table, typed);
  const unfiltered = { ...table, defined: { ...table.defined, where: void 0 } };
  const bare = yield* attempt(describeTerms(unfiltered, []), table.profile);
  if (bare instanceof StatementFailure) return [yield* tableProblem(table, bare)];
  const { where } = table.defined;
  const filter = where ? [{ name: "", value: expression(where), wanted: "condition", place: placeOf(table, "where"), label: "the filter" }] : [];
  const problems = [];
  for (const term of [...filter, ...terms]) problems.push(...yield* probeTerm(unfiltered, term));
  return problems;
}
function* tableProblem(table, failure) {
  const place = placeOf(table);
  if (failure.code === INSUFFICIENT_PRIVILEGE) return privilegeProblem(table, place, failure);
  const { rows } = yield* query(RELATION_NAMES, table.profile);
  const hint = didYouMean(
    table.label,
    rows.map(({ name }) => name)
  );
  return {
    rule: "source-table",
    place,
    message: `Table '${table.label}' cannot be read${onProfile(table)}: ${failure.cause.publicMessage}${hint}`,
    help: 'Correct its name, or create it: `dmdl seed` does so for the files in seeds/. A name with capitals needs double quotes: stage."Orders".'
  };
}
function* probeTerm(table, term) {
  const { place, label } = term;
  const plainly = sql`${selectFrom(table, [term.value])} LIMIT 0`;
  const answer = yield* attempt(describeTerms(table, [term]), table.profile);
  if (!(answer instanceof StatementFailure)) {
    if (typeTerms([term], answer)) return [];
    const typeId = answer.fields[0]?.typeId ?? 0;
    const { name } = yield* queryRow(sql`SELECT format_type(${typeId}, NULL) AS name`, table.profile);
    const message2 = `In ${table.label}, ${label} has type ${name}, but must be ${NEEDS[term.wanted]}`;
    const help2 = typeAdvice(table, waysToConvert(classify(typeId).type, term));
    return [{ rule: "source-type", place, message: message2, help: help2 }];
  }
  if (answer.code === INSUFFICIENT_PRIVILEGE) return [privilegeProblem(table, place, answer)];
  if (answer.code === NOT_SUPPORTED && !((yield* attempt(plainly, table.profile)) instanceof StatementFailure)) {
    const message2 = `In ${table.label}, ${label} calls a function that can return several rows`;
    const help2 = "Pick one of them in a subquery, or map a view that has a row for each.";
    return [{ rule: "source-expression", place, message: message2, help: help2 }];
  }
  const message = `In ${table.label}, ${label} cannot be evaluated: ${answer.cause.publicMessage}`;
  if (answer.code !== UNDEFINED_COLUMN) {
    return [{ rule: "source-expression", place, message, help: typeAdvice(table, "Correct the expression.") }];
  }
  const columns = table.staged?.columns ?? (yield* query(columnsOf(table), table.profile)).rows.map(({ name }) => name);
  const missing = /"(.*)"/.exec(answer.message)?.[1] ?? /\.(\S+)/.exec(answer.message)?.[1] ?? "";
  const help = table.staged ? "Use a column that one of its files has. A header such as Order Date is named order_date." : `Use a column that ${table.label} has.`;
  return [{ rule: "source-column", place, message: message + didYouMean(missing, columns), help }];
}
function waysToConvert(type, { wanted, name }) {
  const isNumber = type === "integer" || type === "numeric" || type === "float";
  if (wanted === "condition") {
    if (type !== "time") return `Compare it with a value, as in COLUMN = ${isNumber ? "1" : "'Y'"}.`;
    return name === "deleted" ? "A time of deletion belongs in valid_to." : "Write a condition on it, such as COLUMN IS NULL.";
  }
  if (name === "valid_to" && type === "boolean") return "A flag that marks deleted rows belongs in deleted_when.";
  if (isNumber && (wanted === "time" || wanted === "date")) {
    return "Convert it: to_timestamp(COLUMN) reads seconds since 1970, and to_date(COLUMN::text, 'YYYYMMDD') reads 20240131.";
  }
  return "Convert it in the expression.";
}
function columnsOf({ defined }) {
  return sql`
    SELECT quote_ident(attname) AS name FROM pg_catalog.pg_attribute
    WHERE attrelid = ${literal(String(identifier(...defined.name)))}::regclass AND attnum > 0 AND NOT attisdropped`;
}

// src/load/read/files.ts
init_define_navigator();
var FileProblem = class extends Error {
  constructor(problem) {
    super(problem.message);
    this.problem = problem;
  }
  problem;
};
function* stageFiles(plan, table) {
  if (!table.defined.files) return table;
  try {
    const staged = yield* stage(plan, table, table.defined.files);
    yield* moveStart();
    return { ...table, staged };
  } catch (error) {
    if (!(error instanceof FileProblem)) throw error;
    yield* backToStart();
    throw refusalFor(error.problem);
  }
}
function* stage(plan, table, set) {
  const { run, state } = plan;
  const remembers = table.feeds.every(({ policy }) => policy.isWatermarked);
  const mapping = digest([table.defined, table.feeds.map(({ shape, slots }) => [shape, slots])]);
  const before = tableStateOf(state, table.dataKey);
  const mark = remembers && before.mapping === mapping ? before.mark : void 0;
  const read = mark === void 0 ? /* @__PURE__ */ new Map() : yield* filesRead(plan, table, mark);
  const lastRead = (path) => read.get(digest(path));
  const listed = yield* listFiles(table, set, remembers ? lastRead : void 0);
  const changed = listed.filter(({ path, fingerprint }) => !remembers || fingerprint !== lastRead(path));
  const isPartial = mark !== void 0 && !run.options.full;
  const files = isPartial ? changed : listed;
  const known = mark !== void 0 && (isPartial || files.length === 0) && before.fileColumns || [];
  if (files.length === 0) return { ...stagedAs(known), isPartial, learned: {} };
  const into = landingTable(run, table, "rows");
  const columns = yield* readFiles(table, set, files, known, into);
  const learned = {
    mapping,
    mark: mark ?? run.time,
    files: Object.fromEntries(changed.map(({ path, fingerprint = "" }) => [digest(path), fingerprint])),
    fileColumns: columns
  };
  return { ...stagedAs(columns, into), isPartial, learned: remembers && changed.length > 0 ? learned : {} };
}
function stagedAs(columns, table) {
  const names = [...columns.map(({ name }) => name), ...FILE_COLUMNS.map(({ column }) => column)];
  return { rows: fileRows(columns, table), columns: names, isBlank: columns.length === 0 };
}
function* filesRead({ run, layout }, { dataKey }, mark) {
  const { rows } = yield* query(sql`
    SELECT DISTINCT ON (key) key, value
    FROM ${metadataObject(run.schemas, "load_states")}, jsonb_extract_path(state, 'tables', '${dataKey}') of_table,
      jsonb_each_text(of_table -> 'files')
    WHERE entity_key = ${layout.key} AND ver >= ${literal(mark)}::timestamp AND of_table ->> 'mark' = ${literal(mark)}
    ORDER BY key, ver DESC`);
  return new Map(rows.map(({ key, value }) => [key, value]));
}
function* probeFiles(table, set) {
  try {
    const files = yield* listFiles(table, set);
    if (files.length === 0) return [];
    const staged = { ...stagedAs(yield* readFiles(table, set, files, [])), isPartial: false, learned: {} };
    return yield* probeTable({ ...table, staged });
  } catch (error) {
    if (!(error instanceof FileProblem)) throw error;
    const { said: _, ...problem } = error.problem;
    return [problem];
  }
}
function* listFiles(table, set, lastRead) {
  const { connection: profile, strategy } = table.defined;
  const files = yield* ask(table, { kind: "list files", profile, set, lastRead });
  if (files.length > 0 || strategy === "INCREMENTAL") return files;
  throw new FileProblem({
    rule: "source-table",
    place: placeOf(table, "files"),
    message: `Table '${table.label}' has no file: nothing matches ${set.glob} on profile '${profile}'`,
    help: "Correct the glob or the profile's location, or load once the files are there. Only INCREMENTAL goes on without any."
  });
}
function* readFiles(table, set, files, known, into) {
  const profile = table.defined.connection;
  const columns = yield* ask(table, { kind: "read files", profile, set, files, columns: known, into });
  const names = columns.map(({ name }) => name);
  const missing = set.columns.find(({ column }) => !names.includes(column))?.column;
  if (missing === void 0) return columns;
  throw new FileProblem({
    rule: "source-column",
    place: placeOf(table, "columns"),
    message: `No file of ${table.label} has the column '${missing}'${didYouMean(missing, names)}`,
    help: "Correct its name under `columns`, or remove it."
  });
}
function* ask(table, request) {
  try {
    return (yield request).rows;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new FileProblem({
      rule: "source-table",
      place: placeOf(table, "files"),
      message: `Table '${table.label}' cannot be read on profile '${request.profile}': ${error.message}`,
      help: error.details.help ?? "Check the profile and its files, and try again.",
      said: error.details.sample
    });
  }
}

export {
  probeTable,
  stageFiles,
  probeFiles
};
