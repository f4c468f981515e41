import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { NO_PROFILES, withTarget } from "../../src/postgres/target.ts";
import { freshDatabase, hasServer, linesOf } from "../support/database.ts";
import { findProgram, freePort, type Server, serverBinaries, startServer } from "../support/server.ts";

function linesAt(databaseUrl, text) {
  return withTarget(NO_PROFILES, { folder: ".", databaseUrl, env: {} }, ({ database }) => linesOf(database, text));
}

describe.skipIf(!serverBinaries() || !findProgram("openssl"))("a server with TLS", () => {
  const password = "å p@ss:/?#&+%41'\"";
  let folder: string;
  let server: Server;

  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), "dmdl-tls-"));
    const certify = (name, ...more) => {
      const key = `-newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout ${name}.key`;
      const args = `req -x509 ${key} -out ${name}.crt -subj /CN=${name} -days 2`.split(" ");
      execFileSync("openssl", [...args, ...more], { cwd: folder, stdio: "pipe" });
    };
    certify("ca");
    certify("stranger");
    certify("localhost", "-CA", "ca.crt", "-CAkey", "ca.key", "-addext", "subjectAltName=DNS:localhost");
    certify("certified", "-CA", "ca.crt", "-CAkey", "ca.key");
    const openssl = (args) => execFileSync("openssl", args.split(" "), { cwd: folder, stdio: "pipe" });
    writeFileSync(join(folder, "index"), "");
    writeFileSync(join(folder, "ca.cnf"), "[ca]\ndefault_ca = own\n[own]\ndatabase = index\ndefault_md = sha256\n");
    const asAuthority = "ca -config ca.cnf -cert ca.crt -keyfile ca.key";
    openssl(`${asAuthority} -gencrl -crldays 2 -out empty.crl`);
    openssl(`${asAuthority} -revoke localhost.crt`);
    openssl(`${asAuthority} -gencrl -crldays 2 -out revoked.r0`);
    openssl("pkey -in certified.key -aes128 -passout pass:sesame -out locked.key");
    writeFileSync(join(folder, "passwords"), `*:*:*:plain:no\nlocalhost:*:*:either:${password.replace(":", "\\:")}\n`);
    const read = (name) => readFileSync(join(folder, name), "utf8");
    const rules = [
      "local all all trust",
      "host all postgres all trust",
      "host all either all scram-sha-256",
      "hostssl all encrypted all scram-sha-256",
      "hostnossl all plain all scram-sha-256",
      "hostssl all certified all cert",
      "hostssl all cleartext all password",
    ];
    server = await startServer({
      settings: { ssl: "on", ssl_ca_file: "ca.crt", fsync: "off" },
      files: {
        "server.crt": read("localhost.crt"),
        "server.key": read("localhost.key"),
        "ca.crt": read("ca.crt"),
        "pg_hba.conf": `${rules.join("\n")}\n`,
      },
    });
    const roles = ["either", "encrypted", "plain", "certified", "cleartext"];
    await linesAt(server.url, roles.map((role) => `CREATE ROLE ${role} LOGIN PASSWORD $$${password}$$`).join(";"));
  });

  afterAll(() => {
    server.stop();
    rmSync(folder, { recursive: true });
  });

  const isEncrypted = (url) => linesAt(url, "SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()");
  const urlOf = (user, host, query) =>
    `postgres://${user}:${encodeURIComponent(password)}@${host}:${server.port}/postgres?${query.replaceAll("~", folder)}`;

  it.each([
    ["either", "127.0.0.1", "", "t"],
    ["either", "127.0.0.1", "sslmode=disable", "f"],
    ["either", "127.0.0.1", "sslmode=allow", "f"],
    ["encrypted", "127.0.0.1", "sslmode=allow", "t"],
    ["plain", "127.0.0.1", "sslmode=prefer", "f"],
    ["either", "127.0.0.1", "sslmode=REQUIRE", "t"],
    ["either", "127.0.0.1", "sslmode=require&channel_binding=require", "t"],
    ["either", "127.0.0.1", "sslmode=require&sslrootcert=~/ca.crt", "t"],
    ["either", "127.0.0.1", "sslmode=verify-ca&sslrootcert=~/ca.crt", "t"],
    ["either", "localhost", "sslmode=verify-full&sslrootcert=~/ca.crt", "t"],
    ["certified", "localhost", "sslmode=require&sslcert=~/certified.crt&sslkey=~/certified.key", "t"],
    ["certified", "localhost", "sslcert=~/certified.crt&sslkey=~/locked.key&sslpassword=sesame", "t"],
    ["either", "127.0.0.1", "ssl=true&sslnegotiation=postgres&gssencmode=prefer&keepalives_idle=5", "t"],
    ["either", "127.0.0.1", "ssl=false&gssencmode=disable&keepalives=0&client_encoding=LATIN1", "f"],
    ["either", "127.0.0.1", "require_auth=scram-sha-256&channel_binding=disable", "t"],
    ["either", "127.0.0.1", "require_auth=!password,!none&ssl_min_protocol_version=TLSv1.3", "t"],
    ["either", "127.0.0.1", "target_session_attrs=read-write", "t"],
    ["either", "127.0.0.1", "target_session_attrs=prefer-standby", "t"],
    ["either", "localhost", "sslmode=verify-full&sslrootcert=~/ca.crt&hostaddr=127.0.0.1", "t"],
    ["either", "localhost", "sslmode=verify-full&sslrootcert=~/ca.crt&sslsni=0&sslcrl=~/empty.crl", "t"],
  ])("lets %s in at %s with '%s'", async (user, host, query, encrypted) => {
    expect(await isEncrypted(urlOf(user, host, query))).toEqual([encrypted]);
  });

  it.each([
    ["encrypted", "127.0.0.1", "sslmode=disable", "no pg_hba.conf entry"],
    ["plain", "127.0.0.1", "sslmode=require", "no pg_hba.conf entry"],
    ["either", "127.0.0.1", "sslmode=require&sslrootcert=~/stranger.crt", "certificate"],
    ["either", "localhost", "sslmode=verify-ca&sslrootcert=~/stranger.crt", "certificate"],
    ["either", "localhost", "sslmode=verify-ca", "needs the file of the authority"],
    ["either", "127.0.0.1", "sslmode=verify-full&sslrootcert=~/ca.crt", "does not match"],
    ["either", "localhost", "sslmode=verify-full", "certificate"],
    ["either", "localhost", "sslrootcert=system", "certificate"],
    ["either", "localhost", "sslmode=require&sslrootcert=system", "needs sslmode verify-full"],
    ["either", "localhost", "sslmode=require&sslrootcert=~/absent.crt", "absent.crt"],
    ["either", "localhost", "sslmode=on", "sslmode must be one of"],
    ["either", "localhost", "password=wrong", "password authentication failed"],
    ["cleartext", "localhost", "sslmode=require&channel_binding=require", "needs TLS and a SCRAM password"],
    ["postgres", "localhost", "channel_binding=require", "needs TLS and a SCRAM password"],
    ["either", "localhost", "channel_binding=requier", "channel_binding must be one of"],
    ["plain", "127.0.0.1", "ssl=true", "no pg_hba.conf entry"],
    ["cleartext", "localhost", "require_auth=scram-sha-256", "login method, password"],
    ["postgres", "localhost", "require_auth=!none", "login method, none"],
    ["either", "localhost", "require_auth=md5,!none", "require_auth must list"],
    ["either", "localhost", "sslmode=require&sslrootcert=~/ca.crt&sslcrl=~/revoked.r0", "revoked"],
    ["either", "localhost", "sslmode=require&sslrootcert=~/ca.crt&sslcrldir=~", "revoked"],
    ["either", "localhost", "sslmode=require&sslcrl=~/ca.crt", "no revocation list"],
    ["either", "other.invalid", "sslmode=verify-full&sslrootcert=~/ca.crt&hostaddr=127.0.0.1", "does not match"],
    ["certified", "localhost", "sslcert=~/certified.crt&sslkey=~/certified.key&sslcertmode=disable", "certificate"],
    ["either", "localhost", "sslcertmode=require", "sslcertmode must be one of"],
    ["either", "localhost", "gssencmode=require", "not supported"],
    ["either", "localhost", "service=prod", "not supported"],
    ["either", "localhost", "sslmod=require", "Did you mean: sslmode"],
    ["either", "localhost", "target_session_attrs=standby", "the server is not standby"],
    ["either", "localhost", "target_session_attrs=read-write&options=-cdefault_transaction_read_only=on", "not read-w"],
  ])("refuses %s at %s with '%s'", async (user, host, query, message) => {
    await expect(isEncrypted(urlOf(user, host, query))).rejects.toThrow(message);
  });

  it("takes the first of several servers that answers", async () => {
    expect(await isEncrypted(urlOf("either", `127.0.0.1:${await freePort()},127.0.0.1`, ""))).toEqual(["t"]);
  });

  it("keeps to the TLS versions that are allowed", async () => {
    const url = urlOf("either", "localhost", "ssl_max_protocol_version=TLSv1.2");
    expect(await linesAt(url, "SELECT version FROM pg_stat_ssl WHERE pid = pg_backend_pid()")).toEqual(["TLSv1.2"]);
  });

  it("reads the password from a passfile", async () => {
    const url = `postgres://either@localhost:${server.port}/postgres?passfile=${folder}/passwords`;
    expect(await isEncrypted(url)).toEqual(["t"]);
  });

  it("negotiates directly where the server can, and never falls back", async () => {
    const [version] = await linesAt(server.url, "SHOW server_version_num");
    const outcome = await isEncrypted(urlOf("either", "localhost", "sslnegotiation=direct")).catch(() => "refused");
    expect(outcome).toEqual(Number(version) >= 170_000 ? ["t"] : "refused");
  });

  it("says when a password is missing", async () => {
    await expect(isEncrypted(`postgres://either@127.0.0.1:${server.port}/postgres`)).rejects.toThrow("none was given");
  });

  it("connects through a socket folder", async () => {
    expect(
      await isEncrypted(`postgresql://postgres@/postgres?host=${server.socketFolder}&port=${server.port}`),
    ).toEqual(["f"]);
  });
});

describe.skipIf(!hasServer)("connecting", () => {
  async function listen(port, onSocket) {
    const listener = createServer((socket) => onSocket(socket.on("error", () => {}))).listen(port, "127.0.0.1");
    onTestFinished(() => void listener.close());
    await once(listener, "listening");
  }

  it("waits for a server that is not up yet", async () => {
    const real = new URL((await freshDatabase()).url);
    const port = await freePort();
    const answer = linesAt(Object.assign(new URL(real), { host: `127.0.0.1:${port}` }).href, "SELECT 1");
    await new Promise((done) => setTimeout(done, 100));
    await listen(port, (socket) => socket.pipe(connect(Number(real.port || 5432), real.hostname)).pipe(socket));
    expect(await answer).toEqual(["1"]);
  });

  it("gives up after four attempts", async () => {
    const port = await freePort();
    let attempts = 0;
    await listen(port, (socket) => {
      attempts += 1;
      socket.destroy();
    });
    await expect(linesAt(`postgres://u:p@127.0.0.1:${port}/d`, "")).rejects.toThrow(`at 127.0.0.1:${port}`);
    expect(attempts).toBe(4);
  });

  it("never falls back to plain text under require", async () => {
    const port = await freePort();
    await listen(port, (socket) => socket.once("data", () => socket.end("N")));
    await expect(linesAt(`postgres://u:p@127.0.0.1:${port}/d?sslmode=require`, "")).rejects.toThrow("not support SSL");
  });

  it.runIf(process.platform === "linux")("keeps a keepalive timer running through a long statement", async () => {
    const db = await freshDatabase();
    const [port] = await db.lines("SELECT inet_client_port()");
    const sleeping = db.query("SELECT pg_sleep(0.4)");
    const local = `:${Number(port).toString(16).toUpperCase().padStart(4, "0")}`;
    const timer = () =>
      readFileSync("/proc/net/tcp", "utf8")
        .split("\n")
        .map((line) => line.trim().split(/\s+/))
        .find((fields) => fields[1]?.endsWith(local) && fields[3] === "01")?.[5];
    await expect.poll(timer).toMatch(/^02:/);
    await sleeping;
  });
});
