import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  areFewChanges,
  carriedTerms,
  looksForSweep,
  sharedInstant,
  took
} from "./chunk-WVRZCPMY.js";
import {
  INSUFFICIENT_PRIVILEGE,
  isTime,
  land,
  onProfile,
  privilegeProblem,
  typeAdvice,
  watermarkOf
} from "./chunk-NT7WH2LS.js";
import {
  NEEDS,
  clockTerm,
  convert,
  guarded,
  selectFrom,
  termNamed
} from "./chunk-5SVBYQI6.js";
import {
  tableStateOf
} from "./chunk-RZBQUTXC.js";
import {
  secondsIn
} from "./chunk-Q6CPM4AS.js";
import {
  SourceBusy,
  backToStart
} from "./chunk-IDCNMDG2.js";
import {
  isNothing,
  placeOf,
  whereAll
} from "./chunk-BBKU5BBJ.js";
import {
  SAMPLE_SIZE,
  refusalFor
} from "./chunk-AYAQXF2Y.js";
import {
  ORIGIN
} from "./chunk-SCCWS6O2.js";
import {
  StatementFailure,
  attempt,
  queryRow
} from "./chunk-A6PLO5DZ.js";
import {
  counted
} from "./chunk-NQY3DM7B.js";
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

// src/load/tests/freshness.ts
init_define_navigator();

// src/load/read/open.ts
init_define_navigator();

// src/load/read/changed-rows.ts
init_define_navigator();
var MAX_TRANSACTIONS = 2000000000n;
function* findChanges({ run, stored }, source) {
  const { table, version } = source;
  const bookmark = run.bookmarks[table.dataKey];
  if (!version || bookmark?.version !== version.digest || run.options.full || !stored.hasRows) return void 0;
  const since = BigInt(bookmark.since);
  if (since > BigInt(version.xmin) || BigInt(version.xmax) - since > MAX_TRANSACTIONS) return void 0;
  const ageOf2 = (transaction) => sql`(SELECT age(${literal(transaction)}::xid8::xid))`;
  const isWritten = sql`age(xmin) <= ${ageOf2(bookmark.since)} AND age(xmin) > ${ageOf2(version.xmax)}`;
  const counts = yield* queryRow(
    selectFrom(table, [sql`count(*) AS total`, sql`count(*) FILTER (WHERE ${isWritten}) AS written`]),
    table.profile
  );
  const [rowsRead, rows] = [Number(counts.total), Number(counts.written)];
  const hasLostRows = rowsRead - rows !== bookmark.rows;
  const isExact = !hasLostRows || source.isKeyUnique || isLog(table) && table.feeds[0].setSlots.length === 0;
  const isWorthIt = areFewChanges(run, rows, rowsRead, source.isKeyUnique);
  return { rowsRead, changes: isExact && isWorthIt ? { rows, isWritten, hasLostRows } : void 0 };
}
function isLog({ feeds }) {
  return feeds.length === 1 && feeds[0].policy.repeatsOldRows;
}
function changedRows(source, changes, rowsWhere) {
  if (changes.rows === 0) return rowsWhere(sql`false`);
  const written = rowsWhere(changes.isWritten);
  if (source.isKeyUnique) return written;
  const eff = identifier(clockTerm(source.table.feeds[0]));
  const keys = sql`(SELECT jsonb_object_agg(key, true) FILTER (WHERE key IS NOT NULL) FROM dmdl_written)`;
  const isLate = when(isLog(source.table), sql`(${eff} >= (SELECT min(${eff}) FROM dmdl_written)) IS NOT FALSE AND`);
  return sql`
    WITH dmdl_written AS MATERIALIZED (
      ${written}
    )
    SELECT * FROM (
      ${rowsWhere()}
    ) r WHERE ${isLate} (${keys} ? key) IS NOT FALSE`;
}
function bookmarkAfter({ version, rowsRead }, skipped = 0) {
  return version && skipped === 0 ? { version: version.digest, since: version.xmin, rows: rowsRead } : void 0;
}

// src/load/read/diagnose.ts
init_define_navigator();
function refusalForProblems(options, problems) {
  const [first, ...others] = problems;
  if (!first) return void 0;
  return refusalFor(options, { ...first, message: [first, ...others].map(({ message }) => message).join("\n") });
}
function* naming(options, table, work) {
  try {
    return yield* work;
  } catch (error) {
    if (!(error instanceof StatementFailure)) throw error;
    const place = placeOf(table);
    if (error.cause.wasBlocked) throw new SourceBusy(table.label, table.entity);
    if (error.code === INSUFFICIENT_PRIVILEGE && (error.cause.isRowSecurity || table.profile !== void 0)) {
      throw refusalFor(options, privilegeProblem(table, place, error));
    }
    if (table.profile === void 0) throw error;
    throw refusalFor(options, {
      place,
      message: `Table '${table.label}' cannot be read${onProfile(table)}: ${error.cause.publicMessage}`,
      help: "Check the table and its database, and load again.",
      said: error.cause.privateText
    });
  }
}
function blaming(options, source, work) {
  function* diagnosed() {
    try {
      return yield* work;
    } catch (error) {
      if (!(error instanceof StatementFailure && error.isRepeatable) || error.cause.isRowSecurity) throw error;
      yield* backToStart(source.table.profile);
      throw (yield* findFailingTerm(options, source)) ?? error;
    }
  }
  return naming(options, source.table, diagnosed());
}
function* findFailingTerm(options, source) {
  const { table } = source;
  const evaluate = (value) => sql`SELECT count(value) FROM (${keyedValues(source, value)}) r`;
  const failed = (label, failure) => ({
    message: `In ${table.label}, ${label} fails on some row (SQLSTATE ${failure.code})`,
    help: "Correct the source rows, or make the expression handle them.",
    said: failure.message
  });
  const filtering = yield* attempt(sql`SELECT count(*) FROM (${selectFrom(table, [])}) r`, table.profile);
  if (filtering instanceof StatementFailure) {
    const place = placeOf(table, table.defined.where && "where");
    return refusalFor(options, {
      ...failed("reading the table", filtering),
      place,
      query: selectFrom(table, [sql`*`])
    });
  }
  const order = ({ name, wanted, guard }) => name === "mark" || name === "in_batch" ? 0 : guard ? wanted === "condition" ? 2 : 3 : 1;
  const terms = [...source.keyParts, ...source.terms].filter(({ isDerived }) => !isDerived).sort((one, other) => order(one) - order(other));
  for (const term of terms) {
    const outcome = yield* attempt(evaluate(term.converted), table.profile);
    if (!(outcome instanceof StatementFailure)) continue;
    const given = guarded(term, term.value);
    const unconverted = term.name === "mark" ? withoutWindow(source) : source;
    const rows = keyedValues(unconverted, given);
    const raw = yield* attempt(sql`SELECT count(value) FROM (${rows}) r`, table.profile);
    if (raw instanceof StatementFailure) {
      return refusalFor(options, { ...failed(term.label, raw), place: term.place, query: rows });
    }
    return yield* conversionFailure(options, table, term, rows, outcome);
  }
  return void 0;
}
function withoutWindow(source) {
  return { ...source, filter: sql``, terms: [] };
}
function keyedValues({ table, key, terms, filter }, value) {
  const window = terms.filter(({ name }) => String(filter) !== "" && (name === "mark" || name === "in_batch")).map(({ name, converted }) => sql`${converted} AS ${name === "mark" ? sql`mark` : sql`in_batch`}`);
  const origin = when(table.staged, ORIGIN);
  return sql`
    SELECT ${join([sql`key, value`, origin])} FROM (
      ${selectFrom(table, [sql`${key} AS key`, sql`${value} AS value`, ...window, origin])}
    ) r
    ${whereAll(filter)}`;
}
function* conversionFailure(options, table, term, rows, failure) {
  const block = sql`
    DECLARE dmdl_row record; dmdl_failures integer := 0; dmdl_keys text[] := '{}'; dmdl_first text;
    BEGIN
      FOR dmdl_row IN EXECUTE ${literal(String(rows))} LOOP
        BEGIN
          PERFORM ${convert(sql`dmdl_row.value`, term.type, term.wanted)};
        EXCEPTION WHEN data_exception THEN
          dmdl_failures := dmdl_failures + 1;
          ${when(table.staged, sql`dmdl_first := coalesce(dmdl_first, dmdl_row.${ORIGIN});`)}
          IF dmdl_failures <= ${SAMPLE_SIZE} THEN dmdl_keys := dmdl_keys || left(dmdl_row.key, 100); END IF;
        END;
      END LOOP;
      PERFORM set_config('dmdl.failures', json_build_array(dmdl_failures, dmdl_keys, dmdl_first)::text, true);
    END`;
  const find = join(
    [sql`DO ${literal(String(block))};`, sql`SELECT current_setting('dmdl.failures')::json AS found`],
    "\n"
  );
  const { found } = yield* queryRow(find, table.profile);
  const { help, looksRight } = adviceFor(term.wanted);
  return refusalFor(options, {
    place: term.place,
    message: `In ${counted(found[0], "row")} of ${table.label}, ${term.label} is not ${NEEDS[term.wanted]}${found[2] ? `, first at ${found[2]}` : ""}`,
    help: typeAdvice(table, help),
    keys: found[1],
    said: failure.message,
    query: sql`
      SELECT * FROM (
        ${rows}
      ) r WHERE value::text !~ ${looksRight}`
  });
}
function adviceFor(wanted) {
  switch (wanted) {
    case "number":
      return {
        help: "Correct the rows, or convert them in the expression, such as with nullif(value, '').",
        looksRight: sql`'^\s*[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?\s*$'`
      };
    case "boolean":
      return {
        help: "It takes true, yes, on and 1, or false, no, off and 0. Correct the rows, or write a condition, such as value = 'J'.",
        looksRight: sql`'(?i)^\s*(t|true|y|yes|on|1|f|false|n|no|off|0)\s*$'`
      };
    case "date":
      return {
        help: "Text must be an ISO 8601 date, and a time must be midnight in UTC. To drop the time, write value::date. To keep it, make the attribute a START_TIMESTAMP.",
        looksRight: sql`'^\s*\d{4}-(0[1-9]|1[0-2])-(0[1-9]|1\d|2[0-8])([ T]00:00(:00)?(Z|\+00)?)?\s*$'`
      };
    default:
      return {
        help: "Text must be an ISO 8601 date. Correct the rows, or read them with to_timestamp(value, 'DD/MM/YYYY').",
        looksRight: sql`'^\s*\d{4}-(0[1-9]|1[0-2])-(0[1-9]|1\d|2[0-8])([ T]([01]\d|2[0-3])(:[0-5]\d){1,2}(\.\d+)?(Z|[-+][\d:]+)?)?\s*$'`
      };
  }
}

// src/load/read/open.ts
function* openSource(plan, described, open) {
  const { feeds } = described.table;
  const watermark = watermarkOf(plan, described);
  const sweeps = feeds.map(
    (feed) => looksForSweep(plan, feed) ? sharedInstant(plan, feed, identifier(clockTerm(feed))) : sql`NULL::json`
  );
  const whole = { ...described, window: nothing, filter: nothing };
  const counted2 = yield* blaming(plan.run.options, whole, findChanges(plan, described));
  function* count(windowed) {
    const relation = yield* relationOf(plan.run, windowed);
    if (counted2 && (counted2.changes?.rows === 0 || !feeds.some((feed) => looksForSweep(plan, feed)))) {
      return { source: { ...windowed, ...relation, ...counted2, sweeps: [] }, found: { mark: null, isReached: true } };
    }
    const found2 = yield* queryRow(sql`
      SELECT count(*), ${watermark.found}, to_json(ARRAY[${join(sweeps)}]) AS sweeps FROM (
        ${relation.rows}
      ) r`);
    const rowsRead = counted2?.rowsRead ?? Number(found2.count);
    return { source: { ...windowed, ...relation, rowsRead, sweeps: found2.sweeps }, found: found2 };
  }
  function read(window) {
    const windowed = {
      ...described,
      window,
      changes: counted2?.changes,
      filter: feeds.every(({ policy }) => policy.isWatermarked) ? window : nothing
    };
    return blaming(plan.run.options, windowed, count(windowed));
  }
  const first = yield* read(watermark.window);
  const { source, found } = first.found.isReached || isNothing(watermark.window) ? first : yield* read(nothing);
  return {
    ...source,
    resolves: "as written",
    learned: watermark.next(found, open),
    outcome: { rowsRead: source.rowsRead, ...took("changed-rows", source.changes !== void 0) }
  };
}
function* relationOf(run, source) {
  const terms = carriedTerms(source);
  const rowsWhere = (column, condition) => sql`
    SELECT * FROM (
      ${selectTerms(source, terms, column, condition)}
    ) r
    ${whereAll(source.filter)}`;
  const { changes } = source;
  const rowsWith = (column) => changes ? changedRows(source, changes, (condition) => rowsWhere(column, condition)) : rowsWhere(column);
  if (source.table.staged) return { rows: rowsWith(nothing) };
  if (source.table.profile === void 0) return { rows: rowsWith(nothing), direct: { rowsWith } };
  const landed = yield* land(run, source.table, "rows", { rows: rowsWith(nothing), terms });
  const landedWith = (column) => sql`SELECT ${join([sql`*`, column])} FROM ${landed}`;
  return { rows: landedWith(nothing), direct: { landed, rowsWith: landedWith } };
}
function selectTerms({ table, key }, terms, extra = nothing, condition) {
  const columns = terms.map(({ name, converted }) => sql`${converted} AS ${identifier(name)}`);
  return selectFrom(table, [sql`${key} AS key`, ...columns, extra], condition);
}
function* withUnchangedRows(run, source) {
  if (!source.changes) return source;
  const whole = { ...source, changes: void 0 };
  return { ...whole, ...yield* relationOf(run, whole) };
}
function* identifiersOfAllRows(run, source) {
  const { table, keyParts, filter } = source;
  if (isNothing(filter)) return source.rows;
  const terms = [...keyParts, ...source.terms.filter(({ name }) => name === clockTerm(table.feeds[0]))];
  const rows = selectTerms(source, terms);
  return table.profile === void 0 ? rows : sql`TABLE ${yield* land(run, table, "identifiers", { rows, terms })}`;
}

// src/load/tests/freshness.ts
function* readNewest({ run, state }, source) {
  const { table, terms, changes } = source;
  const mark = termNamed(terms, "mark");
  const byMark = mark !== void 0 && isTime(mark);
  const columns = byMark ? ["mark"] : table.feeds.filter(({ policy }) => policy.clock).map(clockTerm);
  if (columns.length === 0) return void 0;
  const stored = tableStateOf(state, table.dataKey).newest;
  const found = yield* newestIn(run, source, columns);
  if (stored === void 0 || found !== void 0 && found >= stored) return found;
  if (changes?.hasLostRows) return (yield* newestIn(run, yield* withUnchangedRows(run, source), columns)) ?? stored;
  const isPartial = changes || run.options.batch || !byMark && table.feeds.every(({ policy }) => policy.isWatermarked);
  return isPartial ? stored : found ?? stored;
}
function* newestIn(run, { rows }, columns) {
  const highest = columns.map((name) => identifier(name)).map((column) => sql`max(${column}) FILTER (WHERE ${column} BETWEEN '0001-01-01' AND ${run.horizon})`);
  const { newest } = yield* queryRow(sql`
    SELECT to_char(greatest(${join(highest)}), 'YYYY-MM-DD HH24:MI:SS') AS newest FROM (
      ${rows}
    ) r`);
  return newest ?? void 0;
}
function ageOf({ warnAfter, errorAfter }, newest, now) {
  const instant = (time) => Date.parse(`${time.slice(0, 19).replace(" ", "T")}Z`) / 1e3;
  const isPast = (limit) => limit !== void 0 && (newest === void 0 || instant(now) - instant(newest) > Number(secondsIn(limit)));
  if (isPast(errorAfter)) return { newest, past: "error_after", limit: errorAfter };
  return isPast(warnAfter) ? { newest, past: "warn_after", limit: warnAfter } : { newest };
}
function describeAge(table, { newest, past, limit }) {
  const seen = newest === void 0 ? "has shown no row with a time" : `has no row newer than ${newest} UTC`;
  return past ? `${table} is stale: it ${seen}, and its ${past} is ${limit}` : `${table} ${seen}`;
}
function staleSources({ entities }, definition, options) {
  return entities.flatMap(
    ({ entity, tables }) => tables.flatMap(({ table, age }) => {
      if (age?.past !== "error_after") return [];
      const mapped = definition.entities.find(({ id }) => id === entity)?.tables ?? [];
      const index = mapped.findIndex(({ name, freshness }) => freshness && name.join(".") === table);
      return refusalFor(options, {
        place: { kind: "table", entity, table: index, field: "freshness" },
        message: describeAge(table, age),
        help: "It was loaded all the same. Look at the job that fills it."
      });
    })
  );
}

export {
  bookmarkAfter,
  refusalForProblems,
  naming,
  blaming,
  openSource,
  withUnchangedRows,
  identifiersOfAllRows,
  readNewest,
  ageOf,
  describeAge,
  staleSources
};
