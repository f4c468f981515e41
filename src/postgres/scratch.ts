import { randomBytes } from "node:crypto";
import { join, sql } from "../sql/fragment.ts";
import { identifier, literal } from "../sql/quote.ts";
import type { Database, Target } from "./database.ts";

const ABANDONED_AFTER_SECONDS = 6 * 60 * 60;

/**
 * Gives `use` a prefix for schema names, and afterwards drops every schema that starts with it. Those that a killed
 * run left behind are dropped first.
 */
export async function withScratchSchemas<T>(database: Database, use: (prefix: string) => Promise<T>): Promise<T> {
  await sweep(database);
  const { rows } = await database.query<{ owner: string }>(sql`
    SELECT pg_backend_pid() || '_' || extract(epoch FROM now())::bigint AS owner`);
  const prefix = `dmdl_scratch_${rows[0]?.owner}_${randomBytes(4).toString("hex")}_`;
  try {
    return await use(prefix);
  } finally {
    // If the session is gone, the next run sweeps them, and the first error is the one to report.
    await dropSchemas(database, prefix).catch(() => {});
  }
}

/** For a scratch warehouse that is still empty. Its rows then cost less to write, and never reach a replica. */
export async function skipWriteAheadLog({ database, schemas }: Target): Promise<void> {
  const { rows } = await database.query<{ name: string }>(
    sql`SELECT tablename AS name FROM pg_catalog.pg_tables WHERE schemaname = ${literal(schemas.stage)}`,
  );
  const altered = rows.map(({ name }) => sql`ALTER TABLE ${identifier(schemas.stage, name)} SET UNLOGGED;`);
  await database.query(join(altered, "\n"));
}

/** A schema's name says which backend made it, and when. Behind a pooler that backend lives on, so age counts too. */
async function sweep(database: Database): Promise<void> {
  const { rows } = await database.query<{ prefix: string }>(sql`
    SELECT DISTINCT part[1] AS prefix
    FROM pg_namespace, regexp_match(nspname, '^(dmdl_scratch_(\d+)_(\d+)_[0-9a-f]{8}_)') AS part
    WHERE part IS NOT NULL
      AND pg_get_userbyid(nspowner) = current_user
      AND (part[2] NOT IN (SELECT pid::text FROM pg_stat_activity)
        OR part[3]::numeric < extract(epoch FROM now()) - ${ABANDONED_AFTER_SECONDS})`);
  for (const { prefix } of rows) await dropSchemas(database, prefix);
}

async function dropSchemas(database: Database, prefix: string): Promise<void> {
  const { rows } = await database.query<{ name: string }>(sql`
    SELECT nspname AS name FROM pg_namespace WHERE starts_with(nspname, ${literal(prefix)}) ORDER BY oid DESC`);
  for (const { name } of rows) await database.query(sql`DROP SCHEMA IF EXISTS ${identifier(name)} CASCADE`);
}
