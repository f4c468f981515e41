import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readdir, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Refusal } from "../diagnostics/refusal.ts";
import type { Database } from "./database.ts";
import { openEmbedded } from "./embedded.ts";

const WAIT_MS = 60_000;

/** The embedded database on disk. Two processes in one folder would corrupt it, so the second one waits. */
export async function openEmbeddedFolder(folder: string): Promise<Database> {
  const isNew = await mkdir(folder, { recursive: true });
  if (isNew) await writeFile(join(folder, ".gitignore"), "*\n");
  const release = await claim(join(folder, "claims"));
  try {
    const data = join(folder, "pgdata");
    if (!existsSync(data)) await create(data);
    const database = await openEmbedded(data);
    return { ...database, close: () => database.close().finally(release) };
  } catch (error) {
    await release();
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

/** Each contender writes its claim and then looks for others, so two can both step back but never both go on. */
async function claim(claims: string): Promise<() => Promise<void>> {
  await mkdir(claims, { recursive: true });
  const own = `${process.pid}.${randomUUID()}`;
  const release = () => rm(join(claims, own), { force: true });
  const deadline = Date.now() + WAIT_MS;
  for (;;) {
    await writeFile(join(claims, own), "");
    const others = (await readdir(claims)).filter((name) => name !== own);
    const rival = others.find((name) => isRunning(Number.parseInt(name, 10)));
    if (rival === undefined) {
      await Promise.all(others.map((name) => rm(join(claims, name), { force: true })));
      return release;
    }
    await release();
    if (Date.now() > deadline) {
      throw new Refusal(`The embedded database is in use by process ${Number.parseInt(rival, 10)}`, {
        help: `It serves one command at a time. If that process is not dmdl, delete ${claims}.`,
      });
    }
    await sleep(50 + Math.random() * 200);
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}
