import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  DEFAULT_SCHEMAS
} from "./chunk-UEHZUV52.js";
import {
  Refusal
} from "./chunk-AUAKGQKR.js";
import {
  init_define_navigator
} from "./chunk-ZZRH4FSP.js";

// src/postgres/address.ts
init_define_navigator();
import { resolve } from "node:path";
var SSL_MODES = ["disable", "allow", "prefer", "require", "verify-ca", "verify-full"];
var PARAMETERS = [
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
  "options"
];
var IGNORED_PARAMETERS = ["pgbouncer", "supa", "schema", "connection_limit", "pool_timeout", "uselibpqcompat"];
var URL_PARTS = /^postgres(?:ql)?:\/\/(?:([^:/]*)(?::([^/]*))?@)?(?:\[([^\]]*)\]|([^:/?@,]*))(?::(\d*))?(?:\/([^?@]*))?(?:\?(.*))?$/;
function parseUrl(url) {
  const refuse = (cause) => new Refusal(`The database URL ${cause}`, {
    help: "Write postgresql://user:password@host:5432/database, with / in a password as %2F and % as %25."
  });
  const decode = (part) => {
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
  if (pairs.some(([name]) => !PARAMETERS.includes(name))) {
    throw refuse(`has a parameter other than ${PARAMETERS.join(", ")}`);
  }
  const parameters = Object.fromEntries(pairs.flatMap(([name, value]) => value ? [[name, decode(value)]] : []));
  if (!parameters.host) throw refuse("names no host");
  return parameters;
}
function addressFrom(parameters, folder, env) {
  const rootCertificate = parameters.sslrootcert ?? (env.PGSSLROOTCERT || void 0);
  const mode = parameters.sslmode ?? (env.PGSSLMODE || (rootCertificate === "system" ? "verify-full" : "prefer"));
  const sslmode = SSL_MODES.find((known) => known === mode.toLowerCase());
  if (!sslmode) throw new Refusal(`sslmode must be one of ${SSL_MODES.join(", ")}`);
  if (rootCertificate === "system" && sslmode !== "verify-full") {
    throw new Refusal("sslrootcert 'system' needs sslmode verify-full: anyone can get a certificate for another name");
  }
  const file = (path) => path ? resolve(folder, path) : void 0;
  return {
    host: parameters.host ?? (env.PGHOST || void 0),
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
      (parameters.connect_timeout ?? env.PGCONNECT_TIMEOUT)?.replace(/s$/, "")
    ),
    applicationName: parameters.application_name,
    options: parameters.options
  };
}
function wholeNumber(name, text) {
  if (!text) return void 0;
  if (!/^\d+$/.test(text) || Number(text) > 65535) throw new Refusal(`${name} must be a whole number up to 65535`);
  return Number(text);
}

// src/postgres/profile.ts
init_define_navigator();
import { resolve as resolve2 } from "node:path";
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
  return text.replace(/\$\{([A-Za-z_]\w*)(?::-([^}]*))?\}/g, (_, name, fallback) => {
    const value = Object.hasOwn(env, name) && env[name] || fallback;
    if (value !== void 0) return value;
    throw new Refusal(`The environment variable ${name} is ${env[name] === "" ? "empty" : "not set"}`, {
      span,
      help: `Set it, or give a default: \${${name}:-value}. In CI, a secret that the job cannot see arrives empty.`
    });
  });
}

export {
  parseUrl,
  addressFrom,
  findProfile,
  locationOf,
  schemasOf,
  expand
};
