// `npm run test:citus`
import { defineConfig } from "vitest/config";
import base from "../vitest.config.ts";

export default defineConfig({
  ...base,
  test: {
    ...base.test,
    include: [
      "test/{load,migrations,repair,erase,files,cluster}/**/*.test.ts",
      "test/nightly/keep-going.test.ts",
      "test/warehouse/views.test.ts",
    ],
    exclude: [],
    provide: { isCluster: true },
    testTimeout: 600_000,
  },
});
