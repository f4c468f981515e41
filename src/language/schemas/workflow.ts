import { described, flag, id, list, record, text } from "./build.ts";
import { columnTest } from "./tests.ts";

const advanced = record(
  "the advanced settings",
  {
    batch_column: text("The watermark of INCREMENTAL and TRANSACTIONAL tables that name none."),
    batch_expression: text("Another spelling of batch_column."),
    read_logic: text("A condition with {{ batch_column }}, ${BATCH_START} and ${BATCH_END}, for loading one batch."),
  },
  { exclusive: [["batch_column", "batch_expression"]] },
);

const martExport = record(
  "an export",
  {
    connection: text("A profile of type files."),
    file: text("A path under the profile's location, which ends in .parquet or .csv."),
  },
  { required: ["connection", "file"] },
);

const mart = record(
  "a mart",
  {
    id: id("Names the view or table in the target schema."),
    definition: described.definition,
    description: described.description,
    sql: text("The path of a .sql file that holds one SELECT, relative to this file."),
    materialized: flag("Keeps its rows in a table that loads refresh. By default it is a view."),
    tests: {
      description: "Rules for its rows, by column. A load that breaks one is rolled back.",
      type: "object",
      additionalProperties: list("The column's tests.", columnTest),
    },
    export: { description: "A file that each load keeps up to date with its rows.", ...martExport },
  },
  { required: ["id", "definition", "sql"] },
);

const workflow = record(
  "the workflow",
  {
    id: id("Identifies the workflow."),
    ...described,
    model: {
      description: "The model's path, relative to this file.",
      ...record("the model's path", { file: text("The path.") }, { required: ["file"] }),
      type: ["string", "object"],
    },
    mappings: list("The mapping files, relative to this file.", text("A path, or a glob such as mappings/*.yaml.")),
    connection: text("The profile of the warehouse's database."),
    marts: list("Queries over the model, each kept as a view or a table.", mart),
    advanced: { description: "Defaults for tables that are read past a watermark.", ...advanced },
  },
  { required: ["id", "name", "definition", "model", "mappings", "connection"] },
);

export const workflowSchema = record(
  "a workflow file",
  { workflow: { description: "Ties a model and its mappings to a database.", ...workflow } },
  { required: ["workflow"] },
);
