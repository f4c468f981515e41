import { readFileSync } from "node:fs";
import { defineConfig } from "vitest/config";
import { skipReporter } from "./test/support/skip-reporter.ts";

export default defineConfig({
  plugins: [
    {
      name: "sql-templates",
      load: (id) => (/\.(sql|yml)$/.test(id) ? `export default ${JSON.stringify(readFileSync(id, "utf8"))}` : null),
    },
  ],
  test: {
    include: ["test/**/*.test.ts"],
    exclude: ["test/cluster/**"],
    // A test mostly waits for its server or a child process, so no core needs to be kept free.
    maxWorkers: "100%",
    testTimeout: 120_000,
    hookTimeout: 120_000,
    globalSetup: "test/support/global-setup.ts",
    reporters: ["default", skipReporter],
  },
});
