-- The tables, views and functions that migrations created, as they were left. A function's name has its parameters.
CREATE TABLE {{metadata}}.objects (name text PRIMARY KEY, definition text NOT NULL);

-- The privileges on views and functions that a migration dropped, until one creates them again.
CREATE TABLE {{metadata}}.saved_grants (
  name text NOT NULL, column_name text, grantee text NOT NULL, privilege text NOT NULL, grantable boolean NOT NULL
);

CREATE FUNCTION {{metadata}}.listed(names text) RETURNS SETOF text LANGUAGE sql IMMUTABLE AS $body$
  SELECT btrim(line, ' ' || chr(13)) FROM string_to_table(names, chr(10)) AS line WHERE line LIKE '%"%'
$body$;

CREATE FUNCTION {{metadata}}.relation_of(name text) RETURNS regclass LANGUAGE sql STABLE AS $body$
  SELECT CASE WHEN name NOT LIKE '%)' THEN to_regclass(name) END
$body$;

-- A table's columns, or the statement that makes a view or function. NULL if there is no such object.
CREATE FUNCTION {{metadata}}.definition_of(name text) RETURNS text LANGUAGE plpgsql
SET search_path = pg_catalog, pg_temp SET DateStyle = 'ISO, MDY' SET IntervalStyle = 'postgres'
SET quote_all_identifiers = off SET standard_conforming_strings = on AS $body$
DECLARE
  relation pg_class;
BEGIN
  IF name LIKE '%)' THEN RETURN pg_get_functiondef(to_regprocedure(name)); END IF;
  SELECT * INTO relation FROM pg_class WHERE oid = to_regclass(name);
  IF relation.relkind = 'v' THEN
    RETURN concat('CREATE OR REPLACE VIEW ', name, ' WITH (' || array_to_string(relation.reloptions, ', ') || ')',
      ' AS', pg_get_viewdef(relation.oid));
  END IF;
  RETURN (
    SELECT string_agg(concat(attname, ' ', format_type(atttypid, atttypmod), CASE WHEN attnotnull THEN ' NOT NULL' END), ', ' ORDER BY attname)
    FROM pg_attribute WHERE attrelid = relation.oid AND attnum > 0 AND NOT attisdropped
  );
END $body$;

-- 'changed', 'missing' or NULL. It ends by raising an error, which frees the locks that it took.
CREATE FUNCTION {{metadata}}.drift_of(name text, recorded text) RETURNS text LANGUAGE plpgsql AS $body$
DECLARE
  actual text;
  drift text;
BEGIN
  actual := {{metadata}}.definition_of(name);
  drift := CASE WHEN actual IS NULL THEN 'missing' WHEN actual <> recorded THEN 'changed' END;
  -- Another major version of the server prints the same view in other words, so have it print the recorded one too.
  IF drift = 'changed' AND recorded LIKE 'CREATE OR REPLACE VIEW %' THEN
    EXECUTE replace(recorded, 'VIEW ' || name, 'VIEW pg_temp.recorded');
    IF replace({{metadata}}.definition_of('pg_temp.recorded'), 'pg_temp.recorded', name) = actual THEN drift := NULL; END IF;
  END IF;
  RAISE SQLSTATE 'DM000';
EXCEPTION WHEN SQLSTATE 'DM000' OR syntax_error_or_access_rule_violation OR read_only_sql_transaction THEN
  RETURN drift;
END $body$;

-- Comes before a migration alters, replaces or drops these objects.
CREATE PROCEDURE {{metadata}}.release_objects(names text) LANGUAGE plpgsql AS $body$
DECLARE
  changed text;
  view pg_class;
BEGIN
  SELECT string_agg(name, ', ') INTO changed
  FROM {{metadata}}.listed(names) AS name LEFT JOIN {{metadata}}.objects USING (name)
  WHERE {{metadata}}.drift_of(name, coalesce(definition, '')) = 'changed';
  IF changed IS NOT NULL THEN
    RAISE EXCEPTION USING ERRCODE = 'DM001', MESSAGE = 'This would overwrite what was changed by hand: ' || changed,
      HINT = 'Keep your version under another name, and restore ours: dmdl status prints it.';
  END IF;
  -- Readers lock a view and then its tables, so any other order could deadlock with them. LOCK TABLE on a view would
  -- go on to its tables at once, whereas this changes nothing and locks just the view.
  FOR view IN
    SELECT pg_class.* FROM {{metadata}}.listed(names) AS name
    JOIN pg_class ON oid = {{metadata}}.relation_of(name) AND relkind = 'v'
  LOOP
    EXECUTE format('ALTER VIEW %s OWNER TO %s', view.oid::regclass, view.relowner::regrole);
  END LOOP;
  DELETE FROM {{metadata}}.objects WHERE name IN (SELECT {{metadata}}.listed(names));
END $body$;

CREATE FUNCTION {{metadata}}.grants_on(name text) RETURNS SETOF {{metadata}}.saved_grants LANGUAGE sql STABLE AS $body$
  SELECT name, column_name, CASE grantee WHEN 0 THEN 'PUBLIC' ELSE grantee::regrole::text END, privilege_type, is_grantable
  FROM (
    SELECT NULL::text, proowner, coalesce(proacl, acldefault('f', proowner))
    FROM pg_proc WHERE oid = CASE WHEN name LIKE '%)' THEN to_regprocedure(name) END
    UNION ALL
    SELECT NULL, relowner, coalesce(relacl, acldefault('r', relowner))
    FROM pg_class WHERE oid = {{metadata}}.relation_of(name)
    UNION ALL
    SELECT attname, NULL, attacl
    FROM pg_attribute WHERE attrelid = {{metadata}}.relation_of(name)
  ) AS held (column_name, owner, acl), aclexplode(acl)
$body$;

-- Comes before a migration drops these views and functions, which would silently take triggers and rules along.
CREATE PROCEDURE {{metadata}}.save_grants(names text) LANGUAGE plpgsql AS $body$
DECLARE
  attached text;
BEGIN
  SELECT string_agg(what || ' on ' || name, ', ') INTO attached FROM {{metadata}}.listed(names) AS name JOIN (
    SELECT tgrelid, 'trigger ' || tgname FROM pg_trigger
    UNION ALL
    SELECT ev_class, 'rule ' || rulename FROM pg_rewrite WHERE rulename <> '_RETURN'
  ) AS theirs (relation, what) ON relation = {{metadata}}.relation_of(name);
  IF attached IS NOT NULL THEN
    RAISE dependent_objects_still_exist USING MESSAGE = 'This would drop ' || attached, DETAIL = attached;
  END IF;
  INSERT INTO {{metadata}}.saved_grants SELECT held.* FROM {{metadata}}.listed(names) AS name, {{metadata}}.grants_on(name) AS held;
END $body$;

-- Comes after a migration has made or changed these objects. Those that it made again get exactly their old grants.
CREATE PROCEDURE {{metadata}}.record_objects(names text) LANGUAGE plpgsql AS $body$
DECLARE
  object text;
  target text;
  held record;
BEGIN
  INSERT INTO {{metadata}}.objects SELECT name, {{metadata}}.definition_of(name) FROM {{metadata}}.listed(names) AS name;
  FOR object IN SELECT name FROM {{metadata}}.saved_grants INTERSECT SELECT {{metadata}}.listed(names) LOOP
    target := CASE WHEN object LIKE '%)' THEN 'FUNCTION ' ELSE 'TABLE ' END || object;
    FOR held IN SELECT DISTINCT grantee FROM {{metadata}}.grants_on(object) WHERE to_regrole(grantee) IS DISTINCT FROM to_regrole(quote_ident(current_user)) LOOP
      EXECUTE format('REVOKE ALL ON %s FROM %s', target, held.grantee);
    END LOOP;
    FOR held IN DELETE FROM {{metadata}}.saved_grants WHERE name = object RETURNING * LOOP
      BEGIN
        EXECUTE concat('GRANT ', held.privilege, ' (' || quote_ident(held.column_name) || ')', ' ON ', target,
          ' TO ', held.grantee, CASE WHEN held.grantable THEN ' WITH GRANT OPTION' END);
      EXCEPTION WHEN undefined_column OR undefined_object THEN
        -- The column or the role has gone.
      END;
    END LOOP;
  END LOOP;
END $body$;
