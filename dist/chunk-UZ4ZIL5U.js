import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  HostError
} from "./chunk-LKHZIDR6.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/hosts/http.ts
init_define_navigator();
var TIMEOUT_MS = 3e4;
async function requestJson(host, method, url, token, body) {
  const route = `${method} ${url.pathname}`;
  try {
    const response = await fetch(url, {
      method,
      // Unlike a host's own header for tokens, this one is dropped on a redirect to another host.
      headers: { authorization: `Bearer ${token}`, "content-type": "application/json" },
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(TIMEOUT_MS)
    });
    const { ok, status, headers } = response;
    const text = await response.text();
    if (ok) return { data: JSON.parse(text), headers };
    const wait = status === 429 ? Number(headers.get("retry-after") ?? 60) : void 0;
    throw new HostError(`${host} answered ${route} with ${status}: ${text.slice(0, 200)}`, status, wait);
  } catch (error) {
    if (error instanceof HostError) throw error;
    const { message, cause } = error;
    throw new HostError(`${host} failed on ${route}: ${cause instanceof Error ? cause.message : message}`, 500);
  }
}

export {
  requestJson
};
