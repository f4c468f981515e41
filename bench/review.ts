// The whole review of a pull request that changes one attribute's expression, beside a first load of its entity.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { shapeNamed } from "./shapes.ts";
import { againstYardstick, CLI, dmdl, seconds, tableHead, tableRow } from "./timing.ts";
import { type Setting, using } from "./workload.ts";

export async function review(setting: Setting): Promise<void> {
  console.log(tableHead(["Shape", "First load", "Review with its rehearsal"]));
  for (const name of setting.only.length > 0 ? setting.only : ["plain", "30 attributes"]) {
    await using(setting, shapeNamed(name), async ({ folder, urls, execute, settle }) => {
      const run = (program: string, args: string[], env = {}) =>
        execFileSync(program, args, { cwd: folder, env: { ...process.env, ...env }, encoding: "utf8", stdio: "pipe" });
      const commit = () => {
        dmdl(folder, "generate", "migration");
        run("git", ["add", "."]);
        run("git", [
          "-c",
          "user.name=bench",
          "-c",
          "user.email=bench@example.com",
          "commit",
          "-m",
          "Change the project",
        ]);
      };
      run("git", ["init", "--initial-branch=main"]);
      commit();
      run("git", ["switch", "--create", "change"]);
      const mapping = join(folder, "mappings/PARCEL.yaml");
      writeFileSync(
        mapping,
        readFileSync(mapping, "utf8").replace(/(transformation_expression:) (\w+)/, "$1 $2 || '!'"),
      );
      commit();

      const variables = { DMDL_EVENT: "pull-request", DMDL_BASE: "main", DMDL_REHEARSAL_DATABASE_URL: urls.warehouse };
      const reviewed = () => {
        run(process.execPath, [CLI, "ci", "--mode", "review"], variables);
        const report = readFileSync(join(folder, "dmdl-reports/summary.md"), "utf8");
        assert(report.includes(setting.rows.toLocaleString("en-US")), `The review shows no data impact:\n${report}`);
      };
      const spent = await seconds(reviewed, 3, settle);
      dmdl(folder, "deploy");
      const first = await seconds(execute, 1, settle);
      console.log(tableRow([name, `${first.toFixed(2)} s`, againstYardstick(spent, first)]));
    });
  }
}
