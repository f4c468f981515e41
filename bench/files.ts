// Loads from files, beside psql's \copy of the same rows followed by a load from that table.
import { execFileSync } from "node:child_process";
import { createReadStream, createWriteStream, statSync } from "node:fs";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { serverBinaries } from "../test/support/server.ts";
import { PARCEL, single } from "./shapes.ts";
import { againstYardstick, dmdl, dmdlMemory, seconds, tableHead, tableRow } from "./timing.ts";
import { type Setting, using, type Workload } from "./workload.ts";

const FILES = ["parcels.csv", "parcels.csv.gz", "parcels.parquet"];
/** Parquet has one scale for all of a column's decimals. */
const COLUMNS = { ...PARCEL, weight: { ...PARCEL.weight, sql: `round(${PARCEL.weight.sql}, 2)` } };
const TABLE = { columns: COLUMNS, hasPrimaryKey: false } as const;
const ROWS = `SELECT id, ${Object.keys(COLUMNS)}, updated_at FROM source.parcels`;

function inFile(file: string, where?: string) {
  const columns = file.endsWith("parquet")
    ? undefined
    : { weight: "numeric", booked: "timestamp", updated_at: "timestamp" };
  const mapping = { connection: "lake", files: file, columns, ingestion_strategy: "INCREMENTAL", where };
  return single(file, { ...TABLE, mapping });
}

function psql({ folder, urls }: Workload, command: string): void {
  execFileSync(join(serverBinaries() ?? "", "psql"), ["-X", "-c", command, urls.warehouse], { cwd: folder });
}

async function write(workload: Workload, file: string, rows: string): Promise<void> {
  const { folder } = workload;
  if (file.endsWith("parquet")) return dmdl(folder, "query", rows, "-o", file);
  psql(workload, String.raw`\copy (${rows}) TO parcels.csv CSV HEADER`);
  if (!file.endsWith("gz")) return;
  await pipeline(
    createReadStream(join(folder, "parcels.csv")),
    createGzip({ level: 1 }),
    createWriteStream(join(folder, file)),
  );
}

function megabytes({ folder }: Workload, file: string): string {
  return `${(statSync(join(folder, file)).size / 1e6).toFixed(0)} MB`;
}

export async function files(setting: Setting): Promise<void> {
  const mapping = { table: "source.copied" };
  const [copying, loading] = await using(setting, single("table", { ...TABLE, mapping }), async (workload) => {
    await write(workload, "parcels.csv", ROWS);
    await workload.sql(`CREATE TABLE source.copied AS ${ROWS} LIMIT 0`);
    dmdl(workload.folder, "deploy");
    const copy = String.raw`\copy source.copied FROM parcels.csv CSV HEADER`;
    return [await seconds(() => psql(workload, copy)), await seconds(workload.execute)] as const;
  });
  console.log(`\n\\copy took ${copying.toFixed(2)} s, and the load from its table ${loading.toFixed(2)} s.`);
  console.log(tableHead(["File", "Size", "First load", "Node", "No new file"]));
  for (const file of setting.only.length > 0 ? setting.only : FILES) {
    await using(setting, inFile(file), async (workload) => {
      await write(workload, file, ROWS);
      dmdl(workload.folder, "deploy");
      let memory = 0;
      const first = await seconds(() => {
        memory = dmdlMemory(workload.folder, "execute");
      });
      const idle = await seconds(workload.execute, 3);
      await workload.verify();
      const times = [againstYardstick(first, copying + loading), `${memory.toFixed(0)} MB`, `${idle.toFixed(2)} s`];
      console.log(tableRow([file, megabytes(workload, file), ...times]));
    });
  }
}

/** Each file has ten times the rows. All pass through Node, and a filter spares the server from loading them. */
export async function fileMemory(setting: Setting): Promise<void> {
  console.log(tableHead(["File", "Size", "Node"]));
  for (const file of setting.only.length > 0 ? setting.only : FILES) {
    await using(setting, inFile(file, "_row = 1"), async (workload) => {
      await write(
        workload,
        file,
        `SELECT p.* FROM generate_series(1, 10), LATERAL (${ROWS} WHERE generate_series > 0 OFFSET 0) p`,
      );
      dmdl(workload.folder, "deploy");
      console.log(
        tableRow([file, megabytes(workload, file), `${dmdlMemory(workload.folder, "execute").toFixed(0)} MB`]),
      );
    });
  }
}
