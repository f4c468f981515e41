import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { CiEvent } from "../../commands/ci/event.ts";
import type { Annotation, Host, Repository } from "../../commands/ci/host.ts";
import { sha256 } from "../../diagnostics/digest.ts";
import { encodePath } from "../../report/url.ts";
import { diskFiles } from "../../workspace/disk.ts";
import { checkoutRepository } from "../checkout.ts";
import { plainJob, type Variables } from "../job.ts";
import { gitLabApi } from "./api.ts";
import { gitLabApprovals } from "./approvals.ts";
import { gitLabMergeRequest } from "./merge-request.ts";
import { gitLabFiles } from "./repository.ts";

const EVENT_KINDS: Readonly<Record<string, CiEvent["kind"]>> = {
  merge_request_event: "pull-request",
  external_pull_request_event: "pull-request",
  push: "push",
  web: "manual",
  schedule: "schedule",
};

const NO_TOKEN =
  "Nothing is posted on the merge request, since this job has no `DMDL_GITLAB_TOKEN`. If that variable exists, clear " +
  "its Protect variable box, which keeps it from merge requests.";

export function gitLabHost(env: Variables): Host {
  const event = readEvent(env);
  const job = plainJob(event, env.CI_PROJECT_DIR ?? process.cwd());
  const token = env.DMDL_GITLAB_TOKEN ?? "";
  if (token) job.mask(token);
  // A fork's pipeline runs in the fork, and its merge request belongs to the target.
  const project = env.CI_MERGE_REQUEST_PROJECT_ID ?? env.CI_PROJECT_ID ?? "";
  const api = gitLabApi(env.CI_API_V4_URL ?? "", project, token);

  // The first is set only where the pipeline runs on a merge of the two branches.
  const base = env.CI_MERGE_REQUEST_TARGET_BRANCH_SHA || env.CI_MERGE_REQUEST_DIFF_BASE_SHA;
  const repository: Repository = {
    ...checkoutRepository(job.root, base),
    ...(token && { filesAt: (commit, folder) => gitLabFiles(api, diskFiles(job.root), commit, folder) }),
    lineUrl: (commit, path, line) => `${env.CI_PROJECT_URL}/-/blob/${commit}/${encodePath(path)}#L${line}`,
  };
  const mergeRequest = {
    number: Number(env.CI_MERGE_REQUEST_IID),
    headCommit: env.CI_MERGE_REQUEST_SOURCE_BRANCH_SHA || event.commit,
    branch: env.CI_MERGE_REQUEST_SOURCE_PROJECT_ID === project ? env.CI_MERGE_REQUEST_SOURCE_BRANCH_NAME : undefined,
  };
  const canComment = token && env.CI_MERGE_REQUEST_IID && event.kind === "pull-request";

  return {
    ...job,
    repository,
    pullRequest: canComment ? gitLabMergeRequest(api, mergeRequest) : undefined,
    approvals: gitLabApprovals(api, event, env.CI_PIPELINE_ID ?? ""),
    cautions: async () => (!token && event.kind === "pull-request" && mergeRequest.branch ? [NO_TOKEN] : []),
    checkup: async () => (await import("./checkup.ts")).gitLabCheckup(api, event),
    async annotate(annotations) {
      await job.annotate(annotations);
      await writeFile(join(job.outputFolder, "code-quality.json"), JSON.stringify(codeQuality(annotations)));
    },
  };
}

function readEvent(env: Variables): CiEvent {
  const name = env.CI_PIPELINE_SOURCE ?? "";
  // A child pipeline has a source of its own, and inherits the merge request's variables.
  const kind = env.CI_MERGE_REQUEST_IID ? "pull-request" : (EVENT_KINDS[name] ?? "other");
  return {
    kind: env.CI_MERGE_REQUEST_EVENT_TYPE === "merge_train" ? "merge-queue" : kind,
    name,
    commit: env.CI_COMMIT_SHA ?? "",
    branch: kind === "pull-request" ? undefined : env.CI_COMMIT_BRANCH,
    defaultBranch: env.CI_DEFAULT_BRANCH,
    actor: env.GITLAB_USER_LOGIN ?? "",
    // A retried job gets a new id, and only the API says that it is a retry.
    run: { id: env.CI_JOB_ID ?? "", attempt: 1, url: env.CI_JOB_URL },
  };
}

/** GitLab merges items with equal fingerprints, and calls one new when its fingerprint changes, so none has a line. */
function codeQuality(annotations: readonly Annotation[]) {
  const seen = new Map<string, number>();
  return annotations.flatMap(({ severity, title, message, span }) => {
    if (!span) return [];
    const identity = JSON.stringify([title, span.file, message]);
    seen.set(identity, (seen.get(identity) ?? 0) + 1);
    return {
      check_name: title,
      description: message,
      severity: severity === "error" ? "major" : "minor",
      fingerprint: sha256(`${identity}${seen.get(identity)}`),
      location: { path: span.file, lines: { begin: span.start.line } },
    };
  });
}
