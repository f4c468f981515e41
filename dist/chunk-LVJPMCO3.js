import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  createdInParallel
} from "./chunk-BNBV26OE.js";
import {
  backToStart
} from "./chunk-YQVFHA4U.js";
import {
  hasAliases,
  placeOf
} from "./chunk-QQPB74RY.js";
import {
  refusalFor
} from "./chunk-FWL4I4U4.js";
import {
  didYouMean
} from "./chunk-QH35ISIB.js";
import {
  StatementFailure,
  query,
  queryRow
} from "./chunk-3GMG6K7O.js";
import {
  martObjects
} from "./chunk-6ZSTRVKF.js";
import {
  entitiesBehind,
  withReaders
} from "./chunk-2B5HJM6P.js";
import {
  qualifiedName
} from "./chunk-AOZ2OTTH.js";
import {
  metadataObject
} from "./chunk-ITBSXMLE.js";
import {
  testedColumn
} from "./chunk-ZPWLHA7U.js";
import {
  dollarQuoted
} from "./chunk-K4MNPNS7.js";
import {
  Refusal
} from "./chunk-EWS5QWWU.js";
import {
  counted
} from "./chunk-NQY3DM7B.js";
import {
  expression,
  identifier,
  literal
} from "./chunk-QDFMJF5P.js";
import {
  flag,
  join,
  sql,
  when
} from "./chunk-HHELJW5K.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/load/marts/refresh.ts
init_define_navigator();

// src/load/failures.ts
init_define_navigator();
var LoadFailure = class extends Refusal {
  constructor(failures) {
    const { message, details } = Refusal.ofAll(failures.map(({ error }) => error));
    super(message, details);
    this.failures = failures;
  }
  failures;
};
var ELSEWHERE = /^(08|58)/;
var Failures = class {
  constructor(keepsGoing = false) {
    this.keepsGoing = keepsGoing;
  }
  keepsGoing;
  #found = [];
  add(failure) {
    this.#found.push(failure);
  }
  /** A failure takes the load back to its start in each database that `tables` are in, and gives nothing. */
  *of(entity, tables, work) {
    try {
      return yield* work;
    } catch (thrown) {
      const error = thrown instanceof StatementFailure ? this.#blame(thrown, entity, tables) : thrown;
      if (!(error instanceof Refusal && (yield* goesBack()))) throw thrown;
      this.add({ kind: "entity", id: entity, error });
      for (const profile of new Set(tables.flatMap((table) => table.profile ?? []))) yield* goesBack(profile);
      return void 0;
    }
  }
  /** A statement that passes the role's time limit is cancelled, and a load that keeps going lets the other entities have their turn. */
  #blame({ cause, code, isRepeatable }, entity, tables) {
    if (!(isRepeatable || ELSEWHERE.test(code) || cause.wasCancelledByServer && this.keepsGoing)) return void 0;
    const only = tables.length === 1 ? tables[0] : void 0;
    return refusalFor({
      place: only ? placeOf(only) : { kind: "entity", entity },
      message: `${entity} cannot be loaded${only ? ` from ${only.label}` : ""}: ${cause.publicMessage}`,
      help: "Check its tables, and load again.",
      said: cause.privateText
    });
  }
  /** Throws if there are any. */
  report() {
    if (this.#found.length > 0) throw new LoadFailure(this.#found);
  }
};
function* goesBack(profile) {
  try {
    yield* backToStart(profile);
    return true;
  } catch (error) {
    if (error instanceof StatementFailure || error instanceof Refusal) return false;
    throw error;
  }
}
function leftAsTheyWere(definition, chosen, failures) {
  const left = /* @__PURE__ */ new Map();
  const find = (kind, id) => left.get(`${kind} ${id}`);
  const leave = (kind, id, because) => find(kind, id) ?? left.set(`${kind} ${id}`, { kind, id, because });
  for (const { kind, id } of failures) leave(kind, id);
  for (const { id, fedBy = [] } of failures) for (const entity of fedBy) leave("entity", entity, id);
  for (const { kind, id, because } of left.values()) {
    if (kind !== "entity" || !hasAliases(definition.entities.find((entity) => entity.id === id))) continue;
    const pointing = definition.relationships.filter(({ target }) => target === id).map((link) => link.id);
    for (const entity of definition.entities.filter((one) => chosen.includes(one.id))) {
      const links = entity.tables.flatMap((table) => table.links);
      if (links.some(({ relationship }) => pointing.includes(relationship))) leave("entity", entity.id, because ?? id);
    }
  }
  const isReached = withReaders(
    definition,
    ({ id, reads }) => Boolean(find("mart", id)) || reads.entities.some((one) => find("entity", one))
  );
  for (const { id, reads } of isReached) {
    const inputs = [
      ...reads.entities.map((one) => find("entity", one)),
      ...reads.marts.map((one) => find("mart", one))
    ];
    const input = inputs.find(Boolean);
    leave("mart", id, input?.because ?? input?.id);
  }
  return [...left.values()];
}
function allLeft(chosen, failures) {
  const failed = [...new Map(failures.map(({ kind, id }) => [`${kind} ${id}`, { kind, id }])).values()];
  const others = chosen.filter((id) => !failed.some((one) => one.kind === "entity" && one.id === id));
  return [...failed, ...others.map((id) => ({ kind: "entity", id, because: failed[0]?.id }))];
}

// src/load/marts/rewrite.ts
init_define_navigator();
var DIFFERING = sql`pg_temp.dmdl_mart_differences`;
var ANALYZE_SHARE = 0.1;
function* rewriteTable(table, view, names) {
  const columns = join(names.map((name) => identifier(name)));
  const { isEmpty, rows } = yield* queryRow(sql`
    SELECT NOT EXISTS (SELECT FROM ${table}) AS "isEmpty", reltuples::float8 AS rows
    FROM pg_catalog.pg_class WHERE oid = ${dollarQuoted(table)}::regclass`);
  const written = isEmpty ? (yield* query(sql`INSERT INTO ${table} (${columns}) TABLE ${view}`)).rowCount : yield* writeDifferences(table, view, columns);
  if (written > Math.max(0, rows) * ANALYZE_SHARE) yield* query(sql`ANALYZE (SKIP_LOCKED) ${table}`);
  return written;
}
function* writeDifferences(table, view, columns) {
  const differing = sql`
    SELECT content, array_agg(location) FILTER (WHERE location IS NOT NULL) AS locations,
      (count(*) - 2 * count(location))::integer AS lacking
    FROM (
      SELECT ROW(${columns})::text COLLATE "C" AS content, ctid AS location FROM ${table}
      UNION ALL
      SELECT ROW(${columns})::text COLLATE "C", NULL FROM ${view}
    ) both_sides
    GROUP BY content HAVING count(*) <> 2 * count(location)`;
  if ((yield* query(createdInParallel(DIFFERING, differing))).rowCount === 0) return 0;
  const deleted = yield* query(sql`
    DELETE FROM ${table} WHERE ctid IN (SELECT unnest(locations[1:-lacking]) FROM ${DIFFERING} WHERE lacking < 0)`);
  const inserted = yield* query(sql`
    INSERT INTO ${table} (${columns})
    SELECT added.* FROM ${DIFFERING}, unnest(array_fill(content::${view}, ARRAY[abs(lacking)])) added WHERE lacking > 0`);
  return deleted.rowCount + inserted.rowCount;
}

// src/load/marts/tests.ts
init_define_navigator();

// src/load/tests/conditions.ts
init_define_navigator();
function describeTest(test) {
  return test.kind === "expression" ? `test ${test.condition}` : `${test.kind} test`;
}
function inBothCases(columns) {
  const lowered = new Map(columns.map((name) => [name.toLowerCase(), name]));
  const added = [...lowered].filter(([lower]) => !columns.includes(lower));
  return join([sql`*`, ...added.map(([lower, name]) => sql`${identifier(name)} AS ${identifier(lower)}`)]);
}

// src/load/marts/tests.ts
var SAMPLE_ROWS = 3;
function* testMart({ mart, relation, columns }, { wanted, refuses }) {
  const checks = mart.tests.flatMap(({ column, tests }) => tests.filter(wanted).map((test) => ({ column, test })));
  if (checks.length === 0) return [];
  const placeOf2 = (column) => ({ kind: "mart", id: mart.id, column });
  const rows = identifier(mart.id.toLowerCase());
  const withRows = sql`WITH ${rows} AS MATERIALIZED (SELECT ${inBothCases(columns)} FROM ${relation})`;
  const from = mart.materialized ? sql`(SELECT ${inBothCases(columns)} FROM ${relation}) ${rows}` : rows;
  const lead = mart.materialized ? sql`` : withRows;
  function offenders({ column, test }) {
    const name = testedColumn(column, columns);
    if (name !== void 0) return sql`FROM ${from} WHERE ${breaks(test, identifier(name), from)}`;
    throw refusalFor({
      place: placeOf2(column),
      message: `Mart '${mart.id}' has no column '${column}' to test${didYouMean(column, columns)}`,
      help: "Correct the name in the workflow."
    });
  }
  const { counts } = yield* queryRow(sql`
    ${lead}
    SELECT ARRAY[
      ${join(
    checks.map((check) => sql`(SELECT count(*)::integer ${offenders(check)})`),
    ",\n"
  )}
    ] AS counts`);
  const found = checks.flatMap((check, index) => counts[index] ? { ...check, rows: counts[index] } : []);
  const failed = found.filter(({ test }) => refuses && !test.severity);
  const [first] = failed;
  if (!first)
    return found.map(({ column, test, rows: rows2 }) => ({ subject: `${mart.id}.${column}`, test: describeTest(test), rows: rows2 }));
  const sample = yield* query(sql`
    ${lead}
    SELECT left(to_json(r.*)::text, 300) AS row
    FROM (SELECT ${join(columns.map((name) => identifier(name)))} ${offenders(first)} LIMIT ${SAMPLE_ROWS}) r`);
  const lines = failed.map(
    ({ column, test, rows: rows2 }) => `${mart.id}.${column} would fail its ${describeTest(test)} for ${counted(rows2, "row")}`
  );
  throw refusalFor({
    place: placeOf2(first.column),
    message: lines.join("\n"),
    help: "Correct the source rows or the mart's SQL. To load them all the same, give the test severity: warn.",
    said: sample.rows.map(({ row }) => `For example, ${row}`).join("\n")
  });
}
function breaks(test, value, rows) {
  if (test.kind === "expression") return sql`NOT ${expression(test.condition)}`;
  if (test.kind === "accepted_values") return sql`${value} NOT IN (${join(test.values.map(literal))})`;
  if (test.kind === "not_null") return sql`${value} IS NULL`;
  return sql`${value} IN (SELECT ${value} FROM ${rows} GROUP BY 1 HAVING count(*) > 1)`;
}

// src/load/marts/refresh.ts
function* refreshMarts(request) {
  const { definition, schemas, changed, load } = request;
  const all = martObjects(definition, schemas);
  if (all.length === 0) return [];
  const behind = load ? yield* readBehind(schemas, all) : [];
  const summaries = [];
  const moved = [];
  for (const objects of all.filter(({ mart }) => !load?.held.includes(mart.id))) {
    const { mart } = objects;
    const hasNews = mart.reads.entities.some((id) => changed.includes(id)) || mart.reads.marts.some((id) => moved.includes(id));
    const isDue = hasNews || behind.includes(mart.id) || Boolean(load?.options.full);
    if (!isDue && !load) continue;
    const summary = yield* blaming(request, mart, refreshMart(objects, isDue, load));
    if (mart.materialized ? summary.rowsWritten : isDue) moved.push(mart.id);
    summaries.push(summary);
  }
  const refreshed = summaries.filter(({ isRefreshed }) => isRefreshed).map(({ mart }) => mart);
  const noted = load ? [...refreshed, ...load.held] : moved;
  if (noted.length === 0) return summaries;
  const isAmong = (ids) => sql`mart = ANY (ARRAY[${join(ids.map(literal))}]::text[])`;
  yield* query(sql`
    UPDATE ${metadataObject(schemas, "marts")}
    SET changed_at = CASE WHEN ${isAmong(moved)} THEN clock_timestamp() AT TIME ZONE 'UTC' ELSE changed_at END
      ${when(load, sql`, fresh_under = CASE WHEN ${isAmong(refreshed)} THEN ${lastMigration(schemas)} END`)}
    WHERE ${isAmong(noted)}`);
  return summaries;
}
function lastMigration(schemas) {
  return sql`(SELECT hash FROM ${metadataObject(schemas, "migrations")} ORDER BY number DESC LIMIT 1)`;
}
function* readBehind(schemas, marts) {
  const listed = marts.map(({ mart, view }) => {
    const { others, objects } = mart.reads;
    const ours = sql`ARRAY[${join(objects.map(literal))}]::name[]`;
    return sql`(${literal(mart.id)}, ${literal(String(qualifiedName(view)))}, ${flag(mart.isVolatile || others.length > 0)}, ${ours})`;
  });
  const { rows } = yield* query(sql`
    SELECT mart FROM (VALUES
      ${join(listed, ",\n")}
    ) listed (mart, definition, is_volatile, ours) LEFT JOIN ${metadataObject(schemas, "marts")} USING (mart)
    WHERE is_volatile OR fresh_under IS DISTINCT FROM ${lastMigration(schemas)} OR EXISTS (
      SELECT FROM pg_catalog.pg_rewrite r
      JOIN pg_catalog.pg_depend d ON d.classid = r.tableoid AND d.objid = r.oid
      JOIN pg_catalog.pg_proc p ON d.refclassid = p.tableoid AND d.refobjid = p.oid
      WHERE r.ev_class = to_regclass(definition) AND provolatile <> 'i' AND proname <> ALL (ours))`);
  return rows.map(({ mart }) => mart);
}
function* refreshMart({ mart, view, table, relation }, isDue, load) {
  const summary = { mart: mart.id, isRefreshed: isDue, rowsWritten: table && 0, broken: [] };
  if (!isDue && mart.tests.every(({ tests }) => tests.every(({ severity }) => !severity))) return summary;
  const { fields } = yield* query(sql`TABLE ${qualifiedName(view)} LIMIT 0`);
  const columns = fields.map(({ name }) => name);
  const rowsWritten = table && (isDue ? yield* rewriteTable(qualifiedName(table), qualifiedName(view), columns) : 0);
  const broken = yield* testMart(
    { mart, relation: qualifiedName(relation), columns },
    {
      wanted: ({ severity }) => isDue || severity === "warn",
      refuses: load !== void 0
    }
  );
  return { ...summary, rowsWritten, broken };
}
function* blaming({ definition, changed }, mart, work) {
  try {
    return yield* work;
  } catch (thrown) {
    if (!(thrown instanceof Refusal || thrown instanceof StatementFailure && thrown.isRepeatable)) throw thrown;
    const error = thrown instanceof Refusal ? thrown : refusalFor({
      place: { kind: "mart", id: mart.id },
      message: `Mart '${mart.id}' cannot be refreshed and tested: ${thrown.cause.publicMessage}`,
      help: "Make its SQL and its tests handle these rows. `dmdl status` shows whether it was changed by hand.",
      said: thrown.cause.privateText
    });
    const fedBy = entitiesBehind(definition, mart).filter((id) => changed.includes(id));
    throw new LoadFailure([{ kind: "mart", id: mart.id, error, fedBy }]);
  }
}

export {
  LoadFailure,
  Failures,
  leftAsTheyWere,
  allLeft,
  describeTest,
  inBothCases,
  refreshMarts
};
