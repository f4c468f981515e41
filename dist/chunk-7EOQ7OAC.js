import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  fillSourceTable
} from "./chunk-NNRKNPXY.js";
import {
  renameSchemas
} from "./chunk-RQBLBQEY.js";
import {
  warehouseSteps
} from "./chunk-J7VJIHVE.js";
import {
  batchOf,
  readRelation
} from "./chunk-5SECWIAB.js";
import {
  nextBlueprint
} from "./chunk-Y5GCYTNN.js";
import {
  modelOf
} from "./chunk-TEPGVHW2.js";
import {
  tablesAndViewsIn
} from "./chunk-FX2BEPQS.js";
import {
  liveById,
  onlyRow,
  runLoad,
  transaction
} from "./chunk-VFSKRRV7.js";
import {
  ColumnSurvey,
  FILE_COLUMNS,
  SOURCE_TYPES,
  findingsOf,
  ownNodes,
  readMoment,
  readSyntax
} from "./chunk-TJZMHQJK.js";
import {
  FileReader,
  bareColumn,
  columnName,
  didYouMean,
  lastName,
  loadParser,
  nodesOf,
  parseChecked,
  parseExpression,
  parseTableName,
  query,
  tokenize,
  withInputs
} from "./chunk-CG5OHJHY.js";
import {
  ServerError
} from "./chunk-J7MBPBO7.js";
import {
  DEFAULT_SCHEMAS,
  groupBy
} from "./chunk-6I7CVRPZ.js";
import {
  Refusal,
  TARGET_SCHEMA,
  asOfFunctionNames,
  martNames,
  position
} from "./chunk-M4AH3HLL.js";
import {
  identifier,
  join,
  literal,
  sql
} from "./chunk-VFHDIKCF.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/workspace/scenarios.ts
init_define_navigator();

// src/language/scenario.ts
init_define_navigator();
function readScenario(root, findings) {
  const complain = (span, message, help) => {
    findings.push({ rule: "wrong-type", severity: "error", span, message, help });
  };
  const steps = root.list("steps").map((step) => {
    const at = step.get("at");
    const expect = entriesOf(step.get("expect")).map(([label, field]) => {
      const [, relation = label, time] = /^(\w+)\(\s*'?(.*?)'?\s*\)$/.exec(label) ?? [];
      return {
        label,
        relation: relation.toLowerCase(),
        asOf: time === void 0 ? void 0 : timeOf(time || "9999-12-31", field.keySpan, complain),
        span: field.keySpan,
        rows: itemsOf(field).map((row) => new Map(entriesOf(row).map(([name, cell]) => [name, cellText(cell)])))
      };
    });
    return { span: step.span, at: at && timeOf(at.text, at.span, complain), expect };
  });
  if (steps.every(({ expect }) => expect.length === 0)) {
    complain(root.span, "This scenario expects nothing, so it cannot fail", "Give a step the rows to `expect`.");
  }
  return {
    file: root.file.path,
    span: root.span,
    name: root.get("name")?.text,
    tables: givenTables(root, complain),
    steps
  };
}
function entriesOf(field) {
  return [...field?.contents.entries ?? []];
}
function itemsOf(field) {
  return field.contents.items ?? [];
}
function cellText({ contents, text }) {
  if (contents.entries || contents.items) return JSON.stringify(contents.data, (_, value) => value ?? null);
  return contents.data === void 0 ? null : text;
}
function unambiguousTime(text) {
  const [one, other] = [readMoment(text, "dmy"), readMoment(text, "mdy")];
  const moment = one ?? other;
  return moment?.shortYear || one && other && one.iso !== other.iso ? void 0 : moment?.iso;
}
function timeOf(text, span, complain) {
  const time = unambiguousTime(text);
  if (!time) complain(span, `'${text}' is not a time, or is ambiguous`, "Write it as 2024-12-31 23:59.");
  return time;
}
function givenTables(root, complain) {
  const mentions = [
    ...root.list("steps").flatMap((step, index) => entriesOf(step.get("given")).map((entry) => ({ entry, index }))),
    ...entriesOf(root.get("types")).map((entry) => ({ entry, index: void 0 }))
  ];
  const tables = /* @__PURE__ */ new Map();
  for (const { entry, index } of mentions) {
    const [written, field] = entry;
    const parts = parseTableName(written);
    if (!parts) complain(field.keySpan, `'${written}' is not a table's name`, "Write it as the mapping does.");
    const name = sourceName(parts ?? []);
    const table = tables.get(String(name)) ?? { name, span: field.keySpan, steps: /* @__PURE__ */ new Map(), types: void 0 };
    tables.set(String(name), table);
    if (index === void 0) table.types = field;
    else table.steps.set(index, field);
  }
  return [...tables.values()].map(({ steps, types, ...table }) => ({ ...table, ...typed(steps, types, complain) }));
}
function sourceName(parts) {
  return [parts.at(-2) ?? "public", parts.at(-1) ?? ""];
}
function columnName2(written) {
  return parseTableName(written)?.join(".") ?? written.toLowerCase();
}
function typed(steps, types, complain) {
  const cellsOf = (row) => entriesOf(row).map(([name, cell]) => [columnName2(name), cell]);
  const given = [...steps].map(([index, field]) => ({ index, rows: itemsOf(field).map(cellsOf) }));
  const cells = groupBy(
    given.flatMap(({ rows }) => rows.flat()),
    ([name]) => name
  );
  const columns = /* @__PURE__ */ new Map();
  const converters = /* @__PURE__ */ new Map();
  for (const [name, { text }] of entriesOf(types)) {
    const type = SOURCE_TYPES.find((known) => known === text.toLowerCase());
    columns.set(columnName2(name), type);
  }
  for (const [name, all] of cells) {
    const values = all.map(([, cell]) => cell).filter((cell) => cell.contents.data !== void 0);
    const declared = columns.get(name);
    if (declared && !/^(date|time)/.test(declared)) continue;
    const reading = readingOf(values);
    if ("about" in reading) {
      const { span } = values[reading.line];
      complain(span, `The ${reading.about} of '${reading.value}' is ambiguous`, "Write 2024-12-31, or see `types`.");
      continue;
    }
    columns.set(name, declared ?? reading.type);
    converters.set(name, reading.convert);
  }
  const converted = ([name, cell]) => {
    const text = cellText(cell);
    return [name, text && (converters.get(name)?.(text) ?? text)];
  };
  return {
    columns,
    rows: new Map(given.map(({ index, rows }) => [index, rows.map((row) => new Map(row.map(converted)))]))
  };
}
function readingOf(values) {
  if (values.some(({ contents }) => contents.entries || contents.items)) return { type: "jsonb", convert: String };
  const survey = new ColumnSurvey({ decimal: "point" });
  for (const [index, { text }] of values.entries()) survey.see(text, index);
  const reading = survey.conclude();
  const hasText = values.some(({ contents }) => typeof contents.data === "string");
  const isNotText = "type" in reading && /^(boolean|bigint|numeric)$/.test(reading.type ?? "");
  return hasText && isNotText ? { type: "text", convert: String } : reading;
}

// src/workspace/scenarios.ts
async function readScenarios(source, paths = []) {
  const chosen = paths.length > 0 ? paths : (await source.list("tests")).filter((path) => /\.ya?ml$/i.test(path));
  const reader = new FileReader(source);
  const files = [];
  for (const path of chosen.toSorted()) files.push(await reader.read("scenario", path));
  await loadParser();
  const syntax = {
    ...readSyntax({ mappings: [], unlisted: [], unread: reader.unread }),
    files: files.filter((file) => !!file)
  };
  const findings = findingsOf(syntax).filter(({ severity }) => severity === "error");
  const isSound = (file) => findings.every(({ span }) => span.file !== file);
  const scenarios = syntax.files.flatMap(({ root, path }) => root && isSound(path) ? readScenario(root, findings) : []).filter(({ file }) => isSound(file));
  return { scenarios, findings, sources: new Map(syntax.files.map(({ path, text }) => [path, text])) };
}

// src/report/scenarios.ts
init_define_navigator();
function diffRows(expected, actual) {
  const known = actual.columns.map(({ name }) => name);
  const named = [...new Set(expected.rows.flatMap((row) => [...row.keys()]))];
  const columns = (named.length > 0 ? named : known).map((name) => {
    const index = known.findIndex((other) => other.toLowerCase() === name.toLowerCase());
    const kind = actual.columns[index]?.kind;
    if (kind) return { name, index, kind };
    const message = `${expected.label} has no column '${name}'${didYouMean(name, known)}`;
    throw new Refusal(message, { span: expected.span, help: `It has: ${known.join(", ")}.` });
  });
  const keyOf = (row) => JSON.stringify(columns.map(({ kind }, index) => comparable(kind, row[index] ?? null)));
  const expectedRows = expected.rows.map((values) => columns.map(({ name }) => values.get(name) ?? null));
  const wanted = groupBy(expectedRows, keyOf);
  const found = actual.rows.map((row) => columns.map(({ index }) => row[index] ?? null));
  const unexpected = found.filter((row) => !wanted.get(keyOf(row))?.pop()).sort();
  const missing = [...wanted.values()].flat();
  return missing.length + unexpected.length > 0 ? { columns: columns.map(({ name }) => name), missing, unexpected } : void 0;
}
var BOOLEANS = [
  [/^(t|true|y|yes|on|1)$/i, "true"],
  [/^(f|false|n|no|off|0)$/i, "false"]
];
function comparable(kind, value) {
  if (value === null) return null;
  if (kind === "decimal" || kind === "integer") return withoutTrailingZeros(value);
  if (kind === "boolean") return BOOLEANS.find(([spelling]) => spelling.test(value))?.[1] ?? value;
  const time = kind === "timestamp" || kind === "date" ? unambiguousTime(value) : void 0;
  if (!time) return value;
  const [, day, clock = "00:00:00", fraction = "", zone] = /^(\S+)(?: (.{8})(\.\d+)?(.+)?)?$/.exec(time) ?? [];
  const offset = /^[+-]/.test(zone ?? "") ? zone?.replace(":", "").padEnd(5, "0") : "Z";
  return `${Date.parse(`${day}T${clock}${offset}`)} ${Number(fraction)}`;
}
function withoutTrailingZeros(number) {
  return /^-?\d+\.\d+$/.test(number) ? number.replace(/\.?0*$/, "") : number;
}
var MAX_ROWS_SHOWN = 20;
function renderScenarios(results, displayPath) {
  const lines = results.flatMap(({ file, name, passed, failures }) => [
    `${passed ? "\u2713" : "\u2717"} ${displayPath(file)}${name ? `: ${name}` : ""}`,
    ...failures.flatMap(({ span, message, help, diff }) => [
      `  ${position(span, displayPath)}: ${message}`,
      ...diff ? [...diffLines("-", diff.columns, diff.missing), ...diffLines("+", diff.columns, diff.unexpected)] : [],
      ...help ? [`  help: ${help}`] : []
    ])
  ]);
  const failed = results.filter(({ passed }) => !passed).length;
  return [...lines, `Scenarios: ${results.length - failed} passed and ${failed} failed`].join("\n");
}
function diffLines(sign, columns, rows) {
  const scalar = (value) => value !== null && /^(?!null$)\w(?:[\w.-]|[ :](?=\w))*$/i.test(value) ? value : JSON.stringify(value);
  const lines = rows.slice(0, MAX_ROWS_SHOWN).map(
    (row) => `    ${sign} { ${columns.map((name, index) => `${name}: ${scalar(row[index] ?? null)}`).join(", ")} }`
  );
  return rows.length > MAX_ROWS_SHOWN ? [...lines, `    ${sign} and ${rows.length - MAX_ROWS_SHOWN} more`] : lines;
}

// src/commands/scenarios/test.ts
init_define_navigator();

// src/language/scenario-sources.ts
init_define_navigator();

// src/sql/redirect.ts
init_define_navigator();
function parsed(text) {
  const result = parseExpression(text);
  if ("fault" in result) throw new Error(`A checked expression does not parse: ${result.fault}`);
  return result;
}
function redirectTables(text, schemaFor) {
  return redirected(text, parsed(text), schemaFor);
}
function redirectQuery(text, schemaFor) {
  const result = parseChecked(text);
  return redirected(text, { ...result, tree: { SelectStmt: result.tree } }, schemaFor);
}
function redirected(text, { tree, tokens, tokenAt }, schemaFor) {
  const tables = nodesOf(tree).flatMap((node) => {
    if ("RangeVar" in node) {
      const { catalogname, schemaname, relname, location: location2 } = node.RangeVar;
      return { name: [catalogname, schemaname, relname].filter((part) => part !== void 0), location: location2 };
    }
    const { fields = [], location } = "ColumnRef" in node ? node.ColumnRef : {};
    return fields.length < 3 ? [] : { name: fields.slice(0, -1).map((field) => lastName([field]) ?? ""), location };
  });
  let result = text;
  for (const { name, location } of tables.sort((a, b) => (b.location ?? 0) - (a.location ?? 0))) {
    const schema = schemaFor(name);
    const first = tokenAt(location);
    const own = tokens[tokens.indexOf(first) + (name.length - 1) * 2];
    if (schema && own) result = `${result.slice(0, first.start)}${identifier(schema)}.${result.slice(own.start)}`;
  }
  return result;
}
function columnsRead(text) {
  return ownNodes(parsed(text).tree).flatMap((node) => columnName(node) ?? []);
}

// src/language/scenario-sources.ts
var SYSTEM_SCHEMAS = ["pg_catalog", "information_schema"];
function isGivenAs(given, name) {
  return sourceName(name).every((part, index) => part === given.name[index]);
}
function refuseUnreadTables(definition, given) {
  const read = [];
  for (const table of definition.entities.flatMap(({ tables }) => tables)) {
    read.push(table.name);
    mapExpressions(table, (text) => redirectTables(text, (name2) => void read.push(name2)));
  }
  read.push(...(definition.marts ?? []).flatMap(({ reads }) => reads.others.map((name2) => name2.split("."))));
  const unread = given.find((table) => !read.some((name2) => isGivenAs(table, name2)));
  if (!unread) return;
  const name = unread.name.join(".");
  const known = read.map((parts) => parts.join("."));
  throw new Refusal(`No mapping reads ${name}${didYouMean(name, known)}`, { span: unread.span });
}
function withNamedTables(definition, given) {
  const all = [...given];
  for (const { name, historyOf } of definition.entities.flatMap(({ tables }) => tables)) {
    const history = given.find((table) => isGivenAs(table, name));
    if (!history || !historyOf || all.some((table) => isGivenAs(table, historyOf))) continue;
    all.push({ name: sourceName(historyOf), span: history.span, columns: /* @__PURE__ */ new Map(), rows: /* @__PURE__ */ new Map() });
  }
  return all;
}
function onGivenTables(definition, given, scratchSchema) {
  const isGiven = (name) => given.some((table) => isGivenAs(table, name));
  const schemaFor = (name) => {
    const [schema] = sourceName(name);
    const stays = SYSTEM_SCHEMAS.includes(schema) || name.length === 1 && !isGiven(name);
    return stays ? void 0 : scratchSchema(schema);
  };
  const inScratch = (name) => [scratchSchema(sourceName(name)[0]), sourceName(name)[1]];
  const redirected2 = (table) => ({
    ...mapExpressions(table, (text) => redirectTables(text, schemaFor)),
    name: inScratch(table.name),
    historyOf: table.historyOf && inScratch(table.historyOf),
    connection: definition.connection,
    files: void 0,
    batchFilter: void 0,
    freshness: void 0
  });
  const entities = definition.entities.map((entity) => ({
    ...entity,
    tables: entity.tables.filter(({ name }) => isGiven(name)).map(redirected2)
  }));
  const isLoaded = (id) => entities.some((entity) => entity.id === id && entity.tables.length > 0);
  const relationships = definition.relationships.map(
    (link) => isLoaded(link.target) ? link : { ...link, tests: void 0 }
  );
  const marts = definition.marts?.map((mart) => ({
    ...mart,
    sql: redirectQuery(
      mart.sql,
      (name) => name.length === 1 || name.at(-2) === TARGET_SCHEMA ? void 0 : schemaFor(name)
    )
  }));
  return { ...definition, entities, relationships, marts };
}
function withExpectedMarts(definition, { steps }) {
  const expected = steps.flatMap(({ expect }) => expect.map(({ relation }) => relation));
  const marts = withInputs(definition, ({ id }) => expected.includes(martNames(id).relation));
  return { ...definition, marts: marts.length > 0 ? marts : void 0 };
}
function columnsNeeded(definition, given) {
  const columns = new Map(given.columns);
  const need = (name, type) => name && columns.set(name, columns.get(name) ?? type);
  for (const table of definition.entities.flatMap(({ tables }) => tables)) {
    if (!isGivenAs(given, table.name)) continue;
    need(
      table.watermark && bareColumn(table.watermark),
      /^[\d.]+$/.test(table.lookback ?? "") ? "numeric" : "timestamp"
    );
    need(table.tieBreaker && bareColumn(table.tieBreaker), "numeric");
    need(table.validTo && bareColumn(table.validTo), "timestamp");
    need(table.deletedWhen && bareColumn(table.deletedWhen), "boolean");
    mapExpressions(table, (text) => {
      for (const name of columnsRead(text)) need(name);
      return text;
    });
    if (table.files) for (const [name, type] of columns) columns.set(name, typeInFiles(table.files, name) ?? type);
  }
  return [...columns].map(([name, type]) => ({ name, type }));
}
function typeInFiles({ glob, columns }, name) {
  const known = [...FILE_COLUMNS, ...columns].find(({ column }) => column === name);
  return known?.type ?? (/\.csv/i.test(glob) ? "text" : void 0);
}
function mapExpressions(table, change) {
  const optional = (text) => text && change(text);
  const clock = (own) => own === "load" ? own : { expression: change(own.expression) };
  return {
    ...table,
    key: { ...table.key, parts: table.key.parts.map(change) },
    clock: clock(table.clock),
    where: optional(table.where),
    watermark: optional(table.watermark),
    tieBreaker: optional(table.tieBreaker),
    validTo: optional(table.validTo),
    deletedWhen: optional(table.deletedWhen),
    attributes: table.attributes.map((attribute) => ({
      ...attribute,
      values: attribute.values.map((value) => ({ ...value, expression: change(value.expression) })),
      clock: attribute.clock && clock(attribute.clock),
      where: optional(attribute.where)
    })),
    links: table.links.map((link) => ({ ...link, target: change(link.target) }))
  };
}

// src/migrations/layout/scratch-blueprint.ts
init_define_navigator();
function scratchBlueprint(definition, real) {
  const fresh = nextBlueprint(void 0, definition);
  if (!definition.marts || !real) return fresh;
  const named = modelOf(real).entities;
  const entities = modelOf(fresh).entities.map((entity) => {
    const own = new Map(entity.withRel.map((column) => [meaningOf(entity, column), column]));
    const twin = named.find(({ id }) => id === entity.id);
    const withRel = twin?.withRel.flatMap((column) => {
      const found = own.get(meaningOf(twin, column));
      return found ? { ...found, name: column.name } : [];
    });
    return { ...liveById(fresh.layout.entities, entity.id), withRel: withRel ?? entity.withRel };
  });
  return { ...fresh, layout: { ...fresh.layout, entities } };
}
function meaningOf(entity, { relationship, column }) {
  const link = entity.outgoing.find(({ typeKey }) => typeKey === relationship);
  return `${link?.id} ${(link?.to ?? entity).shown.find(({ key }) => key === column)?.id}`;
}

// src/postgres/scratch.ts
init_define_navigator();
import { randomBytes } from "node:crypto";
var ABANDONED_AFTER_SECONDS = 6 * 60 * 60;
async function withScratchSchemas(database, use) {
  await sweep(database);
  const { rows } = await database.query(sql`
    SELECT pg_backend_pid() || '_' || extract(epoch FROM now())::bigint AS owner`);
  const prefix = `dmdl_scratch_${rows[0]?.owner}_${randomBytes(4).toString("hex")}_`;
  try {
    return await use(prefix);
  } finally {
    await dropSchemas(database, prefix).catch(() => {
    });
  }
}
async function skipWriteAheadLog({ database, schemas }) {
  const { rows } = await database.query(
    sql`SELECT tablename AS name FROM pg_catalog.pg_tables WHERE schemaname = ${literal(schemas.stage)}`
  );
  const altered = rows.map(({ name }) => sql`ALTER TABLE ${identifier(schemas.stage, name)} SET UNLOGGED;`);
  await database.query(join(altered, "\n"));
}
async function sweep(database) {
  const { rows } = await database.query(sql`
    SELECT DISTINCT part[1] AS prefix
    FROM pg_namespace, regexp_match(nspname, '^(dmdl_scratch_(\d+)_(\d+)_[0-9a-f]{8}_)') AS part
    WHERE part IS NOT NULL
      AND pg_get_userbyid(nspowner) = current_user
      AND (part[2] NOT IN (SELECT pid::text FROM pg_stat_activity)
        OR part[3]::numeric < extract(epoch FROM now()) - ${ABANDONED_AFTER_SECONDS})`);
  for (const { prefix } of rows) await dropSchemas(database, prefix);
}
async function dropSchemas(database, prefix) {
  const { rows } = await database.query(sql`
    SELECT nspname AS name FROM pg_namespace WHERE starts_with(nspname, ${literal(prefix)}) ORDER BY oid DESC`);
  for (const { name } of rows) await database.query(sql`DROP SCHEMA IF EXISTS ${identifier(name)} CASCADE`);
}

// src/commands/scenarios/scratch.ts
init_define_navigator();

// src/postgres/scratch-build.ts
init_define_navigator();
async function buildInSteps(database, steps, locate) {
  let gathered = [];
  const runGathered = () => database.query(join(gathered, "\n\n"));
  for (const { sql: statements, mart } of steps) {
    if (!mart) {
      gathered.push(statements);
      continue;
    }
    if (gathered.length > 0) await runGathered();
    gathered = [];
    await database.query(statements).catch((error) => refuse(mart, "built", error, statements, locate));
  }
  await runGathered();
}
async function countMartRows({ database, schemas }, mart, locate) {
  const statement = sql`SELECT count(ROW(m.*)::text) AS rows FROM ${identifier(schemas.target, martNames(mart.id).relation)} m`;
  const answer = await database.query(statement).catch((error) => refuse(mart, "read", error, statement, locate));
  return Number(onlyRow(answer).rows);
}
function refuse(mart, verb, error, statements, locate) {
  if (!(error instanceof ServerError) || error.isCircumstantial) throw error;
  const text = String(statements);
  const offset = [...text].slice(0, Number(error.fields.position ?? 0)).join("").length - 1 - text.indexOf(mart.sql);
  const isInQuery = text.includes(mart.sql) && offset >= 0;
  const token = isInQuery ? tokenize(mart.sql).findIndex(({ end }) => end > offset) : void 0;
  throw new Refusal(`Mart '${mart.id}' cannot be ${verb}: ${error.publicMessage}`, {
    span: locate?.({ kind: "mart", id: mart.id, token }),
    help: error.isFreeOfData && error.fields.hint || "Correct its SQL.",
    sample: error.privateText
  });
}

// src/commands/scenarios/scratch.ts
async function buildWarehouse(target, blueprint, prefix, locate) {
  const schemas = { target: `${prefix}dw`, stage: `${prefix}stage`, metadata: `${prefix}metadata` };
  const steps = warehouseSteps(await withMartsIn(schemas, blueprint), schemas);
  await transaction(target.database, {}, () => buildInSteps(target.database, steps, locate));
  return { ...target, schemas, readers: [] };
}
async function withMartsIn(schemas, { definition, layout }) {
  const names = new Map(
    ["target", "stage", "metadata"].map((role) => [DEFAULT_SCHEMAS[role], schemas[role]])
  );
  const marts = definition.marts?.map(async (mart) => ({
    ...mart,
    sql: String(await renameSchemas(query(mart.sql), names))
  }));
  return { definition: { ...definition, marts: marts && await Promise.all(marts) }, layout };
}

// src/commands/scenarios/test.ts
async function runScenarios(target, project, scenarios, locked) {
  const results = [];
  const real = project.definition.marts && nextBlueprint(locked, project.definition);
  for (const scenario of scenarios) {
    const failures = await withScratchSchemas(
      target.database,
      (prefix) => run(target, project, real, scenario, prefix)
    );
    results.push({ file: scenario.file, name: scenario.name, passed: failures.length === 0, failures });
  }
  return results;
}
async function run(target, { definition, locate }, real, scenario, prefix) {
  const sourceSchemas = [];
  const scratchSchema = (schema) => {
    if (!sourceSchemas.includes(schema)) sourceSchemas.push(schema);
    return `${prefix}${sourceSchemas.indexOf(schema)}`;
  };
  const inUsersTerms = (text) => text.replace(new RegExp(`${prefix}(\\d+)`, "g"), (_, index) => sourceSchemas[Number(index)] ?? "");
  let at = scenario.span;
  try {
    refuseUnreadTables(definition, scenario.tables);
    const tables = withNamedTables(definition, scenario.tables);
    const blueprint = scratchBlueprint(
      onGivenTables(withExpectedMarts(definition, scenario), tables, scratchSchema),
      real
    );
    let scratch;
    for (const [index, step] of scenario.steps.entries()) {
      for (const table of tables.filter(({ rows }) => index === 0 || rows.has(index))) {
        at = table.span;
        const name = [scratchSchema(table.name[0]), table.name[1]];
        const columns = columnsNeeded(definition, table);
        const rows = (table.rows.get(index) ?? []).map((row) => columns.map(({ name: name2 }) => row.get(name2) ?? null));
        await transaction(target.database, {}, () => fillSourceTable(target.database, { name, columns }, rows));
      }
      at = step.span;
      scratch ??= await buildWarehouse(target, blueprint, prefix, locate);
      await runLoad(scratch, { loadTime: step.at, allowMassClose: true });
      const failures = [];
      for (const expectation of step.expect)
        failures.push(...await compare(scratch, definition, expectation, inUsersTerms));
      if (failures.length > 0) return failures;
    }
    return [];
  } catch (error) {
    return [failureOf(error, at, inUsersTerms)];
  }
}
async function compare({ database, schemas }, definition, expected, inUsersTerms) {
  const { relation, asOf, label, span } = expected;
  const batch = await transaction(database, {}, async () => {
    const known = asOf ? asOfFunctionNames(definition) : await tablesAndViewsIn(database, schemas.target);
    const marts = definition.marts?.map(({ id }) => martNames(id).relation) ?? [];
    if (!known.includes(relation))
      throw new Refusal(`There is no ${label}${didYouMean(relation, [...known, ...marts])}`, { span });
    return batchOf(await readRelation(database, schemas.target, relation, asOf));
  });
  const rows = batch.rows.map((row) => row.map((value) => value && inUsersTerms(value)));
  const diff = diffRows(expected, { ...batch, rows });
  return diff ? [{ span, message: `${label} differs (- expected, + found)`, diff }] : [];
}
function failureOf(error, at, inUsersTerms) {
  if (error instanceof ServerError && !error.isCircumstantial) {
    return { span: at, message: inUsersTerms(error.message), help: error.fields.hint };
  }
  if (!(error instanceof Refusal)) throw error;
  const { span = at, sample, help } = error.details;
  const message = inUsersTerms(sample ? `${error.message} (${sample})` : error.message);
  return { span, message, help: help && inUsersTerms(help) };
}

export {
  readScenarios,
  scratchBlueprint,
  withScratchSchemas,
  skipWriteAheadLog,
  renderScenarios,
  countMartRows,
  buildWarehouse,
  runScenarios
};
