import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  readScenarios,
  renderScenarios,
  runScenarios
} from "./chunk-WZFRWDPX.js";
import "./chunk-REEWZG6F.js";
import "./chunk-YPAIOKAR.js";
import "./chunk-L37ONTJW.js";
import "./chunk-CGQ42DR4.js";
import "./chunk-EPLKR3ON.js";
import "./chunk-X5LQHI2E.js";
import "./chunk-JEQNTMLW.js";
import "./chunk-UID7N4YB.js";
import "./chunk-D44GL473.js";
import "./chunk-J6FEPRYW.js";
import "./chunk-TX6BO2Q2.js";
import "./chunk-5K4YUQB2.js";
import "./chunk-5FFSRLVO.js";
import "./chunk-3OTQCOA5.js";
import "./chunk-EZAQSXLZ.js";
import "./chunk-XJAK4UGS.js";
import "./chunk-KSRKC6PN.js";
import "./chunk-2VVK2VYY.js";
import "./chunk-CFO7YDMV.js";
import "./chunk-HUA76DD6.js";
import "./chunk-746HSYAY.js";
import "./chunk-45LZKC2M.js";
import {
  hasErrors,
  lockedBlueprint,
  openProject,
  refusalFor
} from "./chunk-BVUINDP6.js";
import "./chunk-BCGXRSG3.js";
import "./chunk-7EWG53B6.js";
import "./chunk-VTZP7LSZ.js";
import "./chunk-CRSEZHSY.js";
import "./chunk-7G7DM7MG.js";
import "./chunk-SISB2XQD.js";
import "./chunk-LVJPMCO3.js";
import "./chunk-BNBV26OE.js";
import "./chunk-YQVFHA4U.js";
import "./chunk-QQPB74RY.js";
import "./chunk-FWL4I4U4.js";
import {
  withMemoryTarget,
  withTarget
} from "./chunk-3CGS4S6F.js";
import "./chunk-SIUYRLUO.js";
import "./chunk-QH35ISIB.js";
import "./chunk-BUK7G7XC.js";
import "./chunk-ROQUCVGS.js";
import "./chunk-K3XW3Y4V.js";
import "./chunk-3GMG6K7O.js";
import "./chunk-A7I4TFXT.js";
import "./chunk-YYW2IWFQ.js";
import {
  report
} from "./chunk-FH5CA3NP.js";
import {
  diskFiles,
  pathFrom,
  shownFrom
} from "./chunk-FSSGS55Y.js";
import "./chunk-DEMUIVL5.js";
import "./chunk-Z77UUGXS.js";
import "./chunk-IXXEV7YP.js";
import "./chunk-MHV5JLI4.js";
import "./chunk-F4VJRINQ.js";
import "./chunk-CBON6ZAQ.js";
import "./chunk-BYPBYXMY.js";
import "./chunk-K6AG6CUD.js";
import "./chunk-W6Y5KOPW.js";
import "./chunk-KCLPO2B7.js";
import "./chunk-6ZSTRVKF.js";
import "./chunk-S6JFMSR3.js";
import "./chunk-2B5HJM6P.js";
import "./chunk-234LQMV3.js";
import "./chunk-VMAVSMBM.js";
import "./chunk-AOZ2OTTH.js";
import "./chunk-7YXSBGJU.js";
import "./chunk-ITBSXMLE.js";
import "./chunk-ZPWLHA7U.js";
import "./chunk-K4MNPNS7.js";
import {
  Refusal
} from "./chunk-EWS5QWWU.js";
import "./chunk-NOATPKVF.js";
import "./chunk-S4YEEEPY.js";
import "./chunk-NQY3DM7B.js";
import "./chunk-EMP4F2UK.js";
import "./chunk-QDFMJF5P.js";
import "./chunk-HHELJW5K.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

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
