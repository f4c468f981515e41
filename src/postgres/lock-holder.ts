// The thread that holds an embedded database's lock. The lock lapses unless it is refreshed, and a long statement stops
// all timers of the main thread.
import { once } from "node:events";
import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import { lock } from "proper-lockfile";

const port = parentPort as MessagePort;

const release = await lock(workerData, {
  realpath: false,
  stale: 5000,
  update: 1000,
  retries: { retries: 300, factor: 1, minTimeout: 200 },
  // This process was suspended and another has taken over, so it must not write again, not even to close.
  onCompromised: () => process.kill(process.pid, "SIGKILL"),
});
port.postMessage("locked");
await once(port, "message");
await release();
