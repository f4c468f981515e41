// The page's addresses. No id holds a hyphen or a dot, so no two of these are equal.
import type { Entity, Relationship } from "../../language/definition.ts";
import type { Input } from "./mart-inputs.ts";

export function relationshipId({ source, name, target }: Relationship): string {
  return `${source}-${name}-${target}`;
}

export function tableId({ id }: Entity, index: number): string {
  return `${id}-table-${index + 1}`;
}

export function martId(id: string): string {
  return `mart-${id}`;
}

export function inputId({ entity, column, relationship }: Input): string {
  if (relationship) return relationshipId(relationship);
  return column === undefined ? entity.id : `${entity.id}.${column}`;
}
