import { fillBatchFilter } from "../sql/batch-filter.ts";
import type { Clock, MappedAttribute, MappedLink, MappedTable, TableKey } from "./definition.ts";
import type { Code } from "./syntax/code.ts";
import {
  type GroupSyntax,
  isLoadTime,
  isSnapshot,
  isWatermarked,
  type MappingSyntax,
  sameClock,
  sameCode,
  type TableSyntax,
  uncastShape,
} from "./syntax/mapping.ts";
import type { ColumnSyntax, EntitySyntax } from "./syntax/model.ts";
import type { WorkflowSyntax } from "./syntax/project.ts";

export function resolveTables(mapping: MappingSyntax, entity: EntitySyntax, workflow?: WorkflowSyntax): MappedTable[] {
  return mapping.groups.flatMap((group) => group.tables.map((table) => resolveTable(table, group, entity, workflow)));
}

function resolveTable(
  table: TableSyntax,
  group: GroupSyntax,
  entity: EntitySyntax,
  workflow?: WorkflowSyntax,
): MappedTable {
  const { field } = table;
  const identifier = identifierAttribute(group);
  const isLinkTable = table.values.every(({ column }) => identifier !== undefined && column === identifier);
  const freshness = field.get("freshness");
  const closes = field.get("on_missing") ? field.get("on_missing")?.text.toLowerCase() === "close" : isLinkTable;
  return {
    group: group.field.get("name")?.text ?? "",
    name: table.name ?? [field.get("table")?.text ?? ""],
    renamedFrom: table.renamedFrom,
    connection: (field.get("connection") ?? workflow?.connection)?.text ?? "",
    files: table.files,
    key: resolveKey(table, group, identifier),
    strategy: table.strategy,
    clock: resolveClock(table.clock),
    where: table.where?.parsed?.text,
    ...(isWatermarked(table) && !table.files && resolveWatermark(table, workflow)),
    freshness: freshness && {
      warnAfter: freshness.get("warn_after")?.text.trim(),
      errorAfter: freshness.get("error_after")?.text.trim(),
    },
    tieBreaker: table.tieBreaker?.parsed?.text,
    validTo: table.validTo?.parsed?.text,
    deletedWhen: table.deletedWhen?.parsed?.text,
    historyOf: table.historyOf,
    priority: table.priority || undefined,
    onMissing: closes && isSnapshot(table) && !table.historyOf ? "close" : "keep",
    isLinkTable,
    attributes: resolveAttributes(table, entity),
    links: resolveLinks(table, group),
  };
}

/** The attribute that the group's first table maps to the identifier that keys its instances, cast or not. */
function identifierAttribute({ field, tables: [first] }: GroupSyntax): ColumnSyntax | undefined {
  const key = field.flag("allow_multiple_identifiers") ? uncastShape(first?.keys[0]) : undefined;
  return key === undefined ? undefined : first?.values.find((value) => uncastShape(value.code) === key)?.column;
}

function resolveKey(table: TableSyntax, group: GroupSyntax, identifier: ColumnSyntax | undefined): TableKey {
  const isLater = identifier !== undefined && table !== group.tables[0];
  const first = isLater ? table.values.find((value) => value.column === identifier)?.code : undefined;
  const parts = first ? [first, ...table.keys.filter((key) => !sameCode(key, first))] : table.keys;
  return {
    kind: group.field.flag("allow_multiple_identifiers") ? "identifiers" : "composite",
    parts: parts.flatMap((part) => part.parsed?.text ?? []),
  };
}

function resolveClock(clock: Code | undefined): Clock {
  return clock?.parsed && !isLoadTime(clock) ? { expression: clock.parsed.text } : "load";
}

function resolveWatermark(table: TableSyntax, workflow?: WorkflowSyntax) {
  const watermark = (table.watermark ?? workflow?.watermark)?.parsed?.text;
  const readLogic = workflow?.readLogic?.parsed;
  return {
    watermark,
    batchFilter: readLogic && fillBatchFilter(readLogic, watermark),
    lookback: watermark && table.field.get("lookback")?.text.trim(),
  };
}

/** In the model's order, so that reordering a mapping's lines changes nothing. */
function resolveAttributes(table: TableSyntax, entity: EntitySyntax): MappedAttribute[] {
  const valueOfColumn = new Map(table.values.map((value) => [value.column, value]));
  return entity.attributes.flatMap(({ id, columns }) => {
    const mapped = columns.flatMap((column) => {
      const value = valueOfColumn.get(column);
      const expression = value?.code?.parsed?.text;
      return value && expression && column.type ? [{ value, column: column.id.text, expression }] : [];
    });
    const own = mapped[0]?.value;
    if (!own) return [];
    return {
      attribute: id.text,
      values: mapped.map(({ value, column, expression }) => ({
        column,
        expression,
        repairUsing: value.repairUsing?.parsed?.text,
      })),
      clock: sameClock(own.clock, table.clock) ? undefined : resolveClock(own.clock),
      where: sameCode(own.where, table.where) ? undefined : own.where?.parsed?.text,
      strategy: own.strategy === table.strategy ? undefined : own.strategy,
      priority: own.priority === table.priority ? undefined : own.priority,
    };
  });
}

function resolveLinks(table: TableSyntax, group: GroupSyntax): MappedLink[] {
  return group.links.flatMap(({ field, matches: [relationship, rival], tables, target, priority }) => {
    if (!relationship || rival || !target?.parsed || !tables.includes(table)) return [];
    const many = field.get("cardinality")?.text.toLowerCase() === "many";
    return {
      relationship: relationship.fullId,
      target: target.parsed.text,
      many,
      priority: priority === table.priority ? undefined : priority,
    };
  });
}
