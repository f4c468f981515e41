// Builds dist/: one entry point per shell or thread, with chunks that a command loads only when it needs them.
import { copyFileSync, rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { fewChunks } from "./few-chunks.mjs";
import { noticesFor } from "./notices.mjs";
import { compiledValidators } from "./validators.mjs";

// Bundled CommonJS packages expect these two, and libpg-query finds its .wasm through __dirname.
const commonJsGlobals = `import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;`;

rmSync("dist", { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: { cli: "src/cli/main.ts", action: "src/action/main.ts", "lock-holder": "src/postgres/lock-holder.ts" },
  outdir: "dist",
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20",
  loader: { ".sql": "text", ".yml": "text" },
  external: ["@electric-sql/pglite", "pg-native"],
  // Node.js 20 has no navigator. Without one, pg loads all of fetch to learn where it runs.
  define: { navigator: JSON.stringify({ userAgent: "Node.js" }) },
  banner: { js: commonJsGlobals },
  // Its Node build is the same code, but reads process.env for every token and cannot be tree-shaken.
  alias: { yaml: "./node_modules/yaml/browser/index.js" },
  plugins: [compiledValidators, fewChunks],
  metafile: true,
  logLevel: "warning",
});
copyFileSync("node_modules/libpg-query/wasm/libpg-query.wasm", "dist/libpg-query.wasm");
writeFileSync("dist/THIRD-PARTY-NOTICES.txt", noticesFor(metafile));
