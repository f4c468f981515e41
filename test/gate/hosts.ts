// The built Action on the fake GitHub and `dmdl ci` on the fake GitLab, behind one face, so that a case runs on both.
import { existsSync, readFileSync } from "node:fs";
import { serveApprovals } from "../fake-github/approvals.ts";
import { runAction } from "../fake-github/runner.ts";
import { FakeGitHub } from "../fake-github/server.ts";
import { startGitLab } from "../fake-gitlab/gitlab.ts";

export interface Start {
  event?: "push" | "manual" | "schedule";
  commit?: string;
  branch?: string;
  attempt?: number;
  actor?: string;
  inputs?: Record<string, string>;
}

export async function onGitHub(url: string) {
  const github = await FakeGitHub.start();
  const served = serveApprovals(github);
  return {
    ...served,
    github,
    failEverything: (status: number) => github.fail(/./, { status, times: Infinity }),
    commentsOn: (pull) => served.conversation(pull.number).comments.map(({ body }) => body),
    async run({ event = "push", branch = "main", commit = branch, attempt = 1, actor = "author", inputs }: Start = {}) {
      const result = await runAction(github, {
        event: event === "manual" ? "workflow_dispatch" : event,
        commit,
        ref: `refs/heads/${branch}`,
        inputs: { "database-url": url, ...inputs },
        env: { GITHUB_RUN_ATTEMPT: String(attempt), GITHUB_ACTOR: actor },
      });
      return { ...result, said: result.annotations.map(({ message }) => message).join("\n") };
    },
  };
}

export async function onGitLab(url: string) {
  const gitlab = await startGitLab();
  return {
    gitlab,
    forge: gitlab.forge,
    settings: gitlab.settings,
    failEverything: (status: number) => gitlab.api.fail(/./, { status, times: Infinity }),
    commentsOn: (pull) => gitlab.comments(pull).map(({ body }) => body),
    async run({ event = "push", branch = "main", commit = branch, attempt = 1, actor = "author", inputs }: Start = {}) {
      gitlab.retried.splice(0, Infinity, ...(attempt > 1 ? [{ id: 901, name: "dmdl-warehouse" }] : []));
      const given = Object.entries({ "database-url": url, ...inputs });
      const { status, output, workspace } = await gitlab.run(
        {
          CI_PIPELINE_SOURCE: event === "manual" ? "web" : event,
          CI_COMMIT_BRANCH: branch,
          GITLAB_USER_LOGIN: actor,
          ...Object.fromEntries(
            given.map(([name, value]) => [`DMDL_${name.toUpperCase().replaceAll("-", "_")}`, value]),
          ),
        },
        commit,
      );
      return { status, log: output, said: output, ...reportsIn(workspace) };
    },
  };
}

export function reportsIn(workspace: string) {
  const read = (name: string) => {
    const path = `${workspace}/dmdl-reports/${name}`;
    return existsSync(path) ? readFileSync(path, "utf8") : "";
  };
  const outputs = [...read("outputs.env").matchAll(/^DMDL_OUT_(\w+)=(.*)/gm)];
  return {
    summary: read("summary.md"),
    outputs: Object.fromEntries(outputs.map(([, name, value]) => [name.toLowerCase().replaceAll("_", "-"), value])),
  };
}

export const HOSTS = { GitHub: onGitHub, GitLab: onGitLab };
