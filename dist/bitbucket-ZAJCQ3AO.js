import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  checksOf
} from "./chunk-B47VLCEV.js";
import {
  plainJob,
  statedEvent
} from "./chunk-HOZ5YR7C.js";
import {
  renderJunit
} from "./chunk-2OUXHBFU.js";
import "./chunk-QFHML7NC.js";
import {
  checkoutRepository
} from "./chunk-2SVXYZ4X.js";
import "./chunk-DTMXESC4.js";
import "./chunk-IDFQCQQ7.js";
import "./chunk-Y4JM7E67.js";
import "./chunk-23AZP4U3.js";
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

// lazy:src/hosts/bitbucket.ts
init_define_navigator();

// src/hosts/bitbucket.ts
init_define_navigator();
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
var UNSEEN = checksOf("Deployment environment")(
  "unknown",
  "A job cannot see who else gets the warehouse's URL. Without Premium, every branch's pipeline can",
  "On Premium, limit the environment to the default branch and to admins."
);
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
    checkup: async () => ({ checks: [UNSEEN] }),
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
