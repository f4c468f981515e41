// Compares one entity in two warehouses of a database. Only counts leave the server.
import { entityNames, linkRecordNames, relationshipNames, shorten } from "../language/names.ts";
import { FOR_WHOLE_TABLES, TUNING } from "../load/planner.ts";
import { onlyRow } from "../load/requests.ts";
import { either, matchBy, type Pair, sides } from "../migrations/diff/match.ts";
import type { Counts, EntityImpact } from "../report/review/report.ts";
import { join, type Sql, sql, when } from "../sql/fragment.ts";
import { identifier } from "../sql/quote.ts";
import type { ModelColumn, ModelEntity, ModelRelationship } from "../warehouse/model.ts";
import type { Schemas } from "../warehouse/relations.ts";
import type { Database } from "./database.ts";
import { transaction } from "./transaction.ts";

/** Gives rows of `key` and `detail`, which together are unique, and of any values. */
type Rows<Thing> = (thing: Thing, view: (name: string) => Sql) => Sql;

/** A column on each side that has it, and whether the rows `b` and `a` differ in it. */
interface Compared extends Partial<Pair<Sql>> {
  readonly differs: Sql;
}

const KEY: Compared = { before: sql`key`, after: sql`key`, differs: sql`false` };

export function measureImpact(
  database: Database,
  schemas: Pair<Schemas>,
  entity: Partial<Pair<ModelEntity>>,
): Promise<EntityImpact> {
  /** Counts each side and what they share. One full join could do that too, but only on one core. */
  async function compare<Thing>(things: Partial<Pair<Thing>>, rows: Rows<Thing>, values: readonly Compared[] = []) {
    const columns = [KEY, ...values];
    const [before, after] = (["before", "after"] as const).map((side) => {
      const thing = things[side];
      return thing && sql`(${rows(thing, (name) => identifier(schemas[side].target, name))})`;
    });
    const joined = before && after && sql`${before} b JOIN ${after} a USING (key, detail)`;
    const isSet = (alias: Sql, column?: Sql) => (column ? sql`${alias}.${column} IS NOT NULL` : sql`false`);
    const inBefore = columns.map((column) => isSet(sql`b`, column.before));
    const inAfter = columns.map((column) => isSet(sql`a`, column.after));
    const inBoth = columns.map((column) => sql`${isSet(sql`b`, column.before)} AND ${isSet(sql`a`, column.after)}`);
    const had = await count(before && sql`${before} b`, inBefore);
    const has = await count(after && sql`${after} a`, inAfter);
    const shared = await count(joined, [...inBoth, ...columns.map(({ differs }) => differs)]);
    return columns.map((_, index): Counts => {
      const [before = 0, after = 0, both = 0] = [had[index], has[index], shared[index]];
      const changed = shared[columns.length + index] ?? 0;
      return { before, after, added: after - both, changed, cleared: before - both };
    }) as [Counts, ...Counts[]];
  }

  async function count(from: Sql | undefined, conditions: readonly Sql[]): Promise<number[]> {
    if (!from) return [];
    const counts = conditions.map((condition) => sql`count(*) FILTER (WHERE ${condition})`);
    const answer = await database.query<{ counts: number[] }>(
      sql`SELECT to_json(ARRAY[${join(counts, ",\n")}]) AS counts FROM ${from}`,
    );
    return onlyRow(answer).counts;
  }

  return transaction(database, { readOnly: true }, async () => {
    await database.query(sql`${TUNING} ${FOR_WHOLE_TABLES}`);
    const columns = sides(matchBy(entity.before?.shown ?? [], entity.after?.shown ?? [], ({ key }) => key));
    const [instances, ...values] = await compare(entity, currentRows, columns.map(comparedValue));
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
  return sql`SELECT ${identifier(names.keyColumn)}::text AS key, eff_tmstp AS detail FROM ${view(names.historyView)}`;
};

const linkRows: Rows<ModelRelationship> = ({ id, source, target }, view) => {
  const { sourceColumn, targetColumn } = linkRecordNames(source, target);
  return sql`
    SELECT ${identifier(sourceColumn)}::text AS key, ${identifier(targetColumn)}::text AS detail
    FROM ${view(relationshipNames(id).view)}`;
};

function comparedValue(column: Partial<Pair<ModelColumn>>): Compared {
  const [before, after] = [column.before, column.after].map((side) => side && sql`value_${side.key}`);
  if (!before || !after) return { before, after, differs: sql`false` };
  const cast = when(column.before?.type !== column.after?.type, sql`::text`);
  return { before, after, differs: sql`b.${before}${cast} <> a.${after}${cast}` };
}
