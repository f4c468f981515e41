import type { Command } from "commander";
import { PLAN_HASH, warehouseVerb } from "../options.ts";

export function registerUndo(program: Command): void {
  warehouseVerb(program, "undo", "take back the last load, retraction, merge or release")
    .option("--to <run>", "take back every run after this one")
    .option(...PLAN_HASH)
    .action(async (workflow: string | undefined, options) => {
      await (await import("../run/take-back.ts")).runUndo({ ...options, workflow });
    });
}
