import type { MigrationRef } from "./migration.ts";

/** Where a warehouse stands against a chain. */
export interface Standing<Known extends MigrationRef> {
  readonly pending: readonly Known[];
  /** Applied, but not in the chain. With none pending, the chain is an old checkout's. */
  readonly foreign: readonly MigrationRef[];
}

export function standingOf<Known extends MigrationRef>(
  chain: readonly Known[],
  applied: readonly MigrationRef[],
): Standing<Known> {
  const shared = applied.filter(({ hash }, index) => chain[index]?.hash === hash).length;
  return { pending: chain.slice(shared), foreign: applied.slice(shared) };
}
