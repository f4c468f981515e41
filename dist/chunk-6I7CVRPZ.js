import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  LOCK_FILE,
  LOCK_FORMAT,
  Refusal,
  TARGET_SCHEMA,
  applyChanges,
  blueprintOf,
  changedParts,
  entityNames,
  linkRecordNames,
  parseLock,
  parseParts,
  sha256,
  shorten,
  startOfLine
} from "./chunk-M4AH3HLL.js";
import {
  Sql,
  flag,
  identifier,
  join,
  literal,
  nothing,
  sql,
  unicodeEscape,
  when
} from "./chunk-VFHDIKCF.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/diagnostics/words.ts
init_define_navigator();
function counted(count, noun) {
  return `${figure(count)} ${count === 1 ? noun : `${noun.replace(/(?<=[^aeiou])y$/, "ie")}s`}`;
}
function figure(count) {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}
function some(items, most, conjunction = "and") {
  const all = items.length > most ? [...items.slice(0, most), `${figure(items.length - most)} more`] : items;
  return all.length > 1 ? `${all.slice(0, -1).join(", ")} ${conjunction} ${all.at(-1)}` : all.join("");
}

// src/sql/script.ts
init_define_navigator();
function comment(text) {
  return new Sql(`-- ${text.replace(/[\p{Cc}\p{Zl}\p{Zp}]/gu, " ")}`.trimEnd());
}
function inertJson(json) {
  return json.replace(/[$\p{Cc}\p{Zl}\p{Zp}]/gu, unicodeEscape);
}
var JSON_QUOTE = "$json$";
function jsonLiteral(members) {
  return new Sql(`${JSON_QUOTE}{
${members.map((line) => `  ${inertJson(line)}
`).join("")}}${JSON_QUOTE}`);
}
function script(text) {
  return new Sql(text);
}
function dollarQuoted(body) {
  return quoted(String(body), "");
}
function doBlock(tag, block) {
  return new Sql(`DO ${quoted(` ${block} `, tag)};`);
}
function quoted(text, tag) {
  let quote = `$${tag}$`;
  for (let n = 1; `${text}${quote}`.indexOf(quote) < text.length; n++) quote = `$${tag}_${n}$`;
  return new Sql(quote + text + quote);
}

// src/warehouse/relations.ts
init_define_navigator();
var DEFAULT_SCHEMAS = { target: TARGET_SCHEMA, stage: "daana_stage", metadata: "daana_metadata" };
function entityTables(schemas, entity) {
  const names = entityNames(entity);
  const inTarget = (name) => identifier(schemas.target, name);
  const inStage = (name) => identifier(schemas.stage, name);
  return {
    keyColumn: identifier(names.keyColumn),
    identifierColumn: identifier(names.idfr),
    desc: inTarget(names.desc),
    focal: inTarget(names.focal),
    idfr: inTarget(names.idfr),
    newest: inStage(names.newest),
    earlier: inStage(names.earlier),
    current: inStage(names.current),
    past: inStage(names.past),
    links: inStage(names.links),
    linkPeriods: inStage(names.linkPeriods)
  };
}
function linkRecordTable(schemas, source, target) {
  const names = linkRecordNames(source, target);
  return {
    table: identifier(schemas.target, names.table),
    sourceColumn: identifier(names.sourceColumn),
    targetColumn: identifier(names.targetColumn)
  };
}
function metadataObject(schemas, name) {
  return identifier(schemas.metadata, name);
}
function isWhole(schemas, entity) {
  const [metadata, stored] = [identifier(schemas.metadata), dollarQuoted(entityTables(schemas, entity).current)];
  return sql`(${metadata}.is_whole_when_planned(${stored}) OR ${metadata}.expect_whole(${stored}))`;
}

// src/warehouse/object.ts
init_define_navigator();
function keyword({ kind }) {
  return { TABLE: sql`TABLE`, VIEW: sql`VIEW`, FUNCTION: sql`FUNCTION` }[kind];
}
function qualifiedName({ schema, name }) {
  return identifier(schema, name);
}
function reference(object) {
  return sql`${qualifiedName(object)}${object.signature ? sql`(${object.signature})` : nothing}`;
}
function defineView(view, columns, from) {
  const body = sql`
    AS SELECT
      ${wrapped(columns.map(({ value, name }) => [name, `"${name}"`].includes(String(value)) ? value : sql`${value} AS ${identifier(name)}`))}
    ${from}`;
  return { ...view, kind: "VIEW", columns, body };
}
function passedOn(...values) {
  return values.map((value) => ({ identity: String(value), name: String(value), value }));
}
var LINE_WIDTH = 110;
function wrapped(items, lineWidth = LINE_WIDTH) {
  const lines = [];
  let width = Number.POSITIVE_INFINITY;
  for (const item of items) {
    const length = String(item).length + 2;
    if (width + length > lineWidth) {
      lines.push([]);
      width = 0;
    }
    lines.at(-1)?.push(item);
    width += length;
  }
  return join(
    lines.map((line) => join(line)),
    ",\n"
  );
}

// src/migrations/chain/migration.ts
init_define_navigator();

// src/migrations/runtime/bookkeeping.ts
init_define_navigator();

// src/migrations/step.ts
init_define_navigator();

// src/diagnostics/collections.ts
init_define_navigator();
function indexBy(items, keyOf) {
  return new Map(items.map((item) => [keyOf(item), item]));
}
function groupBy(items, keyOf) {
  const groups = /* @__PURE__ */ new Map();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return groups;
}

// src/migrations/step.ts
var WORDING = {
  deletes: ["Deletes the data of", " for good"],
  cascades: ["Drops whatever depends on", ", unasked"],
  archives: ["Moves all rows of", " to archives, and the views are empty until the next load"],
  withdraws: ["At the next load, withdraws all that came from", ": what the source no longer has leaves the views"],
  repairs: ["Changes the history of", " during the deploy, in time that grows with the rows concerned"],
  rewrites: ["Rewrites", " under an exclusive lock: readers wait for as long as that takes"],
  scans: ["Reads all of", " while it holds a lock"],
  fills: ["Fills", " before the deploy commits. If its columns change, its readers wait until then"],
  updates: ["Updates rows in", ", in time that grows with their number"],
  drops: ["Drops", ", and stops if an object of yours depends on that"],
  renames: ["Renames", ", so queries that use an old name fail"],
  relabels: ["Renames columns of", ", so queries that use an old name fail"],
  unindexes: ["Drops the key index of", " until the next load"],
  locks: ["Locks readers out of", " until the deploy commits"],
  hides: ["Runs", ", whose statements are not checked"]
};
function step(sql2, ...hazards) {
  return { sql: sql2, isBookkeeping: false, hazards };
}
function bookkeeping(sql2, hazards = []) {
  return { sql: sql2, isBookkeeping: true, hazards };
}
function hazard(kind, objects) {
  return { kind, objects };
}
function hazardsOf(steps) {
  const all = steps.filter(({ sql: sql2 }) => String(sql2) !== "").flatMap(({ hazards }) => hazards);
  const byKind = groupBy(all, ({ kind }) => kind);
  const objectsOf = (kind) => (byKind.get(kind) ?? []).flatMap(({ objects }) => objects);
  const implied = new Set(["rewrites", "drops", "renames", "relabels"].flatMap(objectsOf));
  return Object.keys(WORDING).map(
    (kind) => hazard(
      kind,
      [...new Set(objectsOf(kind))].filter((name) => kind !== "locks" || !implied.has(name))
    )
  ).filter(({ objects }) => objects.length > 0);
}
var MOST_NAMED = 4;
function describeHazard({ kind, objects }, quote = (name) => name) {
  const [before, after] = WORDING[kind];
  return `${before} ${some(objects.map(quote), MOST_NAMED)}${after}`;
}

// src/migrations/runtime/bookkeeping.ts
function inMetadata(schemas, name) {
  return sql`${identifier(schemas.metadata)}.${name}`;
}
var LIST_WIDTH = 1e3;
function objectList(objects) {
  return dollarQuoted(wrapped(objects.map(reference), LIST_WIDTH));
}
function callOnObjects(schemas, procedure, objects) {
  return bookkeeping(when(objects.length > 0, sql`CALL ${inMetadata(schemas, procedure)}(${objectList(objects)});`));
}
function releaseObjects(schemas, objects) {
  const locked = objects.filter(({ kind }) => kind !== "FUNCTION");
  return { ...callOnObjects(schemas, sql`release_objects`, objects), hazards: [hazard("locks", namesOf(locked))] };
}
function namesOf(objects) {
  return objects.map(({ name }) => name);
}
function refuseToDiscard(schemas, what, rows) {
  const tests = rows.map((from) => sql`EXISTS (SELECT FROM ${from})`);
  return sql`
    SELECT ${inMetadata(schemas, sql`refuse_to_discard`)}(${literal(what)},
      ${join(tests, "\nOR ")});`;
}
function archiveName(of, { name }) {
  return shorten(`${of.toLowerCase()}$${name.slice(0, name.indexOf("_"))}`);
}
function registerArchives(schemas, places) {
  const rows = places.map(({ archive, entity, column, isArray, typeKey, columnKey }) => {
    const optional = [flag(isArray), typeKey ?? sql`NULL`, columnKey ?? sql`NULL`];
    return sql`(${join([literal(archive), entity, literal(column), ...optional])})`;
  });
  return sql`
    INSERT INTO ${inMetadata(schemas, sql`archives`)} (archive, entity_key, key_column, is_array, type_key, column_key) VALUES
      ${join(rows, ",\n")};`;
}

// src/migrations/chain/migration.ts
var MIGRATIONS_FOLDER = "migrations";
var UP_MARKER = "-- Up Migration";
var DOWN_MARKER = "-- Down Migration";
var GENERATED_NOTE = "-- Generated by dmdl. Do not edit: the lock file holds its hash.";
var INTENT_PREFIX = "-- Options: ";
function pathOf({ name }) {
  return `${MIGRATIONS_FOLDER}/${name}.sql`;
}
function numberOf({ name }) {
  return Number.parseInt(name, 10);
}
function nextNumber(chain) {
  const last = chain.at(-1);
  return String(last ? numberOf(last) + 1 : 0).padStart(4, "0");
}
function blueprintAfter(chain) {
  return blueprintOf(applyChanges(chain.map(({ parts }) => parts)));
}
function formatAfter(chain) {
  return chain.findLast(({ intent }) => intent.format !== void 0)?.intent.format ?? 1;
}
var NO_HASH = "0".repeat(64);
function openingCalls(name, hash, parent, schemas = DEFAULT_SCHEMAS) {
  const call = (procedure, ...values) => sql`CALL ${inMetadata(schemas, procedure)}(${join(values.map(literal))});`;
  return { up: call(sql`begin_migration`, name, hash, parent ?? null), down: call(sql`begin_rollback`, name, hash) };
}
var OPENING_CALL = /^CALL "\w+"\.begin_(?:migration|rollback)\('(\w+)', '([0-9a-f]{64})'(?:, (?:'([0-9a-f]{64})'|NULL))?\);\n/gm;
function withoutOpeningCalls(text) {
  return text.replace(OPENING_CALL, "");
}
function seal(name, unsealed) {
  const hash = sha256(unsealed);
  return parseMigration(
    name,
    unsealed.replace(OPENING_CALL, (call) => call.replace(NO_HASH, hash))
  );
}
function isIntact({ name, hash, text }) {
  const calls = [...text.matchAll(OPENING_CALL)];
  if (calls.length !== 2 || calls.some((call) => call[1] !== name || call[2] !== hash)) return false;
  const unsealed = text.replace(OPENING_CALL, (call) => call.replace(hash, NO_HASH));
  return sha256(unsealed) === hash;
}
function parseMigration(name, content) {
  const text = content.replace(/^\uFEFF/, "").replace(/\r+\n/g, "\n");
  const [call] = text.matchAll(OPENING_CALL);
  const header = text.slice(0, Math.max(0, text.indexOf(UP_MARKER))).split("\n");
  const handWritten = !header.includes(GENERATED_NOTE);
  const options = header.find((line) => line.startsWith(INTENT_PREFIX))?.slice(INTENT_PREFIX.length);
  const [, definition] = handWritten ? [] : /^CALL "\w+"\.record_definition\(\$json\$([^$]*)\$json\$\);$/m.exec(text) ?? [];
  return {
    name,
    hash: call?.[2] ?? "",
    parent: call?.[3],
    text,
    handWritten,
    intent: parseObject(options),
    parts: parseParts(parseObject(definition))
  };
}
function parseObject(json = "{}") {
  try {
    return { ...JSON.parse(json) };
  } catch {
    return {};
  }
}
function halves(text) {
  const marker = (direction) => new RegExp(`^[ \\t]*--[\\s-]*${direction}\\s+migration.*\\n?`, "im").exec(text);
  const [up, down] = [marker("up"), marker("down")];
  const section = (own, other) => text.slice(own.index + own[0].length, other && other.index > own.index ? other.index : void 0);
  return {
    header: up ? text.slice(0, Math.min(up.index, down?.index ?? up.index)) : "",
    up: up ? section(up, down) : text.slice(0, down?.index),
    down: down ? section(down, up) : ""
  };
}
function spanIn(file, half, before) {
  return startOfLine(pathOf(file), (file.text.slice(0, file.text.indexOf(half)) + before).split("\n").length);
}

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
  counted,
  figure,
  some,
  indexBy,
  groupBy,
  comment,
  inertJson,
  JSON_QUOTE,
  jsonLiteral,
  script,
  dollarQuoted,
  doBlock,
  DEFAULT_SCHEMAS,
  entityTables,
  linkRecordTable,
  metadataObject,
  isWhole,
  keyword,
  qualifiedName,
  reference,
  defineView,
  passedOn,
  wrapped,
  step,
  bookkeeping,
  hazard,
  hazardsOf,
  describeHazard,
  inMetadata,
  objectList,
  callOnObjects,
  releaseObjects,
  namesOf,
  refuseToDiscard,
  archiveName,
  registerArchives,
  MIGRATIONS_FOLDER,
  UP_MARKER,
  DOWN_MARKER,
  GENERATED_NOTE,
  INTENT_PREFIX,
  pathOf,
  numberOf,
  nextNumber,
  blueprintAfter,
  formatAfter,
  NO_HASH,
  openingCalls,
  withoutOpeningCalls,
  seal,
  isIntact,
  halves,
  spanIn,
  MAX_GENERATED_BYTES,
  readHistory,
  soundChain,
  readLock
};
