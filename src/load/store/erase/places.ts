// The columns that hold an entity's keys. Live tables and archives are described alike, so the same code erases both.
import { entityNames, linkRecordNames } from "../../../language/names.ts";
import { join, type Sql, sql } from "../../../sql/fragment.ts";
import { identifier, literal, textArray } from "../../../sql/quote.ts";
import { type EntityLayout, type Layout, outgoingOf } from "../../../warehouse/layout.ts";
import { isOnlyTargetName, NO_TARGET, onlyTargetName } from "../../../warehouse/only-targets.ts";
import { metadataObject, type Schemas } from "../../../warehouse/relations.ts";
import { query, type Work } from "../../requests.ts";

interface Entry {
  readonly schema: string;
  readonly name: string;
  readonly column: string;
  /** Only this relationship's rows hold the entity's keys. */
  readonly typeKey?: number | null;
  readonly isArchive?: boolean;
}

export interface Place extends Entry {
  readonly table: Sql;
  /** Empty for an archive that has been dropped. */
  readonly columns: readonly string[];
  /** The key of the row's own instance, or the target of a link, of a period of links, in a set, or of a current row. */
  readonly holds: "instance" | "link" | "period" | "set" | "only target";
}

export function* readPlaces(schemas: Schemas, layout: Layout, entity: EntityLayout): Work<Place[]> {
  const { rows } = yield* query<Entry & { columns: string[] }>(sql`
    SELECT *, ARRAY(
      SELECT attname::text FROM pg_catalog.pg_attribute
      WHERE attrelid = to_regclass(format('%I.%I', schema, name)) AND attnum > 0 AND NOT attisdropped ORDER BY attnum
    ) AS columns
    FROM (
      SELECT *, false AS "isArchive"
      FROM json_to_recordset(${literal(JSON.stringify(liveEntries(schemas, layout, entity)))})
        AS live (schema text, name text, "column" text, "typeKey" integer)
      UNION SELECT ${literal(schemas.stage)}, archive, key_column, type_key, true
      FROM ${metadataObject(schemas, "archives")} WHERE entity_key = ${entity.key}
    ) entries ORDER BY "isArchive", name`);
  return rows.map((row) => ({ ...row, table: identifier(row.schema, row.name), holds: contentOf(row) }));
}

function liveEntries({ target, stage }: Schemas, layout: Layout, entity: EntityLayout): Entry[] {
  const own = entityNames(entity.id);
  const inSchema = (schema: string, names: string[], column: string, typeKey?: number) =>
    names.map((name) => ({ schema, name, column, typeKey }));
  return [
    ...inSchema(target, [own.desc, own.focal, own.idfr], own.keyColumn),
    ...inSchema(stage, [own.newest, own.earlier, own.current, own.past], "key"),
    ...outgoingOf(layout, entity).flatMap((link) => [
      ...inSchema(target, [linkRecordNames(link.source, link.target).table], own.keyColumn),
      ...inSchema(stage, [own.links, own.linkPeriods], "key"),
    ]),
    ...layout.relationships
      .filter((link) => link.target === entity.id)
      .flatMap((link) => {
        const { source, typeKey, slot, keepsOnlyTarget } = link;
        const [names, record] = [entityNames(source), linkRecordNames(source, entity.id)];
        return [
          ...inSchema(target, [record.table], record.targetColumn, typeKey),
          ...inSchema(stage, [names.links, names.linkPeriods], "target", typeKey),
          ...inSchema(stage, [names.newest, names.earlier], slot),
          ...inSchema(stage, keepsOnlyTarget ? [names.current] : [], onlyTargetName(link)),
        ];
      }),
  ];
}

/** The registry does not say which kind of table an archive copies, but its columns do. */
function contentOf({ column, columns }: Pick<Place, "column" | "columns">): Place["holds"] {
  if (/^targets_\d+$/.test(column)) return "set";
  if (isOnlyTargetName(column)) return "only target";
  if (column === "target") return columns.includes("eff_to") ? "period" : "link";
  return columns[1] === column && columns[2] === "type_key" ? "link" : "instance";
}

/** The identifier column, if the place is an `_idfr` table. */
export function identifierColumnOf({ holds, column, columns }: Place): string | undefined {
  return holds === "instance" && columns[1] === column ? columns[0] : undefined;
}

/**
 * PostgreSQL hashes a constant list, however long, so the time grows only with the rows and the names. It would scan a
 * subquery that outgrows `work_mem` once for each row.
 */
export function isAmong(value: Sql, names: Iterable<string>): Sql {
  return sql`${value} = ANY (${textArray(new Set(names))})`;
}

/** Whether a row of the place holds one of the names. */
export function holdsAny({ holds, column, typeKey }: Place, names: Iterable<string>): Sql {
  const held = identifier(column);
  if (holds === "set") return sql`EXISTS (SELECT FROM unnest(${held}) one WHERE ${isAmong(sql`one`, names)})`;
  if (holds === "only target") return sql`${isAmong(held, names)} AND ${held} <> ${NO_TARGET}`;
  return join([isAmong(held, names), ...(typeKey ? [sql`type_key = ${typeKey}`] : [])], " AND ");
}
