// The fake GitLab as a whole, and a runner that starts `dmdl ci` as its jobs would.
import { Origin } from "../fake-github/origin.ts";
import { ApiError } from "../fake-github/server.ts";
import { Forge, type Pull } from "../gate/forge.ts";
import { runScript } from "../support/pipeline-script.ts";
import { runCli } from "../support/project.ts";
import { serveDiscussions } from "./discussions.ts";
import { type Api, PROJECT, startApi, TOKEN } from "./server.ts";
import { serveSettings } from "./settings.ts";
import { user } from "./system-notes.ts";

export async function startGitLab() {
  const api = await startApi();
  const forge = new Forge(new Origin());
  /** Before GitLab 18, an approval had no time. */
  const features = { approvedAt: true };
  const settings = serveSettings(api);
  serveRepository(api, forge, settings);
  serveMergeRequests(api, forge, features);

  /** The earlier attempts at the job that runs. */
  const retried = [];
  api.route("GET pipelines/7/jobs", ({ query }) => [
    { id: 1001, name: "dmdl-warehouse" },
    { id: 900, name: "dmdl-review" },
    ...(query.get("include_retried") === "true" ? retried : []),
  ]);

  async function run(variables: Record<string, string | undefined>, ref = "main", script?: string[]) {
    const workspace = forge.origin.checkout(ref);
    forge.origin.git(["remote", "add", "origin", forge.origin.folder], { cwd: workspace });
    const firstRequest = api.requests.length;
    const env = {
      GITLAB_CI: "true",
      GITLAB_USER_LOGIN: "author",
      CI_API_V4_URL: `${api.url}/api/v4`,
      CI_COMMIT_SHA: forge.origin.sha(ref),
      CI_DEFAULT_BRANCH: "main",
      CI_JOB_ID: "1001",
      CI_JOB_URL: `${api.url}/acme/warehouse/-/jobs/1001`,
      CI_PIPELINE_ID: "7",
      CI_PROJECT_DIR: workspace,
      CI_PROJECT_ID: PROJECT,
      CI_PROJECT_URL: `${api.url}/acme/warehouse`,
      DMDL_GITLAB_TOKEN: TOKEN,
      ...variables,
    };
    const outcome = await (script ? runScript(script, workspace, env) : runCli(["ci"], { cwd: workspace, env }));
    return { ...outcome, workspace, requests: api.requests.slice(firstRequest) };
  }

  return {
    ...serveDiscussions(api, forge, () => user(settings.token.owner)),
    settings,
    api,
    forge,
    features,
    retried,
    run,
    /** A merge-request pipeline, which runs the source branch unless it is one for merged results. */
    review: (pull: Pull, variables = {}, checkout = pull.branch) =>
      run(
        {
          CI_PIPELINE_SOURCE: "merge_request_event",
          CI_MERGE_REQUEST_EVENT_TYPE: "detached",
          CI_MERGE_REQUEST_IID: String(pull.number),
          CI_MERGE_REQUEST_PROJECT_ID: PROJECT,
          CI_MERGE_REQUEST_SOURCE_PROJECT_ID: PROJECT,
          CI_MERGE_REQUEST_SOURCE_BRANCH_NAME: pull.branch,
          CI_MERGE_REQUEST_SOURCE_BRANCH_SHA: "",
          CI_MERGE_REQUEST_TARGET_BRANCH_SHA: "",
          CI_MERGE_REQUEST_DIFF_BASE_SHA: pull.versions.at(-1).base,
          ...variables,
        },
        checkout,
      ),
  };
}

function serveRepository(api: Api, forge: Forge, settings) {
  const { origin } = forge;
  const exists = (ref: string, path: string) => origin.git(["ls-tree", ref, path]) !== "";
  api.route("GET repository/files/:path", ({ params, query }) => {
    if (!exists(query.get("ref"), params.path)) return undefined;
    const bytes = Buffer.from(origin.read(query.get("ref"), params.path));
    return { size: bytes.length, encoding: "base64", content: bytes.toString("base64") };
  });
  api.route("GET repository/tree", ({ query }) => {
    const listing = origin.git(["ls-tree", "-r", query.get("ref"), query.get("path") ?? "."]);
    const entries = [...listing.matchAll(/ (\w+) (\w+)\t(.+)/g)].map(([, type, id, path]) => ({ id, type, path }));
    return entries.length > 0 ? entries : undefined;
  });
  api.route("GET repository/branches/:name", ({ params }) => ({
    ...settings.branch,
    commit: { id: origin.sha(params.name), message: origin.git(["log", "-1", "--format=%B", params.name]) },
  }));
  api.route("GET repository/commits", ({ query }) =>
    forge.commitsTouching(query.get("ref_name"), query.get("path")).map((id) => ({ id })),
  );
  api.route("POST repository/commits", ({ body: { branch, actions } }) => {
    if (actions.some(({ action, file_path }) => (action === "create") === exists(branch, file_path))) {
      throw new ApiError(400, "A file with this name already exists, or does not");
    }
    const files = Object.fromEntries(actions.map(({ file_path, content = null }) => [file_path, content]));
    return { id: forge.pulls.find((pull) => pull.branch === branch).push(files).head };
  });
}

function serveMergeRequests(api: Api, forge: Forge, features) {
  const listed = (pull: Pull) => ({
    iid: pull.number,
    state: pull.mergedAt ? "merged" : "opened",
    target_branch: pull.target,
    author: user(pull.author),
    description: pull.description || null,
    sha: pull.head,
  });
  // As on the Free tier: authors can approve, and a push resets nothing.
  const standing = (iid: string, wanted: string) => {
    const decided = forge.pull(iid).reviews.filter(({ state }) => state !== "COMMENTED");
    return [...new Map(decided.map((review) => [review.by, review])).values()].filter(
      ({ state, cleared }) => state === wanted && !cleared,
    );
  };

  api.route("GET repository/commits/:sha/merge_requests", ({ params }) => forge.pullsWith(params.sha).map(listed));
  api.route("GET merge_requests", ({ query }) =>
    forge.pulls
      .map(listed)
      .filter(({ state }) => state === query.get("state"))
      .reverse(),
  );
  api.route("GET merge_requests/:iid", ({ params }) => listed(forge.pull(params.iid)));
  api.route("GET merge_requests/:iid/versions", ({ params }) =>
    forge
      .pull(params.iid)
      .versions.toReversed()
      .map(({ head, base, at }) => ({
        head_commit_sha: head,
        base_commit_sha: base,
        start_commit_sha: base,
        created_at: at,
      })),
  );
  api.route("GET merge_requests/:iid/approvals", ({ params }) => ({
    approved_by: standing(params.iid, "APPROVED").map(({ by, at }) => ({
      user: user(by),
      approved_at: features.approvedAt ? at : undefined,
    })),
  }));
  api.route("GET merge_requests/:iid/reviewers", ({ params }) =>
    standing(params.iid, "CHANGES_REQUESTED").map(({ by }) => ({ user: user(by), state: "requested_changes" })),
  );
  api.route("GET events", () =>
    forge.activity.toReversed().map(({ branch, by, before = null, after = null }) => ({
      author_username: by,
      push_data: { ref: branch, commit_from: before, commit_to: after },
    })),
  );
}
