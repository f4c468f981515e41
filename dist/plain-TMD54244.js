import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  plainJob,
  statedEvent
} from "./chunk-UEWRLB3N.js";
import {
  checkoutRepository,
  git
} from "./chunk-PFYSS5JV.js";
import "./chunk-UYINAVNQ.js";
import "./chunk-UMOS3HWZ.js";
import "./chunk-MHV5JLI4.js";
import "./chunk-BYPBYXMY.js";
import "./chunk-Y4JM7E67.js";
import "./chunk-EWS5QWWU.js";
import "./chunk-EMP4F2UK.js";
import "./chunk-QDFMJF5P.js";
import "./chunk-HHELJW5K.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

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
