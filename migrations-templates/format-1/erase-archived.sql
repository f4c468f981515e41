CREATE PROCEDURE {{metadata}}.erase_archived(entity integer, keys text[]) LANGUAGE plpgsql AS $body$
DECLARE
  place {{metadata}}.archives;
  archive regclass;
BEGIN
  FOR place IN SELECT * FROM {{metadata}}.archives WHERE entity_key = entity LOOP
    archive := to_regclass($${{stage}}.$$ || quote_ident(place.archive));
    CONTINUE WHEN archive IS NULL;
    EXECUTE format(
      CASE WHEN place.is_array
        THEN 'UPDATE %s SET %2$I = ARRAY(SELECT k FROM unnest(%2$I) AS k WHERE k <> ALL ($1)) WHERE %2$I && $1'
        ELSE concat('DELETE FROM %s WHERE %I = ANY ($1)', ' AND type_key = ' || place.type_key)
      END, archive, place.key_column) USING keys;
  END LOOP;
END $body$;
