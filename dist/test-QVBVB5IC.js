import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  readScenarios,
  renderScenarios,
  runScenarios
} from "./chunk-F6FEUG5O.js";
import "./chunk-ZUSL2NUF.js";
import "./chunk-IQG5E53H.js";
import "./chunk-UYN5PTEG.js";
import "./chunk-PN5RZHCH.js";
import "./chunk-GW5NXZBL.js";
import "./chunk-G2FFLRSE.js";
import {
  hasErrors,
  openProject,
  refusalFor
} from "./chunk-VIXZOXLQ.js";
import "./chunk-GWJSJ2A2.js";
import "./chunk-Q6V6BR4N.js";
import "./chunk-ZN4VJFJU.js";
import "./chunk-VNF2UMT5.js";
import "./chunk-VQWJQBKJ.js";
import {
  report
} from "./chunk-IPRFHYAN.js";
import {
  diskFiles,
  pathFrom,
  shownFrom
} from "./chunk-SMATHPIH.js";
import "./chunk-KQ7IU67P.js";
import "./chunk-LVT4ESVH.js";
import "./chunk-47TLNAKS.js";
import {
  withMemoryTarget,
  withTarget
} from "./chunk-TVAXE4ST.js";
import "./chunk-4VCGGD5Z.js";
import "./chunk-EKO4WBYL.js";
import "./chunk-22CQYFTD.js";
import "./chunk-QQNX322P.js";
import "./chunk-5L3WUOTR.js";
import "./chunk-H27PE553.js";
import "./chunk-IBAXHUH6.js";
import "./chunk-3LYPFI5W.js";
import "./chunk-QZ26JPQQ.js";
import "./chunk-VDVQGK65.js";
import "./chunk-2EREBL7W.js";
import "./chunk-UEHZUV52.js";
import "./chunk-NQ7KBZWV.js";
import "./chunk-KZ5VIBYK.js";
import "./chunk-6AMGTDF6.js";
import {
  Refusal
} from "./chunk-AUAKGQKR.js";
import "./chunk-DAJUOQQU.js";
import {
  init_define_navigator
} from "./chunk-ZZRH4FSP.js";

// src/cli/run/test.ts
init_define_navigator();
import { resolve } from "node:path";
async function test(paths, options) {
  const { project, profiles, folder } = await openProject(options);
  const chosen = paths.map((path) => pathFrom(folder, resolve(path)));
  const reading = await readScenarios(diskFiles(folder), chosen);
  if (hasErrors(reading.findings)) throw refusalFor(reading, folder);
  if (reading.scenarios.length === 0)
    throw new Refusal("There are no scenarios", { help: "Save them as tests/NAME.yaml." });
  const { connection } = options;
  const use = (target) => runScenarios(target, project, reading.scenarios);
  const scenarios = await (connection ? withTarget(profiles, { connection, folder }, use) : withMemoryTarget(use));
  report(options, { scenarios }, () => renderScenarios(scenarios, shownFrom(folder)));
  if (scenarios.some(({ passed }) => !passed)) process.exitCode = 1;
}
export {
  test
};
