import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  FileReader,
  builtInName,
  columnName,
  columnReference,
  didYouMean,
  inReadingOrder,
  isCollection,
  isInTarget,
  isMap,
  isSeq,
  isSqlPath,
  lastName,
  loadParser,
  locateProject,
  locationOf,
  martsReadBy,
  nearest,
  nodesOf,
  oneLine,
  parseExpression,
  parseSkimmed,
  parseTableName,
  readMarts,
  readModel,
  readableIn,
  requireWorkflow,
  resolveNames,
  resolveTests,
  shapeOf,
  skimProjectFiles,
  spanAt,
  stringify,
  surelyMeant,
  tokenize,
  withoutCast
} from "./chunk-CG5OHJHY.js";
import {
  MAX_GENERATED_BYTES,
  counted,
  indexBy,
  some
} from "./chunk-6I7CVRPZ.js";
import {
  LOCK_FILE,
  Refusal,
  TARGET_SCHEMA,
  blueprintOf,
  countErrors,
  entityNames,
  linkRecordNames,
  parseLock,
  relationshipNames,
  testedColumn
} from "./chunk-M4AH3HLL.js";
import {
  __export,
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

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
function flag(description) {
  return { description, type: "boolean" };
}
function list(description, items, minItems = 0) {
  return { description, type: "array", items, ...minItems > 0 && { minItems } };
}
function anyCase(values2) {
  const letters = values2.join("|").replace(/[a-z]/gi, (letter) => `[${letter.toUpperCase()}${letter.toLowerCase()}]`);
  return `^(${letters})$`;
}
function choice(description, values2) {
  return { description, anyOf: [{ enum: values2 }, { type: "string", pattern: anyCase(values2) }] };
}
function toggle(description) {
  const spelled = { type: "string", pattern: anyCase(["on", "off", "true", "false"]) };
  return { description, anyOf: [{ enum: ["on", "off"] }, spelled, { type: "boolean" }] };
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
var type = {
  ...text("postgresql, embedded for PostgreSQL inside the process, or files for a folder or S3."),
  examples: [...PROFILE_TYPES, "files"]
};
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
  row_security: toggle("Set it to on to load only the rows that row-level security lets the role see. By default off."),
  distributed: toggle(
    "Set it to true to have deploys distribute the warehouse over a Citus cluster. By default false."
  ),
  readers: list("Roles that each deploy lets read the target schema.", text("A role."))
});
var filesProfile = record(
  "a files profile",
  {
    type,
    location: text("s3://bucket/prefix, or a folder, relative to this file."),
    endpoint: text("The URL of an S3 service other than Amazon's."),
    region: text("The bucket's region. By default the AWS SDK's, or us-east-1.")
  },
  { required: ["location"] }
);
var profile = {
  title: "a profile",
  type: "object",
  properties: { type },
  required: ["type"],
  if: { properties: { type: { type: "string", pattern: anyCase(PROFILE_TYPES) } } },
  // biome-ignore lint/suspicious/noThenProperty: a JSON Schema keyword
  then: ownProfile,
  else: {
    if: { properties: { type: { type: "string", pattern: anyCase(["files"]) } } },
    // biome-ignore lint/suspicious/noThenProperty: a JSON Schema keyword
    then: filesProfile
  }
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
  "location",
  "endpoint",
  "region",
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
  const own = PROFILE_TYPES.includes(type2) || type2 === "files" ? field : void 0;
  const setting = ({ text: text2, span }) => ({ text: text2, span });
  const isOn = (key) => /^(on|true)$/i.test(own?.get(key)?.text ?? "");
  const settings2 = SETTING_NAMES.flatMap((key) => {
    const value = own?.get(key);
    return value ? [[key, setting(value)]] : [];
  });
  return {
    name,
    span: field.keySpan,
    type: type2 === "postgres" ? "postgresql" : type2,
    settings: Object.fromEntries(settings2),
    readers: own?.list("readers").map(setting) ?? [],
    rowSecurity: isOn("row_security"),
    distributed: isOn("distributed")
  };
}

// src/language/syntax/mapping.ts
init_define_navigator();

// src/sql/functions.ts
init_define_navigator();
var words = (text2) => new Set(text2.split(/\s+/));
var AGGREGATES = words(`any_value array_agg avg bit_and bit_or bit_xor bool_and bool_or corr count covar_pop
  covar_samp every json_agg json_object_agg jsonb_agg jsonb_object_agg max min range_agg range_intersect_agg stddev
  stddev_pop stddev_samp string_agg sum var_pop var_samp variance xmlagg`);
var SET_RETURNING = words(`generate_series generate_subscripts json_array_elements json_array_elements_text json_each
  json_each_text json_object_keys jsonb_array_elements jsonb_array_elements_text jsonb_each jsonb_each_text
  jsonb_object_keys jsonb_path_query regexp_matches regexp_split_to_table string_to_table unnest`);
var NOW = words("now transaction_timestamp statement_timestamp clock_timestamp");
var COMPARISONS = words("= <> < <= > >=");
var VOLATILE = words(`currval gen_random_uuid lastval nextval pg_backend_pid pg_current_xact_id random random_normal
  timeofday txid_current uuid_generate_v1 uuid_generate_v4 uuidv4 uuidv7`);
function ownNodes(tree) {
  return nodesOf(tree, (_, field) => field !== "subselect");
}
function isAggregate(node) {
  if ("JsonArrayAgg" in node) return !node.JsonArrayAgg.constructor?.over;
  if ("JsonObjectAgg" in node) return !node.JsonObjectAgg.constructor?.over;
  if (!("FuncCall" in node)) return "GroupingFunc" in node;
  const call = node.FuncCall;
  const looksLikeOne = call.agg_star || call.agg_distinct || call.agg_order || call.agg_filter;
  return !call.over && (Boolean(looksLikeOne) || AGGREGATES.has(builtInName(call)));
}
function isSetReturning(node) {
  return "FuncCall" in node && SET_RETURNING.has(builtInName(node.FuncCall));
}
function isWindowCall(node) {
  return "FuncCall" in node && node.FuncCall.over !== void 0;
}
function isVolatile(node) {
  if ("SQLValueFunction" in node) return /TIME|DATE/.test(node.SQLValueFunction.op ?? "");
  if (!("FuncCall" in node)) return false;
  const name = builtInName(node.FuncCall);
  return NOW.has(name) || VOLATILE.has(name) || name === "age" && node.FuncCall.args?.length === 1;
}
function isNow(tree) {
  const node = withoutCast(tree, (type2) => type2 === "timestamp" || type2 === "timestamptz");
  if ("SQLValueFunction" in node) return /TIMESTAMP/.test(node.SQLValueFunction.op ?? "");
  return "FuncCall" in node && NOW.has(builtInName(node.FuncCall));
}
function isCondition(node) {
  if ("A_Const" in node) return "boolval" in node.A_Const;
  if (!("A_Expr" in node)) return "BoolExpr" in node || "NullTest" in node || "BooleanTest" in node;
  const { kind, name: [operator] = [] } = node.A_Expr;
  if (kind !== "AEXPR_OP") return kind !== "AEXPR_NULLIF";
  return operator !== void 0 && "String" in operator && COMPARISONS.has(operator.String.sval);
}

// src/language/syntax/file-set.ts
init_define_navigator();

// src/language/plain-names.ts
init_define_navigator();
var SYMBOLS = {
  "%": "percent",
  $: "dollar",
  "\u20AC": "euro",
  "\xA3": "pound",
  "\xA5": "yen",
  "#": "number",
  "&": "and",
  "+": "plus",
  "-": "minus",
  "<": "under",
  ">": "over",
  "=": "equal"
};
var SYMBOL = /[\p{S}%‰#&]|(?<![\p{L}\p{N}])-|-(?![\p{L}\p{N}])/gu;
function sqlName(text2) {
  const folded = text2.normalize().toLowerCase();
  return folded.match(/[\p{L}\p{M}\p{N}_]+/gu)?.join("_") ?? "";
}
function namesOfColumns(header) {
  const names = header.map((cell, index) => sqlName(cell) || `column_${index + 1}`);
  const inWords = (symbol) => ` ${SYMBOLS[symbol] ?? `u${symbol.codePointAt(0)?.toString(16)}`} `;
  return names.map((name, index) => {
    const isShared = names.indexOf(name) !== names.lastIndexOf(name);
    return isShared && sqlName(header[index]?.replace(SYMBOL, inWords) ?? "") || name;
  });
}

// src/language/syntax/file-set.ts
var FILE_COLUMNS = [
  { column: "_file", type: "text" },
  { column: "_file_modified", type: "timestamptz" },
  { column: "_row", type: "bigint" }
];
var FILE_FIELDS = ["pick", "columns", "date_order", "decimal"];
function readFileSet(table2) {
  const glob = table2.get("files")?.text;
  if (glob === void 0) return void 0;
  const choice2 = (name) => table2.get(name)?.text.toLowerCase();
  const columns = listedColumns(table2).map(({ column: column2, field }) => ({
    column: column2,
    type: field.text.toLowerCase()
  }));
  return {
    glob: plainPath(glob),
    pick: choice2("pick") === "newest" ? "newest" : void 0,
    columns: columns.sort((one, other) => one.column < other.column ? -1 : 1),
    dateOrder: choice2("date_order"),
    decimal: choice2("decimal")
  };
}
function listedColumns(table2) {
  const entries = [...table2.get("columns")?.contents.entries ?? []];
  return entries.flatMap(([name, field]) => field.rejected ? [] : { column: sqlName(name), field });
}
function plainPath(written) {
  return written.trim().replace(/^(\.\/)+/, "");
}
function faultOfPath(path) {
  if (/^(\/|~\/|[a-z][a-z0-9]*:[\\/])/i.test(path)) return "must be relative to the profile's location";
  if (path.includes("\\")) return "must have / between its folders";
  if (path.split("/").includes("..")) return "must stay under the profile's location";
  return path === "" || path.endsWith("/") ? "names a folder, and no file" : void 0;
}

// src/language/syntax/mapping.ts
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
  const [name, renamedFrom] = [field.get("table"), field.get("renamed_from")];
  const historyOf = field.get("history_of");
  const observed = {
    strategy: strategyOf(field) ?? "FULL",
    clock: code.read(field.get("entity_effective_timestamp_expression"), "clock"),
    where: code.read(field.get("where"), "table-filter"),
    priority: priorityOf(field) ?? 0
  };
  return {
    field,
    name: name && parseTableName(name.text),
    renamedFrom: renamedFrom && parseTableName(renamedFrom.text),
    files: readFileSet(field),
    keys: field.list("primary_keys").flatMap((key) => code.read(key, "key") ?? []),
    ...observed,
    watermark: code.read(field.get("batch_expression", "effective_datetime"), "other"),
    tieBreaker: code.read(field.get("tie_breaker"), "other"),
    validTo: code.read(field.get("valid_to"), "end"),
    deletedWhen: code.read(field.get("deleted_when"), "end"),
    historyOf: historyOf && parseTableName(historyOf.text),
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
    repairUsing: code.read(field.get("repair_using"), "repair"),
    strategy: strategyOf(field) ?? table2.strategy,
    clock: code.read(clock, "clock") ?? table2.clock,
    where: code.read(field.get("where"), "other") ?? table2.where,
    priority: priorityOf(field) ?? table2.priority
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
    target: code.read(field.get("target_transformation_expression"), "target"),
    priority: priorityOf(field)
  };
}
function strategyOf(field) {
  return field.get("ingestion_strategy")?.text.toUpperCase();
}
function priorityOf(owner) {
  const text2 = owner.get("priority")?.text.trim() ?? "";
  return /^[+-]?\d{1,9}$/.test(text2) ? Number(text2) + 0 : void 0;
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
    marts: read.queries ? readMarts(read.workflow?.root?.get("workflow"), read.queries, code) : [],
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
function openedProfiles({ workflow: workflow2, mappings, marts, read }) {
  const targets = [workflow2?.connection?.text, ...read.formerConnections ?? []];
  const ofTables = mappings.flatMap(
    (mapping) => mapping.tables.flatMap((table2) => table2.field.get("connection") ?? [])
  );
  const ofExports = marts.flatMap(({ field }) => field.get("export")?.get("connection") ?? []);
  return [workflow2?.connection ?? [], ofTables.filter(({ text: text2 }) => !targets.includes(text2)), ofExports].flat();
}

// src/workspace/project.ts
init_define_navigator();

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
  invalidEnd: () => invalidEnd,
  invalidExport: () => invalidExport,
  invalidExpression: () => invalidExpression,
  invalidFiles: () => invalidFiles,
  invalidFreshness: () => invalidFreshness,
  invalidGroup: () => invalidGroup,
  invalidHistory: () => invalidHistory,
  invalidId: () => invalidId,
  invalidLookback: () => invalidLookback,
  invalidPriority: () => invalidPriority,
  invalidQuery: () => invalidQuery,
  invalidTableName: () => invalidTableName,
  invalidTest: () => invalidTest,
  martCycle: () => martCycle,
  missingClock: () => missingClock,
  missingField: () => missingField,
  missingWatermark: () => missingWatermark,
  nameCollision: () => nameCollision,
  notOneRow: () => notOneRow,
  outsideTable: () => outsideTable,
  renameCycle: () => renameCycle,
  splitGroup: () => splitGroup,
  todoComment: () => todoComment,
  todoPlaceholder: () => todoPlaceholder,
  tooManyColumns: () => tooManyColumns,
  unknownAttribute: () => unknownAttribute,
  unknownColumn: () => unknownColumn,
  unknownEntity: () => unknownEntity,
  unknownField: () => unknownField,
  unknownFile: () => unknownFile,
  unknownProfile: () => unknownProfile,
  unknownRelation: () => unknownRelation,
  unknownRelationship: () => unknownRelationship,
  unknownSourceTable: () => unknownSourceTable,
  unlistedMapping: () => unlistedMapping,
  unmappedAttribute: () => unmappedAttribute,
  unmappedEntity: () => unmappedEntity,
  unmappedRelationship: () => unmappedRelationship,
  unsupportedProfile: () => unsupportedProfile,
  uselessEnd: () => uselessEnd,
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
function notFound(reference, message, known, help) {
  const meant = surelyMeant(reference.text, known);
  return {
    span: reference.span,
    message: message + didYouMean(reference.text, known),
    ...meant === void 0 ? { help } : { fix: replaceValue(reference, meant) }
  };
}
function listed(words2, conjunction = "or") {
  return some(words2, words2.length > 12 ? 11 : 12, conjunction);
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
      if (onMissing?.text.toLowerCase() !== "close" || isSnapshot(table2) || table2.historyOf) continue;
      yield {
        span: onMissing.span,
        message: "'on_missing: close' needs the FULL strategy on the table and on all of its attributes",
        help: "Only a snapshot of every key shows that one has gone. For rows that say so, use deleted_when or valid_to.",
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
  *check({ model: model2, mappings, marts }) {
    yield* duplicates(
      "mart",
      marts.map((mart2) => mart2.id)
    );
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
    for (const mapping of mappings) yield* [...inMapping(mapping), ...rivalSuccessors(mapping)];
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
function* rivalSuccessors({ tables }) {
  const claim = ({ field, renamedFrom }) => renamedFrom && JSON.stringify([renamedFrom, field.get("connection")?.text]);
  for (const [again, first] of repeats(tables, claim)) {
    const field = again.field.get("renamed_from");
    if (!field || String(again.name) === String(first.name)) continue;
    yield {
      span: field.span,
      message: `'${field.text}' is already continued by the table on line ${first.field.span.start.line}`,
      help: "Only one table can take over its history. Take renamed_from off the other."
    };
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

// src/language/rules/invalid-end.ts
init_define_navigator();
var invalidEnd = {
  id: "invalid-end",
  severity: "error",
  *check({ mappings }) {
    for (const { validTo, deletedWhen } of mappings.flatMap(({ tables }) => tables)) {
      if (!validTo?.parsed || !isCondition(validTo.parsed.tree)) continue;
      const { span, keySpan } = validTo.field;
      yield {
        span,
        message: "'valid_to' is a condition here, but must be the time at which a row stops holding",
        help: "A condition that marks deleted rows belongs in deleted_when.",
        ...!deletedWhen && { fix: { span: keySpan, text: "deleted_when" } }
      };
    }
  }
};

// src/language/rules/invalid-export.ts
init_define_navigator();
var invalidExport = {
  id: "invalid-export",
  severity: "error",
  *check({ marts, profiles: profiles2 }) {
    const exports = marts.flatMap(({ id: id2, field }) => {
      const [connection, file] = ["connection", "file"].map((name) => field.get("export")?.get(name));
      return connection && file ? { id: id2, connection, file } : [];
    });
    for (const { connection, file } of exports) {
      if (PROFILE_TYPES.includes(profiles2.byName.get(connection.text)?.type ?? "")) {
        yield {
          span: connection.span,
          message: `An export needs a profile of type files, and '${connection.text}' is a database`,
          help: "Add one to connections.yaml, such as lake: {type: files, location: exports}."
        };
      }
      const path = plainPath(file.text);
      const fault = faultOfPath(path) ?? (/[*{]/.test(path) ? "must be one fixed name" : void 0) ?? (/\.(csv|parquet)$/i.test(path) ? void 0 : "must end in .parquet or .csv");
      if (fault)
        yield { span: file.span, message: `'${path}' ${fault}`, help: "Write a path such as model/sales.parquet." };
    }
    for (const [again, first] of repeats(
      exports,
      ({ connection, file }) => `${connection.text}:${plainPath(file.text)}`
    )) {
      yield {
        span: again.file.span,
        message: `Mart '${first.id.text}' is exported to this file too`,
        help: "Give each mart a file of its own."
      };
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

// src/language/rules/invalid-files.ts
init_define_navigator();
var invalidFiles = {
  id: "invalid-files",
  severity: "error",
  *check(project) {
    for (const table2 of project.mappings.flatMap((mapping) => mapping.tables)) {
      if (table2.field.doubts("files", "connection")) continue;
      yield* table2.files ? ofFiles(project, table2, table2.files.glob) : ofDatabaseTable(project, table2);
    }
  }
};
function* ofDatabaseTable({ profiles: profiles2 }, { field }) {
  const connection = field.get("connection");
  const stray = FILE_FIELDS.find((name) => field.get(name));
  if (connection && profiles2.byName.get(connection.text)?.type === "files") {
    yield {
      span: connection.span,
      message: `Profile '${connection.text}' holds files, and this table does not say which`,
      help: "Give it a glob under the profile's location, such as files: orders/*.csv."
    };
  } else if (stray) {
    yield {
      span: (field.get(stray) ?? field).keySpan,
      message: `'${stray}' is for a table that is read from files`,
      help: "Remove it, or give the table `files` and a connection of type files."
    };
  }
}
function* ofFiles({ profiles: profiles2 }, { field }, glob) {
  const { span } = field.get("files") ?? field;
  const connection = field.get("connection");
  if (!connection || (profiles2.byName.get(connection.text)?.type ?? "files") !== "files") {
    yield {
      span: connection?.span ?? span,
      message: "A table that has `files` needs a connection whose profile has type files",
      help: "Add one to connections.yaml, such as lake: {type: files, location: drops}, and write connection: lake."
    };
  }
  const fault = faultOfPath(glob);
  if (fault) yield { span, message: `'${glob}' ${fault}`, help: "Write a glob such as orders/*.csv." };
  const watermark = field.get("batch_expression", "effective_datetime", "lookback");
  if (watermark) {
    yield {
      span: watermark.keySpan,
      message: "A table that is read from files has no watermark",
      help: "Remove this field. INCREMENTAL and TRANSACTIONAL read the files that are new or changed."
    };
  }
  const columns = listedColumns(field);
  for (const { column: column2, field: type2 } of columns) {
    if (type2.text !== "" && !FILE_COLUMNS.some((own) => own.column === column2)) continue;
    const message = type2.text === "" ? `Column '${column2}' has no type` : `Each row has '${column2}' already`;
    yield { span: type2.keySpan, message, help: "List a file's own columns, each with a type." };
  }
  for (const [again] of repeats(columns, ({ column: column2 }) => column2)) {
    yield { span: again.field.keySpan, message: `Column '${again.column}' is listed twice`, help: "Keep one of them." };
  }
}

// src/language/rules/invalid-freshness.ts
init_define_navigator();

// src/language/duration.ts
init_define_navigator();
var MINUTE = 60;
var HOUR = 60 * MINUTE;
var UNITS = [
  [/^(s|sec(ond)?s?)$/, 1],
  [/^(m|min(ute)?s?)$/, MINUTE],
  [/^(h|hrs?|hours?)$/, HOUR],
  [/^(d|days?)$/, 24 * HOUR],
  [/^(w|weeks?)$/, 7 * 24 * HOUR]
];
var PART = /(\d+(?:\.\d+)?) *([a-z]+) */g;
function secondsIn(duration) {
  const text2 = duration.trim().toLowerCase();
  if (text2.replace(PART, "") !== "") return void 0;
  const parts = [...text2.matchAll(PART)].map(
    ([, count, unit = ""]) => Number(count) * Number(UNITS.find(([spelling]) => spelling.test(unit))?.[1])
  );
  return parts.reduce((sum, seconds) => sum + seconds, 0) || void 0;
}

// src/language/rules/invalid-freshness.ts
var invalidFreshness = {
  id: "invalid-freshness",
  severity: "error",
  *check({ mappings, workflow: workflow2 }) {
    for (const table2 of mappings.flatMap((mapping) => mapping.tables)) {
      const freshness2 = table2.field.get("freshness");
      if (!freshness2) continue;
      const [warn, error] = [freshness2.get("warn_after"), freshness2.get("error_after")];
      for (const limit of [warn, error]) {
        if (!limit || secondsIn(limit.text)) continue;
        const help = "Give it in minutes, hours, days or weeks, such as 12 hours.";
        yield { span: limit.span, message: `'${limit.text}' is not a length of time`, help };
      }
      if (warn && error && Number(secondsIn(warn.text)) > Number(secondsIn(error.text))) {
        yield { span: warn.span, message: "warn_after is later than error_after", help: "Exchange them." };
      }
      if (!warn && !error && !freshness2.doubts("warn_after", "error_after") && !freshness2.contents.entries?.size) {
        yield {
          span: freshness2.span,
          message: "'freshness' sets no limit",
          help: "Give warn_after, error_after or both."
        };
      }
      const hasWatermark = isWatermarked(table2) && (table2.watermark ?? workflow2?.watermark);
      if (hasWatermark || [table2, ...table2.values].some(({ clock }) => !isLoadTime(clock))) continue;
      if (table2.field.doubts("entity_effective_timestamp_expression", "batch_expression")) continue;
      yield {
        span: freshness2.keySpan,
        message: "This table has neither a clock nor a watermark, so nothing tells its age",
        help: "Set entity_effective_timestamp_expression to the column that says when a row was last changed."
      };
    }
  }
};

// src/language/rules/invalid-group.ts
init_define_navigator();

// src/language/definition.ts
init_define_navigator();
var MAX_COLUMNS = 300;
var COLUMN_TYPES = [
  "STRING",
  "NUMBER",
  "UNIT",
  "START_TIMESTAMP",
  "END_TIMESTAMP",
  "BOOLEAN",
  "DATE"
];
function storedAs(type2) {
  if (type2 === "BOOLEAN") return "STRING";
  return type2 === "DATE" ? "START_TIMESTAMP" : type2;
}

// src/language/rules/invalid-group.ts
var invalidGroup = {
  id: "invalid-group",
  severity: "error",
  *check({ model: model2 }) {
    for (const { field, id: id2, isGroup, columns } of model2?.entities.flatMap((entity2) => entity2.attributes) ?? []) {
      if (!isGroup) continue;
      for (const [again, first] of repeats(columns, ({ type: type2 }) => type2 && storedAs(type2))) {
        const members = `'${first.id.text}' and '${again.id.text}'`;
        yield {
          span: (again.field.get("type") ?? again.id).span,
          message: again.type === first.type ? `Group '${id2.text}' has two ${again.type} members, ${members}` : `Group '${id2.text}' has a ${first.type} and a ${again.type} member, ${members}, which are stored in one column`,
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

// src/language/rules/invalid-history.ts
init_define_navigator();
var invalidHistory = {
  id: "invalid-history",
  severity: "error",
  *check({ mappings }) {
    for (const mapping of mappings) {
      for (const group2 of mapping.groups) {
        for (const table2 of group2.tables) {
          const reference = table2.field.get("history_of");
          if (!reference || !table2.historyOf) continue;
          const problem = wrongReference(reference, table2, group2, mapping);
          if (problem) yield problem;
          yield* wrongSettings(table2, group2);
        }
      }
    }
  }
};
function wrongReference(reference, table2, group2, { groups }) {
  const { span, text: text2 } = reference;
  const isNamed = ({ name }) => JSON.stringify(name) === JSON.stringify(table2.historyOf);
  const [named, twin] = group2.tables.filter(isNamed);
  if (isNamed(table2)) {
    const help2 = "Name the table that holds the present. If there is none, remove history_of: valid_to is enough.";
    return { span, message: "A table cannot be its own history", help: help2 };
  }
  if (twin) {
    const help2 = "Merge the listings, or map one of them through a view with another name.";
    return { span, message: `'${text2}' is listed twice, so it is not clear whose history this is`, help: help2 };
  }
  if (named) {
    const further = named.field.get("history_of");
    if (!further) return void 0;
    const help2 = "Name the table that holds the present. It may have several histories.";
    return { span, message: `'${text2}' is itself the history of '${further.text}'`, help: help2 };
  }
  const home = groups.find(({ tables }) => tables.some(isNamed));
  if (home) {
    const help2 = `Move this table to the group '${home.field.get("name")?.text}', so that both identify instances alike.`;
    return { span, message: `'${text2}' is a table of another mapping group`, help: help2 };
  }
  if (group2.field.doubts("tables") || group2.tables.some(({ name }) => !name)) return void 0;
  const known = group2.tables.filter((other) => !other.historyOf).flatMap(({ field }) => field.get("table")?.text ?? []);
  const help = "Name the table of this group whose past these rows are, as its 'table' does.";
  return notFound(reference, `Table '${text2}' not found in this mapping group`, known, help);
}
function* wrongSettings(table2, { links }) {
  const { field, values: values2 } = table2;
  const undated = [table2, ...values2].find(({ clock }) => isLoadTime(clock));
  if (undated && !field.doubts("entity_effective_timestamp_expression")) {
    yield {
      span: undated.clock?.field.span ?? field.get("history_of").keySpan,
      message: "A history is on the load's clock, which would date all of the past today",
      help: "Set entity_effective_timestamp_expression to when each row began to hold, such as dbt_valid_from."
    };
  }
  const onMissing = field.get("on_missing");
  if (onMissing?.text.toLowerCase() === "close") {
    yield {
      span: onMissing.span,
      message: "A history cannot have 'on_missing: close'",
      help: "Set that on the table that holds the present. Here, say when rows end with valid_to or deleted_when.",
      fix: replaceValue(onMissing, "keep")
    };
  }
  for (const owner of [table2, ...values2, ...links.filter(({ tables }) => tables.includes(table2))]) {
    const span = owner.field.get("priority")?.keySpan;
    if (!span) continue;
    const help = "Its rows have the priorities of the table that holds the present. Set it there.";
    yield { span, message: "A history cannot have a priority of its own", help };
  }
}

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

// src/language/rules/invalid-priority.ts
init_define_navigator();
var invalidPriority = {
  id: "invalid-priority",
  severity: "error",
  *check({ mappings }) {
    for (const { tables, links } of mappings.flatMap(({ groups }) => groups)) {
      for (const { field } of [...tables, ...tables.flatMap(({ values: values2 }) => values2), ...links]) {
        const priority = field.get("priority");
        if (!priority || priorityOf(field) !== void 0) continue;
        yield {
          span: priority.span,
          message: `The priority '${priority.text}' is not a whole number of up to nine digits`,
          help: "Write 1 to prefer this to tables that have the default, 0, or -1 to have it only fill their gaps. To choose among rows of one table, use tie_breaker."
        };
      }
    }
  }
};

// src/language/rules/invalid-query.ts
init_define_navigator();
var invalidQuery = {
  id: "invalid-query",
  severity: "error",
  *check({ marts }) {
    for (const { field, id: id2, file, fault, spanOf } of marts) {
      const entry = field.get("sql");
      if (entry && !isSqlPath(entry)) {
        const help = `Put the SELECT in a file, and write sql: marts/${id2.text}.sql`;
        yield { span: entry.span, message: "'sql' must be the path of a file that ends in .sql", help };
      }
      if (!file || !fault) continue;
      const message = `Mart '${id2.text}' is not one SELECT: ${fault.fault}`;
      yield { span: spanOf(fault), message, help: adviceFor2(file.text.slice(fault.start), fault.fault) };
    }
  }
};
function adviceFor2(rest, fault) {
  if (fault.includes("UTF-8")) return "Save it as UTF-8.";
  if (fault.includes("no-break")) return "Type a plain space there.";
  if (/^\{[{%#]/.test(rest))
    return "Marts have no templating. For ref('x') or source(\u2026), write the view's or the mart's name. Settings go in the workflow.";
  return "Write the query alone. dmdl creates the view or the table from it.";
}

// src/language/rules/invalid-table-name.ts
init_define_navigator();
var invalidTableName = {
  id: "invalid-table-name",
  severity: "error",
  *check({ mappings }) {
    for (const table2 of mappings.flatMap((mapping) => mapping.tables)) {
      const names = [
        [table2.field.get("table"), table2.name],
        [table2.field.get("renamed_from"), table2.renamedFrom],
        [table2.field.get("history_of"), table2.historyOf]
      ];
      for (const [name, parsed] of names) {
        if (!name || parsed) continue;
        yield {
          span: name.span,
          message: `'${name.text}' is not the name of a table or view`,
          help: `Write schema.table, and quote a part that SQL would need quoted: stage."Order Lines". A query needs a view.`
        };
      }
    }
  }
};

// src/language/rules/invalid-test.ts
init_define_navigator();
var EXAMPLES = { accepted_values: "[a, b]", expression: "amount >= 0" };
var invalidTest = {
  id: "invalid-test",
  severity: "error",
  *check({ model: model2, marts }) {
    const columns = model2?.entities.flatMap(({ attributes }) => attributes.flatMap(({ columns: columns2 }) => columns2)) ?? [];
    const tests = [
      ...[...columns, ...model2?.relationships ?? []].flatMap(({ tests: tests2 }) => tests2),
      ...marts.flatMap(({ tests: tests2 }) => tests2.flatMap(({ list: list2 }) => list2))
    ];
    for (const { field, named, values: values2, condition } of tests) {
      if (named.some(([, settings2]) => isFaulty(settings2))) continue;
      const [first, second] = named;
      if (!first) {
        const help = "Write it as {not_null: {severity: warn}}.";
        yield { span: field.span, message: "This item names no test", help };
      } else if (second) {
        const message = `This item names both ${first[0]} and ${second[0]}`;
        yield { span: second[1].keySpan, message, help: "Make each test an item of its own." };
      } else if (first[0] in EXAMPLES && !condition && values2.length === 0) {
        const help = `Write it as {${first[0]}: ${EXAMPLES[first[0]]}}.`;
        yield { span: first[1].keySpan, message: `Test '${first[0]}' has nothing to test for`, help };
      }
    }
  }
};
function isFaulty({ rejected, contents: { entries, items } }) {
  return rejected || [...entries?.values() ?? items ?? []].some(isFaulty);
}

// src/language/rules/mart-cycle.ts
init_define_navigator();
var martCycle = {
  id: "mart-cycle",
  severity: "error",
  *check({ marts }) {
    const read = new Map(marts.map((mart2) => [mart2, martsReadBy(mart2, marts)]));
    const readBy = (mart2) => read.get(mart2) ?? [];
    const ordered = inReadingOrder(marts, readBy);
    for (const [index, mart2] of ordered.entries()) {
      const other = readBy(mart2).find((one) => ordered.indexOf(one) >= index);
      if (!other) continue;
      const reference = mart2.references.find((one) => isInTarget(one) && one.name === other.name);
      const what = other === mart2 ? "itself" : `'${other.id.text}', which in turn depends on '${mart2.id.text}'`;
      yield {
        span: spanAt(mart2, reference?.location),
        message: `Mart '${mart2.id.text}' reads ${what}, and that is a cycle`,
        help: "Move what they share into a mart of its own. For recursion, write WITH RECURSIVE."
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
      if (table2.historyOf || table2.field.doubts("entity_effective_timestamp_expression")) continue;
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
      if (table2.files || table2.field.doubts("files")) continue;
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
  *check({ model: model2, marts }) {
    if (!model2) return;
    for (const entity2 of model2.entitiesById.values()) yield* columnCollisions(entity2);
    const reported = /* @__PURE__ */ new Set();
    for (const [again, first] of repeats(claims(model2), (claim) => claim.name)) {
      if (again.owner.toLowerCase() === first.owner.toLowerCase() || reported.has(again.field)) continue;
      reported.add(again.field);
      const message = `The name ${again.name} would be generated for both ${first.owner} and ${again.owner}`;
      yield { span: again.field.span, message, help: "Rename one of them." };
    }
    const taken = marts.length > 0 ? readableIn(model2) : void 0;
    for (const { id: id2, name } of marts.filter((mart2) => taken?.has(mart2.name))) {
      const message = `The name ${name} would be generated for both entity '${taken?.get(name)?.[0]}' and mart '${id2.text}'`;
      yield { span: id2.span, message, help: "Give the mart another id." };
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
    const { table: table2, view } = linkRecordNames(source.text, target.text);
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
  if (role === "repair" && (columnName(node) ?? "value") !== "value") {
    return [
      "is not known here: a repair sees only the stored value",
      "Call it value. If the right value needs the source's columns, use dmdl generate migration --restate instead."
    ];
  }
  return "SetToDefault" in node ? ["has no meaning outside INSERT and UPDATE", `Quote a column of that name: '"default"'.`] : void 0;
}
function expandsStar(tree) {
  const path = "ColumnRef" in tree ? tree.ColumnRef.fields : "A_Indirection" in tree ? tree.A_Indirection.indirection : [];
  return path?.some((step2) => "A_Star" in step2) ?? false;
}

// src/language/rules/outside-table.ts
init_define_navigator();

// src/language/rules/unknown-relation.ts
init_define_navigator();
var unknownRelation = {
  id: "unknown-relation",
  severity: "error",
  *check({ marts, model: model2, workflow: workflow2, profiles: profiles2 }) {
    if (marts.length === 0 || !model2 || model2.lacksEntities || model2.lacksRelationships) return;
    if (marts.length < Number(workflow2?.field.list("marts").length)) return;
    const known = [...readableIn(model2).keys(), ...marts.map(({ name }) => name)];
    for (const mart2 of marts) {
      for (const reference of mart2.references) {
        const { kind, schema, name, location } = reference;
        const span = spanAt(mart2, location);
        if (known.includes(name) && isInOneProfilesTarget(reference, profiles2)) {
          const message = `'${schema}' is the target schema of only some profiles`;
          yield { span, message, help: `Write ${name} without a schema, which means the target of each.` };
        }
        if (!isInTarget(reference) || known.includes(name) || kind === "function" && !name.startsWith("f_")) continue;
        const meant = schema === void 0 ? surelyMeant(name, known) : void 0;
        yield {
          span,
          message: `Mart '${mart2.id.text}' reads '${name}', which is neither the model's nor a mart${didYouMean(name, known)}`,
          ...meant ? { fix: { span, text: meant } } : { help: "For something in another schema, name the schema." }
        };
      }
    }
  }
};
function isInOneProfilesTarget({ schema = TARGET_SCHEMA }, { byName: byName2 }) {
  return schema !== TARGET_SCHEMA && [...byName2.values()].some(({ settings: settings2 }) => settings2.target_schema?.text === schema);
}

// src/language/rules/outside-table.ts
var outsideTable = {
  id: "outside-table",
  severity: "warning",
  *check({ marts, model: model2, profiles: profiles2 }) {
    for (const mart2 of marts) {
      for (const reference of mart2.references) {
        const { kind, schema = "", name, location } = reference;
        if (kind !== "relation" || isInTarget(reference) || ["pg_catalog", "information_schema"].includes(schema))
          continue;
        const isOurs = () => marts.some((other) => other.name === name) || model2 && readableIn(model2).has(name);
        if (isInOneProfilesTarget(reference, profiles2) && isOurs()) continue;
        yield {
          span: spanAt(mart2, location),
          message: `Mart '${mart2.id.text}' reads ${schema}.${name}, which no migration creates`,
          help: "The mart can be deployed only where that exists, and keeps it from being dropped. Map it to an entity instead."
        };
      }
    }
  }
};

// src/language/rules/rename-cycle.ts
init_define_navigator();
var renameCycle = {
  id: "rename-cycle",
  severity: "error",
  *check({ model: model2, mappings }) {
    const byId = ({ id: id2, field }) => renamed(id2.text, field);
    yield* cycles(model2?.entities.map(byId) ?? []);
    for (const { attributes, columns, relationships } of model2?.entities ?? []) {
      yield* cycles([...columns.values()].map(byId));
      yield* cycles(attributes.filter(({ isGroup }) => isGroup).map(byId));
      yield* cycles(relationships.map(({ name, target, field }) => renamed(name.text, field, ` ${target.text}`)));
    }
    for (const { tables } of mappings) {
      yield* cycles(
        tables.map(({ name, renamedFrom, field }) => ({ name: String(name), from: renamedFrom?.join(), field }))
      );
    }
  }
};
function renamed(id2, field, scope = "") {
  const from = field.get("renamed_from")?.text;
  return { name: id2 + scope, from: from && from + scope, field };
}
function* cycles(things) {
  const unvisited = indexBy(
    things.filter(({ name, from }) => from !== void 0 && from !== name),
    ({ name }) => name
  );
  for (const start of unvisited.values()) {
    const path = /* @__PURE__ */ new Map();
    let last = start;
    for (let next = start; next; next = unvisited.get(next.from ?? "")) {
      unvisited.delete(next.name);
      path.set(next.name, next);
      last = next;
    }
    const line = path.get(last.from)?.field.get("renamed_from");
    if (!line) continue;
    yield {
      span: line.span,
      message: `'${line.text}' is itself renamed, and the renames go round in a circle`,
      help: "Swap names in two migrations, by way of a third name. If a renamed_from has had its effect, delete it."
    };
  }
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
  const isSound = (value) => (!value.field.get("priority") || priorityOf(value.field) !== void 0) && !value.clock?.fault && !value.where?.fault && !value.field.file.doubted.has(value.field.contents);
  for (const other of others) {
    if (!first || !isSound(first) || !isSound(other)) continue;
    const differences = [
      sameClock(first.clock, other.clock) ? [] : "clocks",
      sameCode(first.where, other.where) ? [] : "filters",
      first.strategy === other.strategy ? [] : "strategies",
      first.priority === other.priority ? [] : "priorities"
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

// src/language/todos.ts
init_define_navigator();
var PLACEHOLDERS = {
  attribute: "TODO: New attribute - update transformation",
  relationship: "TODO: New relationship - update transformation",
  table: "TODO: New mapping - name the source table",
  key: "TODO: New mapping - name the key column"
};
var MARK = /\b(TODO|FIXME)\b/i;
function todosOf({ files, code, marts }) {
  const inYaml = files.flatMap((file) => file.comments(MARK).map((comment) => todo(file, comment)));
  const inSql = code.flatMap(
    ({ field, parsed }) => (parsed?.tokens ?? []).filter(({ kind, text: text2 }) => kind === "comment" && MARK.test(text2)).map(({ text: text2, start, end }) => todo(field.file, { text: text2, span: field.spanOf(start, end) }))
  );
  const inMarts2 = marts.flatMap(({ lines, comments }) => comments.map((one) => todo({ lines, isSecret: false }, one)));
  return [...inYaml, ...inSql, ...inMarts2].filter(
    ({ text: text2 }) => /\b(TODO|FIXME)\b/.test(text2) || /^(todo|fixme)(:|$)/i.test(text2)
  );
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

// src/language/rules/todo-comment.ts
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
      const values2 = tables.flatMap((table2) => table2.values);
      const mapped = new Set(values2.map(({ id: id2 }) => id2?.text));
      for (const { id: id2, column: column2 } of values2) {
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

// src/language/rules/unknown-column.ts
init_define_navigator();
var unknownColumn = {
  id: "unknown-column",
  severity: "error",
  *check(project) {
    for (const { id: id2, columns, lacksColumns } of project.model?.entities ?? []) {
      if (lacksColumns) continue;
      const names = [entityNames(id2.text).keyColumn, ...columns.keys()];
      for (const { tests } of columns.values()) yield* inConditions(tests, names, `Entity '${id2.text}'`);
    }
    yield* inMarts(project);
  }
};
function* inMarts({ marts, model: model2, viewColumns }) {
  if (!viewColumns || !model2) return;
  const known = new Map(viewColumns);
  for (const mart2 of inReadingOrder(marts, (one) => martsReadBy(one, marts))) {
    if (!mart2.parsed) continue;
    const { missing, columns } = resolveNames(
      mart2.parsed.tree,
      (one) => isInTarget(one) ? known.get(one.name) : void 0
    );
    known.set(mart2.name, columns);
    for (const { name, location, sources } of missing) {
      const where = [...new Set(sources.flatMap((source) => source.name ?? []))];
      const names = sources.flatMap((source) => source.columns ?? []);
      yield {
        span: location === void 0 ? firstMention(mart2, name) : spanAt(mart2, location),
        message: `Mart '${mart2.id.text}' reads the column '${name}', which is not in ${listed(where) || "its FROM"}${didYouMean(name, names)}`,
        help: adviceFor3(name, names, model2)
      };
    }
    if (!columns) continue;
    const owner = `Mart '${mart2.id.text}'`;
    for (const { name, column: column2, list: list2 } of mart2.tests) {
      if (!testedColumn(name, columns)) yield noSuchColumn(column2.keySpan, owner, name, columns);
      yield* inConditions(list2, columns, owner);
    }
  }
}
function firstMention({ parsed, spanOf, id: id2 }, name) {
  const { tokens = [] } = parsed ?? {};
  const using = tokens.findIndex(({ text: text2 }) => text2.toLowerCase() === "using");
  const token = tokens.slice(using).find(({ text: text2 }) => text2.toLowerCase() === name || text2 === `"${name}"`);
  return token ? spanOf(token) : id2.span;
}
function adviceFor3(name, names, { entities }) {
  const isName = (other = "") => other.toLowerCase() === name.toLowerCase();
  const spelled = names.find(isName);
  if (spelled) return `Letter case counts here. Write "${spelled}", with the double quotes.`;
  const columns = entities.flatMap((entity2) => [...entity2.columns.values()]);
  const renamed2 = columns.find(({ field }) => isName(field.get("renamed_from")?.text));
  if (renamed2) return `The attribute is now called ${renamed2.id.text}. For the mart's column to keep its name, use AS.`;
  return "If the attribute was removed or renamed, change the mart with it.";
}
function* inConditions(tests, names, owner) {
  for (const { condition } of tests) {
    if (!condition?.parsed) continue;
    for (const node of ownNodes(condition.parsed.tree)) {
      const name = columnName(node);
      if (name === void 0 || names.some((one) => one === name || one.toLowerCase() === name)) continue;
      const { start, end } = condition.parsed.tokenAt(locationOf(node));
      yield noSuchColumn(condition.field.spanOf(start, end), owner, name, names);
    }
  }
}
function noSuchColumn(span, owner, name, names) {
  const help = `Its columns are ${listed([...new Set(names)], "and")}.`;
  return { span, message: `${owner} has no column '${name}'${didYouMean(name, names)}`, help };
}

// src/language/rules/unknown-entity.ts
init_define_navigator();
var unknownEntity = {
  id: "unknown-entity",
  severity: "error",
  *check({ model: model2, mappings }) {
    if (!model2 || model2.lacksEntities) return;
    const ends = model2.relationships.flatMap(({ source, target }) => [source, target]);
    for (const reference of [...ends, ...mappings.map((mapping) => mapping.entityId)]) {
      if (!reference || model2.entitiesById.has(reference.text)) continue;
      const message = `Entity '${reference.text}' not found in the model`;
      yield notFound(reference, message, [...model2.entitiesById.keys()], "Use the id of one of the model's entities.");
    }
  }
};

// src/language/rules/unknown-field.ts
init_define_navigator();

// src/language/other-spellings.ts
init_define_navigator();
var PRECEDENCE = [
  /^(precedence|(source_)?rank(ing)?|weight|source_priority|preferred|authoritative|survivorship)$/,
  "Write priority: 1 to prefer this source to those that have the default, 0."
];
var LOADED_AT = "Remove it: freshness goes by the table's batch_expression if that is a time, and else by its clock.";
var DATA_TESTS = [/^(data_)?tests?$/, "Write tests."];
var FOREIGN_TESTS = [
  [/^(dbt_utils\.)?relationships(_where)?$/, "Give the relationship in the model tests: [target_exists]."],
  [/^(dbt_utils\.)?expression_is_true$/, "Write {expression: CONDITION}, which names the column: amount >= 0."],
  [/^(dbt_utils\.)?accepted_range$|_to_be_between$/, "Write {expression: COLUMN BETWEEN 0 AND 100}."]
];
var TEST_SETTINGS = [
  [/^config$/, "Leave out this level: {not_null: {severity: warn}}."],
  [/^arguments$/, "Leave out this level: {accepted_values: {values: [a, b], severity: warn}}."],
  [/^(warn|error)_if$/, "Any number of rows breaks a test. To let the load go through, write severity: warn."],
  [/^where$/, "Write {expression: CONDITION}, with a condition that the other rows meet too."],
  [/^(quote|store_failures|limit|name|tags)$/, "Remove it."]
];
var FIELDS_OF_TABLES = [
  [
    /^dbt_valid_to_current$/,
    "NULL, infinity and the year 9999 mean no end. For another marker, write valid_to: nullif(dbt_valid_to, MARKER)."
  ],
  [
    /^((dbt_)?valid_from|updated_at|(eff|sta)_tmstp|effective_from|start_date)$/,
    "Write entity_effective_timestamp_expression: COLUMN, for the time at which a row begins to hold."
  ],
  [
    /^(dbt_valid_to|(eff_to|end)_tmstp|effective_to|valid_until|end_date|deleted_at|(entity_)?(effective_)?end_timestamp(_expression)?)$/,
    "Write valid_to: COLUMN, for the time at which a row stops holding."
  ],
  [
    /^(invalidate_)?hard_deletes$/,
    "Write on_missing: close to close the keys that vanish. To read a dbt snapshot, write valid_to: dbt_valid_to, and for new_record also deleted_when: dbt_is_deleted = 'True'."
  ],
  [/^row_st$/, "Write deleted_when: row_st = 'N'."],
  [
    /^((dbt_)?is_deleted|_fivetran_deleted|(soft_)?delete[sd]?(_(flag|column|condition|expression|if))?|tombstone)$/,
    "Write deleted_when: CONDITION, which is true for the rows that say that their key is gone."
  ],
  [
    /^(snapshot(_of|_meta_column_names)?|history(_for|_table)?|scd_?(2|type)?|backfill(_of|_for)?)$/,
    "List the table that holds the past beside the one that holds the present, and give it history_of: TABLE and valid_to: COLUMN."
  ],
  [/^unique_key$/, "Write primary_keys: [COLUMN]."],
  [/^loaded_at_(field|query)$/, LOADED_AT],
  [/^(warn|error)_after$/, "Put it under freshness: {warn_after: 12 hours, error_after: 2 days}."],
  [/^check_cols$/, "Remove it: every mapped attribute is compared."],
  [
    /^(file|path|glob|pattern|external_location)$/,
    "Write files: GLOB, and give the table a connection whose profile has type: files and the location."
  ],
  [/^(column_types|types|dtypes?)$/, "Write columns: {NAME: TYPE}, for a table that has files."],
  [
    /^(delim(iter)?|sep(arator)?|header|compression|(file_)?format)$/,
    "Remove it: each file's name and first rows say so."
  ],
  PRECEDENCE
];
var FIELDS = {
  "a table": FIELDS_OF_TABLES,
  "a files profile": [
    [/^(path|folder|bucket|prefix|url)$/, "Write location: s3://BUCKET/PREFIX, or location: FOLDER."],
    [
      /key|secret|token|password|user|profile|role/,
      "Credentials come from the environment, as for the AWS CLI: AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY, AWS_PROFILE, or the job's role."
    ]
  ],
  "an attribute mapping": [PRECEDENCE],
  "a relationship mapping": [PRECEDENCE],
  "an attribute": [DATA_TESTS],
  "a group member": [DATA_TESTS],
  "a relationship": [DATA_TESTS],
  "a mart": [
    DATA_TESTS,
    [/^columns$/, "Write tests: {COLUMN: [unique, not_null]}."],
    [/^config$/, "Leave out this level: materialized: true."]
  ],
  "a test": [...FOREIGN_TESTS, ...TEST_SETTINGS],
  "a test's settings": TEST_SETTINGS,
  "the freshness": [
    [/^loaded_at_(field|query)$/, LOADED_AT],
    [/^filter$/, "Remove it: only the rows that pass the table's where count."]
  ]
};
var VALUES = {
  tests: FOREIGN_TESTS,
  severity: [[/^warning$/, "Write warn."]],
  materialized: [
    [/^(table|incremental|materialized_view)$/, "Write true. A load then writes the rows that differ."],
    [/^(view|ephemeral)$/, "Write false, which is the default."]
  ],
  on_missing: [
    [/^(invalidate|new_record|delete)$/, "Write close, which ends the key's values and links at the load time."],
    [/^ignore$/, "Write keep, which is the default."]
  ],
  ingestion_strategy: [
    [
      /^(scd_?(2|type_?2)|type_?2|history)$/,
      "Write FULL_LOG, with the start of a row as its clock and its end as valid_to."
    ],
    [/^(cdc|change_?log)$/, "Write INCREMENTAL with a batch_expression, and mark the deletions with deleted_when."]
  ]
};
function adviceForField(part, name) {
  return adviceAmong(FIELDS[part ?? ""], name);
}
function adviceForValue(field, value) {
  return adviceAmong(VALUES[field], value);
}
function adviceAmong(advice = [], written) {
  return advice.find(([spelling]) => spelling.test(written.toLowerCase()))?.[1];
}

// src/language/schemas/index.ts
init_define_navigator();

// src/language/schemas/mapping.ts
init_define_navigator();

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
  constructor(spelling = {}, commasAreLikely = false) {
    const readers = [readBoolean, ...numberReaders(spelling, commasAreLikely), ...dateReaders(spelling)];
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
function numberReaders({ decimal }, commasAreLikely) {
  const marks = decimal ? [decimal] : ["point", "comma"];
  return marks.map((mark) => numberReader(mark, decimal !== void 0, commasAreLikely));
}
function dateReaders({ dateOrder }) {
  return (dateOrder ? [dateOrder] : ["dmy", "mdy"]).map(dateReader);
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

// src/language/schemas/mapping.ts
var STRATEGIES = ["FULL", "FULL_LOG", "INCREMENTAL", "TRANSACTIONAL"];
var attribute = record(
  "an attribute mapping",
  {
    id: text("An attribute or a group member of the entity."),
    transformation_expression: text("An SQL expression over the table's columns that gives the value."),
    repair_using: text("An SQL expression over `value` that mends what the expression being replaced has loaded."),
    where: text("An SQL condition. Other rows say nothing about this attribute."),
    ingestion_strategy: choice("Replaces the table's strategy for this attribute.", STRATEGIES),
    attribute_effective_timestamp_expression: text("This attribute's own clock. Needs effective_timestamp: true."),
    effective_timestamp_expression: text("Another spelling of attribute_effective_timestamp_expression."),
    priority: text("A whole number that replaces the table's priority for this attribute.")
  },
  {
    required: ["id", "transformation_expression"],
    exclusive: [["attribute_effective_timestamp_expression", "effective_timestamp_expression"]]
  }
);
var freshness = record("the freshness", {
  warn_after: text("A length of time, such as 12 hours. Past it, a load warns."),
  error_after: text("A length of time, such as 2 days. Past it, a load still loads, and ends with status 1.")
});
var table = record(
  "a table",
  {
    table: text('A table or view, named as in SQL: stage.Orders folds to lower case, stage."Orders" does not.'),
    renamed_from: text("The name under which this table was mapped before, so that it continues that history."),
    connection: text("The profile to read it from. By default the workflow's."),
    files: text("A glob under the location of a files profile, which matches .csv, .csv.gz or .parquet files."),
    pick: choice("With newest, only the last matching file in name order is read.", ["all", "newest"]),
    columns: {
      description: "The types of the files' columns, by name. A CSV column that is not listed is text.",
      type: "object",
      additionalProperties: choice("A type.", SOURCE_TYPES)
    },
    date_order: choice("How the files' listed columns write 01/02/2024: day first, or month first.", ["dmy", "mdy"]),
    decimal: choice("The decimal mark of the files' listed columns.", ["point", "comma"]),
    primary_keys: list("What identifies an instance. Several make a composite key.", text("An SQL expression."), 1),
    ingestion_strategy: choice(
      "FULL (the default) is a snapshot of now and FULL_LOG a whole history. The other two read past a watermark, or the new files.",
      STRATEGIES
    ),
    entity_effective_timestamp_expression: text("When a row became true. By default the time of the load."),
    where: text("An SQL condition. Other rows are not read."),
    batch_expression: text("The watermark of an INCREMENTAL or TRANSACTIONAL table: a time or a number that grows."),
    effective_datetime: text("The old name of batch_expression."),
    lookback: text("How far before the stored watermark to read again. By default 1 hour, or 10000 for a number."),
    freshness: { description: "How old its newest watermark or clock may be.", ...freshness },
    tie_breaker: text("A number or a time. Of rows with one key and time, the highest wins."),
    on_missing: choice("Whether a key that vanishes from a FULL table keeps its values.", ["keep", "close"]),
    valid_to: text("When a row stops being true. NULL, infinity and the year 9999 mean no end."),
    deleted_when: text("An SQL condition. Where it is true, the row says that its key is gone."),
    history_of: text("Another table of this group, whose past these rows are: a snapshot or a type 2 dimension."),
    priority: text("A whole number, by default 0. The highest priority that has a value gives the attribute's."),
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
    priority: text("A whole number that replaces the table's priority for this relationship."),
    atomic_context: text("Accepted, and not used.")
  },
  { required: ["id", "source_table", "target_transformation_expression"] }
);
var group = record(
  "a mapping group",
  {
    name: text("Names the group."),
    allow_multiple_identifiers: flag("Makes each entry of primary_keys an alternative identifier."),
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

// src/language/schemas/tests.ts
init_define_navigator();
var severity = choice("With warn, the load goes through and reports how many rows break the test.", [
  "error",
  "warn"
]);
function settings(description, own = {}) {
  return { description, ...record("a test's settings", { ...own, severity }) };
}
function test(plain, others = {}) {
  const withSettings = Object.entries(plain).map(([name, description]) => [name, settings(description)]);
  return {
    if: { type: "object" },
    // biome-ignore lint/suspicious/noThenProperty: a JSON Schema keyword
    then: record("a test", { ...Object.fromEntries(withSettings), ...others, severity }),
    else: choice("A rule for the current rows.", Object.keys(plain))
  };
}
var values = list("The only values allowed, besides NULL.", text("A value."), 1);
var expression = text("An SQL condition over the row's columns. A row for which it is false breaks the test.");
var columnTest = test(
  { not_null: "Every row has a value.", unique: "No two rows have the same value." },
  {
    accepted_values: { ...settings("", { values }), ...values, type: ["array", "object"] },
    expression: { ...settings("", { expression }), ...expression, type: [...SCALAR, "object"] }
  }
);
var relationshipTest = test({ target_exists: "Every current link points to an instance that exists." });

// src/language/schemas/model.ts
var required = ["id", "name", "definition"];
var renamed_from = id("The earlier id. Its history carries over.");
var column = {
  id: id("Names the column in the views, and the attribute in mappings."),
  ...described,
  type: choice("What it holds. UNIT is a currency or a measure, START_TIMESTAMP any point in time.", COLUMN_TYPES),
  renamed_from,
  tests: list("Rules for the current state. A load that breaks one is rolled back.", columnTest),
  convert_using: text("An SQL expression over `value` that converts stored history when the type changes.")
};
var member = record("a group member", column, { required: [...required, "type"] });
var attribute2 = record(
  "an attribute",
  {
    ...column,
    group: list(
      "Values that are versioned as one, at most one of each type. BOOLEAN counts as STRING, and DATE as START_TIMESTAMP.",
      member,
      1
    ),
    effective_timestamp: flag("Lets a mapping give this attribute its own clock."),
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
    tests: list("Rules for the current links. A load that breaks one is rolled back.", relationshipTest),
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
function byName(description, values2) {
  return { description, type: "object", additionalProperties: values2 };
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
var martExport = record(
  "an export",
  {
    connection: text("A profile of type files."),
    file: text("A path under the profile's location, which ends in .parquet or .csv.")
  },
  { required: ["connection", "file"] }
);
var mart = record(
  "a mart",
  {
    id: id("Names the view or table in the target schema."),
    definition: described.definition,
    description: described.description,
    sql: text("The path of a .sql file that holds one SELECT, relative to this file."),
    materialized: flag("Keeps its rows in a table that loads refresh. By default it is a view."),
    tests: {
      description: "Rules for its rows, by column. A load that breaks one is rolled back.",
      type: "object",
      additionalProperties: list("The column's tests.", columnTest)
    },
    export: { description: "A file that each load keeps up to date with its rows.", ...martExport }
  },
  { required: ["id", "definition", "sql"] }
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
    marts: list("Queries over the model, each kept as a view or a table.", mart),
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
      const advice = adviceForField(schema.title, name);
      if (advice) {
        yield { span, message: `Unknown field '${name}' in ${schema.title}`, help: advice };
      } else if (elsewhere.length > 0 && !meant) {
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
    const inner = homesOf(name, [...Object.values(properties), items, additionalProperties, then, schema.else]);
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
    for (const reference of openedProfiles(project)) {
      const name = reference.text;
      if (profiles2.byName.has(name)) continue;
      const message = `Connection profile '${name}' not found in ${profiles2.file}`;
      yield notFound(reference, message, [...profiles2.byName.keys()], "Add it there, or name another profile.");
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
  return mapLines(item).map((line, index) => `${index === 0 ? "-" : " "} ${line}`);
}
function mapLines(item) {
  return entriesOf(item).flatMap(({ name, value, comment }) => {
    const remark = comment ? ` # ${comment}` : "";
    if (typeof value === "string") return `${name}: ${scalar(value)}${remark}`;
    return [`${name}:${remark}`, ...value.flatMap(blockLines).map((line) => `  ${line}`)];
  });
}
function entriesOf({ fields, comments }) {
  return Object.entries(fields).flatMap(
    ([name, value]) => value?.length ? { name, value, comment: comments?.[name]?.replace(/[\p{Cc}\p{Zl}\p{Zp}]/gu, " ") } : []
  );
}
function flowLine(item, file, hasNext) {
  const quoted = (text2) => isJson(file) || /[,[\]{}]/.test(text2) ? JSON.stringify(text2) : scalar(text2);
  const remarks = [];
  const flow = (one) => {
    if (typeof one === "string") return quoted(one);
    const pairs = entriesOf(one).map(({ name, value, comment }) => {
      if (comment && !isJson(file)) remarks.push(` # ${comment}`);
      if (typeof value !== "string") return `${quoted(name)}: [${value.map(flow).join(", ")}]`;
      const isMarked = comment && isJson(file) && /expression$|^valid_to$|^deleted_when$/.test(name);
      return `${quoted(name)}: ${quoted(isMarked ? `${value} -- ${comment}` : value)}`;
    });
    return `{${pairs.join(", ")}}`;
  };
  return flow(item) + (hasNext ? "," : "") + remarks.join("");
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

// src/language/rules/unlisted-mapping.ts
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

// src/language/merge.ts
init_define_navigator();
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
    comments: { transformation_expression: PLACEHOLDERS.attribute }
  };
}
function relationshipPlaceholder({ fullId, target }, table2) {
  const guess = columnReference(`${target.text.toLowerCase()}_id`);
  return {
    fields: { id: fullId, source_table: table2, target_transformation_expression: guess },
    comments: { target_transformation_expression: PLACEHOLDERS.relationship }
  };
}

// src/language/rules/unmapped-attribute.ts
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
    for (const reference of openedProfiles(project)) {
      const type2 = project.profiles.byName.get(reference.text)?.type;
      if (type2 === void 0 || PROFILE_TYPES.includes(type2)) continue;
      if (type2 === "files" && reference !== project.workflow?.connection) continue;
      yield {
        span: reference.span,
        message: `Connection profile '${reference.text}' has type '${type2}', but dmdl targets PostgreSQL`,
        help: "Use a profile whose type is postgresql or embedded."
      };
    }
  }
};

// src/language/rules/useless-end.ts
init_define_navigator();

// src/sql/conditions.ts
init_define_navigator();
var OPPOSITES = /* @__PURE__ */ new Map([
  ["=", "<>"],
  ["<>", "="]
]);
function conjunctsOf(node) {
  if (!("BoolExpr" in node) || node.BoolExpr.boolop !== "AND_EXPR") return [node];
  return node.BoolExpr.args?.flatMap(conjunctsOf) ?? [];
}
function testedForNull(node) {
  return "NullTest" in node && node.NullTest.nulltesttype === "IS_NULL" ? node.NullTest.arg : void 0;
}
function negationOf(node) {
  if ("BoolExpr" in node) return node.BoolExpr.boolop === "NOT_EXPR" ? node.BoolExpr.args?.[0] : void 0;
  if ("BooleanTest" in node) {
    return /^IS_(FALSE|NOT_TRUE)$/.test(node.BooleanTest.booltesttype ?? "") ? node.BooleanTest.arg : void 0;
  }
  if ("NullTest" in node) {
    return { NullTest: { ...node.NullTest, nulltesttype: testedForNull(node) ? "IS_NOT_NULL" : "IS_NULL" } };
  }
  if (!("A_Expr" in node) || !/^AEXPR_(OP|IN)$/.test(node.A_Expr.kind ?? "")) return void 0;
  const sval = OPPOSITES.get(lastName(node.A_Expr.name));
  return sval ? { A_Expr: { ...node.A_Expr, name: [{ String: { sval } }] } } : void 0;
}

// src/language/rules/useless-end.ts
var uselessEnd = {
  id: "useless-end",
  severity: "warning",
  *check({ mappings }) {
    for (const table2 of mappings.flatMap(({ tables }) => tables)) yield* [...filteredOut(table2), ...atItsClock(table2)];
  }
};
function* filteredOut({ where, validTo, deletedWhen }) {
  if (!where?.parsed) return;
  const ends = [
    ["valid_to", validTo, testedForNull],
    ["deleted_when", deletedWhen, negationOf]
  ];
  const conjuncts = conjunctsOf(where.parsed.tree);
  for (const [name, end, subjectOf] of ends) {
    const subjects = conjuncts.flatMap((conjunct) => subjectOf(conjunct) ?? []).map(shapeOf);
    if (!end?.parsed || !subjects.includes(shapeOf(end.parsed.tree))) continue;
    yield {
      span: where.field.span,
      message: `This filter drops the rows that have an end, so '${name}' never sees one`,
      help: `Take that condition out of 'where'. '${name}' keeps those rows out of the current view.`
    };
  }
}
function* atItsClock({ clock, validTo }) {
  if (!clock?.parsed || !validTo?.parsed || shapeOf(clock.parsed.tree) !== shapeOf(validTo.parsed.tree)) return;
  yield {
    span: validTo.field.span,
    message: "'valid_to' is the table's clock, so every row says only that its key is gone",
    help: "Give it the time at which a row stops holding. For a table of nothing but deletions, write deleted_when: true."
  };
}

// src/language/rules/volatile-value.ts
init_define_navigator();
var volatileValue = {
  id: "volatile-value",
  severity: "warning",
  *check({ code }) {
    for (const { field, role, parsed } of code) {
      const call = parsed && ["key", "value", "target", "end", "repair"].includes(role) && nodesOf(parsed.tree).find(isVolatile);
      if (!call) continue;
      const { start, end, text: text2 } = parsed.tokenAt(locationOf(call));
      const span = field.spanOf(start, end);
      if (role === "repair") {
        const message = `'${text2}' changes from run to run, so each warehouse would be repaired to other values`;
        yield { span, message, help: "Write the time or the number itself." };
        continue;
      }
      yield {
        span,
        message: `'${text2}' changes from load to load, so the same source rows would keep writing new history`,
        help: role === "end" ? "Give valid_to the source's own time, or NULL for no end. One in the future waits until it has come." : "Store what the source says, and compute the rest when you query."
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
  const [count, period] = [field.get("count"), field.get("period")];
  if (count && period) return { span, message, help: `Write it as ${count.text} ${period.text}s.` };
  const translation = adviceForValue(name, text2);
  if (translation) return { span, message, help: translation };
  const truth = /^(?:(true|yes|on|y|1)|false|no|off|n|0)$/i.exec(text2);
  if (type2 === "boolean" && truth) return { span, message, fix: { span, text: String(truth[1] !== void 0) } };
  if (type2 === "array" && /^\w+(, *\w+)*$/.test(text2)) return { span, message, fix: { span, text: `[${text2}]` } };
  if (type2 === "string" && found !== "empty") {
    return { span, message, help: `Text that holds ": " or starts with [ or { needs double quotes around it.` };
  }
  return { span, message, help: schema.description };
}
var TYPE_ADVICE = [
  [/^DAY$|^DATE_?(ONLY|\d+)$|^LOCAL_?DATE$/, "DATE", "Use DATE for a day without a time."],
  [/DATE|TIME/, "START_TIMESTAMP", "Use START_TIMESTAMP for any point in time, or END_TIMESTAMP for a period's end."],
  [/^BOOL|^(BIT|FLAG|LOGICAL)$/, "BOOLEAN", "Use BOOLEAN for true or false."],
  [/^(BIG|SMALL|TINY)?INT(EGER|\d*)$|^(DEC|NUM|FLOAT|DOUBLE|REAL|MONEY|LONG)/, "NUMBER", "Use NUMBER for any number."],
  [/CHAR|TEXT|^STR|UUID|JSON|ENUM/, "STRING", "Use STRING for text of any length."]
];
function wrongChoice({ field, name, schema }) {
  const choices = schema.anyOf?.[0]?.enum ?? [];
  const message = `'${field.text}' is not valid for '${name}'`;
  const translation = adviceForValue(name, field.text);
  if (translation) return { span: field.span, message, help: translation };
  const advice = name === "type" && TYPE_ADVICE.find(([pattern]) => pattern.test(field.text.toUpperCase()));
  const help = `Use ${listed(choices.includes("not_null") ? [...choices, "{accepted_values: [...]}", "{expression: ...}"] : choices)}.`;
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
  const isShown = ({ rule, severity: severity2, span }) => severity2 === "error" || !ignored.has(`${span.file}:${span.start.line}:${rule}`);
  const distinct = new Map(found.filter(isShown).map((one) => [JSON.stringify([one.span, one.message]), one]));
  const order = new Map([...project.files, ...project.read.queries ?? []].map((file, index) => [file.path, index]));
  const rank = ({ span }) => order.get(span.file) ?? order.size;
  return [...distinct.values()].sort(
    (a, b) => rank(a) - rank(b) || a.span.start.line - b.span.start.line || a.span.start.column - b.span.start.column
  );
}
var IGNORE = /dmdl-ignore:\s*([\w-]+(?:\s*,\s*[\w-]+)*)/;
function ignoredLines({ files, read, marts }) {
  const inSql = marts.flatMap(({ comments: comments2 }) => comments2);
  const comments = [...[...files, ...read.unlisted].flatMap((file) => file.comments(IGNORE)), ...inSql];
  return new Set(
    comments.flatMap(
      ({ text: text2, span: { file, start } }) => (IGNORE.exec(text2)?.[1] ?? "").split(",").flatMap((rule) => [start.line, start.line + 1].map((line) => `${file}:${line}:${rule.trim()}`))
    )
  );
}

// src/language/resolve.ts
init_define_navigator();

// src/language/locate.ts
init_define_navigator();
function locateMart(place, marts) {
  const { id: id2, column: column2, token: index } = place;
  const mart2 = marts.find((one) => one.id.text === id2);
  if (column2 !== void 0) return mart2?.tests.find(({ name }) => name === column2)?.column.keySpan;
  if (index === void 0 || !mart2?.parsed) return mart2?.id.span;
  const token = mart2.parsed.tokens.filter(({ kind }) => kind !== "comment")[index];
  return token ? mart2.spanOf(token) : mart2.id.span;
}
function locate(place, model2, mappingOf, at) {
  const field = fieldAt(place, model2, mappingOf);
  if (!field || !at) return field?.span;
  const entity2 = "table" in place ? model2.entitiesById.get(place.entity) : void 0;
  const keys = "table" in place && entity2 && mappingOf(entity2)?.tables[place.table]?.keys || [];
  for (const written of [field, ...keys.map((key) => key.field)]) {
    const parsed = parseExpression(written.text);
    if ("fault" in parsed || parsed.text !== at.expression) continue;
    const index = tokenize(at.expression).findIndex((token2) => token2.end > at.offset);
    const token = parsed.tokens.filter(({ kind }) => kind !== "comment")[index];
    return token ? written.spanOf(token.start, token.end) : written.span;
  }
  return field.span;
}
function fieldAt(place, model2, mappingOf) {
  if (place.kind === "relationship") return model2.relationships.find(({ fullId }) => fullId === place.id)?.name;
  const entity2 = model2.entitiesById.get(place.entity);
  if (!entity2 || place.kind === "entity") return entity2?.id;
  if (place.kind === "attribute") {
    return (entity2.columns.get(place.id) ?? entity2.attributes.find(({ id: id2 }) => id2.text === place.id) ?? entity2).id;
  }
  const mapping = mappingOf(entity2);
  const table2 = mapping?.tables[place.table];
  if (!mapping || !table2) return entity2.id;
  return inTable(place, table2, mapping) ?? table2.field.get("table") ?? table2.field;
}
function inTable(place, table2, mapping) {
  switch (place.kind) {
    case "table":
      return place.field && tableField(table2, place.field);
    case "mapped-column": {
      const value = table2.values.find(({ id: id2 }) => id2?.text === place.column);
      return (value?.[place.field ?? "code"] ?? value?.code)?.field;
    }
    case "mapped-link":
      return mapping.groups.flatMap((group2) => group2.links).find((link) => link.tables.includes(table2) && link.matches[0]?.fullId === place.relationship)?.target?.field;
  }
}
function tableField(table2, name) {
  if (name === "lookback" || name === "files" || name === "columns") return table2.field.get(name);
  if (name === "freshness") return table2.field.get("freshness");
  if (name === "onMissing") return table2.field.get("on_missing");
  if (name === "historyOf") return table2.field.get("history_of");
  if (name === "priority") return table2.field.get("priority");
  return (name === "key" ? table2.keys[0] : table2[name])?.field;
}

// src/language/resolve-marts.ts
init_define_navigator();
function resolveMarts(marts, model2) {
  if (marts.length === 0) return void 0;
  const readable = readableIn(model2);
  return marts.flatMap((mart2) => {
    const { field, id: id2, parsed, references } = mart2;
    if (!parsed) return [];
    const to = field.get("export");
    const objects = references.filter((one) => isInTarget(one) && readable.has(one.name)).map(({ name }) => name);
    const others = references.filter((one) => one.kind === "relation" && !isInTarget(one));
    return [
      {
        id: id2.text,
        definition: field.get("definition")?.text.trim() ?? "",
        description: field.get("description")?.text.trim(),
        sql: parsed.text,
        materialized: field.flag("materialized"),
        tests: mart2.tests.map(({ name, list: list2 }) => ({ column: name, tests: resolveTests(list2) })),
        reads: {
          entities: sortedSet(objects.flatMap((name) => readable.get(name) ?? [])),
          objects: sortedSet(objects),
          marts: sortedSet(martsReadBy(mart2, marts).map((other) => other.id.text)),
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
function resolveTables(mapping, entity2, workflow2) {
  return mapping.groups.flatMap((group2) => group2.tables.map((table2) => resolveTable(table2, group2, entity2, workflow2)));
}
function resolveTable(table2, group2, entity2, workflow2) {
  const { field } = table2;
  const identifier = identifierAttribute(group2);
  const isLinkTable = table2.values.every(({ column: column2 }) => identifier !== void 0 && column2 === identifier);
  const freshness2 = field.get("freshness");
  const closes = field.get("on_missing") ? field.get("on_missing")?.text.toLowerCase() === "close" : isLinkTable;
  return {
    group: group2.field.get("name")?.text ?? "",
    name: table2.name ?? [field.get("table")?.text ?? ""],
    renamedFrom: table2.renamedFrom,
    connection: (field.get("connection") ?? workflow2?.connection)?.text ?? "",
    files: table2.files,
    key: resolveKey(table2, group2, identifier),
    strategy: table2.strategy,
    clock: resolveClock(table2.clock),
    where: table2.where?.parsed?.text,
    ...isWatermarked(table2) && !table2.files && resolveWatermark(table2, workflow2),
    freshness: freshness2 && {
      warnAfter: freshness2.get("warn_after")?.text.trim(),
      errorAfter: freshness2.get("error_after")?.text.trim()
    },
    tieBreaker: table2.tieBreaker?.parsed?.text,
    validTo: table2.validTo?.parsed?.text,
    deletedWhen: table2.deletedWhen?.parsed?.text,
    historyOf: table2.historyOf,
    priority: table2.priority || void 0,
    onMissing: closes && isSnapshot(table2) && !table2.historyOf ? "close" : "keep",
    isLinkTable,
    attributes: resolveAttributes(table2, entity2),
    links: resolveLinks(table2, group2)
  };
}
function identifierAttribute({ field, tables: [first] }) {
  const key = field.flag("allow_multiple_identifiers") ? uncastShape(first?.keys[0]) : void 0;
  return key === void 0 ? void 0 : first?.values.find((value) => uncastShape(value.code) === key)?.column;
}
function resolveKey(table2, group2, identifier) {
  const isLater = identifier !== void 0 && table2 !== group2.tables[0];
  const first = isLater ? table2.values.find((value) => value.column === identifier)?.code : void 0;
  const parts = first ? [first, ...table2.keys.filter((key) => !sameCode(key, first))] : table2.keys;
  return {
    kind: group2.field.flag("allow_multiple_identifiers") ? "identifiers" : "composite",
    parts: parts.flatMap((part) => part.parsed?.text ?? [])
  };
}
function resolveClock(clock) {
  return clock?.parsed && !isLoadTime(clock) ? { expression: clock.parsed.text } : "load";
}
function resolveWatermark(table2, workflow2) {
  const watermark = (table2.watermark ?? workflow2?.watermark)?.parsed?.text;
  const readLogic = workflow2?.readLogic?.parsed;
  return {
    watermark,
    batchFilter: readLogic && fillBatchFilter(readLogic, watermark),
    lookback: watermark && table2.field.get("lookback")?.text.trim()
  };
}
function resolveAttributes(table2, entity2) {
  const valueOfColumn = new Map(table2.values.map((value) => [value.column, value]));
  return entity2.attributes.flatMap(({ id: id2, columns }) => {
    const mapped = columns.flatMap((column2) => {
      const value = valueOfColumn.get(column2);
      const expression2 = value?.code?.parsed?.text;
      return value && expression2 && column2.type ? [{ value, column: column2.id.text, expression: expression2 }] : [];
    });
    const own = mapped[0]?.value;
    if (!own) return [];
    return {
      attribute: id2.text,
      values: mapped.map(({ value, column: column2, expression: expression2 }) => ({
        column: column2,
        expression: expression2,
        repairUsing: value.repairUsing?.parsed?.text
      })),
      clock: sameClock(own.clock, table2.clock) ? void 0 : resolveClock(own.clock),
      where: sameCode(own.where, table2.where) ? void 0 : own.where?.parsed?.text,
      strategy: own.strategy === table2.strategy ? void 0 : own.strategy,
      priority: own.priority === table2.priority ? void 0 : own.priority
    };
  });
}
function resolveLinks(table2, group2) {
  return group2.links.flatMap(({ field, matches: [relationship3, rival], tables, target, priority }) => {
    if (!relationship3 || rival || !target?.parsed || !tables.includes(table2)) return [];
    const many = field.get("cardinality")?.text.toLowerCase() === "many";
    return {
      relationship: relationship3.fullId,
      target: target.parsed.text,
      many,
      priority: priority === table2.priority ? void 0 : priority
    };
  });
}

// src/language/resolve.ts
function resolveProject({ mappings, workflow: workflow2, marts }, model2) {
  const mappingOf = new Map(mappings.toReversed().map((mapping) => [mapping.entity, mapping]));
  const entities = [...model2.entitiesById.values()].map((entity2) => {
    const mapping = mappingOf.get(entity2);
    return {
      ...described2(entity2.field),
      renamedFrom: entity2.field.get("renamed_from")?.text,
      attributes: entity2.attributes.map(resolveAttribute).filter(({ columns }) => columns.length > 0),
      tables: mapping ? resolveTables(mapping, entity2, workflow2) : []
    };
  });
  const definition = {
    model: described2(model2.field),
    entities,
    relationships: model2.relationships.filter(({ source, target }) => model2.entitiesById.has(source.text) && model2.entitiesById.has(target.text)).map(resolveRelationship),
    marts: resolveMarts(marts, model2),
    connection: workflow2?.connection?.text ?? ""
  };
  return {
    // Without its unset fields, it equals a definition that was stored and read back.
    definition: JSON.parse(JSON.stringify(definition)),
    locate: (place, at) => place.kind === "mart" ? locateMart(place, marts) : locate(place, model2, (entity2) => mappingOf.get(entity2), at)
  };
}
function described2(field) {
  const text2 = (name) => field.get(name)?.text.trim();
  return {
    id: text2("id") ?? "",
    name: text2("name") ?? "",
    definition: text2("definition") ?? "",
    description: text2("description")
  };
}
function resolveAttribute({ field, isGroup, columns }) {
  return {
    ...described2(field),
    renamedFrom: field.get("renamed_from")?.text,
    isGroup,
    effectiveTimestamp: field.flag("effective_timestamp"),
    columns: columns.flatMap(resolveColumn)
  };
}
function resolveColumn({ field, type: type2, convertUsing, tests }) {
  if (!type2) return [];
  const renamedFrom = field.get("renamed_from")?.text;
  return [
    { ...described2(field), renamedFrom, type: type2, tests: resolveTests(tests), convertUsing: convertUsing?.parsed?.text }
  ];
}
function resolveRelationship({ field, fullId, source, target, tests }) {
  return {
    ...described2(field),
    id: fullId,
    renamedFrom: field.get("renamed_from")?.text,
    source: source.text,
    target: target.text,
    tests: tests.length > 0 ? resolveTests(tests) : void 0
  };
}

// src/workspace/project.ts
async function readProject(files, workflowPath, options = {}) {
  return checkFiles(parseSkimmed(await skimProjectFiles(files, workflowPath, options.connections)), files);
}
async function checkFiles(read, files) {
  await loadParser();
  let syntax = readSyntax(read);
  const isUsable = ({ text: text2 }) => [...PROFILE_TYPES, "files"].includes(syntax.profiles.byName.get(text2)?.type ?? "");
  if (read.connections && !openedProfiles(syntax).every(isUsable)) {
    const formerConnections = (await lockedBlueprint(files))?.layout?.targetProfiles;
    syntax = { ...syntax, read: { ...read, formerConnections } };
  }
  let findings = findingsOf(syntax);
  const draft = syntax.model && resolveProject(syntax, syntax.model);
  if (draft?.definition.marts && !hasErrors(findings)) {
    const { viewColumnsOf } = await import("./view-columns-SX5DX6H4.js");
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
  return withoutErrors(await readProject(files, requireWorkflow(locations), { connections }), folder);
}
function withoutErrors(reading, folder) {
  if (!reading.project) throw refusalFor(reading, folder);
  return { ...reading, project: reading.project, folder };
}
async function openProfiles(options = {}) {
  const { folder, files, ...paths } = locateProject(options);
  const reader = new FileReader(files);
  const workflow2 = paths.workflow === void 0 ? void 0 : await reader.readWorkflow(paths.workflow);
  const connections = await reader.readConnections(paths.connections);
  return profilesIn({ workflow: workflow2, connections, unread: reader.unread }, files, folder);
}
async function profilesIn({ workflow: workflow2, connections, unread }, files, folder) {
  const reading = await checkFiles({ workflow: workflow2, connections, mappings: [], unlisted: [], unread }, files);
  const connection = reading.syntax.workflow?.connection?.text;
  const findings = reading.findings.filter(({ span }) => connection === void 0 || span.file !== workflow2?.path);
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
  words,
  ownNodes,
  sqlName,
  namesOfColumns,
  FILE_COLUMNS,
  PROFILE_TYPES,
  secondsIn,
  MAX_COLUMNS,
  COLUMN_TYPES,
  storedAs,
  STORAGE_KEYS,
  PLACEHOLDERS,
  readMoment,
  SOURCE_TYPES,
  ColumnSurvey,
  numberReaders,
  dateReaders,
  schemaText,
  readSyntax,
  openedProfiles,
  appendItems,
  blockLines,
  mapLines,
  scalar,
  unmappedColumns,
  unmappedRelationships,
  placeholdersForColumns,
  placeholdersForRelationships,
  columnPlaceholder,
  relationshipPlaceholder,
  findingsOf,
  readProject,
  checkFiles,
  openProject,
  withoutErrors,
  openProfiles,
  profilesIn,
  hasErrors,
  refusalFor,
  lockedBlueprint
};
