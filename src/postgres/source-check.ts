import type { Finding } from "../diagnostics/finding.ts";
import type { Project } from "../language/project.ts";
import { planTables } from "../load/feeds.ts";
import { probeTable, type SourceProblem } from "../load/source/probe.ts";
import type { Steps } from "../load/steps.ts";
import { nextBlueprint } from "../migrations/layout/next-blueprint.ts";
import { type Blueprint, liveById } from "../warehouse/layout.ts";
import type { Target } from "./database.ts";
import { runSteps } from "./steps.ts";
import { transaction } from "./transaction.ts";

/**
 * Finds missing tables, columns and privileges, and types that cannot be converted, without reading a row. `locked`
 * is the lock file's blueprint, which remembers the profiles that mean the target.
 */
export async function checkSources(target: Target, project: Project, locked?: Blueprint): Promise<Finding[]> {
  const fresh = nextBlueprint(undefined, project.definition);
  const targetProfiles = [...fresh.layout.targetProfiles, ...(locked?.layout.targetProfiles ?? [])];
  const blueprint = { ...fresh, layout: { ...fresh.layout, targetProfiles } };

  function* probeAll(): Steps<SourceProblem[]> {
    const problems: SourceProblem[] = [];
    for (const entity of blueprint.definition.entities) {
      const plans = planTables(blueprint, entity, liveById(blueprint.layout.entities, entity.id), target.profile);
      for (const plan of plans) problems.push(...(yield* probeTable(plan)));
    }
    return problems;
  }

  const problems = await transaction(target.database, { readOnly: true }, () => runSteps(target, probeAll()));
  return problems.flatMap(({ place, ...problem }) => {
    const span = project.locate(place);
    return span ? [{ ...problem, severity: "error" as const, span }] : [];
  });
}
