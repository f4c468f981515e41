// `dmdl retract`: which loads and instances it means, and the identifiers that go with their observations.
import { Refusal } from "../../diagnostics/refusal.ts";
import { type Sql, sql } from "../../sql/fragment.ts";
import { literal, textArray, timestamps } from "../../sql/quote.ts";
import { metadataObject } from "../../warehouse/relations.ts";
import { countOf } from "../columns.ts";
import { type EntityPlan, keepsAliases, type Run } from "../plan/plan.ts";
import { byNarrowScan } from "../planner.ts";
import { waitingForLocks } from "../read/snapshot.ts";
import {
  aliasesLostAt,
  aliasesOf,
  aliasTable,
  gainedAliasesOf,
  insertAliases,
  lostAliasesOf,
  mergedIdentifiers,
} from "../record/aliases.ts";
import { onlyRow, query, type Work } from "../requests.ts";
import { together } from "../store/amend.ts";
import { AMENDED_KEYS } from "../store/amendment.ts";
import { IS_LOAD, instancesNamed, type Mended, timesOfRuns } from "./mending.ts";
import { retract } from "./retract.ts";

export interface Runs {
  readonly first: string;
  readonly last: string;
}

export function* retractRuns(start: EntityPlan, runs: Runs, names: readonly string[] = []): Work<Mended> {
  const times = yield* loadTimesOf(start.run, runs);
  const keys = names.length > 0 ? yield* instancesNamed(start, names) : undefined;
  return yield* retract(start, { times }, keys, function* ({ plan, amended }) {
    const rowsWritten = keepsAliases(plan.run, plan.entity.id) ? yield* retractAliases(plan, times, keys) : 0;
    return {
      plan: rowsWritten > 0 ? { ...plan, state: { ...plan.state, hasPassedAliases: true } } : plan,
      amended: together(amended, { withdrawn: 0, added: 0, rowsWritten }),
    };
  });
}

function* loadTimesOf({ schemas }: Run, { first, last }: Runs): Work<string[]> {
  const { rows } = yield* query<{ run: string; time: string | null }>(sql`
    SELECT run, CASE WHEN status = 'succeeded' AND ${IS_LOAD} THEN loaded_at::text END AS time
    FROM ${metadataObject(schemas, "runs")} WHERE run BETWEEN ${literal(first)}::numeric AND ${literal(last)}::numeric`);
  const help = "`dmdl status` lists the recent runs. Nothing was changed.";
  if (BigInt(first) > BigInt(last)) throw new Refusal(`Run ${first} comes after run ${last}`, { help });
  const missing = [first, last].find((one) => !rows.some(({ run }) => BigInt(run) === BigInt(one)));
  if (missing !== undefined) throw new Refusal(`There is no run ${missing}`, { help });
  const times = rows.flatMap(({ time }) => time ?? []);
  if (times.length > 0) return times;
  throw new Refusal(
    first === last ? `Run ${first} is not a load that stands` : `No run from ${first} to ${last} is a load that stands`,
    { help },
  );
}

/** Runs just after the observations are retracted. Gives the rows that it wrote. */
function* retractAliases(plan: EntityPlan, loads: readonly string[], keys?: readonly string[]): Work<number> {
  const { run, entity, tables, state } = plan;
  const [held, gained] = [aliasesOf(run, entity.id), gainedAliasesOf(run, entity.id)];
  const times = timestamps(loads);
  const isChosen = (owner: Sql) => (keys ? sql`${owner} = ANY (${textArray(keys)})` : sql`true`);
  const forAll = timestamps((state.retracted ?? []).flatMap((one) => (one.dataKey ? [] : one.times)));
  const mends = timestamps(yield* timesOfRuns(run, sql`NOT (${IS_LOAD})`));
  // A mend's row only moves an identifier. It stays only if a later load gave it to this instance again.
  const isRetracted = sql`
    (SELECT max(ver) FROM ${gained} g
     WHERE g.identifier = a.identifier AND ver <> ALL (${mends}) AND (ver = ANY (${times}) OR ver <> ALL (${forAll}))) = ANY (${times})
    AND (a.ver = ANY (${times}) OR a.ver = ANY (${mends}))
    AND identifier <> owner AND identifier NOT IN (SELECT identifier FROM (${mergedIdentifiers(run, entity.id)}) m WHERE was_key)`;
  const givenAt = sql`
    (SELECT max(ver) FROM ${gained} o WHERE o.identifier = g.identifier AND o.ver <= g.ver AND o.ver <> ALL (${mends}))`;
  // The former owner may since have been merged into another instance, even the one that has the identifier now.
  const returning = sql`
    SELECT DISTINCT ON (l.identifier) l.identifier, n.owner, l.eff, g.data_key, n.owner = w.owner AS stays
     FROM ${aliasesLostAt(run, entity.id, loads)} l JOIN withdrawn w USING (identifier)
     JOIN ${gained} g ON g.identifier = l.identifier AND g.owner = l.owner AND g.ver < l.ver AND g.ver <> ALL (${forAll})
     JOIN ${held} n ON n.identifier = l.owner AND (${isChosen(sql`n.owner`)} AND ${givenAt} = ANY (${times})) IS NOT TRUE
     WHERE NOT EXISTS (SELECT FROM emptied WHERE key = n.owner) AND NOT EXISTS (
       SELECT FROM ${lostAliasesOf(run, entity.id)} m
       WHERE m.identifier = l.identifier AND m.owner = l.owner AND m.ver > g.ver AND m.ver < l.ver
     ) ORDER BY l.identifier, l.ver`;
  const leaving = sql`withdrawn w WHERE NOT EXISTS (SELECT FROM returned r WHERE stays AND r.identifier = w.identifier)`;
  const answer = yield* byNarrowScan<{ rows: number }>(sql`
    WITH emptied AS MATERIALIZED (
      SELECT key FROM (${AMENDED_KEYS}) k WHERE (SELECT 1 FROM ${tables.newest} o WHERE o.key = k.key LIMIT 1) IS NULL
    ),
    withdrawn AS MATERIALIZED (
      SELECT * FROM ${held} a WHERE owner IN (TABLE emptied)
      UNION SELECT * FROM ${held} a WHERE ${isChosen(sql`owner`)} AND ${isRetracted}
    ),
    returned AS MATERIALIZED (${returning}),
    lost AS (${insertAliases(plan, sql`data_key`, "lost", leaving)} RETURNING 1),
    regained AS (${insertAliases(plan, sql`data_key`, "gained", sql`returned WHERE NOT stays`)} RETURNING 1)
    SELECT ${countOf(sql`lost`, sql`regained`)} AS rows`);
  const { rows } = onlyRow(answer);
  // A planner that takes lost identifiers to be rare would scan them all for each row of the next load.
  if (rows > 0) yield* query(waitingForLocks(sql`ANALYZE ${aliasTable(run, entity.id)} (row_st);`));
  return rows;
}
