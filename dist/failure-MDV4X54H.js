import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  renderFindings,
  withDisplayPaths
} from "./chunk-DGDDBICV.js";
import "./chunk-5WI7OGPT.js";
import {
  projectFolder
} from "./chunk-BCGXRSG3.js";
import "./chunk-VTZP7LSZ.js";
import "./chunk-7G7DM7MG.js";
import "./chunk-SISB2XQD.js";
import "./chunk-QH35ISIB.js";
import {
  color,
  note,
  print
} from "./chunk-FH5CA3NP.js";
import {
  describeRefusal,
  renderRefusal
} from "./chunk-UZL4EAIA.js";
import {
  asRefusal,
  framesOf
} from "./chunk-LQ24LTW3.js";
import {
  shownFrom
} from "./chunk-FSSGS55Y.js";
import "./chunk-IXXEV7YP.js";
import "./chunk-MHV5JLI4.js";
import "./chunk-CBON6ZAQ.js";
import "./chunk-BYPBYXMY.js";
import "./chunk-2B5HJM6P.js";
import "./chunk-VMAVSMBM.js";
import "./chunk-ZPWLHA7U.js";
import "./chunk-EWS5QWWU.js";
import "./chunk-NOATPKVF.js";
import "./chunk-EMP4F2UK.js";
import "./chunk-QDFMJF5P.js";
import "./chunk-HHELJW5K.js";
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
