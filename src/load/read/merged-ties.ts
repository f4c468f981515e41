// Where the rows of two instances that were merged share an instant, the survivor's counts.

import { join, nothing, type Sql, sql } from "../../sql/fragment.ts";
import { identifier, literal } from "../../sql/quote.ts";
import { forResolving } from "../cluster/sources.ts";
import { isNothing } from "../columns.ts";
import { keepsAliases, knownEntity, type Run } from "../plan/plan.ts";
import { aliasesOf, mergedIdentifiers } from "../record/aliases.ts";
import { query, type Work } from "../requests.ts";
import { behindWatermark } from "./open.ts";
import { namingTerms, type Source } from "./source.ts";

/** The `name` by which a row refers to an instance of an entity, that `owner`, and what else tied rows are `sharing`. */
export interface Naming {
  readonly entity: string;
  readonly name: Sql;
  readonly owner: Sql;
  readonly sharing?: Sql;
}

/** A condition on a row, which is empty if nothing was merged. `select` gives all rows' `eff` and further columns. */
export function unlessTiedWithSurvivor(run: Run, naming: Naming, eff: Sql, select: (columns: Sql) => Sql): Sql {
  const { entity, name, owner, sharing = sql`NULL` } = naming;
  const { state, mergedCopy } = knownEntity(run, entity);
  if (!state.mergedAt) return nothing;
  const shared = sql`coalesce(${sharing}, '')`;
  // A name's merges, the last first, sort as it ranks: one that was never merged comes before all others.
  const losers = sql`
    WITH merged AS MATERIALIZED (${mergedCopy ? sql`TABLE ${mergedCopy}` : mergedIdentifiers(run, entity)})
    SELECT name, eff, shared FROM (
      SELECT name, eff, shared, merges, min(coalesce(merges, '{}')) OVER (PARTITION BY s.owner, eff, shared) AS best FROM (
        ${select(sql`${name} AS name, ${owner} AS owner, ${shared} AS shared`)}
      ) s LEFT JOIN merged ON identifier = name WHERE s.owner IN (SELECT owner FROM merged)
    ) s WHERE merges > best`;
  return sql`((${name}, ${eff}, ${shared}) IN (${losers})) IS NOT TRUE`;
}

/** A watermark may hide the row that wins. So when a merged name is read, all rows of its instance are looked at. */
export function* findRivals(run: Run, given: Source): Work<Source> {
  const { table, window } = given;
  let source = given;
  if (isNothing(window) || table.staged) return source;
  const targets = table.links.filter(({ mode }) => mode === "rows").map(({ layout }) => layout);
  const conditions: Sql[] = [];
  for (const { target: entity, slot } of [{ target: table.entity, slot: "key" }, ...targets]) {
    if (!knownEntity(run, entity).state.mergedAt) continue;
    source = yield* forResolving(source);
    const { rows } = yield* query<{ name: string }>(sql`
      SELECT identifier AS name FROM ${aliasesOf(run, entity)} a WHERE owner IN (
        SELECT owner FROM (${mergedIdentifiers(run, entity)}) m
        WHERE identifier IN (SELECT ${identifier(slot)} FROM (${source.rows}) r))`);
    if (rows.length > 0) conditions.push(sql`${identifier(slot)} IN (${join(rows.map(({ name }) => literal(name)))})`);
  }
  if (conditions.length === 0) return source;
  const terms = namingTerms(source);
  const rivals = yield* behindWatermark(run, source, "rivals", terms, join(conditions, " OR "));
  const columns = join([sql`key`, ...terms.map(({ name }) => identifier(name))]);
  const parts = [source.rows, rivals].map((rows) => sql`SELECT ${columns} FROM (${rows}) r`);
  // Only the rows that are read have their aliases listed.
  const resolves = keepsAliases(run, table.entity) ? "by join" : source.resolves;
  return { ...source, resolves, withRivals: join(parts, "\nUNION ALL\n") };
}
