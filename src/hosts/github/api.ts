import { context, getOctokit } from "@actions/github";
import { HostError } from "../../commands/ci/host.ts";
import { createOnce, withRetries } from "../retry.ts";

// Later versions drop `merge_commit_sha`, which the gate needs.
const API_VERSION = "2022-11-28";
const TIMEOUT_MS = 30_000;
const PAGE_SIZE = 100;

type Fields = Readonly<Record<string, unknown>>;

/**
 * Paths start below `/repos/OWNER/NAME/`, with their parts already encoded. An empty one is the repository's own.
 * Every failure is a `HostError`.
 */
export interface GitHubApi {
  readonly owner: string;
  readonly name: string;
  get<T>(path: string, query?: Fields): Promise<T>;
  /** Every page of a list. */
  list<T>(path: string, query?: Fields): Promise<T[]>;
  patch(path: string, body: Fields): Promise<void>;
  /** After a failure that may have followed the write, it posts again only if `exists` finds nothing. */
  post(path: string, body: Fields, exists: () => Promise<boolean>): Promise<void>;
  /** A query, or a mutation that is safe to repeat. */
  graphql<T>(query: string, variables?: Fields): Promise<T>;
}

export function gitHubApi(token: string): GitHubApi {
  const { owner, repo: name } = context.repo;
  const repositoryUrl = `${context.apiUrl}/repos/${owner}/${name}`;

  async function send(method: string, url: string, fields: Fields = {}) {
    const route = `${method} ${new URL(url).pathname}`;
    if (token === "") throw new HostError(`${route} needs a token, and github-token is empty`, 403);
    try {
      return await getOctokit(token).request({
        ...fields,
        method,
        url,
        headers: { "x-github-api-version": API_VERSION },
        request: { signal: AbortSignal.timeout(TIMEOUT_MS) },
      });
    } catch (error) {
      const { message, status = 500, response } = error as RequestFailure;
      throw new HostError(
        `GitHub failed on ${route}: ${message}`,
        status,
        requestedWait(status, message, response?.headers),
      );
    }
  }

  return {
    owner,
    name,
    get: async (path, query) =>
      (await withRetries(() => send("GET", path ? `${repositoryUrl}/${path}` : repositoryUrl, query))).data,
    async list(path, query) {
      const items = [];
      let fields: Fields = { ...query, per_page: PAGE_SIZE };
      for (;;) {
        const { data, headers } = await withRetries(() => send("GET", `${repositoryUrl}/${path}`, fields));
        items.push(...data);
        // Some lists count pages and others use cursors. The link has whichever it is.
        const next = /<([^>]+)>; rel="next"/.exec(headers.link ?? "")?.[1];
        if (next === undefined) return items;
        fields = Object.fromEntries(new URL(next).searchParams);
      }
    },
    async patch(path, body) {
      await withRetries(() => send("PATCH", `${repositoryUrl}/${path}`, body));
    },
    post: (path, body, exists) => createOnce(() => send("POST", `${repositoryUrl}/${path}`, body), exists),
    graphql: (query, variables) =>
      withRetries(async () => {
        const { data, headers } = await send("POST", context.graphqlUrl, { query, variables });
        const [error] = (data.errors ?? []) as { type?: string; message: string }[];
        if (error === undefined) return data.data;
        const status = GRAPHQL_STATUS[error.type ?? ""] ?? 422;
        throw new HostError(
          `GitHub failed on a GraphQL request: ${error.message}`,
          status,
          requestedWait(status, error.message, headers),
        );
      }),
  };
}

/** GraphQL reports its failures with status 200. */
const GRAPHQL_STATUS: Readonly<Record<string, number>> = { FORBIDDEN: 403, NOT_FOUND: 404, RATE_LIMITED: 429 };

interface RequestFailure {
  readonly message: string;
  readonly status?: number;
  readonly response?: { readonly headers: Fields };
}

function requestedWait(status: number, message: string, headers: Fields = {}): number | undefined {
  if (status !== 403 && status !== 429) return undefined;
  if (headers["retry-after"] !== undefined) return Number(headers["retry-after"]);
  if (headers["x-ratelimit-remaining"] === "0") {
    return Math.max(0, Number(headers["x-ratelimit-reset"]) - Date.now() / 1000);
  }
  // A secondary limit may come as a 403 with neither header, and only its message tells it from a missing permission.
  return status === 429 || /rate limit/i.test(message) ? 60 : undefined;
}
