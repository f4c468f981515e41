import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { ApiError, type Fault, type Request } from "../fake-github/server.ts";
import { listen } from "../support/listen.ts";

export const PROJECT = "42";
export const TOKEN = "glpat-fake-token-for-tests";

export async function startApi() {
  const routes = [];
  const faults = [];
  const requests: string[] = [];

  async function handle(request, url: URL) {
    if (request.headers.authorization !== `Bearer ${TOKEN}`) throw new ApiError(401, "401 Unauthorized");
    const line = `${request.method} ${url.pathname}`;
    const route = routes.find(({ matcher }) => matcher.test(line));
    const groups = Object.entries(route?.matcher.exec(line).groups ?? {});
    const result = route?.handler({
      params: Object.fromEntries(groups.map(([name, value]) => [name, decodeURIComponent(value)])),
      query: url.searchParams,
      body: JSON.parse((await text(request)) || "{}"),
    });
    if (result === undefined) throw new ApiError(404, "404 Not Found");
    if (!Array.isArray(result)) return { body: result };
    const size = Math.min(100, Number(url.searchParams.get("per_page") ?? 20));
    const page = Number(url.searchParams.get("page") ?? 1);
    const next = page * size < result.length ? page + 1 : "";
    return { body: result.slice((page - 1) * size, page * size), headers: { "x-next-page": next } };
  }

  const server = createServer(async (request, response) => {
    const url = new URL(request.url, "http://127.0.0.1");
    requests.push(`${request.method} ${url.pathname}`);
    const fault = faults.find(({ matcher, times }) => times > 0 && matcher.test(requests.at(-1)));
    try {
      if (fault) {
        fault.times--;
        if (fault.afterHandling) await handle(request, url);
        throw new ApiError(fault.status, "Injected fault", fault.headers);
      }
      const { body, headers } = await handle(request, url);
      response.writeHead(request.method === "POST" ? 201 : 200, headers).end(JSON.stringify(body));
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      response.writeHead(error.status, error.headers).end(JSON.stringify({ message: error.message }));
    }
  });
  const host = await listen(server);

  return {
    url: `http://${host}`,
    /** `METHOD /path` of every request. */
    requests,
    /** Below the project unless the path starts with `/`. A `:name` takes no bare `/`, so file paths must be encoded. */
    route(pattern: string, handler: (request: Request) => unknown) {
      const [method, path = ""] = pattern.split(" ");
      const full = path.startsWith("/") ? path : `/projects/${PROJECT}${path && `/${path}`}`;
      routes.push({ matcher: new RegExp(`^${method} /api/v4${full.replace(/:(\w+)/g, "(?<$1>[^/]+)")}$`), handler });
    },
    fail: (matcher: RegExp, fault: Fault) => void faults.push({ matcher, times: 1, ...fault }),
  };
}

export type Api = Awaited<ReturnType<typeof startApi>>;
