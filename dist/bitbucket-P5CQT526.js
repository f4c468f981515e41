import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  plainJob,
  statedEvent
} from "./chunk-N6LEMC5L.js";
import {
  renderJunit
} from "./chunk-N2CJVSN5.js";
import "./chunk-GKWTOLPD.js";
import {
  checkoutRepository
} from "./chunk-3PJXJNPV.js";
import "./chunk-NJ2PKMUK.js";
import "./chunk-2KDM7BHB.js";
import "./chunk-KQ7IU67P.js";
import "./chunk-LVT4ESVH.js";
import "./chunk-47TLNAKS.js";
import "./chunk-KZ5VIBYK.js";
import "./chunk-AUAKGQKR.js";
import "./chunk-DAJUOQQU.js";
import {
  init_define_navigator
} from "./chunk-ZZRH4FSP.js";

// src/hosts/bitbucket.ts
init_define_navigator();
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
function bitbucketHost(env) {
  const id = env.BITBUCKET_BUILD_NUMBER ?? "";
  const kind = env.BITBUCKET_PR_ID ? "pull-request" : statedEvent(env);
  const event = {
    kind,
    name: kind,
    commit: env.BITBUCKET_COMMIT ?? "",
    branch: kind === "pull-request" ? void 0 : env.BITBUCKET_BRANCH,
    defaultBranch: env.DMDL_DEFAULT_BRANCH,
    actor: env.BITBUCKET_STEP_TRIGGERER_UUID ?? "",
    run: {
      id,
      attempt: Number(env.BITBUCKET_STEP_RUN_NUMBER ?? 1),
      url: `https://bitbucket.org/${env.BITBUCKET_REPO_FULL_NAME}/pipelines/results/${id}`
    }
  };
  const job = plainJob(event, env.BITBUCKET_CLONE_DIR ?? process.cwd());
  return {
    ...job,
    repository: checkoutRepository(job.root, env.BITBUCKET_PR_DESTINATION_COMMIT),
    async annotate(annotations) {
      await job.annotate(annotations);
      if (kind !== "pull-request") return;
      const findings = annotations.flatMap(({ title, span, ...rest }) => span ? { rule: title, span, ...rest } : []);
      const folder = join(job.outputFolder, "test-results");
      await mkdir(folder, { recursive: true });
      await writeFile(join(folder, "dmdl.xml"), renderJunit(findings));
    }
  };
}
export {
  bitbucketHost
};
