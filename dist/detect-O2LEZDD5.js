import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/hosts/detect.ts
init_define_navigator();
async function detectHost(env) {
  if (env.GITHUB_ACTIONS) {
    const [{ gitHubHost }, { gitHubApi }] = await Promise.all([import("./host-UM4VJWQO.js"), import("./api-OM4UMIPS.js")]);
    return gitHubHost(gitHubApi(env.GITHUB_TOKEN ?? ""));
  }
  if (env.GITLAB_CI) return (await import("./host-ISPJ6W6P.js")).gitLabHost(env);
  if (env.TF_BUILD) return (await import("./host-HOVRJRC7.js")).azureHost(env);
  if (env.BITBUCKET_BUILD_NUMBER) return (await import("./bitbucket-BMIAYA43.js")).bitbucketHost(env);
  return (await import("./plain-TMD54244.js")).plainHost(env);
}
export {
  detectHost
};
