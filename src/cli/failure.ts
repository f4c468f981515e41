import { asRefusal } from "../commands/failure.ts";
import { renderFindings, withDisplayPaths } from "../report/findings.ts";
import { withoutPasswords } from "../report/harmless.ts";
import { describeRefusal, renderRefusal } from "../report/refusal.ts";
import { shownFrom } from "../workspace/disk.ts";
import { color, note, print } from "./output.ts";

export function printFailure(error: unknown, options: { readonly json: boolean; readonly showData: boolean }): void {
  const refusal = asRefusal(error);
  const { findings = [], sources, folder = "." } = refusal.details;
  const view = { showData: options.showData, displayPath: shownFrom(folder) };
  if (options.json)
    print(
      JSON.stringify(
        { error: describeRefusal(refusal, view), findings: withDisplayPaths(findings, view.displayPath) },
        null,
        2,
      ),
    );
  else
    note(
      [renderFindings(findings, { ...view, sources, color }), renderRefusal(refusal, view)]
        .filter(Boolean)
        .join("\n\n"),
    );
  if (process.env.DMDL_DEBUG && error instanceof Error) note(withoutPasswords(error.stack ?? ""));
}
