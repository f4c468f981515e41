// The rows of another database, or of files, land in a table that never outlives the load's transaction.
import { join, type Sql, sql } from "../../sql/fragment.ts";
import { identifier } from "../../sql/quote.ts";
import type { EntityPlan, Run, TablePlan } from "../plan/plan.ts";
import { query, type Work } from "../requests.ts";
import type { TypedTerm } from "./terms.ts";
import { isTime } from "./watermark.ts";

/** Beside the rows that the run reads, a table may land the identifiers of all its rows, and merged instances' rows. */
const CARGOES = ["rows", "identifiers", "rivals"] as const;

/** It is not a temporary table, because those cannot be read in parallel. */
export function landingTable({ schemas }: Run, { dataKey }: TablePlan, cargo: (typeof CARGOES)[number]): Sql {
  return identifier(schemas.stage, `dmdl$landed_${cargo}_${dataKey}`);
}

/** Copies `key` and the terms' columns of some rows, and gives the table that now holds them. */
export function* land(
  run: Run,
  table: TablePlan,
  cargo: (typeof CARGOES)[number],
  { rows, terms }: { readonly rows: Sql; readonly terms: readonly TypedTerm[] },
): Work<Sql> {
  const into = landingTable(run, table, cargo);
  const definitions = terms.map((term) => sql`${identifier(term.name)} ${landingType(term)}`);
  yield* query(sql`
    DROP TABLE IF EXISTS ${into};
    CREATE UNLOGGED TABLE ${into} (${join([sql`key text`, ...definitions])})`);
  const from = sql`
    COPY (SELECT ${join([sql`key`, ...terms.map(inLandingType)])} FROM (
      ${rows}
    ) r) TO STDOUT (FORMAT binary)`;
  yield { kind: "copy", profile: table.profile as string, from, into };
  return into;
}

export function* dropLanded({ run, mapped }: EntityPlan): Work {
  const remote = mapped.filter(({ profile, defined }) => profile !== undefined || defined.files);
  const tables = remote.flatMap((table) => CARGOES.map((cargo) => landingTable(run, table, cargo)));
  if (tables.length > 0) yield* query(sql`DROP TABLE IF EXISTS ${join(tables)}`);
}

function landingType(term: TypedTerm): Sql {
  switch (term.wanted) {
    case "condition":
      return sql`boolean`;
    case "key":
    case "padded key":
    case "text":
    case "boolean":
      return sql`text`;
    case "time":
    case "date":
      return sql`timestamp`;
    case "mark":
      return isTime(term) ? sql`timestamp` : sql`numeric`;
    case "number":
    case "rank":
      return sql`numeric`;
  }
}

/** The binary format needs exact types, and only a watermark still has its own. A float keeps its digits as text. */
function inLandingType(term: TypedTerm): Sql {
  const column = identifier(term.name);
  if (term.wanted !== "mark") return column;
  return sql`${term.type === "float" ? sql`${column}::text` : column}::${landingType(term)}`;
}
