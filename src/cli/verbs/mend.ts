import { type Command, InvalidArgumentError } from "commander";
import { parseRunRange, RUN_RANGE, type RunRange } from "../../commands/data/run-range.ts";
import { entityVerb, PLAN_HASH } from "../options.ts";

const run = () => import("../run/take-back.ts");

export function registerMend(program: Command): void {
  mendVerb(program, "retract", "withdraw what some loads observed of an entity, and keep what later ones did")
    .argument("[keys...]", "only these instances, by key or alias")
    .requiredOption("--runs <first[..last]>", "the loads, by their numbers in dmdl status", runRange)
    .action(async (entity: string, keys: string[], options) => {
      const request = {
        kind: "retract",
        entity,
        runs: options.runs,
        keys: keys.length > 0 ? keys : undefined,
      } as const;
      await (await run()).runMend(request, options);
    });

  const identity = program.command("identity").description("merge two instances, or release an alias");
  mendVerb(identity, "merge", "make one instance of two, with the history of both")
    .argument("<key>", "the instance that becomes an alias")
    .requiredOption("--into <key>", "the instance that stays")
    .action(async (entity: string, key: string, options) =>
      (await run()).runMend({ kind: "merge", entity, key, into: options.into }, options),
    );
  mendVerb(identity, "release", "stop an alias from naming its instance")
    .argument("<identifier>", "the alias")
    .action(async (entity: string, identifier: string, options) =>
      (await run()).runMend({ kind: "release", entity, identifier }, options),
    );

  entityVerb(program, "explain", "show where an instance's values came from, and which observations lost")
    .argument("<key>", "the instance's key or alias")
    .argument("[attribute]", "only this attribute, group or member")
    .action(async (entity: string, key: string, attribute: string | undefined, options) =>
      (await import("../run/explain.ts")).runExplain({ ...options, entity, key, attribute }),
    );
}

function mendVerb(parent: Command, name: string, description: string): Command {
  return entityVerb(parent, name, description)
    .option("--dry-run", "report what would change, and change nothing")
    .option(...PLAN_HASH);
}

function runRange(text: string, earlier: RunRange | undefined): RunRange {
  const range = parseRunRange(text);
  if (range && !earlier) return range;
  throw new InvalidArgumentError(`Give it once, with ${RUN_RANGE}.`);
}
