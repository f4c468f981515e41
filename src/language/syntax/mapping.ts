// A mapping file as written, with its references into the model resolved where they can be.
import { parseTableName } from "../../sql/expression.ts";
import { isNow } from "../../sql/functions.ts";
import { shapeOf, withoutCast } from "../../sql/tree.ts";
import type { FileSet, Strategy } from "../definition.ts";
import type { Field } from "../yaml/file.ts";
import type { Code, CodeReader } from "./code.ts";
import { readFileSet } from "./file-set.ts";
import type { ColumnSyntax, EntitySyntax, ModelSyntax, RelationshipSyntax } from "./model.ts";

export interface MappingSyntax {
  readonly field: Field;
  readonly entityId?: Field;
  readonly entity?: EntitySyntax;
  readonly groups: readonly GroupSyntax[];
  /** Of all groups. */
  readonly tables: readonly TableSyntax[];
}

export interface GroupSyntax {
  readonly field: Field;
  readonly tables: readonly TableSyntax[];
  readonly links: readonly LinkSyntax[];
}

/** When, and from which rows, something is observed. An attribute has its table's unless it names its own. */
export interface Observed {
  readonly strategy: Strategy;
  readonly clock?: Code;
  readonly where?: Code;
  readonly priority: number;
}

export interface TableSyntax extends Observed {
  readonly field: Field;
  readonly name?: readonly string[];
  readonly renamedFrom?: readonly string[];
  readonly files?: FileSet;
  readonly keys: readonly Code[];
  readonly watermark?: Code;
  readonly tieBreaker?: Code;
  readonly validTo?: Code;
  readonly deletedWhen?: Code;
  readonly historyOf?: readonly string[];
  readonly values: readonly ValueSyntax[];
}

export interface ValueSyntax extends Observed {
  readonly field: Field;
  readonly id?: Field;
  readonly column?: ColumnSyntax;
  readonly code?: Code;
  readonly repairUsing?: Code;
}

export interface LinkSyntax {
  readonly field: Field;
  readonly id?: Field;
  /** The relationships that the id may mean. It is resolved when there is exactly one. */
  readonly matches: readonly RelationshipSyntax[];
  readonly sourceTable?: Field;
  /** Of a table that is listed several times, each listing that has the same key as the first. */
  readonly tables: readonly TableSyntax[];
  readonly target?: Code;
  /** Its own, which replaces its table's. */
  readonly priority?: number;
}

export function readMapping(field: Field, model: ModelSyntax | undefined, code: CodeReader): MappingSyntax {
  const entityId = field.get("entity_id");
  const entity = entityId && model?.entitiesById.get(entityId.text);
  const groups = field.list("mapping_groups").map((group) => {
    const tables = group.list("tables").map((table) => readTable(table, entity, code));
    const links = group.list("relationships").map((link) => readLink(link, entity, tables, code));
    return { field: group, tables, links };
  });
  return { field, entityId, entity, groups, tables: groups.flatMap((group) => group.tables) };
}

function readTable(field: Field, entity: EntitySyntax | undefined, code: CodeReader): TableSyntax {
  const [name, renamedFrom] = [field.get("table"), field.get("renamed_from")];
  const historyOf = field.get("history_of");
  const observed = {
    strategy: strategyOf(field) ?? "FULL",
    clock: code.read(field.get("entity_effective_timestamp_expression"), "clock"),
    where: code.read(field.get("where"), "table-filter"),
    priority: priorityOf(field) ?? 0,
  };
  return {
    field,
    name: name && parseTableName(name.text),
    renamedFrom: renamedFrom && parseTableName(renamedFrom.text),
    files: readFileSet(field),
    keys: field.list("primary_keys").flatMap((key) => code.read(key, "key") ?? []),
    ...observed,
    watermark: code.read(field.get("batch_expression", "effective_datetime"), "other"),
    tieBreaker: code.read(field.get("tie_breaker"), "other"),
    validTo: code.read(field.get("valid_to"), "end"),
    deletedWhen: code.read(field.get("deleted_when"), "end"),
    historyOf: historyOf && parseTableName(historyOf.text),
    values: field.list("attributes").map((value) => readValue(value, observed, entity, code)),
  };
}

function readValue(field: Field, table: Observed, entity: EntitySyntax | undefined, code: CodeReader): ValueSyntax {
  const id = field.get("id");
  const clock = field.get("attribute_effective_timestamp_expression", "effective_timestamp_expression");
  return {
    field,
    id,
    column: id && entity?.columns.get(id.text),
    code: code.read(field.get("transformation_expression"), "value"),
    repairUsing: code.read(field.get("repair_using"), "repair"),
    strategy: strategyOf(field) ?? table.strategy,
    clock: code.read(clock, "clock") ?? table.clock,
    where: code.read(field.get("where"), "other") ?? table.where,
    priority: priorityOf(field) ?? table.priority,
  };
}

function readLink(
  field: Field,
  entity: EntitySyntax | undefined,
  tables: readonly TableSyntax[],
  code: CodeReader,
): LinkSyntax {
  const id = field.get("id");
  const own = entity?.relationships ?? [];
  const byFullId = own.find((relationship) => relationship.fullId === id?.text);
  const sourceTable = field.get("source_table");
  const name = sourceTable && JSON.stringify(parseTableName(sourceTable.text));
  const listings = tables.filter((table) => table.name && JSON.stringify(table.name) === name);
  const keyOf = (table?: TableSyntax) => table?.keys.map(uncastShape).join();
  return {
    field,
    id,
    matches: byFullId ? [byFullId] : own.filter((relationship) => relationship.name.text === id?.text),
    sourceTable,
    tables: listings.filter((table, index) => index === 0 || keyOf(table) === keyOf(listings[0])),
    target: code.read(field.get("target_transformation_expression"), "target"),
    priority: priorityOf(field),
  };
}

function strategyOf(field: Field): Strategy | undefined {
  return field.get("ingestion_strategy")?.text.toUpperCase() as Strategy | undefined;
}

/** Nothing where the field is absent, or is no whole number of up to nine digits. */
export function priorityOf(owner: Field): number | undefined {
  const text = owner.get("priority")?.text.trim() ?? "";
  // Adding 0 turns -0 into 0.
  return /^[+-]?\d{1,9}$/.test(text) ? Number(text) + 0 : undefined;
}

export function isWatermarked(table: TableSyntax): boolean {
  return [table, ...table.values].some(({ strategy }) => strategy === "INCREMENTAL" || strategy === "TRANSACTIONAL");
}

/** Only a table that shows every key on every load can tell that one is gone. */
export function isSnapshot(table: TableSyntax): boolean {
  return [table, ...table.values].every(({ strategy }) => strategy === "FULL");
}

export function isLoadTime(clock: Code | undefined): boolean {
  return !clock || (clock.parsed !== undefined && isNow(clock.parsed.tree));
}

export function sameCode(a: Code | undefined, b: Code | undefined): boolean {
  return a === b || (!!a?.parsed && !!b?.parsed && shapeOf(a.parsed.tree) === shapeOf(b.parsed.tree));
}

export function sameClock(a: Code | undefined, b: Code | undefined): boolean {
  return sameCode(a, b) || (isLoadTime(a) && isLoadTime(b));
}

export function uncastShape(code: Code | undefined): string | undefined {
  return code?.parsed && shapeOf(withoutCast(code.parsed.tree));
}
