import type { Command } from "commander";
import { asRefusal, framesOf } from "../commands/failure.ts";
import { renderFindings, withDisplayPaths } from "../report/findings.ts";
import { describeRefusal, renderRefusal } from "../report/refusal.ts";
import { shownFrom } from "../workspace/disk.ts";
import { projectFolder } from "../workspace/locations.ts";
import { color, note, print } from "./output.ts";

/** Whatever command a job of these systems runs, its output is kept in a log. */
const CI_VARIABLES = ["GITHUB_ACTIONS", "GITLAB_CI", "TF_BUILD", "BITBUCKET_BUILD_NUMBER"];

export function printFailure(error: unknown, verb: Command): void {
  const refusal = asRefusal(error);
  const { findings = [], others, result, sources, folder = folderOf(verb) } = refusal.details;
  const isInCiJob = CI_VARIABLES.some((name) => process.env[name]);
  const view = { showData: verb.name() !== "ci" && !isInCiJob, displayPath: shownFrom(folder) };
  if (verb.opts().format === "json") {
    const otherErrors = others?.map((other) => describeRefusal(other, view));
    const data = {
      ...result,
      error: describeRefusal(refusal, view),
      otherErrors,
      findings: withDisplayPaths(findings, view.displayPath),
    };
    print(JSON.stringify(data, null, 2));
  } else {
    const parts = [renderFindings(findings, { ...view, sources, color }), renderRefusal(refusal, view)];
    note(parts.filter(Boolean).join("\n\n"));
  }
  if (process.env.DMDL_DEBUG && error instanceof Error) note(framesOf(error));
}

/** The project folder, to which spans are relative. */
function folderOf(verb: Command): string {
  const position = verb.registeredArguments.findIndex((argument) => argument.name() === "workflow");
  const { workflow = verb.processedArgs[position], config } = verb.opts();
  try {
    return projectFolder({ workflow, config });
  } catch {
    // That is then the very failure being printed.
    return ".";
  }
}
