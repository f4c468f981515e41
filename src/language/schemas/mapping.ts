import { SOURCE_TYPES } from "../column-survey.ts";
import { choice, flag, list, record, text } from "./build.ts";

const STRATEGIES = ["FULL", "FULL_LOG", "INCREMENTAL", "TRANSACTIONAL"];

const attribute = record(
  "an attribute mapping",
  {
    id: text("An attribute or a group member of the entity."),
    transformation_expression: text("An SQL expression over the table's columns that gives the value."),
    repair_using: text("An SQL expression over `value` that mends what the expression being replaced has loaded."),
    where: text("An SQL condition. Other rows say nothing about this attribute."),
    ingestion_strategy: choice("Replaces the table's strategy for this attribute.", STRATEGIES),
    attribute_effective_timestamp_expression: text("This attribute's own clock. Needs effective_timestamp: true."),
    effective_timestamp_expression: text("Another spelling of attribute_effective_timestamp_expression."),
    priority: text("A whole number that replaces the table's priority for this attribute."),
  },
  {
    required: ["id", "transformation_expression"],
    exclusive: [["attribute_effective_timestamp_expression", "effective_timestamp_expression"]],
  },
);

const freshness = record("the freshness", {
  warn_after: text("A length of time, such as 12 hours. Past it, a load warns."),
  error_after: text("A length of time, such as 2 days. Past it, a load still loads, and ends with status 1."),
});

const table = record(
  "a table",
  {
    table: text('A table or view, named as in SQL: stage.Orders folds to lower case, stage."Orders" does not.'),
    renamed_from: text("The name under which this table was mapped before, so that it continues that history."),
    connection: text("The profile to read it from. By default the workflow's."),
    files: text("A glob under the location of a files profile, which matches .csv, .csv.gz or .parquet files."),
    pick: choice("With newest, only the last matching file in name order is read.", ["all", "newest"]),
    columns: {
      description: "The types of the files' columns, by name. A CSV column that is not listed is text.",
      type: "object",
      additionalProperties: choice("A type.", SOURCE_TYPES),
    },
    date_order: choice("How the files' listed columns write 01/02/2024: day first, or month first.", ["dmy", "mdy"]),
    decimal: choice("The decimal mark of the files' listed columns.", ["point", "comma"]),
    primary_keys: list("What identifies an instance. Several make a composite key.", text("An SQL expression."), 1),
    ingestion_strategy: choice(
      "FULL (the default) is a snapshot of now and FULL_LOG a whole history. The other two read past a watermark, or the new files.",
      STRATEGIES,
    ),
    entity_effective_timestamp_expression: text("When a row became true. By default the time of the load."),
    where: text("An SQL condition. Other rows are not read."),
    batch_expression: text("The watermark of an INCREMENTAL or TRANSACTIONAL table: a time or a number that grows."),
    effective_datetime: text("The old name of batch_expression."),
    lookback: text("How far before the stored watermark to read again. By default 1 hour, or 10000 for a number."),
    freshness: { description: "How old its newest watermark or clock may be.", ...freshness },
    tie_breaker: text("A number or a time. Of rows with one key and time, the highest wins."),
    on_missing: choice("Whether a key that vanishes from a FULL table keeps its values.", ["keep", "close"]),
    valid_to: text("When a row stops being true. NULL, infinity and the year 9999 mean no end."),
    deleted_when: text("An SQL condition. Where it is true, the row says that its key is gone."),
    history_of: text("Another table of this group, whose past these rows are: a snapshot or a type 2 dimension."),
    priority: text("A whole number, by default 0. The highest priority that has a value gives the attribute's."),
    attributes: list("The attributes that this table feeds.", attribute),
  },
  { required: ["table", "primary_keys"], exclusive: [["batch_expression", "effective_datetime"]] },
);

const relationship = record(
  "a relationship mapping",
  {
    id: text("The relationship's full id, <SOURCE>_<name>_<TARGET>, or its name alone."),
    source_table: text("The table of this group whose rows hold the link."),
    target_transformation_expression: text("An SQL expression that gives the target's key."),
    cardinality: choice("With many, links add up instead of replacing each other.", ["one", "many"]),
    priority: text("A whole number that replaces the table's priority for this relationship."),
    atomic_context: text("Accepted, and not used."),
  },
  { required: ["id", "source_table", "target_transformation_expression"] },
);

const group = record(
  "a mapping group",
  {
    name: text("Names the group."),
    allow_multiple_identifiers: flag("Makes each entry of primary_keys an alternative identifier."),
    tables: list("The source tables. At one instant, the one listed first wins.", table, 1),
    relationships: list("The links that these tables hold.", relationship),
  },
  { required: ["name", "tables"] },
);

export const mappingSchema = record(
  "a mapping file",
  {
    entity_id: text("The entity that this file feeds."),
    mapping_groups: list("Sets of tables that identify instances in the same way.", group, 1),
    template_model_source: text("Accepted, and not used."),
    template_generated_at: text("Accepted, and not used."),
  },
  { required: ["entity_id", "mapping_groups"] },
);
