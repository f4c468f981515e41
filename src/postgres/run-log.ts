// A run's entry in the run log.

import type { Bookmarks } from "../load/plan/state.ts";
import { onlyRow } from "../load/requests.ts";
import type { LoadResult } from "../load/run.ts";
import type { ExportSummary, Unloaded } from "../load/summary.ts";
import { type Sql, sql, when } from "../sql/fragment.ts";
import { literal } from "../sql/quote.ts";
import { metadataObject, type Schemas } from "../warehouse/relations.ts";
import type { Target } from "./database.ts";
import { isInstalled } from "./deployed.ts";
import { UTC_NOW } from "./load-time.ts";

/** Gives the run's number. */
export async function startRun({ database, schemas }: Target, migration: string): Promise<string> {
  const answer = await database.query<{ run: string }>(sql`
    INSERT INTO ${metadataObject(schemas, "runs")} (status, started_at, migration)
    VALUES ('started', ${UTC_NOW}, ${literal(migration)}) RETURNING run`);
  return onlyRow(answer).run;
}

/** It notes how often migrations had changed stored rows before it, which places it among them whatever the clock did. */
export async function logSuccess(
  { database, schemas }: Target,
  migration: string,
  summary: { readonly run: string; readonly loadTime: string },
  /** What a load leaves for the next. `project` is a digest of the files that it was made from. */
  handover?: Pick<LoadResult, "bookmarks" | "entityKeys"> & { readonly project?: string },
  /** Why a part was left out. */
  error?: string,
): Promise<void> {
  const left = sql`, 'deployedAt', ${deployedAt(schemas)}`;
  await database.query(sql`
    UPDATE ${metadataObject(schemas, "runs")}
    SET status = 'succeeded', finished_at = ${UTC_NOW}, loaded_at = ${literal(summary.loadTime)}, migration = ${literal(migration)},
      error = ${literal(error ?? null)}, summary = ${literal(JSON.stringify({ ...summary, ...handover }))}::jsonb || jsonb_build_object('rowChanges', ${rowChanges(schemas)}${when(handover, left)})
    WHERE run = ${literal(summary.run)} AND status = 'started'`);
}

/** Adds to the entry of a run that has been committed. */
export async function logExports(
  { database, schemas }: Target,
  run: string,
  exports: readonly ExportSummary[],
  error?: string,
): Promise<void> {
  await database.query(sql`
    UPDATE ${metadataObject(schemas, "runs")}
    SET summary = summary || ${literal(JSON.stringify({ exports }))}::jsonb,
      error = nullif(concat_ws(${literal("\n")}, error, ${literal(error ?? null)}), '')
    WHERE run = ${literal(run)}`);
}

/** A `FROM` and `WHERE` of the last run, if it was a load and no deploy or rollback has followed it. */
function lastLoad(schemas: Schemas): Sql {
  return sql`
    (SELECT summary FROM ${metadataObject(schemas, "runs")} WHERE status = 'succeeded' ORDER BY loaded_at DESC LIMIT 1) last_run
    WHERE summary ->> 'deployedAt' = ${deployedAt(schemas)}`;
}

export async function readBookmarks({ database, schemas }: Target): Promise<Bookmarks | undefined> {
  const { rows } = await database.query<{ bookmarks: Bookmarks }>(sql`
    SELECT summary -> 'bookmarks' AS bookmarks
    FROM ${lastLoad(schemas)} AND (summary -> 'rowChanges')::bigint = ${rowChanges(schemas)}`);
  return rows[0]?.bookmarks;
}

/** The hash of the last migration, if the last load found that it has the definition of the files with this digest. */
export async function migrationLoadedFrom(target: Target, project: string): Promise<string | undefined> {
  if (!(await isInstalled(target))) return undefined;
  const { rows } = await target.database.query<{ hash: string }>(sql`
    SELECT (SELECT hash FROM ${metadataObject(target.schemas, "migrations")} ORDER BY number DESC LIMIT 1) AS hash
    FROM ${lastLoad(target.schemas)} AND summary ->> 'project' = ${literal(project)}`);
  return rows[0]?.hash;
}

function rowChanges(schemas: Schemas): Sql {
  return sql`(SELECT count(*) FROM ${metadataObject(schemas, "row_changes")})`;
}

function deployedAt(schemas: Schemas): Sql {
  return sql`(SELECT name || ' ' || applied_at FROM ${metadataObject(schemas, "migrations")} ORDER BY number DESC LIMIT 1)`;
}

export async function logFailure(
  { database, schemas }: Target,
  run: string,
  error: string,
  unloaded: readonly Unloaded[],
): Promise<void> {
  await database.query(sql`
    UPDATE ${metadataObject(schemas, "runs")} SET status = 'failed', finished_at = ${UTC_NOW}, error = ${literal(error)},
      summary = ${literal(JSON.stringify({ unloaded }))}
    WHERE run = ${literal(run)} AND status = 'started'`);
}
