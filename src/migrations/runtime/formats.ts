// The metadata schema's tables and procedures, which migrations run on. Every warehouse starts in format 1, and
// migrations take it through the later ones. A released format's templates never change: a change is a new format.
import approvals from "../../../migrations-templates/format-1/approvals.sql";
import archives from "../../../migrations-templates/format-1/archives.sql";
import eraseArchived from "../../../migrations-templates/format-1/erase-archived.sql";
import loadMetadata from "../../../migrations-templates/format-1/load-metadata.sql";
import migrationMetadata from "../../../migrations-templates/format-1/migration-metadata.sql";
import objectRegistry from "../../../migrations-templates/format-1/object-registry.sql";
import format2Down from "../../../migrations-templates/format-2/down.sql";
import keyIndexes from "../../../migrations-templates/format-2/key-indexes.sql";
import format2Up from "../../../migrations-templates/format-2/up.sql";
import unidentifiedTables from "../../../migrations-templates/unidentified-tables.sql";
import { fillTemplate, join, type Sql, sql } from "../../sql/fragment.ts";
import { identifier } from "../../sql/quote.ts";
import { doBlock, dollarQuoted } from "../../sql/script.ts";
import type { Schemas } from "../../warehouse/relations.ts";
import { bookkeeping, type Hazard, type Step } from "../step.ts";

interface Upgrade {
  /** The format that it leads to, from the one before. */
  readonly format: number;
  readonly up: string;
  readonly down: string;
  /** On a warehouse that holds tables. */
  readonly hazards: readonly Hazard[];
}

/** Format 3 has none: it adds views, functions and fields of the blueprint, which `upgraded` brings in. */
const UPGRADES: readonly Upgrade[] = [
  {
    format: 2,
    up: format2Up,
    down: format2Down,
    hazards: [
      { kind: "locks", objects: ["every table of the warehouse"] },
      { kind: "unindexes", objects: ["each _current and _newest"] },
    ],
  },
];

/**
 * Creates the three schemas and format 1, unless that has been done. It never says IF NOT EXISTS: that would adopt
 * someone else's table, and for a schema it needs a privilege even when there is nothing to create.
 */
export function installSql(schemas: Schemas): Sql {
  const slots = schemaSlots(schemas);
  const createSchemas = Object.values(slots).map(
    (schema) => sql`IF to_regnamespace(${dollarQuoted(schema)}) IS NULL THEN CREATE SCHEMA ${schema}; END IF;`,
  );
  const templates = [loadMetadata, migrationMetadata, objectRegistry, archives, eraseArchived, approvals];
  const block = sql`
    BEGIN
      IF to_regclass(${dollarQuoted(sql`${slots.metadata}.installation`)}) IS NOT NULL THEN RETURN; END IF;
      ${join(createSchemas, "\n")}

      ${join(
        templates.map((template) => fillTemplate(template, slots)),
        "\n\n",
      )}
    END`;
  return doBlock("install", block);
}

/** The steps from one format to another, which may be the earlier. */
export function formatSteps(from: number, to: number, schemas: Schemas): Step[] {
  if (from === to) return [];
  const slots = {
    ...schemaSlots(schemas),
    eraseArchived: fillTemplate(eraseArchived, schemaSlots(schemas)),
    keyIndexes: fillTemplate(keyIndexes, schemaSlots(schemas)),
    unidentifiedTables: tablesWithoutReplicaIdentity(schemas),
  };
  const crossed = UPGRADES.filter(({ format }) => Math.min(from, to) < format && format <= Math.max(from, to));
  const steps =
    from < to
      ? crossed.map(({ up, hazards }) => bookkeeping(fillTemplate(up, slots), hazards))
      : crossed.toReversed().map(({ down, hazards }) => bookkeeping(fillTemplate(down, slots), hazards));
  return [...steps, bookkeeping(sql`UPDATE ${slots.metadata}.installation SET format = ${to};`)];
}

/** A query for those of our tables, in any format, as the column `unidentified`. */
export function tablesWithoutReplicaIdentity(schemas: Schemas): Sql {
  return fillTemplate(unidentifiedTables, schemaSlots(schemas));
}

function schemaSlots({ target, stage, metadata }: Schemas) {
  return { target: identifier(target), stage: identifier(stage), metadata: identifier(metadata) };
}
