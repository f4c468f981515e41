import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  renderLoad
} from "./chunk-22XHDQVO.js";
import "./chunk-SMDMV623.js";
import {
  note,
  print,
  report
} from "./chunk-3PRXK4AK.js";
import {
  harmless
} from "./chunk-23AZP4U3.js";
import {
  IncompleteLoad,
  requireOwnWarehouse,
  runLoad,
  withTarget
} from "./chunk-QYHMJSAY.js";
import {
  openProfiles,
  openProject
} from "./chunk-TUHBL5HX.js";
import {
  locateProject
} from "./chunk-56YNKV5T.js";
import "./chunk-OIGB66TB.js";
import "./chunk-6I7CVRPZ.js";
import "./chunk-M4AH3HLL.js";
import "./chunk-VFHDIKCF.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// lazy:src/cli/run/execute.ts
init_define_navigator();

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
