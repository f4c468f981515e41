// The same loads on one server and on 1, 2 and 4 workers, and how they share the bytes and the processor time.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { createOnCluster, dropOnCluster, type Node, nodesOf, runOn } from "../test/support/cluster.ts";
import { writeProject } from "./project.ts";
import { PARCEL } from "./shapes.ts";
import { changeSource, createSource, digests, type Sized } from "./source.ts";
import { againstYardstick, dmdl, median, seconds, tableHead, tableRow } from "./timing.ts";
import type { Setting } from "./workload.ts";

const database = "dmdl_bench_cluster";
const NIGHTS = 3;

/** In clock ticks, of a Linux server's processes: those that run, and those that have ended. */
const PROCESSOR_TIME = `
  SELECT sum(field[12]::bigint + field[13]::bigint + field[14]::bigint + field[15]::bigint)::float8 AS ticks FROM (
    SELECT pid FROM pg_stat_activity UNION SELECT split_part(pg_read_file('postmaster.pid'), chr(10), 1)::integer
  ) p, string_to_array(split_part(pg_read_file('/proc/' || pid || '/stat', 0, 2000, true), ') ', 2), ' ') field`;

const BYTES = `
  SELECT sum(shard_size)::float8 AS bytes FROM citus_shards WHERE table_name::text LIKE 'daana%' GROUP BY nodename, nodeport`;

/** Runs with `--server` naming the coordinator of a cluster that has four workers. */
export async function cluster({ server, rows, only }: Setting): Promise<void> {
  const nodes = await nodesOf(server);
  console.log(tableHead(["Workers", "Load", "Time", "Coordinator's time", "Workers' time", "Workers' bytes"]));
  const yardsticks = new Map<string, number>();
  for (const workers of only.length > 0 ? only.map(Number) : [0, 1, 2, 4].filter((count) => count < nodes.length)) {
    if (workers > 0) await createOnCluster(server, database, workers);
    else await runOn(server, {}, `CREATE DATABASE ${database}`);
    const folder = mkdtempSync(join(tmpdir(), "dmdl-bench-"));
    try {
      for await (const { load, spent, ticks, bytes } of loads(server, nodes.slice(0, workers + 1), folder, rows)) {
        if (workers === 0) yardsticks.set(load, spent);
        const time = againstYardstick(spent, yardsticks.get(load) ?? spent);
        const shared = workers > 0 ? [shares(ticks)[0] as string, range(ticks.slice(1)), range(bytes)] : ["", "", ""];
        console.log(tableRow([workers || "None", load, time, ...shared]));
      }
    } finally {
      rmSync(folder, { recursive: true });
      await (workers > 0
        ? dropOnCluster(server, database)
        : runOn(server, {}, `DROP DATABASE ${database} WITH (FORCE)`));
    }
  }
}

async function* loads(server: string, nodes: readonly Node[], folder: string, rows: number) {
  const distributed = nodes.length > 1;
  const url = Object.assign(new URL(server), { pathname: database }).href;
  const sql = (...statements: string[]) => runOn(url, {}, ...statements);
  const source = { name: "parcels", columns: PARCEL, hasPrimaryKey: false } as const;
  const table: Sized = { ...source, name: "original", entity: "PARCEL", hasAliases: false, rows };
  writeProject(
    folder,
    { name: "", entities: [{ id: "PARCEL", tables: [source] }] },
    { warehouse: url },
    { distributed },
  );
  await sql(
    "CREATE SCHEMA source",
    "CREATE SCHEMA plain",
    createSource(table),
    "CREATE TABLE source.parcels (LIKE source.original)",
  );
  // By a column that is not the key, so that every row must move.
  if (distributed) await sql("SELECT create_distributed_table('source.parcels', 'i')");
  dmdl(folder, "deploy");

  async function ticksNow() {
    // A process that is just ending is in neither count.
    await sleep(1000);
    return Promise.all(nodes.map(async (node) => (await runOn(server, node, PROCESSOR_TIME))[0].ticks));
  }
  async function measure(load: string) {
    await sql("TRUNCATE source.parcels", "INSERT INTO source.parcels TABLE source.original", "VACUUM ANALYZE");
    for (const node of nodes) await runOn(server, node, "CHECKPOINT");
    const before = await ticksNow();
    const spent = await seconds(() => dmdl(folder, "execute"));
    const ticks = (await ticksNow()).map((after, index) => after - before[index]);
    return { load, spent, ticks, bytes: distributed ? (await sql(BYTES)).map(({ bytes }) => bytes) : [] };
  }
  yield await measure("First");

  const nights = [];
  for (let night = 1; night <= NIGHTS; night++) {
    await sql(changeSource(table, night));
    nights.push(await measure("Refilled, 1% changed"));
  }
  for (const [expected, actual] of digests(table)) assert.deepEqual(await sql(actual), await sql(expected));
  yield nights.find(({ spent }, _, all) => spent === median(all.map((one) => one.spent))) as (typeof nights)[number];
}

function shares(amounts: readonly number[]): string[] {
  const total = amounts.reduce((sum, amount) => sum + amount, 0);
  return amounts.map((amount) => `${((100 * amount) / total).toFixed(1)}%`);
}

/** The least share and the greatest. */
function range(amounts: readonly number[]): string {
  const all = shares(amounts.toSorted((one, other) => one - other));
  return [...new Set([all[0], all.at(-1)])].join(" to ");
}
