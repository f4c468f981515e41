// Moves a merged instance's observations, and the links to it, to its survivor.

import { join, type Sql, sql } from "../../sql/fragment.ts";
import { outgoingOf } from "../../warehouse/layout.ts";
import { withKeysTogether } from "../cluster/borrow.ts";
import { bare, isIn } from "../columns.ts";
import type { EntityPlan } from "../plan/plan.ts";
import type { Work } from "../requests.ts";
import { type Amended, amend, together } from "../store/amend.ts";
import type { Edit } from "../store/amendment.ts";
import { isClosing, isLoss, isPeriod, liveObservations } from "../store/encoding.ts";
import { mappedSet } from "./merged.ts";

/** The rows of two names, which become one series. Some of them say that the table no longer had their name. */
interface Series {
  readonly partition: Sql;
  /** What a closing concerns, if that is more: a table closes a key in all its feeds at once. */
  readonly whole?: Sql;
  readonly isMoved: Sql;
  readonly closes: Sql;
}

/** Whether the table had one of the two names at a row's instant. */
function had({ partition, closes }: Series, isOfName: Sql): Sql {
  const last = (kind: Sql) =>
    sql`max(eff) FILTER (WHERE ${isOfName} AND ${kind}) OVER (PARTITION BY ${partition} ORDER BY eff)`;
  return sql`${last(sql`NOT (${closes})`)} >= coalesce(${last(closes)}, '-infinity')`;
}

/** A table that lost one name and still had the other had lost nothing. At one instant, the row that is not moved counts. */
function joined(series: Series, changes: Edit["changes"]): Edit {
  const { partition, isMoved, closes } = series;
  const [stays, moves] = [sql`NOT (${isMoved})`, sql`(${isMoved})`];
  const isVoid = (other: Sql) =>
    sql`(${closes} AND ${had({ ...series, partition: series.whole ?? partition }, other)}) IS TRUE`;
  const isTied = sql`bool_or(NOT is_withdrawn) OVER (PARTITION BY ${partition}, eff)`;
  return {
    withdraws: sql`${moves} OR ${isVoid(moves)}`,
    copies: sql`${moves} AND NOT ${isVoid(stays)} AND NOT ${isTied}`,
    changes,
  };
}

/** Periods may overlap, and are only moved. A link with ends is a series of rows, with one for each instant. */
function joinedLinks(plan: EntityPlan, link: Sql, isMoved: Sql, changes: Edit["changes"]): Edit {
  const partition = sql`type_key, data_key, ${link}, ${isPeriod(plan)}`;
  const rows = joined({ partition, isMoved, closes: isLoss(plan) }, changes);
  const isOnly = sql`row_number() OVER (PARTITION BY ${partition}, eff, ${isMoved} ORDER BY ${isLoss(plan)}, ver DESC) = 1`;
  return { ...rows, copies: sql`is_withdrawn AND ${isPeriod(plan)} OR ${rows.copies} AND ${isOnly}` };
}

export function moveInstance(plan: EntityPlan, from: Sql, into: Sql): Work<Amended> {
  const tables = plan.shapes.map(({ feed, dataKey }) => sql`WHEN ${feed} THEN ${dataKey}`);
  const whole = sql`CASE feed ${join(tables, "\n")} END`;
  const series = { partition: sql`feed`, whole, isMoved: sql`key = ${from}`, closes: isClosing(sql`shape`) };
  const rows = joined(series, { key: into });
  const next = (kind: Sql) =>
    sql`min(eff) FILTER (WHERE key = ${into} AND ${kind}) OVER (PARTITION BY feed ORDER BY eff DESC)`;
  const [nextRow, nextClosing] = [next(sql`NOT ${series.closes}`), next(series.closes)];
  const undated = plan.shapes.filter(({ onLoadClock }) => onLoadClock).map(({ shape }) => shape);
  const closing = plan.mapped.flatMap(({ feeds, feedIds }) => (feeds[0].policy.closesVanished ? feedIds : []));
  // The load clock stores only changes, so there the survivor's row ties for as long as the table is known to have had it.
  const wasThere = sql`
    ${isIn(sql`shape`, undated)} AND ${had(series, sql`key = ${into}`)}
    AND (${nextRow} < coalesce(${nextClosing}, 'infinity') OR ${nextClosing} IS NULL AND ${isIn(sql`feed`, closing)})`;
  const amendment = {
    keys: sql`SELECT unnest(ARRAY[${from}, ${into}])::varchar AS key`,
    observations: { ...rows, copies: sql`${rows.copies} AND (${wasThere}) IS NOT TRUE` },
    periods: joinedLinks(plan, sql`target`, series.isMoved, { key: into }),
  };
  return withKeysTogether(plan, amendment.keys, (together) => amend(together, amendment));
}

/** Points an entity's links to any of the names at the survivor. */
export function* retarget(source: EntityPlan, entity: string, names: Sql, into: Sql): Work<Amended> {
  const amended: Amended[] = [];
  const survivor = (name: Sql) => sql`CASE WHEN ${name} = ANY (${names}) THEN ${into} ELSE ${name} END`;
  for (const { slot, typeKey, target } of outgoingOf(source.run.layout, source.layout)) {
    if (target !== entity) continue;
    const inSet = sql`${bare(slot)} && ${names}`;
    const isTarget = sql`(type_key = ${typeKey} AND target = ANY (${names})) IS TRUE`;
    amended.push(
      yield* amend(source, {
        keys: sql`
          ${liveObservations(source, sql`key`, inSet)}
          UNION ALL SELECT key FROM ${source.tables.linkPeriods} WHERE ${isTarget} AND replaced IS NULL`,
        observations: { withdraws: inSet, copies: sql`is_withdrawn`, changes: { [slot]: mappedSet(slot, survivor) } },
        periods: joinedLinks(source, sql`key, ${survivor(sql`target`)}`, isTarget, { target: into }),
      }),
    );
  }
  return together(...amended);
}
