// What `docs` and `generate dbt` do.
import { type DescribeOptions, generateDbt, writeCatalogue } from "../../commands/authoring/describe.ts";
import { renderWritten } from "../../report/authoring.ts";
import type { FormatOptions } from "../options.ts";
import { report } from "../output.ts";

export async function runDocs(options: DescribeOptions & FormatOptions): Promise<void> {
  report(options, await writeCatalogue(options), renderWritten);
}

export async function runGenerateDbt(options: DescribeOptions & FormatOptions): Promise<void> {
  report(options, await generateDbt(options), renderWritten);
}
