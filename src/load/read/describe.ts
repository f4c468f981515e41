import { join, type Sql, sql } from "../../sql/fragment.ts";
import type { EntityPlan, TablePlan } from "../plan/plan.ts";
import { onlyRow, StatementFailure, type Work } from "../requests.ts";
import { independentQuery } from "../together.ts";
import { refusalForProblems } from "./diagnose.ts";
import { withEnds } from "./ends.ts";
import { stageFiles } from "./files.ts";
import { formerKeyTerms } from "./former-keys.ts";
import { probeTable } from "./probe.ts";
import { backToStart } from "./snapshot.ts";
import type { Typed } from "./source.ts";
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

export function* describeTable(plan: EntityPlan, mapped: TablePlan): Work<Typed> {
  const table = yield* stageFiles(plan, mapped);
  const { key } = table.defined;
  const wanted = (yield* keepsPadding(plan, table)) ? "padded key" : "key";
  const parts = keyTerms(table, key, "part", wanted);
  const others = [...rowTerms(table, plan.run.options.batch), ...(yield* formerKeyTerms(plan, table, wanted))];
  const terms = [...parts, ...others];
  const typed = yield* withTypes(table, table.staged?.isBlank ? terms.map(blank) : terms);
  const keys = typed.filter(({ wanted, spelling }) => wanted.endsWith("key") && spelling === "text");
  const asking = sql`SELECT ARRAY[${join(keys.map((term) => ignoresCase(table, term)))}] AS answers`;
  const isCaseless =
    keys.length > 0 ? onlyRow(yield* independentQuery<{ answers: boolean[] }>(asking, table.profile)).answers : [];
  const spelled = typed.map((term): TypedTerm => {
    if (isCaseless[keys.indexOf(term)]) return { ...term, spelling: "caseless" };
    return term.wanted === "padded key" && term.spelling === "decimal" ? { ...term, spelling: "padded" } : term;
  });
  const keyParts = spelled.slice(0, parts.length);
  return {
    table,
    key: keyOf(key.kind, keyParts),
    keyParts,
    terms: withEnds(plan.run, table, spelled.slice(parts.length)),
  };
}

function* withTypes(table: TablePlan, terms: readonly Term[]): Work<TypedTerm[]> {
  let failure: unknown;
  try {
    const typed = typeTerms(terms, yield* independentQuery(describeTerms(table, terms), table.profile));
    if (typed && (yield* lookbackProblem(table, typed)).length === 0) return typed;
  } catch (error) {
    if (!(error instanceof StatementFailure && error.isRepeatable)) throw error;
    failure = error;
    yield* backToStart(table.profile);
  }
  throw refusalForProblems(yield* probeTable(table, terms)) ?? failure;
}

/** The subquery gives no value, but lends its collation to the comparison. */
function ignoresCase(table: TablePlan, { value, type, typeId }: TypedTerm): Sql {
  if (type !== "text") return sql`(SELECT typname = 'citext' FROM pg_catalog.pg_type WHERE oid = ${typeId})`;
  return sql`
    (SELECT CASE WHEN pg_collation_for(a) IS NOT NULL THEN a = 'A' END
     FROM (SELECT coalesce((${selectFrom(table, [sql`${value}::text`])} LIMIT 0), 'a') AS a OFFSET 0) a)`;
}
