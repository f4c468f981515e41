// What a warehouse says of itself. Every load reads this, so it imports nothing heavy.
import { Refusal } from "../diagnostics/refusal.ts";
import type { MigrationRef } from "../migrations/chain/migration.ts";
import { blueprintOf } from "../migrations/layout/parts.ts";
import { sql } from "../sql/fragment.ts";
import { literal } from "../sql/quote.ts";
import { type Blueprint, METADATA_FORMAT } from "../warehouse/layout.ts";
import { metadataObject } from "../warehouse/relations.ts";
import type { Target } from "./database.ts";

export interface AppliedMigration extends MigrationRef {
  /** UTC */
  readonly appliedAt: string;
}

export interface Deployed {
  readonly blueprint: Blueprint;
  /** The last one. */
  readonly migration: AppliedMigration;
  readonly applied: readonly AppliedMigration[];
}

/** Gives nothing for a warehouse without a model. */
export async function readDeployed(target: Target): Promise<Deployed | undefined> {
  if (!(await isInstalled(target))) return undefined;
  const { database, schemas } = target;
  // One statement, so that a deploy cannot commit between the two reads.
  const { rows } = await database.query<{ applied: AppliedMigration[] | null; parts: [string, string][] | null }>(sql`
    SELECT (${appliedQuery(target)}) AS applied, (
      SELECT json_agg(json_build_array(part, body::text)) FROM (
        SELECT DISTINCT ON (part) part, body FROM ${metadataObject(schemas, "definitions")} ORDER BY part, migration DESC
      ) AS newest WHERE body <> 'null'
    ) AS parts`);
  const applied = rows[0]?.applied ?? [];
  const [blueprint, migration] = [blueprintOf(new Map(rows[0]?.parts)), applied.at(-1)];
  return blueprint && migration && { blueprint, migration, applied };
}

/** In order. */
export async function readApplied(target: Target): Promise<readonly AppliedMigration[]> {
  if (!(await isInstalled(target))) return [];
  const { rows } = await target.database.query<{ applied: AppliedMigration[] | null }>(appliedQuery(target));
  return rows[0]?.applied ?? [];
}

function appliedQuery({ schemas }: Target) {
  return sql`
    SELECT json_agg(json_build_object('name', name, 'hash', hash, 'appliedAt', applied_at) ORDER BY number) AS applied
    FROM ${metadataObject(schemas, "migrations")}`;
}

/** Refuses a warehouse that a newer release, or a profile with other schemas, installed. */
export async function isInstalled({ database, schemas, profile }: Target): Promise<boolean> {
  const table = metadataObject(schemas, "installation");
  const found = await database.query(sql`SELECT WHERE to_regclass(${literal(String(table))}) IS NOT NULL`);
  if (found.rowCount === 0) return false;
  const { rows } = await database.query<{ format?: number; target_schema: string; stage_schema: string }>(
    sql`TABLE ${table}`,
  );
  const [row] = rows;
  if (typeof row?.format !== "number") {
    throw new Refusal(`${schemas.metadata}.installation was not made by dmdl`, {
      help: `Give profile '${profile}' another metadata_schema.`,
    });
  }
  if (row.format > METADATA_FORMAT) {
    throw new Refusal(
      `This warehouse has format ${row.format}, and this release of dmdl knows formats up to ${METADATA_FORMAT}`,
      {
        help: "Use a newer release of dmdl.",
      },
    );
  }
  if (row.target_schema !== schemas.target || row.stage_schema !== schemas.stage) {
    throw new Refusal(
      `The warehouse that ${schemas.metadata} describes is in ${row.target_schema} and ${row.stage_schema}`,
      {
        help: `Profile '${profile}' names ${schemas.target} and ${schemas.stage}. Correct those, or give it a metadata_schema of its own.`,
      },
    );
  }
  return true;
}
