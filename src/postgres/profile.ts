// From a profile as written to what it means in this environment.
import { resolve } from "node:path";
import { Refusal } from "../diagnostics/refusal.ts";
import type { Profile, Profiles, Setting, SettingName } from "../language/profiles.ts";
import type { Schemas } from "../warehouse/relations.ts";
import { DEFAULT_SCHEMAS } from "../warehouse/relations.ts";
import { addressFrom, type Environment, type ServerAddress } from "./address.ts";
import { PARAMETERS, type Parameters, parseUrl, queryParametersOf, SECURITY_PARAMETERS } from "./parameters.ts";

export type Location =
  { readonly kind: "server"; readonly address: ServerAddress } | { readonly kind: "embedded"; readonly folder: string };

export const VARIABLE = /\$\{([A-Za-z_]\w*)(?::-([^}]*))?\}/g;

export function findProfile(profiles: Profiles, name: string | undefined): Profile {
  const names = [...profiles.byName.keys()];
  const profile = profiles.byName.get(name ?? (names.length === 1 ? (names[0] ?? "") : ""));
  if (profile) return profile;
  const problem = name === undefined ? "No connection profile is selected" : `Connection profile '${name}' not found`;
  throw new Refusal(problem, {
    help:
      names.length > 0
        ? `${profiles.file} has: ${names.join(", ")}. Choose one with --connection.`
        : "Write connections.yaml with `dmdl generate connections`, or set DMDL_DATABASE_URL.",
  });
}

/** Files are relative to `folder`. */
export function locationOf(profile: Profile, folder: string, env: Environment): Location {
  const value = (name: string) => {
    const setting = profile.settings[name as SettingName];
    return setting && expand(setting, env);
  };
  if (profile.type === "embedded") {
    const path = value("path");
    if (!path) throw new Refusal(`The embedded profile '${profile.name}' has no path`, { span: profile.span });
    return { kind: "embedded", folder: resolve(folder, path) };
  }
  if (profile.type !== "postgresql") {
    throw new Refusal(`Profile '${profile.name}' is of type '${profile.type}', and dmdl targets PostgreSQL`, {
      span: profile.span,
      help: "Use a profile of type postgresql or embedded.",
    });
  }
  const fields = Object.fromEntries(PARAMETERS.map((name) => [name, value(name) || undefined]));
  const url = value("url");
  if (url === "" && !fields.host) throw new Refusal("The database URL is empty", { span: profile.settings.url?.span });
  try {
    return { kind: "server", address: addressFrom({ ...fields, ...(url ? parseUrl(url) : {}) }, folder, env) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new Refusal(`${error.message} (profile '${profile.name}')`, { ...error.details, span: profile.span });
  }
}

/** Where a URL leads that replaces the profile's details. It keeps the profile's protections, unless it sets them. */
export function locationAt(url: string, profile: Profile | undefined, folder: string, env: Environment): Location {
  if (url.trim() === "") {
    throw new Refusal("The database URL (DMDL_DATABASE_URL or database-url) is empty", {
      help: "In CI, a secret that the job cannot see arrives empty: check its name and its environment.",
    });
  }
  const given = parseUrl(url);
  const kept = profile?.type === "postgresql" ? protectionsOf(profile, given, env) : {};
  // These protect nothing. They suit a developer's own server, and must not put a session on another in clear text.
  if (/^(disable|allow)$/i.test(kept.sslmode ?? "")) kept.sslmode = undefined;
  if (given.sslmode && kept.sslrootcert === "system") kept.sslrootcert = undefined;
  if (given.sslmode) kept.requiressl = undefined;
  return { kind: "server", address: addressFrom({ ...kept, ...given }, folder, env) };
}

/** Those that `given` leaves out. Variables in the profile's other details need not be set. */
function protectionsOf({ settings }: Profile, given: Parameters, env: Environment): Parameters {
  const { url } = settings;
  const known = url?.text.replace(VARIABLE, (variable, name, fallback) => valueIn(env, name, fallback) ?? variable);
  const inUrl = queryParametersOf(known ?? "");
  const entries = SECURITY_PARAMETERS.filter((name) => !given[name]).map((name) => {
    const setting = url && inUrl[name] ? { ...url, text: inUrl[name] } : settings[name as SettingName];
    return [name, (setting && expand(setting, env)) || undefined];
  });
  return Object.fromEntries(entries);
}

export function schemasOf(profile: Profile | undefined, env: Environment): Schemas {
  const named = (setting: Setting | undefined, fallback: string) => {
    const name = (setting && expand(setting, env)) || fallback;
    // PostgreSQL would cut it short, and our own look-ups by name would then miss it.
    if (Buffer.byteLength(name) > 63)
      throw new Refusal("A schema's name has at most 63 bytes", { span: setting?.span });
    return name;
  };
  return {
    target: named(profile?.settings.target_schema, DEFAULT_SCHEMAS.target),
    stage: named(profile?.settings.stage_schema, DEFAULT_SCHEMAS.stage),
    metadata: named(profile?.settings.metadata_schema, DEFAULT_SCHEMAS.metadata),
  };
}

export function expand({ text, span }: Setting, env: Environment): string {
  return text.replace(VARIABLE, (_, name: string, fallback: string | undefined) => {
    const value = valueIn(env, name, fallback);
    if (value !== undefined) return value;
    throw new Refusal(`The environment variable ${name} is ${env[name] === "" ? "empty" : "not set"}`, {
      span,
      help: `Set it, or give a default: \${${name}:-value}. In CI, a secret that the job cannot see arrives empty.`,
    });
  });
}

function valueIn(env: Environment, name: string, fallback: string | undefined): string | undefined {
  return (Object.hasOwn(env, name) && env[name]) || fallback;
}
