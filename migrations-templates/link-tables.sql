-- The links that hold now, and since when.
CREATE TABLE {{links}} (
  eff timestamp NOT NULL, type_key integer NOT NULL, key varchar NOT NULL, target varchar NOT NULL
);

-- When link tables and `cardinality: many` started and ended each link.
CREATE TABLE {{linkEvents}} (
  eff timestamp NOT NULL, ver timestamp NOT NULL, replaced timestamp, type_key integer NOT NULL,
  data_key integer NOT NULL, holds boolean NOT NULL, key varchar NOT NULL, target varchar
);
