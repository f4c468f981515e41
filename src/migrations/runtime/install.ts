import approvals from "../../../migrations-templates/approvals.sql";
import archives from "../../../migrations-templates/archives.sql";
import loadMetadata from "../../../migrations-templates/load-metadata.sql";
import migrationMetadata from "../../../migrations-templates/migration-metadata.sql";
import objectRegistry from "../../../migrations-templates/object-registry.sql";
import { fillTemplate, join, type Sql, sql } from "../../sql/fragment.ts";
import { identifier } from "../../sql/quote.ts";
import { METADATA_FORMAT } from "../../warehouse/layout.ts";
import type { Schemas } from "../../warehouse/relations.ts";

/**
 * Creates the three schemas and the metadata tables, unless that has been done. It never says IF NOT EXISTS: that
 * would adopt someone else's table, and for a schema it needs a privilege even when there is nothing to create.
 */
export function installSql(schemas: Schemas): Sql {
  const slots = {
    target: identifier(schemas.target),
    stage: identifier(schemas.stage),
    metadata: identifier(schemas.metadata),
    format: METADATA_FORMAT,
  };
  const createSchemas = [slots.target, slots.stage, slots.metadata].map(
    (schema) => sql`IF to_regnamespace($$${schema}$$) IS NULL THEN CREATE SCHEMA ${schema}; END IF;`,
  );
  const templates = [loadMetadata, migrationMetadata, objectRegistry, archives, approvals];
  return sql`
    DO $install$ BEGIN
      IF to_regclass($$${slots.metadata}.installation$$) IS NOT NULL THEN RETURN; END IF;
      ${join(createSchemas, "\n")}

      ${join(
        templates.map((template) => fillTemplate(template, slots)),
        "\n\n",
      )}
    END $install$;`;
}
