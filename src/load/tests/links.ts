// Counts the links that dangle once all entities are loaded, and holds them against `target_exists`.

import { counted } from "../../diagnostics/words.ts";
import type { Relationship } from "../../language/definition.ts";
import { type Sql, sql } from "../../sql/fragment.ts";
import { live, type RelationshipLayout } from "../../warehouse/layout.ts";
import { entityTables } from "../../warehouse/relations.ts";
import type { Loaded } from "../entity.ts";
import { Failures } from "../failures.ts";
import { readSample, refusalFor } from "../fault.ts";
import type { Run } from "../plan/plan.ts";
import { byNarrowScan } from "../planner.ts";
import { onlyRow, type Work } from "../requests.ts";

export interface Dangling {
  /** The entity that reports them: their source, or their target when only that was loaded. */
  readonly entity: string;
  readonly relationship: string;
  readonly links: number;
  /** It has the test, which only warns. */
  readonly isTested: boolean;
}

export function* testLinks(loaded: readonly Loaded[], relationships: readonly Relationship[]): Work<Dangling[]> {
  const run = loaded[0]?.plan.run;
  if (!run) return [];
  const byId = new Map(loaded.map((one) => [one.plan.entity.id, one]));
  const testsOf = new Map(relationships.map(({ id, tests }) => [id, tests]));
  const [found, failures] = [[] as Dangling[], new Failures()];
  for (const relationship of live(run.layout.relationships)) {
    const [source, target] = [byId.get(relationship.source), byId.get(relationship.target)];
    const [{ id }, tests] = [relationship, testsOf.get(relationship.id)];
    if (!(source?.outcome.hasRelinked || mayLackTargets(target) || (source && tests))) continue;
    const dangling = yield* danglingLinks(run, relationship);
    const { links } = onlyRow(
      yield* byNarrowScan<{ links: number }>(sql`SELECT count(*)::integer AS links FROM ${dangling}`),
    );
    if (links === 0) continue;
    const entity = source ? relationship.source : relationship.target;
    found.push({ entity, relationship: id, links, isTested: tests !== undefined });
    if (!tests?.some(({ severity }) => !severity)) continue;
    const error = refusalFor({
      place: { kind: "relationship", id },
      message: `${id} would fail its target_exists test for ${counted(links, "link")}`,
      help: `Add the missing rows of ${relationship.target}, correct the links of ${relationship.source}, or give the test severity: warn.`,
      keys: yield* readSample(sql`SELECT key FROM ${dangling}`),
    });
    // Links that this load left alone dangle because of what became of their targets.
    const isTargets = !source?.outcome.hasRelinked && mayLackTargets(target);
    failures.add({ kind: "entity", id: isTargets ? relationship.target : entity, error });
  }
  failures.report();
  return found;
}

/** What follows FROM. */
function* danglingLinks({ schemas, topology }: Run, { source, target, typeKey }: RelationshipLayout): Work<Sql> {
  const links = sql`SELECT key, target FROM ${entityTables(schemas, source).links} WHERE type_key = ${typeKey}`;
  return sql`
    (${yield* topology.spread("links", links, sql`target`)}) l
    WHERE NOT EXISTS (SELECT FROM ${entityTables(schemas, target).current} t WHERE t.key = l.target AND t.present)`;
}

/** Whether instances that links point to may have gone: by a closing, a rebuild or a changed mapping. */
function mayLackTargets(target: Loaded | undefined): boolean {
  if (!target?.outcome.hasChanged) return false;
  const { stored, run } = target.plan;
  const hasDueEnds = stored.state.nextEnd !== undefined && stored.state.nextEnd <= run.time;
  // A gone row that waits for its instant may already have replaced a key's only other row.
  const { closed, nextEnds } = target.outcome;
  return closed > 0 || nextEnds.length > 0 || hasDueEnds || !stored.hasRows || target.plan.outdated.timelines;
}
