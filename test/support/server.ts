// A throwaway PostgreSQL server. It needs nothing from vitest, so the benchmarks use it too.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";

export interface ServerOptions {
  /** Lines of postgresql.conf. */
  readonly settings?: Readonly<Record<string, string | number>>;
  /** Written to the data folder before the start: `pg_hba.conf`, `server.key`. */
  readonly files?: Readonly<Record<string, string>>;
}

export interface Server {
  /** Of the superuser `postgres`, who needs no password. */
  readonly url: string;
  readonly port: number;
  readonly socketFolder: string;
  /** "immediate" is a crash. */
  restart(mode?: "fast" | "immediate"): void;
  stop(): void;
}

const DEBIAN = "/usr/lib/postgresql";

/** DMDL_TEST_PG_BIN (empty means none), else Debian's newest server, else the one on PATH. */
export function serverBinaries(): string | undefined {
  if (process.env.DMDL_TEST_PG_BIN !== undefined) return process.env.DMDL_TEST_PG_BIN || undefined;
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((a, b) => Number(b) - Number(a)) : [];
  const folders = [...versions.map((version) => join(DEBIAN, version, "bin")), ...pathFolders()];
  return folders.find((folder) => existsSync(join(folder, "initdb")) && existsSync(join(folder, "postgres")));
}

/** The full path of a program on PATH. */
export function findProgram(name: string): string | undefined {
  return [...pathFolders(), "/usr/sbin"].map((folder) => join(folder, name)).find(existsSync);
}

function pathFolders(): string[] {
  return (process.env.PATH ?? "").split(delimiter);
}

/** Spawn options for programs that refuse to run as root. */
export const unprivileged = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : undefined;

export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}

export async function startServer({ settings = {}, files = {} }: ServerOptions = {}): Promise<Server> {
  const binaries = serverBinaries();
  if (!binaries) throw new Error("No PostgreSQL server is installed. Set DMDL_TEST_PG_BIN to the folder of initdb.");
  const home = mkdtempSync(join(tmpdir(), "dmdl-pg-"));
  const data = join(home, "data");
  const handOver = (path: string) => unprivileged && chownSync(path, unprivileged.uid, unprivileged.gid);
  const run = (program: string, ...args: string[]) =>
    execFileSync(join(binaries, program), ["-D", data, ...args], { cwd: home, stdio: "pipe", ...unprivileged });
  const control = (...args: string[]) => run("pg_ctl", "--wait", "--log", join(home, "log"), ...args);

  handOver(home);
  const locale = process.platform === "linux" ? "C.UTF-8" : "en_US.UTF-8";
  run("initdb", "--auth=trust", "--username=postgres", "--encoding=UTF8", `--locale=${locale}`, "--no-sync");
  for (const [name, text] of Object.entries(files)) {
    writeFileSync(join(data, name), text, { mode: 0o600 });
    handOver(join(data, name));
  }
  const port = await freePort();
  const all = { port, listen_addresses: "127.0.0.1", unix_socket_directories: home, ...settings };
  const lines = Object.entries(all).map(([name, value]) => `${name} = '${value}'\n`);
  appendFileSync(join(data, "postgresql.conf"), lines.join(""));
  control("start");

  return {
    url: `postgresql://postgres@127.0.0.1:${port}/postgres`,
    port,
    socketFolder: home,
    restart: (mode = "fast") => void control("restart", "--mode", mode),
    stop() {
      control("stop", "--mode", "immediate");
      rmSync(home, { recursive: true });
    },
  };
}
