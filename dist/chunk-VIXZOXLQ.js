import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  locateProject,
  requireWorkflow
} from "./chunk-GWJSJ2A2.js";
import {
  MIGRATIONS_FOLDER,
  PROFILE_TYPES,
  fillBatchFilter,
  findingsOf,
  isIntact,
  isLoadTime,
  isSnapshot,
  isWatermarked,
  numberOf,
  openedProfiles,
  parseMigration,
  pathOf,
  readSyntax,
  sameClock,
  sameCode,
  uncastShape
} from "./chunk-ZN4VJFJU.js";
import {
  FileReader,
  LOCK_FILE,
  LOCK_FORMAT,
  parseLock,
  readProjectFiles
} from "./chunk-VNF2UMT5.js";
import {
  countErrors,
  startOfLine
} from "./chunk-LVT4ESVH.js";
import {
  counted,
  parseExpression
} from "./chunk-QZ26JPQQ.js";
import {
  applyChanges,
  blueprintOf,
  changedParts
} from "./chunk-VDVQGK65.js";
import {
  loadParser,
  tokenize
} from "./chunk-2EREBL7W.js";
import {
  Refusal
} from "./chunk-AUAKGQKR.js";
import {
  init_define_navigator
} from "./chunk-ZZRH4FSP.js";

// src/migrations/history.ts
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
    } else if (file.parent !== locked[index - 1]?.hash || numberOf(file) !== index + 1) {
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
  return `Restore it from version control. If it cannot be applied, replace it with dmdl generate migration --supersede ${numberOf(entry)}.`;
}

// src/workspace/project.ts
init_define_navigator();

// src/language/resolve.ts
init_define_navigator();

// src/language/locate.ts
init_define_navigator();
function locate(place, model, mappingOf, at) {
  const field = fieldAt(place, model, mappingOf);
  if (!field || !at) return field?.span;
  const entity = "table" in place ? model.entitiesById.get(place.entity) : void 0;
  const keys = "table" in place && entity && mappingOf(entity)?.tables[place.table]?.keys || [];
  for (const written of [field, ...keys.map((key) => key.field)]) {
    const parsed = parseExpression(written.text);
    if ("fault" in parsed || parsed.text !== at.expression) continue;
    const index = tokenize(at.expression).findIndex((token2) => token2.end > at.offset);
    const token = parsed.tokens.filter(({ kind }) => kind !== "comment")[index];
    return token ? written.spanOf(token.start, token.end) : written.span;
  }
  return field.span;
}
function fieldAt(place, model, mappingOf) {
  if (place.kind === "relationship") return model.relationships.find(({ fullId }) => fullId === place.id)?.name;
  const entity = model.entitiesById.get(place.entity);
  if (!entity || place.kind === "entity") return entity?.id;
  if (place.kind === "attribute") {
    return (entity.columns.get(place.id) ?? entity.attributes.find(({ id }) => id.text === place.id) ?? entity).id;
  }
  const mapping = mappingOf(entity);
  const table = mapping?.tables[place.table];
  if (!mapping || !table) return entity.id;
  return inTable(place, table, mapping) ?? table.field.get("table") ?? table.field;
}
function inTable(place, table, mapping) {
  switch (place.kind) {
    case "table":
      return place.field && tableField(table, place.field);
    case "mapped-column": {
      const value = table.values.find(({ id }) => id?.text === place.column);
      return (value?.[place.field ?? "code"] ?? value?.code)?.field;
    }
    case "mapped-link":
      return mapping.groups.flatMap((group) => group.links).find((link) => link.tables.includes(table) && link.matches[0]?.fullId === place.relationship)?.target?.field;
  }
}
function tableField(table, name) {
  if (name === "lookback") return table.field.get("lookback");
  if (name === "onMissing") return table.field.get("on_missing");
  return (name === "key" ? table.keys[0] : table[name])?.field;
}

// src/language/resolve-tables.ts
init_define_navigator();
function resolveTables(mapping, entity, workflow) {
  return mapping.groups.flatMap((group) => group.tables.map((table) => resolveTable(table, group, entity, workflow)));
}
function resolveTable(table, group, entity, workflow) {
  const { field } = table;
  const identifier = identifierAttribute(group);
  const isLinkTable = table.values.every(({ column }) => identifier !== void 0 && column === identifier);
  const closes = field.get("on_missing") ? field.get("on_missing")?.text.toLowerCase() === "close" : isLinkTable;
  return {
    group: group.field.get("name")?.text ?? "",
    name: table.name ?? [field.get("table")?.text ?? ""],
    connection: (field.get("connection") ?? workflow?.connection)?.text ?? "",
    key: resolveKey(table, group, identifier),
    strategy: table.strategy,
    clock: resolveClock(table.clock),
    where: table.where?.parsed?.text,
    ...isWatermarked(table) && resolveWatermark(table, workflow),
    tieBreaker: table.tieBreaker?.parsed?.text,
    onMissing: closes && isSnapshot(table) ? "close" : "keep",
    isLinkTable,
    attributes: resolveAttributes(table, entity),
    links: resolveLinks(table, group)
  };
}
function identifierAttribute({ field, tables: [first] }) {
  const key = field.flag("allow_multiple_identifiers") ? uncastShape(first?.keys[0]) : void 0;
  return key === void 0 ? void 0 : first?.values.find((value) => uncastShape(value.code) === key)?.column;
}
function resolveKey(table, group, identifier) {
  const isLater = identifier !== void 0 && table !== group.tables[0];
  const first = isLater ? table.values.find((value) => value.column === identifier)?.code : void 0;
  const parts = first ? [first, ...table.keys.filter((key) => !sameCode(key, first))] : table.keys;
  return {
    kind: group.field.flag("allow_multiple_identifiers") ? "identifiers" : "composite",
    parts: parts.flatMap((part) => part.parsed?.text ?? [])
  };
}
function resolveClock(clock) {
  return clock?.parsed && !isLoadTime(clock) ? { expression: clock.parsed.text } : "load";
}
function resolveWatermark(table, workflow) {
  const watermark = (table.watermark ?? workflow?.watermark)?.parsed?.text;
  const readLogic = workflow?.readLogic?.parsed;
  return {
    watermark,
    batchFilter: readLogic && fillBatchFilter(readLogic, watermark),
    lookback: watermark && table.field.get("lookback")?.text.trim()
  };
}
function resolveAttributes(table, entity) {
  const valueOfColumn = new Map(table.values.map((value) => [value.column, value]));
  return entity.attributes.flatMap(({ id, columns }) => {
    const mapped = columns.flatMap((column) => {
      const value = valueOfColumn.get(column);
      const expression = value?.code?.parsed?.text;
      return value && expression && column.type ? [{ value, column: column.id.text, expression }] : [];
    });
    const own = mapped[0]?.value;
    if (!own) return [];
    return {
      attribute: id.text,
      values: mapped.map(({ column, expression }) => ({ column, expression })),
      clock: sameClock(own.clock, table.clock) ? void 0 : resolveClock(own.clock),
      where: sameCode(own.where, table.where) ? void 0 : own.where?.parsed?.text,
      strategy: own.strategy === table.strategy ? void 0 : own.strategy
    };
  });
}
function resolveLinks(table, group) {
  return group.links.flatMap(({ field, matches: [relationship, rival], tables, target }) => {
    if (!relationship || rival || !target?.parsed || !tables.includes(table)) return [];
    const many = field.get("cardinality")?.text.toLowerCase() === "many";
    return { relationship: relationship.fullId, target: target.parsed.text, many };
  });
}

// src/language/resolve.ts
function resolveProject({ mappings, workflow }, model) {
  const mappingOf = new Map(mappings.toReversed().map((mapping) => [mapping.entity, mapping]));
  const entities = [...model.entitiesById.values()].map((entity) => {
    const mapping = mappingOf.get(entity);
    return {
      ...described(entity.field),
      renamedFrom: entity.field.get("renamed_from")?.text,
      attributes: entity.attributes.map(resolveAttribute).filter(({ columns }) => columns.length > 0),
      tables: mapping ? resolveTables(mapping, entity, workflow) : []
    };
  });
  const definition = {
    model: described(model.field),
    entities,
    relationships: model.relationships.filter(({ source, target }) => model.entitiesById.has(source.text) && model.entitiesById.has(target.text)).map(resolveRelationship),
    connection: workflow?.connection?.text ?? ""
  };
  return {
    // Without its unset fields, it equals a definition that was stored and read back.
    definition: JSON.parse(JSON.stringify(definition)),
    locate: (place, at) => locate(place, model, (entity) => mappingOf.get(entity), at)
  };
}
function described(field) {
  const text = (name) => field.get(name)?.text.trim();
  return {
    id: text("id") ?? "",
    name: text("name") ?? "",
    definition: text("definition") ?? "",
    description: text("description")
  };
}
function resolveAttribute({ field, isGroup, columns }) {
  return {
    ...described(field),
    renamedFrom: field.get("renamed_from")?.text,
    isGroup,
    effectiveTimestamp: field.flag("effective_timestamp"),
    columns: columns.flatMap(resolveColumn)
  };
}
function resolveColumn({ field, type, convertUsing }) {
  if (!type) return [];
  const renamedFrom = field.get("renamed_from")?.text;
  const tests = field.list("tests").map(resolveTest);
  return [{ ...described(field), renamedFrom, type, tests, convertUsing: convertUsing?.parsed?.text }];
}
function resolveTest(test) {
  if (!test.contents.entries) return { kind: test.text.toLowerCase() };
  return { kind: "accepted_values", values: test.list("accepted_values").map((value) => value.text) };
}
function resolveRelationship({ field, fullId, source, target }) {
  const renamedFrom = field.get("renamed_from")?.text;
  return { ...described(field), id: fullId, renamedFrom, source: source.text, target: target.text };
}

// src/workspace/project.ts
async function readProject(files, workflowPath, options = {}) {
  return checkFiles(await readProjectFiles(files, workflowPath, options.connections), files);
}
async function checkFiles(read, files) {
  await loadParser();
  let syntax = readSyntax(read);
  const isUsable = ({ text }) => PROFILE_TYPES.includes(syntax.profiles.byName.get(text)?.type ?? "");
  if (read.connections && !openedProfiles(syntax).every(isUsable)) {
    const formerConnections = (await lockedBlueprint(files))?.layout?.targetProfiles;
    syntax = { ...syntax, read: { ...read, formerConnections } };
  }
  const findings = findingsOf(syntax);
  const draft = syntax.model && resolveProject(syntax, syntax.model);
  const shown = [...syntax.files, ...read.unlisted].filter((file) => !file.isSecret);
  return {
    project: hasErrors(findings) ? void 0 : draft,
    draft,
    profiles: syntax.profiles,
    findings,
    sources: new Map(shown.map((file) => [file.path, file.text])),
    syntax
  };
}
async function openProject(options = {}) {
  const locations = locateProject(options);
  const { folder, files, connections } = locations;
  const reading = await readProject(files, requireWorkflow(locations), { connections });
  if (!reading.project) throw refusalFor(reading, folder);
  return { ...reading, project: reading.project, folder };
}
async function openProfiles(options = {}) {
  const { folder, files, ...paths } = locateProject(options);
  const reader = new FileReader(files);
  const workflow = paths.workflow === void 0 ? void 0 : await reader.readWorkflow(paths.workflow);
  const connections = await reader.readConnections(paths.connections);
  const reading = await checkFiles({ workflow, connections, mappings: [], unlisted: [], unread: reader.unread }, files);
  const connection = reading.syntax.workflow?.connection?.text;
  const findings = reading.findings.filter(({ span }) => connection === void 0 || span.file !== workflow?.path);
  if (hasErrors(findings)) throw refusalFor({ ...reading, findings }, folder);
  return { profiles: reading.profiles, connection, folder };
}
function hasErrors(findings) {
  return findings.some((finding) => finding.severity === "error");
}
function refusalFor({ findings, sources }, folder) {
  const errors = countErrors(findings);
  return new Refusal(`The project has ${counted(errors, "error")}`, { findings, sources, folder });
}
async function lockedBlueprint(files) {
  const file = await files.read(LOCK_FILE, MAX_GENERATED_BYTES);
  const reading = file.kind === "text" ? parseLock(file.text) : void 0;
  return reading?.kind === "lock" ? blueprintOf(reading.lock.parts) : void 0;
}

export {
  MAX_GENERATED_BYTES,
  readHistory,
  soundChain,
  readProject,
  checkFiles,
  openProject,
  openProfiles,
  hasErrors,
  refusalFor,
  lockedBlueprint
};
