import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  tableStateOf,
  withTableState
} from "./chunk-CFO7YDMV.js";
import {
  bindParameters
} from "./chunk-7G7DM7MG.js";
import {
  placeOf,
  whereAll
} from "./chunk-QQPB74RY.js";
import {
  StatementFailure,
  attempt,
  query
} from "./chunk-3GMG6K7O.js";
import {
  isNarrowed,
  storageOf
} from "./chunk-S6JFMSR3.js";
import {
  metadataObject
} from "./chunk-ITBSXMLE.js";
import {
  digest
} from "./chunk-NOATPKVF.js";
import {
  expression,
  identifier,
  literal
} from "./chunk-QDFMJF5P.js";
import {
  join,
  nothing,
  sql,
  when
} from "./chunk-HHELJW5K.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/load/read/open-transactions.ts
init_define_navigator();
var PREPARED = "prepared";
var BELOW = "below ";
var OPEN_TRANSACTIONS = sql`
  SELECT ARRAY(
      SELECT virtualxid FROM pg_catalog.pg_locks l, pg_stat_get_activity(l.pid) a
      WHERE locktype = 'virtualxid' AND mode = 'ExclusiveLock' AND l.pid <> pg_backend_pid() AND NOT pg_is_in_recovery()
        AND a.usesysid IS NOT NULL AND a.datid = (SELECT oid FROM pg_catalog.pg_database WHERE datname = current_database())
      UNION SELECT 'prepared' FROM pg_catalog.pg_prepared_xacts WHERE database = current_database()
      UNION SELECT 'below ' || (oldest::text::bigint + age(oldest::xid)) WHERE pg_is_in_recovery() AND age(oldest::xid) > 0
    ) AS ids,
    CASE WHEN pg_is_in_recovery() THEN oldest::text END AS oldest
  FROM pg_snapshot_xmin(pg_current_snapshot()) oldest`;
function aroundSnapshot(before, after) {
  return { ...after, ids: [.../* @__PURE__ */ new Set([...before.ids, ...after.ids])] };
}
function nextHolds(holds, { ids, oldest }, { from, to }) {
  const isOpen = (id) => ids.includes(id) || ids.includes(PREPARED) || id.startsWith(BELOW) && oldest !== null && BigInt(oldest) < BigInt(id.slice(BELOW.length));
  const known = new Set(holds.flatMap(({ transactions }) => transactions));
  return [
    ...holds.map((hold) => ({ ...hold, transactions: hold.transactions.filter(isOpen) })),
    { mark: from, transactions: ids.filter((id) => !known.has(id)) }
  ].filter(({ mark, transactions }) => transactions.length > 0 && mark !== to);
}

// src/load/read/convert.ts
init_define_navigator();

// src/sql/iso-time.ts
init_define_navigator();
function isoTime(text) {
  const isoOnly = sql`regexp_replace(${text} COLLATE "C", '^(?!\s*(\d{4}-?\d\d-?\d\d|-?infinity))', 'not ISO 8601: ')`;
  return sql`${isoOnly}::timestamptz::timestamp`;
}
function atMidnight(time) {
  return sql`CASE WHEN ${time}::time <> '00:00' THEN ('not at midnight: ' || ${time})::timestamp ELSE ${time} END`;
}

// src/load/read/convert.ts
var BY_TYPE_ID = {
  16: ["boolean"],
  20: ["integer", "integer"],
  21: ["integer", "integer"],
  23: ["integer", "integer"],
  1700: ["numeric", "decimal"],
  700: ["float", "float"],
  701: ["float", "float"],
  790: ["money"],
  1082: ["time", "date"],
  1114: ["time", "timestamp"],
  1184: ["time", "timestamptz"],
  19: ["text"],
  25: ["text"],
  1042: ["text"],
  1043: ["text"],
  2950: ["uuid", "uuid"]
};
function classify(typeId) {
  const [type, spelling = "text"] = BY_TYPE_ID[typeId] ?? ["other"];
  return { type, spelling };
}
var NEEDS = {
  key: "text",
  "padded key": "text",
  text: "text",
  number: "a number",
  time: "a date or a timestamp",
  boolean: "true or false",
  date: "a date or a time at midnight",
  rank: "a number or a time",
  mark: "a number or a time",
  condition: "a condition"
};
function wantedFor(type) {
  return isNarrowed(type) ? type.toLowerCase() : storageOf(type).kind;
}
function convert(value, type, wanted) {
  switch (wanted) {
    case "key":
      return convert(type === "numeric" ? sql`trim_scale(${value})` : value, type, "text");
    case "padded key":
    case "text":
      return sql`${value}::text COLLATE "default"`;
    case "number":
      return toNumber(value, type);
    case "time":
      return toTime(value, type);
    case "boolean":
      return toBoolean(value, type);
    case "date": {
      const time = toTime(value, type);
      return time && atMidnight(time);
    }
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
function toBoolean(value, type) {
  if (type === "boolean") return sql`${value}::text`;
  if (type === "time" || type === "money" || type === "uuid") return void 0;
  return sql`${type === "numeric" ? sql`trim_scale(${value})` : value}::text::boolean::text`;
}
function toTime(value, type) {
  if (type === "time") return sql`${value}::timestamp`;
  return type === "text" ? isoTime(value) : void 0;
}

// src/load/read/terms.ts
init_define_navigator();
function termNamed(terms, name) {
  return terms.find((term) => term.name === name);
}
var clockTerm = (feed) => `eff_${feed.position}`;
var filterTerm = (feed) => `passes_${feed.position}`;
function keyTerms(table, key, prefix = "part", wanted = "key") {
  return key.parts.map((part, index) => ({
    name: `${prefix}_${index}`,
    value: expression(part),
    wanted,
    place: placeOf(table, "key"),
    label: "the key"
  }));
}
function rowTerms(table, batch) {
  const { defined, entity, index } = table;
  const ofTable = (name, value, wanted, field, label) => value ? [{ name, value, wanted, place: placeOf(table, field), label }] : [];
  const inBatch = batch && defined.batchFilter && bindParameters(defined.batchFilter, [batch.start, batch.end].map(literal));
  return [
    ...ofTable("rank", defined.tieBreaker && expression(defined.tieBreaker), "rank", "tieBreaker", "the tie_breaker"),
    ...ofTable("mark", defined.watermark && expression(defined.watermark), "mark", "watermark", "the watermark"),
    ...ofTable("valid_to", defined.validTo && expression(defined.validTo), "time", "validTo", "valid_to"),
    ...ofTable(
      "deleted",
      defined.deletedWhen && expression(defined.deletedWhen),
      "condition",
      "deletedWhen",
      "deleted_when"
    ),
    ...ofTable("in_batch", inBatch, "condition", "watermark", "the workflow's read_logic"),
    ...table.feeds.flatMap((feed) => feedTerms(table, feed)),
    ...table.links.map(
      ({ layout, target, relationship }) => ({
        name: layout.slot,
        value: expression(target),
        wanted: "key",
        place: { kind: "mapped-link", entity, table: index, relationship },
        label: `the target of ${relationship}`
      })
    )
  ];
}
function feedTerms(table, feed) {
  const { policy, where } = feed;
  const guard = where && expression(where);
  const terms = feed.values.map(
    ({ column, expression: text }) => ({
      name: column.slot,
      value: expression(text),
      wanted: wantedFor(column.type),
      guard,
      place: { kind: "mapped-column", entity: table.entity, table: table.index, column: column.id },
      label: `attribute '${column.id}'`
    })
  );
  if (policy.clock) {
    const value = expression(policy.clock);
    terms.push({ name: clockTerm(feed), value, wanted: "time", guard, ...ofFeed(table, feed, "clock") });
  }
  if (guard) {
    terms.push({
      name: filterTerm(feed),
      value: guard,
      wanted: "condition",
      ...ofFeed(table, feed, "where")
    });
  }
  return terms;
}
function ofFeed(table, feed, field) {
  const noun = field === "clock" ? "the effective timestamp" : "the filter";
  const column = feed.values[0]?.column.id;
  const isTables = feed.position === 0 || field === "clock" && feed.policy.clock === table.feeds[0].policy.clock;
  if (isTables || column === void 0) return { place: placeOf(table, field), label: noun };
  return {
    place: { kind: "mapped-column", entity: table.entity, table: table.index, column, field },
    label: `${noun} of attribute '${column}'`
  };
}
function guarded({ guard }, value) {
  return guard ? sql`CASE WHEN ${guard} THEN ${value} END` : value;
}
function selectFrom({ defined, staged }, columns, condition = nothing) {
  const from = staged ? sql`(${staged.rows}) ${identifier(...defined.name.slice(-1))}` : identifier(...defined.name);
  return sql`
    SELECT
      ${join(columns, ",\n")}
    FROM ${from}
    ${whereAll(condition, defined.where && !staged?.isBlank ? expression(defined.where) : nothing)}`;
}
function blank(term) {
  const type = term.wanted === "condition" ? sql`boolean` : term.wanted === "rank" ? sql`numeric` : sql`text`;
  return { ...term, value: sql`(NULL::${type})`, guard: void 0 };
}
function describeTerms(table, terms) {
  const values = terms.map(({ value }) => sql`CASE WHEN true THEN ${value} END`);
  return join([selectFrom(table, values), sql`LIMIT 0`], "\n");
}
function typeTerms(terms, { fields }) {
  const typed = terms.flatMap((term, index) => {
    const typeId = fields[index]?.typeId ?? 0;
    const { type, spelling } = classify(typeId);
    const converted = convert(term.value, type, term.wanted);
    return converted ? [{ ...term, typeId, type, spelling, converted: guarded(term, converted) }] : [];
  });
  return typed.length === terms.length ? typed : void 0;
}
function keyOf(kind, parts) {
  const [first, second] = parts;
  if (first && !second) return first.converted;
  if (kind === "identifiers") return sql`coalesce(${join(parts.map(({ converted }) => converted))})`;
  const escaped = parts.map(
    ({ type, converted }) => type === "text" || type === "other" ? sql`replace(replace(${converted}, '\', '\\'), '|', '\|')` : sql`(${converted})`
  );
  return join(
    escaped.flatMap((part, index) => index === 0 ? [part] : [sql`'|'`, part]),
    " || "
  );
}

// src/load/read/watermark.ts
init_define_navigator();

// src/load/store/bars.ts
init_define_navigator();
import { isDeepStrictEqual } from "node:util";

// src/load/plan/plan.ts
init_define_navigator();
function remembering(plan, { dataKey }, changes) {
  return { ...plan, state: withTableState(plan.state, dataKey, changes) };
}
function knownEntity(run, id) {
  return run.entities.get(id);
}

// src/load/store/bars.ts
var BAR_KEYS = sql`keyed_by - '{instance, givenUp, derivedAt, passedAt, liftedAt}'::text[]`;
function* readBars(schemas) {
  const { rows } = yield* query(sql`
    SELECT entity_key AS "entityKey", salt::text, (count(*) FILTER (WHERE NOT keyed_by ? 'derivedAt'))::integer AS "erasedNames",
      coalesce(jsonb_agg(DISTINCT ${BAR_KEYS}) FILTER (WHERE keyed_by IS NOT NULL), '[]') AS "keyedBy"
    FROM ${metadataObject(schemas, "erasures")} GROUP BY entity_key, salt`);
  return new Map(
    rows.map(({ entityKey, salt, ...row }) => [entityKey, { ...row, salt: sql`${literal(salt)}::bytea` }])
  );
}
function saltedHash(salt, name) {
  return sql`sha256(${salt} || convert_to(${name}, 'UTF8'))`;
}
function hashOf({ bars }, name) {
  return saltedHash(bars.salt, name);
}
function wasKeyedBy(dataKey, key) {
  return sql`keyed_by -> '${dataKey}' = ${literal(JSON.stringify(key))}::jsonb`;
}
function presentKeys({ entity, dataKeys }) {
  return entity.tables.map(({ key }, index) => [dataKeys[index], key]);
}
function wasErasedUnderOtherKeys(known) {
  const differs = (keys) => presentKeys(known).some(([dataKey, key]) => !isDeepStrictEqual(keys[dataKey] ?? key, key));
  return known.bars?.keyedBy.some(differs) ?? false;
}
function isUnderPresentKey(known) {
  const matches = presentKeys(known).map(([dataKey, key]) => wasKeyedBy(dataKey, key));
  return sql`(${join([sql`false`, ...matches], " OR ")}) IS TRUE`;
}
function barsOf({ schemas }, known, condition) {
  const isInForce = sql`keyed_by -> 'passedAt' IS NULL AND (keyed_by -> 'liftedAt' IS NULL OR ${isUnderPresentKey(known)})`;
  return sql`
    (SELECT hash, keyed_by FROM ${metadataObject(schemas, "erasures")}
     WHERE entity_key = ${known.key} AND ${condition ?? isInForce}) bars`;
}
function isBarred(run, entity, name) {
  const known = knownEntity(run, entity);
  if (!known.bars) return sql`false`;
  const hashes = sql`SELECT jsonb_object_agg(encode(hash, 'hex'), true) FROM ${barsOf(run, known)}`;
  return sql`coalesce((${hashes}) ? encode(${hashOf(known, name)}, 'hex'), false)`;
}
function barNames(run, known, names) {
  const keyedBy = { ...Object.fromEntries(presentKeys(known)), derivedAt: run.time };
  return sql`
    INSERT INTO ${metadataObject(run.schemas, "erasures")} (entity_key, salt, hash, keyed_by)
    SELECT ${known.key}, ${known.bars.salt}, ${hashOf(known, sql`name`)},
      ${literal(JSON.stringify(keyedBy))}::jsonb || jsonb_build_object('instance', instance)
    FROM (
      ${names}
    ) n WHERE name IS NOT NULL
    ON CONFLICT DO NOTHING`;
}
function setBarsAside(run, known, how, hashes, condition = nothing) {
  return sql`
    UPDATE ${metadataObject(run.schemas, "erasures")}
    SET keyed_by = keyed_by || ${literal(JSON.stringify({ [how]: run.time }))}::jsonb
    WHERE entity_key = ${known.key} AND NOT keyed_by ? ${literal(how)} ${when(String(condition), sql`AND ${condition}`)}
      AND hash IN (
        ${hashes}
      )`;
}
function undoBars(schemas, since) {
  const erasures = metadataObject(schemas, "erasures");
  const isLater = (field) => sql`(keyed_by ->> ${literal(field)})::timestamp >= ${since}`;
  const restore = (how) => sql`UPDATE ${erasures} SET keyed_by = keyed_by - ${literal(how)} WHERE ${isLater(how)};`;
  return join(
    [sql`DELETE FROM ${erasures} WHERE ${isLater("derivedAt")};`, restore("passedAt"), restore("liftedAt")],
    "\n"
  );
}

// src/load/read/watermark.ts
var UNMOVED = { found: sql`NULL AS mark, true AS "isReached"`, next: () => ({}) };
function watermarkOf({ run, entity, state }, { table, terms }) {
  const term = termNamed(terms, "mark");
  const { batch, full } = run.options;
  if (table.staged) {
    const { isPartial, learned } = table.staged;
    return { ...UNMOVED, window: when(isPartial, sql`true`), next: () => learned };
  }
  if (!term) return { ...UNMOVED, window: nothing };
  if (batch) {
    const byMark = sql`mark > ${literal(batch.start)} AND mark <= ${literal(batch.end)}`;
    return { ...UNMOVED, window: table.defined.batchFilter ? sql`in_batch` : byMark };
  }
  const mapping = digest([
    { ...table.defined, freshness: void 0 },
    table.feeds.map(({ shape, valueSlots, setSlots }) => [shape, [...valueSlots, ...setSlots]]),
    isTime(term)
  ]);
  const remembered = tableStateOf(state, table.dataKey);
  const { mark: stored, holds = [] } = remembered.mapping === mapping ? remembered : {};
  const marks = [stored, ...holds.map(({ mark }) => mark)];
  const typed = (mark) => sql`${mark}::${isTime(term) ? sql`timestamp` : sql`numeric`}`;
  const from = lowerBound(table, term, sql`least(${join(marks.map((mark) => typed(literal(mark ?? null))))})`);
  const highest = sql`(max(mark) FILTER (WHERE ${isTime(term) ? sql`mark <= ${run.now}` : sql`mark::numeric < 'Infinity'`}))::text`;
  const next = sql`CASE WHEN NOT ${isBarred(run, entity.id, highest)} THEN ${highest} END`;
  return {
    window: full || marks.includes(void 0) ? nothing : sql`(mark >= ${from} OR mark IS NULL)`,
    found: sql`${next} AS mark, ${typed(highest)} >= ${typed(literal(stored ?? null))} AS "isReached"`,
    next({ mark, isReached }, open) {
      const to = mark ?? (isReached === false ? void 0 : stored);
      const held = nextHolds(holds, open, { from: isReached ? stored : void 0, to });
      return { mapping, mark: to, holds: held.length > 0 ? held : void 0 };
    }
  };
}
function isTime({ type }) {
  return type === "time" || type === "text";
}
function lowerBound({ defined }, term, mark) {
  if (isTime(term)) return sql`${mark} - ${literal(defined.lookback ?? "1 hour")}::interval`;
  const bound = sql`${mark} - ${literal(defined.lookback ?? "10000")}::numeric`;
  return term.type === "integer" ? sql`floor(${bound})::bigint` : bound;
}
function* lookbackProblem(table, terms) {
  const term = termNamed(terms, "mark");
  const { lookback } = table.defined;
  if (!term || lookback === void 0) return [];
  const isNumber = !Number.isNaN(Number(lookback));
  const fits = isTime(term) ? !isNumber || Number(lookback) === 0 : isNumber;
  const bound = lowerBound(table, term, isTime(term) ? sql`timestamp '2000-01-01'` : sql`0`);
  if (fits && !((yield* attempt(sql`SELECT ${bound}`, table.profile)) instanceof StatementFailure)) return [];
  return [
    {
      rule: "source-type",
      place: placeOf(table, "lookback"),
      message: `The watermark of ${table.label} is a ${isTime(term) ? "time" : "number"}, so '${lookback}' cannot be its lookback`,
      help: isTime(term) ? "Give an interval, such as '2 hours'." : "Give a number, such as 10000."
    }
  ];
}

// src/load/read/landing.ts
init_define_navigator();
var CARGOES = ["rows", "identifiers", "rivals"];
function landingTable({ schemas }, { dataKey }, cargo) {
  return identifier(schemas.stage, `dmdl$landed_${cargo}_${dataKey}`);
}
function* land(run, table, cargo, { rows, terms }) {
  const into = landingTable(run, table, cargo);
  const definitions = terms.map((term) => sql`${identifier(term.name)} ${landingType(term)}`);
  yield* query(sql`
    DROP TABLE IF EXISTS ${into};
    CREATE UNLOGGED TABLE ${into} (${join([sql`key text`, ...definitions])})`);
  const from = sql`
    COPY (SELECT ${join([sql`key`, ...terms.map(inLandingType)])} FROM (
      ${rows}
    ) r) TO STDOUT (FORMAT binary)`;
  yield { kind: "copy", profile: table.profile, from, into };
  return into;
}
function* dropLanded({ run, mapped }) {
  const remote = mapped.filter(({ profile, defined }) => profile !== void 0 || defined.files);
  const tables = remote.flatMap((table) => CARGOES.map((cargo) => landingTable(run, table, cargo)));
  if (tables.length > 0) yield* query(sql`DROP TABLE IF EXISTS ${join(tables)}`);
}
function landingType(term) {
  switch (term.wanted) {
    case "condition":
      return sql`boolean`;
    case "key":
    case "padded key":
    case "text":
    case "boolean":
      return sql`text`;
    case "time":
    case "date":
      return sql`timestamp`;
    case "mark":
      return isTime(term) ? sql`timestamp` : sql`numeric`;
    case "number":
    case "rank":
      return sql`numeric`;
  }
}
function inLandingType(term) {
  const column = identifier(term.name);
  if (term.wanted !== "mark") return column;
  return sql`${term.type === "float" ? sql`${column}::text` : column}::${landingType(term)}`;
}

// src/load/read/problem.ts
init_define_navigator();
var INSUFFICIENT_PRIVILEGE = "42501";
function privilegeProblem(table, place, failure) {
  return {
    rule: "source-privilege",
    place,
    message: `Table '${table.label}' cannot be read${onProfile(table)}: ${failure.cause.publicMessage}`,
    help: failure.cause.isRowSecurity ? "Rows that a policy hides would count as gone. Exempt the loading role, such as with BYPASSRLS, or set `row_security: on` in the profile to load only the rows that it may see." : "Grant the loading role USAGE on the schema and SELECT on the table."
  };
}
function onProfile({ profile }) {
  return profile === void 0 ? "" : ` on profile '${profile}'`;
}
function typeAdvice({ staged }, help) {
  return staged ? `A CSV column is text unless the table lists its type, as in columns: {NAME: date}. ${help}` : help;
}

export {
  remembering,
  knownEntity,
  BAR_KEYS,
  readBars,
  saltedHash,
  hashOf,
  wasKeyedBy,
  wasErasedUnderOtherKeys,
  isUnderPresentKey,
  barsOf,
  isBarred,
  barNames,
  setBarsAside,
  undoBars,
  OPEN_TRANSACTIONS,
  aroundSnapshot,
  isoTime,
  atMidnight,
  classify,
  NEEDS,
  wantedFor,
  convert,
  termNamed,
  clockTerm,
  filterTerm,
  keyTerms,
  rowTerms,
  ofFeed,
  guarded,
  selectFrom,
  blank,
  describeTerms,
  typeTerms,
  keyOf,
  watermarkOf,
  isTime,
  lookbackProblem,
  landingTable,
  land,
  dropLanded,
  INSUFFICIENT_PRIVILEGE,
  privilegeProblem,
  onProfile,
  typeAdvice
};
