-- Holds one key for each shard. Every distributed table of the warehouse is co-located with it, so a query on it runs
-- once beside each part of them, in the session that holds that part's uncommitted rows.
CREATE TABLE {{shardKeys}} (key varchar NOT NULL);
ALTER TABLE {{shardKeys}} REPLICA IDENTITY FULL;

-- Runs statements on one shard's tables, with its caller's rights. They are templates for format(), and $1 in those
-- that prepare is `copies`.
CREATE FUNCTION {{runOnShard}}(
  tables json, preparing text, last text, gives_row boolean, resetting text, copies json
) RETURNS json LANGUAGE plpgsql AS $body$
DECLARE
  names text[] := ARRAY(SELECT json_array_elements_text(tables));
  found record;
  answer json;
  counted bigint;
BEGIN
  EXECUTE format(preparing, VARIADIC names) USING copies;
  IF gives_row THEN
    EXECUTE format(last, VARIADIC names) INTO found;
    GET DIAGNOSTICS counted = ROW_COUNT;
    IF counted > 0 THEN answer := to_json(found); END IF;
  ELSE
    EXECUTE format(last, VARIADIC names);
    GET DIAGNOSTICS counted = ROW_COUNT;
  END IF;
  EXECUTE resetting;
  RETURN json_build_object('rowCount', counted, 'row', answer);
END $body$;
