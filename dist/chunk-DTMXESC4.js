import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  MAX_FILE_BYTES,
  Refusal
} from "./chunk-M4AH3HLL.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/workspace/git.ts
init_define_navigator();
import { execFile } from "node:child_process";
import { promisify } from "node:util";
async function gitFiles(folder, ref) {
  const git = async (args, maxBuffer = MAX_FILE_BYTES) => (await promisify(execFile)("git", args, { cwd: folder, maxBuffer })).stdout;
  const resolved = await git(["rev-parse", "--verify", "--end-of-options", `${ref}^{commit}`]).catch((error) => {
    const cause = error.code === "ENOENT" ? "git is not installed" : String(error.stderr).trim();
    throw new Refusal(`Cannot read '${ref}' from git: ${cause}`, {
      help: "Give a branch, tag or commit of the repository that holds this project. A shallow clone may have to fetch it first."
    });
  });
  const commit = resolved.trim();
  const list = async (path) => (await git(["--literal-pathspecs", "ls-tree", "-r", "-z", "--name-only", commit, "--", path])).split("\0").slice(0, -1);
  return {
    list,
    async read(path, maxBytes) {
      if (!(await list(path)).includes(path)) return { kind: "missing" };
      try {
        return { kind: "text", text: await git(["cat-file", "blob", `${commit}:./${path}`], maxBytes) };
      } catch (error) {
        if (error.code === "ERR_CHILD_PROCESS_STDIO_MAXBUFFER") return { kind: "too-large" };
        throw error;
      }
    },
    isMerged: () => git(["merge-base", "--is-ancestor", commit, "HEAD"]).then(
      () => true,
      () => false
    )
  };
}

export {
  gitFiles
};
