// Loads what a change touches twice, as the base and as the proposal define it, and counts the differences.
import type { Finding, Span } from "../../diagnostics/finding.ts";
import { startOfLine } from "../../diagnostics/finding.ts";
import { Refusal } from "../../diagnostics/refusal.ts";
import type { Project } from "../../language/project.ts";
import { touchedEntities } from "../../migrations/diff/change.ts";
import { either, matchBy, sides } from "../../migrations/diff/match.ts";
import { scratchBlueprint } from "../../migrations/layout/scratch-blueprint.ts";
import type { MigrationPlan } from "../../migrations/plan.ts";
import { measureImpact } from "../../postgres/data-impact.ts";
import { ServerError, type Target } from "../../postgres/database.ts";
import { runLoad } from "../../postgres/load.ts";
import { skipWriteAheadLog, withScratchSchemas } from "../../postgres/scratch.ts";
import { countMartRows } from "../../postgres/scratch-build.ts";
import type { Rehearsal } from "../../report/review/report.ts";
import { modelOf } from "../../warehouse/model.ts";
import { buildWarehouse } from "../scenarios/scratch.ts";
import { martsToBuild, partOf, withoutRetiredHistories } from "./rehearsed-part.ts";

export interface Loads extends Pick<Rehearsal, "impact" | "marts"> {
  readonly findings: readonly Finding[];
  readonly notices: readonly string[];
}

export async function rehearseLoads(target: Target, project: Project, plan: MigrationPlan): Promise<Loads> {
  const touched = touchedEntities(plan.changes.filter((change) => change.class !== "cosmetic"));
  const leftOut = new Set(project.definition.entities.filter(({ tables }) => tables.length === 0).map(({ id }) => id));
  const pairs = sides(matchBy(modelOf(plan.before).entities, modelOf(plan.after).entities, ({ key }) => key)).filter(
    (pair) => touched.has(either(pair).id) && !(leftOut.has(either(pair).id) && pair.after?.defined.tables.length),
  );
  const [first] = pairs;
  const toBuild = martsToBuild(project.definition, plan);
  const marts: { id: string; rows: number }[] = [];
  if (!first && toBuild.length === 0) return { findings: [], notices: [] };

  // With one load time, values that are dated by it do not differ for that alone.
  const loadTime = new Date().toISOString();

  return withScratchSchemas(target.database, async (prefix) => {
    async function load(side: "before" | "after", definition = project.definition): Promise<Target | Refusal> {
      const ids = new Set(pairs.flatMap((pair) => pair[side]?.id ?? []));
      const built = side === "after" ? toBuild : [];
      const fresh = scratchBlueprint(partOf(definition, ids, built), plan.after);
      const blueprint = { ...fresh, layout: { ...fresh.layout, targetProfiles: plan.after.layout.targetProfiles } };
      const scratch = await buildWarehouse(target, blueprint, `${prefix}${side}_`, project.locate).catch((error) =>
        error instanceof Refusal ? error : Promise.reject(error),
      );
      if (scratch instanceof Refusal) return scratch;
      await skipWriteAheadLog(scratch);
      try {
        // A mart may read the record, or need the indexes.
        await runLoad(scratch, { loadTime, isThrowaway: built.length === 0, locate: project.locate });
        for (const mart of built) marts.push({ id: mart.id, rows: await countMartRows(scratch, mart, project.locate) });
        return scratch;
      } catch (error) {
        if (error instanceof Refusal) return error;
        if (!(error instanceof ServerError) || error.isCircumstantial) throw error;
        return new Refusal(`The load fails: ${error.publicMessage}`, {
          help: "Run `dmdl execute --dry-run` to see why.",
        });
      }
    }

    const after = await load("after");
    const fallback = first && project.locate({ kind: "entity", entity: either(first).id });
    if (after instanceof Refusal) return { findings: loadFindings(after, fallback), notices: [] };
    if (!first) return { marts, findings: [], notices: [] };
    const before = await load("before", plan.before && withoutRetiredHistories(plan.before, plan.after));
    if (before instanceof Refusal) {
      return {
        marts,
        findings: [],
        notices: [`This change loads, but the base does not, so there is no data impact to show. ${before.message}.`],
      };
    }
    const impact = [];
    for (const pair of pairs) {
      impact.push(await measureImpact(target.database, { before: before.schemas, after: after.schemas }, pair));
    }
    return { impact, marts, findings: [], notices: [] };
  });
}

/** Its sample of keys is left out, and the query that finds the rows stands in for it. */
function loadFindings(refusal: Refusal, fallback: Span | undefined): (Finding & { query?: string })[] {
  return [refusal, ...(refusal.details.others ?? [])].map(({ message, details: { span, help, query } }) => ({
    rule: "load",
    severity: "error",
    span: span ?? fallback ?? startOfLine("workflow.yaml"),
    message,
    help,
    query,
  }));
}
