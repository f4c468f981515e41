// From syntax to meaning. What has an error is left out, so that a project with errors still gives a draft.
import type { Attribute, Column, Described, Entity, Relationship } from "./definition.ts";
import { locate, locateMart } from "./locate.ts";
import type { Project } from "./project.ts";
import { resolveMarts } from "./resolve-marts.ts";
import { resolveTables } from "./resolve-tables.ts";
import type { AttributeSyntax, ColumnSyntax, ModelSyntax, RelationshipSyntax } from "./syntax/model.ts";
import type { ProjectSyntax } from "./syntax/project.ts";
import { resolveTests } from "./syntax/tests.ts";
import type { Field } from "./yaml/file.ts";

export function resolveProject({ mappings, workflow, marts }: ProjectSyntax, model: ModelSyntax): Project {
  const mappingOf = new Map(mappings.toReversed().map((mapping) => [mapping.entity, mapping]));
  const entities = [...model.entitiesById.values()].map((entity): Entity => {
    const mapping = mappingOf.get(entity);
    return {
      ...described(entity.field),
      renamedFrom: entity.field.get("renamed_from")?.text,
      attributes: entity.attributes.map(resolveAttribute).filter(({ columns }) => columns.length > 0),
      tables: mapping ? resolveTables(mapping, entity, workflow) : [],
    };
  });
  const definition = {
    model: described(model.field),
    entities,
    relationships: model.relationships
      .filter(({ source, target }) => model.entitiesById.has(source.text) && model.entitiesById.has(target.text))
      .map(resolveRelationship),
    marts: resolveMarts(marts, model),
    connection: workflow?.connection?.text ?? "",
  };
  return {
    // Without its unset fields, it equals a definition that was stored and read back.
    definition: JSON.parse(JSON.stringify(definition)),
    locate: (place, at) =>
      place.kind === "mart" ? locateMart(place, marts) : locate(place, model, (entity) => mappingOf.get(entity), at),
  };
}

function described(field: Field): Described {
  // A block scalar ends with a line break, and how a text is written must not matter.
  const text = (name: string) => field.get(name)?.text.trim();
  return {
    id: text("id") ?? "",
    name: text("name") ?? "",
    definition: text("definition") ?? "",
    description: text("description"),
  };
}

function resolveAttribute({ field, isGroup, columns }: AttributeSyntax): Attribute {
  return {
    ...described(field),
    renamedFrom: field.get("renamed_from")?.text,
    isGroup,
    effectiveTimestamp: field.flag("effective_timestamp"),
    columns: columns.flatMap(resolveColumn),
  };
}

function resolveColumn({ field, type, convertUsing, tests }: ColumnSyntax): Column[] {
  if (!type) return [];
  const renamedFrom = field.get("renamed_from")?.text;
  return [
    { ...described(field), renamedFrom, type, tests: resolveTests(tests), convertUsing: convertUsing?.parsed?.text },
  ];
}

function resolveRelationship({ field, fullId, source, target, tests }: RelationshipSyntax): Relationship {
  return {
    ...described(field),
    id: fullId,
    renamedFrom: field.get("renamed_from")?.text,
    source: source.text,
    target: target.text,
    tests: tests.length > 0 ? resolveTests(tests) : undefined,
  };
}
