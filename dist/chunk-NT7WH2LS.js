import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  isBarred,
  termNamed
} from "./chunk-5SVBYQI6.js";
import {
  tableStateOf
} from "./chunk-RZBQUTXC.js";
import {
  placeOf
} from "./chunk-BBKU5BBJ.js";
import {
  StatementFailure,
  attempt,
  query
} from "./chunk-A6PLO5DZ.js";
import {
  digest
} from "./chunk-NOATPKVF.js";
import {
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

// src/load/read/watermark.ts
init_define_navigator();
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
      const to = mark ?? stored;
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
var CARGOES = ["rows", "identifiers"];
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
  OPEN_TRANSACTIONS,
  aroundSnapshot,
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
