import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/workspace/disk.ts
init_define_navigator();
import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { dirname, isAbsolute, join, posix as posix2, relative, resolve, sep } from "node:path";

// src/language/files.ts
init_define_navigator();
import { posix } from "node:path";
var MAX_FILE_BYTES = 10 * 1024 * 1024;
function pathOf(entry) {
  return posix.normalize(entry.text.replaceAll("\\", "/"));
}

// src/workspace/disk.ts
function diskFiles(folder, trusted = []) {
  const root = boundaryOf(resolve(folder));
  const realRoot = existsSync(root) ? realpathSync.native(root) : root;
  const isOutside = (path) => existsSync(path) ? !contains(realRoot, realpathSync.native(path)) : !contains(root, path);
  const list = (path) => readdirSync(resolve(folder, path), { withFileTypes: true }).flatMap((entry) => {
    const child = posix2.join(path, entry.name);
    if (!entry.isDirectory()) return [child];
    return entry.name.startsWith(".") || entry.name === "node_modules" ? [] : list(child);
  });
  return {
    async read(path, maxBytes = MAX_FILE_BYTES) {
      const absolute = resolve(folder, path);
      if (!trusted.includes(path) && isOutside(absolute)) return { kind: "outside" };
      const stats = existsSync(absolute) ? statSync(absolute) : void 0;
      if (!stats?.isFile()) return { kind: "missing" };
      return stats.size > maxBytes ? { kind: "too-large" } : { kind: "text", text: readFileSync(absolute, "utf8") };
    },
    async list(path) {
      const absolute = resolve(folder, path);
      return existsSync(absolute) && statSync(absolute).isDirectory() && !isOutside(absolute) ? list(path) : [];
    }
  };
}
function boundaryOf(folder) {
  for (let current = folder; current !== dirname(current); current = dirname(current)) {
    if (existsSync(join(current, ".git"))) return current;
  }
  return contains(process.cwd(), folder) ? process.cwd() : folder;
}
function contains(folder, path) {
  const way = relative(folder, path);
  return way.split(sep)[0] !== ".." && !isAbsolute(way);
}
function pathFrom(folder, path) {
  return relative(folder, path).split(sep).join("/");
}
function shownFrom(folder) {
  return (file) => pathFrom(".", resolve(folder, file));
}

// src/diagnostics/finding.ts
init_define_navigator();
function startOfLine(file, line = 1) {
  const start = { line, column: 1 };
  return { file, start, end: start };
}
function position({ file, start }, displayPath = String) {
  return `${displayPath(file)}:${start.line}:${start.column}`;
}
function countErrors(findings) {
  return findings.filter(({ severity }) => severity === "error").length;
}

// src/diagnostics/refusal.ts
init_define_navigator();
var Refusal = class _Refusal extends Error {
  constructor(message, details = {}) {
    super(message);
    this.details = details;
  }
  details;
  /** The first, with the rest as its `others`. */
  static ofAll([first, ...others]) {
    return new _Refusal(first?.message ?? "", { ...first?.details, ...others.length > 0 && { others } });
  }
};

// src/diagnostics/digest.ts
init_define_navigator();
import { createHash } from "node:crypto";
function sha256(text) {
  return createHash("sha256").update(text).digest("hex");
}
function digest(value) {
  return sha256(JSON.stringify(value)).slice(0, 16);
}

// src/migrations/layout/parts.ts
init_define_navigator();
var SPLIT_LISTS = {
  definition: /* @__PURE__ */ new Set(["entities", "relationships", "marts", "attributes", "tables", "links"]),
  layout: /* @__PURE__ */ new Set(["entities", "relationships", "contexts", "columns", "withRel"])
};
var PASSING_FIELDS = /* @__PURE__ */ new Set(["renamedFrom", "convertUsing", "repairUsing"]);
function partsOf(blueprint) {
  const parts = /* @__PURE__ */ new Map();
  const add = (root, path, node) => {
    const rest = { ...node };
    for (const field of SPLIT_LISTS[root]) {
      const list = rest[field];
      if (!list) continue;
      rest[field] = [];
      for (const [index, item] of list.entries()) {
        const name = root === "definition" || field === "entities" ? nameOf(item) : void 0;
        let child = `${path}/${field}/${name ?? String(index).padStart(4, "0")}`;
        while (parts.has(child)) child += "+";
        add(root, child, item);
      }
    }
    parts.set(path, canonicalJson(rest));
  };
  if (blueprint?.definition) add("definition", "definition", blueprint.definition);
  if (blueprint?.layout) add("layout", "layout", blueprint.layout);
  return parts;
}
function blueprintOf(parts) {
  const nodes = /* @__PURE__ */ new Map();
  for (const [path, json] of sorted(parts)) {
    const node = JSON.parse(json);
    nodes.set(path, node);
    const steps = path.split("/");
    const list = nodes.get(steps.slice(0, -2).join("/"))?.[steps.at(-2) ?? ""];
    if (Array.isArray(list)) list.push(node);
  }
  if (parts.size === 0) return void 0;
  return { definition: nodes.get("definition"), layout: nodes.get("layout") };
}
function changedParts(before, after) {
  const gone = [...before.keys()].filter((path) => !after.has(path)).map((path) => [path, "null"]);
  return new Map([...gone, ...[...after].filter(([path, json]) => before.get(path) !== json)]);
}
function applyChanges(changes) {
  const all = new Map(changes.flatMap((parts) => [...parts]));
  return new Map([...all].filter(([, json]) => json !== "null"));
}
function sameDefinition(one, other) {
  return changedParts(partsOf({ definition: one }), partsOf({ definition: other })).size === 0;
}
function partLines(parts) {
  return sorted(parts).map(
    ([path, json], index) => `${JSON.stringify(path)}: ${json}${index + 1 < parts.size ? "," : ""}`
  );
}
function parseParts(members) {
  return new Map(Object.entries(members).map(([path, node]) => [path, canonicalJson(node)]));
}
function canonicalJson(value) {
  return JSON.stringify(value, (field, node) => {
    if (PASSING_FIELDS.has(field)) return void 0;
    if (node === null || typeof node !== "object") return node;
    if (!Array.isArray(node)) return Object.fromEntries(sorted(Object.entries(node)));
    return node.length > 1 && nameOf(node[0]) ? sorted(node.map((item) => [nameOf(item) ?? "", item])).map(([, item]) => item) : node;
  });
}
function nameOf(node) {
  const name = node.id ?? node.attribute ?? node.relationship ?? node.column;
  return typeof name === "string" ? name : void 0;
}
function sorted(entries) {
  return [...entries].sort(([one], [other]) => one < other ? -1 : Number(one > other));
}

// src/language/names.ts
init_define_navigator();
var MAX_NAME_BYTES = 63;
var TARGET_SCHEMA = "daana_dw";
function shorten(name) {
  if (name.length <= MAX_NAME_BYTES) return name;
  const hash = sha256(name).slice(0, 8);
  return `${name.slice(0, MAX_NAME_BYTES - hash.length - 1)}_${hash}`;
}
function generated(name) {
  return shorten(name.toLowerCase());
}
function entityNames(id) {
  return {
    keyColumn: generated(`${id}_key`),
    desc: generated(`${id}_desc`),
    focal: generated(`${id}_focal`),
    idfr: generated(`${id}_idfr`),
    view: generated(`view_${id}`),
    historyView: generated(`view_${id}_hist`),
    withRelView: generated(`view_${id}_with_rel`),
    descView: generated(`v_${id}_desc`),
    timelineView: generated(`v_${id}_timeline`),
    asOfFunction: generated(`f_${id}`),
    withRelFunction: generated(`f_${id}_with_rel`),
    newest: generated(`${id}_newest`),
    earlier: generated(`${id}_earlier`),
    current: generated(`${id}_current`),
    past: generated(`${id}_past`),
    links: generated(`${id}_links`),
    linkPeriods: generated(`${id}_pairs`)
  };
}
function linkRecordNames(source, target) {
  return {
    table: generated(`${source}_${target}_x`),
    view: generated(`view_${source}_${target}_x`),
    sourceColumn: generated(`${source}_key`),
    targetColumn: generated(source === target ? `related_${target}_key` : `${target}_key`)
  };
}
function relationshipNames(fullId) {
  return {
    view: generated(`view_${fullId}`),
    rawView: generated(`v_${fullId}`),
    asOfFunction: generated(`f_${fullId}`)
  };
}
function martNames(id) {
  return { relation: generated(id), query: generated(`${id}$query`) };
}
function testedColumn(name, columns) {
  return columns.includes(name) ? name : columns.find((column) => column.toLowerCase() === name.toLowerCase());
}
function asOfFunctionNames({ entities, relationships }) {
  return [
    ...entities.map(({ id }) => entityNames(id)).flatMap((names) => [names.asOfFunction, names.withRelFunction]),
    ...relationships.map(({ id }) => relationshipNames(id).asOfFunction)
  ];
}
function linkHistoryNames({
  entities,
  relationships
}) {
  const taken = new Set([...entities, ...relationships].map(({ id }) => generated(`view_${id}`)));
  const ids = relationships.map(({ id }) => id).sort();
  return new Map(ids.map((id) => [id, claim(`view_${id}_hist`, taken)]));
}
function rowDeletedName(columns) {
  return claim("row_deleted", new Set(columns.map(({ id }) => generated(id))));
}
function claim(wanted, taken) {
  let name = generated(wanted);
  for (let n = 2; taken.has(name); n++) name = generated(`${wanted}_${n}`);
  taken.add(name);
  return name;
}
function keyIndexName(table) {
  return shorten(`${table}$key`);
}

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
  startOfLine,
  position,
  countErrors,
  Refusal,
  MAX_FILE_BYTES,
  pathOf,
  diskFiles,
  pathFrom,
  shownFrom,
  sha256,
  digest,
  TARGET_SCHEMA,
  shorten,
  entityNames,
  linkRecordNames,
  relationshipNames,
  martNames,
  testedColumn,
  asOfFunctionNames,
  linkHistoryNames,
  rowDeletedName,
  keyIndexName,
  partsOf,
  blueprintOf,
  changedParts,
  applyChanges,
  sameDefinition,
  partLines,
  parseParts,
  canonicalJson,
  LOCK_FILE,
  LOCK_FORMAT,
  formatLock,
  parseLock
};
