// A shape's DMDL files.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { stringify } from "yaml";
import type { Shape, SourceTable } from "./shapes.ts";

type Entity = Shape["entities"][number];

const described = (id: string) => ({ id, name: id, definition: `The ${id}` });

export function keyOf(table: SourceTable): Readonly<Record<string, string>> {
  return table.key ?? { id: "k" };
}

function attributesOf({ tables }: Entity) {
  const columns = tables.flatMap((table) => Object.entries(table.columns));
  return [...new Set(columns.map(([id, { group }]) => group ?? id))].map((id) => {
    const members = columns
      .filter(([name, { group }]) => (group ?? name) === id)
      .map(([name, { type, tests }]) => ({ ...described(name), type, tests }));
    return members[0]?.id === id ? members[0] : { ...described(id), group: members };
  });
}

function mappingOf({ id, tables, hasAliases }: Entity) {
  const mapped = tables.map((table) => ({
    table: `source.${table.name}`,
    connection: table.isRemote ? "remote" : "warehouse",
    primary_keys: Object.keys(keyOf(table)),
    entity_effective_timestamp_expression: table.clock === "none" ? undefined : "updated_at",
    attributes: Object.keys(table.columns).map((column) => ({ id: column, transformation_expression: column })),
    ...table.mapping,
  }));
  const relationships = tables
    .filter(({ link }) => link)
    .map(({ name }) => ({ id: "USES", source_table: `source.${name}`, target_transformation_expression: "target" }));
  const group = { name: "main", allow_multiple_identifiers: hasAliases, tables: mapped, relationships };
  return { entity_id: id, mapping_groups: [group] };
}

export function writeProject(folder: string, { entities }: Shape, urls: Record<string, string>, settings = {}): void {
  const relationships = entities.flatMap(({ id, tables }) =>
    tables.flatMap(({ link }) =>
      link ? [{ name: "USES", definition: "Uses", source_entity_id: id, target_entity_id: link.entity }] : [],
    ),
  );
  const modelled = entities.map((entity) => ({ ...described(entity.id), attributes: attributesOf(entity) }));
  const profiles = Object.entries(urls).map(([name, url]) => [name, { type: "postgresql", url, ...settings }]);
  const files = {
    "model.yaml": { model: { ...described("BENCH"), entities: modelled, relationships } },
    "workflow.yaml": {
      workflow: { ...described("BENCH"), model: "model.yaml", mappings: ["mappings/*.yaml"], connection: "warehouse" },
    },
    "connections.yaml": { connections: { ...Object.fromEntries(profiles), lake: { type: "files", location: "." } } },
    ...Object.fromEntries(entities.map((entity) => [`mappings/${entity.id}.yaml`, mappingOf(entity)])),
  };
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), stringify(content, { aliasDuplicateObjects: false }));
  }
}
