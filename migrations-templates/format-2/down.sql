-- Replica identities stay, since a publication needs them under any format.
DROP PROCEDURE {{metadata}}.set_replica_identities;

DO $indexes$
DECLARE
  candidate record;
BEGIN
  FOR candidate IN
    {{keyIndexes}}
  LOOP
    IF candidate.is_unique THEN EXECUTE format('DROP INDEX %s', candidate.key_index); END IF;
  END LOOP;
END $indexes$;

DO $functions$ BEGIN
  DROP FUNCTION {{metadata}}.is_whole_when_planned, {{metadata}}.expect_whole;
EXCEPTION WHEN dependent_objects_still_exist THEN
  -- The rollback of a later migration has written views that call them.
END $functions$;

-- In a block, so that their bodies are indented as the installer left them.
DO $restore$ BEGIN
  CREATE OR REPLACE FUNCTION {{metadata}}.listed(names text) RETURNS SETOF text LANGUAGE sql IMMUTABLE AS $body$
    SELECT btrim(line, ' ' || chr(13)) FROM string_to_table(names, chr(10)) AS line WHERE line LIKE '%"%'
  $body$;

  {{eraseArchived}}
END $restore$;
