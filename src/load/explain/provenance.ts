// Which run wrote a row, and how its table was mapped then.
import { groupBy, indexBy } from "../../diagnostics/collections.ts";
import { tableName } from "../../migrations/diff/origins.ts";
import { applyChanges, blueprintOf, type Parts } from "../../migrations/layout/parts.ts";
import { join, sql } from "../../sql/fragment.ts";
import { literal } from "../../sql/quote.ts";
import { type Blueprint, live } from "../../warehouse/layout.ts";
import { metadataObject, type Schemas } from "../../warehouse/relations.ts";
import { query, type Work } from "../requests.ts";
import type { MendSummary } from "../summary.ts";
import type { Mapping } from "./explanation.ts";

export interface LoggedRun {
  readonly run: string;
  readonly time: string;
  readonly migration: string;
  /** Absent for a load. */
  readonly kind: MendSummary["kind"] | null;
  /** Whether it took back what a rolled-back migration had mended. */
  readonly takesBack: boolean;
  readonly restated: readonly { readonly entity: string; readonly restated: readonly string[] }[];
  /** Of the last deploy of its migration before it. The stock runner records none. */
  readonly hash: string | null;
}

/** An applied migration, with what it leaves of one entity. */
export interface Stage {
  readonly name: string;
  readonly hash: string;
  readonly pullRequest: number | null;
  readonly approver: string | null;
  readonly blueprint?: Blueprint;
}

/** By load time. */
export function* readRuns(schemas: Schemas, times: readonly string[]): Work<ReadonlyMap<string, LoggedRun>> {
  const { rows } = yield* query<LoggedRun>(sql`
    SELECT run::text, loaded_at::text AS time, migration, summary ->> 'kind' AS kind, summary ? 'takenBack' AS "takesBack",
      jsonb_path_query_array(summary, '$.entities[*] ? (exists(@.restated))') AS restated,
      (SELECT migration_hash FROM ${metadataObject(schemas, "approvals")}
       WHERE operation = 'deploy' AND subject = migration AND recorded_at <= finished_at
       ORDER BY approval DESC LIMIT 1) AS hash
    FROM ${metadataObject(schemas, "runs")} r
    WHERE status = 'succeeded' AND loaded_at = ANY (ARRAY[${join(times.map(literal))}]::timestamp[])`);
  return indexBy(rows, ({ time }) => time);
}

/** In order. It reads only the parts under the ids that the entity has had. */
export function* readStages(schemas: Schemas, entityKey: number): Work<readonly Stage[]> {
  const definitions = metadataObject(schemas, "definitions");
  const id = sql`rtrim(split_part(part, '/', 3), '+')`;
  const { rows: changes } = yield* query<{ migration: number; part: string; body: string }>(sql`
    SELECT migration, part, body::text FROM ${definitions}
    WHERE part NOT LIKE '%/%' OR split_part(part, '/', 2) = 'entities' AND ${id} IN (
      SELECT ${id} FROM ${definitions}
      WHERE part LIKE 'layout/entities/%' AND part NOT LIKE '%/%/%/%' AND body -> 'key' = to_jsonb(${entityKey}))`);
  const { rows } = yield* query<Stage & { number: number }>(sql`
    SELECT DISTINCT ON (number) number, name, hash, pull_request AS "pullRequest", approver
    FROM ${metadataObject(schemas, "migrations")}
    LEFT JOIN ${metadataObject(schemas, "approvals")} ON operation = 'deploy' AND migration_hash = hash
    ORDER BY number, pull_request IS NULL, approval DESC`);
  const byMigration = groupBy(changes, ({ migration }) => migration);
  let parts: Parts = new Map();
  let blueprint: Blueprint | undefined;
  return rows.map((stage) => {
    const own = byMigration.get(stage.number);
    if (own) {
      parts = applyChanges([parts, new Map(own.map(({ part, body }) => [part, body]))]);
      blueprint = blueprintOf(parts);
    }
    return { ...stage, blueprint };
  });
}

/** The position of the run's migration, or -1 if that has been rolled back. */
export function stageOf(stages: readonly Stage[], { migration, hash }: LoggedRun): number {
  return stages.findIndex((stage) => stage.name === migration && stage.hash === (hash ?? stage.hash));
}

/** How the table fed the column at a stage, and the migration that had made it so. */
export function mappingAt(stages: readonly Stage[], index: number, dataKey: number, columnKey: number) {
  const termsAt = (position: number) => termsOf(stages[position]?.blueprint, dataKey, columnKey);
  const terms = termsAt(index);
  if (!terms) return undefined;
  let first = index;
  while (JSON.stringify(termsAt(first - 1)) === JSON.stringify(terms)) first--;
  const { name, pullRequest, approver } = stages[first] as Stage;
  return { ...terms, migration: name, pullRequest: pullRequest ?? undefined, approver: approver ?? undefined };
}

export function tableIn(blueprint: Blueprint | undefined, dataKey: number) {
  const layout = live(blueprint?.layout.entities ?? []).find(({ dataKeys }) => dataKeys.includes(dataKey));
  const entity = blueprint?.definition.entities.find(({ id }) => id === layout?.id);
  const table = layout && entity?.tables[layout.dataKeys.indexOf(dataKey)];
  return table && { layout, table };
}

function termsOf(
  blueprint: Blueprint | undefined,
  dataKey: number,
  columnKey: number,
): Pick<Mapping, "table" | "expression" | "clock"> | undefined {
  const found = tableIn(blueprint, dataKey);
  if (!found) return undefined;
  const { layout, table } = found;
  const id = layout.columns.find(({ key }) => key === columnKey)?.id;
  const mapped = table.attributes.find(({ values }) => values.some(({ column }) => column === id));
  const clock = mapped?.clock ?? table.clock;
  return {
    table: tableName(table),
    expression: mapped?.values.find(({ column }) => column === id)?.expression,
    clock: clock === "load" ? "the load time" : clock.expression,
  };
}
