// What `dmdl check` does.
import { type CheckOptions, check } from "../../commands/authoring/check.ts";
import { type CheckReport, renderCheck } from "../../report/check.ts";
import { withDisplayPaths } from "../../report/findings.ts";
import { renderJunit } from "../../report/junit.ts";
import { renderSarif } from "../../report/sarif.ts";
import { shownFrom } from "../../workspace/disk.ts";
import type { FormatOptions } from "../options.ts";
import { color, print } from "../output.ts";

export async function runCheck(subject: CheckReport["subject"], options: CheckOptions & FormatOptions): Promise<void> {
  const { report, folder, sources } =
    subject === "connections"
      ? await (await import("../../commands/authoring/check-connections.ts")).checkConnections(options)
      : await check(subject, options);
  const displayPath = shownFrom(folder);
  const findings = withDisplayPaths(report.findings, displayPath);
  if (options.format === "json") print(JSON.stringify({ ...report, findings }, null, 2));
  else if (options.format === "sarif") print(renderSarif(findings));
  else if (options.format === "junit") print(renderJunit(findings, options.strict));
  else print(renderCheck(report, { sources, displayPath, color: color && options.tui }));
  if (!report.passed) process.exitCode = 1;
}
