import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  renderFindings,
  withDisplayPaths
} from "./chunk-34PYAU4W.js";
import "./chunk-3GAEELFJ.js";
import {
  color,
  note,
  print
} from "./chunk-3PRXK4AK.js";
import {
  describeRefusal,
  renderRefusal
} from "./chunk-VRUSXQFS.js";
import {
  asRefusal,
  framesOf
} from "./chunk-5VH7QEIQ.js";
import "./chunk-23AZP4U3.js";
import {
  projectFolder
} from "./chunk-CG5OHJHY.js";
import "./chunk-J7MBPBO7.js";
import {
  shownFrom
} from "./chunk-M4AH3HLL.js";
import "./chunk-VFHDIKCF.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/cli/failure.ts
init_define_navigator();
var CI_VARIABLES = ["GITHUB_ACTIONS", "GITLAB_CI", "TF_BUILD", "BITBUCKET_BUILD_NUMBER"];
function printFailure(error, verb) {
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
      findings: withDisplayPaths(findings, view.displayPath)
    };
    print(JSON.stringify(data, null, 2));
  } else {
    const parts = [renderFindings(findings, { ...view, sources, color }), renderRefusal(refusal, view)];
    note(parts.filter(Boolean).join("\n\n"));
  }
  if (process.env.DMDL_DEBUG && error instanceof Error) note(framesOf(error));
}
function folderOf(verb) {
  const position = verb.registeredArguments.findIndex((argument) => argument.name() === "workflow");
  const { workflow = verb.processedArgs[position], config } = verb.opts();
  try {
    return projectFolder({ workflow, config });
  } catch {
    return ".";
  }
}
export {
  printFailure
};
