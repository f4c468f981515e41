import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import "./chunk-LS3RG2UQ.js";
import "./chunk-JXGOIBHV.js";
import "./chunk-56YNKV5T.js";
import "./chunk-H6XF2RCT.js";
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
    const [{ gitHubHost }, { gitHubApi }] = await Promise.all([import("./host-JCLVLTAH.js"), import("./api-JAS65X3J.js")]);
    return gitHubHost(gitHubApi(env.GITHUB_TOKEN ?? ""));
  }
  if (env.GITLAB_CI) return (await import("./host-52PB3URA.js")).gitLabHost(env);
  if (env.TF_BUILD) return (await import("./host-HB42JO4H.js")).azureHost(env);
  if (env.BITBUCKET_BUILD_NUMBER) return (await import("./bitbucket-YJE3UIYH.js")).bitbucketHost(env);
  return (await import("./plain-D63UDDBX.js")).plainHost(env);
}
export {
  detectHost
};
