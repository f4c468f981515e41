import { posix } from "node:path";
import type { FileSource } from "../../language/files.ts";
import { type History, readHistory } from "../../migrations/chain/history.ts";
import { type Migration, type MigrationRef, pathOf } from "../../migrations/chain/migration.ts";
import type { Host } from "../ci/host.ts";
import type { Approvals, Origin } from "./approvals.ts";

/** A project's past, as its host tells it. Each question is put to the host once. */
export interface Evidence extends Omit<Approvals, "originOf"> {
  /** The checkout's migrations. */
  readonly chain: readonly Migration[];
  originOf(migration: Pick<MigrationRef, "name">): Promise<Origin>;
  filesAt(commit: string): FileSource;
  historyAt(commit: string): Promise<History>;
}

export function evidenceOf(host: Host, folder: string, chain: readonly Migration[]): Evidence | undefined {
  const { approvals, repository } = host;
  if (!approvals || !repository) return undefined;
  const filesAt = remembered((commit: string) => repository.filesAt(commit, folder));
  const originOf = remembered(approvals.originOf);
  return {
    ...approvals,
    chain,
    filesAt,
    historyAt: remembered((commit: string) => readHistory(filesAt(commit))),
    originOf: (migration) => originOf(posix.join(folder, pathOf(migration))),
    recentPulls: remembered(approvals.recentPulls),
    recentPushes: remembered(approvals.recentPushes),
    pushesBy: remembered(approvals.pushesBy),
    requesters: remembered(approvals.requesters),
    verdicts: remembered(approvals.verdicts),
    baseShown: remembered(approvals.baseShown),
    isWriter: remembered(approvals.isWriter),
    isPersonal: remembered(approvals.isPersonal),
  };
}

/** Calls `ask` once for each list of arguments, which it compares as JSON. */
export function remembered<Args extends unknown[], T>(ask: (...args: Args) => T): (...args: Args) => T {
  const answers = new Map<string, T>();
  return (...args) => {
    const question = JSON.stringify(args);
    if (!answers.has(question)) answers.set(question, ask(...args));
    return answers.get(question) as T;
  };
}

export async function holds(evidence: Evidence, commit: string, { hash }: MigrationRef): Promise<boolean> {
  return (await evidence.historyAt(commit)).chain.some((migration) => migration.hash === hash);
}
