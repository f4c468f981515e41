import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  withTableState
} from "./chunk-RZBQUTXC.js";
import {
  bindParameters
} from "./chunk-DILIBQW5.js";
import {
  placeOf,
  whereAll
} from "./chunk-BBKU5BBJ.js";
import {
  query
} from "./chunk-A6PLO5DZ.js";
import {
  isNarrowed,
  storageOf
} from "./chunk-VHDHCZLO.js";
import {
  metadataObject
} from "./chunk-KLNVWTTK.js";
import {
  expression,
  identifier,
  literal
} from "./chunk-DQ4VYB2V.js";
import {
  join,
  nothing,
  sql,
  when
} from "./chunk-XMZGDESR.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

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
  keyOf
};
