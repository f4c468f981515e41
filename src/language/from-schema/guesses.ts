// What the names of a table's columns suggest: its clock, how it marks a deletion, and that it is a dbt snapshot.
import { literal } from "../../sql/quote.ts";
import { writtenName } from "../../sql/tokens.ts";
import type { MapItem } from "../yaml/append.ts";
import { columnOf, nameOf, type SourceColumn, type SourceTable, typeOf } from "./source.ts";

/** The fields of a mapped table that say how it is read, and the columns that they use up. */
export interface Reading extends MapItem {
  readonly columns: readonly string[];
}

const WHEN = "(at|on|date|time|datetime|timestamp|ts|utc)";
const CLOCK = new RegExp(
  `^(date)?(last)?(updated|modified|changed)${WHEN}?$|^last(update|change)${WHEN}?$|^(update|modification|modify)${WHEN}$`,
);
const END = new RegExp(`^(date)?(deleted|removed|discarded)${WHEN}?$|^(delete|deletion)${WHEN}$`);
const SNAPSHOT_COLUMN = /^dbt_(scd_id|updated_at|valid_from|valid_to|is_deleted)$/;

const letters = ({ name }: SourceColumn) => name.toLowerCase().replace(/[\W_]/g, "");
const isTime = (column: SourceColumn) => ["START_TIMESTAMP", "DATE"].includes(typeOf(column));

export function endsOf(table: SourceTable): { validTo?: SourceColumn; deletedWhen?: SourceColumn } {
  const columns = table.columns.filter(({ isReadable }) => isReadable);
  const validTo = columns.find((column) => isTime(column) && !column.notNull && END.test(letters(column)));
  if (validTo) return { validTo };
  return { deletedWhen: columns.find((column) => column.type === "bool" && /^(is)?deleted$/.test(letters(column))) };
}

export function likelyClocks({ columns }: SourceTable): SourceColumn[] {
  return columns.filter((column) => column.isReadable && isTime(column) && CLOCK.test(letters(column)));
}

/** A NULL time would fail the load. */
function clockExpression({ name, notNull }: SourceColumn): string {
  return notNull ? writtenName(name) : `coalesce(${writtenName(name)}, now())`;
}

export function readingOf(table: SourceTable): Reading {
  if (isSnapshot(table)) return snapshotReading(table);
  const clocks = likelyClocks(table);
  const clock = clocks.find(({ notNull }) => notNull) ?? clocks.find(({ isFilled }) => isFilled);
  const { validTo: end, deletedWhen: flag } = endsOf(table);
  return {
    columns: [clock, end, flag].flatMap((column) => column?.name ?? []),
    fields: {
      entity_effective_timestamp_expression: clock && clockExpression(clock),
      valid_to: end && writtenName(end.name),
      deleted_when: flag && writtenName(flag.name),
    },
    comments: {
      entity_effective_timestamp_expression: "TODO: Confirm that every change to a row sets this",
      valid_to: "TODO: Confirm that a row is gone from this time on",
      deleted_when: `TODO: Confirm that such a row is gone${clock ? `, and that deleting it sets ${writtenName(clock.name)}` : ""}`,
    },
  };
}

/** A key is unique only among a table's own rows. */
export function withoutHeirs(table: SourceTable): string[] {
  return table.hasHeirs ? [`tableoid = ${literal(nameOf(table))}::regclass`] : [];
}

export function isSnapshot(table: SourceTable): boolean {
  return ["dbt_valid_from", "dbt_valid_to"].every((name) => columnOf(table, name)?.isReadable);
}

function snapshotReading(table: SourceTable): Reading {
  return {
    columns: table.columns.map(({ name }) => name).filter((name) => SNAPSHOT_COLUMN.test(name)),
    fields: {
      ingestion_strategy: "FULL_LOG",
      entity_effective_timestamp_expression: "dbt_valid_from",
      valid_to: "dbt_valid_to",
      // dbt writes it as the text True or False.
      deleted_when: columnOf(table, "dbt_is_deleted") && "dbt_is_deleted::boolean",
    },
  };
}

/** The name of what a snapshot is of: `orders` for `orders_snapshot` or `snap_orders`. */
export function subjectOf({ name }: SourceTable): string {
  return name.toLowerCase().replace(/^(snapshots?|snap|snp|scd2?)_+|_+(snapshots?|snap|scd2?|history|hist)$/g, "");
}

export function singular(name: string): string {
  return name
    .toLowerCase()
    .replace(/ies$/, "y")
    .replace(/(?<=ss|x|ch|sh)es$|(?<!s)s$/, "");
}

/** The columns that identify an instance. All but a primary key are a guess. */
export function keyOf(table: SourceTable): { columns: readonly string[]; isGuess: boolean } | undefined {
  if (isSnapshot(table)) return snapshotKey(table);
  const key = table.keys.find(({ columns }) => columns.every((name) => columnOf(table, name)?.notNull));
  return key && { columns: key.columns, isGuess: !key.isPrimary };
}

/** dbt declares no key, and one that a user has declared identifies a version. */
function snapshotKey(table: SourceTable) {
  const declared = table.keys.map(({ columns }) => columns.filter((name) => !SNAPSHOT_COLUMN.test(name)));
  const names = table.columns.map(({ name }) => name);
  const usual = ["id", `${singular(subjectOf(table))}_id`, `${subjectOf(table)}_id`];
  const named =
    usual.find((name) => names.includes(name)) ?? names.slice(0, 1).find((name) => /(id|key|code)$/i.test(name));
  const columns = declared.find(({ length }) => length > 0) ?? (named && [named]);
  return columns ? { columns, isGuess: true } : undefined;
}

/** History is kept for good and shown to every reader, so these wait for a person to map them. */
export function looksSecret(column: SourceColumn): boolean {
  return typeOf(column) === "STRING" && /(password|passwd|secret)(hash|digest|salt)?$/.test(letters(column));
}
