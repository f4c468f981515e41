import { Refusal } from "../../diagnostics/refusal.ts";
import type { Definition } from "../../language/definition.ts";
import { hazardsInSql } from "../../migrations/chain/explain.ts";
import { type History, readHistory, soundChain } from "../../migrations/chain/history.ts";
import {
  blueprintAfter,
  halves,
  isIntact,
  type Migration,
  numberOf,
  pathOf,
  spanIn,
} from "../../migrations/chain/migration.ts";
import { chainHandWritten } from "../../migrations/chain/write.ts";
import { generateCommand, requireConsent, unusedAccepts } from "../../migrations/diff/change.ts";
import { type Draft, draftMigrations, filesOf, type Request } from "../../migrations/generate.ts";
import { idleRepairs } from "../../migrations/mends/repairs.ts";
import { type Generated, renderChanges } from "../../report/migrations.ts";
import { upToTransactionControl } from "../../sql/transaction-control.ts";
import { diskFiles } from "../../workspace/disk.ts";
import { gitFiles } from "../../workspace/git.ts";
import { replaceFiles } from "../../workspace/migration-files.ts";

export interface ProjectOnDisk {
  /** The absolute path of the workflow's folder. */
  readonly folder: string;
  readonly definition: Definition;
}

export interface GenerateOptions
  extends ProjectOnDisk,
    Pick<Request, "name" | "rebuild" | "purge" | "restate" | "upgrade" | "empty"> {
  /** Write nothing, and refuse if there is something to write. */
  readonly check?: boolean;
  readonly accept?: readonly string[];
  readonly base?: string;
  readonly supersede?: number;
}

interface Start extends Pick<Request, "replacing" | "supersedes"> {
  readonly chain: readonly Migration[];
}

export async function generateMigration(
  options: GenerateOptions,
): Promise<Generated & { chain: readonly Migration[] }> {
  const { folder, definition, accept = [] } = options;
  const history = await readHistory(diskFiles(folder));
  const { chain: base, ...replaced } = await startOf(history, options);
  const draft = draftMigrations(base, definition, { ...options, ...replaced });

  const onDisk = new Map(history.files.map(({ name, text }) => [name, text]));
  const written = draft.chain.filter(({ name, text }) => onDisk.get(name) !== text);
  const removed = history.files.filter(({ name }) => !draft.chain.some((kept) => kept.name === name)).map(pathOf);
  const isStale = written.length + removed.length + history.findings.length > 0;
  if (isStale && options.check) throw stale(draft);
  requireConsent(draft.changes, accept, hasOptions(options));
  const byHand = written.filter(({ handWritten }) => handWritten);
  for (const migration of byHand) await requireOneTransaction(migration);
  if (isStale) await replaceFiles(folder, filesOf(draft, written), removed);

  const { chain, changes } = draft;
  return {
    chain,
    written: written.map(pathOf),
    removed,
    changes,
    unusedAccepts: unusedAccepts(changes, accept),
    warnings: idleRepairs(blueprintAfter(base), draft.blueprint, definition),
    hazards: byHand.flatMap((one) => hazardsInSql(one).map((hazard) => ({ ...hazard, path: pathOf(one) }))),
  };
}

function hasOptions({ accept, base, supersede, name, rebuild, purge, restate, upgrade, empty }: GenerateOptions) {
  return [accept, base, supersede, name, rebuild, purge, restate, upgrade, empty].flat().some(Boolean);
}

/** The migrations that stay as they are, and those that are to be replaced. */
async function startOf(history: History, options: GenerateOptions): Promise<Start> {
  if (options.base !== undefined) return onTopOf(options.base, history, options.folder);
  if (options.supersede !== undefined) return superseding(options.supersede, history);
  const { chain, edited } = history;
  if (!edited || options.check) return { chain: soundChain(history) };
  return { chain: [...chain, chainHandWritten(edited.name, chain.at(-1)?.hash, edited.text)] };
}

/** Ignores the lock on disk, which holds a conflict or one side of it. */
async function onTopOf(ref: string, { files }: History, folder: string): Promise<Start> {
  const commit = await gitFiles(folder, ref);
  const chain = soundChain(await readHistory(commit), ref);
  const absent = chain.find(({ name }) => !files.some((file) => file.name === name));
  if (absent && !(await commit.isMerged())) {
    throw new Refusal(`${ref} has ${absent.name}, which this branch has not`, {
      help: `Merge ${ref} or rebase on it first, or the new migration would undo its changes.`,
    });
  }
  const own = files.filter(({ name, text }) => !chain.some((merged) => merged.name === name && merged.text === text));
  const edited = own.find(({ handWritten, name }) => handWritten && chain.some((merged) => merged.name === name));
  if (edited) {
    throw new Refusal(`${pathOf(edited)} differs from the one in ${ref}`, {
      help: `Restore it from ${ref}. To keep your version too, save it in this folder under another name.`,
    });
  }
  return { chain, replacing: own };
}

function superseding(number: number, history: History): Start {
  const later = history.files.filter((file) => numberOf(file) >= number);
  const chain = history.chain.filter((file) => numberOf(file) < number);
  const lastKept = chain.at(-1);
  const reaches = (lastKept ? numberOf(lastKept) : 0) >= number - 1;
  const installIsSound = lastKept !== undefined || later.length === history.files.length;
  if (!reaches || !installIsSound || history.findings.some(({ rule }) => rule === "lock-unreadable"))
    soundChain(history);
  if (!reaches || (later.length === 0 && history.findings.length === 0)) {
    throw new Refusal(`There is no migration ${number} to supersede`, {
      help: lastKept && `The last one is ${numberOf(lastKept)}.`,
    });
  }
  // A hand-written migration that cannot be applied is dropped, unless it has been corrected.
  const replacing = later.filter((file) => !(file.handWritten && numberOf(file) === number && isIntact(file)));
  return { chain, replacing, supersedes: later.map(({ name }) => name) };
}

async function requireOneTransaction(migration: Migration): Promise<void> {
  const { up, down } = halves(migration.text);
  for (const half of [up, down]) {
    const before = await upToTransactionControl(half);
    if (before === undefined) continue;
    throw new Refusal("A migration cannot begin or end a transaction", {
      span: spanIn(migration, half, before),
      help: "Take the statement out. A deploy is one transaction, so that a failure changes nothing.",
    });
  }
}

function stale({ changes }: Draft): Refusal {
  const command = generateCommand(changes.flatMap(({ id }) => id ?? []));
  return new Refusal(`The project has changes that no migration holds\n${renderChanges(changes)}`.trimEnd(), {
    help: `Run ${command}, and commit the migration with dmdl.lock.json.`,
  });
}
