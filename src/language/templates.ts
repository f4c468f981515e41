// The files that `generate` starts a user off with.
import { columnReference } from "../sql/tokens.ts";
import { columnPlaceholder, relationshipPlaceholder } from "./merge.ts";
import type { EntitySyntax } from "./syntax/model.ts";
import { PLACEHOLDERS } from "./todos.ts";
import { blockLines, type Item, scalar } from "./yaml/append.ts";

export function mappingFileName(entity: string): string {
  return `${entity.toLowerCase()}-mapping.yaml`;
}

export function mappingTemplate({ id, columns, relationships }: EntitySyntax): string {
  const name = id.text.toLowerCase();
  const table = `stage.${/^\d/.test(name) ? columnReference(name) : name}`;
  const list = (items: readonly Item[], indent: number) =>
    items
      .flatMap(blockLines)
      .map((line) => `${" ".repeat(indent)}${line}\n`)
      .join("");
  const links = list(
    relationships.map((relationship) => relationshipPlaceholder(relationship, table)),
    6,
  );
  return `entity_id: ${scalar(id.text)}

mapping_groups:
  - name: default_mapping_group
    tables:
      - table: ${scalar(table)} # ${PLACEHOLDERS.table}
        primary_keys:
          - ${scalar(columnReference(`${name}_id`))} # ${PLACEHOLDERS.key}

        # FULL is a snapshot of now, FULL_LOG a whole history. INCREMENTAL and TRANSACTIONAL need a batch_expression.
        ingestion_strategy: FULL
        # When a row became true. Name a column such as updated_at if there is one.
        entity_effective_timestamp_expression: CURRENT_TIMESTAMP

        attributes:
${list(
  [...columns.values()].map((column) => columnPlaceholder(column)),
  10,
)}${links && `\n    relationships:\n${links}`}`;
}

export interface WorkflowFacts {
  readonly id: string;
  readonly name: string;
  readonly model: string;
  readonly mappings: string;
  readonly connection: string;
}

export function workflowTemplate({ id, name, model, mappings, connection }: WorkflowFacts): string {
  return `workflow:
  id: ${scalar(id)}
  name: ${scalar(name)}
  definition: Loads the model from its source tables

  model: ${scalar(model)}
  mappings:
    - ${scalar(`${mappings}/*.yaml`)}

  # The profile in connections.yaml that holds the warehouse.
  connection: ${scalar(connection)}
`;
}

export function connectionsTemplate(profile = "dev"): string {
  return `connections:
  # PostgreSQL inside dmdl itself, for trying things out. Delete the folder to start again.
  ${scalar(profile)}:
    type: embedded
    path: .dmdl/data

  # A server, chosen with --connection. Variables are read only when a profile is opened.
  ${profile === "prod" ? "server" : "prod"}:
    type: postgresql
    host: \${PGHOST}
    port: \${PGPORT:-5432}
    user: \${PGUSER}
    password: \${PGPASSWORD}
    database: \${PGDATABASE}
    sslmode: \${PGSSLMODE:-prefer}
`;
}
