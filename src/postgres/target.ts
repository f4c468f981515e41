import { dirname, resolve } from "node:path";
import type { Profiles } from "../language/profiles.ts";
import { DEFAULT_SCHEMAS } from "../warehouse/relations.ts";
import type { FileStore } from "../workspace/files/store.ts";
import type { Environment } from "./address.ts";
import { connect } from "./connect.ts";
import type { Database, Target } from "./database.ts";
import { filesOf } from "./files-profile.ts";
import { interruptOnSignal } from "./interrupt.ts";
import { expand, findProfile, type Location, locationAt, locationOf, schemasOf } from "./profile.ts";

export interface TargetOptions {
  /** The selected profile: `--connection`, else the workflow's. */
  readonly connection?: string;
  /** The project folder. */
  readonly folder: string;
  /** Replaces the profile's connection details, but for the TLS settings that it leaves out. Default: DMDL_DATABASE_URL. */
  readonly databaseUrl?: string;
  /** Default: the profile's. */
  readonly rowSecurity?: boolean;
  /** Default: the process's. */
  readonly env?: Environment;
  /** Hears of each password before it is used, so that a CI system can mask it. */
  readonly onSecret?: (secret: string) => void;
  /** Cancels the running or the next statement, as SIGINT does. */
  readonly signal?: AbortSignal;
}

export const NO_PROFILES: Profiles = { byName: new Map() };

/** Opens the selected profile's warehouse, and closes it when `use` ends. */
export async function withTarget<T>(
  profiles: Profiles,
  options: TargetOptions,
  use: (target: Target) => Promise<T>,
): Promise<T> {
  const { connection, env = process.env, databaseUrl = env.DMDL_DATABASE_URL } = options;
  const folder = resolve(options.folder, dirname(profiles.file ?? "."));
  // A URL is enough by itself, but a misspelled profile must not fall back to the default schemas.
  const urlAlone = databaseUrl !== undefined && profiles.byName.size === 0;
  const profile = urlAlone ? undefined : findProfile(profiles, connection);
  const schemas = schemasOf(profile, env);
  const readers = (profile?.readers ?? []).map((reader) => expand(reader, env)).filter(Boolean);

  const location =
    profile && databaseUrl === undefined
      ? locationOf(profile, folder, env)
      : locationAt(databaseUrl ?? "", profile, folder, env);
  const database = { ...(await open(location, options)), rowSecurity: options.rowSecurity ?? profile?.rowSecurity };
  try {
    const openSource = async (name: string) => {
      const source = findProfile(profiles, name);
      return { ...(await open(locationOf(source, folder, env), options)), rowSecurity: source.rowSecurity };
    };
    const openFiles = (name: string) => openFilesProfile(profiles, name, options);
    return await use({
      database,
      schemas,
      readers,
      distributes: profile?.distributed,
      openSource,
      openFiles,
      profile: profile?.name ?? connection ?? "default",
    });
  } finally {
    await database.close();
  }
}

/** The caller closes it. */
export async function openFilesProfile(profiles: Profiles, name: string, options: TargetOptions): Promise<FileStore> {
  const folder = resolve(options.folder, dirname(profiles.file ?? "."));
  const place = filesOf(findProfile(profiles, name), folder, options.env ?? process.env);
  return place.kind === "folder"
    ? (await import("../workspace/files/folder.ts")).openFolder(place)
    : (await import("../workspace/files/s3.ts")).openBucket(place);
}

/** As `withTarget`, on an empty embedded database that is never saved. */
export async function withMemoryTarget<T>(use: (target: Target) => Promise<T>): Promise<T> {
  const database = await (await import("./embedded.ts")).openEmbedded();
  try {
    const openSource = () => Promise.reject(new Error("A database in memory has no profiles"));
    return await use({
      database,
      schemas: DEFAULT_SCHEMAS,
      readers: [],
      openSource,
      openFiles: openSource,
      profile: "embedded",
    });
  } finally {
    await database.close();
  }
}

async function open(location: Location, options: TargetOptions): Promise<Database> {
  if (location.kind === "embedded") return (await import("./embedded-folder.ts")).openEmbeddedFolder(location.folder);
  const { password, tls } = location.address;
  for (const secret of [password, tls.keyPassword]) if (secret) options.onSecret?.(secret);
  const session = await connect(location.address);
  if (options.signal?.aborted) session.interrupt();
  options.signal?.addEventListener("abort", session.interrupt);
  return interruptOnSignal(session);
}
