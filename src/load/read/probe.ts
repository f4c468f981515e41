// Finds what is wrong with a mapped table without reading a row of it.
import { didYouMean } from "../../diagnostics/suggest.ts";
import { RELATION_NAMES } from "../../sql/catalog.ts";
import { type Sql, sql } from "../../sql/fragment.ts";
import { expression, identifier, literal } from "../../sql/quote.ts";
import { placeOf, type TableMapping } from "../plan/mapping.ts";
import { attempt, query, queryRow, StatementFailure, type Work } from "../requests.ts";
import { classify, NEEDS, type ValueType } from "./convert.ts";
import { INSUFFICIENT_PRIVILEGE, onProfile, privilegeProblem, type SourceProblem, typeAdvice } from "./problem.ts";
import { describeTerms, keyTerms, rowTerms, selectFrom, type Term, typeTerms } from "./terms.ts";
import { lookbackProblem } from "./watermark.ts";

const UNDEFINED_COLUMN = "42703";
const NOT_SUPPORTED = "0A000";

export function* probeTable(
  table: TableMapping,
  terms: readonly Term[] = [...keyTerms(table, table.defined.key), ...rowTerms(table)],
): Work<SourceProblem[]> {
  const whole = yield* attempt(describeTerms(table, terms), table.profile);
  const typed = whole instanceof StatementFailure ? undefined : typeTerms(terms, whole);
  if (typed) return yield* lookbackProblem(table, typed);

  const unfiltered = { ...table, defined: { ...table.defined, where: undefined } };
  const bare = yield* attempt(describeTerms(unfiltered, []), table.profile);
  if (bare instanceof StatementFailure) return [yield* tableProblem(table, bare)];

  const { where } = table.defined;
  const filter: Term[] = where
    ? [{ name: "", value: expression(where), wanted: "condition", place: placeOf(table, "where"), label: "the filter" }]
    : [];
  const problems: SourceProblem[] = [];
  for (const term of [...filter, ...terms]) problems.push(...(yield* probeTerm(unfiltered, term)));
  return problems;
}

function* tableProblem(table: TableMapping, failure: StatementFailure): Work<SourceProblem> {
  const place = placeOf(table);
  if (failure.code === INSUFFICIENT_PRIVILEGE) return privilegeProblem(table, place, failure);
  const { rows } = yield* query<{ name: string }>(RELATION_NAMES, table.profile);
  const hint = didYouMean(
    table.label,
    rows.map(({ name }) => name),
  );
  return {
    rule: "source-table",
    place,
    message: `Table '${table.label}' cannot be read${onProfile(table)}: ${failure.cause.publicMessage}${hint}`,
    help: 'Correct its name, or create it: `dmdl seed` does so for the files in seeds/. A name with capitals needs double quotes: stage."Orders".',
  };
}

function* probeTerm(table: TableMapping, term: Term): Work<SourceProblem[]> {
  const { place, label } = term;
  const plainly = sql`${selectFrom(table, [term.value])} LIMIT 0`;
  const answer = yield* attempt(describeTerms(table, [term]), table.profile);
  if (!(answer instanceof StatementFailure)) {
    if (typeTerms([term], answer)) return [];
    const typeId = answer.fields[0]?.typeId ?? 0;
    const { name } = yield* queryRow<{ name: string }>(sql`SELECT format_type(${typeId}, NULL) AS name`, table.profile);
    const message = `In ${table.label}, ${label} has type ${name}, but must be ${NEEDS[term.wanted]}`;
    const help = typeAdvice(table, waysToConvert(classify(typeId).type, term));
    return [{ rule: "source-type", place, message, help }];
  }
  if (answer.code === INSUFFICIENT_PRIVILEGE) return [privilegeProblem(table, place, answer)];
  if (answer.code === NOT_SUPPORTED && !((yield* attempt(plainly, table.profile)) instanceof StatementFailure)) {
    const message = `In ${table.label}, ${label} calls a function that can return several rows`;
    const help = "Pick one of them in a subquery, or map a view that has a row for each.";
    return [{ rule: "source-expression", place, message, help }];
  }
  const message = `In ${table.label}, ${label} cannot be evaluated: ${answer.cause.publicMessage}`;
  if (answer.cause.isBeyondCitus) {
    const help =
      "Distribute both tables by the columns that join them, or make the one that it looks up a reference table.";
    return [{ rule: "source-expression", place, message, help }];
  }
  if (answer.code !== UNDEFINED_COLUMN) {
    return [{ rule: "source-expression", place, message, help: typeAdvice(table, "Correct the expression.") }];
  }
  const columns =
    table.staged?.columns ??
    (yield* query<{ name: string }>(columnsOf(table), table.profile)).rows.map(({ name }) => name);
  const missing = /"(.*)"/.exec(answer.message)?.[1] ?? /\.(\S+)/.exec(answer.message)?.[1] ?? "";
  const help = table.staged
    ? "Use a column that one of its files has. A header such as Order Date is named order_date."
    : `Use a column that ${table.label} has.`;
  return [{ rule: "source-column", place, message: message + didYouMean(missing, columns), help }];
}

function waysToConvert(type: ValueType, { wanted, name }: Term): string {
  const isNumber = type === "integer" || type === "numeric" || type === "float";
  if (wanted === "condition") {
    if (type !== "time") return `Compare it with a value, as in COLUMN = ${isNumber ? "1" : "'Y'"}.`;
    return name === "deleted"
      ? "A time of deletion belongs in valid_to."
      : "Write a condition on it, such as COLUMN IS NULL.";
  }
  if (name === "valid_to" && type === "boolean") return "A flag that marks deleted rows belongs in deleted_when.";
  if (isNumber && (wanted === "time" || wanted === "date")) {
    return "Convert it: to_timestamp(COLUMN) reads seconds since 1970, and to_date(COLUMN::text, 'YYYYMMDD') reads 20240131.";
  }
  return "Convert it in the expression.";
}

function columnsOf({ defined }: TableMapping): Sql {
  return sql`
    SELECT quote_ident(attname) AS name FROM pg_catalog.pg_attribute
    WHERE attrelid = ${literal(String(identifier(...defined.name)))}::regclass AND attnum > 0 AND NOT attisdropped`;
}
