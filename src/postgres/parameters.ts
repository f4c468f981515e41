// libpq's connection parameters, and how a URL gives them.
import { Refusal } from "../diagnostics/refusal.ts";
import { didYouMean } from "../diagnostics/suggest.ts";

/** Those that protect the connection. A URL that replaces a profile's details keeps the ones that it leaves out. */
export const SECURITY_PARAMETERS = [
  "sslmode",
  "requiressl",
  "sslnegotiation",
  "sslrootcert",
  "sslcrl",
  "sslcrldir",
  "sslcert",
  "sslkey",
  "sslpassword",
  "sslcertmode",
  "sslsni",
  "ssl_min_protocol_version",
  "ssl_max_protocol_version",
  "channel_binding",
  "require_auth",
  "requirepeer",
  "gssencmode",
] as const;

export const PARAMETERS = [
  "host",
  "hostaddr",
  "port",
  "user",
  "password",
  "passfile",
  "database",
  "connect_timeout",
  "application_name",
  "fallback_application_name",
  "options",
  "keepalives",
  "keepalives_idle",
  "target_session_attrs",
  "replication",
  "min_protocol_version",
  ...SECURITY_PARAMETERS,
] as const;

export type ParameterName = (typeof PARAMETERS)[number];

export type Parameters = Partial<Record<ParameterName, string>>;

/** Ignoring these weakens nothing: libpq's tuning, details of logins that we lack, and other clients' options. */
const IGNORED = [
  "client_encoding keepalives_interval keepalives_count tcp_user_timeout load_balance_hosts max_protocol_version",
  "sslcompression sslkeylogfile krbsrvname gsslib gssdelegation",
  "oauth_issuer oauth_client_id oauth_client_secret oauth_scope",
  "pgbouncer supa schema connection_limit pool_timeout uselibpqcompat",
].flatMap((names) => names.split(" "));

/** Without these we would log in to another database, or in another way, than was meant. */
const UNSUPPORTED = ["service", "scram_client_key", "scram_server_key"];

const URL_PARTS = /^postgres(?:ql)?:\/\/(?:([^:/]*)(?::([^/]*))?@)?([^/?@]*)(?:\/([^?@]*))?(?:\?(.*))?$/;
const HOST_AND_PORT = /^(?:\[([^\]]*)\]|([^:]*))(?::(\d*))?$/;
const URL_FORM = "Write postgresql://user:password@host:5432/database, with / in a password as %2F and % as %25.";

/** No message quotes the URL, since a mistyped one may hold its password anywhere. */
function refuse(cause: string, help = URL_FORM): never {
  throw new Refusal(`The database URL ${cause}`, { help });
}

/** Reads a URL as libpq does. Several hosts, and their ports, are joined by commas. */
export function parseUrl(url: string): Parameters {
  const [, user, password, authority = "", database, query] = URL_PARTS.exec(url.trim()) ?? refuse("cannot be read");
  const servers = authority.split(",").map((server) => HOST_AND_PORT.exec(server) ?? refuse("cannot be read"));
  const host = servers.map(([, ipv6, name]) => ipv6 ?? name).join(",");
  const port = servers.some(([, , , port]) => port) ? servers.map(([, , , port]) => port).join(",") : undefined;
  const parameters = { ...decoded(Object.entries({ user, password, host, port, database })), ...parseQuery(query) };
  // pg would take localhost, which hides a secret that was left out.
  if (!parameters.hostaddr && (parameters.host ?? "").split(",").includes("")) refuse("names no host");
  return parameters;
}

/** The parameters after a URL's question mark, even if the rest of it is incomplete. */
export function queryParametersOf(url: string): Parameters {
  return parseQuery(/^(?:[^/]*\/\/)?(?:[^/]*@)?[^?]*\?(.*)$/.exec(url.trim())?.[1]);
}

function parseQuery(query = ""): Parameters {
  const pairs = query
    .split("&")
    .filter(Boolean)
    .map((pair) => inLibpqTerms(pair.split(/=(.*)/)))
    .filter(([name]) => !IGNORED.includes(name));
  for (const [name] of pairs) {
    if (UNSUPPORTED.includes(name)) refuse(`has ${name}, which is not supported`, "Spell out what it stands for.");
    if (!(PARAMETERS as readonly string[]).includes(name)) {
      refuse(`has a parameter that libpq does not know${didYouMean(name, PARAMETERS)}`);
    }
  }
  return decoded(pairs);
}

function inLibpqTerms([name = "", value = ""]: readonly string[]): [string, string] {
  if (name !== "ssl") return [name === "dbname" ? "database" : name, value];
  if (/^(true|1)$/i.test(value)) return ["requiressl", "1"];
  return ["sslmode", /^(false|0)$/i.test(value) ? "disable" : value];
}

function decoded(pairs: readonly (readonly [string, string | undefined])[]): Parameters {
  try {
    return Object.fromEntries(pairs.flatMap(([name, value]) => (value ? [[name, decodeURIComponent(value)]] : [])));
  } catch {
    return refuse("has a % that starts no escape");
  }
}
