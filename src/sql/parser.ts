import { setFlagsFromString } from "node:v8";
import type * as Library from "libpg-query";

/** As in Node 20. Later versions wait a little longer. */
const USUAL_BUDGET = 1_800_000;

let library: typeof Library | undefined;
let loading: Promise<void> | undefined;

/** Must have finished before anything is parsed. */
export function loadParser(): Promise<void> {
  loading ??= load();
  return loading;
}

export function parser(): typeof Library {
  if (!library) throw new Error("The SQL parser is used before loadParser() has finished");
  return library;
}

/**
 * After a few calls V8 would optimise the grammar's one huge function. That takes longer than a whole check, and the
 * process cannot exit until it is done. A module keeps the budget that it starts with, so the embedded database, which
 * does need optimising, gets the usual one back.
 */
async function load(): Promise<void> {
  setFlagsFromString("--wasm-tiering-budget=2000000000");
  try {
    const { default: loaded } = await import("libpg-query");
    await loaded.loadModule();
    library = loaded;
  } finally {
    setFlagsFromString(`--wasm-tiering-budget=${USUAL_BUDGET}`);
  }
}
