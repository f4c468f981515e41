// Finds what is wrong with a mapped table without reading a row of it.
import { didYouMean } from "../../diagnostics/suggest.ts";
import type { Place } from "../../language/project.ts";
import { RELATION_NAMES } from "../../sql/catalog.ts";
import { type Sql, sql } from "../../sql/fragment.ts";
import { expression, identifier, literal } from "../../sql/quote.ts";
import { placeOf, type TablePlan } from "../feeds.ts";
import { attempt, query, queryRow, StatementFailure, type Steps } from "../steps.ts";
import { NEEDS } from "./convert.ts";
import { describeTerms, typeTerms } from "./describe.ts";
import { keyTerms, rowTerms, type Term } from "./terms.ts";
import { lookbackProblem } from "./watermark.ts";

export interface SourceProblem {
  readonly rule: "source-table" | "source-column" | "source-type" | "source-privilege" | "source-expression";
  readonly place: Place;
  readonly message: string;
  readonly help: string;
}

const UNDEFINED_COLUMN = "42703";
const INSUFFICIENT_PRIVILEGE = "42501";

export function* probeTable(
  plan: TablePlan,
  terms: readonly Term[] = [...keyTerms(plan, plan.table.key), ...rowTerms(plan)],
): Steps<SourceProblem[]> {
  const whole = yield* attempt(describeTerms(plan, terms), plan.profile);
  const typed = whole instanceof StatementFailure ? undefined : typeTerms(terms, whole);
  if (typed) return yield* lookbackProblem(plan, typed);

  const unfiltered = { ...plan, table: { ...plan.table, where: undefined } };
  const table = yield* attempt(describeTerms(unfiltered, []), plan.profile);
  if (table instanceof StatementFailure) return [yield* tableProblem(plan, table)];

  const { where } = plan.table;
  const filter: Term[] = where
    ? [{ name: "", value: expression(where), wanted: "condition", place: placeOf(plan, "where"), label: "the filter" }]
    : [];
  const problems: SourceProblem[] = [];
  for (const term of [...filter, ...terms]) problems.push(...(yield* probeTerm(unfiltered, term)));
  return problems;
}

function* tableProblem(plan: TablePlan, failure: StatementFailure): Steps<SourceProblem> {
  const place = placeOf(plan);
  if (failure.code === INSUFFICIENT_PRIVILEGE) return privilegeProblem(plan, place, failure);
  const { rows } = yield* query<{ name: string }>(RELATION_NAMES, plan.profile);
  const hint = didYouMean(
    plan.label,
    rows.map(({ name }) => name),
  );
  return {
    rule: "source-table",
    place,
    message: `Table '${plan.label}' cannot be read${onProfile(plan)}: ${failure.message}${hint}`,
    help: 'Correct its name, or create it: `dmdl seed` does so for the files in seeds/. A name with capitals needs double quotes: stage."Orders".',
  };
}

function* probeTerm(plan: TablePlan, term: Term): Steps<SourceProblem[]> {
  const { place, label } = term;
  const answer = yield* attempt(describeTerms(plan, [term]), plan.profile);
  if (!(answer instanceof StatementFailure)) {
    if (typeTerms([term], answer)) return [];
    const typeId = answer.fields[0]?.typeId ?? 0;
    const { name } = yield* queryRow<{ name: string }>(sql`SELECT format_type(${typeId}, NULL) AS name`, plan.profile);
    const message = `In ${plan.label}, ${label} has type ${name}, but must be ${NEEDS[term.wanted]}`;
    return [{ rule: "source-type", place, message, help: "Convert it in the expression." }];
  }
  if (answer.code === INSUFFICIENT_PRIVILEGE) return [privilegeProblem(plan, place, answer)];
  const message = `In ${plan.label}, ${label} cannot be evaluated: ${answer.message}`;
  if (answer.code !== UNDEFINED_COLUMN) {
    return [{ rule: "source-expression", place, message, help: "Correct the expression." }];
  }
  const { rows } = yield* query<{ name: string }>(columnsOf(plan), plan.profile);
  const missing = /"(.*)"/.exec(answer.message)?.[1] ?? /\.(\S+)/.exec(answer.message)?.[1] ?? "";
  const hint = didYouMean(
    missing,
    rows.map(({ name }) => name),
  );
  return [{ rule: "source-column", place, message: message + hint, help: `Use a column that ${plan.label} has.` }];
}

function columnsOf({ table }: TablePlan): Sql {
  return sql`
    SELECT quote_ident(attname) AS name FROM pg_catalog.pg_attribute
    WHERE attrelid = ${literal(String(identifier(...table.name)))}::regclass AND attnum > 0 AND NOT attisdropped`;
}

function privilegeProblem(plan: TablePlan, place: Place, failure: StatementFailure): SourceProblem {
  return {
    rule: "source-privilege",
    place,
    message: `Table '${plan.label}' cannot be read${onProfile(plan)}: ${failure.message}`,
    help: "Grant the loading role USAGE on the schema and SELECT on the table.",
  };
}

function onProfile({ profile }: TablePlan): string {
  return profile === undefined ? "" : ` on profile '${profile}'`;
}
