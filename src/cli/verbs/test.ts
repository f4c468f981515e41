import type { Command } from "commander";
import { addConnectionOptions, formatOption, WORKFLOW_OPTION } from "../options.ts";
import type { TestOptions } from "../run/test.ts";

export function registerTest(program: Command): void {
  const command = program
    .command("test")
    .description("run scenarios, on the embedded database unless --connection is given")
    .argument("[files...]", "scenario files (default: all in tests/)")
    .option(...WORKFLOW_OPTION)
    .addOption(formatOption());
  addConnectionOptions(command).action(async (files: string[], options: TestOptions) => {
    await (await import("../run/test.ts")).test(files, options);
  });
}
