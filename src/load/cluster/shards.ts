// Runs each statement by key once on every shard, with that shard's tables in the place of the warehouse's. So the
// workers plan the very SQL that one server does, and nothing but its counts comes back.

import { flag, join, nothing, type Sql, sql } from "../../sql/fragment.ts";
import { identifier, literal } from "../../sql/quote.ts";
import { comment } from "../../sql/script.ts";
import { copyingScript, shardScript, type Table, TEMPORARY } from "../../sql/shard-script.ts";
import type { Schemas } from "../../warehouse/relations.ts";
import { shardObjects } from "../../warehouse/shards.ts";
import { type Answer, intercepting, type Work } from "../requests.ts";
import { readTopology } from "../topology.ts";
import { type Part, wholeAnswer } from "./answers.ts";
import { fullName, type Located, locate } from "./locate.ts";
import { enlistShards } from "./shard-keys.ts";
import { dropSpreadAndShared } from "./tables.ts";

/** For a database that has Citus. It changes nothing for a warehouse that is not distributed. */
export function* onShards<T>(schemas: Schemas, work: Work<T>): Work<T> {
  let shards: Shards | null | undefined;
  const result = yield* intercepting(work, function* (request) {
    if (request.kind !== "query") return yield request;
    if (request.isByKey && shards === undefined) {
      shards = (yield* readTopology(schemas)).isDistributed ? new Shards(schemas, yield* enlistShards(schemas)) : null;
    }
    if (shards && request.isByKey) return yield* shards.run(request.statement, request.resetting);
    shards?.forget(request.statement);
    return yield request;
  });
  if (shards) yield* shards.dropWorkTables();
  return result;
}

class Shards {
  /** The tables of which each shard has had one of its own: work tables, and copies of the coordinator's. */
  readonly #own = new Set<string>();
  /** By a table's full name, its shards' names by their keys, or nothing if each shard has an up-to-date copy of it. */
  readonly #known = new Map<string, Located["shards"]>();

  constructor(
    readonly schemas: Schemas,
    readonly keys: readonly string[],
  ) {}

  /** A statement on the coordinator may change or replace the tables that it names, and a rollback any. */
  forget(statement: Sql): void {
    const text = String(statement);
    for (const name of this.#known.keys())
      if (text.includes(name) || text.includes("ROLLBACK")) this.#known.delete(name);
  }

  *run(statement: Sql, resetting = nothing): Work<Answer> {
    const script = shardScript(statement, Object.values(this.schemas));
    const { tables } = script;
    const unknown = tables.filter((table) => table.schema !== TEMPORARY && !this.#known.has(String(fullName(table))));
    const located = yield* locate(this.schemas, this.keys, unknown);
    for (const { table, shards } of located) this.#known.set(String(fullName(table)), shards);

    const copies = located.filter(({ shards }) => !shards);
    const copying = copies.map(({ table, columns }, index) => copyingScript(tables.indexOf(table), columns, index));
    const copied = copies.map(
      ({ table }) => sql`(SELECT coalesce(json_agg(copied), '[]') FROM ${fullName(table)} copied)`,
    );
    const names = Object.fromEntries(this.keys.map((key) => [key, tables.map((table) => this.#nameIn(key, table))]));
    const { shardKeys, runOnShard } = shardObjects(this.schemas);
    const onEach = sql`
      SELECT ${runOnShard}(
        ${literal(JSON.stringify(names))}::json -> key::text,
        ${literal([...copying, script.preparing].join("\n"))},
        ${literal(script.last)},
        ${flag(script.givesRow)}, ${literal(String(resetting))}, to_json(ARRAY[${join(copied)}]::json[])
      ) AS part FROM ${shardKeys}`;
    const shown = join([comment("On each shard:"), statement], "\n");
    const { rows } = (yield { kind: "query", statement: onEach, shown }) as Answer<{ part: Part }>;
    return wholeAnswer(rows.map(({ part }) => part));
  }

  *dropWorkTables(): Work {
    const tables = [...this.#own].map((name) => sql`pg_temp.${identifier(name)}`);
    if (tables.length > 0) yield* this.run(sql`DROP TABLE IF EXISTS ${join(tables)}`);
    yield* dropSpreadAndShared(this.schemas);
  }

  #nameIn(key: string, table: Table): string | undefined {
    const shards = this.#known.get(String(fullName(table)));
    if (shards) return shards[key];
    this.#own.add(table.name);
    return String(identifier(this.schemas.stage, `shard$${key}$${table.name}`));
  }
}
