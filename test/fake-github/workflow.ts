// Turns a starter workflow into the token's permissions and the Action's inputs, as GitHub does.
import { runInNewContext } from "node:vm";
import { parse } from "yaml";

export function startWorkflow(text: string, { inputs = {}, secrets = {} }) {
  const { on, permissions, jobs } = parse(text);
  const unknown = Object.keys(inputs).filter((name) => !(name in on.workflow_dispatch.inputs));
  if (unknown.length > 0) throw new Error(`The workflow has no input ${unknown}`);
  // These expressions mean the same in JavaScript, once a name with a hyphen is in brackets.
  const evaluated = (value: string) =>
    value.replace(/\$\{\{ (.*?) \}\}/g, (_, expression) =>
      String(runInNewContext(expression.replace(/\.([\w-]+)/g, '["$1"]'), { inputs, secrets }) ?? ""),
    );
  const given = Object.entries(Object.values(jobs)[0].steps.at(-1).with);
  return { permissions, inputs: Object.fromEntries(given.map(([name, value]) => [name, evaluated(value)])) };
}
