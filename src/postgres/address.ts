import { resolve } from "node:path";
import { Refusal } from "../diagnostics/refusal.ts";

const SSL_MODES = ["disable", "allow", "prefer", "require", "verify-ca", "verify-full"] as const;

/** What is left out comes from libpq's environment variables and defaults. */
export interface ServerAddress {
  readonly host?: string;
  readonly port?: number;
  readonly user?: string;
  readonly password?: string;
  readonly database?: string;
  readonly sslmode: (typeof SSL_MODES)[number];
  /** A file, or "system". */
  readonly sslrootcert?: string;
  readonly sslcert?: string;
  readonly sslkey?: string;
  readonly requireChannelBinding: boolean;
  /** In seconds. 0 waits for ever. */
  readonly connectTimeout?: number;
  readonly applicationName?: string;
  readonly options?: string;
}

export const PARAMETERS = [
  "host",
  "port",
  "user",
  "password",
  "database",
  "sslmode",
  "sslrootcert",
  "sslcert",
  "sslkey",
  "channel_binding",
  "connect_timeout",
  "application_name",
  "options",
] as const;

export type Parameters = Partial<Record<(typeof PARAMETERS)[number], string>>;

export type Environment = Readonly<Record<string, string | undefined>>;

/** Hosting providers add these for other clients. */
const IGNORED_PARAMETERS = ["pgbouncer", "supa", "schema", "connection_limit", "pool_timeout", "uselibpqcompat"];

const URL_PARTS =
  /^postgres(?:ql)?:\/\/(?:([^:/]*)(?::([^/]*))?@)?(?:\[([^\]]*)\]|([^:/?@,]*))(?::(\d*))?(?:\/([^?@]*))?(?:\?(.*))?$/;

/** Reads a URL as libpq does. No message quotes it, since a mistyped one may hold its password anywhere. */
export function parseUrl(url: string): Parameters {
  const refuse = (cause: string) =>
    new Refusal(`The database URL ${cause}`, {
      help: "Write postgresql://user:password@host:5432/database, with / in a password as %2F and % as %25.",
    });
  const decode = (part: string) => {
    try {
      return decodeURIComponent(part);
    } catch {
      throw refuse("has a % that starts no escape");
    }
  };

  const parts = URL_PARTS.exec(url.trim());
  if (!parts) throw refuse("cannot be read");
  const [, user, password, ipv6, host, port, database, query = ""] = parts;
  const pairs = Object.entries({ user, password, host: ipv6 ?? host, port, database });
  for (const pair of query.split("&").filter(Boolean)) {
    const [name = "", value] = pair.split(/=(.*)/);
    if (!IGNORED_PARAMETERS.includes(name)) pairs.push([name === "dbname" ? "database" : name, value]);
  }
  if (pairs.some(([name]) => !(PARAMETERS as readonly string[]).includes(name))) {
    throw refuse(`has a parameter other than ${PARAMETERS.join(", ")}`);
  }
  const parameters = Object.fromEntries(pairs.flatMap(([name, value]) => (value ? [[name, decode(value)]] : [])));
  // pg would take localhost, which hides a secret that was left out.
  if (!parameters.host) throw refuse("names no host");
  return parameters;
}

/** Files are relative to `folder`. */
export function addressFrom(parameters: Parameters, folder: string, env: Environment): ServerAddress {
  const rootCertificate = parameters.sslrootcert ?? (env.PGSSLROOTCERT || undefined);
  const mode = parameters.sslmode ?? (env.PGSSLMODE || (rootCertificate === "system" ? "verify-full" : "prefer"));
  const sslmode = SSL_MODES.find((known) => known === mode.toLowerCase());
  if (!sslmode) throw new Refusal(`sslmode must be one of ${SSL_MODES.join(", ")}`);
  if (rootCertificate === "system" && sslmode !== "verify-full") {
    throw new Refusal("sslrootcert 'system' needs sslmode verify-full: anyone can get a certificate for another name");
  }
  const file = (path?: string) => (path ? resolve(folder, path) : undefined);
  return {
    host: parameters.host ?? (env.PGHOST || undefined),
    port: wholeNumber("port", parameters.port ?? env.PGPORT),
    user: parameters.user,
    password: parameters.password,
    database: parameters.database,
    sslmode,
    sslrootcert: rootCertificate === "system" ? rootCertificate : file(rootCertificate),
    sslcert: file(parameters.sslcert ?? env.PGSSLCERT),
    sslkey: file(parameters.sslkey ?? env.PGSSLKEY),
    requireChannelBinding: (parameters.channel_binding ?? env.PGCHANNELBINDING) === "require",
    connectTimeout: wholeNumber(
      "connect_timeout",
      (parameters.connect_timeout ?? env.PGCONNECT_TIMEOUT)?.replace(/s$/, ""),
    ),
    applicationName: parameters.application_name,
    options: parameters.options,
  };
}

function wholeNumber(name: string, text: string | undefined): number | undefined {
  if (!text) return undefined;
  if (!/^\d+$/.test(text) || Number(text) > 65_535) throw new Refusal(`${name} must be a whole number up to 65535`);
  return Number(text);
}
