// Every stored row says which load wrote it and which replaced it, so a load can be taken back exactly.
import { join, nothing, type Sql, sql, when } from "../../sql/fragment.ts";
import { timestamp } from "../../sql/quote.ts";
import { type EntityLayout, type Layout, observedSlotsOf, outgoingOf } from "../../warehouse/layout.ts";
import { entityTables, metadataObject, type Schemas } from "../../warehouse/relations.ts";
import { anyRow, countOf, withSlots } from "../columns.ts";
import { refreshLinks } from "../derive/current-links.ts";
import { refreshOnlyTargets, STALE_KEYS } from "../derive/only-targets.ts";
import { timelineColumns } from "../derive/timeline-rows.ts";
import type { Sweep } from "../plan/plan.ts";
import { byIndex, byScan } from "../planner.ts";
import { linkRecordsOf } from "../record/links.ts";
import { byKey, byKeyRow, query, type Work } from "../requests.ts";
import { createWorkTables, STALE_LINKS, STALE_TIMELINES } from "../work-tables.ts";
import { undoBars } from "./bars.ts";
import { FIRST_VER, firstInstants, INSTANT_COLUMNS } from "./encoding.ts";
import { deleteMended, electNewest, gatherObservations } from "./set-aside.ts";
import { readStored } from "./state.ts";

/** Takes back every load at `from` or later. Gives the rows removed from the public tables, by entity. */
export function* undoLoads(schemas: Schemas, layout: Layout, from: string): Work<Record<string, number>> {
  const since = timestamp(from);
  yield* byKey(createWorkTables([]));
  yield* query(sql`
    SET LOCAL jit = off;
    ${undoBars(schemas, since)}
    DELETE FROM ${metadataObject(schemas, "load_states")} WHERE ver >= ${since};
    DELETE FROM ${metadataObject(schemas, "shapes")} WHERE ver >= ${since};
    DELETE FROM ${metadataObject(schemas, "sweeps")} WHERE ver >= ${since};
    UPDATE ${metadataObject(schemas, "shapes")} SET retired = NULL WHERE retired >= ${since};
    UPDATE ${metadataObject(schemas, "runs")} SET status = 'undone' WHERE status = 'succeeded' AND loaded_at >= ${since}`);
  const stored = yield* readStored(schemas, layout.entities);
  const removed: Record<string, number> = {};
  for (const [index, entity] of layout.entities.entries()) {
    const rows = yield* undoEntity(schemas, layout, entity, since, stored[index]?.sweeps ?? []);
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
): Work<number> {
  const tables = entityTables(schemas, entity.id);
  const relationships = outgoingOf(layout, entity);
  const valueSlots = entity.columns.map(({ slot }) => slot);
  const stored = { run: { schemas }, layout: entity, tables, sweeps, observedSlots: observedSlotsOf(layout, entity) };
  const keys = sql`key IN (SELECT key FROM ${STALE_TIMELINES})`;
  const timeline = timelineColumns({ valueSlots });

  // The keys' observations gather in one table, lose what the loads added, and then the newest move back.
  yield* byScan(sql`
    TRUNCATE ${STALE_TIMELINES}, ${STALE_LINKS};
    INSERT INTO ${STALE_TIMELINES} (key)
    SELECT key FROM ${tables.newest} WHERE ver >= ${since}
    UNION SELECT key FROM ${tables.earlier} WHERE ver >= ${since} OR replaced >= ${since};

    ${gatherObservations(stored, keys)}
    ${when(relationships.length > 0, deleteMended(stored, tables.linkPeriods, since))}
    ${deleteMended(stored, tables.earlier, since)}
    DELETE FROM ${tables.earlier} o WHERE ${FIRST_VER} >= ${since};
    UPDATE ${tables.earlier} SET (${withSlots(nothing, INSTANT_COLUMNS)}) = (
      SELECT ${withSlots(nothing, INSTANT_COLUMNS, firstInstants(sql`kept`))}
      FROM (SELECT count(*)::integer AS kept FROM unnest(repeat_vers) v WHERE v < ${since}) k
    ) WHERE ver >= ${since};
    UPDATE ${tables.earlier} SET replaced = NULL WHERE replaced >= ${since};
    ${electNewest(stored, keys)}

    DELETE FROM ${tables.current} WHERE ver >= ${since};
    DELETE FROM ${tables.past} WHERE ver >= ${since};
    WITH moved AS (DELETE FROM ${tables.past} WHERE ended >= ${since} RETURNING *),
    marked AS (INSERT INTO ${STALE_TIMELINES} (key) SELECT key FROM moved)
    INSERT INTO ${tables.current} (${timeline}) SELECT ${timeline} FROM moved;
    UPDATE ${tables.past} SET replaced = NULL WHERE replaced >= ${since}`);

  let removed = 0;
  for (const table of [tables.desc, tables.focal, tables.idfr]) {
    removed += (yield* query(sql`DELETE FROM ${table} WHERE ver_tmstp >= ${since}`)).rowCount;
  }
  if (relationships.length === 0) return removed;

  const unlink = linkRecordsOf(schemas, relationships).map(
    ({ table, sourceColumn }) => sql`
      WITH gone AS (DELETE FROM ${table} WHERE ver_tmstp >= ${since} RETURNING ${sourceColumn})
      INSERT INTO ${STALE_LINKS} TABLE gone;`,
  );
  const { links } = yield* byKeyRow<{ links: number }>(sql`
    DELETE FROM ${tables.linkPeriods} WHERE ver >= ${since};
    UPDATE ${tables.linkPeriods} SET eff_to = NULL, ended = NULL WHERE ended >= ${since};
    UPDATE ${tables.linkPeriods} SET replaced = NULL WHERE replaced >= ${since};
    ${join(unlink, "\n")}
    SELECT ${countOf(STALE_LINKS)} AS links`);
  if (links > 0) yield* byIndex(refreshLinks(schemas, tables.links, relationships));
  yield* refreshOnlyTargets({ tables, relationships }, STALE_KEYS);
  return removed + links;
}

/** Whether anything that is stored has this load time or a later one. */
export function* hasRowsSince(schemas: Schemas, layout: Layout, time: string): Work<boolean> {
  const since = timestamp(time);
  const stamped = layout.entities.flatMap((entity) => {
    const { newest, earlier, current, past, idfr, linkPeriods } = entityTables(schemas, entity.id);
    return [
      ...[newest, current].map((table) => sql`${table} WHERE ver`),
      ...[earlier, past].map((table) => sql`${table} WHERE greatest(ver, replaced)`),
      sql`${idfr} WHERE ver_tmstp`,
      ...(outgoingOf(layout, entity).length > 0 ? [sql`${linkPeriods} WHERE greatest(ver, ended, replaced)`] : []),
    ];
  });
  const metadata = ["load_states", "sweeps"].map((name) => sql`${metadataObject(schemas, name)} WHERE ver`);
  const tests = [...metadata, ...stamped].map((rows) => anyRow(sql`${rows} >= ${since}`));
  return (yield* query(sql`SELECT WHERE ${join(tests, "\nOR ")}`)).rowCount > 0;
}
