import type { Explanation } from "../migrations/chain/explain.ts";
import type { Change } from "../migrations/diff/change.ts";
import { generateCommand } from "../migrations/diff/change.ts";
import type { MartDiff } from "../migrations/diff/diff-marts.ts";
import type { Mapped, MappingDiff, TableDiff } from "../migrations/diff/mapping-diff.ts";
import { either } from "../migrations/diff/match.ts";
import { type Origin, tableName } from "../migrations/diff/origins.ts";
import { describeHazard } from "../migrations/step.ts";
import type { Blueprint } from "../warehouse/layout.ts";
import { describeMartDiff, sqlDiff } from "./marts.ts";
import { renderChanges } from "./migrations.ts";

export interface PlanReport {
  readonly changes: readonly Change[];
  readonly warnings: readonly string[];
  readonly mappings: MappingDiff;
  readonly marts: readonly MartDiff[];
  readonly otherDatabases: readonly { readonly table: string; readonly profile: string }[];
  readonly migrations: readonly PlannedMigration[];
  /** What the migration that has not been written yet needs. */
  readonly accept: readonly string[];
  readonly replaced: readonly string[];
}

export interface PlannedMigration extends Explanation {
  readonly path: string;
  readonly hash: string;
  readonly written: boolean;
  /** The whole file. */
  readonly sql: string;
}

/** The database tables whose profile the workflow has never named. */
export function otherDatabases({ definition, layout }: Blueprint): PlanReport["otherDatabases"] {
  return definition.entities
    .flatMap(({ tables }) => tables)
    .filter(({ files, connection }) => !files && !layout.targetProfiles.includes(connection))
    .map((table) => ({ table: tableName(table), profile: table.connection }));
}

export function renderPlan(plan: PlanReport): string {
  const { changes, warnings, mappings, marts, otherDatabases, migrations, accept, replaced } = plan;
  const section = (title: string, lines: readonly string[]) =>
    lines.length > 0 ? [`${title}\n${lines.join("\n")}`] : [];
  return [
    changes.length + migrations.length === 0 ? "No changes" : [],
    section("Changes", changes.length > 0 ? [renderChanges(changes)] : []),
    warnings.map((warning) => `warning: ${warning}`),
    section("Mapping", [...mappings.tables.flatMap(tableLines), ...mappings.mapped.flatMap(mappedLines)]),
    section(
      "Marts",
      marts.flatMap((mart) => [
        `  ${mart.id}: ${describeMartDiff(mart)}`,
        ...sqlDiff(mart).map((line) => `    ${line}`),
      ]),
    ),
    section(
      "Read from other databases",
      otherDatabases.map(({ table, profile }) => `  ${table}, on profile ${profile}`),
    ),
    section(
      "No longer in the chain, and to be rolled back wherever they were applied",
      replaced.map((name) => `  ${name}`),
    ),
    section("Hazards", migrations.flatMap(hazardLines)),
    migrations.map(
      ({ path, written, substance, hazards }) =>
        `${path}${written ? "" : " (not written yet)"}\n\n${substance.trimEnd() || withoutSubstance(hazards)}`,
    ),
    migrations.some(({ written }) => !written) ? `To write it, run ${generateCommand(accept)}` : [],
  ]
    .flat()
    .join("\n\n");
}

/** Stands for the SQL of a migration that has only bookkeeping. */
export function withoutSubstance(hazards: Explanation["hazards"]): string {
  return hazards.some(({ kind }) => kind === "repairs" || kind === "withdraws")
    ? "Its SQL only records the change, which the deploy or the next load carries out."
    : "It changes only what dmdl keeps for itself.";
}

function hazardLines({ path, hazards }: PlannedMigration): string[] {
  return hazards.map((hazard) => `  ${path}${hazard.line ? `:${hazard.line}` : ""}: ${describeHazard(hazard)}`);
}

function tableLines({ entity, table, status, settings }: TableDiff): string[] {
  const sides = settings.flatMap(({ setting, before, after }) => [
    ...(before === undefined || status === "removed" ? [] : [`    - ${setting}: ${before}`]),
    ...(after === undefined ? [] : [`    + ${setting}: ${after}`]),
  ]);
  return [`  ${entity}: table ${table} (${status})`, ...sides];
}

function mappedLines(pair: MappingDiff["mapped"][number]): string[] {
  const side = (sign: string, mapped: Mapped | undefined) =>
    mapped
      ? [`    ${sign} ${mapped.id} ${mapped.type} <- ${mapped.origins.map(originText).join("; ") || "(unmapped)"}`]
      : [];
  const { entity, id } = either(pair);
  return [`  ${entity}.${id}`, ...side("-", pair.before), ...side("+", pair.after)];
}

function originText({ table, expression, settings }: Origin): string {
  return [`${table}: ${expression}`, ...settings].join(", ");
}
