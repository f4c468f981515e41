// Another database's rows land in a table that never outlives the load's transaction.
import { join, nothing, type Sql, sql } from "../../sql/fragment.ts";
import { identifier } from "../../sql/quote.ts";
import type { EntityLoad, Run } from "../context.ts";
import type { TablePlan } from "../feeds.ts";
import { query, type Steps } from "../steps.ts";
import type { TypedTerm } from "./describe.ts";
import type { Source } from "./open.ts";

/** It is not a temporary table, because those cannot be read in parallel. */
export function landingTable({ schemas }: Run, { dataKey }: TablePlan): Sql {
  return identifier(schemas.stage, `dmdl$landed_${dataKey}`);
}

export function* land({ run }: EntityLoad, source: Source, terms: readonly TypedTerm[]): Steps<Source> {
  const table = landingTable(run, source.plan);
  const definitions = terms.map((term) => sql`${identifier(term.name)} ${landingType(term)}`);
  yield* query(sql`CREATE UNLOGGED TABLE ${table} (${join([sql`key text`, ...definitions])})`);
  const rows = sql`
    SELECT ${join([sql`key`, ...terms.map(inLandingType)])} FROM (
      ${source.rows}
    ) r`;
  const from = sql`COPY (${rows}) TO STDOUT (FORMAT binary)`;
  yield { kind: "copy", profile: source.plan.profile as string, from, into: table };
  const rowsWith = (column: Sql) => sql`SELECT ${join([sql`*`, column])} FROM ${table}`;
  return { ...source, rows: rowsWith(nothing), rowsWith };
}

export function* dropLanded({ run, sources }: EntityLoad): Steps {
  const tables = sources.filter(({ profile }) => profile !== undefined).map((plan) => landingTable(run, plan));
  if (tables.length > 0) yield* query(sql`DROP TABLE ${join(tables)}`);
}

function landingType({ wanted, type }: TypedTerm): Sql {
  if (wanted === "condition") return sql`boolean`;
  if (wanted === "text") return sql`text`;
  return wanted === "time" || (wanted === "mark" && (type === "time" || type === "text"))
    ? sql`timestamp`
    : sql`numeric`;
}

/** The binary format needs exact types, and only a watermark still has its own. A float keeps its digits as text. */
function inLandingType(term: TypedTerm): Sql {
  const column = identifier(term.name);
  if (term.wanted !== "mark") return column;
  return sql`${term.type === "float" ? sql`${column}::text` : column}::${landingType(term)}`;
}
