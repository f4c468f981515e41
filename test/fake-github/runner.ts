// Starts the built Action as GitHub's runner does, and reads back what the runner would.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { parse } from "yaml";
import { type FakeGitHub, REPOSITORY, TOKEN } from "./server.ts";

const manifest = parse(readFileSync("action.yml", "utf8"));

export interface Run {
  event: string;
  /** `GITHUB_SHA`, as a commit or a branch. */
  commit: string;
  ref?: string;
  /** What is checked out, if not `commit`. */
  checkout?: string;
  payload?: object;
  inputs?: Record<string, string>;
  env?: Record<string, string>;
}

export function runAction(github: FakeGitHub, run: Run) {
  return startAction(github, run).finished;
}

export function startAction(github: FakeGitHub, run: Run) {
  // A copy, so that no node_modules is within its reach.
  const action = github.origin.newFolder();
  for (const path of ["dist", "package.json"]) cpSync(path, join(action, path), { recursive: true });
  const temp = github.origin.newFolder();
  const file = (name: string, content = "") => {
    writeFileSync(join(temp, name), content);
    return join(temp, name);
  };
  const workspace = github.origin.checkout(run.checkout ?? run.commit);
  const repository = { full_name: REPOSITORY, default_branch: "main" };
  const env = {
    PATH: process.env.PATH,
    CI: "true",
    GITHUB_ACTIONS: "true",
    GITHUB_ACTOR: "author",
    GITHUB_API_URL: github.apiUrl,
    GITHUB_GRAPHQL_URL: github.graphqlUrl,
    GITHUB_SERVER_URL: new URL(github.apiUrl).origin,
    GITHUB_EVENT_NAME: run.event,
    GITHUB_EVENT_PATH: file("event.json", JSON.stringify({ repository, ...run.payload })),
    GITHUB_OUTPUT: file("output"),
    GITHUB_STEP_SUMMARY: file("summary"),
    GITHUB_REF: run.ref ?? "refs/heads/main",
    GITHUB_REPOSITORY: REPOSITORY,
    GITHUB_RUN_ATTEMPT: "1",
    GITHUB_RUN_ID: "1001",
    GITHUB_SHA: github.origin.sha(run.commit),
    GITHUB_WORKSPACE: workspace,
    RUNNER_TEMP: temp,
    ...inputVariables({ "github-token": TOKEN, ...run.inputs }),
    ...run.env,
  };
  const firstRequest = github.requests.length;
  const node = process.env.DMDL_TEST_NODE24 ?? process.execPath;
  const child = spawn(node, [join(action, manifest.runs.main)], { cwd: workspace, env });
  const finished = Promise.all([once(child, "close"), text(child.stdout), text(child.stderr)]).then(
    ([[status], stdout, stderr]) => {
      const commands = runnerCommands(stdout + stderr);
      const outputs = readFileSync(env.GITHUB_OUTPUT, "utf8").matchAll(/^(.+)<<(.+)\n([\s\S]*?)\n\2$/gm);
      return {
        status,
        /** As printed, so a secret in it is one that only the runner's masking would hide. */
        log: (stdout + stderr).replace(/^::add-mask::.*\n/gm, ""),
        commands,
        annotations: commands.filter(({ command }) => ["error", "warning", "notice"].includes(command)),
        summary: readFileSync(env.GITHUB_STEP_SUMMARY, "utf8"),
        outputs: Object.fromEntries([...outputs].map(([, name, , value]) => [name, value])),
        requests: github.requests.slice(firstRequest),
        workspace,
      };
    },
  );
  return { child, finished };
}

function inputVariables(given: Record<string, string>) {
  const unknown = Object.keys(given).filter((name) => !(name in manifest.inputs));
  if (unknown.length > 0) throw new Error(`action.yml has no input ${unknown}`);
  return Object.fromEntries(
    Object.entries(manifest.inputs).map(([name, input]) => [
      `INPUT_${name.toUpperCase()}`,
      given[name] ?? input.default ?? "",
    ]),
  );
}

function runnerCommands(output: string) {
  return output.split(/\r\n?|\n/).flatMap((line) => {
    const match = /^\s*::([\w-]+) ?(.*?)::(.*)/s.exec(line) ?? /##\[([\w-]+) ?(.*?)\](.*)/s.exec(line);
    if (match === null) return [];
    const properties = [...match[2].matchAll(/(\w+)=([^,]*)/g)].map(([, key, value]) => [
      key,
      decodeURIComponent(value),
    ]);
    return [{ command: match[1], message: decodeURIComponent(match[3]), ...Object.fromEntries(properties) }];
  });
}
