import { anyCase, list, record, type Schema, text, toggle } from "./build.ts";

/** Those of databases that can be opened. */
export const PROFILE_TYPES = ["postgresql", "postgres", "embedded"];

const type = {
  ...text("postgresql, embedded for PostgreSQL inside the process, or files for a folder or S3."),
  examples: [...PROFILE_TYPES, "files"],
};

const ownProfile = record("a profile", {
  type,
  url: text("A postgresql:// URL, in place of the separate fields."),
  host: text("The server's name or address."),
  port: text("By default 5432."),
  user: text("The role to connect as."),
  password: text("Best given as ${VARIABLE}."),
  database: text("The database's name."),
  sslmode: text("As in libpq: disable, allow, prefer (the default), require, verify-ca or verify-full."),
  sslrootcert: text("The file of the certificate authorities to trust."),
  connect_timeout: text("In seconds."),
  application_name: text("Shown in pg_stat_activity."),
  pool_min_conns: text("Accepted, and not used: a run needs one session."),
  pool_max_conns: text("Accepted, and not used: a run needs one session."),
  path: text("The folder of an embedded database."),
  target_schema: text("Holds the tables and views that people read. By default daana_dw."),
  stage_schema: text("Holds the tables that make loads fast. By default daana_stage."),
  metadata_schema: text("Holds the migration ledger and the run log. By default daana_metadata."),
  row_security: toggle("Set it to on to load only the rows that row-level security lets the role see. By default off."),
  distributed: toggle(
    "Set it to true to have deploys distribute the warehouse over a Citus cluster. By default false.",
  ),
  readers: list("Roles that each deploy lets read the target schema.", text("A role.")),
});

const filesProfile = record(
  "a files profile",
  {
    type,
    location: text("s3://bucket/prefix, or a folder, relative to this file."),
    endpoint: text("The URL of an S3 service other than Amazon's."),
    region: text("The bucket's region. By default the AWS SDK's, or us-east-1."),
  },
  { required: ["location"] },
);

/** Other systems' profiles may stand in the file, with whatever fields they have. */
const profile: Schema = {
  title: "a profile",
  type: "object",
  properties: { type },
  required: ["type"],
  if: { properties: { type: { type: "string", pattern: anyCase(PROFILE_TYPES) } } },
  // biome-ignore lint/suspicious/noThenProperty: a JSON Schema keyword
  then: ownProfile,
  else: {
    if: { properties: { type: { type: "string", pattern: anyCase(["files"]) } } },
    // biome-ignore lint/suspicious/noThenProperty: a JSON Schema keyword
    then: filesProfile,
  },
};

const profiles = { type: "object", patternProperties: { "^x-": {} }, additionalProperties: profile };

export const connectionsSchema = record(
  "a connections file",
  {
    connections: { description: "Profiles by name. Values may hold ${VAR} and ${VAR:-default}.", ...profiles },
    connection_profiles: { description: "The old name of connections.", ...profiles },
  },
  { either: [["connections", "connection_profiles"]] },
);
