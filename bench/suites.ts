// Each suite prints a Markdown table.

import { action } from "./action.ts";
import { cluster } from "./cluster.ts";
import { dbt } from "./dbt.ts";
import { fileMemory, files } from "./files.ts";
import { history } from "./history.ts";
import { nights } from "./nights.ts";
import { repairs } from "./repairs.ts";
import { review } from "./review.ts";
import { SHAPES, shapeNamed } from "./shapes.ts";
import { SHORTCUT_TRIALS, timeShortcuts } from "./shortcuts.ts";
import { againstYardstick, dmdl, dmdlMemory, node, seconds, tableHead, tableRow } from "./timing.ts";
import { type Setting, using } from "./workload.ts";

async function loads(setting: Setting): Promise<void> {
  console.log(
    tableHead([
      "Shape",
      "`compare`",
      "Nothing changed",
      "1% changed",
      "Refilled, 1% changed",
      "`write`",
      "First load",
      "Node",
      "Disk",
    ]),
  );
  for (const shape of setting.only.length > 0 ? setting.only.map(shapeNamed) : SHAPES) {
    await using(
      setting,
      shape,
      async ({ folder, compare, write, execute, settle, change, refill, verify, megabytes }) => {
        dmdl(folder, "deploy");
        let memory = 0;
        const first = await seconds(() => {
          memory = dmdlMemory(folder, "execute");
        });
        await settle();
        const disk = (await megabytes("^daana")) / (await megabytes("^plain"));
        const writing = await write();
        await settle();
        const comparing = await compare();
        const unchanged = await seconds(execute, 3);
        const changed = await seconds(execute, 3, () => change().then(settle));
        const refilled = await seconds(execute, 1, () => change().then(refill).then(settle));
        await verify();
        console.log(
          tableRow([
            shape.name,
            `${comparing.toFixed(2)} s`,
            againstYardstick(unchanged, comparing),
            againstYardstick(changed, comparing),
            againstYardstick(refilled, comparing),
            `${writing.toFixed(1)} s`,
            againstYardstick(first, writing),
            `${memory.toFixed(0)} MB`,
            `${disk.toFixed(1)}×`,
          ]),
        );
      },
    );
  }
}

async function reads(setting: Setting): Promise<void> {
  console.log(tableHead(["Read", "Plain tables", "Ours"]));
  await using(setting, shapeNamed("links"), async ({ folder, sql, execute, change, settle }) => {
    dmdl(folder, "deploy");
    for (let night = 0; night < 4; night += 1) await Promise.resolve(execute()).then(change);
    await settle();
    const report = (by: string) => (from: string) => `SELECT ${by}, count(*), max(weight) FROM ${from} GROUP BY 1`;
    const lookups = (from: string) =>
      Array.from({ length: 500 }, (_, n) => `SELECT * FROM ${from} = '${1 + ((n * 7919) % setting.rows)}';`).join("");
    const joined = "plain.parcels p LEFT JOIN plain.carriers c ON c.key = p.target::text";
    const jobs = [
      ["Report on `view_<e>`", report("country"), "plain.parcels", "daana_dw.view_parcel"],
      ["Report on `f_<e>(t)`", report("country"), "plain.parcels", "daana_dw.f_parcel('2025-01-02')"],
      ["Report on `view_<e>_with_rel`", report("flag"), joined, "daana_dw.view_parcel_with_rel"],
      ["500 keys of `view_<e>`", lookups, "plain.parcels WHERE key", "daana_dw.view_parcel WHERE parcel_key"],
      ["500 keys of `view_<e>_hist`", lookups, "plain.parcels WHERE key", "daana_dw.view_parcel_hist WHERE parcel_key"],
    ] as const;
    for (const [name, query, plain, ours] of jobs) {
      const yardstick = await seconds(() => sql(query(plain)), 7);
      const spent = await seconds(() => sql(query(ours)), 7);
      console.log(tableRow([name, `${yardstick.toFixed(2)} s`, againstYardstick(spent, yardstick)]));
    }
  });
}

async function models(setting: Setting): Promise<void> {
  const bare = await seconds(() => node(".", "-e", ""), 9);
  console.log(
    tableHead([
      "Entities of 20 attributes",
      `\`check\` (bare Node: ${bare.toFixed(3)} s)`,
      "`generate migration`",
      "`deploy`",
    ]),
  );
  const columns = Object.fromEntries(
    Array.from({ length: 20 }, (_, n) => [`note_${n}`, { type: "STRING", sql: "''" } as const]),
  );
  for (const count of [2, 125, 250, 500]) {
    const entities = Array.from({ length: count }, (_, n) => ({ id: `E${n}`, tables: [{ name: `e${n}`, columns }] }));
    await using({ ...setting, rows: 1 }, { name: "model", entities }, async ({ folder }) => {
      const check = await seconds(() => dmdl(folder, "check"), 5);
      const generate = await seconds(() => dmdl(folder, "generate", "migration"));
      const deploy = await seconds(() => dmdl(folder, "deploy"));
      console.log(
        tableRow([count, againstYardstick(check, bare), `${generate.toFixed(2)} s`, `${deploy.toFixed(2)} s`]),
      );
    });
  }
}

async function shortcuts(setting: Setting): Promise<void> {
  console.log(tableHead(["Shortcut", "Load", "With", "Without", "Saves"]));
  const shapes =
    setting.only.length > 0 ? setting.only : new Set(Object.values(SHORTCUT_TRIALS).map(([shape]) => shape));
  for (const shape of shapes) await using(setting, shapeNamed(shape), (workload) => timeShortcuts(shape, workload));
}

export const SUITES = {
  loads,
  dbt,
  action,
  review,
  reads,
  history,
  repairs,
  files,
  "file-memory": fileMemory,
  nights,
  models,
  cluster,
  shortcuts,
};
