import type { Finding } from "../diagnostics/finding.ts";
import type { Project } from "../language/project.ts";
import { probeRepairs } from "../load/mend/probe.ts";
import { mapTables } from "../load/plan/mapping.ts";
import { probeFiles } from "../load/read/files.ts";
import { probeTable } from "../load/read/probe.ts";
import type { SourceProblem } from "../load/read/problem.ts";
import type { Work } from "../load/requests.ts";
import { nextBlueprint } from "../migrations/layout/next-blueprint.ts";
import type { Blueprint } from "../warehouse/layout.ts";
import type { Target } from "./database.ts";
import { perform } from "./perform.ts";
import { transaction } from "./transaction.ts";

/**
 * Finds missing tables, columns and privileges, and types that cannot be converted, without reading a row. `locked`
 * is the lock file's blueprint, which remembers the profiles that mean the target.
 */
export async function checkSources(target: Target, project: Project, locked?: Blueprint): Promise<Finding[]> {
  const fresh = nextBlueprint(undefined, project.definition);
  const targetProfiles = [...fresh.layout.targetProfiles, ...(locked?.layout.targetProfiles ?? [])];
  const blueprint = { ...fresh, layout: { ...fresh.layout, targetProfiles } };

  function* probeAll(): Work<SourceProblem[]> {
    const problems: SourceProblem[] = [];
    for (const entity of project.definition.entities) {
      for (const table of mapTables(blueprint, entity, target.profile)) {
        problems.push(...(yield* table.defined.files ? probeFiles(table, table.defined.files) : probeTable(table)));
      }
      const [layout, before] = [blueprint, locked].map((one) =>
        one?.layout.entities.find(({ id }) => id === entity.id),
      );
      if (layout) problems.push(...(yield* probeRepairs(entity, layout, before)));
    }
    return problems;
  }

  const problems = await transaction(target.database, { readOnly: true }, () => perform(target, probeAll()));
  return problems.flatMap(({ place, ...problem }) => {
    const span = project.locate(place);
    return span ? [{ ...problem, severity: "error" as const, span }] : [];
  });
}
