// From libpq's parameters and variables to where and how to connect.
import { resolve } from "node:path";
import { Refusal } from "../diagnostics/refusal.ts";
import type { ParameterName, Parameters } from "./parameters.ts";

const SSL_MODES = ["disable", "allow", "prefer", "require", "verify-ca", "verify-full"] as const;
const TLS_VERSIONS = ["TLSv1", "TLSv1.1", "TLSv1.2", "TLSv1.3"] as const;
const SESSION_KINDS = ["any", "read-write", "read-only", "primary", "standby", "prefer-standby"] as const;
const LOGIN_METHODS = ["none", "password", "md5", "scram-sha-256", "gss", "sspi", "oauth"];

export interface Server {
  /** A name, an address or a socket folder. The certificate must hold it. */
  readonly host: string;
  /** Where to connect, in place of looking the host up. */
  readonly hostaddr?: string;
  readonly port: number;
}

export interface Tls {
  readonly mode: (typeof SSL_MODES)[number];
  /** The handshake starts at once, which takes PostgreSQL 17. */
  readonly isDirect: boolean;
  readonly sendsName: boolean;
  /** A file, or "system". */
  readonly rootCertificate?: string;
  readonly revocationList?: string;
  readonly revocationFolder?: string;
  readonly certificate?: string;
  readonly key?: string;
  readonly keyPassword?: string;
  readonly minVersion?: (typeof TLS_VERSIONS)[number];
  readonly maxVersion?: (typeof TLS_VERSIONS)[number];
}

/** What is left out comes from libpq's environment variables and defaults. */
export interface ServerAddress {
  /** Tried in this order. */
  readonly servers: readonly Server[];
  readonly sessionKind: (typeof SESSION_KINDS)[number];
  readonly user?: string;
  readonly password?: string;
  readonly passwordFile?: string;
  readonly database?: string;
  readonly tls: Tls;
  readonly channelBinding: "disable" | "prefer" | "require";
  /** The ways in which the server may ask us to log in. */
  readonly loginMethods: readonly string[];
  /** In seconds. 0 waits for ever. */
  readonly connectTimeout?: number;
  readonly keepsAlive: boolean;
  /** In seconds. */
  readonly keepaliveIdle?: number;
  readonly applicationName?: string;
  readonly fallbackApplicationName?: string;
  readonly options?: string;
}

export type Environment = Readonly<Record<string, string | undefined>>;

/** A parameter's value, or else its variable's. libpq names each variable after its parameter. */
class Settings {
  constructor(
    private readonly given: Parameters,
    private readonly folder: string,
    private readonly env: Environment,
  ) {}

  text(name: ParameterName): string | undefined {
    return this.given[name] ?? (this.env[`PG${name.replaceAll("_", "").toUpperCase()}`] || undefined);
  }

  /** As in libpq, a variable's file is relative to the current folder. */
  file(name: ParameterName): string | undefined {
    const path = this.text(name);
    return path && resolve(this.given[name] ? this.folder : ".", path);
  }

  /** A value that is valid in libpq but missing from `values` asks for what we cannot give. */
  choice<Value extends string>(name: ParameterName, values: readonly Value[]): Value | undefined {
    const text = this.text(name)?.toLowerCase();
    const value = values.find((known) => known.toLowerCase() === text);
    if (text !== undefined && !value) throw new Refusal(`${name} must be one of ${values.join(", ")}`);
    return value;
  }
}

/** Files are relative to `folder`. */
export function addressFrom(parameters: Parameters, folder: string, env: Environment): ServerAddress {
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
    options: parameters.options,
  };
}

function serversOf(settings: Settings, hostaddr: string | undefined): Server[] {
  const list = (text: string | undefined) => text?.split(",").map((item) => item.trim());
  const addresses = list(hostaddr);
  const hosts = list(settings.text("host")) ?? addresses ?? ["localhost"];
  const ports = list(settings.text("port")) ?? [""];
  if (![1, hosts.length].includes(ports.length) || (addresses ?? hosts).length !== hosts.length) {
    throw new Refusal("The lists of host, hostaddr and port differ in length");
  }
  return hosts.map((host, index) => ({
    host: host || addresses?.[index] || "localhost",
    hostaddr: addresses?.[index] || undefined,
    port: wholeNumber("port", ports[index] ?? ports[0]) ?? 5432,
  }));
}

function refuseWhatWeLack(settings: Settings, servers: readonly Server[]): void {
  settings.choice("replication", ["false", "off", "no", "0"]);
  settings.choice("min_protocol_version", ["3.0"]);
  if (settings.choice("gssencmode", ["disable", "prefer", "require"]) === "require") {
    throw new Refusal("gssencmode=require is not supported", { help: "Encrypt with sslmode=verify-full instead." });
  }
  if (settings.text("requirepeer") && servers.some(({ host }) => host.startsWith("/"))) {
    throw new Refusal("requirepeer is not supported", { help: "Connect over TCP with sslmode=verify-full instead." });
  }
}

function tlsOf(settings: Settings): Tls {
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
    ...(sendsCertificate && { certificate: settings.file("sslcert"), key: settings.file("sslkey") }),
    keyPassword: settings.text("sslpassword"),
    minVersion: settings.choice("ssl_min_protocol_version", TLS_VERSIONS),
    maxVersion: settings.choice("ssl_max_protocol_version", TLS_VERSIONS),
  };
}

/** `require_auth` lists either the methods that are allowed or, each after a `!`, those that are not. */
function loginMethodsOf(text: string | undefined): readonly string[] {
  if (text === undefined) return LOGIN_METHODS;
  const listed = text.split(",");
  if (listed.every((method) => LOGIN_METHODS.includes(method))) return listed;
  if (listed.every((method) => method.startsWith("!") && LOGIN_METHODS.includes(method.slice(1)))) {
    return LOGIN_METHODS.filter((method) => !listed.includes(`!${method}`));
  }
  throw new Refusal(`require_auth must list some of ${LOGIN_METHODS.join(", ")}, all with a ! before them or none`);
}

function wholeNumber(name: string, text: string | undefined): number | undefined {
  if (!text) return undefined;
  if (!/^\d+$/.test(text) || Number(text) > 65_535) throw new Refusal(`${name} must be a whole number up to 65535`);
  return Number(text);
}
