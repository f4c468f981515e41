import type { Command } from "commander";
import { warehouseVerb } from "../options.ts";

export function registerExecute(program: Command): void {
  warehouseVerb(program, "execute", "load the source tables into the warehouse")
    .option("--entity <id>", "load only this entity (repeatable)", collect)
    .option("--exclude <id>", "load all but this entity (repeatable)", collect)
    .option("--keep-going", "when an entity fails, commit what does not depend on it")
    .option("--full", "read every row, whatever the watermarks say")
    .option("--batch-start <value>", "read only the watermarked tables' rows after this")
    .option("--batch-end <value>", "and up to this")
    .option("--dry-run", "do the whole load, report it, and save nothing")
    .option("--print-sql", "print the statements of a dry run")
    .option("--allow-mass-close", "close vanished keys however many they are")
    .option("--deployed", "load the definition that the warehouse holds, whatever the files say")
    .action(async (workflow: string | undefined, options, command: Command) => {
      if ((options.batchStart === undefined) !== (options.batchEnd === undefined)) {
        command.error("error: --batch-start and --batch-end go together");
      }
      await (await import("../run/execute.ts")).runExecute({ ...options, workflow });
    });
}

function collect(id: string, ids: readonly string[] = []): string[] {
  return [...ids, id];
}
