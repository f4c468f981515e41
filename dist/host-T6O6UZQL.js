import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  requestJson
} from "./chunk-UZ4ZIL5U.js";
import {
  checksOf
} from "./chunk-B47VLCEV.js";
import {
  plainJob
} from "./chunk-HOZ5YR7C.js";
import {
  withRetries
} from "./chunk-WXLXVN4Q.js";
import {
  checkoutRepository,
  git
} from "./chunk-2SVXYZ4X.js";
import "./chunk-DTMXESC4.js";
import "./chunk-IDFQCQQ7.js";
import {
  HostError
} from "./chunk-LKHZIDR6.js";
import "./chunk-Y4JM7E67.js";
import {
  withoutRunnerCommands
} from "./chunk-23AZP4U3.js";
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

// lazy:src/hosts/azure/host.ts
init_define_navigator();

// src/hosts/azure/host.ts
init_define_navigator();
import { mkdtempSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";

// src/hosts/azure/approvals.ts
init_define_navigator();
function azureRunApprovals(env, { actor, run }, root) {
  async function get(path) {
    const token = env.SYSTEM_ACCESSTOKEN;
    if (!token) throw new HostError("Reading the run's approvals needs SYSTEM_ACCESSTOKEN in the step's `env`", 403);
    const url = new URL(`${env.SYSTEM_COLLECTIONURI}${env.SYSTEM_TEAMPROJECTID}/_apis/${path}`);
    return (await withRetries(() => requestJson("Azure DevOps", "GET", url, token))).data;
  }
  return {
    async approvers() {
      const { records } = await get(`build/builds/${run.id}/timeline?api-version=7.0`);
      const parentOf = (record) => records.find(({ id }) => id === record?.parentId);
      const checks = records.filter(
        (record) => record.type === "Checkpoint.Approval" && parentOf(parentOf(record))?.identifier === env.SYSTEM_STAGENAME
      );
      if (checks.length === 0) return void 0;
      const approvals = await Promise.all(
        checks.map(({ id }) => get(`pipelines/approvals/${id}?$expand=steps&api-version=7.1-preview.1`))
      );
      const steps = approvals.flatMap(({ status, steps: steps2 }) => status === "approved" ? steps2 : []);
      return steps.flatMap(({ status, actualApprover: person }) => {
        if (status !== "approved" || !person) return [];
        return person.id === env.BUILD_REQUESTEDFORID ? actor : person.uniqueName;
      });
    },
    // An approver's unique name is an e-mail address.
    async writersOf(path) {
      const addresses = await git(root, "--literal-pathspecs", "log", "--format=%ae", "--", path);
      return addresses?.split("\n") ?? [];
    }
  };
}

// src/hosts/azure/host.ts
var EVENT_KINDS = {
  PullRequest: "pull-request",
  IndividualCI: "push",
  BatchedCI: "push",
  Manual: "manual",
  Schedule: "schedule"
};
var UNSEEN = checksOf("Variable group")(
  "unknown",
  "A job cannot see who else gets the warehouse's URL",
  "Give the group a branch control check for the default branch, and that branch a policy that requires a reviewer."
);
function azureHost(env) {
  const event = readEvent(env);
  const outputFolder = mkdtempSync(join(env.AGENT_TEMPDIRECTORY ?? tmpdir(), "dmdl-"));
  const job = plainJob(event, env.BUILD_SOURCESDIRECTORY ?? process.cwd(), outputFolder);
  if (env.SYSTEM_ACCESSTOKEN) job.mask(env.SYSTEM_ACCESSTOKEN);
  const runApprovals = azureRunApprovals(env, event, job.root);
  let summaries = 0;
  return {
    ...job,
    // A pull request's build checks out its merge commit.
    repository: checkoutRepository(job.root, event.kind === "pull-request" ? "HEAD^1" : void 0),
    runApprovals,
    async checkup({ environment }) {
      const isChecked = await runApprovals.approvers(environment ?? "") !== void 0;
      const obstacle = isChecked ? void 0 : "this stage has no approval check";
      return { checks: [UNSEEN], obstacles: { environment: obstacle } };
    },
    mask(secret) {
      job.mask(secret);
      command("task.setsecret", {}, secret);
    },
    async annotate(annotations) {
      for (const { severity, title, message, span } of annotations) {
        const place = span && { sourcepath: span.file, linenumber: span.start.line, columnnumber: span.start.column };
        command("task.logissue", { type: severity, code: title, ...place }, withoutRunnerCommands(message));
      }
    },
    async summarize(markdown) {
      const file = join(outputFolder, `dmdl-${++summaries}.md`);
      await writeFile(file, markdown);
      command("task.uploadsummary", {}, file);
    },
    async setOutputs(outputs) {
      for (const [name, value] of Object.entries(outputs)) {
        command("task.setvariable", { variable: name.replaceAll("-", "_"), isOutput: "true" }, String(value));
      }
    }
  };
}
function readEvent(env) {
  const name = env.BUILD_REASON ?? "";
  const ref = env.BUILD_SOURCEBRANCH ?? "";
  const id = env.BUILD_BUILDID ?? "";
  const project = `${env.SYSTEM_COLLECTIONURI}${encodeURIComponent(env.SYSTEM_TEAMPROJECT ?? "")}`;
  const attempt = Math.max(Number(env.SYSTEM_JOBATTEMPT ?? 1), Number(env.SYSTEM_STAGEATTEMPT ?? 1));
  return {
    // A pull request's build that someone queues again by hand has the reason Manual.
    kind: ref.startsWith("refs/pull/") ? "pull-request" : EVENT_KINDS[name] ?? "other",
    name,
    commit: env.BUILD_SOURCEVERSION ?? "",
    branch: /^refs\/heads\/(.+)/.exec(ref)?.[1],
    defaultBranch: env.DMDL_DEFAULT_BRANCH,
    actor: env.BUILD_REQUESTEDFOR ?? "",
    run: { id, attempt, url: `${project}/_build/results?buildId=${id}` }
  };
}
function command(name, properties, data) {
  const escaped = (text) => text.replaceAll("%", "%AZP25").replaceAll("\r", "%0D").replaceAll("\n", "%0A");
  const pairs = Object.entries(properties).map(
    ([key, value]) => `${key}=${escaped(String(value)).replaceAll("]", "%5D").replaceAll(";", "%3B")};`
  );
  process.stdout.write(`##vso[${[name, pairs.join("")].join(" ").trim()}]${escaped(data)}
`);
}
export {
  azureHost
};
