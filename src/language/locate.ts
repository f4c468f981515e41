import type { Span } from "../diagnostics/finding.ts";
import { parseExpression } from "../sql/expression.ts";
import { tokenize } from "../sql/tokens.ts";
import type { Place, TableField, Within } from "./project.ts";
import type { MappingSyntax, TableSyntax } from "./syntax/mapping.ts";
import type { MartSyntax } from "./syntax/marts.ts";
import type { EntitySyntax, ModelSyntax } from "./syntax/model.ts";
import type { Field } from "./yaml/file.ts";

type MappingOf = (entity: EntitySyntax) => MappingSyntax | undefined;

type InModel = Exclude<Place, { kind: "mart" }>;

export function locateMart(place: Exclude<Place, InModel>, marts: readonly MartSyntax[]): Span | undefined {
  const { id, column, token: index } = place;
  const mart = marts.find((one) => one.id.text === id);
  if (column !== undefined) return mart?.tests.find(({ name }) => name === column)?.column.keySpan;
  if (index === undefined || !mart?.parsed) return mart?.id.span;
  const token = mart.parsed.tokens.filter(({ kind }) => kind !== "comment")[index];
  return token ? mart.spanOf(token) : mart.id.span;
}

export function locate(place: InModel, model: ModelSyntax, mappingOf: MappingOf, at?: Within): Span | undefined {
  const field = fieldAt(place, model, mappingOf);
  if (!field || !at) return field?.span;
  // A key has several expressions, and the table's name stands in for an expression that was written elsewhere.
  const entity = "table" in place ? model.entitiesById.get(place.entity) : undefined;
  const keys = ("table" in place && entity && mappingOf(entity)?.tables[place.table]?.keys) || [];
  for (const written of [field, ...keys.map((key) => key.field)]) {
    const parsed = parseExpression(written.text);
    if ("fault" in parsed || parsed.text !== at.expression) continue;
    const index = tokenize(at.expression).findIndex((token) => token.end > at.offset);
    const token = parsed.tokens.filter(({ kind }) => kind !== "comment")[index];
    return token ? written.spanOf(token.start, token.end) : written.span;
  }
  return field.span;
}

function fieldAt(place: InModel, model: ModelSyntax, mappingOf: MappingOf): Field | undefined {
  if (place.kind === "relationship") return model.relationships.find(({ fullId }) => fullId === place.id)?.name;
  const entity = model.entitiesById.get(place.entity);
  if (!entity || place.kind === "entity") return entity?.id;
  if (place.kind === "attribute") {
    return (entity.columns.get(place.id) ?? entity.attributes.find(({ id }) => id.text === place.id) ?? entity).id;
  }
  const mapping = mappingOf(entity);
  const table = mapping?.tables[place.table];
  if (!mapping || !table) return entity.id;
  return inTable(place, table, mapping) ?? table.field.get("table") ?? table.field;
}

function inTable(place: Extract<Place, { table: number }>, table: TableSyntax, mapping: MappingSyntax) {
  switch (place.kind) {
    case "table":
      return place.field && tableField(table, place.field);
    case "mapped-column": {
      const value = table.values.find(({ id }) => id?.text === place.column);
      return (value?.[place.field ?? "code"] ?? value?.code)?.field;
    }
    case "mapped-link":
      return mapping.groups
        .flatMap((group) => group.links)
        .find((link) => link.tables.includes(table) && link.matches[0]?.fullId === place.relationship)?.target?.field;
  }
}

function tableField(table: TableSyntax, name: TableField): Field | undefined {
  if (name === "lookback" || name === "files" || name === "columns") return table.field.get(name);
  if (name === "freshness") return table.field.get("freshness");
  if (name === "onMissing") return table.field.get("on_missing");
  if (name === "historyOf") return table.field.get("history_of");
  if (name === "priority") return table.field.get("priority");
  return (name === "key" ? table.keys[0] : table[name])?.field;
}
