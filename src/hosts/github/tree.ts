import { posix } from "node:path";
import { HostError } from "../../commands/ci/host.ts";
import { type FileRead, type FileSource, MAX_FILE_BYTES } from "../../language/files.ts";
import type { GitHubApi } from "./api.ts";
import type { Blob, BlobReader } from "./blobs.ts";

const SYMBOLIC_LINK = "120000";
const MAX_LINKS_FOLLOWED = 40;
/** The folders that a listing of the disk leaves out. */
const PASSED_OVER = /(^|\/)(\.[^/]*|node_modules)\//;

interface Entry extends Blob {
  readonly type: string;
  readonly mode: string;
}

/** A commit's files, read as the disk would give them. Nothing is requested until one is asked for. */
export function commitFiles(api: GitHubApi, readBlob: BlobReader, commit: string, folder: string): FileSource {
  let loading: Promise<ReadonlyMap<string, Entry>> | undefined;
  const entries = () => {
    loading ??= readTree(api, commit, folder);
    return loading;
  };

  /** Follows symbolic links, and gives undefined for a path that leaves the repository. */
  async function resolve(path: string, linksFollowed = 0): Promise<string | undefined> {
    const tree = await entries();
    const parts = path.split("/");
    if (parts[0] === ".." || linksFollowed > MAX_LINKS_FOLLOWED) return undefined;
    for (let length = 1; length <= parts.length; length++) {
      const entry = tree.get(parts.slice(0, length).join("/"));
      if (entry?.mode !== SYMBOLIC_LINK) continue;
      const target = await readBlob(entry);
      if (posix.isAbsolute(target)) return undefined;
      return resolve(posix.join(entry.path, "..", target, ...parts.slice(length)), linksFollowed + 1);
    }
    return path;
  }

  return {
    async read(path, maxBytes = MAX_FILE_BYTES): Promise<FileRead> {
      const real = await resolve(posix.join(folder, path));
      if (real === undefined) return { kind: "outside" };
      const entry = (await entries()).get(real);
      if (entry === undefined) return { kind: "missing" };
      return entry.size > maxBytes ? { kind: "too-large" } : { kind: "text", text: await readBlob(entry) };
    },
    async list(inside) {
      const real = await resolve(posix.join(folder, inside));
      if (real === undefined) return [];
      const prefix = real === "." ? "" : `${real}/`;
      const paths = [...(await entries()).keys()].filter((path) => path.startsWith(prefix));
      const below = paths.map((path) => path.slice(prefix.length)).filter((path) => !PASSED_OVER.test(path));
      return below.map((path) => posix.join(inside, path));
    },
  };
}

/** GitHub cuts a tree at 100,000 entries. In so large a repository only the project's own folder is read. */
async function readTree(api: GitHubApi, commit: string, folder: string): Promise<ReadonlyMap<string, Entry>> {
  const listing = (name: string, recursive?: 1) =>
    api.get<{ tree: Entry[]; truncated: boolean }>(`git/trees/${name}`, { recursive });
  const files = (tree: readonly Entry[], prefix: string) => {
    const blobs = tree.filter(({ type }) => type === "blob");
    return new Map(
      blobs.map((entry) => ({ ...entry, path: posix.join(prefix, entry.path) })).map((entry) => [entry.path, entry]),
    );
  };

  const whole = await listing(commit, 1);
  if (!whole.truncated) return files(whole.tree, ".");
  let sha = commit;
  for (const part of folder === "." ? [] : folder.split("/")) {
    const child = (await listing(sha)).tree.find(({ path, type }) => path === part && type === "tree");
    if (child === undefined) return new Map();
    sha = child.sha;
  }
  const own = await listing(sha, 1);
  if (own.truncated) throw new HostError("The project's folder holds more files than GitHub can list", 422);
  return files(own.tree, folder);
}
