import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  begin
} from "./chunk-H27PE553.js";
import {
  groupBy,
  isoTime,
  kindOf,
  liveById,
  sqlTypeOf
} from "./chunk-3LYPFI5W.js";
import {
  bindParameters,
  counted
} from "./chunk-QZ26JPQQ.js";
import {
  loadParser
} from "./chunk-2EREBL7W.js";
import {
  expression,
  identifier,
  literal
} from "./chunk-KZ5VIBYK.js";
import {
  ServerError
} from "./chunk-6AMGTDF6.js";
import {
  Refusal
} from "./chunk-AUAKGQKR.js";
import {
  join,
  nothing,
  sql,
  when
} from "./chunk-DAJUOQQU.js";
import {
  init_define_navigator
} from "./chunk-ZZRH4FSP.js";

// src/load/feeds.ts
init_define_navigator();
function planTables({ layout: all }, entity, layout, selectedProfile) {
  return entity.tables.map((table, index) => {
    const links = table.links.map((link) => ({
      ...link,
      layout: liveById(all.relationships, link.relationship),
      mode: linkMode(table, link)
    }));
    const isTarget = table.connection === selectedProfile || all.targetProfiles.includes(table.connection);
    return {
      entity: entity.id,
      index,
      table,
      dataKey: layout.dataKeys[index],
      label: table.name.join("."),
      profile: isTarget ? void 0 : table.connection,
      feeds: feedsOf(table, layout, links),
      links
    };
  });
}
function placeOf({ entity, index }, field) {
  return { kind: "table", entity, table: index, field };
}
function isWatermarked(strategy) {
  return strategy === "INCREMENTAL" || strategy === "TRANSACTIONAL";
}
function linkMode(table, link) {
  if (table.strategy === "FULL") return table.isLinkTable || link.many ? "snapshot" : "set";
  return link.many ? "add" : "set";
}
function feedsOf(table, layout, links) {
  const overrides = ({ clock, where, strategy }) => JSON.stringify([clock, where, strategy]);
  const groups = groupBy(table.attributes, overrides);
  const own = groups.get(overrides({})) ?? [];
  const feedOf = (attributes, position) => {
    const { clock = table.clock, strategy = table.strategy, where } = attributes[0] ?? {};
    const values = attributes.flatMap((attribute) => attribute.values).map(({ column, expression: expression2 }) => ({ column: liveById(layout.columns, column), expression: expression2 }));
    const contexts = new Set(values.map(({ column }) => column.typeKey));
    const columns = layout.columns.filter((column) => !column.removed && contexts.has(column.typeKey));
    const sets = links.filter((link) => position === 0 && link.mode === "set").map((link) => link.layout);
    return {
      position,
      strategy,
      clock,
      where,
      values,
      valueSlots: columns.map(({ slot }) => slot),
      setSlots: sets.map(({ slot }) => slot),
      slots: [...columns, ...sets].map(({ slot }) => slot),
      covers: [...columns.map(({ key }) => key), ...sets.map(({ typeKey }) => typeKey)].sort((a, b) => a - b)
    };
  };
  const others = [...groups.values()].filter((attributes) => attributes !== own);
  return [feedOf(own, 0), ...others.map((attributes, index) => feedOf(attributes, index + 1))];
}

// src/postgres/steps.ts
init_define_navigator();

// src/load/source/diagnose.ts
init_define_navigator();

// src/load/columns.ts
init_define_navigator();
var bare = (slot) => identifier(slot);
function inRow(alias) {
  return (slot) => sql`${alias}.${identifier(slot)}`;
}
function prefixed(prefix) {
  return (slot) => identifier(`${prefix}_${slot}`);
}
var nullOf = (slot) => sql`NULL::${sqlTypeOf(kindOf(slot))}`;
function only(slots, row, otherwise = nullOf) {
  const held = new Set(slots);
  return (slot) => (held.has(slot) ? row : otherwise)(slot);
}
function named(row, name = bare) {
  return (slot) => sql`${row(slot)} AS ${name(slot)}`;
}
function assigned(row) {
  return (slot) => sql`${bare(slot)} = ${row(slot)}`;
}
function withSlots(fixed, slots, row = bare) {
  return join([fixed, ...slots.map(row)]);
}
function sameIn(slots, left, right) {
  if (slots.length === 0) return sql`true`;
  return sql`(${join(slots.map(left))}) IS NOT DISTINCT FROM (${join(slots.map(right))})`;
}
function isIn(value, numbers) {
  return numbers.length === 0 ? sql`false` : sql`${value} IN (${join(numbers)})`;
}
function whereAll(...conditions) {
  const all = join(conditions, "\nAND ");
  return when(String(all), sql`WHERE ${all}`);
}
function cte(name, body, materialized = false) {
  return sql`
    ${name} AS ${materialized ? sql`MATERIALIZED (` : sql`(`}
      ${body}
    )`;
}
function withCtes(ctes, main) {
  const list = join(ctes, ",\n");
  return join([when(String(list), sql`WITH ${list}`), main], "\n");
}
function countOf(...names) {
  const counts = names.filter((name) => String(name) !== "").map((name) => sql`(SELECT count(*) FROM ${name})`);
  return sql`(${counts.reduce((sum, count) => sql`${sum} + ${count}`)})::integer`;
}

// src/load/failure.ts
init_define_navigator();

// src/load/steps.ts
init_define_navigator();
var StatementFailure = class extends Error {
  constructor(code, cause) {
    super(cause.message);
    this.code = code;
    this.cause = cause;
  }
  code;
  cause;
};
function* query(statement, profile) {
  return yield { kind: "query", statement, profile };
}
function onlyRow({ rows }) {
  return rows[0];
}
function* queryRow(statement, profile) {
  return onlyRow(yield* query(statement, profile));
}
function* attempt(statement, profile) {
  let outcome;
  yield* query(sql`SAVEPOINT attempt`, profile);
  try {
    outcome = yield* query(statement, profile);
  } catch (error) {
    if (!(error instanceof StatementFailure)) throw error;
    outcome = error;
  }
  yield* query(sql`ROLLBACK TO attempt; RELEASE attempt`, profile);
  return outcome;
}
function byIndex(statement) {
  return planned([sql`enable_seqscan`], sql`'32MB'`, statement);
}
var NOT_HASH_JOINS = [sql`enable_nestloop`, sql`enable_mergejoin`];
function byScan(statement) {
  return planned(NOT_HASH_JOINS, sql`'4MB'`, statement);
}
function byNarrowScan(statement) {
  return planned(NOT_HASH_JOINS, sql`'1MB'`, statement);
}
function* planned(avoided, memory, statement) {
  const settings = (method, workMem) => join([...avoided.map((name) => sql`SET LOCAL ${name} = ${method};`), sql`SET LOCAL work_mem = ${workMem};`], "\n");
  const answer = yield* query(join([settings(sql`off`, memory), statement], "\n"));
  yield* query(settings(sql`DEFAULT`, sql`DEFAULT`));
  return answer;
}

// src/load/failure.ts
var SAMPLE_SIZE = 5;
function refusalFor({ locate }, fault) {
  const keys = (fault.keys ?? []).map((key) => key === null ? "NULL" : `'${key}'`);
  const sample = [
    keys.length > 0 && `For example, the ${keys.length === 1 ? "key" : "keys"} ${keys.join(", ")}`,
    fault.said
  ].filter(Boolean).join("\n");
  const details = {
    help: fault.help,
    span: locate?.(fault.place),
    sample: sample || void 0,
    query: fault.query && `${fault.query};`
  };
  return new Refusal(fault.message, details);
}
function sampleOf(keys) {
  return sql`ARRAY(SELECT DISTINCT left(key, 100) COLLATE "C" FROM (${keys}) k (key) ORDER BY 1 LIMIT ${SAMPLE_SIZE})`;
}
function* readSample(keys) {
  return (yield* queryRow(sql`SELECT ${sampleOf(keys)} AS sample`)).sample;
}

// src/load/source/convert.ts
init_define_navigator();
var BY_TYPE_ID = {
  16: "boolean",
  20: "integer",
  21: "integer",
  23: "integer",
  1700: "numeric",
  700: "float",
  701: "float",
  790: "money",
  1082: "time",
  1114: "time",
  1184: "time",
  19: "text",
  25: "text",
  1042: "text",
  1043: "text",
  2950: "uuid"
};
function sourceTypeOf(typeId) {
  return BY_TYPE_ID[typeId] ?? "other";
}
var NEEDS = {
  text: "text",
  number: "a number",
  time: "a date or a timestamp",
  rank: "a number or a time",
  mark: "a number or a time",
  condition: "a condition"
};
function convert(value, type, wanted) {
  switch (wanted) {
    case "text":
      return sql`${value}::text COLLATE "default"`;
    case "number":
      return toNumber(value, type);
    case "time":
      return toTime(value, type);
    case "rank":
      if (type === "text" || type === "boolean") return void 0;
      return type === "time" ? sql`extract(epoch FROM ${value}::timestamp)` : toNumber(value, type);
    case "mark":
      return ["integer", "numeric", "float", "time"].includes(type) ? value : toTime(value, type);
    case "condition":
      return type === "boolean" ? value : void 0;
  }
}
function toNumber(value, type) {
  if (type === "boolean") return sql`${value}::integer::numeric`;
  if (type === "float" || type === "text") return sql`${value}::text::numeric`;
  return type === "integer" || type === "numeric" || type === "money" ? sql`${value}::numeric` : void 0;
}
function toTime(value, type) {
  if (type === "time") return sql`${value}::timestamp`;
  return type === "text" ? isoTime(value) : void 0;
}

// src/load/source/terms.ts
init_define_navigator();
function termNamed(terms, name) {
  return terms.find((term) => term.name === name);
}
var clockTerm = (feed) => `eff_${feed.position}`;
var filterTerm = (feed) => `passes_${feed.position}`;
function keyTerms(plan, key, prefix = "part") {
  return key.parts.map((part, index) => ({
    name: `${prefix}_${index}`,
    value: expression(part),
    wanted: "text",
    place: placeOf(plan, "key"),
    label: "the key"
  }));
}
function rowTerms(plan, batch) {
  const { table, entity, index } = plan;
  const ofTable = (name, value, wanted, field, label) => value ? [{ name, value, wanted, place: placeOf(plan, field), label }] : [];
  const inBatch = batch && table.batchFilter && bindParameters(table.batchFilter, [batch.start, batch.end].map(literal));
  return [
    ...ofTable("rank", table.tieBreaker && expression(table.tieBreaker), "rank", "tieBreaker", "the tie_breaker"),
    ...ofTable("mark", table.watermark && expression(table.watermark), "mark", "watermark", "the watermark"),
    ...ofTable("in_batch", inBatch, "condition", "watermark", "the workflow's read_logic"),
    ...plan.feeds.flatMap((feed) => feedTerms(plan, feed)),
    ...plan.links.map(
      ({ layout, target, relationship }) => ({
        name: layout.slot,
        value: expression(target),
        wanted: "text",
        place: { kind: "mapped-link", entity, table: index, relationship },
        label: `the target of ${relationship}`
      })
    )
  ];
}
function feedTerms(plan, feed) {
  const { clock, where: guard } = feed;
  const terms = feed.values.map(
    ({ column, expression: text }) => ({
      name: column.slot,
      value: expression(text),
      wanted: kindOf(column.slot),
      guard,
      place: { kind: "mapped-column", entity: plan.entity, table: plan.index, column: column.id },
      label: `attribute '${column.id}'`
    })
  );
  if (clock !== "load") {
    const value = expression(clock.expression);
    terms.push({ name: clockTerm(feed), value, wanted: "time", guard, ...ofFeed(plan, feed, "clock") });
  }
  if (guard) {
    terms.push({
      name: filterTerm(feed),
      value: expression(guard),
      wanted: "condition",
      ...ofFeed(plan, feed, "where")
    });
  }
  return terms;
}
function ofFeed(plan, feed, field) {
  const noun = field === "clock" ? "the effective timestamp" : "the filter";
  const column = feed.values[0]?.column.id;
  const isTables = feed.position === 0 || field === "clock" && feed.clock === plan.table.clock;
  if (isTables || column === void 0) return { place: placeOf(plan, field), label: noun };
  return {
    place: { kind: "mapped-column", entity: plan.entity, table: plan.index, column, field },
    label: `${noun} of attribute '${column}'`
  };
}
function guarded({ guard }, value) {
  return guard ? sql`CASE WHEN ${expression(guard)} THEN ${value} END` : value;
}
function selectFrom({ table }, columns) {
  return sql`
    SELECT
      ${join(columns, ",\n")}
    FROM ${identifier(...table.name)}
    ${whereAll(table.where ? expression(table.where) : nothing)}`;
}

// src/load/source/diagnose.ts
var SAVE_START = sql`SAVEPOINT start`;
function* backToStart(profile) {
  yield* query(sql`ROLLBACK TO start`, profile);
}
function refusalForProblems(options, problems) {
  const [first, ...others] = problems;
  if (!first) return void 0;
  return refusalFor(options, { ...first, message: [first, ...others].map(({ message }) => message).join("\n") });
}
function* blaming(options, source, steps) {
  try {
    return yield* steps;
  } catch (error) {
    if (!(error instanceof StatementFailure) || !/^(2[12F]|3[89]|P0)/.test(error.code)) throw error;
    yield* backToStart(source.plan.profile);
    throw (yield* findFailingTerm(options, source)) ?? error;
  }
}
function* findFailingTerm(options, source) {
  const { plan } = source;
  const evaluate = (value) => sql`SELECT count(value) FROM (${keyedValues(source, value)}) r`;
  const failed = (label, failure) => ({
    message: `In ${plan.label}, ${label} fails on some row (SQLSTATE ${failure.code})`,
    help: "Correct the source rows, or make the expression handle them.",
    said: failure.message
  });
  const filtering = yield* attempt(sql`SELECT count(*) FROM (${selectFrom(plan, [])}) r`, plan.profile);
  if (filtering instanceof StatementFailure) {
    const place = placeOf(plan, plan.table.where && "where");
    return refusalFor(options, { ...failed("reading the table", filtering), place, query: selectFrom(plan, [sql`*`]) });
  }
  const early = (term) => term.wanted === "condition" || term.name === "mark";
  const terms = [...source.terms.filter(early), ...source.keyParts, ...source.terms.filter((term) => !early(term))];
  for (const term of terms) {
    const outcome = yield* attempt(evaluate(term.converted), plan.profile);
    if (!(outcome instanceof StatementFailure)) continue;
    const given = guarded(term, term.value);
    const unconverted = term.name === "mark" ? withoutWindow(source) : source;
    const rows = keyedValues(unconverted, given);
    const raw = yield* attempt(sql`SELECT count(value) FROM (${rows}) r`, plan.profile);
    if (raw instanceof StatementFailure) {
      return refusalFor(options, { ...failed(term.label, raw), place: term.place, query: rows });
    }
    return yield* conversionFailure(options, plan, term, rows, outcome);
  }
  return void 0;
}
function withoutWindow(source) {
  return { ...source, filter: sql``, terms: [] };
}
function keyedValues({ plan, key, terms, filter }, value) {
  const window = terms.filter(({ name }) => String(filter) !== "" && (name === "mark" || name === "in_batch")).map(({ name, converted }) => sql`${converted} AS ${name === "mark" ? sql`mark` : sql`in_batch`}`);
  return sql`
    SELECT key, value FROM (
      ${selectFrom(plan, [sql`${key} AS key`, sql`${value} AS value`, ...window])}
    ) r
    ${whereAll(filter)}`;
}
function* conversionFailure(options, plan, term, rows, failure) {
  const block = sql`
    DECLARE dmdl_row record; dmdl_failures integer := 0; dmdl_keys text[] := '{}';
    BEGIN
      FOR dmdl_row IN EXECUTE ${literal(String(rows))} LOOP
        BEGIN
          PERFORM ${convert(sql`dmdl_row.value`, term.type, term.wanted)};
        EXCEPTION WHEN data_exception THEN
          dmdl_failures := dmdl_failures + 1;
          IF dmdl_failures <= ${SAMPLE_SIZE} THEN dmdl_keys := dmdl_keys || left(dmdl_row.key, 100); END IF;
        END;
      END LOOP;
      PERFORM set_config('dmdl.failures', json_build_array(dmdl_failures, dmdl_keys)::text, true);
    END`;
  const find = join(
    [sql`DO ${literal(String(block))};`, sql`SELECT current_setting('dmdl.failures')::json AS found`],
    "\n"
  );
  const { found } = yield* queryRow(find, plan.profile);
  const looksRight = term.wanted === "number" ? sql`'^\s*[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?\s*$'` : sql`'^\s*\d{4}-(0[1-9]|1[0-2])-(0[1-9]|1\d|2[0-8])([ T]([01]\d|2[0-3])(:[0-5]\d){1,2}(\.\d+)?(Z|[-+][\d:]+)?)?\s*$'`;
  const isDate = term.wanted !== "number";
  return refusalFor(options, {
    place: term.place,
    message: `In ${counted(found[0], "row")} of ${plan.label}, ${term.label} is not ${NEEDS[term.wanted]}`,
    help: isDate ? "Text must be an ISO 8601 date. Correct the rows, or read them with to_timestamp(value, 'DD/MM/YYYY')." : "Correct the rows, or convert them in the expression, such as with nullif(value, '').",
    keys: found[1],
    said: failure.message,
    query: sql`
      SELECT * FROM (
        ${rows}
      ) r WHERE value::text !~ ${looksRight}`
  });
}

// src/postgres/steps.ts
var NO_ANSWER = { rows: [], rowCount: 0, fields: [] };
async function runSteps(target, steps, listener = {}) {
  await loadParser();
  const sources = /* @__PURE__ */ new Map();
  async function sessionOf(profile) {
    if (profile === void 0) return target.database;
    let session = sources.get(profile);
    if (!session) {
      session = await target.openSource(profile);
      sources.set(profile, session);
      await begin(session, { isolation: "repeatable read", readOnly: true });
      await session.query(sql`SET LOCAL idle_in_transaction_session_timeout = 0; ${SAVE_START}`);
    }
    return session;
  }
  async function perform(step) {
    switch (step.kind) {
      case "progress":
        listener.onProgress?.(step);
        return NO_ANSWER;
      case "query":
        listener.onStatement?.(String(step.statement), step.profile);
        return (await sessionOf(step.profile)).query(step.statement);
      case "copy":
        listener.onStatement?.(String(step.from), step.profile);
        await target.database.copyIn(step.into, (await sessionOf(step.profile)).copyOut(step.from), sql`binary`);
        return NO_ANSWER;
    }
  }
  try {
    let next = steps.next(NO_ANSWER);
    while (!next.done) {
      next = await perform(next.value).then(
        (answer) => steps.next(answer),
        (error) => {
          if (!(error instanceof ServerError) || error.isCircumstantial) throw error;
          return steps.throw(new StatementFailure(error.code, error));
        }
      );
    }
    return next.value;
  } catch (error) {
    throw error instanceof StatementFailure ? error.cause : error;
  } finally {
    await Promise.allSettled([...sources.values()].map((session) => session.close()));
  }
}

export {
  planTables,
  placeOf,
  isWatermarked,
  StatementFailure,
  query,
  onlyRow,
  queryRow,
  attempt,
  byIndex,
  byScan,
  byNarrowScan,
  sourceTypeOf,
  NEEDS,
  convert,
  bare,
  inRow,
  prefixed,
  nullOf,
  only,
  named,
  assigned,
  withSlots,
  sameIn,
  isIn,
  whereAll,
  cte,
  withCtes,
  countOf,
  termNamed,
  clockTerm,
  filterTerm,
  keyTerms,
  rowTerms,
  ofFeed,
  guarded,
  selectFrom,
  refusalFor,
  sampleOf,
  readSample,
  SAVE_START,
  backToStart,
  refusalForProblems,
  blaming,
  runSteps
};
