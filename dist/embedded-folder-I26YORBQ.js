import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  openEmbedded
} from "./chunk-4K7ZWW3S.js";
import "./chunk-VFSKRRV7.js";
import "./chunk-TJZMHQJK.js";
import "./chunk-CG5OHJHY.js";
import "./chunk-J7MBPBO7.js";
import "./chunk-6I7CVRPZ.js";
import {
  Refusal
} from "./chunk-M4AH3HLL.js";
import "./chunk-VFHDIKCF.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// lazy:src/postgres/embedded-folder.ts
init_define_navigator();

// src/postgres/embedded-folder.ts
init_define_navigator();
import { once } from "node:events";
import { existsSync } from "node:fs";
import { mkdir, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
async function openEmbeddedFolder(folder) {
  const isNew = await mkdir(folder, { recursive: true });
  if (isNew) await writeFile(join(folder, ".gitignore"), "*\n");
  const data = join(folder, "pgdata");
  const unlock = await lock(data);
  try {
    if (!existsSync(data)) await create(data);
    const database = await openEmbedded(data);
    return { ...database, close: () => database.close().finally(unlock) };
  } catch (error) {
    await unlock();
    throw error;
  }
}
async function create(data) {
  const draft = `${data}.new`;
  await rm(draft, { recursive: true, force: true });
  await (await openEmbedded(draft)).close();
  await rename(draft, data);
}
async function lock(path) {
  const holder = new Worker(new URL("lock-holder.js", import.meta.url), { workerData: path });
  await once(holder, "message").catch((error) => {
    if (error.code !== "ELOCKED") throw error;
    throw new Refusal("The embedded database is in use by another command", {
      help: "It serves one at a time. Wait for the other, or end it."
    });
  });
  return () => {
    holder.postMessage("unlock");
    return once(holder, "exit");
  };
}
export {
  openEmbeddedFolder
};
