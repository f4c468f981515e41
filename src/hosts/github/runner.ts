// The part of the host that talks to the runner, not to the API.
import { appendFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import * as core from "@actions/core";
import { context } from "@actions/github";
import type { CiEvent } from "../../commands/ci/event.ts";
import type { Annotation, Host } from "../../commands/ci/host.ts";
import { harmless, withoutRunnerCommands } from "../../report/harmless.ts";

const ANNOTATIONS_PER_LEVEL = 10;
const ANNOTATION_LENGTH = 4096;

const EVENT_KINDS: Readonly<Record<string, CiEvent["kind"]>> = {
  pull_request: "pull-request",
  pull_request_target: "pull-request",
  pull_request_review: "pull-request",
  pull_request_review_comment: "pull-request",
  merge_group: "merge-queue",
  push: "push",
  workflow_dispatch: "manual",
  schedule: "schedule",
};

export function gitHubRunner(): Host {
  return {
    event: readEvent(),
    root: process.env.GITHUB_WORKSPACE ?? process.cwd(),
    outputFolder: process.env.RUNNER_TEMP ?? tmpdir(),
    log,
    mask: core.setSecret,
    async annotate(annotations) {
      for (const level of ["error", "warning"]) {
        const ofLevel = annotations.filter(({ severity }) => severity === level);
        ofLevel.slice(0, ANNOTATIONS_PER_LEVEL).forEach(annotate);
        for (const { span, message } of ofLevel.slice(ANNOTATIONS_PER_LEVEL)) {
          log(`${span ? `${span.file}:${span.start.line}: ` : ""}${level}: ${message}`);
        }
      }
    },
    async summarize(markdown) {
      const file = process.env.GITHUB_STEP_SUMMARY;
      if (file) await appendFile(file, `${markdown}\n\n`);
    },
    async setOutputs(outputs) {
      for (const [name, value] of Object.entries(outputs)) core.setOutput(name, value);
    },
  };
}

function log(text: string): void {
  core.info(withoutRunnerCommands(harmless(text)));
}

function readEvent(): CiEvent {
  const kind = EVENT_KINDS[context.eventName] ?? "other";
  const branch = kind === "pull-request" ? undefined : /^refs\/heads\/(.+)/.exec(context.ref)?.[1];
  const { owner, repo } = context.repo;
  return {
    kind,
    name: context.eventName,
    commit: context.sha,
    branch,
    // A schedule always runs on the default branch, and its payload need not name it.
    defaultBranch: context.payload.repository?.default_branch ?? (kind === "schedule" ? branch : undefined),
    actor: context.actor,
    run: {
      id: String(context.runId),
      attempt: context.runAttempt,
      url: `${context.serverUrl}/${owner}/${repo}/actions/runs/${context.runId}`,
    },
  };
}

function annotate({ severity, title, message, span }: Annotation): void {
  // GitHub takes columns only within one line.
  const columns = span?.start.line === span?.end.line && {
    startColumn: span?.start.column,
    endColumn: span?.end.column,
  };
  (severity === "error" ? core.error : core.warning)(harmless(message).slice(0, ANNOTATION_LENGTH), {
    title,
    file: span?.file,
    startLine: span?.start.line,
    endLine: span?.end.line,
    ...columns,
  });
}
