// The shortcut for an empty entity whose feeds share no column and have one observation per key each.
import { groupBy } from "../../diagnostics/collections.ts";
import { join, type Sql, sql, when } from "../../sql/fragment.ts";
import { identifier } from "../../sql/quote.ts";
import { keepingOnlyTarget, onlyTarget, onlyTargetColumns } from "../../warehouse/only-targets.ts";
import { linkRecordTable } from "../../warehouse/relations.ts";
import { kindOf } from "../../warehouse/slots.ts";
import { bare, cte, named, withCtes, withSlots } from "../columns.ts";
import type { EntityPlan, Feed } from "../plan/plan.ts";
import { copiesLinks } from "../plan/shortcuts.ts";
import { type Fact, valueFacts } from "../plan/suppliers.ts";
import { byIndex } from "../planner.ts";
import { insertLinkRecords } from "../record/links.ts";
import { descColumns, insertDesc, insertFocal, valuesOf } from "../record/values.ts";
import { byKey, type Work } from "../requests.ts";
import { FIRST_EFF, withoutNullTarget } from "../store/encoding.ts";
import { insertCurrentLinks } from "./current-links.ts";
import { insertFirstCurrent } from "./only-targets.ts";

/** A scan for each context writes rows faster than one scan for each type, but wide rows make scans dear. */
const MAX_SCANS = 24;

type SuppliedFeed = Feed & { readonly dataKey: number };

/** Gives the number of rows that it wrote to the record. */
export function* copyTimelines(plan: EntityPlan): Work<number> {
  const { newest, current, past } = plan.tables;
  const feeds = plan.mapped.flatMap(({ feeds, dataKey }) => feeds.map((feed) => ({ ...feed, dataKey })));
  const [first, second] = feeds;
  if (first && !second) {
    yield* byKey(copyOnlyFeed(plan, first));
  } else {
    yield* byIndex(combineFeeds(plan, feeds));
  }
  const rows = sql`SELECT key, eff, present FROM ${current}`;
  const starts = sql`
    SELECT key, min(eff) AS eff, true AS present FROM (${rows} UNION ALL SELECT key, eff, present FROM ${past}) t
    GROUP BY key`;
  const onlyTable = first && plan.mapped.length === 1 ? first.dataKey : sql`NULL`;
  return yield* write([
    ...feeds.flatMap((feed) => recordValues(plan, feed, second ? newest : current)),
    ...(plan.state.keepsFocal ? [insertFocal(plan, onlyTable, second ? starts : rows)] : []),
  ]);
}

function copyOnlyFeed(plan: EntityPlan, { valueSlots }: Feed): Sql {
  const { newest, current } = plan.tables;
  const columns = withSlots(sql`eff, ver, present, key`, valueSlots);
  const values = withSlots(sql`${FIRST_EFF}, ver, true, key`, valueSlots);
  if (!copiesLinks(plan, false)) return insertFirstCurrent(plan, columns, sql`SELECT ${values} FROM ${newest} o`);
  const kept = keepingOnlyTarget(plan.relationships);
  const targets = kept.map(({ slot }) => {
    const set = withoutNullTarget(bare)(slot);
    return onlyTarget(sql`coalesce(cardinality(${set}), 0)`, sql`(${set})[1]`);
  });
  return sql`
    INSERT INTO ${current} (${join([columns, onlyTargetColumns(kept)])})
    SELECT ${join([values, ...targets])} FROM ${newest} o`;
}

/** A key's timeline has a row where it starts, and one where each feed that has a value gave it. */
function combineFeeds(plan: EntityPlan, allFeeds: readonly Feed[]): Sql {
  const { tables, run } = plan;
  const feeds = allFeeds
    .filter(({ valueSlots }) => valueSlots.length > 0)
    .map(({ shape, valueSlots }) => ({ since: identifier(`since_${shape}`), valueSlots }));
  const slots = feeds.flatMap(({ valueSlots }) => valueSlots);
  const anyValue = (slot: string) => sql`max(${bare(slot)}${when(kindOf(slot) === "text", sql`::text COLLATE "C"`)})`;
  const sinces = feeds.map(
    ({ since, valueSlots }) => sql`max(eff) FILTER (WHERE num_nonnulls(${join(valueSlots.map(bare))}) > 0) AS ${since}`,
  );
  const instants = join([sql`start`, ...feeds.map(({ since }) => since)]);
  const whole = sql`
    SELECT *, greatest(${instants}) AS last FROM (
      SELECT ${withSlots(join([sql`key COLLATE "C" AS key, min(${FIRST_EFF}) AS start`, ...sinces]), slots, named(anyValue))}
      FROM ${tables.newest} o GROUP BY 1
    ) k`;
  const next = join([sql`last`, ...feeds.map(({ since }) => sql`CASE WHEN ${since} > at THEN ${since} END`)]);
  const valuesThen = feeds.flatMap(({ since, valueSlots }) =>
    valueSlots.map((slot) => sql`CASE WHEN ${since} <= at THEN ${bare(slot)} END`),
  );
  const intoPast = sql`
    INSERT INTO ${tables.past} (${withSlots(sql`eff_to, ended, eff, ver, present, key`, slots)})
    SELECT ${join([sql`least(${next}), ${run.now}, at, ${run.now}, true, key`, ...valuesThen])}
    FROM (SELECT * FROM whole WHERE start < last) w,
      unnest(ARRAY[${instants}]) WITH ORDINALITY i (at, position)
    WHERE at < last AND position = array_position(ARRAY[${instants}], at)`;
  return withCtes(
    [cte(sql`whole`, whole, true), cte(sql`into_past`, intoPast)],
    insertFirstCurrent(
      plan,
      withSlots(sql`eff, ver, present, key`, slots),
      sql`SELECT ${withSlots(sql`last, ${run.now}, true, key`, slots)} FROM whole`,
    ),
  );
}

/** Among `rows`, only those of this feed have values in its slots. */
function recordValues(plan: EntityPlan, { valueSlots, dataKey }: SuppliedFeed, rows: Sql): Sql[] {
  const contexts = valueFacts(plan).contexts.filter(({ slots }) => slots.some(({ slot }) => valueSlots.includes(slot)));
  const sharesScan = (context: Fact) =>
    context.slots.length === 1 && contexts.length > MAX_SCANS ? [...descColumns(plan, [context]).keys()][0] : context;
  return [...groupBy(contexts, sharesScan).values()].map((alike) =>
    insertDesc(plan, alike, valuesOf(plan, alike, rows, dataKey)),
  );
}

/** Gives the number of rows that it wrote to the record. */
export function* copyLinks({ run, tables, mapped }: EntityPlan): Work<number> {
  const records: Sql[] = [];
  for (const { layout, mode, dataKey } of mapped.flatMap(({ dataKey, links }) =>
    links.map((link) => ({ ...link, dataKey })),
  )) {
    const { typeKey, slot, source, target } = layout;
    const rows =
      mode === "set"
        ? sql`SELECT eff, ${typeKey} AS type_key, key, unnest(${withoutNullTarget(bare)(slot)}) AS target FROM ${tables.newest}`
        : sql`SELECT eff, type_key, key, target FROM ${tables.linkPeriods} WHERE type_key = ${typeKey} AND target IS NOT NULL`;
    yield* byKey(insertCurrentLinks(tables.links, sql`(${rows}) l`));
    const started = sql`(SELECT *, true AS holds, ${dataKey} AS data_key FROM (${rows}) l) l`;
    records.push(insertLinkRecords(run, linkRecordTable(run.schemas, source, target), started));
  }
  return yield* write(records);
}

function* write(statements: readonly Sql[]): Work<number> {
  let rows = 0;
  for (const statement of statements) rows += (yield* byKey(statement)).rowCount;
  return rows;
}
