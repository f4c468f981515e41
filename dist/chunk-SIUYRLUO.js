import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  didYouMean
} from "./chunk-QH35ISIB.js";
import {
  DEFAULT_SCHEMAS
} from "./chunk-ITBSXMLE.js";
import {
  Refusal
} from "./chunk-EWS5QWWU.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/postgres/profile.ts
init_define_navigator();
import { resolve as resolve2 } from "node:path";

// src/postgres/address.ts
init_define_navigator();
import { resolve } from "node:path";
var SSL_MODES = ["disable", "allow", "prefer", "require", "verify-ca", "verify-full"];
var TLS_VERSIONS = ["TLSv1", "TLSv1.1", "TLSv1.2", "TLSv1.3"];
var SESSION_KINDS = ["any", "read-write", "read-only", "primary", "standby", "prefer-standby"];
var LOGIN_METHODS = ["none", "password", "md5", "scram-sha-256", "gss", "sspi", "oauth"];
var Settings = class {
  constructor(given, folder, env) {
    this.given = given;
    this.folder = folder;
    this.env = env;
  }
  given;
  folder;
  env;
  text(name) {
    return this.given[name] ?? (this.env[`PG${name.replaceAll("_", "").toUpperCase()}`] || void 0);
  }
  /** As in libpq, a variable's file is relative to the current folder. */
  file(name) {
    const path = this.text(name);
    return path && resolve(this.given[name] ? this.folder : ".", path);
  }
  /** A value that is valid in libpq but missing from `values` asks for what we cannot give. */
  choice(name, values) {
    const text = this.text(name)?.toLowerCase();
    const value = values.find((known) => known.toLowerCase() === text);
    if (text !== void 0 && !value) throw new Refusal(`${name} must be one of ${values.join(", ")}`);
    return value;
  }
};
function addressFrom(parameters, folder, env) {
  const settings = new Settings(parameters, folder, env);
  const servers = serversOf(settings, parameters.hostaddr);
  refuseWhatWeLack(settings, servers);
  const timeout = parameters.connect_timeout ?? env.PGCONNECT_TIMEOUT;
  return {
    servers,
    sessionKind: settings.choice("target_session_attrs", SESSION_KINDS) ?? "any",
    user: parameters.user,
    password: parameters.password,
    passwordFile: parameters.passfile && settings.file("passfile"),
    database: parameters.database,
    tls: tlsOf(settings),
    channelBinding: settings.choice("channel_binding", ["disable", "prefer", "require"]) ?? "prefer",
    loginMethods: loginMethodsOf(settings.text("require_auth")),
    connectTimeout: wholeNumber("connect_timeout", timeout?.replace(/s$/, "")),
    keepsAlive: wholeNumber("keepalives", parameters.keepalives) !== 0,
    keepaliveIdle: wholeNumber("keepalives_idle", parameters.keepalives_idle),
    applicationName: parameters.application_name,
    fallbackApplicationName: parameters.fallback_application_name,
    options: parameters.options
  };
}
function serversOf(settings, hostaddr) {
  const list = (text) => text?.split(",").map((item) => item.trim());
  const addresses = list(hostaddr);
  const hosts = list(settings.text("host")) ?? addresses ?? ["localhost"];
  const ports = list(settings.text("port")) ?? [""];
  if (![1, hosts.length].includes(ports.length) || (addresses ?? hosts).length !== hosts.length) {
    throw new Refusal("The lists of host, hostaddr and port differ in length");
  }
  return hosts.map((host, index) => ({
    host: host || addresses?.[index] || "localhost",
    hostaddr: addresses?.[index] || void 0,
    port: wholeNumber("port", ports[index] ?? ports[0]) ?? 5432
  }));
}
function refuseWhatWeLack(settings, servers) {
  settings.choice("replication", ["false", "off", "no", "0"]);
  settings.choice("min_protocol_version", ["3.0"]);
  if (settings.choice("gssencmode", ["disable", "prefer", "require"]) === "require") {
    throw new Refusal("gssencmode=require is not supported", { help: "Encrypt with sslmode=verify-full instead." });
  }
  if (settings.text("requirepeer") && servers.some(({ host }) => host.startsWith("/"))) {
    throw new Refusal("requirepeer is not supported", { help: "Connect over TCP with sslmode=verify-full instead." });
  }
}
function tlsOf(settings) {
  const trustsSystem = settings.text("sslrootcert") === "system";
  const asked = settings.choice("sslmode", SSL_MODES) ?? (trustsSystem ? "verify-full" : "prefer");
  if (trustsSystem && asked !== "verify-full") {
    throw new Refusal("sslrootcert 'system' needs sslmode verify-full: anyone can get a certificate for another name");
  }
  const isDirect = settings.choice("sslnegotiation", ["postgres", "direct"]) === "direct";
  const needsTls = settings.choice("requiressl", ["0", "1"]) === "1" || isDirect;
  const sendsCertificate = settings.choice("sslcertmode", ["disable", "allow"]) !== "disable";
  return {
    mode: needsTls && !asked.startsWith("verify") ? "require" : asked,
    isDirect,
    sendsName: settings.choice("sslsni", ["0", "1"]) !== "0",
    rootCertificate: trustsSystem ? "system" : settings.file("sslrootcert"),
    revocationList: settings.file("sslcrl"),
    revocationFolder: settings.file("sslcrldir"),
    ...sendsCertificate && { certificate: settings.file("sslcert"), key: settings.file("sslkey") },
    keyPassword: settings.text("sslpassword"),
    minVersion: settings.choice("ssl_min_protocol_version", TLS_VERSIONS),
    maxVersion: settings.choice("ssl_max_protocol_version", TLS_VERSIONS)
  };
}
function loginMethodsOf(text) {
  if (text === void 0) return LOGIN_METHODS;
  const listed = text.split(",");
  if (listed.every((method) => LOGIN_METHODS.includes(method))) return listed;
  if (listed.every((method) => method.startsWith("!") && LOGIN_METHODS.includes(method.slice(1)))) {
    return LOGIN_METHODS.filter((method) => !listed.includes(`!${method}`));
  }
  throw new Refusal(`require_auth must list some of ${LOGIN_METHODS.join(", ")}, all with a ! before them or none`);
}
function wholeNumber(name, text) {
  if (!text) return void 0;
  if (!/^\d+$/.test(text) || Number(text) > 65535) throw new Refusal(`${name} must be a whole number up to 65535`);
  return Number(text);
}

// src/postgres/parameters.ts
init_define_navigator();
var SECURITY_PARAMETERS = [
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
  "gssencmode"
];
var PARAMETERS = [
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
  ...SECURITY_PARAMETERS
];
var IGNORED = [
  "client_encoding keepalives_interval keepalives_count tcp_user_timeout load_balance_hosts max_protocol_version",
  "sslcompression sslkeylogfile krbsrvname gsslib gssdelegation",
  "oauth_issuer oauth_client_id oauth_client_secret oauth_scope",
  "pgbouncer supa schema connection_limit pool_timeout uselibpqcompat"
].flatMap((names) => names.split(" "));
var UNSUPPORTED = ["service", "scram_client_key", "scram_server_key"];
var URL_PARTS = /^postgres(?:ql)?:\/\/(?:([^:/]*)(?::([^/]*))?@)?([^/?@]*)(?:\/([^?@]*))?(?:\?(.*))?$/;
var HOST_AND_PORT = /^(?:\[([^\]]*)\]|([^:]*))(?::(\d*))?$/;
var URL_FORM = "Write postgresql://user:password@host:5432/database, with / in a password as %2F and % as %25.";
function refuse(cause, help = URL_FORM) {
  throw new Refusal(`The database URL ${cause}`, { help });
}
function parseUrl(url) {
  const [, user, password, authority = "", database, query] = URL_PARTS.exec(url.trim()) ?? refuse("cannot be read");
  const servers = authority.split(",").map((server) => HOST_AND_PORT.exec(server) ?? refuse("cannot be read"));
  const host = servers.map(([, ipv6, name]) => ipv6 ?? name).join(",");
  const port = servers.some(([, , , port2]) => port2) ? servers.map(([, , , port2]) => port2).join(",") : void 0;
  const parameters = { ...decoded(Object.entries({ user, password, host, port, database })), ...parseQuery(query) };
  if (!parameters.hostaddr && (parameters.host ?? "").split(",").includes("")) refuse("names no host");
  return parameters;
}
function queryParametersOf(url) {
  return parseQuery(/^(?:[^/]*\/\/)?(?:[^/]*@)?[^?]*\?(.*)$/.exec(url.trim())?.[1]);
}
function parseQuery(query = "") {
  const pairs = query.split("&").filter(Boolean).map((pair) => inLibpqTerms(pair.split(/=(.*)/))).filter(([name]) => !IGNORED.includes(name));
  for (const [name] of pairs) {
    if (UNSUPPORTED.includes(name)) refuse(`has ${name}, which is not supported`, "Spell out what it stands for.");
    if (!PARAMETERS.includes(name)) {
      refuse(`has a parameter that libpq does not know${didYouMean(name, PARAMETERS)}`);
    }
  }
  return decoded(pairs);
}
function inLibpqTerms([name = "", value = ""]) {
  if (name !== "ssl") return [name === "dbname" ? "database" : name, value];
  if (/^(true|1)$/i.test(value)) return ["requiressl", "1"];
  return ["sslmode", /^(false|0)$/i.test(value) ? "disable" : value];
}
function decoded(pairs) {
  try {
    return Object.fromEntries(pairs.flatMap(([name, value]) => value ? [[name, decodeURIComponent(value)]] : []));
  } catch {
    return refuse("has a % that starts no escape");
  }
}

// src/postgres/profile.ts
var VARIABLE = /\$\{([A-Za-z_]\w*)(?::-([^}]*))?\}/g;
function findProfile(profiles, name) {
  const names = [...profiles.byName.keys()];
  const profile = profiles.byName.get(name ?? (names.length === 1 ? names[0] ?? "" : ""));
  if (profile) return profile;
  const problem = name === void 0 ? "No connection profile is selected" : `Connection profile '${name}' not found`;
  throw new Refusal(problem, {
    help: names.length > 0 ? `${profiles.file} has: ${names.join(", ")}. Choose one with --connection.` : "Write connections.yaml with `dmdl generate connections`, or set DMDL_DATABASE_URL."
  });
}
function locationOf(profile, folder, env) {
  const value = (name) => {
    const setting = profile.settings[name];
    return setting && expand(setting, env);
  };
  if (profile.type === "embedded") {
    const path = value("path");
    if (!path) throw new Refusal(`The embedded profile '${profile.name}' has no path`, { span: profile.span });
    return { kind: "embedded", folder: resolve2(folder, path) };
  }
  if (profile.type !== "postgresql") {
    throw new Refusal(`Profile '${profile.name}' is of type '${profile.type}', and dmdl targets PostgreSQL`, {
      span: profile.span,
      help: "Use a profile of type postgresql or embedded."
    });
  }
  const fields = Object.fromEntries(PARAMETERS.map((name) => [name, value(name) || void 0]));
  const url = value("url");
  if (url === "" && !fields.host) throw new Refusal("The database URL is empty", { span: profile.settings.url?.span });
  try {
    return { kind: "server", address: addressFrom({ ...fields, ...url ? parseUrl(url) : {} }, folder, env) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new Refusal(`${error.message} (profile '${profile.name}')`, { ...error.details, span: profile.span });
  }
}
function locationAt(url, profile, folder, env) {
  if (url.trim() === "") {
    throw new Refusal("The database URL (DMDL_DATABASE_URL or database-url) is empty", {
      help: "In CI, a secret that the job cannot see arrives empty: check its name and its environment."
    });
  }
  const given = parseUrl(url);
  const kept = profile?.type === "postgresql" ? protectionsOf(profile, given, env) : {};
  if (/^(disable|allow)$/i.test(kept.sslmode ?? "")) kept.sslmode = void 0;
  if (given.sslmode && kept.sslrootcert === "system") kept.sslrootcert = void 0;
  if (given.sslmode) kept.requiressl = void 0;
  return { kind: "server", address: addressFrom({ ...kept, ...given }, folder, env) };
}
function protectionsOf({ settings }, given, env) {
  const { url } = settings;
  const known = url?.text.replace(VARIABLE, (variable, name, fallback) => valueIn(env, name, fallback) ?? variable);
  const inUrl = queryParametersOf(known ?? "");
  const entries = SECURITY_PARAMETERS.filter((name) => !given[name]).map((name) => {
    const setting = url && inUrl[name] ? { ...url, text: inUrl[name] } : settings[name];
    return [name, setting && expand(setting, env) || void 0];
  });
  return Object.fromEntries(entries);
}
function schemasOf(profile, env) {
  const named = (setting, fallback) => {
    const name = setting && expand(setting, env) || fallback;
    if (Buffer.byteLength(name) > 63)
      throw new Refusal("A schema's name has at most 63 bytes", { span: setting?.span });
    return name;
  };
  return {
    target: named(profile?.settings.target_schema, DEFAULT_SCHEMAS.target),
    stage: named(profile?.settings.stage_schema, DEFAULT_SCHEMAS.stage),
    metadata: named(profile?.settings.metadata_schema, DEFAULT_SCHEMAS.metadata)
  };
}
function expand({ text, span }, env) {
  return text.replace(VARIABLE, (_, name, fallback) => {
    const value = valueIn(env, name, fallback);
    if (value !== void 0) return value;
    throw new Refusal(`The environment variable ${name} is ${env[name] === "" ? "empty" : "not set"}`, {
      span,
      help: `Set it, or give a default: \${${name}:-value}. In CI, a secret that the job cannot see arrives empty.`
    });
  });
}
function valueIn(env, name, fallback) {
  return Object.hasOwn(env, name) && env[name] || fallback;
}

export {
  VARIABLE,
  findProfile,
  locationOf,
  locationAt,
  schemasOf,
  expand
};
