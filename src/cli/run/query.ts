import { query } from "../../commands/data/query.ts";
import type { Batch } from "../../report/rows.ts";
import { parseStatement } from "../../sql/statement.ts";
import { exportRows, type RowFormat, TEXT_FORMATS } from "../../workspace/export.ts";
import type { ProjectOptions } from "../../workspace/locations.ts";
import type { ConnectionOptions } from "../options.ts";
import { note, printData } from "../output.ts";
import { onTarget } from "../target.ts";

export type Destination =
  | { readonly output: string; readonly format: RowFormat }
  | { readonly output?: undefined; readonly format: keyof typeof TEXT_FORMATS };

type Options = ProjectOptions & ConnectionOptions & { readonly write?: boolean };

export async function runQuery(text: string, { output, format }: Destination, options: Options): Promise<void> {
  const statement = await parseStatement(text);
  const consume = (batches: AsyncIterable<Batch>) =>
    output === undefined ? printData(TEXT_FORMATS[format](batches)) : exportRows(output, format, batches);
  await onTarget(options, ({ database }) => query(database, statement, options, consume));
  if (output !== undefined) note(`✓ Wrote ${output}`);
}
