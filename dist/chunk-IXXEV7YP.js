import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  parseParts,
  partLines,
  partsOf
} from "./chunk-VMAVSMBM.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/migrations/chain/lock.ts
init_define_navigator();
var LOCK_FILE = "dmdl.lock.json";
var LOCK_FORMAT = 2;
function formatLock(chain, blueprint) {
  const migrations = chain.map(
    ({ name, hash, handWritten }) => JSON.stringify({ name, hash, handWritten: handWritten || void 0 })
  );
  return `{
  "format": ${LOCK_FORMAT},
  "migrations": [
    ${migrations.join(",\n    ")}
  ],
  "blueprint": {
    ${partLines(partsOf(blueprint)).join("\n    ")}
  }
}
`;
}
function parseLock(text) {
  if (/^<{7} /m.test(text)) return { kind: "conflict" };
  try {
    const { format, migrations, blueprint } = JSON.parse(text.replace(/^\uFEFF/, ""));
    if (format > LOCK_FORMAT) return { kind: "newer", format };
    if (![1, LOCK_FORMAT].includes(format) || !migrations.every(isLocked)) return { kind: "broken" };
    if (typeof blueprint !== "object" || blueprint === null) return { kind: "broken" };
    return { kind: "lock", lock: lockOf(migrations, blueprint) };
  } catch {
    return { kind: "broken" };
  }
}
function lockOf(migrations, blueprint) {
  let parts;
  return {
    migrations,
    get parts() {
      parts ??= parseParts(blueprint);
      return parts;
    }
  };
}
function isMigrationName(name) {
  return /^\d{4,9}_\w{1,200}$/.test(name);
}
function isLocked({ name, hash }) {
  return typeof name === "string" && isMigrationName(name) && typeof hash === "string";
}

export {
  LOCK_FILE,
  LOCK_FORMAT,
  formatLock,
  parseLock
};
