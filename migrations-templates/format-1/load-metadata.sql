-- Holds no rows. Loads and deploys queue by locking it.
CREATE TABLE {{metadata}}.queue ();

-- `loaded_at` is the run's load time, and the `ver_tmstp` of every row that it wrote.
CREATE TABLE {{metadata}}.runs (
  run bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
  status text NOT NULL CHECK (status IN ('started', 'succeeded', 'failed', 'undone')),
  started_at timestamp NOT NULL, loaded_at timestamp, finished_at timestamp,
  migration text, summary jsonb, error text
);

-- What an observation covers: its mapped table, and the columns and relationships that were mapped from it then.
CREATE TABLE {{metadata}}.shapes (
  entity_key integer NOT NULL, shape integer NOT NULL, data_key integer NOT NULL, feed integer NOT NULL,
  covers integer[] NOT NULL, on_load_clock boolean NOT NULL, ver timestamp NOT NULL, retired timestamp,
  PRIMARY KEY (entity_key, shape)
);

-- The loads in which a shape's clock moved to one instant, `eff`, for most of its keys.
CREATE TABLE {{metadata}}.sweeps (
  entity_key integer NOT NULL, shape integer NOT NULL, eff timestamp NOT NULL, ver timestamp NOT NULL, rows bigint NOT NULL,
  PRIMARY KEY (entity_key, shape, eff)
);

-- An entity's watermarks and the mapping that it was last loaded with. The newest row counts.
CREATE TABLE {{metadata}}.load_states (
  entity_key integer NOT NULL, ver timestamp NOT NULL, state jsonb NOT NULL,
  PRIMARY KEY (entity_key, ver)
);

-- Salted hashes of the keys and aliases of erased instances. An entity's rows share one salt. `keyed_by` holds
-- each mapped table's key expressions at the time, by `data_key`, and is NULL for a key that a load derived from those.
CREATE TABLE {{metadata}}.erasures (
  entity_key integer NOT NULL, salt bytea NOT NULL, hash bytea NOT NULL, keyed_by jsonb,
  PRIMARY KEY (entity_key, hash)
);
