import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  renderLoad
} from "./chunk-U7QCA3M6.js";
import "./chunk-CCWVLDWD.js";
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
  claimWarehouse,
  runLoad,
  withTarget
} from "./chunk-VFSKRRV7.js";
import {
  checkFiles,
  openProfiles,
  profilesIn,
  withoutErrors
} from "./chunk-TJZMHQJK.js";
import {
  locateProject,
  parseSkimmed,
  requireWorkflow,
  skimProjectFiles
} from "./chunk-CG5OHJHY.js";
import "./chunk-J7MBPBO7.js";
import "./chunk-6I7CVRPZ.js";
import {
  digest
} from "./chunk-M4AH3HLL.js";
import "./chunk-VFHDIKCF.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// lazy:src/cli/run/execute.ts
init_define_navigator();

// src/cli/run/execute.ts
init_define_navigator();

// src/workspace/lazy-project.ts
init_define_navigator();
var LARGE = 2e4;
async function openLazily(options) {
  const locations = locateProject(options);
  const { folder, files } = locations;
  const skimmed = await skimProjectFiles(files, requireWorkflow(locations), locations.connections);
  let checked;
  async function openWhole() {
    checked ??= checkFiles(parseSkimmed(skimmed), files);
    return withoutErrors(await checked, folder);
  }
  async function profilesOfWhole() {
    const { profiles, project } = await openWhole();
    return { profiles, connection: project.definition.connection, folder };
  }
  const { workflow, model, mappings, queries = [], unlisted } = skimmed;
  const texts = [workflow, model, ...mappings, ...queries, ...unlisted].flatMap((file) => file ?? []);
  const isLarge = texts.reduce((sum, { text }) => sum + text.length, 0) >= LARGE;
  const opened = await (isLarge ? profilesIn(skimmed, files, folder).catch(profilesOfWhole) : profilesOfWhole());
  const profileTypes = [...opened.profiles.byName].map(([name, { type }]) => [name, type]);
  return {
    ...opened,
    digest: digest([texts.map(({ path, text }) => [path, text]), profileTypes]),
    open: async () => (await openWhole()).project
  };
}

// src/cli/run/execute.ts
async function runExecute(options) {
  const project = options.deployed ? void 0 : await openLazily(options);
  const { profiles, connection, folder } = project ?? await openProfiles(options);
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
    locate: project && (async (place) => (await project.open()).locate(place)),
    onRetry(reason) {
      progress.clear();
      note(reason);
    },
    ...printSql ? { onStatement } : { onProgress: progress.show }
  };
  const summary = await withTarget(
    profiles,
    { connection: options.connection ?? connection, folder },
    async (warehouse) => runLoad(warehouse, { ...run, expected: await claimWarehouse(warehouse, locateProject(options), project) })
  ).finally(progress.clear).catch((error) => {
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
