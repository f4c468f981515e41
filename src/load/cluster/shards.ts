// Runs each statement by key once on every shard, with that shard's tables in the place of the warehouse's. So the
// workers plan the very SQL that one server does, and nothing but its counts comes back.
import { Refusal } from "../../diagnostics/refusal.ts";
import { flag, join, type Sql, sql } from "../../sql/fragment.ts";
import { identifier, literal } from "../../sql/quote.ts";
import { type ShardScript, shardScript, TEMPORARY } from "../../sql/shard-script.ts";
import type { Schemas } from "../../warehouse/relations.ts";
import { shardObjects } from "../../warehouse/shards.ts";
import { type Answer, intercepting, query, type Work } from "../requests.ts";
import { readTopology } from "../topology.ts";
import { type Part, wholeAnswer } from "./answers.ts";
import { enlistShards } from "./shard-keys.ts";
import { dropSpreadAndShared, SHARED } from "./tables.ts";

type Table = ShardScript["tables"][number];

/** For a database that has Citus. It changes nothing for a warehouse that is not distributed. */
export function* onShards<T>(schemas: Schemas, work: Work<T>): Work<T> {
  let shards: Shards | null | undefined;
  const result = yield* intercepting(work, function* (request) {
    if (request.kind !== "query") return yield request;
    if (request.isByKey && shards === undefined) {
      shards = (yield* readTopology(schemas)).isDistributed ? new Shards(schemas, yield* enlistShards(schemas)) : null;
    }
    if (shards && request.isByKey) return yield* shards.run(request.statement);
    shards?.outdateCopies(request.statement);
    return yield request;
  });
  if (shards) yield* shards.dropWorkTables();
  return result;
}

class Shards {
  /** The tables of which each shard has had one of its own: work tables, and copies of the coordinator's. */
  readonly #own = new Set<string>();
  readonly #upToDate = new Set<string>();

  constructor(
    readonly schemas: Schemas,
    readonly keys: readonly string[],
  ) {}

  /** Hears of each statement on the coordinator. */
  outdateCopies(statement: Sql): void {
    const text = String(statement);
    for (const name of this.#upToDate)
      if (text.includes(name) || text.includes("ROLLBACK")) this.#upToDate.delete(name);
  }

  *run(statement: Sql): Work<Answer> {
    const script = shardScript(statement, Object.values(this.schemas));
    const stored = script.tables.filter(({ schema }) => schema !== TEMPORARY);
    const found = new Map((yield* this.#describe(stored)).map((one, index) => [stored[index], one]));
    const names: ((key: string) => string | undefined)[] = [];
    const copies: { table: Sql; filling: string }[] = [];
    for (const [index, table] of script.tables.entries()) {
      const { shards, columns } = found.get(table) ?? {};
      const whole = identifier(table.schema, table.name);
      names.push((key) => (shards ? shards[key] : this.#ownName(table.name, key)));
      if (shards) continue;
      this.#own.add(table.name);
      if (table.schema === TEMPORARY || this.#upToDate.has(String(whole))) continue;
      this.#requireSmall(table);
      const name = `%${index + 1}$s`;
      const rows = `SELECT * FROM json_to_recordset($1 -> ${copies.length}) AS copied (${columns})`;
      copies.push({ table: whole, filling: `DROP TABLE IF EXISTS ${name}; CREATE UNLOGGED TABLE ${name} AS ${rows};` });
    }

    const { shardKeys, runOnShard } = shardObjects(this.schemas);
    const byShard = Object.fromEntries(this.keys.map((key) => [key, names.map((name) => name(key))]));
    const copied = copies.map(({ table }) => sql`(SELECT coalesce(json_agg(copied), '[]') FROM ${table} copied)`);
    const { rows } = yield* query<{ part: Part }>(sql`
      SELECT ${runOnShard}(
        ${literal(JSON.stringify(byShard))}::json -> key::text,
        ${literal([...copies.map(({ filling }) => filling), script.preparing].join("\n"))},
        ${literal(script.last)},
        ${flag(script.givesRow)}, ${literal(script.resetting)}, to_json(ARRAY[${join(copied)}]::json[])
      ) AS part FROM ${shardKeys}`);
    for (const { table } of copies) this.#upToDate.add(String(table));
    return wholeAnswer(rows.map(({ part }) => part));
  }

  *dropWorkTables(): Work {
    const tables = [...this.#own].map((name) => sql`pg_temp.${identifier(name)}`);
    if (tables.length > 0) yield* this.run(sql`DROP TABLE IF EXISTS ${join(tables)}`);
    yield* dropSpreadAndShared(this.schemas);
  }

  #ownName(name: string, key: string): string {
    return String(identifier(this.schemas.stage, `shard$${key}$${name}`));
  }

  /** What a shard wrote to its copy of an entity's table would be lost. */
  #requireSmall({ schema, name }: Table): void {
    if (schema === this.schemas.metadata || name.startsWith(SHARED)) return;
    throw new Refusal(`${schema}.${name} is not distributed like the rest of the warehouse`, {
      help: `Run \`dmdl deploy\`, which distributes new tables. One that was distributed by hand must be co-located with ${shardObjects(this.schemas).shardKeys}.`,
    });
  }

  /** For each table, the names of its `shards` by their keys if it is co-located, and its columns. */
  *#describe(tables: readonly Table[]) {
    if (tables.length === 0) return [];
    const names = tables.map(({ schema, name }) => literal(String(identifier(schema, name))));
    const groupOf = (table: Sql) =>
      sql`(SELECT colocationid FROM pg_catalog.pg_dist_partition WHERE logicalrelid = ${table})`;
    const { rows } = yield* query<{ shards: Record<string, string> | null; columns: string }>(sql`
      SELECT
        CASE WHEN ${groupOf(sql`stored`)} = ${groupOf(sql`${literal(String(shardObjects(this.schemas).shardKeys))}::regclass`)} THEN (
          SELECT json_object_agg(key, shard_name(stored, get_shard_id_for_distribution_column(stored, key)))
          FROM unnest(ARRAY[${join(this.keys.map(literal))}]::varchar[]) key)
        END AS shards,
        (SELECT string_agg(format('%I %s', attname, format_type(atttypid, atttypmod)), ', ' ORDER BY attnum)
          FROM pg_catalog.pg_attribute WHERE attrelid = stored AND attnum > 0 AND NOT attisdropped) AS columns
      FROM unnest(ARRAY[${join(names)}]::regclass[]) WITH ORDINALITY named (stored, position) ORDER BY position`);
    return rows;
  }
}
