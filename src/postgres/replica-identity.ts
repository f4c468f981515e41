// PostgreSQL refuses to update or delete in a published table that has no replica identity. Format 2 gives each of
// our tables one. In format 1 they get it here, once a publication covers them.
import { tablesWithoutReplicaIdentity } from "../migrations/runtime/formats.ts";
import { join, type Sql, sql } from "../sql/fragment.ts";
import { script } from "../sql/script.ts";
import type { Target } from "./database.ts";
import { withShortLocks } from "./migration-locks.ts";
import { takeTurn } from "./queue.ts";
import { transaction } from "./transaction.ts";

/** In a transaction of its own, so that readers do not wait for the work that follows. The warehouse must be installed. */
export async function ensureReplicaIdentities(target: Target): Promise<void> {
  if ((await alterations(target)).length === 0) return;
  await transaction(target.database, {}, async () => {
    await takeTurn(target);
    await withShortLocks(target, [], () => setReplicaIdentities(target));
  });
}

/** Within the caller's transaction. */
export async function setReplicaIdentities(target: Target): Promise<void> {
  const statements = await alterations(target);
  if (statements.length > 0) await target.database.query(join(statements, "\n"));
}

async function alterations({ database, schemas }: Target): Promise<Sql[]> {
  const publishing = await database.query(sql`SELECT FROM pg_catalog.pg_publication WHERE pubupdate OR pubdelete`);
  if (publishing.rowCount === 0) return [];
  const { rows } = await database.query<{ name: string }>(sql`
    WITH ours AS MATERIALIZED (
      ${tablesWithoutReplicaIdentity(schemas)}
    )
    SELECT format('%s.%I', relnamespace::regnamespace, relname) AS name FROM ours JOIN pg_catalog.pg_class ON oid = unidentified
    WHERE oid IN (
      SELECT relid FROM pg_catalog.pg_publication, pg_get_publication_tables(pubname::text) WHERE pubupdate OR pubdelete
    )`);
  return rows.map(({ name }) => sql`ALTER TABLE ${script(name)} REPLICA IDENTITY FULL;`);
}
