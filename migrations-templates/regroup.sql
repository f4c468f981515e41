-- Writes a context's rows from the rows that held its members before, so that the newest row by business time and
-- then by system time is right at every pair of times.
WITH stored AS (
  SELECT {{keyColumn}} AS key, type_key, eff_tmstp AS eff, ver_tmstp AS ver, data_key, inst_key, inst_row_key,
    {{values}}
  FROM pg_temp.regrouped WHERE type_key IN ({{sources}})
), loads AS (
  SELECT key, ver, min(inst_key) AS run,
    min(eff) <= max(max(eff)) OVER (PARTITION BY key ORDER BY ver ROWS UNBOUNDED PRECEDING EXCLUDE CURRENT ROW) AS is_late
  FROM stored GROUP BY key, ver
), eras AS (
  -- Between two late loads a key's history only grows at its end, so one pass serves all the loads in between.
  SELECT key, ver AS since, lead(ver) OVER (PARTITION BY key ORDER BY ver) AS until, run FROM loads WHERE is_late IS NOT FALSE
), known AS (
  SELECT stored.*, since, run, row_number() OVER so_far AS place,
    {{versions}}
  FROM eras JOIN stored USING (key) WHERE until IS NULL OR ver < until
  WINDOW so_far AS (PARTITION BY key, since ORDER BY eff, ver, type_key ROWS UNBOUNDED PRECEDING)
), instants AS (
  SELECT DISTINCT ON (key, since, eff) key, since, eff, greatest(ver, since) AS ver, data_key, inst_row_key,
    CASE WHEN ver < since THEN run ELSE inst_key END AS inst_key,
    {{carried}}
  FROM known ORDER BY key, since, eff, place DESC
), compared AS (
  SELECT *,
    lag(ROW({{members}})) OVER by_time IS DISTINCT FROM ROW({{members}})
      AND (lag(eff) OVER by_time IS NOT NULL OR num_nonnulls({{members}}) > 0) AS starts_version,
    lag(ROW({{members}})) OVER by_era IS DISTINCT FROM ROW({{members}}) AS is_news
  FROM instants
  WINDOW by_time AS (PARTITION BY key, since ORDER BY eff), by_era AS (PARTITION BY key, eff ORDER BY since)
)
INSERT INTO {{desc}} (
  {{keyColumn}}, type_key, seq_nbr, eff_tmstp, ver_tmstp, row_st, {{members}}, data_key, inst_key, inst_row_key, popln_tmstp
)
SELECT key, {{typeKey}}, 1, eff, ver, CASE num_nonnulls({{members}}) WHEN 0 THEN 'N' ELSE 'Y' END, {{members}},
  data_key, inst_key, inst_row_key, ver
FROM (SELECT *, bool_or(starts_version) OVER (PARTITION BY key, eff) AS matters FROM compared) AS judged
WHERE matters AND is_news;
