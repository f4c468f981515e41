import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  mappingFileName,
  workflowTemplate
} from "./chunk-P4EF6JDD.js";
import {
  columnsRead
} from "./chunk-RVUUXL2F.js";
import {
  writeMissingFiles
} from "./chunk-IHEVIG5H.js";
import {
  applyEdits
} from "./chunk-3GAEELFJ.js";
import {
  report
} from "./chunk-3PRXK4AK.js";
import {
  require_picomatch
} from "./chunk-U3NSITIC.js";
import "./chunk-23AZP4U3.js";
import {
  findProfile,
  transaction,
  withTarget
} from "./chunk-VFSKRRV7.js";
import {
  MAX_COLUMNS,
  STORAGE_KEYS,
  appendItems,
  mapLines,
  namesOfColumns,
  openProfiles,
  readProject,
  refusalFor,
  sqlName
} from "./chunk-TJZMHQJK.js";
import {
  bareColumn,
  didYouMean,
  listedMappings,
  locateProject,
  modelEntry,
  writtenName
} from "./chunk-CG5OHJHY.js";
import "./chunk-J7MBPBO7.js";
import {
  counted,
  groupBy,
  some
} from "./chunk-6I7CVRPZ.js";
import {
  MAX_FILE_BYTES,
  Refusal,
  entityNames,
  linkRecordNames,
  pathOf,
  relationshipNames
} from "./chunk-M4AH3HLL.js";
import {
  flag,
  identifier,
  join,
  literal,
  sql
} from "./chunk-VFHDIKCF.js";
import {
  __toESM,
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// lazy:src/cli/run/generate-model.ts
init_define_navigator();

// src/cli/run/generate-model.ts
init_define_navigator();
import { join as join3 } from "node:path";

// src/commands/authoring/generate-model.ts
init_define_navigator();
import { readFileSync } from "node:fs";
import { basename, join as join2, posix } from "node:path";

// src/language/from-schema/choice.ts
init_define_navigator();
var import_picomatch = __toESM(require_picomatch(), 1);
function chosenTables(tables, schemas, globs) {
  const all = tables.filter(({ schema }) => schemas.includes(schema));
  const matching = (glob) => {
    const isMatch = (0, import_picomatch.default)(glob || "/", { bash: true, dot: true, nocase: true });
    return all.filter(({ schema, name }) => isMatch(name) || isMatch(`${schema}.${name}`));
  };
  const wanted = globs.filter((glob) => !glob.startsWith("!"));
  const idle = wanted.find((glob) => matching(glob).length === 0);
  if (idle !== void 0) {
    throw new Refusal(`--table '${idle}' matches no table`, {
      help: `The tables are: ${some(
        all.map(({ name }) => name),
        20
      ) || "none"}.`
    });
  }
  const included = new Set(wanted.length > 0 ? wanted.flatMap(matching) : all);
  const excluded = new Set(globs.flatMap((glob) => glob.startsWith("!") ? matching(glob.slice(1)) : []));
  return all.filter((table) => included.has(table) && !excluded.has(table));
}

// src/language/from-schema/draft.ts
init_define_navigator();

// src/language/from-schema/ids.ts
init_define_navigator();
function ascii(name) {
  const bare = name.normalize("NFKD").replace(new RegExp("\\p{M}", "gu"), "");
  return bare.replace(/\W/gu, (letter) => LATIN[letter] ?? `u${letter.codePointAt(0)?.toString(16)}`);
}
var LATIN = {
  \u00DF: "ss",
  \u00E6: "ae",
  \u0153: "oe",
  \u00F8: "o",
  \u0142: "l",
  \u0111: "d",
  \u00F0: "d",
  \u00FE: "th",
  \u0131: "i"
};
function upperId(name) {
  return ascii(sqlName(name)).toUpperCase();
}
function firstFree(names, isFree) {
  let found = names.find((name) => name !== "" && isFree(name));
  for (let n = 2; found === void 0; n++) found = [`${names.at(-1)}_${n}`].find(isFree);
  return found;
}
function columnIds({ columns }, entity) {
  const names = namesOfColumns(columns.map(({ name }) => name)).map(ascii);
  const reserved = [entityNames(entity).keyColumn, "eff_tmstp", "eff_to_tmstp", "row_deleted"];
  return new Map(
    columns.map(({ name }, index) => {
      const id = names[index] ?? name;
      return [name, reserved.includes(id) ? `source_${id}` : id];
    })
  );
}
var ObjectNames = class {
  #owners = /* @__PURE__ */ new Map();
  constructor(model) {
    for (const { id } of model?.entities ?? []) this.claimEntity(id.text);
    for (const { source, name, target } of model?.relationships ?? []) {
      this.claimPair(source.text, target.text);
      this.claimRelationship(source.text, name.text, target.text);
    }
  }
  claimEntity(id) {
    const { keyColumn, ...objects } = entityNames(id);
    return !STORAGE_KEYS.includes(keyColumn) && this.#claim(Object.values(objects));
  }
  /** All relationships from one entity to another share these. */
  claimPair(source, target) {
    const { table, view } = linkRecordNames(source, target);
    const pair = `${source} ${target}`;
    return this.#owners.get(table) === pair || this.#claim([table, view], pair);
  }
  claimRelationship(source, name, target) {
    return this.#claim(Object.values(relationshipNames(`${source}_${name}_${target}`)));
  }
  #claim(names, owner = "") {
    if (names.some((name) => this.#owners.has(name))) return false;
    for (const name of names) this.#owners.set(name, owner);
    return true;
  }
};

// src/language/from-schema/source.ts
init_define_navigator();
function nameOf({ schema, name }, ...column) {
  return writtenName(schema, name, ...column);
}
function nameOfForeignKey(table, { columns, target }) {
  return `${nameOf(table)} (${columns.map((column) => writtenName(column)).join(", ")}) -> ${nameOf(target)}`;
}
function columnOf({ columns }, name) {
  return columns.find((column) => column.name === name);
}
function canRead(table, columns) {
  return table.isReadable && !table.hidesRows && columns.every((name) => columnOf(table, name)?.isReadable);
}
function typeOf({ type }) {
  if (/^(int[248]|float[48]|numeric|money)$/.test(type)) return "NUMBER";
  if (/^timestamp(tz)?$/.test(type)) return "START_TIMESTAMP";
  if (type === "bool") return "BOOLEAN";
  return type === "date" ? "DATE" : "STRING";
}

// src/language/from-schema/draft.ts
var Draft = class {
  constructor(project, tables, takenBefore, connection) {
    this.takenBefore = takenBefore;
    this.connection = connection;
    this.names = new ObjectNames(project?.model);
    const own = project?.workflow?.connection?.text;
    for (const mapping of project?.mappings ?? []) {
      const entity = mapping.entity && knownEntity(mapping.entity, mapping, project);
      for (const group of mapping.groups) {
        for (const syntax of group.tables) {
          if ((syntax.field.get("connection")?.text ?? own) !== (connection ?? own)) continue;
          const table = tables.find((candidate) => isListed(candidate, syntax));
          if (entity && table) this.add(knownListing(table, entity, group, syntax));
        }
      }
    }
  }
  takenBefore;
  connection;
  names;
  listings = [];
  newRelationships = [];
  leftOut = [];
  /** The names of the source's tables, columns and foreign keys that the project now has. */
  taken = [];
  #byTable = /* @__PURE__ */ new Map();
  add(listing) {
    this.listings.push(listing);
    const name = nameOf(listing.table);
    this.#byTable.set(name, [...this.#byTable.get(name) ?? [], listing]);
    return listing;
  }
  /** Its place in the mappings, by its written name. The one that feeds an entity comes first. */
  listingsOf(table) {
    return (this.#byTable.get(table) ?? []).toSorted(
      (a, b) => Number(b.role === "entity") - Number(a.role === "entity")
    );
  }
  /** The name as the record of what was taken holds it. */
  recorded(name) {
    return this.connection === void 0 ? name : `${this.connection}: ${name}`;
  }
  take(name) {
    this.taken.push(this.recorded(name));
  }
  leaveOut(name, reason) {
    this.leftOut.push({ name, reason });
  }
  /** Reports it if so. */
  wasRemoved(name) {
    if (!this.takenBefore.has(this.recorded(name))) return false;
    this.leaveOut(name, `you removed it. To get it back, delete its line in ${RECORD_FILE}`);
    return true;
  }
};
var RECORD_FILE = ".dmdl/from-schema.txt";
function isListed({ schema, name }, listed) {
  return listed.name?.at(-1) === name && (listed.name.at(-2) ?? "public") === schema;
}
function newListing(fields) {
  return { ...fields, feeds: /* @__PURE__ */ new Map(), links: [], newValues: [], newLinks: [] };
}
function widthOf({ columns }) {
  return Math.min(columns.length, MAX_COLUMNS) + 1;
}
function knownEntity(syntax, mapping, project) {
  const ids = [...syntax.attributes, ...syntax.columns.values()].map(({ id }) => id.text.toLowerCase());
  const shown = [syntax, ...syntax.relationships.map(({ target }) => project?.model?.entitiesById.get(target.text))];
  const width = shown.reduce((sum, entity) => sum + (entity?.columns.size ?? 0) + 1, 0);
  return { id: syntax.id.text, syntax, mapping, ids: new Set(ids), newAttributes: [], width };
}
function knownListing(table, entity, group, syntax) {
  const bare = (code) => code?.parsed && bareColumn(code.parsed.text);
  const own = (text) => columnsRead(text ?? "NULL", [table.schema, table.name]).flatMap(({ column, isOwn }) => isOwn ? column : []);
  const read = (code) => own(code?.parsed?.text);
  const parts = syntax.keys.map((code) => bare(code) ?? "");
  const key = group.field.flag("allow_multiple_identifiers") ? parts.slice(0, 1) : parts;
  const links = group.links.flatMap(
    ({ tables, matches: [match], target }) => match && tables.includes(syntax) ? { id: match.fullId, target: match.target.text, columns: read(target) } : []
  );
  const ends = ["valid_to", "deleted_when"].flatMap((name) => syntax.field.get(name)?.text ?? []);
  const codes = [...syntax.keys, syntax.clock, syntax.watermark, ...syntax.values.map(({ code }) => code)];
  return {
    role: syntax.field.get("history_of") ? "history" : syntax.values.length > 0 ? "entity" : "link",
    table,
    entity,
    key: key.every((name) => columnOf(table, name)) ? key : void 0,
    syntax,
    group,
    used: /* @__PURE__ */ new Set([...codes.flatMap(read), ...links.flatMap(({ columns }) => columns), ...ends.flatMap(own)]),
    feeds: new Map(syntax.values.flatMap(({ id, code }) => id ? [[bare(code) ?? "", id.text]] : [])),
    links,
    newValues: [],
    newLinks: []
  };
}

// src/language/from-schema/tables.ts
init_define_navigator();

// src/language/from-schema/columns.ts
init_define_navigator();

// src/language/from-schema/guesses.ts
init_define_navigator();
var WHEN = "(at|on|date|time|datetime|timestamp|ts|utc)";
var CLOCK = new RegExp(
  `^(date)?(last)?(updated|modified|changed)${WHEN}?$|^last(update|change)${WHEN}?$|^(update|modification|modify)${WHEN}$`
);
var END = new RegExp(`^(date)?(deleted|removed|discarded)${WHEN}?$|^(delete|deletion)${WHEN}$`);
var SNAPSHOT_COLUMN = /^dbt_(scd_id|updated_at|valid_from|valid_to|is_deleted)$/;
var letters = ({ name }) => name.toLowerCase().replace(/[\W_]/g, "");
var isTime = (column) => ["START_TIMESTAMP", "DATE"].includes(typeOf(column));
function endsOf(table) {
  const columns = table.columns.filter(({ isReadable }) => isReadable);
  const validTo = columns.find((column) => isTime(column) && !column.notNull && END.test(letters(column)));
  if (validTo) return { validTo };
  return { deletedWhen: columns.find((column) => column.type === "bool" && /^(is)?deleted$/.test(letters(column))) };
}
function likelyClocks({ columns }) {
  return columns.filter((column) => column.isReadable && isTime(column) && CLOCK.test(letters(column)));
}
function clockExpression({ name, notNull }) {
  return notNull ? writtenName(name) : `coalesce(${writtenName(name)}, now())`;
}
function readingOf(table) {
  if (isSnapshot(table)) return snapshotReading(table);
  const clocks = likelyClocks(table);
  const clock = clocks.find(({ notNull }) => notNull) ?? clocks.find(({ isFilled }) => isFilled);
  const { validTo: end, deletedWhen: flag2 } = endsOf(table);
  return {
    columns: [clock, end, flag2].flatMap((column) => column?.name ?? []),
    fields: {
      entity_effective_timestamp_expression: clock && clockExpression(clock),
      valid_to: end && writtenName(end.name),
      deleted_when: flag2 && writtenName(flag2.name)
    },
    comments: {
      entity_effective_timestamp_expression: "TODO: Confirm that every change to a row sets this",
      valid_to: "TODO: Confirm that a row is gone from this time on",
      deleted_when: `TODO: Confirm that such a row is gone${clock ? `, and that deleting it sets ${writtenName(clock.name)}` : ""}`
    }
  };
}
function withoutHeirs(table) {
  return table.hasHeirs ? [`tableoid = ${literal(nameOf(table))}::regclass`] : [];
}
function isSnapshot(table) {
  return ["dbt_valid_from", "dbt_valid_to"].every((name) => columnOf(table, name)?.isReadable);
}
function snapshotReading(table) {
  return {
    columns: table.columns.map(({ name }) => name).filter((name) => SNAPSHOT_COLUMN.test(name)),
    fields: {
      ingestion_strategy: "FULL_LOG",
      entity_effective_timestamp_expression: "dbt_valid_from",
      valid_to: "dbt_valid_to",
      // dbt writes it as the text True or False.
      deleted_when: columnOf(table, "dbt_is_deleted") && "dbt_is_deleted::boolean"
    }
  };
}
function subjectOf({ name }) {
  return name.toLowerCase().replace(/^(snapshots?|snap|snp|scd2?)_+|_+(snapshots?|snap|scd2?|history|hist)$/g, "");
}
function singular(name) {
  return name.toLowerCase().replace(/ies$/, "y").replace(/(?<=ss|x|ch|sh)es$|(?<!s)s$/, "");
}
function keyOf(table) {
  if (isSnapshot(table)) return snapshotKey(table);
  const key = table.keys.find(({ columns }) => columns.every((name) => columnOf(table, name)?.notNull));
  return key && { columns: key.columns, isGuess: !key.isPrimary };
}
function snapshotKey(table) {
  const declared = table.keys.map(({ columns: columns2 }) => columns2.filter((name) => !SNAPSHOT_COLUMN.test(name)));
  const names = table.columns.map(({ name }) => name);
  const usual = ["id", `${singular(subjectOf(table))}_id`, `${subjectOf(table)}_id`];
  const named = usual.find((name) => names.includes(name)) ?? names.slice(0, 1).find((name) => /(id|key|code)$/i.test(name));
  const columns = declared.find(({ length }) => length > 0) ?? (named && [named]);
  return columns ? { columns, isGuess: true } : void 0;
}
function looksSecret(column) {
  return typeOf(column) === "STRING" && /(password|passwd|secret)(hash|digest|salt)?$/.test(letters(column));
}

// src/language/from-schema/columns.ts
function addColumns(draft, listing) {
  const { table, entity } = listing;
  const ids = columnIds(table, entity.id);
  const exact = new Set(table.columns.map(({ name }) => name));
  for (const column of newColumns(draft, listing)) {
    const name = nameOf(table, column.name);
    if (listing.role === "link") draft.leaveOut(name, "its table is mapped as a link table, which has no attributes");
    else if (entity.ids.size >= MAX_COLUMNS) draft.leaveOut(name, `an entity has at most ${MAX_COLUMNS} attributes`);
    else {
      const isFree = (id2) => !entity.ids.has(id2) && (id2 === column.name || !exact.has(id2));
      const id = firstFree([ids.get(column.name) ?? ""], isFree);
      entity.ids.add(id);
      const definition = column.comment?.trim() || `The column ${name}`;
      entity.newAttributes.push({ fields: { id, name: column.name.trim() || id, definition, type: typeOf(column) } });
      feed(draft, listing, column, id);
    }
  }
}
function addHistoryColumns(draft, history, present) {
  for (const column of newColumns(draft, history)) {
    const id = present.feeds.get(column.name);
    const twin = columnOf(present.table, column.name);
    if (id !== void 0 && twin && typeOf(twin) === typeOf(column)) feed(draft, history, column, id);
    else if (id !== void 0 || !present.used.has(column.name)) {
      draft.leaveOut(
        nameOf(history.table, column.name),
        `${nameOf(present.table)} maps no column of this name and type`
      );
    }
  }
}
function newColumns(draft, { table, key }) {
  const listings = draft.listingsOf(nameOf(table));
  const bookkeeping = isSnapshot(table) ? readingOf(table).columns : [];
  return table.columns.filter((column) => {
    const name = nameOf(table, column.name);
    if (bookkeeping.includes(column.name)) return false;
    if (listings.some(({ used }) => used.has(column.name))) draft.take(name);
    else if (!column.isReadable) draft.leaveOut(name, "this role may not read it");
    else if (looksSecret(column) && !key?.includes(column.name))
      draft.leaveOut(name, "it may hold a secret. Map it by hand if it does not");
    else return listings.some(({ head }) => head) || !draft.wasRemoved(name);
    return false;
  });
}
function feed(draft, listing, { name }, id) {
  listing.feeds.set(name, id);
  const couldSteer = !listing.head && readingOf(listing.table).columns.includes(name);
  const hint = couldSteer ? "TODO: Consider this column as the table's clock, valid_to or deleted_when" : void 0;
  listing.newValues.push({
    fields: { id, transformation_expression: writtenName(name) },
    comments: { transformation_expression: hint }
  });
  draft.take(nameOf(listing.table, name));
}

// src/language/from-schema/relationships.ts
init_define_navigator();

// src/language/from-schema/targets.ts
init_define_navigator();
function ownParts(from, { columns, targetColumns }, { table, key }) {
  const parts = key.map((name) => columns[targetColumns.indexOf(name)] ?? "");
  if (parts.includes("")) return void 0;
  const spelling = (owner, name = "") => columnOf(owner, name)?.type.replace(/^int\d$/, "int").replace("varchar", "text");
  const isExact = (name, index) => spelling(from, name) === spelling(table, key[index]) && spelling(from, name) !== "citext";
  return parts.length === 1 || parts.every(isExact) ? parts : void 0;
}
function targetExpression(from, foreignKey, target) {
  const parts = ownParts(from, foreignKey, target);
  if (parts) return joined(from, parts);
  return lookUp(from, foreignKey, target.table, (alias) => joined(target.table, target.key, alias));
}
function keyExpressions(from, foreignKey, target) {
  return ownParts(from, foreignKey, target)?.map((name) => writtenName(name)) ?? target.key.map((name) => lookUp(from, foreignKey, target.table, (alias) => writtenName(alias, name)));
}
function lookUp(from, foreignKey, table, value) {
  const alias = from.name === "target" ? "other" : "target";
  const matches = foreignKey.columns.map(
    (name, index) => `${writtenName(alias, foreignKey.targetColumns[index] ?? "")} = ${writtenName(from.name, name)}`
  );
  return `(SELECT ${value(alias)} FROM ${nameOf(table)} AS ${alias} WHERE ${matches.join(" AND ")})`;
}
function joined(table, parts, ...alias) {
  if (parts.length === 1) return writtenName(...alias, ...parts);
  const texts = parts.map((name) => {
    const column = writtenName(...alias, name);
    const type = columnOf(table, name)?.type ?? "";
    if (type === "numeric") return `trim_scale(${column})::text`;
    if (/^(int[248]|uuid|date|timestamp(tz)?|bool)$/.test(type)) return `${column}::text`;
    return String.raw`replace(replace(${column}::text, '\', '\\'), '|', '\|')`;
  });
  return texts.join(" || '|' || ");
}

// src/language/from-schema/relationships.ts
var MAX_VIEW_COLUMNS = 1600;
function addForeignKeys(draft, listing) {
  const { table, entity } = listing;
  const listings = draft.listingsOf(nameOf(table));
  for (const foreignKey of table.foreignKeys) {
    const name = nameOfForeignKey(table, foreignKey);
    const ends = draft.listingsOf(nameOf(foreignKey.target));
    if (listings.some((one) => ends.some((end) => linkFor(one, foreignKey, end.entity)))) {
      draft.take(name);
      continue;
    }
    if (!listing.head && draft.wasRemoved(name)) continue;
    const target = targetOf(draft, table, foreignKey);
    const obstacle = typeof target === "string" ? target : obstacleTo(draft, entity, target);
    if (obstacle) draft.leaveOut(name, obstacle);
    if (obstacle || typeof target === "string") continue;
    const own = foreignKey.columns.filter((column) => !foreignKey.targetColumns.includes(column));
    const roles = (own.length > 0 ? own : foreignKey.columns).map(
      (column) => upperId(withoutIdEnding(column, foreignKey))
    );
    const role = roles.filter(Boolean).join("_");
    const noun = upperId(singular(target.table.name));
    addLink(draft, listing, foreignKey, target, {
      names: foreignKey.columns.length > 1 && own.length !== 1 ? [noun, role || noun] : [role || noun || "HAS"],
      definition: foreignKey.comment?.trim() || `The foreign key ${name.replace(") -> ", ") to ")}`
    });
    draft.take(name);
  }
}
function addHistoryLinks(draft, history, present) {
  for (const foreignKey of present.table.foreignKeys) {
    const target = targetOf(draft, history.table, foreignKey);
    const link = typeof target !== "string" && linkFor(present, foreignKey, target.entity);
    if (!link) continue;
    const name = nameOfForeignKey(history.table, foreignKey);
    if (!history.links.some(({ id }) => id === link.id)) {
      if (!history.head && draft.wasRemoved(name)) continue;
      mapLink(history, link.id, foreignKey, target);
    }
    draft.take(name);
  }
}
function linkFor({ links }, { columns }, target) {
  const isSame = (read) => read.length > 0 && read.every((name) => columns.includes(name));
  return links.find((link) => link.target === target.id && isSame(link.columns));
}
function targetOf(draft, from, foreignKey) {
  const name = nameOf(foreignKey.target);
  const [listing] = draft.listingsOf(name);
  if (listing?.role !== "entity") return `${name} is no entity of the model`;
  if (!listing.key) return `the key of ${listing.entity.id} is an expression, so map this by hand`;
  const target = { ...listing, key: listing.key };
  const lookedUp = ownParts(from, foreignKey, target) ? [] : foreignKey.targetColumns;
  return canRead(from, foreignKey.columns) && canRead(target.table, lookedUp) ? target : "this role may not read it";
}
function obstacleTo(draft, source, { entity, table }) {
  if (source.width + widthOf(table) >= MAX_VIEW_COLUMNS) {
    return `${source.id} and its targets would have more than the ${MAX_VIEW_COLUMNS} columns that fit in a view`;
  }
  if (draft.names.claimPair(source.id, entity.id)) return void 0;
  return `another object has the name for links from ${source.id} to ${entity.id}. Give one of the two another id`;
}
function addLink(draft, listing, foreignKey, target, { names, definition }) {
  const [from, to] = [listing.entity.id, target.entity.id];
  const name = firstFree(names, (candidate) => draft.names.claimRelationship(from, candidate, to));
  listing.entity.width += widthOf(target.table);
  draft.newRelationships.push({ fields: { name, definition, source_entity_id: from, target_entity_id: to } });
  mapLink(listing, `${from}_${name}_${to}`, foreignKey, target);
}
function mapLink(listing, id, foreignKey, target) {
  const { table, key, role, syntax } = listing;
  listing.links.push({ id, target: target.entity.id, columns: foreignKey.columns });
  listing.newLinks.push({
    fields: {
      id,
      source_table: syntax?.field.get("table")?.text ?? nameOf(table),
      target_transformation_expression: targetExpression(table, foreignKey, target),
      cardinality: role === "link" ? "many" : void 0
    }
  });
  const [column, ...others] = foreignKey.columns;
  if (column && others.length === 0 && ownParts(table, foreignKey, target) && !key?.includes(column)) {
    listing.used.add(column);
  }
}
function withoutIdEnding(column, { targetColumns }) {
  if (targetColumns.some((name) => /[a-z]{3}id$/.test(name))) return column.replace(/_?id$/, "");
  return column.replace(/(^|[_ ])(id|key|fk|code|no|number)$/i, "").replace(/(?<=[a-z])I[dD]$/, "");
}
function linkTableName(table, ...ends) {
  const words = ({ name }) => upperId(name.replace(/(?<=[a-z])(?=[A-Z])/g, " ")).split("_");
  const known = ends.flatMap(words).map(singular);
  return words(table).filter((word) => !known.includes(singular(word))).join("_") || "HAS";
}

// src/language/from-schema/tables.ts
function addTables(draft, tables) {
  const fresh = tables.filter((table) => draft.listingsOf(nameOf(table)).length === 0 && isUsable(draft, table));
  const pointedTo = new Set(tables.flatMap(({ foreignKeys }) => foreignKeys.map(({ target }) => nameOf(target))));
  const pairs = fresh.filter((table) => !pointedTo.has(nameOf(table)) && isPair(table));
  const snapshots = fresh.filter((table) => !pairs.includes(table) && isSnapshot(table));
  const namesakes = groupBy(
    fresh.filter((table) => !snapshots.includes(table)),
    ({ name }) => upperId(name)
  );
  const entity = (table) => addEntity(draft, table, (namesakes.get(upperId(table.name))?.length ?? 0) > 1);
  for (const table of fresh) if (!pairs.includes(table) && !snapshots.includes(table)) entity(table);
  for (const table of snapshots) if (!addHistory(draft, table)) entity(table);
  for (const table of pairs) if (!addLinkTable(draft, table)) entity(table);
  const listings = tables.flatMap((table) => draft.listingsOf(nameOf(table)).slice(0, 1));
  for (const listing of listings) {
    draft.take(nameOf(listing.table));
    if (listing.role === "entity") addForeignKeys(draft, listing);
    if (listing.role !== "history") addColumns(draft, listing);
  }
  for (const history of listings.filter(({ role }) => role === "history")) {
    const present = draft.listings.find(({ entity: entity2, role }) => entity2 === history.entity && role === "entity");
    if (!present) continue;
    addHistoryLinks(draft, history, present);
    addHistoryColumns(draft, history, present);
  }
}
function isUsable(draft, table) {
  if (draft.wasRemoved(nameOf(table))) return false;
  if (!table.isReadable) draft.leaveOut(nameOf(table), "this role may not read it");
  else if (table.hidesRows) {
    draft.leaveOut(nameOf(table), "row-level security hides rows of it, and the profile has no row_security: on");
  }
  return canRead(table, []);
}
function isPair(table) {
  const known = [...table.foreignKeys, readingOf(table)].flatMap(({ columns }) => columns);
  known.push(...likelyClocks(table).map(({ name }) => name));
  return table.foreignKeys.length === 2 && table.columns.every(({ name }) => known.includes(name));
}
function headOf(draft, table, keys, more, filters = []) {
  const { fields, comments } = readingOf(table);
  return {
    fields: {
      table: nameOf(table),
      connection: draft.connection,
      primary_keys: keys,
      ingestion_strategy: "FULL",
      ...fields,
      where: [...withoutHeirs(table), ...filters].join(" AND "),
      ...more.fields
    },
    comments: { ...comments, ...more.comments }
  };
}
function addEntity(draft, table, hasNamesake) {
  const key = keyOf(table);
  if (!key || !canRead(table, key.columns)) {
    const lack = table.isView ? "it is a view, which has no key" : "it has no primary key";
    draft.leaveOut(nameOf(table), key ? "this role may not read its key" : lack);
    return;
  }
  const plain = upperId(table.name) || "TABLE";
  const qualified = `${upperId(table.schema)}_${plain}`;
  const id = firstFree(hasNamesake ? [qualified] : [plain, qualified], (name) => draft.names.claimEntity(name));
  const head = {
    fields: { id, name: table.name, definition: table.comment?.trim() || `A row of ${nameOf(table)}` },
    comments: { id: id === plain ? void 0 : `TODO: Confirm this id, since ${plain} would clash with another name` }
  };
  const keys = key.columns.map((name) => writtenName(name));
  draft.add(
    newListing({
      role: "entity",
      table,
      entity: { id, head, ids: /* @__PURE__ */ new Set(), newAttributes: [], width: widthOf(table) },
      key: key.columns,
      head: headOf(draft, table, keys, {
        fields: { on_missing: isSnapshot(table) ? void 0 : "close" },
        comments: { primary_keys: key.isGuess ? "TODO: Confirm that this identifies an instance" : void 0 }
      }),
      used: new Set(readingOf(table).columns.filter((name) => !key.columns.includes(name)))
    })
  );
}
function addHistory(draft, table) {
  const isSubject = ({ role, table: other, key: key2 }) => role === "entity" && !isSnapshot(other) && singular(other.name) === singular(subjectOf(table)) && key2 && canRead(table, key2);
  const subjects = draft.listings.filter(isSubject);
  const [present, rival] = subjects.length > 1 ? subjects.filter((one) => one.table.schema === table.schema) : subjects;
  if (!present?.key || rival) return false;
  const { entity, key, group } = present;
  const more = {
    fields: { history_of: present.syntax?.field.get("table")?.text ?? nameOf(present.table) },
    comments: { history_of: "TODO: Confirm that this is a snapshot of that table" }
  };
  const head = headOf(
    draft,
    table,
    key.map((name) => writtenName(name)),
    more
  );
  draft.add(newListing({ role: "history", table, entity, key, group, head, used: new Set(readingOf(table).columns) }));
  return true;
}
function addLinkTable(draft, table) {
  const [first, second] = table.foreignKeys;
  const [source, target] = [targetOf(draft, table, first), targetOf(draft, table, second)];
  if (typeof source === "string" || typeof target === "string" || obstacleTo(draft, source.entity, target))
    return false;
  const optional = first.columns.filter((name) => !columnOf(table, name)?.notNull);
  const filters = optional.map((name) => `${writtenName(name)} IS NOT NULL`);
  const { validTo, deletedWhen } = endsOf(source.table);
  const isMapped = source.head ?? source.syntax?.field.get("valid_to", "deleted_when");
  const end = validTo ?? deletedWhen;
  if (end && isMapped) {
    const mark = lookUp(table, first, source.table, (alias) => writtenName(alias, end.name));
    filters.push(`${mark} ${validTo ? "IS NULL" : "IS NOT TRUE"}`);
  }
  const listing = draft.add(
    newListing({
      role: "link",
      table,
      entity: source.entity,
      group: source.group,
      head: headOf(draft, table, keyExpressions(table, first, source), { fields: {} }, filters),
      used: new Set([first, second, readingOf(table)].flatMap(({ columns }) => columns))
    })
  );
  addLink(draft, listing, second, target, {
    names: [linkTableName(table, source.table, target.table), upperId(table.name)],
    definition: table.comment?.trim() || `A row of ${nameOf(table)}`
  });
  draft.take(nameOfForeignKey(table, second));
  return true;
}

// src/language/from-schema/texts.ts
init_define_navigator();
function entitiesOf({ listings }) {
  return groupBy(listings, ({ entity }) => entity);
}
function newModel(draft, head) {
  const fields = { ...head, entities: newEntities(draft), relationships: draft.newRelationships };
  const lines = mapLines({ fields }).map((line) => `  ${line}
`);
  return `model:
${lines.join("").replace(/^(?= {4}- id:| {2}relationships:)/gm, "\n").replace("entities:\n\n", "entities:\n")}`;
}
function extendedModel(draft, { field }) {
  return applyEdits(field.file.text, [
    ...[...entitiesOf(draft).keys()].flatMap(
      (entity) => append(entity.syntax?.field, "attributes", entity.newAttributes)
    ),
    ...append(field, "entities", newEntities(draft)),
    ...append(field, "relationships", draft.newRelationships)
  ]);
}
function mappingText({ id, mapping }, listings) {
  if (!mapping) {
    const group = { name: "default_mapping_group", tables: newTables(listings), relationships: newLinks(listings) };
    return `${mapLines({ fields: { entity_id: id, mapping_groups: [{ fields: group }] } }).join("\n")}
`;
  }
  return applyEdits(mapping.field.file.text, [
    ...listings.flatMap(({ syntax, newValues }) => append(syntax?.field, "attributes", newValues)),
    ...[...groupBy(listings, ({ group }) => group)].flatMap(([group, own]) => [
      ...append(group?.field, "tables", newTables(own)),
      ...append(group?.field, "relationships", newLinks(own))
    ])
  ]);
}
function append(owner, key, items) {
  return owner && items.length > 0 ? [appendItems(owner, key, items)] : [];
}
function withAttributes(head, attributes) {
  return head ? [{ ...head, fields: { ...head.fields, attributes } }] : [];
}
function newEntities(draft) {
  return [...entitiesOf(draft).keys()].flatMap(({ head, newAttributes }) => withAttributes(head, newAttributes));
}
function newTables(listings) {
  return listings.flatMap(({ head, newValues }) => withAttributes(head, newValues));
}
function newLinks(listings) {
  return listings.flatMap((listing) => listing.newLinks);
}

// src/postgres/source-schema.ts
init_define_navigator();
function readSchemas(database, wanted) {
  return transaction(database, { isolation: "repeatable read", readOnly: true }, async () => {
    const { rows } = await database.query(sql`
      SELECT nspname AS name FROM pg_catalog.pg_namespace WHERE nspname !~ '^(pg_|information_schema$)' ORDER BY 1`);
    const present = rows.map(({ name }) => name);
    const schemas = wanted.map((name) => findSchema(name, present));
    await database.query(sql`SET LOCAL jit = off`);
    return { schemas, tables: (await database.query(tablesIn(schemas, database))).rows };
  });
}
var ROWS_LOOKED_AT = 1e5;
async function withFilledClocks(database, table) {
  const doubtful = likelyClocks(table).filter(({ notNull }) => !notNull);
  if (doubtful.length === 0 || table.keys.length + table.foreignKeys.length === 0 || table.isView) return table;
  if (!canRead(table, [])) return table;
  const names = doubtful.map(({ name }) => identifier(name));
  const { rows } = await transaction(
    database,
    { readOnly: true },
    () => database.query(sql`
      SELECT json_build_array(${join(names.map((name) => sql`count(${name}) = count(*)`))}) AS filled
      FROM (SELECT ${join(names)} FROM ${identifier(table.schema, table.name)} LIMIT ${ROWS_LOOKED_AT}) AS sample`)
  );
  const columns = table.columns.map((column) => ({ ...column, isFilled: rows[0]?.filled[doubtful.indexOf(column)] }));
  return { ...table, columns };
}
function findSchema(name, present) {
  const found = [name, name.replace(/^"(.*)"$/, "$1"), name.toLowerCase()].find((one) => present.includes(one));
  if (found !== void 0) return found;
  throw new Refusal(`The database has no schema '${name}'${didYouMean(name, present)}`, {
    help: `It has ${some(present, 20) || "none"}. --connection chooses another database.`
  });
}
function tablesIn(schemas, { rowSecurity }) {
  return sql`
    WITH RECURSIVE base_type (oid, base, not_null) AS (
      SELECT oid, oid, false FROM pg_type WHERE typtype <> 'd'
      UNION ALL
      SELECT d.oid, b.base, b.not_null OR d.typnotnull FROM pg_type d JOIN base_type b ON b.oid = d.typbasetype
    ), own AS (
      SELECT c.oid FROM pg_class c JOIN pg_namespace n ON n.oid = c.relnamespace
      WHERE n.nspname IN (${join(schemas.map(literal))}) AND c.relkind IN ('r', 'p', 'v', 'm', 'f')
    ), foreign_key AS (
      -- Older schemas declare a partitioned table's foreign keys on each of its partitions.
      SELECT DISTINCT ON (1, 2, 3, 4) coalesce(pg_partition_root(conrelid)::oid, conrelid) AS owner, confrelid AS target,
        ${columnNames(sql`conrelid`, sql`conkey`)}::jsonb AS columns,
        ${columnNames(sql`confrelid`, sql`confkey`)}::jsonb AS target_columns, oid, conkey, conname
      FROM pg_constraint WHERE contype = 'f' AND conparentid = 0 ORDER BY 1, 2, 3, 4, conname
    ), wanted AS (
      SELECT oid FROM own UNION SELECT target FROM foreign_key WHERE owner IN (SELECT oid FROM own)
    ), referring AS (
      SELECT f.owner AS oid, json_agg(json_build_object(
        'columns', f.columns,
        'comment', obj_description(f.oid, 'pg_constraint'),
        'target', json_build_object('schema', n.nspname, 'name', t.relname),
        'targetColumns', f.target_columns) ORDER BY f.conkey, f.conname) AS keys
      FROM foreign_key f JOIN pg_class t ON t.oid = f.target JOIN pg_namespace n ON n.oid = t.relnamespace
      GROUP BY 1
    ), described AS (
      SELECT a.attrelid AS oid, json_agg(json_build_object(
        'name', a.attname,
        'type', t.typname,
        'comment', col_description(a.attrelid, a.attnum),
        'notNull', a.attnotnull OR b.not_null,
        'isReadable', has_column_privilege(a.attrelid, a.attnum, 'SELECT')) ORDER BY a.attnum) AS columns
      FROM pg_attribute a JOIN base_type b ON b.oid = a.atttypid JOIN pg_type t ON t.oid = b.base
      WHERE a.attrelid IN (SELECT oid FROM wanted) AND a.attnum > 0 AND NOT a.attisdropped
      GROUP BY 1
    )
    SELECT n.nspname AS schema, c.relname AS name, obj_description(c.oid, 'pg_class') AS comment,
      c.relkind IN ('v', 'm') AS "isView",
      c.relkind = 'r' AND EXISTS (SELECT FROM pg_inherits WHERE inhparent = c.oid) AS "hasHeirs",
      has_schema_privilege(n.oid, 'USAGE') AND has_any_column_privilege(c.oid, 'SELECT') AS "isReadable",
      row_security_active(c.oid) AND NOT ${flag(rowSecurity)} AS "hidesRows",
      coalesce(d.columns, '[]') AS columns,
      (SELECT coalesce(json_agg(json_build_object(
          'isPrimary', i.indisprimary,
          'columns', ${columnNames(sql`c.oid`, sql`(i.indkey::int2[])[0:i.indnkeyatts - 1]`)})
          ORDER BY i.indisprimary DESC, i.indnkeyatts, i.indkey::text), '[]')
        FROM pg_index i
        WHERE i.indrelid = c.oid AND i.indisunique AND i.indisvalid AND i.indpred IS NULL AND i.indexprs IS NULL) AS keys,
      coalesce(r.keys, '[]') AS "foreignKeys"
    FROM wanted JOIN pg_class c USING (oid) JOIN pg_namespace n ON n.oid = c.relnamespace
    LEFT JOIN described d ON d.oid = c.oid LEFT JOIN referring r ON r.oid = c.oid
    WHERE NOT c.relispartition
    ORDER BY n.nspname, c.relname`;
}
function columnNames(table, numbers) {
  return sql`(
    SELECT json_agg(attname ORDER BY place) FROM unnest(${numbers}) WITH ORDINALITY AS part (attnum, place)
    JOIN pg_attribute USING (attnum) WHERE attrelid = ${table})`;
}

// src/workspace/pending-files.ts
init_define_navigator();
import { relative, resolve } from "node:path";
var PendingFiles = class {
  constructor(folder, disk) {
    this.folder = folder;
    this.disk = disk;
  }
  folder;
  disk;
  #files = /* @__PURE__ */ new Map();
  /** `schema` is for a new file, whose first line points editors to it. */
  set(path, text, schema = this.#files.get(path)?.schema) {
    this.#files.set(path, { text, schema });
  }
  async read(path, maxBytes = MAX_FILE_BYTES) {
    const text = this.#files.get(path)?.text;
    if (text === void 0) return this.disk.read(path, maxBytes);
    return Buffer.byteLength(text) > maxBytes ? { kind: "too-large" } : { kind: "text", text };
  }
  async list(folder) {
    const within = [...this.#files.keys()].filter((path) => !relative(folder, path).startsWith(".."));
    return [.../* @__PURE__ */ new Set([...await this.disk.list(folder), ...within])];
  }
  /** Gives their paths, relative to the current folder. */
  write() {
    const files = [...this.#files].map(([path, file]) => ({ ...file, path: resolve(this.folder, path) }));
    return writeMissingFiles(files, this.folder, true).written;
  }
};

// src/commands/authoring/generate-model.ts
var RECORD_HEAD = `# What \`dmdl generate model\` has taken from the source. What you remove from the model stays out while it is listed.
`;
async function generateModel(options) {
  const locations = locateProject(options);
  const { folder, workflow = "workflow.yaml" } = locations;
  const files = new PendingFiles(folder, locations.files);
  const read = () => readProject(files, workflow, { connections: locations.connections });
  const { profiles, connection: usual } = await openProfiles(options);
  const named = options.connection ?? usual ?? (profiles.byName.has("dev") ? "dev" : void 0);
  const profile = profiles.byName.size > 0 ? findProfile(profiles, named).name : named ?? "dev";
  const title = basename(folder);
  const id = upperId(title) || "MODEL";
  if (locations.workflow === void 0) {
    const { model: model2 = "model.yaml", mappings = "mappings" } = locations;
    files.set(
      workflow,
      workflowTemplate({ id: `${id}_WORKFLOW`, name: title, model: model2, mappings, connection: profile }),
      "workflow"
    );
  }
  const before = await read();
  const entry = modelEntry(before.syntax.read.workflow);
  const modelPath = entry && pathOf(entry);
  const isNew = modelPath !== void 0 && await isBlank(files, modelPath, before.syntax, options.root);
  if (modelPath === void 0 || !(isNew || before.project)) throw refusalFor(before, folder);
  const project = isNew ? void 0 : before.syntax;
  const { schemas, tables, chosen } = await withTarget(
    profiles,
    { connection: profile, folder },
    ({ database }) => readSource(database, options)
  );
  const stored = await files.read(RECORD_FILE);
  const record = !isNew && stored.kind === "text" ? stored.text.replace(/(?<=[^\n])$/, "\n") : RECORD_HEAD;
  const sourceProfile = isElsewhere(before.syntax, profile, tables) ? profile : void 0;
  const draft = new Draft(project, tables, new Set(record.split(/\r?\n/)), sourceProfile);
  addTables(draft, chosen);
  const entities = [...entitiesOf(draft).keys()];
  if (isNew && entities.length === 0) {
    throw new Refusal(`${some(schemas, 5)} ${schemas.length > 1 ? "have" : "has"} no table that can become an entity`, {
      help: [
        ...draft.leftOut.map(({ name, reason }) => `${name}: ${reason}.`),
        "Give a table a primary key, or write the model by hand: dmdl init NAME"
      ].join("\n")
    });
  }
  const definition = `The tables of ${some(schemas, 5)}`;
  const model = project?.model ? extendedModel(draft, project.model) : newModel(draft, { id, name: title, definition });
  if (isNew) files.set(modelPath, model, "model");
  else if (model !== project?.model?.field.file.text) files.set(modelPath, model);
  await setMappings(files, draft, before.syntax, locations);
  const newlyTaken = [...new Set(draft.taken)].filter((name) => !draft.takenBefore.has(name));
  if (newlyTaken.length > 0) files.set(RECORD_FILE, `${record}${newlyTaken.join("\n")}
`);
  const after = await read();
  if (!after.project) {
    const findings = after.findings.filter(({ severity }) => severity === "error");
    throw refusalFor({ ...after, findings }, folder, "Nothing was written, since the project would have");
  }
  const todos = ({ findings }) => findings.filter(({ rule }) => rule === "todo-comment").length;
  return {
    written: files.write(),
    added: {
      entities: entities.filter(({ head }) => head).length,
      attributes: entities.flatMap(({ newAttributes }) => newAttributes).length,
      relationships: draft.newRelationships.length
    },
    guesses: todos(after) - todos(before),
    leftOut: draft.leftOut,
    sourceProfile
  };
}
async function readSource(database, { fromSchema, table: globs = [] }) {
  const { schemas, tables } = await readSchemas(database, fromSchema);
  const chosen = [];
  for (const table of chosenTables(tables, schemas, globs)) chosen.push(await withFilledClocks(database, table));
  return { schemas, tables, chosen };
}
async function isBlank(files, path, { mappings }, root) {
  const file = await files.read(path);
  if (file.kind !== "text") return file.kind === "missing";
  const body = (text) => text.replace(/^# yaml-language-server.*|\r/gm, "").trim();
  const starter = readFileSync(join2(root, "starters/blank/model.yaml"), "utf8");
  return mappings.length === 0 && ["", body(starter)].includes(body(file.text));
}
function isElsewhere({ workflow, mappings }, profile, tables) {
  const own = workflow?.connection?.text;
  if (profile === own || process.env.DMDL_DATABASE_URL !== void 0) return false;
  const listed = mappings.flatMap((mapping) => mapping.tables);
  const readThrough = (name) => listed.filter(({ field }) => (field.get("connection")?.text ?? own) === name);
  const schemas = new Set(tables.map(({ schema }) => schema));
  const expected = readThrough(own).filter(({ name }) => schemas.has(name?.at(-2) ?? "public"));
  const found = expected.filter((one) => tables.some((table) => isListed(table, one)));
  return readThrough(profile).length > 0 || found.length * 2 <= expected.length;
}
async function setMappings(files, draft, project, locations) {
  const place = locations.mappings ?? posix.dirname(project.read.mappings[0]?.path ?? "mappings/*");
  const created = [];
  for (const [entity, listings] of entitiesOf(draft)) {
    const text = mappingText(entity, listings);
    const present = entity.mapping?.field.file;
    if (present) {
      if (text !== present.text) files.set(present.path, text);
      continue;
    }
    const numbered = (n2) => posix.join(place, mappingFileName(n2 > 1 ? `${entity.id}-${n2}` : entity.id));
    let n = 1;
    while ((await files.read(numbered(n))).kind === "text") n++;
    files.set(numbered(n), text, "mapping");
    created.push(numbered(n));
  }
  const listed = await listedMappings(project.read.workflow, files);
  const unlisted = created.filter((path) => !listed.has(path));
  const field = project.workflow?.field;
  if (field && unlisted.length > 0) {
    files.set(field.file.path, applyEdits(field.file.text, [appendItems(field, "mappings", unlisted)]));
  }
}

// src/report/generated-model.ts
init_define_navigator();
function renderGeneratedModel({ written, added, guesses, leftOut, sourceProfile }) {
  const reasons = leftOut.length > 0 ? ["Left out:", ...leftOut.map(({ name, reason }) => `  ${name}: ${reason}`)] : [];
  if (written.length === 0) return [...reasons, "Nothing to add"].join("\n");
  const sizes = [
    counted(added.entities, "entity"),
    counted(added.attributes, "attribute"),
    counted(added.relationships, "relationship")
  ];
  return [
    ...reasons,
    `Added ${some(sizes, 3)}. Wrote ${some(written, 4)}.`,
    ...sourceProfile ? [`The new tables are read through the profile '${sourceProfile}'.`] : [],
    ...guesses > 0 ? [`${counted(guesses, "TODO comment")} to look at: each marks a guess.`] : [],
    "Next:\n\n  dmdl check --source\n  dmdl deploy\n  dmdl execute"
  ].join("\n");
}

// src/cli/run/generate-model.ts
async function runGenerateModel(options) {
  report(options, await generateModel({ ...options, root: join3(import.meta.dirname, "..") }), renderGeneratedModel);
}
export {
  runGenerateModel
};
