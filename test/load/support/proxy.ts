import { once } from "node:events";
import { connect, createServer } from "node:net";
import { pipeline } from "node:stream/promises";
import { onTestFinished } from "vitest";

/** Passes connections on to the database at `url`, and awaits `beforeStatement(text)` before each statement. It may answer "drop". */
export async function startProxy(url, beforeStatement) {
  const { hostname, port } = new URL(url);

  async function* held(client) {
    let pending = Buffer.alloc(0);
    // Every message but the first has a type byte before its length.
    let typeBytes = 0;
    for await (const chunk of client) {
      pending = Buffer.concat([pending, chunk]);
      while (pending.length >= typeBytes + 4 && pending.length >= typeBytes + pending.readInt32BE(typeBytes)) {
        const message = pending.subarray(0, typeBytes + pending.readInt32BE(typeBytes));
        pending = pending.subarray(message.length);
        const isQuery = typeBytes === 1 && message.toString("latin1", 0, 1) === "Q";
        typeBytes = 1;
        if (isQuery && (await beforeStatement(message.subarray(5, -1).toString())) === "drop") return;
        yield message;
      }
    }
  }

  const proxy = createServer({ noDelay: true }, (client) => {
    const server = connect({ host: hostname, port: Number(port), noDelay: true });
    client.on("error", () => {});
    server.pipe(client);
    pipeline(held(client.iterator({ destroyOnReturn: false })), server).catch(() => client.destroy());
  }).listen(0, "127.0.0.1");
  await once(proxy, "listening");
  onTestFinished(() => void proxy.close());
  return Object.assign(new URL(url), { host: `127.0.0.1:${proxy.address().port}`, search: "sslmode=disable" }).href;
}
