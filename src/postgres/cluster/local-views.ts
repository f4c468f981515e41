// Citus copies views and functions to its workers, which seldom need them. Some it cannot copy.

import { attempt, StatementFailure } from "../../load/requests.ts";
import { join, type Sql, sql } from "../../sql/fragment.ts";
import { identifier, literal } from "../../sql/quote.ts";
import { script } from "../../sql/script.ts";
import { type Database, ServerError, type Target } from "../database.ts";
import { perform } from "../perform.ts";

/** The workers keep whatever they have of the views that the statements make. */
export async function onCoordinatorOnly(database: Database, statements: Sql): Promise<void> {
  await database.query(sql`SET LOCAL citus.enable_ddl_propagation = off`);
  await database.query(statements);
  await database.query(sql`SET LOCAL citus.enable_ddl_propagation = DEFAULT`);
}

/**
 * Citus refuses to copy a view that reads a table of the coordinator's. And once a view calls an as-of function, Citus takes
 * that function and the view whose rows it returns for a circle. A worker's copy may then lack a column.
 */
const CANNOT_COPY = /not in Citus' metadata|circular dependencies/;

/** For a statement on views and functions. */
export async function onWorkersIfPossible(target: Target, statement: Sql): Promise<void> {
  const outcome = await perform(target, attempt(statement, undefined, true));
  if (!(outcome instanceof StatementFailure)) return;
  const isWorkers =
    outcome.cause instanceof ServerError && outcome.cause.fields.where?.startsWith("while executing command on");
  if (!isWorkers && !CANNOT_COPY.test(outcome.message)) throw outcome.cause;
  await onCoordinatorOnly(target.database, statement);
}

/**
 * Citus distributes no table behind such a circle. So for a while the views that close one read nothing, which keeps their
 * grants and whatever is built on them.
 */
export async function withoutViewsOfFunctions<T>({ database, schemas }: Target, work: () => Promise<T>): Promise<T> {
  const { rows } = await database.query<{ name: string; columns: string; definition: string }>(sql`
    SELECT name, ${identifier(schemas.metadata)}.definition_of(name) AS definition,
      (SELECT string_agg(concat('NULL::', format_type(atttypid, atttypmod), ' COLLATE ' || nullif(attcollation, 0)::regcollation,
          ' AS ', quote_ident(attname)), ', ' ORDER BY attnum)
       FROM pg_catalog.pg_attribute WHERE attrelid = c.oid AND attnum > 0) AS columns
    FROM pg_catalog.pg_class c, format('%s.%I', relnamespace::regnamespace, relname) name
    WHERE relkind = 'v' AND pg_has_role(relowner, 'USAGE') AND c.oid IN (
      SELECT ev_class FROM pg_catalog.pg_rewrite r
      JOIN pg_catalog.pg_depend d ON (d.classid, d.objid) = (r.tableoid, r.oid)
      JOIN pg_catalog.pg_proc p ON (d.refclassid, d.refobjid) = (p.tableoid, p.oid)
      WHERE proretset AND pronamespace = to_regnamespace(${literal(String(identifier(schemas.target)))}))`);
  const stubs = rows.map(
    ({ name, columns }) => sql`CREATE OR REPLACE VIEW ${script(name)} AS SELECT ${script(columns)};`,
  );
  await onCoordinatorOnly(database, join(stubs, "\n"));
  const result = await work();
  for (const { definition } of rows) await onCoordinatorOnly(database, script(definition));
  return result;
}

/** A worker's outdated copy of a view keeps the columns that it reads from being dropped, so this sends them anew. */
export function resendJoinsOf(target: Target, table: Sql): Promise<void> {
  return withoutViewsOfFunctions(target, async () => {
    const { rows } = await target.database.query<{ definition: string }>(sql`
      SELECT definition FROM pg_catalog.pg_class c,
        ${identifier(target.schemas.metadata)}.definition_of(format('%s.%I', relnamespace::regnamespace, relname)) definition
      WHERE relnamespace = to_regnamespace(${literal(String(identifier(target.schemas.target)))}) AND definition ~ ' JOIN '
        AND c.oid IN (
          SELECT ev_class FROM pg_catalog.pg_rewrite r JOIN pg_catalog.pg_depend d ON (d.classid, d.objid) = (r.tableoid, r.oid)
          WHERE refobjid = ${literal(String(table))}::regclass)`);
    for (const { definition } of rows) await onWorkersIfPossible(target, script(definition));
  });
}
