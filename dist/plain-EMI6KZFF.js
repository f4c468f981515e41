import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  plainJob,
  statedEvent
} from "./chunk-N6LEMC5L.js";
import {
  checkoutRepository,
  git
} from "./chunk-3PJXJNPV.js";
import "./chunk-NJ2PKMUK.js";
import "./chunk-2KDM7BHB.js";
import "./chunk-KQ7IU67P.js";
import "./chunk-LVT4ESVH.js";
import "./chunk-47TLNAKS.js";
import "./chunk-KZ5VIBYK.js";
import "./chunk-AUAKGQKR.js";
import "./chunk-DAJUOQQU.js";
import {
  init_define_navigator
} from "./chunk-ZZRH4FSP.js";

// src/hosts/plain.ts
init_define_navigator();
import { randomUUID } from "node:crypto";
async function plainHost(env) {
  const here = process.cwd();
  const [root = here, commit = "", branch] = await Promise.all([
    git(here, "rev-parse", "--show-toplevel"),
    git(here, "rev-parse", "HEAD"),
    git(here, "branch", "--show-current")
  ]);
  const kind = statedEvent(env);
  const event = {
    kind,
    name: kind,
    commit,
    branch: env.DMDL_BRANCH || branch || void 0,
    defaultBranch: env.DMDL_DEFAULT_BRANCH,
    actor: env.DMDL_ACTOR ?? env.USER ?? "unknown",
    run: { id: randomUUID(), attempt: 1, url: env.DMDL_RUN_URL }
  };
  return { ...plainJob(event, root), repository: checkoutRepository(root, env.DMDL_BASE) };
}
export {
  plainHost
};
