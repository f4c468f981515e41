// The model's projects and rows, as the files and source tables that a user would have.

import { stringify } from "yaml";
import { literal } from "../../../src/sql/quote.ts";
import { isCluster } from "../../support/database.ts";
import { matching } from "../model/lists.ts";
import { ATTRIBUTES, entityOf, RELATIONSHIPS, sourceOf, strategyOf } from "../model/mapping.ts";
import { timestampOf } from "./hours.ts";

export const ENTITIES = ["ITEM", "OWNER"];

const described = (id) => ({ id, name: id, definition: id });

export function projectFiles({ project, declared }) {
  const mapped = ENTITIES.filter((entity) => project.tables.some((table) => entityOf(table) === entity));
  const mappings = mapped.map((entity) => [`${entity}.yaml`, mappingFile(project, entity)]);
  const workflow = {
    ...described("FLOW"),
    model: "model.yaml",
    mappings: mappings.map(([file]) => file),
    connection: "dev",
  };
  const files = [["model.yaml", modelFile(project, declared)], ["workflow.yaml", { workflow }], ...mappings];
  return Object.fromEntries(files.map(([file, content]) => [file, stringify(content)]));
}

function modelFile(project, declared) {
  const test = project.test === "accepted_values" ? { accepted_values: ["a", "b", "A", "B"] } : project.test;
  const attribute = (id) => {
    const group = Object.entries(ATTRIBUTES[id].columns).map(([column, type]) => ({ ...described(column), type }));
    const tests = id === "label" && test ? [test] : undefined;
    return { ...described(id), ...(group.length > 1 ? { group } : group[0]), effective_timestamp: true, tests };
  };
  const entities = ENTITIES.map((entity) => ({
    ...described(entity),
    attributes: declared.filter((id) => ATTRIBUTES[id]?.entity === entity).map(attribute),
  }));
  const relationships = declared
    .filter((id) => id in RELATIONSHIPS)
    .map((id) => ({ name: id, definition: id, source_entity_id: "ITEM", target_entity_id: RELATIONSHIPS[id] }));
  return { model: { ...described("SHOP"), entities, relationships } };
}

function mappingFile(project, entity) {
  const tables = project.tables.filter((table) => entityOf(table) === entity);
  const groups = matching(tables, { historyOf: undefined }).map((table) => {
    const members = [table, ...matching(tables, { historyOf: table.name })];
    const relationships = members.flatMap(mappedLinks);
    return {
      name: table.group ?? table.name,
      allow_multiple_identifiers: table.identifiers,
      tables: members.map((one) => ({ ...mappedTable(one), history_of: one.historyOf && `src.${sourceOf(table)}` })),
      relationships: relationships.length > 0 ? relationships : undefined,
    };
  });
  return { entity_id: entity, mapping_groups: groups };
}

function mappedLinks(table) {
  return (table.links ?? []).map(({ id, many, priority }) => ({
    id,
    source_table: `src.${sourceOf(table)}`,
    target_transformation_expression: id,
    cardinality: many ? "many" : undefined,
    priority,
  }));
}

function expressions(id, type, { upper, mistake }) {
  const right = upper && (type === "STRING" || type === "UNIT") ? `upper(${id})` : id;
  const [wrong, repair] = type === "NUMBER" ? [`${right} + 10`, "value - 10"] : [`${right} || '!'`, "left(value, -1)"];
  return {
    transformation_expression: mistake === "made" ? wrong : right,
    repair_using: mistake === "repaired" ? repair : undefined,
  };
}

function mappedTable(table) {
  const columns = (attribute) =>
    Object.entries(ATTRIBUTES[attribute.id].columns).map(([id, type], index) => ({
      id,
      ...expressions(id, type, { ...attribute, mistake: index === 0 && attribute.mistake }),
      where: attribute.where ? "NOT muted" : undefined,
      ingestion_strategy: attribute.strategy,
      priority: attribute.priority,
      attribute_effective_timestamp_expression: attribute.clock === "load" ? "now()" : attribute.clock,
    }));
  return {
    table: `src.${sourceOf(table)}`,
    renamed_from: table.renamedFrom && `src.${table.renamedFrom}`,
    connection: table.remote ? "other" : undefined,
    primary_keys: table.key ?? ["id"],
    ingestion_strategy: strategyOf(table),
    entity_effective_timestamp_expression: table.clock,
    where: table.where ? "NOT hidden" : undefined,
    batch_expression: table.watermark,
    lookback: table.lookback && (table.watermark === "serial" ? table.lookback : `${table.lookback} hours`),
    tie_breaker: table.tieBreaker ? "rank" : undefined,
    on_missing: table.onMissing,
    valid_to: table.validTo ? "until" : undefined,
    deleted_when: table.deletedWhen ? "deleted" : undefined,
    priority: table.priority,
    attributes: table.attributes?.flatMap(columns),
  };
}

const COLUMNS = {
  id: "text",
  alt: "text",
  at: "timestamp",
  seen: "timestamp",
  mark: "timestamp",
  serial: "integer",
  rank: "integer",
  hidden: "boolean",
  muted: "boolean",
  until: "timestamp",
  deleted: "boolean",
  label: "text",
  active: "text",
  born: "date",
  made: "timestamp",
  amount: "numeric",
  currency: "text",
  nickname: "text",
  keeper: "text",
  fan: "text",
  parent: "text",
};

export const SOURCES = ["a", "b", "c", "d", "h", "o", "p"];

/** On a cluster these are distributed, most by a column that is no key. The others stay on the coordinator. */
const DISTRIBUTED = isCluster ? ["a", "c", "o"] : [];

/** A project's `layouts` say which sources are more than a plain table. */
export function createSources({ layouts = {} }) {
  const columns = Object.entries(COLUMNS).map(([name, type]) => `${name} ${type}`);
  const create = (table) => ({
    plain: `CREATE TABLE ${table} (${columns})`,
    "primary key": `CREATE TABLE ${table} (${columns}, PRIMARY KEY (id))`,
    view: `CREATE TABLE ${table}_rows (${columns}); CREATE VIEW ${table} AS TABLE ${table}_rows`,
    partitioned: `CREATE TABLE ${table} (${columns}) PARTITION BY LIST (id);
      CREATE TABLE ${table}_1 PARTITION OF ${table} FOR VALUES IN ('1');
      CREATE TABLE ${table}_rest PARTITION OF ${table} DEFAULT`,
  });
  const tables = SOURCES.map((name) => create(`src.${name}`)[layouts[name] ?? "plain"]);
  // Citus cannot write through a view.
  const distributed = DISTRIBUTED.filter((name) => layouts[name] !== "view").map(
    (name) => `SELECT create_distributed_table('src.${name}', '${layouts[name] === "primary key" ? "id" : "hidden"}')`,
  );
  return ["DROP SCHEMA IF EXISTS src CASCADE", "CREATE SCHEMA src", ...tables, ...distributed].join(";\n");
}

function tuplesOf(rows) {
  const cell = (row, [column, type]) => {
    const value = row[column === "serial" ? "mark" : column];
    if (type === "boolean") return value === true;
    if (value === undefined) return "NULL";
    // A watermark that reads like an erased key is never stored, which has a test of its own.
    if (column === "serial") return value + 1000;
    return literal(type === "timestamp" ? timestampOf(value) : String(value));
  };
  return rows.map((row) => `(${Object.entries(COLUMNS).map((column) => cell(row, column))})`);
}

export const insertRows = (table, rows) => (rows.length > 0 ? `INSERT INTO ${table} VALUES ${tuplesOf(rows)};` : "");

/** In place, as replication does: a row that stays is not written again. */
export function fillSource(name, rows) {
  if (DISTRIBUTED.includes(name)) return `DELETE FROM src.${name}; ${insertRows(`src.${name}`, rows)}`;
  const wanted = `SELECT unnest(ARRAY[${tuplesOf(rows).map((tuple) => `${tuple}::src.${name}`)}]::src.${name}[])::text AS line`;
  const stored = `SELECT t::text AS line FROM src.${name} t`;
  return `
    DELETE FROM src.${name} t WHERE t::text IN (${stored} EXCEPT ALL ${wanted});
    INSERT INTO src.${name} SELECT (line::src.${name}).* FROM (${wanted} EXCEPT ALL ${stored}) missing;`;
}
