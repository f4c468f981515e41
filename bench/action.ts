// Loads through the built Action, on a schedule and against the tests' stand-in for GitHub, beside `dmdl execute`.
import assert from "node:assert/strict";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { serveApprovals } from "../test/fake-github/approvals.ts";
import { startAction } from "../test/fake-github/runner.ts";
import { FakeGitHub } from "../test/fake-github/server.ts";
import { shapeNamed } from "./shapes.ts";
import { dmdl, seconds, tableHead, tableRow } from "./timing.ts";
import { type Setting, using, type Workload } from "./workload.ts";

export async function action(setting: Setting): Promise<void> {
  console.log(
    tableHead(["Shape", "Rows", "First load", "Nothing changed", "1% changed", "The same by `dmdl execute`"]),
  );
  for (const name of setting.only.length > 0 ? setting.only : ["plain"]) {
    for (const rows of [1000, setting.rows]) {
      const times = await using({ ...setting, rows }, shapeNamed(name), timeLoads).finally(() =>
        process.emit("finished"),
      );
      console.log(tableRow([name, rows.toLocaleString("en-US"), ...times.map((time) => `${time.toFixed(2)} s`)]));
    }
  }
}

async function timeLoads({ folder, urls, execute, change, settle, verify }: Workload): Promise<number[]> {
  dmdl(folder, "deploy");
  const github = await FakeGitHub.start();
  serveApprovals(github);
  github.origin.commit("main", filesIn(folder));

  /** Checking out is the runner's work, and is not timed. */
  function timed(runs: number, prepare: () => unknown) {
    let started: ReturnType<typeof startAction>;
    return seconds(
      async () => {
        const { status, log } = await started.finished;
        assert.equal(status, 0, log);
      },
      runs,
      async () => {
        await prepare();
        started = startAction(github, {
          event: "schedule",
          commit: "main",
          inputs: { "database-url": urls.warehouse },
        });
      },
    );
  }
  const night = () => change().then(settle);
  const times = [await timed(1, settle), await timed(3, settle), await timed(3, night)];
  await verify();
  return [...times, await seconds(execute, 3, night)];
}

function filesIn(folder: string): Record<string, string> {
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" });
  const files = paths.filter((path) => statSync(join(folder, path)).isFile());
  return Object.fromEntries(files.map((path) => [path, readFileSync(join(folder, path), "utf8")]));
}
