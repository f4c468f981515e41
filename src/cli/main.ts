#!/usr/bin/env node
import { Command, CommanderError } from "commander";
import { description, version } from "../../package.json";
import { withoutPasswords } from "../report/harmless.ts";
import { note } from "./output.ts";
import { VERBS } from "./verbs/index.ts";

const WRONG_USAGE = 2;

let verb: Command | undefined;

const program = new Command("dmdl")
  .description(description)
  .version(version)
  .option("--config <file>", "a Daana config.yaml, for its app.paths")
  .option("--no-tui", "print plain lines, even in a terminal")
  .configureOutput({ outputError: (text) => note(withoutPasswords(text)) })
  .showHelpAfterError("Add --help to see the usage.")
  .exitOverride()
  .hook("preAction", (root, chosen) => {
    verb = chosen;
    for (const [name, value] of Object.entries(root.opts())) chosen.setOptionValue(name, value);
  });
for (const register of VERBS) register(program);

// A reader that has seen enough, such as `head`, must not end a command halfway.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : WRONG_USAGE;
  } else {
    const { printFailure } = await import("./failure.ts");
    printFailure(error, verb ?? program);
    process.exitCode = 1;
  }
}
