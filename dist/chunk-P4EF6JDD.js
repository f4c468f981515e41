import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  PLACEHOLDERS,
  blockLines,
  columnPlaceholder,
  relationshipPlaceholder,
  scalar
} from "./chunk-TJZMHQJK.js";
import {
  columnReference
} from "./chunk-CG5OHJHY.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/language/templates.ts
init_define_navigator();
function mappingFileName(entity) {
  return `${entity.toLowerCase()}-mapping.yaml`;
}
function mappingTemplate({ id, columns, relationships }) {
  const name = id.text.toLowerCase();
  const table = `stage.${/^\d/.test(name) ? columnReference(name) : name}`;
  const list = (items, indent) => items.flatMap(blockLines).map((line) => `${" ".repeat(indent)}${line}
`).join("");
  const links = list(
    relationships.map((relationship) => relationshipPlaceholder(relationship, table)),
    6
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
    10
  )}${links && `
    relationships:
${links}`}`;
}
function workflowTemplate({ id, name, model, mappings, connection }) {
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
function connectionsTemplate(profile = "dev") {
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

export {
  mappingFileName,
  mappingTemplate,
  workflowTemplate,
  connectionsTemplate
};
