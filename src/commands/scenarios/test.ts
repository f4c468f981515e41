import type { Span } from "../../diagnostics/finding.ts";
import { Refusal } from "../../diagnostics/refusal.ts";
import { didYouMean } from "../../diagnostics/suggest.ts";
import type { Definition } from "../../language/definition.ts";
import { asOfFunctionNames, martNames } from "../../language/names.ts";
import type { Project } from "../../language/project.ts";
import type { Expectation, Scenario } from "../../language/scenario.ts";
import {
  columnsNeeded,
  onGivenTables,
  refuseUnreadTables,
  withExpectedMarts,
  withNamedTables,
} from "../../language/scenario-sources.ts";
import { nextBlueprint } from "../../migrations/layout/next-blueprint.ts";
import { scratchBlueprint } from "../../migrations/layout/scratch-blueprint.ts";
import { tablesAndViewsIn } from "../../postgres/catalog.ts";
import { ServerError, type Target } from "../../postgres/database.ts";
import { runLoad } from "../../postgres/load.ts";
import { batchOf, readRelation } from "../../postgres/rows.ts";
import { withScratchSchemas } from "../../postgres/scratch.ts";
import { fillSourceTable } from "../../postgres/source-table.ts";
import { transaction } from "../../postgres/transaction.ts";
import { diffRows, type ScenarioFailure, type ScenarioResult } from "../../report/scenarios.ts";
import type { Blueprint } from "../../warehouse/layout.ts";
import { buildWarehouse } from "./scratch.ts";

/** Runs each scenario in scratch schemas of the target's database, where its source tables stand too. */
export async function runScenarios(
  target: Target,
  project: Project,
  scenarios: readonly Scenario[],
  locked?: Blueprint,
): Promise<ScenarioResult[]> {
  const results: ScenarioResult[] = [];
  const real = project.definition.marts && nextBlueprint(locked, project.definition);
  for (const scenario of scenarios) {
    const failures = await withScratchSchemas(target.database, (prefix) =>
      run(target, project, real, scenario, prefix),
    );
    results.push({ file: scenario.file, name: scenario.name, passed: failures.length === 0, failures });
  }
  return results;
}

async function run(
  target: Target,
  { definition, locate }: Project,
  real: Blueprint | undefined,
  scenario: Scenario,
  prefix: string,
) {
  const sourceSchemas: string[] = [];
  const scratchSchema = (schema: string) => {
    if (!sourceSchemas.includes(schema)) sourceSchemas.push(schema);
    return `${prefix}${sourceSchemas.indexOf(schema)}`;
  };
  const inUsersTerms = (text: string) =>
    text.replace(new RegExp(`${prefix}(\\d+)`, "g"), (_, index) => sourceSchemas[Number(index)] ?? "");

  let at = scenario.span;
  try {
    refuseUnreadTables(definition, scenario.tables);
    const tables = withNamedTables(definition, scenario.tables);
    const blueprint = scratchBlueprint(
      onGivenTables(withExpectedMarts(definition, scenario), tables, scratchSchema),
      real,
    );
    let scratch: Target | undefined;
    for (const [index, step] of scenario.steps.entries()) {
      for (const table of tables.filter(({ rows }) => index === 0 || rows.has(index))) {
        at = table.span;
        const name = [scratchSchema(table.name[0]), table.name[1]] as const;
        const columns = columnsNeeded(definition, table);
        const rows = (table.rows.get(index) ?? []).map((row) => columns.map(({ name }) => row.get(name) ?? null));
        await transaction(target.database, {}, () => fillSourceTable(target.database, { name, columns }, rows));
      }
      at = step.span;
      // Only now, since a mart may read a given table.
      scratch ??= await buildWarehouse(target, blueprint, prefix, locate);
      await runLoad(scratch, { loadTime: step.at, allowMassClose: true });
      const failures: ScenarioFailure[] = [];
      for (const expectation of step.expect)
        failures.push(...(await compare(scratch, definition, expectation, inUsersTerms)));
      if (failures.length > 0) return failures;
    }
    return [];
  } catch (error) {
    return [failureOf(error, at, inUsersTerms)];
  }
}

async function compare(
  { database, schemas }: Target,
  definition: Definition,
  expected: Expectation,
  inUsersTerms: (text: string) => string,
): Promise<ScenarioFailure[]> {
  const { relation, asOf, label, span } = expected;
  const batch = await transaction(database, {}, async () => {
    const known = asOf ? asOfFunctionNames(definition) : await tablesAndViewsIn(database, schemas.target);
    const marts = definition.marts?.map(({ id }) => martNames(id).relation) ?? [];
    if (!known.includes(relation))
      throw new Refusal(`There is no ${label}${didYouMean(relation, [...known, ...marts])}`, { span });
    return batchOf(await readRelation(database, schemas.target, relation, asOf));
  });
  // `source_table` names the scratch schemas.
  const rows = batch.rows.map((row) => row.map((value) => value && inUsersTerms(value)));
  const diff = diffRows(expected, { ...batch, rows });
  return diff ? [{ span, message: `${label} differs (- expected, + found)`, diff }] : [];
}

function failureOf(error: unknown, at: Span, inUsersTerms: (text: string) => string): ScenarioFailure {
  if (error instanceof ServerError && !error.isCircumstantial) {
    return { span: at, message: inUsersTerms(error.message), help: error.fields.hint };
  }
  if (!(error instanceof Refusal)) throw error;
  const { span = at, sample, help } = error.details;
  const message = inUsersTerms(sample ? `${error.message} (${sample})` : error.message);
  return { span, message, help: help && inUsersTerms(help) };
}
