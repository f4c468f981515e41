import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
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

// lazy:src/hosts/detect.ts
init_define_navigator();

// src/hosts/detect.ts
init_define_navigator();
async function detectHost(env) {
  if (env.GITHUB_ACTIONS) {
    const [{ gitHubHost }, { gitHubApi }] = await Promise.all([import("./host-M5WS3UX3.js"), import("./api-W37EJBDI.js")]);
    return gitHubHost(gitHubApi(env.GITHUB_TOKEN ?? ""));
  }
  if (env.GITLAB_CI) return (await import("./host-BFUSIB2G.js")).gitLabHost(env);
  if (env.TF_BUILD) return (await import("./host-T6O6UZQL.js")).azureHost(env);
  if (env.BITBUCKET_BUILD_NUMBER) return (await import("./bitbucket-ZAJCQ3AO.js")).bitbucketHost(env);
  return (await import("./plain-JAZVUWX4.js")).plainHost(env);
}
export {
  detectHost
};
