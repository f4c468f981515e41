// A change of type converts history. The values from before are archived, because few conversions can be reversed.
import { entityNames } from "../../language/names.ts";
import { join, type Sql, sql } from "../../sql/fragment.ts";
import { atMidnight, isoTime } from "../../sql/iso-time.ts";
import { type Expression, expression, identifier, literal } from "../../sql/quote.ts";
import { doBlock } from "../../sql/script.ts";
import type { ColumnLayout } from "../../warehouse/layout.ts";
import { entityTables, type Schemas } from "../../warehouse/relations.ts";
import { isNarrowed, kindOf, shownTypeOf, shownValue, sqlTypeOf, storageOf } from "../../warehouse/slots.ts";
import type { EntityChange } from "../diff/entity-change.ts";
import type { Pair } from "../diff/match.ts";
import type { Half } from "../intent.ts";
import { archiveName, inMetadata, registerArchives } from "../runtime/bookkeeping.ts";
import { bookkeeping, hazard, type Step, step } from "../step.ts";
import { type Conversion, rewriteDesc } from "./desc-rows.ts";

interface Converted extends Pair<ColumnLayout> {
  /** `ENTITY.column`, as the model calls it after the migration. */
  readonly label: string;
  readonly using?: Expression;
  readonly archive: string;
  readonly function: Sql;
}

/** Brings an entity's stored rows to its new types and groups. */
export function convertRows(change: EntityChange, schemas: Schemas, half: Half): Step[] {
  const newer = half.direction === "up" ? "after" : "before";
  const converted = change.retyped.flatMap((column): Converted[] => {
    const label = `${change[newer].id}.${column[newer].id}`;
    const using = half.intent.convert?.[label];
    const narrows = isNarrowed(column.before.type) || isNarrowed(column.after.type);
    if (!using && !narrows && column.before.slot === column.after.slot) return [];
    const archive = archiveName(label.replace(".", "$"), half);
    return [{ ...column, label, using, archive, function: sql`pg_temp.convert_${column.after.key}` }];
  });
  const convert: Conversion = ({ before, after }, value, row) => {
    const column = converted.find((column) => column.after.key === after.key);
    return column
      ? sql`${column.function}(${half.direction === "up" ? shownValue(before.type, value) : join([value, row])})`
      : value;
  };
  const write = half.direction === "up" ? forwards : backwards;
  const plans = converted.map((column) => ({ column, ...write(column, change, schemas) }));
  return [
    ...plans.map(({ column, ...plan }) => convertSlot(column, change, schemas, convert, plan)),
    ...rewriteDesc(change, schemas, convert).map((statement) =>
      step(statement, hazard("updates", [entityNames(change.after.id).desc])),
    ),
    ...plans.map(({ tidy }) => bookkeeping(tidy)),
  ];
}

function forwards(column: Converted, { after: entity }: EntityChange, schemas: Schemas) {
  const { before, after, using } = column;
  const tables = entityTables(schemas, entity.id);
  const stored = [
    ...stageTables(entity.id, schemas).map(
      (table) => sql`SELECT key, eff, ver, ${identifier(before.slot)} FROM ${table}`,
    ),
    sql`
      SELECT ${tables.keyColumn}, eff_tmstp, ver_tmstp, ${identifier(storageOf(before.type).descColumn)}
      FROM ${tables.desc} WHERE type_key = ${before.typeKey}`,
  ];
  return {
    prepare: sql`
      CREATE FUNCTION ${column.function}(value ${shownTypeOf(before.type)}) RETURNS ${typeOf(after)}
      RETURN CASE WHEN value IS NOT NULL THEN ${using ? cast(expression(using), after) : recast(sql`value`, column)} END;
      ${registerArchives(schemas, [{ archive: column.archive, entity: entity.key, column: "key", columnKey: after.key }])}`,
    first: sql`
      CREATE TABLE ${identifier(schemas.stage, column.archive)} AS
      SELECT *, ${column.function}(${shownValue(before.type, sql`original`)}) AS converted FROM (
        SELECT DISTINCT * FROM (
          ${join(stored, "\nUNION ALL\n")}
        ) AS stored (key, eff, ver, original) WHERE original IS NOT NULL
      ) AS originals;`,
    tidy: sql`DROP FUNCTION ${column.function};`,
    hint: "Give the attribute a convert_using that handles every stored value, and replace this migration with dmdl generate migration --supersede.",
  };
}

/**
 * Values that the migration converted get their originals back: that of the same row, else of the same instant, else
 * of any row of the key. Those loaded since are cast. Each try is one descent of the index, however long the key's
 * history. The index holds a hash, since a value may be too long for it. PostgreSQL 18 would plan the function for its
 * arguments, and so try the cast even of a value that has an original.
 */
function backwards(column: Converted, _: EntityChange, schemas: Schemas) {
  const archive = identifier(schemas.stage, column.archive);
  const original = (condition: Sql) => sql`
    (SELECT original FROM ${archive}
      WHERE key = $2 AND hash_array(ARRAY[converted]) = hash_array(ARRAY[value])
        AND ${condition} ORDER BY eff, ver LIMIT 1)`;
  return {
    prepare: sql`
      CREATE INDEX ON ${archive} (key, hash_array(ARRAY[converted]), eff, ver);
      CREATE FUNCTION ${column.function}(value ${typeOf(column.before)}, varchar, timestamp, timestamp)
      RETURNS ${typeOf(column.after)} STABLE SET enable_seqscan = off SET enable_bitmapscan = off
      SET plan_cache_mode = force_generic_plan RETURN coalesce(
        ${original(sql`converted IS NOT DISTINCT FROM value AND eff = $3 AND ver = $4`)},
        ${original(sql`value IS NOT NULL AND converted = value AND eff = $3`)},
        ${original(sql`value IS NOT NULL AND converted = value`)},
        ${recast(shownValue(column.before.type, sql`value`), column)}
      );`,
    first: sql``,
    tidy: sql`
      DROP FUNCTION ${column.function};
      DROP TABLE ${archive};
      DELETE FROM ${inMetadata(schemas, sql`archives`)} WHERE archive = ${literal(column.archive)};`,
    hint: "A value loaded since the migration does not fit the earlier type. Go forward instead, with a new migration and a convert_using.",
  };
}

function convertSlot(
  column: Converted,
  { after: entity }: EntityChange,
  schemas: Schemas,
  convert: Conversion,
  { prepare, first, hint }: ReturnType<typeof forwards>,
): Step {
  const [slot, renamed] = [identifier(column.before.slot), identifier(column.after.slot)];
  const value = convert(column, slot, sql`key, eff, ver`);
  const statements = stageTables(entity.id, schemas).map((table) =>
    column.before.slot === column.after.slot
      ? sql`UPDATE ${table} SET ${slot} = ${value};`
      : sql`
          ALTER TABLE ${table} ALTER COLUMN ${slot} TYPE ${typeOf(column.after)} USING ${value};
          ALTER TABLE ${table} RENAME COLUMN ${slot} TO ${renamed};`,
  );
  const block = sql`
    BEGIN
      ${join([first, ...statements], "\n")}
    EXCEPTION WHEN data_exception THEN
      RAISE EXCEPTION USING ERRCODE = 'DM001', DETAIL = SQLERRM,
        MESSAGE = ${literal(`A stored value of ${column.label} cannot be converted to ${column.after.type}`)},
        HINT = ${literal(hint)};
    END`;
  const { newest, earlier, current, past } = entityNames(entity.id);
  return step(
    join([prepare, doBlock("convert", block)], "\n"),
    hazard(column.before.slot === column.after.slot ? "updates" : "rewrites", [newest, earlier, current, past]),
  );
}

/** A value of the earlier type, as a load would take it for the later. */
function recast(value: Sql, { before, after }: Pair<ColumnLayout>): Sql {
  if (before.type === "BOOLEAN" && after.type === "NUMBER") return cast(sql`${value}::integer`, after);
  return cast(before.type === "NUMBER" && after.type === "BOOLEAN" ? sql`trim_scale(${value})` : value, after);
}

/** By way of text, so that a float keeps its shortest digits and a time with a zone becomes UTC. */
function cast(value: Sql, column: ColumnLayout): Sql {
  if (column.type === "BOOLEAN") return sql`${value}::text::boolean::text`;
  if (column.type === "DATE") return atMidnight(isoTime(sql`${value}::text`));
  if (kindOf(column.slot) === "time") return isoTime(sql`${value}::text`);
  return kindOf(column.slot) === "text" ? sql`${value}::text` : sql`${value}::text::numeric`;
}

function typeOf({ slot }: ColumnLayout): Sql {
  return sqlTypeOf(kindOf(slot));
}

function stageTables(entity: string, schemas: Schemas): Sql[] {
  const { newest, earlier, current, past } = entityTables(schemas, entity);
  return [newest, earlier, current, past];
}
