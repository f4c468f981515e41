import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  MIGRATIONS_FOLDER,
  isIntact,
  numberOf,
  parseMigration,
  pathOf
} from "./chunk-Z77UUGXS.js";
import {
  LOCK_FILE,
  LOCK_FORMAT,
  parseLock
} from "./chunk-IXXEV7YP.js";
import {
  startOfLine
} from "./chunk-BYPBYXMY.js";
import {
  applyChanges,
  changedParts
} from "./chunk-VMAVSMBM.js";
import {
  Refusal
} from "./chunk-EWS5QWWU.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/migrations/chain/history.ts
init_define_navigator();
var MAX_GENERATED_BYTES = 256 * 1024 * 1024;
var REBASE = "If two branches each added a migration, run dmdl generate migration --base with the branch that you merged.";
async function readHistory(source) {
  const findings = [];
  const fault = (rule, file, message, help) => {
    findings.push({ rule, severity: "error", span: startOfLine(file), message, help });
  };
  const files = [];
  for (const path of await source.list(MIGRATIONS_FOLDER)) {
    const name = path.slice(MIGRATIONS_FOLDER.length + 1);
    if (name.startsWith(".") || name.includes("/")) continue;
    const file = name.endsWith(".sql") ? await source.read(path, MAX_GENERATED_BYTES) : void 0;
    if (file?.kind === "text") files.push(parseMigration(name.slice(0, -".sql".length), file.text));
    else fault("migration-stray", path, `${path} cannot be read as a migration`, "Move it out of this folder.");
  }
  files.sort((one, other) => numberOf(one) - numberOf(other) || (one.name < other.name ? -1 : 1));
  const reading = await readLock(source);
  if (reading.kind !== "lock") {
    fault("lock-unreadable", LOCK_FILE, ...lockFault(reading));
    return { chain: [], files, findings };
  }
  const { migrations: locked, parts } = reading.lock;
  const unlisted = new Map(files.map((file) => [file.name, file]));
  const chain = [];
  const first = locked[0] && numberOf(locked[0]) === 0 ? 0 : 1;
  let edited;
  for (const [index, entry] of locked.entries()) {
    const file = unlisted.get(entry.name);
    unlisted.delete(entry.name);
    const isOpen = entry.handWritten && index === locked.length - 1;
    if (!file) {
      fault("migration-deleted", LOCK_FILE, `${pathOf(entry)} is missing`, "Restore it from version control.");
    } else if (!isIntact(file) || file.hash !== entry.hash) {
      if (isOpen) edited = file;
      fault(
        "migration-edited",
        pathOf(entry),
        `${pathOf(entry)} has changed since it was hashed`,
        editedHelp(entry, isOpen)
      );
    } else if (file.parent !== locked[index - 1]?.hash || numberOf(file) !== first + index) {
      fault(
        "migration-order",
        pathOf(entry),
        `${pathOf(entry)} does not follow the migration that it was written for`,
        REBASE
      );
    } else if (chain.length === index) chain.push(file);
  }
  for (const file of unlisted.values()) {
    const help = `${REBASE} A hand-written migration starts from dmdl generate migration --empty.`;
    fault("migration-stray", pathOf(file), `${pathOf(file)} is not in ${LOCK_FILE}`, help);
  }
  const onlyEdited = edited && findings.length === 1;
  if ((onlyEdited || findings.length === 0) && changedParts(applyChanges(chain.map((one) => one.parts)), parts).size > 0) {
    fault(
      "lock-edited",
      LOCK_FILE,
      `${LOCK_FILE} does not hold what its migrations build`,
      `Restore it from version control. ${REBASE}`
    );
  }
  return { chain, files, edited: findings.length === 1 ? edited : void 0, findings };
}
function soundChain({ chain, findings }, ref) {
  if (findings[0] && ref)
    throw new Refusal(`In ${ref}, ${findings[0].message}`, { help: `Put that right in ${ref} first.` });
  if (findings.length > 0) throw new Refusal(`The migrations do not match ${LOCK_FILE}`, { findings });
  return chain;
}
async function readLock(source) {
  const file = await source.read(LOCK_FILE, MAX_GENERATED_BYTES);
  const empty = { migrations: [], parts: /* @__PURE__ */ new Map() };
  if (file.kind === "text") return parseLock(file.text);
  return file.kind === "missing" ? { kind: "lock", lock: empty } : { kind: "broken" };
}
function lockFault(reading) {
  switch (reading.kind) {
    case "newer":
      return [
        `${LOCK_FILE} has format ${reading.format}, and this release of dmdl knows formats up to ${LOCK_FORMAT}`,
        "Use a newer release of dmdl."
      ];
    case "conflict":
      return [`${LOCK_FILE} has a merge conflict`, REBASE];
    case "broken":
      return [`${LOCK_FILE} is not a lock file that dmdl wrote`, `Restore it from version control. ${REBASE}`];
  }
}
function editedHelp(entry, isOpen) {
  if (isOpen) return "Run dmdl generate migration to hash it again.";
  if (entry.handWritten)
    return `To hash it and those after it again, run dmdl generate migration --supersede ${numberOf(entry)}. If a warehouse has applied it, restore it from version control instead.`;
  return `Restore it from version control. If it cannot be applied, replace it with dmdl generate migration --supersede ${numberOf(entry)}.`;
}

export {
  MAX_GENERATED_BYTES,
  readHistory,
  soundChain,
  readLock
};
