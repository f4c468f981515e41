// Derives timelines from their observations: all of a first load's, or the stale keys' again.
import { join, type Sql, sql, when } from "../../sql/fragment.ts";
import { bare, countOf, cte, returning, sameIn, withCtes, withSlots } from "../columns.ts";
import { combine, type Outcome, took } from "../outcome.ts";
import type { EntityPlan } from "../plan/plan.ts";
import { diffsTimelines, resumesTimelines } from "../plan/shortcuts.ts";
import { presenceSuppliers, valueFacts } from "../plan/suppliers.ts";
import { byIndex } from "../planner.ts";
import { clearDoubts, settleDoubts } from "../record/doubts.ts";
import { contextsWhere, insertDesc, insertFocal, lackingInDesc, lackingInFocal, narrowed } from "../record/values.ts";
import { byKey, onlyRow, type Work } from "../requests.ts";
import { ensureIndexes } from "../store/indexes.ts";
import { STALE_TIMELINES } from "../work-tables.ts";
import { eventsOf } from "./ends.ts";
import { askingEvents, firstEvents, isOneToOne, retirements, staleEvents } from "./events.ts";
import { comparedInstants, dataKeyOf, hasChanged, hasRivals, was } from "./instants.ts";
import { staleKeys } from "./scope.ts";
import { insertFirstRows, replaceRows, timelineColumns } from "./timeline-rows.ts";
import { type Lacking, unrecorded } from "./unrecorded.ts";

/** A seed is no observation, so no run wrote it. */
const IS_SEED = sql`ver = '-infinity'`;

function factsOf(plan: EntityPlan) {
  const { contexts, removed } = valueFacts(plan);
  return { contexts, facts: [...contexts, ...removed], presence: presenceSuppliers(plan) };
}

function resumes(plan: EntityPlan): boolean {
  const { facts, presence } = factsOf(plan);
  return resumesTimelines(plan, facts, presence);
}

/** Whether the timeline has a row at an instant of `compared`. */
function isVersion({ valueSlots }: EntityPlan): Sql {
  return sql`(${IS_SEED} OR present <> was_present OR NOT (${sameIn(valueSlots, bare, was)}))`;
}

/** What is kept of an instant of `compared`. `changes` are the `type_key`s of the contexts that change at it. */
function keptColumns(plan: EntityPlan): Sql {
  const { contexts } = factsOf(plan);
  const changes = sql`${contextsWhere(contexts, hasChanged)} AS changes`;
  const suppliers = contexts.filter(hasRivals).map(dataKeyOf);
  return withSlots(join([sql`key, eff, present, was_present`, changes, ...suppliers]), plan.valueSlots);
}

/** The timeline's rows, from a query of its instants. */
function withEnds(versions: Sql): Sql {
  return sql`
    SELECT *, lead(eff) OVER (PARTITION BY key ORDER BY eff) AS eff_to FROM (
      ${versions}
      ORDER BY key, eff
    ) changed`;
}

/** The instants of a later derivation that the record must agree with. */
const CHANGES = sql`(SELECT * FROM kept WHERE NOT ${IS_SEED}) c`;

/** The `data_key` of the rows of `_focal`, if only one table gives keys. */
function focalDataKey(plan: EntityPlan): Sql {
  const [first, second] = factsOf(plan).presence;
  return first && !second ? sql`${first.dataKey}` : sql`NULL`;
}

/** Ends a derivation with its rows for `_desc` and `_focal`, and gives `rowsWritten` and the number of `doubts`. */
function recording(plan: EntityPlan, { ctes, desc, focal, doubts }: Lacking): Sql {
  const { keepsFocal } = plan.state;
  return withCtes(
    [
      ...ctes,
      cte(sql`into_desc`, returning(insertDesc(plan, factsOf(plan).contexts, desc))),
      when(keepsFocal, cte(sql`into_focal`, returning(insertFocal(plan, focalDataKey(plan), focal)))),
    ],
    sql`
      SELECT ${countOf(sql`into_desc`, when(keepsFocal, sql`into_focal`))} AS "rowsWritten",
        ${doubts ? countOf(...doubts) : 0} AS doubts`,
  );
}

/** Everything is written from `wanted`, so that the instants pass through one sort and are stored once. */
export function deriveFirstTimelines(plan: EntityPlan): Sql {
  const { contexts, facts, presence } = factsOf(plan);
  return recording(plan, {
    ctes: [
      ...eventsOf(plan, (slots) => firstEvents(plan, slots), plan.valueSlots),
      ...comparedInstants(facts, presence, isOneToOne(plan)),
      cte(sql`wanted`, withEnds(sql`SELECT ${keptColumns(plan)} FROM compared WHERE ${isVersion(plan)}`), true),
      ...insertFirstRows(plan, sql`wanted`),
    ],
    desc: narrowed(plan, contexts, { rows: sql`wanted`, typeKeys: sql`changes`, supplier: dataKeyOf }),
    focal: sql`SELECT key, eff, present FROM wanted WHERE present <> was_present`,
  });
}

/** Writes only the difference. `isRare` is for a kind of run that does not come every night. */
export function* deriveStaleTimelines(plan: EntityPlan, isRare: boolean): Work<Outcome> {
  const { contexts, facts, presence } = factsOf(plan);
  const isDiffed = diffsTimelines(plan);
  yield* isDiffed ? byKey(clearDoubts()) : ensureIndexes(plan, "repairs");
  const lacking = isDiffed ? unrecorded(plan, contexts, CHANGES) : notInRecord(plan);
  const kept = sql`
    SELECT ver, kind, is_version, ${keptColumns(plan)}
    FROM (SELECT *, ${isVersion(plan)} AS is_version FROM compared) i WHERE kind = 'ask' OR is_version`;
  const versions = sql`SELECT ${withSlots(sql`key, eff, present`, plan.valueSlots)} FROM kept WHERE is_version`;
  const ctes = [
    ...eventsOfStale(plan),
    ...comparedInstants(facts, presence),
    cte(sql`kept`, kept, true),
    cte(sql`wanted`, withEnds(versions)),
    ...replaceRows(plan),
  ];
  const { rowsWritten, doubts } = onlyRow(
    yield* byIndex<{ rowsWritten: number; doubts: number }>(
      recording(plan, { ...lacking, ctes: [...ctes, ...lacking.ctes] }),
    ),
  );
  const settled = doubts > 0 ? yield* settleDoubts(plan, contexts, focalDataKey(plan), isRare) : 0;
  return combine(
    { rowsWritten: rowsWritten + settled },
    took("derive"),
    took("resume", resumes(plan)),
    took("timeline-diff", isDiffed),
  );
}

/** At an instant that was asked for, the record may have rows that must be put right. */
function notInRecord(plan: EntityPlan): Lacking {
  const { contexts } = factsOf(plan);
  const every = sql`ARRAY[${join(contexts.map(({ typeKey }) => typeKey))}]`;
  const desc = narrowed(plan, contexts, {
    rows: CHANGES,
    typeKeys: sql`CASE WHEN kind = 'ask' THEN ${every} ELSE changes END`,
    supplier: dataKeyOf,
    extra: sql`type_key = ANY (changes) AS is_change`,
  });
  const focal = sql`
    SELECT key, eff, present, present <> was_present AS is_change FROM kept
    WHERE NOT ${IS_SEED} AND (kind = 'ask' OR present <> was_present)`;
  const revisited = sql`
    SELECT key COLLATE "default" AS key, min(eff) AS since FROM kept WHERE kind = 'ask' GROUP BY kept.key`;
  return {
    ctes: [cte(sql`revisited`, revisited, true)],
    desc: lackingInDesc(plan, contexts, desc),
    focal: lackingInFocal(plan, focal),
  };
}

/** Defines `stale`, `held` (those keys' rows in the timeline as it stands) and `events`. */
function eventsOfStale(plan: EntityPlan): Sql[] {
  const { tables, valueSlots: slots } = plan;
  const { facts, presence } = factsOf(plan);
  const isResumed = resumes(plan);
  const since = isResumed ? sql`min(since)` : sql`'-infinity'::timestamp`;
  // Replaced rows too: `_desc` may have a row at any instant that the timeline ever had, and all must stay right.
  const held = staleKeys(
    (matches) => sql`
      SELECT ctid AS location, NULL::timestamp AS eff_to, true AS is_live, k.since, ${timelineColumns(plan)}
      FROM ${tables.current} WHERE ${matches(sql`key`)}
      UNION ALL
      SELECT ctid, eff_to, replaced IS NULL, k.since, ${timelineColumns(plan)}
      FROM ${tables.past} WHERE ${matches(sql`key`)} AND eff_to >= k.since`,
  );
  const kind = sql`CASE WHEN present THEN 'seed' ELSE 'close' END`;
  const seeds = sql`
    SELECT ${withSlots(sql`key::text COLLATE "C", eff, '-infinity', ${kind}, ${presence[0]?.dataKey ?? 0}`, slots)}
    FROM held WHERE is_live AND eff < since`;
  const suppliers = [...presence, ...facts.flatMap((fact) => fact.slots.flatMap((slot) => slot.suppliers))];
  const asked = [sql`SELECT key, eff FROM held WHERE eff >= since`, ...(isResumed ? [] : retirements(suppliers))];
  return [
    cte(sql`stale`, sql`SELECT key, ${since} AS since FROM ${STALE_TIMELINES} GROUP BY key`, true),
    cte(sql`held`, held, true),
    ...eventsOf(plan, (some) => staleEvents(plan, some), slots, [seeds, askingEvents(asked, slots)]),
  ];
}
