import { Command } from "commander";
import { description, version } from "../../package.json";
import { withoutPasswords } from "../report/harmless.ts";
import { note } from "./output.ts";
import { VERBS } from "./verbs/index.ts";

export function createProgram(): Command {
  const program = new Command("dmdl")
    .description(description)
    .version(version)
    .option("--config <file>", "a Daana config.yaml, for its app.paths")
    .option("--no-tui", "print plain lines, even in a terminal")
    .configureOutput({ outputError: (text) => note(withoutPasswords(text)) })
    .showHelpAfterError("Add --help to see the usage.")
    .exitOverride()
    .hook("preAction", (root, verb) => {
      for (const [name, value] of Object.entries(root.opts())) verb.setOptionValue(name, value);
    });
  for (const register of VERBS) register(program);
  return program;
}
