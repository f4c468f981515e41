// --purge in the archives. Only the warehouse knows which it has, so the migration looks them up as it runs.
import template from "../../../migrations-templates/purge-archives.sql";
import { COLUMN_TYPES } from "../../language/definition.ts";
import { fillTemplate, join, nothing, type Sql, sql } from "../../sql/fragment.ts";
import { identifier, literal } from "../../sql/quote.ts";
import type { Schemas } from "../../warehouse/relations.ts";
import { storageOf } from "../../warehouse/slots.ts";
import type { EntityChange } from "../diff/entity-change.ts";

/** For the up half only: what a rollback takes out of the layout is set aside, not purged. */
export function purgeArchives(entities: readonly EntityChange[], schemas: Schemas): Sql {
  const calls = entities.flatMap(({ before, columns, links }) =>
    [...columns.gone.map(({ key }) => key), ...links.gone.map(({ typeKey }) => typeKey)].map(
      (purged) => sql`CALL pg_temp.purge_archives(${before.key}, ${purged});`,
    ),
  );
  if (calls.length === 0) return nothing;
  return fillTemplate(template, {
    stage: identifier(schemas.stage),
    metadata: identifier(schemas.metadata),
    descColumns: literal(
      JSON.stringify(Object.fromEntries(COLUMN_TYPES.map((type) => [type, storageOf(type).descColumn]))),
    ),
    calls: join(calls, "\n"),
  });
}
