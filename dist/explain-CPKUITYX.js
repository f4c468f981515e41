import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  onTarget
} from "./chunk-PPCHU4LP.js";
import {
  tablesOf
} from "./chunk-ZSLPUUXW.js";
import {
  modelOf
} from "./chunk-TEPGVHW2.js";
import {
  report
} from "./chunk-3PRXK4AK.js";
import {
  stringWidth
} from "./chunk-PFTJMTEW.js";
import "./chunk-23AZP4U3.js";
import {
  END_SLOT,
  TUNING,
  acrossKeys,
  bare,
  byIndex,
  everyInstant,
  hasAliases,
  live,
  observedSlotsOf,
  outgoingOf,
  perform,
  query,
  queryRow,
  readStored,
  requireDeployed,
  shownValue,
  statedEnd,
  suppliersOf,
  tableName,
  transaction
} from "./chunk-VFSKRRV7.js";
import "./chunk-TJZMHQJK.js";
import {
  didYouMean
} from "./chunk-CG5OHJHY.js";
import "./chunk-J7MBPBO7.js";
import {
  counted,
  entityTables,
  groupBy,
  indexBy,
  metadataObject
} from "./chunk-6I7CVRPZ.js";
import {
  Refusal,
  applyChanges,
  blueprintOf
} from "./chunk-M4AH3HLL.js";
import {
  join,
  literal,
  sql
} from "./chunk-VFHDIKCF.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// lazy:src/cli/run/explain.ts
init_define_navigator();

// src/cli/run/explain.ts
init_define_navigator();

// src/commands/data/explain.ts
init_define_navigator();

// src/load/explain/explain.ts
init_define_navigator();

// src/load/explain/attribute.ts
init_define_navigator();

// src/load/explain/lineage.ts
init_define_navigator();

// src/load/explain/provenance.ts
init_define_navigator();
function* readRuns(schemas, times) {
  const { rows } = yield* query(sql`
    SELECT run::text, loaded_at::text AS time, migration, summary ->> 'kind' AS kind, summary ? 'takenBack' AS "takesBack",
      jsonb_path_query_array(summary, '$.entities[*] ? (exists(@.restated))') AS restated,
      (SELECT migration_hash FROM ${metadataObject(schemas, "approvals")}
       WHERE operation = 'deploy' AND subject = migration AND recorded_at <= finished_at
       ORDER BY approval DESC LIMIT 1) AS hash
    FROM ${metadataObject(schemas, "runs")} r
    WHERE status = 'succeeded' AND loaded_at = ANY (ARRAY[${join(times.map(literal))}]::timestamp[])`);
  return indexBy(rows, ({ time }) => time);
}
function* readStages(schemas, entityKey) {
  const definitions = metadataObject(schemas, "definitions");
  const id = sql`rtrim(split_part(part, '/', 3), '+')`;
  const { rows: changes } = yield* query(sql`
    SELECT migration, part, body::text FROM ${definitions}
    WHERE part NOT LIKE '%/%' OR split_part(part, '/', 2) = 'entities' AND ${id} IN (
      SELECT ${id} FROM ${definitions}
      WHERE part LIKE 'layout/entities/%' AND part NOT LIKE '%/%/%/%' AND body -> 'key' = to_jsonb(${entityKey}))`);
  const { rows } = yield* query(sql`
    SELECT DISTINCT ON (number) number, name, hash, pull_request AS "pullRequest", approver
    FROM ${metadataObject(schemas, "migrations")}
    LEFT JOIN ${metadataObject(schemas, "approvals")} ON operation = 'deploy' AND migration_hash = hash
    ORDER BY number, pull_request IS NULL, approval DESC`);
  const byMigration = groupBy(changes, ({ migration }) => migration);
  let parts = /* @__PURE__ */ new Map();
  let blueprint;
  return rows.map((stage) => {
    const own = byMigration.get(stage.number);
    if (own) {
      parts = applyChanges([parts, new Map(own.map(({ part, body }) => [part, body]))]);
      blueprint = blueprintOf(parts);
    }
    return { ...stage, blueprint };
  });
}
function stageOf(stages, { migration, hash }) {
  return stages.findIndex((stage) => stage.name === migration && stage.hash === (hash ?? stage.hash));
}
function mappingAt(stages, index, dataKey, columnKey) {
  const termsAt = (position) => termsOf(stages[position]?.blueprint, dataKey, columnKey);
  const terms = termsAt(index);
  if (!terms) return void 0;
  let first = index;
  while (JSON.stringify(termsAt(first - 1)) === JSON.stringify(terms)) first--;
  const { name, pullRequest, approver } = stages[first];
  return { ...terms, migration: name, pullRequest: pullRequest ?? void 0, approver: approver ?? void 0 };
}
function tableIn(blueprint, dataKey) {
  const layout = live(blueprint?.layout.entities ?? []).find(({ dataKeys }) => dataKeys.includes(dataKey));
  const entity = blueprint?.definition.entities.find(({ id }) => id === layout?.id);
  const table = layout && entity?.tables[layout.dataKeys.indexOf(dataKey)];
  return table && { layout, table };
}
function termsOf(blueprint, dataKey, columnKey) {
  const found = tableIn(blueprint, dataKey);
  if (!found) return void 0;
  const { layout, table } = found;
  const id = layout.columns.find(({ key }) => key === columnKey)?.id;
  const mapped = table.attributes.find(({ values }) => values.some(({ column }) => column === id));
  const clock = mapped?.clock ?? table.clock;
  return {
    table: tableName(table),
    expression: mapped?.values.find(({ column }) => column === id)?.expression,
    clock: clock === "load" ? "the load time" : clock.expression
  };
}

// src/load/explain/lineage.ts
function isSameValue({ type }, one, other) {
  const plain = (value) => type === "NUMBER" && value?.includes(".") ? value.replace(/\.?0*$/, "") : value;
  return plain(one) === plain(other);
}
function lineageOf(column, words, { runs, stages, tableNames }) {
  const instantOf = ({ dataKey, eff }) => `${dataKey} ${eff}`;
  const byInstant = groupBy(words, instantOf);
  const beside = (word) => (byInstant.get(instantOf(word)) ?? []).filter((other) => other !== word);
  const agree = (one, other) => one.isClosing === other.isClosing && isSameValue(column, one.value, other.value);
  const mappings = /* @__PURE__ */ new Map();
  function mappingOf(dataKey, run) {
    const stage = run ? stageOf(stages, run) : -1;
    const id = `${dataKey} ${stage}`;
    const mapping = mappings.get(id) ?? mappingAt(stages, stage, dataKey, column.key);
    if (mapping) mappings.set(id, mapping);
    return mapping ?? { table: tableNames.get(dataKey) ?? "an unknown table" };
  }
  function copiedFrom(copy) {
    const earlier = beside(copy).filter(
      ({ ver, origin, isClosing, replaced }) => ver === copy.ver && origin === copy.origin && isClosing === copy.isClosing && replaced !== null && replaced <= copy.written
    );
    const last = earlier.map(({ replaced }) => replaced).sort().at(-1);
    const latest = earlier.filter(({ replaced }) => replaced === last);
    return latest.find(({ key }) => key === copy.key) ?? latest[0];
  }
  function mendsOf(word) {
    const [before, mend] = [copiedFrom(word), runs.get(word.written)];
    if (!before || !mend) return [];
    const actions = [
      before.replaced !== word.written && "brought back",
      before.key !== word.key && "merged"
    ];
    const mends = [...mendsOf(before), ...actions.flatMap((action) => action ? { run: mend.run, action } : [])];
    if (agree(before, word)) return mends;
    const unrepaired = mends.filter(({ action }) => action !== "repaired");
    return unrepaired.length < mends.length ? unrepaired : [...mends, { run: mend.run, action: "repaired" }];
  }
  function sourceOf(word) {
    const run = runs.get(word.ver);
    const loaded = { run: run?.run, loadTime: word.ver, loadedUnder: run?.migration };
    return { ...mappingOf(word.dataKey, run), ...loaded, mends: mendsOf(word) };
  }
  function wasRestated({ dataKey }, run) {
    const { blueprint } = stages[stageOf(stages, run)] ?? stages.at(-1) ?? {};
    const mapped = tableIn(blueprint, dataKey);
    const name = mapped ? tableName(mapped.table) : tableNames.get(dataKey);
    return run.restated.some(
      ({ entity, restated }) => restated.includes(name ?? "") && (!mapped || entity === mapped.layout.id)
    );
  }
  function lossOf(word) {
    const successors = beside(word).filter((other) => other.written === word.replaced || copiedFrom(other) === word);
    if (successors.some((successor) => agree(successor, word))) return void 0;
    const run = runs.get(word.replaced ?? "");
    return { reason: reasonOf(run, run && wasRestated(word, run), successors.length > 0), byRun: run?.run };
  }
  return { sourceOf, lossOf };
}
function reasonOf(run, isRestated, hasSuccessor) {
  if (run?.kind === "retract") return "retracted";
  if (run?.kind === "merge") return "merged";
  if (run?.kind) return run.takesBack ? "rolled back" : "repaired";
  if (isRestated) return "restated";
  return hasSuccessor ? "corrected" : "withdrawn";
}

// src/load/explain/attribute.ts
function explainAttribute(evidence, records) {
  const { column, suppliers, timeline, words } = evidence;
  const { sourceOf, lossOf } = lineageOf(column, words, records);
  const standing = words.filter(({ replaced }) => replaced === null);
  const bySupplier = suppliers.map(
    ({ dataKey, shapes }) => standing.filter((word) => word.isClosing ? word.dataKey === dataKey : shapes.includes(word.origin))
  );
  function behind({ at, value }) {
    const fitting = bySupplier.flatMap((own) => lastUpTo(own, at) ?? []).filter((word) => isSameValue(column, isGone(word, at) ? null : word.value, value));
    return fitting.find((word) => word.at === at || word.endsAt === at) ?? fitting[0];
  }
  const changes = timeline.filter((row, index) => {
    const before = timeline[index - 1] ?? { value: null, present: row.present };
    return before.present !== row.present || !isSameValue(column, before.value, row.value);
  });
  const versions = changes.map((row, index) => {
    const word = behind(row);
    const closes = !row.present || word && isGone(word, row.at) || void 0;
    return {
      from: row.eff,
      to: changes[index + 1]?.eff ?? null,
      value: row.value,
      closes,
      source: word && sourceOf(word)
    };
  });
  const isOutranked = (word) => !isGone(word, word.at) && !isSameValue(column, word.value, lastUpTo(timeline, word.at)?.value ?? null);
  const lost = [...groupBy(words, ({ dataKey }) => dataKey).values()].flatMap((ofTable) => {
    const losses = [];
    let previous;
    for (const word of ofTable) {
      const loss = word.replaced === null ? isOutranked(word) && { reason: "outranked" } : lossOf(word);
      if (!loss) {
        previous = void 0;
        continue;
      }
      const source = sourceOf(word);
      const closes = isGone(word, word.at) || void 0;
      const likeness = JSON.stringify([word.value, closes, loss, source.migration]);
      if (previous?.likeness === likeness) previous.repeats++;
      else {
        previous = {
          at: word.at,
          likeness,
          repeats: 0,
          lost: { from: word.eff, value: word.value, closes, source, ...loss, repeats: 0 }
        };
        losses.push(previous);
      }
    }
    return losses;
  });
  lost.sort((one, other) => one.at - other.at);
  return { attribute: column.id, versions, lost: lost.map(({ lost: lost2, repeats }) => ({ ...lost2, repeats })) };
}
function isGone({ isClosing, endsAt }, at) {
  return isClosing || endsAt !== null && endsAt <= at;
}
function lastUpTo(rows, at) {
  let [low, high] = [0, rows.length];
  while (low < high) {
    const middle = low + high >> 1;
    if (rows[middle].at <= at) low = middle + 1;
    else high = middle;
  }
  return rows[low - 1];
}

// src/load/explain/instance.ts
init_define_navigator();
var MOST_SCANNED_BYTES = 512 * 1024 * 1024;
function heldAliases({ idfr, identifierColumn, keyColumn }, condition) {
  return sql`
    SELECT ${identifierColumn} AS identifier, ${keyColumn} AS owner FROM ${idfr} WHERE ${condition}
    GROUP BY 1, 2 HAVING max(ver_tmstp) IS DISTINCT FROM max(ver_tmstp) FILTER (WHERE row_st = 'N') ORDER BY 1`;
}
function* ownerOf(tables, name) {
  const { rows } = yield* byIndex(
    heldAliases(tables, sql`${tables.identifierColumn} = ${literal(name)}`)
  );
  return rows[0]?.owner;
}
function* otherNamesOf(tables, key) {
  const { isSmall } = yield* queryRow(
    sql`SELECT pg_relation_size(${literal(String(tables.idfr))}) <= ${MOST_SCANNED_BYTES} AS "isSmall"`
  );
  if (!isSmall) return void 0;
  const { rows } = yield* query(
    heldAliases(tables, sql`${tables.keyColumn} = ${literal(key)}`)
  );
  return rows.map(({ identifier }) => identifier).filter((name) => name !== key);
}
function dated(columns) {
  const values = columns.map(({ type, slot }) => sql`${shownValue(type, bare(slot))}::text`);
  return sql`eff::text, extract(epoch FROM eff)::float8 AS at, to_json(ARRAY[${join(values)}]::text[]) AS values`;
}
function* readTimeline({ past, current }, columns, key) {
  const from = (table) => sql`SELECT ${dated(columns)}, present FROM ${table} WHERE key = ${literal(key)}`;
  return (yield* byIndex(sql`${from(past)} AND replaced IS NULL UNION ALL ${from(current)} ORDER BY at`)).rows;
}
function* readObservations(entity, columns, names) {
  const end = entity.observedSlots.includes(END_SLOT) ? statedEnd(sql`eff`, bare(END_SLOT)) : sql`NULL::timestamp`;
  const { rows } = yield* byIndex(sql`
    SELECT ${dated(columns)}, key, ver::text, written::text, replaced::text, is_closing AS "isClosing", origin,
      extract(epoch FROM ${end})::float8 AS "endsAt"
    FROM (${everyInstant(entity, sql`key IN (${join(names.map(literal))})`)}) o ORDER BY o.eff, o.written`);
  if (rows.length > 0) return rows;
  throw new Refusal(`The warehouse has no ${entity.id} under that key`, {
    help: "Give a key as the views spell it, or an alias. Nothing is left of an instance that was erased."
  });
}

// src/load/explain/explain.ts
function* explainInstance(schemas, blueprint, question) {
  const entity = entityNamed(blueprint, question.entity);
  const asked = columnsNamed(entity, question.attribute);
  const tables = entityTables(schemas, entity.id);
  yield* query(TUNING);
  const [{ state, shapes, sweeps }] = yield* readStored(schemas, [entity]);
  const mayHaveAliases = hasAliases(entity.defined);
  const key = (mayHaveAliases ? yield* ownerOf(tables, question.key) : void 0) ?? question.key;
  const aliases = mayHaveAliases ? yield* otherNamesOf(tables, key) : [];
  const stored = { run: { schemas }, id: entity.id, layout: entity, tables, sweeps };
  const observedSlots = observedSlotsOf(blueprint.layout, entity);
  const all = yield* readObservations({ ...stored, observedSlots }, asked, [key, ...aliases ?? []]);
  const observations = all.filter((one) => one.key === key || one.replaced !== null);
  const timeline = yield* readTimeline(tables, asked, key);
  const records = {
    runs: yield* readRuns(schemas, [
      ...new Set(observations.flatMap(({ ver, written, replaced }) => [ver, written, replaced ?? ver]))
    ]),
    stages: yield* readStages(schemas, entity.key),
    tableNames: new Map(tablesOf(entity).map((table) => [table.dataKey, tableName(table)]))
  };
  const supplied = { layout: entity, relationships: outgoingOf(blueprint.layout, entity), shapes, state };
  const attributes = asked.map((column, index) => {
    const covering = indexBy(
      shapes.filter(({ covers }) => covers.includes(column.key)),
      ({ shape }) => shape
    );
    const feeding = new Set([...covering.values()].map(({ dataKey }) => dataKey));
    const words = observations.flatMap((one) => {
      const dataKey = one.isClosing ? one.origin : covering.get(one.origin)?.dataKey;
      return dataKey !== void 0 && feeding.has(dataKey) ? { ...one, dataKey, value: one.values[index] ?? null } : [];
    });
    const shown = timeline.map((row) => ({ ...row, value: row.present ? row.values[index] ?? null : null }));
    return explainAttribute({ column, suppliers: suppliersOf(supplied, column.key), timeline: shown, words }, records);
  });
  return { entity: entity.id, key, aliases, attributes };
}
function entityNamed(blueprint, id) {
  const { entities } = modelOf(blueprint);
  const ids = entities.map((entity2) => entity2.id);
  const entity = entities[ids.indexOf(id)];
  if (!entity) throw new Refusal(`Entity '${id}' not found${didYouMean(id, ids)}`);
  return entity;
}
function columnsNamed(entity, id) {
  if (id === void 0) return entity.shown;
  const named = entity.shown.filter((column) => column.id === id || column.attribute.id === id);
  if (named.length > 0) return named;
  const ids = entity.shown.flatMap((column) => [column.id, column.attribute.id]);
  throw new Refusal(`${entity.id} has no attribute '${id}'${didYouMean(id, [...new Set(ids)])}`);
}

// src/commands/data/explain.ts
function explain(target, question) {
  return transaction(target.database, { isolation: "repeatable read", readOnly: true }, async () => {
    const { blueprint } = await requireDeployed(target);
    return perform(target, acrossKeys(explainInstance(target.schemas, blueprint, question)));
  });
}

// src/report/explain.ts
init_define_navigator();
var WIDEST_PADDING = 40;
function renderExplanation({ entity, key, aliases, attributes }) {
  const others = aliases ? aliases.length > 0 && `Aliases: ${aliases.map(quoted).join(", ")}` : `Its aliases are in ${entity.toLowerCase()}_idfr, which is too large to look through here.`;
  return [[`${entity} ${quoted(key)}`, others || []].flat().join("\n"), ...attributes.map(attributeText)].join("\n\n");
}
function attributeText({ attribute, versions, lost }) {
  if (versions.length + lost.length === 0) return `${attribute}
  It has never had a value.`;
  const mappings = [...new Set([...versions, ...lost].flatMap(({ source }) => source ? mappingText(source) : []))];
  const cells = ({ from, value, closes, source }, ...notes) => [
    from.replace(/ 00:00:00$/, ""),
    closes ? "(closed)" : value === null ? "NULL" : quoted(value),
    source?.run ?? "",
    source ? `[${mappings.indexOf(mappingText(source)) + 1}]` : "",
    [...(source?.mends ?? []).map(({ action, run }) => `${action} by run ${run}`), ...notes].join(", ")
  ];
  const [heading = "", ...lines] = aligned([
    ["From", "Value", "Run", "Source", ""],
    ...versions.map((version) => cells(version)),
    ...lost.map((one) => cells(one, lossText(one)))
  ]);
  return [
    attribute,
    heading,
    ...versions.length > 0 ? lines.slice(0, versions.length) : ["    It has no value now, at any time."],
    ...lost.length > 0 ? ["  Lost", ...lines.slice(versions.length)] : [],
    ...mappings.map((text, index) => `  [${index + 1}] ${text}`)
  ].join("\n");
}
function lossText({ reason, byRun, repeats }) {
  const why = reason === "restated" ? "withdrawn by the restatement in" : `${reason} by`;
  return `${byRun ? `${why} run ${byRun}` : reason}${repeats > 0 ? `, with ${counted(repeats, "later repeat")}` : ""}`;
}
function mappingText({ table, expression, clock, migration, loadedUnder, pullRequest, approver }) {
  if (!migration) return loadedUnder ? `${table}, under ${loadedUnder}, which has been rolled back` : table;
  const approval = [pullRequest && `pull request ${pullRequest}`, approver && `approved by ${approver}`];
  const behind = [migration, ...approval.filter(Boolean)].join(", ");
  return `${table}: ${expression ?? "(not mapped)"}, dated by ${clock} (${behind})`.replace(/\s*\n\s*/g, " ");
}
function quoted(text) {
  return JSON.stringify(text);
}
function aligned(rows) {
  const widthOf = (column) => rows.reduce((most, row) => Math.min(WIDEST_PADDING, Math.max(most, stringWidth(row[column] ?? ""))), 0);
  const widths = rows[0]?.map((_, column) => widthOf(column)) ?? [];
  const padded = (cell, column) => cell + " ".repeat(Math.max(0, (widths[column] ?? 0) - stringWidth(cell)));
  return rows.map((row) => `    ${row.map(padded).join("  ")}`.trimEnd());
}

// src/cli/run/explain.ts
async function runExplain(options) {
  report(options, await onTarget(options, (target) => explain(target, options)), renderExplanation);
}
export {
  runExplain
};
