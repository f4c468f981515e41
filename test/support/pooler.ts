import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync } from "node:fs";
import { onTestFinished } from "vitest";
import { PASSWORD } from "./database.ts";
import { scratchProject } from "./project.ts";
import { findProgram, freePort, unprivileged } from "./server.ts";

export const pgbouncer = findProgram("pgbouncer");

/** Gives the URL of a pooler in transaction mode, which hands out its server sessions in turn. */
export async function startPooler(db): Promise<string> {
  const url = new URL(db.url);
  const port = await freePort();
  const settings = scratchProject({ "users.txt": `"${db.name}" "${PASSWORD}"\n` });
  settings.write({
    "pgbouncer.ini": `[databases]
${db.name} = host=${url.hostname} port=${url.port || 5432}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
auth_type = plain
auth_file = ${settings.path("users.txt")}
pool_mode = transaction
default_pool_size = 3
server_round_robin = 1
`,
  });
  chmodSync(settings.folder, 0o755);
  const pooler = spawn(pgbouncer, [settings.path("pgbouncer.ini")], {
    stdio: ["ignore", "ignore", "pipe"],
    ...unprivileged,
  });
  onTestFinished(async () => {
    pooler.kill("SIGKILL");
    await once(pooler, "exit");
  });
  await new Promise((listening, failed) => {
    pooler.stderr.on("data", (text) => String(text).includes("process up") && listening(undefined));
    pooler.on("exit", () => failed(new Error("PgBouncer did not start")));
  });
  return Object.assign(url, { hostname: "127.0.0.1", port }).href;
}
