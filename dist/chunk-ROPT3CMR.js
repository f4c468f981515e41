import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  guard
} from "./chunk-R4ROSC35.js";
import {
  STALE_LINKS,
  STALE_TIMELINES,
  caughtUp,
  createWorkTables,
  observationColumns,
  pairTablesOf,
  readSweeps,
  refreshLinks,
  timelineColumns
} from "./chunk-PN5RZHCH.js";
import {
  requireDeployed,
  takeTurn
} from "./chunk-G2FFLRSE.js";
import {
  byIndex,
  byScan,
  countOf,
  query,
  queryRow,
  runSteps
} from "./chunk-QQNX322P.js";
import {
  transaction
} from "./chunk-H27PE553.js";
import {
  observedSlotsOf,
  outgoingOf
} from "./chunk-3LYPFI5W.js";
import {
  entityTables,
  metadataObject
} from "./chunk-UEHZUV52.js";
import {
  literal,
  timestamp
} from "./chunk-KZ5VIBYK.js";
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

// src/commands/undo.ts
init_define_navigator();

// src/load/undo.ts
init_define_navigator();
function* undoSteps(schemas, layout, from) {
  const since = timestamp(from);
  yield* query(sql`
    SET LOCAL jit = off;
    ${createWorkTables([])};
    DELETE FROM ${metadataObject(schemas, "load_states")} WHERE ver >= ${since};
    DELETE FROM ${metadataObject(schemas, "shapes")} WHERE ver >= ${since};
    DELETE FROM ${metadataObject(schemas, "sweeps")} WHERE ver >= ${since};
    UPDATE ${metadataObject(schemas, "shapes")} SET retired = NULL WHERE retired >= ${since};
    UPDATE ${metadataObject(schemas, "runs")} SET status = 'undone' WHERE status = 'succeeded' AND loaded_at >= ${since}`);
  const sweeps = yield* readSweeps(schemas);
  const removed = {};
  for (const entity of layout.entities) {
    const rows = yield* undoEntity(schemas, layout, entity, since, sweeps.get(entity.key) ?? []);
    if (rows > 0) removed[entity.id] = rows;
  }
  return removed;
}
function* undoEntity(schemas, layout, entity, since, sweeps) {
  const tables = entityTables(schemas, entity.id);
  const relationships = outgoingOf(layout, entity);
  const valueSlots = entity.columns.map(({ slot }) => slot);
  const stored = { run: { schemas }, tables, sweeps, observedSlots: observedSlotsOf(layout, entity) };
  const observed = observationColumns(stored);
  const timeline = timelineColumns({ valueSlots });
  yield* byScan(sql`
    TRUNCATE ${STALE_TIMELINES}, ${STALE_LINKS};
    INSERT INTO ${STALE_TIMELINES} (key)
    SELECT key FROM ${tables.newest} WHERE ver >= ${since}
    UNION SELECT key FROM ${tables.earlier} WHERE ver >= ${since} OR replaced >= ${since};

    WITH moved AS (DELETE FROM ${tables.newest} WHERE key IN (SELECT key FROM ${STALE_TIMELINES}) RETURNING *)
    INSERT INTO ${tables.earlier} (${observed}) SELECT ${observationColumns(stored, caughtUp(stored))} FROM moved o;
    DELETE FROM ${tables.earlier} WHERE coalesce(repeat_vers[1], ver) >= ${since};
    UPDATE ${tables.earlier} SET (eff, ver, repeat_effs, repeat_vers) = (
      SELECT repeat_effs[kept], repeat_vers[kept], nullif(repeat_effs[:kept - 1], '{}'), nullif(repeat_vers[:kept - 1], '{}')
      FROM (SELECT count(*)::integer AS kept FROM unnest(repeat_vers) v WHERE v < ${since}) k
    ) WHERE ver >= ${since};
    UPDATE ${tables.earlier} SET replaced = NULL WHERE replaced >= ${since};
    WITH moved AS (
      DELETE FROM ${tables.earlier} e USING (
        SELECT DISTINCT ON (key, feed) ctid AS location FROM ${tables.earlier}
        WHERE key IN (SELECT key FROM ${STALE_TIMELINES}) AND replaced IS NULL
        ORDER BY key, feed, eff DESC, ver DESC
      ) n WHERE e.ctid = n.location
      RETURNING e.*
    )
    INSERT INTO ${tables.newest} (${observed}) SELECT ${observed} FROM moved;

    DELETE FROM ${tables.current} WHERE ver >= ${since};
    DELETE FROM ${tables.past} WHERE ver >= ${since};
    WITH moved AS (DELETE FROM ${tables.past} WHERE ended >= ${since} RETURNING *)
    INSERT INTO ${tables.current} (${timeline}) SELECT ${timeline} FROM moved;
    UPDATE ${tables.past} SET replaced = NULL WHERE replaced >= ${since}`);
  let removed = 0;
  for (const table of [tables.desc, tables.focal, tables.idfr]) {
    removed += (yield* query(sql`DELETE FROM ${table} WHERE ver_tmstp >= ${since}`)).rowCount;
  }
  if (relationships.length === 0) return removed;
  const unlink = pairTablesOf(schemas, relationships).map(
    ({ table, sourceColumn }) => sql`
      WITH gone AS (DELETE FROM ${table} WHERE ver_tmstp >= ${since} RETURNING ${sourceColumn})
      INSERT INTO ${STALE_LINKS} TABLE gone;`
  );
  const { links } = yield* queryRow(sql`
    DELETE FROM ${tables.linkEvents} WHERE ver >= ${since};
    UPDATE ${tables.linkEvents} SET eff_to = NULL, ended = NULL WHERE ended >= ${since};
    UPDATE ${tables.linkEvents} SET replaced = NULL WHERE replaced >= ${since};
    ${join(unlink, "\n")}
    SELECT ${countOf(STALE_LINKS)} AS links`);
  if (links > 0) yield* byIndex(refreshLinks(schemas, relationships, false));
  return removed + links;
}

// src/commands/undo.ts
async function undo(target, options = {}) {
  await requireDeployed(target);
  return transaction(target.database, {}, async () => {
    await takeTurn(target);
    const { blueprint } = await requireDeployed(target);
    const runs = await runsToUndo(target, options.to);
    const { time } = runs.at(-1);
    await refuseToCrossMigration(target, time);
    const ids = runs.map(({ run }) => run);
    await guard(target, { kind: "undo", runs: ids }, options);
    return { runs: ids, rowsRemoved: await runSteps(target, undoSteps(target.schemas, blueprint.layout, time)) };
  });
}
async function runsToUndo({ database, schemas }, to) {
  const { rows } = await database.query(sql`
    SELECT run, loaded_at::text AS time FROM ${metadataObject(schemas, "runs")}
    WHERE status = 'succeeded' ORDER BY loaded_at DESC`);
  const count = to === void 0 ? Math.min(1, rows.length) : rows.findIndex(({ run }) => run === to);
  if (count > 0) return rows.slice(0, count);
  if (to === void 0) throw new Refusal("There is no load to undo");
  throw new Refusal(count === 0 ? `Run ${to} is the last load already` : `Run ${to} is not a load that stands`, {
    help: "`dmdl status` lists the recent runs."
  });
}
async function refuseToCrossMigration({ database, schemas }, time) {
  const { rows } = await database.query(sql`
    SELECT migration FROM ${metadataObject(schemas, "row_changes")}
    WHERE changed_at >= ${literal(time)} ORDER BY changed_at DESC LIMIT 1`);
  if (!rows[0]) return;
  throw new Refusal(`${rows[0].migration} has changed stored rows since, so only later loads can be undone`, {
    help: "Correct the source and load again, or start afresh with `dmdl generate migration --rebuild ENTITY`."
  });
}

export {
  undo
};
