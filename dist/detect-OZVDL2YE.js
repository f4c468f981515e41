import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import "./chunk-QYHMJSAY.js";
import "./chunk-TUHBL5HX.js";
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
    const [{ gitHubHost }, { gitHubApi }] = await Promise.all([import("./host-Z56KNYQL.js"), import("./api-HXRSWH2I.js")]);
    return gitHubHost(gitHubApi(env.GITHUB_TOKEN ?? ""));
  }
  if (env.GITLAB_CI) return (await import("./host-BPQ5GBM2.js")).gitLabHost(env);
  if (env.TF_BUILD) return (await import("./host-QT7MHH4A.js")).azureHost(env);
  if (env.BITBUCKET_BUILD_NUMBER) return (await import("./bitbucket-ITCEOYNP.js")).bitbucketHost(env);
  return (await import("./plain-NYQH7M7P.js")).plainHost(env);
}
export {
  detectHost
};
