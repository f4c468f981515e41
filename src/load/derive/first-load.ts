// The shortcut for an empty entity whose feeds share no column and have one observation per key each.
import { groupBy } from "../../diagnostics/collections.ts";
import { join, type Sql, sql, when } from "../../sql/fragment.ts";
import { identifier } from "../../sql/quote.ts";
import { linkRecordTable } from "../../warehouse/relations.ts";
import { kindOf } from "../../warehouse/slots.ts";
import { bare, cte, named, withCtes, withSlots } from "../columns.ts";
import type { EntityLoad, LiveFeed } from "../context.ts";
import { FIRST_EFF, withoutNullTarget } from "../observations.ts";
import { isContested } from "../shapes.ts";
import { byIndex, query, type Steps } from "../steps.ts";
import { insertPairRows } from "./links.ts";
import { descColumns, insertDesc, insertFocal, valuesOf } from "./record.ts";
import { type Fact, valueFacts } from "./tracks.ts";

/** A scan for each context writes rows faster than one scan for each type, but wide rows make scans dear. */
const MAX_SCANS = 24;

function feedsOf({ sources }: EntityLoad): (LiveFeed & { dataKey: number })[] {
  return sources.flatMap(({ feeds, dataKey }) => feeds.map((feed) => ({ ...feed, dataKey })));
}

export function canCopyTimelines(load: EntityLoad): boolean {
  const feeds = feedsOf(load);
  const isAlone = (feed: LiveFeed) => !isContested(load, feed);
  return !load.pending.timeline && feeds.length === load.shapes.length && feeds.every(isAlone);
}

export function* copyTimelines(load: EntityLoad): Steps {
  const { newest, current, past } = load.tables;
  const feeds = feedsOf(load);
  const [first, second] = feeds;
  if (first && !second) {
    yield* query(sql`
      INSERT INTO ${current} (${withSlots(sql`eff, ver, present, key`, first.valueSlots)})
      SELECT ${withSlots(sql`${FIRST_EFF}, ver, true, key`, first.valueSlots)} FROM ${newest} o`);
  } else {
    yield* byIndex(combineFeeds(load, feeds));
  }
  for (const feed of feeds) yield* recordValues(load, feed, second ? newest : current);

  if (!load.state.keepsFocal) return;
  const rows = sql`SELECT key, eff, present FROM ${current}`;
  const starts = sql`
    SELECT key, min(eff) AS eff, true AS present FROM (${rows} UNION ALL SELECT key, eff, present FROM ${past}) t
    GROUP BY key`;
  const onlyTable = first && load.sources.length === 1 ? first.dataKey : sql`NULL`;
  yield* write(load, insertFocal(load, onlyTable, second ? starts : rows));
}

/** A key's timeline has a row where it starts, and one where each feed that has a value gave it. */
function combineFeeds({ tables, run }: EntityLoad, allFeeds: readonly LiveFeed[]): Sql {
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
    sql`
      INSERT INTO ${tables.current} (${withSlots(sql`eff, ver, present, key`, slots)})
      SELECT ${withSlots(sql`last, ${run.now}, true, key`, slots)} FROM whole`,
  );
}

/** In `rows`, only this feed's have values in its slots. */
function* recordValues(load: EntityLoad, { valueSlots, dataKey }: LiveFeed & { dataKey: number }, rows: Sql): Steps {
  const contexts = valueFacts(load).contexts.filter(({ slots }) => slots.some(({ slot }) => valueSlots.includes(slot)));
  const sharesScan = (context: Fact) =>
    context.slots.length === 1 && contexts.length > MAX_SCANS ? [...descColumns(load, [context]).keys()][0] : context;
  for (const alike of groupBy(contexts, sharesScan).values()) {
    yield* write(load, insertDesc(load, alike, valuesOf(load, alike, rows, dataKey)));
  }
}

function suppliersOf({ sources }: EntityLoad) {
  return sources.flatMap(({ dataKey, links }) => links.map((link) => ({ ...link, dataKey })));
}

/** Each relationship must have one table. A set of targets must also be its key's only one. */
export function canCopyLinks(load: EntityLoad): boolean {
  const suppliers = suppliersOf(load);
  const isShared = new Set(suppliers.map(({ layout }) => layout.typeKey)).size < suppliers.length;
  return !isShared && (canCopyTimelines(load) || suppliers.every(({ mode }) => mode !== "set"));
}

export function* copyLinks(load: EntityLoad): Steps {
  const { newest, links, linkPeriods } = load.tables;
  for (const { layout, mode, dataKey } of suppliersOf(load)) {
    const { typeKey, slot, source, target } = layout;
    const rows =
      mode === "set"
        ? sql`SELECT eff, ${typeKey} AS type_key, key, unnest(${withoutNullTarget(bare)(slot)}) AS target FROM ${newest}`
        : sql`SELECT eff, type_key, key, target FROM ${linkPeriods} WHERE type_key = ${typeKey} AND target IS NOT NULL`;
    yield* query(sql`INSERT INTO ${links} (eff, type_key, key, target) ${rows}`);
    const started = sql`(SELECT *, true AS holds, ${dataKey} AS data_key FROM (${rows}) l) l`;
    yield* write(load, insertPairRows(load, linkRecordTable(load.run.schemas, source, target), started));
  }
}

function* write(load: EntityLoad, statement: Sql): Steps {
  load.summary.rowsWritten += (yield* query(statement)).rowCount;
}
