import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import "./chunk-BKXOCDR3.js";
import "./chunk-YZE5JUH5.js";
import "./chunk-CG5OHJHY.js";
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
    const [{ gitHubHost }, { gitHubApi }] = await Promise.all([import("./host-HKSSBF6R.js"), import("./api-E4U3LW3Y.js")]);
    return gitHubHost(gitHubApi(env.GITHUB_TOKEN ?? ""));
  }
  if (env.GITLAB_CI) return (await import("./host-JBKMN25A.js")).gitLabHost(env);
  if (env.TF_BUILD) return (await import("./host-MBBZNN4Z.js")).azureHost(env);
  if (env.BITBUCKET_BUILD_NUMBER) return (await import("./bitbucket-TXNN5I6W.js")).bitbucketHost(env);
  return (await import("./plain-VVGBHHZZ.js")).plainHost(env);
}
export {
  detectHost
};
