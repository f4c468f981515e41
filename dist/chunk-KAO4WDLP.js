import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  draftMigrations,
  filesOf,
  hazardsInSql,
  idleRepairs,
  renderChanges
} from "./chunk-PDNVPUU7.js";
import {
  chainHandWritten
} from "./chunk-J7VJIHVE.js";
import {
  generateCommand,
  requireConsent,
  unusedAccepts
} from "./chunk-ZSLPUUXW.js";
import {
  gitFiles
} from "./chunk-DTMXESC4.js";
import {
  loadParser,
  parser
} from "./chunk-CG5OHJHY.js";
import {
  blueprintAfter,
  halves,
  isIntact,
  numberOf,
  pathOf,
  readHistory,
  soundChain,
  spanIn
} from "./chunk-6I7CVRPZ.js";
import {
  Refusal,
  diskFiles
} from "./chunk-M4AH3HLL.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/commands/migrating/generate-migration.ts
init_define_navigator();

// src/sql/transaction-control.ts
init_define_navigator();
var SAVEPOINT_KINDS = ["TRANS_STMT_SAVEPOINT", "TRANS_STMT_RELEASE", "TRANS_STMT_ROLLBACK_TO"];
async function upToTransactionControl(script) {
  await loadParser();
  const { stmts = [] } = await parser().parse(script).catch(() => ({ stmts: [] }));
  const found = stmts.find(
    ({ stmt }) => stmt && "TransactionStmt" in stmt && !SAVEPOINT_KINDS.includes(stmt.TransactionStmt.kind ?? "")
  );
  return found && Buffer.from(script).toString("utf8", 0, found.stmt_location ?? 0);
}

// src/workspace/migration-files.ts
init_define_navigator();
import { mkdir, rename, rm, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
async function replaceFiles(folder, files, stale2) {
  for (const [path, text] of files) {
    const file = join(folder, path);
    const partial = join(dirname(file), `.${basename(file)}.${process.pid}`);
    await mkdir(dirname(file), { recursive: true });
    await writeFile(partial, text);
    await rename(partial, file);
  }
  for (const path of stale2) await rm(join(folder, path));
}

// src/commands/migrating/generate-migration.ts
async function generateMigration(options) {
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
    hazards: byHand.flatMap((one) => hazardsInSql(one).map((hazard) => ({ ...hazard, path: pathOf(one) })))
  };
}
function hasOptions({ accept, base, supersede, name, rebuild, purge, restate, upgrade, empty }) {
  return [accept, base, supersede, name, rebuild, purge, restate, upgrade, empty].flat().some(Boolean);
}
async function startOf(history, options) {
  if (options.base !== void 0) return onTopOf(options.base, history, options.folder);
  if (options.supersede !== void 0) return superseding(options.supersede, history);
  const { chain, edited } = history;
  if (!edited || options.check) return { chain: soundChain(history) };
  return { chain: [...chain, chainHandWritten(edited.name, chain.at(-1)?.hash, edited.text)] };
}
async function onTopOf(ref, { files }, folder) {
  const commit = await gitFiles(folder, ref);
  const chain = soundChain(await readHistory(commit), ref);
  const absent = chain.find(({ name }) => !files.some((file) => file.name === name));
  if (absent && !await commit.isMerged()) {
    throw new Refusal(`${ref} has ${absent.name}, which this branch has not`, {
      help: `Merge ${ref} or rebase on it first, or the new migration would undo its changes.`
    });
  }
  const own = files.filter(({ name, text }) => !chain.some((merged) => merged.name === name && merged.text === text));
  const edited = own.find(({ handWritten, name }) => handWritten && chain.some((merged) => merged.name === name));
  if (edited) {
    throw new Refusal(`${pathOf(edited)} differs from the one in ${ref}`, {
      help: `Restore it from ${ref}. To keep your version too, save it in this folder under another name.`
    });
  }
  return { chain, replacing: own };
}
function superseding(number, history) {
  const later = history.files.filter((file) => numberOf(file) >= number);
  const chain = history.chain.filter((file) => numberOf(file) < number);
  const lastKept = chain.at(-1);
  const reaches = (lastKept ? numberOf(lastKept) : 0) >= number - 1;
  const installIsSound = lastKept !== void 0 || later.length === history.files.length;
  if (!reaches || !installIsSound || history.findings.some(({ rule }) => rule === "lock-unreadable"))
    soundChain(history);
  if (!reaches || later.length === 0 && history.findings.length === 0) {
    throw new Refusal(`There is no migration ${number} to supersede`, {
      help: lastKept && `The last one is ${numberOf(lastKept)}.`
    });
  }
  const replacing = later.filter((file) => !(file.handWritten && numberOf(file) === number && isIntact(file)));
  return { chain, replacing, supersedes: later.map(({ name }) => name) };
}
async function requireOneTransaction(migration) {
  const { up, down } = halves(migration.text);
  for (const half of [up, down]) {
    const before = await upToTransactionControl(half);
    if (before === void 0) continue;
    throw new Refusal("A migration cannot begin or end a transaction", {
      span: spanIn(migration, half, before),
      help: "Take the statement out. A deploy is one transaction, so that a failure changes nothing."
    });
  }
}
function stale({ changes }) {
  const command = generateCommand(changes.flatMap(({ id }) => id ?? []));
  return new Refusal(`The project has changes that no migration holds
${renderChanges(changes)}`.trimEnd(), {
    help: `Run ${command}, and commit the migration with dmdl.lock.json.`
  });
}

export {
  generateMigration
};
