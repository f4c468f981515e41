import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import type { ConnectionOptions } from "node:tls";
import pg from "pg";
import { Refusal } from "../diagnostics/refusal.ts";
import type { ServerAddress } from "./address.ts";
import { type ServerSession, sessionOn } from "./server-session.ts";

const RETRY_DELAYS_MS = [250, 750, 2000];
const DEFAULT_TIMEOUT_SECONDS = 15;
const RECONNECT_TIMEOUT_SECONDS = 3;

/** Nobody listening yet, a network hiccup, a server that is starting up, or no free slot. */
const PASSING = new Set(["ECONNREFUSED", "ECONNRESET", "EPIPE", "ETIMEDOUT", "EAI_AGAIN", "57P03", "53300"]);

type Failure = Error & { readonly code?: string };

export async function connect(address: ServerAddress): Promise<ServerSession> {
  let session = await connectWithin(address, RETRY_DELAYS_MS);
  return {
    query: (statement) => session.query(statement),
    queryText: (statement) => session.queryText(statement),
    copyOut: (statement) => session.copyOut(statement),
    copyIn: (...args) => session.copyIn(...args),
    interrupt: () => session.interrupt(),
    close: () => session.close(),
    async reconnect() {
      await session.close();
      session = await connectWithin({ ...address, connectTimeout: RECONNECT_TIMEOUT_SECONDS }, []);
    },
  };
}

async function connectWithin(address: ServerAddress, delays: readonly number[]): Promise<ServerSession> {
  const transports = transportsFor(address);
  for (let attempt = 0; ; attempt += 1) {
    const failures: Failure[] = [];
    for (const ssl of transports) {
      try {
        return await open(address, ssl);
      } catch (error) {
        failures.push(error as Failure);
        if (isPassing(error as Failure)) break;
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

/** What libpq tries for each sslmode, in its order. pg gives the same words other meanings. */
function transportsFor(address: ServerAddress): readonly (ConnectionOptions | false)[] {
  const { host, sslmode, sslrootcert } = address;
  if (sslmode === "disable" || host?.startsWith("/")) return [false];
  const read = (path?: string) => (path === undefined ? undefined : readFileSync(path));
  const ca = sslrootcert === "system" ? undefined : read(sslrootcert);
  if (sslmode === "verify-ca" && !ca) {
    throw new Refusal("sslmode verify-ca needs the file of the authority that signed the server's certificate", {
      help: "Set sslrootcert, or use verify-full, which can also rely on the public authorities.",
    });
  }
  const tls: ConnectionOptions = {
    ca,
    cert: read(address.sslcert),
    key: read(address.sslkey),
    rejectUnauthorized: sslmode === "verify-full" || ca !== undefined,
    ...(sslmode !== "verify-full" && { checkServerIdentity: () => undefined }),
  };
  if (sslmode === "allow") return [false, tls];
  return sslmode === "prefer" ? [tls, false] : [tls];
}

async function open(address: ServerAddress, ssl: ConnectionOptions | false): Promise<ServerSession> {
  const client = new pg.Client({
    host: address.host,
    port: address.port,
    user: address.user,
    password: address.password,
    database: address.database,
    options: address.options,
    application_name: address.applicationName,
    fallback_application_name: "dmdl",
    connectionTimeoutMillis: (address.connectTimeout ?? DEFAULT_TIMEOUT_SECONDS) * 1000,
    // The NAT in front of hosted runners drops a connection that is silent for a few minutes.
    keepAlive: true,
    keepAliveInitialDelayMillis: 30_000,
    enableChannelBinding: true,
    // pg hides the key of the object that it is given, so each attempt gets its own.
    ssl: ssl && { ...ssl },
  });
  const session = sessionOn(client);
  try {
    await (address.requireChannelBinding ? connectBound(client) : client.connect());
  } catch (error) {
    client.connection.stream.destroy();
    throw error;
  }
  return session;
}

/** pg binds the login to the TLS channel where it can, but never insists. */
async function connectBound(client: pg.Client): Promise<void> {
  const unbound = new Error("channel_binding=require needs TLS and a SCRAM password on the server");
  let isBound = false;
  const check = ({ name, mechanisms }: { name: string; mechanisms?: string[] }) => {
    isBound ||= Boolean(client.ssl && mechanisms?.includes("SCRAM-SHA-256-PLUS"));
    if (name.startsWith("authentication") && !isBound) client.connection.stream.destroy(unbound);
  };
  client.connection.on("message", check);
  await client.connect();
  client.connection.off("message", check);
  if (!isBound) throw unbound;
}

const NO_TLS = "The server does not support SSL connections";

function refusal(address: ServerAddress, failures: readonly Failure[]): Refusal {
  const relevant = failures.length > 1 ? failures.filter(({ message }) => message !== NO_TLS) : failures;
  const causes = [...new Set(relevant.map(causeOf))].join("; ");
  const place = `${address.host ?? "localhost"}:${address.port ?? 5432}`;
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
  if (code === "ERR_TLS_CERT_ALTNAME_INVALID") return "Use a host name that the certificate holds, or verify-ca.";
  if (/CERT|SIGNATURE/.test(code)) return "Set sslrootcert to the file of the authority that signed the certificate.";
  if (code.startsWith("28") || message.includes("password")) return "Check the user, the password and sslmode.";
  if (code === "3D000") return "Create the database, or correct its name.";
  if (code.startsWith("5")) return "Try again when the server has a free connection.";
  return "Check the host and port, that the server is running, and that this machine may reach it.";
}
