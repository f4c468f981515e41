import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  gitHubRunApprovals,
  idleSchedule
} from "./chunk-OXG5K6XP.js";
import {
  context,
  require_tunnel,
  require_undici
} from "./chunk-QAAD4ZUY.js";
import {
  blobHash
} from "./chunk-BPGWRPVY.js";
import {
  unlessMissing,
  untilListed
} from "./chunk-WXLXVN4Q.js";
import {
  git
} from "./chunk-2SVXYZ4X.js";
import {
  remembered
} from "./chunk-G473YTXQ.js";
import {
  HostError
} from "./chunk-LKHZIDR6.js";
import {
  encodePath
} from "./chunk-CHG62JOG.js";
import {
  harmless,
  withoutRunnerCommands
} from "./chunk-23AZP4U3.js";
import {
  MAX_FILE_BYTES,
  diskFiles
} from "./chunk-M4AH3HLL.js";
import {
  __toESM,
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/hosts/github/host.ts
init_define_navigator();

// src/hosts/github/approvals.ts
init_define_navigator();

// src/hosts/github/pull-history.ts
init_define_navigator();
var TIMELINE = `query ($owner: String!, $name: String!, $number: Int!) {
  repository(owner: $owner, name: $name) {
    pullRequest(number: $number) {
      lastEditedAt
      timelineItems(
        first: 100
        itemTypes: [BASE_REF_CHANGED_EVENT, AUTOMATIC_BASE_CHANGE_SUCCEEDED_EVENT, REVIEW_DISMISSED_EVENT]
      ) {
        pageInfo { hasNextPage }
        nodes {
          ... on BaseRefChangedEvent { createdAt formerBase: previousRefName }
          ... on AutomaticBaseChangeSucceededEvent { createdAt formerBase: oldBase }
          ... on ReviewDismissedEvent { createdAt previousReviewState actor { login } review { id } }
        }
      }
    }
  }
}`;
async function readTimeline(api, number) {
  const { repository } = await api.graphql(TIMELINE, { owner: api.owner, name: api.name, number });
  const { lastEditedAt, timelineItems } = repository.pullRequest;
  if (timelineItems.pageInfo.hasNextPage) {
    throw new HostError(`#${number} has more than 100 changes of base and dismissed reviews`, 422);
  }
  return { lastEditedAt, items: timelineItems.nodes };
}
var NO_COMMIT = /^0+$/;
function pushesIn(activity) {
  return activity.filter(({ after }) => !NO_COMMIT.test(after)).map(({ before, after, timestamp, actor }) => ({
    by: actor?.login ?? "",
    before: NO_COMMIT.test(before) ? void 0 : before,
    after,
    at: Date.parse(timestamp)
  }));
}
async function pushesToPull(api, pull, name) {
  const commits = () => api.list(`pulls/${pull.number}/commits`);
  if (pull.head.repo?.full_name !== `${api.owner}/${api.name}`) {
    const own2 = (await commits()).filter(({ author }) => author?.login === name);
    return own2.map(({ sha, parents }) => ({ by: name, before: parents[0]?.sha, after: sha }));
  }
  const pushes = pushesIn(await api.list("activity", { ref: `refs/heads/${pull.head.ref}`, actor: name }));
  if (pushes.length === 0) return [];
  const own = new Set((await commits()).map(({ sha }) => sha));
  const wasOpen = (at) => at >= Date.parse(pull.created_at) && at <= Date.parse(pull.merged_at ?? "");
  return pushes.filter(({ after, at }) => own.has(after) || wasOpen(at));
}
async function requestersOf(api, { number, user }) {
  if (user?.login !== "Copilot") return [];
  const events = await api.list(`issues/${number}/timeline`);
  const people = events.map(({ event, actor, assignee }) => {
    if (event === "copilot_work_started") return actor;
    return event === "assigned" && actor?.id === user.id ? assignee : void 0;
  });
  return people.flatMap((person) => person?.type === "User" ? person.login : []);
}

// src/hosts/github/pull-request.ts
init_define_navigator();

// src/hosts/github/conversation.ts
init_define_navigator();
var QUERY = `query($owner: String!, $name: String!, $number: Int!, $comments: String, $threads: String) {
  repository(owner: $owner, name: $name) {
    pullRequest(number: $number) {
      headRefOid
      comments(first: 100, after: $comments) {
        pageInfo { hasNextPage endCursor }
        nodes { id body viewerDidAuthor }
      }
      reviewThreads(first: 100, after: $threads) {
        pageInfo { hasNextPage endCursor }
        nodes { id isOutdated comments(first: 1) { nodes { id body viewerDidAuthor } } }
      }
    }
  }
}`;
async function readConversation(api, number) {
  const comments = [];
  const threads = [];
  const variables = { owner: api.owner, name: api.name, number, comments: null, threads: null };
  for (; ; ) {
    const page = (await api.graphql(QUERY, variables)).repository.pullRequest;
    comments.push(...page.comments.nodes.filter(({ viewerDidAuthor }) => viewerDidAuthor));
    for (const thread of page.reviewThreads.nodes) {
      const [first] = thread.comments.nodes;
      if (!first?.viewerDidAuthor) continue;
      threads.push({ id: `${thread.id} ${first.id}`, body: first.body, outdated: thread.isOutdated });
    }
    if (!page.comments.pageInfo.hasNextPage && !page.reviewThreads.pageInfo.hasNextPage) {
      return { latestCommit: page.headRefOid, comments, threads };
    }
    variables.comments = page.comments.pageInfo.endCursor ?? variables.comments;
    variables.threads = page.reviewThreads.pageInfo.endCursor ?? variables.threads;
  }
}

// src/hosts/github/pull-request.ts
var MUTATIONS_PER_REQUEST = 25;
function gitHubPullRequest(api) {
  const { number, head } = context.payload.pull_request;
  const discussion = gitHubComments(api, number);
  const isFork = head.repo?.full_name !== `${api.owner}/${api.name}`;
  return {
    ...discussion,
    number,
    headCommit: head.sha,
    privileged: context.eventName === "pull_request_target",
    commentLimit: 65536,
    suggestionFence: () => "suggestion",
    async changedFiles() {
      const files = await api.list(
        `pulls/${number}/files`
      );
      return files.map((file) => ({
        path: file.filename,
        oldPath: file.previous_filename ?? file.filename,
        patch: file.patch
      }));
    },
    addThreads(threads) {
      const comments = threads.map(({ path, startLine, line, body }) => ({
        path,
        body,
        line,
        side: "RIGHT",
        ...startLine < line && { start_line: startLine, start_side: "RIGHT" }
      }));
      const review = { commit_id: head.sha, event: "COMMENT", body: "dmdl marked the lines that need work.", comments };
      const posted = async () => {
        const live = (await discussion.conversation()).threads.filter(({ outdated }) => !outdated);
        return threads.every(({ body }) => holds(live, body));
      };
      return api.post(`pulls/${number}/reviews`, review, posted);
    },
    editThreads: (edits) => editThreads(api, edits),
    commit: isFork ? void 0 : (message, files) => commit(api, head, message, files)
  };
}
function gitHubComments(api, number) {
  const conversation = () => readConversation(api, number);
  return {
    conversation,
    addComment: (body) => api.post(`issues/${number}/comments`, { body }, async () => holds((await conversation()).comments, body)),
    editComment: (id, body) => mutate(api, [{ name: "updateIssueComment", input: { id, body } }])
  };
}
function holds(posted, body) {
  return posted.some((comment) => comment.body.trim() === body.trim());
}
async function editThreads(api, edits) {
  const rewrites = [];
  const resolutions = [];
  for (const { id, body, resolved } of edits) {
    const [threadId, pullRequestReviewCommentId] = id.split(" ");
    rewrites.push({ name: "updatePullRequestReviewComment", input: { pullRequestReviewCommentId, body } });
    if (resolved === void 0) continue;
    resolutions.push({ name: resolved ? "resolveReviewThread" : "unresolveReviewThread", input: { threadId } });
  }
  await mutate(api, rewrites);
  await mutate(api, resolutions).catch((error2) => {
    if (!(error2 instanceof HostError && error2.isForbidden)) throw error2;
  });
}
function commit(api, head, headline, files) {
  const input = {
    branch: { repositoryNameWithOwner: `${api.owner}/${api.name}`, branchName: head.ref },
    expectedHeadOid: head.sha,
    message: { headline },
    fileChanges: {
      additions: files.flatMap(
        ({ path, text }) => text === void 0 ? [] : [{ path, contents: Buffer.from(text).toString("base64") }]
      ),
      deletions: files.filter(({ text }) => text === void 0).map(({ path }) => ({ path }))
    }
  };
  return mutate(api, [{ name: "createCommitOnBranch", input }]);
}
async function mutate(api, mutations) {
  for (const waiting = [...mutations]; waiting.length > 0; ) {
    const some = waiting.splice(0, MUTATIONS_PER_REQUEST);
    const parameters = some.map(({ name }, index) => `$i${index}: ${name.replace(/./, (c) => c.toUpperCase())}Input!`);
    const fields = some.map(({ name }, index) => `m${index}: ${name}(input: $i${index}) { clientMutationId }`);
    const variables = Object.fromEntries(some.map(({ input }, index) => [`i${index}`, input]));
    await api.graphql(`mutation(${parameters.join(", ")}) { ${fields.join(" ")} }`, variables);
  }
}

// src/hosts/github/repository.ts
init_define_navigator();

// src/hosts/github/blobs.ts
init_define_navigator();
import { setImmediate as nextTurn } from "node:timers/promises";
var BLOBS_PER_QUERY = 100;
function blobReader(api, checkout) {
  const texts = /* @__PURE__ */ new Map();
  let batch;
  function keepIfExact({ sha }, text) {
    if (typeof text === "string" && blobHash(text) === sha) texts.set(sha, text);
  }
  async function load(blobs) {
    const lacking = () => blobs.filter(({ sha }) => !texts.has(sha));
    for (const blob of blobs) {
      const local = await checkout.read(blob.path, blob.size);
      if (local.kind === "text") keepIfExact(blob, local.text);
    }
    for (const wanted = lacking(); wanted.length > 0; ) {
      const some = wanted.splice(0, BLOBS_PER_QUERY);
      const found = await queryBlobs(api, some);
      for (const [index, blob] of some.entries()) keepIfExact(blob, found[`b${index}`]?.text);
    }
    for (const { sha } of lacking()) {
      const { content } = await api.get(`git/blobs/${sha}`);
      texts.set(sha, Buffer.from(content, "base64").toString());
    }
  }
  function startBatch() {
    const blobs = [];
    const done = nextTurn().then(() => {
      batch = void 0;
      return load(blobs);
    });
    return { blobs, done };
  }
  return async (blob) => {
    if (!texts.has(blob.sha)) {
      batch ??= startBatch();
      batch.blobs.push(blob);
      await batch.done;
    }
    return texts.get(blob.sha) ?? "";
  };
}
async function queryBlobs(api, blobs) {
  const fields = blobs.map(({ sha }, index) => `b${index}: object(oid: "${sha}") { ... on Blob { text } }`);
  const { repository } = await api.graphql(
    `query($owner: String!, $name: String!) { repository(owner: $owner, name: $name) { ${fields.join(" ")} } }`,
    { owner: api.owner, name: api.name }
  );
  return repository;
}

// src/hosts/github/tree.ts
init_define_navigator();
import { posix } from "node:path";
var SYMBOLIC_LINK = "120000";
var MAX_LINKS_FOLLOWED = 40;
var PASSED_OVER = /(^|\/)(\.[^/]*|node_modules)\//;
function commitFiles(api, readBlob, commit2, folder) {
  let loading;
  const entries = () => {
    loading ??= readTree(api, commit2, folder);
    return loading;
  };
  async function resolve(path, linksFollowed = 0) {
    const tree = await entries();
    const parts = path.split("/");
    if (parts[0] === ".." || linksFollowed > MAX_LINKS_FOLLOWED) return void 0;
    for (let length = 1; length <= parts.length; length++) {
      const entry = tree.get(parts.slice(0, length).join("/"));
      if (entry?.mode !== SYMBOLIC_LINK) continue;
      const target = await readBlob(entry);
      if (posix.isAbsolute(target)) return void 0;
      return resolve(posix.join(entry.path, "..", target, ...parts.slice(length)), linksFollowed + 1);
    }
    return path;
  }
  return {
    async read(path, maxBytes = MAX_FILE_BYTES) {
      const real = await resolve(posix.join(folder, path));
      if (real === void 0) return { kind: "outside" };
      const entry = (await entries()).get(real);
      if (entry === void 0) return { kind: "missing" };
      return entry.size > maxBytes ? { kind: "too-large" } : { kind: "text", text: await readBlob(entry) };
    },
    async list(inside) {
      const real = await resolve(posix.join(folder, inside));
      if (real === void 0) return [];
      const prefix = real === "." ? "" : `${real}/`;
      const paths = [...(await entries()).keys()].filter((path) => path.startsWith(prefix));
      const below = paths.map((path) => path.slice(prefix.length)).filter((path) => !PASSED_OVER.test(path));
      return below.map((path) => posix.join(inside, path));
    }
  };
}
async function readTree(api, commit2, folder) {
  const listing = (name, recursive) => api.get(`git/trees/${name}`, { recursive });
  const files = (tree, prefix) => {
    const blobs = tree.filter(({ type }) => type === "blob");
    return new Map(
      blobs.map((entry) => ({ ...entry, path: posix.join(prefix, entry.path) })).map((entry) => [entry.path, entry])
    );
  };
  const whole = await listing(commit2, 1);
  if (!whole.truncated) return files(whole.tree, ".");
  let sha = commit2;
  for (const part of folder === "." ? [] : folder.split("/")) {
    const child = (await listing(sha)).tree.find(({ path, type }) => path === part && type === "tree");
    if (child === void 0) return /* @__PURE__ */ new Map();
    sha = child.sha;
  }
  const own = await listing(sha, 1);
  if (own.truncated) throw new HostError("The project's folder holds more files than GitHub can list", 422);
  return files(own.tree, folder);
}

// src/hosts/github/repository.ts
function gitHubRepository(api, { event, root }, pullRequest) {
  const readBlob = blobReader(api, diskFiles(root));
  async function parents() {
    const commit2 = await api.get(`git/commits/${event.commit}`);
    return commit2.parents.map(({ sha }) => sha);
  }
  return {
    // The payload's `base.sha` is never used, since it is often stale.
    async baseCommit() {
      if (pullRequest !== void 0) {
        const [first, second] = pullRequest.privileged ? [] : await checkedOutParents(root) ?? await parents();
        const isMerge = second === pullRequest.headCommit;
        return isMerge ? first : mergeBase(api, context.payload.pull_request?.base.ref, pullRequest.headCommit);
      }
      if (event.kind === "merge-queue") return context.payload.merge_group.base_sha;
      const onOtherBranch = event.defaultBranch !== void 0 && event.branch !== event.defaultBranch;
      return onOtherBranch ? mergeBase(api, event.defaultBranch, event.commit) : (await parents())[0];
    },
    filesAt: (commit2, folder) => commitFiles(api, readBlob, commit2, folder),
    lineUrl(commit2, path, line) {
      return `${context.serverUrl}/${api.owner}/${api.name}/blob/${commit2}/${encodePath(path)}#L${line}`;
    }
  };
}
async function mergeBase(api, ref, commit2) {
  const path = `compare/${encodeURIComponent(ref)}...${commit2}`;
  return (await api.get(path, { per_page: 1 })).merge_base_commit.sha;
}
async function checkedOutParents(root) {
  const commit2 = await git(root, "cat-file", "commit", "HEAD");
  return commit2 === void 0 ? void 0 : commit2.split("\n\n")[0]?.match(/(?<=^parent )\w+/gm) ?? [];
}

// src/hosts/github/approvals.ts
function gitHubApprovals(api, { commit: commit2, defaultBranch = "" }) {
  const timelineOf = remembered((number) => readTimeline(api, number));
  const listed = /* @__PURE__ */ new Map();
  const detailsOf = ({ number }) => listed.get(number);
  function pullsAmong(all, isMerged) {
    const pulls = all.filter((pull) => pull.merged_at !== null === isMerged && pull.base.ref === defaultBranch);
    for (const pull of pulls) listed.set(pull.number, pull);
    return pulls.map(({ number, user, body, head }) => ({
      number,
      headCommit: head.sha,
      author: { id: user?.id ?? 0, name: user?.login ?? "a deleted account", isBot: user?.type === "Bot" },
      description: body ?? ""
    }));
  }
  return {
    async originOf(path) {
      const [change] = await api.get("commits", { sha: commit2, path, per_page: 1 });
      if (!change) return { pulls: [] };
      const pulls = await untilListed(async () => pullsAmong(await api.list(`commits/${change.sha}/pulls`), true));
      return { pulls, writer: change.author?.login };
    },
    async recentPulls(state) {
      const query = { base: defaultBranch, sort: "updated", direction: "desc", per_page: 100 };
      const pulls = await api.get("pulls", { ...query, state: state === "open" ? "open" : "closed" });
      return pullsAmong(pulls, state === "merged");
    },
    recentPushes: async () => pushesIn(await api.get("activity", { ref: `refs/heads/${defaultBranch}`, per_page: 100 })),
    pushesBy: (pull, name) => pushesToPull(api, detailsOf(pull), name),
    requesters: (pull) => requestersOf(api, detailsOf(pull)),
    async verdicts({ number }) {
      const reviews = await api.list(`pulls/${number}/reviews`);
      const hasDismissals = reviews.some(({ state }) => state === "DISMISSED");
      return standingVerdicts(reviews, hasDismissals ? (await timelineOf(number)).items : []);
    },
    async baseShown(pull, { commit: approved = "", at = "" }) {
      const time = Date.parse(at);
      const { items } = await timelineOf(pull.number);
      const change = items.find(({ formerBase, createdAt }) => formerBase && Date.parse(createdAt) >= time);
      if (!change) return detailsOf(pull).base.sha;
      const pushes = pushesIn(await api.list("activity", { ref: `refs/heads/${change.formerBase}` }));
      const then = pushes.find((push) => push.at < time);
      return then && unlessMissing(mergeBase(api, then.after, approved));
    },
    async isWriter({ name }) {
      const path = `collaborators/${encodeURIComponent(name)}/permission`;
      const access2 = await unlessMissing(api.get(path));
      return access2?.permission === "write" || access2?.permission === "admin";
    },
    isPersonal: async ({ isBot }) => !isBot,
    editedAt: async ({ number }) => (await timelineOf(number)).lastEditedAt ?? void 0,
    async latestCommit() {
      return (await api.get(`git/ref/heads/${encodePath(defaultBranch)}`)).object.sha;
    },
    comments: (pull) => gitHubComments(api, pull)
  };
}
function standingVerdicts(reviews, timeline) {
  const decided = reviews.filter(({ state }) => state !== "COMMENTED" && state !== "PENDING");
  const lastOfEach = new Map(decided.map((review) => [review.user?.id, review]));
  return [...lastOfEach.values()].flatMap(({ node_id, user, state, commit_id, submitted_at }) => {
    if (user?.type !== "User") return [];
    const reviewer = { id: user.id, name: user.login };
    if (state !== "DISMISSED") {
      return [{ reviewer, approved: state === "APPROVED", commit: commit_id ?? void 0, at: submitted_at }];
    }
    const dismissal = timeline.find(({ review }) => review?.id === node_id);
    if (dismissal?.previousReviewState !== "CHANGES_REQUESTED") return [];
    return [{ reviewer, approved: false, cleared: { by: dismissal.actor?.login, at: dismissal.createdAt } }];
  });
}

// src/hosts/github/runner.ts
init_define_navigator();
import { appendFile as appendFile2 } from "node:fs/promises";
import { tmpdir } from "node:os";

// node_modules/@actions/core/lib/core.js
init_define_navigator();

// node_modules/@actions/core/lib/command.js
init_define_navigator();
import * as os from "os";

// node_modules/@actions/core/lib/utils.js
init_define_navigator();
function toCommandValue(input) {
  if (input === null || input === void 0) {
    return "";
  } else if (typeof input === "string" || input instanceof String) {
    return input;
  }
  return JSON.stringify(input);
}
function toCommandProperties(annotationProperties) {
  if (!Object.keys(annotationProperties).length) {
    return {};
  }
  return {
    title: annotationProperties.title,
    file: annotationProperties.file,
    line: annotationProperties.startLine,
    endLine: annotationProperties.endLine,
    col: annotationProperties.startColumn,
    endColumn: annotationProperties.endColumn
  };
}

// node_modules/@actions/core/lib/command.js
function issueCommand(command, properties, message) {
  const cmd = new Command(command, properties, message);
  process.stdout.write(cmd.toString() + os.EOL);
}
var CMD_STRING = "::";
var Command = class {
  constructor(command, properties, message) {
    if (!command) {
      command = "missing.command";
    }
    this.command = command;
    this.properties = properties;
    this.message = message;
  }
  toString() {
    let cmdStr = CMD_STRING + this.command;
    if (this.properties && Object.keys(this.properties).length > 0) {
      cmdStr += " ";
      let first = true;
      for (const key in this.properties) {
        if (this.properties.hasOwnProperty(key)) {
          const val = this.properties[key];
          if (val) {
            if (first) {
              first = false;
            } else {
              cmdStr += ",";
            }
            cmdStr += `${key}=${escapeProperty(val)}`;
          }
        }
      }
    }
    cmdStr += `${CMD_STRING}${escapeData(this.message)}`;
    return cmdStr;
  }
};
function escapeData(s) {
  return toCommandValue(s).replace(/%/g, "%25").replace(/\r/g, "%0D").replace(/\n/g, "%0A");
}
function escapeProperty(s) {
  return toCommandValue(s).replace(/%/g, "%25").replace(/\r/g, "%0D").replace(/\n/g, "%0A").replace(/:/g, "%3A").replace(/,/g, "%2C");
}

// node_modules/@actions/core/lib/file-command.js
init_define_navigator();
import * as crypto from "crypto";
import * as fs from "fs";
import * as os2 from "os";
function issueFileCommand(command, message) {
  const filePath = process.env[`GITHUB_${command}`];
  if (!filePath) {
    throw new Error(`Unable to find environment variable for file command ${command}`);
  }
  if (!fs.existsSync(filePath)) {
    throw new Error(`Missing file at path: ${filePath}`);
  }
  fs.appendFileSync(filePath, `${toCommandValue(message)}${os2.EOL}`, {
    encoding: "utf8"
  });
}
function prepareKeyValueMessage(key, value) {
  const delimiter = `ghadelimiter_${crypto.randomUUID()}`;
  const convertedValue = toCommandValue(value);
  if (key.includes(delimiter)) {
    throw new Error(`Unexpected input: name should not contain the delimiter "${delimiter}"`);
  }
  if (convertedValue.includes(delimiter)) {
    throw new Error(`Unexpected input: value should not contain the delimiter "${delimiter}"`);
  }
  return `${key}<<${delimiter}${os2.EOL}${convertedValue}${os2.EOL}${delimiter}`;
}

// node_modules/@actions/core/lib/core.js
import * as os4 from "os";

// node_modules/@actions/core/lib/oidc-utils.js
init_define_navigator();

// node_modules/@actions/http-client/lib/index.js
init_define_navigator();

// node_modules/@actions/http-client/lib/proxy.js
init_define_navigator();

// node_modules/@actions/http-client/lib/index.js
var tunnel = __toESM(require_tunnel(), 1);
var import_undici = __toESM(require_undici(), 1);
var HttpCodes;
(function(HttpCodes2) {
  HttpCodes2[HttpCodes2["OK"] = 200] = "OK";
  HttpCodes2[HttpCodes2["MultipleChoices"] = 300] = "MultipleChoices";
  HttpCodes2[HttpCodes2["MovedPermanently"] = 301] = "MovedPermanently";
  HttpCodes2[HttpCodes2["ResourceMoved"] = 302] = "ResourceMoved";
  HttpCodes2[HttpCodes2["SeeOther"] = 303] = "SeeOther";
  HttpCodes2[HttpCodes2["NotModified"] = 304] = "NotModified";
  HttpCodes2[HttpCodes2["UseProxy"] = 305] = "UseProxy";
  HttpCodes2[HttpCodes2["SwitchProxy"] = 306] = "SwitchProxy";
  HttpCodes2[HttpCodes2["TemporaryRedirect"] = 307] = "TemporaryRedirect";
  HttpCodes2[HttpCodes2["PermanentRedirect"] = 308] = "PermanentRedirect";
  HttpCodes2[HttpCodes2["BadRequest"] = 400] = "BadRequest";
  HttpCodes2[HttpCodes2["Unauthorized"] = 401] = "Unauthorized";
  HttpCodes2[HttpCodes2["PaymentRequired"] = 402] = "PaymentRequired";
  HttpCodes2[HttpCodes2["Forbidden"] = 403] = "Forbidden";
  HttpCodes2[HttpCodes2["NotFound"] = 404] = "NotFound";
  HttpCodes2[HttpCodes2["MethodNotAllowed"] = 405] = "MethodNotAllowed";
  HttpCodes2[HttpCodes2["NotAcceptable"] = 406] = "NotAcceptable";
  HttpCodes2[HttpCodes2["ProxyAuthenticationRequired"] = 407] = "ProxyAuthenticationRequired";
  HttpCodes2[HttpCodes2["RequestTimeout"] = 408] = "RequestTimeout";
  HttpCodes2[HttpCodes2["Conflict"] = 409] = "Conflict";
  HttpCodes2[HttpCodes2["Gone"] = 410] = "Gone";
  HttpCodes2[HttpCodes2["TooManyRequests"] = 429] = "TooManyRequests";
  HttpCodes2[HttpCodes2["InternalServerError"] = 500] = "InternalServerError";
  HttpCodes2[HttpCodes2["NotImplemented"] = 501] = "NotImplemented";
  HttpCodes2[HttpCodes2["BadGateway"] = 502] = "BadGateway";
  HttpCodes2[HttpCodes2["ServiceUnavailable"] = 503] = "ServiceUnavailable";
  HttpCodes2[HttpCodes2["GatewayTimeout"] = 504] = "GatewayTimeout";
})(HttpCodes || (HttpCodes = {}));
var Headers;
(function(Headers2) {
  Headers2["Accept"] = "accept";
  Headers2["ContentType"] = "content-type";
})(Headers || (Headers = {}));
var MediaTypes;
(function(MediaTypes2) {
  MediaTypes2["ApplicationJson"] = "application/json";
})(MediaTypes || (MediaTypes = {}));
var HttpRedirectCodes = [
  HttpCodes.MovedPermanently,
  HttpCodes.ResourceMoved,
  HttpCodes.SeeOther,
  HttpCodes.TemporaryRedirect,
  HttpCodes.PermanentRedirect
];
var HttpResponseRetryCodes = [
  HttpCodes.BadGateway,
  HttpCodes.ServiceUnavailable,
  HttpCodes.GatewayTimeout
];

// node_modules/@actions/http-client/lib/auth.js
init_define_navigator();

// node_modules/@actions/core/lib/summary.js
init_define_navigator();
import { EOL as EOL3 } from "os";
import { constants, promises } from "fs";
var __awaiter = function(thisArg, _arguments, P, generator) {
  function adopt(value) {
    return value instanceof P ? value : new P(function(resolve) {
      resolve(value);
    });
  }
  return new (P || (P = Promise))(function(resolve, reject) {
    function fulfilled(value) {
      try {
        step(generator.next(value));
      } catch (e) {
        reject(e);
      }
    }
    function rejected(value) {
      try {
        step(generator["throw"](value));
      } catch (e) {
        reject(e);
      }
    }
    function step(result) {
      result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected);
    }
    step((generator = generator.apply(thisArg, _arguments || [])).next());
  });
};
var { access, appendFile, writeFile } = promises;
var SUMMARY_ENV_VAR = "GITHUB_STEP_SUMMARY";
var Summary = class {
  constructor() {
    this._buffer = "";
  }
  /**
   * Finds the summary file path from the environment, rejects if env var is not found or file does not exist
   * Also checks r/w permissions.
   *
   * @returns step summary file path
   */
  filePath() {
    return __awaiter(this, void 0, void 0, function* () {
      if (this._filePath) {
        return this._filePath;
      }
      const pathFromEnv = process.env[SUMMARY_ENV_VAR];
      if (!pathFromEnv) {
        throw new Error(`Unable to find environment variable for $${SUMMARY_ENV_VAR}. Check if your runtime environment supports job summaries.`);
      }
      try {
        yield access(pathFromEnv, constants.R_OK | constants.W_OK);
      } catch (_a) {
        throw new Error(`Unable to access summary file: '${pathFromEnv}'. Check if the file has correct read/write permissions.`);
      }
      this._filePath = pathFromEnv;
      return this._filePath;
    });
  }
  /**
   * Wraps content in an HTML tag, adding any HTML attributes
   *
   * @param {string} tag HTML tag to wrap
   * @param {string | null} content content within the tag
   * @param {[attribute: string]: string} attrs key-value list of HTML attributes to add
   *
   * @returns {string} content wrapped in HTML element
   */
  wrap(tag, content, attrs = {}) {
    const htmlAttrs = Object.entries(attrs).map(([key, value]) => ` ${key}="${value}"`).join("");
    if (!content) {
      return `<${tag}${htmlAttrs}>`;
    }
    return `<${tag}${htmlAttrs}>${content}</${tag}>`;
  }
  /**
   * Writes text in the buffer to the summary buffer file and empties buffer. Will append by default.
   *
   * @param {SummaryWriteOptions} [options] (optional) options for write operation
   *
   * @returns {Promise<Summary>} summary instance
   */
  write(options) {
    return __awaiter(this, void 0, void 0, function* () {
      const overwrite = !!(options === null || options === void 0 ? void 0 : options.overwrite);
      const filePath = yield this.filePath();
      const writeFunc = overwrite ? writeFile : appendFile;
      yield writeFunc(filePath, this._buffer, { encoding: "utf8" });
      return this.emptyBuffer();
    });
  }
  /**
   * Clears the summary buffer and wipes the summary file
   *
   * @returns {Summary} summary instance
   */
  clear() {
    return __awaiter(this, void 0, void 0, function* () {
      return this.emptyBuffer().write({ overwrite: true });
    });
  }
  /**
   * Returns the current summary buffer as a string
   *
   * @returns {string} string of summary buffer
   */
  stringify() {
    return this._buffer;
  }
  /**
   * If the summary buffer is empty
   *
   * @returns {boolen} true if the buffer is empty
   */
  isEmptyBuffer() {
    return this._buffer.length === 0;
  }
  /**
   * Resets the summary buffer without writing to summary file
   *
   * @returns {Summary} summary instance
   */
  emptyBuffer() {
    this._buffer = "";
    return this;
  }
  /**
   * Adds raw text to the summary buffer
   *
   * @param {string} text content to add
   * @param {boolean} [addEOL=false] (optional) append an EOL to the raw text (default: false)
   *
   * @returns {Summary} summary instance
   */
  addRaw(text, addEOL = false) {
    this._buffer += text;
    return addEOL ? this.addEOL() : this;
  }
  /**
   * Adds the operating system-specific end-of-line marker to the buffer
   *
   * @returns {Summary} summary instance
   */
  addEOL() {
    return this.addRaw(EOL3);
  }
  /**
   * Adds an HTML codeblock to the summary buffer
   *
   * @param {string} code content to render within fenced code block
   * @param {string} lang (optional) language to syntax highlight code
   *
   * @returns {Summary} summary instance
   */
  addCodeBlock(code, lang) {
    const attrs = Object.assign({}, lang && { lang });
    const element = this.wrap("pre", this.wrap("code", code), attrs);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML list to the summary buffer
   *
   * @param {string[]} items list of items to render
   * @param {boolean} [ordered=false] (optional) if the rendered list should be ordered or not (default: false)
   *
   * @returns {Summary} summary instance
   */
  addList(items, ordered = false) {
    const tag = ordered ? "ol" : "ul";
    const listItems = items.map((item) => this.wrap("li", item)).join("");
    const element = this.wrap(tag, listItems);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML table to the summary buffer
   *
   * @param {SummaryTableCell[]} rows table rows
   *
   * @returns {Summary} summary instance
   */
  addTable(rows) {
    const tableBody = rows.map((row) => {
      const cells = row.map((cell) => {
        if (typeof cell === "string") {
          return this.wrap("td", cell);
        }
        const { header, data, colspan, rowspan } = cell;
        const tag = header ? "th" : "td";
        const attrs = Object.assign(Object.assign({}, colspan && { colspan }), rowspan && { rowspan });
        return this.wrap(tag, data, attrs);
      }).join("");
      return this.wrap("tr", cells);
    }).join("");
    const element = this.wrap("table", tableBody);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds a collapsable HTML details element to the summary buffer
   *
   * @param {string} label text for the closed state
   * @param {string} content collapsable content
   *
   * @returns {Summary} summary instance
   */
  addDetails(label, content) {
    const element = this.wrap("details", this.wrap("summary", label) + content);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML image tag to the summary buffer
   *
   * @param {string} src path to the image you to embed
   * @param {string} alt text description of the image
   * @param {SummaryImageOptions} options (optional) addition image attributes
   *
   * @returns {Summary} summary instance
   */
  addImage(src, alt, options) {
    const { width, height } = options || {};
    const attrs = Object.assign(Object.assign({}, width && { width }), height && { height });
    const element = this.wrap("img", null, Object.assign({ src, alt }, attrs));
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML section heading element
   *
   * @param {string} text heading text
   * @param {number | string} [level=1] (optional) the heading level, default: 1
   *
   * @returns {Summary} summary instance
   */
  addHeading(text, level) {
    const tag = `h${level}`;
    const allowedTag = ["h1", "h2", "h3", "h4", "h5", "h6"].includes(tag) ? tag : "h1";
    const element = this.wrap(allowedTag, text);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML thematic break (<hr>) to the summary buffer
   *
   * @returns {Summary} summary instance
   */
  addSeparator() {
    const element = this.wrap("hr", null);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML line break (<br>) to the summary buffer
   *
   * @returns {Summary} summary instance
   */
  addBreak() {
    const element = this.wrap("br", null);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML blockquote to the summary buffer
   *
   * @param {string} text quote text
   * @param {string} cite (optional) citation url
   *
   * @returns {Summary} summary instance
   */
  addQuote(text, cite) {
    const attrs = Object.assign({}, cite && { cite });
    const element = this.wrap("blockquote", text, attrs);
    return this.addRaw(element).addEOL();
  }
  /**
   * Adds an HTML anchor tag to the summary buffer
   *
   * @param {string} text link text/content
   * @param {string} href hyperlink
   *
   * @returns {Summary} summary instance
   */
  addLink(text, href) {
    const element = this.wrap("a", text, { href });
    return this.addRaw(element).addEOL();
  }
};
var _summary = new Summary();

// node_modules/@actions/core/lib/path-utils.js
init_define_navigator();

// node_modules/@actions/core/lib/platform.js
init_define_navigator();
import os3 from "os";

// node_modules/@actions/exec/lib/exec.js
init_define_navigator();

// node_modules/@actions/exec/lib/toolrunner.js
init_define_navigator();

// node_modules/@actions/io/lib/io.js
init_define_navigator();

// node_modules/@actions/io/lib/io-util.js
init_define_navigator();
import * as fs2 from "fs";
var { chmod, copyFile, lstat, mkdir, open, readdir, rename, rm, rmdir, stat, symlink, unlink } = fs2.promises;
var IS_WINDOWS = process.platform === "win32";
var READONLY = fs2.constants.O_RDONLY;

// node_modules/@actions/exec/lib/toolrunner.js
var IS_WINDOWS2 = process.platform === "win32";

// node_modules/@actions/core/lib/platform.js
var platform = os3.platform();
var arch = os3.arch();

// node_modules/@actions/core/lib/core.js
var ExitCode;
(function(ExitCode2) {
  ExitCode2[ExitCode2["Success"] = 0] = "Success";
  ExitCode2[ExitCode2["Failure"] = 1] = "Failure";
})(ExitCode || (ExitCode = {}));
function setSecret(secret) {
  issueCommand("add-mask", {}, secret);
}
function setOutput(name, value) {
  const filePath = process.env["GITHUB_OUTPUT"] || "";
  if (filePath) {
    return issueFileCommand("OUTPUT", prepareKeyValueMessage(name, value));
  }
  process.stdout.write(os4.EOL);
  issueCommand("set-output", { name }, toCommandValue(value));
}
function error(message, properties = {}) {
  issueCommand("error", toCommandProperties(properties), message instanceof Error ? message.toString() : message);
}
function warning(message, properties = {}) {
  issueCommand("warning", toCommandProperties(properties), message instanceof Error ? message.toString() : message);
}
function info(message) {
  process.stdout.write(message + os4.EOL);
}

// src/hosts/github/runner.ts
var ANNOTATIONS_PER_LEVEL = 10;
var ANNOTATION_LENGTH = 4096;
var EVENT_KINDS = {
  pull_request: "pull-request",
  pull_request_target: "pull-request",
  pull_request_review: "pull-request",
  pull_request_review_comment: "pull-request",
  merge_group: "merge-queue",
  push: "push",
  workflow_dispatch: "manual",
  schedule: "schedule"
};
function gitHubRunner() {
  return {
    event: readEvent(),
    root: process.env.GITHUB_WORKSPACE ?? process.cwd(),
    outputFolder: process.env.RUNNER_TEMP ?? tmpdir(),
    log,
    mask: setSecret,
    async annotate(annotations) {
      for (const level of ["error", "warning"]) {
        const ofLevel = annotations.filter(({ severity }) => severity === level);
        ofLevel.slice(0, ANNOTATIONS_PER_LEVEL).forEach(annotate);
        for (const { span, message } of ofLevel.slice(ANNOTATIONS_PER_LEVEL)) {
          log(`${span ? `${span.file}:${span.start.line}: ` : ""}${level}: ${message}`);
        }
      }
    },
    async summarize(markdown) {
      const file = process.env.GITHUB_STEP_SUMMARY;
      if (file) await appendFile2(file, `${markdown}

`);
    },
    async setOutputs(outputs) {
      for (const [name, value] of Object.entries(outputs)) setOutput(name, value);
    }
  };
}
function log(text) {
  info(withoutRunnerCommands(harmless(text)));
}
function readEvent() {
  const kind = EVENT_KINDS[context.eventName] ?? "other";
  const branch = kind === "pull-request" ? void 0 : /^refs\/heads\/(.+)/.exec(context.ref)?.[1];
  const { owner, repo } = context.repo;
  return {
    kind,
    name: context.eventName,
    commit: context.sha,
    branch,
    // A schedule always runs on the default branch, and its payload need not name it.
    defaultBranch: context.payload.repository?.default_branch ?? (kind === "schedule" ? branch : void 0),
    actor: context.actor,
    run: {
      id: String(context.runId),
      attempt: context.runAttempt,
      url: `${context.serverUrl}/${owner}/${repo}/actions/runs/${context.runId}`
    }
  };
}
function annotate({ severity, title, message, span }) {
  const columns = span?.start.line === span?.end.line && {
    startColumn: span?.start.column,
    endColumn: span?.end.column
  };
  (severity === "error" ? error : warning)(harmless(message).slice(0, ANNOTATION_LENGTH), {
    title,
    file: span?.file,
    startLine: span?.start.line,
    endLine: span?.end.line,
    ...columns
  });
}

// src/hosts/github/host.ts
function gitHubHost(api) {
  const runner = gitHubRunner();
  const pullRequest = runner.event.kind === "pull-request" ? gitHubPullRequest(api) : void 0;
  return {
    ...runner,
    approvals: gitHubApprovals(api, runner.event),
    runApprovals: gitHubRunApprovals(api, runner.event),
    cautions: async () => runner.event.kind === "schedule" ? idleSchedule(api) : [],
    checkup: async (gate) => (await import("./checkup-MSWCOJT2.js")).gitHubCheckup(api, runner.event, gate),
    pullRequest,
    repository: gitHubRepository(api, runner, pullRequest)
  };
}

export {
  gitHubHost
};
