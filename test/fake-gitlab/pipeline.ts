// Reads a pipeline's files as GitLab does: inputs, includes, `extends` and rules.
import { parseAllDocuments } from "yaml";

const BLOCK = /\$\[\[ inputs\.([\w-]+) \]\]/g;

function interpolated(text: string, given = {}) {
  const [{ spec }, body] = parseAllDocuments(text).map((document) => document.toJS());
  const inputs = {
    ...Object.fromEntries(Object.entries(spec.inputs).map(([name, one]) => [name, one.default])),
    ...given,
  };
  for (const [name, value] of Object.entries(inputs)) {
    const { type = "string", options = [value], regex = "" } = spec.inputs[name];
    const hasType = type === typeof value;
    if (!hasType || !options.includes(value) || !new RegExp(regex).test(value))
      throw new Error(`\`${name}\` input is invalid`);
  }
  // A value that is one block keeps the input's type.
  const json = JSON.stringify(body).replace(new RegExp(`"${BLOCK.source}"`, "g"), (_, name) =>
    JSON.stringify(inputs[name]),
  );
  return JSON.parse(json.replace(BLOCK, (_, name) => inputs[name]));
}

function matchingRule(rules, variables) {
  const holds = (test: string) => {
    const [, name, operator, operand] = /^\$(\w+) (==|=~) (.+)/.exec(test);
    if (operator === "=~") return new RegExp(operand.slice(1, -1)).test(variables[name]);
    return variables[name] === (operand.startsWith("$") ? variables[operand.slice(1)] : JSON.parse(operand));
  };
  return rules?.find((rule) => rule.if.split(" && ").every(holds));
}

/** The jobs that a pipeline gets, by name. */
export function jobsOf(files, variables, inputs = {}) {
  const { workflow, include } = interpolated(files[".gitlab-ci.yml"], inputs);
  // Rules in an included file do not start a merge-request pipeline.
  const needsRule = workflow || variables.CI_PIPELINE_SOURCE === "merge_request_event";
  if (needsRule && !matchingRule(workflow?.rules, variables)) return {};
  const all = Object.assign({}, ...include.map((one) => interpolated(files[one.local], one.inputs)));
  const jobs = Object.entries(all).flatMap(([name, job]) => {
    const rule = matchingRule(job.rules, variables);
    return rule ? [[name, { ...all[job.extends], ...job, ...rule }]] : [];
  });
  return Object.fromEntries(jobs);
}
