import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  isCollection,
  isMap,
  isSeq,
  stringify
} from "./chunk-VNF2UMT5.js";
import {
  startOfLine
} from "./chunk-LVT4ESVH.js";
import {
  builtInName,
  columnName,
  isAggregate,
  isNow,
  isSetReturning,
  isVolatile,
  isWindowCall,
  lastName,
  locationOf,
  nodesOf,
  ownNodes,
  parseExpression,
  parseTableName,
  shapeOf,
  some,
  withoutCast
} from "./chunk-QZ26JPQQ.js";
import {
  applyChanges,
  blueprintOf,
  didYouMean,
  nearest,
  parseParts,
  surelyMeant
} from "./chunk-VDVQGK65.js";
import {
  columnReference,
  oneLine
} from "./chunk-2EREBL7W.js";
import {
  DEFAULT_SCHEMAS,
  entityNames,
  pairNames,
  relationshipNames,
  shorten
} from "./chunk-UEHZUV52.js";
import {
  sha256
} from "./chunk-NQ7KBZWV.js";
import {
  identifier,
  literal
} from "./chunk-KZ5VIBYK.js";
import {
  flag,
  join,
  nothing,
  sql
} from "./chunk-DAJUOQQU.js";
import {
  __export,
  init_define_navigator
} from "./chunk-ZZRH4FSP.js";

// src/language/schemas/connections.ts
init_define_navigator();

// src/language/schemas/build.ts
init_define_navigator();
var SCALAR = ["string", "number", "boolean"];
function text(description) {
  return { description, type: SCALAR };
}
function id(description) {
  return { description, type: SCALAR, pattern: "^[A-Za-z0-9_]+$" };
}
function flag2(description) {
  return { description, type: "boolean" };
}
function list(description, items, minItems = 0) {
  return { description, type: "array", items, ...minItems > 0 && { minItems } };
}
function anyCase(values) {
  const letters = values.join("|").replace(/[a-z]/gi, (letter) => `[${letter.toUpperCase()}${letter.toLowerCase()}]`);
  return `^(${letters})$`;
}
function choice(description, values) {
  return { description, anyOf: [{ enum: values }, { type: "string", pattern: anyCase(values) }] };
}
function record(title, properties, constraints = {}) {
  const { required: required2, either = [], exclusive = [] } = constraints;
  const allOf = [
    ...either.map((pair) => ({ title, anyOf: pair.map((name) => ({ required: [name] })) })),
    ...[...either, ...exclusive].map((pair) => ({ title, not: { type: "object", required: pair } }))
  ];
  return {
    title,
    type: "object",
    properties,
    ...required2 && { required: required2 },
    ...allOf.length > 0 && { allOf },
    patternProperties: { "^x-": { description: "Free for anchors and your own notes." } },
    additionalProperties: false
  };
}
var described = {
  name: text("A display name, in free text."),
  definition: text("What it is, in a sentence. It becomes a comment in the database."),
  description: text("Longer notes for analysts.")
};

// src/language/schemas/connections.ts
var PROFILE_TYPES = ["postgresql", "postgres", "embedded"];
var type = { ...text("postgresql, or embedded for PostgreSQL inside the process."), examples: PROFILE_TYPES };
var ownProfile = record("a profile", {
  type,
  url: text("A postgresql:// URL, in place of the separate fields."),
  host: text("The server's name or address."),
  port: text("By default 5432."),
  user: text("The role to connect as."),
  password: text("Best given as ${VARIABLE}."),
  database: text("The database's name."),
  sslmode: text("As in libpq: disable, allow, prefer (the default), require, verify-ca or verify-full."),
  sslrootcert: text("The file of the certificate authorities to trust."),
  connect_timeout: text("In seconds."),
  application_name: text("Shown in pg_stat_activity."),
  pool_min_conns: text("Accepted, and not used: a run needs one session."),
  pool_max_conns: text("Accepted, and not used: a run needs one session."),
  path: text("The folder of an embedded database."),
  target_schema: text("Holds the tables and views that people read. By default daana_dw."),
  stage_schema: text("Holds the tables that make loads fast. By default daana_stage."),
  metadata_schema: text("Holds the migration ledger and the run log. By default daana_metadata."),
  readers: list("Roles that each deploy lets read the target schema.", text("A role."))
});
var profile = {
  title: "a profile",
  type: "object",
  properties: { type },
  required: ["type"],
  if: { properties: { type: { type: "string", pattern: anyCase(PROFILE_TYPES) } } },
  // biome-ignore lint/suspicious/noThenProperty: a JSON Schema keyword
  then: ownProfile
};
var profiles = { type: "object", patternProperties: { "^x-": {} }, additionalProperties: profile };
var connectionsSchema = record(
  "a connections file",
  {
    connections: { description: "Profiles by name. Values may hold ${VAR} and ${VAR:-default}.", ...profiles },
    connection_profiles: { description: "The old name of connections.", ...profiles }
  },
  { either: [["connections", "connection_profiles"]] }
);

// src/language/syntax/project.ts
init_define_navigator();

// src/sql/batch-filter.ts
init_define_navigator();
var PLACEHOLDER = /\$\{BATCH_(START|END)\}|\{\{\s*batch_(?:column|expression)\s*\}\}/g;
var BOUND = /\$0{10,}([12])/;
var WATERMARK = /^"\{+"$/;
function parseBatchFilter(source) {
  const parsed = parseExpression(
    source.replace(
      PLACEHOLDER,
      ({ length }, bound) => bound ? `$${(bound === "START" ? "1" : "2").padStart(length - 1, "0")}` : `"${"{".repeat(length - 2)}"`
    )
  );
  if ("fault" in parsed) return parsed;
  const stray = parsed.tokens.find(
    (token) => (token.kind === "parameter" || token.kind === "string" && /\$[0{]/.test(token.text)) && !boundOf(token)
  );
  const fault = "a placeholder must be ${BATCH_START} or ${BATCH_END}, bare or alone between quotes";
  return stray ? { fault, start: stray.start, end: stray.end } : parsed;
}
function fillBatchFilter(filter, watermark) {
  if (!watermark && filter.tokens.some((token) => WATERMARK.test(token.text))) return void 0;
  const replaced = /* @__PURE__ */ new Map();
  for (const token of filter.tokens) {
    const text2 = WATERMARK.test(token.text) ? `(${watermark})` : boundOf(token);
    if (text2) replaced.set(token, text2);
  }
  for (const node of nodesOf(filter.tree)) {
    if (!("TypeCast" in node && node.TypeCast.arg && "A_Const" in node.TypeCast.arg)) continue;
    const type2 = filter.tokenAt(node.TypeCast.typeName?.location);
    const value = filter.tokenAt(node.TypeCast.arg.A_Const.location);
    if (!boundOf(value) || type2.start > value.start) continue;
    replaced.set(type2, `CAST(${boundOf(value)} AS ${type2.text}`).set(value, ")");
  }
  return oneLine(filter.tokens.map((token) => ({ ...token, text: replaced.get(token) ?? token.text })));
}
function boundOf(token) {
  const match = token.kind === "comment" ? null : BOUND.exec(token.text);
  return match && [match[0], `'${match[0]}'`].includes(token.text) ? `$${match[1]}` : void 0;
}

// src/language/syntax/code.ts
init_define_navigator();
var CodeReader = class {
  all = [];
  read(field, role, parse = parseExpression) {
    if (!field) return void 0;
    const result = parse(field.text);
    const code = "fault" in result ? { field, role, fault: result } : { field, role, parsed: result };
    this.all.push(code);
    return code;
  }
};

// src/language/syntax/connections.ts
init_define_navigator();

// src/language/profiles.ts
init_define_navigator();
var SETTING_NAMES = [
  "url",
  "host",
  "port",
  "user",
  "password",
  "database",
  "sslmode",
  "sslrootcert",
  "connect_timeout",
  "application_name",
  "path",
  "target_schema",
  "stage_schema",
  "metadata_schema"
];

// src/language/syntax/connections.ts
function profileFields(file) {
  return file?.root?.get("connections", "connection_profiles");
}
function readProfiles(file) {
  const entries = [...profileFields(file)?.contents.entries ?? []].filter(([name]) => !name.startsWith("x-"));
  return { file: file?.path, byName: new Map(entries.map(([name, field]) => [name, readProfile(name, field)])) };
}
function readProfile(name, field) {
  const type2 = field.get("type")?.text.toLowerCase() ?? "postgresql";
  const own = PROFILE_TYPES.includes(type2) ? field : void 0;
  const setting = ({ text: text2, span }) => ({ text: text2, span });
  const settings = SETTING_NAMES.flatMap((key) => {
    const value = own?.get(key);
    return value ? [[key, setting(value)]] : [];
  });
  return {
    name,
    span: field.keySpan,
    type: type2 === "postgres" ? "postgresql" : type2,
    settings: Object.fromEntries(settings),
    readers: own?.list("readers").map(setting) ?? []
  };
}

// src/language/syntax/mapping.ts
init_define_navigator();
function readMapping(field, model2, code) {
  const entityId = field.get("entity_id");
  const entity2 = entityId && model2?.entitiesById.get(entityId.text);
  const groups = field.list("mapping_groups").map((group2) => {
    const tables = group2.list("tables").map((table2) => readTable(table2, entity2, code));
    const links = group2.list("relationships").map((link) => readLink(link, entity2, tables, code));
    return { field: group2, tables, links };
  });
  return { field, entityId, entity: entity2, groups, tables: groups.flatMap((group2) => group2.tables) };
}
function readTable(field, entity2, code) {
  const name = field.get("table");
  const observed = {
    strategy: strategyOf(field) ?? "FULL",
    clock: code.read(field.get("entity_effective_timestamp_expression"), "clock"),
    where: code.read(field.get("where"), "table-filter")
  };
  return {
    field,
    name: name && parseTableName(name.text),
    keys: field.list("primary_keys").flatMap((key) => code.read(key, "key") ?? []),
    ...observed,
    watermark: code.read(field.get("batch_expression", "effective_datetime"), "other"),
    tieBreaker: code.read(field.get("tie_breaker"), "other"),
    values: field.list("attributes").map((value) => readValue(value, observed, entity2, code))
  };
}
function readValue(field, table2, entity2, code) {
  const id2 = field.get("id");
  const clock = field.get("attribute_effective_timestamp_expression", "effective_timestamp_expression");
  return {
    field,
    id: id2,
    column: id2 && entity2?.columns.get(id2.text),
    code: code.read(field.get("transformation_expression"), "value"),
    strategy: strategyOf(field) ?? table2.strategy,
    clock: code.read(clock, "clock") ?? table2.clock,
    where: code.read(field.get("where"), "other") ?? table2.where
  };
}
function readLink(field, entity2, tables, code) {
  const id2 = field.get("id");
  const own = entity2?.relationships ?? [];
  const byFullId = own.find((relationship3) => relationship3.fullId === id2?.text);
  const sourceTable = field.get("source_table");
  const name = sourceTable && JSON.stringify(parseTableName(sourceTable.text));
  const listings = tables.filter((table2) => table2.name && JSON.stringify(table2.name) === name);
  const keyOf = (table2) => table2?.keys.map(uncastShape).join();
  return {
    field,
    id: id2,
    matches: byFullId ? [byFullId] : own.filter((relationship3) => relationship3.name.text === id2?.text),
    sourceTable,
    tables: listings.filter((table2, index) => index === 0 || keyOf(table2) === keyOf(listings[0])),
    target: code.read(field.get("target_transformation_expression"), "target")
  };
}
function strategyOf(field) {
  return field.get("ingestion_strategy")?.text.toUpperCase();
}
function isWatermarked(table2) {
  return [table2, ...table2.values].some(({ strategy }) => strategy === "INCREMENTAL" || strategy === "TRANSACTIONAL");
}
function isSnapshot(table2) {
  return [table2, ...table2.values].every(({ strategy }) => strategy === "FULL");
}
function isLoadTime(clock) {
  return !clock || clock.parsed !== void 0 && isNow(clock.parsed.tree);
}
function sameCode(a, b) {
  return a === b || !!a?.parsed && !!b?.parsed && shapeOf(a.parsed.tree) === shapeOf(b.parsed.tree);
}
function sameClock(a, b) {
  return sameCode(a, b) || isLoadTime(a) && isLoadTime(b);
}
function uncastShape(code) {
  return code?.parsed && shapeOf(withoutCast(code.parsed.tree));
}

// src/language/syntax/model.ts
init_define_navigator();
function readModel(root, code) {
  const field = root?.get("model");
  if (!field) return void 0;
  const entities = named(field.list("entities")).map((entity2) => readEntity(entity2, code));
  const entitiesById = firstById(entities);
  const relationships = field.list("relationships").flatMap(readRelationship);
  for (const relationship3 of relationships)
    entitiesById.get(relationship3.source.text)?.relationships.push(relationship3);
  return {
    field,
    entities,
    entitiesById,
    relationships,
    lacksEntities: lacks(field, "entities", entities),
    lacksRelationships: lacks(field, "relationships", relationships) || field.file.doubts("relationships") || relationships.some(({ source, target }) => !entitiesById.has(source.text) || !entitiesById.has(target.text))
  };
}
function readEntity(entity2, code) {
  const attributes = named(entity2.field.list("attributes")).map((attribute3) => readAttribute(attribute3, code));
  return {
    ...entity2,
    attributes,
    columns: firstById(attributes.flatMap((attribute3) => attribute3.columns)),
    lacksColumns: lacks(entity2.field, "attributes", attributes) || attributes.some(
      ({ field, isGroup, columns }) => isGroup ? lacks(field, "group", columns) : field.doubts("group")
    ),
    relationships: []
  };
}
function readAttribute({ field, id: id2 }, code) {
  const isGroup = field.get("group") !== void 0;
  const columns = [];
  const attribute3 = { field, id: id2, isGroup, columns };
  for (const column2 of isGroup ? named(field.list("group")) : [{ field, id: id2 }]) {
    const type2 = column2.field.get("type")?.text.toUpperCase();
    columns.push({
      ...column2,
      attribute: attribute3,
      type: type2,
      convertUsing: code.read(column2.field.get("convert_using"), "conversion")
    });
  }
  return attribute3;
}
function readRelationship(field) {
  const name = field.get("name");
  const source = field.get("source_entity_id", "source_entity");
  const target = field.get("target_entity_id", "target_entity");
  if (!name || !source || !target) return [];
  return [{ field, fullId: `${source.text}_${name.text}_${target.text}`, name, source, target }];
}
function named(fields) {
  return fields.flatMap((field) => {
    const id2 = field.get("id");
    return id2 ? [{ field, id: id2 }] : [];
  });
}
function firstById(things) {
  const byId = /* @__PURE__ */ new Map();
  for (const thing of things) if (!byId.has(thing.id.text)) byId.set(thing.id.text, thing);
  return byId;
}
function lacks(owner, list2, read) {
  return owner.doubts(list2) || read.length < owner.list(list2).length;
}

// src/language/syntax/project.ts
function readSyntax(read) {
  const code = new CodeReader();
  const model2 = readModel(read.model?.root, code);
  return {
    read,
    files: [read.workflow, read.connections, read.model, ...read.mappings].filter((file) => file !== void 0),
    workflow: readWorkflow(read.workflow?.root?.get("workflow"), code),
    profiles: readProfiles(read.connections),
    model: model2,
    mappings: read.mappings.flatMap(({ root }) => root ? [readMapping(root, model2, code)] : []),
    code: code.all
  };
}
function readWorkflow(field, code) {
  const advanced2 = field?.get("advanced");
  return field && {
    field,
    connection: field.get("connection"),
    watermark: code.read(advanced2?.get("batch_column", "batch_expression"), "other"),
    readLogic: code.read(advanced2?.get("read_logic"), "batch-filter", parseBatchFilter)
  };
}
function openedProfiles({ workflow: workflow2, mappings, read }) {
  const targets = [workflow2?.connection?.text, ...read.formerConnections ?? []];
  const ofTables = mappings.flatMap(
    (mapping) => mapping.tables.flatMap((table2) => table2.field.get("connection") ?? [])
  );
  return [workflow2?.connection ?? [], ofTables.filter(({ text: text2 }) => !targets.includes(text2))].flat();
}

// src/language/column-survey.ts
init_define_navigator();

// src/language/dates.ts
init_define_navigator();
var MONTHS = "january february march april may june july august september october november december".split(" ");
var YEAR_FIRST = /^(?<y>\d{4})([-/.])(?<m>\d\d?)\2(?<d>\d\d?)(?!\d)/;
var DOTTED = /^(?<d>\d\d?)\.(?<m>\d\d?)\.(?<y>\d{4})/;
var DAY_THEN_NAME = /^(?<d>\d\d?)\.?[ -](?<m>[a-z]{3,9})\.?,?[ -](?<y>\d{4}|\d\d)/i;
var NAME_THEN_DAY = /^(?<m>[a-z]{3,9})\.? (?<d>\d\d?),? (?<y>\d{4})/i;
var UNAMBIGUOUS = [YEAR_FIRST, DOTTED, DAY_THEN_NAME, NAME_THEN_DAY];
var SPELLINGS = {
  dmy: [...UNAMBIGUOUS, /^(?<d>\d\d?)([-/])(?<m>\d\d?)\2(?<y>\d{4}|(?<=\/)\d\d)/],
  mdy: [...UNAMBIGUOUS, /^(?<m>\d\d?)([-/])(?<d>\d\d?)\2(?<y>\d{4}|(?<=\/)\d\d)/]
};
var TIME = /^(?:T|,? )(\d\d?):([0-5]\d)(?::([0-5]\d(?:\.\d{1,6})?))?\s?([ap]m)?\s?(Z|UTC|[+-]\d\d(?::?\d\d)?)?$/i;
function readMoment(text2, order) {
  for (const spelling of SPELLINGS[order]) {
    const match = spelling.exec(text2);
    if (!match) continue;
    const { y = "", m = "", d = "" } = match.groups ?? {};
    const shortYear = y.length === 2;
    const date = isoDate(Number(shortYear ? `20${y}` : y), monthNumber(m), Number(d));
    const rest = text2.slice(match[0].length);
    if (!date) return void 0;
    if (rest === "") return { type: "date", iso: date, shortYear };
    const time = readTime(rest);
    return time && { type: time.type, iso: `${date} ${time.iso}`, shortYear };
  }
  return void 0;
}
function monthNumber(text2) {
  return Number(text2) || MONTHS.findIndex((name) => name.startsWith(text2.toLowerCase())) + 1;
}
function isoDate(year, month, day) {
  const isLeap = year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
  const days = [31, isLeap ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31][month - 1] ?? 0;
  if (year < 1 || day < 1 || day > days) return void 0;
  return `${pad(year, 4)}-${pad(month)}-${pad(day)}`;
}
function readTime(text2) {
  const [, hours, minutes, seconds = "00", half, zone] = TIME.exec(text2) ?? [];
  if (hours === void 0 || Number(hours) > (half ? 12 : 23)) return void 0;
  const hour = half ? Number(hours) % 12 + (half.toLowerCase() === "pm" ? 12 : 0) : Number(hours);
  return { type: zone ? "timestamptz" : "timestamp", iso: `${pad(hour)}:${minutes}:${seconds}${zone ?? ""}` };
}
function pad(value, digits = 2) {
  return String(value).padStart(digits, "0");
}

// src/language/column-survey.ts
var SOURCE_TYPES = [
  "boolean",
  "bigint",
  "numeric",
  "date",
  "timestamp",
  "timestamptz",
  "text",
  "jsonb",
  "uuid"
];
var NUMBERS = {
  point: { mark: ".", pattern: /^-?(0|[1-9]\d*|[1-9]\d{0,2}(?:[,'’\s]\d{3})+)(?:\.(\d+))?$/ },
  comma: { mark: ",", pattern: /^-?(0|[1-9]\d*|[1-9]\d{0,2}(?:[.'’\s]\d{3})+)(?:,(\d+))?$/ }
};
var ColumnSurvey = class {
  #candidates;
  #disagreement;
  /** `commasAreLikely` says that the file comes from a place where 1.234 can mean a thousand and more. */
  constructor({ dateOrder, decimal } = {}, commasAreLikely = false) {
    const marks = decimal ? [decimal] : ["point", "comma"];
    const orders = dateOrder ? [dateOrder] : ["dmy", "mdy"];
    const readers = [
      readBoolean,
      ...marks.map((mark) => numberReader(mark, decimal !== void 0, commasAreLikely)),
      ...orders.map((order) => dateReader(order))
    ];
    this.#candidates = readers.map((read) => ({ read }));
  }
  see(text2, line) {
    if (this.#candidates.length === 0) return;
    let first;
    this.#candidates = this.#candidates.filter((candidate) => {
      const value = candidate.read(text2);
      if (!value) return false;
      first ??= value.text;
      if (value.text !== first) {
        this.#disagreement ??= {
          about: value.type.match(/^(date|time)/) ? "date order" : "decimal mark",
          value: text2,
          line
        };
      }
      if (value.doubt) candidate.doubt ??= { about: value.doubt, value: text2, line };
      candidate.type = wider(candidate.type, value.type);
      if (value.unconvincing !== void 0) candidate.convincing ||= !value.unconvincing;
      return true;
    });
  }
  conclude() {
    const [chosen, rival] = this.#candidates;
    if (rival && this.#disagreement) return this.#disagreement;
    if (!chosen || chosen.convincing === false) return { type: "text", convert: (text2) => text2 };
    return chosen.doubt ?? { type: chosen.type, convert: (text2) => chosen.read(text2)?.text ?? text2 };
  }
};
function wider(one, other) {
  return one === other || one && SOURCE_TYPES.indexOf(one) > SOURCE_TYPES.indexOf(other) ? one : other;
}
function readBoolean(text2) {
  return /^(true|false)$/i.test(text2) ? { type: "boolean", text: text2 } : void 0;
}
function numberReader(name, isGiven, commasAreLikely) {
  const { mark, pattern } = NUMBERS[name];
  const isUnlikely = name === "comma" && !isGiven && !commasAreLikely;
  return (text2) => {
    const [, whole, fraction] = pattern.exec(text2) ?? [];
    if (whole === void 0 || text2 === "-0") return void 0;
    const digits = whole.replace(/\D/g, "");
    if (fraction === void 0 && digits === whole) return { type: digits.length > 18 ? "numeric" : "bigint", text: text2 };
    if (isUnlikely && fraction === void 0 && whole.includes(".")) return void 0;
    return {
      type: fraction === void 0 && digits.length <= 18 ? "bigint" : "numeric",
      text: `${text2.startsWith("-") ? "-" : ""}${digits}${fraction === void 0 ? "" : `.${fraction}`}`,
      doubt: isUnlikely && digits === whole ? "decimal mark" : void 0,
      unconvincing: !isGiven && !text2.includes(mark)
    };
  };
}
function dateReader(order) {
  return (text2) => {
    const moment = readMoment(text2, order);
    return moment && { type: moment.type, text: moment.iso, doubt: moment.shortYear ? "century" : void 0 };
  };
}

// src/language/merge.ts
init_define_navigator();

// src/language/todos.ts
init_define_navigator();
var PLACEHOLDERS = {
  attribute: "TODO: New attribute - update transformation",
  relationship: "TODO: New relationship - update transformation",
  table: "TODO: New mapping - name the source table",
  key: "TODO: New mapping - name the key column"
};
var MARK = /\b(TODO|FIXME)\b/i;
function todosOf({ files, code }) {
  const inYaml = files.flatMap((file) => file.comments(MARK).map((comment) => todo(file, comment)));
  const inSql = code.flatMap(
    ({ field, parsed }) => (parsed?.tokens ?? []).filter(({ kind, text: text2 }) => kind === "comment" && MARK.test(text2)).map(({ text: text2, start, end }) => todo(field.file, { text: text2, span: field.spanOf(start, end) }))
  );
  return [...inYaml, ...inSql].filter(({ text: text2 }) => /\b(TODO|FIXME)\b/.test(text2) || /^(todo|fixme)(:|$)/i.test(text2));
}
function todo(file, { text: text2, span }) {
  const column2 = file.lines.line(span.start.line).slice(0, span.start.column - 1).trimEnd().length + 1;
  const followed = text2.startsWith("/*");
  return {
    file,
    span,
    text: text2.replace(/^[#/*\s-]+|\s*\*\/$/g, ""),
    isPlaceholder: Object.values(PLACEHOLDERS).some((placeholder) => text2.includes(placeholder)),
    removal: { span: followed ? span : { ...span, start: { line: span.start.line, column: column2 } }, text: "" }
  };
}

// src/language/yaml/append.ts
init_define_navigator();
function appendItems(owner, key, items) {
  const { file } = owner;
  const map = owner.contents.node;
  const entry = owner.contents.entries?.get(key);
  const list2 = entry?.contents.node;
  const newLine = (column3) => (file.text.includes("\r\n") ? "\r\n" : "\n") + " ".repeat(column3);
  const insert = (start, text2, end = start) => ({ span: file.span(start, end), text: text2 });
  const block = (column3) => items.flatMap(blockLines).map((line) => newLine(column3) + line).join("");
  const flow = (column3) => items.map((item, index) => newLine(column3) + flowLine(item, file, index < items.length - 1)).join("") + (items.every((item) => typeof item === "string") ? "" : newLine(column3));
  if (isSeq(list2)) {
    const column3 = columnOf(file, list2);
    if (!list2.flow) return insert(lineEnd(file, endOf(list2)), block(column3));
    const last2 = list2.items.at(-1);
    return last2 ? insert(endOf(last2), `,${flow(columnOf(file, last2))}`) : insert(list2.range[0] + 1, flow(column3 + 1));
  }
  const column2 = columnOf(file, map);
  const isFlow = isMap(map) && map.flow;
  if (list2 && list2.range[1] > list2.range[0]) return insert(list2.range[0], `[${flow(column2 + 2)}]`, list2.range[1]);
  if (entry?.key && !isFlow) return insert(lineEnd(file, entry.key.range[1]), block(column2 + 2));
  if (entry?.key) return insert(file.text.indexOf(":", entry.key.range[1]) + 1, ` [${flow(column2 + 2)}]`);
  if (!isFlow) return insert(lineEnd(file, endOf(map)), `${newLine(column2)}${key}:${block(column2 + 2)}`);
  const last = map.items.at(-1);
  return insert(endOf(last?.value ?? last?.key ?? map), `, ${isJson(file) ? `"${key}"` : key}: [${flow(column2 + 2)}]`);
}
function blockLines(item) {
  if (typeof item === "string") return [`- ${scalar(item)}`];
  return Object.entries(item.fields).map(
    ([name, value], index, all) => `${index === 0 ? "-" : " "} ${name}: ${scalar(value)}${index === all.length - 1 ? ` # ${item.todo}` : ""}`
  );
}
function flowLine(item, file, hasNext) {
  const comma = hasNext ? "," : "";
  const quoted = (text2) => isJson(file) || /[,[\]{}]/.test(text2) ? JSON.stringify(text2) : scalar(text2);
  if (typeof item === "string") return quoted(item) + comma;
  const pairs = Object.entries(item.fields).map(([name, value], index, all) => {
    const marked = isJson(file) && index === all.length - 1 ? `${value} -- ${item.todo}` : value;
    return `${quoted(name)}: ${quoted(marked)}`;
  });
  return `{${pairs.join(", ")}}${comma}${isJson(file) ? "" : ` # ${item.todo}`}`;
}
function scalar(text2) {
  return /[\r\n]/.test(text2) ? JSON.stringify(text2) : stringify(text2, { lineWidth: 0 }).trimEnd();
}
function isJson(file) {
  return file.path.toLowerCase().endsWith(".json");
}
function columnOf(file, node) {
  return file.lines.position(node.range[0]).column - 1;
}
function endOf(node) {
  if (!isCollection(node) || node.flow) return node.range[1];
  const last = isMap(node) ? node.items.at(-1)?.value ?? node.items.at(-1)?.key : node.items.at(-1);
  return last ? endOf(last) : node.range[1];
}
function lineEnd({ text: text2 }, offset) {
  const end = text2.indexOf("\n", offset - 1);
  if (end === -1) return text2.length;
  return text2[end - 1] === "\r" ? end - 1 : end;
}

// src/language/merge.ts
function unmappedColumns({ entity: entity2, tables }) {
  const mapped = new Set(tables.flatMap((table2) => table2.values.map((value) => value.column)));
  return [...entity2?.columns.values() ?? []].filter((column2) => !mapped.has(column2));
}
function unmappedRelationships({ entity: entity2, groups }) {
  const mapped = new Set(
    groups.flatMap((group2) => group2.links.flatMap((link) => link.matches.map((one) => one.fullId)))
  );
  return entity2?.relationships.filter(({ fullId }) => !mapped.has(fullId)) ?? [];
}
function placeholdersForColumns({ tables }, columns) {
  const main = tables.find((table2) => table2.values.length > 0) ?? tables[0];
  const siblingIn = (table2, { attribute: attribute3 }) => table2.values.find((value) => value.column?.attribute === attribute3);
  const lists = new Map(tables.toReversed().map((table2) => [table2.field.get("attributes")?.contents ?? table2, table2]));
  return [...lists.values()].toReversed().flatMap((table2) => {
    const items = columns.flatMap((column2) => {
      const sibling = siblingIn(table2, column2);
      const belongs = sibling || table2 === main && !tables.some((other) => siblingIn(other, column2));
      return belongs ? [columnPlaceholder(column2, sibling)] : [];
    });
    return items.length > 0 ? appendItems(table2.field, "attributes", items) : [];
  });
}
function placeholdersForRelationships({ groups: [group2] }, relationships) {
  const table2 = group2?.tables[0]?.field.get("table")?.text;
  if (!group2 || table2 === void 0 || relationships.length === 0) return [];
  const items = relationships.map((relationship3) => relationshipPlaceholder(relationship3, table2));
  return [appendItems(group2.field, "relationships", items)];
}
var SHARED_BY_GROUP = [
  "ingestion_strategy",
  "where",
  "attribute_effective_timestamp_expression",
  "effective_timestamp_expression"
];
function columnPlaceholder({ id: id2 }, sibling) {
  const shared = SHARED_BY_GROUP.flatMap((name) => {
    const field = sibling?.field.get(name);
    return field ? [[name, field.text]] : [];
  });
  return {
    fields: { id: id2.text, ...Object.fromEntries(shared), transformation_expression: columnReference(id2.text) },
    todo: PLACEHOLDERS.attribute
  };
}
function relationshipPlaceholder({ fullId, target }, table2) {
  const guess = columnReference(`${target.text.toLowerCase()}_id`);
  return {
    fields: { id: fullId, source_table: table2, target_transformation_expression: guess },
    todo: PLACEHOLDERS.relationship
  };
}

// src/language/check.ts
init_define_navigator();

// src/language/rules/index.ts
var rules_exports = {};
__export(rules_exports, {
  ambiguousKey: () => ambiguousKey,
  attributeClock: () => attributeClock,
  closeNeedsFull: () => closeNeedsFull,
  conflictingFields: () => conflictingFields,
  duplicateId: () => duplicateId,
  duplicateKey: () => duplicateKey,
  fileTooLarge: () => fileTooLarge,
  invalidExpression: () => invalidExpression,
  invalidGroup: () => invalidGroup,
  invalidId: () => invalidId,
  invalidLookback: () => invalidLookback,
  invalidTableName: () => invalidTableName,
  missingClock: () => missingClock,
  missingField: () => missingField,
  missingWatermark: () => missingWatermark,
  nameCollision: () => nameCollision,
  notOneRow: () => notOneRow,
  splitGroup: () => splitGroup,
  todoComment: () => todoComment,
  todoPlaceholder: () => todoPlaceholder,
  tooManyColumns: () => tooManyColumns,
  unknownAttribute: () => unknownAttribute,
  unknownEntity: () => unknownEntity,
  unknownField: () => unknownField,
  unknownFile: () => unknownFile,
  unknownProfile: () => unknownProfile,
  unknownRelationship: () => unknownRelationship,
  unknownSourceTable: () => unknownSourceTable,
  unlistedMapping: () => unlistedMapping,
  unmappedAttribute: () => unmappedAttribute,
  unmappedEntity: () => unmappedEntity,
  unmappedRelationship: () => unmappedRelationship,
  unsupportedProfile: () => unsupportedProfile,
  volatileValue: () => volatileValue,
  wrongType: () => wrongType,
  yamlSyntax: () => yamlSyntax
});
init_define_navigator();

// src/language/rules/ambiguous-key.ts
init_define_navigator();
var ambiguousKey = {
  id: "ambiguous-key",
  severity: "warning",
  *check({ code }) {
    for (const { field, role, parsed } of code) {
      if (role !== "key" || !parsed) continue;
      const nodes = ownNodes(parsed.tree);
      const concat = nodes.find((node) => "FuncCall" in node && builtInName(node.FuncCall) === "concat");
      const culprit = concat ?? nodes.find(joinsWithoutSeparator);
      if (!culprit) continue;
      const { start, end } = parsed.tokenAt(locationOf(culprit));
      yield {
        span: field.spanOf(start, end),
        message: concat ? "concat treats NULL as empty text, so different rows can get the same key" : "This key joins its parts with no separator, so 1 and 23 give the same key as 12 and 3",
        help: "List the parts as separate primary_keys. They are joined safely, and a NULL part stops the load."
      };
    }
  }
};
function joinsWithoutSeparator(node) {
  if ("FuncCall" in node && builtInName(node.FuncCall) === "concat_ws")
    return constantOf(node.FuncCall.args?.[0]) === "";
  const parts = partsOf(node).map(constantOf).filter((constant) => constant !== "");
  return parts.some((constant, index) => index > 0 && constant === void 0 && parts[index - 1] === void 0);
}
function partsOf(node) {
  if (!("A_Expr" in node) || lastName(node.A_Expr.name) !== "||") return [node];
  return [node.A_Expr.lexpr, node.A_Expr.rexpr].flatMap((side) => side ? partsOf(side) : []);
}
function constantOf(node) {
  const value = node && withoutCast(node);
  return value && "A_Const" in value ? value.A_Const.sval ? value.A_Const.sval.sval ?? "" : "0" : void 0;
}

// src/language/rules/attribute-clock.ts
init_define_navigator();
var attributeClock = {
  id: "attribute-clock",
  severity: "error",
  *check({ mappings }) {
    for (const table2 of mappings.flatMap((mapping) => mapping.tables)) {
      for (const { clock, column: column2 } of table2.values) {
        if (!clock || !column2 || clock === table2.clock) continue;
        const { field, id: id2 } = column2.attribute;
        if (field.flag("effective_timestamp") || field.doubts("effective_timestamp")) continue;
        yield {
          span: clock.field.keySpan,
          message: `Attribute '${id2.text}' has its own clock, but not 'effective_timestamp: true' in the model`,
          help: `Set it at ${id2.file.path}:${id2.span.start.line}, or remove this clock to use the table's.`
        };
      }
    }
  }
};

// src/language/rules/close-needs-full.ts
init_define_navigator();

// src/language/rules/rule.ts
init_define_navigator();
function faultsOf({ files }, kind) {
  return files.flatMap((file) => file.faults.flatMap(({ kind: found, ...problem }) => found === kind ? problem : []));
}
function violationsOf({ files }, ...kinds) {
  return files.flatMap((file) => file.violations.filter((violation) => kinds.includes(violation.kind)));
}
function replaceValue(field, text2) {
  return { span: field.spanOf(0, field.text.length), text: text2 };
}
function notFound(reference2, message, known, help) {
  const meant = surelyMeant(reference2.text, known);
  return {
    span: reference2.span,
    message: message + didYouMean(reference2.text, known),
    ...meant === void 0 ? { help } : { fix: replaceValue(reference2, meant) }
  };
}
function listed(words, conjunction = "or") {
  return some(words, words.length > 12 ? 11 : 12, conjunction);
}
function* repeats(things, keyOf) {
  const seen = /* @__PURE__ */ new Map();
  for (const thing of things) {
    const key = keyOf(thing);
    const first = seen.get(key);
    if (first !== void 0) yield [thing, first];
    else if (key !== void 0) seen.set(key, thing);
  }
}

// src/language/rules/close-needs-full.ts
var closeNeedsFull = {
  id: "close-needs-full",
  severity: "error",
  *check({ mappings }) {
    for (const table2 of mappings.flatMap((mapping) => mapping.tables)) {
      const onMissing = table2.field.get("on_missing");
      if (onMissing?.text.toLowerCase() !== "close" || isSnapshot(table2)) continue;
      yield {
        span: onMissing.span,
        message: "'on_missing: close' needs the FULL strategy on the table and on all of its attributes",
        help: "Only a snapshot of every key shows that one has gone.",
        fix: replaceValue(onMissing, "keep")
      };
    }
  }
};

// src/language/rules/conflicting-fields.ts
init_define_navigator();
var conflictingFields = {
  id: "conflicting-fields",
  severity: "error",
  check: (project) => violationsOf(project, "conflict").map(({ field, about: [first, second], schema }) => ({
    span: field.keySpan,
    message: `Both '${first}' and '${second}' are given in ${schema.title}`,
    help: "Keep one of them."
  }))
};

// src/language/rules/duplicate-id.ts
init_define_navigator();
var duplicateId = {
  id: "duplicate-id",
  severity: "error",
  *check({ model: model2, mappings }) {
    yield* duplicates("entity", model2?.entities.map((entity2) => entity2.id) ?? []);
    for (const entity2 of model2?.entities ?? []) yield* duplicates("attribute", attributeIds(entity2));
    for (const [again, first] of repeats(model2?.relationships ?? [], ({ fullId }) => fullId.toLowerCase())) {
      const message = `Duplicate relationship '${again.fullId}': ${earlier(again.name, first.name)}`;
      yield { span: again.name.span, message, help: "Give it another name." };
    }
    for (const [again, first] of repeats(mappings, (mapping) => mapping.entity)) {
      yield {
        span: (again.entityId ?? again.field).span,
        message: `Entity '${again.entityId?.text}' is already mapped in ${first.field.file.path}`,
        help: "Keep one file for an entity. It may have several mapping groups."
      };
    }
    for (const mapping of mappings) yield* inMapping(mapping);
  }
};
function attributeIds(entity2) {
  return entity2.attributes.flatMap(({ id: id2, columns }) => {
    const members = columns.map((column2) => column2.id);
    return members.some((member2) => member2.text === id2.text) ? members : [id2, ...members];
  });
}
function* duplicates(kind, ids) {
  for (const [again, first] of repeats(ids, (id2) => id2.text.toLowerCase())) {
    yield {
      span: again.span,
      message: `Duplicate ${kind} '${again.text}': ${earlier(again, first)}`,
      help: "Rename one."
    };
  }
}
function earlier(again, first) {
  const line = `on line ${first.span.start.line}`;
  const differsInCase = again.text !== first.text && again.text.toLowerCase() === first.text.toLowerCase();
  return differsInCase ? `it differs only in case from '${first.text}' ${line}` : `it is already ${line}`;
}
function* inMapping({ groups }) {
  yield* duplicates(
    "mapping group",
    groups.flatMap((group2) => group2.field.get("name") ?? [])
  );
  for (const { tables, links } of groups) {
    const twice = [
      ...tables.flatMap((table2) => [...repeats(table2.values, (value) => value.column)]),
      ...tables.flatMap((table2) => [
        ...repeats(
          links.filter((link) => link.tables.includes(table2)),
          ({ matches }) => matches.length === 1 ? matches[0] : void 0
        )
      ])
    ];
    for (const [{ id: id2 }, first] of twice) {
      if (!id2 || !first.id) continue;
      const message = `'${id2.text}' is already mapped from this table, on line ${first.id.span.start.line}`;
      yield { span: id2.span, message, help: "Remove one, or list the table a second time in another mapping group." };
    }
  }
}

// src/language/rules/duplicate-key.ts
init_define_navigator();
var duplicateKey = {
  id: "duplicate-key",
  severity: "error",
  check: (project) => faultsOf(project, "duplicate-key")
};

// src/language/rules/file-too-large.ts
init_define_navigator();
var fileTooLarge = {
  id: "file-too-large",
  severity: "error",
  *check(project) {
    yield* faultsOf(project, "too-large");
    for (const { reason, path, span } of project.read.unread) {
      if (reason === "too-large") yield { span, message: `File '${path}' is larger than 10 MB, which is the limit` };
    }
  }
};

// src/language/rules/invalid-expression.ts
init_define_navigator();
var invalidExpression = {
  id: "invalid-expression",
  severity: "error",
  *check({ code }) {
    for (const { field, fault } of code) {
      if (!fault) continue;
      yield {
        span: field.spanOf(fault.start, fault.end),
        message: `This is not one SQL expression: ${fault.fault}`,
        help: adviceFor(field.text, fault.fault)
      };
    }
  }
};
function adviceFor(text2, fault) {
  const count = (character) => text2.split(character).length - 1;
  if (fault.includes("semicolon")) return "Remove it, and anything after it.";
  if (/too deeply$|^stack depth|^memory exhausted/.test(fault)) return "Move some of it to a view.";
  if (count("(") !== count(")")) return "Its parentheses do not match.";
  if (fault.includes("unterminated")) return "Close it.";
  if (/"select"$/i.test(fault)) return "Put a subquery in parentheses.";
  if (/^\w+( \w+)?$/.test(text2)) return `If this is a column's name, quote it for both YAML and SQL: '"${text2}"'.`;
  return "Write what could stand between SELECT and FROM for one column, without AS.";
}

// src/language/rules/invalid-group.ts
init_define_navigator();
var invalidGroup = {
  id: "invalid-group",
  severity: "error",
  *check({ model: model2 }) {
    for (const { field, id: id2, isGroup, columns } of model2?.entities.flatMap((entity2) => entity2.attributes) ?? []) {
      if (!isGroup) continue;
      for (const [again, first] of repeats(columns, (column2) => column2.type)) {
        yield {
          span: (again.field.get("type") ?? again.id).span,
          message: `Group '${id2.text}' has two ${again.type} members, '${first.id.text}' and '${again.id.text}'`,
          help: "A group is stored as one row with one column of each type. Make one of them an attribute of its own."
        };
      }
      for (const name of ["tests", "convert_using"]) {
        const span = field.get(name)?.keySpan;
        if (span) yield { span, message: `Group '${id2.text}' cannot have '${name}'`, help: "Move it to a member." };
      }
    }
  }
};

// src/language/rules/invalid-id.ts
init_define_navigator();
var invalidId = {
  id: "invalid-id",
  severity: "error",
  check: (project) => violationsOf(project, "id").map(({ field, name }) => ({
    span: field.span,
    message: `'${field.text}' cannot be an id: only the letters A to Z, digits and _ are allowed`,
    help: `Write it as ${field.text.normalize("NFKD").replace(new RegExp("\\p{M}", "gu"), "").replace(/\W+/g, "_")}${name === "id" ? ", and keep the free text in 'name'" : ""}.`
  }))
};

// src/language/rules/invalid-lookback.ts
init_define_navigator();
var NUMBER = String.raw`\d+(\.\d+)?`;
var UNIT = "(micro|milli)seconds?|[um]s(ecs?)?|s|sec(ond)?s?|m|min(ute)?s?|h|hrs?|hours?|d|days?|w|weeks?|mon(th)?s?|y|yrs?|years?";
var CLOCK = String.raw`\d+:[0-5]?\d(:[0-5]?\d(\.\d+)?)?`;
var ISO = String.raw`P(?=.*\d)(${NUMBER}[YMWD])*(T(${NUMBER}[HMS])+)?`;
var LOOKBACK = new RegExp(`^(${NUMBER}|(${NUMBER} *(${UNIT}) *)+(${CLOCK})?|${CLOCK}|${ISO})$`, "i");
var invalidLookback = {
  id: "invalid-lookback",
  severity: "error",
  *check({ mappings }) {
    for (const table2 of mappings.flatMap((mapping) => mapping.tables)) {
      const lookback = table2.field.get("lookback");
      if (!lookback || LOOKBACK.test(lookback.text.trim())) continue;
      yield {
        span: lookback.span,
        message: `'${lookback.text}' is not a lookback`,
        help: "Give a length of time, such as 2 hours, or for a numeric watermark a number. Neither can be negative."
      };
    }
  }
};

// src/language/rules/invalid-table-name.ts
init_define_navigator();
var invalidTableName = {
  id: "invalid-table-name",
  severity: "error",
  *check({ mappings }) {
    for (const table2 of mappings.flatMap((mapping) => mapping.tables)) {
      const name = table2.field.get("table");
      if (!name || table2.name) continue;
      yield {
        span: name.span,
        message: `'${name.text}' is not the name of a table or view`,
        help: `Write schema.table, and quote a part that SQL would need quoted: stage."Order Lines". A query needs a view.`
      };
    }
  }
};

// src/language/rules/missing-clock.ts
init_define_navigator();
var missingClock = {
  id: "missing-clock",
  severity: "warning",
  *check({ mappings }) {
    for (const table2 of mappings.flatMap((mapping) => mapping.tables)) {
      if (table2.field.doubts("entity_effective_timestamp_expression")) continue;
      const observed = table2.values.length > 0 ? table2.values : [table2];
      const untimed = observed.find(({ strategy, clock }) => strategy === "FULL_LOG" && isLoadTime(clock));
      if (!untimed) continue;
      yield {
        span: (untimed.field.get("ingestion_strategy") ?? table2.field.get("ingestion_strategy") ?? table2.field).span,
        message: "FULL_LOG without a source timestamp puts all of a key's rows at the time of the load",
        help: "Set entity_effective_timestamp_expression to the column that says when each row became true."
      };
    }
  }
};

// src/language/rules/missing-field.ts
init_define_navigator();
var missingField = {
  id: "missing-field",
  severity: "error",
  *check(project) {
    for (const { field, about, schema } of violationsOf(project, "missing")) {
      const [name = ""] = about;
      const empty = field.contents.entries?.get(name);
      if (empty) {
        const help = /null/i.test(empty.text) ? `To mean SQL's NULL, quote it: "NULL".` : "Give it one.";
        yield { span: empty.keySpan, message: `Field '${name}' has no value`, help };
        continue;
      }
      const id2 = field.get("id", "table", "name");
      const wanted = name === "type" && about.length > 1 ? "'type' or 'group'" : `'${name}'`;
      yield {
        span: field.key ? field.keySpan : field.span,
        message: `Missing field ${wanted} in ${id2 ? `${schema.title?.replace(/^(an?|the) /, "")} '${id2.text}'` : schema.title}`,
        help: schema.properties?.[name]?.description && `${name}: ${schema.properties[name].description}`
      };
    }
  }
};

// src/language/rules/missing-watermark.ts
init_define_navigator();
var missingWatermark = {
  id: "missing-watermark",
  severity: "warning",
  *check({ workflow: workflow2, mappings }) {
    if (workflow2?.watermark || workflow2?.field.file.doubts("advanced", "batch_column", "batch_expression")) return;
    for (const table2 of mappings.flatMap((mapping) => mapping.tables)) {
      if (!isWatermarked(table2) || table2.watermark || table2.field.doubts("batch_expression", "effective_datetime"))
        continue;
      yield {
        span: (table2.field.get("ingestion_strategy", "table") ?? table2.field).span,
        message: "This table is read incrementally but has no watermark, so every load reads all of it",
        help: "Set batch_expression to a time or a number that grows with each change, such as updated_at."
      };
    }
  }
};

// src/language/rules/name-collision.ts
init_define_navigator();
var nameCollision = {
  id: "name-collision",
  severity: "error",
  *check({ model: model2 }) {
    if (!model2) return;
    for (const entity2 of model2.entitiesById.values()) yield* columnCollisions(entity2);
    const reported = /* @__PURE__ */ new Set();
    for (const [again, first] of repeats(claims(model2), (claim) => claim.name)) {
      if (again.owner.toLowerCase() === first.owner.toLowerCase() || reported.has(again.field)) continue;
      reported.add(again.field);
      const message = `The name ${again.name} would be generated for both ${first.owner} and ${again.owner}`;
      yield { span: again.field.span, message, help: "Rename one of them." };
    }
  }
};
var STORAGE_KEYS = ["type_key", "data_key", "inst_key", "inst_row_key"];
function* columnCollisions({ id: id2, columns }) {
  const { keyColumn } = entityNames(id2.text);
  if (STORAGE_KEYS.includes(keyColumn)) {
    const message = `Entity '${id2.text}' would have the key column ${keyColumn}, which its tables already use`;
    yield { span: id2.span, message, help: "Give it another id. Its 'name' can stay." };
  }
  for (const { id: column2 } of columns.values()) {
    const name = column2.text.toLowerCase();
    if (![keyColumn, "eff_tmstp", "eff_to_tmstp"].includes(name)) continue;
    const message = `Attribute '${column2.text}' collides with the column ${name}, which the views of '${id2.text}' generate`;
    yield { span: column2.span, message, help: "Give it another id. Its 'name' can stay." };
  }
}
function* claims(model2) {
  for (const { id: id2 } of model2.entitiesById.values()) {
    const { keyColumn: _, ...objects } = entityNames(id2.text);
    for (const name of Object.values(objects)) yield { name, owner: `entity '${id2.text}'`, field: id2 };
  }
  for (const { fullId, name: field, source, target } of model2.relationships) {
    for (const name of Object.values(relationshipNames(fullId)))
      yield { name, owner: `relationship '${fullId}'`, field };
    const { table: table2, view } = pairNames(source.text, target.text);
    for (const name of [table2, view])
      yield { name, owner: `the links from '${source.text}' to '${target.text}'`, field };
  }
}

// src/language/rules/not-one-row.ts
init_define_navigator();
var notOneRow = {
  id: "not-one-row",
  severity: "error",
  *check({ code }) {
    for (const { field, role, parsed } of code) {
      if (!parsed) continue;
      const node = ownNodes(parsed.tree).find((candidate) => objectionTo(candidate, role));
      const objection = node && objectionTo(node, role);
      if (objection) {
        const { start, end, text: text2 } = parsed.tokenAt(locationOf(node));
        yield { span: field.spanOf(start, end), message: `'${text2}' ${objection[0]}`, help: objection[1] };
      }
      const parameter = role !== "batch-filter" && parsed.tokens.find(({ kind }) => kind === "parameter");
      if (parameter) {
        const { start, end, text: text2 } = parameter;
        yield { span: field.spanOf(start, end), message: `Nothing fills the parameter ${text2}` };
      }
      if (expandsStar(parsed.tree)) {
        yield { span: field.span, message: "'*' stands for many columns, not one value", help: "Name the column." };
      }
    }
  }
};
function objectionTo(node, role) {
  if (isAggregate(node)) {
    return [
      "is an aggregate, but an expression gives one value for each row",
      "Add OVER (PARTITION BY \u2026), or use a subquery."
    ];
  }
  if (isSetReturning(node)) {
    return [
      "gives any number of rows, but an expression gives one value for each row",
      "Pick one in a subquery, or expand the rows in a view."
    ];
  }
  if ((role === "table-filter" || role === "batch-filter") && isWindowCall(node)) {
    return [
      "is a window function, which sees only the rows that this filter lets pass",
      "Move the condition to the attributes' where, or into a view."
    ];
  }
  if (role === "conversion" && (columnName(node) ?? "value") !== "value") {
    return ["is not known here: a conversion sees only the stored value", "Call it value."];
  }
  return "SetToDefault" in node ? ["has no meaning outside INSERT and UPDATE", `Quote a column of that name: '"default"'.`] : void 0;
}
function expandsStar(tree) {
  const path = "ColumnRef" in tree ? tree.ColumnRef.fields : "A_Indirection" in tree ? tree.A_Indirection.indirection : [];
  return path?.some((step2) => "A_Star" in step2) ?? false;
}

// src/language/rules/split-group.ts
init_define_navigator();
var splitGroup = {
  id: "split-group",
  severity: "error",
  *check({ mappings }) {
    for (const { entity: entity2, tables } of mappings) {
      for (const group2 of entity2?.attributes.filter((attribute3) => attribute3.isGroup) ?? []) {
        const feeds = tables.map((table2) => ({ table: table2, members: table2.values.filter(({ column: column2 }) => column2?.attribute === group2) })).filter(({ members }) => members.length > 0);
        for (const { members } of feeds) yield* withinTable(group2, members);
        yield* acrossTables(
          group2,
          feeds.filter(({ table: table2 }) => table2.values.every((value) => value.column))
        );
      }
    }
  }
};
function* withinTable(group2, [first, ...others]) {
  const isSound = (value) => !value.clock?.fault && !value.where?.fault && !value.field.file.doubted.has(value.field.contents);
  for (const other of others) {
    if (!first || !isSound(first) || !isSound(other)) continue;
    const differences = [
      sameClock(first.clock, other.clock) ? [] : "clocks",
      sameCode(first.where, other.where) ? [] : "filters",
      first.strategy === other.strategy ? [] : "strategies"
    ].flat();
    if (differences.length === 0) continue;
    yield {
      span: (other.id ?? other.field).span,
      message: `'${first.id?.text}' and '${other.id?.text}' of group '${group2.id.text}' have different ${listed(differences, "and")}`,
      help: "A group is versioned as one. Give each of its members the same settings."
    };
  }
}
function* acrossTables(group2, [first, ...others]) {
  const ids = (members) => listed([...new Set(members.map(({ id: id2 }) => `'${id2?.text}'`))].sort(), "and");
  for (const { table: table2, members } of others) {
    if (!first || ids(members) === ids(first.members)) continue;
    const firstTable = first.table.field.get("table")?.text;
    yield {
      span: (members[0]?.id ?? table2.field).span,
      message: `Group '${group2.id.text}' is split over tables: ${firstTable} maps ${ids(first.members)}, and this one ${ids(members)}`,
      help: "Each table's row would clear the other's members. Map the same members from both, or join them in a view."
    };
  }
}

// src/language/rules/todo-comment.ts
init_define_navigator();
var todoComment = {
  id: "todo-comment",
  severity: "warning",
  check: (project) => todosOf(project).filter(({ isPlaceholder }) => !isPlaceholder).map(({ file, span, text: text2, removal }) => ({
    span,
    message: file.isSecret ? "TODO comment" : text2,
    help: "Remove the comment when it is done.",
    fix: removal
  }))
};

// src/language/rules/todo-placeholder.ts
init_define_navigator();
var todoPlaceholder = {
  id: "todo-placeholder",
  severity: "error",
  check: (project) => todosOf(project).filter(({ isPlaceholder }) => isPlaceholder).map(({ span, text: text2, removal }) => ({
    span,
    message: `This line is an unfinished placeholder (${text2})`,
    help: "Replace the guess by what the source calls it, and remove the comment. If the guess is right, just remove it.",
    fix: removal
  }))
};

// src/language/rules/too-many-columns.ts
init_define_navigator();

// src/language/definition.ts
init_define_navigator();
var MAX_COLUMNS = 300;

// src/language/rules/too-many-columns.ts
var tooManyColumns = {
  id: "too-many-columns",
  severity: "error",
  *check({ model: model2 }) {
    for (const { id: id2, columns } of model2?.entities ?? []) {
      if (columns.size <= MAX_COLUMNS) continue;
      yield {
        span: id2.span,
        message: `Entity '${id2.text}' has ${columns.size} columns, and more than ${MAX_COLUMNS} could overflow a PostgreSQL row`,
        help: "Move some attributes to a second entity with the same key."
      };
    }
  }
};

// src/language/rules/unknown-attribute.ts
init_define_navigator();
var unknownAttribute = {
  id: "unknown-attribute",
  severity: "error",
  *check({ mappings }) {
    for (const { entity: entity2, tables } of mappings) {
      if (!entity2 || entity2.lacksColumns) continue;
      const values = tables.flatMap((table2) => table2.values);
      const mapped = new Set(values.map(({ id: id2 }) => id2?.text));
      for (const { id: id2, column: column2 } of values) {
        if (!id2 || column2) continue;
        const group2 = entity2.attributes.find((attribute3) => attribute3.id.text === id2.text);
        if (group2) {
          const help = `Map its members instead: ${listed(
            group2.columns.map((member2) => member2.id.text),
            "and"
          )}.`;
          yield { span: id2.span, message: `Attribute '${id2.text}' is a group, which has no value of its own`, help };
        } else {
          const message = `Attribute '${id2.text}' not found in entity '${entity2.id.text}'`;
          const help = "Add it to the model, or remove it here.";
          const problem = notFound(id2, message, [...entity2.columns.keys()], help);
          yield mapped.has(problem.fix?.text) ? { span: problem.span, message: problem.message, help } : problem;
        }
      }
    }
  }
};

// src/language/rules/unknown-entity.ts
init_define_navigator();
var unknownEntity = {
  id: "unknown-entity",
  severity: "error",
  *check({ model: model2, mappings }) {
    if (!model2 || model2.lacksEntities) return;
    const ends = model2.relationships.flatMap(({ source, target }) => [source, target]);
    for (const reference2 of [...ends, ...mappings.map((mapping) => mapping.entityId)]) {
      if (!reference2 || model2.entitiesById.has(reference2.text)) continue;
      const message = `Entity '${reference2.text}' not found in the model`;
      yield notFound(reference2, message, [...model2.entitiesById.keys()], "Use the id of one of the model's entities.");
    }
  }
};

// src/language/rules/unknown-field.ts
init_define_navigator();

// src/language/schemas/index.ts
init_define_navigator();

// src/language/schemas/mapping.ts
init_define_navigator();
var STRATEGIES = ["FULL", "FULL_LOG", "INCREMENTAL", "TRANSACTIONAL"];
var attribute = record(
  "an attribute mapping",
  {
    id: text("An attribute or a group member of the entity."),
    transformation_expression: text("An SQL expression over the table's columns that gives the value."),
    where: text("An SQL condition. Other rows say nothing about this attribute."),
    ingestion_strategy: choice("Replaces the table's strategy for this attribute.", STRATEGIES),
    attribute_effective_timestamp_expression: text("This attribute's own clock. Needs effective_timestamp: true."),
    effective_timestamp_expression: text("Another spelling of attribute_effective_timestamp_expression.")
  },
  {
    required: ["id", "transformation_expression"],
    exclusive: [["attribute_effective_timestamp_expression", "effective_timestamp_expression"]]
  }
);
var table = record(
  "a table",
  {
    table: text('A table or view, named as in SQL: stage.Orders folds to lower case, stage."Orders" does not.'),
    connection: text("The profile to read it from. By default the workflow's."),
    primary_keys: list("What identifies an instance. Several make a composite key.", text("An SQL expression."), 1),
    ingestion_strategy: choice(
      "FULL (the default) is a snapshot of now and FULL_LOG a whole history. The other two read past a watermark.",
      STRATEGIES
    ),
    entity_effective_timestamp_expression: text("When a row became true. By default the time of the load."),
    where: text("An SQL condition. Other rows are not read."),
    batch_expression: text("The watermark of an INCREMENTAL or TRANSACTIONAL table: a time or a number that grows."),
    effective_datetime: text("The old name of batch_expression."),
    lookback: text("How far before the stored watermark to read again. By default 1 hour, or 10000 for a number."),
    tie_breaker: text("A number or a time. Of rows with one key and time, the highest wins."),
    on_missing: choice("Whether a key that vanishes from a FULL table keeps its values.", ["keep", "close"]),
    attributes: list("The attributes that this table feeds.", attribute)
  },
  { required: ["table", "primary_keys"], exclusive: [["batch_expression", "effective_datetime"]] }
);
var relationship = record(
  "a relationship mapping",
  {
    id: text("The relationship's full id, <SOURCE>_<name>_<TARGET>, or its name alone."),
    source_table: text("The table of this group whose rows hold the link."),
    target_transformation_expression: text("An SQL expression that gives the target's key."),
    cardinality: choice("With many, links add up instead of replacing each other.", ["one", "many"]),
    atomic_context: text("Accepted, and not used.")
  },
  { required: ["id", "source_table", "target_transformation_expression"] }
);
var group = record(
  "a mapping group",
  {
    name: text("Names the group."),
    allow_multiple_identifiers: flag2("Makes each entry of primary_keys an alternative identifier."),
    tables: list("The source tables. At one instant, the one listed first wins.", table, 1),
    relationships: list("The links that these tables hold.", relationship)
  },
  { required: ["name", "tables"] }
);
var mappingSchema = record(
  "a mapping file",
  {
    entity_id: text("The entity that this file feeds."),
    mapping_groups: list("Sets of tables that identify instances in the same way.", group, 1),
    template_model_source: text("Accepted, and not used."),
    template_generated_at: text("Accepted, and not used.")
  },
  { required: ["entity_id", "mapping_groups"] }
);

// src/language/schemas/model.ts
init_define_navigator();
var COLUMN_TYPES = ["STRING", "NUMBER", "UNIT", "START_TIMESTAMP", "END_TIMESTAMP"];
var required = ["id", "name", "definition"];
var renamed_from = id("The earlier id. Its history carries over.");
var acceptedValues = record(
  "a test",
  { accepted_values: list("The only values allowed, besides NULL.", text("A value."), 1) },
  { required: ["accepted_values"] }
);
var test = {
  if: { type: "object" },
  // biome-ignore lint/suspicious/noThenProperty: a JSON Schema keyword
  then: acceptedValues,
  else: choice("A rule for the current values.", ["not_null", "unique"])
};
var column = {
  id: id("Names the column in the views, and the attribute in mappings."),
  ...described,
  type: choice("What it holds. UNIT is a currency or a measure, START_TIMESTAMP any point in time.", COLUMN_TYPES),
  renamed_from,
  tests: list("Rules for the current state. A load that breaks one is rolled back.", test),
  convert_using: text("An SQL expression over `value` that converts stored history when the type changes.")
};
var member = record("a group member", column, { required: [...required, "type"] });
var attribute2 = record(
  "an attribute",
  {
    ...column,
    group: list("Values that are versioned as one, at most one of each type.", member, 1),
    effective_timestamp: flag2("Lets a mapping give this attribute its own clock."),
    identifier: { description: "Accepted, and not used." }
  },
  { required, either: [["type", "group"]] }
);
var entity = record(
  "an entity",
  {
    id: id("Names the entity's tables and views."),
    ...described,
    renamed_from,
    attributes: list("What is known about each instance.", attribute2, 1)
  },
  { required: [...required, "attributes"] }
);
var relationship2 = record(
  "a relationship",
  {
    ...described,
    name: id("The verb, such as IS_PLACED_BY. The full id is <SOURCE>_<name>_<TARGET>."),
    source_entity_id: text("The entity that has the link."),
    target_entity_id: text("The entity that it points to."),
    source_entity: text("Another spelling of source_entity_id."),
    target_entity: text("Another spelling of target_entity_id."),
    renamed_from: id("The earlier name. Its history carries over."),
    id: text("Accepted, and not used."),
    type: text("Accepted, and not used.")
  },
  {
    required: ["name", "definition"],
    either: [
      ["source_entity_id", "source_entity"],
      ["target_entity_id", "target_entity"]
    ]
  }
);
var model = record(
  "the model",
  {
    id: id("Identifies the model."),
    ...described,
    entities: list("The things that the business keeps track of.", entity, 1),
    relationships: list("The links between entities.", relationship2)
  },
  { required: [...required, "entities"] }
);
var modelSchema = record(
  "a model file",
  { model: { description: "The business's entities and their relationships.", ...model } },
  { required: ["model"] }
);

// src/language/schemas/scenario.ts
init_define_navigator();
function byName(description, values) {
  return { description, type: "object", additionalProperties: values };
}
var rows = list("Rows.", { description: "Values by column. One that is left out is NULL.", type: "object" });
var step = record("a step", {
  given: byName("All the rows that each source table holds at this step.", rows),
  at: text("The load time, in UTC unless it has a zone. Default: now."),
  expect: byName("All the rows of each view after the load, in any order.", rows)
});
var scenarioSchema = record(
  "a scenario",
  {
    name: text("What the scenario shows."),
    description: text("Longer notes."),
    types: byName(
      "By table, the types of columns whose values do not show them.",
      byName("Types by column.", choice("A type.", SOURCE_TYPES))
    ),
    steps: list("Each sets source rows, runs a load and compares views.", step, 1)
  },
  { required: ["steps"] }
);

// src/language/schemas/workflow.ts
init_define_navigator();
var advanced = record(
  "the advanced settings",
  {
    batch_column: text("The watermark of INCREMENTAL and TRANSACTIONAL tables that name none."),
    batch_expression: text("Another spelling of batch_column."),
    read_logic: text("A condition with {{ batch_column }}, ${BATCH_START} and ${BATCH_END}, for loading one batch.")
  },
  { exclusive: [["batch_column", "batch_expression"]] }
);
var workflow = record(
  "the workflow",
  {
    id: id("Identifies the workflow."),
    ...described,
    model: {
      description: "The model's path, relative to this file.",
      ...record("the model's path", { file: text("The path.") }, { required: ["file"] }),
      type: ["string", "object"]
    },
    mappings: list("The mapping files, relative to this file.", text("A path, or a glob such as mappings/*.yaml.")),
    connection: text("The profile of the warehouse's database."),
    advanced: { description: "Defaults for tables that are read past a watermark.", ...advanced }
  },
  { required: ["id", "name", "definition", "model", "mappings", "connection"] }
);
var workflowSchema = record(
  "a workflow file",
  { workflow: { description: "Ties a model and its mappings to a database.", ...workflow } },
  { required: ["workflow"] }
);

// src/language/schemas/index.ts
var SCHEMAS = {
  model: modelSchema,
  mapping: mappingSchema,
  workflow: workflowSchema,
  connections: connectionsSchema,
  scenario: scenarioSchema
};
function schemaText(kind) {
  const schema = { $schema: "http://json-schema.org/draft-07/schema#", ...SCHEMAS[kind] };
  return `${JSON.stringify(schema, null, 2)}
`;
}

// src/language/rules/unknown-field.ts
var unknownField = {
  id: "unknown-field",
  severity: "error",
  *check(project) {
    for (const { field, name, about, schema } of violationsOf(project, "unknown")) {
      const { kind } = field.file;
      const valid = Object.keys(schema.properties ?? {});
      const homes = homesOf(name, kind === "config" ? [] : [SCHEMAS[kind]]);
      const elsewhere = homes.length > 0 ? homes : homesOf(name, Object.values(SCHEMAS));
      const meant = surelyMeant(name, about.slice(1));
      const span = field.keySpan;
      if (elsewhere.length > 0 && !meant) {
        const message = `Field '${name}' does not belong in ${schema.title}${didYouMean(name, about.slice(1))}`;
        yield { span, message, help: `It belongs in ${listed(elsewhere)}. Check its indentation.` };
      } else {
        const message = `Unknown field '${name}' in ${schema.title}${didYouMean(name, valid)}`;
        const help = `The fields here are ${listed(valid, "and")}. Start a field of your own with x-.`;
        yield meant ? { span, message, fix: { span, text: meant } } : { span, message, help };
      }
    }
  }
};
function homesOf(name, schemas) {
  const titles = schemas.flatMap((schema) => {
    if (!schema) return [];
    const { title, properties = {}, items, additionalProperties, then } = schema;
    const inner = homesOf(name, [...Object.values(properties), items, additionalProperties, then]);
    return title && Object.hasOwn(properties, name) ? [title, ...inner] : inner;
  });
  return [...new Set(titles)];
}

// src/language/rules/unknown-file.ts
init_define_navigator();
var unknownFile = {
  id: "unknown-file",
  severity: "error",
  *check({ read }) {
    for (const { reason, path, span, neighbours } of read.unread) {
      if (reason === "outside") {
        const help = "Move it into the repository, and name it relative to the workflow file.";
        yield { span, message: `File '${path}' is outside the repository`, help };
      } else if (reason === "missing") {
        const help = "Paths are relative to the workflow file, and letter case counts.";
        yield { span, message: `File '${path}' not found${didYouMean(path, neighbours)}`, help };
      }
    }
  }
};

// src/language/rules/unknown-profile.ts
init_define_navigator();
var unknownProfile = {
  id: "unknown-profile",
  severity: "error",
  *check(project) {
    const { read, profiles: profiles2 } = project;
    if (!profileFields(read.connections)) return;
    for (const reference2 of openedProfiles(project)) {
      const name = reference2.text;
      if (profiles2.byName.has(name)) continue;
      const message = `Connection profile '${name}' not found in ${profiles2.file}`;
      yield notFound(reference2, message, [...profiles2.byName.keys()], "Add it there, or name another profile.");
    }
  }
};

// src/language/rules/unknown-relationship.ts
init_define_navigator();
var unknownRelationship = {
  id: "unknown-relationship",
  severity: "error",
  *check({ model: model2, mappings }) {
    for (const { entity: entity2, groups } of mappings) {
      if (!model2 || !entity2) continue;
      for (const { id: id2, matches } of groups.flatMap((group2) => group2.links)) {
        if (!id2) continue;
        const fullIds = [...new Set(matches.map((match) => match.fullId))];
        if (fullIds.length > 1) {
          const help = `Use the full id: ${listed(fullIds)}.`;
          yield { span: id2.span, message: `Several relationships are named '${id2.text}'`, help };
        }
        if (fullIds.length > 0 || model2.lacksRelationships) continue;
        const message = `Relationship '${id2.text}' not found in entity '${entity2.id.text}'`;
        const foreign = model2.relationships.find(({ fullId, name }) => [fullId, name.text].includes(id2.text));
        if (foreign) {
          yield { span: id2.span, message, help: `Map it in the mapping of its source, '${foreign.source.text}'.` };
          continue;
        }
        const known = entity2.relationships.flatMap(({ fullId, name }) => [fullId, name.text]);
        yield notFound(id2, message, known, "Add it to the model, or remove it here.");
      }
    }
  }
};

// src/language/rules/unknown-source-table.ts
init_define_navigator();
var unknownSourceTable = {
  id: "unknown-source-table",
  severity: "error",
  *check({ mappings }) {
    for (const group2 of mappings.flatMap((mapping) => mapping.groups)) {
      if (group2.field.doubts("tables") || group2.tables.some((table2) => !table2.name)) continue;
      const known = group2.tables.flatMap((table2) => table2.field.get("table")?.text ?? []);
      for (const { sourceTable, tables } of group2.links) {
        if (!sourceTable || tables.length > 0) continue;
        const message = `Table '${sourceTable.text}' not found in this mapping group`;
        yield notFound(sourceTable, message, known, "Add it to the group's tables. It need not map any attribute.");
      }
    }
  }
};

// src/language/rules/unlisted-mapping.ts
init_define_navigator();
import { posix } from "node:path";
var unlistedMapping = {
  id: "unlisted-mapping",
  severity: "warning",
  *check({ read, workflow: workflow2, mappings }) {
    if (!workflow2 || workflow2.field.doubts("mappings") || read.unread.length > 0) return;
    for (const { path, root } of read.unlisted) {
      const entityId = root?.get("entity_id");
      if (!entityId) continue;
      const entry = posix.relative(posix.dirname(workflow2.field.file.path), path);
      const isSpare = mappings.some((mapping) => mapping.entityId?.text === entityId.text);
      yield {
        span: entityId.span,
        message: `Mapping file '${path}' is not listed in the workflow, so it is not loaded`,
        help: isSpare ? "Another file maps this entity. Delete one." : "Add it to the workflow's mappings, or delete it.",
        fix: isSpare ? void 0 : appendItems(workflow2.field, "mappings", [entry])
      };
    }
  }
};

// src/language/rules/unmapped-attribute.ts
init_define_navigator();
var unmappedAttribute = {
  id: "unmapped-attribute",
  severity: "warning",
  *check({ mappings }) {
    for (const mapping of mappings) {
      const { entity: entity2, field, tables } = mapping;
      if (!entity2 || field.file.doubts("mapping_groups", "tables", "attributes", "id")) continue;
      if (mappings.find((other) => other.entity === entity2) !== mapping) continue;
      const unmapped = unmappedColumns(mapping);
      const strays = tables.flatMap((table2) => table2.values).flatMap(({ id: id2, column: column2 }) => id2 && !column2 ? id2.text : []);
      const misspelled = strays.map(
        (stray) => nearest(
          stray,
          unmapped.map((column2) => column2.id.text)
        )[0]
      );
      for (const column2 of unmapped) {
        if (misspelled.includes(column2.id.text) || strays.includes(column2.attribute.id.text)) continue;
        yield {
          span: column2.id.span,
          message: `Attribute '${column2.id.text}' of entity '${entity2.id.text}' is not mapped, so it stays NULL`,
          help: `Map it in ${field.file.path}. To add a placeholder there, run: dmdl merge mapping`,
          fix: placeholdersForColumns(mapping, [column2])[0]
        };
      }
    }
  }
};

// src/language/rules/unmapped-entity.ts
init_define_navigator();
var unmappedEntity = {
  id: "unmapped-entity",
  severity: "warning",
  *check({ read, workflow: workflow2, model: model2, mappings }) {
    const mapped = new Set(mappings.map((mapping) => mapping.entity));
    const allRead = read.unread.length === 0 && mappings.length === read.mappings.length && !mapped.has(void 0);
    if (!workflow2 || workflow2.field.doubts("mappings") || !allRead) return;
    for (const entity2 of model2?.entitiesById.values() ?? []) {
      if (mapped.has(entity2)) continue;
      const id2 = entity2.id.text;
      const unlisted = read.unlisted.find((file) => file.root?.get("entity_id")?.text === id2);
      yield {
        span: entity2.id.span,
        message: `Entity '${id2}' defined in model but has no mapping`,
        help: unlisted ? `Add ${unlisted.path} to the workflow's mappings.` : `Run: dmdl generate mapping --entity ${id2}`
      };
    }
  }
};

// src/language/rules/unmapped-relationship.ts
init_define_navigator();
var unmappedRelationship = {
  id: "unmapped-relationship",
  severity: "warning",
  *check({ model: model2, mappings }) {
    for (const mapping of mappings) {
      const { field, groups } = mapping;
      if (field.file.doubts("mapping_groups", "relationships", "id")) continue;
      if (groups.some((group2) => group2.links.some((link) => link.matches.length !== 1))) continue;
      for (const relationship3 of unmappedRelationships(mapping)) {
        if (!model2?.entitiesById.has(relationship3.target.text)) continue;
        yield {
          span: relationship3.name.span,
          message: `Relationship '${relationship3.fullId}' is not mapped, so it has no links`,
          help: `Map it in ${field.file.path}. To add a placeholder there, run: dmdl merge mapping`,
          fix: placeholdersForRelationships(mapping, [relationship3])[0]
        };
      }
    }
  }
};

// src/language/rules/unsupported-profile.ts
init_define_navigator();
var unsupportedProfile = {
  id: "unsupported-profile",
  severity: "error",
  *check(project) {
    for (const reference2 of openedProfiles(project)) {
      const type2 = project.profiles.byName.get(reference2.text)?.type;
      if (type2 === void 0 || PROFILE_TYPES.includes(type2)) continue;
      yield {
        span: reference2.span,
        message: `Connection profile '${reference2.text}' has type '${type2}', but dmdl targets PostgreSQL`,
        help: "Use a profile whose type is postgresql or embedded."
      };
    }
  }
};

// src/language/rules/volatile-value.ts
init_define_navigator();
var volatileValue = {
  id: "volatile-value",
  severity: "warning",
  *check({ code }) {
    for (const { field, role, parsed } of code) {
      const call = parsed && ["key", "value", "target"].includes(role) && nodesOf(parsed.tree).find(isVolatile);
      if (!call) continue;
      const { start, end, text: text2 } = parsed.tokenAt(locationOf(call));
      yield {
        span: field.spanOf(start, end),
        message: `'${text2}' changes from load to load, so the same source rows would keep writing new history`,
        help: "Store what the source says, and compute the rest when you query."
      };
    }
  }
};

// src/language/rules/wrong-type.ts
init_define_navigator();
var wrongType = {
  id: "wrong-type",
  severity: "error",
  check: (project) => violationsOf(project, "type", "value", "comma").map((violation) => {
    if (violation.kind === "type") return wrongShape(violation);
    if (violation.kind === "value") return wrongChoice(violation);
    const message = `A comma ends the value of '${violation.name}' early`;
    const help = "Between { and }, a value that holds a comma needs double quotes, and each colon a space after it.";
    return { span: violation.field.span, message, help };
  })
};
var SHAPES = {
  string: "text",
  boolean: "true or false",
  array: "a list",
  object: "a map of fields"
};
function wrongShape({ field, name, schema }) {
  const { span, text: text2, contents } = field;
  const [type2 = ""] = [schema.type ?? []].flat();
  const subject = field.key ? `'${name}'` : name ? `Each item of '${name}'` : "The file";
  if (type2 === "array" && contents.items) return { span, message: `${subject} must have at least one item` };
  const found = contents.items ? "a list" : contents.entries ? "a map" : contents.data === void 0 ? "empty" : "text";
  const message = `${subject} must be ${SHAPES[type2]}, not ${found}`;
  const truth = /^(?:(true|yes|on|y|1)|false|no|off|n|0)$/i.exec(text2);
  if (type2 === "boolean" && truth) return { span, message, fix: { span, text: String(truth[1] !== void 0) } };
  if (type2 === "array" && /^\w+(, *\w+)*$/.test(text2)) return { span, message, fix: { span, text: `[${text2}]` } };
  if (type2 === "string" && found !== "empty") {
    return { span, message, help: `Text that holds ": " or starts with [ or { needs double quotes around it.` };
  }
  return { span, message, help: schema.description };
}
var TYPE_ADVICE = [
  [/DATE|TIME/, "START_TIMESTAMP", "Use START_TIMESTAMP for any point in time, or END_TIMESTAMP for a period's end."],
  [/^BOOL/, "STRING", "Use STRING, which stores true or false, or NUMBER, which stores 1 or 0."],
  [/^(BIG|SMALL|TINY)?INT(EGER|\d*)$|^(DEC|NUM|FLOAT|DOUBLE|REAL|MONEY|LONG)/, "NUMBER", "Use NUMBER for any number."],
  [/CHAR|TEXT|^STR|UUID|JSON|ENUM/, "STRING", "Use STRING for text of any length."]
];
function wrongChoice({ field, name, schema }) {
  const choices = schema.anyOf?.[0]?.enum ?? [];
  const message = `'${field.text}' is not valid for '${name}'`;
  const advice = name === "type" && TYPE_ADVICE.find(([pattern]) => pattern.test(field.text.toUpperCase()));
  const help = `Use ${listed(name === "tests" ? [...choices, "{accepted_values: [...]}"] : choices)}.`;
  const problem = notFound(field, message, choices, help);
  if (!advice || problem.fix) return problem;
  const types = `the types are ${listed(choices, "and")}`;
  return { span: field.span, message: `${message}: ${types}`, help: advice[2], fix: replaceValue(field, advice[1]) };
}

// src/language/rules/yaml-syntax.ts
init_define_navigator();
var yamlSyntax = {
  id: "yaml-syntax",
  severity: "error",
  check: (project) => faultsOf(project, "syntax")
};

// src/language/check.ts
function findingsOf(project) {
  const found = Object.values(rules_exports).flatMap(
    (rule) => [...rule.check(project)].map((problem) => ({ rule: rule.id, severity: rule.severity, ...problem }))
  );
  const ignored = ignoredLines(project);
  const isShown = ({ rule, severity, span }) => severity === "error" || !ignored.has(`${span.file}:${span.start.line}:${rule}`);
  const distinct = new Map(found.filter(isShown).map((one) => [JSON.stringify([one.span, one.message]), one]));
  const order = new Map(project.files.map((file, index) => [file.path, index]));
  const rank = ({ span }) => order.get(span.file) ?? order.size;
  return [...distinct.values()].sort(
    (a, b) => rank(a) - rank(b) || a.span.start.line - b.span.start.line || a.span.start.column - b.span.start.column
  );
}
var IGNORE = /dmdl-ignore:\s*([\w-]+(?:\s*,\s*[\w-]+)*)/;
function ignoredLines({ files, read }) {
  const comments = [...files, ...read.unlisted].flatMap((file) => file.comments(IGNORE));
  return new Set(
    comments.flatMap(
      ({ text: text2, span: { file, start } }) => (IGNORE.exec(text2)?.[1] ?? "").split(",").flatMap((rule) => [start.line, start.line + 1].map((line) => `${file}:${line}:${rule.trim()}`))
    )
  );
}

// src/migrations/migration.ts
init_define_navigator();

// src/migrations/bookkeeping.ts
init_define_navigator();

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
function wrapped(items) {
  const lines = [];
  let width = Number.POSITIVE_INFINITY;
  for (const item of items) {
    const length = String(item).length + 2;
    if (width + length > LINE_WIDTH) {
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

// src/migrations/bookkeeping.ts
function inMetadata(schemas, name) {
  return sql`${identifier(schemas.metadata)}.${name}`;
}
function objectList(objects) {
  return sql`
    $$
      ${join(objects.map(reference), "\n")}
    $$`;
}
function callOnObjects(schemas, procedure, objects) {
  return objects.length === 0 ? nothing : sql`CALL ${inMetadata(schemas, procedure)}(${objectList(objects)});`;
}
function refuseToDiscard(schemas, what, rows2) {
  const tests = rows2.map((from) => sql`EXISTS (SELECT FROM ${from})`);
  return sql`
    SELECT ${inMetadata(schemas, sql`refuse_to_discard`)}(${literal(what)},
      ${join(tests, "\nOR ")});`;
}
function archiveName(of, { name }) {
  return shorten(`${of.toLowerCase()}$${name.slice(0, name.indexOf("_"))}`);
}
function registerArchives(schemas, places) {
  const rows2 = places.map(({ archive, entity: entity2, column: column2, isArray, typeKey, columnKey }) => {
    const optional = [flag(isArray), typeKey ?? sql`NULL`, columnKey ?? sql`NULL`];
    return sql`(${join([literal(archive), entity2, literal(column2), ...optional])})`;
  });
  return sql`
    INSERT INTO ${inMetadata(schemas, sql`archives`)} (archive, entity_key, key_column, is_array, type_key, column_key) VALUES
      ${join(rows2, ",\n")};`;
}

// src/migrations/migration.ts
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
function blueprintAfter(chain) {
  return blueprintOf(applyChanges(chain.map(({ parts }) => parts)));
}
var NO_HASH = "0".repeat(64);
function openingCalls(name, hash, parent, schemas = DEFAULT_SCHEMAS) {
  const call = (procedure, ...values) => sql`CALL ${inMetadata(schemas, procedure)}(${join(values.map(literal))});`;
  return { up: call(sql`begin_migration`, name, hash, parent ?? null), down: call(sql`begin_rollback`, name, hash) };
}
var OPENING_CALL = /^CALL "\w+"\.begin_(?:migration|rollback)\('(\w+)', '([0-9a-f]{64})'(?:, (?:'([0-9a-f]{64})'|NULL))?\);\n/gm;
function withoutOpeningCalls(text2) {
  return text2.replace(OPENING_CALL, "");
}
function seal(name, unsealed) {
  const hash = sha256(unsealed);
  return parseMigration(
    name,
    unsealed.replace(OPENING_CALL, (call) => call.replace(NO_HASH, hash))
  );
}
function isIntact({ name, hash, text: text2 }) {
  const calls = [...text2.matchAll(OPENING_CALL)];
  if (calls.length !== 2 || calls.some((call) => call[1] !== name || call[2] !== hash)) return false;
  const unsealed = text2.replace(OPENING_CALL, (call) => call.replace(hash, NO_HASH));
  return sha256(unsealed) === hash;
}
function parseMigration(name, content) {
  const text2 = content.replace(/^\uFEFF/, "").replace(/\r+\n/g, "\n");
  const [call] = text2.matchAll(OPENING_CALL);
  const header = text2.slice(0, Math.max(0, text2.indexOf(UP_MARKER))).split("\n");
  const handWritten = !header.includes(GENERATED_NOTE);
  const options = header.find((line) => line.startsWith(INTENT_PREFIX))?.slice(INTENT_PREFIX.length);
  const [, definition] = handWritten ? [] : /^CALL "\w+"\.record_definition\(\$json\$([^$]*)\$json\$\);$/m.exec(text2) ?? [];
  return {
    name,
    hash: call?.[2] ?? "",
    parent: call?.[3],
    text: text2,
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
function halves(text2) {
  const marker = (direction) => new RegExp(`^[ \\t]*--[\\s-]*${direction}\\s+migration.*\\n?`, "im").exec(text2);
  const [up, down] = [marker("up"), marker("down")];
  const section = (own, other) => text2.slice(own.index + own[0].length, other && other.index > own.index ? other.index : void 0);
  return {
    header: up ? text2.slice(0, Math.min(up.index, down?.index ?? up.index)) : "",
    up: up ? section(up, down) : text2.slice(0, down?.index),
    down: down ? section(down, up) : ""
  };
}
function spanIn(file, half, before) {
  return startOfLine(pathOf(file), (file.text.slice(0, file.text.indexOf(half)) + before).split("\n").length);
}

export {
  isWatermarked,
  isSnapshot,
  isLoadTime,
  sameCode,
  sameClock,
  uncastShape,
  PLACEHOLDERS,
  MAX_COLUMNS,
  PROFILE_TYPES,
  readMoment,
  SOURCE_TYPES,
  ColumnSurvey,
  schemaText,
  fillBatchFilter,
  readSyntax,
  openedProfiles,
  blockLines,
  scalar,
  unmappedColumns,
  unmappedRelationships,
  placeholdersForColumns,
  placeholdersForRelationships,
  columnPlaceholder,
  relationshipPlaceholder,
  findingsOf,
  keyword,
  qualifiedName,
  reference,
  defineView,
  passedOn,
  wrapped,
  inMetadata,
  objectList,
  callOnObjects,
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
  blueprintAfter,
  NO_HASH,
  openingCalls,
  withoutOpeningCalls,
  seal,
  isIntact,
  parseMigration,
  halves,
  spanIn
};
