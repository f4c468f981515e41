import { extname } from "node:path";
import { type Command, Option } from "commander";
import type { RowFormat } from "../../workspace/export.ts";
import { addConnectionOptions, type ConnectionOptions, WORKFLOW_ARGUMENT } from "../options.ts";
import type { Destination } from "../run/query.ts";

const FORMATS: readonly RowFormat[] = ["table", "csv", "json", "parquet"];

interface Options extends ConnectionOptions {
  readonly format?: RowFormat;
  readonly output?: string;
  readonly write?: boolean;
}

export function registerQuery(program: Command): void {
  const command: Command = program
    .command("query")
    .description("print a query's rows, or write them to a file")
    .argument("<sql>", "one statement")
    .argument(...WORKFLOW_ARGUMENT)
    .addOption(new Option("--format <format>", "default: the file's ending, or table").choices(FORMATS))
    .option("-o, --output <file>", "write to this file")
    .option("--write", "let the statement change data");

  addConnectionOptions(command).action(async (text: string, workflow: string | undefined, options: Options) => {
    const { output } = options;
    const ending = output === undefined ? "table" : extname(output).slice(1).toLowerCase();
    const format = options.format ?? FORMATS.find((known) => known === ending);
    if (!format) command.error("error: name the file .csv, .json or .parquet, or give --format");
    const run = async (destination: Destination) =>
      (await import("../run/query.ts")).runQuery(text, destination, { ...options, workflow });
    if (output !== undefined) await run({ output, format });
    else if (format === "parquet") command.error("error: Parquet needs a file: give -o");
    else await run({ format });
  });
}
