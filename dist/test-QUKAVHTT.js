import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  readScenarios,
  renderScenarios,
  runScenarios
} from "./chunk-RGRREX34.js";
import "./chunk-ZUSL2NUF.js";
import "./chunk-YJ6MJGXU.js";
import "./chunk-IZ3LVUDY.js";
import "./chunk-EOZWIWIV.js";
import "./chunk-GW5NXZBL.js";
import "./chunk-FQQBJDPO.js";
import {
  hasErrors,
  openProject,
  refusalFor
} from "./chunk-HNXF7ZFT.js";
import "./chunk-GWJSJ2A2.js";
import "./chunk-7TTVHAJ7.js";
import "./chunk-SOJEZZQZ.js";
import "./chunk-VNF2UMT5.js";
import "./chunk-DMKH7MUV.js";
import {
  report
} from "./chunk-CAW2QN5I.js";
import {
  diskFiles,
  pathFrom,
  shownFrom
} from "./chunk-SMATHPIH.js";
import "./chunk-KQ7IU67P.js";
import "./chunk-LVT4ESVH.js";
import "./chunk-TFE2QZ4I.js";
import {
  withMemoryTarget,
  withTarget
} from "./chunk-WGQGF6JZ.js";
import "./chunk-TGEXODAE.js";
import "./chunk-EKO4WBYL.js";
import "./chunk-CWLIQ4JJ.js";
import "./chunk-KEHYUENO.js";
import "./chunk-5L3WUOTR.js";
import "./chunk-H27PE553.js";
import "./chunk-VPVQ4H2T.js";
import "./chunk-4EC5FROH.js";
import "./chunk-AIS35ENT.js";
import "./chunk-VDVQGK65.js";
import "./chunk-BQUBG335.js";
import "./chunk-R5ETUNKY.js";
import "./chunk-NQ7KBZWV.js";
import "./chunk-BVZ6PN4P.js";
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
