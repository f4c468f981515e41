import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  onTarget
} from "./chunk-3NMXP3OK.js";
import {
  undo
} from "./chunk-ROPT3CMR.js";
import {
  renderErase,
  renderUndo
} from "./chunk-WG6DYEJL.js";
import {
  guard
} from "./chunk-R4ROSC35.js";
import {
  pairTablesOf,
  saltedHash
} from "./chunk-PN5RZHCH.js";
import "./chunk-VWCFAG7S.js";
import {
  requireDeployed,
  takeTurn
} from "./chunk-G2FFLRSE.js";
import "./chunk-2JKRN75J.js";
import "./chunk-VIXZOXLQ.js";
import "./chunk-GWJSJ2A2.js";
import "./chunk-ZN4VJFJU.js";
import "./chunk-VNF2UMT5.js";
import {
  report
} from "./chunk-IPRFHYAN.js";
import "./chunk-SMATHPIH.js";
import "./chunk-KQ7IU67P.js";
import "./chunk-LVT4ESVH.js";
import "./chunk-47TLNAKS.js";
import "./chunk-TVAXE4ST.js";
import "./chunk-4VCGGD5Z.js";
import "./chunk-EKO4WBYL.js";
import {
  bare,
  isIn,
  query,
  queryRow,
  runSteps
} from "./chunk-QQNX322P.js";
import {
  transaction
} from "./chunk-H27PE553.js";
import {
  outgoingOf
} from "./chunk-3LYPFI5W.js";
import "./chunk-QZ26JPQQ.js";
import {
  didYouMean
} from "./chunk-VDVQGK65.js";
import "./chunk-2EREBL7W.js";
import {
  entityTables,
  metadataObject
} from "./chunk-UEHZUV52.js";
import "./chunk-NQ7KBZWV.js";
import {
  literal
} from "./chunk-KZ5VIBYK.js";
import "./chunk-6AMGTDF6.js";
import {
  Refusal
} from "./chunk-AUAKGQKR.js";
import {
  join,
  sql
} from "./chunk-DAJUOQQU.js";
import {
  init_define_navigator
} from "./chunk-ZZRH4FSP.js";

// src/cli/run/take-back.ts
init_define_navigator();

// src/commands/erase.ts
init_define_navigator();

// src/load/erase.ts
init_define_navigator();
function* eraseSteps(schemas, { definition, layout }, entity, given) {
  const tables = entityTables(schemas, entity.id);
  const { idfr, keyColumn, identifierColumn } = tables;
  const list = (keys2) => sql`ARRAY[${join(keys2.map(literal))}]::text[]`;
  const { names } = yield* queryRow(sql`
    SELECT ARRAY(
      SELECT unnest(${list(given)})
      UNION SELECT ${identifierColumn} FROM ${idfr} WHERE ${keyColumn} IN (
        SELECT ${keyColumn} FROM ${idfr} WHERE ${identifierColumn} = ANY (${list(given)}))
    ) AS names`);
  const keys = list(names);
  const { instances } = yield* queryRow(
    sql`SELECT count(DISTINCT key)::integer AS instances FROM ${tables.newest} WHERE key = ANY (${keys})`
  );
  const touched = /* @__PURE__ */ new Map();
  let rows = 0;
  for (const [table, statement] of deletions(schemas, layout, entity, keys)) {
    const { rowCount } = yield* query(statement);
    rows += rowCount;
    if (rowCount > 0) touched.set(String(table), table);
  }
  const states = metadataObject(schemas, "load_states");
  for (const { typeKey } of layout.relationships.filter(({ target }) => target === entity.id)) {
    const path = sql`ARRAY['derivation', '${typeKey}']`;
    yield* query(
      sql`UPDATE ${states} SET state = jsonb_set(state, ${path}, '"erased"') WHERE state #>> ${path} <> '[]'`
    );
  }
  const mapped = definition.entities.find(({ id }) => id === entity.id)?.tables ?? [];
  const keyedBy = Object.fromEntries(mapped.map(({ key }, index) => [entity.dataKeys[index], key]));
  const erasures = metadataObject(schemas, "erasures");
  yield* query(sql`
    CALL ${metadataObject(schemas, "erase_archived")}(${entity.key}, ${keys});
    UPDATE ${states} SET state = state - 'keyCounts' WHERE entity_key = ${entity.key};
    WITH salt AS MATERIALIZED (
      SELECT coalesce((SELECT salt FROM ${erasures} WHERE entity_key = ${entity.key} LIMIT 1), uuid_send(gen_random_uuid())) AS salt
    )
    INSERT INTO ${erasures} (entity_key, salt, hash, keyed_by)
    SELECT ${entity.key}, salt, ${saltedHash(sql`salt`, sql`key`)}, ${literal(JSON.stringify(keyedBy))}
    FROM salt, unnest(${keys}) key
    ON CONFLICT DO NOTHING`);
  if (touched.size > 0) yield* query(sql`ANALYZE ${join([...touched.values()])}`);
  return { instances, rows };
}
function deletions(schemas, layout, entity, keys) {
  const tables = entityTables(schemas, entity.id);
  const from = (table, column, condition = sql`true`) => [table, sql`DELETE FROM ${table} WHERE ${column} = ANY (${keys}) AND ${condition}`];
  const outgoing = outgoingOf(layout, entity);
  const incoming = layout.relationships.filter(({ target }) => target === entity.id);
  const staged = [tables.newest, tables.earlier, tables.current, tables.past];
  return [
    ...[tables.desc, tables.focal, tables.idfr].map((table) => from(table, tables.keyColumn)),
    ...[...staged, ...outgoing.length > 0 ? [tables.links, tables.linkEvents] : []].map(
      (table) => from(table, sql`key`)
    ),
    ...pairTablesOf(schemas, outgoing).map(({ table, sourceColumn }) => from(table, sourceColumn)),
    ...incoming.flatMap((relationship) => {
      const source = entityTables(schemas, relationship.source);
      const set = bare(relationship.slot);
      const others = sql`ARRAY(SELECT target FROM unnest(${set}) target WHERE target <> ALL (${keys}))`;
      const isOurs = isIn(sql`type_key`, [relationship.typeKey]);
      return [
        ...pairTablesOf(schemas, [relationship]).map(({ table, targetColumn }) => from(table, targetColumn)),
        from(source.links, sql`target`, isOurs),
        // As if the rows had had no target, which is how later loads see them.
        [
          source.linkEvents,
          sql`UPDATE ${source.linkEvents} SET target = NULL WHERE target = ANY (${keys}) AND ${isOurs}`
        ],
        ...[source.newest, source.earlier].map(
          (table) => [
            table,
            sql`UPDATE ${table} SET ${set} = nullif(${others} || NULL::text, '{NULL}') WHERE ${set} && ${keys}`
          ]
        )
      ];
    })
  ];
}

// src/commands/erase.ts
async function erase(target, options) {
  const { entity, keys } = options;
  await requireDeployed(target);
  return transaction(target.database, {}, async () => {
    await takeTurn(target);
    const { blueprint } = await requireDeployed(target);
    const { layout } = blueprint;
    const ids = layout.entities.map(({ id }) => id);
    const found = layout.entities[ids.indexOf(entity)];
    if (!found) throw new Refusal(`Entity '${entity}' not found${didYouMean(entity, ids)}`);
    await guard(target, { kind: "erase", entity, keys }, options);
    const erased = await runSteps(target, eraseSteps(target.schemas, blueprint, found, keys));
    return { entity, keys: new Set(keys).size, ...erased };
  });
}

// src/cli/run/take-back.ts
async function runUndo(options) {
  report(options, await onTarget(options, (target) => undo(target, options)), renderUndo);
}
async function runErase(options) {
  report(options, await onTarget(options, (target) => erase(target, options)), renderErase);
}
export {
  runErase,
  runUndo
};
