// Lets the benchmark import the source as the bundler would: SQL templates as text, and the parser as one default export.
import { readFile } from "node:fs/promises";
import { register } from "node:module";
import { isMainThread } from "node:worker_threads";

if (isMainThread) register(import.meta.url);

const asModule = (source) => ({ format: "module", source, shortCircuit: true });

export async function load(url, context, next) {
  if (url.endsWith(".sql")) return asModule(`export default ${JSON.stringify(await readFile(new URL(url), "utf8"))}`);
  // The stand-in for GitHub cleans up when its test ends, which here is this event.
  if (url.endsWith("/vitest/dist/index.js")) {
    return asModule(`export const onTestFinished = (cleanUp) => process.once("finished", cleanUp);`);
  }
  if (!url.endsWith("/libpg-query/wasm/index.cjs")) return next(url, context);
  return asModule(`
    import { createRequire } from "node:module";
    export default { ...createRequire(import.meta.url)("libpg-query") };`);
}
