import { lookup } from "node:dns/promises";
import { setTimeout as sleep } from "node:timers/promises";
import pg from "pg";
import { Refusal } from "../diagnostics/refusal.ts";
import { sql } from "../sql/fragment.ts";
import type { Server, ServerAddress } from "./address.ts";
import { logIn, passwordIn } from "./login.ts";
import { type ServerSession, sessionOn } from "./server-session.ts";
import { type Transport, transportsFor } from "./transports.ts";

const RETRY_DELAYS_MS = [250, 750, 2000];
const DEFAULT_TIMEOUT_SECONDS = 15;
/** The NAT in front of hosted runners drops a connection that is silent for a few minutes. */
const KEEPALIVE_IDLE_SECONDS = 30;
const RECONNECT_TIMEOUT_SECONDS = 3;

/** Nobody listening yet, a network hiccup, a server that is starting up, or no free slot. */
const PASSING = new Set(["ECONNREFUSED", "ECONNRESET", "EPIPE", "ETIMEDOUT", "EAI_AGAIN", "57P03", "53300"]);

type Failure = Error & { readonly code?: string };

export async function connect(address: ServerAddress): Promise<ServerSession> {
  let session = await connectWithin(address, RETRY_DELAYS_MS);
  const lasting: ServerSession = {
    query: (statement) => session.query(statement),
    queryText: (statement) => session.queryText(statement),
    queryEach: (statements) => session.queryEach(statements),
    streamText: (statement) => session.streamText(statement),
    copyOut: (statement) => session.copyOut(statement),
    copyIn: (...args) => session.copyIn(...args),
    interrupt: () => session.interrupt(),
    close: () => session.close(),
    async reconnect() {
      await session.close();
      session = await connectWithin({ ...address, connectTimeout: RECONNECT_TIMEOUT_SECONDS }, []);
    },
  };
  const citus = await session.query(sql`SELECT FROM pg_catalog.pg_extension WHERE extname = 'citus'`);
  return citus.rowCount > 0 ? (await import("./cluster/session.ts")).onCitus(lasting) : lasting;
}

async function connectWithin(address: ServerAddress, delays: readonly number[]): Promise<ServerSession> {
  const kinds = address.sessionKind === "prefer-standby" ? (["standby", "any"] as const) : [address.sessionKind];
  for (let attempt = 0; ; attempt += 1) {
    const failures: Failure[] = [];
    for (const sessionKind of kinds) {
      for (const server of address.servers) {
        const session = await tryServer({ ...address, sessionKind }, server, failures);
        if (session) return session;
      }
    }
    const delay = delays[attempt];
    if (delay === undefined || !failures.some(isPassing)) throw refusal(address, failures);
    await sleep(delay);
  }
}

function isPassing({ code = "", message }: Failure): boolean {
  return PASSING.has(code) || message === "timeout expired" || message === "Connection terminated unexpectedly";
}

async function tryServer(address: ServerAddress, server: Server, failures: Failure[]) {
  for (const transport of transportsFor(server, address.tls)) {
    try {
      return await open(address, server, transport);
    } catch (error) {
      const failure = error as Failure;
      failures.push(failure);
      if (isPassing(failure) || failure.message.startsWith(WRONG_KIND)) break;
    }
  }
  return undefined;
}

async function open(address: ServerAddress, server: Server, transport: Transport): Promise<ServerSession> {
  const { password, passwordFile, tls } = address;
  // pg sends any name that it is given in the TLS handshake.
  const host = server.hostaddr ?? (transport && !tls.sendsName ? (await lookup(server.host)).address : server.host);
  const client: pg.Client = new pg.Client({
    host,
    port: server.port,
    user: address.user,
    password: password ?? (passwordFile && (() => passwordIn(passwordFile, server, client) as string)),
    database: address.database,
    options: address.options,
    application_name: address.applicationName,
    fallback_application_name: address.fallbackApplicationName ?? "dmdl",
    connectionTimeoutMillis: (address.connectTimeout ?? DEFAULT_TIMEOUT_SECONDS) * 1000,
    keepAlive: address.keepsAlive,
    keepAliveInitialDelayMillis: (address.keepaliveIdle ?? KEEPALIVE_IDLE_SECONDS) * 1000,
    enableChannelBinding: address.channelBinding !== "disable",
    // pg hides the key of the object that it is given, so each attempt gets its own.
    ssl: transport && { ...transport },
    sslnegotiation: transport && tls.isDirect ? "direct" : "postgres",
  });
  const session = sessionOn(client);
  try {
    await logIn(client, address);
    await requireKind(session, address.sessionKind);
  } catch (error) {
    client.connection.stream.destroy();
    throw error;
  }
  return session;
}

async function requireKind(session: ServerSession, kind: ServerAddress["sessionKind"]): Promise<void> {
  if (kind === "any") return;
  const { rows } = await session.query<{ kinds: string[] }>(sql`
    SELECT ARRAY[
      CASE WHEN pg_catalog.pg_is_in_recovery() THEN 'standby' ELSE 'primary' END,
      CASE pg_catalog.current_setting('transaction_read_only') WHEN 'on' THEN 'read-only' ELSE 'read-write' END] AS kinds`);
  if (!rows[0]?.kinds.includes(kind)) throw new Error(`${WRONG_KIND} ${kind}`);
}

const WRONG_KIND = "the server is not";
const NO_TLS = "The server does not support SSL connections";

function refusal(address: ServerAddress, failures: readonly Failure[]): Refusal {
  const relevant = failures.length > 1 ? failures.filter(({ message }) => message !== NO_TLS) : failures;
  const causes = [...new Set(relevant.map(causeOf))].join("; ");
  const place = address.servers.map(({ host, port }) => `${host}:${port}`).join(", ");
  return new Refusal(`Cannot connect to PostgreSQL at ${place}: ${causes}`, {
    help: relevant.map(helpFor).find(Boolean),
  });
}

function causeOf({ code, message }: Failure): string {
  if (code === "ECONNREFUSED") return "the connection was refused";
  if (message.includes("client password must be")) return "the server asks for a password, and none was given";
  return message || String(code);
}

function helpFor(failure: Failure): string | undefined {
  const { code = "", message } = failure;
  if (message === NO_TLS) return "Turn TLS on in the server, or set sslmode to prefer if the network can be trusted.";
  if (message.startsWith(WRONG_KIND)) return "Name a server that is, or change target_session_attrs.";
  if (message.startsWith("require_auth")) return "Change the server's pg_hba.conf, or require_auth.";
  if (code === "CERT_REVOKED") return "The server needs a new certificate.";
  if (code === "ERR_TLS_CERT_ALTNAME_INVALID") return "Use a host name that the certificate holds, or verify-ca.";
  if (/CERT|SIGNATURE/.test(code)) return "Set sslrootcert to the file of the authority that signed the certificate.";
  if (code.startsWith("28") || message.includes("password")) return "Check the user, the password and sslmode.";
  if (code === "3D000") return "Create the database, or correct its name.";
  if (code.startsWith("5")) return "Try again when the server has a free connection.";
  return "Check the host and port, that the server is running, and that this machine may reach it.";
}
