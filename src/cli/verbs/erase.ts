import type { Command } from "commander";
import { addConnectionOptions, formatOption, PLAN_HASH, WORKFLOW_OPTION } from "../options.ts";

export function registerErase(program: Command): void {
  addConnectionOptions(program.command("erase"))
    .description("delete instances and their links for good, and keep later loads from bringing them back")
    .argument("<entity>", "the entity's id")
    .argument("<keys...>", "the instances' keys or aliases, current or former")
    .option("--bar-unknown", "bar a key that the warehouse does not know, in place of refusing it")
    .option("--dry-run", "report what would go, and change nothing")
    .option(...WORKFLOW_OPTION)
    .option(...PLAN_HASH)
    .addOption(formatOption())
    .action(async (entity: string, keys: string[], options) => {
      await (await import("../run/take-back.ts")).runErase({ ...options, entity, keys });
    });
}
