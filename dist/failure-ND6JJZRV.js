import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  renderFindings,
  withDisplayPaths
} from "./chunk-GQ6ARNGB.js";
import "./chunk-UUJSTQ6C.js";
import {
  projectFolder
} from "./chunk-GWJSJ2A2.js";
import "./chunk-VNF2UMT5.js";
import {
  color,
  note,
  print
} from "./chunk-IPRFHYAN.js";
import {
  describeRefusal,
  renderRefusal
} from "./chunk-XBE5EH42.js";
import {
  asRefusal
} from "./chunk-2ONPOCO4.js";
import {
  shownFrom
} from "./chunk-SMATHPIH.js";
import "./chunk-KQ7IU67P.js";
import "./chunk-LVT4ESVH.js";
import {
  withoutPasswords
} from "./chunk-47TLNAKS.js";
import "./chunk-VDVQGK65.js";
import "./chunk-KZ5VIBYK.js";
import "./chunk-6AMGTDF6.js";
import "./chunk-AUAKGQKR.js";
import "./chunk-DAJUOQQU.js";
import {
  init_define_navigator
} from "./chunk-ZZRH4FSP.js";

// src/cli/failure.ts
init_define_navigator();
function printFailure(error, verb) {
  const refusal = asRefusal(error);
  const { findings = [], sources, folder = folderOf(verb) } = refusal.details;
  const view = { showData: verb.name() !== "ci", displayPath: shownFrom(folder) };
  if (verb.opts().format === "json") {
    const data = { error: describeRefusal(refusal, view), findings: withDisplayPaths(findings, view.displayPath) };
    print(JSON.stringify(data, null, 2));
  } else {
    const parts = [renderFindings(findings, { ...view, sources, color }), renderRefusal(refusal, view)];
    note(parts.filter(Boolean).join("\n\n"));
  }
  if (process.env.DMDL_DEBUG && error instanceof Error) note(withoutPasswords(error.stack ?? ""));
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
