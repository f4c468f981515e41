import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import type { Repository } from "../commands/ci/host.ts";
import { gitFiles } from "../workspace/git.ts";

/** Undefined when git fails or is not installed. */
export function git(root: string, ...args: string[]): Promise<string | undefined> {
  return promisify(execFile)("git", args, { cwd: root, env: { ...process.env, GIT_TERMINAL_PROMPT: "0" } }).then(
    ({ stdout }) => stdout.trim(),
    () => undefined,
  );
}

/** Reads other commits from the job's own clone. Without a `base`, a review sees the checkout alone. */
export function checkoutRepository(root: string, base: string | undefined): Repository {
  const resolve = (ref: string) => git(root, "rev-parse", "--verify", "--end-of-options", `${ref}^{commit}`);
  return {
    async baseCommit() {
      if (!base) return undefined;
      const isHash = /^[0-9a-f]{40,}$/.test(base);
      if (isHash && (await resolve(base)) === undefined) await git(root, "fetch", "--depth=1", "origin", base);
      return isHash ? base : resolve(base);
    },
    filesAt(commit, folder) {
      let files: ReturnType<typeof gitFiles> | undefined;
      const opened = () => (files ??= gitFiles(join(root, folder), commit));
      return {
        read: async (path, maxBytes) => (await opened()).read(path, maxBytes),
        list: async (path) => (await opened()).list(path),
      };
    },
  };
}
