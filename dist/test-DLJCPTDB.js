import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  readScenarios,
  renderScenarios,
  runScenarios
} from "./chunk-Q2EYJT4K.js";
import "./chunk-MN4J52J7.js";
import "./chunk-SBL64GQN.js";
import "./chunk-LSWEAGVK.js";
import "./chunk-HJURY5HF.js";
import "./chunk-6O3YLDPC.js";
import "./chunk-REX5PGVH.js";
import "./chunk-YB7VBGYT.js";
import "./chunk-PT3DYZMF.js";
import "./chunk-FXARBCD3.js";
import "./chunk-LGADA5HW.js";
import "./chunk-IKTRLTKQ.js";
import "./chunk-5FFSRLVO.js";
import "./chunk-WVRZCPMY.js";
import "./chunk-ZQUWMLZY.js";
import "./chunk-J54V54EG.js";
import "./chunk-PVL4ZHAY.js";
import "./chunk-NT7WH2LS.js";
import "./chunk-5SVBYQI6.js";
import "./chunk-RZBQUTXC.js";
import "./chunk-S6KUSZEK.js";
import "./chunk-OJFJLKBK.js";
import "./chunk-XNC5U6AP.js";
import {
  hasErrors,
  openProject,
  refusalFor
} from "./chunk-BAZDPAIL.js";
import "./chunk-F3J5QGMW.js";
import "./chunk-Q6CPM4AS.js";
import "./chunk-S43CCYN2.js";
import "./chunk-CO2GICKB.js";
import "./chunk-DILIBQW5.js";
import "./chunk-FI3UZMUZ.js";
import "./chunk-QQNIF755.js";
import "./chunk-X76KHBIM.js";
import "./chunk-IDCNMDG2.js";
import "./chunk-BBKU5BBJ.js";
import "./chunk-AYAQXF2Y.js";
import {
  withMemoryTarget,
  withTarget
} from "./chunk-ULINHOYR.js";
import "./chunk-NETY57TO.js";
import "./chunk-QH35ISIB.js";
import "./chunk-XHEG2HIM.js";
import "./chunk-ROQUCVGS.js";
import "./chunk-SCCWS6O2.js";
import "./chunk-A6PLO5DZ.js";
import "./chunk-A7I4TFXT.js";
import "./chunk-YYW2IWFQ.js";
import {
  report
} from "./chunk-IGXFS47T.js";
import {
  diskFiles,
  pathFrom,
  shownFrom
} from "./chunk-FSSGS55Y.js";
import "./chunk-RNKLVTVP.js";
import "./chunk-MUISGKJW.js";
import "./chunk-EJPUXG5Z.js";
import "./chunk-MHV5JLI4.js";
import "./chunk-F4VJRINQ.js";
import "./chunk-JUVQ6BCM.js";
import "./chunk-BYPBYXMY.js";
import "./chunk-KIZX4AJF.js";
import "./chunk-RRCLDH3B.js";
import "./chunk-DK35FHQM.js";
import "./chunk-ARHFIPVR.js";
import "./chunk-VHDHCZLO.js";
import "./chunk-5JKKG3DM.js";
import "./chunk-234LQMV3.js";
import "./chunk-VMAVSMBM.js";
import "./chunk-EWKSDQXK.js";
import "./chunk-7YXSBGJU.js";
import "./chunk-KLNVWTTK.js";
import "./chunk-ZPWLHA7U.js";
import "./chunk-GMFKNMFL.js";
import {
  Refusal
} from "./chunk-EWS5QWWU.js";
import "./chunk-NOATPKVF.js";
import "./chunk-7SDQZU44.js";
import "./chunk-NQY3DM7B.js";
import "./chunk-CESOE6NC.js";
import "./chunk-DQ4VYB2V.js";
import "./chunk-XMZGDESR.js";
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
  const use = (target) => runScenarios(target, project, reading.scenarios);
  const scenarios = await (connection ? withTarget(profiles, { connection, folder }, use) : withMemoryTarget(use));
  report(options, { scenarios }, () => renderScenarios(scenarios, shownFrom(folder)));
  if (scenarios.some(({ passed }) => !passed)) process.exitCode = 1;
}
export {
  test
};
