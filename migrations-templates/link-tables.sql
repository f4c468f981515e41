-- The links that hold now, and since when.
CREATE TABLE {{links}} (
  eff timestamp NOT NULL, type_key integer NOT NULL, key varchar NOT NULL, target varchar NOT NULL
);

-- The periods for which link tables and `cardinality: many` delivered each target, or a NULL one.
CREATE TABLE {{linkPeriods}} (
  eff timestamp NOT NULL, ver timestamp NOT NULL, eff_to timestamp, ended timestamp, replaced timestamp,
  type_key integer NOT NULL, data_key integer NOT NULL, key varchar NOT NULL, {{periodColumns}}
);
