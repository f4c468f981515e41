// Pull requests, their reviews and their merges, as facts that the fake GitHub and the fake GitLab each serve their way.
import type { Files, Origin } from "../fake-github/origin.ts";

export const ACCOUNTS = [
  { id: 1, name: "author", role: "write" },
  { id: 2, name: "writer", role: "write" },
  { id: 3, name: "admin", role: "admin" },
  { id: 4, name: "reader", role: "read" },
  { id: 5, name: "stranger" },
  { id: 6, name: "robot", role: "write", bot: true },
];

export const account = (name: string) => ACCOUNTS.find((each) => each.name === name);

export type State = "APPROVED" | "CHANGES_REQUESTED" | "COMMENTED" | "DISMISSED";
export type Strategy = "merge" | "squash" | "rebase";

export class Forge {
  readonly pulls: Pull[] = [];
  #seconds = 0;

  constructor(readonly origin: Origin) {}

  now(): string {
    return new Date(Date.UTC(2026, 0, 1, 0, 0, ++this.#seconds)).toISOString();
  }

  /** Branches from `main`, and opens a pull request with these changes. */
  open(files: Files, description = ""): Pull {
    const pull = new Pull(this, this.pulls.length + 1, description);
    this.pulls.push(pull);
    return pull.push(files);
  }

  pull(number: string | number): Pull | undefined {
    return this.pulls[Number(number) - 1];
  }

  pullsWith(commit: string): Pull[] {
    return this.pulls.filter(({ commits }) => commits.has(commit));
  }

  commitsTouching(ref: string, path: string): string[] {
    return this.origin.git(["rev-list", ref, "--", path]).split("\n").filter(Boolean);
  }
}

export class Pull {
  readonly author = "author";
  readonly branch: string;
  readonly commits = new Set<string>();
  /** Oldest first. */
  readonly reviews: { by: string; state: State; commit: string; at: string }[] = [];
  readonly versions: { head: string; base: string; at: string }[] = [];
  target = "main";
  editedAt?: string;
  mergedAt?: string;

  constructor(
    readonly forge: Forge,
    readonly number: number,
    public description: string,
  ) {
    this.branch = `change-${number}`;
  }

  get head(): string {
    return this.forge.origin.sha(this.branch);
  }

  push(files: Files): this {
    const head = this.forge.origin.commit(this.branch, files);
    const base = this.forge.origin.git(["merge-base", "main", head]).trim();
    this.commits.add(head);
    this.versions.push({ head, base, at: this.forge.now() });
    return this;
  }

  /** Starts the branch again from `main`. As on a real host, its old commits can still be read. */
  forcePush(files: Files): this {
    this.forge.origin.git(["update-ref", `refs/heads/${this.branch}`, "main"]);
    this.commits.clear();
    return this.push(files);
  }

  review(by: string, state: State = "APPROVED"): this {
    this.reviews.push({ by, state, commit: this.head, at: this.forge.now() });
    return this;
  }

  describe(description: string): this {
    return Object.assign(this, { description, editedAt: this.forge.now() });
  }

  /** Gives the new tip of `main`. A merge queue uses one of the same three strategies. */
  merge(strategy: Strategy = "merge"): string {
    const { origin } = this.forge;
    const onMain = (commit: string) => {
      origin.git(["update-ref", "refs/heads/main", commit]);
      this.commits.add(commit);
    };
    const copy = (source: string) => {
      const tree = `${origin.merge("main", source)}^{tree}`;
      onMain(origin.git(["commit-tree", tree, "-p", "main", "-m", `Copy of ${source}`]).trim());
    };
    if (strategy === "merge") onMain(origin.merge("main", this.branch));
    else for (const source of strategy === "squash" ? [this.head] : [...this.commits]) copy(source);
    this.mergedAt = this.forge.now();
    return origin.sha("main");
  }
}
