import { HostError } from "../../commands/ci/host.ts";
import { requestJson } from "../http.ts";
import { createOnce, withRetries } from "../retry.ts";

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
