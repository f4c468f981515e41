-- Who let what happen: a row per migration deployed or rolled back, and per undo, erasure or mass close.
-- A row with `gated` marks the warehouse as production.
CREATE TABLE {{metadata}}.approvals (
  approval bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
  recorded_at timestamp NOT NULL DEFAULT (clock_timestamp() AT TIME ZONE 'UTC'),
  operation text NOT NULL, subject text, migration_hash text, gated boolean NOT NULL,
  proof text NOT NULL, approver text, pull_request integer,
  commit_sha text, ci_run text, actor text NOT NULL
);
