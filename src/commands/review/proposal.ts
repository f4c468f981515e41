// Everything that a review can tell without a database.
import { join } from "node:path";
import type { Finding } from "../../diagnostics/finding.ts";
import { startOfLine } from "../../diagnostics/finding.ts";
import type { FileSource } from "../../language/files.ts";
import { type History, readHistory } from "../../migrations/chain/history.ts";
import { LOCK_FILE } from "../../migrations/chain/lock.ts";
import { type Change, change, generateCommand, renameHint } from "../../migrations/diff/change.ts";
import { type MigrationPlan, planMigrations } from "../../migrations/plan.ts";
import { diskFiles } from "../../workspace/disk.ts";
import { type ProjectReading, readProject } from "../../workspace/project.ts";
import { type Host, HostError } from "../ci/host.ts";
import { type Base, readBase } from "./revisions.ts";

/** Errors that leave the meaning of the files clear. With any other, a diff would show removals that nobody made. */
const MEANING_STANDS = new Set([
  "todo-placeholder",
  "unknown-attribute",
  "unknown-relationship",
  "attribute-clock",
  "unknown-column",
  "unknown-relation",
]);

export interface Proposal {
  readonly folder: string;
  readonly files: FileSource;
  readonly reading: ProjectReading;
  readonly history: History;
  /** Unset when there is none, or it could not be read. */
  readonly base?: Base;
  readonly plan?: MigrationPlan;
  readonly notices: readonly string[];
}

export async function readProposal(host: Host, folder: string): Promise<Proposal> {
  const { repository, pullRequest } = host;
  const files =
    pullRequest?.privileged && repository
      ? repository.filesAt(pullRequest.headCommit, folder)
      : diskFiles(join(host.root, folder));
  const [reading, history] = await Promise.all([readProject(files), readHistory(files)]);

  const notices: string[] = [];
  let base: Base | undefined;
  try {
    const commit = await repository?.baseCommit();
    if (repository && commit) base = await readBase(repository.filesAt(commit, folder), files, reading);
  } catch (error) {
    if (!(error instanceof HostError)) throw error;
    notices.push(`The base could not be read, so only changes without a migration are shown. ${error.message}`);
  }
  const [baseFault] = base?.history.findings ?? [];
  if (baseFault) notices.push(`In the base, ${baseFault.message}. Changes are shown from its last sound migration.`);
  const plan = planOf(reading, history, base);
  notices.push(...(plan?.warnings ?? []).map((warning) => `${warning}.`));
  return { folder, files, reading, history, base, notices, plan };
}

function planOf({ draft, findings }: ProjectReading, history: History, base?: Base): MigrationPlan | undefined {
  const isClear = findings.every(({ severity, rule }) => severity === "warning" || MEANING_STANDS.has(rule));
  if (!draft || !isClear) return undefined;
  const baseChain = (base?.history ?? history).chain;
  if (history.findings.length > 0)
    return { ...planMigrations(baseChain, baseChain, draft.definition), missing: undefined };
  const plan = planMigrations(baseChain, history.chain, draft.definition);
  return { ...plan, changes: [...plan.changes, ...detours(plan)] };
}

/** A conversion that a later migration takes back is in no comparison of the two ends, but history goes through it. */
function detours({ changes, migrations }: MigrationPlan): Change[] {
  const shown = new Set(changes.map(({ id }) => id));
  return migrations.flatMap(({ name, intent }) =>
    (intent.accepted ?? []).flatMap((id) => {
      const [kind, subject = ""] = id.split(":");
      if (shown.has(id) || (kind !== "retype" && kind !== "regroup")) return [];
      return change(kind, subject, `Convert ${subject} in ${name}, which a later migration changes again`);
    }),
  );
}

export function isTouched({ base }: Proposal): boolean {
  return base === undefined || base.changed.size > 0;
}

/** It stands on the first change that has a line. Nothing while there are errors, since none can be generated then. */
export function missingMigration({ reading: { project }, plan }: Proposal): Finding[] {
  if (!project || !plan?.missing) return [];
  const place = plan.changes.find((change) => change.place)?.place;
  const span = (place && project.locate(place)) ?? startOfLine(LOCK_FILE);
  const { breaking } = plan.missing;
  const [rename] = plan.changes.filter(({ id = "" }) => breaking.includes(id)).flatMap(renameHint);
  const run = rename ? `${rename.replace(/renamed_from: \w+$/, "`$&`")}. Otherwise run` : "Run";
  const help = `${run} \`${generateCommand(breaking)}\`, and commit what it writes.`;
  return [{ rule: "migration-missing", severity: "error", span, message: "This change has no migration yet", help }];
}
