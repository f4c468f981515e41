import { extname } from "node:path";
import { type Command, Option } from "commander";
import type { Batch } from "../../report/rows.ts";
import type { RowFormat } from "../../workspace/export.ts";
import { addConnectionOptions, type ConnectionOptions } from "../options.ts";
import { note, printData } from "../output.ts";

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
    .argument("[workflow]", "the workflow file (default: workflow.yaml)")
    .addOption(new Option("--format <format>", "default: the file's ending, or table").choices(FORMATS))
    .option("-o, --output <file>", "write to this file")
    .option("--write", "let the statement change data");

  addConnectionOptions(command).action(async (text: string, workflow: string | undefined, options: Options) => {
    const { output } = options;
    const ending = output === undefined ? "table" : extname(output).slice(1).toLowerCase();
    const format = options.format ?? FORMATS.find((known) => known === ending);
    if (!format) command.error("error: name the file .csv, .json or .parquet, or give --format");

    const { exportRows, TEXT_FORMATS } = await import("../../workspace/export.ts");
    const { parseStatement } = await import("../../sql/statement.ts");
    const { query } = await import("../../commands/query.ts");
    const { onTarget } = await import("../target.ts");
    let consume: (batches: AsyncIterable<Batch>) => Promise<void>;
    if (output !== undefined) consume = (batches) => exportRows(output, format, batches);
    else if (format === "parquet") command.error("error: Parquet needs a file: give -o");
    else consume = (batches) => printData(TEXT_FORMATS[format](batches));

    const statement = await parseStatement(text);
    await onTarget({ ...options, workflow }, ({ database }) => query(database, statement, options, consume));
    if (output !== undefined) note(`✓ Wrote ${output}`);
  });
}
