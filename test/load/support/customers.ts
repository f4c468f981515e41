// The project of the example tests and of docs/loads.md: customers, and the agents who serve them.
import { stringify } from "yaml";

export const described = (id) => ({ id, name: id, definition: id });
const attribute = (id, type, tests = undefined) => ({ ...described(id), type, effective_timestamp: true, tests });

export const mapped = (id, expression = id, more = {}) => ({ id, transformation_expression: expression, ...more });

export const CUSTOMERS = {
  table: "crm.customers",
  primary_keys: ["id"],
  ingestion_strategy: "FULL_LOG",
  entity_effective_timestamp_expression: "changed",
  attributes: [mapped("city")],
};

export const AGENTS = { table: "crm.agents", primary_keys: ["id"], attributes: [mapped("agent_name", "name")] };

export const SERVED_BY = {
  id: "IS_SERVED_BY",
  source_table: "crm.customers",
  target_transformation_expression: "agent",
};

export const SOURCE_TABLES = `
  DROP SCHEMA IF EXISTS crm CASCADE;
  CREATE SCHEMA crm;
  CREATE TABLE crm.customers (id text, changed timestamp, city text, agent text, revision bigint);
  CREATE TABLE crm.agents (id text, name text, email text);`;

/** Fields other than the named ones, and each of `tables`, are laid over CUSTOMERS. `agents` is a mapping group. */
export function customerFiles({
  tables,
  relationships,
  allow_multiple_identifiers,
  agents,
  tests,
  advanced,
  ...fields
} = {}) {
  const attributes = [
    attribute("city", "STRING", tests),
    attribute("credit", "NUMBER"),
    attribute("joined", "START_TIMESTAMP"),
  ];
  const model = {
    ...described("CRM"),
    entities: [
      { ...described("CUSTOMER"), attributes },
      { ...described("AGENT"), attributes: [attribute("agent_name", "STRING")] },
    ],
    relationships: [
      { name: "IS_SERVED_BY", definition: "Serves", source_entity_id: "CUSTOMER", target_entity_id: "AGENT" },
    ],
  };
  const mapping = (entity_id, group) => ({ entity_id, mapping_groups: [{ name: "main", ...group }] });
  const customers = (tables ?? [fields]).map((table) => ({ ...CUSTOMERS, ...table }));
  const mappings = {
    "customer.yaml": mapping("CUSTOMER", { allow_multiple_identifiers, tables: customers, relationships }),
    ...(agents && { "agent.yaml": mapping("AGENT", agents) }),
  };
  const workflow = {
    ...described("FLOW"),
    model: "model.yaml",
    mappings: Object.keys(mappings),
    connection: "dev",
    advanced,
  };
  const files = Object.entries({ "model.yaml": { model }, "workflow.yaml": { workflow }, ...mappings });
  return Object.fromEntries(
    files.map(([file, content]) => [file, stringify(content, { aliasDuplicateObjects: false })]),
  );
}
