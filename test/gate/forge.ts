// Pull requests, their reviews and their merges, as facts that the fake GitHub and the fake GitLab each serve their way.
import type { Files, Origin } from "../fake-github/origin.ts";

export const ACCOUNTS = [
  { id: 1, name: "author", role: "write" },
  { id: 2, name: "writer", role: "write" },
  { id: 3, name: "admin", role: "admin" },
  { id: 4, name: "reader", role: "read" },
  { id: 5, name: "stranger" },
  { id: 6, name: "robot", role: "write", bot: true },
  { id: 7, name: "Copilot", bot: true },
  { id: 99, name: "project_42_bot", role: "read", bot: true },
];

export const account = (name: string) => ACCOUNTS.find((each) => each.name === name);

export type State = "APPROVED" | "CHANGES_REQUESTED" | "COMMENTED";
export type Strategy = "merge" | "squash" | "rebase";

export class Forge {
  readonly pulls: Pull[] = [];
  /** Every move of a branch that the host saw, oldest first. */
  readonly activity: { branch: string; by: string; before?: string; after?: string; at: string }[] = [];
  #seconds = 0;

  constructor(readonly origin: Origin) {}

  now(): string {
    return new Date(Date.UTC(2026, 0, 1, 0, 0, ++this.#seconds)).toISOString();
  }

  /** Branches from `main`, or from the pull request `onto`, and opens a pull request with these changes. */
  open(files: Files, description = "", { author = "author", onto = undefined, requestedBy = undefined } = {}): Pull {
    const pull = new Pull(this, this.pulls.length + 1, description, author);
    this.pulls.push(pull);
    if (onto) this.origin.git(["branch", pull.branch, onto.branch]);
    Object.assign(pull, { target: onto?.branch ?? "main", requestedBy }).push(files);
    return Object.assign(pull, { openedAt: this.now() });
  }

  /** Straight to `main`, in a commit whose author has no account. */
  push(files: Files, by: string): void {
    const before = this.origin.sha("main");
    this.activity.push({ branch: "main", by, before, after: this.origin.commit("main", files), at: this.now() });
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
  readonly branch: string;
  readonly commits = new Set<string>();
  /** Oldest first. */
  readonly reviews: { by: string; state: State; commit: string; at: string; cleared?: { by: string; at: string } }[] =
    [];
  /** One for each push, and one without `by` for each change of target. */
  readonly versions: { head: string; base: string; at: string; by?: string }[] = [];
  readonly retargets: { from: string; at: string; automatic: boolean }[] = [];
  readonly edits: { at: string; ticksBox: boolean }[] = [];
  target = "main";
  /** The tip of the target at the last push or change of target. */
  targetTip: string;
  /** Who set the agent to work that opened it. */
  requestedBy?: string;
  fromFork = false;
  openedAt: string;
  mergedAt?: string;

  constructor(
    readonly forge: Forge,
    readonly number: number,
    public description: string,
    readonly author: string,
  ) {
    this.branch = `change-${number}`;
  }

  get head(): string {
    const { origin } = this.forge;
    return origin.git(["branch", "--list", this.branch]) ? origin.sha(this.branch) : this.versions.at(-1).head;
  }

  push(files: Files, by = this.author): this {
    this.commits.add(this.forge.origin.commit(this.branch, files));
    return this.#pushed(by);
  }

  /** The "Update branch" button. */
  update(by: string): this {
    const { origin } = this.forge;
    const merge = origin.merge(this.branch, "main");
    origin.git(["update-ref", `refs/heads/${this.branch}`, merge]);
    this.commits.add(merge);
    return this.#pushed(by);
  }

  #pushed(by: string): this {
    const before = this.versions.at(-1)?.head;
    this.forge.activity.push({ branch: this.branch, by, before, after: this.head, at: this.forge.now() });
    return this.#newVersion(by);
  }

  #newVersion(by?: string): this {
    const { origin } = this.forge;
    const base = origin.git(["merge-base", this.target, this.branch]).trim();
    this.targetTip = origin.sha(this.target);
    this.versions.push({ head: this.head, base, by, at: this.forge.now() });
    return this;
  }

  /** To `main`. The host does it by itself when the target is merged and deleted. The old target is gone afterwards. */
  retarget({ automatic = false } = {}): this {
    const { origin, activity } = this.forge;
    const from = this.target;
    this.retargets.push({ from, automatic, at: this.forge.now() });
    activity.push({ branch: from, by: this.author, before: origin.sha(from), at: this.forge.now() });
    origin.git(["branch", "--delete", "--force", from]);
    this.target = "main";
    for (const commit of origin.git(["rev-list", `main..${this.branch}`]).match(/\w+/g)) this.commits.add(commit);
    return this.#newVersion();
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

  /** Dismisses the last review on GitHub, and removes its reviewer on GitLab. */
  clearReview(by: string): this {
    this.reviews.at(-1).cleared = { by, at: this.forge.now() };
    return this;
  }

  describe(description: string): this {
    const ticksBox = this.description.includes("- [ ]") && description.includes("- [x]");
    this.edits.push({ at: this.forge.now(), ticksBox });
    return Object.assign(this, { description });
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
