import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";

/** A path's new text. Null deletes it, and `{ link }` makes it a symbolic link. */
export type Files = Record<string, string | null | { link: string }>;

const GIT_ENVIRONMENT = {
  PATH: process.env.PATH,
  GIT_CONFIG_NOSYSTEM: "1",
  GIT_AUTHOR_NAME: "Test",
  GIT_AUTHOR_EMAIL: "test@example.com",
  GIT_COMMITTER_NAME: "Test",
  GIT_COMMITTER_EMAIL: "test@example.com",
};

/** The real git repository behind a fake host, so that commits, merges and diffs are git's own. */
export class Origin {
  readonly #scratch = mkdtempSync(join(tmpdir(), "dmdl-origin-"));
  readonly folder = this.newFolder();
  #commits = 0;

  constructor() {
    onTestFinished(() => rmSync(this.#scratch, { recursive: true, force: true }));
    this.git(["init", "--quiet", "--bare", "--template=", "--initial-branch=main"]);
  }

  newFolder(): string {
    return mkdtempSync(join(this.#scratch, "folder-"));
  }

  git(args: string[], { input = "", cwd = this.folder } = {}): string {
    return execFileSync("git", args, { cwd, input, env: GIT_ENVIRONMENT, encoding: "utf8", maxBuffer: 2 ** 28 });
  }

  sha(ref: string): string {
    return this.git(["rev-parse", ref]).trim();
  }

  /** Commits on a branch, which starts from `main` if it is new. Gives the commit. */
  commit(branch: string, files: Files): string {
    const branches = this.git(["branch", "--format=%(refname:short)"]).split("\n");
    const parent = [branch, "main"].find((name) => branches.includes(name));
    const data = (text: string) => `data ${Buffer.byteLength(text)}\n${text}\n`;
    const changes = Object.entries(files).map(([path, content]) => {
      if (content === null) return `D ${path}\n`;
      const [mode, text] = typeof content === "string" ? ["100644", content] : ["120000", content.link];
      return `M ${mode} inline ${path}\n${data(text)}`;
    });
    const input = [
      `commit refs/heads/${branch}\nmark :1\ncommitter Test <test@example.com> 1700000000 +0000\n`,
      data(`Commit ${++this.#commits}`),
      parent ? `from refs/heads/${parent}^0\n` : "",
      ...changes,
      "\nget-mark :1\n",
    ].join("");
    return this.git(["fast-import", "--quiet"], { input }).trim();
  }

  /** Makes the merge commit of `head` into `base`, and moves no branch. */
  merge(base: string, head: string): string {
    const tree = this.git(["merge-tree", "--write-tree", base, head]).trim();
    return this.git(["commit-tree", tree, "-p", base, "-p", head, "-m", `Merge ${head}`]).trim();
  }

  read(ref: string, path: string): string {
    return this.git(["show", `${ref}:${path}`]);
  }

  /** What actions/checkout leaves: one commit, no parents, and no way to fetch more. */
  checkout(ref: string): string {
    const cwd = this.newFolder();
    this.git(["init", "--quiet", "--template=", "--initial-branch=main"], { cwd });
    this.git(["-c", "protocol.version=2", "fetch", "--quiet", "--depth=1", this.folder, this.sha(ref)], { cwd });
    this.git(["checkout", "--quiet", "FETCH_HEAD"], { cwd });
    return cwd;
  }
}
