import { live, liveById, observedSlotsOf, outgoingOf } from "../../warehouse/layout.ts";
import { entityTables } from "../../warehouse/relations.ts";
import { type FeedMapping, hasAliases, type TableMapping } from "./mapping.ts";
import { derivationTerms } from "./outdated.ts";
import { withRetiredPeriods } from "./period-sources.ts";
import { type EntityPlan, type Feed, knownEntity, type Run, type Stored, type TablePlan } from "./plan.ts";
import { assignShapes, type Shape, type Shapes } from "./shapes.ts";
import { type EntityState, ownFeedsOf, tableStateOf, withTableState } from "./state.ts";
import { byClock, tieOrder } from "./suppliers.ts";

export function planEntity(run: Run, id: string, tables: readonly TableMapping[], stored: Stored): EntityPlan {
  const { entity } = knownEntity(run, id);
  const layout = liveById(run.layout.entities, id);
  const shapes = assignShapes(tables, stored, run.time);
  const speakerOf = (dataKey: number) =>
    (tables.find((table) => table.dataKey === dataKey) ?? tableStateOf(stored.state, dataKey)).pastOf ?? dataKey;
  const mapped = tables.map((table) => planTable(table, shapes, speakerOf));
  const mayClose = layout.keepsEnds || tables.some(({ feeds }) => feeds[0].policy.closesVanished);
  const relationships = live(outgoingOf(run.layout, layout));
  const erasedNames = (of: string) => run.entities.get(of)?.bars?.erasedNames ?? 0;
  const erasedAtCount =
    relationships.reduce((sum, { target }) => sum + erasedNames(target), erasedNames(id)) || undefined;
  const state = mapped.reduce<EntityState>(
    (before, table) => withMappingOf(before, table, shapes.all, layout.keepsEnds),
    {
      ...withRetiredPeriods(stored.state, tables, run.time),
      clocks: Object.fromEntries(shapes.all.flatMap(({ shape, clock }) => (clock ? [[shape, clock]] : []))),
      tieOrder: tieOrder(stored.state.tieOrder, layout.dataKeys),
      keyCounts: stored.state.erasedAtCount === erasedAtCount ? stored.state.keyCounts : undefined,
      erasedAtCount,
      keepsFocal: stored.state.keepsFocal || hasAliases(entity) || mayClose,
    },
  );
  const supplied = { layout, relationships, shapes: shapes.all, state, mapped };
  const { terms, outdated } = derivationTerms(supplied, run.layout, stored.shapes, erasedNames);
  return {
    ...supplied,
    state: { ...state, derivation: terms },
    run,
    entity,
    tables: entityTables(run.schemas, id),
    valueSlots: layout.columns.map(({ slot }) => slot),
    observedSlots: observedSlotsOf(run.layout, layout),
    stored,
    sweeps: stored.sweeps,
    outdated,
  };
}

function withMappingOf(state: EntityState, table: TablePlan, shapes: readonly Shape[], keepsEnds = false): EntityState {
  const {
    dataKey,
    defined,
    pastOf,
    links,
    feeds: [own],
  } = table;
  const before = tableStateOf(state, dataKey);
  const priority = defined.priority ?? (before.priority === undefined ? undefined : 0);
  // What it fed before it had any priority keeps 0.
  const fed = shapes.filter((shape) => shape.dataKey === dataKey).flatMap(({ covers }) => covers);
  const zeros = Object.fromEntries([...fed, ...Object.keys(before.links ?? {})].map((key) => [key, 0]));
  const priorities = Object.entries<number>({
    ...zeros,
    ...before.priorities,
    ...Object.fromEntries(table.priorities),
  }).filter(([, one]) => one !== 0 || priority !== undefined);
  const linkPolicies = Object.fromEntries(
    links.map(({ layout: { typeKey }, mode, replaces }) => {
      const old = before.links?.[typeKey];
      // Rows that are stored keep being read as they were, however the table keeps its links now.
      return [typeKey, mode === "rows" ? { mode, replaces, hadRows: true } : { ...old, mode }];
    }),
  );
  return withTableState(state, dataKey, {
    tieBreaker: defined.tieBreaker,
    laterFeeds: ownFeedsOf(state, dataKey).includes(own.id)
      ? before.laterFeeds
      : [...(before.laterFeeds ?? []), own.id],
    priority,
    priorities: priorities.length > 0 ? Object.fromEntries(priorities) : undefined,
    ...(keepsEnds && { pastOf, isSnapshot: own.policy.isSnapshot, links: { ...before.links, ...linkPolicies } }),
  });
}

/** `speakerOf` gives the table whose observations another's count as. */
function planTable(table: TableMapping, shapes: Shapes, speakerOf: (dataKey: number) => number): TablePlan {
  const [own, ...others] = table.feeds;
  const ofTable = shapes.all.filter(({ dataKey }) => dataKey === table.dataKey);
  const kin = shapes.all.filter(
    ({ dataKey }) => dataKey !== table.dataKey && speakerOf(dataKey) === speakerOf(table.dataKey),
  );
  return {
    ...table,
    feeds: [planFeed(own, shapes, kin), ...others.map((feed) => planFeed(feed, shapes, kin))],
    feedIds: [...new Set(ofTable.map(({ feed }) => feed))],
  };
}

/** `kin` are the shapes of the table's past, or of the table that it is the past of. */
function planFeed(mapping: FeedMapping, { all, live }: Shapes, kin: readonly Shape[]): Feed {
  const { shape, feed: id, dataKey } = live.get(mapping) as Shape;
  const ofTable = all.filter((other) => other.dataKey === dataKey);
  const sinceLastClock = (key: number) => byClock(ofTable.filter(({ covers }) => covers.includes(key)))[0] ?? [];
  const lineage = new Set([...ofTable.filter(({ feed }) => feed === id), ...mapping.covers.flatMap(sinceLastClock)]);
  const hasMoved = [...lineage].some(({ feed }) => feed !== id);
  const rivals = all.filter(({ feed, covers }) => feed !== id && covers.some((key) => mapping.covers.includes(key)));
  // A retired rival gives way to this feed, but its own earlier self does not. Any time sorts before "infinity".
  const contests = [...rivals, ...kin].map(({ retired }) => (hasMoved ? null : retired) ?? "infinity");
  return {
    ...mapping,
    id,
    shape,
    lineage: [...lineage].map((one) => one.shape),
    hasMoved,
    contestedUntil: contests.sort().at(-1),
  };
}
