import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  renderLoad
} from "./chunk-WG6DYEJL.js";
import {
  runLoad
} from "./chunk-UYN5PTEG.js";
import "./chunk-PN5RZHCH.js";
import "./chunk-GW5NXZBL.js";
import "./chunk-G2FFLRSE.js";
import {
  openProfiles,
  openProject
} from "./chunk-VIXZOXLQ.js";
import "./chunk-GWJSJ2A2.js";
import "./chunk-ZN4VJFJU.js";
import "./chunk-VNF2UMT5.js";
import {
  note,
  print,
  report
} from "./chunk-IPRFHYAN.js";
import "./chunk-SMATHPIH.js";
import "./chunk-KQ7IU67P.js";
import "./chunk-LVT4ESVH.js";
import {
  harmless
} from "./chunk-47TLNAKS.js";
import {
  withTarget
} from "./chunk-TVAXE4ST.js";
import "./chunk-4VCGGD5Z.js";
import "./chunk-EKO4WBYL.js";
import "./chunk-22CQYFTD.js";
import "./chunk-QQNX322P.js";
import "./chunk-5L3WUOTR.js";
import "./chunk-H27PE553.js";
import "./chunk-3LYPFI5W.js";
import "./chunk-QZ26JPQQ.js";
import "./chunk-VDVQGK65.js";
import "./chunk-2EREBL7W.js";
import "./chunk-UEHZUV52.js";
import "./chunk-NQ7KBZWV.js";
import "./chunk-KZ5VIBYK.js";
import "./chunk-6AMGTDF6.js";
import "./chunk-AUAKGQKR.js";
import "./chunk-DAJUOQQU.js";
import {
  init_define_navigator
} from "./chunk-ZZRH4FSP.js";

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
    full: options.full,
    batch: start === void 0 || end === void 0 ? void 0 : { start, end },
    allowMassClose: options.allowMassClose,
    dryRun: options.dryRun || printSql,
    expected: project?.definition,
    locate: project?.locate,
    ...printSql ? { onStatement } : { onProgress: progress.show }
  };
  const target = { connection: options.connection ?? workflows, folder: opened.folder };
  const summary = await withTarget(opened.profiles, target, (warehouse) => runLoad(warehouse, run)).finally(
    progress.clear
  );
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
