// Gives every identifier that an entity's tables deliver its instance, before any of their rows is loaded.

import { join, sql } from "../../sql/fragment.ts";
import { MAX_KEY_BYTES, refuseBadKeys } from "../compare/validity.ts";
import { combine, took } from "../outcome.ts";
import { type EntityPlan, knownEntity } from "../plan/plan.ts";
import { areManyAliases, hashes, listsAliases, runsInParallel } from "../plan/shortcuts.ts";
import { byNarrowScan } from "../planner.ts";
import { aliasesOf, aliasTable, insertAliases } from "../record/aliases.ts";
import { query, queryRow, type Work } from "../requests.ts";
import { isBarred } from "../store/bars.ts";
import { FIRST_EFF, liveObservations } from "../store/encoding.ts";
import { ensureIndexes } from "../store/indexes.ts";
import { refill } from "../work-tables.ts";
import { extendBars } from "./barred-aliases.ts";
import { blaming } from "./diagnose.ts";
import { HAS_TAKEN, passIdentifiersOn } from "./given-up.ts";
import { dropReleased } from "./released.ts";
import { LISTED_ALIASES } from "./rows.ts";
import { foundInstances, joinInstances, type Settled } from "./settle.ts";
import { identifiersOf, type Source } from "./source.ts";
import {
  FIRST_ID,
  notUnderOwnKey,
  UNRESOLVED,
  UNRESOLVED_COLUMNS,
  unresolved,
  withoutIdentifiers,
} from "./unresolved.ts";

export interface Resolved {
  /** It knows whether an alias has passed on. */
  readonly plan: EntityPlan;
  readonly sources: readonly Source[];
}

export function* resolveIdentifiers(plan: EntityPlan, sources: readonly Source[]): Work<Resolved> {
  yield* query(
    sql`CREATE TABLE IF NOT EXISTS ${LISTED_ALIASES} (data_key integer, identifier text, owner text) ON COMMIT DROP`,
  );
  const rowsWritten = yield* nameStoredInstances(plan);
  yield* extendBars(plan, sources);
  const counted = sources.map((one, at) => (at > 0 ? one : { ...one, outcome: combine(one.outcome, { rowsWritten }) }));
  const resolved = yield* resolveTables(plan, counted);
  yield* ensureIndexes(resolved.plan, "aliases");
  return resolved;
}

/** The instances from before the entity had identifiers must be found by their keys, even if no row of theirs is read. */
function* nameStoredInstances(plan: EntityPlan): Work<number> {
  const { run, entity, stored } = plan;
  if (!stored.hasRows || Object.values(stored.state.tables).some(({ key }) => key?.kind === "identifiers")) return 0;
  // Sweeps only add later instants.
  const firsts = sql`
    SELECT key, min(eff) AS eff FROM (
      ${liveObservations({ ...plan, sweeps: [] }, sql`key, ${FIRST_EFF} AS eff`)}
    ) o GROUP BY key`;
  const keys = sql`
    (SELECT key AS identifier, key AS owner, eff FROM (
       ${yield* run.topology.gather("stored_keys", firsts)}
     ) o WHERE NOT EXISTS (SELECT FROM ${aliasesOf(run, entity.id)} a WHERE identifier = o.key)) k`;
  return (yield* byNarrowScan(insertAliases(plan, sql`NULL`, "gained", keys))).rowCount;
}

function* resolveTables(first: EntityPlan, sources: readonly Source[]): Work<Resolved> {
  const resolved: Source[] = [];
  let plan = first;
  let passed = 0;
  for (const source of sources) {
    const result = yield* blaming(source, resolveTable(plan, source, sources));
    resolved.push(result.source);
    passed += result.passed;
    if (passed > 0) plan = withPassedAliases(plan);
  }
  // A row that agreed on its instance before an alias passed on may now name two.
  return passed > 0 ? yield* resolveTables(plan, resolved) : { plan, sources: resolved };
}

function withPassedAliases(plan: EntityPlan): EntityPlan {
  const { run, entity } = plan;
  const state = { ...plan.state, hasPassedAliases: true };
  const entities = new Map(run.entities).set(entity.id, { ...knownEntity(run, entity.id), state });
  return { ...plan, state, run: { ...run, entities } };
}

function* resolveTable(
  plan: EntityPlan,
  source: Source,
  all: readonly Source[],
): Work<{ source: Source; passed: number }> {
  const { run } = plan;
  const { rowsRead } = source;
  const find = function* (rows: typeof unresolved) {
    const statement = refill(UNRESOLVED, UNRESOLVED_COLUMNS, rows(plan, source), runsInParallel(run, rowsRead));
    return (yield* (hashes(plan, rowsRead) ? byNarrowScan : query)(statement)).rowCount;
  };
  const { hasAliases } = yield* queryRow<{ hasAliases: boolean }>(
    sql`SELECT EXISTS (TABLE ${aliasTable(run, plan.entity.id)}) AS "hasAliases"`,
  );

  let isListed = listsAliases(plan, source.table);
  let left = yield* find(isListed ? notUnderOwnKey : unresolved);
  if (isListed && hasAliases && areManyAliases(run, left, rowsRead)) {
    const unproven = left;
    left = yield* find(unresolved);
    isListed = left === unproven;
  }
  const { added, listed, passed } = yield* settleAll(plan, source, all, { left, hasAliases });
  // The list does not say since when an alias is its instance's.
  isListed &&= !areManyAliases(run, listed, rowsRead) && !(listed > 0 && plan.state.hasPassedAliases);
  // A repeated load must write nothing, so this is remembered only beside a change.
  const learned = isListed || added === 0 ? source.learned : { ...source.learned, isKeyedByAlias: true };
  const resolves = isListed ? (listed > 0 ? "by list" : "as written") : "by join";
  const outcome = combine(source.outcome, { rowsWritten: added + passed }, took("own-keys", isListed));
  return { source: { ...source, resolves, learned, outcome }, passed };
}

function* settleAll(
  first: EntityPlan,
  source: Source,
  all: readonly Source[],
  start: { readonly left: number; readonly hasAliases: boolean },
): Work<Omit<Settled, "rows"> & { passed: number }> {
  const rounds: Settled[] = [];
  const total = (count: keyof Settled) => rounds.reduce((sum, round) => sum + round[count], 0);
  const count = start.left === 0 ? 0 : start.left - (yield* dropUnloadable(first, source));
  if (count > 0) yield* dropReleased(first, source);
  let plan = first;
  let passed = 0;
  while (total("rows") < count) {
    const left = count - total("rows");
    if (start.hasAliases || rounds.length > 0) {
      yield* ensureIndexes(plan, "aliases");
      const passing = yield* passIdentifiersOn(plan, source, all);
      if (passing > 0) {
        passed += passing;
        plan = withPassedAliases(plan);
        rounds.push(yield* foundInstances(plan, source, left, HAS_TAKEN));
        continue;
      }
      rounds.push(yield* joinInstances(plan, source, left));
      if (rounds.at(-1)?.rows) continue;
    }
    rounds.push(yield* foundInstances(plan, source, left));
  }
  return { added: total("added"), listed: total("listed"), passed };
}

/** Refuses rows without a valid identifier, and drops those of erased instances. Gives how many it dropped. */
function* dropUnloadable(plan: EntityPlan, source: Source): Work<number> {
  const { run, entity } = plan;
  const isLong = identifiersOf(source).map((_, index) => sql`octet_length(ids[${index + 1}]) > ${MAX_KEY_BYTES}`);
  const bad = yield* queryRow<{ missing: number; long: number }>(sql`
    SELECT
      coalesce(sum(rows) FILTER (WHERE array_remove(ids, NULL) = '{}'), 0)::integer AS missing,
      coalesce(sum(rows) FILTER (WHERE ${join(isLong, " OR ")}), 0)::integer AS long
    FROM ${UNRESOLVED}`);
  yield* refuseBadKeys(source, bad, sql`SELECT unnest(ids) AS key FROM ${UNRESOLVED}`);
  if (!knownEntity(run, entity.id).bars) return 0;
  const { rowCount } = yield* query(sql`DELETE FROM ${UNRESOLVED} WHERE ${isBarred(run, entity.id, FIRST_ID)}`);
  yield* query(withoutIdentifiers(isBarred(run, entity.id, sql`id`)));
  return rowCount;
}
