import { martNames } from "../language/names.ts";
import type { Drift } from "../report/migrations.ts";
import { sql } from "../sql/fragment.ts";
import { identifier, textArray } from "../sql/quote.ts";
import type { Target } from "./database.ts";
import { readDeployed } from "./deployed.ts";

export async function readDrift(target: Target): Promise<Drift[]> {
  const { database, schemas } = target;
  const deployed = await readDeployed(target);
  const marts =
    deployed?.blueprint.definition.marts?.map(({ id }) => `${schemas.target}.${martNames(id).relation}`) ?? [];
  const metadata = identifier(schemas.metadata);
  const { rows } = await database.query<Drift & { expected: string | null }>(sql`
    WITH checked AS MATERIALIZED (
      SELECT replace(name, '"', '') AS object, ${metadata}.drift_of(name, definition) AS problem, definition,
        ${metadata}.relation_of(name) AS relation
      FROM ${metadata}.objects
    ), attached (kind, name, relation) AS (
      -- Only the key indexes that loads build have a $ in their names, unless those were shortened.
      SELECT 'index', relname, indrelid FROM pg_index JOIN pg_class ON oid = indexrelid
      WHERE NOT (relname LIKE '%$key' OR length(relname) = 63 AND relname ~ '_[0-9a-f]{8}$')
      UNION ALL
      SELECT 'trigger', tgname, tgrelid FROM pg_trigger WHERE NOT tgisinternal
      UNION ALL
      SELECT 'constraint', conname, conrelid FROM pg_constraint WHERE contype IN ('c', 'f')
      UNION ALL
      SELECT 'policy', polname, polrelid FROM pg_policy
      UNION ALL
      SELECT 'rule', rulename, ev_class FROM pg_rewrite WHERE rulename <> '_RETURN'
    )
    SELECT object, problem, definition AS expected FROM checked WHERE problem IS NOT NULL
    UNION ALL
    SELECT format('%s %s on %s', kind, name, object), 'added', NULL FROM checked JOIN attached USING (relation)
    -- A mart's table is there to be queried, and migrations look after its indexes and policies.
    WHERE NOT (kind IN ('index', 'policy') AND object = ANY (${textArray(marts)}))
    ORDER BY 1`);
  return rows.map((row) => ({ ...row, expected: row.expected ?? undefined }));
}
