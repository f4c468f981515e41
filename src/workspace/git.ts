import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { Refusal } from "../diagnostics/refusal.ts";
import { type FileSource, MAX_FILE_BYTES } from "../language/files.ts";

export interface Commit extends FileSource {
  /** Whether the checked-out commit descends from it. */
  isMerged(): Promise<boolean>;
}

/** The project's files as a branch, tag or commit has them. */
export async function gitFiles(folder: string, ref: string): Promise<Commit> {
  const git = async (args: readonly string[], maxBuffer = MAX_FILE_BYTES) =>
    (await promisify(execFile)("git", args, { cwd: folder, maxBuffer })).stdout;

  const resolved = await git(["rev-parse", "--verify", "--end-of-options", `${ref}^{commit}`]).catch((error) => {
    const cause = error.code === "ENOENT" ? "git is not installed" : String(error.stderr).trim();
    throw new Refusal(`Cannot read '${ref}' from git: ${cause}`, {
      help: "Give a branch, tag or commit of the repository that holds this project. A shallow clone may have to fetch it first.",
    });
  });
  const commit = resolved.trim();
  const list = async (path: string) =>
    (await git(["--literal-pathspecs", "ls-tree", "-r", "-z", "--name-only", commit, "--", path]))
      .split("\0")
      .slice(0, -1);

  return {
    list,
    async read(path, maxBytes) {
      if (!(await list(path)).includes(path)) return { kind: "missing" };
      try {
        return { kind: "text", text: await git(["cat-file", "blob", `${commit}:./${path}`], maxBytes) };
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code === "ERR_CHILD_PROCESS_STDIO_MAXBUFFER") return { kind: "too-large" };
        throw error;
      }
    },
    isMerged: () =>
      git(["merge-base", "--is-ancestor", commit, "HEAD"]).then(
        () => true,
        () => false,
      ),
  };
}
