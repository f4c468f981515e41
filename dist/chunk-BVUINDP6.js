import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  locateProject,
  requireWorkflow
} from "./chunk-BCGXRSG3.js";
import {
  PROFILE_TYPES,
  fillBatchFilter,
  findingsOf,
  isLoadTime,
  isSnapshot,
  isVolatile,
  isWatermarked,
  openedProfiles,
  readSyntax,
  sameClock,
  sameCode,
  uncastShape
} from "./chunk-7EWG53B6.js";
import {
  FileReader,
  isInTarget,
  martsReadBy,
  readProjectFiles,
  readableIn,
  resolveTests
} from "./chunk-VTZP7LSZ.js";
import {
  plainPath
} from "./chunk-CRSEZHSY.js";
import {
  nodesOf,
  parseExpression
} from "./chunk-7G7DM7MG.js";
import {
  loadParser,
  tokenize
} from "./chunk-SISB2XQD.js";
import {
  MAX_GENERATED_BYTES
} from "./chunk-DEMUIVL5.js";
import {
  LOCK_FILE,
  parseLock
} from "./chunk-IXXEV7YP.js";
import {
  countErrors
} from "./chunk-BYPBYXMY.js";
import {
  blueprintOf
} from "./chunk-VMAVSMBM.js";
import {
  Refusal
} from "./chunk-EWS5QWWU.js";
import {
  counted
} from "./chunk-NQY3DM7B.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/workspace/project.ts
init_define_navigator();

// src/language/resolve.ts
init_define_navigator();

// src/language/locate.ts
init_define_navigator();
function locateMart(place, marts) {
  const { id, column, token: index } = place;
  const mart = marts.find((one) => one.id.text === id);
  if (column !== void 0) return mart?.tests.find(({ name }) => name === column)?.column.keySpan;
  if (index === void 0 || !mart?.parsed) return mart?.id.span;
  const token = mart.parsed.tokens.filter(({ kind }) => kind !== "comment")[index];
  return token ? mart.spanOf(token) : mart.id.span;
}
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
  if (name === "lookback" || name === "files" || name === "columns") return table.field.get(name);
  if (name === "freshness") return table.field.get("freshness");
  if (name === "onMissing") return table.field.get("on_missing");
  if (name === "historyOf") return table.field.get("history_of");
  if (name === "priority") return table.field.get("priority");
  return (name === "key" ? table.keys[0] : table[name])?.field;
}

// src/language/resolve-marts.ts
init_define_navigator();
function resolveMarts(marts, model) {
  if (marts.length === 0) return void 0;
  const readable = readableIn(model);
  return marts.flatMap((mart) => {
    const { field, id, parsed, references } = mart;
    if (!parsed) return [];
    const to = field.get("export");
    const objects = references.filter((one) => isInTarget(one) && readable.has(one.name)).map(({ name }) => name);
    const others = references.filter((one) => one.kind === "relation" && !isInTarget(one));
    return [
      {
        id: id.text,
        definition: field.get("definition")?.text.trim() ?? "",
        description: field.get("description")?.text.trim(),
        sql: parsed.text,
        materialized: field.flag("materialized"),
        tests: mart.tests.map(({ name, list }) => ({ column: name, tests: resolveTests(list) })),
        reads: {
          entities: sortedSet(objects.flatMap((name) => readable.get(name) ?? [])),
          objects: sortedSet(objects),
          marts: sortedSet(martsReadBy(mart, marts).map((other) => other.id.text)),
          others: sortedSet(others.map(({ schema, name }) => `${schema}.${name}`))
        },
        isVolatile: nodesOf({ SelectStmt: parsed.tree }).some(isVolatile) || void 0,
        export: to && { connection: to.get("connection")?.text ?? "", file: plainPath(to.get("file")?.text ?? "") }
      }
    ];
  });
}
function sortedSet(names) {
  return [...new Set(names)].sort();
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
  const freshness = field.get("freshness");
  const closes = field.get("on_missing") ? field.get("on_missing")?.text.toLowerCase() === "close" : isLinkTable;
  return {
    group: group.field.get("name")?.text ?? "",
    name: table.name ?? [field.get("table")?.text ?? ""],
    renamedFrom: table.renamedFrom,
    connection: (field.get("connection") ?? workflow?.connection)?.text ?? "",
    files: table.files,
    key: resolveKey(table, group, identifier),
    strategy: table.strategy,
    clock: resolveClock(table.clock),
    where: table.where?.parsed?.text,
    ...isWatermarked(table) && !table.files && resolveWatermark(table, workflow),
    freshness: freshness && {
      warnAfter: freshness.get("warn_after")?.text.trim(),
      errorAfter: freshness.get("error_after")?.text.trim()
    },
    tieBreaker: table.tieBreaker?.parsed?.text,
    validTo: table.validTo?.parsed?.text,
    deletedWhen: table.deletedWhen?.parsed?.text,
    historyOf: table.historyOf,
    priority: table.priority || void 0,
    onMissing: closes && isSnapshot(table) && !table.historyOf ? "close" : "keep",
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
      values: mapped.map(({ value, column, expression }) => ({
        column,
        expression,
        repairUsing: value.repairUsing?.parsed?.text
      })),
      clock: sameClock(own.clock, table.clock) ? void 0 : resolveClock(own.clock),
      where: sameCode(own.where, table.where) ? void 0 : own.where?.parsed?.text,
      strategy: own.strategy === table.strategy ? void 0 : own.strategy,
      priority: own.priority === table.priority ? void 0 : own.priority
    };
  });
}
function resolveLinks(table, group) {
  return group.links.flatMap(({ field, matches: [relationship, rival], tables, target, priority }) => {
    if (!relationship || rival || !target?.parsed || !tables.includes(table)) return [];
    const many = field.get("cardinality")?.text.toLowerCase() === "many";
    return {
      relationship: relationship.fullId,
      target: target.parsed.text,
      many,
      priority: priority === table.priority ? void 0 : priority
    };
  });
}

// src/language/resolve.ts
function resolveProject({ mappings, workflow, marts }, model) {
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
    marts: resolveMarts(marts, model),
    connection: workflow?.connection?.text ?? ""
  };
  return {
    // Without its unset fields, it equals a definition that was stored and read back.
    definition: JSON.parse(JSON.stringify(definition)),
    locate: (place, at) => place.kind === "mart" ? locateMart(place, marts) : locate(place, model, (entity) => mappingOf.get(entity), at)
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
function resolveColumn({ field, type, convertUsing, tests }) {
  if (!type) return [];
  const renamedFrom = field.get("renamed_from")?.text;
  return [
    { ...described(field), renamedFrom, type, tests: resolveTests(tests), convertUsing: convertUsing?.parsed?.text }
  ];
}
function resolveRelationship({ field, fullId, source, target, tests }) {
  return {
    ...described(field),
    id: fullId,
    renamedFrom: field.get("renamed_from")?.text,
    source: source.text,
    target: target.text,
    tests: tests.length > 0 ? resolveTests(tests) : void 0
  };
}

// src/workspace/project.ts
async function readProject(files, workflowPath, options = {}) {
  return checkFiles(await readProjectFiles(files, workflowPath, options.connections), files);
}
async function checkFiles(read, files) {
  await loadParser();
  let syntax = readSyntax(read);
  const isUsable = ({ text }) => [...PROFILE_TYPES, "files"].includes(syntax.profiles.byName.get(text)?.type ?? "");
  if (read.connections && !openedProfiles(syntax).every(isUsable)) {
    const formerConnections = (await lockedBlueprint(files))?.layout?.targetProfiles;
    syntax = { ...syntax, read: { ...read, formerConnections } };
  }
  let findings = findingsOf(syntax);
  const draft = syntax.model && resolveProject(syntax, syntax.model);
  if (draft?.definition.marts && !hasErrors(findings)) {
    const { viewColumnsOf } = await import("./view-columns-QO6S2YSA.js");
    findings = findingsOf({ ...syntax, viewColumns: viewColumnsOf(draft.definition, await lockedBlueprint(files)) });
  }
  const shown = [...[...syntax.files, ...read.unlisted].filter((file) => !file.isSecret), ...read.queries ?? []];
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
function refusalFor({ findings, sources }, folder, opening = "The project has") {
  const errors = countErrors(findings);
  return new Refusal(`${opening} ${counted(errors, "error")}`, { findings, sources, folder });
}
async function lockedBlueprint(files) {
  const file = await files.read(LOCK_FILE, MAX_GENERATED_BYTES);
  const reading = file.kind === "text" ? parseLock(file.text) : void 0;
  return reading?.kind === "lock" ? blueprintOf(reading.lock.parts) : void 0;
}

export {
  readProject,
  checkFiles,
  openProject,
  openProfiles,
  hasErrors,
  refusalFor,
  lockedBlueprint
};
