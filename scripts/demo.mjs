// Takes a copy of examples/bikes through two loads on the embedded database, with the commands a user would type.
import { spawnSync } from "node:child_process";
import { appendFileSync, cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const root = join(import.meta.dirname, "..");
const folder = mkdtempSync(join(tmpdir(), "dmdl-demo-"));
process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
cpSync(join(root, "examples/bikes"), folder, { recursive: true, filter: (path) => !path.endsWith(".dmdl") });

// Whatever the shell holds, the demo must not reach a real database.
const { DMDL_DATABASE_URL: _, ...env } = process.env;

function say(text) {
  console.log(`\n# ${text}`);
}

function dmdl(...args) {
  console.log(`$ dmdl ${args.map((arg) => (arg.includes(" ") ? `"${arg}"` : arg)).join(" ")}`);
  const cli = join(root, "dist/cli.js");
  const { status } = spawnSync(process.execPath, [cli, ...args], { cwd: folder, env, stdio: "inherit" });
  if (status !== 0) process.exit(1);
}

say("A bike-share company has a model, two mappings and two source tables.");
dmdl("check");
dmdl("seed");

say("Write the first migration, apply it and load.");
dmdl("deploy");
dmdl("execute");

say("The source changes: bike 012 moves and costs more, and April's inspection of bike 007 is filed late.");
appendFileSync(
  join(folder, "seeds/fleet/inspections.csv"),
  "012,2024-06-01,Ready,300,HBR\n007,2024-04-01,Damaged,250,HBR\n",
);
dmdl("seed");
dmdl("execute");

say("The fleet now:");
dmdl("query", "select bike_key, condition, rate, currency, station_name from daana_dw.view_bike_with_rel order by 1");

say("Its history. The late row has taken its place between the two that said ready:");
dmdl("query", "select * from daana_dw.view_bike_hist order by 1, 2");

say("The fleet as of 15 April:");
dmdl("query", "select * from daana_dw.f_bike('2024-04-15') order by 1");
