import { Refusal } from "../diagnostics/refusal.ts";
import type { MendSummary } from "../load/summary.ts";
import { DOWN_MARKER, halves, type Migration, type MigrationRef, numberOf } from "../migrations/chain/migration.ts";
import { standingOf } from "../migrations/chain/standing.ts";
import { installSql } from "../migrations/runtime/formats.ts";
import type { Deployment } from "../report/migrations.ts";
import { sql } from "../sql/fragment.ts";
import { identifier, literal } from "../sql/quote.ts";
import { metadataObject } from "../warehouse/relations.ts";
import { distribute, isOnCluster, prepareForCluster } from "./cluster/distribute.ts";
import { ServerError, type Target } from "./database.ts";
import { isInstalled, readApplied, readDeployed } from "./deployed.ts";
import { readDrift } from "./drift.ts";
import { settleMends } from "./mend.ts";
import { withShortLocks } from "./migration-locks.ts";
import { alignLedger, runPending } from "./migration-runner.ts";
import { ALREADY_EXISTS, NOT_OURS, runScript } from "./migration-script.ts";
import { takeTurn, waitFor } from "./queue.ts";
import { grantReaders } from "./readers.ts";
import { transaction } from "./transaction.ts";

export interface RolledBack extends MigrationRef {
  /** The tables that now hold the rows of the attributes and relationships that it had added. */
  readonly archives: readonly string[];
  /** The run that took back its repairs and restatements. */
  readonly mended?: MendSummary;
}

/** Whether there was anything to do. */
export function install(target: Target): Promise<boolean> {
  return transaction(target.database, {}, () => installOnce(target));
}

/** Applies what is pending in one transaction. `approve` runs under the lock, before any migration, and may refuse. */
export function applyMigrations(
  target: Target,
  chain: readonly Migration[],
  folder: string,
  approve: (pending: readonly Migration[]) => Promise<unknown>,
): Promise<Omit<Deployment, "written">> {
  return transaction(target.database, {}, async () => {
    await prepareForCluster(target);
    await installOnce(target);
    await takeTurn(target);
    const { pending, foreign } = standingOf(chain, await readApplied(target));
    if (pending.length === 0 && foreign.length > 0) return { applied: [], overtakenBy: foreign.at(-1), drift: [] };
    if (foreign.length > 0) throw diverged(foreign, pending);
    await approve(pending);
    const drift = await withShortLocks(
      target,
      pending.map(({ text }) => text),
      async () => {
        // First, because readers are kept waiting from the first statement of a migration until the commit.
        const drift = await readDrift(target);
        if (pending.length > 0)
          await runPending(target, chain, folder, (migration) => runScript(target, migration, "up", chain));
        if (target.distributes || (await isOnCluster(target)))
          await distribute(target, (await readDeployed(target))?.blueprint);
        await grantReaders(target);
        return drift;
      },
    );
    await keepDownSql(target, chain);
    const mended = pending.some(({ intent }) => intent.repair) ? await settleMends(target) : undefined;
    return { applied: pending.map(({ name, hash }) => ({ name, hash })), drift, mended };
  });
}

function diverged(foreign: readonly MigrationRef[], [instead]: readonly MigrationRef[]): Refusal {
  const names = foreign.map(({ name }) => name).join(", ");
  const times = foreign.length > 1 ? `${foreign.length} times` : "once";
  return new Refusal(`The warehouse has applied ${names}, where this project has a different ${instead?.name}`, {
    help: `If that was superseded, rebased or edited, roll back first: run dmdl rollback ${times}. Otherwise update this checkout.`,
  });
}

/** Reverts the warehouse's last migration, whether or not `known` still holds its file. */
export function rollBack(
  target: Target,
  known: readonly Migration[],
  discardData: boolean,
  approve: () => Promise<unknown>,
): Promise<RolledBack> {
  const { database, schemas } = target;
  const afterLostCommit =
    "Look first: `dmdl status` shows whether the migration is still applied. A second rollback reverts one more.";
  return transaction(database, { afterLostCommit }, async () => {
    await prepareForCluster(target);
    if (await isInstalled(target)) await takeTurn(target);
    const last = (await readApplied(target)).at(-1);
    if (!last) throw new Refusal("The warehouse has no migration to roll back");
    const { rows } = await database.query<{ down_sql: string | null }>(
      sql`SELECT down_sql FROM ${metadataObject(schemas, "migrations")} WHERE number = ${numberOf(last)}`,
    );
    const kept = rows[0]?.down_sql;
    const text = known.find(({ hash }) => hash === last.hash)?.text ?? (kept && `${DOWN_MARKER}\n${kept}`);
    if (!text) {
      throw new Refusal(`This project does not hold ${last.name}, the warehouse's last migration`, {
        help: "Roll back from a checkout that does.",
      });
    }
    await approve();
    const earlier = await readArchives(target);
    await database.query(sql`SET LOCAL dmdl.discard_data = ${discardData ? sql`on` : sql`off`}`);
    await withShortLocks(target, [text], async () => {
      await runScript(target, { name: last.name, text }, "down", known);
      if (await isOnCluster(target)) await distribute(target, (await readDeployed(target))?.blueprint);
      await grantReaders(target);
    });
    await database.query(alignLedger(target));
    const archives = (await readArchives(target)).filter((name) => !earlier.includes(name));
    return { name: last.name, hash: last.hash, archives, mended: await settleMends(target) };
  });
}

async function readArchives({ database, schemas }: Target): Promise<string[]> {
  const { rows } = await database.query<{ archive: string }>(
    sql`SELECT DISTINCT archive FROM ${metadataObject(schemas, "archives")} ORDER BY 1`,
  );
  return rows.map(({ archive }) => String(identifier(schemas.stage, archive)));
}

async function installOnce(target: Target): Promise<boolean> {
  const { database, schemas } = target;
  for (const name of Object.values(schemas).filter((name) => /["'$\\\p{Cc}]/u.test(name))) {
    throw new Refusal(`The schema name ${JSON.stringify(name)} cannot be used`, {
      help: "Leave out quotes, backslashes and dollar signs.",
    });
  }
  // There is no table to lock yet. Reading the catalogue afterwards makes the session see what it waited for.
  await waitFor(
    database,
    sql`SELECT pg_advisory_xact_lock(hashtextextended(${literal(`dmdl ${schemas.metadata}`)}, 0))`,
  );
  await database.query(sql`SELECT FROM pg_catalog.pg_namespace LIMIT 1`);
  if (await isInstalled(target)) return false;
  await database.query(installSql(schemas)).catch((error: unknown) => {
    if (!(error instanceof ServerError) || !ALREADY_EXISTS.includes(error.code)) throw error;
    throw new Refusal(`Cannot install in ${schemas.metadata}: ${error.message}`, { help: NOT_OURS });
  });
  return true;
}

/** A superseded migration has to be rolled back after its file has left the project. */
async function keepDownSql({ database, schemas }: Target, chain: readonly Migration[]): Promise<void> {
  const table = metadataObject(schemas, "migrations");
  const { rows } = await database.query<{ number: number }>(sql`SELECT number FROM ${table} WHERE down_sql IS NULL`);
  for (const { number } of rows) {
    const { down } = halves(chain.find((migration) => numberOf(migration) === number)?.text ?? "");
    await database.query(sql`UPDATE ${table} SET down_sql = ${literal(down)} WHERE number = ${number}`);
  }
}
