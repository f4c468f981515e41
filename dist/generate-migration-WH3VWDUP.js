import { createRequire as bundleCreateRequire } from "node:module";
const require = bundleCreateRequire(import.meta.url);
const __dirname = import.meta.dirname;
import {
  generateMigration
} from "./chunk-2Z7OAOHY.js";
import {
  otherDatabases,
  planMigrations,
  renderPlan
} from "./chunk-5LIX3CTC.js";
import {
  renderGenerated
} from "./chunk-CNNWN23A.js";
import {
  openProject,
  readHistory,
  soundChain
} from "./chunk-VIXZOXLQ.js";
import "./chunk-GWJSJ2A2.js";
import "./chunk-Q6V6BR4N.js";
import {
  pathOf
} from "./chunk-ZN4VJFJU.js";
import "./chunk-VNF2UMT5.js";
import "./chunk-VQWJQBKJ.js";
import {
  report
} from "./chunk-IPRFHYAN.js";
import {
  gitFiles
} from "./chunk-NJ2PKMUK.js";
import {
  diskFiles,
  shownFrom
} from "./chunk-SMATHPIH.js";
import "./chunk-KQ7IU67P.js";
import "./chunk-LVT4ESVH.js";
import "./chunk-47TLNAKS.js";
import "./chunk-IBAXHUH6.js";
import "./chunk-3LYPFI5W.js";
import "./chunk-QZ26JPQQ.js";
import "./chunk-VDVQGK65.js";
import "./chunk-2EREBL7W.js";
import "./chunk-UEHZUV52.js";
import "./chunk-NQ7KBZWV.js";
import "./chunk-KZ5VIBYK.js";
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
