// Learns a table's types without reading a row. Planning its expressions also locks all that they are known to read.
import { bareColumn } from "../../sql/expression.ts";
import { join, type Sql, sql, when } from "../../sql/fragment.ts";
import { identifier, literal } from "../../sql/quote.ts";
import type { EntityPlan, TablePlan } from "../plan/plan.ts";
import { allows } from "../plan/shortcuts.ts";
import { query, queryRow, StatementFailure, type Work } from "../requests.ts";
import { refusalForProblems } from "./diagnose.ts";
import { withEnds } from "./ends.ts";
import { stageFiles } from "./files.ts";
import { formerKeyTerms } from "./former-keys.ts";
import { probeTable } from "./probe.ts";
import { backToStart } from "./snapshot.ts";
import type { Described } from "./source.ts";
import { keepsPadding } from "./spellings.ts";
import {
  blank,
  describeTerms,
  keyOf,
  keyTerms,
  rowTerms,
  selectFrom,
  type Term,
  type TypedTerm,
  typeTerms,
} from "./terms.ts";
import { lookbackProblem } from "./watermark.ts";

export function* describeTable(plan: EntityPlan, mapped: TablePlan): Work<Described> {
  const table = yield* stageFiles(plan, mapped);
  const { key } = table.defined;
  const wanted = (yield* keepsPadding(plan, table)) ? "padded key" : "key";
  const parts = keyTerms(table, key, "part", wanted);
  const others = [...rowTerms(table, plan.run.options.batch), ...(yield* formerKeyTerms(plan, table, wanted))];
  const terms = [...parts, ...others];
  const typed = yield* withTypes(plan, table, table.staged?.isBlank ? terms.map(blank) : terms);
  const keys = typed.filter(({ wanted, spelling }) => wanted.endsWith("key") && spelling === "text");
  const found = yield* queryRow<{ isUnique: boolean; isCaseless: boolean[] }>(
    sql`
      SELECT ${allows(plan.run, "unique-key") && !table.staged ? hasUniqueKey(table) : sql`false`} AS "isUnique",
        ARRAY[${join(keys.map((term) => ignoresCase(table, term)))}]::boolean[] AS "isCaseless"`,
    table.profile,
  );
  const spelled = typed.map((term): TypedTerm => {
    if (found.isCaseless[keys.indexOf(term)]) return { ...term, spelling: "caseless" };
    return term.wanted === "padded key" && term.spelling === "decimal" ? { ...term, spelling: "padded" } : term;
  });
  const keyParts = spelled.slice(0, parts.length);
  return {
    table,
    key: keyOf(key.kind, keyParts),
    keyParts,
    terms: withEnds(plan.run, table, spelled.slice(parts.length)),
    isKeyUnique: found.isUnique,
  };
}

function* withTypes({ run }: EntityPlan, table: TablePlan, terms: readonly Term[]): Work<TypedTerm[]> {
  let failure: unknown;
  try {
    const typed = typeTerms(terms, yield* query(describeTerms(table, terms), table.profile));
    if (typed && (yield* lookbackProblem(table, typed)).length === 0) return typed;
  } catch (error) {
    if (!(error instanceof StatementFailure && error.isRepeatable)) throw error;
    failure = error;
    yield* backToStart(table.profile);
  }
  throw refusalForProblems(run.options, yield* probeTable(table, terms)) ?? failure;
}

/** Tables that inherit from this one would escape its index. */
function hasUniqueKey({ defined: { key, name } }: TablePlan): Sql {
  // The first identifier is the key only where it is not NULL.
  const isFirstOnly = key.kind === "identifiers";
  const columns = key.parts.slice(0, isFirstOnly ? 1 : undefined).flatMap((part) => bareColumn(part) ?? []);
  if (columns.length === 0) return sql`false`;
  return sql`
    EXISTS (
      SELECT FROM pg_catalog.pg_index i JOIN pg_catalog.pg_class c ON c.oid = i.indrelid
      WHERE c.oid = ${literal(String(identifier(...name)))}::regclass
        AND (c.relkind = 'p' OR NOT c.relhassubclass)
        AND i.indisunique AND i.indisvalid AND i.indpred IS NULL
        AND i.indkey::smallint[] <@ ARRAY(
          SELECT attnum FROM pg_catalog.pg_attribute
          WHERE attrelid = c.oid AND attname IN (${join(columns.map(literal))}) ${when(isFirstOnly, sql`AND attnotnull`)})
    )`;
}

/** The subquery gives no value, but lends its collation to the comparison. */
function ignoresCase(table: TablePlan, { value, type, typeId }: TypedTerm): Sql {
  if (type !== "text") return sql`(SELECT typname = 'citext' FROM pg_catalog.pg_type WHERE oid = ${typeId})`;
  return sql`
    (SELECT CASE WHEN pg_collation_for(a) IS NOT NULL THEN a = 'A' END
     FROM (SELECT coalesce((${selectFrom(table, [sql`${value}::text`])} LIMIT 0), 'a') AS a OFFSET 0) a)`;
}
