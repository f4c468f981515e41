import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  generateMigration
} from "./chunk-KAO4WDLP.js";
import {
  otherDatabases,
  planMigrations,
  renderPlan
} from "./chunk-YEZQZHZF.js";
import "./chunk-OXD5VBL4.js";
import {
  explain,
  renderGenerated
} from "./chunk-PDNVPUU7.js";
import "./chunk-CCWVLDWD.js";
import "./chunk-J7VJIHVE.js";
import "./chunk-ZSLPUUXW.js";
import "./chunk-AYLKHYVX.js";
import "./chunk-NCOL6ZNP.js";
import "./chunk-Y5GCYTNN.js";
import "./chunk-TEPGVHW2.js";
import {
  report
} from "./chunk-3PRXK4AK.js";
import {
  gitFiles
} from "./chunk-DTMXESC4.js";
import "./chunk-23AZP4U3.js";
import "./chunk-VFSKRRV7.js";
import {
  openProject
} from "./chunk-TJZMHQJK.js";
import {
  loadParser
} from "./chunk-CG5OHJHY.js";
import "./chunk-J7MBPBO7.js";
import {
  pathOf,
  readHistory,
  soundChain
} from "./chunk-6I7CVRPZ.js";
import {
  diskFiles,
  shownFrom
} from "./chunk-M4AH3HLL.js";
import "./chunk-VFHDIKCF.js";
import {
  init_define_navigator
} from "./chunk-3WPPUL2M.js";

// lazy:src/cli/run/generate-migration.ts
init_define_navigator();

// src/cli/run/generate-migration.ts
init_define_navigator();

// src/commands/migrating/plan.ts
init_define_navigator();
async function plan({
  folder,
  definition,
  base
}) {
  const head = soundChain(await readHistory(diskFiles(folder)));
  const earlier = base === void 0 ? head : soundChain(await readHistory(await gitFiles(folder, base)), base);
  const { after, changes, warnings, mappings, marts, migrations, missing, replaced, chain } = planMigrations(
    earlier,
    head,
    definition
  );
  await loadParser();
  return {
    changes,
    warnings,
    mappings,
    marts,
    otherDatabases: otherDatabases(after),
    migrations: [...migrations, ...missing?.migrations ?? []].map((migration) => ({
      path: pathOf(migration),
      hash: migration.hash,
      written: migrations.includes(migration),
      ...explain(migration, chain),
      sql: migration.text
    })),
    accept: missing?.breaking ?? [],
    replaced: replaced.map(({ name }) => name)
  };
}

// src/cli/run/generate-migration.ts
async function runGenerate(options) {
  const { project, folder } = await openProject(options);
  const { chain: _, ...generated } = await generateMigration({ ...options, folder, definition: project.definition });
  report(options, generated, (data) => renderGenerated(data, shownFrom(folder)));
}
async function runPlan(options) {
  const { project, folder } = await openProject(options);
  report(options, await plan({ folder, definition: project.definition, base: options.base }), renderPlan);
}
export {
  runGenerate,
  runPlan
};
