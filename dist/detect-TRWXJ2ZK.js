import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import "./chunk-J7V2VBMP.js";
import "./chunk-7PMGBFTZ.js";
import "./chunk-56YNKV5T.js";
import "./chunk-OIGB66TB.js";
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
    const [{ gitHubHost }, { gitHubApi }] = await Promise.all([import("./host-AOGQMS3O.js"), import("./api-L3ISMSJD.js")]);
    return gitHubHost(gitHubApi(env.GITHUB_TOKEN ?? ""));
  }
  if (env.GITLAB_CI) return (await import("./host-IEVVAHWQ.js")).gitLabHost(env);
  if (env.TF_BUILD) return (await import("./host-KA5XCDII.js")).azureHost(env);
  if (env.BITBUCKET_BUILD_NUMBER) return (await import("./bitbucket-LFNYIMHD.js")).bitbucketHost(env);
  return (await import("./plain-S6A2FRTL.js")).plainHost(env);
}
export {
  detectHost
};
