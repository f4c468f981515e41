// Reaches every shard, through a table that holds one key of each.
import { Refusal } from "../../diagnostics/refusal.ts";
import { sql } from "../../sql/fragment.ts";
import { literal } from "../../sql/quote.ts";
import type { Schemas } from "../../warehouse/relations.ts";
import { shardObjects } from "../../warehouse/shards.ts";
import { query, queryRow, type Work } from "../requests.ts";

/** A shard that none of this many keys falls into is far smaller than an even split would make it. */
const TRIED_KEYS = 1_000_000;

/**
 * Gives a key for each shard. Citus cannot see that a function writes, so this first seems to write to them all. It then
 * commits their sessions in two phases, moves no shard meanwhile, and keeps each in a session of its own.
 */
export function* enlistShards(schemas: Schemas): Work<string[]> {
  const { shardKeys } = shardObjects(schemas);
  const table = sql`${literal(String(shardKeys))}::regclass`;
  yield* query(sql`
    SET LOCAL citus.force_max_query_parallelization = on;
    DELETE FROM ${shardKeys} WHERE key IS NULL;
    SET LOCAL citus.force_max_query_parallelization = DEFAULT`);
  const { shards } = yield* queryRow<{ shards: number }>(
    sql`SELECT count(*)::integer AS shards FROM pg_catalog.pg_dist_shard WHERE logicalrelid = ${table}`,
  );
  // The first load finds none, and splitting a shard leaves one without.
  for (let tried = 100; ; tried *= 10) {
    const keys = (yield* query<{ key: string }>(sql`TABLE ${shardKeys}`)).rows.map(({ key }) => key);
    if (keys.length === shards) return keys;
    if (tried > TRIED_KEYS) {
      throw new Refusal("A shard of the warehouse covers too few keys to be loaded", {
        help: `Give its tables even shards again: SELECT alter_distributed_table('${shardKeys}', shard_count => ${shards}, cascade_to_colocated => true).`,
      });
    }
    const { found } = yield* queryRow<{ found: string }>(sql`
      SELECT array_agg(key)::text AS found FROM (
        SELECT min(n)::text AS key FROM generate_series(1, ${tried}) n
        GROUP BY get_shard_id_for_distribution_column(${table}, n::varchar)
      ) k`);
    yield* query(sql`DELETE FROM ${shardKeys}; INSERT INTO ${shardKeys} SELECT unnest(${literal(found)}::varchar[])`);
  }
}
