import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  init_define_navigator
} from "./chunk-ZZRH4FSP.js";

// src/hosts/detect.ts
init_define_navigator();
async function detectHost(env) {
  if (env.GITHUB_ACTIONS) {
    const [{ gitHubHost }, { gitHubApi }] = await Promise.all([import("./host-GHEX6V6E.js"), import("./api-R5754QFT.js")]);
    return gitHubHost(gitHubApi(env.GITHUB_TOKEN ?? ""));
  }
  if (env.GITLAB_CI) return (await import("./host-GHRWNQFC.js")).gitLabHost(env);
  if (env.TF_BUILD) return (await import("./azure-VB2AXSFE.js")).azureHost(env);
  if (env.BITBUCKET_BUILD_NUMBER) return (await import("./bitbucket-P5CQT526.js")).bitbucketHost(env);
  return (await import("./plain-EMI6KZFF.js")).plainHost(env);
}
export {
  detectHost
};
