// A load that fails in part starts again without that part, so that nothing of it is written.
import { Refusal } from "../diagnostics/refusal.ts";
import { type Failure, LoadFailure } from "../load/failures.ts";
import type { LoadSummary } from "../load/summary.ts";

/** A load that was committed, and must end with status 1 all the same. */
export class IncompleteLoad extends Refusal {
  constructor(
    readonly summary: LoadSummary,
    errors: readonly Refusal[],
  ) {
    const { message, details } = Refusal.ofAll(errors);
    super(message, { ...details, result: summary });
  }
}

/** `load` is told what has failed so far. When `isHopeless`, the failures are thrown together. */
export async function keepingGoing<T>(
  load: (failures: readonly Failure[]) => Promise<T>,
  isHopeless: (failures: readonly Failure[]) => boolean,
  onRetry?: (reason: string) => void,
): Promise<{ result: T; failures: readonly Failure[] }> {
  const failures: Failure[] = [];
  for (;;) {
    try {
      return { result: await load(failures), failures };
    } catch (error) {
      if (!(error instanceof LoadFailure)) throw error;
      // A pending repair refreshes a mart before every pass, so leaving that mart out does not help.
      const news = error.failures.filter((one) => !failures.some(({ kind, id }) => kind === one.kind && id === one.id));
      failures.push(...news);
      if (news.length === 0 || isHopeless(failures)) throw new LoadFailure(failures);
      const ids = [...new Set(news.map(({ id }) => id))];
      onRetry?.(`${ids.join(", ")} failed, so the load starts again with the rest.`);
    }
  }
}
