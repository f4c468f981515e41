// A load starts again when a source was replaced under it, or was locked by the job that fills it.
import { setTimeout as sleep } from "node:timers/promises";
import { Refusal } from "../diagnostics/refusal.ts";
import { LoadFailure } from "../load/failures.ts";
import { type Relation, SourceBusy, SourceReplaced } from "../load/read/snapshot.ts";
import { ServerError } from "./database.ts";

const MAX_REPLACEMENTS = 10;
/** A failure is tried again only this often, since what was replaced may have had nothing to do with it. */
const MAX_DOUBTED_FAILURES = 3;
const MAX_WAIT_MINUTES = 60;
const LONGEST_PAUSE_MS = 1000;

export interface Attempt {
  /** What earlier attempts found replaced. */
  readonly replaced: readonly Relation[];
  /** Whether a failure is final. */
  readonly isLastAttempt: boolean;
}

export async function inAttempts<T>(
  load: (attempt: Attempt) => Promise<T>,
  onRetry?: (reason: string) => void,
): Promise<T> {
  const restarts: SourceReplaced[] = [];
  let waitingSince: number | undefined;
  for (;;) {
    const isLastAttempt = restarts.filter(({ relations }) => relations.length === 0).length >= MAX_DOUBTED_FAILURES;
    try {
      return await load({ replaced: restarts.flatMap(({ relations }) => relations), isLastAttempt });
    } catch (error) {
      if (error instanceof SourceReplaced) {
        const names = error.relations.map(({ name }) => name.join(".")).join(", ") || "A table";
        if (restarts.push(error) > MAX_REPLACEMENTS) {
          throw new Refusal(`${names} was replaced during each of ${restarts.length} attempts to load`, {
            help: "Load when the job that fills it is not running.",
          });
        }
        onRetry?.(`${names} was replaced during the load, which starts again.`);
      } else if (error instanceof SourceBusy || (error instanceof ServerError && error.wasBlocked)) {
        const table = (error instanceof SourceBusy && error.table) || "a table";
        if (waitingSince === undefined)
          onRetry?.(`Waiting for another session to let go of ${table}, or of what it reads.`);
        waitingSince ??= performance.now();
        const waited = performance.now() - waitingSince;
        if (waited > MAX_WAIT_MINUTES * 60_000) {
          const refusal = new Refusal(
            `Another session has kept ${table}, or what it reads, locked for ${MAX_WAIT_MINUTES} minutes`,
            {
              help: "End that session or wait for it, and load again.",
            },
          );
          const id = error instanceof SourceBusy ? error.entity : undefined;
          throw id === undefined ? refusal : new LoadFailure([{ kind: "entity", id, error: refusal }]);
        }
        await sleep(Math.min(waited / 10, LONGEST_PAUSE_MS));
      } else {
        throw error;
      }
    }
  }
}
