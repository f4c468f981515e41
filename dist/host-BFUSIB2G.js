import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  gitLabApprovals,
  gitLabNotes,
  versionsOf
} from "./chunk-CVZRKG5Y.js";
import {
  requestJson
} from "./chunk-UZ4ZIL5U.js";
import {
  plainJob
} from "./chunk-HOZ5YR7C.js";
import {
  blobHash
} from "./chunk-BPGWRPVY.js";
import {
  createOnce,
  unlessMissing,
  withRetries
} from "./chunk-WXLXVN4Q.js";
import {
  checkoutRepository
} from "./chunk-2SVXYZ4X.js";
import "./chunk-G473YTXQ.js";
import "./chunk-DTMXESC4.js";
import "./chunk-IDFQCQQ7.js";
import {
  HostError
} from "./chunk-LKHZIDR6.js";
import {
  encodePath
} from "./chunk-CHG62JOG.js";
import "./chunk-Y4JM7E67.js";
import "./chunk-23AZP4U3.js";
import "./chunk-VFSKRRV7.js";
import "./chunk-TJZMHQJK.js";
import "./chunk-CG5OHJHY.js";
import "./chunk-J7MBPBO7.js";
import "./chunk-6I7CVRPZ.js";
import {
  MAX_FILE_BYTES,
  diskFiles,
  sha256
} from "./chunk-M4AH3HLL.js";
import "./chunk-VFHDIKCF.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// lazy:src/hosts/gitlab/host.ts
init_define_navigator();

// src/hosts/gitlab/host.ts
init_define_navigator();
import { writeFile } from "node:fs/promises";
import { join } from "node:path";

// src/hosts/gitlab/api.ts
init_define_navigator();
var PAGE_SIZE = "100";
function gitLabApi(root, project, token) {
  async function send(method, path, query = {}, body) {
    const url = new URL(root + (path.startsWith("/") ? path : `/projects/${project}${path && `/${path}`}`));
    if (token === "")
      throw new HostError(`${method} ${url.pathname} needs a token, and DMDL_GITLAB_TOKEN is not set`, 403);
    url.search = new URLSearchParams(query).toString();
    return requestJson("GitLab", method, url, token, body);
  }
  return {
    get: async (path, query) => (await withRetries(() => send("GET", path, query))).data,
    async list(path, query) {
      const items = [];
      for (let page = "1"; page; ) {
        const paged = { ...query, per_page: PAGE_SIZE, page };
        const { data, headers } = await withRetries(() => send("GET", path, paged));
        items.push(...data);
        page = headers.get("x-next-page");
      }
      return items;
    },
    async put(path, body) {
      await withRetries(() => send("PUT", path, {}, body));
    },
    post: (path, body, exists) => createOnce(() => send("POST", path, {}, body), exists)
  };
}

// src/hosts/gitlab/merge-request.ts
init_define_navigator();

// src/hosts/gitlab/repository.ts
init_define_navigator();
import { posix } from "node:path";
function gitLabFiles(api, checkout, ref, folder) {
  const listedIds = /* @__PURE__ */ new Map();
  return {
    async read(inProject, maxBytes) {
      const path = posix.join(folder, inProject);
      const local = listedIds.has(path) ? await checkout.read(path, maxBytes) : void 0;
      if (local?.kind === "text" && blobHash(local.text) === listedIds.get(path)) return local;
      return readFile(api, ref, path, maxBytes);
    },
    async list(below) {
      const path = posix.join(folder, below);
      const query = { ref, recursive: "true", ...path !== "." && { path } };
      const entries = await unlessMissing(api.list("repository/tree", query)) ?? [];
      const files = entries.filter(({ type }) => type === "blob");
      for (const file of files) listedIds.set(file.path, file.id);
      return files.map((file) => posix.relative(folder, file.path));
    }
  };
}
async function readFile(api, ref, path, maxBytes = MAX_FILE_BYTES) {
  if (path.startsWith("../")) return { kind: "outside" };
  const file = await unlessMissing(api.get(`repository/files/${encodeURIComponent(path)}`, { ref }));
  if (file === void 0) return { kind: "missing" };
  if (file.size > maxBytes) return { kind: "too-large" };
  return { kind: "text", text: Buffer.from(file.content, "base64").toString() };
}

// src/hosts/gitlab/merge-request.ts
function gitLabMergeRequest(api, { number, headCommit, branch }) {
  const { addThread, resolveThread, ...notes } = gitLabNotes(api, number);
  return {
    ...notes,
    number,
    headCommit,
    privileged: false,
    commentLimit: 1e6,
    suggestionFence: (lineCount) => `suggestion:-${lineCount - 1}+0`,
    async changedFiles() {
      const diffs = await api.list(`merge_requests/${number}/diffs`);
      return diffs.map((file) => ({ path: file.new_path, oldPath: file.old_path, patch: file.diff || void 0 }));
    },
    async addThreads(threads) {
      const version = (await versionsOf(api, number)).find(({ head_commit_sha }) => head_commit_sha === headCommit);
      if (!version) throw new HostError(`GitLab has no diff of !${number} at ${headCommit}`, 404);
      for (const { path, oldPath, line, oldLine, body } of threads) {
        await addThread(body, {
          position_type: "text",
          base_sha: version.base_commit_sha,
          start_sha: version.start_commit_sha,
          head_sha: headCommit,
          old_path: oldPath,
          new_path: path,
          old_line: oldLine,
          new_line: line
        });
      }
    },
    async editThreads(edits) {
      for (const { id, body, resolved } of edits) {
        await notes.editComment(id, body);
        if (resolved !== void 0) await resolveThread(id, resolved);
      }
    },
    commit: branch === void 0 ? void 0 : (message, files) => commit(api, branch, headCommit, message, files)
  };
}
async function commit(api, branch, parent, message, files) {
  const tip = async () => {
    return (await api.get(`repository/branches/${encodeURIComponent(branch)}`)).commit;
  };
  const actions = await Promise.all(
    files.map(async ({ path, text }) => {
      if (text === void 0) return { action: "delete", file_path: path };
      const isNew = (await readFile(api, parent, path)).kind === "missing";
      return { action: isNew ? "create" : "update", file_path: path, content: text };
    })
  );
  if ((await tip()).id !== parent) throw new HostError(`${branch} has moved on from ${parent}`, 409);
  await api.post("repository/commits", { branch, commit_message: message, actions }, async () => {
    const latest = await tip();
    return latest.id !== parent && latest.message.trim() === message.trim();
  });
}

// src/hosts/gitlab/host.ts
var EVENT_KINDS = {
  merge_request_event: "pull-request",
  external_pull_request_event: "pull-request",
  push: "push",
  web: "manual",
  schedule: "schedule"
};
var NO_TOKEN = "Nothing is posted on the merge request, since this job has no `DMDL_GITLAB_TOKEN`. If that variable exists, clear its Protect variable box, which keeps it from merge requests.";
function gitLabHost(env) {
  const event = readEvent(env);
  const job = plainJob(event, env.CI_PROJECT_DIR ?? process.cwd());
  const token = env.DMDL_GITLAB_TOKEN ?? "";
  if (token) job.mask(token);
  const project = env.CI_MERGE_REQUEST_PROJECT_ID ?? env.CI_PROJECT_ID ?? "";
  const api = gitLabApi(env.CI_API_V4_URL ?? "", project, token);
  const base = env.CI_MERGE_REQUEST_TARGET_BRANCH_SHA || env.CI_MERGE_REQUEST_DIFF_BASE_SHA;
  const repository = {
    ...checkoutRepository(job.root, base),
    ...token && { filesAt: (commit2, folder) => gitLabFiles(api, diskFiles(job.root), commit2, folder) },
    lineUrl: (commit2, path, line) => `${env.CI_PROJECT_URL}/-/blob/${commit2}/${encodePath(path)}#L${line}`
  };
  const mergeRequest = {
    number: Number(env.CI_MERGE_REQUEST_IID),
    headCommit: env.CI_MERGE_REQUEST_SOURCE_BRANCH_SHA || event.commit,
    branch: env.CI_MERGE_REQUEST_SOURCE_PROJECT_ID === project ? env.CI_MERGE_REQUEST_SOURCE_BRANCH_NAME : void 0
  };
  const canComment = token && env.CI_MERGE_REQUEST_IID && event.kind === "pull-request";
  return {
    ...job,
    repository,
    pullRequest: canComment ? gitLabMergeRequest(api, mergeRequest) : void 0,
    approvals: gitLabApprovals(api, event, env.CI_PIPELINE_ID ?? ""),
    cautions: async () => !token && event.kind === "pull-request" && mergeRequest.branch ? [NO_TOKEN] : [],
    checkup: async () => (await import("./checkup-5NOE6BWB.js")).gitLabCheckup(api, event),
    async annotate(annotations) {
      await job.annotate(annotations);
      await writeFile(join(job.outputFolder, "code-quality.json"), JSON.stringify(codeQuality(annotations)));
    }
  };
}
function readEvent(env) {
  const name = env.CI_PIPELINE_SOURCE ?? "";
  const kind = env.CI_MERGE_REQUEST_IID ? "pull-request" : EVENT_KINDS[name] ?? "other";
  return {
    kind: env.CI_MERGE_REQUEST_EVENT_TYPE === "merge_train" ? "merge-queue" : kind,
    name,
    commit: env.CI_COMMIT_SHA ?? "",
    branch: kind === "pull-request" ? void 0 : env.CI_COMMIT_BRANCH,
    defaultBranch: env.CI_DEFAULT_BRANCH,
    actor: env.GITLAB_USER_LOGIN ?? "",
    // A retried job gets a new id, and only the API says that it is a retry.
    run: { id: env.CI_JOB_ID ?? "", attempt: 1, url: env.CI_JOB_URL }
  };
}
function codeQuality(annotations) {
  const seen = /* @__PURE__ */ new Map();
  return annotations.flatMap(({ severity, title, message, span }) => {
    if (!span) return [];
    const identity = JSON.stringify([title, span.file, message]);
    seen.set(identity, (seen.get(identity) ?? 0) + 1);
    return {
      check_name: title,
      description: message,
      severity: severity === "error" ? "major" : "minor",
      fingerprint: sha256(`${identity}${seen.get(identity)}`),
      location: { path: span.file, lines: { begin: span.start.line } }
    };
  });
}
export {
  gitLabHost
};
