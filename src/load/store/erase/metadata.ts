// What the metadata schema, and the archives of its tables, may hold of a subject.
import { join, type Sql, sql } from "../../../sql/fragment.ts";
import { identifier, literal } from "../../../sql/quote.ts";
import type { EntityLayout, Layout } from "../../../warehouse/layout.ts";
import { metadataObject, type Schemas } from "../../../warehouse/relations.ts";
import { query, type Work } from "../../requests.ts";
import { holdsAny, isAmong, type Place } from "./places.ts";

/** `load_states` and its archives, which the registry does not list. */
export function* readStateTables(schemas: Schemas): Work<Sql[]> {
  const { rows } = yield* query<{ name: string; isPublished: boolean }>(sql`
    SELECT relname AS name, relreplident = 'd' AND EXISTS (
      SELECT FROM pg_catalog.pg_publication_tables WHERE schemaname = nspname AND tablename = relname) AS "isPublished"
    FROM pg_catalog.pg_class c JOIN pg_catalog.pg_namespace n ON n.oid = relnamespace
    WHERE nspname = ${literal(schemas.stage)} AND relkind = 'r' AND 3 = (
      SELECT count(*) FROM pg_catalog.pg_attribute WHERE attrelid = c.oid AND attname IN ('entity_key', 'ver', 'state'))`);
  // A publication refuses updates to a table without a replica identity.
  for (const { name } of rows.filter(({ isPublished }) => isPublished)) {
    yield* query(sql`ALTER TABLE ${identifier(schemas.stage, name)} REPLICA IDENTITY FULL`);
  }
  return [metadataObject(schemas, "load_states"), ...rows.map(({ name }) => identifier(schemas.stage, name))];
}

/** A watermark can be a key, or a part of one. Without it, the next load reads that table whole. */
export function* forgetMarks(states: Sql, layout: Layout, entity: EntityLayout, names: readonly string[]) {
  const linking = layout.relationships.filter(({ target }) => target === entity.id).map(({ source }) => source);
  const entities = layout.entities.filter(({ id }) => id === entity.id || linking.includes(id)).map(({ key }) => key);
  const isName = isAmong(sql`mark #>> '{}'`, [...names, ...names.flatMap((name) => name.split("|"))]);
  const isKey = sql`EXISTS (SELECT FROM jsonb_path_query(value, 'lax $.**.mark') mark WHERE ${isName})`;
  const { rowCount } = yield* query(sql`
    UPDATE ${states} SET state = jsonb_set(state, '{tables}', (
      SELECT jsonb_object_agg(key, CASE WHEN ${isKey} THEN value - 'mark' - 'holds' ELSE value END) FROM jsonb_each(state -> 'tables')))
    WHERE entity_key IN (${join(entities)}) AND EXISTS (SELECT FROM jsonb_each(state -> 'tables') WHERE ${isKey})`);
  return rowCount;
}

/** The texts in a place's rows of these instances, which a logged error might quote. */
export function* readTexts(place: Place, names: readonly string[]): Work<string[]> {
  if (!place.columns.includes("val_str")) return [];
  const { rows } = yield* query<{ text: string }>(
    sql`SELECT DISTINCT val_str AS text FROM ${place.table} WHERE ${holdsAny(place, names)} AND val_str <> ''`,
  );
  return rows.map(({ text }) => text);
}

export function* readErrors(schemas: Schemas): Work<string[]> {
  const { rows } = yield* query<{ error: string }>(
    sql`SELECT DISTINCT error FROM ${metadataObject(schemas, "runs")} WHERE error IS NOT NULL`,
  );
  return rows.map(({ error }) => error);
}

/** Anything shorter is in most messages by chance, so it counts only in quotes. */
const MIN_UNQUOTED = 4;

/** Release 0.1 logged some of the server's messages that quote data. */
export function* forgetErrors(schemas: Schemas, errors: readonly string[], texts: readonly string[]): Work<number> {
  const quoted = [...new Set(texts)].map((text) => (text.length < MIN_UNQUOTED ? `"${text}"` : text));
  const telling = errors.filter((error) => quoted.some((text) => error.includes(text)));
  const { rowCount } = yield* query(sql`
    UPDATE ${metadataObject(schemas, "runs")} SET error = 'Removed by an erasure' WHERE ${isAmong(sql`error`, telling)}`);
  return rowCount;
}
