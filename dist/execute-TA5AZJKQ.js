import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  renderLoad
} from "./chunk-GL6N5H5O.js";
import {
  requireOwnWarehouse
} from "./chunk-RUDLMA4B.js";
import {
  IncompleteLoad,
  runLoad
} from "./chunk-LSWEAGVK.js";
import "./chunk-HJURY5HF.js";
import "./chunk-6O3YLDPC.js";
import "./chunk-REX5PGVH.js";
import "./chunk-YB7VBGYT.js";
import "./chunk-PT3DYZMF.js";
import "./chunk-LTXOHSQ6.js";
import "./chunk-LGADA5HW.js";
import "./chunk-5FFSRLVO.js";
import "./chunk-WVRZCPMY.js";
import "./chunk-ZQUWMLZY.js";
import "./chunk-J54V54EG.js";
import "./chunk-PVL4ZHAY.js";
import "./chunk-NT7WH2LS.js";
import "./chunk-5SVBYQI6.js";
import "./chunk-RZBQUTXC.js";
import "./chunk-OJFJLKBK.js";
import "./chunk-XNC5U6AP.js";
import {
  openProfiles,
  openProject
} from "./chunk-BAZDPAIL.js";
import {
  locateProject
} from "./chunk-F3J5QGMW.js";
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
  withTarget
} from "./chunk-ULINHOYR.js";
import "./chunk-NETY57TO.js";
import "./chunk-QH35ISIB.js";
import "./chunk-XHEG2HIM.js";
import "./chunk-SCCWS6O2.js";
import "./chunk-A6PLO5DZ.js";
import "./chunk-A7I4TFXT.js";
import "./chunk-YYW2IWFQ.js";
import {
  note,
  print,
  report
} from "./chunk-IGXFS47T.js";
import "./chunk-FSSGS55Y.js";
import "./chunk-RNKLVTVP.js";
import "./chunk-MUISGKJW.js";
import "./chunk-EJPUXG5Z.js";
import "./chunk-MHV5JLI4.js";
import "./chunk-F4VJRINQ.js";
import "./chunk-JUVQ6BCM.js";
import "./chunk-BYPBYXMY.js";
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
import "./chunk-EWS5QWWU.js";
import "./chunk-NOATPKVF.js";
import "./chunk-7SDQZU44.js";
import "./chunk-NQY3DM7B.js";
import {
  harmless
} from "./chunk-CESOE6NC.js";
import "./chunk-DQ4VYB2V.js";
import "./chunk-XMZGDESR.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// src/cli/run/execute.ts
init_define_navigator();
async function runExecute(options) {
  const opened = options.deployed ? await openProfiles(options) : await openProject(options);
  const { project } = opened;
  const workflows = "connection" in opened ? opened.connection : project?.definition.connection;
  const { batchStart: start, batchEnd: end, printSql } = options;
  const progress = progressLine(options.tui && Boolean(process.stderr.isTTY));
  const isJson = options.format === "json";
  const statements = [];
  const onStatement = isJson ? (sql, profile) => void statements.push({ sql, profile }) : printStatement;
  const run = {
    entities: options.entity,
    exclude: options.exclude,
    keepGoing: options.keepGoing,
    full: options.full,
    batch: start === void 0 || end === void 0 ? void 0 : { start, end },
    allowMassClose: options.allowMassClose,
    dryRun: options.dryRun || printSql,
    exports: true,
    expected: project?.definition,
    locate: project?.locate,
    onRetry(reason) {
      progress.clear();
      note(reason);
    },
    ...printSql ? { onStatement } : { onProgress: progress.show }
  };
  const target = { connection: options.connection ?? workflows, folder: opened.folder };
  const summary = await withTarget(opened.profiles, target, async (warehouse) => {
    await requireOwnWarehouse(warehouse, { ...locateProject(options), definition: project?.definition });
    return runLoad(warehouse, run);
  }).finally(progress.clear).catch((error) => {
    if (error instanceof IncompleteLoad && !isJson) (printSql ? note : print)(renderLoad(error.summary));
    throw error;
  });
  if (printSql && !isJson) note(renderLoad(summary));
  else report(options, printSql ? { ...summary, statements } : summary, renderLoad);
}
function printStatement(statement, profile) {
  print(
    `${profile === void 0 ? "" : `-- On profile ${JSON.stringify(profile)}
`}${statement.replace(/;?$/, ";")}

`
  );
}
function progressLine(isLive) {
  const clear = () => void (isLive && process.stderr.write("\r\x1B[K"));
  const show = ({ entity, table, position, entities }) => {
    const text = `[${position}/${entities}] ${entity}${table === void 0 ? "" : ` from ${table}`}`;
    clear();
    if (isLive) process.stderr.write(harmless(text).slice(0, process.stderr.columns - 1));
    else if (table !== void 0) note(text);
  };
  return { show, clear };
}
export {
  runExecute
};
