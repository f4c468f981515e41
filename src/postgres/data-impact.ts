// Compares one entity in two warehouses of a database. Only counts leave the server.
import { entityNames, linkRecordNames, relationshipNames, shorten } from "../language/names.ts";
import { either, matchBy, type Pair, sides } from "../migrations/diff/match.ts";
import type { Counts, EntityImpact } from "../report/review/report.ts";
import { join, type Sql, sql } from "../sql/fragment.ts";
import { identifier } from "../sql/quote.ts";
import type { ModelColumn, ModelEntity, ModelRelationship } from "../warehouse/model.ts";
import type { Schemas } from "../warehouse/relations.ts";
import type { Database } from "./database.ts";
import { transaction } from "./transaction.ts";

type Side = "before" | "after";

/** Gives rows of `key` and `detail`, which together are unique. */
type Rows<Thing> = (thing: Thing, view: (name: string) => Sql) => Sql;

const NO_ROWS = sql`SELECT NULL::text AS key, NULL::text AS detail WHERE false`;

export function measureImpact(
  database: Database,
  schemas: Pair<Schemas>,
  entity: Partial<Pair<ModelEntity>>,
): Promise<EntityImpact> {
  async function compare<Thing>(things: Partial<Pair<Thing>>, rows: Rows<Thing>, values: readonly Sql[] = []) {
    const from = (side: Side) => {
      const thing = things[side];
      return thing ? rows(thing, (name) => identifier(schemas[side].target, name)) : NO_ROWS;
    };
    const counts = [countsOf(sql`b.key`, sql`a.key`, sql`false`), ...values];
    const result = await database.query<{ counts: [Counts, ...Counts[]] }>(sql`
      SELECT to_json(ARRAY[${join(counts, ",\n")}]) AS counts
      FROM (${from("before")}) b FULL JOIN (${from("after")}) a USING (key, detail)`);
    return (result.rows[0] as (typeof result.rows)[number]).counts;
  }

  return transaction(database, { readOnly: true }, async () => {
    const columns = sides(matchBy(entity.before?.shown ?? [], entity.after?.shown ?? [], ({ key }) => key));
    const [instances, ...values] = await compare(entity, currentRows, columns.map(valueCounts));
    const [history] = await compare(entity, historyRows);
    const relationships = [];
    const links = sides(matchBy(entity.before?.outgoing ?? [], entity.after?.outgoing ?? [], (one) => one.typeKey));
    for (const link of links) {
      const [counts] = await compare(link, linkRows);
      relationships.push({ id: either(link).id, ...counts });
    }
    const attributes = columns.map((column, index) => ({ id: either(column).id, ...(values[index] as Counts) }));
    return { entity: either(entity).id, instances, history, attributes, relationships };
  });
}

const currentRows: Rows<ModelEntity> = ({ id, shown }, view) => {
  const names = entityNames(id);
  const values = shown.map((column) => sql`${identifier(shorten(column.id))} AS value_${column.key}`);
  return sql`SELECT ${identifier(names.keyColumn)}::text AS key, ''::text AS detail, ${join(values)} FROM ${view(names.view)}`;
};

const historyRows: Rows<ModelEntity> = ({ id }, view) => {
  const names = entityNames(id);
  return sql`SELECT ${identifier(names.keyColumn)}::text AS key, eff_tmstp::text AS detail FROM ${view(names.historyView)}`;
};

const linkRows: Rows<ModelRelationship> = ({ id, source, target }, view) => {
  const { sourceColumn, targetColumn } = linkRecordNames(source, target);
  return sql`
    SELECT ${identifier(sourceColumn)}::text AS key, ${identifier(targetColumn)}::text AS detail
    FROM ${view(relationshipNames(id).view)}`;
};

function valueCounts({ before, after }: Partial<Pair<ModelColumn>>): Sql {
  const earlier = before ? sql`b.value_${before.key}` : sql`NULL`;
  const later = after ? sql`a.value_${after.key}` : sql`NULL`;
  const differs = before?.type === after?.type ? sql`${earlier} <> ${later}` : sql`${earlier}::text <> ${later}::text`;
  return countsOf(earlier, later, differs);
}

function countsOf(before: Sql, after: Sql, differs: Sql): Sql {
  return sql`
    json_build_object(
      'before', count(*) FILTER (WHERE ${before} IS NOT NULL),
      'after', count(*) FILTER (WHERE ${after} IS NOT NULL),
      'added', count(*) FILTER (WHERE ${before} IS NULL AND ${after} IS NOT NULL),
      'changed', count(*) FILTER (WHERE ${differs}),
      'cleared', count(*) FILTER (WHERE ${before} IS NOT NULL AND ${after} IS NULL))`;
}
