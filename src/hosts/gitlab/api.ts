import { HostError } from "../../commands/ci/host.ts";
import { createOnce, withRetries } from "../retry.ts";

const TIMEOUT_MS = 30_000;
const PAGE_SIZE = "100";

type Query = Readonly<Record<string, string>>;

/** Paths start below the project, or below the API's root if they start with `/`. Every failure is a `HostError`. */
export interface GitLabApi {
  get<T>(path: string, query?: Query): Promise<T>;
  /** Every page of a list. */
  list<T>(path: string, query?: Query): Promise<T[]>;
  put(path: string, body: object): Promise<void>;
  /** After a failure that may have followed the write, it posts again only if `exists` finds nothing. */
  post(path: string, body: object, exists: () => Promise<boolean>): Promise<void>;
}

export function gitLabApi(root: string, project: string, token: string): GitLabApi {
  async function send(method: string, path: string, query: Query = {}, body?: object) {
    const url = new URL(path.startsWith("/") ? `${root}${path}` : `${root}/projects/${project}/${path}`);
    const route = `${method} ${url.pathname}`;
    if (token === "") throw new HostError(`${route} needs a token, and DMDL_GITLAB_TOKEN is not set`, 403);
    url.search = new URLSearchParams(query).toString();
    try {
      const response = await fetch(url, {
        method,
        // Unlike PRIVATE-TOKEN, this header is dropped on a redirect to another host.
        headers: { authorization: `Bearer ${token}`, "content-type": "application/json" },
        body: body && JSON.stringify(body),
        signal: AbortSignal.timeout(TIMEOUT_MS),
      });
      const { ok, status, headers } = response;
      const text = await response.text();
      if (ok) return { data: JSON.parse(text), headers };
      const wait = status === 429 ? Number(headers.get("retry-after") ?? 60) : undefined;
      throw new HostError(`GitLab answered ${route} with ${status}: ${text.slice(0, 200)}`, status, wait);
    } catch (error) {
      if (error instanceof HostError) throw error;
      const { message, cause } = error as Error;
      throw new HostError(`GitLab failed on ${route}: ${cause instanceof Error ? cause.message : message}`, 500);
    }
  }

  return {
    get: async (path, query) => (await withRetries(() => send("GET", path, query))).data,
    async list(path, query) {
      const items = [];
      for (let page: string | null = "1"; page; ) {
        const paged: Query = { ...query, per_page: PAGE_SIZE, page };
        const { data, headers } = await withRetries(() => send("GET", path, paged));
        items.push(...data);
        page = headers.get("x-next-page");
      }
      return items;
    },
    async put(path, body) {
      await withRetries(() => send("PUT", path, {}, body));
    },
    post: (path, body, exists) => createOnce(() => send("POST", path, {}, body), exists),
  };
}
