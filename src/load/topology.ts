// Where a statement finds its rows. On one server every table is at hand. On a cluster a statement runs either on each
// shard by itself (`byKey`), or on the coordinator, and rows from anywhere else must first be brought there.
import { type Sql, sql } from "../sql/fragment.ts";
import type { Schemas } from "../warehouse/relations.ts";
import { HAS_CITUS, isDistributed } from "../warehouse/shards.ts";
import { gatherRows, spreadRows } from "./cluster/tables.ts";
import { query, queryRow, type Work } from "./requests.ts";

/** Each method is given a query and gives one with the same rows. A `name` that is used again replaces them. */
export interface Topology {
  readonly isDistributed: boolean;
  /** For statements by key, which then meet each row with the instance whose key is the value of `by`. */
  spread(name: string, rows: Sql, by: Sql): Work<Sql>;
  /** For statements across keys, which can then join the rows to anything. */
  gather(name: string, rows: Sql): Work<Sql>;
}

// biome-ignore lint/correctness/useYield: there is nothing to move.
function* asTheyAre(_name: string, rows: Sql): Work<Sql> {
  return rows;
}

const ONE_SERVER: Topology = { isDistributed: false, spread: asTheyAre, gather: asTheyAre };

function* onCoordinator(name: string, rows: Sql): Work<Sql> {
  return sql`TABLE ${yield* gatherRows(name, rows)}`;
}

/** The warehouse is on a coordinator, as a rehearsal's is, and its sources may be distributed. */
const BESIDE_CLUSTER: Topology = { ...ONE_SERVER, gather: onCoordinator };

function cluster(schemas: Schemas): Topology {
  return {
    isDistributed: true,
    *spread(name, rows, by) {
      return sql`TABLE ${yield* spreadRows(schemas, name, rows, by)}`;
    },
    gather: onCoordinator,
  };
}

export function* readTopology(schemas: Schemas): Work<Topology> {
  const found = yield* queryRow<{ isDistributed: boolean; hasCitus: boolean }>(
    sql`SELECT ${isDistributed(schemas)} AS "isDistributed", ${HAS_CITUS} AS "hasCitus"`,
  );
  if (found.isDistributed) return cluster(schemas);
  const hasTables =
    found.hasCitus && (yield* query(sql`SELECT FROM pg_catalog.pg_dist_partition LIMIT 1`)).rowCount > 0;
  return hasTables ? BESIDE_CLUSTER : ONE_SERVER;
}
