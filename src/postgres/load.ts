// A load's transaction and its entry in the run log.

import { Refusal } from "../diagnostics/refusal.ts";
import type { Definition } from "../language/definition.ts";
import { chooseEntities } from "../load/choose.ts";
import type { LoadOptions } from "../load/context.ts";
import { loadSteps } from "../load/run.ts";
import { onlyRow } from "../load/steps.ts";
import { type LoadSummary, totalOf } from "../load/summary.ts";
import { sameDefinition } from "../migrations/layout/parts.ts";
import { type Sql, sql, when } from "../sql/fragment.ts";
import { literal } from "../sql/quote.ts";
import { metadataObject } from "../warehouse/relations.ts";
import { COMMIT_OUTCOME_UNKNOWN, ServerError, type Target } from "./database.ts";
import type { Deployed } from "./deployed.ts";
import { settingForLocks } from "./lock-limit.ts";
import { requireDeployed, takeTurn } from "./queue.ts";
import { ensureReplicaIdentities } from "./replica-identity.ts";
import { runSteps, type StepListener } from "./steps.ts";
import { transaction } from "./transaction.ts";

export interface RunOptions extends LoadOptions, StepListener {
  /** Refuse unless this is what the warehouse holds. */
  readonly expected?: Definition;
  /** Do everything, then roll back, and leave the run log alone. */
  readonly dryRun?: boolean;
  /** For scenarios. It must be later than every earlier load's. */
  readonly loadTime?: string;
  /** Runs in the load's transaction before anything else, and may refuse. */
  readonly underLock?: () => Promise<unknown>;
}

const UTC_NOW = sql`(clock_timestamp() AT TIME ZONE 'UTC')`;

/** Loads the definition that the warehouse holds. */
export async function runLoad(target: Target, options: RunOptions = {}): Promise<LoadSummary> {
  const { database, schemas, profile } = target;
  const { dryRun = false } = options;
  const began = performance.now();
  const runs = metadataObject(schemas, "runs");
  const { migration, blueprint } = await readExpected(target, options);
  // A mistyped option is no run.
  chooseEntities(blueprint.definition, options);
  await ensureReplicaIdentities(target);
  const run = dryRun ? "0" : await startRun(target, migration.name);
  const finish = (status: Sql, outcome: Sql) =>
    database.query(sql`
      UPDATE ${runs} SET status = ${status}, finished_at = ${UTC_NOW}, ${outcome}
      WHERE run = ${literal(run)} AND status = 'started'`);

  try {
    return await transaction(database, { isolation: "repeatable read", discard: dryRun }, async () => {
      await takeTurn(target);
      const { time, lastHash } = await takeLoadTime(target, options.loadTime);
      // A deploy may have gone before us in the queue.
      const deployed = lastHash === migration.hash ? { migration, blueprint } : await readExpected(target, options);
      await options.underLock?.();
      const steps = loadSteps({ blueprint: deployed.blueprint, schemas, profile, run, time, options });
      const entities = await runSteps(target, steps, options);
      const summary: LoadSummary = {
        run,
        loadTime: time,
        dryRun,
        seconds: Math.round(performance.now() - began) / 1000,
        rowsRead: totalOf(
          entities.flatMap(({ tables }) => tables),
          "rowsRead",
        ),
        rowsWritten: entities.reduce((sum, { rowsWritten }) => sum + rowsWritten, 0),
        entities,
      };
      const logged = sql`migration = ${literal(deployed.migration.name)}, summary = ${literal(JSON.stringify(summary))}`;
      await finish(sql`'succeeded'`, sql`loaded_at = ${literal(time)}, ${logged}`);
      return summary;
    });
  } catch (error) {
    // If the session is gone too, the entry stays 'started', like that of a killed run.
    if (!dryRun && !(error instanceof ServerError && error.code === COMMIT_OUTCOME_UNKNOWN)) {
      await finish(sql`'failed'`, sql`error = ${literal(loggable(error))}`).catch(() => {});
    }
    throw await explainLocks(target, blueprint.definition, error);
  }
}

async function readExpected(target: Target, { expected }: RunOptions): Promise<Deployed> {
  const deployed = await requireDeployed(target);
  if (!expected || sameDefinition(expected, deployed.blueprint.definition)) return deployed;
  throw new Refusal(`The project's files differ from what is deployed (${deployed.migration.name})`, {
    help: "Run `dmdl deploy` first, or `dmdl execute --deployed` to load the definition that the warehouse holds.",
  });
}

async function startRun({ database, schemas }: Target, migration: string): Promise<string> {
  const { rows } = await database.query<{ run: string }>(sql`
    INSERT INTO ${metadataObject(schemas, "runs")} (status, started_at, migration)
    VALUES ('started', ${UTC_NOW}, ${literal(migration)}) RETURNING run`);
  return rows[0]?.run as string;
}

/** Load times order the runs, so each is later than the last, even if the server's clock has stepped back. */
async function takeLoadTime({ database, schemas }: Target, given: string | undefined) {
  const answer = await database.query<{ time: string; isLater: boolean; lastHash: string }>(sql`
    SELECT time::text, coalesce(time > last, true) AS "isLater",
      (SELECT hash FROM ${metadataObject(schemas, "migrations")} ORDER BY number DESC LIMIT 1) AS "lastHash"
    FROM (SELECT max(loaded_at) AS last FROM ${metadataObject(schemas, "runs")} WHERE status = 'succeeded') r,
      LATERAL (SELECT coalesce(
        ${when(given, sql`${literal(given ?? null)}::timestamptz::timestamp,`)}
        greatest(${UTC_NOW}, last + interval '1 microsecond')) AS time) t`);
  const row = onlyRow(answer);
  if (!row.isLater) throw new Refusal(`The load time ${row.time} is not later than that of the load before`);
  return row;
}

/** The server's own messages may quote keys or values, which the log must not keep past an erasure. */
function loggable(error: unknown): string {
  if (error instanceof ServerError) return error.publicMessage;
  return error instanceof Refusal ? error.message : "Internal error";
}

/** A table and each of its indexes take a lock: ours, and a source's with the indexes that it may have. */
const LOCKS = { entity: 24, table: 8 };

async function explainLocks({ database }: Target, { entities }: Definition, error: unknown): Promise<unknown> {
  if (!(error instanceof ServerError) || !error.isOutOfLocks) return error;
  const locks = entities.reduce((sum, { tables }) => sum + LOCKS.entity + tables.length * LOCKS.table, 0);
  const setting = await settingForLocks(database, locks);
  return new Refusal("The server ran out of locks, and nothing was loaded", {
    help: `This needs ${setting}. Set that and restart the server, or load a few entities at a time with --entity.`,
  });
}
