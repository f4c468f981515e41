import { once } from "node:events";
import { existsSync } from "node:fs";
import { mkdir, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { Refusal } from "../diagnostics/refusal.ts";
import type { Database } from "./database.ts";
import { openEmbedded } from "./embedded.ts";

/** The embedded database on disk. Two processes in one folder would corrupt it, so the second one waits. */
export async function openEmbeddedFolder(folder: string): Promise<Database> {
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

/** Under another name at first, so that an interrupted set-up is never taken for a database. */
async function create(data: string): Promise<void> {
  const draft = `${data}.new`;
  await rm(draft, { recursive: true, force: true });
  await (await openEmbedded(draft)).close();
  await rename(draft, data);
}

/** Gives the function that unlocks. */
async function lock(path: string): Promise<() => Promise<unknown>> {
  // The bundler makes it an entry point of its own, beside this code.
  const holder = new Worker(new URL("lock-holder.js", import.meta.url), { workerData: path });
  await once(holder, "message").catch((error: NodeJS.ErrnoException) => {
    if (error.code !== "ELOCKED") throw error;
    throw new Refusal("The embedded database is in use by another command", {
      help: "It serves one at a time. Wait for the other, or end it.",
    });
  });
  return () => {
    holder.postMessage("unlock");
    return once(holder, "exit");
  };
}
