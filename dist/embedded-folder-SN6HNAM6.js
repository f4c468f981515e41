import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  openEmbedded
} from "./chunk-JNWRIGAV.js";
import "./chunk-EKO4WBYL.js";
import "./chunk-6AMGTDF6.js";
import {
  Refusal
} from "./chunk-AUAKGQKR.js";
import "./chunk-DAJUOQQU.js";
import {
  init_define_navigator
} from "./chunk-ZZRH4FSP.js";

// src/postgres/embedded-folder.ts
init_define_navigator();
import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readdir, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
var WAIT_MS = 6e4;
async function openEmbeddedFolder(folder) {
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
async function create(data) {
  const draft = `${data}.new`;
  await rm(draft, { recursive: true, force: true });
  await (await openEmbedded(draft)).close();
  await rename(draft, data);
}
async function claim(claims) {
  await mkdir(claims, { recursive: true });
  const own = `${process.pid}.${randomUUID()}`;
  const release = () => rm(join(claims, own), { force: true });
  const deadline = Date.now() + WAIT_MS;
  for (; ; ) {
    await writeFile(join(claims, own), "");
    const others = (await readdir(claims)).filter((name) => name !== own);
    const rival = others.find((name) => isRunning(Number.parseInt(name, 10)));
    if (rival === void 0) {
      await Promise.all(others.map((name) => rm(join(claims, name), { force: true })));
      return release;
    }
    await release();
    if (Date.now() > deadline) {
      throw new Refusal(`The embedded database is in use by process ${Number.parseInt(rival, 10)}`, {
        help: `It serves one command at a time. If that process is not dmdl, delete ${claims}.`
      });
    }
    await sleep(50 + Math.random() * 200);
  }
}
function isRunning(pid) {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return error.code === "EPERM";
  }
}
export {
  openEmbeddedFolder
};
