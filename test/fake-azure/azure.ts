// A run's timeline and approvals, and an agent that starts the step template as Azure's does.
import { createServer } from "node:http";
import { parse } from "yaml";
import { starterFiles } from "../../src/workspace/ci-starters.ts";
import { listen } from "../support/listen.ts";
import { runScript } from "../support/pipeline-script.ts";
import { scratchProject } from "../support/project.ts";

const TOKEN = "fake-job-access-token";

export async function startAzure(cwd: string) {
  /** Who approved each stage that has an approval check. */
  const approved: Record<string, string> = {};
  const records = () =>
    Object.keys(approved).flatMap((stage) => [
      { id: `stage-${stage}`, parentId: null, type: "Stage", identifier: stage },
      { id: `checkpoint-${stage}`, parentId: `stage-${stage}`, type: "Checkpoint", identifier: "Checkpoint" },
      { id: `approval-${stage}`, parentId: `checkpoint-${stage}`, type: "Checkpoint.Approval" },
    ]);
  const server = createServer((request, response) => {
    const { pathname, searchParams } = new URL(request.url, "http://127.0.0.1");
    const answer = (status: number, body = {}) => response.writeHead(status).end(JSON.stringify(body));
    if (request.headers.authorization !== `Bearer ${TOKEN}`) return answer(401);
    if (!searchParams.has("api-version")) return answer(400);
    if (pathname === "/acme/p-1/_apis/build/builds/7/timeline") return answer(200, { records: records() });
    const name = approved[/^\/acme\/p-1\/_apis\/pipelines\/approvals\/approval-(\w+)$/.exec(pathname)?.[1]];
    if (!name) return answer(404);
    const step = { status: "approved", actualApprover: { id: `id-${name}`, uniqueName: `${name}@example.com` } };
    return answer(200, { status: "approved", steps: searchParams.get("$expand") === "steps" ? [step] : [] });
  });
  const host = await listen(server);

  const template = parse(starterFiles("azure")[".azure/dmdl-steps.yml"]);
  const step = template.steps.at(-1);
  async function run(given = {}, variables = {}) {
    const parameters = { ...Object.fromEntries(template.parameters.map((one) => [one.name, one.default])), ...given };
    const env = Object.entries(step.env)
      .filter(([name]) => /^\w+$/.test(name))
      .map(([name, value]) => [
        name,
        value
          .replace(/\$\{\{ parameters\.(\w+) \}\}/, (_, key) => parameters[key])
          .replace("$(System.AccessToken)", TOKEN),
      ]);
    const outcome = await runScript([step.bash], cwd, {
      TF_BUILD: "True",
      AGENT_TEMPDIRECTORY: scratchProject().folder,
      BUILD_BUILDID: "7",
      BUILD_SOURCESDIRECTORY: cwd,
      BUILD_REASON: "IndividualCI",
      BUILD_REQUESTEDFOR: "author",
      BUILD_REQUESTEDFORID: "id-author",
      BUILD_SOURCEBRANCH: "refs/heads/main",
      SYSTEM_COLLECTIONURI: `http://${host}/acme/`,
      SYSTEM_STAGENAME: "deploy",
      SYSTEM_TEAMPROJECTID: "p-1",
      ...Object.fromEntries(env),
      ...variables,
    });
    const set = [...outcome.output.matchAll(/^##vso\[task.setvariable variable=(\w+);isOutput=true;\](.*)/gm)];
    const outputs = Object.fromEntries(set.map(([, name, value]) => [`${step.name}.${name}`, value]));
    /** What the job's later steps find in their environment, over their own `env`. */
    const exported = Object.fromEntries(
      Object.entries(outputs).map(([name, value]) => [name.replace(".", "_").toUpperCase(), value]),
    );
    return { ...outcome, outputs, exported };
  }
  return { approved, run };
}
