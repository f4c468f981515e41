// What other tools, and people who know them, call the things that we call otherwise.
type Advice = readonly [spelling: RegExp, help: string];

const PRECEDENCE: Advice = [
  /^(precedence|(source_)?rank(ing)?|weight|source_priority|preferred|authoritative|survivorship)$/,
  "Write priority: 1 to prefer this source to those that have the default, 0.",
];

const LOADED_AT = "Remove it: freshness goes by the table's batch_expression if that is a time, and else by its clock.";

const DATA_TESTS: Advice = [/^(data_)?tests?$/, "Write tests."];

const FOREIGN_TESTS: readonly Advice[] = [
  [/^(dbt_utils\.)?relationships(_where)?$/, "Give the relationship in the model tests: [target_exists]."],
  [/^(dbt_utils\.)?expression_is_true$/, "Write {expression: CONDITION}, which names the column: amount >= 0."],
  [/^(dbt_utils\.)?accepted_range$|_to_be_between$/, "Write {expression: COLUMN BETWEEN 0 AND 100}."],
];

const TEST_SETTINGS: readonly Advice[] = [
  [/^config$/, "Leave out this level: {not_null: {severity: warn}}."],
  [/^arguments$/, "Leave out this level: {accepted_values: {values: [a, b], severity: warn}}."],
  [/^(warn|error)_if$/, "Any number of rows breaks a test. To let the load go through, write severity: warn."],
  [/^where$/, "Write {expression: CONDITION}, with a condition that the other rows meet too."],
  [/^(quote|store_failures|limit|name|tags)$/, "Remove it."],
];

const FIELDS_OF_TABLES: readonly Advice[] = [
  [
    /^dbt_valid_to_current$/,
    "NULL, infinity and the year 9999 mean no end. For another marker, write valid_to: nullif(dbt_valid_to, MARKER).",
  ],
  [
    /^((dbt_)?valid_from|updated_at|(eff|sta)_tmstp|effective_from|start_date)$/,
    "Write entity_effective_timestamp_expression: COLUMN, for the time at which a row begins to hold.",
  ],
  [
    /^(dbt_valid_to|(eff_to|end)_tmstp|effective_to|valid_until|end_date|deleted_at|(entity_)?(effective_)?end_timestamp(_expression)?)$/,
    "Write valid_to: COLUMN, for the time at which a row stops holding.",
  ],
  [
    /^(invalidate_)?hard_deletes$/,
    "Write on_missing: close to close the keys that vanish. To read a dbt snapshot, write valid_to: dbt_valid_to, and for new_record also deleted_when: dbt_is_deleted = 'True'.",
  ],
  [/^row_st$/, "Write deleted_when: row_st = 'N'."],
  [
    /^((dbt_)?is_deleted|_fivetran_deleted|(soft_)?delete[sd]?(_(flag|column|condition|expression|if))?|tombstone)$/,
    "Write deleted_when: CONDITION, which is true for the rows that say that their key is gone.",
  ],
  [
    /^(snapshot(_of|_meta_column_names)?|history(_for|_table)?|scd_?(2|type)?|backfill(_of|_for)?)$/,
    "List the table that holds the past beside the one that holds the present, and give it history_of: TABLE and valid_to: COLUMN.",
  ],
  [/^unique_key$/, "Write primary_keys: [COLUMN]."],
  [/^loaded_at_(field|query)$/, LOADED_AT],
  [/^(warn|error)_after$/, "Put it under freshness: {warn_after: 12 hours, error_after: 2 days}."],
  [/^check_cols$/, "Remove it: every mapped attribute is compared."],
  [
    /^(file|path|glob|pattern|external_location)$/,
    "Write files: GLOB, and give the table a connection whose profile has type: files and the location.",
  ],
  [/^(column_types|types|dtypes?)$/, "Write columns: {NAME: TYPE}, for a table that has files."],
  [
    /^(delim(iter)?|sep(arator)?|header|compression|(file_)?format)$/,
    "Remove it: each file's name and first rows say so.",
  ],
  PRECEDENCE,
];

const FIELDS: Readonly<Record<string, readonly Advice[]>> = {
  "a table": FIELDS_OF_TABLES,
  "a files profile": [
    [/^(path|folder|bucket|prefix|url)$/, "Write location: s3://BUCKET/PREFIX, or location: FOLDER."],
    [
      /key|secret|token|password|user|profile|role/,
      "Credentials come from the environment, as for the AWS CLI: AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY, AWS_PROFILE, or the job's role.",
    ],
  ],
  "an attribute mapping": [PRECEDENCE],
  "a relationship mapping": [PRECEDENCE],
  "an attribute": [DATA_TESTS],
  "a group member": [DATA_TESTS],
  "a relationship": [DATA_TESTS],
  "a mart": [
    DATA_TESTS,
    [/^columns$/, "Write tests: {COLUMN: [unique, not_null]}."],
    [/^config$/, "Leave out this level: materialized: true."],
  ],
  "a test": [...FOREIGN_TESTS, ...TEST_SETTINGS],
  "a test's settings": TEST_SETTINGS,
  "the freshness": [
    [/^loaded_at_(field|query)$/, LOADED_AT],
    [/^filter$/, "Remove it: only the rows that pass the table's where count."],
  ],
};

const VALUES: Readonly<Record<string, readonly Advice[]>> = {
  tests: FOREIGN_TESTS,
  severity: [[/^warning$/, "Write warn."]],
  materialized: [
    [/^(table|incremental|materialized_view)$/, "Write true. A load then writes the rows that differ."],
    [/^(view|ephemeral)$/, "Write false, which is the default."],
  ],
  on_missing: [
    [/^(invalidate|new_record|delete)$/, "Write close, which ends the key's values and links at the load time."],
    [/^ignore$/, "Write keep, which is the default."],
  ],
  ingestion_strategy: [
    [
      /^(scd_?(2|type_?2)|type_?2|history)$/,
      "Write FULL_LOG, with the start of a row as its clock and its end as valid_to.",
    ],
    [/^(cdc|change_?log)$/, "Write INCREMENTAL with a batch_expression, and mark the deletions with deleted_when."],
  ],
};

/** `part` is the title of the schema that lacks the field. */
export function adviceForField(part: string | undefined, name: string): string | undefined {
  return adviceAmong(FIELDS[part ?? ""], name);
}

export function adviceForValue(field: string, value: string): string | undefined {
  return adviceAmong(VALUES[field], value);
}

function adviceAmong(advice: readonly Advice[] = [], written: string): string | undefined {
  return advice.find(([spelling]) => spelling.test(written.toLowerCase()))?.[1];
}
