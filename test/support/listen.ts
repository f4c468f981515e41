import { once } from "node:events";
import { onTestFinished } from "vitest";

/** Serves on a free local port until the test ends. Gives `host:port`. */
export async function listen(server): Promise<string> {
  await once(server.listen(0, "127.0.0.1"), "listening");
  // Only an HTTP server keeps idle connections open.
  onTestFinished(() => void server.close().closeAllConnections?.());
  return `127.0.0.1:${server.address().port}`;
}
