import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  generateMigration
} from "./chunk-JGKSUL4A.js";
import {
  otherDatabases,
  planMigrations,
  renderPlan
} from "./chunk-UO2T6NJV.js";
import {
  renderGenerated
} from "./chunk-E2VTCWRO.js";
import {
  openProject,
  readHistory,
  soundChain
} from "./chunk-HNXF7ZFT.js";
import "./chunk-GWJSJ2A2.js";
import "./chunk-7TTVHAJ7.js";
import {
  pathOf
} from "./chunk-SOJEZZQZ.js";
import "./chunk-VNF2UMT5.js";
import "./chunk-DMKH7MUV.js";
import {
  report
} from "./chunk-CAW2QN5I.js";
import {
  gitFiles
} from "./chunk-NJ2PKMUK.js";
import {
  diskFiles,
  shownFrom
} from "./chunk-SMATHPIH.js";
import "./chunk-KQ7IU67P.js";
import "./chunk-LVT4ESVH.js";
import "./chunk-TFE2QZ4I.js";
import "./chunk-VPVQ4H2T.js";
import "./chunk-4EC5FROH.js";
import "./chunk-AIS35ENT.js";
import "./chunk-VDVQGK65.js";
import "./chunk-BQUBG335.js";
import "./chunk-R5ETUNKY.js";
import "./chunk-NQ7KBZWV.js";
import "./chunk-BVZ6PN4P.js";
import "./chunk-AUAKGQKR.js";
import "./chunk-DAJUOQQU.js";
import {
  init_define_navigator
} from "./chunk-ZZRH4FSP.js";

// src/cli/run/generate-migration.ts
init_define_navigator();

// src/commands/plan.ts
init_define_navigator();
async function plan({
  folder,
  definition,
  base
}) {
  const head = soundChain(await readHistory(diskFiles(folder)));
  const earlier = base === void 0 ? head : soundChain(await readHistory(await gitFiles(folder, base)), base);
  const { after, changes, mappings, migrations, missing, replaced } = planMigrations(earlier, head, definition);
  return {
    changes,
    mappings,
    otherDatabases: otherDatabases(after),
    migrations: [...migrations, ...missing ? [missing.migration] : []].map((migration) => ({
      path: pathOf(migration),
      hash: migration.hash,
      written: migration !== missing?.migration,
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
