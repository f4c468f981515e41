// Putting 1% of an entity's keys right, beside the load that changed them.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { shapeNamed } from "./shapes.ts";
import { againstYardstick, dmdl, seconds, tableHead, tableRow } from "./timing.ts";
import { type Setting, using, type Workload } from "./workload.ts";

const NIGHTS = 3;

async function timeRepairs(name: string, { folder, sql, execute, change, settle }: Workload, rows: number) {
  const depots = async (pattern: string) =>
    Number((await sql(`SELECT count(*) FROM daana_dw.view_parcel_hist WHERE depot LIKE '${pattern}'`))[0]?.[0]);
  dmdl(folder, "deploy");
  execute();
  const load = await seconds(execute, NIGHTS, () => change().then(settle));
  const time = async (...args: string[]) =>
    againstYardstick(await seconds(() => dmdl(folder, ...args), 1, settle), load);

  // The first load is run 1, and each night is one more.
  const retract = await time("retract", "PARCEL", "--runs", "3");
  assert.deepEqual([await depots("Night 2 %"), await depots("Night 3 %")], [0, rows / 100]);

  const mapping = join(folder, "mappings/PARCEL.yaml");
  const corrected =
    "$1transformation_expression: replace(depot, 'Night 1', 'Day')\n$1repair_using: replace(value, 'Night 1', 'Day')";
  writeFileSync(mapping, readFileSync(mapping, "utf8").replace(/^( +)transformation_expression: depot$/m, corrected));
  dmdl(folder, "generate", "migration", "--accept", "repair:PARCEL.depot");
  const repair = await time("deploy");
  assert.deepEqual([await depots("Night 1 %"), await depots("Day %")], [0, rows / 100]);

  const merge = name === "identifiers" ? await time("identity", "merge", "PARCEL", "7", "--into", "101") : "";
  const explain = await seconds(() => dmdl(folder, "explain", "PARCEL", "101"), 3);
  console.log(tableRow([name, `${load.toFixed(2)} s`, retract, repair, merge, `${explain.toFixed(2)} s`]));
}

export async function repairs(setting: Setting): Promise<void> {
  console.log(tableHead(["Shape", "1% loaded", "1% retracted", "1% repaired", "One merge", "`explain`"]));
  for (const name of setting.only.length > 0 ? setting.only : ["plain", "links", "identifiers"]) {
    await using(setting, shapeNamed(name), (workload) => timeRepairs(name, workload, setting.rows));
  }
}
