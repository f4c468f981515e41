import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  renderLoad
} from "./chunk-6JH4VKK6.js";
import {
  requireOwnWarehouse
} from "./chunk-T4PGVPIF.js";
import {
  IncompleteLoad,
  runLoad
} from "./chunk-CGQ42DR4.js";
import "./chunk-EPLKR3ON.js";
import "./chunk-X5LQHI2E.js";
import "./chunk-JEQNTMLW.js";
import "./chunk-UID7N4YB.js";
import "./chunk-D44GL473.js";
import "./chunk-JV6UPTJW.js";
import "./chunk-TX6BO2Q2.js";
import "./chunk-5FFSRLVO.js";
import "./chunk-3OTQCOA5.js";
import "./chunk-EZAQSXLZ.js";
import "./chunk-XJAK4UGS.js";
import "./chunk-KSRKC6PN.js";
import "./chunk-2VVK2VYY.js";
import "./chunk-CFO7YDMV.js";
import "./chunk-746HSYAY.js";
import "./chunk-45LZKC2M.js";
import {
  openProfiles,
  openProject
} from "./chunk-BVUINDP6.js";
import {
  locateProject
} from "./chunk-BCGXRSG3.js";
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
  withTarget
} from "./chunk-3CGS4S6F.js";
import "./chunk-SIUYRLUO.js";
import "./chunk-QH35ISIB.js";
import "./chunk-BUK7G7XC.js";
import "./chunk-K3XW3Y4V.js";
import "./chunk-3GMG6K7O.js";
import "./chunk-A7I4TFXT.js";
import "./chunk-YYW2IWFQ.js";
import {
  note,
  print,
  report
} from "./chunk-FH5CA3NP.js";
import "./chunk-FSSGS55Y.js";
import "./chunk-DEMUIVL5.js";
import "./chunk-Z77UUGXS.js";
import "./chunk-IXXEV7YP.js";
import "./chunk-MHV5JLI4.js";
import "./chunk-F4VJRINQ.js";
import "./chunk-CBON6ZAQ.js";
import "./chunk-BYPBYXMY.js";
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
import "./chunk-EWS5QWWU.js";
import "./chunk-NOATPKVF.js";
import "./chunk-S4YEEEPY.js";
import "./chunk-NQY3DM7B.js";
import {
  harmless
} from "./chunk-EMP4F2UK.js";
import "./chunk-QDFMJF5P.js";
import "./chunk-HHELJW5K.js";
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
