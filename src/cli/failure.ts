import { relative, resolve } from "node:path";
import { asRefusal } from "../commands/failure.ts";
import { withoutPasswords } from "../report/harmless.ts";
import { describeRefusal, renderRefusal } from "../report/refusal.ts";
import { note, print } from "./output.ts";

export function printFailure(error: unknown, options: { readonly json: boolean; readonly showData: boolean }): void {
  const refusal = asRefusal(error);
  const { findings = [] } = refusal.details;
  const view = { showData: options.showData, displayPath: (file: string) => relative(".", resolve(file)) };
  if (options.json) print(JSON.stringify({ error: describeRefusal(refusal, view), findings }, null, 2));
  else note(renderRefusal(refusal, view));
  if (process.env.DMDL_DEBUG && error instanceof Error) note(withoutPasswords(error.stack ?? ""));
}
