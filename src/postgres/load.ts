// A load's transaction and its entry in the run log.

import { Refusal } from "../diagnostics/refusal.ts";
import type { Definition } from "../language/definition.ts";
import { allLeft, type Failure, LoadFailure, leftAsTheyWere } from "../load/failures.ts";
import { addSpans, type Locate } from "../load/fault.ts";
import { chooseEntities, type LoadOptions } from "../load/plan/options.ts";
import { OPEN_TRANSACTIONS, type OpenTransactions } from "../load/read/open-transactions.ts";
import { beforeSnapshot } from "../load/read/snapshot.ts";
import { onlyRow } from "../load/requests.ts";
import { loadAll } from "../load/run.ts";
import { type LoadSummary, totalOf } from "../load/summary.ts";
import { staleSources } from "../load/tests/freshness.ts";
import { sql } from "../sql/fragment.ts";
import { metadataObject } from "../warehouse/relations.ts";
import { COMMIT_OUTCOME_UNKNOWN, ServerError, type Target } from "./database.ts";
import type { Deployed } from "./deployed.ts";
import { IncompleteLoad, keepingGoing } from "./keep-going.ts";
import { type Attempt, inAttempts } from "./load-attempts.ts";
import { takeLoadTime } from "./load-time.ts";
import { settingForLocks } from "./lock-limit.ts";
import { type Listener, perform } from "./perform.ts";
import { requireDeployed, takeTurn } from "./queue.ts";
import { ensureReplicaIdentities } from "./replica-identity.ts";
import { logExports, logFailure, logSuccess, readBookmarks, startRun } from "./run-log.ts";
import { transaction } from "./transaction.ts";

/** The files that a load is made from. */
export interface Expected {
  /** The run log keeps it. */
  readonly digest: string;
  isDeployed(deployed: Deployed): Promise<boolean>;
}

export interface RunOptions extends LoadOptions, Listener {
  /** Refuse unless the warehouse holds what they define. */
  readonly expected?: Expected;
  /** Do everything, then roll back, and leave the run log alone. */
  readonly dryRun?: boolean;
  /** Afterwards, write the marts' exports that are behind. A scratch warehouse must not. */
  readonly exports?: boolean;
  /** Finds the lines for a failure to name. Absent when the files are not at hand. */
  readonly locate?: Locate;
  /** For scenarios. It must be later than every earlier load's. */
  readonly loadTime?: string;
  /** Runs in the load's transaction before anything else, and may refuse. */
  readonly underLock?: () => Promise<unknown>;
  /** Hears why the load waits or starts again. */
  readonly onRetry?: (reason: string) => void;
}

/** Loads the definition that the warehouse holds. Throws `IncompleteLoad` if it commits, and yet something is wrong. */
export async function runLoad(target: Target, options: RunOptions = {}): Promise<LoadSummary> {
  try {
    return await loadAndLog(target, options);
  } catch (error) {
    if (error instanceof Refusal && options.locate) await addSpans(error, options.locate);
    throw error;
  }
}

async function loadAndLog(target: Target, options: RunOptions): Promise<LoadSummary> {
  const { database, schemas, profile } = target;
  const { dryRun = false } = options;
  const began = performance.now();
  const expected = await readExpected(target, options);
  const { migration, blueprint } = expected;
  // A mistyped option is no run.
  const chosen = chooseEntities(blueprint.definition, options).map(({ id }) => id);
  await ensureReplicaIdentities(target);
  const run = dryRun ? "0" : await startRun(target, migration.name);

  async function load(attempt: Attempt, failures: readonly Failure[]) {
    const hasMarks = blueprint.definition.entities.some(({ tables }) => tables.some(({ watermark }) => watermark));
    const openBefore = hasMarks ? onlyRow(await database.query<OpenTransactions>(OPEN_TRANSACTIONS)) : undefined;
    return transaction(database, { isolation: "repeatable read", discard: dryRun }, async () => {
      await takeTurn(target);
      await perform(target, beforeSnapshot(attempt.replaced));
      const { lastHash, hasMended } = await readStanding(target);
      // A deploy may have gone before us in the queue.
      const deployed = lastHash === migration.hash ? expected : await readExpected(target, options);
      await options.underLock?.();
      // The stock migration runner knows nothing of repairs, and leaves them to the next load.
      const mayMend = hasMended || deployed.blueprint.layout.entities.some(({ mends }) => mends);
      const mended = mayMend ? await (await import("./mend.ts")).settleMends(target, deployed, options) : undefined;
      const time = await takeLoadTime(target, deployed.blueprint.layout, {
        given: options.loadTime,
        after: mended?.loadTime,
      });
      const request = { ...attempt, blueprint: deployed.blueprint, schemas, profile, run, time, options, openBefore };
      const left = await readBookmarks(target);
      const unloaded = leftAsTheyWere(deployed.blueprint.definition, chosen, failures);
      const { entities, marts, ...handover } = await perform(
        target,
        loadAll({ ...request, unloaded, bookmarks: left }),
        options,
      );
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
        ...(marts && { marts }),
        ...(unloaded.length > 0 && { unloaded }),
        ...(mended && { mended }),
      };
      const error = failures.length > 0 ? loggable(new LoadFailure(failures)) : undefined;
      await logSuccess(
        target,
        deployed.migration.name,
        summary,
        { ...handover, project: options.expected?.digest },
        error,
      );
      return { summary, definition: deployed.blueprint.definition };
    });
  }

  function isHopeless(failures: readonly Failure[]): boolean {
    const left = leftAsTheyWere(blueprint.definition, chosen, failures).filter(({ kind }) => kind === "entity");
    return !options.keepGoing || chosen.every((id) => left.some((one) => one.id === id));
  }

  async function fail(error: unknown): Promise<never> {
    // If the session is gone too, the entry stays 'started', like that of a killed run.
    if (!dryRun && !(error instanceof ServerError && error.code === COMMIT_OUTCOME_UNKNOWN)) {
      const failures = error instanceof LoadFailure ? error.failures : [];
      await logFailure(target, run, loggable(error), allLeft(chosen, failures)).catch(() => {});
    }
    throw await explainLocks(target, blueprint.definition, error);
  }

  const { result, failures } = await keepingGoing(
    (failed) => inAttempts((attempt) => load(attempt, failed), options.onRetry),
    isHopeless,
    options.onRetry,
  ).catch(fail);
  const { summary, definition } = result;
  const errors = [...failures.map(({ error }) => error), ...staleSources(summary, definition)];
  if (options.exports && !dryRun && definition.marts?.some((mart) => mart.export)) {
    const written = await (await import("./exports.ts")).writeExports(target, definition);
    const error = written.errors.length > 0 ? loggable(Refusal.ofAll(written.errors)) : undefined;
    // A lost session has failed the exports already, and must not hide that the load is saved.
    await logExports(target, run, written.exports, error).catch(() => {});
    return conclude({ ...summary, exports: written.exports }, [...errors, ...written.errors]);
  }
  return conclude(summary, errors);
}

function conclude(summary: LoadSummary, errors: readonly Refusal[]): LoadSummary {
  if (errors.length > 0) throw new IncompleteLoad(summary, errors);
  return summary;
}

async function readExpected(target: Target, { expected }: RunOptions): Promise<Deployed> {
  const deployed = await requireDeployed(target);
  if (!expected || (await expected.isDeployed(deployed))) return deployed;
  throw new Refusal(`The project's files differ from what is deployed (${deployed.migration.name})`, {
    help: "Run `dmdl deploy` first, or `dmdl execute --deployed` to load the definition that the warehouse holds.",
  });
}

/** `hasMended` says whether a rollback may have left a repair to take back. */
async function readStanding({ database, schemas }: Target) {
  const answer = await database.query<{ lastHash: string; hasMended: boolean }>(sql`
    SELECT (SELECT hash FROM ${metadataObject(schemas, "migrations")} ORDER BY number DESC LIMIT 1) AS "lastHash",
      EXISTS (
        SELECT FROM (SELECT DISTINCT entity_key FROM ${metadataObject(schemas, "shapes")}) e, LATERAL (
          SELECT state FROM ${metadataObject(schemas, "load_states")} s WHERE s.entity_key = e.entity_key ORDER BY ver DESC LIMIT 1
        ) s WHERE state ? 'mends') AS "hasMended"`);
  return onlyRow(answer);
}

/** The server's own messages may quote keys or values, which the log must not keep past an erasure. */
function loggable(error: unknown): string {
  if (error instanceof ServerError) return error.publicMessage;
  if (!(error instanceof Refusal)) return "Internal error";
  return [error, ...(error.details.others ?? [])].map(({ message }) => message).join("\n");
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
