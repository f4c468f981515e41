import { posix } from "node:path";
import type { FileSource } from "../../language/files.ts";
import { type History, readHistory } from "../../migrations/chain/history.ts";
import { type Migration, type MigrationRef, pathOf } from "../../migrations/chain/migration.ts";
import type { Host } from "../ci/host.ts";
import type { Approvals, MergedPull } from "./approvals.ts";

/** A project's past, as its host tells it. Each question is put to the host once. */
export interface Evidence {
  readonly approvals: Approvals;
  /** The checkout's migrations. */
  readonly chain: readonly Migration[];
  pullsThatBrought(migration: Pick<MigrationRef, "name">): Promise<readonly MergedPull[]>;
  recentPulls(): Promise<readonly MergedPull[]>;
  filesAt(commit: string): FileSource;
  historyAt(commit: string): Promise<History>;
}

export function evidenceOf(host: Host, folder: string, chain: readonly Migration[]): Evidence | undefined {
  const { approvals, repository } = host;
  if (!approvals || !repository) return undefined;
  const answers = new Map<string, unknown>();
  const once = <T>(question: string, ask: () => T): T => {
    if (!answers.has(question)) answers.set(question, ask());
    return answers.get(question) as T;
  };
  const filesAt = (commit: string) => once(`files ${commit}`, () => repository.filesAt(commit, folder));
  return {
    approvals,
    chain,
    filesAt,
    pullsThatBrought: (migration) =>
      once(`pulls ${migration.name}`, () => approvals.pullsThatChanged(posix.join(folder, pathOf(migration)))),
    recentPulls: () => once("recent", () => approvals.recentPulls()),
    historyAt: (commit) => once(`history ${commit}`, () => readHistory(filesAt(commit))),
  };
}
