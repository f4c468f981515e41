import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import "./chunk-6E7GQPKU.js";
import "./chunk-UWHLIXJA.js";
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
    const [{ gitHubHost }, { gitHubApi }] = await Promise.all([import("./host-HN6RZNTT.js"), import("./api-QIKRRYSV.js")]);
    return gitHubHost(gitHubApi(env.GITHUB_TOKEN ?? ""));
  }
  if (env.GITLAB_CI) return (await import("./host-TB2QGVTJ.js")).gitLabHost(env);
  if (env.TF_BUILD) return (await import("./host-4HN2B4KJ.js")).azureHost(env);
  if (env.BITBUCKET_BUILD_NUMBER) return (await import("./bitbucket-ITVPJYOS.js")).bitbucketHost(env);
  return (await import("./plain-W2QA5YLC.js")).plainHost(env);
}
export {
  detectHost
};
