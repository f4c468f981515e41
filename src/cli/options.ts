import { type Command, Option } from "commander";

/** Every verb's action gets these. */
export interface GlobalOptions {
  readonly config?: string;
  /** False after `--no-tui`: plain lines, even in a terminal. */
  readonly tui: boolean;
}

export interface FormatOptions extends GlobalOptions {
  readonly format: string;
}

export interface ConnectionOptions extends GlobalOptions {
  readonly connection?: string;
  readonly connections?: string;
}

export const WORKFLOW_ARGUMENT = ["[workflow]", "the workflow file (default: workflow.yaml)"] as const;
export const WORKFLOW_OPTION = ["--workflow <file>", "the workflow file (default: workflow.yaml)"] as const;
export const PLAN_HASH = ["--plan-hash <hash>", "the hash of the plan, which a gated warehouse asks for"] as const;
export const CONNECTION = ["-p, --connection <name>", "the profile to use (default: the workflow's)"] as const;
export const CONNECTIONS = ["--connections <file>", "the profiles (default: connections.yaml)"] as const;

/** The first format is the default. */
export function formatOption(formats: readonly string[] = ["text", "json"]): Option {
  return new Option("--format <format>", "how to print the result").choices(formats).default(formats[0]);
}

/** Another spelling of an option that takes a value. `name` is the option's key, such as `outDir`. */
export function addAlias(command: Command, flags: string, name: string): Command {
  const alias = new Option(flags).hideHelp();
  return command.addOption(alias).on(`option:${alias.name()}`, (value) => command.setOptionValue(name, value));
}

export function addConnectionOptions(command: Command): Command {
  command.option(...CONNECTION).option(...CONNECTIONS);
  addAlias(command, "--profile <name>", "connection");
  return addAlias(command, "--connection-profiles <file>", "connections");
}

/** Adds a verb that works on a warehouse: `dmdl NAME [workflow] [--connection] [--connections] [--format]`. */
export function warehouseVerb(program: Command, name: string, description: string): Command {
  const command = program
    .command(name)
    .description(description)
    .argument(...WORKFLOW_ARGUMENT);
  return addConnectionOptions(command).addOption(formatOption());
}

/** Adds a verb that works on one entity of a warehouse: `dmdl NAME <entity> … [--workflow] [--connection] [--format]`. */
export function entityVerb(parent: Command, name: string, description: string): Command {
  return addConnectionOptions(parent.command(name))
    .description(description)
    .argument("<entity>", "the entity's id")
    .option(...WORKFLOW_OPTION)
    .addOption(formatOption());
}

/** `dmdl generate`, to which several verbs add themselves. */
export function generateVerb(program: Command): Command {
  const existing = program.commands.find((command) => command.name() === "generate");
  return existing ?? program.command("generate").description("write a model, a migration, a template or dbt sources");
}
