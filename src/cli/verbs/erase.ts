import type { Command } from "commander";
import { entityVerb, PLAN_HASH } from "../options.ts";

export function registerErase(program: Command): void {
  entityVerb(
    program,
    "erase",
    "delete instances and their links for good, and keep later loads from bringing them back",
  )
    .argument("<keys...>", "the instances' keys or aliases, current or former")
    .option("--bar-unknown", "bar a key that the warehouse does not know, in place of refusing it")
    .option("--dry-run", "report what would go, and change nothing")
    .option(...PLAN_HASH)
    .action(async (entity: string, keys: string[], options) => {
      await (await import("../run/take-back.ts")).runErase({ ...options, entity, keys });
    });
}
