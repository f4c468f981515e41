// Opens all of a run's tables before any is loaded, because links are resolved through other entities' keys and aliases.

import { publishAliases, spreadAliases, withUnsettledRows } from "../cluster/aliases.ts";
import { spreadByInstance } from "../cluster/instances.ts";
import { forResolving } from "../cluster/sources.ts";
import { Failures } from "../failures.ts";
import { type EntityPlan, keepsAliases, knownEntity, type Run, type TablePlan } from "../plan/plan.ts";
import { allows } from "../plan/shortcuts.ts";
import { acrossKeys, type Progress, type Work } from "../requests.ts";
import { beginTogether } from "../together.ts";
import { carryBarsOver } from "./barred-keys.ts";
import { describeTable } from "./describe.ts";
import { blaming, naming } from "./diagnose.ts";
import { erasedKeysOf } from "./former-keys.ts";
import { resolveIdentifiers } from "./identifiers.ts";
import { findRivals } from "./merged-ties.ts";
import { openSource } from "./open.ts";
import type { OpenTransactions } from "./open-transactions.ts";
import { moveStart } from "./snapshot.ts";
import type { Described, Source, Typed } from "./source.ts";
import { respellKeys, respellTargets } from "./spellings.ts";
import { readTableVersions } from "./table-versions.ts";
import { findUniqueKeys } from "./unique-keys.ts";

export interface Entry<Table> {
  readonly plan: EntityPlan;
  readonly progress: Progress;
  readonly sources: readonly Table[];
}

/** Goes on past a table that cannot be read, so that all of them are reported. Those that are not `open` have been. */
export function* describeAll(
  plans: readonly EntityPlan[],
  open: ReadonlyMap<string | undefined, OpenTransactions>,
  failures: Failures,
): Work<Entry<Described>[]> {
  const isOpen = ({ profile }: TablePlan) => open.has(profile);
  const planOf = new Map(plans.flatMap((plan) => plan.mapped.filter(isOpen).map((table) => [table, plan])));
  const describing = yield* beginTogether(planOf, (table, plan) => naming(table, describeTable(plan, table)));
  const entries: Entry<Typed>[] = [];
  for (const [index, plan] of plans.entries()) {
    const sources: Typed[] = [];
    for (const table of plan.mapped.filter(isOpen)) {
      const source = yield* failures.of(table.entity, [table], describing(table));
      if (source) sources.push(source);
    }
    entries.push({ plan, sources, progress: { entity: plan.entity.id, position: index + 1, entities: plans.length } });
  }
  failures.report();
  const asked = entries.flatMap(({ plan, sources }) => (allows(plan.run, "unique-key") ? sources : []));
  const unique = yield* findUniqueKeys(asked.map(({ table }) => table));
  const keyed = withEachSource(entries, (source) => ({ isKeyUnique: unique.has(source.table) }));
  const versions = yield* readTableVersions(keyed);
  return withEachSource(keyed, (source) => ({ version: versions.get(source) }));
}

function withEachSource<Table, More>(entries: readonly Entry<Table>[], more: (source: Table) => More) {
  return entries.map((entry) => ({ ...entry, sources: entry.sources.map((one) => ({ ...one, ...more(one) })) }));
}

/**
 * Does a step for each entity, and names the entity if it fails. With `findsAll` the other entities have their turn too,
 * at the price of a savepoint each.
 */
export function* forEachEntity<Table, T>(
  entries: readonly Entry<Table>[],
  findsAll: boolean,
  step: (entry: Entry<Table>) => Work<T>,
): Work<T[]> {
  const [results, failures] = [[] as T[], new Failures(entries[0]?.plan.run.options.keepGoing)];
  for (const entry of entries) {
    if (findsAll) yield* moveStart();
    const result = yield* failures.of(entry.plan.entity.id, entry.plan.mapped, step(entry));
    if (result !== undefined) results.push(result);
    else if (!findsAll) break;
  }
  failures.report();
  return results;
}

/** `open` has the transactions that are open in each database, by profile. */
export function* openAll(
  described: readonly Entry<Described>[],
  open: ReadonlyMap<string | undefined, OpenTransactions>,
  findsAll: boolean,
): Work<Entry<Source>[]> {
  const first = described[0]?.plan.run;
  if (!first) return [];
  yield* spreadAliases(first);
  const planOf = new Map(described.flatMap(({ plan, sources }) => sources.map((source) => [source, plan])));
  const opening = yield* beginTogether(planOf, (source, plan) =>
    openSource(plan, source, open.get(source.table.profile) ?? { ids: [], oldest: null }),
  );
  const opened = yield* forEachEntity(described, findsAll, (entry) => acrossKeys(withKeys(entry, opening)));
  const keyed = new Map(opened.map((entry) => [entry.plan.entity.id, entry]));

  // Each entity has only now learned whether its aliases have passed on, which those that link to it must know too.
  const learned = new Map(first.entities);
  for (const [id, { plan }] of keyed) learned.set(id, knownEntity(plan.run, id));
  const entities = yield* publishAliases({ ...first, entities: learned });
  return yield* forEachEntity(opened, findsAll, function* (entry) {
    const run: Run = { ...entry.plan.run, entities };
    const plan = { ...entry.plan, run };
    const sources: Source[] = [];
    for (const source of entry.sources) {
      const respelled = yield* blaming(
        source,
        acrossKeys(respellTargets(plan, source, (id) => keyed.get(id)?.sources ?? [])),
      );
      sources.push(yield* spreadByInstance(plan, yield* blaming(respelled, findRivals(run, respelled))));
    }
    return { ...entry, plan, sources };
  });
}

function* withKeys(
  { plan, progress, sources: described }: Entry<Described>,
  opening: (table: Described) => Work<Source>,
): Work<Entry<Source>> {
  const sources: Source[] = [];
  yield { kind: "progress", ...progress };
  for (const table of described) {
    const opened = yield* opening(table);
    const read = erasedKeysOf(plan, table.table).length > 0 ? yield* forResolving(opened) : opened;
    const source = yield* blaming(read, respellKeys(plan, read, sources));
    yield* blaming(source, carryBarsOver(plan, source));
    sources.push(source);
  }
  if (!keepsAliases(plan.run, plan.entity.id)) return { plan, progress, sources };
  const resolved = yield* resolveIdentifiers(plan, yield* withUnsettledRows(plan, sources));
  const whole = sources.map(({ rows, spread }, index) => ({ ...(resolved.sources[index] as Source), rows, spread }));
  return { plan: resolved.plan, progress, sources: whole };
}
