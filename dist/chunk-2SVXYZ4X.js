import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  gitFiles
} from "./chunk-DTMXESC4.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/hosts/checkout.ts
init_define_navigator();
import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
function git(root, ...args) {
  return promisify(execFile)("git", args, { cwd: root, env: { ...process.env, GIT_TERMINAL_PROMPT: "0" } }).then(
    ({ stdout }) => stdout.trim(),
    () => void 0
  );
}
function checkoutRepository(root, base) {
  const resolve = (ref) => git(root, "rev-parse", "--verify", "--end-of-options", `${ref}^{commit}`);
  return {
    async baseCommit() {
      if (!base) return void 0;
      const isHash = /^[0-9a-f]{40,}$/.test(base);
      if (isHash && await resolve(base) === void 0) await git(root, "fetch", "--depth=1", "origin", base);
      return isHash ? base : resolve(base);
    },
    filesAt(commit, folder) {
      let files;
      const opened = () => files ??= gitFiles(join(root, folder), commit);
      return {
        read: async (path, maxBytes) => (await opened()).read(path, maxBytes),
        list: async (path) => (await opened()).list(path)
      };
    }
  };
}

export {
  git,
  checkoutRepository
};
