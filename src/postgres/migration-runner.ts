// node-pg-migrate's runner, inside our transaction and under our lock.
import { runner } from "node-pg-migrate";
import type { ClientBase } from "pg";
import type { Migration } from "../migrations/chain/migration.ts";
import { type Sql, sql } from "../sql/fragment.ts";
import { script } from "../sql/script.ts";
import { metadataObject } from "../warehouse/relations.ts";
import type { Target } from "./database.ts";

/** Runs those of the chain that the warehouse has not recorded, each by calling `apply`. */
export async function runPending(
  target: Target,
  chain: readonly Migration[],
  folder: string,
  apply: (migration: Migration) => Promise<void>,
): Promise<void> {
  await target.database.query(alignLedger(target));
  const client = {
    // The transaction is ours to end, since it also holds the lock, the approval and the grants.
    query: async (text: string) =>
      ["BEGIN", "COMMIT", "ROLLBACK"].includes(text) ? { rows: [] } : target.database.query(script(text)),
  };
  // The files were read and checked already, and must not be read a second time.
  const loader = async () =>
    chain.map((migration) => ({ id: `${migration.name}.sql`, filePaths: [], actions: { up: () => apply(migration) } }));
  await runner({
    dbClient: client as unknown as ClientBase,
    dir: folder,
    direction: "up",
    migrationsSchema: target.schemas.metadata,
    migrationsTable: "pgmigrations",
    migrationLoaderStrategies: [{ extensions: [".sql"], loader }],
    // It would go by `run_on`, which runners in other time zones may have written.
    checkOrder: false,
    singleTransaction: true,
    noLock: true,
    log: () => {},
  });
}

/** The stock command keeps its ledger elsewhere by default, so ours follows what the migrations recorded themselves. */
export function alignLedger({ schemas }: Target): Sql {
  const [ledger, migrations] = [metadataObject(schemas, "pgmigrations"), metadataObject(schemas, "migrations")];
  return sql`
    DELETE FROM ${ledger} WHERE name NOT IN (SELECT name FROM ${migrations});
    INSERT INTO ${ledger} (name, run_on)
    SELECT name, applied_at FROM ${migrations} WHERE name NOT IN (SELECT name FROM ${ledger}) ORDER BY number`;
}
