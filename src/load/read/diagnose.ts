// A failed statement does not say which expression or which rows were at fault. This finds out, on the same snapshot.
import type { Refusal } from "../../diagnostics/refusal.ts";
import { counted } from "../../diagnostics/words.ts";
import { join, type Sql, sql, when } from "../../sql/fragment.ts";
import { literal } from "../../sql/quote.ts";
import { whereAll } from "../columns.ts";
import { refusalFor, SAMPLE_SIZE } from "../fault.ts";
import { placeOf, type TableMapping } from "../plan/mapping.ts";
import { attempt, queryRow, StatementFailure, type Work } from "../requests.ts";
import { convert, NEEDS, type Wanted } from "./convert.ts";
import { ORIGIN } from "./file-rows.ts";
import { INSUFFICIENT_PRIVILEGE, onProfile, privilegeProblem, type SourceProblem, typeAdvice } from "./problem.ts";
import { backToStart, SourceBusy } from "./snapshot.ts";
import type { Windowed } from "./source.ts";
import { guarded, selectFrom, type TypedTerm } from "./terms.ts";

export function refusalForProblems(problems: readonly SourceProblem[]): Refusal | undefined {
  const [first, ...others] = problems;
  if (!first) return undefined;
  return refusalFor({ ...first, message: [first, ...others].map(({ message }) => message).join("\n") });
}

/** Names the table in whatever goes wrong with it: a lock, a privilege, or anything at all in another database. */
export function* naming<T>(table: TableMapping, work: Work<T>): Work<T> {
  try {
    return yield* work;
  } catch (error) {
    if (!(error instanceof StatementFailure)) throw error;
    const place = placeOf(table);
    if (error.cause.wasBlocked) throw new SourceBusy(table.label, table.entity);
    if (error.code === INSUFFICIENT_PRIVILEGE && (error.cause.isRowSecurity || table.profile !== undefined)) {
      throw refusalFor(privilegeProblem(table, place, error));
    }
    if (table.profile === undefined) throw error;
    throw refusalFor({
      place,
      message: `Table '${table.label}' cannot be read${onProfile(table)}: ${error.cause.publicMessage}`,
      help: "Check the table and its database, and load again.",
      said: error.cause.privateText,
    });
  }
}

/** Runs work that evaluates the table's expressions, and names the expression if one fails on some row. */
export function blaming<T>(source: Windowed, work: Work<T>): Work<T> {
  function* diagnosed(): Work<T> {
    try {
      return yield* work;
    } catch (error) {
      if (!(error instanceof StatementFailure && error.isRepeatable) || error.cause.isRowSecurity) throw error;
      if (error.isAftermath) throw error;
      yield* backToStart(source.table.profile);
      throw (yield* findFailingTerm(source)) ?? error;
    }
  }
  return naming(source.table, diagnosed());
}

function* findFailingTerm(source: Windowed): Work<Refusal | undefined> {
  const { table } = source;
  const evaluate = (value: Sql) => sql`SELECT count(value) FROM (${keyedValues(source, value)}) r`;
  const failed = (label: string, failure: StatementFailure) => ({
    message: `In ${table.label}, ${label} fails on some row (SQLSTATE ${failure.code})`,
    help: "Correct the source rows, or make the expression handle them.",
    said: failure.message,
  });

  const filtering = yield* attempt(sql`SELECT count(*) FROM (${selectFrom(table, [])}) r`, table.profile);
  if (filtering instanceof StatementFailure) {
    const place = placeOf(table, table.defined.where && "where");
    return refusalFor({
      ...failed("reading the table", filtering),
      place,
      query: selectFrom(table, [sql`*`]),
    });
  }
  // The watermark, the key and whatever guards other terms come first, since the other checks evaluate them too.
  const order = ({ name, wanted, guard }: TypedTerm) =>
    name === "mark" || name === "in_batch" ? 0 : guard ? (wanted === "condition" ? 2 : 3) : 1;
  const terms = [...source.keyParts, ...source.terms]
    .filter(({ isDerived }) => !isDerived)
    .sort((one, other) => order(one) - order(other));
  for (const term of terms) {
    const outcome = yield* attempt(evaluate(term.converted), table.profile);
    if (!(outcome instanceof StatementFailure)) continue;
    const given = guarded(term, term.value);
    const unconverted = term.name === "mark" ? withoutWindow(source) : source;
    const rows = keyedValues(unconverted, given);
    const raw = yield* attempt(sql`SELECT count(value) FROM (${rows}) r`, table.profile);
    if (raw instanceof StatementFailure) {
      return refusalFor({ ...failed(term.label, raw), place: term.place, query: rows });
    }
    return yield* conversionFailure(table, term, rows, outcome);
  }
  return undefined;
}

function withoutWindow(source: Windowed): Windowed {
  return { ...source, filter: sql``, terms: [] };
}

/** The key and a value of each row that the run reads. */
function keyedValues({ table, key, terms, filter }: Windowed, value: Sql): Sql {
  const window = terms
    .filter(({ name }) => String(filter) !== "" && (name === "mark" || name === "in_batch"))
    .map(({ name, converted }) => sql`${converted} AS ${name === "mark" ? sql`mark` : sql`in_batch`}`);
  const origin = when(table.staged, ORIGIN);
  return sql`
    SELECT ${join([sql`key, value`, origin])} FROM (
      ${selectFrom(table, [sql`${key} AS key`, sql`${value} AS value`, ...window, origin])}
    ) r
    ${whereAll(filter)}`;
}

/** PostgreSQL 15 has no cast that survives bad input, so a block tries each row. */
function* conversionFailure(table: TableMapping, term: TypedTerm, rows: Sql, failure: StatementFailure): Work<Refusal> {
  const block = sql`
    DECLARE dmdl_row record; dmdl_failures integer := 0; dmdl_keys text[] := '{}'; dmdl_first text;
    BEGIN
      FOR dmdl_row IN EXECUTE ${literal(String(rows))} LOOP
        BEGIN
          PERFORM ${convert(sql`dmdl_row.value`, term.type, term.wanted) as Sql};
        EXCEPTION WHEN data_exception THEN
          dmdl_failures := dmdl_failures + 1;
          ${when(table.staged, sql`dmdl_first := coalesce(dmdl_first, dmdl_row.${ORIGIN});`)}
          IF dmdl_failures <= ${SAMPLE_SIZE} THEN dmdl_keys := dmdl_keys || left(dmdl_row.key, 100); END IF;
        END;
      END LOOP;
      PERFORM set_config('dmdl.failures', json_build_array(dmdl_failures, dmdl_keys, dmdl_first)::text, true);
    END`;
  const find = join(
    [sql`DO ${literal(String(block))};`, sql`SELECT current_setting('dmdl.failures')::json AS found`],
    "\n",
  );
  const { found } = yield* queryRow<{ found: [number, string[], string | null] }>(find, table.profile);
  const { help, looksRight } = adviceFor(term.wanted);
  return refusalFor({
    place: term.place,
    message: `In ${counted(found[0], "row")} of ${table.label}, ${term.label} is not ${NEEDS[term.wanted]}${found[2] ? `, first at ${found[2]}` : ""}`,
    help: typeAdvice(table, help),
    keys: found[1],
    said: failure.message,
    query: sql`
      SELECT * FROM (
        ${rows}
      ) r WHERE value::text !~ ${looksRight}`,
  });
}

/** The way out, and a pattern for the text of values that surely convert. */
function adviceFor(wanted: Wanted): { help: string; looksRight: Sql } {
  switch (wanted) {
    case "number":
      return {
        help: "Correct the rows, or convert them in the expression, such as with nullif(value, '').",
        looksRight: sql`'^\s*[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?\s*$'`,
      };
    case "boolean":
      return {
        help: "It takes true, yes, on and 1, or false, no, off and 0. Correct the rows, or write a condition, such as value = 'J'.",
        looksRight: sql`'(?i)^\s*(t|true|y|yes|on|1|f|false|n|no|off|0)\s*$'`,
      };
    case "date":
      return {
        help: "Text must be an ISO 8601 date, and a time must be midnight in UTC. To drop the time, write value::date. To keep it, make the attribute a START_TIMESTAMP.",
        looksRight: sql`'^\s*\d{4}-(0[1-9]|1[0-2])-(0[1-9]|1\d|2[0-8])([ T]00:00(:00)?(Z|\+00)?)?\s*$'`,
      };
    default:
      return {
        help: "Text must be an ISO 8601 date. Correct the rows, or read them with to_timestamp(value, 'DD/MM/YYYY').",
        looksRight: sql`'^\s*\d{4}-(0[1-9]|1[0-2])-(0[1-9]|1\d|2[0-8])([ T]([01]\d|2[0-3])(:[0-5]\d){1,2}(\.\d+)?(Z|[-+][\d:]+)?)?\s*$'`,
      };
  }
}
