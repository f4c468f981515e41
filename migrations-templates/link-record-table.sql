CREATE TABLE {{table}} (
  {{sourceColumn}} varchar NOT NULL, {{targetColumn}} varchar NOT NULL, type_key bigint NOT NULL,
  eff_tmstp timestamp NOT NULL, ver_tmstp timestamp NOT NULL, row_st char(1) NOT NULL,
  data_key bigint, inst_key bigint, inst_row_key bigint, popln_tmstp timestamp
);
