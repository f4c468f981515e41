// Loads what a change touches twice, as the base and as the proposal define it, and counts the differences.
import type { Finding } from "../../diagnostics/finding.ts";
import { startOfLine } from "../../diagnostics/finding.ts";
import { Refusal } from "../../diagnostics/refusal.ts";
import type { Definition, Entity } from "../../language/definition.ts";
import type { Project } from "../../language/project.ts";
import { either, matchBy, sides } from "../../migrations/diff/match.ts";
import { nextBlueprint } from "../../migrations/layout/next-blueprint.ts";
import type { MigrationPlan } from "../../migrations/plan.ts";
import { measureImpact } from "../../postgres/data-impact.ts";
import { ServerError, type Target } from "../../postgres/database.ts";
import { runLoad } from "../../postgres/load.ts";
import { skipWriteAheadLog, withScratchSchemas } from "../../postgres/scratch.ts";
import { type EntityImpact, touchedEntities } from "../../report/review/report.ts";
import { type Blueprint, liveById } from "../../warehouse/layout.ts";
import { modelOf } from "../../warehouse/model.ts";
import { buildWarehouse } from "../scenarios/scratch.ts";

export interface Loads {
  readonly impact?: readonly EntityImpact[];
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
  if (!first) return { findings: [], notices: [] };

  // With one load time, values that are dated by it do not differ for that alone.
  const loadTime = new Date().toISOString();

  return withScratchSchemas(target.database, async (prefix) => {
    async function load(side: "before" | "after", definition = project.definition): Promise<Target | Refusal> {
      const ids = new Set(pairs.flatMap((pair) => pair[side]?.id ?? []));
      const fresh = nextBlueprint(undefined, partOf(definition, ids));
      const blueprint = { ...fresh, layout: { ...fresh.layout, targetProfiles: plan.after.layout.targetProfiles } };
      const scratch = await buildWarehouse(target, blueprint, `${prefix}${side}_`);
      await skipWriteAheadLog(scratch);
      try {
        await runLoad(scratch, { loadTime, isThrowaway: true, locate: project.locate });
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
    if (after instanceof Refusal) return { findings: [loadFinding(after, project, either(first).id)], notices: [] };
    const before = await load("before", plan.before && withoutRetiredHistories(plan.before, plan.after));
    if (before instanceof Refusal) {
      return {
        findings: [],
        notices: [`This change loads, but the base does not, so there is no data impact to show. ${before.message}.`],
      };
    }
    const impact = [];
    for (const pair of pairs) {
      impact.push(await measureImpact(target.database, { before: before.schemas, after: after.schemas }, pair));
    }
    return { impact, findings: [], notices: [] };
  });
}

/** Taking a history out changes nothing in a real warehouse, so it must not show as a difference. Its table may be gone. */
function withoutRetiredHistories({ definition, layout }: Blueprint, after: Blueprint): Definition {
  const retired = new Set(
    after.layout.entities.flatMap(({ formerTables }) => formerTables.map(({ dataKey }) => dataKey)),
  );
  const entities = definition.entities.map((entity) => {
    const { dataKeys } = liveById(layout.entities, entity.id);
    const tables = entity.tables.filter(({ historyOf }, index) => !(historyOf && retired.has(Number(dataKeys[index]))));
    return { ...entity, tables };
  });
  return { ...definition, entities };
}

/** Some entities with their relationships. A target is loaded only if links have to be resolved through its aliases. */
function partOf(definition: Definition, ids: ReadonlySet<string>): Definition {
  const relationships = definition.relationships.filter(({ source }) => ids.has(source));
  const targets = new Set(relationships.map(({ target }) => target));
  const asTarget = ({ tables, ...entity }: Entity): Entity => {
    const hasAliases = tables.some(({ key }) => key.kind === "identifiers");
    return { ...entity, tables: hasAliases ? tables.map((table) => ({ ...table, links: [] })) : [] };
  };
  const entities = definition.entities
    .filter(({ id }) => ids.has(id) || targets.has(id))
    .map((entity) => (ids.has(entity.id) ? entity : asTarget(entity)));
  return { ...definition, entities, relationships };
}

/** Its sample of keys is left out, and the query that finds the rows stands in for it. */
function loadFinding({ message, details }: Refusal, project: Project, entity: string): Finding & { query?: string } {
  const span = details.span ?? project.locate({ kind: "entity", entity }) ?? startOfLine("workflow.yaml");
  return { rule: "load", severity: "error", span, message, help: details.help, query: details.query };
}
