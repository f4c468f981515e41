import { Refusal } from "../diagnostics/refusal.ts";
import { join, type Sql, sql, when } from "../sql/fragment.ts";
import { identifier, literal } from "../sql/quote.ts";
import { script } from "../sql/script.ts";
import { metadataObject, type Schemas } from "../warehouse/relations.ts";
import { isOnCluster } from "./cluster/distribute.ts";
import type { Target } from "./database.ts";

/** Lets the profile's readers read all that we own in the target schema, and call our functions. */
export async function grantReaders(target: Target): Promise<void> {
  const { database, schemas, readers, profile } = target;
  const isSharded = readers.length > 0 && (await isOnCluster(target));
  for (const reader of readers) {
    const isPublic = reader.toLowerCase() === "public";
    const name = literal(isPublic ? "public" : reader);
    const role = isPublic ? sql`PUBLIC` : identifier(reader);
    if (!isPublic && (await database.query(sql`SELECT FROM pg_roles WHERE rolname = ${name}`)).rowCount === 0) {
      throw new Refusal(`Profile '${profile}' lists the reader '${reader}', but the server has no such role`, {
        help: "Create the role, or take it off the list.",
      });
    }
    // Only what is missing is granted, so that a deploy with nothing to do writes nothing.
    const { rows } = await database.query<{ privilege: string }>(sql`
      SELECT format('USAGE ON SCHEMA %I', nspname) AS privilege FROM pg_namespace
      WHERE nspname IN (${literal(schemas.target)}, ${literal(schemas.metadata)}) AND NOT has_schema_privilege(${name}, oid, 'USAGE')
      UNION ALL
      SELECT 'SELECT ON ' || oid::regclass FROM pg_class
      WHERE relnamespace = to_regnamespace(${literal(String(identifier(schemas.target)))}) AND relkind IN ('r', 'v', 'm', 'p')
        AND pg_has_role(relowner, 'USAGE') AND NOT has_table_privilege(${name}, oid, 'SELECT')
      ${when(isSharded, readByViews(schemas, name))}
      UNION ALL
      SELECT 'EXECUTE ON FUNCTION ' || name FROM ${metadataObject(schemas, "objects")}
      WHERE CASE WHEN name LIKE '%)' THEN NOT has_function_privilege(${name}, to_regprocedure(name), 'EXECUTE') END`);
    const grants = rows.map(({ privilege }) => sql`GRANT ${script(privilege)} TO ${role};`);
    if (grants.length > 0) await database.query(join(grants, "\n"));
  }
}

/** Workers read a view's tables with the rights of its reader, and not with those of its owner. */
function readByViews({ target, stage }: Schemas, reader: Sql): Sql {
  const schema = (name: string) => sql`to_regnamespace(${literal(String(identifier(name)))})`;
  return sql`
    UNION ALL
    SELECT 'USAGE ON SCHEMA ' || ${schema(stage)} WHERE NOT has_schema_privilege(${reader}, ${schema(stage)}, 'USAGE')
    UNION ALL
    SELECT DISTINCT 'SELECT ON ' || stored.oid::regclass
    FROM pg_class shown JOIN pg_rewrite ON ev_class = shown.oid JOIN pg_depend ON (classid, objid) = (pg_rewrite.tableoid, pg_rewrite.oid)
    JOIN pg_class stored ON stored.oid = refobjid JOIN pg_dist_partition ON logicalrelid = stored.oid
    WHERE shown.relnamespace = ${schema(target)} AND stored.relnamespace = ${schema(stage)}
      AND NOT has_table_privilege(${reader}, stored.oid, 'SELECT')`;
}
