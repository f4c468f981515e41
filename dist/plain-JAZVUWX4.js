import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  plainJob,
  statedEvent
} from "./chunk-HOZ5YR7C.js";
import {
  checkoutRepository,
  git
} from "./chunk-2SVXYZ4X.js";
import "./chunk-DTMXESC4.js";
import "./chunk-IDFQCQQ7.js";
import "./chunk-Y4JM7E67.js";
import "./chunk-23AZP4U3.js";
import "./chunk-VFSKRRV7.js";
import "./chunk-TJZMHQJK.js";
import "./chunk-CG5OHJHY.js";
import "./chunk-J7MBPBO7.js";
import "./chunk-6I7CVRPZ.js";
import "./chunk-M4AH3HLL.js";
import "./chunk-VFHDIKCF.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// lazy:src/hosts/plain.ts
init_define_navigator();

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
