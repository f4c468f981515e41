import { expect, it } from "vitest";
import { ROOT, run, runCli } from "./support/project.ts";

it("runs the demo on the embedded database, whatever database the shell names", async () => {
  const env = { DMDL_DATABASE_URL: "" };
  const { status, output } = await run(process.execPath, ["scripts/demo.mjs"], { cwd: ROOT, env });
  expect(status, output).toBe(0);
  const [, now, history, april] = output.replace(/ +/g, " ").split("$ dmdl query");
  expect(now).toContain("012 | ready | 3.00 | EUR | Harbour");
  expect(history).toContain("007 | 2024-04-01 00:00:00 | 2024-05-01 00:00:00 | damaged");
  expect(april).toContain("007 | damaged | 2.50 | EUR\n012 | ready | 2.50 | EUR");
}, 300_000);

it("passes the bikes' scenario with no database set up", async () => {
  const { status, output } = await runCli(["test", "--workflow", "examples/bikes"], { cwd: ROOT });
  expect([status, output]).toEqual([0, expect.stringContaining("✓ examples/bikes/tests/late-inspection.yaml")]);
});
