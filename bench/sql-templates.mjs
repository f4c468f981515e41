// Lets the benchmark import the source, whose SQL templates the bundler would otherwise inline.
import { readFile } from "node:fs/promises";
import { register } from "node:module";
import { isMainThread } from "node:worker_threads";

if (isMainThread) register(import.meta.url);

export async function load(url, context, next) {
  if (!url.endsWith(".sql")) return next(url, context);
  const source = `export default ${JSON.stringify(await readFile(new URL(url), "utf8"))}`;
  return { format: "module", source, shortCircuit: true };
}
