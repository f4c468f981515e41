import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  readScenarios,
  renderScenarios,
  runScenarios
} from "./chunk-7EOQ7OAC.js";
import "./chunk-NNRKNPXY.js";
import "./chunk-RQBLBQEY.js";
import "./chunk-J7VJIHVE.js";
import "./chunk-ZSLPUUXW.js";
import "./chunk-5SECWIAB.js";
import "./chunk-NCOL6ZNP.js";
import "./chunk-Y5GCYTNN.js";
import "./chunk-TEPGVHW2.js";
import "./chunk-FX2BEPQS.js";
import "./chunk-ROQUCVGS.js";
import {
  report
} from "./chunk-3PRXK4AK.js";
import "./chunk-23AZP4U3.js";
import {
  withMemoryTarget,
  withTarget
} from "./chunk-VFSKRRV7.js";
import {
  hasErrors,
  lockedBlueprint,
  openProject,
  refusalFor
} from "./chunk-TJZMHQJK.js";
import "./chunk-CG5OHJHY.js";
import "./chunk-J7MBPBO7.js";
import "./chunk-6I7CVRPZ.js";
import {
  Refusal,
  diskFiles,
  pathFrom,
  shownFrom
} from "./chunk-M4AH3HLL.js";
import "./chunk-VFHDIKCF.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// lazy:src/cli/run/test.ts
init_define_navigator();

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
  const locked = project.definition.marts && await lockedBlueprint(diskFiles(folder));
  const use = (target) => runScenarios(target, project, reading.scenarios, locked);
  const scenarios = await (connection ? withTarget(profiles, { connection, folder }, use) : withMemoryTarget(use));
  report(options, { scenarios }, () => renderScenarios(scenarios, shownFrom(folder)));
  if (scenarios.some(({ passed }) => !passed)) process.exitCode = 1;
}
export {
  test
};
