import type { Reporter } from "vitest/node";

/** Names the tests that this machine could not run. With DMDL_TEST_NO_SKIPS set, a skipped test is a failure. */
export const skipReporter: Reporter = {
  onTestRunEnd(modules, errors) {
    const tests = (state: "passed" | "failed" | "skipped") =>
      modules.flatMap((module) => [...module.children.allTests(state)]);
    const skipped = process.argv.includes("-t") ? [] : tests("skipped");
    if (skipped.length > 0) {
      console.log("Skipped, for want of a PostgreSQL server or another program (see CONTRIBUTING.md):");
      for (const test of skipped) console.log(`  ${test.module.relativeModuleId}: ${test.fullName}`);
    }
    if (!process.env.DMDL_TEST_NO_SKIPS) return;
    const broken = modules.filter((module) => module.errors().length > 0).length + errors.length;
    const failed = tests("failed").length + skipped.length + broken;
    if (failed > 0) process.exitCode = 1;
    process.once("exit", () => console.log(`${tests("passed").length} passed, ${failed} failed`));
  },
};
