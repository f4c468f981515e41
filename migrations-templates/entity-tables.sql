CREATE TABLE {{desc}} (
  {{keyColumn}} varchar NOT NULL, type_key bigint NOT NULL, seq_nbr integer NOT NULL,
  eff_tmstp timestamp NOT NULL, ver_tmstp timestamp NOT NULL, row_st char(1) NOT NULL,
  {{descValues}},
  data_key bigint, inst_key bigint, inst_row_key bigint, popln_tmstp timestamp
);

CREATE TABLE {{focal}} (
  {{keyColumn}} varchar NOT NULL,
  eff_tmstp timestamp NOT NULL, ver_tmstp timestamp NOT NULL, row_st char(1) NOT NULL,
  data_key bigint, inst_key bigint, inst_row_key bigint, popln_tmstp timestamp
);

CREATE TABLE {{idfr}} (
  {{identifierColumn}} varchar NOT NULL, {{keyColumn}} varchar NOT NULL,
  eff_tmstp timestamp NOT NULL, ver_tmstp timestamp NOT NULL, row_st char(1) NOT NULL,
  data_key bigint, inst_key bigint, inst_row_key bigint, popln_tmstp timestamp
);

-- What each source table last said of each key. The arrays hold earlier instants with the same values, and a row that
-- follows sweeps was repeated by every later one of its shape.
CREATE TABLE {{newest}} (
  eff timestamp NOT NULL, ver timestamp NOT NULL, feed integer NOT NULL, shape integer NOT NULL,
  key varchar NOT NULL, rank numeric, repeat_effs timestamp[], repeat_vers timestamp[], follows_sweeps boolean,
  {{observedSlots}}
) WITH (fillfactor = 90);

-- All other observations. `replaced` is when a later load corrected or withdrew one.
CREATE TABLE {{earlier}} (replaced timestamp, LIKE {{newest}});

-- The last row of each instance's timeline.
CREATE TABLE {{current}} (
  eff timestamp NOT NULL, ver timestamp NOT NULL, present boolean NOT NULL, key varchar NOT NULL,
  {{valueSlots}}
) WITH (fillfactor = 90);

-- Its other rows. Each was open-ended until the load at `ended`, and was believed until the load at `replaced`.
CREATE TABLE {{past}} (eff_to timestamp NOT NULL, ended timestamp NOT NULL, replaced timestamp, LIKE {{current}});
