import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  context,
  getOctokit
} from "./chunk-QAAD4ZUY.js";
import {
  createOnce,
  withRetries
} from "./chunk-WXLXVN4Q.js";
import {
  HostError
} from "./chunk-LKHZIDR6.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/hosts/github/api.ts
init_define_navigator();
var API_VERSION = "2022-11-28";
var TIMEOUT_MS = 3e4;
var PAGE_SIZE = 100;
function gitHubApi(token) {
  const { owner, repo: name } = context.repo;
  const repositoryUrl = `${context.apiUrl}/repos/${owner}/${name}`;
  async function send(method, url, fields = {}) {
    const route = `${method} ${new URL(url).pathname}`;
    if (token === "") throw new HostError(`${route} needs a token, and github-token is empty`, 403);
    try {
      return await getOctokit(token).request({
        ...fields,
        method,
        url,
        headers: { "x-github-api-version": API_VERSION },
        request: { signal: AbortSignal.timeout(TIMEOUT_MS) }
      });
    } catch (error) {
      const { message, status = 500, response } = error;
      throw new HostError(
        `GitHub failed on ${route}: ${message}`,
        status,
        requestedWait(status, message, response?.headers)
      );
    }
  }
  return {
    owner,
    name,
    get: async (path, query) => (await withRetries(() => send("GET", path ? `${repositoryUrl}/${path}` : repositoryUrl, query))).data,
    async list(path, query) {
      const items = [];
      let fields = { ...query, per_page: PAGE_SIZE };
      for (; ; ) {
        const { data, headers } = await withRetries(() => send("GET", `${repositoryUrl}/${path}`, fields));
        items.push(...data);
        const next = /<([^>]+)>; rel="next"/.exec(headers.link ?? "")?.[1];
        if (next === void 0) return items;
        fields = Object.fromEntries(new URL(next).searchParams);
      }
    },
    async patch(path, body) {
      await withRetries(() => send("PATCH", `${repositoryUrl}/${path}`, body));
    },
    post: (path, body, exists) => createOnce(() => send("POST", `${repositoryUrl}/${path}`, body), exists),
    graphql: (query, variables) => withRetries(async () => {
      const { data, headers } = await send("POST", context.graphqlUrl, { query, variables });
      const [error] = data.errors ?? [];
      if (error === void 0) return data.data;
      const status = GRAPHQL_STATUS[error.type ?? ""] ?? 422;
      throw new HostError(
        `GitHub failed on a GraphQL request: ${error.message}`,
        status,
        requestedWait(status, error.message, headers)
      );
    })
  };
}
var GRAPHQL_STATUS = { FORBIDDEN: 403, NOT_FOUND: 404, RATE_LIMITED: 429 };
function requestedWait(status, message, headers = {}) {
  if (status !== 403 && status !== 429) return void 0;
  if (headers["retry-after"] !== void 0) return Number(headers["retry-after"]);
  if (headers["x-ratelimit-remaining"] === "0") {
    return Math.max(0, Number(headers["x-ratelimit-reset"]) - Date.now() / 1e3);
  }
  return status === 429 || /rate limit/i.test(message) ? 60 : void 0;
}

export {
  gitHubApi
};
