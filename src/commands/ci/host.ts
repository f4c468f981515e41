// What review, deploy and the gate need of a CI system. Paths here are relative to the repository's root.
import type { Span } from "../../diagnostics/finding.ts";
import { Refusal } from "../../diagnostics/refusal.ts";
import type { FileSource } from "../../language/files.ts";
import type { Checkup } from "../doctor/checkup.ts";
import type { Approvals, RunApprovals } from "../gate/approvals.ts";
import type { GateSettings } from "./ci-settings.ts";
import type { CiEvent } from "./event.ts";
import type { PullRequest } from "./pull-request.ts";

export interface Annotation {
  readonly severity: "error" | "warning";
  readonly title: string;
  readonly message: string;
  readonly span?: Span;
}

export interface Host {
  readonly event: CiEvent;
  /** The absolute path of the checkout. */
  readonly root: string;
  /** A folder that the job's later steps can read. */
  readonly outputFolder: string;
  /** Prints text as text, whatever commands to the runner it may resemble. */
  log(text: string): void;
  mask(secret: string): void;
  /** The most important come first, since a host shows only so many. */
  annotate(annotations: readonly Annotation[]): Promise<void>;
  /** Adds Markdown to the job's summary. */
  summarize(markdown: string): Promise<void>;
  setOutputs(outputs: Readonly<Record<string, string | number | boolean>>): Promise<void>;
  /** Unset where other commits cannot be read. */
  readonly repository?: Repository;
  /** Unset outside a pull request, and where one cannot be commented on. */
  readonly pullRequest?: PullRequest;
  /** Unset where the gate cannot ask who approved what. */
  readonly approvals?: Approvals;
  /** Unset where the gate cannot ask who approved the run. */
  readonly runApprovals?: RunApprovals;
  /** What this job's setup keeps from working, or soon will, without any failure to show it. Never throws. */
  cautions?(): Promise<readonly string[]>;
  /** Looks at the repository's settings, and changes none. */
  checkup?(gate: GateSettings): Promise<Checkup>;
}

export interface Repository {
  /** The commit that the change under review applies to. */
  baseCommit(): Promise<string | undefined>;
  /** The project in `folder` as a commit has it. */
  filesAt(commit: string, folder: string): FileSource;
  lineUrl?(commit: string, path: string, line: number): string;
}

/** A request that the host refused, or that kept failing. */
export class HostError extends Refusal {
  constructor(
    message: string,
    /** The HTTP status. A request that got no answer counts as 500. */
    readonly status: number,
    /** Set when a rate limit turned the request away: how long the host asks us to wait. */
    readonly waitSeconds?: number,
  ) {
    super(message);
  }

  get isForbidden(): boolean {
    return this.status === 403 && this.waitSeconds === undefined;
  }
}
