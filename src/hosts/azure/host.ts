import { mkdtempSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { CiEvent } from "../../commands/ci/event.ts";
import type { Host } from "../../commands/ci/host.ts";
import { checksOf } from "../../commands/doctor/checkup.ts";
import { withoutRunnerCommands } from "../../report/harmless.ts";
import { checkoutRepository } from "../checkout.ts";
import { plainJob, type Variables } from "../job.ts";
import { azureRunApprovals } from "./approvals.ts";

const EVENT_KINDS: Readonly<Record<string, CiEvent["kind"]>> = {
  PullRequest: "pull-request",
  IndividualCI: "push",
  BatchedCI: "push",
  Manual: "manual",
  Schedule: "schedule",
};

const UNSEEN = checksOf("Variable group")(
  "unknown",
  "A job cannot see who else gets the warehouse's URL",
  "Give the group a branch control check for the default branch, and that branch a policy that requires a reviewer.",
);

export function azureHost(env: Variables): Host {
  const event = readEvent(env);
  const outputFolder = mkdtempSync(join(env.AGENT_TEMPDIRECTORY ?? tmpdir(), "dmdl-"));
  const job = plainJob(event, env.BUILD_SOURCESDIRECTORY ?? process.cwd(), outputFolder);
  if (env.SYSTEM_ACCESSTOKEN) job.mask(env.SYSTEM_ACCESSTOKEN);
  const runApprovals = azureRunApprovals(env, event, job.root);
  let summaries = 0;
  return {
    ...job,
    // A pull request's build checks out its merge commit.
    repository: checkoutRepository(job.root, event.kind === "pull-request" ? "HEAD^1" : undefined),
    runApprovals,
    async checkup({ environment }) {
      const isChecked = (await runApprovals.approvers(environment ?? "")) !== undefined;
      const obstacle = isChecked ? undefined : "this stage has no approval check";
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
    },
  };
}

function readEvent(env: Variables): CiEvent {
  const name = env.BUILD_REASON ?? "";
  const ref = env.BUILD_SOURCEBRANCH ?? "";
  const id = env.BUILD_BUILDID ?? "";
  const project = `${env.SYSTEM_COLLECTIONURI}${encodeURIComponent(env.SYSTEM_TEAMPROJECT ?? "")}`;
  const attempt = Math.max(Number(env.SYSTEM_JOBATTEMPT ?? 1), Number(env.SYSTEM_STAGEATTEMPT ?? 1));
  return {
    // A pull request's build that someone queues again by hand has the reason Manual.
    kind: ref.startsWith("refs/pull/") ? "pull-request" : (EVENT_KINDS[name] ?? "other"),
    name,
    commit: env.BUILD_SOURCEVERSION ?? "",
    branch: /^refs\/heads\/(.+)/.exec(ref)?.[1],
    defaultBranch: env.DMDL_DEFAULT_BRANCH,
    actor: env.BUILD_REQUESTEDFOR ?? "",
    run: { id, attempt, url: `${project}/_build/results?buildId=${id}` },
  };
}

function command(name: string, properties: Readonly<Record<string, string | number>>, data: string): void {
  const escaped = (text: string) => text.replaceAll("%", "%AZP25").replaceAll("\r", "%0D").replaceAll("\n", "%0A");
  const pairs = Object.entries(properties).map(
    ([key, value]) => `${key}=${escaped(String(value)).replaceAll("]", "%5D").replaceAll(";", "%3B")};`,
  );
  process.stdout.write(`##vso[${[name, pairs.join("")].join(" ").trim()}]${escaped(data)}\n`);
}
