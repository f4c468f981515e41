import { HostError } from "../commands/ci/host.ts";

const TIMEOUT_MS = 30_000;

/** One request to a host's JSON API. `host` is its name, for messages. Every failure is a `HostError`. */
export async function requestJson(host: string, method: string, url: URL, token: string, body?: object) {
  const route = `${method} ${url.pathname}`;
  try {
    const response = await fetch(url, {
      method,
      // Unlike a host's own header for tokens, this one is dropped on a redirect to another host.
      headers: { authorization: `Bearer ${token}`, "content-type": "application/json" },
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    const { ok, status, headers } = response;
    const text = await response.text();
    if (ok) return { data: JSON.parse(text), headers };
    const wait = status === 429 ? Number(headers.get("retry-after") ?? 60) : undefined;
    throw new HostError(`${host} answered ${route} with ${status}: ${text.slice(0, 200)}`, status, wait);
  } catch (error) {
    if (error instanceof HostError) throw error;
    const { message, cause } = error as Error;
    throw new HostError(`${host} failed on ${route}: ${cause instanceof Error ? cause.message : message}`, 500);
  }
}
