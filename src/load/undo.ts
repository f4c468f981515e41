// Every stored row says which load wrote it and which replaced it, so a load can be taken back exactly.
import { join, type Sql, sql } from "../sql/fragment.ts";
import { timestamp } from "../sql/quote.ts";
import { type EntityLayout, type Layout, observedSlotsOf, outgoingOf } from "../warehouse/layout.ts";
import { entityTables, metadataObject, type Schemas } from "../warehouse/relations.ts";
import { countOf } from "./columns.ts";
import { refreshLinks } from "./derive/current-links.ts";
import { pairTablesOf } from "./derive/links.ts";
import { timelineColumns } from "./derive/timeline.ts";
import { caughtUp, observationColumns, readSweeps, type Sweep } from "./observations.ts";
import { byIndex, byScan, query, queryRow, type Steps } from "./steps.ts";
import { createWorkTables, STALE_LINKS, STALE_TIMELINES } from "./work-tables.ts";

/** Takes back every load at `from` or later. Gives the rows removed from the public tables, by entity. */
export function* undoSteps(schemas: Schemas, layout: Layout, from: string): Steps<Record<string, number>> {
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
  const removed: Record<string, number> = {};
  for (const entity of layout.entities) {
    const rows = yield* undoEntity(schemas, layout, entity, since, sweeps.get(entity.key) ?? []);
    if (rows > 0) removed[entity.id] = rows;
  }
  return removed;
}

function* undoEntity(
  schemas: Schemas,
  layout: Layout,
  entity: EntityLayout,
  since: Sql,
  sweeps: readonly Sweep[],
): Steps<number> {
  const tables = entityTables(schemas, entity.id);
  const relationships = outgoingOf(layout, entity);
  const valueSlots = entity.columns.map(({ slot }) => slot);
  const stored = { run: { schemas }, tables, sweeps, observedSlots: observedSlotsOf(layout, entity) };
  const observed = observationColumns(stored);
  const timeline = timelineColumns({ valueSlots });

  // The keys' observations gather in one table, lose what the loads added, and then the newest move back.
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
      INSERT INTO ${STALE_LINKS} TABLE gone;`,
  );
  const { links } = yield* queryRow<{ links: number }>(sql`
    DELETE FROM ${tables.linkPeriods} WHERE ver >= ${since};
    UPDATE ${tables.linkPeriods} SET eff_to = NULL, ended = NULL WHERE ended >= ${since};
    UPDATE ${tables.linkPeriods} SET replaced = NULL WHERE replaced >= ${since};
    ${join(unlink, "\n")}
    SELECT ${countOf(STALE_LINKS)} AS links`);
  if (links > 0) yield* byIndex(refreshLinks(schemas, relationships, false));
  return removed + links;
}
