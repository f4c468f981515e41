-- The name that an over-long one is stored under.
CREATE FUNCTION pg_temp.shortened(name text) RETURNS text RETURN CASE WHEN length(name) <= 63 THEN lower(name)
  ELSE left(lower(name), 54) || '_' || left(encode(sha256(convert_to(lower(name), 'UTF8')), 'hex'), 8) END;

-- Whether a rollback gave an archive its name for one of these attributes or relationships.
CREATE FUNCTION pg_temp.is_named_for(archive text, ids text[]) RETURNS boolean RETURN EXISTS (
  SELECT FROM unnest(ids) AS id, {{metadata}}.row_changes, pg_temp.shortened(id || '$' || split_part(migration, '_', 1)) AS name
  WHERE archive = name OR starts_with(archive, left(name, 58) || '$')
);

-- Takes a column or a relationship out of an entity's archives, each of which has the layout of its own time.
CREATE PROCEDURE pg_temp.purge_archives(entity integer, purged integer) LANGUAGE plpgsql AS $body$
DECLARE
  place record;
  stored regclass;
  value_columns text := 'sta_tmstp, end_tmstp, val_str, val_num, uom';
BEGIN
  -- What it was before each migration. A relationship has a `target`, and a column a `desc_column`.
  CREATE TEMP TABLE purged_layouts AS
  WITH parts AS MATERIALIZED (SELECT * FROM {{metadata}}.definitions WHERE part ~ '^layout/(entities|relationships)/')
  SELECT split_part(name, '_', 1) AS number, entity_id, item ->> 'id' AS id, item ->> 'slot' AS slot,
    item ->> 'target' AS target, (item -> 'typeKey')::integer AS type_key, {{descColumns}}::jsonb ->> (item ->> 'type') AS desc_column,
    ARRAY(
      SELECT entity_id || '$' || (other ->> 'id') FROM unnest(items) AS other WHERE other -> 'typeKey' = item -> 'typeKey' AND other <> item
    ) AS other_members
  FROM {{metadata}}.migrations,
  LATERAL (
    SELECT body ->> 'id' FROM parts WHERE migration < number AND part ~ '^layout/entities/[^/]+$' AND body -> 'key' = to_jsonb(entity)
    ORDER BY migration DESC LIMIT 1
  ) AS named (entity_id),
  LATERAL (
    SELECT array_agg(body) FROM (
      SELECT DISTINCT ON (part) body FROM parts WHERE migration < number
        AND (starts_with(part, 'layout/entities/' || entity_id || '/columns/') OR starts_with(part, 'layout/relationships/'))
      ORDER BY part, migration DESC
    ) AS newest
  ) AS layout (items),
  unnest(items) AS item WHERE coalesce(item -> 'key', item -> 'typeKey') = to_jsonb(purged);

  -- The archives of rebuilds.
  FOR place IN
    SELECT * FROM pg_temp.purged_layouts, unnest('{newest, earlier, current, past, desc, links, pairs, x, shapes, load_states}'::text[]) AS role
    WHERE role <> ALL (CASE WHEN target IS NULL THEN '{links, pairs, x}' ELSE '{current, past, desc, load_states}' END::text[])
  LOOP
    stored := to_regclass($${{stage}}.$$ || quote_ident(pg_temp.shortened(CASE
      WHEN place.role IN ('shapes', 'load_states') THEN place.entity_id || '_' || place.role
      ELSE pg_temp.shortened(concat_ws('_', place.entity_id, CASE place.role WHEN 'x' THEN place.target END, place.role))
    END || '$' || place.number)));
    CONTINUE WHEN stored IS NULL;
    -- A publication refuses changes to a table without one.
    EXECUTE format('ALTER TABLE %s REPLICA IDENTITY FULL', stored);
    EXECUTE CASE
      WHEN place.role = 'shapes' THEN format('UPDATE %s SET covers = array_remove(covers, %s)', stored, purged)
      WHEN place.role = 'load_states' THEN
        format('UPDATE %s SET state = jsonb_set(state, %L, %L)', stored, '{derivation,presence}', '"outdated"')
      WHEN place.role IN ('newest', 'earlier', 'current', 'past') THEN
        format('UPDATE %s SET %2$I = NULL WHERE %2$I IS NOT NULL', stored, place.slot)
      WHEN place.other_members = '{}' THEN format('DELETE FROM %s WHERE type_key = %s', stored, place.type_key)
      ELSE format(
        'UPDATE %s SET %2$I = NULL, row_st = CASE WHEN num_nonnulls(%3$s) > 1 THEN %5$L ELSE %6$L END WHERE type_key = %4$s AND %2$I IS NOT NULL',
        stored, place.desc_column, value_columns, place.type_key, 'Y', 'N')
    END;
  END LOOP;

  -- The archives of rollbacks. Their numbers were given out again, so they go by name. That of a group's member holds
  -- the other members' values too.
  FOR place IN
    SELECT DISTINCT archive, coalesce(CASE WHEN target IS NULL THEN entity_id || '$' END, '') || id AS id, type_key, desc_column, other_members
    FROM pg_temp.purged_layouts, (SELECT archive FROM {{metadata}}.archives WHERE entity_key = entity AND column_key IS NULL) AS listed
  LOOP
    stored := to_regclass($${{stage}}.$$ || quote_ident(place.archive));
    CONTINUE WHEN stored IS NULL;
    IF pg_temp.is_named_for(place.archive, ARRAY[place.id]) THEN
      EXECUTE format('TRUNCATE %s', stored);
    ELSIF place.archive ~ '[$]' AND place.archive !~ '^[^$]*[$][0-9]+$'
      AND EXISTS (SELECT FROM pg_attribute WHERE attrelid = stored AND attname = place.desc_column) THEN
      EXECUTE format('ALTER TABLE %s REPLICA IDENTITY FULL', stored);
      EXECUTE format('UPDATE %s SET %2$I = NULL WHERE %2$I IS NOT NULL AND ($1 OR type_key = %4$s AND num_nonnulls(%3$s) > 1)',
        stored, place.desc_column, value_columns, place.type_key) USING pg_temp.is_named_for(place.archive, place.other_members);
    END IF;
  END LOOP;
  DROP TABLE pg_temp.purged_layouts;
END $body$;

{{calls}}
DROP ROUTINE pg_temp.purge_archives, pg_temp.is_named_for, pg_temp.shortened;
