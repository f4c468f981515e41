// A run's entry in the run log.
import { onlyRow } from "../load/requests.ts";
import { sql } from "../sql/fragment.ts";
import { literal } from "../sql/quote.ts";
import { metadataObject } from "../warehouse/relations.ts";
import type { Target } from "./database.ts";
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
): Promise<void> {
  const rowChanges = sql`(SELECT count(*) FROM ${metadataObject(schemas, "row_changes")})`;
  await database.query(sql`
    UPDATE ${metadataObject(schemas, "runs")}
    SET status = 'succeeded', finished_at = ${UTC_NOW}, loaded_at = ${literal(summary.loadTime)}, migration = ${literal(migration)},
      summary = ${literal(JSON.stringify(summary))}::jsonb || jsonb_build_object('rowChanges', ${rowChanges})
    WHERE run = ${literal(summary.run)} AND status = 'started'`);
}

export async function logFailure({ database, schemas }: Target, run: string, error: string): Promise<void> {
  await database.query(sql`
    UPDATE ${metadataObject(schemas, "runs")} SET status = 'failed', finished_at = ${UTC_NOW}, error = ${literal(error)}
    WHERE run = ${literal(run)} AND status = 'started'`);
}
