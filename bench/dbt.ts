// The same table kept by `dbt snapshot` and by us, night by night on one server. `DBT` names the dbt program.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { stringify } from "yaml";
import { shapeNamed } from "./shapes.ts";
import { dmdl, median, seconds, tableHead, tableRow } from "./timing.ts";
import { type Setting, using, type Workload } from "./workload.ts";

const NIGHTS = 3;

/** Gives a function that runs a dbt command in the new project. */
function writeDbtProject(program: string, { folder: parent, urls }: Workload) {
  const folder = join(parent, "dbt");
  const { hostname: host, port, username: user, password, pathname } = new URL(urls.warehouse);
  const output = { type: "postgres", host, port: Number(port || 5432), user, password, dbname: pathname.slice(1) };
  const config = { unique_key: "id", strategy: "timestamp", updated_at: "updated_at" };
  const files = {
    "dbt_project.yml": { name: "bench", profile: "bench", flags: { send_anonymous_usage_stats: false } },
    "profiles.yml": { bench: { target: "bench", outputs: { bench: { ...output, schema: "dbt" } } } },
    "snapshots/parcels.yml": {
      sources: [{ name: "source", tables: [{ name: "parcels" }] }],
      snapshots: [{ name: "parcels", relation: "source('source', 'parcels')", config }],
    },
  };
  mkdirSync(join(folder, "snapshots"), { recursive: true });
  for (const [path, content] of Object.entries(files)) writeFileSync(join(folder, path), stringify(content));
  return (command: string) => {
    const env = { ...process.env, DO_NOT_TRACK: "1" };
    const { status, stdout, stderr } = spawnSync(program, [command], { cwd: folder, env, encoding: "utf8" });
    assert.equal(status, 0, `dbt ${command} failed:\n${stdout}${stderr}`);
  };
}

export async function dbt(setting: Setting): Promise<void> {
  const program = process.env.DBT;
  if (!program) return console.log("\nSet DBT to a dbt program with the PostgreSQL adapter to compare with it.");
  console.log(tableHead(["Load", "`dbt snapshot`", "`dmdl execute`", "Times as fast"]));
  await using(setting, shapeNamed("plain"), async (workload) => {
    const { folder, sql, execute, change, refill, settle, verify } = workload;
    const run = writeDbtProject(program, workload);
    dmdl(folder, "deploy");
    // dbt keeps what it has parsed, and only its very first run pays for that.
    run("parse");

    async function compare(job: string, nights: number, ...steps: (() => Promise<unknown>)[]) {
      const [theirs, ours]: [number[], number[]] = [[], []];
      for (let night = 0; night < nights; night += 1) {
        for (const step of steps) await step();
        theirs.push(await seconds(() => run("snapshot"), 1, settle));
        ours.push(await seconds(execute, 1, settle));
      }
      const [slow, fast] = [median(theirs), median(ours)];
      console.log(tableRow([job, `${slow.toFixed(2)} s`, `${fast.toFixed(2)} s`, (slow / fast).toFixed(1)]));
    }
    await compare("First load", 1);
    await compare("Updated in place, nothing changed", NIGHTS);
    await compare("Updated in place, 1% changed", NIGHTS, change);
    await compare("Refilled, nothing changed", NIGHTS, refill);
    await compare("Refilled, 1% changed", NIGHTS, change, refill);
    await verify();
    const versions = (from: string) => sql(`SELECT count(*) FROM ${from}`);
    assert.deepEqual(await versions("daana_dw.view_parcel_hist"), await versions("dbt.parcels"));
  });
}
