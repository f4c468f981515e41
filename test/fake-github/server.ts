import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { listen } from "../support/listen.ts";
import { Origin } from "./origin.ts";

export const REPOSITORY = "acme/warehouse";
export const TOKEN = "ghs_fake_token_for_tests";

export class ApiError extends Error {
  constructor(
    readonly status: number,
    message: string,
    readonly headers = {},
  ) {
    super(message);
  }
}

export type Request = { params: Record<string, string>; query: URLSearchParams; body };
export type Fault = { status: number; message?: string; headers?: object; times?: number; afterHandling?: boolean };

export class FakeGitHub {
  readonly origin = new Origin();
  /** `METHOD /path` of every request. */
  readonly requests: string[] = [];
  /** The account behind the token. */
  viewer = { login: "github-actions[bot]", type: "Bot" };
  permissions: Record<string, "read" | "write"> = { contents: "read", "pull-requests": "write", actions: "read" };
  apiUrl = "";
  graphqlUrl = "";
  readonly #routes = [];
  readonly #faults = [];

  /** Serves Enterprise Server's paths, so that nothing can assume github.com's. Stops when the test ends. */
  static async start() {
    const github = new FakeGitHub();
    const server = createServer(async (request, response) => {
      const { status, headers, body } = await github.#answer(request);
      response.writeHead(status, { "content-type": "application/json; charset=utf-8", ...headers });
      response.end(JSON.stringify(body));
    });
    const host = await listen(server);
    github.apiUrl = `http://${host}/api/v3`;
    github.graphqlUrl = github.apiUrl.replace(/v3$/, "graphql");
    return github;
  }

  /**
   * `route("GET pulls/:number/files", "pull-requests:read", handler)`, below the repository unless the path starts
   * with `/`. `*name` takes the rest of a path. An array is served in pages, undefined is a 404, and later routes win.
   */
  route(pattern: string, permission: string | undefined, handler: (request: Request) => unknown) {
    const [method, path = ""] = pattern.split(" ");
    const full = path.startsWith("/") ? path : `/api/v3/repos/${REPOSITORY}${path && `/${path}`}`;
    const matcher = new RegExp(`^${full.replace(/:(\w+)/g, "(?<$1>[^/]+)").replace(/\*(\w+)/, "(?<$1>.+)")}$`);
    this.#routes.unshift({ method, matcher, permission, handler });
  }

  /** Fails the next requests whose `METHOD /path` matches, by default once and without handling them. */
  fail(matcher: RegExp, fault: Fault) {
    this.#faults.push({ matcher, times: 1, ...fault });
  }

  require(permission: string) {
    const [scope, level] = permission.split(":");
    if (![level, "write"].includes(this.permissions[scope])) {
      throw new ApiError(403, "Resource not accessible by integration");
    }
  }

  async #answer(request) {
    const url = new URL(request.url, this.apiUrl);
    const line = `${request.method} ${url.pathname}`;
    this.requests.push(line);
    const fault = this.#faults.find(({ matcher, times }) => times > 0 && matcher.test(line));
    try {
      if (fault === undefined) return await this.#handle(request, url);
      fault.times--;
      if (fault.afterHandling) await this.#handle(request, url);
      throw new ApiError(fault.status, fault.message ?? "Injected fault", fault.headers);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      return { status: error.status, headers: error.headers, body: { message: error.message } };
    }
  }

  async #handle(request, url: URL) {
    if (request.headers.authorization?.split(" ")[1] !== TOKEN) throw new ApiError(401, "Bad credentials");
    if (request.headers["x-github-api-version"] !== "2022-11-28") throw new ApiError(400, "Unpinned API version");
    const route = this.#routes.find(({ method, matcher }) => method === request.method && matcher.test(url.pathname));
    if (route === undefined) throw new ApiError(404, "Not Found");
    if (route.permission) this.require(route.permission);
    const groups = Object.entries(route.matcher.exec(url.pathname).groups ?? {});
    const body = await route.handler({
      params: Object.fromEntries(groups.map(([name, value]) => [name, decodeURIComponent(value)])),
      query: url.searchParams,
      body: JSON.parse((await text(request)) || "{}"),
    });
    if (body === undefined) throw new ApiError(404, "Not Found");
    return Array.isArray(body) ? page(body, url) : { status: 200, headers: {}, body };
  }
}

function page(items: unknown[], url: URL) {
  const size = Math.min(100, Number(url.searchParams.get("per_page") ?? 30));
  const number = Number(url.searchParams.get("page") ?? 1);
  url.searchParams.set("page", String(number + 1));
  const headers = number * size < items.length ? { link: `<${url}>; rel="next"` } : {};
  return { status: 200, headers, body: items.slice((number - 1) * size, number * size) };
}
