// Derives keys' links from all that was observed of them, and appends what the `_x` tables lack.
import { join, type Sql, sql } from "../../sql/fragment.ts";
import { identifier } from "../../sql/quote.ts";
import { countOf, cte, isIn, nullOf, returning, whereAll, withCtes, withSlots } from "../columns.ts";
import type { EntityPlan } from "../plan/plan.ts";
import { skipsIdleRepeats } from "../plan/shortcuts.ts";
import { type Fact, linkFacts } from "../plan/suppliers.ts";
import { insertLinkRecords, linkRecordsOf } from "../record/links.ts";
import { STALE_LINKS } from "../work-tables.ts";
import { eventsOf } from "./ends.ts";
import { askingEvents, eventsWithoutIdleRepeats, firstEvents, isOneToOne, retirements, staleEvents } from "./events.ts";
import { comparedInstants } from "./instants.ts";
import { linkChanges, standingPeriods } from "./link-changes.ts";
import { allKeys, type Scope, staleKeys } from "./scope.ts";

export const STALE_LINK_KEYS = sql`SELECT DISTINCT key, '-infinity'::timestamp AS since FROM ${STALE_LINKS}`;

/** The relationships that some table has observed as sets. */
function setsOf(plan: EntityPlan): { facts: Fact[]; slots: string[] } {
  const facts = linkFacts(plan).filter(({ slots }) => slots.some(({ suppliers }) => suppliers.length > 0));
  return { facts, slots: facts.flatMap((fact) => fact.slots.map(({ slot }) => slot)) };
}

export function leavesOutIdleRepeats(plan: EntityPlan): boolean {
  const { facts } = setsOf(plan);
  return facts.length > 0 && skipsIdleRepeats(plan, facts);
}

export function deriveFirstLinks(plan: EntityPlan): Sql {
  const { facts, slots } = setsOf(plan);
  const sets = [
    ...eventsOf(plan, (some) => firstEvents(plan, some), slots),
    ...comparedInstants(facts, [], isOneToOne(plan)),
  ];
  return recordLinks(plan, allKeys, facts.length > 0 ? sets : []);
}

export function deriveStaleLinks(plan: EntityPlan): Sql {
  const { facts, slots } = setsOf(plan);
  const suppliers = facts.flatMap((fact) => fact.slots.flatMap((slot) => slot.suppliers));
  const observed = leavesOutIdleRepeats(plan) ? eventsWithoutIdleRepeats : staleEvents;
  const others = [
    ...facts.filter(({ periodSources }) => periodSources?.length).map((fact) => firstPeriodEvents(plan, fact, slots)),
    askingEvents(retirements(suppliers), slots),
  ];
  const sets = [...eventsOf(plan, (some) => observed(plan, some), slots, others), ...comparedInstants(facts, [])];
  return recordLinks(plan, staleKeys, [cte(sql`stale`, STALE_LINK_KEYS, true), ...(facts.length > 0 ? sets : [])]);
}

/** Gives `rowsWritten`. Each reason for a link counts +1 when it starts and -1 when it ends, and the link holds above 0. */
function recordLinks(plan: EntityPlan, scope: Scope, ctes: readonly Sql[]): Sql {
  const records = linkRecordsOf(plan.run.schemas, plan.relationships);
  const recorded = records.map(({ table, sourceColumn, targetColumn }) =>
    scope(
      (matches) => sql`
        SELECT ${sourceColumn}, type_key::integer, ${targetColumn}, eff_tmstp, 0, data_key::integer, ver_tmstp, row_st = 'Y'
        FROM ${table} ${whereAll(matches(sourceColumn))}`,
    ),
  );
  const changes = join([linkChanges(plan, scope, setsOf(plan).facts), ...recorded], "\nUNION ALL\n");
  const lacking = sql`
    SELECT * FROM (
      SELECT *, sum(change) OVER so_far > 0 AS holds, sum(change) OVER so_far - change > 0 AS held
      FROM (
        SELECT key COLLATE "C" AS key, type_key, target COLLATE "C" AS target, eff, sum(change)::integer AS change,
          min(data_key) AS data_key,
          CASE WHEN count(ver) > 0 THEN coalesce(max(ver) FILTER (WHERE is_yes) = max(ver), false) END AS on_record
        FROM changes GROUP BY 1, 2, 3, 4
      ) instants
      WINDOW so_far AS (PARTITION BY key, type_key, target ORDER BY eff)
    ) instants
    WHERE holds <> coalesce(on_record, held)`;
  const inserts = records.map((record, index) => ({
    name: identifier(`into_x_${index}`),
    insert: insertLinkRecords(plan.run, record, sql`lacking WHERE ${isIn(sql`type_key`, record.typeKeys)}`),
  }));
  return withCtes(
    [
      ...ctes,
      cte(sql`changes (key, type_key, target, eff, change, data_key, ver, is_yes)`, changes),
      cte(sql`lacking`, lacking, true),
      ...inserts.map(({ name, insert }) => cte(name, returning(insert))),
    ],
    sql`SELECT ${countOf(...inserts.map(({ name }) => name))} AS "rowsWritten"`,
  );
}

function firstPeriodEvents(plan: EntityPlan, { typeKey }: Fact, slots: readonly string[]): Sql {
  return sql`
    SELECT ${withSlots(sql`key::text COLLATE "C", min(eff), '-infinity', 'link ${typeKey}', data_key`, slots, nullOf)} FROM (
      ${standingPeriods(plan, staleKeys, sql`type_key = ${typeKey}`)}
    ) p GROUP BY key, data_key`;
}
